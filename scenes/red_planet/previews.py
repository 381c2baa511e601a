"""What a press on a ship, a zone or an astronaut would do, to head its tooltip."""

from collections.abc import Callable, Sequence

from engine.ui import theme
from engine.ui.hotspots import Tooltip
from rules.core.events import Voice
from rules.core.language import _, ngettext, shown
from rules.red_planet import queries
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import PHOBOS, UNKNOWN, Ship
from rules.red_planet.flights import Aiming
from rules.red_planet.state import PRODUCTIONS, ROUNDS, GameState
from rules.red_planet.surface import Swapping
from scenes.core.choices import Select
from scenes.red_planet.choices import RedPlanetChoices, Target
from scenes.red_planet.palette import SEPIA
from scenes.red_planet.tooltips import Line, ship_name, standing
from sprites.shapes import Colour


def previewed(
    describe: Callable[[], Tooltip], choices: RedPlanetChoices | None, voice: Voice, target: Target
) -> Tooltip | None:
    """A target's tooltip, headed by what a press on it would do."""
    about = describe()
    if choices is None:
        return about
    if choices.selection == target:
        return None  # It would hide the targets of the second press.
    if plan := choices.plan(target):
        title, lines = _outcome(choices, voice, plan[-1])
    elif choices.wants_parties and isinstance(choices.presses.get(target), Select):
        return Tooltip(
            _("Choose an astronaut {place:phobos?on|in} {place}").format(place=about.title),
            about.lines,
            theme.GOLD,
        )
    elif choices.lit(target):
        moving = choices.verb is Verb.MOVE
        title, lines = (
            _("Move out of {place}").format(place=about.title)
            if moving
            else _("Reroute {place}").format(place=about.title),
            [],
        )
    else:
        return about
    return about._replace(title=title, lines=[*lines, *about.lines], edge=theme.GOLD)


def _outcome(choices: RedPlanetChoices, voice: Voice, action: Action) -> tuple[str, list[Line]]:
    state, step, me = choices.view.state, choices.view.step, choices.colour
    (verb, first, second), zones = action, state.board.zones

    def result(zone: int, *gains: int, losses: Sequence[int] = ()) -> list[Line]:
        if zone == UNKNOWN:
            return []
        counts = queries.after_landing(state, zone, gains, losses)
        if not any(counts):
            return [(_("{zone}: nobody would be there.").format(zone=zones[zone]), SEPIA)]
        own, rival = _contest(counts, choices.view.seat)
        _unused, verdict, colour = _verdict(own, rival)
        if state.is_neutral(me):  # Who gains matters more than how the neutral itself fares.
            return [
                (f"{shown(zones[zone])}: {standing(voice, counts)}.", colour if own else theme.TEXT)
            ]
        return [(verdict.format(zone=zones[zone], own=own, rival=rival), colour)]

    match verb:
        case Verb.BOARD:
            ship, count = state.ship(first), choices.boarders
            title = (
                _("Board {ship} with {count}").format(ship=ship_name(state, first), count=count)
                if count > 1
                else _("Board {ship}").format(ship=ship_name(state, first))
            )
            return title, result(ship.zone, *[me] * count) + _departure(state, ship, count)
        case Verb.SABOTAGE:
            ship = state.ship(first)
            return _("Blow up {ship}").format(ship=ship_name(state, first)), result(
                ship.zone, losses=ship.crew
            )
        case Verb.LAUNCH:
            ship = state.ship(first)
            leaves = (
                ngettext(
                    "It leaves now, with {count} astronaut.",
                    "It leaves now, with {count} astronauts.",
                    len(ship.crew),
                ).format(count=len(ship.crew)),
                theme.GOLD,
            )
            return _("Launch {ship}").format(ship=ship_name(state, first)), [
                *result(ship.zone),
                leaves,
            ]
        case Verb.REPLACE:
            zone = state.ship(first).zone
            return voice.say(second, _("Take your seat"), _("Take {name}’s seat")), result(
                zone, me, losses=[second]
            )
        case Verb.SUPPLANT:
            title = voice.say(
                second, _("Replace one of your astronauts"), _("Replace one of {name}’s astronauts")
            )
            return title, result(first, me, losses=[second])
        case Verb.REDIRECT:
            ship = state.ship(first)
            both = result(second, *ship.crew) + result(ship.zone, losses=ship.crew)
            return _("Send it to {zone}").format(zone=zones[second]), both
        case Verb.DESTINATION if isinstance(step, Aiming):
            return _("Send it to {zone}").format(zone=zones[first]), result(
                first, *state.ship(step.dock).crew
            )
        case Verb.MOVE:
            return _("Move to {zone}").format(zone=zones[second]), result(second, me) + result(
                first, losses=[me]
            )
        case Verb.DROP:
            return _("Drop to {zone}").format(zone=zones[first]), result(first, me) + result(
                PHOBOS, losses=[me]
            )
        case Verb.SWAP if isinstance(step, Swapping):
            zone, owner = step.zone, step.owner
            both = result(first, owner, losses=[second]) + result(zone, second, losses=[owner])
            return voice.say(
                second, _("Swap with your astronaut"), _("Swap with {name}’s astronaut")
            ), both
        case Verb.PICK:
            return voice.say(
                second,
                _("Swap your astronaut {zone:phobos?on|in} {zone}"),
                _("Swap {name}’s astronaut {zone:phobos?on|in} {zone}"),
                zone=zones[first],
            ), []
        case Verb.SHOOT:
            title = voice.say(
                second, _("Destroy one of your astronauts"), _("Destroy one of {name}’s astronauts")
            )
            return title, result(first, losses=[second])
        case Verb.REINFORCE:
            return _("Add an astronaut to {zone}").format(zone=zones[first]), result(first, me)
        case Verb.PLACE:
            return _("Put it on {zone}").format(zone=zones[first]), result(first)
        case Verb.PEEK:
            return _("Look at the discovery on {zone}").format(zone=zones[first]), [
                (_("You draw no event."), theme.GOLD)
            ]
    return _("Take a token from {zone}").format(zone=zones[first]), []


