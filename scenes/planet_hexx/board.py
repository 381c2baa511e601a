"""Drawing the galaxy's tiles and cubes."""

from collections.abc import Collection
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.tween import smooth, span, there_and_back
from rules.core import language
from rules.core.hexes import Hex
from rules.planet_hexx import events, reach
from rules.planet_hexx.board import Galaxy
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import EDGES, Card
from rules.planet_hexx.state import GameState, Stock
from scenes.core.render_state import LANDS, RenderState
from scenes.planet_hexx import comic, faces, palette
from scenes.planet_hexx.camera import GalaxyCamera
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import Colour

BACKDROP = "planet_hexx/backdrop.jpg"
CUBES = Vector2(0.52, -0.1)
LOCK = Vector2(-0.58, 0)
"""Where a planet's cubes and its lock lie, in radii from its centre."""
_NAMED_FROM = 46
_SMALL_GALAXY = 9
"""The most tiles at which the empty spots are always drawn."""
_HEADROOM = 28
"""Room for the name tag of a ship in the top row."""
_REDRAWS_A_FRAME = 1
_EMPTY_SPOT: Colour = (200, 176, 255, 170)


class Board:
    """While the camera moves, tile images are scaled. Afterwards, each frame redraws a few."""

    def __init__(self) -> None:
        self.camera = GalaxyCamera()
        self._galaxy: Galaxy
        self._frontier: set[Hex] = set()
        self._outlined = True
        self._covered: object = None
        self._images: dict[tuple[int, int, int], Surface] = {}
        """The image for each card, rotation and copy number."""
        self._images_key: object = None
        self._language = language.current()
        self._names: tuple[object, list[FRect]] = None, []

    @property
    def radius(self) -> float:
        return self.camera.resting_radius

    @property
    def named(self) -> bool:
        """Whether the tiles are large enough to show their names."""
        return self.radius >= _NAMED_FROM

    @property
    def names(self) -> list[FRect]:
        """The boxes of the tiles' names."""
        if self._names[0] != (key := (self.camera.placement, self._covered, self._language)):
            tiles = enumerate(self._galaxy.designs)
            boxes = [
                box
                for n, card in tiles
                for box in self.name_boxes(card, self.place(n), self._galaxy.copy_number(n))
            ]
            self._names = key, boxes
        return self._names[1]

    def name_boxes(self, card: Card, centre: Vector2, copy: int = 1) -> list[FRect]:
        boxes, radius = faces.name_boxes(card, copy) if self.named else [], self.camera.radius
        return [FRect([length * radius for length in box]).move(centre) for box in boxes]

    def heaps(self, state: GameState) -> list[FRect]:
        """The boxes of the planets' cubes."""
        radius = self.camera.radius
        stocked = (tile for tile in self._galaxy.planets if state.stocks[tile].data)
        box = FRect(CUBES * radius, (0, 0)).inflate(0.6 * radius, 0.8 * radius)
        return [box.move(self.place(tile)) for tile in stocked]

    @property
    def cells(self) -> list[Hex]:
        """The tiles, and then the empty spots around them that are in sight."""
        return [*self._galaxy.at, *filter(self.camera.shows, sorted(self._frontier))]

    def place(self, tile: int) -> Vector2:
        return self.camera.place(self._galaxy.cell(tile))

    def face(self, ui: Canvas, card: Card, turn: int, copy: int = 1) -> Surface:
        return faces.tile(card, ui.px(self.radius), turn, named=self.named, copy=copy)

    def attach(
        self,
        ui: Frame,
        area: FRect,
        bar: float,
        render: RenderState[HexxView],
        *,
        placing: bool,
        wide: bool,
    ) -> None:
        """A large galaxy shows its empty spots only while `placing`. See `GalaxyCamera.track`."""
        galaxy = render.view.state.galaxy
        self._outlined = placing or len(galaxy.tiles) <= _SMALL_GALAXY
        if self._covered != galaxy.tiles:
            self._covered, self._galaxy, self._frontier = galaxy.tiles, galaxy, galaxy.frontier()
        room = FRect(area.x, area.y + _HEADROOM, area.w, area.h - _HEADROOM)
        self.camera.track(ui, room, bar, render, wide=wide)

    def draw(
        self, ui: Frame, render: RenderState[HexxView], seat: int, lit: Collection[Hex]
    ) -> None:
        """`seat`'s closed planets are marked. If any tiles are `lit`, the others are dimmed."""
        state, lifted = render.view.state, _lifted(render)
        stocks = list(state.stocks)
        if isinstance(event := render.event, events.Restocked) and render.t < LANDS:
            stocks[event.tile] = render.before.state.stocks[event.tile]
        ship, landed = state.players[seat].ship, state.players[seat].landed
        dimmed = self._galaxy.at.keys() - lit if self._galaxy.at.keys() & lit else set()
        shown = stocks, ship, landed, lifted, dimmed
        key = self.camera.placement, self._covered, self._outlined, shown
        settled = self._redraw(ui) and not self.camera.moving
        self.draw_sky(ui)
        paint = partial(self._paint, state, stocks, seat, lifted, dimmed, ui)
        ui.layer("galaxy", ui.rect, key if settled else None, paint)

    def draw_sky(self, ui: Canvas) -> None:
        ui.put(_backdrop(ui.surface.size))

    def draw_moving(self, ui: Frame, render: RenderState[HexxView]) -> None:
        """Draw a tile that is sliding or turning. It is drawn before the ships that are on it."""
        event, state, t = render.event, render.view.state, span(render.t, 0, LANDS)
        if not isinstance(event, events.Shifted | events.Rotated) or render.t == 1:
            return
        _, cell, turn = render.before.state.galaxy.tiles[event.tile]
        at = self.camera.place(cell).lerp(self.place(event.tile), smooth(t))
        sixths = (state.galaxy.tiles[event.tile].turn - turn) % EDGES
        face = self.face(ui, event.card, turn, state.galaxy.copy_number(event.tile))
        ui.stamp(face, at, 1, 60 * sixths * smooth(t), 1 + 0.15 * there_and_back(t))
        self.draw_cubes(ui, state.stocks[event.tile], at)

    def draw_cubes(self, ui: Canvas, stock: Stock, centre: Vector2) -> None:
        if stock.data:
            ui.stamp(_heap(stock, ui.px(self.radius)), centre + CUBES * self.camera.radius)

    def _redraw(self, ui: Frame) -> bool:
        """Redraw a few tile images, and return whether all now have the camera's final size."""
        width, spare = 2 * ui.px(self.radius), 0 if self.camera.moving else _REDRAWS_A_FRAME
        if self._language is not language.current():
            self._language, self._images, self._images_key = language.current(), {}, None
        if self._images_key == (width, self._galaxy.tiles):
            return True
        for tile, (card, _, turn) in enumerate(self._galaxy.tiles):
            design, copy = self._galaxy.designs[tile], self._galaxy.copy_number(tile)
            held = self._images.get((card, turn, copy))
            if held is None or held.width != width:
                spare -= 1
                if held is None or spare >= 0:
                    self._images[card, turn, copy] = self.face(ui, design, turn, copy)
        self._images_key = (width, self._galaxy.tiles) if spare >= 0 else None
        return spare >= 0

    def _paint(
        self,
        state: GameState,
        stocks: list[Stock],
        seat: int,
        lifted: int | None,
        dimmed: set[Hex],
        ui: Canvas,
    ) -> None:
        camera, radius = self.camera, self.radius
        spot = faces.outline(ui.px(radius), _EMPTY_SPOT)
        room = camera.area.inflate(-radius, -radius)
        for cell in self._frontier if self._outlined else ():
            if camera.shows(cell) and room.collidepoint(at := camera.place(cell)):
                ui.stamp(spot, at)
        laid = {cell for tile, (_, cell, _) in enumerate(self._galaxy.tiles) if tile != lifted}
        mount = faces.mount(ui.px(radius))
        if camera.moving:
            mount = pygame.transform.scale_by(mount, camera.radius / radius)
        for cell in sorted(laid):
            ui.stamp(mount, camera.place(cell))
        width = 2 * ui.px(camera.radius)
        for tile, (card, cell, turn) in enumerate(self._galaxy.tiles):
            image = self._images[card, turn, self._galaxy.copy_number(tile)]
            if image.width != width:
                image = (_scaled if camera.moving else _kept_scaled)(image, width)
            ui.stamp(spot if tile == lifted else image, camera.place(cell))
        closed = reach.closed_planets(state, seat)
        for tile in self._galaxy.planets:
            if tile != lifted:
                if tile in closed and tile != state.players[seat].ship:
                    ui.stamp(closed_sign(ui.px(radius)), self.place(tile))
                elif not stocks[tile].data:
                    ui.stamp(faces.shade(ui.px(radius)), self.place(tile), 0.4)
                self.draw_cubes(ui, stocks[tile], self.place(tile))
        for cell in dimmed:
            ui.stamp(faces.shade(ui.px(radius)), camera.place(cell))


