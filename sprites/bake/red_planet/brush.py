"""Painting in relief: each outline swells into a lit, inked form that shades what is under it.

An outline is written "x,y x,y ...". A smooth curve runs through the points, and turns a sharp
corner at any that ends in "!".
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pygame

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, blur, ramp, rgb, saturate, slopes, tint, unit, vector
from sprites.bake.noise import fractal
from sprites.bake.shapes import polar

Outline = str | Sequence[complex]
INK = "#1C0E0A"
_KEY = unit(vector(-0.5, -0.55, 0.67))


@dataclass(frozen=True)
class Paint:
    colours: str  # From the deepest shade to the brightest light.
    gloss: float = 0.05
    grain: complex = 0.9 + 0.9j  # How fine the texture is, across and down.
    rough: float = 0.05
    mirror: float = 0  # How strongly it reflects a horizon, as metal does.


def dyed(code: str, gloss: float = 0.04) -> Paint:
    """A plain colour, with cool shadows and warm lights."""
    colour = vector(*bytes.fromhex(code[1:]))
    tones = colour * vector(0.26, 0.22, 0.3), colour * vector(0.62, 0.57, 0.62), colour
    stops = *tones, colour + (vector(255, 244, 220) - colour) * 0.26
    return Paint(" ".join("#" + stop.astype(np.uint8).tobytes().hex() for stop in stops), gloss)


def hair(code: str, grain: complex = 1.1 + 0.07j) -> Paint:
    return replace(dyed(code, 0.1), grain=grain, rough=0.3)


BRASS = Paint("#2E1806 #7C4E14 #D09C3C #FFF0B8", 0.5, 0.1 + 1.5j, 0.05, 0.2)
COPPER = Paint("#2A0E08 #7A3218 #CC7040 #FFD8B0", 0.4, 0.1 + 1.5j, 0.05, 0.2)
VERDIGRIS = Paint("#04141A #0E444C #2C8C88 #C0F0D8", 0.4, 0.1 + 1.5j, 0.05, 0.14)
IRON = Paint("#0C0A0E #2C2A32 #5C5C68 #B8BCC8", 0.3, 0.5 + 0.5j, 0.08, 0.12)
GLASS = Paint("#06141C #12485C #48A8B8 #E0FCFF", 0.9, rough=0, mirror=0.25)
IVORY = dyed("#EEE2C8")
LEATHER = replace(dyed("#7C4626", 0.12), rough=0.1)
WOOD = replace(dyed("#84502A", 0.1), grain=0.06 + 0.9j, rough=0.2)


def spline(text: str, *, closed: bool = True) -> list[complex]:
    words = text.split()
    points = [complex(*map(float, word.rstrip("!").split(","))) for word in words]
    count = len(points)

    def heading(index: int) -> complex:
        if words[index].endswith("!") or (not closed and index in (0, count - 1)):
            return 0
        return (points[(index + 1) % count] - points[index - 1]) / 6

    curve = []
    for here in range(count if closed else count - 1):
        there = (here + 1) % count
        a, d = points[here], points[there]
        b, c = a + heading(here), d - heading(there)
        for t in np.linspace(0, 1, 10):
            curve.append((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d)
    return curve


def oval(x: float, y: float, wide: float, high: float = 0) -> list[complex]:
    rim = (polar(degrees) for degrees in range(0, 360, 5))
    return [complex(x + p.real * wide, y + p.imag * (high or wide)) for p in rim]


def box(left: float, top: float, right: float, bottom: float) -> str:
    return f"{left},{top}! {right},{top}! {right},{bottom}! {left},{bottom}!"


def even(half: str) -> str:
    """A whole outline from its right half, which starts and ends on the axis."""
    words = half.split()
    return " ".join(words + [f"-{word}" for word in words[-2:0:-1]])


def ribbon(line: Outline, width: float, *, taper: bool = False) -> list[complex]:
    points = np.array(spline(line, closed=False) if isinstance(line, str) else line)
    points = points[np.append(True, abs(np.diff(points)) > 1e-6)]
    way = np.gradient(points)
    swell = np.sin(np.linspace(0.12, 3.02, len(points))) ** 0.7 if taper else 1
    side = 0.5j * width * swell * way / abs(way)
    return [*(points + side), *(points - side)[::-1]]


@dataclass(frozen=True)
class Brush:
    """Paints in its own units, which `step` scales and turns into the canvas's pixels."""

    canvas: Canvas
    origin: complex
    step: complex
    flipped: bool = False
    rim: str = "#FF9850"  # The light from behind.

    def place(self, point: complex) -> complex:
        return self.origin + self.step * (-point.conjugate() if self.flipped else point)

    def at(self, x: float, y: float, size: float = 1, turn: float = 0) -> "Brush":
        step = self.step * polar(-turn if self.flipped else turn, size)
        return replace(self, origin=self.place(complex(x, y)), step=step)

    def both(self) -> tuple["Brush", "Brush"]:
        """The left side, then the right."""
        return replace(self, flipped=not self.flipped), self

    def form(
        self,
        outline: Outline,
        paint: Paint,
        depth: float = 3,
        *,
        shadow: float = 0.5,
        ink: float = 0.8,
        sculpt: Callable[[Field], Field] | None = None,
    ) -> None:
        """`depth` is how far in its edge is rounded. `sculpt` adds height at each point."""
        view, cover = self._cover(outline, 5)
        if min(cover.shape) < 3:
            return
        dots = abs(self.step) * view.samples
        z = (view.z - self.origin) / self.step
        spread = round(3 * depth * dots / 2) + 1
        swollen = blur(np.pad(cover, spread), depth * dots / 2)[spread:-spread, spread:-spread]
        height = depth * (2.3 * swollen + 0.5 * blur(cover, depth * dots / 7))
        normal = slopes(height + (sculpt(z) if sculpt else 0), 1 / dots)
        across = (view.z - view.z.mean()) / (len(cover) / view.samples)
        grain = z.real * paint.grain.real + 1j * z.imag * paint.grain.imag
        tone = 0.13 + 0.74 * (normal @ _KEY) - 0.16 * (across.real + across.imag)
        tone += paint.rough * fractal(grain, 3, 2)
        tone += paint.mirror * np.sin(7 * normal[..., 0] + 5 * normal[..., 1] - 6 * across.real)
        light = ramp(tone, paint.colours)
        glint = saturate(normal @ unit(_KEY + vector(0, 0, 1))) ** 40
        light += tint(glint * paint.gloss, rgb("#FFF4DC"))
        light += tint(saturate(normal @ vector(0.9, 0.1, -0.35)) ** 3 * 0.8, rgb(self.rim))

        drop = round(dots * 1.1)
        cast = np.roll(blur(cover, dots), (drop, drop // 2), (0, 1))
        cast[:drop] = 0
        view.dim(1 - shadow * cast)
        view.paint(saturate(blur(cover, dots / 5) * 3.5) * ink, rgb(INK))
        view.paint(cover, light)

    def ball(self, x: float, y: float, radius: float, paint: Paint) -> None:
        self.form(oval(x, y, radius), paint, radius * 0.7, shadow=min(radius / 5, 0.5))

    def rod(self, line: Outline, width: float, paint: Paint, *, taper: bool = False) -> None:
        self.form(ribbon(line, width, taper=taper), paint, width * 0.4, shadow=0.3)

    def ring(self, x: float, y: float, radius: float, width: float, paint: Paint) -> None:
        circle = oval(x, y, radius)
        self.rod([*circle, circle[0] + 0.01j], width, paint)

    def wash(self, outline: Outline, colour: str, opacity: float = 1, soft: float = 0) -> None:
        view, cover = self._cover(outline, 1 + 3 * soft)
        if cover.size:
            cover = blur(cover, soft * abs(self.step) * view.samples) if soft else cover
            view.paint(cover * opacity, rgb(colour))

    def stroke(self, line: Outline, width: float, colour: str = INK, opacity: float = 1) -> None:
        self.wash(ribbon(line, width, taper=True), colour, opacity)

    def glow(self, x: float, y: float, radius: float, colour: str, gain: float = 1) -> None:
        self.canvas.glow(self.place(complex(x, y)), radius * abs(self.step), rgb(colour, gain))

    def _cover(self, outline: Outline, margin: float) -> tuple[Canvas, Field]:
        points = spline(outline) if isinstance(outline, str) else outline
        places = np.array([self.place(point) for point in points])
        low, high = (complex(pick(places.real), pick(places.imag)) for pick in (min, max))
        reach = max((high - low).real, (high - low).imag) / 2 + margin * abs(self.step)
        view = self.canvas.near((low + high) / 2, reach)
        rows, columns = view.alpha.shape
        if not view.alpha.size:
            return view, view.alpha
        stencil = pygame.Surface((2 * columns, 2 * rows), depth=32)
        corners = (places - view.z[0, 0]) * view.samples * 2 + 1 + 1j
        pygame.draw.polygon(stencil, "white", [(p.real, p.imag) for p in corners])
        small = pygame.transform.smoothscale(stencil, (columns, rows))
        return view, saturate(pygame.surfarray.array_red(small).T / np.float32(250))
