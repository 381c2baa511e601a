"""The way from whatever is in hand to a given move, a press at a time."""

from collections.abc import Container, Hashable

from rules.hexalt.actions import END, Plan, Verb
from scenes.hexalt.choices import Choices

CANCEL, WHOLE_RANGE = "cancel", "whole range"


def next_press(choices: Choices, plan: Plan, in_sight: Container[int] | None = None) -> Hashable:
    """Where a hex plays the start of the plan, the one that plays the most of it."""
    made = {
        cell: len(steps)
        for cell, steps in choices.plans.items()
        if steps == plan[: len(steps)] and (in_sight is None or cell in in_sight)
    }
    if made:
        return "hex", max(made, key=made.__getitem__)
    action = plan[0]
    match action.verb:
        case Verb.END:
            return END
        case Verb.LAUNCH if in_sight is not None and action.cell not in in_sight:
            return WHOLE_RANGE
        case Verb.LAUNCH:
            return "die", choices.state.dice.index(action.dice[0])
        case Verb.WALK | Verb.PUSH:
            # With the dome or the crown in hand, a press on the marble would spend uranium.
            return ("hex", action.origin) if choices.picks_up(action.origin) else CANCEL
        case _:
            return "tool", action.verb
