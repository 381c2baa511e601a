"""The cover, and the pictures of the how-to-play page."""

from sprites.bake.files import Pictures
from sprites.bake.planet_hexx import inks as c
from sprites.bake.planet_hexx import props
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.paths import cloud, hexagon, oval, star
from sprites.bake.planet_hexx.planets import hexx_world
from sprites.bake.planet_hexx.scenery import (
    globe,
    krackle,
    nebula,
    ring,
    rock,
    space,
    starfield,
    sunburst,
)


def _monster(p: Comic) -> None:
    """It rises behind the planet."""
    props.limb(p, c.GREEN, -30 - 20j, -140, 84, 20, 260)
    props.limb(p, c.GREEN, 34 - 16j, -36, 84, 20, -250)
    props.limb(p, c.GREEN, -18 + 30j, 125, 76, 20, 250)
    props.limb(p, c.GREEN, 20 + 30j, 70, 70, 18, -250)
    p.solid(oval(6, -52, 36, 36), c.GREEN)
    p.flat(oval(30, -70, 3) + oval(35, -59, 2) + oval(-20, -60, 2.4), c.LIME)
    props.eye(p, 4, -64, 14, -0.35 + 0.25j, c.RED)
    p.solid("M-13-70Q4-74 20-74Q14-84 2-82Q-10-80-13-70Z", c.TEAL, 0)


def _crew(p: Comic) -> None:
    """Rivets, and a pilot who has just seen what is ahead."""
    with p.within(props.HULL):
        p.line("M-20-1Q0-5 20-1", 0.5)
        p.flat("".join(oval(x, abs(x) / 9 - 1, 0.5) for x in range(-15, 16, 3)), c.SLATE)
    with p.at(0, -16, 0.24, -78):
        p.solid(oval(0, 0, 46), c.GOLD)
        p.inked(oval(0, 0, 36), c.NAVY)
        with p.within(oval(0, 0, 36)):
            p.solid(oval(0, 10, 29, 33), "#FFC9A0")
            p.solid("M-32 4C-38-40 30-40 30-12Q6-8-8-16Q-14 2-32 4Z", c.ORANGE)
            for x in (1, 18):
                props.eye(p, x, 2, 8, 0.4)
            p.inked(oval(10, 24, 6, 7), c.WINE)


def _sky(p: Comic) -> None:
    space(p, 7, c.PLUM, "#140E36", 0)
    nebula(p, 12, c.NAVY, 0.7)
    with p.at(0, 0, 0.5):
        starfield(p, 5, 170, 400, 225)
    p.shine(96, 0, 190, c.WINE)
    p.flat(star(96, 0, 230, 70, 20, 0.35), c.MAGENTA, 0.55)
    p.shine(96, 0, 135, c.ORANGE)
    p.flat(star(96, 0, 140, 66, 14, 0.3), c.YELLOW)
    krackle(p, 96, 0, 84, c.PLUM, 190)
    for x in (-120, -40, 30):  # the title goes here
        p.shine(x, 104, 104, "#140E36", 1.5)


def pulp() -> Pictures:
    p = Comic(1600, 900, 4, dot=9, pen=1.1)
    _sky(p)
    with p.at(-158, -78, 0.36, 14):
        ring(p, 76, c.PINK, front=False)
        globe(p, 0, 0, 46, f"{c.TEAL} {c.CYAN} {c.ICE}", 3, bands=4)
        ring(p, 76, c.PINK, front=True)
    with p.at(100, 10, 1.14):
        _monster(p)
        hexx_world(p)
    globe(p, 186, 112, 44, f"{c.BLUE} {c.GREEN} {c.LIME}", 4)
    rock(p, 186, -92, 9, c.SLATE, 2)
    with p.at(-40, -86, 0.3, 100):
        props.rocket(p, c.CYAN)
    with p.at(-52, -14, 1.2, 78):
        for x, start, length in ((-27, -24, 26), (25, -30, 22)):
            p.flat(f"M{x} {start}l1 8l-1 {length}l-1 {-length}Z", c.PAPER)
        for x, y, size in ((5, 128, 6), (-3, 112, 9), (2, 92, 13)):
            p.solid(cloud(x, y, size, size * 1.3, 7), c.VIOLET, 0)
        props.rocket(p)
        _crew(p)
    p.letter("VROOOSH!", -120, -50, 24, -12)
    for x, y, size in ((2, -44, 8), (4, 16, 6), (14, -76, 7), (96, 96, 9)):
        with p.at(x, y, 1, x * 2):
            props.cube(p, 0, 0, size, props.ORANGE_CUBE if x == 2 else props.CLEAR_CUBE)
    yield "cover.jpg", p


def splash() -> Pictures:
    """The head of the page that tells the winner's story."""
    p = Comic(1552, 400, 4, dot=9)
    sunburst(p, c.MAGENTA, c.NIGHT, 22)
    with p.at(0, 0, 0.5):
        starfield(p, 3, 90, 380, 100)
    yield "splash.jpg", p


def _tile(p: Comic, x: float, y: float, colours: str = "") -> None:
    p.inked(hexagon(x, y, 33), c.PAPER)
    p.inked(hexagon(x, y, 29), c.BLUE if colours else c.NIGHT)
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
    p.letter("KLAK!", 14, 38, 26)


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
    p.letter("FILE", 56, 22, 22, colour=c.WHITE)


def _win(p: Comic) -> None:
    p.inked(star(0, 0, 96, 54, 14, 0.25), c.MAGENTA)
    p.solid(hexagon(0, 0, 22), c.ORANGE)
    places = (31, 18), (0, 36), (-31, 18), (-31, -18), (0, -36), (31, -18)
    for (x, y), colour in zip(
        places, (c.CYAN, c.LIME, c.PINK, c.YELLOW, c.VIOLET, c.CYAN), strict=True
    ):
        p.solid(hexagon(x, y, 17), colour)
    p.letter("6", 0, -1, 32, colour=c.WHITE)


def lessons() -> Pictures:
    for seed, draw in enumerate((_build, _fly, _upload, _win)):
        p = Comic(640, 360, 3, pen=1.2)
        space(p, seed)
        draw(p)
        yield f"lesson{draw.__name__.replace('_', '-')}.jpg", p
