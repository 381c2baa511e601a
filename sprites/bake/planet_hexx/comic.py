"""A comic panel: outlines are inked, puffed up into solids, and shaded with halftone dots."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import numpy as np
import pygame

from sprites import shapes
from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, blur, mix, rgb, saturate, slopes, smoothstep, unit, vector
from sprites.bake.planet_hexx.inks import INK, PAPER, WHITE, YELLOW
from sprites.bake.shapes import polar
from sprites.pictures import FOLDER

Area = tuple[slice, slice]
EVERYWHERE: Area = slice(None), slice(None)
_LETTERING = FOLDER.parent / "fonts" / "Bangers-Regular.ttf"
_LIGHT = unit(vector(-0.55, -0.68, 0.5))
_SHADE = vector(0.34, 0.2, 0.42)
"""Shadows are overprinted in violet, not in black."""


@cache
def pigment(code: str) -> Field:
    return rgb(code, 1.12)


class Comic(Canvas):
    """The origin is in the middle, and a hex that fills a card's picture has a radius of 100."""

    def __init__(self, width: int, height: int, zoom: float, dot: float = 7, pen: float = 1.5):
        """`zoom` is pixels a unit. The halftone's `dot` is in pixels, and the `pen` in units."""
        super().__init__(width, height, samples=1)
        self._origin, self._axis, self._flipped = self.centre, complex(zoom), False
        self._pen, self._dot = pen * zoom, dot
        grid = self.z * polar(45) / dot
        self._from_dot = abs(grid - np.round(grid))
        self._clip = np.ones_like(self.alpha)

    # Where things go.

    @contextmanager
    def at(
        self, x: float, y: float, size: float = 1, turn: float = 0, *, flip: bool = False
    ) -> Iterator[None]:
        before = self._origin, self._axis, self._flipped
        self._origin = self._pixel(x, y)
        self._axis *= polar(-turn if self._flipped else turn, size)
        self._flipped ^= flip
        yield
        self._origin, self._axis, self._flipped = before

    def both_sides(self) -> Iterator[None]:
        """Loop over this to draw something and its mirror image."""
        for flip in (False, True):
            with self.at(0, 0, flip=flip):
                yield

    @contextmanager
    def within(self, path: str) -> Iterator[None]:
        before, (area, _, inside) = self._clip, self._trace(path, 0, 0)
        self._clip = np.zeros_like(before)
        self._clip[area] = before[area] * inside
        yield
        self._clip = before

    def around(self, x: float, y: float, reach: float) -> tuple[Area, Field]:
        """The pixels near a point, and where each is from it, as a share of the reach."""
        centre, span = self._pixel(x, y), reach * abs(self._axis)
        rows, columns = (
            slice(max(round(middle - span) - 1, 0), max(round(middle + span) + 2, 0))
            for middle in (centre.imag, centre.real)
        )
        return (rows, columns), (self.z[rows, columns] - centre) / span

    # Printing.

    def dots(self, area: Area, amount: Field) -> Field:
        """The halftone screen that covers this share of the paper."""
        radius = np.sqrt(saturate(amount)) * (0.56 + 0.24 * saturate(amount) ** 4)
        return saturate((radius - self._from_dot[area]) * self._dot + 0.5) * saturate(amount * 30)

    def lay(self, area: Area, cover: Field, colour: Field) -> None:
        cover = cover * self._clip[area]
        self.light[area] = mix(self.light[area], colour, cover)
        self.alpha[area] += cover * (1 - self.alpha[area])

    def lit(self, area: Area, colour: Field, normal: Field, gloss: float) -> Field:
        """A colour as a colourist would light it: dots, a core shadow, a rim and a glint."""
        facing = normal @ _LIGHT
        colour = mix(colour, colour * 0.6 + 0.4 * pigment(PAPER), smoothstep(0.7, 1, facing) * 0.5)
        shadow = 0.62 * self.dots(area, smoothstep(0.56, -0.1, facing))
        colour = mix(colour, colour * _SHADE, shadow + 0.38 * smoothstep(0.12, 0.08, facing))
        rim = smoothstep(-0.42, -0.48, facing)
        colour = mix(colour, colour * 1.5 + vector(0.03, 0.1, 0.2), rim)
        return mix(colour, pigment(WHITE), smoothstep(0.978, 0.986, facing) * gloss)

    # Drawing.

    def solid(self, path: str, colour: str, gloss: float = 0.8, width: float = 0) -> None:
        """An inked, rounded thing. With a `width` it is a tube along the path."""
        area, inked, inside = self._trace(path, width, self._line())
        if not inside.any():
            return
        girth = inside.sum() / (np.hypot(*np.gradient(inside)).sum() + 1)
        height = 2.6 * girth * blur(inside, girth * 0.75) + 0.7 * girth * blur(inside, girth / 4)
        drop = round(self._line() * 1.4) + 1
        cast = np.pad(inked, ((drop, 0), (drop, 0)))[:-drop, :-drop] * self._clip[area]
        self.light[area] = mix(self.light[area], self.light[area] * _SHADE, cast * 0.6)
        self.lay(area, inked, pigment(INK))
        self.lay(area, inside, self.lit(area, pigment(colour), slopes(height, 1), gloss))

    def tube(self, path: str, width: float, colour: str) -> None:
        self.solid(path, colour, 0.5, width)

    def inked(self, path: str, colour: str) -> None:
        """An outlined shape in one flat colour."""
        area, inked, inside = self._trace(path, 0, self._line() * 0.8)
        self.lay(area, inked, pigment(INK))
        self.lay(area, inside, pigment(colour))

    def flat(self, path: str, colour: str, opacity: float = 1) -> None:
        area, _, inside = self._trace(path, 0, 0)
        self.lay(area, inside * opacity, pigment(colour))

    def screen(self, path: str, colour: str, amount: float) -> None:
        area, _, inside = self._trace(path, 0, 0)
        self.lay(area, inside * self.dots(area, np.full_like(inside, amount)), pigment(colour))

    def line(self, path: str, width: float = 1.5, colour: str = INK) -> None:
        area, _, inside = self._trace(path, width, 0)
        self.lay(area, inside, pigment(colour))

    def shine(self, x: float, y: float, reach: float, colour: str, strength: float = 1) -> None:
        """Light, printed as dots that dwindle away from it."""
        area, offset = self.around(x, y, reach)
        amount = smoothstep(1, 0.15, abs(offset)) * strength
        self.lay(area, 0.35 * saturate(amount) + 0.65 * self.dots(area, amount), pigment(colour))

    def letter(
        self, text: str, x: float, y: float, size: float, turn: float = -8, colour: str = YELLOW
    ) -> None:
        """Sound-effect lettering, with an outline and a block shadow."""
        pygame.font.init()
        tall = size * abs(self._axis)
        word = pygame.Font(_LETTERING, round(tall * 2)).render(f" {text} ", True, "white")
        word = pygame.transform.rotozoom(word, -turn - np.angle(self._axis, deg=True), 0.5)
        sheet, centre = shapes.blank(self.alpha.shape[::-1]), self._pixel(x, y)
        place = word.get_rect(center=(centre.real, centre.imag))
        for step in range(72):
            nudge = polar(10 * step, tall * 0.055) + (step >= 36) * tall * (0.05 + 0.07j)
            sheet.blit(_tinted(word, "red"), place.move(round(nudge.real), round(nudge.imag)))
        sheet.blit(_tinted(word, "green"), place)
        area, inked, inside = _plates(sheet)
        lower = smoothstep(-0.1, 0.6, ((self.z[area] - centre) * polar(-turn)).imag / tall)
        face = mix(pigment(colour), pigment(colour) * vector(1, 0.35, 0.4), self.dots(area, lower))
        self.lay(area, inked, pigment(INK))
        self.lay(area, inside, face)

    def _pixel(self, x: float, y: float) -> complex:
        return self._origin + self._axis * complex(-x if self._flipped else x, y)

    def _line(self) -> float:
        """Small things get a finer pen, though not in proportion."""
        return float(self._pen * min(abs(self._axis) * 1.5 / self._pen, 1.6) ** 0.55)

    def _trace(self, path: str, width: float, pen: float) -> tuple[Area, Field, Field]:
        """The pixels that a shape touches, how far its outline covers them, and its inside."""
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

        # A brush presses harder on the side away from the light.
        outline = plate("#ff0000", pen, pen * (0.2 + 0.3j)) if pen else ""
        body = outline + plate("#00ff00", 0, 0)
        return _plates(shapes.svg(self.alpha.shape[::-1], body), round(pen * 3) + 2)


def _tinted(word: pygame.Surface, colour: str) -> pygame.Surface:
    result = word.copy()
    result.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return result


def _plates(sheet: pygame.Surface, margin: int = 2) -> tuple[Area, Field, Field]:
    """Read back a drawing whose outline is red and whose inside is green."""
    box = sheet.get_bounding_rect().inflate(2 * margin, 2 * margin).clip(sheet.get_rect())
    part = sheet.subsurface(box)
    inked = pygame.surfarray.array_alpha(part).T.astype(np.float32) / 255
    inside = inked * pygame.surfarray.array_green(part).T / 255
    return (slice(box.top, box.bottom), slice(box.left, box.right)), inked, inside
