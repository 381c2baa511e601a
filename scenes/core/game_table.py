"""The part of the table that each game draws for itself."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from pygame import FRect

from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from engine.ui.widgets import Button
from rules.core.consequences import AnyLine
from rules.core.events import Event
from rules.core.language import N_
from scenes.core.choices import AnyChoices, Commands
from scenes.core.ending import Ending, Stage
from scenes.core.ghosts import Ghost
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState, V
from scenes.core.table_skin import TableSkin
from sprites.shapes import Colour

C = TypeVar("C", bound=AnyChoices)


class Advice(NamedTuple):
    text: str
    colour: Colour = theme.MUTED


class Aside(NamedTuple):
    """A short reference list for the player aid, such as how to score."""

    title: str
    rows: Sequence[tuple[str, str]]
    """Each row's label, and the value at its right."""
    pictures: Sequence[str] = ()
    """Either no pictures, or one to go before each row."""


class Neutral(NamedTuple):
    """A colour that has pieces and a panel, but no seat and no score."""

    name: str
    runner: int
    """The seat that decides for it."""


class GameTable(ABC, Generic[V, C]):
    """One game's board, hand and buttons. It sees only views. `C` is the game's `Choices`."""

    camera: HexCamera
    skin = TableSkin()
    hand_height: float
    tools_height: float = 0
    """A game with no `hand_height` may have this much of the column as `layout.hand` instead."""
    coming_height: float = 0
    """The least room that `draw_coming` needs, at 100% text. The seats leave it that much."""
    seat_details: int = 1
    """How many ways the game has of drawing a seat, from the fullest to the most compact."""
    reaction = N_("{name}: show my cards")
    """On a shared screen, the button with which a person says that they will react."""

    def __init__(self, commands: Commands) -> None:
        self.commands = commands
        self.last_choices: C | None = None
        """The viewer's current decision, or else their most recent one."""

    # The decision.

    @abstractmethod
    def decide(self, render: RenderState[V], previous: C | None) -> C:
        """Declare the choices for a new decision. A selection may carry over from the last."""

    def choices(self, render: RenderState[V]) -> C | None:
        """The viewer's choices, if they are being asked to decide."""
        if not render.live:
            return None
        if self.last_choices is None or self.last_choices.view is not render.view:
            self.last_choices = self.decide(render, self.last_choices)
        return self.last_choices

    def next_press(self, render: RenderState[V], plan: Sequence[Hashable]) -> Hashable:
        """The hotspot for a hint or a lesson to point at."""
        choices = self.choices(render)
        return choices.next_press(plan) if choices else None

    @abstractmethod
    def buttons(self, render: RenderState[V]) -> list[Button]:
        """The choices that are not made on the board or the cards. The main one comes last."""

    def advice(self, ui: Frame, render: RenderState[V]) -> Advice | None:
        """A line to go under the prompt."""
        return None

    def update(self, render: RenderState[V], dt: float) -> None:
        """Called before each frame, to finish a move that an earlier press began."""

    # Drawing.

    @abstractmethod
    def progress(self, view: V) -> str:
        """Where an unfinished game has got to, and then after "  ·  " how it is won."""

    @abstractmethod
    def draw_board(self, ui: Frame, layout: Layout, render: RenderState[V]) -> None:
        """Draw the background and the board. The frame then covers all but `layout.board`."""

    @abstractmethod
    def draw_hand(self, ui: Frame, layout: Layout, render: RenderState[V]) -> None: ...

    @abstractmethod
    def seat_height(self, ui: Frame, render: RenderState[V], seat: int, detail: int) -> float:
        """The height of what `draw_seat` would draw."""

    @abstractmethod
    def draw_seat(
        self, ui: Frame, rect: FRect, render: RenderState[V], seat: int, detail: int
    ) -> None:
        """Draw a seat's belongings, under its name."""

    def seat_key(self, render: RenderState[V], seat: int) -> object:
        """The cache key for `draw_seat`: all that it reads. With None it is drawn every frame."""
        return None

    def seat_title(self, view: V, seat: int) -> tuple[str, str] | None:
        """The text under a seat's name, such as its faction, and a tooltip that explains it."""
        return None

    def neutrals(self, render: RenderState[V]) -> Sequence[Neutral]:
        """Any neutral colours. They are numbered on from the last seat, and drawn like seats."""
        return ()

    def mover(self, view: V) -> int:
        """The colour that the pending decision is made for."""
        return view.actor

    def aside(self, render: RenderState[V]) -> Aside | None:
        """The list in the player aid."""
        return None

    def draw_coming(self, ui: Frame, room: FRect, render: RenderState[V]) -> float:
        """Draw the panel of what is coming at the top of `room`, and return its height."""
        return 0

    def is_empty(self, render: RenderState[V], name: Hashable) -> bool:
        """Whether this hotspot of the board shows nothing that matters, so a tip may cover it."""
        return False

    def ghosts(self, ui: Frame, line: AnyLine, events: Sequence[Event]) -> Iterable[Ghost]:
        """What to show on the board for a hint. `events` are those to come, without rivals'."""
        return ()

    def draw_options(self, ui: Frame, room: FRect, render: RenderState[V]) -> float:
        """Draw choices too long for `buttons` at the foot of `room`, and return their height."""
        return 0

    def draw_effects(self, ui: Frame, layout: Layout, render: RenderState[V]) -> None:
        """Draw whatever passes over the panels."""

    def ending(self, stage: Stage[V]) -> Ending[V]:
        """What is staged on the board once the game is over."""
        return Ending(stage)


AnyGameTable = GameTable[Any, Any]
