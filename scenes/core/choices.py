"""A person's decision: what each press would do, and the choice that is half made.

A game declares its presses once, in `Choices.offer`. The highlights, the tab stops, Cancel, the
previews and the pointer of a hint or a lesson are all derived from that.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

import pygame
from pygame import FRect

from engine.match.preview import Finality, finality, preview
from engine.ui.hotspots import Hotspot, Tooltip
from engine.ui.widgets import Button
from rules.core.events import Event
from rules.core.language import N_
from scenes.core.render_state import V

S = TypeVar("S", bound=Hashable)

Plan = tuple[Any, ...]
"""One action, or several that are played and undone together."""

CANCEL = "cancel"
"""The name of the press that takes back a half-made choice."""


class Commands(Protocol):
    """What a game's part of the table may ask of the scene around it."""

    def attempt(self, *plan: Hashable, warning: str | None = None) -> None:
        """Play these actions, or say why the rules refuse them. A warning is confirmed first."""

    def refuse(self, reason: str) -> None:
        """Tell the player why a press did nothing. With no reason, say that it is not time."""

    def undo(self) -> None: ...


@dataclass(frozen=True, slots=True)
class Play:
    """A press that makes a move. If the move is illegal, the press shows the rule against it."""

    plan: Plan
    follow_up: Plan = ()
    """Actions that are played after the plan, to save a press. The pointer ignores them."""
    shortcut: bool = False
    """It is a second way to make the move, which is neither highlighted nor pointed at."""


@dataclass(frozen=True, slots=True)
class Select(Generic[S]):
    """A press that changes the half-made choice, such as picking up a card."""

    selection: S
    shortcut: bool = False
    """As for `Play`."""


Offer = Iterable[tuple[Hashable, Play | Select[S]]]


