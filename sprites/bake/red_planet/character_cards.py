"""The portraits of the nine characters."""

from collections.abc import Callable

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.files import Pictures
from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import BRASS, INK, IRON, IVORY, LEATHER, hair, matte
from sprites.bake.painting.paths import box, oval, symmetric
from sprites.bake.red_planet import costume, faces
from sprites.bake.red_planet.faces import SHIFT, Face, draw_head
from sprites.bake.red_planet.scenery import draw_sunburst
from sprites.bake.sdf import polar

SIDE = 320
_BLACK = matte("#34303C", 0.1)


def recruiter(brush: Brush) -> None:
    face = Face(
        faces.RUDDY, "#B8A898", "#3C6C94", 19.5, 17.5, nose=1.35, bushy=3.2, teeth=3.4,
        frown=(10, -4), raised=(0, 1.8), smile=(0, 0), lined=True,
    )  # fmt: skip
    costume.draw_tunic(brush, face, "#C02828", "#20243C")
    draw_head(brush, face)
    whiskers = hair("#CCBCA8")
    for side in brush.both_sides():
        side.solid("17,-10! 20,-4 21.5,10 19,20! 14,16 15.5,6", whiskers, 2)
    for side in brush.at(SHIFT + 0.5, 12).both_sides():
        side.solid("0,-0.6! 5,-1.4 11,1.5 17,-2.5! 15,4 8,5.6 0,3!", whiskers, 2)
    brush.solid("-19,-12! -21,-38! 0,-42 21,-38! 19,-12! 0,-15", matte("#282C48"), 5)
    brush.tube("-20.5,-36 0,-39 20.5,-36", 3, matte("#C02828"))
    brush.solid("-20,-13! 1,-17 21,-13! 16,-9 3,-8 -12,-9.5", matte("#242028", 0.5), 2)
    brush.tube("-19,-15 1,-17.5 19,-15", 1.6, BRASS)
    brush.solid([2 - 27j + polar(k * 22.5, 4.6 if k % 2 else 8) for k in range(16)], BRASS, 1.5)
    brush.ball(2, -27, 3, matte("#D8502C", 0.4))


def explorer(brush: Brush) -> None:
    face = Face(
        faces.BROWN, "#241410", jaw=12.5, chin=25, smile=(1.6, 1.9), teeth=2, glance=0.9,
        lipstick="#9C4034", raised=(0.6, 0.6),
    )  # fmt: skip
    locks = hair("#38221C")
    brush.solid(oval(-1, 2, 23, 22), locks, 5)
    costume.draw_jacket(brush, face, "#B89C60", "#EEE2C8")
    brush.solid("-11,27! 1,32 10,27! 9,34 3,38 8,48! 0,42 -9,35", matte("#C8402C"), 2)
    for link in range(6):
        brush.at(-19 - link * 0.9, 16 + link * 5.5, 1, 25 * (-1) ** link).solid(
            oval(0, 0, 4.2, 4.8), locks, 2.5
        )
    draw_head(brush, face)
    brush.solid("-19,4! -20,-16 18,-18 19,-2! 13,-10 5,-14! -9,-9", locks, 2)
    pith = matte("#E0CC9C")
    brush.solid("-33,-7! -20,-20 20,-21 33,-9! 22,-10 2,-13 -20,-9", pith, 2)
    brush.solid("-21,-15! -18,-32 0,-41 18,-32 21,-16! 0,-19", pith, 8)
    brush.ball(0, -41, 2.2, pith)
    costume.draw_goggles(brush.at(1.5, -23, 0.92))


