"""The base of each game's ending, which is staged on the board as the game left it."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from engine.ui.frame import Frame
from engine.ui.widgets import Button
from scenes.app import App
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState, V

REVEAL = 2.4
"""When the winner is named and the portraits react, in seconds from the start."""
SECONDS = 4.2
"""When the staging is complete. A skipped ending jumps straight here."""


class Stage(NamedTuple, Generic[V]):
    render: RenderState[V]
    winners: Sequence[int]
    draw_board: Callable[[Frame, Layout, RenderState[V]], None]


class Ending(Generic[V]):
    """By itself, it shows only the final board."""

    sounds: Sequence[tuple[float, str]] = ()
    """The time and the name of each sound."""

    def __init__(self, stage: Stage[V]) -> None:
        self.render, self.winners, self._draw_board = stage

    def draw(self, ui: Frame, layout: Layout, t: float) -> None:
        """Draw the moment `t`, from 0 to `SECONDS`. The frame covers all but `layout.board`."""
        self.draw_board(ui, layout)

    def draw_board(self, ui: Frame, layout: Layout) -> None:
        self._draw_board(ui, layout, self.render)

    def buttons(self, app: App) -> list[Button]:
        """Any buttons of the game's own, to go with the results."""
        return []
