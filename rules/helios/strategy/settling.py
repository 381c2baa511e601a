"""Choosing planets: to settle, to invade and to retreat to."""

from rules.helios.actions import BRACE, PASS, Action, Verb
from rules.helios.colonies import Settle
from rules.helios.invasion import Brace, Invade, Retreat
from rules.helios.strategy.planner import Planner, Ratings
from rules.helios.strategy.sketch import settle


def rate_sites(planner: Planner, step: Settle) -> Ratings:
    now, sites = planner.now, step.sites(planner.state)
    if planner.player.ship in sites and now.supply > 1:
        # The planet beside the ship is offered again afterwards.
        sites = [planner.player.ship]
    ratings: Ratings = []
    for planet in sites:
        points, after = settle(planner.distances, now, 1 << planet, now.ship)
        ratings.append((points + planner.finish(after), Action(Verb.SETTLE, planet)))
    return ratings


def rate_invasions(planner: Planner, step: Invade) -> Ratings:
    now = planner.now
    ratings: Ratings = []
    for planet in step.targets(planner.state):
        defender = next(rival for rival in planner.rivals if rival.colonies & 1 << planet)
        points, after = planner.effects.capture(now, defender, 1 << planet, now.ship)
        ratings.append((points + planner.finish(after), Action(Verb.INVADE, planet)))
    return ratings


def rate_brace(planner: Planner, step: Brace) -> Ratings:
    return [(0, BRACE if step.holds and BRACE in step.actions(planner.state) else PASS)]


def rate_refuges(planner: Planner, step: Retreat) -> Ratings:
    now = planner.now
    lost = now._replace(colonies=now.colonies & ~(1 << step.planet), supply=now.supply + 1)
    ratings: Ratings = []
    for action in step.actions(planner.state):
        if action != PASS:
            points, after = settle(planner.distances, lost, 1 << action.target, now.ship)
            ratings.append((points + planner.finish(after), action))
    return ratings or [(0, PASS)]
