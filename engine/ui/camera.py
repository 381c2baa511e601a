"""The camera for a hex board. It fits the board to an area, and can be zoomed and panned."""

from collections.abc import Iterable
from typing import NamedTuple

from pygame import FRect, Vector2

from engine.ui.controls import NOTCH
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, shortcut
from engine.ui.keys import ZOOM_IN, ZOOM_OUT
from engine.ui.slow_frames import Stretch, hold
from engine.ui.tween import smooth
from rules.core import hexes
from rules.core.hexes import ROOT_3, Hex

_MAX_RADIUS = 150


class _Drawn(NamedTuple):
    origin: Vector2
    radius: float
    zoom: float


class HexCamera:
    def __init__(self, squash: float = 1, largest_fit: float = 84) -> None:
        self.squash = squash
        """The vertical scale. Below 1, the board appears to be seen at a slant."""
        self._largest_fit = largest_fit
        self.area = FRect()
        self.window: FRect | None = None
        """Where a zoomed board is shown, if that is more than the area that it is fitted to."""
        self.radius = 1.0
        """The distance from a hex's centre to its corners, in layout units."""
        self.resting_radius = 1.0
        """The radius that the camera will have when it stops. Sprites are scaled for it."""
        self._bounds = FRect()
        self._scale = 1.0
        self._zoom = 1.0
        self._pan = Vector2()
        self._origin = Vector2()
        self._move_from: tuple[float, float, float] | None = None
        """The placement that the current move started from, or None if the camera is still."""
        self._progress = 0.0
        self._drawn: _Drawn | None = None

    @property
    def fitted(self) -> bool:
        return self._zoom == 1

    @property
    def moving(self) -> bool:
        return self._move_from is not None

    @property
    def placement(self) -> tuple[float, float, float]:
        """A cache key that changes whenever a picture of the board must be redrawn."""
        return self._origin.x, self._origin.y, self.radius

    def cover(self, cells: Iterable[Hex]) -> None:
        """Fit the view to these hexes. Call this again when the board grows."""
        first, *rest = (
            FRect(x - 1, y - ROOT_3 / 2, 2, ROOT_3) for x, y in map(hexes.centre, cells)
        )
        flat = first.unionall(rest)
        self._bounds = FRect(flat.x, flat.y * self.squash, flat.w, flat.h * self.squash)

    def attach(self, ui: Frame, area: FRect) -> None:
        """Show the board in `area`, and handle drags, the wheel and the zoom keys there."""
        self.area, self._scale = area, ui.scale
        if self._move_from:
            self._progress = ui.tween(("camera", self._move_from), 1, 6, start=0)
            self._move_from = self._move_from if self._progress < 0.98 else None
        self._update_placement()
        self._defer_new_size(ui)
        ui.add(Hotspot("board", area, focusable=False, drag=self.pan, wheel=self.zoom))
        middle = Vector2(area.center)
        ui.add(shortcut("zoom in", lambda: self.zoom(1, middle), *ZOOM_IN))
        ui.add(shortcut("zoom out", lambda: self.zoom(-1, middle), *ZOOM_OUT))

    def place(self, cell: Hex) -> Vector2:
        x, y = hexes.centre(cell)
        return self._origin + Vector2(x, y * self.squash) * self.radius

    def box(self, centre: Vector2) -> FRect:
        width, height = 2 * self.radius, ROOT_3 * self.radius * self.squash
        return FRect(centre.x - width / 2, centre.y - height / 2, width, height)

    def inside(self, centre: Vector2, point: Vector2) -> bool:
        """Whether a point is on the hex around a centre, and not under a panel."""
        across, down = abs(point.x - centre.x), abs(point.y - centre.y) / self.squash
        on_hex = down <= ROOT_3 * min(self.radius / 2, self.radius - across)
        return on_hex and self.area.collidepoint(point)

    def fit(self) -> None:
        self._zoom = 1
        self._update_placement()

    def zoom(self, notches: float, about: Vector2) -> None:
        anchor = (about - self._origin) / self.radius
        self._zoom = max(min(self._zoom * NOTCH**notches, _MAX_RADIUS / self._fit_radius()), 1)
        self._update_placement()
        self.pan(about - (self._origin + anchor * self.radius))

    def pan(self, shift: Vector2) -> None:
        self._pan += shift / self.radius
        self._update_placement()

    def keep_in_sight(self, centre: Vector2) -> None:
        box = self.box(centre)
        self.pan(Vector2(box.clamp(self.area).center) - box.center)

    def _defer_new_size(self, ui: Frame) -> None:
        """A new size needs every sprite made again. The player's zoom stretches the last frame."""
        if (last := self._drawn) and last.radius != self.resting_radius:
            zoom = self.radius / last.radius
            shift = (self._origin - last.origin * zoom) * ui.scale
            stretch = Stretch(ui.pixels(self.window or self.area), zoom, shift)
            ui.defer(hold if last.zoom == self._zoom else stretch)
        self._drawn = _Drawn(self._origin, self.resting_radius, self._zoom)

    def _fit_radius(self) -> float:
        return min(self.area.w / self._bounds.w, self.area.h / self._bounds.h, self._largest_fit)

    def _update_placement(self) -> None:
        # Rounding to whole pixels lets cached sprites be reused from frame to frame.
        self.radius = max(int(self._fit_radius() * self._zoom * self._scale), 2) / self._scale
        for axis in (0, 1):
            slack = max(self._bounds.size[axis] - self.area.size[axis] / self.radius, 0) / 2
            self._pan[axis] = min(max(self._pan[axis], -slack), slack)
        self._origin = self.area.center + (self._pan - self._bounds.center) * self.radius
        self.resting_radius = self.radius
        if self._move_from:
            x, y, radius = self._move_from
            self._origin = Vector2(x, y).lerp(self._origin, smooth(self._progress))
            self.radius = radius + (self.radius - radius) * smooth(self._progress)
