"""The pictures of the Space hexes. They are dark and sparse, because ships fly through them."""

from sprites.bake.planet_hexx import palette as c
from sprites.bake.planet_hexx import props
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.paths import blob, box, cloud, oval, spiral, star
from sprites.bake.planet_hexx.scenery import energy_dots, rock, space


def space_base(p: Comic) -> None:
    space(p, 20, c.BLUE)
    with p.at(0, -2, 1, -12):
        p.tube("M0 0V36", 8, c.SLATE)
        p.tube("M-52 0H52M-24-18L24 18M24-18L-24 18", 3.5, c.SLATE)
        p.tube(oval(0, 0, 56, 22), 13, c.STEEL)
        windows = (-44, 14), (-30, 19), (-15, 21.5), (0, 22), (15, 21.5), (30, 19), (44, 14)
        p.outlined("".join(box(x, y, 6, 3.4, 1) for x, y in windows), c.YELLOW)
        p.tube("M0-30V-52", 2, c.STEEL)
        p.solid("M-14 2V-20C-14-40 14-40 14-20V2Q0 9-14 2Z", c.RED)
        p.solid(box(0, -18, 22, 8, 3), c.CYAN)
        p.shine(0, -54, 14, c.YELLOW)
        p.solid(oval(0, -54, 3.6), c.YELLOW)
        p.solid("M-17 36H17L23 47H-23Z", c.ORANGE, 0)


def big_empty(p: Comic) -> None:
    space(p, 21, c.NAVY, stars=54)
    p.line("M-62 22q14-22 28 0q14-26 30-8", 1, c.SLATE)
    with p.at(20, -6):
        p.tube("".join(blob(0, 0, 9 + 2 * k, k, 0.5) for k in range(6)), 1, c.TAN)


def asteroid_alley(p: Comic) -> None:
    space(p, 22)
    p.line("M-64 22l18-6m12-4l18-6m12-4l18-6m12-4l18-6m12-4l12-4", 2.5, c.YELLOW)
    rocks = (-48, -20, 15), (-14, -42, 20), (26, -50, 11), (-18, 40, 12), (18, 32, 18), (56, 12, 14)
    for seed, (x, y, size) in enumerate(rocks):
        rock(p, x, y, size, (c.BROWN, c.TAN, c.SLATE)[seed % 3], seed)


def cosmic_cul_de_sac(p: Comic) -> None:
    space(p, 23, c.DEEP)
    p.shine(-18, -30, 44, c.YELLOW, 0.7)
    p.tube("M-34 30V-40Q-34-56-18-48", 3.4, c.TEAL)
    p.solid("M-27-38Q-18-56-9-38Z", c.PAPER)
    p.tube("M22 30V0", 3.4, c.STEEL)
    with p.at(22, -14, 1, 6):
        p.solid(box(0, 0, 38, 42, 4), c.BLUE)
        p.outlined(box(0, 5, 8, 23, 0), c.WHITE)
        p.outlined(box(0, -10, 25, 8, 0), c.RED)
    p.solid("M-48 28Q0 16 44 28Q30 54 0 56Q-34 52-48 28Z", c.SLATE, 0)


def solar_tailwind(p: Comic) -> None:
    space(p, 24, c.WINE)
    p.shine(-36, -6, 66, c.ORANGE, 0.8)
    p.solid(star(-36, -6, 44, 29, 12), c.ORANGE)
    p.solid(oval(-36, -6, 28), c.YELLOW)
    p.line("M-48-14q5-6 10 0M-29-15q5-6 10 0M-40 0q-6 8 2 13", 2)
    p.outlined(oval(-15, 3, 3.4, 4.6), c.WINE)
    p.tube("M0-4Q26-8 46-20C62-32 42-44 38-30M2 4H62C80 2 74-16 64-10", 3, c.YELLOW)
    p.tube("M0 12Q24 14 42 24C58 34 42 46 36 34", 3, c.GOLD)


def toll_booth(p: Comic) -> None:
    space(p, 25, c.NAVY)
    p.solid(oval(-26, 34, 36, 10), c.SLATE)
    p.solid(box(-28, 4, 40, 56), c.PAPER)
    p.outlined(box(-28, -5, 28, 24), c.DEEP)
    props.eye(p, -28, -4, 8, 0.4)
    p.solid("M-56-22L-44-42H-12L0-22Z", c.RED)
    with p.at(-4, 20, 1, -24):
        boom = box(38, 0, 80, 9, 4)
        p.solid(boom, c.WHITE)
        with p.clipped(boom):
            p.flat("".join(f"M{x} 6l6-12h9l-6 12Z" for x in range(8, 80, 18)), c.RED)
        p.solid(oval(0, 0, 7), c.GOLD)
    p.text("$$$", 34, 26, 24)


def wormhole(p: Comic) -> None:
    space(p, 26)
    p.shine(0, 0, 84, c.BLUE)
    for arm, colour in enumerate((c.CYAN, c.VIOLET, c.ICE, c.MAGENTA)):
        p.tube(spiral(62, 1.05, 90 * arm), 5, colour)
    p.outlined(oval(0, 4, 17, 14), c.INK)
    p.tube("M0 10Q-6-12 8-22", 15, c.PINK)
    p.line("M-8 2q7 4 14-1M-8-7q7 5 14 1", 1)
    for x in (5, 15):
        props.eye(p, x, -28, 5)
    p.line("M7-18q5 3 8-2")


