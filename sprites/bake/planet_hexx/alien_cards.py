"""The pictures of the Alien hexes."""

from sprites.bake.planet_hexx import palette as c
from sprites.bake.planet_hexx import props
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.paths import blob, box, cloud, oval, star
from sprites.bake.planet_hexx.scenery import globe, sunburst


def _sky(p: Comic) -> None:
    sunburst(p, c.LIME, "#0E8A52")


def tentacled_tourist(p: Comic) -> None:
    _sky(p)
    for _ in p.both_sides():
        for heading, curl in ((25, -250), (55, -190), (85, -130)):
            props.limb(p, c.MAGENTA, 12 + 12j, heading - 20, 76, 17, curl)
    p.solid(oval(0, -10, 32, 35), c.MAGENTA)
    for x in (-12, 12):
        props.eye(p, x, -14, 10, -x / 60)
    props.grin(p, 0, 3, 22, 2)
    with p.at(0, -37, 1, -8):
        p.solid(oval(0, 0, 48, 9), c.YELLOW)
        p.solid("M-22 0C-22-32 22-32 22 0Q0 5-22 0Z", c.YELLOW)
        p.tube("M-20-3Q0 2 20-3", 4, c.RED)
    p.solid(box(0, 34, 36, 22, 4) + box(-9, 22, 9, 6), c.SLATE)
    p.solid(oval(2, 34, 8), c.CYAN)


def space_pirate(p: Comic) -> None:
    _sky(p)
    p.solid("M-50 80Q-52 30 0 28Q52 30 50 80Z", c.RED)
    p.tube("M58 26V8C42-6 60-24 70-10", 4, c.ICE)
    p.solid(box(57, 54, 21, 40, 4), c.RED)
    p.solid(box(57, 31, 19, 14, 4), c.GOLD)
    p.solid("M-30-8L-52-16L-32 12ZM30-8L46-16L32 12Z" + oval(0, 2, 35, 37), c.TEAL)
    p.line("M-34-12L-10-2M34-12L10-2", 2)
    p.solid(oval(-20, -2, 9) + oval(20, -2, 9), "#3A3358")
    props.eye(p, 0, -8, 10, 0.1j, c.RED)
    props.grin(p, 0, 17, 38)
    p.solid("M-56-26Q-36-32-28-52Q0-76 28-52Q36-32 56-26Q0-12-56-26Z", "#463C70")
    p.line("M-50-27Q0-16 50-27", 2, c.GOLD)
    with p.at(0, -42, 0.26):
        props.skull(p)


def body_snatcher(p: Comic) -> None:
    _sky(p)
    for _ in p.both_sides():
        props.limb(p, c.VIOLET, 12 + 44j, -10, 70, 14, -200)
    p.solid("M-18-40Q-44-44-48-62Q-24-62-18-48Q-10-68 10-64Q4-42-18-40Z", c.TEAL)
    p.solid(oval(-16, 6, 40, 48), c.VIOLET)
    props.grin(p, -16, 18, 50, 6)
    for x, y, size in ((-36, -8, 8), (0, -8, 8), (-18, -18, 10)):
        props.eye(p, x, y, size, 0.4, c.YELLOW)
    p.tube("M34 10L30 46", 3, c.BROWN)
    with p.at(36, -14, 1, 10):
        p.solid(oval(0, 0, 22, 28), "#FFC9A0")
        p.solid("M-23-6C-30-40 28-42 23-8Q12-24-4-18Q-16-18-23-6Z", c.BROWN)
        p.flat(oval(-8, -3, 4) + oval(9, -3, 4), c.INK)
        p.outlined("M-11 11H12Q0 26-11 11Z", c.WHITE)


def removals_blob(p: Comic) -> None:
    _sky(p)
    globe(p, 30, -36, 29, f"{c.BLUE} {c.GREEN}", 2)
    p.tube("M10 22Q56 20 54-14", 12, c.ORANGE)
    p.solid("M-66 56Q-46 40-50 6C-52-42 14-42 16 2Q18 36 44 56Q-10 68-66 56Z", c.ORANGE, 1)
    p.flat(oval(-36, 36, 4) + oval(8, 42, 5) + oval(-20, 46, 2.5), c.YELLOW, 0.8)
    for x in (-28, -6):
        props.eye(p, x, -2, 9, 0.3 - 0.35j)
    p.outlined(box(-16, 19, 26, 9, 4), c.WHITE)
    p.line("M-22 15v8M-16 15v8M-10 15v8", 1)
    p.solid("M-46-16C-52-44-4-46 4-24L-2-19Q-36-20-62-10Q-60-17-46-16Z", c.SLATE, 0)
    p.solid("M-58-40q-8 11 0 12q7-1 0-12Z", c.CYAN)


