"""How a person makes each Planet Hexx action on screen."""

from random import Random

from rules.core.hexes import distance
from rules.planet_hexx.actions import Verb
from rules.planet_hexx.placing import Reface

SETUPS = [(2, {}), (4, {})]
"""The seat counts and options at which whole games are played."""


def presses(driver, view, action):
    """The names of the spots to press, in order."""
    verb, target, _ = action
    if driver.has(action):  # a button, a mission or an option
        yield action
    elif verb is Verb.PLACE:
        state = view.sample(Random(0))
        state.apply(action)
        ship = state.galaxy.cell(state.players[view.seat].ship)
        nearest = min(state.actions(), key=lambda spot: (distance(spot.cell, ship), -spot.target))
        yield "card", target, 0
        yield from ["Turn"] * nearest.target
        yield "hex", nearest.cell
    elif verb in (Verb.UPLOAD, Verb.REFRESH, Verb.EVENT):
        yield "card", target, 0
        yield action
    elif verb in (Verb.SURPRISE, Verb.DISCARD):
        yield "card", target, 0
    elif verb is Verb.SALVAGE:
        yield "salvage", target
    elif verb is Verb.SITE:
        if isinstance(view.step, Reface):
            now, ways = view.table.galaxy.tiles[view.step.tile].turn, len(view.actions()) + 1
            yield from ["Turn"] * ((target - now - 1) % ways)
        yield "hex", action.cell
    else:
        if verb is Verb.FLY and len(view.table.flight.path) == 1 and driver.has("Hex by hex"):
            yield "Hex by hex"
        yield "hex", view.table.galaxy.cell(target)