def scientist(brush: Brush) -> None:
    face = Face(
        faces.FAIR, "#E8E8F0", "#4C8C7C", 17, 12, 27, 1.2, (1.25, 1.25), (-12, -8), (2.6, 4),
        bushy=2.8, glance=0, teeth=2.2, lined=True,
    )  # fmt: skip
    white, rng = hair("#E4E4EC", 0.15 + 0.9j), np.random.default_rng(4)
    for side in brush.both_sides():
        for angle in (22, -62, 2, -42, -20):
            tuft = side.at(12, -9, rng.uniform(0.9, 1.2), angle)
            tuft.solid("0,-6! 10,-7 17,-5 24,-9! 20,-1 25,1! 14,5 0,6!", white, 2.5, shadow=0.25)
    costume.draw_jacket(brush, face, "#E4E4DC", "#7C94A0")
    costume.draw_bow(brush.at(1, 34), "#3C9C5C")
    draw_head(brush, face)
    for y in (-14, -17):
        brush.line(f"-7,{y} 2,{y - 1.4} 11,{y}", 0.5, "#70302A", 0.5)
    brush.solid("-2,22.5! 3,23.5 8,22.5! 7,29 3,34! -1,29", hair("#E4E4EC"), 2)
    for side in brush.at(SHIFT - 0.3, 0).both_sides():
        costume.draw_lens(side.at(8, 0), 6.2)
    brush.tube("0.4,-1 2.2,-2 4,-1", 0.9, BRASS)
    flask = brush.at(31, 30, 1, 12)
    flask.solid(symmetric("0,-14 3,-14! 3,-5! 11,11 8,14 0,14"), matte("#A8D0C8", 0.8), 2)
    flask.solid(symmetric("0,1 5,1! 9.5,11 7,13 0,13"), matte("#58F070", 0.5), 2, ink=0)
    for x, y, size in ((0, 7, 9), (1, -18, 2), (-2, -24, 1.4), (2, -29, 1)):
        flask.glow(x, y, size, "#60FF80", 0.5 + 2 / size)


def secret_agent(brush: Brush) -> None:
    face = Face(
        faces.OLIVE, "#1C1418", "#607080", 16.8, 12.5, 27, lids=(0.5, 0.85), frown=(14, -4),
        raised=(-0.8, 2), glance=-1.5, smile=(-0.3, 1.3),
    )  # fmt: skip
    costume.draw_jacket(brush, face, "#444C5C", "#EEE2C8")
    brush.solid(symmetric("0,32 3,32! 2,36! 4,50! 0,50"), matte("#901C30"), 1.5)
    draw_head(brush, face)
    for side in brush.both_sides():
        side.solid("16,-14! 18.6,-12! 17.6,6! 15.4,4!", hair("#28202C"), 1)
        side.solid("29,15! 29,32! 20,48! 6,50! 14,25!", matte("#505A6C"), 2)
    for side in brush.at(SHIFT + 0.5, 13).both_sides():
        side.line("0.5,0 4,0.6 8,0.6 10,-1.8", 1.5)
    costume.draw_lens(brush.at(SHIFT + 7.6, 0), 5.2)
    brush.line("14,3.5 18,16 16,32", 0.6, "#E0B050")
    hat = brush.at(0, -13, 1, -6)
    hat.solid("-19,0! -18,-17 0,-27 18,-17 19,0! 0,2", _BLACK, 8)
    hat.tube("-19,-3.5 0,-2.5 19,-3.5", 4.5, matte("#781828"))
    hat.solid("-28,-4! -19,-1 0,0 19,-1 28,-4! 23,3 0,5 -23,3", _BLACK, 1.6)


def saboteur(brush: Brush) -> None:
    face = Face(
        faces.RUDDY, "#4C2414", "#7C8C3C", jaw=15.5, nose=1.2, lids=(0, 0.9), frown=(16, 18),
        bushy=2.6, smile=(0.6, 3), teeth=3, glance=1.2, lined=True,
    )  # fmt: skip
    costume.draw_jacket(brush, face, "#5C4838", "#2C2C30")
    brush.solid("-13,24! 0,29 13,24! 14,32 0,39 -14,32", matte("#C86820"), 3)
    draw_head(brush, face)
    brush.flat("-15,10! -6,18 2,22 11,19 16,10! 14,19 3,25.5 -11,20", "#281C20", 0.36, 0.9)
    brush.flat(box(5, 16, 6.8, 18), "#E8A820")
    brush.line("-19,2 -6,-3 15,-13", 1.5)
    brush.solid("-11.5,-3! -1,-4.5! -1.6,2.6 -6,5 -10.5,2.6", _BLACK, 2)
    tweed = hair("#77684C", 1.5 + 1.5j)
    brush.solid("-21,-6! -26,-17 -14,-30 8,-31 24,-22 20,-11! 0,-14", tweed, 6)
    brush.solid("-13,-13! 4,-18 22,-16 28,-9! 8,-10", tweed, 2)
    brush.ball(-2, -31, 2, tweed)
    bomb = brush.at(29, 33, 1, 14)
    bomb.solid(box(-3.5, -16, 3.5, -9), BRASS, 2)
    bomb.ball(0, 0, 12.5, IRON)
    bomb.tube("0,-16 -1,-21 3,-25", 1.3, IVORY)
    for angle in range(0, 360, 40):
        bomb.at(3, -26, 1, angle).line(f"1,0 {5 + angle % 3},0", 0.7, "#FFE090")
    bomb.glow(3, -26, 5, "#FFA030", 4)


