"""The pictures of the how-to-play page."""

from sprites.bake.files import Pictures
from sprites.bake.planet_hexx import palette as c
from sprites.bake.planet_hexx import props
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.paths import hexagon, star
from sprites.bake.planet_hexx.scenery import globe, space, starfield


def _tile(p: Comic, x: float, y: float, colours: str = "") -> None:
    p.outlined(hexagon(x, y, 33), c.PAPER)
    p.outlined(hexagon(x, y, 29), c.BLUE if colours else c.NIGHT)
    with p.at(x, y, 0.3):
        starfield(p, round(x), 14, 70, 60)
    if colours:
        globe(p, x, y, 19, colours, round(abs(x)))


def _build(p: Comic) -> None:
    _tile(p, -52, 14, f"{c.TEAL} {c.LIME}")
    _tile(p, 0, -16)
    p.line(hexagon(52, 14, 30), 2, c.YELLOW)
    with p.at(64, -6, 1, 14):
        _tile(p, 0, 0, f"{c.ORANGE} {c.YELLOW}")
    p.text("KLAK!", 14, 38, 26)


def _fly(p: Comic) -> None:
    _tile(p, -56, -12)
    _tile(p, -4, 18)
    _tile(p, 48, -12, f"{c.MAGENTA} {c.PINK}")
    with p.at(-8, 10, 0.62, 66):
        props.rocket(p)
    props.cube(p, 66, 16, 12)
    props.cube(p, 84, 32, 12)


def _upload(p: Comic) -> None:
    for x, y in ((-76, 22), (-50, 22), (-63, -2)):
        props.cube(p, x, y, 14)
    p.solid("M-30 2H-10V-8L10 10L-10 28V18H-30Z", c.YELLOW)
    p.solid(hexagon(56, 22, 32), c.ORANGE)
    with p.at(56, -30, 0.72):
        _tile(p, 0, 0, f"{c.TEAL} {c.LIME}")
    p.text("1/6", 56, 22, 22, colour=c.WHITE)


def _win(p: Comic) -> None:
    p.outlined(star(0, 0, 96, 54, 14, 0.25), c.MAGENTA)
    p.solid(hexagon(0, 0, 22), c.ORANGE)
    places = (31, 18), (0, 36), (-31, 18), (-31, -18), (0, -36), (31, -18)
    for (x, y), colour in zip(
        places, (c.CYAN, c.LIME, c.PINK, c.YELLOW, c.VIOLET, c.CYAN), strict=True
    ):
        p.solid(hexagon(x, y, 17), colour)
    p.text("6", 0, -1, 32, colour=c.WHITE)


def lessons() -> Pictures:
    for seed, draw in enumerate((_build, _fly, _upload, _win)):
        p = Comic(640, 360, 3, pen=1.2)
        space(p, seed)
        draw(p)
        yield f"lesson{draw.__name__.replace('_', '-')}.jpg", p
