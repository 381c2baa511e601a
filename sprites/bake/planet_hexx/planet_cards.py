"""The pictures of the Planet hexes."""

from sprites.bake.planet_hexx import palette as c
from sprites.bake.planet_hexx import props
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.paths import blob, box, oval, star
from sprites.bake.planet_hexx.scenery import crater, energy_dots, globe, ring, rock, space
from sprites.bake.sdf import polar


def _sky(p: Comic, seed: int, light: str, mist: str = c.BLUE) -> None:
    """Draw a bright sky, so that planets stand out from space on a crowded board."""
    space(p, seed, mist, c.NAVY, 24)
    p.shine(0, 0, 118, light, 1.1)


def delta_colony(p: Comic) -> None:
    _sky(p, 1, c.CYAN)
    for angle, size in ((-38, 12), (0, 17), (40, 13)):
        at = polar(angle - 90, 46)
        props.dome(p, at.real, at.imag + 6, size, angle)
    globe(p, 0, 6, 47, f"{c.BLUE} {c.GREEN} {c.LIME}", 4)
    p.tube("M0-12L18 22H-18Z", 6, c.PAPER)


def alpha_colony(p: Comic) -> None:
    _sky(p, 2, c.PINK, c.MAGENTA)
    for angle, tall in ((-32, 64), (32, 64), (-16, 72), (16, 72), (0, 80)):
        with p.at(0, 8, 1, angle):
            p.solid(f"M-6-40V{16 - tall}L0 {-tall}L6 {16 - tall}V-40Z", c.PAPER)
    with p.at(0, 12, 1, -8):
        ring(p, 68, c.RED, front=False, width=5)
        globe(p, 0, -3, 45, f"{c.GOLD} {c.YELLOW} {c.PAPER}", 2, bands=4)
        ring(p, 68, c.RED, front=True, width=5)
        for x in (-58, 58):
            p.solid(box(x, 10, 4, 24) + oval(x, -4, 5), c.YELLOW)
    p.tube("M16-16C8 22-18 20-18 0C-18-22 4-22 9 4Q12 16 18 12", 6, c.WINE)


def beta_colony(p: Comic) -> None:
    _sky(p, 3, c.ICE)
    with p.clipped(oval(0, 4, 50)):
        p.flat(oval(0, 4, 50), c.NIGHT)
        p.tube("M0-50V50M17-50V50M34-50V50M0-28H50M0-11H50M0 6H50M0 23H50M0-28L50 23", 2, c.GOLD)
    p.tube(oval(0, 4, 48), 2.5, c.GOLD)
    with p.clipped("M-70-70H4V-28H17V-11H6V6H22V23H36V70H-70Z"):
        globe(p, 0, 4, 49, f"{c.TEAL} {c.CYAN} {c.ICE}", 7)
    p.tube("M30-34V-62M12-60H66M30-68L58-60", 3, c.RED)
    p.line("M60-59V-36")
    p.solid(box(60, -30, 13, 12), c.TEAL)
    p.tube("M-28 34V-8C-28-24-6-22-9-9Q-11-3-19-2C0-2-2 26-27 17", 5.5, c.PAPER)


def gamma_colony(p: Comic) -> None:
    _sky(p, 4, c.LIME, c.TEAL)
    p.flat(star(0, 4, 80, 52, 18, 0.2), c.YELLOW)
    energy_dots(p, 0, 4, 54, c.DEEP)
    for angle in (-52, 48):
        at = polar(angle - 90, 46)
        props.dome(p, at.real, at.imag + 4, 15, angle, c.YELLOW)
    globe(p, 0, 4, 47, f"{c.GREEN} {c.LIME} {c.YELLOW}", 9)
    p.tube("M-18-14Q-8-22 0 8C6 32-10 32 0 8L16-17", 6, c.PLUM)


def planet_hexx(p: Comic) -> None:
    _sky(p, 5, c.MAGENTA, c.VIOLET)
    p.flat(star(0, 0, 125, 48, 12), c.ORANGE)
    p.flat(star(0, 0, 100, 46, 12), c.YELLOW)
    energy_dots(p, 0, 0, 58, c.PLUM)
    props.hexx_world(p)


def buffet_prime(p: Comic) -> None:
    _sky(p, 6, c.ORANGE, c.RED)
    p.solid(oval(0, 36, 74, 17), c.ICE)
    p.line(oval(0, 35, 60, 11), 1, c.BLUE)
    p.solid("M-46 22H46Q44 44 0 44Q-44 44-46 22Z", c.TAN)
    p.solid(box(0, 16, 100, 17, 8), "#7A3A22")
    p.solid("M-48 4H48L34 13L20 25L4 12L-24 21L-36 11Z", c.YELLOW)
    p.solid(box(0, 1, 94, 9, 4), c.RED)
    p.solid("M-52-10H52V-4" + "q-6.5 11-13 0" * 8 + "Z", c.GREEN)
    p.solid("M-49-10C-49-62 49-62 49-10Q0-3-49-10Z", c.GOLD)
    seeds = (-26, -25), (-8, -36), (12, -33), (28, -23), (0, -21), (-35, -16)
    p.outlined("".join(oval(x, y, 2.6, 1.4) for x, y in seeds), c.PAPER)
    with p.at(8, -46, 0.55, 12):
        props.flag(p, c.RED)


