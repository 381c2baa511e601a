"""A board's hexes as hotspots, each named ("hex", cell). A game draws the highlights."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from functools import partial
from typing import Generic, TypeVar, cast

from pygame import Vector2

from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip
from scenes.core.choices import hotspot
from scenes.core.game_table import C
from scenes.core.render_state import RenderState, V

Cell = TypeVar("Cell", bound=Hashable)


class HexTargets(ABC, Generic[V, C, Cell]):
    render: RenderState[V]
    """The frame being drawn, as given to `declare`."""

    def __init__(self, camera: HexCamera) -> None:
        self.camera = camera
        self.choices: C | None = None
        self._hotspots: list[Hotspot] = []
        self._hotspots_key: object = None
        self._tooltips: dict[Cell, Tooltip | None] = {}
        self._tooltips_key: object = None

    @abstractmethod
    def cells(self) -> Iterable[Cell]:
        """The hexes that can be pointed at, in the order that Tab visits them."""

    @abstractmethod
    def centre(self, cell: Cell) -> Vector2: ...

    @abstractmethod
    def tooltip(self, cell: Cell) -> Tooltip | None: ...

    def hotspot(self, cell: Cell) -> Hotspot:
        camera, at, about = self.camera, self.centre(cell), partial(self._cached_tooltip, cell)
        shape = partial(camera.inside, at)
        return hotspot(self.choices, ("hex", cell), camera.box(at), about, shape=shape)

    def declare(
        self, ui: Frame, render: RenderState[V], choices: C | None, board: object = None
    ) -> None:
        """Add the hotspots to a frame. `board` is whatever else changes `cells` or `centre`."""
        self.render, self.choices = render, choices
        key = choices, choices and choices.selection, self.camera.placement, board
        # While the camera glides and nothing is asked, the hotspots are not worth remaking.
        if key != self._hotspots_key:
            idle = self.camera.moving and choices is None
            self._hotspots = [] if idle else [self.hotspot(cell) for cell in self.cells()]
            self._hotspots_key = None if idle else key
        ui.hotspots += self._hotspots
        if ui.by_keys and (cell := self.pointed(ui)) is not None:
            self.camera.keep_in_sight(self.centre(cell))

    def pointed(self, ui: Frame) -> Cell | None:
        match ui.controls.focus:
            case ("hex", cell):
                return cast(Cell, cell)
        return None

    def _cached_tooltip(self, cell: Cell) -> Tooltip | None:
        key = self._hotspots_key, self.render.view, self.render.current
        if key != self._tooltips_key:
            self._tooltips_key, self._tooltips = key, {}
        if cell not in self._tooltips:
            self._tooltips[cell] = self.tooltip(cell)
        return self._tooltips[cell]
