"""Objects that several pictures share. Those that take no position are drawn at the origin."""

from sprites.bake.planet_hexx import palette as c
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.paths import box, hexagon, oval, polyline, star, tentacle
from sprites.bake.planet_hexx.scenery import globe, ring
from sprites.bake.sdf import polar

CLEAR_CUBE = c.WHITE, "#A8ECFF", "#5FB4EE"
ORANGE_CUBE = "#FFC861", c.ORANGE, "#CF4A1A"
FIN = "M12 0Q35 12 32 48Q24 30 10 27Z"
HULL = "M0-50C19-33 22-2 12 30H-12C-22-2-19-33 0-50Z"


def eye(p: Comic, x: float, y: float, radius: float, look: complex = 0.2, iris: str = "") -> None:
    p.solid(oval(x, y, radius, radius * 1.1), c.WHITE, 0)
    x, y = x + look.real * radius, y + look.imag * radius
    if iris:
        p.flat(oval(x, y, radius * 0.62), iris)
    p.flat(oval(x, y, radius * 0.42), c.INK)
    p.flat(oval(x - radius * 0.17, y - radius * 0.2, radius * 0.16), c.WHITE)


def grin(p: Comic, x: float, y: float, width: float, teeth: int = 5) -> None:
    with p.at(x, y, width / 40):
        mouth = "M-20-3Q0 3 20-3Q17 17 0 17Q-17 17-20-3Z"
        p.outlined(mouth, c.WINE)
        with p.clipped(mouth):
            p.flat(oval(3, 18, 11, 7), c.PINK)
            p.outlined("M-18-6v3" + f"l{18 / teeth} 10l{18 / teeth} -10" * teeth + "v-3Z", c.WHITE)


def limb(p: Comic, colour: str, start: complex, *shape: float) -> None:
    outline, suckers = tentacle(start, *shape)
    p.solid(outline, colour)
    p.flat(suckers, c.PAPER, 0.85)


def glass(p: Comic, x: float, y: float, radius: float) -> None:
    """Draw a transparent bubble helmet over what is already there."""
    p.flat(oval(x, y, radius), c.CYAN, 0.16)
    p.line(oval(x, y, radius), 3.6)
    p.line(oval(x, y, radius - 0.3), 1.4, c.ICE)
    with p.at(x, y, radius / 50):
        p.line("M-41-12A43 43 0 0 1-20-38M-12-41l3-.6", 4, c.WHITE)


def dome(p: Comic, x: float, y: float, size: float, angle: float, colour: str = c.ICE) -> None:
    with p.at(x, y, size / 20, angle):
        p.solid("M-20 0A20 21 0 0 1 20 0Z", colour)
        p.flat("M-12 0v-8h5v4h3v-11h6v8h3v-4h6V0Z", c.NAVY, 0.75)
        p.solid(box(0, 2, 46, 6), c.STEEL)


def cube(p: Comic, x: float, y: float, size: float, tones: tuple[str, ...] = CLEAR_CUBE) -> None:
    with p.at(x, y, size / 20):
        p.outlined("M0-20L18-10V10L0 20L-18 10V-10Z", tones[0])
        p.flat("M-18-10L0 0V20L-18 10Z", tones[1])
        p.flat("M18-10L0 0V20L18 10Z", tones[2])
        p.dotted("M18-10L0 0V20L18 10Z", c.PLUM, 0.14)
        p.line("M-18-10L0 0L18-10M0 0V20", 1.3)
        p.line("M-14-3V7M-10 0v3", 1.7, c.WHITE)


def flame(p: Comic) -> None:
    """Draw a flame that points down."""
    tongue = "M-9 0Q-17 14-11 30L-7 22Q-6 40 0 56Q6 40 7 22L11 30Q17 14 9 0Z"
    p.outlined(tongue, c.RED)
    for size, colour in ((0.8, c.ORANGE), (0.58, c.YELLOW), (0.3, c.WHITE)):
        with p.at(0, 0, size):
            p.flat(tongue, colour)


