"""The pictures of the Object hexes."""

from sprites.bake.planet_hexx import palette as c
from sprites.bake.planet_hexx import props
from sprites.bake.planet_hexx.comic import Comic
from sprites.bake.planet_hexx.paths import box, hexagon, oval, spiral, star
from sprites.bake.planet_hexx.scenery import globe, rock, sunburst


def _sky(p: Comic) -> None:
    sunburst(p, c.YELLOW, "#E8780E", 10)


def tractor_beam(p: Comic) -> None:
    _sky(p)
    p.outlined("M24-4L100-56V44Z", c.LIME)
    p.line("M44-15q6 12 0 22M60-26q10 22 0 43M76-37q14 32 0 64", 2.6, c.GREEN)
    p.tube("M10-10V-36l5-4", 4, c.STEEL)
    p.solid("M-52 18V-42H-14L-8-14H24Q30-14 30-6V20Z", c.RED)
    p.solid("M-45-35H-20L-16-14H-45Z", c.ICE)
    p.solid(box(-33, -44, 48, 6) + oval(30, -4, 4, 7), c.PAPER)
    p.line("M4-6V8M10-6V8M16-6V8")
    for x, y, size in ((-38, 20, 25), (16, 30, 15)):
        p.solid(star(x, y, size + 2, size - 2, 14), "#463C70", 0)
        p.solid(oval(x, y, size * 0.5), c.YELLOW)


def budget_teleporter(p: Comic) -> None:
    _sky(p)
    p.outlined(box(0, -4, 58, 84), c.BLUE)
    p.shine(0, 0, 36, c.ICE)
    for x in (-15, 6):
        p.solid(f"M{x - 4} 10h11v16q10 2 10 10h-21Z", c.RED)
    p.line("M-12 4q-5-6 0-11t0-10M8 4q-5-6 0-11t0-10", 2, c.NAVY)
    p.solid("M-38-40C-34-70 34-70 38-40Z" + box(0, 43, 78, 13, 4), c.STEEL)
    for angle in (35, -35):
        with p.at(24, -45, 1, angle):
            p.outlined(box(0, 0, 28, 7, 0), c.TAN)
    for _ in p.both_sides():
        p.outlined("M36-14L60-32L54-17L72-18L46 4L51-10Z", c.CYAN)


def very_long_straw(p: Comic) -> None:
    _sky(p)
    globe(p, -22, 20, 36, f"{c.BLUE} {c.CYAN} {c.ICE}", 3, bands=4)
    p.outlined(oval(-18, -2, 8, 4), c.NIGHT)
    p.tube("M-18-3V-38Q-18-56 2-56H20Q40-56 40-38V-6Q40 10 56 10H96", 9, c.WHITE)
    stripes = "M-21-10l6-4M-21-24l6-4M-20-39l6-1M-8-57l3 6M8-59l3 6M24-59l-1 6M39-46l-6 2"
    p.line(stripes + "M37-28l6-4M37-14l6-4M40 3l5-4M56 7l3 6M70 7l3 6", 4, c.RED)
    p.text("SLURP", 44, 32, 22, -8, c.WHITE)


def skeleton_key(p: Comic) -> None:
    _sky(p)
    p.shine(0, 0, 86, c.VIOLET)
    with p.at(-26, -24, 1, -52):
        p.solid(box(0, 52, 11, 72, 5) + box(-13, 78, 24, 8) + box(-11, 63, 20, 8), c.PAPER)
        p.solid(box(0, 33, 22, 7, 3), c.GOLD)
        with p.at(0, 0, 0.64):
            props.skull(p)
    props.sparkle(p, 36, -32, 13)
    props.sparkle(p, -34, 32, 9)


def flat_pack_galaxy(p: Comic) -> None:
    _sky(p)
    p.solid("M-38 4L-26-10H26L38 4Z", c.BROWN, 0)
    p.outlined("M-26 4L-54-40Q0-86 54-40L26 4Z", c.NIGHT)
    with p.at(0, -32):
        p.shine(0, 0, 34, c.VIOLET)
        p.line(spiral(27, 1) + spiral(27, 1, 180), 3.4, c.ICE)
    for x, y in ((-44, -44), (42, -48), (24, -10)):
        p.solid(star(x, y, 10, 4.5), c.YELLOW)
    p.solid(box(0, 27, 76, 46, 1), c.TAN, 0)
    for _ in p.both_sides():
        p.solid("M38 4L62-6L54 12L38 18Z", c.TAN, 0)
    p.line("M-24 36V18m-5 6l5-6l5 6M-10 36V18m-5 6l5-6l5 6", 2)
    p.tube("M12 34L50 42L54 28", 4, c.STEEL)


