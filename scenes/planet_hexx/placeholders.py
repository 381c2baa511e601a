"""A placeholder picture for a hex that has none, as in a player's own pack."""

from typing import NamedTuple
from zlib import crc32

from pygame import Color, Surface, Vector2

from engine.ui.canvas import Canvas
from rules.planet_hexx.pack import Card, HexType
from scenes.planet_hexx import comic, palette
from sprites import shapes


class Placeholder(NamedTuple):
    """The sign of the hex's type on a sunburst, whose colour and rays depend on its name."""

    kind: HexType
    seed: int

    @classmethod
    def of(cls, card: Card) -> "Placeholder":
        return cls(card.type, crc32(card.name.encode()))

    def paint(self, size: tuple[int, int]) -> Surface:
        hue, rays = self.seed % 360, 6 + self.seed // 360 % 7
        light = 14 if self.kind is HexType.SPACE else 34  # Space is darker than planets.
        ground, ray = (Color.from_hsla(hue, 62, light + step, 100) for step in (0, 9))
        reach, turn = Vector2(size[0], 0), 360 / rays
        beams = "".join(
            shapes.path([(0, 0), *((at.x, at.y) for at in ends)]) + "Z"
            for ends in (
                [reach.rotate((n + half) * turn) for half in (0, 0.5)] for n in range(rays)
            )
        )
        ui = Canvas(shapes.blank(size), scale=1)
        ui.surface.fill(ground)
        ui.put(shapes.svg(size, f'<path d="{beams}" {shapes.paint((ray.r, ray.g, ray.b))}/>'))
        at = ui.rect.centerx, ui.rect.h * 0.46
        ui.glow(at, ui.rect.h * 0.5, palette.TYPES[self.kind], 0.5)
        comic.mark(ui, self.kind, at, ui.rect.h * 0.52)
        return ui.surface
