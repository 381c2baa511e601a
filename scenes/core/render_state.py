"""The moment that a frame shows, which lags behind the match while events play out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from engine.match.seats import Seat
from rules.core.contract import AnyView
from rules.core.events import Event, Voice

V = TypeVar("V", bound=AnyView)

LANDS = 0.7
"""How far through its event a moving piece arrives. Panels and scores change then."""


class AnimationSpec(NamedTuple):
    """How an event is played at normal speed."""

    motion: float = 0
    """The seconds for which things move."""
    hold: float = 0
    """The seconds of stillness afterwards, to take it in."""
    sound: str = ""
    runs_on: bool = False
    """It is one step of a longer motion, so a bot takes the next without a pause."""
    suspense: str = ""
    """Shown in place of its log line until the motion ends, so that a roll is not given away."""
    private: bool = False
    """It shows the viewer a secret, so a shared screen stays theirs until it has played."""


@dataclass(frozen=True, slots=True)
class RenderState(Generic[V]):
    view: V
    """The viewer's view once the current event, if any, is done."""
    before: V
    event: Event | None
    t: float
    """How far the event's motion has got, from 0 to 1."""
    current: bool
    """Nothing is left to play out, so the view's pending decision is the real one."""
    seats: Sequence[Seat]
    voice: Voice
    guided: bool = False
    """A lesson is telling the player what to do, so advice should suggest nothing else."""
    reading: bool = False
    """A lesson is waiting for its text to be read, so no move is highlighted yet."""

    @property
    def live(self) -> bool:
        """Whether the viewer is being asked to decide."""
        view = self.view
        return self.current and view.actor == view.seat and self.seats[view.seat].is_person

    @property
    def counted(self) -> V:
        """The view for panels and scores, which change as a piece lands, not as it leaves."""
        return self.view if self.t >= LANDS else self.before
