"""Drawing the stars, hexes, sectors and planets. The picture is cached for each camera position."""

from itertools import cycle
from math import ceil

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from rules.core import language
from rules.core.language import shown
from rules.helios.board import Board
from scenes.helios.sectors import Sector, island, middle, sectors_of
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

BACKDROP = "helios/backdrop.jpg"
WORMHOLE = "helios/wormhole.png"
SPACE = (58, 76, 160, 62), (136, 160, 240, 96)
"""The fill and the edge of an empty hex."""
_PLANET_WIDTHS = 1.56, 1.38, 1.5, 1.32, 1.44
_ASTEROIDS = 4
_SECTOR_NAME = theme.Style("Exo2-Bold", 18, 0)
_TAG = theme.Style("Exo2-Bold", 18, 0.3)
_NAMED_FROM = 26


class Starmap:
    def __init__(self) -> None:
        self.camera = HexCamera()
        self._board: Board | None = None
        self._places: list[Vector2] = []
        self._sectors: list[Sector] = []
        self._sector_hotspots: list[Hotspot] = []
        self._picture = Surface((1, 1))
        self._drawn_for: object = None
        self._placement = self.camera.placement
        self._swirl: tuple[object, Surface] = None, self._picture

    def place(self, cell: int) -> Vector2:
        return self._places[cell]

    def set_board(self, board: Board) -> None:
        if board is not self._board:
            self._board, self._sectors = board, sectors_of(board)
            self.camera.cover(board.hexes)

    def draw(self, ui: Frame, board: Board) -> None:
        camera = self.camera
        key = ui.surface.size, tuple(camera.area), camera.radius, language.current()
        if (self._drawn_for, self._placement) != (key, camera.placement):
            stale = camera.area if self._drawn_for == key else ui.rect  # A drag shows only there.
            self._drawn_for, self._placement = key, camera.placement
            self._places = [camera.place(cell) for cell in board.hexes]
            self._sector_hotspots = [self._sector_hotspot(sector) for sector in self._sectors]
            if self._picture.size != ui.surface.size:
                self._picture = shapes.opaque(ui.surface.size)
            with (canvas := Canvas(self._picture)).clipped(stale):
                self._paint(canvas, board)
            ui.mark_dirty(ui.pixels(stale))
        ui.put(self._picture)
        ui.hotspots += self._sector_hotspots
        self._draw_wormhole(ui, self._places[board.wormhole])

    def _sector_hotspot(self, sector: Sector) -> Hotspot:
        """It lies under the hexes, for a lesson to frame."""
        first, *rest = (self.camera.box(self._places[cell]) for cell in sector.cells)
        return Hotspot(("sector", sector.name), first.unionall(rest), focusable=False)

    def _draw_wormhole(self, ui: Frame, at: Vector2) -> None:
        """It turns by whole degrees, so that most frames need not paint it again."""
        width, degrees = key = ui.px(self.camera.radius * 2.3), round(ui.ambient_time * 14) % 360
        if self._swirl[0] != key:
            image = pictures.sprite(WORMHOLE, width)
            self._swirl = key, pygame.transform.rotozoom(image, degrees, 1)
        ui.stamp(self._swirl[1], at)

    def _paint(self, canvas: Canvas, board: Board) -> None:
        radius, places = self.camera.radius, self._places
        canvas.sky(BACKDROP)
        line = max(round(canvas.scale * 3) / 2, 1)
        tile = shapes.hexagon(canvas.px(radius * 0.96), *SPACE, line)
        in_sight = FRect(canvas.surface.get_clip()).inflate(tile.size)
        for place in places:
            if in_sight.collidepoint(place * canvas.scale):
                canvas.stamp(tile, place)
        canvas.glow(places[board.wormhole], radius * 4, (130, 80, 240), 0.7)
        for cell in board.asteroids:
            canvas.sprite(f"helios/asteroids-{cell % _ASTEROIDS}.png", places[cell], radius * 1.6)
        for sector in self._sectors:
            self._paint_sector(canvas, board, sector)

    def _paint_sector(self, canvas: Canvas, board: Board, sector: Sector) -> None:
        radius, places, (planet, colour) = self.camera.radius, self._places, sector.world
        ink = theme.mix(colour, theme.WHITE, 0.4)
        if plate := self._name_plate(canvas, sector):
            at = Vector2(plate.center)
            canvas.segment(at, min(map(self.place, sector.cells), key=at.distance_to), ink, 2)
            canvas.panel(plate, theme.INK, theme.faded(ink, 150), 5, 1.5)
            canvas.text(shown(sector.name).upper(), _SECTOR_NAME, at, ink, 0.5, plate.w - 9)
        group = tuple(board.hexes[cell] for cell in sector.cells)
        centre = self.camera.place((0, 0)) + middle(group) * radius
        canvas.stamp(island(group, colour, canvas.px(radius)), centre)
        for cell, width in zip(sector.cells, cycle(_PLANET_WIDTHS)):
            canvas.sprite(f"helios/planet-{planet}.png", places[cell], radius * width)

    def _name_plate(self, ui: Canvas, sector: Sector) -> FRect | None:
        """Small hexes have no room for names, which the tooltips still give."""
        if sector.label is None or self.camera.radius < _NAMED_FROM:
            return None
        width = min(ui.measure(shown(sector.name).upper(), _SECTOR_NAME), self.camera.radius * 1.9)
        return FRect(0, 0, width + 14, 25).move_to(center=self.place(sector.label))

    def labels(self, ui: Canvas) -> list[FRect]:
        return [plate for sector in self._sectors if (plate := self._name_plate(ui, sector))]


def tag(ui: Canvas, at: Vector2, text: str, colour: Colour, *, filled: bool = False) -> None:
    """Draw a small label on the board."""
    fill, ink = (colour, theme.INK) if filled else (theme.INK, colour)
    pill = FRect(0, 0, ui.measure(text, _TAG) + 16, ui.line_height(_TAG) + 2).move_to(center=at)
    ui.panel(pill, fill, colour, pill.h / 2, 1.5)
    ui.text(text, _TAG, at, ink, 0.5)


@cached
def surround(radius: int, colour: Colour) -> Surface:
    """A colony's ring. It keeps well inside the white edge, which would be lost beside it."""
    reach, width = 0.58 * radius, 0.12 * radius
    rings = (theme.INK, width + 0.05 * radius), (colour, width)
    body = "".join(f'<circle r="{reach}" {shapes.paint(CLEAR, *ring)}/>' for ring in rings)
    return shapes.mirrored((2 * ceil(reach + width),) * 2, body)
