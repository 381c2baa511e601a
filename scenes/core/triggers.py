"""Ways to say when a first-time tip is due."""

from collections.abc import Callable
from typing import Any, TypeVar

from rules.core.events import Event

E = TypeVar("E", bound=Event)
When = Callable[[Event | None, Any], object]
"""Gets each event with the view after it, and None with the view at each decision."""


def on(kind: type[E], test: Callable[[E], object] = bool) -> When:
    """As such an event happens."""
    return lambda event, _: isinstance(event, kind) and test(event)


def asked(step: type, test: Callable[[Any], object] = bool) -> When:
    """As the player comes to such a step, with a view that passes the test."""
    return lambda event, view: event is None and isinstance(view.step, step) and test(view)


def may(verb: object, test: Callable[[Any], object] = bool) -> When:
    """As the player is offered an action with this verb."""
    return lambda event, view: event is None and offers(view, verb) and test(view)


def offers(view: Any, verb: object) -> bool:
    return any(action.verb is verb for action in view.actions())
