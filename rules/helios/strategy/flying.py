"""Choosing where to fly, what to jettison on the way, and whom to broadside."""

from rules.helios import routes
from rules.helios.actions import PASS, Action, Verb
from rules.helios.cards import Card
from rules.helios.flight import FLIGHTS, MOST_JETTISONED, Fly, rivals_near
from rules.helios.state import TURNS, Phase
from rules.helios.strategy import gunnery, stacking
from rules.helios.strategy.planner import Planner, Ratings
from rules.helios.strategy.sketch import Sketch, with_ship

# What losing a card for good costs, for each round that is left.
_MISSED = {
    Card.AGGRESSION: 0.1,
    Card.BLAST: 0.1,
    Card.MANEUVER: 0.15,
    Card.INVASION: 0.2,
    Card.DEPLOY: 0.3,
}
_JETTISON = 0.15
_BLUNDER = 0.9
"""A flight that is this much worse than the best wastes a card that waits on it."""
_FUEL = 0.001
"""Between equal hexes, take the nearer."""


def rate_flights(planner: Planner, step: Fly) -> Ratings:
    state, seat = planner.state, planner.seat
    room = MOST_JETTISONED - step.jettisoned if step.card is Card.MANEUVER else 0
    if room and Card.DAMAGE in planner.hand:
        return [(0, Action(Verb.JETTISON, Card.DAMAGE))]
    ballast = _ballast(planner)[:room] if planner.depth > 1 else []
    ways = routes.flights(state, seat, step.points + len(ballast))
    ratings = [(_arrival(planner, step, planner.now, moved=step.broadsided), PASS)]
    farther = []
    for cell in _worth_a_look(planner, step, routes.free_ends(state, seat, ways)):
        cost = ways.cost[cell]
        there = with_ship(planner.now, 1 << cell)
        rating = _arrival(planner, step, there, moved=True) - _FUEL * cost
        if cost <= step.points:
            ratings.append((rating, FLIGHTS[cell]))
        else:
            farther.append(rating - sum(price for price, _ in ballast[: cost - step.points]))
    if farther and max(farther) > max(ratings)[0]:
        ratings.append((max(farther), Action(Verb.JETTISON, ballast[0][1])))
    if step.card is Card.AGGRESSION:
        for action in step.actions(state):
            if action.verb is Verb.BROADSIDE:
                ratings.append((_broadside(planner, step, action.target, ways), action))
    floor = max(ratings)[0] - _BLUNDER
    return [(rating, action) for rating, action in ratings if rating > floor]


def _ballast(planner: Planner) -> list[tuple[float, Card]]:
    """The cards that could be spared for speed, cheapest first, each with its price."""
    if any(card is Card.RUSE for card, _ in planner.programme):
        return []
    if left := planner.effects.rounds_left:
        return sorted((_JETTISON + _MISSED[c] * left, c) for c in planner.hand if c in _MISSED)
    # In the last round, only an Invasion can still be of use: for a Retreat.
    return sorted((_JETTISON * (1 + (card is Card.INVASION)), card) for card in planner.hand)


def _worth_a_look(planner: Planner, step: Fly, ends: list[int]) -> list[int]:
    """At depth 1, only planets, unless a Blast needs lining up."""
    if step.card is Card.RECON:
        return [cell for cell in ends if rivals_near(planner.state, planner.seat, cell)]
    if planner.depth > 1 or any(card is Card.BLAST for card, _ in planner.programme):
        return ends
    return [cell for cell in ends if cell in planner.state.board.sectors] or ends


def _arrival(planner: Planner, step: Fly, sketch: Sketch, *, moved: bool) -> float:
    """The worth of the rest of the round, from the end of this flight."""
    points, sketch = planner.effects.land(step.card, sketch, planner.present_rivals, moved=moved)
    if planner.state.phase is Phase.OPERATIONS:
        return points + planner.finish(sketch)
    lesson, sketch = stacking.best_lesson(planner, sketch)  # this is Luna's Recon
    stacked, sketch = planner.run(sketch)
    turns = min(TURNS - planner.state.turn, 2)
    return points + lesson + stacked + planner.best(sketch, planner.hand, turns, 1)


def _broadside(planner: Planner, step: Fly, rival: int, ways: routes.Routes) -> float:
    state, now = planner.state, planner.now
    cell = state.players[rival].ship
    onward = planner.chart.flight(1 << cell, step.points - ways.cost[cell])
    vacated = planner.chart.planets & 1 << cell if state.owner(cell) is None else 0
    sketch = now._replace(ship=onward, free=now.free | vacated)
    setback = gunnery.worst_setback(planner, rival, steps=1)
    return _arrival(planner, step, sketch, moved=True) + setback - _FUEL * (step.points + 1)
