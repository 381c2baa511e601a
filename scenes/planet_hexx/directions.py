"""What to press next on the way to a move, whatever is half chosen."""

from collections.abc import Hashable, Sequence

from rules.planet_hexx.actions import COLLECT, Action, Verb
from scenes.planet_hexx.choices import HEX_BY_HEX, PUT_BACK, TURN, Choices


def next_press(choices: Choices, plan: Sequence[Action]) -> Hashable:
    action, held = plan[0], choices.held and choices.held[0]
    match action.verb:
        case Verb.SURPRISE | Verb.DISCARD:
            return "card", choices.state.card(action.target).name, 0
        case Verb.PLACE | Verb.UPLOAD | Verb.REFRESH | Verb.EVENT if action.target != held:
            return "card", choices.state.card(action.target).name, 0
        case Verb.PLACE if plan[1:] and choices.targets.get(plan[1].cell, ())[1:]:
            return _put_down(choices, plan[1])
        case Verb.PLACE | Verb.UPLOAD | Verb.REFRESH | Verb.EVENT:
            return action
        case Verb.SITE:
            return _put_down(choices, action)
        case Verb.FLY:
            return _fly(choices, tuple(plan))
        case Verb.PICK:
            return "hex", choices.state.galaxy.cell(action.target)
        case Verb.SALVAGE:
            return "salvage", action.target
    return PUT_BACK if choices.held else action


def _put_down(choices: Choices, site: Action) -> Hashable:
    return ("hex", site.cell) if site.target == choices.turn_at(site.cell) else TURN


def _fly(choices: Choices, plan: tuple[Action, ...]) -> Hashable:
    """The farthest hex whose route is the start of the plan. Hex by hex, there always is one."""
    routes = choices.targets.items()
    along = {len(route): cell for cell, route in routes if route == plan[: len(route)]}
    # Whoever follows the way makes only the moves that were shown.
    choices.collects = bool(along) and plan[max(along) :][:1] == (COLLECT,)
    return ("hex", along[max(along)]) if along else HEX_BY_HEX
