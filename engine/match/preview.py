"""What an action would do, as far as its player can know."""

from collections.abc import Hashable
from random import Random

from rules.core.contract import AnyView
from rules.core.events import Event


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
