"""The evaluator's features for a Red Planet position, including each seat's secrets."""

from collections.abc import Sequence
from operator import mul

from rules.core.evaluation import Feature
from rules.core.events import NOBODY
from rules.core.piles import without
from rules.red_planet.board import MARS, UNKNOWN
from rules.red_planet.pack import ActionCard, ZoneDiscovery, is_instant
from rules.red_planet.production import TurnUp
from rules.red_planet.state import ROUNDS, GameState, Phase
from rules.red_planet.strategy import opponents
from rules.red_planet.strategy.card_values import CardValue
from rules.red_planet.strategy.heuristics import MONOPOLY, PRICES, landed, prizes
from rules.red_planet.strategy.yields import Clock, Counts, read_clock, yet_to_act, yields

FEATURES = (
    Feature("score", 1),
    Feature("share of the mines", 0.8),
    Feature("claim to the Ice Monopoly", 1),
    Feature("secret cards", 1.1),
    Feature("action cards", 2.5),
    Feature("characters in hand", 0.6),
    Feature("workforce", 0.1),
    Feature("scattering", -0.3),
    Feature("astronauts adrift", 2),
    Feature("supply", 0.3),
    Feature("turn to come", 0.7),
)

_PROGRESS_EXPONENT = 7
_BOARDINGS_PER_ROUND = 1.6
"""About how many astronauts a seat boards in a round."""


def progress(state: GameState) -> float:
    """Progress rises late, because a lead is not safe until the last rounds."""
    if state.phase is Phase.OVER:
        return 1
    return (1 - read_clock(state, NOBODY).until() / ROUNDS) ** _PROGRESS_EXPONENT


def measure(state: GameState) -> list[Sequence[float]]:
    if state.phase is Phase.OVER:
        return [(score, *[0] * (len(FEATURES) - 1)) for score in state.scores()]
    clock, zones, worths = read_clock(state, NOBODY), landed(state), prizes(state, PRICES)
    mines = zip(*_yields(state, zones, clock), strict=True)
    monopoly = CardValue(state, 0, MONOPOLY, zones, clock)
    adrift = [owner for ship in state.docks if ship and ship.zone == UNKNOWN for owner in ship.crew]
    left = ROUNDS - state.round
    future = min(clock.until(), 2) / 2
    found: list[Sequence[float]] = []
    for seat, (player, shares) in enumerate(zip(state.players, mines, strict=True)):
        faces = [state.board.cards[card] for card in player.cards]
        kept = [
            f for f in faces if not isinstance(f, ActionCard | ZoneDiscovery) and not is_instant(f)
        ]
        own = [counts[seat] for counts in zones]
        characters, turn = _characters(state, seat)
        found.append(
            (
                sum(map(mul, PRICES, player.tokens)),
                sum(map(mul, worths, shares)),
                monopoly.worth_to(seat),
                sum([CardValue(state, seat, face, zones, clock).worth for face in kept]),
                (len(faces) - len(kept)) * bool(left or turn),
                characters,
                future * sum(own),
                future * sum([own[zone] > 0 for zone in MARS]),
                adrift.count(seat),
                min(player.supply - _BOARDINGS_PER_ROUND * left, 0),
                turn,
            )
        )
    return found[: len(state.seats)]


def _yields(state: GameState, zones: list[Counts], clock: Clock) -> list[Sequence[float]]:
    """Halfway through a production, the zones that have paid must not count twice."""
    step = state.pending[-1]
    paid = step.zone if state.phase is Phase.PRODUCTION and isinstance(step, TurnUp) else 0
    after = Clock(clock.round + 1, 1)
    return [yields(counts, after if zone < paid else clock) for zone, counts in enumerate(zones)]


def _characters(state: GameState, seat: int) -> tuple[float, float]:
    """What the seat's characters will score after this round, and in the rest of it."""
    player, seats, round_ = state.players[seat], len(state.players), state.round
    if state.phase is Phase.PRODUCTION:  # Spent characters are about to come back.
        return 0, 0
    # A seat that has not chosen is assumed to choose what usually scores best.
    chosen = player.chosen or max(
        player.hand,
        key=lambda c: opponents.usual(c, round_, seats) + opponents.saved(state, seat, c),
    )
    hand = player.hand if player.revealed else without(player.hand, chosen)
    due = opponents.usual(chosen, round_, seats)
    if seat == state.acting:
        due /= 2
    elif seat not in yet_to_act(state, NOBODY):
        due = 0
    return opponents.reserve(hand, round_, seats), due
