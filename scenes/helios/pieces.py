"""Drawing the ships and colony cubes, at rest and in motion."""

from pygame import BLEND_RGB_MULT, Surface, Vector2
from pygame.transform import smoothscale

from engine.ui import theme
from engine.ui.canvas import Canvas, bearing
from engine.ui.frame import Frame
from engine.ui.tween import along, ease_out, smooth, span, there_and_back
from rules.core.language import _
from rules.helios import events
from rules.helios.contract import HeliosView
from rules.helios.queries import shares_wormhole
from rules.helios.state import GameState
from scenes.core.render_state import LANDS, RenderState
from scenes.helios.board import Starmap, surround, tag
from sprites import pictures, shapes
from sprites.cache import cached

SHIP_WIDTH = 1.72
CUBE_WIDTH = 0.8
SHIELD = (120, 216, 255, 26), (150, 226, 255, 170)
"""The fill and edge colours of a shield."""
_CUBE_PLACES = (Vector2(0.42, 0.4), Vector2(-0.2, 0.58))
_ORBIT = Vector2(-0.3, -0.32)
"""A ship's offset from its planet, which leaves the planet and its cube visible."""
_PARKED = 50
"""The heading of a ship at that offset, in degrees."""
_TRAIL_DOTS = 7
_SHADOW_GRAIN = 18
_IN_ORBIT, _IN_THE_WORMHOLE = 0.8, 0.7


@cached
def ship_image(seat: int, width: int) -> Surface:
    """The image has a soft shadow, so that a ship stands out on a colony of its own colour."""
    colour, emblem = theme.SEATS[seat], shapes.EMBLEMS[seat]
    ship = pictures.piece("helios/ship", width, colour, emblem, (0.5, 0.6, 0.17))
    margin = width // 10
    result = shapes.blank((ship.width + 2 * margin, ship.height + 2 * margin))
    result.blit(ship, (margin, margin))
    result.fill(theme.BLACK, special_flags=BLEND_RGB_MULT)
    shadow = smoothscale(smoothscale(result, (_SHADOW_GRAIN, _SHADOW_GRAIN)), result.size)
    result.blits([(shadow, (0, 0))] * 3 + [(ship, (margin, margin))])
    return result


def cube_image(seat: int, width: int) -> Surface:
    colour, emblem = theme.SEATS[seat], shapes.EMBLEMS[seat]
    return pictures.piece("helios/cube", width, colour, emblem, (0.5, 0.52, 0.36))


def _flown(t: float) -> float:
    return smooth(span(t, 0.08, 1))


def _pushed(t: float) -> float:
    return 1 - (1 - t) ** 2


