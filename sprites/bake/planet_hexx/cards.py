"""Bakes a picture for each card design. Each file is named after the function that draws it."""

from collections.abc import Callable
from inspect import getmembers, isfunction

from sprites.bake.files import Pictures
from sprites.bake.planet_hexx import (
    alien_cards,
    dilemma_cards,
    object_cards,
    planet_cards,
    space_cards,
)
from sprites.bake.planet_hexx import palette as c
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.paths import hexagon
from sprites.bake.planet_hexx.scenery import space, sunburst


def back(p: Comic) -> None:
    sunburst(p, c.VIOLET, c.NIGHT, 12)
    p.tube(hexagon(0, 6, 72), 3, c.GOLD)
    p.text("HEXX", 0, 4, 52)


def unknown(p: Comic) -> None:
    """The fallback for a custom card that names no known picture."""
    space(p, 40)
    p.shine(0, 0, 74, c.VIOLET)
    p.text("?", 0, -4, 100)


def cards() -> Pictures:
    """Every public function of the five card modules draws one design."""
    designs: list[Callable[[Comic], None]] = [
        draw
        for module in (planet_cards, space_cards, alien_cards, dilemma_cards, object_cards)
        for name, draw in getmembers(module, isfunction)
        if draw.__module__ == module.__name__ and not name.startswith("_")
    ]
    for draw in (*designs, back, unknown):
        panel = Comic(480, 416, 2.4)
        # Shift the picture up, because the card's name covers the bottom of the hex.
        with panel.at(0, -6, 1.08):
            draw(panel)
        yield f"hex-{draw.__name__.replace('_', '-')}.jpg", panel