def _lifted(render: RenderState[HexxView]) -> int | None:
    """The tile that is in the air."""
    event = render.event
    if isinstance(event, events.Placed | events.Shifted | events.Rotated) and render.t < 1:
        return event.tile
    return None


def _scaled(image: Surface, width: int) -> Surface:
    return pygame.transform.scale_by(image, width / image.width)


_kept_scaled = cached(_scaled)
"""A tile that is waiting to be redrawn keeps one image, so that it is not repainted meanwhile."""


@cached
def _backdrop(size: tuple[int, int]) -> Surface:
    """The backdrop as an opaque surface, which is far quicker to blit."""
    sky = shapes.opaque(size)
    sky.blit(pictures.background(BACKDROP, size), (0, 0))
    return sky


@cached
def _heap(stock: Stock, radius: int) -> Surface:
    """Up to three of a planet's cubes, and the data that all of them come to."""
    ui = Canvas(shapes.blank((radius, radius)), scale=radius / 100)
    cubes = comic.oranges(stock, 3)
    places = {1: [(50, 30)], 2: [(36, 30), (64, 30)], 3: [(50, 20), (36, 42), (64, 42)]}
    for at, orange in zip(places[len(cubes)], cubes, strict=True):
        comic.cube(ui, at, 42, orange=orange)
    comic.letter(ui, str(stock.data), (50, 68), max(40, 1800 / radius), theme.WHITE)
    return ui.surface


@cached
def closed_sign(radius: int) -> Surface:
    ui = Canvas(shapes.blank(faces.shade(radius).size), scale=radius / 100)
    ui.stamp(faces.shade(radius), ui.rect.center, 0.6)
    ui.stamp(lock(radius), ui.rect.center + LOCK * 100)
    return ui.surface


@cached
def lock(radius: int) -> Surface:
    ui = Canvas(shapes.blank((round(radius * 0.6),) * 2), scale=radius / 100)
    ui.disc(ui.rect.center, 23, palette.RED, palette.INK, 4)
    ui.icon("lock", ui.rect.center, 28, palette.INK)
    return ui.surface
