"""Placing a marble aboard, sailing and unsinking."""

from rules.core.events import Events
from rules.core.language import N_, _
from rules.hexalt import scoring
from rules.hexalt.actions import Action
from rules.hexalt.events import Overboard, Placed, Sailed, Unsunk
from rules.hexalt.state import GameState, Marble

SUNK = N_("Your boat is sunk. Unsink it first.")
_NO_RESERVE = N_("You have no marble left in reserve.")
_EXALTED_ABOARD = N_("An exalted marble is aboard, and it cannot be pushed overboard.")
_DOMED_ABOARD = N_("The marble aboard is under a dome, and cannot be pushed overboard.")


def place_refusal(state: GameState, action: Action) -> str | None:
    player = state.mover
    if not player.reserve:
        return _NO_RESERVE
    if player.sunk:
        return SUNK
    if aboard := state.marbles.get(player.boat):
        if aboard.exalted:
            return _EXALTED_ABOARD
        if aboard.domed:
            return _DOMED_ABOARD
    return None


def place(state: GameState, action: Action, events: Events) -> None:
    player = state.mover
    if taken := player.boat in state.marbles:
        scoring.eliminate(state, player.boat, Overboard, events)
    player.reserve -= 1
    state.marbles[player.boat] = Marble(state.turn)
    if events is not None:
        events.append(Placed(state.turn, player.boat))
    if taken:
        scoring.settle(state, events)


def moored_refusal(state: GameState) -> str | None:
    """Why the boat cannot sail at all."""
    if state.mover.sunk:
        return SUNK
    if (aboard := state.marbles.get(state.mover.boat)) and aboard.domed:
        return _("The marble aboard is under a dome, so the boat stays put.")
    return None


def sail_refusal(state: GameState, action: Action) -> str | None:
    if reason := moored_refusal(state):
        return reason
    if state.heights[action.cell]:
        return _("A boat cannot sail over land.")
    if state.boat_at(action.cell) is not None:
        return _("There is a boat there already.")
    if action.cell not in state.board.neighbours[state.mover.boat]:
        return _("A boat sails one hex at a time.")
    return None


def sail(state: GameState, action: Action, events: Events) -> None:
    player = state.mover
    origin, player.boat = player.boat, action.cell
    if origin in state.marbles:
        state.shift(origin, action.cell)
    if events is not None:
        events.append(Sailed(state.turn, origin, action.cell))


def unsink_refusal(state: GameState, action: Action) -> str | None:
    return None if state.mover.sunk else _("Your boat is afloat.")


def unsink(state: GameState, action: Action, events: Events) -> None:
    state.mover.sunk = False
    if events is not None:
        events.append(Unsunk(state.turn, state.mover.boat))
