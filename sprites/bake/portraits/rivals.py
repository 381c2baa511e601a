"""The eight rivals. The picture is a circle of radius 50, with the eyes near its centre."""

from dataclasses import replace

from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import BRASS, GLASS, INK, IRON, LEATHER, Paint
from sprites.bake.painting.paths import box, oval, symmetric
from sprites.bake.portraits.expressions import (
    Expression,
    Features,
    draw_brow,
    draw_cheeks,
    draw_eye,
    draw_eyes,
    draw_mouth,
    smooth,
)
from sprites.bake.sdf import polar

SHOULDERS = symmetric("0,24 18,27 36,36 46,60! 0,60")
WHITE = smooth("#FFF8EC")
STEEL = Paint("#141C30 #56688C #B4C4DC #FFFFFF", 0.5, 0.1 + 1.5j, 0.02, 0.07)
_BLACK = smooth("#383048", 0.25)
_RED = smooth("#E83040")


def altair(brush: Brush, mood: Expression) -> None:
    """A frog in a flying helmet."""
    face = Features("#78D038", "#E89818", "#2C6C20", smile=0.12, frown=-4, iris_size=0.72)
    skin = smooth(face.skin, 0.3)
    flutter = brush.at(20, 33, 1, 30 * mood.droop)
    flutter.solid("0,-3 12,-12 22,-10 33,-20! 34,-6! 22,1 12,0 2,6", WHITE, 2.5)
    brush.solid(SHOULDERS, LEATHER, 6)
    brush.solid("-25,25 0,30 25,25 25,37 0,44 -25,37", WHITE, 4)
    brush.line("-18,36 0,40 20,33", 1, "#A89CA0")
    for side in brush.both_sides():
        side.at(30, -6, 1, -14 + 18 * mood.droop).solid("-6,-8 6,-6 9,14 5,30 -2,28", LEATHER, 3)
    cap = brush.at(0, -mood.jump)
    cap.solid(symmetric("0,-41 20,-36 32,-18 34,2! 0,2"), smooth("#A86030"), 8)
    cap.tube("-29,-25 0,-35 29,-25", 5, smooth("#50301C"))
    for side in cap.both_sides():
        side.ball(9, -36, 7, GLASS)
        side.ring(9, -36, 7.2, 2.6, BRASS)
    head = symmetric("0,-14! 6,-23 17,-26 27,-18 29,-6! 36,8 31,24 16,32 0,33")
    brush.solid(head, skin, 8)
    brush.flat("-29,17 0,19 29,17 17,29 0,31.5 -17,29", "#F0F8A0", 0.75, 1.2)
    for x, y, radius in ((-29, 1, 1.6), (-25, -1, 1), (28, 0, 1.4), (31, 4, 1), (0, -8, 1.2)):
        brush.flat(oval(x, y, radius), "#38882C", 0.6)
    draw_cheeks(brush.at(0, 7), mood, 24)
    draw_eyes(brush.at(0, -12), face, mood, 16, 8.6, -1)
    for side in brush.both_sides():
        side.flat(oval(3.5, 3.5, 1.1, 1.5), "#204818")
    draw_mouth(brush.at(0, 14), face, mood, 21, 0.75)


