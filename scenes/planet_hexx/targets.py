"""The cells as hotspots. Legal ones are highlighted, and the one pointed at is previewed."""

from collections.abc import Iterable

from pygame import Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Tooltip
from rules.core.hexes import Hex
from rules.planet_hexx.actions import MOVE
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import Card
from rules.planet_hexx.placing import MoveTile
from rules.planet_hexx.routes import Route
from scenes.core.hex_targets import HexTargets
from scenes.core.render_state import RenderState
from scenes.planet_hexx import faces, palette, tooltips
from scenes.planet_hexx.board import LOCK, Board, lock
from scenes.planet_hexx.choices import HexxChoices
from scenes.planet_hexx.pieces import Ships
from sprites import shapes

_NUMBER = Vector2(-0.44, -0.58)
_TOOLTIP_WIDTH = 400
_DISTANCE = theme.Style("Exo2-Bold", 21, 0)


class Targets(HexTargets[HexxView, HexxChoices, Hex]):
    def __init__(self, board: Board, ships: Ships) -> None:
        super().__init__(board.camera)
        self._board, self._ships = board, ships

    def cells(self) -> Iterable[Hex]:
        placing = self.choices and self.choices.placing
        return self._board.cells if placing else self.render.view.state.galaxy.at

    def centre(self, cell: Hex) -> Vector2:
        return self.camera.place(cell)

    def tooltip(self, cell: Hex) -> Tooltip | None:
        if (about := tooltips.for_cell(self.render, self.choices, cell)) is None:
            return None
        camera, place = self.camera, self._board.place
        box = camera.box(camera.place(cell))
        if self.choices and self.choices.placing and cell in self.choices.targets:
            box = box.scale_by(2.5, 1)  # The previewed hex's neighbours stay in sight.
        elif route := self.choices and self.choices.route_to(cell):
            box = box.unionall([camera.box(place(tile)) for tile in route.path])
        # At the right it would cover the inspector, which shows the same hex.
        side = -1 if camera.area.right - box.right < _TOOLTIP_WIDTH else 0
        ships = [camera.box(place(p.ship)).scale_by(0.6) for p in self.render.view.state.players]
        return about._replace(beside=box, side=side, avoid=ships)

    def draw_under(
        self, ui: Frame, render: RenderState[HexxView], choices: HexxChoices | None
    ) -> None:
        self.declare(ui, render, choices, render.view.state.galaxy.tiles)
        size, targets = ui.px(self._board.radius), choices.targets if choices else {}
        if choices:
            paying, rolls = set(filter(choices.pays, choices.routes)), choices.spot_rolls
            for cell in sorted(filter(self._board.camera.shows, targets), key=paying.__contains__):
                if cell in choices.state.galaxy.at:
                    rim = faces.highlight(size, bold=cell in paying or not choices.routes)
                else:
                    rim = faces.empty_spot(size, rolls.get(cell, 0))
                ui.stamp(rim, self.centre(cell))
        if (pointed := self.pointed(ui)) is not None:
            ring = shapes.hexagon(size, (255, 255, 255, 22), theme.WHITE, ui.px(3))
            ui.stamp(ring, self.centre(pointed), 1 if pointed in targets or ui.by_keys else 0.5)
        if choices and (design := choices.placing):
            self._draw_ghost(ui, choices, design, pointed)

    def draw_over(self, ui: Frame) -> None:
        """Draw the distances, the route, and the cubes and locks that a ship would hide."""
        if (choices := self.choices) is None:
            return
        state, board, seat = choices.state, self._board, choices.view.seat
        for tile in {player.ship for player in state.players}:
            board.draw_cubes(ui, state.stocks[tile], board.place(tile))
            if tile != state.players[seat].ship and tile in choices.closed:
                at = board.place(tile) + LOCK * board.camera.radius
                ui.stamp(lock(ui.px(board.radius)), at)
        routes = choices.routes.items() if choices.selection.stepwise else ()
        steps = {cell: len(route.path) - 1 for cell, route in routes}
        camera, pointed = self.camera, self.pointed(ui)
        if ui.pointing_at(MOVE) and MOVE in choices.legal:
            steps = {cell: roll for cell, (roll, _) in choices.reach.items()}
        if pointed is not None and (route := choices.route_to(pointed)):
            self._draw_route(ui, choices.view, route)
        for cell, count in steps.items():
            if count:
                at = camera.place(cell) + _NUMBER * camera.radius
                # On a disc, so that it is not taken for a planet's data.
                size = min(max(round(self._board.radius * 0.2), 14), 17)
                ui.disc(at, size, palette.YELLOW, palette.INK, 2.5)
                ui.text(str(count), _DISTANCE._replace(size=size * 1.5), at, palette.INK, 0.5)

    def _draw_ghost(
        self, ui: Frame, choices: HexxChoices, design: Card, pointed: Hex | None
    ) -> None:
        if pointed in choices.targets:
            choices.preview_at(pointed)
        elif choices.ghost is None and choices.selection.turn is not None:
            rim = choices.state.galaxy.rim  # Turning shows best among neighbours.
            spots = filter(self._board.camera.shows, choices.targets)
            spot = max(spots, key=lambda c: len(rim.get(c, ())), default=None)
            choices.preview_at(spot)
        if isinstance(step := choices.step, MoveTile):
            ring = shapes.hexagon(ui.px(self._board.radius), shapes.CLEAR, theme.WHITE, ui.px(5))
            ui.stamp(ring, self._board.place(step.tile), ui.pulse(5))
        if choices.ghost is not None:
            at, turn = self.centre(choices.ghost), choices.turn_at(choices.ghost, choices.selection)
            ui.stamp(shapes.hexagon(ui.px(self._board.radius * 1.04), palette.YELLOW), at)
            ui.stamp(self._board.face(ui, design, turn), at)

    def _draw_route(self, ui: Frame, view: HexxView, route: Route) -> None:
        start = self._ships.position(view.state, view.seat)
        points = [start, *map(self._board.place, route.path[1:])]
        if len(points) > 1:
            radius = self._board.radius
            self._ships.draw_ghost(ui, view.seat, points[-1], points[-1] - points[-2])
            points[0] = points[0].move_towards(points[1], radius * 0.4)
            points[-1] = points[-1].move_towards(points[-2], radius * 0.45)
            ui.arrow(points, theme.WHITE, 6)
