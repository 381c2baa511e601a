"""The evaluator's features for a Red Planet position, including each seat's secrets."""

from collections.abc import Sequence
from operator import getitem, mul

from rules.core.evaluation import Feature
from rules.core.events import NOBODY
from rules.red_planet.board import PHOBOS, UNKNOWN
from rules.red_planet.production import TurnUp
from rules.red_planet.state import ROUNDS, GameState, Phase
from rules.red_planet.strategy.card_values import MONOPOLY, CardValue, goals_at
from rules.red_planet.strategy.character_values import CharacterValues, values_for
from rules.red_planet.strategy.heuristics import scoring_cards
from rules.red_planet.strategy.yields import (
    Clock,
    Counts,
    departure,
    landed,
    likely_to_land,
    mines,
    prizes,
    read_clock,
    shifted,
    yet_to_act,
    zone_earnings,
)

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
    clock, prices = read_clock(state, NOBODY), state.board.edition.prices
    zones, values = landed(state, clock), values_for(state)
    shares, columns = _shares(state, zones, clock), list(zip(*zones, strict=True))
    goals = goals_at(state, clock)
    ice = CardValue(goals[MONOPOLY], state, 0, zones).totals
    adrift = [owner for ship in state.docks if ship and ship.zone == UNKNOWN for owner in ship.crew]
    left, waiting = ROUNDS - state.round, yet_to_act(state, NOBODY)
    future = min(clock.until(), 2) / 2
    found: list[Sequence[float]] = []
    for seat in state.seats:
        player, own = state.players[seat], columns[seat]
        kept = scoring_cards(state.board, player.cards)
        characters, turn = _characters(state, seat, values)
        turn *= 1 / 2 if seat == state.acting else seat in waiting
        found.append(
            (
                sum(map(mul, prices, player.tokens)),
                shares[seat],
                goals[MONOPOLY].payoff(ice, seat),
                sum([CardValue(goals[card], state, seat, zones).worth for card in kept]),
                (len(player.cards) - len(kept)) * bool(left or turn),
                characters,
                future * sum(own),
                future * (PHOBOS - own[:PHOBOS].count(0)),
                adrift.count(seat),
                min(player.supply - _BOARDINGS_PER_ROUND * left, 0),
                turn,
            )
        )
    return found


def _shares(state: GameState, zones: list[Counts], clock: Clock) -> list[float]:
    """The points that each colour can expect from the zones."""
    worths, pits = prizes(tuple(state.resources), state.board.edition.prices), mines(state)
    # Halfway through a production, the zones that have paid must not count twice.
    step = state.pending[-1]
    paid = step.zone if state.phase is Phase.PRODUCTION and isinstance(step, TurnUp) else 0
    points = zone_earnings(clock, worths, pits)
    if paid:
        points = zone_earnings(Clock(clock.round + 1, 1), worths, pits)[:paid] + points[paid:]
    rows: list[Sequence[float]] = list(map(getitem, points, zones))
    for _, ship in state.docked() if state.board.edition.ships_wait else ():
        if ship.crew and (zone := ship.zone) != UNKNOWN:
            # `zones` counts a waiting crew in full or not at all, so the odds correct for that.
            odds = departure(ship.room, clock)
            if likely_to_land(ship.room, clock):
                other, odds = shifted(zones[zone], going=ship.crew), 1 - odds
            else:
                other = shifted(zones[zone], ship.crew)
            pairs = zip(points[zone][other], rows[zone], strict=True)
            rows.append([odds * (new - old) for new, old in pairs])
    return list(map(sum, zip(*rows, strict=True)))


def _characters(state: GameState, seat: int, values: CharacterValues) -> tuple[float, float]:
    """What the seat's characters will score after this round, and usually do in this one."""
    if state.phase is Phase.PRODUCTION:  # Spent characters are about to come back.
        return 0, 0
    player, round_ = state.players[seat], state.round
    hand, usual = player.hand, values.usual[round_]
    # A seat that has not chosen is assumed to choose what usually scores best.
    chosen = player.chosen or max(hand, key=lambda c: usual[c] + values.saved(hand, c, round_))
    return values.saved(hand, chosen, round_), usual[chosen]