def vega(brush: Brush, mood: Expression) -> None:
    """A fox in a pirate's hat."""
    face = Features(
        "#F87820",
        "#58D048",
        "#581808",
        lid=0.14,
        frown=18,
        smirk=0.4,
        iris_size=0.72,
        lashes=True,
        teeth="fangs",
    )
    fur = smooth(face.skin, 0.06)
    brush.solid(SHOULDERS, smooth("#B81C38"), 6)
    brush.solid(symmetric("0,28 11,30 7,42 9,44! 0,58!"), WHITE, 3)
    for side in brush.both_sides():
        side.tube("16,29 15,42 8,56", 3, BRASS)
        ear = side.at(23, -13, 1, 38 + 32 * mood.droop)
        ear.solid("-11,4! -8,-14 0,-28! 9,-13 10,4!", fur, 4)
        ear.flat("-5,0! -3,-11 0,-19! 4,-10 5,0!", "#481418", 0.85, 0.4)
        if side.flipped:
            ear.ring(11, -5, 4, 1.8, BRASS)
    head = symmetric("0,-27 20,-22 28,-6 39,6! 33,9! 38,16! 24,22 11,31 0,34")
    brush.solid(head, fur, 8)
    ruff = symmetric("0,8 8,10 18,7 30,8 33,9.5! 37,16! 24,22 11,31 0,33.6")
    brush.solid(ruff, WHITE, 3, shadow=0, ink=0)
    draw_cheeks(brush.at(0, 12), mood, 22)
    draw_eye(brush.at(13.5, -2, 7.8), face, mood)
    brush.tube("-30,3 -13,-8 14,-22", 2, _BLACK)
    brush.solid("-22,-8 -13,-10 -5,-8 -6,2 -13,7 -21,2", _BLACK, 3)
    brush.at(-13.5, -2.5).flat([polar(k * 45, 1.2 if k % 2 else 3.6) for k in range(8)], "#FFD060")
    draw_mouth(brush.at(0, 21), face, mood, 13, 0.9)
    brush.solid(symmetric("0,7.5 5,9 3,13 0,14.6"), smooth("#302030", 0.7), 2)
    hat = brush.at(0, -4 - mood.jump, 1, -5)
    hat.solid(symmetric("0,-45 12,-41 22,-31 35,-27! 27,-16 12,-16 0,-14"), _BLACK, 5)
    hat.tube("-35,-27 -22,-31 -12,-41 0,-45 12,-41 22,-31 35,-27", 2.4, BRASS)
    for side in hat.both_sides():
        side.tube("-8,-32 8,-22", 2, WHITE)
    hat.solid(symmetric("0,-36 5.6,-32 4,-27! 3,-24! 0,-24"), WHITE, 1.5)
    for side in hat.both_sides():
        side.flat(oval(2.3, -30.4, 1.5), INK)
    draw_brow(brush.at(13.5, -13), face, mood, 7.8)


def rigel(brush: Brush, mood: Expression) -> None:
    """A robot in a hard hat."""
    face = Features(
        "#182C48", "#1890F0", "#70F0FF", "#B0FCFF", smile=-0.08, lips="#70F0FF", shut="#70F0FF"
    )
    brush.solid(SHOULDERS, smooth("#FF7820"), 6)
    brush.solid(box(-11, 22, 11, 56), IRON, 4)
    for y in (35, 40, 45):
        brush.tube(f"-11,{y} 0,{y + 1} 11,{y}", 2.4, STEEL)
    for side in brush.both_sides():
        side.tube("23,30 22,56", 5, STEEL)
        side.solid("28,-7 37,-5 38,4 37,13 28,15", BRASS, 3)
    aerial = brush.at(35, -4, 1, 6 + 34 * max(mood.droop, 0))
    aerial.tube("0,0 0,-20", 1.6, STEEL)
    aerial.ball(0, -22, 3.6, smooth("#FF4040", 0.8))
    aerial.glow(0, -22, 2.5, "#FF5030", 1 - mood.droop)
    brush.solid(symmetric("0,-26 24,-25 31,-16 32,6 31,25 22,32 0,33"), STEEL, 5)
    screen = symmetric("0,-21 20,-20 26,-14 26.5,4 25,21 18,27 0,28")
    brush.flat(screen, "#081020")
    brush.at(0, 0.4, 0.95).flat(screen, "#14305C", 1, 1)
    brush.glow(0, 4, 12, "#2080FF", 0.16)
    draw_cheeks(brush.at(0, 12), mood, 19)
    draw_eyes(brush.at(0, 1), face, mood, 12.5, 7.2)
    draw_mouth(brush.at(0, 17), face, mood, 11, 0.9)
    hat, yellow = brush.at(0, -2 - mood.jump, 1, 3), smooth("#FFC818", 0.6)
    hat.solid(symmetric("0,-44 18,-39 29,-27 31,-18! 0,-18"), yellow, 8)
    hat.solid(symmetric("0,-46.5 5,-45.5! 6,-20! 0,-20"), yellow, 2)
    hat.solid(symmetric("0,-23 28,-22 38,-17 30,-14.5 0,-16"), yellow, 2)
    hat.ball(0, -31, 5, smooth("#FFFCE0", 0.9))
    hat.ring(0, -31, 5.4, 2, STEEL)
    hat.glow(0, -31, 4, "#FFF0B0", 0.5 * (1 - mood.droop))


