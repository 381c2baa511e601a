"""The backdrop's pictures: a rocket approaches Planet Hexx and the monster behind it."""

from sprites.bake import backdrop
from sprites.bake.fields import rgb
from sprites.bake.files import Pictures
from sprites.bake.planet_hexx import palette as c
from sprites.bake.planet_hexx import props
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.paths import cloud, oval, star
from sprites.bake.planet_hexx.scenery import (
    energy_dots,
    globe,
    nebula,
    rock,
    space,
    starfield,
    sunburst,
)


def _monster(p: Comic) -> None:
    """Draw the monster that rises behind the planet."""
    props.limb(p, c.GREEN, -30 - 20j, -140, 84, 20, 260)
    props.limb(p, c.GREEN, 34 - 16j, -36, 84, 20, -250)
    props.limb(p, c.GREEN, -18 + 30j, 125, 76, 20, 250)
    props.limb(p, c.GREEN, 20 + 30j, 70, 70, 18, -250)
    p.solid(oval(6, -52, 36, 36), c.GREEN)
    p.flat(oval(30, -70, 3) + oval(35, -59, 2) + oval(-20, -60, 2.4), c.LIME)


def _eye(p: Comic, look: complex | None) -> None:
    """Draw the monster's eye, which is shut if `look` is None."""
    if look is None:
        p.solid(oval(0, 0, 14, 15.4), c.TEAL, 0)
        p.line("M-13 3Q0 12 13 3", 1.4)
    else:
        props.eye(p, 0, 0, 14, look, c.RED)
    p.solid("M-17-6Q0-10 16-10Q10-20-2-18Q-14-16-17-6Z", c.TEAL, 0)


def _crew(p: Comic) -> None:
    """Draw the rocket's rivets and its startled pilot."""
    with p.clipped(props.HULL):
        p.line("M-20-1Q0-5 20-1", 0.5)
        p.flat("".join(oval(x, abs(x) / 9 - 1, 0.5) for x in range(-15, 16, 3)), c.SLATE)
    with p.at(0, -16, 0.24, -78):
        p.solid(oval(0, 0, 46), c.GOLD)
        p.outlined(oval(0, 0, 36), c.NAVY)
        with p.clipped(oval(0, 0, 36)):
            p.solid(oval(0, 10, 29, 33), "#FFC9A0")
            p.solid("M-32 4C-38-40 30-40 30-12Q6-8-8-16Q-14 2-32 4Z", c.ORANGE)
            for x in (1, 18):
                props.eye(p, x, 2, 8, 0.4)
            p.outlined(oval(10, 24, 6, 7), c.WINE)


def _panel(width: int, height: int) -> Comic:
    return Comic(width, height, 4, dot=9, pen=1.1)


def background() -> Pictures:
    p = _panel(1920, 1080)
    space(p, 7, c.PLUM, "#140E36", 0)
    nebula(p, 12, c.NAVY, 0.7)
    with p.at(80, 0, 0.5):  # Keep stars away from the menu's text at the left.
        starfield(p, 5, 170, 320, 270)
    with p.at(137, -10):
        p.shine(0, 0, 215, c.WINE)
        p.flat(star(0, 0, 240, 70, 20, 0.35), c.MAGENTA, 0.55)
        p.shine(0, 0, 140, c.ORANGE)
        p.flat(star(0, 0, 146, 66, 14, 0.3), c.YELLOW)
        energy_dots(p, 0, 0, 86, c.PLUM, 190)
    p.paint(backdrop.text_area(p) ** 0.5 * 0.9, rgb("#140E36"))
    with p.at(-36, -100, 0.3, 14):
        props.ringed_planet(p)
    with p.at(141, 0, 1.15):
        _monster(p)
        props.hexx_world(p)
    globe(p, 228, 118, 48, f"{c.BLUE} {c.GREEN} {c.LIME}", 4)
    rock(p, -14, 66, 8, c.SLATE, 2)
    yield "backdrop.jpg", p


def foreground() -> Pictures:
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
    (p := _panel(440, 240)).text("VROOOSH!", 0, 0, 24, -12)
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
    p = Comic(*backdrop.TITLE_SIZE, 4, dot=9)
    p.text("MISSION TO", -52, -26, 30, -5, c.CYAN)
    p.text("PLANET HEXX", 0, 14, 60, -5)
    yield "title.png", p


def splash() -> Pictures:
    """The banner at the top of the page that tells the winner's story."""
    p = Comic(1552, 400, 4, dot=9)
    sunburst(p, c.MAGENTA, c.NIGHT, 22)
    with p.at(0, 0, 0.5):
        starfield(p, 3, 90, 380, 100)
    yield "splash.jpg", p
