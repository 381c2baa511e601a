"""Ways to say when a first-time tip is due."""

from collections.abc import Callable
from typing import Any, TypeVar

from rules.core.events import Event

E = TypeVar("E", bound=Event)
When = Callable[[Event | None, Any], object]
"""A test. It is given each event with the view after it, and None at each decision."""


def on(kind: type[E], test: Callable[[E], object] = bool) -> When:
    """Show the tip when an event of this kind passes the test."""
    return lambda event, _: isinstance(event, kind) and test(event)


def asked(step: type, test: Callable[[Any], object] = bool) -> When:
    """Show the tip when the player reaches this kind of step, and the view passes the test."""
    return lambda event, view: event is None and isinstance(view.step, step) and test(view)


def may(verb: object, test: Callable[[Any], object] = bool) -> When:
    """Show the tip when the player is offered an action with this verb."""
    return lambda event, view: event is None and offers(view, verb) and test(view)


def offers(view: Any, verb: object) -> bool:
    return any(action.verb is verb for action in view.actions())
