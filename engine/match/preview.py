"""What an action would do, as far as its player can know."""

from collections.abc import Hashable
from enum import Enum, auto
from random import Random

from rules.core.contract import CHANCE, OVER, AnyView
from rules.core.events import NOBODY, Event


def preview(view: AnyView, *plan: Hashable) -> list[Event]:
    """The events that a legal plan is sure to cause, up to the first reveal or new turn."""
    state = view.sample(Random(0))
    events: list[Event] = []
    for action in plan:
        if state.actor != view.seat or any(event.reveals for event in events):
            break
        state.apply(action, events)
    foreseen = []
    for event in events:
        if event.reveals or event.opens_turn:
            break
        if (seen := event.seen_by(view.seat)) is not None:
            foreseen.append(seen)
    return foreseen


def secret_decision(view: AnyView) -> AnyView | None:
    """The view in which the seat makes its secret choice, if it may make one now.

    Where several seats choose at once, it supposes that those before it have chosen, and that
    none of them has reacted.
    """
    if view.seat not in view.choosers:
        return None
    if view.seat == view.actor:
        return view
    state = view.sample(Random(0))
    while state.actor != view.seat:
        state.apply((state.view(NOBODY).open_actions() or state.actions())[0])
    return state.view(view.seat)


class Finality(Enum):
    """Why undo could not take a move back."""

    CHANCE = auto()
    REVEAL = auto()
    GAME_OVER = auto()
    REACTION = auto()
    """A rival is asked for a reaction, which takes only a moment."""
    RIVAL = auto()
    """A rival decides next, so the move can be undone only until they have."""


def finality(view: AnyView, *plan: Hashable) -> Finality | None:
    """What would stop a legal plan from being undone, or None if nothing would."""
    state, waiting = view.sample(Random(0)), list(plan)
    events: list[Event] = []
    while waiting and state.actor == view.seat:
        state.apply(waiting.pop(0), events)
        if state.actor == OVER:
            return Finality.GAME_OVER
        if any(event.reveals for event in events):
            return Finality.REVEAL
        if not waiting and state.actor == view.seat and len(state.actions()) == 1:
            # The table passes at once for a player who holds no reaction.
            waiting = list(state.actions()) if state.view(view.seat).reacting else []
    if state.actor == view.seat:
        return None
    if state.actor == CHANCE:
        return Finality.CHANCE
    return Finality.REACTION if state.view(view.seat).reacting else Finality.RIVAL
