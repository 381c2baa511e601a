"""The background, and the ships, cubes, mission file and card type icons on the board."""

from collections.abc import Callable

import numpy as np

from sprites.bake.fields import smoothstep
from sprites.bake.files import Pictures
from sprites.bake.planet_hexx import palette as c
from sprites.bake.planet_hexx import props
from sprites.bake.planet_hexx.comic import EVERYWHERE, Comic, ink_colour
from sprites.bake.planet_hexx.paths import box, hexagon, oval, star
from sprites.bake.planet_hexx.scenery import globe, nebula, ring, rock, starfield

_GALAXY = -47 - 12j
"""The middle of the table's board, in units from the middle of the backdrop."""


def _planet_mark(p: Comic) -> None:
    with p.at(0, 0, 1, -20):
        ring(p, 42, c.PAPER, front=False)
        p.solid(oval(0, 0, 29), c.CYAN)
        ring(p, 42, c.PAPER, front=True)


def _space_mark(p: Comic) -> None:
    p.solid(star(-6, 4, 42, 13, 4), "#C4A4FF")
    p.solid(star(27, -26, 18, 6, 4), c.PAPER)


def _alien_mark(p: Comic) -> None:
    p.solid("M0 42C-20 34-38 8-36-12C-32-50 32-50 36-12C38 8 20 34 0 42Z", c.LIME)
    for _ in p.both_sides():
        p.flat("M5 10Q6-12 29-12Q28 10 5 10Z", c.INK)


def _dilemma_mark(p: Comic) -> None:
    p.solid("M0-45L45 0L0 45L-45 0Z", "#FF6FAE")
    p.line("M-11-11C-10-28 16-26 12-9Q10-3 0 3V7M0 21v1", 9)


def _object_mark(p: Comic) -> None:
    p.solid(oval(0, 0, 31) + box(0, 0, 84, 20) + box(0, 0, 20, 84), c.YELLOW)
    with p.at(0, 0, 1, 45):
        p.solid(box(0, 0, 84, 20) + box(0, 0, 20, 84), c.YELLOW)
    p.flat(oval(0, 0, 29), c.YELLOW)
    p.outlined(oval(0, 0, 11), c.NIGHT)


def _border(p: Comic) -> None:
    for width, colour in ((15, c.INK), (11, c.WHITE)):
        for _ in p.both_sides():
            p.line(props.HULL + props.FIN + box(0, 34, 20, 6), width, colour)


def _paintwork(p: Comic) -> None:
    """Draw the layer that the app tints. It has little shading, to keep the seat's colour clear."""
    for _ in p.both_sides():
        p.outlined(props.FIN, "#E4E0EC")
    p.outlined(props.HULL, c.WHITE)
    with p.clipped(props.HULL):
        p.dotted("M4-50Q16-4 5 30H30V-50Z", c.SLATE, 0.5)


def _trim(p: Comic) -> None:
    p.solid("M-10 30H10L12 38H-12Z", c.SLATE)
    p.line("M-11-31Q0-36 11-31", 2)
    p.solid(oval(0, -19, 5.5), c.WHITE)
    p.line("M-11-18Q-14-4-11 14", 2.4, c.WHITE)


def _flame(p: Comic) -> None:
    with p.at(0, -42, 1.5):
        props.flame(p)


_SMALL: dict[str, Callable[[Comic], None]] = {
    "mark-planet": _planet_mark,
    "mark-space": _space_mark,
    "mark-alien": _alien_mark,
    "mark-dilemma": _dilemma_mark,
    "mark-object": _object_mark,
    "cube-clear": lambda p: props.cube(p, 0, 0, 46),
    "cube-orange": lambda p: props.cube(p, 0, 0, 46, props.ORANGE_CUBE),
    "ship.paint": _paintwork,
    "ship.border": _border,
    "ship": _trim,
    "flame": _flame,
}


def pieces() -> Pictures:
    for name, draw in _SMALL.items():
        panel = Comic(224, 224, 1.88 if name.startswith("ship") else 2, dot=9, pen=2.6)
        draw(panel)
        yield f"{name}.png", panel
    file = Comic(480, 420, 2.3)
    file.solid(hexagon(0, 0, 100), c.ORANGE, 0)
    with file.clipped(hexagon(0, 0, 88)):
        file.shine(0, 0, 104, c.GOLD)
    file.line(hexagon(0, 0, 88), 2, c.PAPER)
    yield "file.png", file
    burst, jagged = Comic(400, 400, 2, dot=10, pen=3.4), star(0, 0, 95, 70, 13, 0.14)
    burst.outlined(jagged, "#C8C0D0")
    with burst.clipped(jagged):
        burst.shine(0, 0, 125, c.WHITE, 1.2)
    yield "burst.png", burst


def background() -> Pictures:
    """A burst behind the galaxy, and faded scenery around it, so that a few hexes fill the sky."""
    p = Comic(1920, 1080, 5.4, dot=11)
    p.composite(EVERYWHERE, np.ones_like(p.alpha), ink_colour("#140E36"))
    offset = p.z - p.centre - 5.4 * _GALAXY
    rim = smoothstep(250, 900, abs(offset))
    nebula(p, 8, "#741658", rim**2 * (offset.real < 0))
    nebula(p, 14, "#12447C", rim**2 * (offset.real > 0))
    with p.at(_GALAXY.real, _GALAXY.imag):
        p.shine(0, 0, 150, "#341668")
        p.flat(star(0, 0, 190, 56, 20, 0.35), "#5A1C84", 0.55)
        p.shine(0, 0, 84, "#6C2494")
    with p.at(0, 14, 0.26):
        starfield(p, 2, 130, 690, 335)
    sky = p.light.copy()
    with p.at(-148, -58, 0.36, 14):
        props.ringed_planet(p)
    with p.at(72, 62, 0.75):
        globe(p, 0, 0, 48, f"{c.WINE} {c.MAGENTA} {c.ORANGE}", 4)
    with p.at(-160, 62, 0.62):
        props.limb(p, c.GREEN, 0, -62, 84, 20, -250)
        props.limb(p, c.GREEN, 30 + 10j, -40, 60, 15, -250)
    with p.at(58, -60, 0.2, -64):
        props.rocket(p, c.CYAN)
    for seed, (x, y, radius) in enumerate(((-160, -8, 5), (-149, 2, 2.6), (64, -4, 3.4))):
        rock(p, x, y, radius, c.SLATE, seed)
    p.paint(np.full_like(p.alpha, 0.86), sky)  # The scenery must not compete with the tiles.
    yield "backdrop.jpg", p