class Pieces:
    def __init__(self, starmap: Starmap) -> None:
        self._starmap = starmap
        self._headings: dict[int, float] = {}

    @property
    def radius(self) -> float:
        return self._starmap.camera.radius

    def ship_place(self, state: GameState, seat: int) -> Vector2:
        """Where a ship rests. Those in the wormhole wait in a ring."""
        cell = state.players[seat].ship
        place = self._starmap.place(cell)
        if shares_wormhole(state, seat):
            ring = 0.44 + 0.11 * len(state.players)
            return place + self._outward(state, seat) * self.radius * ring
        if cell in state.rival_ships(seat) and seat != state.stack[state.turned - 1].seat:
            return place + Vector2(0.4, -0.3) * self.radius  # It has just been broadsided.
        return place + _ORBIT * self.radius * (cell in state.board.sectors)

    def cube_place(self, planet: int, index: int = 0) -> Vector2:
        return self._starmap.place(planet) + _CUBE_PLACES[index] * self.radius

    def draw_claims(self, ui: Frame, state: GameState) -> None:
        """Ring each colony with its owner's colour."""
        owned = [player.colonies for player in state.players]

        def draw() -> None:
            for seat, colonies in enumerate(owned):
                claim = surround(ui.px(self.radius), theme.SEATS[seat])
                for planet in set(colonies):
                    ui.stamp(claim, self._starmap.place(planet))

        ui.layer("claims", ui.rect, (owned, self._starmap.camera.placement), draw)

    def draw_cubes(self, ui: Frame, render: RenderState[HeliosView]) -> None:
        event = render.event
        arriving = isinstance(event, events.Settled) and render.t < LANDS
        players = (render.before if arriving else render.view).state.players
        cubes = [list(player.colonies) for player in players]
        if isinstance(event, events.Retreated) and render.t < 1:
            cubes[event.seat].remove(event.refuge)

        def draw() -> None:
            for seat, planets in enumerate(cubes):
                for index, planet in enumerate(planets):
                    self.draw_cube(ui, seat, self.cube_place(planet, planets[:index].count(planet)))

        ui.layer("cubes", ui.rect, (cubes, self._starmap.camera.placement), draw)

    def draw_cube(self, ui: Canvas, seat: int, at: Vector2, zoom: float = 1) -> None:
        ui.stamp(shapes.shadow(ui.px(self.radius * 0.55)), at + Vector2(1, 3))
        ui.stamp(cube_image(seat, 2 * round(ui.px(self.radius * CUBE_WIDTH) * zoom / 2)), at)

    def draw_ships(self, ui: Frame, render: RenderState[HeliosView]) -> None:
        state, event = render.view.state, render.event
        mover = event.seat if isinstance(event, events.Flew) else None
        match event:
            case events.Flew(seat, path):
                self._draw_trail(ui, self._course(render, seat, path), seat, _flown(render.t))
            case events.Pushed(pusher, seat, path):
                self._draw_trail(ui, self._course(render, seat, path), pusher, _pushed(render.t))
        for seat in sorted(range(len(state.players)), key=lambda seat: seat == mover):
            at, spin, thrust = self._pose(render, seat)
            landed = state.players[seat].ship in state.board.sectors and seat != mover
            shared = shares_wormhole(state, seat)
            wanted = _IN_THE_WORMHOLE if shared else _IN_ORBIT if landed else 1
            size = round(ui.tween(("ship size", seat), wanted, 14), 1)
            if landed and not (isinstance(event, events.Blasted) and event.seat == seat):
                self._headings[seat] = _PARKED
            elif shared or seat not in self._headings:
                self._headings[seat] = bearing(self._outward(state, seat))
            rate = 26 if seat == mover else 16
            heading = ui.tween(("heading", seat), self._headings[seat], rate, wrap=360) + spin
            if thrust:
                tail = Vector2(0, self.radius * (0.6 + 0.42 * thrust)).rotate(heading)
                flame = pictures.sprite("helios/flame.png", ui.px(self.radius * 0.55))
                ui.stamp(flame, at + tail, angle=heading, zoom=thrust)
            if not shared:
                asked = render.current and seat == render.view.actor
                ui.glow(at, self.radius * 1.3, theme.SEATS[seat], 1 if asked else 0.4)
            # A large image rotates more cleanly. Steps of 5 degrees let most frames use the cache.
            large = 2 if ui.scale < 1.5 else 1.25
            image = ship_image(seat, ui.px(large * self.radius * SHIP_WIDTH))
            degrees, zoom = 5 * round(heading / 5) % 360, size / large
            ui.stamp(pictures.turned(image, degrees, zoom), at)
            if state.players[seat].shielded:
                ui.disc(at, self.radius * 0.8 * size, *SHIELD, 2)

    def label_own_ship(self, ui: Frame, state: GameState, seat: int) -> None:
        way = self._outward(state, seat) if shares_wormhole(state, seat) else Vector2(0, -1)
        at = self.ship_place(state, seat) + way * (self.radius * 0.6 + 16)
        tag(ui, at, _("You"), theme.SEATS[seat])

    def _draw_trail(self, ui: Frame, course: list[Vector2], seat: int, gone: float) -> None:
        """Draw a trail that shows where a ship came from."""
        count = _TRAIL_DOTS * (len(course) - 1)
        for dot in range(int(gone * count)):
            ui.glow(along(course, dot / count), self.radius * 0.36, theme.SEATS[seat], 0.9)

    def draw_ghost(self, ui: Frame, seat: int, path: list[Vector2]) -> None:
        image = ship_image(seat, ui.px(self.radius * SHIP_WIDTH * 0.85))
        ui.stamp(image, path[-1], 0.6, bearing(path[-1] - path[-2]))

    def _pose(self, render: RenderState[HeliosView], seat: int) -> tuple[Vector2, float, float]:
        """A ship's position, its spin away from its heading, and its engine's thrust."""
        event, t, state = render.event, render.t, render.view.state
        at = self.ship_place(state, seat)
        match event:
            case events.Flew(mover, path) if mover == seat:
                points = self._course(render, seat, path)
                gone = _flown(t)
                ahead = along(points, min(gone + 0.03, 1)) - along(points, max(gone - 0.03, 0))
                self._headings[seat] = bearing(ahead)
                return along(points, gone), 0, min(there_and_back(t) * 1.8, 1) * (t < 1)
            case events.Pushed(_, target, path) if target == seat:
                return along(self._course(render, seat, path), _pushed(t)), 360 * ease_out(t), 0
            case events.Blasted(_, target) | events.Broadsided(_, target) if target == seat:
                struck = span(t, 0.4 * isinstance(event, events.Blasted), 1)
                shudder = there_and_back(struck * 7) * (1 - struck)
                return at + Vector2(shudder * self.radius * 0.16, 0), shudder * 12, 0
            case events.Blasted(shooter, target, source) if shooter == seat:
                aim = self.ship_place(state, target) - at
                if aim and source == state.players[seat].ship:
                    self._headings[seat] = bearing(aim)
                    recoil = there_and_back(span(t, 0.25, 0.6))
                    at = at - aim.normalize() * self.radius * 0.18 * recoil
        return at, 0, 0

    def _course(
        self, render: RenderState[HeliosView], seat: int, path: tuple[int, ...]
    ) -> list[Vector2]:
        start = self.ship_place(render.before.state, seat)
        end = self.ship_place(render.view.state, seat)
        return [start, *map(self._starmap.place, path[1:-1]), end]

    def _outward(self, state: GameState, seat: int) -> Vector2:
        place = self._starmap.place
        away = place(state.players[seat].ship) - place(state.board.wormhole)
        return away or Vector2(0, -1).rotate(360 * seat / len(state.players))
