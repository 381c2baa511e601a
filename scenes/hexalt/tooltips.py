"""The tooltip for a hex: what a click on it would do, or else what is there."""

from collections.abc import Iterator, Mapping

from engine.ui import theme
from engine.ui.hotspots import Tooltip
from rules.core.events import Event, Voice
from rules.core.language import N_, _, ngettext, shown
from rules.hexalt import events as ev
from rules.hexalt import plans, reactors, scoring, walking
from rules.hexalt.actions import Plan, Verb
from rules.hexalt.events import Ground
from rules.hexalt.exposure import exposure
from rules.hexalt.state import GameState
from scenes.hexalt import glory
from scenes.hexalt.choices import HexaltChoices
from scenes.hexalt.poses import Render
from sprites.shapes import Colour

Lines = Iterator[tuple[str, Colour]]

_OVERHEATS = N_("An ordinary marble that ends its turn there is lost.")
_ARRIVALS = {
    Verb.WALK: N_("Place a marble and move here"),
    Verb.SAIL: N_("Place a marble and sail here"),
    Verb.PUSH: N_("Place a marble and push"),
    Verb.BUILD: N_("Place a marble and build a tile"),
}
_TITLES = {
    Verb.PLACE: N_("Place a marble"),
    Verb.WALK: N_("Move here"),
    Verb.SAIL: N_("Sail here"),
    Verb.PUSH: N_("Push"),
    Verb.BUILD: N_("Build a tile"),
    Verb.REACTOR: N_("Build your reactor"),
    Verb.EXALT: N_("Exalt this marble"),
    Verb.DOME: N_("Cover it with your dome"),
}


def for_plan(
    render: Render, choices: HexaltChoices, plan: Plan, threats: Mapping[int, float]
) -> Tooltip:
    state, last = render.view.state, plan[-1]
    after = plans.after(state, plan)
    lines = [line for event in choices.preview(plan) for line in _outcome(event, render.voice)]
    if last.verb is Verb.LAUNCH:
        title = _("Launch with the {die}").format(die=last.dice[0])
    else:
        action: str = _TITLES[last.verb]
        if len(plan) > 1 and plan[1].verb is Verb.BUILD:
            action = _("Step off, build and climb back")
        elif len(plan) > 1 and plan[0].verb is Verb.PLACE:
            action = _ARRIVALS[last.verb]
        title = ngettext("{action}: {count} move", "{action}: {count} moves", len(plan)).format(
            count=len(plan), action=action
        )
    doomed = last.verb is Verb.PUSH and last.cell in choices.knockouts
    if doomed and not plans.eliminates(state, plan):
        lines.append((_("Choose the star instead, to push it into the ocean."), theme.GOOD))
    if change := choices.gain(plan):
        due = scoring.height_glory(after, state.turn)
        before, colour = due - change, theme.GOOD if change > 0 else theme.WARNING
        lines.append(
            (
                (
                    _("Your glory each turn rises from {before} to {due}.").format(
                        before=before, due=due
                    )
                    if change > 0
                    else _("Your glory each turn falls from {before} to {due}.").format(
                        before=before, due=due
                    )
                ),
                colour,
            )
        )
    if last.cell in reactors.overheating(after):
        lines.append((_("Step off before your turn ends, or it overheats."), theme.WARNING))
    if last.verb in (Verb.WALK, Verb.PUSH, Verb.SAIL):
        lines += _threat(threats, last.cell)
    concerned = choices.origin if last.verb is Verb.BUILD else last.cell
    if concerned in after.marbles_of(state.turn):
        lines += _exposure(after, render.voice, concerned)
    return Tooltip(title, lines, theme.GOLD)


def for_hex(
    render: Render, cell: int, choices: HexaltChoices | None, threats: Mapping[int, float]
) -> Tooltip | None:
    state, voice = render.view.state, render.voice
    things = list(_things(state, voice, cell))
    lines = [(note, theme.MUTED) for _, note in things if note]
    if choices and choices.lit(("hex", cell)):
        if cell != choices.selection.marble or choices.selection.tool is not Verb.WALK:
            for_boat = _("Choose it to unsink it.") if state.mover.sunk else _("Choose it to sail.")
            lines.append(
                (_("Choose it to move it.") if cell in choices.mine else for_boat, theme.GOLD)
            )
    elif choices and state.moves and cell in state.marbles and choices.selection.tool is Verb.WALK:
        lines = [
            (choices.refusal(("hex", cell)), theme.WARNING)
        ]  # It says all that the notes would.
    elif choices and (
        choices.selection.tool is not Verb.WALK or (state.moves and choices.lays_tile(cell))
    ):
        lines.append((choices.refusal(("hex", cell)), theme.WARNING))
    lines += _threat(threats, cell)
    if choices and cell in choices.mine:
        lines += _exposure(state, voice, cell)
    # During an animation, a bare hex has no tooltip that could cover it.
    bare = len(things) == 1 and state.boat_at(cell) is state.reactor_at(cell) is None
    return None if bare and render.event else Tooltip(things[0][0], lines)


def _threat(threats: Mapping[int, float], cell: int) -> Lines:
    if odds := threats.get(cell):
        yield (
            _("A rival’s launch can land here: {odds:.0%} of rolls reach it.").format(odds=odds),
            theme.WARNING,
        )


def _exposure(state: GameState, voice: Voice, cell: int) -> Lines:
    if exposed := exposure(state, cell):
        rival, odds = voice.names[exposed.rival], exposed.odds
        if odds > 0.99:
            text = (
                _(
                    "{rival}, with two marbles, can push your marble into the ocean on any roll."
                ).format(rival=rival)
                if exposed.relay
                else _("{rival} can push your marble into the ocean on any roll.").format(
                    rival=rival
                )
            )
        else:
            text = (
                _(
                    "{rival}, with two marbles, can push your marble into the ocean on "
                    "{odds:.0%} of rolls."
                ).format(rival=rival, odds=odds)
                if exposed.relay
                else _(
                    "{rival} can push your marble into the ocean on {odds:.0%} of rolls."
                ).format(rival=rival, odds=odds)
            )
        yield text, theme.WARNING