def misers_rock(p: Comic) -> None:
    _sky(p, 7, c.STEEL)
    rock(p, 0, -4, 46, "#9A98B4", 3)
    for angle in (-24, 30):
        with p.at(0, 0, 1, angle):
            p.tube("".join(oval(x, 0, 6.5, 3.4) for x in range(-44, 45, 11)), 2, c.ICE)
    p.tube("M-11 8V-4A11 11 0 0 1 11-4V8", 5.5, c.STEEL)
    p.solid(box(0, 21, 38, 31, 6), c.GOLD)
    p.flat(oval(0, 17, 4.5) + "M-2 18h4l2 12h-8Z", c.INK)


def clingy_moon(p: Comic) -> None:
    _sky(p, 8, c.VIOLET, c.MAGENTA)
    globe(p, 76, 8, 56, f"{c.TEAL} {c.CYAN}", 3, bands=5)
    p.tube("M8-12Q26-30 46-24", 8, c.PINK)
    p.solid(oval(-14, 2, 41), c.PINK)
    crater(p, -38, 20, 6, c.PINK)
    crater(p, -22, -29, 5, c.PINK)
    p.tube("M4 28Q26 42 48 28", 8, c.PINK)
    p.solid(blob(50, -24, 8, 2) + blob(51, 26, 8, 5), c.PINK)
    for x in (-26, 2):
        props.eye(p, x, -4, 12, 0.15 - 0.2j, c.BLUE)
    p.line("M-39-17l13-5M3-22l12 5M-19 19q7 7 14 0", 2.2)
    with p.at(14, -54, 1, 14):
        p.solid("M0 12C-24-4-8-18 0-6C8-18 24-4 0 12Z", c.RED)


def fort_knocks(p: Comic) -> None:
    _sky(p, 9, c.YELLOW, c.SLATE)
    for angle in range(-60, 61, 30):
        with p.at(0, 4, 1, angle):
            p.solid(box(0, -52, 16, 16), c.SLATE)
    p.solid(oval(0, 4, 51), c.STEEL)
    p.line("M-51 4H51M0-47V55M-38-30Q0-42 38-30M-38 38Q0 50 38 38", 1.1)
    rivets = [polar(angle + 10, 44) for angle in range(0, 360, 20)]
    p.outlined("".join(oval(at.real, at.imag + 4, 1.2) for at in rivets), c.WHITE)
    p.solid(oval(0, 4, 31), c.SLATE)
    p.solid(oval(0, 4, 24), c.ICE)
    p.tube("M-19-4L19 12M-8 23L8-15" + oval(0, 4, 13), 3.6, c.GOLD)
    p.solid(oval(0, 4, 6) + box(-31, -7, 10, 8) + box(-31, 15, 10, 8), c.RED)


def wandering_wanda(p: Comic) -> None:
    _sky(p, 10, c.CYAN)
    with p.at(14, -4, 1, 62):
        with p.at(0, 54, 1.15):
            props.flame(p)
        p.solid("M-12 36H12L19 58H-19Z", c.STEEL)
    globe(p, 14, -4, 44, f"{c.VIOLET} {c.PINK} {c.PAPER}", 6, bands=3)
    p.tube("M-22-26Q-14 14 16 38", 7, c.BROWN)
    p.solid(box(-9, 9, 11, 11), c.GOLD)
    for x, y in ((16, -12), (38, -16)):
        props.eye(p, x, y, 9, 0.4 - 0.1j)
    p.line("M8-19l-4-5M14-22l-2-6M42-26l2-5M36-26v-6", 1.6)
    p.solid("M20 10q6-6 11-3q5-5 11-1q-8 14-22 4Z", c.RED)


def las_vega(p: Comic) -> None:
    _sky(p, 11, c.MAGENTA, c.PLUM)
    with p.at(0, 6, 1, -12):
        ring(p, 72, c.RED, front=False, width=10)
        globe(p, 0, -4, 45, f"{c.PLUM} {c.VIOLET} {c.CYAN}", 5, bands=6)
        ring(p, 72, c.RED, front=True, width=10)
        pockets = [polar(angle, 72) for angle in range(22, 170, 15)]
        p.outlined("".join(oval(at.real, at.imag * 0.27, 2.4) for at in pockets), c.YELLOW)
    p.text("777", 0, -10, 40)
    for x, y, angle in ((-48, -42, -20), (46, -48, 25)):
        with p.at(x, y, 1, angle):
            p.solid(box(0, 0, 21, 21, 4), c.WHITE)
            p.flat(oval(-5, -5, 2.2) + oval(0, 0, 2.2) + oval(5, 5, 2.2), c.RED)


