"""How a person makes each Helios action on screen."""

from rules.helios.actions import Verb
from rules.helios.cards import Card

SETUPS = [(3, {}), (5, {"factions": "chosen"})]
"""The seat counts and options at which whole games are played."""


def presses(driver, view, action):
    """The names of the spots to press, in order."""
    verb, target = action
    if driver.has(action):  # a button
        yield action
    elif verb in (Verb.PLAY, Verb.RUSE, Verb.JETTISON):
        if verb is Verb.RUSE:
            yield "ruse"
        yield "card", Card(target)
    elif verb in (Verb.BLAST, Verb.BROADSIDE):
        ship = "ship", target
        yield ship if driver.has(ship) else ("hex", view.table.players[target].ship)
    else:
        yield "faction" if verb is Verb.FACTION else "hex", target
