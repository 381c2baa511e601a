"""Tooltips, which say what a thing is."""

from collections import Counter
from collections.abc import Sequence

from engine.ui import theme
from engine.ui.hotspots import Tooltip, tooltip
from rules.core.errors import listed
from rules.core.events import Voice, plural
from rules.red_planet import goals, production, queries
from rules.red_planet.board import UNKNOWN, Board
from rules.red_planet.characters import Character
from rules.red_planet.state import HIDDEN, PRODUCTIONS, ROUNDS, GameState, Phase
from scenes.red_planet import needs, risks, words
from scenes.red_planet.palette import BRASS, FAMILY_COLOURS, SEPIA
from sprites.shapes import Colour

Line = tuple[str, Colour]


def zone_tooltip(state: GameState, voice: Voice, zone: int) -> Tooltip:
    due, edition = queries.payout(state, zone), state.board.edition
    resource = "of a resource still face down"
    if due.resource is not None:
        resource = f"of {due.resource.title}, worth {edition.prices[due.resource]} each"
    lines = [f"After round {due.round} it pays {plural(due.tokens, 'token')} {resource}."]
    if due.resource is None and edition.arrival_reveals:
        lines = ["It pays nothing until an astronaut arrives and turns up its resource."]
    if stock := state.stock[zone]:
        lines.append(f"{plural(stock, 'token')} carried over from the last production.")
    if due.leaders:
        lines.append(f"Now: {standing(voice, state.astronauts[zone])}.")
    if any(coming := queries.on_the_way(state, zone)):
        sure = coming == queries.on_the_way(state, zone, certain=True)
        when = "Once ships land" if sure else "If its waiting ships leave"
        lines.append(f"{when}: {standing(voice, queries.after_landing(state, zone))}.")
    if len(due.leaders) > 1:
        lines.append(
            f"As it stands, {voice.all_of(due.leaders)} take {due.each or 'nothing'} each."
        )
    if due.resource is None:
        left = (f"{count} {r.title}" for r, count in production.face_down(state).items())
        lines.append(f"Still face down: {listed(left, 'and')}.")
    for card in queries.cards_naming(state, voice.listener, zone):
        lines.append(f"It counts for your {state.board.cards[card].name}.")
    return Tooltip(state.board.zones[zone], _plain(lines) + _discovery(state, voice, zone))


def _discovery(state: GameState, voice: Voice, zone: int) -> list[Line]:
    if (placed := state.discoveries[zone]) is None:
        return []
    text = f"A face-down discovery turns up after round {ROUNDS}."
    if placed.card != HIDDEN:
        face = state.board.cards[placed.card]
        text = f"{face.name}: {face.text}"
    placer, *lookers = placed.seen_by
    seen = f", and seen by {voice.all_of(lookers)}" if lookers else ""
    return [(text, FAMILY_COLOURS["discovery"]), (f"Placed by {voice.whom(placer)}{seen}.", SEPIA)]


def ship_tooltip(state: GameState, voice: Voice, dock: int) -> Tooltip:
    ship, edition = state.docks[dock], state.board.edition
    if ship is None:
        return Tooltip("An empty dock", _plain(["A new ship comes for the next round."]))
    # Short lines let the tooltip fit to the left of the launchpad, clear of Mars.
    lines = [f"{plural(ship.room, 'free seat')} of {ship.seats}."]
    if ship.launched:
        lines = ["It has lifted off.", "It lands at the round’s end."]
    elif edition.ships_wait:
        lines += ["It waits until it is full,", "or someone launches it."]
    else:
        lines += ["It leaves when full,", "or else at the round’s end."]
    if ship.zone == UNKNOWN and edition.boarder_sets_destination:
        lines.append("The first aboard picks its zone.")
    elif ship.zone == UNKNOWN:
        lines += ["Its zone is drawn at lift-off,", "unless a Pilot sets one."]
    elif (resource := state.resources[ship.zone]) is not None:
        lines.append(f"Its zone pays {resource.title}.")
    lines += [f"Aboard: {voice.whom(s)} {n}" for s, n in Counter(ship.crew).items()]
    return Tooltip(ship_name(state, dock), _plain(lines))


def ship_name(state: GameState, dock: int) -> str:
    zone = state.ship(dock).zone
    return f"Ship {dock + 1}" + ("" if zone == UNKNOWN else f" for {state.board.zones[zone]}")


def memorial_tooltip(voice: Voice, lost: Sequence[int]) -> Tooltip:
    so_far = [f"So far: {standing(voice, lost)}."] * any(lost)
    return Tooltip("Lost in Space Memorial", _plain([words.MEMORIAL_TEXT, *so_far]))


def character_tooltip(state: GameState, voice: Voice, character: Character) -> Tooltip:
    board = state.board
    lines = ["Its number is when it acts, counting down from 9."] * (state.round == 1)
    if holders := [c for c in state.colours if character in state.players[c].hand]:
        lines.append(f"Unspent for {voice.all_of(holders)}.")
    if voice.listener >= 0 and voice.listener not in holders:
        gone = board.edition.recovery_round and state.round > board.edition.recovery_round
        lines.append("Yours is spent." + f" It comes back {_comeback(board)}." * (not gone))
    choosing = state.phase is Phase.CHOOSING and voice.listener in holders
    warnings = risks.of_choosing(state, voice, character) if choosing else []
    text = board.characters[character].text, theme.TEXT
    return Tooltip(f"{character:d} · {character.title}", [text, *warnings, *_plain(lines)], BRASS)


def _comeback(board: Board) -> str:
    if board.edition.recovery_round is None:
        return f"when you play your {board.recallers[0].title}"
    return f"after round {board.edition.recovery_round}"


def track_tooltip(board: Board) -> Tooltip:
    lines = [
        f"After round {r}, each zone pays {plural(n, 'token')}." for r, n in PRODUCTIONS.items()
    ]
    lines += ["Tokens that nobody takes stay for the next."] * board.edition.tokens_carry_over
    return tooltip("The rounds", *lines, f"Spent characters come back {_comeback(board)}.")


def forecast_tooltip(board: Board, voice: Voice, due: queries.Forecast) -> Tooltip:
    unit = "point" if due.in_points else "token"
    lines = [f"{plural(n, unit)} for {voice.whom(seat)}" for seat, n in enumerate(due.amounts)]
    ships = "the ships in flight landed" if board.edition.ships_wait else "every ship landed"
    lines.insert(0, f"If {ships}, and nothing else changed:")
    lines += ["A token that is still face down counts as 1."] * board.edition.arrival_reveals
    return Tooltip(f"Production after round {due.round}", _plain(lines))


def event_tooltip(state: GameState, seat: int, card: int) -> Tooltip:
    face = state.board.cards[card]
    lines = [(face.text, theme.TEXT), (words.card_kind(face), SEPIA)]
    if made := goals.progress(state, seat, card):
        worth = f"As things stand, it scores {plural(made.points, 'point')}."
        if need := needs.need(state, seat, card):
            worth = f"It needs {need.full}."
        lines.append((worth, theme.GOOD if made.points else SEPIA))
    return Tooltip(face.name, lines, FAMILY_COLOURS[face.family])


def standing(voice: Voice, counts: Sequence[int]) -> str:
    order = sorted(range(len(counts)), key=lambda seat: -counts[seat])
    return ", ".join(f"{voice.whom(seat)} {counts[seat]}" for seat in order if counts[seat])


def _plain(lines: Sequence[str]) -> list[Line]:
    return [(line, SEPIA) for line in lines]
