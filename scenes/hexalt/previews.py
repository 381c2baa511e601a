"""What a click would do, or why it would not, drawn on the board."""

from collections.abc import Sequence

from pygame import Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from rules.core.events import Event
from rules.hexalt import events as ev
from rules.hexalt.queries import Obstacle
from rules.hexalt.state import GameState, Marble
from scenes.hexalt import art
from scenes.hexalt.island import Island
from scenes.hexalt.pieces import draw_marble
from scenes.hexalt.poses import MarblePose, flight
from sprites.shapes import Colour

_STEP = theme.Style("Exo2-Bold", 18, 0)


class Previews:
    def __init__(self, ui: Frame, island: Island, state: GameState) -> None:
        self._ui, self._island, self._state = ui, island, state
        self._size = ui.px(island.radius)

    def draw_plan(self, foreseen: Sequence[Event]) -> None:
        ui, island = self._ui, self._island
        self._draw_route(foreseen)
        ghostly = 0.65 + 0.2 * ui.pulse()
        for event in foreseen:
            match event:
                case ev.Pushed(_, _, cell, beyond, victim):
                    self.draw_ghost(Marble(victim), beyond, 0.55)
                    self._draw_arrow([self._foot(cell), self._foot(beyond)], art.DANGER)
                case ev.Built(_, cell, height):
                    ui.stamp(art.tile(height, cell, self._size), island.at(cell, height), ghostly)
                    if climber := self._state.marbles.get(cell):
                        draw_marble(ui, island.radius, MarblePose(climber, island.at(cell, height)))
                case ev.ReactorBuilt(seat, cell):
                    ui.stamp(art.piece(f"reactor-{seat}", self._size), self._foot(cell), ghostly)
                case ev.Domed(_, cell):
                    ui.stamp(art.piece("dome", self._size), self._foot(cell), ghostly)
                case ev.Exalted(seat, cell):
                    self.draw_ghost(Marble(seat, exalted=True), cell, ghostly)
                case ev.Launched(_, origin, cell):
                    self._draw_arc(origin, cell)
                case ev.Eliminated(_, cell) | ev.BoatSunk(_, cell):
                    self._draw_crosshair(cell)

    def draw_ghost(self, marble: Marble, cell: int, alpha: float) -> None:
        draw_marble(
            self._ui, self._island.radius, MarblePose(marble, self._foot(cell), alpha=alpha)
        )

    def draw_obstacle(self, obstacle: Obstacle | None) -> None:
        if obstacle is None:
            return
        ui, island = self._ui, self._island
        for cell in obstacle.too_low:
            at = island.top(self._state, cell)
            ui.stamp(art.outline(self._size, theme.faded(art.DANGER, 90), art.DANGER, 0.07), at)
            ui.disc(at, 17, art.NAVY)
            ui.icon("close", at, 20, theme.WHITE)
        for way in obstacle.ways_out:
            self._draw_arrow([island.at(cell) for cell in way], art.DANGER)

    def _foot(self, cell: int) -> Vector2:
        return self._island.footing(self._state, cell)

    def _draw_route(self, foreseen: Sequence[Event]) -> None:
        """Draw the path with its steps numbered, and a ghost of the marble where it ends."""
        ui, kinds = self._ui, (ev.Walked, ev.Sailed, ev.Pushed)
        steps = [event for event in foreseen if isinstance(event, kinds)]
        placed = [event for event in foreseen if isinstance(event, ev.Placed)]
        if steps:
            cells = [steps[0].origin, *(step.cell for step in steps)]
            self._draw_arrow([self._foot(cell) for cell in cells], theme.GOLD)
            for number, step in enumerate(steps[:-1], 1 + len(placed)):
                ui.disc(self._foot(step.cell), 14, art.NAVY, theme.GOLD, 2)
                ui.text(str(number), _STEP, self._foot(step.cell), theme.GOLD, 0.5)
        arrivals = [*placed, *steps]
        if arrivals and not isinstance(last := arrivals[-1], ev.Pushed):
            walker = self._state.marbles.get(steps[0].origin) if steps else None
            if isinstance(last, ev.Sailed):
                ui.stamp(art.piece(f"boat-{last.seat}", self._size, 3), self._foot(last.cell), 0.6)
            if marble := Marble(last.seat) if placed else walker:
                self.draw_ghost(marble, last.cell, 0.7)

    def _draw_arrow(self, points: list[Vector2], colour: Colour) -> None:
        """Draw an arrow from the edge of one piece to the edge of another."""
        radius = self._island.radius
        start = points[0].move_towards(points[1], radius * 0.35)
        end = points[-1].move_towards(points[-2], radius * 0.3)
        self._ui.arrow([start, *points[1:-1], end], colour, 6)

    def _draw_arc(self, origin: int, cell: int) -> None:
        ui, beads = self._ui, 26
        for bead in range(beads):
            t = (bead + ui.ambient_time * 3 % 1) / beads
            foot, lift = flight(self._foot(origin), self._foot(cell), t)
            ui.disc(foot, 3, theme.faded(art.NAVY, 90))
            ui.disc(foot - (0, (lift + 0.27) * self._island.radius), 6, theme.GOLD, art.NAVY, 2)

    def _draw_crosshair(self, cell: int) -> None:
        ui, at = self._ui, self._island.marble_at(self._state, cell)
        radius = self._island.radius * 0.6
        ui.disc(at, radius, theme.faded(art.DANGER, 50), art.DANGER, 4)
        for turn in range(4):
            way = Vector2(radius, 0).rotate(turn * 90 + ui.ambient_time * 50)
            ui.line([at + way * 0.74, at + way * 1.26], art.DANGER, 4)