def _departure(state: GameState, ship: Ship, boarders: int) -> list[Line]:
    """When a ship would leave, once these have boarded."""
    edition, short = state.board.edition, ship.room - boarders
    aimed = ship.zone == UNKNOWN and edition.boarder_sets_destination
    lines = [(_("You then choose its zone."), theme.GOLD)] * aimed
    if not short:
        return [*lines, (_("It fills, and lifts off at once."), theme.GOLD)]
    if not edition.ships_wait:
        return lines
    lines.append((_("It would still need {short} to leave.").format(short=short), theme.GOLD))
    if state.round in PRODUCTIONS:
        lines.append(
            (
                (
                    _("If it stays, it never lands.")
                    if state.round == ROUNDS
                    else _("If it stays, it misses production.")
                ),
                theme.WARNING,
            )
        )
    return lines


def after_boarding(choices: RedPlanetChoices, zone: int) -> Line:
    """How boarding would leave the mover in a zone, short enough for a ship's plate."""
    counts = queries.after_landing(choices.view.state, zone, [choices.colour] * choices.boarders)
    own, rival = _contest(counts, choices.colour)
    word, _, colour = _verdict(own, rival)
    # A neutral's lead is neither good nor bad news in itself.
    return f"{word} {own}–{rival}", SEPIA if choices.view.state.is_neutral(
        choices.colour
    ) else colour


def _contest(counts: Sequence[int], colour: int) -> tuple[int, int]:
    """A colour's count, and that of its strongest rival."""
    return counts[colour], max(count for other, count in enumerate(counts) if other != colour)


def _verdict(own: int, rival: int) -> tuple[str, str, Colour]:
    """The wording for a plate, the wording for a tooltip, and their colour."""
    if own > rival:
        return _("Lead"), _("{zone}: you lead {own} to {rival}."), theme.GOOD
    return (
        (_("Tie"), _("{zone}: a tie, {own} to {rival}."), theme.GOLD)
        if own == rival
        else (_("Trail"), _("{zone}: no lead, {own} to {rival}."), theme.WARNING)
    )