def treacle_nebula(p: Comic) -> None:
    space(p, 27, c.WINE)
    p.shine(0, -10, 80, c.BROWN)
    drips = (-36, 22), (-14, 42), (12, 26), (34, 38)
    goo = "".join(box(x, y / 2 - 4, 8, y + 8, 4) + oval(x, y, 6, 7) for x, y in drips)
    p.solid(cloud(0, -20, 60, 32) + goo, "#F09A1A", 1)
    p.solid(oval(12, 46, 3.6, 5), c.GOLD)
    p.line("M-30-24q10-12 22-2M6-30q12-8 22 4M-6-10q10 8 22 0", 1.4, c.BROWN)


def gossip_nebula(p: Comic) -> None:
    space(p, 28)
    p.solid(cloud(-8, 10, 56, 35, 10), c.PINK, 0.3)
    p.solid("M-28 20q10-14 19-7q9-7 19 7q-19 22-38 0Z", c.RED)
    p.line("M-26 20q17 5 34 0")
    for x in (-22, 4):
        props.eye(p, x, -2, 7, 0.5)
    p.outlined(oval(26, -44, 29, 16) + "M28-32L20-14L14-32Z", c.WHITE)
    p.text("PSST!", 26, -45, 18, -4, c.MAGENTA)


def relay_satellite(p: Comic) -> None:
    space(p, 29, c.DEEP)
    with p.at(-8, 10, 1, 32):
        for _ in p.both_sides():
            p.tube("M0 10H24", 3, c.STEEL)
            p.solid(box(38, 10, 36, 24, 1), c.BLUE)
            p.line("M20 10H56M32-2V22M44-2V22", 0.9, c.ICE)
        p.solid(box(0, 12, 22, 32, 5), c.GOLD)
        p.tube("M0-14V-34", 2, c.STEEL)
        p.solid("M-26-22H26C20 2-20 2-26-22Z", c.PAPER)
        p.solid(oval(0, -35, 3.6), c.RED)
        p.line("M-9-43q9-7 18 0M-17-51q17-13 34 0M-25-59q25-19 50 0", 2.8, c.CYAN)


def orbital_catapult(p: Comic) -> None:
    space(p, 30)
    p.tube("M36-42L-42 2", 3, c.RED)
    p.tube("M16 40V2Q38-8 36-46M16 2Q-4-10-2-50", 9, c.BROWN)
    rock(p, 16, 44, 21, c.SLATE, 4)
    with p.at(-32, -8, 0.48, 62):
        props.rocket(p, c.CYAN, burning=False)
    p.tube("M-2-44L-48 0q0 6 6 4", 3, c.RED)
    p.line("M-58-12l-6-3M-60 4l-8 2M-50 14l-4 7", 1.6, c.YELLOW)


def all_night_diner(p: Comic) -> None:
    space(p, 31, c.DEEP)
    p.shine(0, -36, 46, c.MAGENTA, 0.8)
    p.tube("M14-42c16-2 14 16-2 14", 3.4, c.PAPER)
    p.solid("M-18-46H18Q18-16 0-16Q-18-16-18-46Z", c.PAPER)
    p.outlined(oval(0, -46, 17, 3.4), c.BROWN)
    p.line("M-6-53q-5-5 0-9t0-8M6-53q-5-5 0-9t0-8", 1.8, c.ICE)
    p.solid("M-42 14V-4Q0-26 42-4V14Z", c.TEAL)
    p.outlined("".join(box(x, 1, 11, 12) for x in range(-30, 31, 15)), c.YELLOW)
    p.solid("M-68 16Q0 2 68 16Q40 42 0 42Q-40 42-68 16Z", c.STEEL)
    p.text("24h", 0, 24, 23, 0, c.PINK)


def runaway_comet(p: Comic) -> None:
    space(p, 32, c.NAVY)
    with p.at(26, 12, 1, 28):
        tail = "M0-23L-78-30L-54-16L-112-8L-66 2L-98 18L-52 14L-66 29L0 23C32 22 32-22 0-23Z"
        p.shine(0, 0, 52, c.CYAN, 0.8)
        p.outlined(tail, c.BLUE)
        for size, colour in ((0.8, c.CYAN), (0.55, c.WHITE)):
            with p.at(0, 0, size):
                p.flat(tail, colour)
    rock(p, 28, 13, 19, c.ICE, 2)


def smallish_black_hole(p: Comic) -> None:
    space(p, 33, c.WINE)
    p.shine(0, 6, 68, c.ORANGE)
    energy_dots(p, 0, 6, 32)
    with p.at(0, 6, 1, -16):
        p.tube(oval(0, 0, 58, 15), 7, c.ORANGE)
        p.line(oval(0, 0, 26), 4, c.YELLOW)
        p.flat(oval(0, 0, 25), "#05030C")
        p.tube("M-58 0A58 15 0 0 0 58 0", 7, c.GOLD)
    with p.at(30, -40, 0.9, 28):
        p.solid("M-6-20H8V8Q8 14 0 16L-14 19Q-23 14-16 8L-6 3Z", c.WHITE)
        p.line("M-5-15H7M-5-9H7", 2.6, c.RED)
