"""Each verb's check and effect. An action is legal if `refusal` gives no reason against it."""

from collections.abc import Callable

from rules.core.events import Events
from rules.core.language import N_, _
from rules.hexalt import boats, building, launch, reactors, turns, walking
from rules.hexalt.actions import Action, Verb
from rules.hexalt.state import GameState, Phase

NOT_A_CHOICE = N_("That is not one of your choices now.")

_Check = Callable[[GameState, Action], str | None]
_Effect = Callable[[GameState, Action, Events], None]

_STEPS: dict[Verb, tuple[_Check, _Effect]] = {
    Verb.PLACE: (boats.place_refusal, boats.place),
    Verb.UNSINK: (boats.unsink_refusal, boats.unsink),
    Verb.SAIL: (boats.sail_refusal, boats.sail),
    Verb.WALK: (walking.walk_refusal, walking.walk),
    Verb.PUSH: (walking.push_refusal, walking.push),
    Verb.BUILD: (building.build_refusal, building.build),
    Verb.REACTOR: (reactors.reactor_refusal, reactors.build_reactor),
    Verb.EXALT: (reactors.exalt_refusal, reactors.exalt),
    Verb.DOME: (reactors.dome_refusal, reactors.dome),
}
"""The steps that cost a move."""

_EFFECTS: dict[Verb, _Effect] = {verb: effect for verb, (_, effect) in _STEPS.items()}
_EFFECTS |= {Verb.ROLL: turns.roll, Verb.LAUNCH: launch.launch, Verb.END: turns.end_turn}


def play(state: GameState, action: Action, events: Events = None) -> None:
    state.moves -= action.verb in _STEPS
    _EFFECTS[action.verb](state, action, events)


def refusal(state: GameState, action: Action) -> str | None:
    """The rule that forbids an action to the player whose turn it is, if any does."""
    verb = action.verb
    needs_hex = verb not in (Verb.PLACE, Verb.UNSINK, Verb.END)
    if verb is Verb.ROLL or state.phase in (Phase.ROLL, Phase.OVER):
        return NOT_A_CHOICE
    if needs_hex and action.cell not in range(len(state.heights)):
        return _("That is off the board.")
    if state.phase is Phase.LAUNCH:
        if verb is Verb.LAUNCH:
            return launch.launch_refusal(state, action)
        return _("Your exalted marble must launch first.")
    if verb is Verb.LAUNCH:
        return _("A launch comes right after the roll, if your exalted marble is on your reactor.")
    if verb is Verb.END:
        return None
    return _STEPS[verb][0](state, action) if state.moves else _("You have no move left this turn.")