def mira(brush: Brush, mood: Expression) -> None:
    """A black cat, with an ace in the band of her top hat."""
    face = Features(
        "#68568C",
        "#F8D820",
        "#D8C8F8",
        lid=0.26,
        frown=6,
        smirk=-0.35,
        slit=0.45,
        shut="#100818",
        lashes=True,
        teeth="fangs",
    )
    fur = smooth(face.skin, 0.1)
    brush.solid(SHOULDERS, smooth("#A81868"), 6)
    brush.solid(symmetric("0,28 14,30! 7,58! 0,58"), WHITE, 3)
    for side in brush.both_sides():
        side.solid("0,39! 13,33! 14,39 13,46!", smooth("#FFC838", 0.4), 2.5)
        ear = side.at(20, -15, 1, 24 + 36 * mood.droop)
        ear.solid("-12,4! -8,-12 1,-25! 10,-11 11,6!", fur, 4)
        ear.flat("-6,-2! -3,-11 1,-18! 5,-10 6,-1!", "#F888B0", 0.9, 0.4)
    brush.ball(0, 39.5, 3.2, smooth("#FFC838", 0.4))
    brush.solid(symmetric("0,-25 20,-21 31,-6 37,8! 33,10! 36,16! 24,26 0,32"), fur, 8)
    brush.solid(symmetric("0,4! 6,10 16,15 14,26 0,31.4"), WHITE, 3, shadow=0, ink=0)
    draw_cheeks(brush.at(0, 11), mood, 23)
    draw_eyes(brush.at(0, -2), face, mood, 14.5, 8.4, -1)
    draw_mouth(brush.at(0, 20), face, mood, 10.5)
    brush.solid(symmetric("0,9 4.2,10! 0,14.6!"), smooth("#FF80A8", 0.5), 1.5)
    for side in brush.both_sides():
        for angle in (-12, 3, 18):
            side.at(16, 16, 1, angle + 14 * mood.droop).line("2,0 14,-1.6 27,0", 0.9, "#FFFFFF")
    hat = brush.at(3, -21 - mood.jump, 1, 9)
    hat.solid("-13,0! -16,-24! 0,-26 16,-24! 13,0!", smooth("#C82078", 0.3), 4)
    card = hat.at(7, -15, 1, 16)
    card.solid(box(-5.5, -8, 5.5, 8), WHITE, 0.8)
    card.flat(symmetric("0,-3! 2,-5 3.8,-2.6 0,2.6!"), "#E01830")
    hat.solid("-14,-8! 0,-7 14,-8! 13,0! -13,0!", _BLACK, 1.5)
    hat.solid("-23,-3! 0,-2 23,-3! 15,3 0,4 -15,3", smooth("#C82078", 0.3), 2)


