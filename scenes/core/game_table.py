"""What a game's own scene gives the shared table, and what it gets from it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from pygame import FRect

from engine.match.journal import Line
from engine.match.seats import Seat
from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from engine.ui.widgets import Button
from rules.core.contract import AnyView
from rules.core.events import Event, Voice
from scenes.core.layout import Layout
from sprites.shapes import Colour

V = TypeVar("V", bound=AnyView)


class AnimationSpec(NamedTuple):
    """How an event is played at normal speed: seconds of motion, then seconds to take it in."""

    motion: float = 0
    hold: float = 0
    sound: str = ""
    runs_on: bool = False
    """It is one step of a longer motion, so a bot takes the next without a pause."""
    suspense: str = ""
    """Said in place of its log line until the motion ends, so that a roll is not given away."""


class Advice(NamedTuple):
    text: str
    colour: Colour = theme.MUTED


class Aside(NamedTuple):
    title: str
    rows: Sequence[tuple[str, str]]
    """Each is a few words, and what stands at the right of them."""
    pictures: Sequence[str] = ()
    """None, or one to go before each row."""


@dataclass(frozen=True, slots=True)
class RenderState(Generic[V]):
    """The moment on screen, which may lag behind the match while events play out."""

    view: V
    """The table once the current event, if any, is done."""
    before: V
    event: Event | None
    t: float
    """How far the event's motion has got, from 0 to 1."""
    current: bool
    """Nothing is left to play out, so the view's pending decision is the real one."""
    seats: Sequence[Seat]
    voice: Voice

    @property
    def live(self) -> bool:
        """The viewer is being asked to decide."""
        view = self.view
        return self.current and view.actor == view.seat and self.seats[view.seat].is_person

    @property
    def counted(self) -> V:
        """The view for panels and scores, which change as a piece lands, not as it leaves."""
        return self.view if self.t >= 0.7 else self.before


class Attempt(Protocol):
    def __call__(self, *plan: Hashable, warning: str | None = None, refusal: str = "") -> None:
        """Play these actions, or say why not. With a warning, ask the player first.

        With no actions, give the `refusal`: why the rules had no plan for a click.
        """


class GameTable(ABC, Generic[V]):
    """One game's part of the table. It sees only views."""

    camera: HexCamera
    hand_height: float
    seat_details: int = 1
    """How many ways the game has of drawing a seat, from fullest to most compact."""

    bright = False
    """Its board is too light for words to be read on it without a panel."""

    guided = False
    """A lesson is telling the player what to do, so advice should suggest nothing else."""
    reading = False
    """A lesson is waiting for its words to be read, so no move need beckon yet."""

    undo: Callable[[], None]
    """The scene's own, to cancel a choice whose first half is a move."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt

    @abstractmethod
    def animation(self, event: Event, viewer: int) -> AnimationSpec: ...

    def update(self, render: RenderState[V], dt: float) -> None:
        """Before each frame: the time to finish a move that an earlier press began."""

    def retell(self, lines: Sequence[Line], voice: Voice) -> Sequence[Line]:
        """The log as its panel shows it, for a game whose small steps read better joined."""
        return lines

    @abstractmethod
    def progress(self, view: V) -> str:
        """Where an unfinished game has got to, and how it is won, in one short line."""

    @abstractmethod
    def draw_board(self, ui: Frame, layout: Layout, render: RenderState[V]) -> None:
        """The whole background, and the board upon it."""

    @abstractmethod
    def seat_height(self, ui: Frame, render: RenderState[V], seat: int, detail: int) -> float:
        """The height of what `draw_seat` would draw."""

    @abstractmethod
    def draw_seat(
        self, ui: Frame, rect: FRect, render: RenderState[V], seat: int, detail: int
    ) -> None:
        """A seat's belongings, under its name and score."""

    def seat_key(self, render: RenderState[V], seat: int) -> object:
        """All that `draw_seat` reads, so that its picture can be kept. None draws every frame."""
        return None

    def seat_title(self, view: V, seat: int) -> tuple[str, str] | None:
        """What goes under a seat's name, such as its faction, and what that means."""
        return None

    def aside(self, render: RenderState[V]) -> Aside | None:
        """A short list to go under the players, when there is room for it."""
        return None

    def draw_coming(self, ui: Frame, room: FRect, render: RenderState[V]) -> float:
        """The panel of what is coming, at the top of `room`. Returns its height."""
        return 0

    @abstractmethod
    def draw_hand(self, ui: Frame, layout: Layout, render: RenderState[V]) -> None: ...

    def draw_effects(self, ui: Frame, layout: Layout, render: RenderState[V]) -> None:
        """Whatever passes over the panels."""

    @abstractmethod
    def buttons(self, render: RenderState[V]) -> list[Button]:
        """The viewer's choices that are not made on the board or the cards. The main one last."""

    def advice(self, ui: Frame, render: RenderState[V]) -> Advice | None:
        """A line to go under the prompt."""
        return None

    @abstractmethod
    def next_press(self, ui: Frame, render: RenderState[V], plan: Sequence[Hashable]) -> Hashable:
        """The name of the spot to press next, on the way to making the first of these moves.

        It allows for whatever is half chosen. One press may make several of the moves, but never
        one that is not among them.
        """
