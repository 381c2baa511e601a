"""How a game presents itself, in the menus and around its table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pygame import FRect

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.scene_stack import Scene
from rules.core.consequences import Consequence
from rules.core.events import Event, Voice
from rules.core.game import Game, OptionValue, Setup
from rules.core.language import _
from scenes.core.choices import Commands
from scenes.core.course import Course
from scenes.core.game_table import AnyGameTable
from scenes.core.log import GameLog
from scenes.core.phone_hand import Hand
from scenes.core.render_state import AnimationSpec, RenderState
from sprites.backdrop import Backdrop


class IntroPanel(NamedTuple):
    """One panel of the page that comes before a first game."""

    picture: str
    title: str
    text: str


class ScoreItem(NamedTuple):
    """One of the cards or holdings behind a final score."""

    title: str
    points: int
    text: str = ""
    paint: Callable[[Frame, FRect], object] | None = None
    """Draws its picture in a square."""


@dataclass(frozen=True, slots=True)
class Presentation:
    cover: str
    tagline: str
    goal: str
    """How to win, in few enough words for the kiosk's large type."""
    minutes: tuple[int, int]
    score_unit: str
    tie_break: str
    intro: Sequence[IntroPanel]
    table: Callable[[Commands], AnyGameTable]
    log: Callable[[Any, Voice], GameLog[Any]]
    animation: Callable[[Event, int], AnimationSpec]
    """How an event is played to the given viewer."""
    course: Course
    reason: Callable[[Consequence], str] = lambda _: ""
    """The sentence for one of the game's own consequences, with its fields as placeholders."""
    backdrop: Backdrop | None = None
    """The animated background and title. Without one, the menus show the cover."""
    skin: theme.Skin = Scene.skin
    secrets: bool = True
    """Whether the game has secrets. If not, hot-seat needs no cover between turns."""
    phone_hand: Callable[[RenderState[Any], Any], Hand] | None = None
    """What a seat's phone shows, given its choices if it is asked. Without it, no seat has one."""
    other_units: tuple[tuple[str, OptionValue, str], ...] = ()
    """Each option key and value under which the score has another unit, with that unit."""
    seat_notes: Mapping[int, str] = field(default_factory=dict)
    """For setup: a line about each number of players that has special rules."""
    score_items: Callable[[Any, int, Sequence[Event]], Sequence[ScoreItem]] = lambda *_: ()
    """From an onlooker's view and log of a finished game, the items behind a seat's score."""

    def facts(self, game: Game) -> tuple[str, str]:
        (fewest, *_unused, most), (least, longest) = game.seats, self.minutes
        return _("{fewest} to {most} players").format(fewest=fewest, most=most), _(
            "{least} to {longest} minutes"
        ).format(least=least, longest=longest)

    def unit(self, setup: Setup) -> str:
        units = (unit for key, value, unit in self.other_units if setup.options[key] == value)
        return next(units, self.score_unit)