def femme_fatale(brush: Brush) -> None:
    face = Face(
        faces.FAIR, "#20121C", "#3C9060", 17, 11, 24.5, 0.8, (0.68, 0.68), (5, -3), (0.4, 1.8),
        bushy=1.2, glance=-1.2, smile=(0.2, 1.3), lipstick="#C8102C",
    )  # fmt: skip
    raven = hair("#382438")
    brush.solid("0,-28 20,-21 25,0 28,18 20,30 0,24 -22,31 -30,18 -25,0 -20,-21", raven, 5)
    brush.solid(symmetric("0,10 7,10! 7.5,29 28,37 36,52! 0,52"), face.skin, 5)
    for side in brush.both_sides():
        side.solid("19,34! 31,32 43,40 46,54! 0,54! 12,46", matte("#8C1440", 0.2), 4)
    brush.tube("-7.4,28 0,31 7,28", 2.6, _BLACK)
    brush.ball(0.6, 32.5, 2.2, matte("#E01838", 0.8))
    draw_head(brush, face)
    brush.flat(oval(11, 12.5, 0.65), INK)
    brush.solid("7,-25! 5,-16 -5,-10 -14,-5 -17,8 -21,15! -23,0 -20,-19 -8,-27", raven, 3)
    brush.solid("6,-25! 17,-21 21,-8 19,8! 16,-6 9,-14", raven, 3)
    for y, size in ((11, 1), (14.5, 1.8)):
        brush.ball(17.5, y, size, matte("#F8F0E8", 0.7))
    hat = brush.at(-5, -25, 1, -15)
    for angle in (-38, -8, 22):
        plume = hat.at(10, -3, 1, angle)
        plume.solid("0,0! 6,-10 19,-14 29,-6! 19,-6 9,-3", hair("#D8386C", 1.2 + 0.2j), 2)
    hat.solid(oval(0, 1, 27, 5), matte("#481434"), 2)
    hat.solid("-13,0! -14,-15! 0,-17 14,-15! 13,0! 0,2", matte("#481434", 0.15), 4)
    hat.tube("-13,-2.5 0,-1 13,-2.5", 3, BRASS)


def travel_agent(brush: Brush) -> None:
    face = Face(
        faces.OLIVE, "#281814", cheek=19, jaw=15, chin=25, lids=(0.85, 0.85), frown=(-8, -8),
        raised=(1.6, 1.6), smile=(2.4, 2.4), teeth=3.6,
    )  # fmt: skip
    costume.draw_jacket(brush, face, "#2C8C88", "#F4ECD8")
    costume.draw_bow(brush.at(1, 33), "#F0B030")
    draw_head(brush, face)
    brush.solid(
        "-19,1! -20,-18 19,-18 18.5,-1! 15,-11 2,-14! -3,-10! -5,-14 -15,-10", hair("#302020")
    )
    hat, straw = brush.at(0, -18, 1, 7), hair("#E8C474", 0.3 + 1.6j)
    hat.solid(oval(0, 0, 31, 5.5), straw, 1.6)
    hat.solid("-18,-1! -18,-16! 0,-18.5 18,-16! 18,-1! 0,1", straw, 3)
    hat.tube("-18,-4.5 0,-3 18,-4.5", 6, matte("#C03030"))
    for angle, colour in ((-28, "#E8D8B0"), (-4, "#F0B860"), (20, "#F4ECD8")):
        ticket = brush.at(-31, 46, 1, angle)
        ticket.solid(box(-5.5, -28, 5.5, 0), matte(colour), 0.7)
        ticket.ball(0, -21, 3.2, matte("#D8502C"))
        for y in (-14, -11):
            ticket.line(f"-3.5,{y} 3.5,{y}", 0.8, opacity=0.6)