def bureaucron(p: Comic) -> None:
    _sky(p, 12, c.STEEL, c.SLATE)
    orbit = [polar(angle, 68) for angle in range(190, 550, 28)]
    places = [complex(at.real, at.imag * 0.36 + 10) * polar(-14) for at in orbit]
    for at in places[:6]:
        props.sheet(p, at.real, at.imag, 19, at.real * 3)
    globe(p, 0, -2, 46, f"{c.TAN} #F6DCAA", 8, bands=3)
    p.tube("M-42-20Q0-4 44-14M-12-46Q-24 0-8 43", 6, c.RED)
    p.solid("M-17-13C-48-44-50 6-17-13C14-44 16 6-17-13Z", c.RED)
    for at in places[6:]:
        props.sheet(p, at.real, at.imag, 24, at.real * 3)


def compost_minor(p: Comic) -> None:
    _sky(p, 13, c.YELLOW, c.TEAL)
    p.tube("M0-24Q-5-40 2-52", 4, c.GREEN)
    p.solid("M2-50Q6-74 32-66Q26-44 2-50ZM0-47Q-6-68-26-60Q-20-42 0-47Z", c.LIME)
    for angle, size, cap in ((-52, 1.1, c.RED), (50, 0.9, c.VIOLET), (84, 0.7, c.RED)):
        with p.at(0, 12, 1, angle), p.at(0, -39, size):
            p.solid("M-5 2L-3-16H3L5 2Z", c.PAPER)
            p.solid("M-17-13C-15-34 15-34 17-13Z", cap)
            p.flat(oval(-7, -19, 2.6) + oval(3, -23, 2.2) + oval(9, -17, 2), c.WHITE)
    globe(p, 0, 12, 42, f"{c.BROWN} {c.GREEN} {c.LIME}", 11)
    p.tube("M-8 26q0-16 9-12t10-8", 6, c.PINK)
    p.flat(oval(11, 5, 1.2), c.INK)


def junkworld(p: Comic) -> None:
    _sky(p, 14, c.GOLD, c.BROWN)
    p.tube("M20-30L30-56H44M-34 20L-60 34", 7, c.SLATE)
    p.solid(oval(0, 2, 47), "#C8562A")
    with p.clipped(oval(0, 2, 47)):
        plates = (-24, -22, c.TEAL), (22, -24, c.STEEL), (-30, 22, c.GOLD), (26, 28, c.BROWN)
        for x, y, colour in plates:
            with p.at(x, y, 1, x * 7):
                p.solid(box(0, 0, 34, 25), colour, 0)
                p.flat("".join(oval(a, b, 1.1) for a in (-13, 0, 13) for b in (-9, 9)), c.INK)
    p.tube(oval(4, 6, 12), 9, "#4A4468")
    for x, y, size in ((-52, -34, 15), (62, -10, 12), (50, 40, 9)):
        props.cog(p, x, y, size, c.STEEL)


def poor_old_pluto(p: Comic) -> None:
    _sky(p, 15, c.BLUE)
    p.line(oval(0, 0, 58), 1.2, c.ICE)
    globe(p, 0, 4, 37, f"{c.ICE} #A9CDEE", 12)
    with p.at(16, 24, 0.95, -18):
        p.outlined("M0 12C-24-4-8-18 0-6C8-18 24-4 0 12Z", c.PINK)
    for x in (-14, 8):
        props.eye(p, x, -4, 8, 0.3j, c.BLUE)
    p.line("M-24-13l11-5M7-18l11 5M-13 20q6-8 12-2", 2.2)
    p.solid("M-23 5q-10 16 0 17q9-1 0-17Z", c.CYAN)
    p.text("SNIFF", 42, -34, 18, 24, c.ICE)


def port_plunder(p: Comic) -> None:
    _sky(p, 16, c.ORANGE, c.WINE)
    with p.at(22, -28, 0.95, 16):
        props.flag(p, "#3A3358")
        p.line("M10-38L24-27M10-27L24-38", 2.6, c.WHITE)
    with p.at(0, 6, 1.05, -6):
        props.skull(p, "#D0303C")
        crater(p, -20, -32, 7, "#D0303C")
        p.shine(19, -6, 9, c.YELLOW, 1.5)
        p.line("M-43-2L34-36", 2.6)
        p.outlined(box(9.5, 39, 7, 9), c.YELLOW)