def deneb(brush: Brush, mood: Expression) -> None:
    """An owl in spectacles and a mortarboard."""
    face = Features(
        "#D8B488", "#FF9818", "#FFFFFF", lid=0.22, frown=6, bushy=4.4, teeth="none", smile=-0.1
    )
    feathers = smooth("#A86838", 0.04)
    brush.solid(SHOULDERS, _BLACK, 6)
    brush.solid(symmetric("0,26 17,28! 10,58! 0,58"), smooth("#ECD4A8"), 4)
    for x, y in ((-6, 38), (6, 38), (0, 43)):
        brush.at(x, y).line("-3,-1 0,1.6 3,-1", 1.3, "#8C5428")
    for side in brush.both_sides():
        side.tube("21,28 18,42 12,58", 5, _RED)
        tuft = side.at(24, -16, 1, 30 * mood.droop)
        tuft.solid("-6,-4! 8,-7 19,-15! 16,-6! 20,-5! 13,2! 15,4! 2,10!", feathers, 2.5)
    brush.solid(
        symmetric("0,-28 23,-24 34,-6 35,12 28,25! 23,25! 18,32! 12,30! 6,35! 0,32!"), feathers, 8
    )
    disc = symmetric("0,-9! 9,-18 22,-17 31,-2 27,15 13,26 0,29")
    brush.solid(disc, smooth("#FCE8C4", 0.02), 3, shadow=0.2, ink=0.3)
    draw_cheeks(brush.at(0, 16), mood, 19)
    draw_mouth(brush.at(0, 17.5), face, mood, 10, 1.1)
    for side in brush.both_sides():
        draw_eye(side.at(14.5, 0, 8.8), face, mood)
        side.ring(14.5, 0, 12.2, 2, BRASS)
        side.line("19,-8 22,-5.5 23.5,-2", 1.1, "#FFFFFF", 0.7)
    brush.tube("-3,-2 0,-3.4 3,-2", 1.8, BRASS)
    brush.solid(symmetric("0,3 5.6,7.5 5,14 0,22!"), smooth("#FFA820", 0.5), 2.5)
    hat = brush.at(0, -2 - mood.jump, 1, -6)
    hat.solid("-20,-32! 20,-32! 21,-19! 0,-22 -21,-19!", _BLACK, 3)
    hat.solid("-36,-33! 0,-44! 36,-33! 0,-25!", smooth("#484060", 0.3), 1.5)
    hat.tube("0,-35 16,-34 27,-31 28,-22", 1.3, BRASS)
    hat.solid("28,-25! 31.5,-13! 25,-13!", smooth("#FFC838"), 1.5)
    hat.ball(0, -35, 2, BRASS)
    for side in brush.both_sides():
        draw_brow(side.at(14.5, -14), face, mood, 10)


def spica(brush: Brush, mood: Expression) -> None:
    """An octopus in a tiara and pearls, with a cup of tea."""
    face = Features(
        "#FF88B8", "#20B0B8", "#982868", lid=0.14, frown=-10, lashes=True, bushy=1.8, lips="#98104C"
    )
    skin = smooth(face.skin, 0.4)
    for side in brush.both_sides():
        arm = side.at(18, 36, 1, 16 * mood.droop)
        arm.solid("-6,4 10,4 23,-6 26,-22 20,-31 14,-27! 19,-23 17,-12 8,-7 -6,-8", skin, 3)
        for x, y in ((22.5, -19), (20.5, -10), (15, -3.5)):
            arm.ball(x, y, 1.7, smooth("#FFE0E8"))
        side.solid("8,26 22,30 31,46 26,58 14,50", skin, 4)
        side.solid("-1,28 12,28 16,46 10,60 1,52", skin, 4)
    brush.solid(symmetric("0,-37 21,-31 32,-12 29,10 22,25 0,32"), skin, 10)
    for x, y, radius in ((-22, -20, 2.6), (-17, -26, 1.6), (23, -19, 2), (26, -13, 1.3)):
        brush.flat(oval(x, y, radius), "#D84890", 0.6)
    for angle in range(-56, 57, 14):
        pearl = 4j + polar(90 + angle, 28)
        brush.ball(pearl.real, pearl.imag, 3.2, smooth("#FFFFFF", 0.8))
    draw_cheeks(brush.at(0, 10), mood, 19)
    draw_eyes(brush.at(0, -3), face, mood, 13, 8)
    draw_mouth(brush.at(0, 16), face, mood, 9.5)
    tiara = brush.at(0, -31 - mood.jump, 1, 14 * max(mood.droop, 0))
    tiara.solid(symmetric("0,-15! 5,-6! 11,-11! 12,-3! 19,-5! 16,4! 0,1"), BRASS, 1.6)
    tiara.ball(0, -4, 3, smooth("#20D0C8", 0.9))
    cup = brush.at(-27, 27, 1, -8 - 5 * mood.jump)
    cup.solid(oval(0, 8, 12, 2.6), WHITE, 1.5)
    cup.ring(-9.5, 0, 3.6, 1.6, BRASS)
    cup.solid(symmetric("0,-5 9.5,-5! 7.5,4 0,8"), smooth("#E8FCFF", 0.6), 3)
    cup.solid(oval(0, -5, 9.4, 2), smooth("#B86428"), 0.6, shadow=0)
    cup.line("-8,0 0,2 8,0", 1.6, "#20A8B8")