def cosmic_spanner(p: Comic) -> None:
    _sky(p)
    with p.at(-24, -22, 1, 36):
        jaw = "M-24-17A30 30 0 0 1 27-11L88-9A9 9 0 0 1 88 9L27 11A30 30 0 0 1-24 17H8L17 0L8-17Z"
        p.solid(hexagon(-2, 0, 18), c.MAGENTA)
        p.outlined(oval(-2, 0, 8), c.NIGHT)
        p.solid(jaw, c.STEEL, 1)
        p.outlined(box(58, 0, 44, 6, 3), c.BLUE)
    p.line("M-66-6A44 44 0 0 0-34 24m-8-9l8 9l-12 3", 3)
    props.sparkle(p, 30, -38, 13)


def rubber_chicken(p: Comic) -> None:
    _sky(p)
    p.shine(0, 0, 100, c.BLUE, 1.3)
    p.tube("M30 36L62 30l8-8m-8 8l10 3M26 44L56 50", 3.4, c.ORANGE)
    p.solid("M-22-20Q-26 46 12 52Q44 48 40 32Q28 10 4 14Q-6 6-6-20Z", c.YELLOW, 1)
    p.solid("M0 28Q18 20 26 34Q10 44 0 28Z", c.GOLD)
    p.solid(oval(-21, -48, 5, 8) + oval(-12, -51, 5, 9) + oval(-3, -46, 5, 7), c.RED)
    p.solid("M-24-36L-47-38L-28-27L-44-16L-22-20Z", c.ORANGE)
    p.solid(oval(-14, -29, 15), c.YELLOW)
    props.eye(p, -15, -32, 7, -0.1)
    props.glass(p, -17, -31, 35)
    p.text("BWAK!", 46, -12, 22, 12, c.WHITE)


def floppy_disk(p: Comic) -> None:
    _sky(p)
    p.flat(star(0, -4, 84, 50, 16), c.PAPER)
    with p.at(0, -4, 1, -9):
        p.solid("M-42-44H32L42-34V44H-42Z", c.BLUE, 0.4)
        p.solid(box(0, -29, 46, 29), c.STEEL)
        p.outlined(box(11, -29, 9, 19, 1), c.NAVY)
        p.outlined(box(0, 20, 64, 44), c.PAPER)
        p.flat(box(0, 3, 64, 9, 1), c.RED)
        p.text("1.44", 0, 23, 26, 0, c.CYAN)
    props.sparkle(p, 44, -44, 13)


def insurance_policy(p: Comic) -> None:
    _sky(p)
    p.tube("M0-20V8", 3, c.SLATE)
    p.solid(box(0, 22, 52, 44), c.PAPER, 0)
    p.solid(box(0, 1, 64, 10, 5) + box(0, 44, 64, 10, 5), c.TAN)
    p.line("M-18 14H18M-18 21H8M-18 28H2", 1.4, c.SLATE)
    p.solid(star(16, 30, 11, 8, 10), c.RED)
    p.solid("M-56-12C-50-64 50-64 56-12" + "q-14-12-28 0" * 4 + "Z", c.BLUE)
    p.line("M0-51Q-24-40-28-12M0-51V-12M0-51Q24-40 28-12", 1.2)
    for x, y in ((-42, -50), (46, -46)):
        p.outlined(star(x * 0.88, y + 7, 15, 6, 7), c.WHITE)
        rock(p, x, y - 3, 9, c.BROWN)


def pocket_photocopier(p: Comic) -> None:
    _sky(p)
    p.outlined("M-50 0L-72-46L30-62L20 0Z", c.LIME)
    p.shine(-16, -8, 40, c.WHITE)
    with p.at(-54, -4, 1, -30):
        p.solid(box(37, 0, 76, 8, 3), c.SLATE)
    p.solid(box(-16, 22, 78, 48, 6), c.ICE)
    p.outlined(box(-16, 31, 60, 13), c.STEEL)
    p.outlined(box(-34, 10, 24, 9), c.DEEP)
    p.solid(oval(-8, 10, 4), c.GREEN)
    p.solid(oval(5, 10, 4), c.RED)
    for x, y in ((34, 22), (52, -2), (50, -34)):
        p.solid(hexagon(x, y, 15), c.PAPER, 0)
        p.solid(oval(x, y, 7), c.MAGENTA)
