"""A picture for each design, named after the function that draws it."""

from sprites.bake.files import Pictures
from sprites.bake.planet_hexx import inks as c
from sprites.bake.planet_hexx import planets
from sprites.bake.planet_hexx.aliens import ALIENS
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.dilemmas import DILEMMAS
from sprites.bake.planet_hexx.objects import OBJECTS
from sprites.bake.planet_hexx.paths import hexagon
from sprites.bake.planet_hexx.scenery import space, sunburst
from sprites.bake.planet_hexx.spaces import SPACES


def back(p: Comic) -> None:
    sunburst(p, c.VIOLET, c.NIGHT, 12)
    p.tube(hexagon(0, 6, 72), 3, c.GOLD)
    p.letter("HEXX", 0, 4, 52)


def unknown(p: Comic) -> None:
    """For a card of someone's own, which names no picture that we have."""
    space(p, 40)
    p.shine(0, 0, 74, c.VIOLET)
    p.letter("?", 0, -4, 100)


def deck() -> Pictures:
    for draw in (*planets.PLANETS, *SPACES, *ALIENS, *DILEMMAS, *OBJECTS, back, unknown):
        panel = Comic(480, 416, 2.4)
        # The name will lie across the foot of the hex.
        with panel.at(0, -6, 1.08):
            draw(panel)
        yield f"hex-{draw.__name__.replace('_', '-')}.jpg", panel
