"""The frame of Mission: Red Planet: a mahogany control desk, with riveted brass and gauges."""

from pygame import FRect, Surface

from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.theme import BLACK, WHITE, faded, mix
from scenes.core.layout import RIM
from scenes.core.table_skin import TableSkin
from scenes.red_planet.palette import BRASS, PARCHMENT, SOOT
from sprites import materials, shapes
from sprites.cache import cached
from sprites.materials import around, circle, gradient, group, rounded, shape, stroke
from sprites.shapes import Colour

_MAHOGANY: Colour = (116, 52, 28)
_ENAMEL: Colour = (13, 38, 40)
_SHINE: Colour = (255, 232, 164)
_TARNISH: Colour = (124, 82, 30)
_COPPER: Colour = (206, 112, 66)
_RED: Colour = (186, 44, 30)
_EDGE: Colour = (146, 108, 54)
_RIVET = circle(0.4, 0.6, 3.1, faded(SOOT, 190)) + circle(0, 0, 2.6, BRASS, _TARNISH, 0.7)
_RIVET += circle(-0.7, -0.8, 1, _SHINE)
_RIVET_PITCH = 46


def _brass(reach: float) -> str:
    return gradient("brass", (-reach, -reach, reach, reach), _SHINE, BRASS, _TARNISH, BRASS)


@cached
def _plaque(size: tuple[int, int], scale: float, fill: Colour, edge: Colour) -> Surface:
    """Dark enamel in a brass bezel, with a rivet at each corner."""
    enamel = mix(fill, BLACK, 0.45), fill, fill, mix(fill, WHITE, 0.04)
    body = (
        _brass(24)
        + gradient("enamel", (0, -18, 0, 18), *enamel)
        + shape(rounded(21.4, 21.4, 7), "brass", SOOT, 1.2)
        + shape(rounded(17.6, 17.6, 9), "enamel", *((SOOT, 1) if edge == _EDGE else (edge, 3.4)))
        + "".join(group(_RIVET, x, y) for x in (-16, 16) for y in (-16, 16))
    )
    return shapes.sliced(body, 22, size, scale)


@cached
def _key(size: tuple[int, int], scale: float, fill: Colour, edge: Colour) -> Surface:
    rim = mix(edge, _SHINE, 0.75), mix(edge, BRASS, 0.6), mix(edge, SOOT, 0.2)
    body = (
        gradient("rim", (0, -21, 0, 21), *rim)
        + gradient("key", (0, -17, 0, 17), mix(fill, WHITE, 0.22), fill, mix(fill, BLACK, 0.3))
        + shape(rounded(21.3, 21.3, 17), "rim", SOOT, 1.4)
        + shape(rounded(17.6, 17.6, 13.5), "key", SOOT, 1)
    )
    return shapes.sliced(body, 22, size, scale)


def _desk(canvas: Canvas, _window: FRect) -> None:
    grain = (2, 9, 70), (3, 60, 60), (9, 190, 44)
    materials.cover(canvas.surface, materials.grained(canvas.px(384), _MAHOGANY, *grain))


_GUSSET = shape("M-46-46H-12V-37Q-26-37-28-28Q-37-26-37-12H-46Z", BRASS, SOOT, 1.2)
_RIM = (
    _brass(52)
    + shape(rounded(47.3, 47.3, 6) + rounded(36.4, 36.4, 10), "brass", SOOT, 1.4)
    + stroke(rounded(45.6, 45.6, 5), faded(_SHINE, 170), 1)
    + stroke(rounded(38, 38, 10), faded(_TARNISH, 200), 1.6)
    + around(_GUSSET + group(_RIVET, -37.5, -37.5, zoom=1.7), 4)
)


def _rivets(canvas: Canvas, window: FRect) -> None:
    rivet, line = materials.picture(_RIVET, 9, 9, canvas.scale), window.inflate(RIM, RIM)
    across, down = round(line.w / _RIVET_PITCH), round(line.h / _RIVET_PITCH)
    for index in range(1, across):
        for y in (line.top, line.bottom):
            canvas.stamp(rivet, (line.x + line.w * index / across, y))
    for index in range(1, down):
        for x in (line.left, line.right):
            canvas.stamp(rivet, (x, line.y + line.h * index / down))


def _gauges() -> str:
    """Three pressure gauges and a valve on a copper pipe."""

    def gauge(needle: float) -> str:
        ticks = "".join(
            group(stroke(f"M0-49V{-44 if n % 4 else -39}", SOOT, 1 if n % 4 else 2), turn=n * 7.5)
            for n in range(-16, 17)
        )
        return (
            circle(2, 4, 66, faded(BLACK, 110))
            + circle(0, 0, 65, "brass", SOOT, 1.6)
            + around(group(_RIVET, 0, -59.5), 10)
            + circle(0, 0, 54, PARCHMENT, SOOT, 2)
            + stroke("M39.8-23A46 46 0 0 1 39.8 23", _RED, 6)
            + ticks
            + shape("M-14 26H14V36H-14Z", None, _TARNISH)
            + group(shape("M0-46L3.4 4L0 16L-3.4 4Z", _RED, SOOT, 0.8), turn=needle)
            + circle(0, 0, 6.5, "brass", SOOT, 1.2)
            + shape("M-46-14A48 48 0 0 1 16-45Q-24-38-46-14Z", faded(WHITE, 130))
        )

    valve = (
        circle(2, 3, 27, None, faded(BLACK, 110), 9)
        + around(stroke("M0 0V-26", SOOT, 7) + stroke("M0 0V-26", _RED, 4), 5)
        + circle(0, 0, 27, None, SOOT, 10)
        + circle(0, 0, 27, None, _RED, 7)
        + stroke("M-23-14A27 27 0 0 1-2-27", faded(WHITE, 130), 2)
        + group(_RIVET, zoom=2.6)
    )
    flange = shape(rounded(5, 17, 2), BRASS, SOOT, 1.4)
    return (
        _brass(60)
        + gradient("pipe", (0, -11, 0, 11), _COPPER, (255, 204, 160), _COPPER, (92, 40, 22))
        + shape("M-230 4H232V16H-230Z", faded(BLACK, 90))
        + shape("M-232-11H232V11H-232Z", "pipe", SOOT, 1.4)
        + "".join(group(flange, x) for x in (-232, 232))
        + group(gauge(-50), -168, zoom=0.72)
        + group(gauge(38), -42, zoom=1.08)
        + group(gauge(84), 84, zoom=0.72)
        + group(valve, 182)
    )


SKIN = TableSkin(
    panels=theme.Skin(_ENAMEL, (26, 20, 18), (18, 62, 64), _EDGE, _plaque, _key),
    wall=_desk,
    rim=_RIM,
    trim=_rivets,
    ornament=_gauges,
)
