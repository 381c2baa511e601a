"""A supersampled, high-dynamic-range image in linear light."""

import copy

import numpy as np

from sprites.bake.fields import GAMMA, Field, bell, blur, downsample, saturate, smoothstep, tint

KNEE = 0.6


class Canvas:
    """Positions and lengths are in output pixels. `z` holds each sample's position as x + yj."""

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

    def region(self, centre: complex, extent: float) -> "Canvas":
        """Return a square view that shares this canvas's pixels, to draw small things quickly."""

        def span(middle: float) -> slice:
            ends = (max(0, round((middle + side) * self.samples)) for side in (-extent, extent))
            return slice(*ends)

        offset = centre - complex(self.z[0, 0])
        area = span(offset.imag), span(offset.real)
        view = copy.copy(self)
        view.z, view.light, view.alpha = self.z[area], self.light[area], self.alpha[area]
        return view

    def coverage(self, shape: Field) -> Field:
        """Convert a signed distance to an antialiased mask from 0 to 1."""
        return saturate(0.5 - shape * self.samples)

    def paint(self, mask: Field, colour: Field) -> None:
        self.light += tint(mask, colour - self.light)
        self.alpha += mask * (1 - self.alpha)

    def fill(self, shape: Field, colour: Field, opacity: float | Field = 1.0) -> None:
        self.paint(self.coverage(shape) * opacity, colour)

    def add(self, amount: Field, colour: Field) -> None:
        self.light += tint(amount, colour)

    def dim(self, keep: Field) -> None:
        self.light *= keep[..., None]

    def glow(self, centre: complex, radius: float, colour: Field) -> None:
        """Add a glow that is bright at the centre and fades out at four times the radius."""
        view = self.region(centre, 4 * radius)
        dist = abs(view.z - centre) / radius
        view.add(smoothstep(4, 0, dist) ** 2 / (1 + 5 * dist**2), colour)

    def glow_line(
        self, distance: Field, width: float, colour: Field, fade: float | Field = 1
    ) -> None:
        """Add a glowing line where the distance is zero."""
        self.add((bell(distance, width) + 0.1 * bell(distance, 4 * width)) * fade, colour)

    def bloom(self, radius: float, amount: float) -> None:
        """Let the brightest parts spill over their surroundings, as in a lens."""
        spill = (self.light - KNEE).clip(0, 6)
        self.light += amount * blur(spill, radius * self.samples)

    def tone_map(self) -> Field:
        """Return the image at its output size, as colours from 0 to 1 with straight alpha."""
        light = self.light.clip(0, None)
        # An overexposed channel leaks into the others, so that bright areas turn white.
        light = light + 0.12 * (light.max(-1, keepdims=True) - 1).clip(0, None)
        shoulder = KNEE + (1 - KNEE) * np.tanh((light - KNEE) / (1 - KNEE))
        colour = np.where(light > KNEE, shoulder, light) ** (1 / GAMMA)
        # A glow has no alpha of its own, so give it the lowest alpha that can show its colour.
        alpha = np.maximum(self.alpha, colour.max(-1))
        picture = downsample(np.dstack([colour, alpha]), self.samples)
        picture[..., :3] /= picture[..., 3:] + 1e-6
        return picture
