"""A camera that follows the galaxy as it grows, but holds still in a person's turn."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from engine.ui.camera import HexCamera
from engine.ui.frame import Frame
from rules.core import hexes
from rules.core.hexes import Hex
from rules.planet_hexx.board import Galaxy
from rules.planet_hexx.contract import HexxView
from scenes.core.render_state import RenderState

_CLOSEST = 128
_LEGIBLE = 72
"""The empty spots are all kept in sight only while the hexes' radius stays this large."""
_MARGIN = 0.6
"""How far inside the view the middle of an empty spot must be, in hex radii."""


class GalaxyCamera(HexCamera):
    def __init__(self) -> None:
        super().__init__(largest_fit=_CLOSEST)
        self._in_sight: set[Hex] = set()
        self._room, self._clear = FRect(), FRect()
        self._key: object = None
        self._turn_key: object = None
        self._asked = True
        """Whether the player asked for the camera's last move."""

    def shows(self, cell: Hex) -> bool:
        """Whether a tile or an empty spot is in sight, unless the player has zoomed in."""
        return cell in self._in_sight

    def track(
        self, ui: Frame, area: FRect, bar: float, render: RenderState[HexxView], *, wide: bool
    ) -> None:
        """Show the galaxy in `area`, with its empty spots clear of the `bar` at the foot.

        With `wide`, every empty spot is brought into sight.
        """
        state = render.view.state
        galaxy, turn_key = state.galaxy, (state.round, state.active, area, bar)
        if self._key != (key := (galaxy.tiles, wide, turn_key)):
            steady = turn_key == self._turn_key and render.seats[state.active].is_person
            if wide or not (steady and self._in_sight.issuperset(galaxy.at)):
                self._frame(galaxy, area, bar, wide=wide)
            self._in_sight = {*galaxy.at, *self._shown(galaxy.frontier())}
            self._key, self._turn_key = key, turn_key
        if render.live and not self._asked:  # A decision starts with the camera at rest.
            self._asked, self._move_from, self._progress = True, None, 0
        self.attach(ui, self._room)

    def _frame(self, galaxy: Galaxy, area: FRect, bar: float, *, wide: bool) -> None:
        before = self._bounds
        self.area = self._clear = area.move_to(h=area.h - bar)
        self._largest_fit, self._asked = _CLOSEST, wide
        self.cover([*galaxy.at, *galaxy.frontier()])
        if not wide and self._fit_radius() < _LEGIBLE:
            self.area, self._largest_fit = area, _LEGIBLE
            self.cover(galaxy.at)
        self._room = self.area
        if before and before != self._bounds:
            self._move_from = self.placement

    def _shown(self, cells: Iterable[Hex]) -> Iterable[Hex]:
        radius = self._fit_radius()
        view = self._clear.inflate(-2 * _MARGIN * radius, -2 * _MARGIN * radius)
        origin = Vector2(self._room.center) - Vector2(self._bounds.center) * radius
        return (c for c in cells if view.collidepoint(origin + Vector2(hexes.centre(c)) * radius))
