"""The cells as things to point at: legal ones glow, and the one pointed at is previewed."""

from functools import partial

from pygame import Surface, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip
from rules.core.hexes import Hex
from rules.planet_hexx.actions import MOVE
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.placing import Reface, Resite
from rules.planet_hexx.routes import Route
from scenes.core.render_state import RenderState
from scenes.planet_hexx import comic, faces, tooltips
from scenes.planet_hexx.choices import Choices
from scenes.planet_hexx.ships import Ships
from scenes.planet_hexx.starmap import LOCK, Starmap, lock
from sprites import shapes

_NUMBER = Vector2(-0.44, -0.58)
_TIP_WIDTH = 400
_DISTANCE = theme.Style("Exo2-Bold", 21, 0)


class Targets:
    def __init__(self, starmap: Starmap, ships: Ships) -> None:
        self._starmap, self._ships = starmap, ships
        self._render: RenderState[HexxView]
        self._choices: Choices | None = None
        self._hotspots: list[Hotspot] = []
        self._spots_for: object = None
        self._tips: dict[Hex, Tooltip | None] = {}

    def draw_under(self, ui: Frame, render: RenderState[HexxView], choices: Choices | None) -> None:
        camera, targets = self._starmap.camera, choices.targets if choices else {}
        self._render, self._choices = render, choices
        key = choices, targets, camera.placement, render.view.state.galaxy.tiles
        if key != self._spots_for:
            self._spots_for, self._tips = key, {}
            self._hotspots = [] if camera.moving and not choices else self._declare()
        ui.hotspots += self._hotspots

        size = ui.px(self._starmap.radius)
        if choices:
            for cell in sorted(targets, key=choices.pays):
                ui.stamp(_rim(choices, cell, size), camera.place(cell))
        if (pointed := _pointed(ui)) is not None:
            ring = shapes.hexagon(size, (255, 255, 255, 22), theme.WHITE, ui.px(3))
            ui.stamp(ring, camera.place(pointed), 1 if pointed in targets or ui.by_keys else 0.5)
            if ui.by_keys and not camera.fitted:
                camera.keep_in_sight(camera.place(pointed))
        if choices and choices.laying:
            self._draw_ghost(ui, choices, pointed)

    def draw_over(self, ui: Frame) -> None:
        """Distances, the route, and the cubes and locks that a ship would hide."""
        if (choices := self._choices) is None:
            return
        state, starmap, seat = choices.state, self._starmap, choices.view.seat
        for tile in {player.ship for player in state.players}:
            starmap.draw_cubes(ui, state.stocks[tile], starmap.place(tile))
            if tile != state.players[seat].ship and tile in choices.closed:
                at = starmap.place(tile) + LOCK * starmap.camera.radius
                ui.stamp(lock(ui.px(starmap.radius)), at)
        routes = choices.routes.items() if choices.stepwise else ()
        steps = {cell: len(route.path) - 1 for cell, route in routes}
        camera, pointed = self._starmap.camera, _pointed(ui)
        if ui.pointing_at(MOVE) and MOVE in choices.legal:
            steps = {cell: roll for cell, (roll, _) in choices.reach.items()}
        if pointed is not None and (route := choices.route_to(pointed)):
            self._draw_route(ui, choices.view, route)
        for cell, count in steps.items():
            if count:
                at = camera.place(cell) + _NUMBER * camera.radius
                # On a disc, so that it is not taken for a planet's data.
                size = min(max(round(self._starmap.radius * 0.2), 14), 17)
                ui.disc(at, size, comic.YELLOW, comic.INK, 2.5)
                ui.text(str(count), _DISTANCE._replace(size=size * 1.5), at, comic.INK, 0.5)

    def _declare(self) -> list[Hotspot]:
        camera, choices = self._starmap.camera, self._choices
        galaxy = self._render.view.state.galaxy
        return [
            Hotspot(
                ("hex", cell),
                camera.box(camera.place(cell)),
                partial(choices.press_cell, cell) if choices else None,
                partial(self._tooltip, cell),
                shape=partial(camera.inside, camera.place(cell)),
                previews=True,
                tab_stop=choices is not None and cell in choices.targets,
            )
            for cell in (self._starmap.cells if choices and choices.laying else galaxy.at)
        ]

    def _draw_ghost(self, ui: Frame, choices: Choices, pointed: Hex | None) -> None:
        assert choices.laying is not None
        if pointed in choices.targets:
            choices.ghost = pointed
        elif (
            choices.ghost is None and choices.by_hand is not None
        ):  # turning shows best among neighbours
            rim = choices.state.galaxy.rim
            choices.ghost = max(
                choices.targets, key=lambda cell: len(rim.get(cell, ())), default=None
            )
        if isinstance(step := choices.step, Resite):
            ring = shapes.hexagon(ui.px(self._starmap.radius), shapes.CLEAR, theme.WHITE, ui.px(5))
            ui.stamp(ring, self._starmap.place(step.tile), ui.pulse(5))
        elif isinstance(step, Reface):
            choices.ghost = choices.state.galaxy.cell(step.tile)
        if choices.ghost is not None and choices.ghost in choices.targets:
            at = self._starmap.camera.place(choices.ghost)
            ui.stamp(shapes.hexagon(ui.px(self._starmap.radius * 1.04), comic.YELLOW), at)
            ui.stamp(self._starmap.face(ui, choices.laying, choices.turn), at)

    def _draw_route(self, ui: Frame, view: HexxView, route: Route) -> None:
        points = [
            self._ships.berth(view.state, view.seat),
            *map(self._starmap.place, route.path[1:]),
        ]
        if len(points) > 1:
            radius = self._starmap.radius
            self._ships.draw_ghost(ui, view.seat, points[-1], points[-1] - points[-2])
            points[0] = points[0].move_towards(points[1], radius * 0.4)
            points[-1] = points[-1].move_towards(points[-2], radius * 0.45)
            ui.arrow(points, theme.WHITE, 6)

    def _tooltip(self, cell: Hex) -> Tooltip | None:
        if cell not in self._tips:
            about = tooltips.for_cell(self._render, self._choices, cell)
            starmap, room = self._starmap, self._starmap.camera.area
            box = starmap.camera.box(starmap.camera.place(cell))
            if route := self._choices and self._choices.route_to(cell):
                box = box.unionall([starmap.camera.box(starmap.place(t)) for t in route.path])
            # At the right it would cover the inspector, which shows this very hex.
            side = -1 if room.right - box.right < _TIP_WIDTH else 0
            players = self._render.view.state.players
            ships = [starmap.camera.box(starmap.place(each.ship)).scale_by(0.6) for each in players]
            self._tips[cell] = about and about._replace(beside=box, side=side, spares=ships)
        return self._tips[cell]


def _rim(choices: Choices, cell: Hex, radius: int) -> Surface:
    if cell not in choices.state.galaxy.at:
        return faces.vacancy(radius, choices.distances.get(cell, 0))
    plain = choices.routes and not choices.pays(cell)
    return faces.beacon(radius, bold=not plain)


def _pointed(ui: Frame) -> Hex | None:
    match ui.controls.focus:
        case ("hex", (int(q), int(r))):
            return q, r
    return None
