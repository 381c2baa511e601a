"""The sea: moving light on the water, seen through a still veil that holds the grid."""

from math import cos, sin

import pygame
from pygame import Surface, Vector2

from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from rules.core import hexes
from rules.hexalt.board import Board
from scenes.hexalt import art
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.hexalt.measures import ISLET_WIDTH, SQUASH, WATER_FRAMES

BACKDROP = "hexalt/deep.jpg"
_SWELL_SECONDS = 7
_VEIL = 240
"""How far the open sea hides the moving water. Over the board the veil is thinner."""
_SHOALS = (0.11, 0.0, 7.4), (-0.08, 2.5, 6.2)
"""Each shoal's speed, start and distance from the middle."""


class Ocean:
    def __init__(self, camera: HexCamera) -> None:
        self._camera = camera
        self._veil = self._water = Surface((1, 1))
        self._drawn_for: object = None

    def draw(self, ui: Frame, board: Board) -> None:
        if self._drawn_for != (key := (ui.surface.size, self._camera.placement, board)):
            self._drawn_for = key
            self._veil = _open_sea(ui.surface.size).copy()
            self._chart(Canvas(self._veil), board)
        self._draw_water(ui)
        self._draw_fish(ui)
        ui.surface.blit(self._veil, (0, 0))

    def _draw_water(self, ui: Frame) -> None:
        """Two baked moments are blended on one small patch, which then tiles the window."""
        index, between = divmod(ui.drift / _SWELL_SECONDS * WATER_FRAMES, 1)
        last, coming = (_patch((int(index) + i) % WATER_FRAMES, ui.px(640)) for i in (0, 1))
        if self._water.size != last.size:
            self._water = last.copy()
        self._water.blit(last, (0, 0))
        coming.set_alpha(round(between * 254))
        self._water.blit(coming, (0, 0))
        coming.set_alpha(None)
        for x in range(0, ui.surface.width, last.width):
            for y in range(0, ui.surface.height, last.height):
                ui.surface.blit(self._water, (x, y))

    def _draw_fish(self, ui: Frame) -> None:
        radius, middle = self._camera.radius, self._camera.place((0, 0))
        for speed, start, reach in _SHOALS:
            for fish in range(5):
                turn = start + speed * (ui.drift - 0.55 * fish)
                far = reach + 0.9 * sin(3 * turn) + 0.3 * cos(fish * 2.4)
                at = middle + Vector2(cos(turn), sin(turn) * SQUASH) * far * radius
                way = Vector2(2.7 * cos(3 * turn), far).rotate_rad(turn) * speed
                heading = round(Vector2(way.x, way.y * SQUASH).as_polar()[1] / 10) * 10
                body = art.moment("fish", (ui.drift * 1.3 + fish * 0.37) % 1, ui.px(radius * 0.5))
                ui.stamp(pictures.turned(body, heading, 1), at, 0.6)

    def _chart(self, canvas: Canvas, board: Board) -> None:
        camera = self._camera
        radius, places = canvas.px(camera.radius), [camera.place(cell) for cell in board.hexes]
        thinning = _thinning(radius)
        for place in places:
            box = thinning.get_rect(center=place * canvas.scale)
            canvas.surface.blit(thinning, box, special_flags=pygame.BLEND_RGBA_SUB)
        for cell, place in enumerate(places):
            fill = (2, 60, 130, 84) if cell in board.rim else (120, 255, 235, 20)
            canvas.stamp(art.outline(radius, fill, (225, 255, 255, 105), 0.022, 0.965), place)
        for edge, side in hexes.border(board.hexes):
            x, y = shapes.corners(camera.radius)[side]
            canvas.stamp(
                _buoy(radius, red=side % 2 == 0), camera.place(edge) + Vector2(x, y * SQUASH)
            )
        xs, ys = [place.x for place in places], [place.y for place in places]
        inset = Vector2(0.1, 0.3) * camera.radius
        corners = Vector2(min(xs), min(ys)) + inset, Vector2(max(xs), max(ys)) - inset
        for index, corner in enumerate(corners):
            if min(corner.distance_to(place) for place in places) > 1.9 * camera.radius:
                canvas.sprite(
                    f"hexalt/islet-{index}.png", corner, camera.radius * ISLET_WIDTH * 0.8
                )


@cached
def _open_sea(size: tuple[int, int]) -> Surface:
    veil = pictures.picture(BACKDROP, size).copy()
    veil.fill((255, 255, 255, _VEIL), special_flags=pygame.BLEND_RGBA_MULT)
    return veil


@cached
def _thinning(radius: int) -> Surface:
    """What one hex takes from the veil. Those of its neighbours overlap into an even lagoon."""
    patch = art.pool(radius * 3, theme.BLACK).copy()
    patch.fill((0, 0, 0, 104), special_flags=pygame.BLEND_RGBA_MULT)
    return patch


@cached
def _patch(index: int, width: int) -> Surface:
    source = pygame.image.load(pictures.FOLDER / f"hexalt/water-{index}.jpg")
    patch = Surface(source.size, depth=32)
    patch.blit(source, (0, 0))
    return (
        patch
        if width == patch.width
        else pygame.transform.smoothscale_by(patch, width / patch.width)
    )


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
