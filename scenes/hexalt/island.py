"""Where each hex, and whatever stands on it, lies on screen."""

from collections.abc import Collection

from pygame import FRect, Vector2, Vector3

from engine.ui.frame import Frame
from rules.core import hexes
from rules.hexalt.state import GameState
from scenes.hexalt.framing import IslandCamera, in_play
from sprites.hexalt.measures import MARBLE, RISE, SQUASH

_DECK = 0.15
"""How far a boat or a reactor lifts the marble on it, in hex radii."""
_OVERLAP = 20, 64
"""The outermost water may lie a little under the advice and the tools."""
_TWEEN_RATE, _ARRIVED = 16, 0.95


class Island:
    def __init__(self) -> None:
        self.camera = IslandCamera()
        self.tremor = Vector2()
        """How far a blow has shaken the marbles. To shake the land would repaint the window."""
        self.placement = self.camera.placement
        """Where the hexes are drawn. It glides after the camera, which jumps."""
        self._left: tuple[float, float, float] | None = None
        self._places: list[Vector2] = []
        self._framed_for: object = None
        self._spell: object = None

    @property
    def radius(self) -> float:
        """Pieces take their new size at once, so that no picture is made for a passing one."""
        return self.camera.radius

    @property
    def gliding(self) -> bool:
        return self._left is not None

    def attach(self, ui: Frame, area: FRect, state: GameState, aimed_at: Collection[int]) -> None:
        """`aimed_at` are hexes that must be in sight, even if nothing is there."""
        camera, area = self.camera, area.inflate(_OVERLAP)
        # It closes in only between turns, never under a hand that is about to click.
        spell = state.round, state.turn, area, camera.drawn_back
        boats = [player.boat for player in state.players]
        if self._framed_for != (key := (state.heights, boats, aimed_at, spell)):
            needed = in_play(state).union(aimed_at)
            if camera.frame(area, state.board, needed, tighten=spell != self._spell):
                self._left = self.placement
            self._framed_for, self._spell = key, spell
        camera.attach(ui, area)
        x, y, radius = camera.placement
        if self._left:
            way = ui.tween(("island", self._left), 1, _TWEEN_RATE, start=0)
            if way < _ARRIVED:
                x, y, radius = Vector3(self._left).lerp((x, y, radius), way / _ARRIVED)
            else:
                self._left = None
        if self.placement != (x, y, radius):
            self.placement = x, y, radius
            middles = map(hexes.centre, state.board.hexes)
            self._places = [Vector2(x + a * radius, y + b * radius * SQUASH) for a, b in middles]

    def at(self, cell: int, height: float = 0) -> Vector2:
        """The middle of a hex, so many tiles above the water."""
        return self._places[cell] + (0, -height * RISE * self.placement[2])

    def top(self, state: GameState, cell: int) -> Vector2:
        return self.at(cell, state.heights[cell])

    def footing(self, state: GameState, cell: int) -> Vector2:
        """Where a marble on a hex touches down."""
        raised = state.reactor_at(cell) is not None or state.boat_at(cell) is not None
        return self.top(state, cell) - (0, raised * _DECK * self.radius) + self.tremor

    def heart(self, state: GameState, cell: int) -> Vector2:
        """The middle of a marble on a hex."""
        return self.footing(state, cell) - (0, MARBLE * 0.62 * self.radius)

    def holds(self, state: GameState, cell: int, point: Vector2) -> bool:
        """Whether a point is nearer to this top than to any other, so that none can hide."""

        def away(other: int) -> float:
            x, y = point - self.top(state, other)
            return x * x + (y / SQUASH) ** 2

        nearest = min((cell, *state.board.neighbours[cell]), key=away)
        return (
            nearest == cell and away(cell) < self.radius**2 and self.camera.area.collidepoint(point)
        )
