"""A hex board on screen: it fits itself to its area, and can be zoomed and panned."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from engine.ui.controls import NOTCH
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, shortcut
from engine.ui.keys import ZOOM_IN, ZOOM_OUT
from engine.ui.tween import smooth
from rules.core import hexes
from rules.core.hexes import ROOT_3, Hex

_LARGEST_FIT = 84
_LARGEST = 150


class HexCamera:
    def __init__(self, squash: float = 1, largest_fit: float = _LARGEST_FIT) -> None:
        self.squash = squash
        """Below 1 the board is seen at a slant, and its hexes are that much less tall."""
        self._largest_fit = largest_fit
        self.area = FRect()
        self.radius = 1.0
        """From a hex's centre to its corners, in layout units."""
        self.resting_radius = 1.0
        """The radius once the camera has arrived. Sprites are made for this one."""
        self._bounds = FRect()
        self._scale = 1.0
        self._zoom = 1.0
        self._pan = Vector2()
        self._origin = Vector2()
        self._left: tuple[float, float, float] | None = None
        """The placement that it is gliding away from."""
        self._way = 0.0

    @property
    def fitted(self) -> bool:
        return self._zoom == 1

    @property
    def moving(self) -> bool:
        return self._left is not None

    @property
    def placement(self) -> tuple[float, float, float]:
        """Changes whenever a picture of the board must be drawn again."""
        return self._origin.x, self._origin.y, self.radius

    def cover(self, cells: Iterable[Hex]) -> None:
        """Take in these hexes. A board that grows calls this again."""
        first, *rest = (
            FRect(x - 1, y - ROOT_3 / 2, 2, ROOT_3) for x, y in map(hexes.centre, cells)
        )
        flat = first.unionall(rest)
        self._bounds = FRect(flat.x, flat.y * self.squash, flat.w, flat.h * self.squash)

    def follow(self, cells: Iterable[Hex]) -> None:
        """Like `cover`, but glide there from where the camera is."""
        before = self._bounds
        self.cover(cells)
        if before and before != self._bounds:
            self._left = self.placement

    def attach(self, ui: Frame, area: FRect) -> None:
        """Look at an area of this frame, and take its drags, wheel and zoom keys."""
        self.area, self._scale = area, ui.scale
        if self._left:
            self._way = ui.tween(("camera", self._left), 1, 6, start=0)
            self._left = self._left if self._way < 0.98 else None
        self._settle()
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
        self._settle()

    def zoom(self, notches: float, about: Vector2) -> None:
        held = (about - self._origin) / self.radius
        self._zoom = max(min(self._zoom * NOTCH**notches, _LARGEST / self._fit_radius()), 1)
        self._settle()
        self.pan(about - (self._origin + held * self.radius))

    def pan(self, shift: Vector2) -> None:
        self._pan += shift / self.radius
        self._settle()

    def keep_in_sight(self, centre: Vector2) -> None:
        box = self.box(centre)
        self.pan(Vector2(box.clamp(self.area).center) - box.center)

    def _fit_radius(self) -> float:
        return min(self.area.w / self._bounds.w, self.area.h / self._bounds.h, self._largest_fit)

    def _settle(self) -> None:
        # A whole number of pixels lets sprites made for one frame serve the next.
        self.radius = max(int(self._fit_radius() * self._zoom * self._scale), 2) / self._scale
        for axis in (0, 1):
            slack = max(self._bounds.size[axis] - self.area.size[axis] / self.radius, 0) / 2
            self._pan[axis] = min(max(self._pan[axis], -slack), slack)
        self._origin = self.area.center + (self._pan - self._bounds.center) * self.radius
        self.resting_radius = self.radius
        if self._left:
            x, y, radius = self._left
            self._origin = Vector2(x, y).lerp(self._origin, smooth(self._way))
            self.radius = radius + (self.radius - radius) * smooth(self._way)