def polaris(brush: Brush, mood: Expression) -> None:
    """A polar bear in a nightcap."""
    face = Features("#F0F4FF", "#6C4428", "#8898C0", lid=0.38, frown=-5, bushy=3.2)
    fur = Paint("#38447C #9CACDC #F4F6FF #FFFFFF", 0.02, rough=0.02)
    brush.solid(SHOULDERS, smooth("#4888E8"), 6)
    for x in range(-30, 31, 12):
        brush.flat(box(x - 2, 35 + abs(x) / 12, x + 2, 60), "#FFF0E0", 0.75)
    for side in brush.both_sides():
        ear = side.at(27 + 2 * mood.droop, -19 + 5 * mood.droop)
        ear.ball(0, 0, 9.5, fur)
        ear.flat(oval(0, 0, 5), "#A890B8", 0.9, 0.5)
    brush.solid(symmetric("0,-28 20,-24 31,-8 36,12 28,29 0,36"), fur, 9)
    brush.solid(
        symmetric("0,1 10,4 18,17 13,30 0,33"), smooth("#FFF8E8", 0.02), 4, shadow=0.2, ink=0.15
    )
    draw_cheeks(brush.at(0, 11), mood, 25)
    draw_eyes(brush.at(0, -3), face, mood, 15.5, 6.8)
    draw_mouth(brush.at(0, 22), face, mood, 11, 0.9)
    brush.solid(symmetric("0,6 7.5,8 5,13.5 0,16"), smooth("#302C44", 0.8), 3)
    cap = brush.at(0, -2 - mood.jump, 1, 4)
    cap.solid("-23,-22! -16,-38 2,-45 22,-41 36,-26 39,-10! 30,-20 22,-26! 22,-21!", _RED, 6)
    for x, y in ((-9, -34), (6, -38), (20, -34), (31, -24)):
        cap.at(x, y).flat([polar(k * 36 - 90, 1.4 if k % 2 else 3.2) for k in range(10)], "#FFE070")
    cap.solid("-26,-20 -13,-27 9,-28.5 26,-22 24,-16.5 8,-21 -11,-20 -23,-15", smooth("#FFD860"), 3)
    cap.ball(39, -7, 5.6, smooth("#FFD860", 0.02))


def pollux(brush: Brush, mood: Expression) -> None:
    """A three-eyed alien who never takes off his lifebelt."""
    face = Features(
        "#40D8D0", "#9048E0", "#106878", lid=-0.12, frown=-20, smile=-0.6, smirk=0.2, iris_size=0.6
    )
    skin = smooth(face.skin, 0.35)
    brush.solid(SHOULDERS, smooth("#6848C0"), 6)
    brush.solid(oval(0, 28, 37, 16), smooth("#FFFFFF", 0.5), 7)
    for side in brush.both_sides():
        side.solid("8,32! 19,28! 27,38.6! 19,41.8 11,43.4!", _RED, 3, shadow=0)
        side.solid("22,22! 27,17! 34,21.6 37,28! 23,27!", _RED, 3, shadow=0)
    brush.flat(oval(0, 25, 22, 9), "#302058", 1, 0.3)
    for side in brush.both_sides():
        feeler = side.at(15, -27, 1, 16 + 42 * mood.droop)
        feeler.tube("0,4 -1,-5 3,-12", 3, skin)
        feeler.ball(4, -14, 4.2, smooth("#FFE840", 0.7))
        feeler.glow(4, -14, 3, "#FFE040", 0.3 * (1 - mood.droop))
        side.at(28, 2, 1, 30 * mood.droop).solid("-3,-6 8,-9 14,-12! 11,0 0,8", skin, 3)
    brush.solid(symmetric("0,-36 20,-31 32,-12 28,10 16,27 0,33"), skin, 9)
    draw_cheeks(brush.at(0, 14), mood, 18)
    draw_eye(brush.at(0, -19, 7), replace(face, frown=0), replace(mood, frown=0))
    draw_eyes(brush.at(0, 1), face, mood, 14.5, 8, -0.5)
    draw_mouth(brush.at(0, 21), face, mood, 9.5)
