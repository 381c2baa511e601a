"""HEXALT's events as sentences. The panel joins small steps, so that the attacks stand out."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from rules.core.events import Event
from rules.core.language import _, ngettext
from rules.hexalt import events as ev
from rules.hexalt.contract import HexaltView
from rules.hexalt.events import Ground, Stance
from rules.hexalt.house import House
from scenes.core.choices import Plan
from scenes.core.log import GameLog, Line

_LEFT_OUT = ev.TurnBegan, ev.Drowned, ev.DomeLifted
"""The panel omits these, because the line before or the board already shows them."""


class HexaltLog(GameLog[HexaltView]):
    def sentence(self, event: Event) -> str:
        match event:
            case ev.LastRoundBegan():
                return _("Round {round} began. It is the last.").format(round=event.round)
            case ev.RoundBegan():
                return _("Round {round} began.").format(round=event.round)
            case ev.TimeRanOut():
                return _("The last round ended.")
            case ev.Pushed():
                return self.say_against(event, event.victim, *_push(event), height=event.height)
            case ev.HeightScored():
                messages = _scored(event, self.view.state.house)
                return self.say(event, *messages, glory=event.glory, count=len(event.earners))
        yours, theirs = _step(event) or _outcome(event) or _counted(event) or ("", "")
        return self.say(event, yours, theirs)

    def move(self, plan: Plan, events: Sequence[Event]) -> list[str]:
        def describe(event: Event) -> str:
            target = self.voice.names[event.victim] if isinstance(event, ev.Pushed) else ""
            return _review(event).format(target=target, **vars(event)) or self.sentence(event)

        return list(map(describe, events)) or [_("Ended the turn at once.")]

    def summary(self, events: Sequence[Event]) -> list[Line]:
        lines = []
        kept = (event for event in events if not isinstance(event, _LEFT_OUT))
        for (seat, small), group in groupby(kept, lambda event: (event.seat, _is_small(event))):
            run = list(group)
            if small and len(run) > 1:
                yours, theirs = _("Your moves: {steps}."), _("{name}’s moves: {steps}.")
                lines.append(Line(seat, self.say(run[0], yours, theirs, steps=_tally(run))))
            else:
                lines += self.lines(run)
        return lines


def _step(event: Event) -> tuple[str, str] | None:
    """The messages for something that a player did: one for that player, and one for others."""
    match event:
        case ev.Placed():
            return _("You placed a marble on the boat."), _("{name} placed a marble on the boat.")
        case ev.Sailed():
            return _("You sailed."), _("{name} sailed.")
        case ev.Unsunk():
            return _("You unsank the boat."), _("{name} unsank the boat.")
        case ev.Walked(ground=Ground.BOAT):
            return _("You walked onto a boat."), _("{name} walked onto a boat.")
        case ev.Walked(ground=Ground.REACTOR):
            return _("You walked onto a reactor."), _("{name} walked onto a reactor.")
        case ev.Walked(ground=Ground.TILE):
            return _("You walked onto the next tile."), _("{name} walked onto the next tile.")
        case ev.Walked():
            return _("You walked onto a {height}-stack."), _("{name} walked onto a {height}-stack.")
        case ev.Built(height=1):
            return _("You built a tile."), _("{name} built a tile.")
        case ev.Built():
            return _("You raised a {height}-stack."), _("{name} raised a {height}-stack.")
        case ev.ReactorBuilt():
            return _("You built a reactor."), _("{name} built a reactor.")
        case ev.Exalted():
            return _("You exalted a marble."), _("{name} exalted a marble.")
        case ev.Domed():
            return _("You put a dome over a marble."), _("{name} put a dome over a marble.")
        case ev.Waited(stance=Stance.IN_RESERVE):
            return _("You kept every marble in reserve."), _("{name} kept every marble in reserve.")
        case ev.Waited(stance=Stance.ABOARD):
            return _("You stayed safe on the boat."), _("{name} stayed safe on the boat.")
        case ev.Waited(stance=Stance.ON_STACK):
            return _("You stayed put on a stack."), _("{name} stayed put on a stack.")
        case ev.Waited():
            return _("You stayed put and waited."), _("{name} stayed put and waited.")
    return None


def _outcome(event: Event) -> tuple[str, str] | None:
    """The same pair of messages for something that happened to a player."""
    match event:
        case ev.UraniumMade():
            return _("Your reactor made 1 uranium."), _("{name}’s reactor made 1 uranium.")
        case ev.Primed():
            yours = _("Your exalted marble is ready to launch.")
            return yours, _("{name}’s exalted marble is ready to launch.")
        case ev.DomeLifted():
            return _("Your dome lifted."), _("{name}’s dome lifted.")
        case ev.LaunchHeld():
            yours = _("Your launch must wait: the dice reached nowhere to land.")
            return yours, _("{name}’s launch must wait: the dice reached nowhere to land.")
        case ev.DomeBroken():
            yours = _("Your dome broke, and saved the marble under it.")
            return yours, _("{name}’s dome broke, and saved the marble under it.")
        case ev.TileShattered():
            return _("Your launch shattered a tile."), _("{name}’s launch shattered a tile.")
        case ev.BoatSunk():
            return _("Your boat sank."), _("{name}’s boat sank.")
        case ev.Landed():
            yours = _("Your marble landed, and is ordinary again.")
            return yours, _("{name}’s marble landed, and is ordinary again.")
        case ev.Stranded():
            return (
                _("Your marble went back to the reserve, as the boat under it left the game."),
                _("{name}’s marble went back to the reserve, as the boat under it left the game."),
            )
        case ev.Returned():
            yours = _("Your marble had no land under it, and returned to the reserve.")
            return yours, _("{name}’s marble had no land under it, and returned to the reserve.")
        case ev.Drowned():
            return _("Your marble fell into the ocean."), _("{name}’s marble fell into the ocean.")
        case ev.Overboard():
            yours = _("Your marble was knocked overboard.")
            return yours, _("{name}’s marble was knocked overboard.")
        case ev.Crushed():
            return _("Your marble was crushed."), _("{name}’s marble was crushed.")
        case ev.Overheated():
            yours = _("Your marble ended the turn on a reactor, and overheated.")
            return yours, _("{name}’s marble ended the turn on a reactor, and overheated.")
        case ev.KnockedOut():
            yours = _("You had no marble left, and went out of the game.")
            return yours, _("{name} had no marble left, and went out of the game.")
        case ev.WonByGlory():
            return _("You won by glory."), _("{name} won by glory.")
        case ev.WonBySurvival():
            yours = _("You won as the last with a marble.")
            return yours, _("{name} won as the last with a marble.")
    return None


def _counted(event: Event) -> tuple[str, str] | None:
    """The same pair of messages for an event that has an amount."""
    match event:
        case ev.Rolled(moves=0):
            yours = _("You rolled {dice[0]} and {dice[1]}.")
            return yours, _("{name} rolled {dice[0]} and {dice[1]}.")
        case ev.Rolled(moves=n):
            return ngettext(
                "You rolled {dice[0]} and {dice[1]}: {moves} move.",
                "You rolled {dice[0]} and {dice[1]}: {moves} moves.",
                n,
            ), ngettext(
                "{name} rolled {dice[0]} and {dice[1]}: {moves} move.",
                "{name} rolled {dice[0]} and {dice[1]}: {moves} moves.",
                n,
            )
        case ev.Launched(moves=n):
            return ngettext(
                "You launched, with {moves} move left.", "You launched, with {moves} moves left.", n
            ), ngettext(
                "{name} launched, with {moves} move left.",
                "{name} launched, with {moves} moves left.",
                n,
            )
        case ev.UraniumCollected(count=n):
            return (
                ngettext("You collected {count} uranium.", "You collected {count} uranium.", n),
                ngettext(
                    "{name} collected {count} uranium.", "{name} collected {count} uranium.", n
                ),
            )
        case ev.BountyScored(glory=n):
            return ngettext(
                "You won {glory} glory for a rival’s marble.",
                "You won {glory} glory for a rival’s marble.",
                n,
            ), ngettext(
                "{name} won {glory} glory for a rival’s marble.",
                "{name} won {glory} glory for a rival’s marble.",
                n,
            )
    return None


def _scored(event: ev.HeightScored, house: House) -> tuple[str, str]:
    if not house.height_glory[1]:  # In a save from revision 1, a single tile scores nothing.
        n = event.glory
        return ngettext(
            "You won {glory} glory for a stack.", "You won {glory} glory for a stack.", n
        ), ngettext(
            "{name} won {glory} glory for a stack.", "{name} won {glory} glory for a stack.", n
        )
    return ngettext(
        "You won {glory} glory for a marble on land.",
        "You won {glory} glory for {count} marbles on land.",
        len(event.earners),
    ), ngettext(
        "{name} won {glory} glory for a marble on land.",
        "{name} won {glory} glory for {count} marbles on land.",
        len(event.earners),
    )


def _push(event: ev.Pushed) -> tuple[str, str, str]:
    """The messages for the pusher, for onlookers and for the victim."""
    return {
        Ground.OCEAN: (
            _("You pushed {target}’s marble into the ocean."),
            _("{name} pushed {target}’s marble into the ocean."),
            _("{name} pushed your marble into the ocean."),
        ),
        Ground.BOAT: (
            _("You pushed {target}’s marble onto a boat."),
            _("{name} pushed {target}’s marble onto a boat."),
            _("{name} pushed your marble onto a boat."),
        ),
        Ground.REACTOR: (
            _("You pushed {target}’s marble onto a reactor."),
            _("{name} pushed {target}’s marble onto a reactor."),
            _("{name} pushed your marble onto a reactor."),
        ),
        Ground.TILE: (
            _("You pushed {target}’s marble onto the next tile."),
            _("{name} pushed {target}’s marble onto the next tile."),
            _("{name} pushed your marble onto the next tile."),
        ),
        Ground.STACK: (
            _("You pushed {target}’s marble onto a {height}-stack."),
            _("{name} pushed {target}’s marble onto a {height}-stack."),
            _("{name} pushed your marble onto a {height}-stack."),
        ),
    }[event.ground]


def _review(event: Event) -> str:
    """The review's message for one of the reader's own steps, or "" to use the log's sentence."""
    match event:
        case ev.Walked():
            return {
                Ground.BOAT: _("Walked onto a boat."),
                Ground.REACTOR: _("Walked onto a reactor."),
                Ground.TILE: _("Walked onto the next tile."),
                Ground.STACK: _("Walked onto a {height}-stack."),
            }[event.ground]
        case ev.Pushed():
            return {
                Ground.OCEAN: _("Pushed {target}’s marble into the ocean."),
                Ground.BOAT: _("Pushed {target}’s marble onto a boat."),
                Ground.REACTOR: _("Pushed {target}’s marble onto a reactor."),
                Ground.TILE: _("Pushed {target}’s marble onto the next tile."),
                Ground.STACK: _("Pushed {target}’s marble onto a {height}-stack."),
            }[event.ground]
        case ev.Built():
            return _("Built a tile.") if event.height == 1 else _("Raised a {height}-stack.")
        case ev.Launched(moves=n):
            return ngettext(
                "Launched, with {moves} move left.", "Launched, with {moves} moves left.", n
            )
        case ev.UraniumCollected(count=n):
            return ngettext("Collected {count} uranium.", "Collected {count} uranium.", n)
        case ev.BountyScored(glory=n):
            return ngettext("Won {glory} glory.", "Won {glory} glory.", n)
    return {
        ev.Waited: _("Stayed put."),
        ev.Placed: _("Placed a marble on the boat."),
        ev.Sailed: _("Sailed."),
        ev.Unsunk: _("Unsank the boat."),
        ev.ReactorBuilt: _("Built a reactor."),
        ev.Exalted: _("Exalted a marble."),
        ev.Domed: _("Put a dome over a marble."),
    }.get(type(event), "")


def _is_small(event: Event) -> bool:
    match event:
        case ev.Built(height=1 | 2) | ev.UraniumCollected(count=1):
            return True
    return isinstance(event, (ev.Placed, ev.Sailed, ev.Walked, ev.Unsunk, ev.Domed))


def _tally(steps: Sequence[Event]) -> str:
    """A list of clauses, one for each kind of step, in the order that the kinds first occur."""
    counts = Counter(step.label for step in steps)
    return ", ".join(_clause(label, n).format(count=n) for label, n in counts.items())


def _clause(label: str, n: int) -> str:
    match label:
        case "Placed":
            return ngettext("placed a marble", "placed {count} marbles", n)
        case "Sailed":
            return ngettext("sailed a hex", "sailed {count} hexes", n)
        case "Walked":
            return ngettext("took a step", "took {count} steps", n)
        case "Built":
            return ngettext("laid a tile", "laid {count} tiles", n)
        case "BuiltTwoStack":
            return ngettext("raised a 2-stack", "raised {count} stacks", n)
        case "UraniumCollected":
            return ngettext("collected 1 uranium", "collected {count} uranium", n)
    return _("unsank the boat") if label == "Unsunk" else _("put up a dome")