def _outcome(event: Event, voice: Voice) -> Lines:

    match event:
        case ev.Pushed(victim=victim, ground=ground, height=height):
            yield _pushed(voice, victim, ground, height), theme.TEXT
        case ev.Eliminated() if not isinstance(event, ev.Drowned):
            yield (
                voice.say(
                    event.seat, _("Your marble is eliminated."), _("{name}’s marble is eliminated.")
                ),
                theme.TEXT,
            )
        case ev.BountyScored(glory=won):
            yield _("+{won} glory").format(won=won), theme.GOLD
        case ev.Built(height=height) if height > 1:
            yield _("It makes a {height}-stack.").format(height=height), theme.TEXT
        case ev.ReactorBuilt():
            yield _("It can never be moved. Each roll with a 1 puts uranium on it."), theme.MUTED
        case ev.UraniumCollected(count=count):
            yield _("You collect {count} uranium.").format(count=count), theme.GOOD
        case ev.Exalted():
            yield _("It cannot be pushed and never overheats."), theme.MUTED
        case ev.Domed():
            yield (
                _("It stays put, safe from pushes and launches, until your next turn."),
                theme.MUTED,
            )
        case ev.Primed():
            yield _("It stays there, ready to launch."), theme.GOLD
        case ev.Launched(moves=moves):
            yield (
                ngettext(
                    "You then have {count} move.", "You then have {count} moves.", moves
                ).format(count=moves),
                theme.MUTED,
            )
        case ev.DomeBroken():
            yield (
                voice.say(
                    event.seat,
                    _("Your dome breaks, and the marble under it lives."),
                    _("{name}’s dome breaks, and the marble under it lives."),
                ),
                theme.TEXT,
            )
        case ev.TileShattered():
            yield _("The top tile shatters."), theme.TEXT
        case ev.BoatSunk():
            yield (
                voice.say(event.seat, _("Your boat sinks."), _("{name}’s boat sinks.")),
                theme.TEXT,
            )
        case ev.Returned():
            yield (
                voice.say(
                    event.seat,
                    _("Your marble goes back to the reserve."),
                    _("{name}’s marble goes back to the reserve."),
                ),
                theme.MUTED,
            )
        case ev.KnockedOut(seat):
            yield (
                voice.say(
                    seat,
                    _("That puts you out of the game."),
                    _("That puts {name} out of the game."),
                ),
                theme.GOLD,
            )
        case ev.GameEnded(seat):
            yield (
                voice.say(
                    seat, _("That wins the game for you!"), _("That wins the game for {name}!")
                ),
                theme.GOLD,
            )


def _pushed(voice: Voice, seat: int, ground: Ground, height: int) -> str:
    match ground:
        case Ground.OCEAN:
            return voice.say(
                seat,
                _("Your marble goes into the ocean."),
                _("{name}’s marble goes into the ocean."),
            )
        case Ground.BOAT:
            return voice.say(
                seat, _("Your marble goes onto a boat."), _("{name}’s marble goes onto a boat.")
            )
        case Ground.REACTOR:
            return voice.say(
                seat,
                _("Your marble goes onto a reactor."),
                _("{name}’s marble goes onto a reactor."),
            )
        case Ground.TILE:
            return voice.say(
                seat,
                _("Your marble goes onto the next tile."),
                _("{name}’s marble goes onto the next tile."),
            )
    return voice.say(
        seat,
        _("Your marble goes onto a {height}-stack."),
        _("{name}’s marble goes onto a {height}-stack."),
        height=height,
    )


def _things(state: GameState, voice: Voice, cell: int) -> Iterator[tuple[str, str]]:
    """A name and a note for each thing on a hex, from the top down."""
    if marble := state.marbles.get(cell):
        name = (
            voice.say(marble.seat, _("Your exalted marble"), _("{name}’s exalted marble"))
            if marble.exalted
            else voice.say(marble.seat, _("Your marble"), _("{name}’s marble"))
        )
        if marble.domed:
            yield name, _("Under its dome it cannot be pushed or crushed.")
        elif marble.exalted:
            yield name, _("It cannot be pushed. From its own reactor it launches.")
        else:
            pushable = not walking.anchored_refusal(state, cell)
            yield name, _("It can be pushed, or crushed by a launch.") * pushable
    if (seat := state.boat_at(cell)) is not None:
        sunk = state.players[seat].sunk
        note = (
            _("Sunk: raising it takes a move.") if sunk else _("A marble aboard cannot be pushed.")
        )
        yield voice.say(seat, _("Your boat"), _("{name}’s boat")), note
    elif (seat := state.reactor_at(cell)) is not None:
        note = _("Uranium on the reactor: {waiting}.").format(waiting=state.players[seat].waiting)
        yield (
            voice.say(seat, _("Your reactor"), _("{name}’s reactor")),
            f"{note} {shown(_OVERHEATS)}",
        )
    elif height := state.heights[cell]:
        note = glory.worth(state.house, height)
        if not all(state.heights[near] for near in state.board.neighbours[cell]):
            shore = _("It is on the shore, where a push can end in the ocean.")
            note = f"{note} {shore}".lstrip()
        yield glory.GROUNDS[height], note
    elif cell in state.board.rim:
        yield _("The rim"), _("It stays ocean, so that boats can sail round.")
    else:
        yield _("Ocean"), _("A marble pushed in is eliminated.")
