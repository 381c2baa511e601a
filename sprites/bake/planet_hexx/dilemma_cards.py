"""The pictures of the Dilemma hexes."""

from sprites.bake.planet_hexx import palette as c
from sprites.bake.planet_hexx import props
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.paths import box, oval, star
from sprites.bake.planet_hexx.scenery import sunburst
from sprites.bake.sdf import polar


def _sky(p: Comic) -> None:
    sunburst(p, c.PINK, "#B0125C", 18)


def big_red_button(p: Comic) -> None:
    _sky(p)
    plate = "M-48 6H48L66 46H-66Z"
    p.solid(plate, c.YELLOW, 0)
    with p.clipped(plate):
        p.flat("".join(f"M{x} 48l26-44h11l-26 44Z" for x in range(-88, 70, 22)), c.INK)
    p.solid(oval(0, 23, 41, 15), c.STEEL)
    p.solid("M-32 18C-34-22 34-22 32 18Q0 36-32 18Z", c.RED, 1)
    with p.at(6, -20, 1, 16):
        knuckles = oval(12, -25, 6, 9) + oval(22, -27, 6, 9) + oval(-9, -33, 8, 6)
        p.solid(box(0, -17, 12, 34, 6) + box(11, -39, 34, 26, 9) + knuckles, c.WHITE)
        p.line("M6-30v8M17-30v9", 1.2)
        p.solid(box(11, -58, 38, 14), c.BLUE)
    p.line("M-22-26l-9-7M-28-14l-11-2M30-12l11-4", 2.2)


def awkward_standoff(p: Comic) -> None:
    _sky(p)
    p.outlined(star(0, -6, 30, 13, 9, 0.3), c.YELLOW)
    with p.at(-42, 8, 1, -14):
        props.ray_gun(p, c.CYAN)
    with p.at(42, 8, 1, 14, flip=True):
        props.ray_gun(p, c.LIME)
    p.text("ER...", 0, -50, 28, -4, c.WHITE)


def ransom_note(p: Comic) -> None:
    _sky(p)
    p.solid("M-48-42L44-48L50 44L30 40L16 50L-6 42L-24 50L-44 44Z", c.PAPER, 0)
    scraps = c.CYAN, c.YELLOW, c.RED, c.LIME, c.VIOLET
    places = (-27, -12), (0, -15), (27, -12), (-14, 21), (15, 20)
    for index, (mark, scrap, (x, y)) in enumerate(zip("PAYUP", scraps, places, strict=True)):
        with p.at(x, y, 1, (-10, 7)[index % 2]):
            p.outlined(box(0, 0, 22, 27, 0), scrap)
            p.text(mark, -1, -1, 23, 0, c.WHITE)
    with p.at(8, -36, 1, 52):
        p.solid("M0 4L-6-8V-26H6V-8Z", c.ICE)
        p.solid(box(0, -37, 8, 20, 3), c.BROWN)
        p.solid(box(0, -27, 24, 5), c.GOLD)


def time_loop(p: Comic) -> None:
    _sky(p)
    for angle, colour in ((0, c.CYAN), (120, c.YELLOW), (240, c.LIME)):
        with p.at(0, -2, 1, angle):
            p.solid("M-50-30A58 58 0 0 1 16-56L18-65L38-43L10-36L13-45A47 47 0 0 0-40-24Z", colour)
    p.solid(oval(0, -2, 37), c.GOLD)
    p.solid(oval(0, -2, 30), c.PAPER, 0)
    hours = [polar(angle, 25) for angle in range(0, 360, 30)]
    p.flat("".join(oval(at.real, at.imag - 2, 1.6) for at in hours), c.INK)
    p.line("M-12-12L0-2Q14-4 10-14T18-16", 3)
    p.solid(oval(0, -2, 3.4), c.RED)


def total_amnesia(p: Comic) -> None:
    _sky(p)
    p.solid("M-54 80Q-54 34 0 34Q54 34 54 80Z", c.ORANGE)
    p.solid(box(0, -6, 106, 26, 7), c.SLATE)
    p.solid(oval(0, -8, 47), c.WHITE)
    p.solid(oval(0, -8, 37, 31), c.NAVY, 0.4)
    p.solid(box(0, 39, 62, 11, 5), c.STEEL)
    for x, y, size, colour in ((-21, -5, 28, c.CYAN), (21, -4, 26, c.LIME), (0, -9, 52, c.YELLOW)):
        p.text("?", x, y, size, x, colour)


def budget_cut(p: Comic) -> None:
    _sky(p)
    for half, x, y, angle in ((-50, 34, -22, 22), (50, 28, 2, -8)):
        with p.at(x, y, 0.85, angle), p.clipped(box(0, half, 100, 100)):
            props.rocket(p, c.BLUE, burning=False)
    for angle, side in ((-20, -1), (20, 1)):
        with p.at(-18, -8, 1, angle):
            p.solid(f"M-22 0L-4 {8 * side}Q40 {10 * side} 66 {-3 * side}L-18 {-4 * side}Z", c.ICE)
            p.tube(oval(-37, 0, 15, 10), 6.5, c.YELLOW)
    p.solid(oval(-18, -8, 4), c.SLATE)
    p.text("SNIP!", -20, -52, 24)


def missing_paperwork(p: Comic) -> None:
    _sky(p)
    heap = (-46, 22, -30), (46, 24, 34), (-30, -32, -18), (34, -34, 24), (-14, 30, 8), (20, 28, -12)
    for index, (x, y, angle) in enumerate(heap):
        props.sheet(p, x, y, 48, angle, (c.ICE, c.YELLOW, c.PAPER)[index % 3])
    props.sheet(p, 0, -6, 88, 4)
    with p.at(0, -4, 1, -16):
        p.flat(box(0, 0, 88, 34, 4), c.PAPER)
        p.line(box(0, 0, 88, 34, 4), 3.4, c.RED)
        p.text("X X X X", -1, -1, 29, 0, c.RED)


def tax_audit(p: Comic) -> None:
    _sky(p)
    for x, y in ((-48, 30), (-22, 36), (6, 38), (-36, 10)):
        props.cube(p, x, y, 15, props.ORANGE_CUBE if y == 10 else props.CLEAR_CUBE)
    p.tube("M30 6L58 36", 11, c.BROWN)
    p.solid(oval(4, -22, 37), c.CYAN)
    p.outlined("M-28-20Q4-52 36-20Q4 6-28-20Z", c.WHITE)
    p.solid(oval(0, -19, 12), c.GREEN)
    p.flat(oval(-1, -18, 6), c.INK)
    p.line("M-24-42L30-32", 5)
    p.tube(oval(4, -22, 38), 6, c.GOLD)


def dubious_shortcut(p: Comic) -> None:
    _sky(p)
    p.solid(oval(38, 0, 48, 56), c.VIOLET)
    p.outlined(oval(32, 12, 32, 31), c.NIGHT)
    with p.clipped(oval(32, 12, 32, 31)):
        p.solid(oval(26, 40, 28, 13), c.RED)
        p.outlined("M0-24V-6" + "l6.5 13l6.5-16" * 5 + "V-30Z", c.WHITE)
    for x in (20, 46):
        props.eye(p, x, -35, 9, -0.4 + 0.2j, c.YELLOW)
    p.tube("M-46 60L-38 16L-44-40", 6, c.BROWN)
    with p.at(-36, -8, 1, 12):
        p.solid("M-34-14H18V-22L38 0L18 22V14H-34L-28 0Z", c.TAN, 0)
        p.text("100%", -1, -1, 22, 0, c.WHITE)
