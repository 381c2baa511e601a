"""What a press on a ship, a zone or an astronaut would do, to head its tooltip."""

from collections.abc import Callable, Sequence

from engine.ui import theme
from engine.ui.hotspots import Tooltip
from rules.core.events import Voice, plural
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
        return Tooltip(f"Choose an astronaut in {about.title}", about.lines, theme.GOLD)
    elif choices.lit(target):
        moving = choices.verb is Verb.MOVE
        title, lines = f"Move out of {about.title}" if moving else f"Reroute {about.title}", []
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
            return [(f"{zones[zone]}: nobody would be there.", SEPIA)]
        own, rival = _contest(counts, choices.view.seat)
        _, verdict, colour = _verdict(own, rival)
        if state.is_neutral(me):  # Who gains matters more than how the neutral itself fares.
            return [(f"{zones[zone]}: {standing(voice, counts)}.", colour if own else theme.TEXT)]
        return [(f"{zones[zone]}: {verdict} {own} to {rival}.", colour)]

    match verb:
        case Verb.BOARD:
            ship, count = state.ship(first), choices.boarders
            title = f"Board {ship_name(state, first)}" + f" with {count}" * (count > 1)
            return title, result(ship.zone, *[me] * count) + _departure(state, ship, count)
        case Verb.SABOTAGE:
            ship = state.ship(first)
            return f"Blow up {ship_name(state, first)}", result(ship.zone, losses=ship.crew)
        case Verb.LAUNCH:
            ship = state.ship(first)
            leaves = f"It leaves now, with {plural(len(ship.crew), 'astronaut')}.", theme.GOLD
            return f"Launch {ship_name(state, first)}", [*result(ship.zone), leaves]
        case Verb.REPLACE:
            zone = state.ship(first).zone
            return f"Take {voice.whose(second)} seat", result(zone, me, losses=[second])
        case Verb.SUPPLANT:
            title = f"Replace one of {voice.whose(second)} astronauts"
            return title, result(first, me, losses=[second])
        case Verb.REDIRECT:
            ship = state.ship(first)
            both = result(second, *ship.crew) + result(ship.zone, losses=ship.crew)
            return f"Send it to {zones[second]}", both
        case Verb.DESTINATION if isinstance(step, Aiming):
            return f"Send it to {zones[first]}", result(first, *state.ship(step.dock).crew)
        case Verb.MOVE:
            return f"Move to {zones[second]}", result(second, me) + result(first, losses=[me])
        case Verb.DROP:
            return f"Drop to {zones[first]}", result(first, me) + result(PHOBOS, losses=[me])
        case Verb.SWAP if isinstance(step, Swapping):
            zone, owner = step.zone, step.owner
            both = result(first, owner, losses=[second]) + result(zone, second, losses=[owner])
            return f"Swap with {voice.whose(second)} astronaut", both
        case Verb.PICK:
            return f"Swap {voice.whose(second)} astronaut in {zones[first]}", []
        case Verb.SHOOT:
            title = f"Destroy one of {voice.whose(second)} astronauts"
            return title, result(first, losses=[second])
        case Verb.REINFORCE:
            return f"Add an astronaut to {zones[first]}", result(first, me)
        case Verb.PLACE:
            return f"Put it on {zones[first]}", result(first)
        case Verb.PEEK:
            return f"Look at the discovery on {zones[first]}", [("You draw no event.", theme.GOLD)]
    return f"Take a token from {zones[first]}", []


def _departure(state: GameState, ship: Ship, boarders: int) -> list[Line]:
    """When a ship would leave, once these have boarded."""
    edition, short = state.board.edition, ship.room - boarders
    aimed = ship.zone == UNKNOWN and edition.boarder_sets_destination
    lines = [("You then choose its zone.", theme.GOLD)] * aimed
    if not short:
        return [*lines, ("It fills, and lifts off at once.", theme.GOLD)]
    if not edition.ships_wait:
        return lines
    lines.append((f"It would still need {short} to leave.", theme.GOLD))
    if state.round in PRODUCTIONS:
        missed = "never lands" if state.round == ROUNDS else "misses production"
        lines.append((f"If it stays, it {missed}.", theme.WARNING))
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
        return "Lead", "you lead", theme.GOOD
    return ("Tie", "a tie,", theme.GOLD) if own == rival else ("Trail", "no lead,", theme.WARNING)
