"""Drawing in layout units, at the window's own resolution.

A window is at least 1760 by 1080 units, whatever its size in pixels.
"""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from itertools import pairwise, product
from math import ceil

import pygame
from pygame import FRect, Rect, Surface, Vector2

from engine.ui import theme, typeset
from engine.ui.repaint import DrawCommand, Group, PixelRect, Stroke, paint
from engine.ui.theme import DEFAULT_SKIN, Skin, Style
from rules.core.language import shown
from sprites import pictures, shapes
from sprites.shapes import CLEAR, Colour

Point = Vector2 | tuple[float, float]
MIN_UNITS = (1760, 1080)
_LEADING = 1.28
MIN_SIZE = 15
"""Text that does not fit is never shrunk below this size."""
_LARGE, _SIZE_STEP = 30_000, 128
"""A panel or halo of more pixels than this is drawn in quarters, from a picture that it shares."""


class Canvas:
    def __init__(
        self, surface: Surface, text_scale: float = 1.0, scale: float = 0, skin: Skin = DEFAULT_SKIN
    ) -> None:
        """`scale` is in pixels per unit. By default, the surface is taken to be a whole window."""
        self.surface, self.text_scale, self.skin = surface, text_scale, skin
        self.commands: list[DrawCommand] | None = None
        """The display list while `recording`. When it is None, drawing goes to the surface."""
        self.touched: list[Rect] = []
        self.labels: list[FRect] = []
        """The boxes of the words drawn so far, for what comes later to keep clear of."""
        self._clip: PixelRect | None = None
        self.scale = scale or min(surface.width / MIN_UNITS[0], surface.height / MIN_UNITS[1])
        self.rect = FRect(0, 0, surface.width / self.scale, surface.height / self.scale)
        self.middle = self.rect.centerx
        """Notices are centred here, and tooltips lean away. A table moves it to its board."""

    def px(self, units: float) -> int:
        return int(units * self.scale + 0.5) or 1

    def pixels(self, rect: FRect) -> Rect:
        scale = self.scale
        x, y, w, h = rect
        return Rect(
            x * scale + 0.5, y * scale + 0.5, max(w * scale + 0.5, 1), max(h * scale + 0.5, 1)
        )

    def grown(self, units: float, growth: float = 1.0) -> float:
        """Scale a length by the text-size setting. `growth` is how much of the setting applies."""
        return units * (1 + (self.text_scale - 1) * growth)

    def clipped(self, rect: FRect) -> AbstractContextManager[None]:
        return self._clipped_to(self.pixels(rect))

    @contextmanager
    def _clipped_to(self, pixels: Rect) -> Iterator[None]:
        before, clip = self.surface.get_clip(), self._clip
        self.surface.set_clip(box := before.clip(pixels))
        self._clip = box.x, box.y, box.w, box.h
        try:
            yield
        finally:
            self.surface.set_clip(before)
            self._clip = clip

    @contextmanager
    def styled(self, skin: Skin | None = None, text_scale: float = 0) -> Iterator[None]:
        """Draw with another skin or another size of text for a while."""
        before = self.skin, self.text_scale
        self.skin, self.text_scale = skin or self.skin, text_scale or self.text_scale
        try:
            yield
        finally:
            self.skin, self.text_scale = before

    def put(self, image: Surface, x: int = 0, y: int = 0, alpha: int = 255) -> None:
        """Draw an image with its top left corner at a position in pixels."""
        if self.commands is None:
            paint(self.surface, image, (x, y, 0, 0), alpha)
        else:
            self.commands.append((image, (x, y, *image.size), alpha, self._clip))

    def _add(self, drawable: Stroke | Group, box: PixelRect) -> None:
        if self.commands is None:
            paint(self.surface, drawable, box, 255)
        else:
            self.commands.append((drawable, box, 255, self._clip))

    @contextmanager
    def recording(self) -> Iterator[list[DrawCommand]]:
        """Collect draw calls in a new display list instead of painting them."""
        outer, self.commands = self.commands, []
        try:
            yield self.commands
        finally:
            self.commands = outer

    def mark_dirty(self, pixels: Rect | None = None) -> None:
        """Repaint these pixels, or all of them, because an image was changed in place."""
        self.touched.append(pixels or self.surface.get_rect())

    # Pictures and shapes.

    def stamp(
        self, image: Surface, centre: Point, alpha: float = 1, angle: float = 0, zoom: float = 1
    ) -> None:
        """Draw an image centred on a point in layout units. `angle` is clockwise, in degrees."""
        if alpha <= 0 or zoom <= 0:
            return
        if angle or zoom != 1:
            image = pygame.transform.rotozoom(image, -angle, zoom)
        (width, height), scale = image.size, self.scale
        x, y = int(centre[0] * scale - width / 2 + 0.5), int(centre[1] * scale - height / 2 + 0.5)
        # Opacity has 32 levels, so that a slow pulse needs no repainting in most frames.
        opacity = 8 * round(alpha * 32) if alpha < 63 / 64 else 255
        if self.commands is None:
            paint(self.surface, image, (x, y, 0, 0), opacity)
        else:  # This repeats `put` to save a call, because it is the hottest path in a frame.
            self.commands.append((image, (x, y, width, height), opacity, self._clip))

    def label(self, image: Surface, centre: Point, alpha: float = 1) -> None:
        """Stamp an image of words, and add its box to `labels`."""
        wide, high = image.width / self.scale, image.height / self.scale
        self.labels.append(FRect(centre[0] - wide / 2, centre[1] - high / 2, wide, high))
        self.stamp(image, centre, alpha)

    def sprite(
        self, name: str, centre: Point, width: float, alpha: float = 1, angle: float = 0
    ) -> None:
        self.stamp(pictures.sprite(name, self.px(width)), centre, alpha, angle)

    def picture(self, name: str, rect: FRect, radius: float = 0) -> None:
        box = self.pixels(rect)
        self.put(pictures.picture(name, box.size, round(radius * self.scale)), box.x, box.y)

    def sky(self, name: str) -> None:
        self.put(pictures.night_sky(name, self.surface.size))

    def panel(
        self,
        rect: FRect,
        fill: Colour | None = None,
        edge: Colour | None = None,
        radius: float = 16,
        line: float = 1,
    ) -> None:
        box = self.pixels(rect)
        fill, edge = fill or theme.faded(self.skin.solid, 236), edge or self.skin.edge
        stroke = 0 if edge == CLEAR else max(round(line * self.scale * 2) / 2, 1)
        corner = self.px(radius)
        if _is_large(box, margin := corner + ceil(stroke) + 1):
            image = shapes.panel(_quarter(box, margin), corner, fill, edge, stroke)
            middle = box.inflate(-2 * margin, -2 * margin)
            self._put_quarters(image, box, strips_around(middle, box) if fill == CLEAR else [box])
        else:
            self.put(shapes.panel(box.size, corner, fill, edge, stroke), box.x, box.y)

    def plate(
        self,
        rect: FRect,
        fill: Colour | None = None,
        edge: Colour | None = None,
        painter: theme.Painter | None = None,
    ) -> None:
        """Draw an opaque panel in the skin's own shape. An `edge` highlights it."""
        box, fill = self.pixels(rect), fill or self.skin.solid
        if painter := painter or self.skin.plate:
            self.put(painter(box.size, self.scale, fill, edge or self.skin.edge), box.x, box.y)
        else:
            self.panel(rect, fill, edge, line=2 if edge else 1)

    def button_face(self, rect: FRect, fill: Colour, edge: Colour, radius: float = 12) -> None:
        box, stroke = self.pixels(rect), max(round(self.scale * 2) / 2, 1)
        if self.skin.button:
            self.put(self.skin.button(box.size, self.scale, fill, edge), box.x, box.y)
        else:
            self.put(shapes.button(box.size, self.px(radius), fill, edge, stroke), box.x, box.y)

    def halo(self, rect: FRect, colour: Colour, spread: float = 18, alpha: float = 1) -> None:
        box, reach = self.pixels(rect), self.px(spread)
        if alpha == 1 and _is_large(box, reach):
            box.inflate_ip(2 * reach, 2 * reach)
            box.topleft = Vector2(rect.center) * self.scale - Vector2(box.size) / 2 + (0.5, 0.5)
            self._put_quarters(shapes.halo(_quarter(box, reach), reach, colour), box, [box])
        else:
            self.stamp(shapes.halo(box.size, reach, colour), rect.center, alpha)

    def _put_quarters(self, image: Surface, box: Rect, parts: Sequence[Rect]) -> None:
        """Draw parts of a box, each quarter from that corner of an image with a plain middle."""
        across = (box.x, box.centerx, box.x), (box.centerx, box.right, box.right - image.width)
        down = (box.y, box.centery, box.y), (box.centery, box.bottom, box.bottom - image.height)
        for (left, right, x), (top, bottom, y), part in product(across, down, parts):
            if clip := part.clip(left, top, right - left, bottom - top):
                with self._clipped_to(clip):
                    self.put(image, x, y)

    def glow(self, centre: Point, radius: float, colour: Colour, alpha: float = 1) -> None:
        self.stamp(shapes.glow(self.px(radius), colour), centre, alpha)

    def disc(
        self, centre: Point, radius: float, fill: Colour, edge: Colour = CLEAR, line: float = 0
    ) -> None:
        self.stamp(shapes.disc(self.px(radius), fill, edge, line and self.px(line)), centre)

    def icon(self, name: str, centre: Point, size: float, colour: Colour, alpha: float = 1) -> None:
        colour = theme.on_paper(colour) if self.skin.paper else colour
        self.stamp(shapes.icon(name, self.px(size), colour), centre, alpha)

    def emblem(self, seat: int, centre: Point, size: float) -> None:
        if self.skin.paper:  # An outline lets the seat's colour stay as it is on the board.
            self.icon(shapes.EMBLEMS[seat], centre, size + 4, theme.INK)
        self.stamp(shapes.icon(shapes.EMBLEMS[seat], self.px(size), theme.SEATS[seat]), centre)

    def badge(self, seat: int, centre: Point, radius: float) -> None:
        self.disc(centre, radius, theme.SEATS[seat])
        self.icon(shapes.EMBLEMS[seat], centre, radius * 1.05, theme.INK)

    def segment(self, start: Vector2, end: Vector2, colour: Colour, width: float) -> None:
        (x, y), (to_x, to_y) = start * self.scale, end * self.scale
        stroke = Stroke(colour, (x, y), (to_x, to_y), self.px(width))
        self._add(stroke, stroke.box)

    def line(self, points: Sequence[Vector2], colour: Colour, width: float) -> None:
        for start, end in pairwise(points):
            self.segment(start, end, colour, width)
        for point in points:
            self.disc(point, width / 2, colour)

    def arrow(self, points: Sequence[Vector2], colour: Colour, width: float) -> None:
        way = points[-1] - points[-2]
        if not way:
            return
        head = width * 4.4
        neck = points[-1] - way.normalize() * head * 0.45
        for tint, extra in ((theme.INK, 3), (colour, 0)):
            self.line([*points[:-1], neck], tint, width + extra)
            arrowhead = shapes.icon("triangle", self.px(head + 2 * extra), tint)
            self.stamp(arrowhead, neck, angle=bearing(way))

    # Text.

    def font_px(self, style: Style) -> int:
        return _font_px(style, self.scale, self.text_scale)

    def line_height(self, style: Style) -> float:
        return self.grown(style.size, style.growth) * _LEADING

    def measure(self, text: str, style: Style) -> float:
        return typeset.width(shown(text), style.font, self.font_px(style)) / self.scale

    def wrap(self, text: str, style: Style, width: float) -> tuple[str, ...]:
        return typeset.wrapped(shown(text), style.font, self.font_px(style), self.px(width))

    def text(
        self,
        text: str,
        style: Style,
        at: Point,
        colour: Colour = theme.TEXT,
        align: float = 0,
        room: float | None = None,
        alpha: float = 1,
    ) -> float:
        """Draw one line, centred vertically on `at`, and return its width.

        `align` runs from 0 (left) to 1 (right). Text that is wider than `room` is shrunk a little,
        and then truncated.
        """
        if not text:
            return 0
        text, scale = shown(text), self.scale
        colour = theme.on_paper(colour) if self.skin.paper else colour
        size = _font_px(style, scale, self.text_scale)
        limit = 0 if room is None else max(int(room * scale + 0.5), 1)
        image = typeset.render(text, style.font, size, colour, limit, int(MIN_SIZE * scale + 0.5))
        width = image.width / scale
        self.label(image, (at[0] + width * (0.5 - align), at[1]), alpha)
        return width

    def paragraph(
        self,
        text: str,
        style: Style,
        top_left: Point,
        width: float,
        colour: Colour = theme.TEXT,
        align: float = 0,
    ) -> float:
        """Draw wrapped text, and return its height."""
        step, lines = self.line_height(style), self.wrap(text, style, width)
        for row, line in enumerate(lines):
            at = top_left[0] + width * align, top_left[1] + (row + 0.5) * step
            self.text(line, style, at, colour, align)
        return len(lines) * step

    def centred_text(
        self, text: str, style: Style, midtop: Point, room: float, colour: Colour = theme.TEXT
    ) -> None:
        """Draw a short text with one sentence per line if that fits, or else in even lines."""
        lines, step = shown(text).replace(". ", ".\n").splitlines(), self.line_height(style)
        too_wide = any(self.measure(line, style) > room for line in lines)
        if too_wide or len(lines) != len(self.wrap(text, style, room)):
            lines = list(self.wrap(text, style, self.balanced(text, style, room)))
        for row, line in enumerate(lines):
            self.text(line, style, (midtop[0], midtop[1] + (row + 0.5) * step), colour, 0.5)

    def balanced(self, text: str, style: Style, width: float) -> float:
        """Return the narrowest width that needs no more lines, so that the lines are even."""
        lines = len(self.wrap(text, style, width))
        narrower = (width * share / 20 for share in range(11, 20))
        return next((w for w in narrower if len(self.wrap(text, style, w)) == lines), width)

    def shrunk(self, text: str, style: Style, size: Point) -> Style:
        """Return the style, made smaller if the wrapped text would not otherwise fit this size."""
        while self.paragraph_height(text, style, size[0]) > size[1]:
            if self.font_px(style) <= self.px(MIN_SIZE):
                break
            style = style._replace(size=style.size - 1)
        return style

    def paragraph_height(self, text: str, style: Style, width: float) -> float:
        return len(self.wrap(text, style, width)) * self.line_height(style)


def strips_around(hole: Rect, whole: Rect) -> list[Rect]:
    return [
        Rect(whole.x, whole.y, whole.w, hole.top - whole.top),
        Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        Rect(whole.x, hole.top, hole.left - whole.left, hole.h),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.h),
    ]


def _is_large(box: Rect, corner: int) -> bool:
    return box.w * box.h > _LARGE and min(box.size) > 2 * corner


def _quarter(box: Rect, corner: int) -> tuple[int, int]:
    """Return a size that holds a quarter of the box. It is rounded up, to serve many boxes."""
    width, height = (ceil((side / 2 + corner + 1) / _SIZE_STEP) * _SIZE_STEP for side in box.size)
    return width, height


@lru_cache(maxsize=256)
def _font_px(style: Style, scale: float, text_scale: float) -> int:
    return max(round(style.size * (1 + (text_scale - 1) * style.growth) * scale), 1)


def bearing(way: Vector2) -> float:
    """Return a direction's angle in degrees, clockwise from straight up."""
    return Vector2(0, -1).angle_to(way) % 360
