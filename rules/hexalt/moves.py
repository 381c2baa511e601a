"""Each verb's rule: why it may be refused, and what it does. What is not refused is legal."""

from collections.abc import Callable

from rules.core.events import Events
from rules.hexalt import boats, building, launch, reactors, turns, walking
from rules.hexalt.actions import Action, Verb
from rules.hexalt.state import GameState, Phase

NOT_A_CHOICE = "That is not one of your choices now."

_REFUSALS: dict[Verb, Callable[[GameState, Action], str | None]] = {
    Verb.PLACE: boats.place_refusal,
    Verb.UNSINK: boats.unsink_refusal,
    Verb.SAIL: boats.sail_refusal,
    Verb.WALK: walking.walk_refusal,
    Verb.PUSH: walking.push_refusal,
    Verb.BUILD: building.build_refusal,
    Verb.REACTOR: reactors.reactor_refusal,
    Verb.EXALT: reactors.exalt_refusal,
    Verb.DOME: reactors.dome_refusal,
}
"""The steps that cost a move."""

_EFFECTS: dict[Verb, Callable[[GameState, Action, Events], None]] = {
    Verb.PLACE: boats.place,
    Verb.UNSINK: boats.unsink,
    Verb.SAIL: boats.sail,
    Verb.WALK: walking.walk,
    Verb.PUSH: walking.push,
    Verb.BUILD: building.build,
    Verb.REACTOR: reactors.build_reactor,
    Verb.EXALT: reactors.exalt,
    Verb.DOME: reactors.dome,
    Verb.ROLL: turns.roll,
    Verb.LAUNCH: launch.launch,
    Verb.END: turns.end_turn,
}


def play(state: GameState, action: Action, events: Events = None) -> None:
    state.moves -= action.verb in _REFUSALS
    _EFFECTS[action.verb](state, action, events)


def refusal(state: GameState, action: Action) -> str | None:
    """The rule that forbids an action to the player whose turn it is, if any does."""
    verb = action.verb
    needs_hex = verb not in (Verb.PLACE, Verb.UNSINK, Verb.END)
    if verb is Verb.ROLL or state.phase in (Phase.ROLL, Phase.OVER):
        return NOT_A_CHOICE
    if needs_hex and action.cell not in range(len(state.heights)):
        return "That is off the board."
    if state.phase is Phase.LAUNCH:
        if verb is Verb.LAUNCH:
            return launch.launch_refusal(state, action)
        return "Your exalted marble must launch first."
    if verb is Verb.LAUNCH:
        return "A launch comes right after the roll, if your exalted marble is on your reactor."
    if verb is Verb.END:
        return None
    return _REFUSALS[verb](state, action) if state.moves else "You have no move left this turn."