def soldier(brush: Brush) -> None:
    face = Face(
        faces.DARK, "#140C0C", cheek=18.5, jaw=16.5, chin=27, nose=1.3, lids=(0.75, 0.75),
        frown=(15, 15), bushy=2.4, glance=0, smile=(-0.9, -0.9), lined=True,
    )  # fmt: skip
    rifle = brush.at(-33, 40, 1, -5)
    rifle.tube("0,0 0,-52", 4.4, IRON)
    rifle.solid("1,-50! 1,-72 3,-82! 5,-70 4,-50!", matte("#C8D0DC", 0.7), 1.5)
    for y in (-22, -30, -38):
        rifle.solid(oval(0, y, 4.4, 1.8), BRASS, 1)
    costume.draw_tunic(brush, face, "#2C4884", "#A82424")
    draw_head(brush, face)
    for side in brush.at(SHIFT + 0.5, 12.4).both_sides():
        side.solid("0,-0.4! 5,-0.4 9,3 9.6,10! 6.4,4 0,2.4!", hair("#282024"), 1.2)
    brush.line("-11,3.5 -9.4,8 -10,13", 0.9, "#D8987C", 0.8)
    brush.tube("-18.5,-6 -16,16 -6,26 4,28 14,21 18.5,-6", 1.7, BRASS)
    brush.solid(symmetric("0,-47! 2.4,-37! 5,-33! 0,-32"), BRASS, 1.5)
    brush.solid("-22,-5! -19,-25 0,-35 19,-25 22,-5! 14,-10 2,-8! -12,-10", IRON, 8)
    brush.tube("-22,-5.5 -12,-10.5 2,-8.5! 14,-10.5 22,-5.5", 2.2, BRASS)
    brush.at(2, -21).solid(symmetric("0,-8! 3,-4! 10,-6! 6,2 0,8!"), BRASS, 2)


def pilot(brush: Brush) -> None:
    face = Face(
        faces.FAIR, "#9C3C14", "#3C80B0", jaw=12.5, chin=24.5, nose=0.85, lids=(1.05, 0),
        raised=(1.4, -0.4), smile=(1, 2.4), teeth=2.2, lipstick="#D0604C", glance=0,
    )  # fmt: skip
    ginger, silk = hair("#D86424"), matte("#F4ECDC", 0.1)
    brush.solid("-8,27! -24,20 -36,23 -48,13! -45,24 -49,30! -34,32 -22,29 -8,35!", silk, 2.5)
    for side in brush.both_sides():
        side.solid("10,-6! 23,-2 25,12 30,19! 22,21 23,26! 12,22", ginger, 3)
    costume.draw_jacket(brush, face, "#84502C", "#84502C")
    brush.solid("-13,24! 0,28 12,24! 14,32 0,39 -14,33", silk, 3)
    draw_head(brush, face)
    for x, y in np.random.default_rng(2).normal((0, 7), (7, 1.2), (22, 2)).clip(-12, 11):
        brush.flat(oval(SHIFT + x, y, 0.36), "#A04820", 0.55)
    brush.solid("-16,-4! -14,-17 15,-17 16,-6! 9,-11 3,-13! -2,-8! -4,-12", ginger, 2)
    cap = "-21,14! -23,-8 -17,-25 0,-31 17,-25 22,-8 20,13! 16.5,6 16,-11 0,-15 -15,-11 -16.5,6"
    brush.solid(cap, LEATHER, 4)
    brush.ball(-20, 3, 3, BRASS)
    costume.draw_goggles(brush.at(1.5, -20))


# Each entry is a character's drawing function, background colours and head tilt in degrees.
CHARACTERS: tuple[tuple[Callable[[Brush], None], str, float], ...] = (
    (recruiter, "#1C1408 #7C5C1C #E8C060", -2),
    (explorer, "#0C1C10 #2C6038 #A8C878", -4),
    (scientist, "#08181C #14585C #68C0B0", 5),
    (secret_agent, "#0C101C #38486C #98ACCC", 0),
    (saboteur, "#1C0804 #842C10 #F09038", 4),
    (femme_fatale, "#180818 #64246C #D888B8", -5),
    (travel_agent, "#200C0C #A04838 #F8B888", -3),
    (soldier, "#14140C #60603C #D0C490", 0),
    (pilot, "#081428 #24609C #A0D4F0", 6),
)


def characters() -> Pictures:
    for draw, colours, tilt in CHARACTERS:
        canvas = Canvas(SIDE, SIDE)
        draw_sunburst(canvas, colours, canvas.centre)
        brush = Brush(canvas, complex(SIDE / 2, SIDE * 0.5), SIDE / 90)
        brush.ring(0, 0, 42, 2.6, BRASS)
        for angle in range(0, 360, 15):
            brush.at(0, 0, 1, angle).ball(0, 42, 0.9, BRASS)
        draw(brush.at(0, 0, 1, tilt))
        yield f"{draw.__name__.replace('_', '-')}.jpg", canvas


def company() -> Pictures:
    """A group portrait of three characters."""
    canvas = Canvas(640, 360, 1)
    draw_sunburst(canvas, "#180606 #70201C #E08050", canvas.centre)
    for draw, x, size in ((scientist, 118, 3.3), (saboteur, 510, 3.3), (explorer, 320, 4)):
        draw(Brush(canvas, complex(x, 360 - 44 * size), size))
    yield "company.jpg", canvas
