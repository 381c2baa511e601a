"""Tooltips, which say what a thing is and what a press on it would do."""

from collections import Counter
from collections.abc import Callable, Sequence

from engine.ui import theme
from engine.ui.hotspots import Tooltip
from rules.core.errors import listed
from rules.core.events import Voice, plural
from rules.red_planet import goals, production, queries
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import UNKNOWN
from rules.red_planet.characters import Character
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.state import RECOVERY_ROUND, GameState, Phase
from scenes.core.choices import Select
from scenes.red_planet import needs, risks, words
from scenes.red_planet.choices import RedPlanetChoices, Target
from scenes.red_planet.palette import BRASS, FAMILY_COLOURS, SEPIA
from sprites.shapes import Colour

Line = tuple[str, Colour]


def zone_tooltip(state: GameState, voice: Voice, zone: int) -> Tooltip:
    due = queries.payout(state, zone)
    resource = "of a resource still face down"
    if due.resource is not None:
        resource = f"of {due.resource.title}, worth {due.resource.points} each"
    lines = [f"After round {due.round} its leader takes {plural(due.tokens, 'token')} {resource}."]
    if due.leaders:
        lines.append(f"Now: {_standing(voice, state.astronauts[zone])}.")
    if any(queries.on_the_way(state, zone)):
        lines.append(f"Once ships land: {_standing(voice, queries.after_landing(state, zone))}.")
    if len(due.leaders) > 1:
        lines.append(f"As it stands the tie pays {due.each or 'nothing to'} each.")
    if due.resource is None:
        left = (f"{count} {r.title}" for r, count in production.face_down(state).items())
        lines.append(f"Still face down: {listed(left, 'and')}.")
    for card in queries.cards_naming(state, voice.listener, zone):
        lines.append(f"It counts for your {state.board.cards[card].name}.")
    return Tooltip(state.board.zones[zone], _plain(lines))


def ship_tooltip(state: GameState, voice: Voice, dock: int) -> Tooltip:
    ship = state.docks[dock]
    if ship is None:
        return Tooltip("An empty dock", _plain(["A new ship comes for the next round."]))
    # Short lines let the tooltip fit to the left of the launchpad, clear of Mars.
    lines = [f"{plural(ship.room, 'free seat')} of {ship.seats}.", "It leaves when full,"]
    lines.append("or else at the round’s end.")
    if ship.launched:
        lines = ["It has lifted off, out of reach.", "It lands at the round’s end."]
    if ship.zone == UNKNOWN:
        lines += ["Its zone is drawn at lift-off,", "unless a Pilot sets one."]
    elif (resource := state.resources[ship.zone]) is not None:
        lines.append(f"Its zone pays {resource.title}.")
    lines += [f"Aboard: {voice.whom(s)} {n}" for s, n in Counter(ship.crew).items()]
    return Tooltip(_ship_name(state, dock), _plain(lines))


def _ship_name(state: GameState, dock: int) -> str:
    zone = state.ship(dock).zone
    return f"Ship {dock + 1}" + ("" if zone == UNKNOWN else f" for {state.board.zones[zone]}")


def memorial_tooltip(voice: Voice, lost: Sequence[int]) -> Tooltip:
    so_far = [f"So far: {_standing(voice, lost)}."] * any(lost)
    return Tooltip("Lost in Space Memorial", _plain([words.MEMORIAL_TEXT, *so_far]))


def character_tooltip(state: GameState, voice: Voice, character: Character) -> Tooltip:
    lines = ["Its number is when it acts, counting down from 9."] * (state.round == 1)
    if holders := [s for s in state.seats if character in state.players[s].hand]:
        lines.append(f"Unspent for {voice.all_of(holders)}.")
    if voice.listener >= 0 and voice.listener not in holders:
        back = state.round <= RECOVERY_ROUND
        lines.append(f"Yours is spent{f' until round {RECOVERY_ROUND + 1}' * back}.")
    title = f"{character:d} · {character.title}"
    choosing = state.phase is Phase.CHOOSING and voice.listener in holders
    warnings = risks.of_choosing(state, voice, character) if choosing else []
    return Tooltip(title, [(character.text, theme.TEXT), *warnings, *_plain(lines)], BRASS)


