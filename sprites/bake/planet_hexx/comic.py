"""A canvas that draws SVG paths in comic style, with ink outlines and halftone shading."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np
import pygame

from sprites import shapes
from sprites.bake.canvas import Canvas
from sprites.bake.fields import (
    Field,
    blur,
    height_normals,
    mix,
    rgb,
    saturate,
    smoothstep,
    unit,
    vector,
)
from sprites.bake.files import FONTS
from sprites.bake.planet_hexx.palette import INK, PAPER, WHITE, YELLOW
from sprites.bake.sdf import polar

Area = tuple[slice, slice]
EVERYWHERE: Area = slice(None), slice(None)
_LETTERING = FONTS / "Bangers-Regular.ttf"
_LIGHT = unit(vector(-0.55, -0.68, 0.5))
_SHADE = vector(0.34, 0.2, 0.42)
"""Shadows are multiplied by this violet instead of by black."""


@cache
def ink_colour(code: str) -> Field:
    return rgb(code, 1.12)


class Comic(Canvas):
    """A comic panel. The origin is its centre, and a hex that fills a card has a radius of 100."""

    def __init__(self, width: int, height: int, zoom: float, dot: float = 7, pen: float = 1.5):
        """`zoom` is in pixels per unit, the halftone's `dot` in pixels, and `pen` in units."""
        super().__init__(width, height, samples=1)
        self._origin, self._axis, self._flipped = self.centre, complex(zoom), False
        self._pen, self._dot = pen * zoom, dot
        grid = self.z * polar(45) / dot
        self._from_dot = abs(grid - np.round(grid))
        self._clip = np.ones_like(self.alpha)

    # Transforms and clipping.

    @contextmanager
    def at(
        self, x: float, y: float, size: float = 1, angle: float = 0, *, flip: bool = False
    ) -> Iterator[None]:
        before = self._origin, self._axis, self._flipped
        self._origin = self._pixel(x, y)
        self._axis *= polar(-angle if self._flipped else angle, size)
        self._flipped ^= flip
        yield
        self._origin, self._axis, self._flipped = before

    def both_sides(self) -> Iterator[None]:
        """Loop over this to draw something and its mirror image."""
        for flip in (False, True):
            with self.at(0, 0, flip=flip):
                yield

    @contextmanager
    def clipped(self, path: str) -> Iterator[None]:
        before, (area, _, inside) = self._clip, self._rasterise(path, 0, 0)
        self._clip = np.zeros_like(before)
        self._clip[area] = before[area] * inside
        yield
        self._clip = before

    def pixels_near(self, x: float, y: float, extent: float) -> tuple[Area, Field]:
        """Return the pixels near a point, and their offsets from it as fractions of `extent`."""
        centre, span = self._pixel(x, y), extent * abs(self._axis)
        rows, columns = (
            slice(max(round(middle - span) - 1, 0), max(round(middle + span) + 2, 0))
            for middle in (centre.imag, centre.real)
        )
        return (rows, columns), (self.z[rows, columns] - centre) / span

    # Compositing and shading.

    def halftone(self, area: Area, amount: Field) -> Field:
        """Return a mask of halftone dots that cover the fraction `amount` of the area."""
        radius = np.sqrt(saturate(amount)) * (0.56 + 0.24 * saturate(amount) ** 4)
        return saturate((radius - self._from_dot[area]) * self._dot + 0.5) * saturate(amount * 30)

    def composite(self, area: Area, mask: Field, colour: Field) -> None:
        mask = mask * self._clip[area]
        self.light[area] = mix(self.light[area], colour, mask)
        self.alpha[area] += mask * (1 - self.alpha[area])

    def shaded(self, area: Area, colour: Field, normal: Field, gloss: float) -> Field:
        """Shade a colour with halftone dots, a core shadow, a rim light and a highlight."""
        facing = normal @ _LIGHT
        colour = mix(
            colour, colour * 0.6 + 0.4 * ink_colour(PAPER), smoothstep(0.7, 1, facing) * 0.5
        )
        shadow = 0.62 * self.halftone(area, smoothstep(0.56, -0.1, facing))
        colour = mix(colour, colour * _SHADE, shadow + 0.38 * smoothstep(0.12, 0.08, facing))
        rim = smoothstep(-0.42, -0.48, facing)
        colour = mix(colour, colour * 1.5 + vector(0.03, 0.1, 0.2), rim)
        return mix(colour, ink_colour(WHITE), smoothstep(0.978, 0.986, facing) * gloss)

    # Drawing.

    def solid(self, path: str, colour: str, gloss: float = 0.8, width: float = 0) -> None:
        """Draw an outlined shape, shaded to look rounded. A `width` makes it a tube instead."""
        area, inked, inside = self._rasterise(path, width, self._pen_width())
        if not inside.any():
            return
        girth = inside.sum() / (np.hypot(*np.gradient(inside)).sum() + 1)
        height = 2.6 * girth * blur(inside, girth * 0.75) + 0.7 * girth * blur(inside, girth / 4)
        drop = round(self._pen_width() * 1.4) + 1
        drop_shadow = np.pad(inked, ((drop, 0), (drop, 0)))[:-drop, :-drop] * self._clip[area]
        self.light[area] = mix(self.light[area], self.light[area] * _SHADE, drop_shadow * 0.6)
        self.composite(area, inked, ink_colour(INK))
        self.composite(
            area, inside, self.shaded(area, ink_colour(colour), height_normals(height, 1), gloss)
        )

    def tube(self, path: str, width: float, colour: str) -> None:
        self.solid(path, colour, 0.5, width)

    def outlined(self, path: str, colour: str) -> None:
        """Draw an outlined shape in one flat colour."""
        area, inked, inside = self._rasterise(path, 0, self._pen_width() * 0.8)
        self.composite(area, inked, ink_colour(INK))
        self.composite(area, inside, ink_colour(colour))

    def flat(self, path: str, colour: str, opacity: float = 1) -> None:
        area, _, inside = self._rasterise(path, 0, 0)
        self.composite(area, inside * opacity, ink_colour(colour))

    def dotted(self, path: str, colour: str, amount: float) -> None:
        area, _, inside = self._rasterise(path, 0, 0)
        self.composite(
            area, inside * self.halftone(area, np.full_like(inside, amount)), ink_colour(colour)
        )

    def line(self, path: str, width: float = 1.5, colour: str = INK) -> None:
        area, _, inside = self._rasterise(path, width, 0)
        self.composite(area, inside, ink_colour(colour))

    def shine(self, x: float, y: float, extent: float, colour: str, strength: float = 1) -> None:
        """Draw a glow as halftone dots that shrink with distance from its centre."""
        area, offset = self.pixels_near(x, y, extent)
        amount = smoothstep(1, 0.15, abs(offset)) * strength
        self.composite(
            area, 0.35 * saturate(amount) + 0.65 * self.halftone(area, amount), ink_colour(colour)
        )

    def text(
        self, text: str, x: float, y: float, size: float, angle: float = -8, colour: str = YELLOW
    ) -> None:
        """Draw sound-effect lettering, with an outline and a block shadow."""
        pygame.font.init()
        tall = size * abs(self._axis)
        word = pygame.Font(_LETTERING, round(tall * 2)).render(f" {text} ", True, "white")
        word = pygame.transform.rotozoom(word, -angle - np.angle(self._axis, deg=True), 0.5)
        sheet, centre = shapes.blank(self.alpha.shape[::-1]), self._pixel(x, y)
        place = word.get_rect(center=(centre.real, centre.imag))
        for step in range(72):
            nudge = polar(10 * step, tall * 0.055) + (step >= 36) * tall * (0.05 + 0.07j)
            sheet.blit(_tinted(word, "red"), place.move(round(nudge.real), round(nudge.imag)))
        sheet.blit(_tinted(word, "green"), place)
        area, inked, inside = _read_masks(sheet)
        lower = smoothstep(-0.1, 0.6, ((self.z[area] - centre) * polar(-angle)).imag / tall)
        face = mix(
            ink_colour(colour),
            ink_colour(colour) * vector(1, 0.35, 0.4),
            self.halftone(area, lower),
        )
        self.composite(area, inked, ink_colour(INK))
        self.composite(area, inside, face)

    def _pixel(self, x: float, y: float) -> complex:
        return self._origin + self._axis * complex(-x if self._flipped else x, y)

    def _pen_width(self) -> float:
        """Return the outline's width in pixels. It grows more slowly than the current scale."""
        return float(self._pen * min(abs(self._axis) * 1.5 / self._pen, 1.6) ** 0.55)

    def _rasterise(self, path: str, width: float, pen: float) -> tuple[Area, Field, Field]:
        """Return a shape's bounding area, its mask with the outline, and its mask without."""
        across, down = self._axis * (-1 if self._flipped else 1), self._axis * 1j

        def plate(colour: str, grown: float, nudge: complex) -> str:
            at = self._origin - self.centre + nudge
            matrix = " ".join(f"{z.real:.4f} {z.imag:.4f}" for z in (across, down, at))
            stroke = width + 2 * grown / abs(self._axis)
            return (
                f'<path d="{path}" transform="matrix({matrix})" stroke-linejoin="round" '
                f'fill="{"none" if width else colour}" stroke="{colour if stroke else "none"}" '
                f'stroke-width="{stroke}" stroke-linecap="round"/>'
            )

        # Offset the outline, so that it is thicker on the side away from the light.
        outline = plate("#ff0000", pen, pen * (0.2 + 0.3j)) if pen else ""
        body = outline + plate("#00ff00", 0, 0)
        return _read_masks(shapes.svg(self.alpha.shape[::-1], body), round(pen * 3) + 2)


def _tinted(word: pygame.Surface, colour: str) -> pygame.Surface:
    result = word.copy()
    result.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return result


def _read_masks(sheet: pygame.Surface, margin: int = 2) -> tuple[Area, Field, Field]:
    """Read the masks from a drawing whose outline is red and whose inside is green."""
    box = sheet.get_bounding_rect().inflate(2 * margin, 2 * margin).clip(sheet.get_rect())
    part = sheet.subsurface(box)
    inked = pygame.surfarray.array_alpha(part).T.astype(np.float32) / 255
    inside = inked * pygame.surfarray.array_green(part).T / 255
    return (slice(box.top, box.bottom), slice(box.left, box.right)), inked, inside
