"""Drawing the stars, hexes, sectors and planets. The picture is cached for each camera position."""

import pygame
from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from rules.core import hexes, language
from rules.core.hexes import ROOT_3, Hex
from rules.core.language import shown
from rules.helios.board import Board
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

BACKDROP = "helios/backdrop.jpg"
WORMHOLE = "helios/wormhole.png"
SPACE = (58, 76, 160, 62), (136, 160, 240, 96)
"""The fill and the edge of an empty hex."""
_PLANETS = 12
_ASTEROIDS = 4
_SECTOR_NAME = theme.Style("Exo2-Bold", 18, 0)
_TAG = theme.Style("Exo2-Bold", 18, 0.3)
_NAMED_FROM = 26
_WHITE = (232, 238, 255)
_NAME_INK = (190, 202, 240)


class Starmap:
    def __init__(self) -> None:
        self.camera = HexCamera()
        self._board: Board | None = None
        self._places: list[Vector2] = []
        self._sectors: dict[str, list[int]] = {}
        self._sector_hotspots: list[Hotspot] = []
        self._picture = Surface((1, 1))
        self._drawn_for: object = None
        self._swirl: tuple[object, Surface] = None, self._picture

    def place(self, cell: int) -> Vector2:
        return self._places[cell]

    def set_board(self, board: Board) -> None:
        if board is not self._board:
            self._board, self._sectors = board, {}
            for cell, name in board.sectors.items():
                self._sectors.setdefault(name, []).append(cell)
            self.camera.cover(board.hexes)

    def draw(self, ui: Frame, board: Board) -> None:
        camera = self.camera
        if self._drawn_for != (key := (ui.surface.size, camera.placement, language.current())):
            self._drawn_for = key
            self._places = [camera.place(cell) for cell in board.hexes]
            self._sector_hotspots = [self._sector_hotspot(name) for name in self._sectors]
            if self._picture.size != ui.surface.size:
                self._picture = Surface(ui.surface.size, depth=32)
            self._paint(Canvas(self._picture), board)
            ui.mark_dirty()
        ui.put(self._picture)
        ui.hotspots += self._sector_hotspots
        self._draw_wormhole(ui, self._places[board.wormhole])

    def _sector_hotspot(self, name: str) -> Hotspot:
        """It lies under the hexes, for a lesson to frame."""
        first, *rest = (self.camera.box(self._places[cell]) for cell in self._sectors[name])
        return Hotspot(("sector", name), first.unionall(rest), focusable=False)

    def _draw_wormhole(self, ui: Frame, at: Vector2) -> None:
        """It turns by whole degrees, so that most frames need not paint it again."""
        width, degrees = key = ui.px(self.camera.radius * 2.3), round(ui.ambient_time * 14) % 360
        if self._swirl[0] != key:
            image = pictures.sprite(WORMHOLE, width)
            self._swirl = key, pygame.transform.rotozoom(image, degrees, 1)
        ui.stamp(self._swirl[1], at)

    def _paint(self, canvas: Canvas, board: Board) -> None:
        radius, places, sectors = self.camera.radius, self._places, self._sectors
        canvas.sky(BACKDROP)
        line = max(round(canvas.scale * 3) / 2, 1)
        tile = shapes.hexagon(canvas.px(radius * 0.96), *SPACE, line)
        for place in places:
            canvas.stamp(tile, place)
        canvas.glow(places[board.wormhole], radius * 4, (130, 80, 240), 0.7)
        for name, cells in sectors.items():
            group = tuple(board.hexes[cell] for cell in cells)
            centre = self.camera.place((0, 0)) + _middle(group) * radius
            canvas.stamp(_outline(group, canvas.px(radius)), centre)
            # Small hexes have no room for names, which the tooltips still give.
            if radius >= _NAMED_FROM and (label := _label_place(board, cells)) is not None:
                at, room = places[label], radius * 2.1
                canvas.text(shown(name).upper(), _SECTOR_NAME, at, _NAME_INK, 0.5, room)
        for cell in board.asteroids:
            canvas.sprite(f"helios/asteroids-{cell % _ASTEROIDS}.png", places[cell], radius * 1.6)
        for index, cell in enumerate(cell for cells in sectors.values() for cell in cells):
            canvas.sprite(f"helios/planet-{index * 5 % _PLANETS}.png", places[cell], radius * 1.66)


def tag(ui: Canvas, at: Vector2, text: str, colour: Colour, *, filled: bool = False) -> None:
    """Draw a small label on the board."""
    fill, ink = (colour, theme.INK) if filled else (theme.INK, colour)
    pill = FRect(0, 0, ui.measure(text, _TAG) + 16, ui.line_height(_TAG) + 2).move_to(center=at)
    ui.panel(pill, fill, colour, pill.h / 2, 1.5)
    ui.text(text, _TAG, at, ink, 0.5)


@cached
def surround(radius: int, colour: Colour) -> Surface:
    """A ring around a planet, and a tint over the rest of its hex."""
    hole = radius * 0.66
    ring = f"M{-hole} 0a{hole} {hole} 0 1 0 {2 * hole} 0a{hole} {hole} 0 1 0 {-2 * hole} 0Z"
    outline = f'd="{shapes.path(shapes.corners(radius * 0.95))}Z{ring}" fill-rule="evenodd"'
    wash = f"<path {outline} {shapes.paint(theme.faded(colour, 84))}/>"
    rim = f'<path d="{ring}" {shapes.paint(CLEAR, colour, radius * 0.1)}/>'
    return shapes.svg((2 * radius, 2 * radius), wash + rim)


def _middle(group: tuple[Hex, ...]) -> Vector2:
    xs, ys = zip(*map(hexes.centre, group), strict=True)
    return Vector2(min(xs) + max(xs), min(ys) + max(ys)) / 2


@cached
def _outline(group: tuple[Hex, ...], radius: int) -> Surface:
    """A sector's floor and its white edge, centred on the middle of its bounds."""
    middle = _middle(group)
    centres = {cell: (Vector2(hexes.centre(cell)) - middle) * radius for cell in group}
    corners = {cell: shapes.corners(radius, (at.x, at.y)) for cell, at in centres.items()}
    floor = "".join(shapes.path(points) + "Z" for points in corners.values())
    edge = "".join(
        shapes.path((corners[cell][side], corners[cell][(side + 1) % 6]))
        for cell, side in hexes.border(group)
    )
    body = f'<path d="{floor}" {shapes.paint((104, 132, 230, 70))}/>'
    for width, alpha in ((0.24, 12), (0.12, 30), (0.048, 215)):
        body += f'<path d="{edge}" {shapes.paint(CLEAR, (*_WHITE, alpha), radius * width)}/>'
    width = 2 * max(abs(at.x) for at in centres.values()) + 2.3 * radius
    height = 2 * max(abs(at.y) for at in centres.values()) + (ROOT_3 + 0.3) * radius
    return shapes.svg((2 * round(width / 2), 2 * round(height / 2)), body)


def _label_place(board: Board, sector: list[int]) -> int | None:
    """The empty hex for a sector's name: clearly beside that sector, and far from the centre."""

    def claim(cell: int) -> tuple[int, int, int]:
        near = [other for other in board.neighbours[cell] if other in board.sectors]
        own = sum(other in sector for other in near)
        return own - len(near), min(own, 2), board.distance[board.wormhole][cell]

    taken = {*board.sectors, *board.asteroids, board.wormhole}
    empty = {cell for planet in sector for cell in board.neighbours[planet]} - taken
    return max(sorted(empty), key=claim, default=None)
