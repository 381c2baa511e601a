"""A brush that draws outlines as raised, lit shapes with ink edges and drop shadows."""

from dataclasses import dataclass, replace

import numpy as np
import pygame

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, blur, height_normals, ramp, rgb, saturate, tint, unit, vector
from sprites.bake.noise import fractal
from sprites.bake.painting.palette import INK, Paint
from sprites.bake.painting.paths import Outline, oval, ribbon, spline
from sprites.bake.sdf import polar

_KEY = unit(vector(-0.5, -0.55, 0.67))


@dataclass(frozen=True)
class Brush:
    """Draws in local units. Multiplying by `step` scales and rotates them to canvas pixels."""

    canvas: Canvas
    origin: complex
    step: complex
    flipped: bool = False
    rim: str = "#FF9850"  # The colour of the rim light.

    def place(self, point: complex) -> complex:
        return self.origin + self.step * (-point.conjugate() if self.flipped else point)

    def at(self, x: float, y: float, size: float = 1, angle: float = 0) -> "Brush":
        step = self.step * polar(-angle if self.flipped else angle, size)
        return replace(self, origin=self.place(complex(x, y)), step=step)

    def both_sides(self) -> tuple["Brush", "Brush"]:
        """Return a mirrored brush for the left side, then this brush for the right."""
        return replace(self, flipped=not self.flipped), self

    def solid(
        self,
        outline: Outline,
        paint: Paint,
        depth: float = 3,
        *,
        shadow: float = 0.5,
        ink: float = 0.8,
    ) -> None:
        """Draw a raised shape. `depth` is its edge's width."""
        view, mask = self.mask(outline, 5)
        if min(mask.shape) < 3:
            return
        scale = abs(self.step) * view.samples
        z = (view.z - self.origin) / self.step
        spread = round(3 * depth * scale / 2) + 1
        blurred = blur(np.pad(mask, spread), depth * scale / 2)[spread:-spread, spread:-spread]
        height = depth * (2.3 * blurred + 0.5 * blur(mask, depth * scale / 7))
        normal = height_normals(height, 1 / scale)
        across = (view.z - view.z.mean()) / (len(mask) / view.samples)
        grain = z.real * paint.grain.real + 1j * z.imag * paint.grain.imag
        tone = 0.13 + 0.74 * (normal @ _KEY) - 0.16 * (across.real + across.imag)
        tone += paint.rough * fractal(grain, 3, 2)
        tone += paint.mirror * np.sin(7 * normal[..., 0] + 5 * normal[..., 1] - 6 * across.real)
        light = ramp(tone, paint.colours)
        glint = saturate(normal @ unit(_KEY + vector(0, 0, 1))) ** 40
        light += tint(glint * paint.gloss, rgb("#FFF4DC"))
        light += tint(saturate(normal @ vector(0.9, 0.1, -0.35)) ** 3 * 0.8, rgb(self.rim))

        drop = round(scale * 1.1)
        drop_shadow = np.roll(blur(mask, scale), (drop, drop // 2), (0, 1))
        drop_shadow[:drop] = 0
        view.dim(1 - shadow * drop_shadow)
        view.paint(saturate(blur(mask, scale / 5) * 3.5) * ink, rgb(INK))
        view.paint(mask, light)

    def ball(self, x: float, y: float, radius: float, paint: Paint) -> None:
        self.solid(oval(x, y, radius), paint, radius * 0.7, shadow=min(radius / 5, 0.5))

    def tube(self, path: Outline, width: float, paint: Paint, *, taper: bool = False) -> None:
        self.solid(ribbon(path, width, taper=taper), paint, width * 0.4, shadow=0.3)

    def ring(self, x: float, y: float, radius: float, width: float, paint: Paint) -> None:
        circle = oval(x, y, radius)
        self.tube([*circle, circle[0] + 0.01j], width, paint)

    def flat(self, outline: Outline, colour: str, opacity: float = 1, soft: float = 0) -> None:
        view, mask = self.mask(outline, 1 + 3 * soft)
        if mask.size:
            mask = blur(mask, soft * abs(self.step) * view.samples) if soft else mask
            view.paint(mask * opacity, rgb(colour))

    def line(self, path: Outline, width: float, colour: str = INK, opacity: float = 1) -> None:
        self.flat(ribbon(path, width, taper=True), colour, opacity)

    def glow(self, x: float, y: float, radius: float, colour: str, gain: float = 1) -> None:
        self.canvas.glow(self.place(complex(x, y)), radius * abs(self.step), rgb(colour, gain))

    def mask(self, outline: Outline, margin: float) -> tuple[Canvas, Field]:
        """Return the canvas around an outline, and how much of each sample the outline covers."""
        points = spline(outline) if isinstance(outline, str) else outline
        places = np.array([self.place(point) for point in points])
        low, height = (complex(pick(places.real), pick(places.imag)) for pick in (min, max))
        extent = max((height - low).real, (height - low).imag) / 2 + margin * abs(self.step)
        view = self.canvas.region((low + height) / 2, extent)
        rows, columns = view.alpha.shape
        if not view.alpha.size:
            return view, view.alpha
        stencil = pygame.Surface((2 * columns, 2 * rows), depth=32)
        corners = (places - view.z[0, 0]) * view.samples * 2 + 1 + 1j
        pygame.draw.polygon(stencil, "white", [(p.real, p.imag) for p in corners])
        small = pygame.transform.smoothscale(stencil, (columns, rows))
        return view, saturate(pygame.surfarray.array_red(small).T / np.float32(250))
