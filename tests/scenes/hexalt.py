"""How a person makes each HEXALT action on screen."""

from rules.hexalt.actions import END, Verb

SETUPS = [(2, {}), (4, {"island": "volcano"})]
"""The seat counts and options at which whole games are played."""


def presses(driver, view, action):
    """The names of the spots to press, in order."""
    verb, cell, origin, dice = action
    building = driver.has("cancel")  # The build tool stays in hand from one step to the next.
    if action == END:
        yield END
    elif verb in (Verb.PLACE, Verb.UNSINK):
        yield "tool", verb
    else:
        if verb in (Verb.WALK, Verb.PUSH):
            yield "hex", origin
        elif verb is Verb.LAUNCH:
            yield "die", view.table.dice.index(*dice)
        elif not (building and verb is Verb.BUILD):
            yield "tool", verb
        yield "hex", cell
