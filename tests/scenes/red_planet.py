"""How a person makes each Mission: Red Planet action on screen."""

from rules.red_planet.actions import Verb
from rules.red_planet.surface import partners

SETUPS = [(3, {}), (6, {})]
"""The seat counts and options at which whole games are played."""


def presses(driver, view, action):
    """The names of the spots to press, in order."""
    verb, target, other = action
    if driver.has(action):  # a button
        return [action]
    match verb:
        case Verb.CHOOSE:
            return [("character", target)]
        case Verb.KEEP:
            return [("event", target)]
        case Verb.BOARD | Verb.SABOTAGE:
            return [("dock", target)]
        case Verb.REPLACE:
            return [("berth", target, view.table.ship(target).crew.index(other))]
        case Verb.REDIRECT:
            return [("dock", target), ("zone", other)]
        case Verb.MOVE:
            return [("zone", target), ("zone", other)]
        case Verb.PICK:
            return [("party", target, other), ("party", *partners(view.table, target, other)[0])]
        case Verb.SWAP | Verb.SHOOT:
            return [("party", target, other)]
    return [("zone", target)]