def moon_cow(p: Comic) -> None:
    _sky(p)
    p.solid("M-44 80Q-46 34 0 34Q46 34 44 80Z", c.WHITE)
    p.flat(oval(0, -8, 54), c.BLUE, 0.7)
    for _ in p.both_sides():
        p.solid("M12-34Q32-36 28-54Q22-42 8-43Z", c.GOLD)
        p.solid("M20-28Q40-36 47-20Q34-10 20-18Z", c.PINK)
    head = "M-25 10C-30-56 30-56 25 10Z"
    p.solid(head, c.WHITE)
    with p.clipped(head):
        p.flat(blob(17, -24, 17, 3), "#3A3358")
    for x in (-11, 11):
        props.eye(p, x, -16, 7, x / 40)
    p.solid(oval(0, 14, 30, 20), c.PINK)
    p.flat(oval(-11, 8, 3.4, 4.6) + oval(11, 8, 3.4, 4.6), c.WINE)
    p.line("M-12 22q12 7 24 0", 2)
    props.glass(p, 0, -8, 54)
    p.solid(box(0, 45, 60, 10, 5), c.RED)


def enormous_brain(p: Comic) -> None:
    _sky(p)
    for _ in p.both_sides():
        p.tube("M30 10Q62 12 60-18", 5, c.PINK)
        props.eye(p, 60, -24, 10, -0.3, c.BLUE)
    p.outlined("M-44 36V-22C-44-76 44-76 44-22V36Z", c.TEAL)
    p.tube("M0 10V36", 9, c.PINK)
    p.solid(cloud(0, -16, 40, 33, 11), c.PINK)
    for _ in p.both_sides():
        p.line("M0-46Q4-16 0 14M8-36q12-6 12 6q12-2 11 10M7-18q10-4 10 6q10 0 14 8", 1.7, c.WINE)
        p.line("M7 0q8-2 11 8", 1.7, c.WINE)
    p.line("M-38-30Q-34-50-18-56", 3, c.WHITE)
    p.line(oval(-28, 24, 3) + oval(26, 22, 2) + oval(32, 28, 1.5), 1, c.ICE)
    p.solid(box(0, 42, 98, 17, 5), c.STEEL)


def traffic_cop(p: Comic) -> None:
    _sky(p)
    p.flat(star(10, -46, 44, 14, 8), c.YELLOW)
    p.solid("M-34 80V40Q10 2 56 40V80Z", c.BLUE)
    p.solid("M-3-34V-48C-3-66 23-66 23-48V-34Z", c.RED, 1)
    p.solid(box(10, -4, 58, 56, 13), c.STEEL)
    p.solid("M-24-24Q10-50 44-24Q10-16-24-24Z", c.NAVY)
    p.solid("M-16-14H36V-6Q24 10 12-7H8Q-4 10-16-6Z", "#3A3358", 1)
    p.outlined(box(10, 13, 26, 8), c.YELLOW)
    p.line("M3 9v8M10 9v8M17 9v8", 1.1)
    p.solid(star(34, 42, 10, 5), c.GOLD)
    fingers = "".join(box(x, y, 8, 30, 4) for x, y in ((-60, -4), (-51, -9), (-42, -7)))
    p.solid(box(-50, 42, 22, 34), c.BLUE)
    p.solid(fingers + oval(-50, 14, 16, 15) + box(-33, 13, 18, 9, 4), c.WHITE)


def stowaway(p: Comic) -> None:
    _sky(p)
    p.outlined("M-44-2L-42-24L44-40V-2Z", c.INK)
    for x, size in ((-12, 8), (14, 11)):
        props.eye(p, x, -15, size, -0.4, c.YELLOW)
    for x in (-8, 16):
        p.tube(f"M{x}-36q-8-12 {x / 2}-24", 2.6, c.VIOLET)
        p.solid(oval(x * 1.5, -61, 5), c.MAGENTA)
    with p.at(0, -35, 1, -10):
        p.solid(box(0, 0, 98, 10), c.TAN, 0)
    p.solid(box(0, 26, 92, 58), c.TAN, 0)
    p.line("M-46 12H46M-46 27H46M-46 42H46", 1.1, c.BROWN)
    p.solid(box(-40, 26, 12, 58) + box(40, 26, 12, 58), c.BROWN, 0)
    p.solid("".join(oval(x, 0, 3.6, 7) for x in (-28, -21, -14, 16, 23, 30)), c.VIOLET)
    p.text("0 KG", 0, 26, 24, -6, c.RED)


def claim_jumper(p: Comic) -> None:
    _sky(p)
    with p.at(42, 20, 1.35, 8), p.at(0, 0, 0.8):
        props.flag(p, c.RED)
    p.tube("M-40 34L-56-26", 4, c.BROWN)
    p.solid("M-80-12Q-62-44-28-32Q-58-30-80-12Z", c.STEEL)
    for _ in p.both_sides():
        p.solid(oval(34, 42, 20, 14), c.TEAL)
    p.solid(oval(0, 34, 31, 28), c.TEAL)
    p.solid(oval(0, 42, 19, 18), c.YELLOW, 0)
    p.solid("M-20-38C-22-72 22-72 20-38Z" + oval(0, -37, 42, 7), c.BROWN, 0)
    p.solid(oval(0, -4, 40, 25) + oval(-19, -24, 13) + oval(19, -24, 13), c.TEAL)
    for x in (-19, 19):
        props.eye(p, x, -24, 9, 0.3, c.GOLD)
    p.outlined("M-28-4Q0 6 28-4Q0 26-28-4Z", c.WINE)
    p.outlined(box(8, 4, 6, 7, 1), c.YELLOW)