def rocket(p: Comic, colour: str = c.RED, *, burning: bool = True) -> None:
    if burning:
        with p.at(0, 36):
            flame(p)
    for _ in p.both_sides():
        p.solid(FIN, colour)
    p.solid(HULL, c.PAPER)
    p.solid("M-10 30H10L12 38H-12Z", c.SLATE)
    with p.clipped(HULL):
        p.solid("M-20-26Q0-35 20-26V-60H-20Z", colour)
        p.line("M-20 24Q0 20 20 24", 1.2)
    p.solid(oval(0, -15, 8), c.STEEL)
    p.solid(oval(0, -15, 5), c.CYAN)
    p.solid("M0 6Q5 24 0 47Q-5 24 0 6Z", colour)
    p.flat("".join(oval(x, 21 + abs(x) / 12, 0.7) for x in (-11, -7, 7, 11)), c.INK)


def ray_gun(p: Comic, colour: str) -> None:
    """Draw a ray gun that points right."""
    p.solid("M-22 4L-28 34Q-19 39-11 34L-8 4Z", c.BROWN)
    p.solid("M-26-8L-34-25L-8-12Z", c.YELLOW)
    p.tube("M10 0H34", 5, c.STEEL)
    p.solid(oval(-10, 0, 24, 14), colour)
    for x, tall in ((15, 12), (22, 9), (28, 6)):
        p.solid(oval(x, 0, 2.2, tall), c.GOLD)
    p.solid(oval(37, 0, 4.5), colour)
    p.outlined("M-24-2l11-5v4l12-2l-14 9v-4Z", c.YELLOW)


def sheet(p: Comic, x: float, y: float, size: float, angle: float, colour: str = c.PAPER) -> None:
    with p.at(x, y, size / 40, angle):
        p.outlined("M-15-20H8L15-13V20H-15Z", colour)
        p.line("M8-20v7h7M-10-12H2M-10-5H10M-10 1H10M-10 7H6M-10 13H9", 1.1, c.SLATE)


def skull(p: Comic, colour: str = c.PAPER) -> None:
    p.solid("M-27 18C-58-8-38-48 0-48C38-48 58-8 27 18L24 42Q0 50-24 42Z", colour)
    for _ in p.both_sides():
        p.flat("M6-6Q10-20 30-17Q36 4 19 6Q8 6 6-6Z", c.INK)
    p.flat("M0 6L7 20L0 17L-7 20Z", c.INK)
    p.line("M-24 30Q0 36 24 30M-14 27V44M-5 28V46M5 28V46M14 27V44M8-47l-5 11l7 5l-3 8", 2)


def cog(p: Comic, x: float, y: float, radius: float, colour: str) -> None:
    with p.at(x, y, radius / 20, x):
        with p.clipped(oval(0, 0, 22)):
            p.solid(star(0, 0, 29, 13, 8), colour)
        p.outlined(oval(0, 0, 5), c.NIGHT)


def flag(p: Comic, colour: str) -> None:
    """Draw a flag with the foot of its pole at the origin."""
    p.tube("M0 0V-44", 2.4, c.TAN)
    p.solid("M1-43Q10-48 18-43T36-43L32-33L36-22Q26-17 18-22T1-22Z", colour, 0)


def sparkle(p: Comic, x: float, y: float, size: float, colour: str = c.WHITE) -> None:
    p.outlined(star(x, y, size, size * 0.26, 4), colour)


def hexx_world(p: Comic) -> None:
    with p.at(0, 8, 1, -14):
        ring(p, 78, c.YELLOW, front=False)
    p.solid(hexagon(0, 0, 54), c.MAGENTA)
    tones = c.WINE, c.PLUM, "#C01E78", c.PINK, "#FFC6DC", c.MAGENTA
    for side, tone in enumerate(tones):
        a, b = polar(60 * side), polar(60 * side + 60)
        facet = polyline([a * 53, b * 53, b * 31, a * 31]) + "Z"
        p.flat(facet, tone)
        p.dotted(facet, c.MAGENTA, 0.3)
        p.line(facet, 1.1)
    p.solid(hexagon(0, 0, 30), c.GOLD)
    with p.clipped(hexagon(0, 0, 29)):
        p.shine(-4, -5, 30, c.YELLOW)
    p.text("XX", 0, -3, 36, -6, c.WHITE)
    with p.at(0, 8, 1, -14):
        ring(p, 78, c.YELLOW, front=True)
    sparkle(p, -28, -45, 14)


def ringed_planet(p: Comic) -> None:
    ring(p, 76, c.PINK, front=False)
    globe(p, 0, 0, 46, f"{c.TEAL} {c.CYAN} {c.ICE}", 3, bands=4)
    ring(p, 76, c.PINK, front=True)
