"""Where each hex, and whatever stands on it, lies on screen."""

from pygame import FRect, Vector2, Vector3

from engine.ui.frame import Frame
from rules.core import hexes
from rules.hexalt.contract import HexaltView
from rules.hexalt.state import GameState
from scenes.core.render_state import RenderState
from scenes.hexalt.camera import IslandCamera, in_play, pieces
from sprites.hexalt.measures import MARBLE, RISE, SQUASH

_DECK = 0.15
"""How far a boat or a reactor lifts the marble on it, in hex radii."""
_OVERLAP = 20, 64
"""The outermost water may lie a little under the advice and the tools."""
_TWEEN_RATE, _ARRIVED = 16, 0.95


class Island:
    def __init__(self) -> None:
        self.camera = IslandCamera()
        self.shake = Vector2()
        """How far an impact has shaken the marbles. Shaking the land would repaint the window."""
        self.placement = self.camera.placement
        """Where the hexes are drawn. The camera jumps, and this follows it smoothly."""
        self._left: tuple[float, float, float] | None = None
        self._places: list[Vector2] = []
        self._framing_key: object = None
        self._turn_key: object = None
        self._turn: tuple[int, int] | None = None
        self._asked = False
        """Whether the player asked for the camera's last move."""

    @property
    def radius(self) -> float:
        """The final radius, even during a glide, so that no sprite is made for a passing size."""
        return self.camera.radius

    @property
    def gliding(self) -> bool:
        return self._left is not None

    def attach(
        self, ui: Frame, area: FRect, render: RenderState[HexaltView], shake: Vector2, *, wide: bool
    ) -> None:
        """`shake` is in hex radii. With `wide`, the whole sea is shown for the rest of the turn."""
        camera, area, state = self.camera, area.inflate(_OVERLAP), render.view.state
        turn_key = state.round, state.turn, area, camera.zoomed_out
        boats = [player.boat for player in state.players]
        if self._framing_key != (key := (state.heights, boats, wide, turn_key)):
            fresh, person = turn_key != self._turn_key, render.seats[state.turn].is_person
            same_turn = self._turn == (state.round, state.turn)
            # In a person's turn the view holds still, so that no hex moves under the pointer.
            if fresh or wide or not (person and pieces(state) <= camera.in_sight):
                needed = in_play(state, sailing=person)
                needed = set(range(len(state.heights))) if wide else needed
                if camera.frame(area, state.board, needed, tighten=fresh):
                    self._left, self._asked = self.placement, render.live and same_turn
            self._framing_key, self._turn_key = key, turn_key
            self._turn = state.round, state.turn
        if render.live and not self._asked:
            self._left = None  # The animations were skipped, and the decision starts at rest.
        camera.attach(ui, area)
        self.shake = shake * self.radius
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
        """The middle of a hex, `height` tiles above the water."""
        return self._places[cell] + (0, -height * RISE * self.placement[2])

    def top(self, state: GameState, cell: int) -> Vector2:
        return self.at(cell, state.heights[cell])

    def footing(self, state: GameState, cell: int) -> Vector2:
        """Where the bottom of a marble on this hex is."""
        raised = state.reactor_at(cell) is not None or state.boat_at(cell) is not None
        return self.top(state, cell) - (0, raised * _DECK * self.radius) + self.shake

    def marble_at(self, state: GameState, cell: int) -> Vector2:
        """The middle of a marble on a hex."""
        return self.footing(state, cell) - (0, MARBLE * 0.62 * self.radius)

    def holds(self, state: GameState, cell: int, point: Vector2) -> bool:
        """Whether this hex's top is the nearest to a point. No hex can hide behind a stack."""

        def away(other: int) -> float:
            x, y = point - self.top(state, other)
            return x * x + (y / SQUASH) ** 2

        nearest = min((cell, *state.board.neighbours[cell]), key=away)
        return (
            nearest == cell and away(cell) < self.radius**2 and self.camera.area.collidepoint(point)
        )