def forecast_tooltip(voice: Voice, due: queries.Forecast) -> Tooltip:
    unit = "point" if due.in_points else "token"
    lines = [f"{plural(n, unit)} for {voice.whom(seat)}" for seat, n in enumerate(due.amounts)]
    when = "If every ship landed as it stands, and nothing else changed:"
    return Tooltip(f"Production after round {due.round}", _plain([when, *lines]))


def event_tooltip(state: GameState, seat: int, card: int) -> Tooltip:
    face = state.board.cards[card]
    lines = [(face.text, theme.TEXT), (words.card_kind(face), SEPIA)]
    if made := goals.progress(state, seat, card):
        worth = f"As things stand, it scores {plural(made.points, 'point')}."
        if need := needs.need(state, seat, card):
            worth = f"It needs {need.full}."
        lines.append((worth, theme.GOOD if made.points else SEPIA))
    return Tooltip(face.name, lines, FAMILY_COLOURS[face.family])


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
        title, lines = f"Move out of {about.title}" if moving else "Reroute this ship", []
    else:
        return about
    return about._replace(title=title, lines=[*lines, *about.lines], edge=theme.GOLD)


def _outcome(choices: RedPlanetChoices, voice: Voice, action: Action) -> tuple[str, list[Line]]:
    state, me = choices.view.state, choices.view.seat
    (verb, first, second), zones = action, state.board.zones

    def result(zone: int, *gains: int, losses: Sequence[int] = ()) -> list[Line]:
        if zone == UNKNOWN:
            return []
        own, rival = queries.contest(state, me, zone, gains, losses)
        if not own and not rival:
            return [(f"{zones[zone]}: nobody would be there.", SEPIA)]
        _, verdict, colour = _verdict(own, rival)
        return [(f"{zones[zone]}: {verdict} {own} to {rival}.", colour)]

    match verb:
        case Verb.BOARD:
            ship = state.ship(first)
            full = [("It fills, and lifts off out of reach.", theme.GOLD)] * (ship.room == 1)
            return f"Board {_ship_name(state, first)}", result(ship.zone, me) + full
        case Verb.SABOTAGE:
            ship = state.ship(first)
            return f"Blow up {_ship_name(state, first)}", result(ship.zone, losses=ship.crew)
        case Verb.REPLACE:
            zone = state.ship(first).zone
            return f"Take {voice.whose(second)} seat", result(zone, me, losses=[second])
        case Verb.REDIRECT:
            ship = state.ship(first)
            both = result(second, *ship.crew) + result(ship.zone, losses=ship.crew)
            return f"Send it to {zones[second]}", both
        case Verb.MOVE:
            return f"Move to {zones[second]}", result(second, me) + result(first, losses=[me])
        case Verb.SWAP if choices.picked:
            _, zone, owner = choices.picked
            both = result(first, owner, losses=[second]) + result(zone, second, losses=[owner])
            return f"Swap with {voice.whose(second)} astronaut", both
        case Verb.PICK:
            return f"Swap {voice.whose(second)} astronaut in {zones[first]}", []
        case Verb.SHOOT:
            title = f"Destroy one of {voice.whose(second)} astronauts"
            return title, result(first, losses=[second])
        case Verb.REINFORCE:
            return f"Add an astronaut to {zones[first]}", result(first, me)
    return f"Take a token from {zones[first]}", []


def after_boarding(view: RedPlanetView, zone: int) -> Line:
    """How boarding would leave the viewer in a zone, short enough for a ship's plate."""
    own, rival = queries.contest(view.state, view.seat, zone, [view.seat])
    word, _, colour = _verdict(own, rival)
    return f"{word} {own}–{rival}", colour


def _verdict(own: int, rival: int) -> tuple[str, str, Colour]:
    """The wording for a plate, the wording for a tooltip, and their colour."""
    if own > rival:
        return "Lead", "you lead", theme.GOOD
    return ("Tie", "a tie,", theme.GOLD) if own == rival else ("Trail", "no lead,", theme.WARNING)


def _standing(voice: Voice, counts: Sequence[int]) -> str:
    order = sorted(range(len(counts)), key=lambda seat: -counts[seat])
    return ", ".join(f"{voice.whom(seat)} {counts[seat]}" for seat in order if counts[seat])


def _plain(lines: Sequence[str]) -> list[Line]:
    return [(line, SEPIA) for line in lines]