class Choices(ABC, Generic[V, S]):
    """The viewer's options at one decision. `S` is the game's type for a half-made choice."""

    def __init__(self, view: V, commands: Commands, start: S) -> None:
        self.view, self.commands = view, commands
        self.legal = frozenset(view.actions())
        self.selection = self._start = start
        self.played: Plan = ()
        """The last plan that was attempted, for the next decision to carry on from."""
        self.pressed: Hashable = None
        """The name of the hotspot that attempted it."""
        self._offers: dict[S, dict[Hashable, Play | Select[S]]] = {}
        self._previews: dict[Plan, list[Event]] = {}
        self._finalities: dict[Plan, Finality | None] = {}
        self._pointer: tuple[object, Hashable] = None, None

    # What a game declares.

    @abstractmethod
    def offer(self, selection: S) -> Offer[S]:
        """The name of each hotspot that means something with this selection, and its meaning.

        Where two presses make the same move, the pointer shows the one that is offered first.
        """

    def cancelled(self, selection: S) -> S:
        """What is left of a selection after Cancel, or after pressing the selected thing again."""
        return self._start

    def refusal(self, name: Hashable) -> str:
        """Why a press that is not offered does nothing. An empty reason shows no notice."""
        return ""

    def warning(self, plan: Plan) -> str | None:
        """What the player might lose by accident with this plan, which they must then confirm."""
        return None

    def visible(self, selection: S, name: Hashable) -> bool:
        """Whether a hotspot is on screen with this selection. The pointer uses no other."""
        return True

    def commits(self, name: Hashable) -> Plan:
        """All that a press would play at once. Override this for presses that `offer` omits."""
        press = self.presses.get(name)
        return press.plan + press.follow_up if isinstance(press, Play) and self.plan(name) else ()

    # What is derived from that.

    @property
    def presses(self) -> dict[Hashable, Play | Select[S]]:
        return self._offered(self.selection)

    @property
    def half_made(self) -> bool:
        return self.cancelled(self.selection) != self.selection

    def plan(self, name: Hashable) -> Plan:
        """The legal move that a press would make, or an empty plan."""
        press = self.presses.get(name)
        return press.plan if isinstance(press, Play) and press.plan[0] in self.legal else ()

    def lit(self, name: Hashable) -> bool:
        """Whether a press leads anywhere, and so should be highlighted."""
        press = self.presses.get(name)
        if press is None or press.shortcut:
            return False
        return isinstance(press, Select) or press.plan[0] in self.legal

    def preview(self, plan: Plan) -> list[Event]:
        if plan not in self._previews:
            self._previews[plan] = preview(self.view, *plan)
        return self._previews[plan]

    def finality(self, plan: Plan) -> Finality | None:
        if plan not in self._finalities:
            self._finalities[plan] = finality(self.view, *plan) if plan else None
        return self._finalities[plan]

    def press(self, name: Hashable) -> None:
        match self.presses.get(name):
            case Select(selection):
                self.selection = selection
            case Play(plan, follow_up):
                self.played, self.pressed = plan + follow_up, name
                self.commands.attempt(*self.played, warning=self.warning(plan))
            case None if reason := self.refusal(name):
                self.commands.refuse(reason)

    def button(self, label: str, name: Hashable, key: int | None = None, **style: Any) -> Button:
        """A button for a press. It is dimmed unless the press leads somewhere."""
        press = partial(self.press, name)
        return Button(label, press, key, name=name, dimmed=not self.lit(name), **style)

    def cancel_button(self, label: str = N_("Cancel")) -> Button:
        return self.button(label, CANCEL, pygame.K_ESCAPE)

    def next_press(self, plan: Sequence[Hashable]) -> Hashable:
        """The hotspot to press next on the way to a plan, from the current selection.

        It leads to the press that plays the most of the plan and nothing else, by the fewest
        presses. Asking changes nothing.
        """
        question = self.selection, tuple(plan)
        if self._pointer[0] != question or not self.visible(self.selection, self._pointer[1]):
            self._pointer = question, self._search(tuple(plan))
        return self._pointer[1]

    def _search(self, plan: Plan) -> Hashable:
        """A breadth-first search over the selections, which remembers each one's first press."""
        best, longest = None, 0
        firsts: dict[S, Hashable] = {self.selection: None}
        queue = [self.selection]
        for selection in queue:
            for name, press in self._offered(selection).items():
                if press.shortcut or not self.visible(selection, name):
                    continue
                first = name if firsts[selection] is None else firsts[selection]
                if isinstance(press, Select):
                    if press.selection not in firsts:
                        firsts[press.selection] = first
                        queue.append(press.selection)
                elif len(press.plan) > longest and press.plan == plan[: len(press.plan)]:
                    best, longest = first, len(press.plan)
            if longest == len(plan):
                break
        return best

    def _offered(self, selection: S) -> dict[Hashable, Play | Select[S]]:
        if selection not in self._offers:
            presses: dict[Hashable, Play | Select[S]] = {}
            same, cancel = Select(selection), Select(self.cancelled(selection))
            if cancel != same:
                presses[CANCEL] = cancel
            for name, press in self.offer(selection):
                presses.setdefault(name, cancel if press == same else press)
            self._offers[selection] = presses
        return self._offers[selection]


AnyChoices = Choices[Any, Any]


def hotspot(
    choices: AnyChoices | None,
    name: Hashable,
    rect: FRect,
    tooltip: Callable[[], Tooltip | None] | None = None,
    idle: Callable[[], object] | None = None,
    **more: Any,
) -> Hotspot:
    """A piece, card or place that a decision may use. Without a decision, a press calls `idle`.

    Tab stops at it if it is lit. On touch, a press that would make a move is previewed first.
    """
    if choices is None:
        return Hotspot(name, rect, idle, tooltip, previews=True, tab_stop=False, **more)
    press, selects = partial(choices.press, name), isinstance(choices.presses.get(name), Select)
    return Hotspot(
        name, rect, press, tooltip, previews=not selects, tab_stop=choices.lit(name), **more
    )
