"""The sea: an animated water texture under a still, translucent overlay that holds the grid."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import cos, sin

import pygame
from pygame import Rect, Surface, Vector2

from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from rules.core import hexes
from rules.hexalt.board import Board
from scenes.hexalt import art
from scenes.hexalt.ambient import ambient
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.hexalt.measures import ISLET_WIDTH, SQUASH, WATER_FRAMES

BACKDROP = "hexalt/deep.jpg"
_SWELL_SECONDS = 7
_WATER_ZOOMS = 0.625, 1, 1.5
"""There are few zoom levels, so that resizing the window seldom scales the water again."""
_GLINT = 15
"""How much of the water's light shows in the open sea, where it stands still."""
_LARGEST_FISH = 72
_LAGOON = 2.4
"""How far from a hex, in hex radii, the moving water shows through the overlay."""


class Ocean:
    def __init__(self, camera: HexCamera) -> None:
        self._camera = camera
        self._overlay = self._water = Surface((1, 1))
        self._shoals: list[tuple[Vector2, list[int]]] = []
        """The middle of each shoal of fish, and the hexes that it swims through."""
        self._lagoon: list[Rect] = []

    def animate(self, ui: Frame, moment: float) -> None:
        """Blend two baked frames of water into one small patch, which then tiles the window."""
        _open_sea(ui.surface.size)  # This keeps it cached for when the camera next moves.
        index, between = divmod(moment / _SWELL_SECONDS * WATER_FRAMES, 1)
        last, coming = (_patch((int(index) + n) % WATER_FRAMES, _zoom(ui)) for n in (0, 1))
        if self._water.size != last.size:
            self._water = shapes.opaque(last.size)
        self._water.blit(last, (0, 0))
        coming.set_alpha(round(between * 254))
        self._water.blit(coming, (0, 0))
        coming.set_alpha(None)

    def draw(self, surface: Surface) -> None:
        _tile(surface, self._water)
        surface.blit(self._overlay, (0, 0))

    def strips(self, count: int) -> list[Rect]:
        """All the pixels in which the water moves, from the top down."""
        if not self._lagoon:
            return []
        first, *rest = self._lagoon
        whole = first.unionall(rest).clip(self._overlay.get_rect())
        tall, strips = max(-(-whole.h // count), 1), []
        for y in range(whole.top, whole.bottom, tall):
            row = Rect(whole.x, y, whole.w, tall)
            if crossed := row.collideobjectsall(self._lagoon):
                strips.append(row.clip(crossed[0].unionall(crossed)))
        return strips

    def draw_fish(self, ui: Frame, slid: Vector2, heights: Sequence[int]) -> None:
        for shoal, (middle, waters) in enumerate(self._shoals):
            if not any(heights[cell] for cell in waters):
                key = middle + slid, min(self._camera.radius, _LARGEST_FISH)
                ambient(ui, "shoal", shoal, key, partial(_draw_shoal, ui, shoal, *key))

    def paint_overlay(self, size: tuple[int, int], board: Board) -> None:
        """Paint the overlay, which is thin over the board and has the grid, buoys and islets."""
        del self._overlay  # This frees its memory for the new one.
        self._overlay = _open_sea(size).copy()
        canvas, camera = Canvas(self._overlay), self._camera
        radius, places = canvas.px(camera.radius), [camera.place(cell) for cell in board.hexes]
        # Under the panels the water stands still, or each strip of it would repaint them.
        clear = camera.area.inflate(-1.5 * camera.radius, -0.5 * camera.radius)
        bright = [place * canvas.scale for place in places if clear.collidepoint(place)]
        thinning = _thinning(radius)
        reach = Rect(0, 0, 2 * _LAGOON * radius, 2 * _LAGOON * radius * SQUASH)
        self._lagoon = [reach.move_to(center=middle) for middle in bright]
        for middle in bright:
            box = thinning.get_rect(center=middle)
            canvas.surface.blit(thinning, box, special_flags=pygame.BLEND_RGBA_SUB)
        for cell, place in enumerate(places):
            plain = 1 if camera.area.collidepoint(place) else 0.3
            canvas.stamp(hex_of_water(radius, rim=cell in board.rim), place, plain)
        for edge, side in hexes.border(board.hexes):
            x, y = shapes.corners(camera.radius)[side]
            if camera.area.collidepoint(at := camera.place(edge) + Vector2(x, y * SQUASH)):
                canvas.stamp(_buoy(radius, red=side % 2 == 0), at)
        self._decorate_corners(canvas, places)

    def _decorate_corners(self, canvas: Canvas, places: list[Vector2]) -> None:
        """Islets go in two corners that the board leaves free, and fish in two of the view's."""
        radius, view = self._camera.radius, self._camera.area.inflate(-220, -260)
        xs, ys = [place.x for place in places], [place.y for place in places]
        inset = Vector2(0.1, 0.3) * radius

        def around(spot: Vector2) -> list[int]:
            return [c for c, place in enumerate(places) if place.distance_to(spot) < 1.9 * radius]

        islets = Vector2(min(xs), min(ys)) + inset, Vector2(max(xs), max(ys)) - inset
        for index, spot in enumerate(islets):
            if not around(spot) and self._camera.area.inflate(-2 * radius, 0).collidepoint(spot):
                canvas.sprite(f"hexalt/islet-{index}.png", spot, radius * ISLET_WIDTH * 0.8)
        corners = Vector2(view.topright), Vector2(view.bottomleft)
        self._shoals = [(corner, around(corner)) for corner in corners]


def _draw_shoal(ui: Frame, shoal: int, middle: Vector2, radius: float) -> None:
    for fish in range(5):
        turn = 2 * shoal + 0.4 * ui.ambient_time - 0.5 * fish
        at = Vector2(cos(turn), sin(turn) * SQUASH) * (0.8 + 0.25 * cos(fish * 2.4))
        heading = round(Vector2(-sin(turn), cos(turn) * SQUASH).as_polar()[1] / 10) * 10
        body = art.moment("fish", (ui.ambient_time * 1.3 + fish * 0.37) % 1, ui.px(radius * 0.5))
        ui.stamp(pictures.turned(body, heading, 1), middle + at * radius, 0.45)


def hex_of_water(radius: int, *, rim: bool) -> Surface:
    fill = (2, 60, 130, 84) if rim else (120, 255, 235, 20)
    return art.outline(radius, fill, (225, 255, 255, 80), 0.02, 0.99)


def _zoom(canvas: Canvas) -> float:
    return min(_WATER_ZOOMS, key=lambda zoom: abs(zoom - canvas.scale))


def _tile(surface: Surface, patch: Surface) -> None:
    for x in range(0, surface.width, patch.width):
        for y in range(0, surface.height, patch.height):
            surface.blit(patch, (x, y))


@cached
def _open_sea(size: tuple[int, int]) -> Surface:
    overlay = pictures.background(BACKDROP, size)
    glint = _patch(0, _zoom(Canvas(overlay))).convert(overlay)
    glint.set_alpha(_GLINT)
    _tile(overlay, glint)
    Canvas(overlay).glow((230, 50), 560, art.NAVY, 0.6)  # The title needs a dark background.
    return overlay


@cached
def _thinning(radius: int) -> Surface:
    """The opacity that one hex subtracts from the overlay. Neighbours overlap evenly."""
    patch = art.pool(radius * 3, theme.BLACK).copy()
    patch.fill((0, 0, 0, 112), special_flags=pygame.BLEND_RGBA_MULT)
    return patch


@lru_cache(maxsize=2)
def _patch(index: int, zoom: float) -> Surface:
    """Load one frame of water when it is needed. Keeping them all would take 18 MB."""
    source = pygame.image.load(pictures.FOLDER / f"hexalt/water-{index}.jpg")
    patch = Surface(source.size, depth=32)
    patch.blit(source, (0, 0))
    return patch if zoom == 1 else pygame.transform.smoothscale_by(patch, zoom)


@cached
def _buoy(radius: int, *, red: bool) -> Surface:
    size, paint = radius * 0.085, (255, 104, 72) if red else (255, 250, 236)
    wash = shapes.paint(theme.faded(theme.WHITE, 70))
    body = (
        f'<ellipse cy="{size * 0.6}" rx="{size * 1.6}" ry="{size}" {wash}/>'
        f'<circle r="{size}" {shapes.paint(theme.mix(paint, art.NAVY, 0.35))}/>'
        f'<circle cx="{-size / 6}" cy="{-size / 5}" r="{size * 0.76}" {shapes.paint(paint)}/>'
        f'<circle cx="{-size / 3}" cy="{-size / 2.4}" r="{size / 4}" {shapes.paint(theme.WHITE)}/>'
    )
    return shapes.svg((2 * round(size * 2),) * 2, body)
