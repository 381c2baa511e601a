"""Draws the glass pieces: marbles, uranium and domes."""

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, bell, ramp, rgb, rotation, saturate, smoothstep, tint, vector
from sprites.bake.hexalt.lighting import WHITE
from sprites.bake.noise import fractal
from sprites.bake.relief import GOLD, emboss
from sprites.bake.sdf import disc, honeycomb, mirror, polar, polygon, union

# Each ramp runs from the darkest glass to the bright spot where it focuses the sun.
SEAT_GLASS = (
    "#04184C #0A48B4 #2490F0 #70D0FF #E0FCFF",
    "#480A04 #B02C08 #F26418 #FFA848 #FFF0B8",
    "#022820 #046C50 #14B484 #64ECB4 #E4FFE8",
    "#38083C #902078 #DC60B4 #FFA4DC #FFF0F8",
    "#403000 #A08400 #E8D424 #FFF47C #FFFFE8",
    "#202438 #5C6480 #A8B0C8 #E0E4F0 #FFFFFF",
)
URANIUM = "#287000 #64C800 #B0F820 #E8FF80 #FFFFE8"
RADIANCE = "#A8FF30"


class Ball:
    """A glass sphere. Its layers are drawn separately, so that the app can roll just the inside."""

    def __init__(self, canvas: Canvas, centre: complex, radius: float) -> None:
        self.view, self.radius = canvas.region(centre, radius * 1.5), radius
        self.z: Field = (self.view.z - centre) / radius
        self.dist: Field = abs(self.z)
        self.depth: Field = np.sqrt(saturate(1 - self.dist**2))
        self.mask = self.view.coverage((self.dist - 1) * radius)
        self.normal: Field = np.stack([self.z.real, self.z.imag, self.depth], -1)

    def draw_body(self, glass: str) -> None:
        focus = bell(abs(self.z - (0.36 + 0.5j)), 0.46)
        glow = 0.1 + 0.36 * self.depth**0.8 + 0.5 * focus + 0.1 * self.z.imag
        self.view.paint(self.mask, ramp(glow * smoothstep(1.04, 0.88, self.dist), glass))

    def draw_twist(self, roll: float) -> None:
        """Draw white ribbons inside the glass, rolled to the right by `roll` degrees."""
        for side, strength in ((-1, 0.1), (1, 0.42)):
            inner = self.normal * vector(1, 1, side) @ rotation(0, 0, roll) @ rotation(30, 24)
            x, y, pole = np.moveaxis(inner, -1, 0)
            wound = np.sin(2 * np.arctan2(y, x) + 4.2 * pole)
            ribbon = smoothstep(0.72, 0.98, wound) + 0.6 * bell(wound - 0.35, 0.07)
            shown = smoothstep(0.97, 0.7, abs(pole)) * smoothstep(0.1, 0.5, self.depth)
            self.view.paint(saturate(ribbon) * shown * strength * self.mask, WHITE)

    def draw_gloss(self) -> None:
        z = self.z
        window = (z - (-0.4 - 0.48j)) * polar(42)
        glint = smoothstep(1, 0.55, abs(window.real / 0.27 + 1j * window.imag / 0.15))
        sky = smoothstep(0.9, 0.86, self.dist) * smoothstep(0, -1, z.imag + 0.4 * z.real) * 0.2
        bounce = bell(self.dist - 0.9, 0.04) * smoothstep(0.2, 1, z.imag + 0.5 * z.real) * 0.45
        spark = bell(abs(z - (-0.68 - 0.14j)), 0.05)
        self.view.paint(saturate(glint + sky**1.4 + bounce + spark) * self.mask, WHITE * 1.5)

    def draw_crown(self) -> None:
        """Draw the halo and the gold crown that mark an exalted marble."""
        self.view.glow_line(
            (self.dist - 1.02) * self.radius, self.radius * 0.045, rgb("#FFD060", 1.3)
        )
        rays = (0.5 + 0.5 * np.cos(np.angle(self.z) * 12)) ** 3
        flare = smoothstep(1.22 + 0.26 * rays, 1, self.dist) ** 2 * (1 - self.mask)
        self.view.add(flare, rgb("#FFC840", 1.1))
        z = mirror(self.z + 0.3j * self.z.real**2)
        points = [-0.1 - 0.58j, 0.5 - 0.58j, 0.7 - 1.16j, 0.3 - 0.92j, -1.32j, -0.1 - 1j]
        crown = union(polygon(z, points), disc(z - points[2], 0.09), disc(z + 1.34j, 0.1))
        self.view.fill((crown - 0.045) * self.radius, rgb("#4A2808"))
        emboss(self.view, crown * self.radius, GOLD, self.radius * 0.1)


def draw_marble(
    canvas: Canvas, centre: complex, radius: float, seat: int, *, exalted: bool = False
) -> None:
    ball = Ball(canvas, centre, radius)
    ball.draw_body(SEAT_GLASS[seat])
    ball.draw_twist(40 + 70 * seat)
    if exalted:
        ball.draw_crown()
    ball.draw_gloss()


def draw_uranium(canvas: Canvas, centre: complex, radius: float) -> None:
    ball = Ball(canvas, centre, radius)
    ball.view.add(smoothstep(1.5, 0.9, ball.dist) ** 3, rgb(RADIANCE, 0.6))
    veins = bell(fractal(ball.normal * 1.8, 3, 3), 0.07)
    ball.view.paint(ball.mask, ramp(0.1 + 0.6 * ball.depth**2 + 0.22 * veins, URANIUM))
    ball.draw_gloss()


def draw_dome(canvas: Canvas, foot: complex, radius: float, squash: float) -> None:
    ball = Ball(canvas, foot - 0.22j * radius, radius)
    z = (ball.view.z - foot) / radius
    base = abs(z.real + 1j * z.imag / squash) - 0.97
    mask = np.where(z.imag > 0, ball.view.coverage(base * radius), ball.mask)
    lattice = bell(honeycomb(ball.z / (1 + ball.depth), 0.17), 0.009)
    haze = 0.2 + 0.8 * (1 - ball.depth) ** 2.5 + lattice * (0.9 - 0.62 * ball.depth)
    ball.view.paint(saturate(haze) * mask, rgb("#58D4FF", 1.15))
    ring = ball.view.coverage((abs(base) - 0.045) * radius) * smoothstep(-0.2, 0, z.imag)
    ball.view.paint(ring, tint(0.9 - 0.4 * z.real + 6 * base.clip(-0.1, 0), rgb("#D8F4FF")))
    ball.mask = mask * 0.8 * (z.imag < 0)
    ball.draw_gloss()
