"""A pen that draws like a tinted engraving: flat washes, swelling outlines and hatched shadows."""

from dataclasses import dataclass, replace
from random import Random

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, bell, blur, ramp, rgb, saturate, smoothstep, tint, vector
from sprites.bake.noise import fractal
from sprites.bake.painting.brush import Brush
from sprites.bake.painting.paths import Outline, ribbon, spline
from sprites.bake.sdf import polar

INK = "#22120E"
PAPER = "#F8ECD0"
_PITCH = 1.05
"""The distance between hatched lines, in the portrait's units."""
_LIGHT = polar(-38)
_SHADE = vector(0.42, 0.52, 0.46)
"""The share of each channel that a full shadow takes from a wash."""


@dataclass(frozen=True)
class Pen:
    """It takes its position and scale from a brush. The light comes from its upper right."""

    brush: Brush
    unit: float
    """The pixels in one unit of the whole portrait, so that all of its lines match."""

    @staticmethod
    def on(canvas: Canvas, centre: complex, unit: float, *, flipped: bool = False) -> "Pen":
        return Pen(Brush(canvas, centre, unit, flipped), unit)

    def at(self, x: float, y: float, size: float = 1, angle: float = 0) -> "Pen":
        return replace(self, brush=self.brush.at(x, y, size, angle))

    def mirrored(self) -> "Pen":
        return replace(self, brush=self.brush.both_sides()[0])

    def line(self, path: Outline, width: float = 0.7, colour: str = INK, alpha: float = 1) -> None:
        self.brush.line(path, width, colour, alpha)

    def lines(self, paths: str, width: float = 0.45, colour: str = INK) -> None:
        """Draw several lines, given with semicolons between them."""
        for path in paths.split(";"):
            self.line(path, width, colour)

    def wash(self, outline: Outline, colour: str, alpha: float = 1, soft: float = 0) -> None:
        self.brush.flat(outline, colour, alpha, soft)

    def band(self, path: Outline, width: float, colour: str) -> None:
        self.shape(ribbon(path, width), colour, width / 3, edge=0.7)

    def locks(self, paths: str, width: float, colour: str) -> None:
        """Draw tapering locks of hair, given with semicolons between them, from back to front."""
        for path in paths.split(";"):
            points = np.array(spline(path, closed=False))
            travelled = np.append(0, abs(np.diff(points)).cumsum())
            t = np.linspace(0, 1, 30)
            spine = np.interp(t * travelled[-1], travelled, points)
            way = np.gradient(spine)
            side = 1j * way / abs(way) * width * 1.15 * t**0.5 * (1 - t**1.6)
            outline = [*(spine + side), *(spine - side)[::-1]]
            self.shape(outline, colour, width / 5, angle=10, edge=0.75)
            for lane, start in ((-0.45, 3), (0, 8), (0.45, 5)):
                self.line(list((spine + lane * side)[start : start + 18]), 0.3)

    def shape(
        self,
        outline: Outline,
        colour: str,
        depth: float = 4,
        *,
        angle: float = 55,
        tone: float = 0,
        edge: float = 1,
        cast: float = 0,
        smooth: bool = False,
    ) -> None:
        """Draw an outlined form, with a shadow `depth` wide on the side away from the light.

        `tone` hatches all of it. `cast` is the length of the shadow that it throws downwards.
        A `smooth` form is shaded by a wash alone, since hatching on a chin looks like a beard.
        """
        view, mask = self.brush.mask(outline, 3 + depth + 2 * cast)
        if min(mask.shape) < 3:
            return
        scale = self.unit * view.samples
        away = self.brush.place(_LIGHT) - self.brush.origin
        away *= scale / abs(away)
        if cast:
            thrown = blur(_shifted(mask, cast * (0.3 * away - 1j * scale)), 0.35 * scale)
            self._hatch(view, 0.62 * thrown * (view.alpha > 0.5), 62, 0)
        swollen = np.maximum(mask, _shifted(mask, 0.42 * edge * away))
        view.paint(smoothstep(0.04, 0.2, blur(swollen, 0.24 * scale)) * min(edge, 1), rgb(INK))
        mottle = 1 + 0.13 * fractal(view.z / self.unit / 5, 3, 3)
        view.paint(mask, tint(mottle, rgb(colour)))
        dome = blur(mask, max(depth, 0.3) * scale / 2)
        dark = (1 - _shifted(dome, -depth * away)) * 0.72 * bool(depth)
        if smooth:
            view.light *= 1 - tint(mask * smoothstep(0.16, 0.36, dark), 0.7 * _SHADE)
        else:
            self._hatch(view, mask * saturate(dark + tone), angle, dome * depth * 0.7)

    def shadow(self, outline: Outline, tone: float = 0.5, angle: float = 55) -> None:
        view, mask = self.brush.mask(outline, 3)
        self._hatch(view, tone * blur(mask, 0.55 * self.unit * view.samples), angle, 0)

    def strands(
        self, first: str, last: str, count: int, colour: str = INK, width: float = 0.4
    ) -> None:
        """Draw hairs that flow from one guide to the other. Both have the same number of points."""
        one, other = (np.array(spline(guide, closed=False)) for guide in (first, last))
        rng, length = Random(first), len(one)
        for index in range(count):
            path = one + (other - one) * (index + rng.uniform(0.2, 0.8)) / count
            start, end = (int(rng.random() * length * 0.28) for _ in range(2))
            self.line(list(path[start : length - end]), width * rng.uniform(0.7, 1.35), colour)

    def _hatch(self, view: Canvas, tone: Field, angle: float, bend: Field | float) -> None:
        """Lines swell with the tone and bend over the form. The darkest parts are cross-hatched."""
        z = view.z / self.unit
        tremor = 0.3 * fractal(z / 5, 7, 2) + bend
        view.light *= 1 - tint(smoothstep(0.08, 0.5, tone), _SHADE)
        for turn, weight in ((angle, 0.62 * (tone - 0.14)), (angle + 62, 0.8 * (tone - 0.56))):
            across = (z * polar(turn if not self.brush.flipped else -turn)).imag + tremor
            self._rule(view, across, weight)

    def _rule(self, view: Canvas, across: Field, weight: Field) -> None:
        """Ink parallel lines, each covering a share `weight` of the space between them."""
        sample = 1 / (_PITCH * self.unit * view.samples)
        inside = weight / 2 - abs(across / _PITCH % 1 - 0.5)
        view.paint(saturate(inside / sample + 0.5) * smoothstep(0, 0.08, weight), rgb(INK))

    def backdrop(self, colours: str) -> None:
        """Rule a tinted sky that is palest behind the head."""
        canvas = self.brush.canvas
        z = (canvas.z - self.brush.origin) / self.unit
        glow = bell(abs(z + 3j), 50) + 0.09 * fractal(z / 14, 5, 4)
        canvas.paint(np.ones_like(glow), ramp(glow, colours))
        self._rule(canvas, z.imag + 0.5 * np.sin(z.real / 5), 0.62 * (0.72 - glow))
        canvas.alpha[:] = 0  # Shadows fall only where there is alpha, so none falls on the sky.


def _shifted(mask: Field, by: complex) -> Field:
    """Return the values that lie `by` samples further on, so that the mask moves the other way."""
    rows, columns = round(by.imag), round(by.real)
    reach = max(abs(rows), abs(columns))
    padded = np.pad(mask, reach, "edge")
    return padded[reach + rows :, reach + columns :][: mask.shape[0], : mask.shape[1]]
