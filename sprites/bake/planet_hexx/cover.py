"""The parts of the vista, and the pictures of the how-to-play page."""

from sprites.bake import vista
from sprites.bake.fields import rgb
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


def _eye(p: Comic, look: complex | None) -> None:
    """Shut, if it looks nowhere."""
    if look is None:
        p.solid(oval(0, 0, 14, 15.4), c.TEAL, 0)
        p.line("M-13 3Q0 12 13 3", 1.4)
    else:
        props.eye(p, 0, 0, 14, look, c.RED)
    p.solid("M-17-6Q0-10 16-10Q10-20-2-18Q-14-16-17-6Z", c.TEAL, 0)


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


def _panel(width: int, height: int) -> Comic:
    return Comic(width, height, 4, dot=9, pen=1.1)


def scenery() -> Pictures:
    p = _panel(1920, 1080)
    space(p, 7, c.PLUM, "#140E36", 0)
    nebula(p, 12, c.NAVY, 0.7)
    with p.at(80, 0, 0.5):  # none at the left, where they would pass for punctuation
        starfield(p, 5, 170, 320, 270)
    with p.at(137, -10):
        p.shine(0, 0, 215, c.WINE)
        p.flat(star(0, 0, 240, 70, 20, 0.35), c.MAGENTA, 0.55)
        p.shine(0, 0, 140, c.ORANGE)
        p.flat(star(0, 0, 146, 66, 14, 0.3), c.YELLOW)
        krackle(p, 0, 0, 86, c.PLUM, 190)
    p.paint(vista.calm(p) ** 0.5 * 0.9, rgb("#140E36"))
    with p.at(-36, -100, 0.3, 14):
        ring(p, 76, c.PINK, front=False)
        globe(p, 0, 0, 46, f"{c.TEAL} {c.CYAN} {c.ICE}", 3, bands=4)
        ring(p, 76, c.PINK, front=True)
    with p.at(141, 0, 1.15):
        _monster(p)
        hexx_world(p)
    globe(p, 228, 118, 48, f"{c.BLUE} {c.GREEN} {c.LIME}", 4)
    rock(p, -14, 66, 8, c.SLATE, 2)
    yield "backdrop.jpg", p


def cast() -> Pictures:
    for index, look in enumerate((-0.35 + 0.25j, 0.05 + 0.05j, None)):
        with (p := _panel(200, 200)).at(0, 0, 1.15):
            _eye(p, look)
        yield f"eye-{index}.png", p
    for index, size in enumerate((1.1, 1.24, 1.16)):
        with (p := _panel(600, 300)).at(0, 0, size, 75 + 3 * index):
            props.flame(p)
        yield f"flame-{index}.png", p
    with (p := _panel(600, 460)).at(0, 0, 1.2, 78):
        props.rocket(p, burning=False)
        _crew(p)
    yield "rocket.png", p
    with (p := _panel(260, 140)).at(0, 0, 0.3, 100):
        props.rocket(p, c.CYAN)
    yield "scout.png", p
    (p := _panel(440, 240)).letter("VROOOSH!", 0, 0, 24, -12)
    yield "vrooosh.png", p
    for name, tones in (("orange", props.ORANGE_CUBE), ("clear", props.CLEAR_CUBE)):
        with (p := _panel(100, 100)).at(0, 0, 1, 14):
            props.cube(p, 0, 0, 8, tones)
        yield f"cube-{name}.png", p
    (p := _panel(150, 130)).solid(cloud(0, 0, 14, 11, 7), c.VIOLET, 0)
    yield "puff.png", p
    (p := _panel(160, 44)).flat("M19-4L10-1L-19 4L10-3Z", c.PAPER)
    yield "streak.png", p


def title() -> Pictures:
    p = Comic(*vista.TITLE, 4, dot=9)
    p.letter("MISSION TO", -52, -26, 30, -5, c.CYAN)
    p.letter("PLANET HEXX", 0, 14, 60, -5)
    yield "title.png", p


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
