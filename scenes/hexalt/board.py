"""Drawing the sea and the land as one picture, of which each frame repaints one strip.

Water, overlay, surf and land are four passes over the window, which is too many for one frame.
The water moves slowly enough that a strip at a time looks the same.
"""

from collections.abc import Sequence

from pygame import BLEND_RGBA_MULT, FRect, Rect, Surface, Vector2
from pygame.transform import scale, smoothscale

from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from rules.hexalt.board import Board
from scenes.hexalt.island import Island
from scenes.hexalt.land import Land
from scenes.hexalt.ocean import Ocean
from sprites import shapes

_STRIPS = 10
"""The number of strips at 1080p. A larger window has more, to limit each frame's work."""
_MAX_ADVANCE = 0.25
"""The most seconds that the water advances at once. More would make the strips visible."""
_SEAM = 90
_SLIDE, _REST = 110, 8
"""A drag only shifts the picture, until it has gone this far or rested this many frames."""


class BoardPicture:
    def __init__(self, island: Island) -> None:
        self._island = island
        self._ocean, self._land = Ocean(island.camera), Land(island)
        self._picture = self._stretched = Surface((1, 1))
        self._seams: list[Surface] = []
        self._picture_key: object = None
        self._anchor = self._middle = Vector2()
        self._radius = 0.0
        self._resting = 0
        self._moment = self._last_drift = 0.0
        self._stale: list[Rect] = []

    def draw(self, ui: Frame, board: Board, heights: Sequence[int], *, busy: bool) -> None:
        """Draw the board. The water does not move in a `busy` frame, to save time."""
        camera, fits = self._island.camera, self._picture_key == (ui.surface.size, board)
        if self._island.gliding and fits:
            if camera.radius < self._radius:  # Only the wider picture holds all that goes by.
                self._repaint_all(ui, board, heights)
            self._draw_stretched(ui)
            return
        self._seams = []
        middle = camera.place((0, 0))
        self._resting = self._resting + 1 if middle == self._middle else 0
        self._middle, slid = middle, middle - self._anchor
        dragged = self._resting < _REST and slid.length() < _SLIDE
        if not fits or camera.radius != self._radius or (slid and not dragged):
            self._repaint_all(ui, board, heights)
            slid = Vector2()
        elif changed := self._land.restack(heights):
            self._repaint(changed)
            ui.mark_dirty(changed)
        elif self._stale and not busy:
            self._repaint(strip := self._stale.pop())
            ui.mark_dirty(strip)
        elif self._last_drift != ui.ambient_time and not busy:
            self._advance(ui)
            self._stale = self._ocean.strips(round(_STRIPS * max(ui.scale, 1) ** 0.75))
        if slid:
            self._draw_shifted(ui, slid)
        else:
            ui.put(self._picture)
        self._ocean.draw_fish(ui, slid, heights)

    def _draw_stretched(self, ui: Frame) -> None:
        """Scale the picture while the camera glides. The sea behind the panels stays still."""
        (x, y, radius), window = self._island.placement, self._picture.get_rect()
        area, middle = self._island.camera.area, self._make_room_to_stretch(ui)
        if not self._seams:
            self._stretched.blit(self._picture, (0, 0), middle)
            self._seams = _seams(self._stretched, ui.px(_SEAM))
        zoom = radius / self._radius
        corner = (Vector2(x, y) - self._anchor * zoom) * ui.scale - middle.topleft
        target = Rect(corner, Vector2(window.size) * zoom).clip(self._stretched.get_rect())
        source = Rect((target.topleft - corner) / zoom, Vector2(target.size) / zoom).clip(window)
        if source and target:
            scale(self._picture.subsurface(source), target.size, self._stretched.subsurface(target))
        for shift in (area.x + 6 - ui.rect.w, 0), (area.right - 6, 0), (0, area.bottom - 2):
            with ui.clipped(ui.rect.move(shift)):
                ui.put(self._picture)
        ui.put(self._stretched, middle.x, middle.y)
        ui.put(self._seams[0], middle.x, middle.y)
        ui.put(self._seams[1], middle.right - self._seams[1].width, middle.y)
        ui.mark_dirty(middle)

    def _make_room_to_stretch(self, ui: Frame) -> Rect:
        """Return the pixels that a glide stretches. Making their surface would slow its start."""
        area, window = self._island.camera.area, ui.surface.get_rect()
        middle = ui.pixels(FRect(area.x + 4, 0, area.w - 8, area.bottom)).clip(window)
        if self._stretched.size != middle.size:
            self._stretched, self._seams = shapes.opaque(middle.size), []
        return middle

    def _draw_shifted(self, ui: Frame, shift: Vector2) -> None:
        """Draw the picture shifted, over an unshifted copy that fills the exposed edges."""
        width, height = abs(shift.x) + 2, abs(shift.y) + 2
        side = FRect(0 if shift.x > 0 else ui.rect.w - width, 0, width + 1, ui.rect.h)
        end = FRect(0, 0 if shift.y > 0 else ui.rect.h - height, ui.rect.w, height + 1)
        for edge in (side, end):
            with ui.clipped(edge):
                ui.put(self._picture)
        ui.put(self._picture, int(shift.x * ui.scale), int(shift.y * ui.scale))
        ui.mark_dirty()

    def _repaint_all(self, ui: Frame, board: Board, heights: Sequence[int]) -> None:
        ui.defer()
        camera = self._island.camera
        self._picture_key = ui.surface.size, board
        self._anchor, self._radius = camera.place((0, 0)), camera.radius
        if self._picture.size != ui.surface.size:
            self._picture = shapes.opaque(ui.surface.size)
        self._make_room_to_stretch(ui)
        self._ocean.paint_overlay(ui.surface.size, board)
        self._land.lay_out(ui.surface.size, board, heights)
        self._advance(ui)
        self._stale = []
        self._repaint(self._picture.get_rect())
        ui.mark_dirty()

    def _advance(self, ui: Frame) -> None:
        passed, self._last_drift = (
            min(ui.ambient_time - self._last_drift, _MAX_ADVANCE),
            ui.ambient_time,
        )
        self._moment = max(self._moment + passed, 0)
        self._ocean.animate(ui, self._moment)

    def _repaint(self, area: Rect) -> None:
        self._picture.set_clip(area)
        self._ocean.draw(self._picture)
        self._land.draw(Canvas(self._picture), self._moment)
        self._picture.set_clip(None)


def _seams(picture: Surface, width: int) -> list[Surface]:
    """The picture's left and right edges, each fading inward."""
    seams = []
    for side in (0, 1):
        fade = shapes.blank((2, 1))
        fade.fill((255, 255, 255, 0))
        fade.set_at((side, 0), (255, 255, 255, 255))
        seam = shapes.fast(
            picture.subsurface(side * (picture.width - width), 0, width, picture.height)
        )
        seam.blit(smoothscale(fade, seam.size), (0, 0), special_flags=BLEND_RGBA_MULT)
        seams.append(seam)
    return seams
