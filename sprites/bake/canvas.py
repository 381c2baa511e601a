"""A supersampled picture that holds light, with no upper limit until it is developed."""

import copy

import numpy as np

from sprites.bake.fields import GAMMA, Field, bell, blur, saturate, shrink, smoothstep, tint

KNEE = 0.6


class Canvas:
    """Positions and lengths are in pixels of the finished picture, whatever the sampling."""

    def __init__(self, width: int, height: int, samples: int = 2) -> None:
        self.size = complex(width, height)
        self.samples = samples
        rows, columns = np.ogrid[: height * samples, : width * samples]
        self.z: Field = ((columns + 0.5 + 1j * (rows + 0.5)) / samples).astype(np.complex64)
        self.light: Field = np.zeros((*self.z.shape, 3), np.float32)
        self.alpha: Field = np.zeros(self.z.shape, np.float32)

    @property
    def centre(self) -> complex:
        return self.size / 2

    def near(self, centre: complex, reach: float) -> "Canvas":
        """A square view that shares this canvas's pixels: small things cost little to draw."""

        def span(middle: float) -> slice:
            ends = (max(0, round((middle + side) * self.samples)) for side in (-reach, reach))
            return slice(*ends)

        offset = centre - complex(self.z[0, 0])
        area = span(offset.imag), span(offset.real)
        view = copy.copy(self)
        view.z, view.light, view.alpha = self.z[area], self.light[area], self.alpha[area]
        return view

    def inside(self, shape: Field) -> Field:
        """How much of each sample a signed distance covers."""
        return saturate(0.5 - shape * self.samples)

    def paint(self, cover: Field, colour: Field) -> None:
        self.light += tint(cover, colour - self.light)
        self.alpha += cover * (1 - self.alpha)

    def fill(self, shape: Field, colour: Field, opacity: float | Field = 1.0) -> None:
        self.paint(self.inside(shape) * opacity, colour)

    def add(self, amount: Field, colour: Field) -> None:
        self.light += tint(amount, colour)

    def dim(self, keep: Field) -> None:
        self.light *= keep[..., None]

    def glow(self, centre: complex, radius: float, colour: Field) -> None:
        """A bright core with a long skirt, gone at four times the radius."""
        view = self.near(centre, 4 * radius)
        away = abs(view.z - centre) / radius
        view.add(smoothstep(4, 0, away) ** 2 / (1 + 5 * away**2), colour)

    def neon(self, distance: Field, width: float, colour: Field, fade: float | Field = 1) -> None:
        """A shining line wherever the distance is zero."""
        self.add((bell(distance, width) + 0.1 * bell(distance, 4 * width)) * fade, colour)

    def bloom(self, radius: float, amount: float) -> None:
        """Let the brightest parts spill over their surroundings, as in a lens."""
        spill = (self.light - KNEE).clip(0, 6)
        self.light += amount * blur(spill, radius * self.samples)

    def develop(self) -> Field:
        """Screen colours from 0 to 1 with straight alpha, at the finished size."""
        light = self.light.clip(0, None)
        # Light too strong for one channel leaks into the others, so that hot cores turn white.
        light = light + 0.12 * (light.max(-1, keepdims=True) - 1).clip(0, None)
        shoulder = KNEE + (1 - KNEE) * np.tanh((light - KNEE) / (1 - KNEE))
        colour = np.where(light > KNEE, shoulder, light) ** (1 / GAMMA)
        # A glow covers nothing, so it takes the least alpha that can carry its colour.
        alpha = np.maximum(self.alpha, colour.max(-1))
        picture = shrink(np.dstack([colour, alpha]), self.samples)
        picture[..., :3] /= picture[..., 3:] + 1e-6
        return picture
