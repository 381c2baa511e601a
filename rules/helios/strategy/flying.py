"""Choosing where to fly, what to jettison on the way, and whom to broadside."""

from rules.core.strategy import THOROUGH
from rules.helios import routes
from rules.helios.actions import PASS, Action, Verb
from rules.helios.cards import Card
from rules.helios.flight import FLIGHTS, MOST_JETTISONED, Fly, rivals_near
from rules.helios.state import TURNS, Phase
from rules.helios.strategy import shooting, stacking
from rules.helios.strategy.planner import Planner, Ratings
from rules.helios.strategy.sketch import Sketch, with_ship

# The cost of losing a card permanently, for each round that is left.
_LOSS_COST = {
    Card.AGGRESSION: 0.1,
    Card.BLAST: 0.1,
    Card.MANEUVER: 0.15,
    Card.INVASION: 0.2,
    Card.DEPLOY: 0.3,
}
_JETTISON = 0.15
_BLUNDER = 0.9
"""A flight this much worse than the best is dropped, because it wastes a later card."""
_DISTANCE_PENALTY = 0.001
"""A tie-break that prefers the nearer hex."""


def rate_flights(planner: Planner, step: Fly) -> Ratings:
    state, seat = planner.state, planner.seat
    room = MOST_JETTISONED - step.jettisoned if step.card is Card.MANEUVER else 0
    if room and Card.DAMAGE in planner.hand:
        return [(0, Action(Verb.JETTISON, Card.DAMAGE))]
    spare = _spare_cards(planner)[:room] if planner.depth >= TURNS else []
    ways = routes.flights(state, seat, step.points + len(spare))
    ratings = [(_arrival(planner, step, planner.now, moved=step.broadsided), PASS)]
    farther = []
    for cell in _candidates(planner, step, routes.free_ends(state, seat, ways)):
        cost = ways.cost[cell]
        there = with_ship(planner.now, 1 << cell)
        rating = _arrival(planner, step, there, moved=True) - _DISTANCE_PENALTY * cost
        if cost <= step.points:
            ratings.append((rating, FLIGHTS[cell]))
        else:
            farther.append(rating - sum(price for price, _ in spare[: cost - step.points]))
    if farther and max(farther) > max(ratings)[0]:
        ratings.append((max(farther), Action(Verb.JETTISON, spare[0][1])))
    if step.card is Card.AGGRESSION:
        for action in step.actions(state):
            if action.verb is Verb.BROADSIDE:
                ratings.append((_broadside(planner, step, action.target, ways), action))
    floor = max(ratings)[0] - _BLUNDER * (1 + (planner.depth >= THOROUGH))
    return [(rating, action) for rating, action in ratings if rating > floor]


def _spare_cards(planner: Planner) -> list[tuple[float, Card]]:
    """The cards that could be jettisoned for movement, cheapest first, each with its price."""
    if Card.RUSE in planner.waiting:
        return []
    if left := planner.effects.rounds_left:
        return sorted(
            (_JETTISON + _LOSS_COST[c] * left, c) for c in planner.hand if c in _LOSS_COST
        )
    # In the last round, only an Invasion can still be of use: for a Retreat.
    return sorted((_JETTISON * (1 + (card is Card.INVASION)), card) for card in planner.hand)


def _candidates(planner: Planner, step: Fly, ends: list[int]) -> list[int]:
    """At depth 1 only planets are tried, unless the ship must get in range for a Blast."""
    if step.card is Card.RECON:
        return [cell for cell in ends if rivals_near(planner.state, planner.seat, cell)]
    if planner.depth >= TURNS or Card.BLAST in planner.waiting:
        return ends
    return [cell for cell in ends if cell in planner.state.board.sectors] or ends


def _arrival(planner: Planner, step: Fly, sketch: Sketch, *, moved: bool) -> float:
    """The value of the rest of the round, from the end of this flight."""
    points, sketch = planner.effects.land(step.card, sketch, planner.present_rivals, moved=moved)
    if planner.state.phase is Phase.OPERATIONS:
        return points + planner.finish(sketch)
    learned, sketch = stacking.best_recon_level(planner, sketch)  # This is Luna's Recon.
    stacked, sketch = planner.run(sketch)
    turns = min(TURNS - planner.state.turn, 2)
    return points + learned + stacked + planner.best(sketch, planner.hand, turns, 1)


def _broadside(planner: Planner, step: Fly, rival: int, ways: routes.Routes) -> float:
    state, now = planner.state, planner.now
    cell = state.players[rival].ship
    onward = planner.distances.flight(1 << cell, step.points - ways.cost[cell])
    vacated = planner.distances.planets & 1 << cell if state.owner(cell) is None else 0
    sketch = now._replace(ship=onward, free=now.free | vacated)
    setback = shooting.worst_setback(planner, rival, steps=1)
    return (
        _arrival(planner, step, sketch, moved=True)
        + setback
        - _DISTANCE_PENALTY * (step.points + 1)
    )
