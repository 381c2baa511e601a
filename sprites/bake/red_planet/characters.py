"""The nine characters, drawn as Victorian caricatures in a square from -45 to 45."""

from sprites.bake.painting.paths import box, oval
from sprites.bake.red_planet import faces
from sprites.bake.red_planet.engraving import INK, PAPER, Pen
from sprites.bake.red_planet.faces import BLUSH, GOLD, RED, Eye
from sprites.bake.sdf import polar

_NAVY, _BLACK, _SILVER, _SHEEN = "#34446C", "#403840", "#ECE4D8", "#A08C90"


def _draw_tunic(pen: Pen, cloth: str, collar: str) -> None:
    pen.shape("-18,24! -30,32 -40,56! 30,56! 24,40 10,29!", cloth, 9, tone=0.1)
    pen.shape("-19,17! -4,25 11,26! 12,35! -5,34 -21,27!", collar, 3, cast=2)
    pen.band("-20.6,26.4 -5,33.4 12,34.4", 1.3, GOLD)
    pen.shape("-33,38! -12,42! -11,54! -36,52!", GOLD, 2)
    pen.strands("-33,38 -34.5,45 -35,52", "-12,42 -11.4,48 -11.6,54", 13, width=0.6)
    pen.shape("-25,31! -16,35 -11,41 -22,42 -34,38", GOLD, 2.4)
    for x, y in ((15, 38.5), (18.5, 44)):
        pen.shape(oval(x, y, 1.5), GOLD, 0.8, edge=0.7)


def recruiter(pen: Pen) -> None:
    """A sergeant-major in full cry."""
    pen = pen.at(-7, -1)
    _draw_tunic(pen, RED, _NAVY)
    pen.wash("17,11! 5,14! 15,24! 14.5,18", "#4C1010")
    pen.wash("7,17! 11,17.4 14,21! 12,22", "#D06058")
    face = (
        "-17,-16! 12,-18! 14.6,-10 16.4,-6.4 14.6,-3.4! 18.6,0.6 23.4,4.4 22.4,8.8 17,9.6! "
        "17.6,13! 6.4,15.6! 11,20.4 16.4,22.4! 15,24.6! 16.4,28.6 10,32.4 -2,30 -12,24 -19,17! "
        "-18.4,10 -20,0"
    )
    pen.shape(face, faces.RUDDY, 5)
    pen.wash(oval(20.4, 5.4, 2.6), BLUSH, 0.6, 0.9)
    faces.draw_cheek(pen, 7, 4.6, 0.5)
    faces.draw_nostril(pen.at(16.4, 7.4, 1.2))
    faces.draw_eye(pen.at(9, -3), Eye("#5C90B4", 1.05, 1.8, 0.6, bags=True), 3.1)
    pen.shape("16.6,-4.6! 12,-9 5,-11.6 0,-12! 3,-8.4 9,-6.4", _SILVER, 1, edge=0.7)
    pen.strands("16,-5.6 10,-9.4 2,-11.6", "14,-5 9,-7 3,-9", 4, width=0.3)
    pen.shape("-19,-14! -2,-14! -4,-6 -12,2 -18,8! -21,-2", _SILVER, 2)
    pen.strands("-18,-13 -20,-3 -18,7", "-4,-13 -7,-6 -13,2", 10, width=0.3)
    pen.shape("-7,-12! -1,-12! -2,0 2,9 -8,12 -9,0", _SILVER, 2, angle=85)
    chop = (
        "-8,0 -12,12 -19,19; -7,2 -9,16 -15,26; -5,2 -5,17 -9,29; -4,2 -1,16 -2,29; -3,-8 "
        "-3,4 2,15 3,24"
    )
    pen.locks(chop, 7.4, _SILVER)
    faces.draw_ear(pen.at(-9.6, 1, 1.1), faces.RUDDY)
    pen.shape("17.4,9! 21.4,12 20.6,16! 13,15.6 5,14.6 -1.6,7.6! 5,10.4 11,8.8", _SILVER, 2)
    pen.strands("16,9.6 8,11 -0.6,8.6", "20,11 19.6,14 15,15.4", 9, width=0.34)
    pen.shape("-21,-11! -19,-38! -2,-41 16,-39! 15,-14! -2,-14", _NAVY, 8, angle=88, cast=2.4)
    pen.band("-20.6,-13.6 -2,-16.4 15,-16.6", 4, RED)
    pen.shape("1,-14.6! 15,-15.4! 27,-9.6! 22,-9 11,-11.4", _BLACK, 1, cast=1.6)
    pen.band("-19.4,-33 -6,-22 8,-23 15.4,-34", 1.2, GOLD)
    pen.shape([8 - 30j + polar(k * 22.5, 3 if k % 2 else 5.4) for k in range(16)], GOLD, 1)
    pen.shape(oval(8, -30, 1.9), RED, 0.8, edge=0.6)
    horn = pen.at(20, 19.4, 0.98, -8)
    horn.shape("0,-2.6! 12,-5 23,-14! 23,14! 12,5 0,2.6!", GOLD, 4, angle=15)
    horn.shape(oval(23, 0, 3.6, 14), "#9C6424", 2, tone=0.4)
    horn.line("3,-1.6 12,-3 19,-8", 1, PAPER)
    horn.band("8,-3.6 8.8,0 8,3.6", 1.2, RED)
    horn.band("8,4 8.6,10 9,16", 2.6, "#6C3C20")
    faces.draw_fist(horn.at(9, 13, 0.9, 6).mirrored(), PAPER)


def explorer(pen: Pen) -> None:
    """She has already seen something worth a detour."""
    skin, hair = faces.BROWN, "#3C2620"
    pen.shape("-20,-14 10,-18 12,6 -6,20 -20,14 -24,0", hair, 3)
    faces.draw_coat(pen, "#C4A868", PAPER)
    pen.shape("-10,6! 7,14! 7,28 3,35! -10,27", skin, 3)
    pen.shape("-12,23! -2,28.6 9,25! 9,31 3,35 -11,30", RED, 2)
    pen.shape("4,32! 14,36 19,46! 9,42! 4,49! 1,40", RED, 2, cast=1)
    pen.lines("-9,27 -3,31 3,32; 5,35 9,40; 4,36 4,43")
    face = (
        "-14,-18 3,-22 15,-16 17,-8 16.2,-2.6 17.8,3.6 15.4,12.6 11.4,20.6 6.6,23 -2,19.6 "
        "-10,12 -14,2"
    )
    pen.shape(face, skin, 4.4, cast=3.4, smooth=True)
    faces.draw_cheek(pen, -2, 6.4, 0.22)
    faces.draw_eyes(pen, Eye("#7C4820", 0.95, 1.3, 0.8, lashes=True))
    pen.lines("4,-6.4 -1.6,-8.6 -6.6,-7; 9.4,-7 13,-9.4 16.6,-8.4", 1.35)
    faces.draw_nose(pen, "8,-4 9,1.4 12,6.2 11.2,8.2 9.2,8.9", skin, 5.8 + 8j)
    faces.draw_lips(pen.at(7.4, 14, 1.05), "#94382C", 1.7)
    pen.shape("-16,-16! 6,-16! -3,-11 -9,-5 -11.6,5! -17,2", hair, 1)
    pen.strands("2,-15 -7,-9 -11,2", "-12,-15 -15,-7 -15,1", 6, _SHEEN, 0.3)
    faces.draw_ear(pen.at(-14, 3, 0.8), skin)
    faces.draw_lens(pen.at(-14.4, 10), 2.2, 2.6)
    for link in range(7, -1, -1):
        plait = pen.at(-20 - link * 0.9 + 2 * (link % 2), 13 + link * 4.4, 1, 32 * (-1) ** link)
        plait.shape(oval(0, 0, 3.3, 4.8), hair, 1)
        plait.strands("-1,-4 -2,0 -1,4", "1,-4 2.2,0 1,4", 3, _SHEEN, 0.3)
    hat, pith = pen.at(0, -15, 1, -6), "#ECDCAC"
    hat.shape("-33,10! -21,-2 0,-5 19,-3 31,4.6! 18,3 2,1.4 -16,4.4", pith, 2, cast=3)
    hat.shape("-22,0! -19,-15 -2,-25 14,-17 20,-2! 0,-3.4", pith, 8, angle=70)
    hat.lines("-2,-25 -10,-16 -12,-4; -2,-25 6,-16 9,-4")
    hat.shape(oval(-2, -25.4, 2.8, 1.5), pith, 0.6)
    faces.draw_goggles(hat.at(1, -7.6))


def scientist(pen: Pen) -> None:
    """He is delighted by something that is about to explode."""
    pen, skin = pen.at(-6, 1), faces.FAIR
    mane = (
        "0,-24 -3,-35 3,-42; -4,-22 -11,-33 -9,-43; -8,-20 -19,-29 -22,-40; -10,-16 "
        "-24,-23 -33,-34;"
        "-10,-12 -26,-17 -37,-15; -10,-8 -26,-8 -37,-2; -10,-4 -23,3 -34,3; -9,-2 -19,10 -28,13"
    )
    pen.locks(mane, 10, _SILVER)
    pen.shape("-12,17! -26,25 -38,56! 24,56! 16,36 5,26!", "#E4E0CC", 8)
    pen.shape("-11,6! 5,14! 5,30! -12,22!", skin, 3)
    pen.shape("-13,16! -3,23 8,22! 6,31! -5,29 -15,23!", PAPER, 1.5, cast=1.6)
    pen.shape("-16,22! -3,33 9,56! -4,56! -14,39! -10,36! -21,30!", "#E4E0CC", 2, cast=1.4)
    faces.draw_bow(pen.at(8, 32, 0.75, -14), "#48905C")
    face = (
        "-17,-8 -15,-25 -1,-33 12,-27 16,-15 16.8,-8 14.8,-4! 20,0.6 27.4,8.4! 22,9.6 16.4,9! "
        "17.4,12.4! 15.4,14.6! 15.6,17 13.6,18.6! 15,23 9,24.6 -1,18 -10,10"
    )
    pen.shape(face, skin, 4.6, cast=3)
    pen.wash(oval(24, 7, 2), BLUSH, 0.45, 0.8)
    faces.draw_cheek(pen, 6, 5.4)
    pen.lines("4,-21 9,-22.4 13.6,-21; 2,-18 8,-19.6 14.6,-18; 6,-24.4 9,-25.2 12,-24.4")
    pen.lines("14,5 9,8.4 5.6,13.6; 4.4,9 2.4,13 4,18", 0.5)
    faces.draw_nostril(pen.at(16.6, 7.2, 1.1))
    faces.draw_grin(pen, "6.6,11 11.6,13 17,12.6", "6.6,11 10.4,15.4 15.4,15.6", 4)
    faces.draw_eye(pen.at(8.6, -3, 1.25), Eye("#58A088", 1.4, 1.5, bags=True), 2.9)
    pen.shape("16,-11! 11,-16 4,-16 -2,-11! 4,-13 10,-12.4", _SILVER, 0.8, edge=0.7)
    pen.band("4,-4 -8,-3.6", 0.55, GOLD)
    faces.draw_lens(pen.at(9.6, -3.2), 5.8, 6.2)
    tufts = "-4,-8 -8,-18 -15,-25; -4,-6 -14,-14 -25,-14; -5,-4 -16,-5 -26,1; -5,-2 -12,6 -20,8"
    pen.locks(tufts, 8, _SILVER)
    faces.draw_ear(pen.at(-7.6, 2, 1.2), skin)
    pen.shape("14,19.6! 18,25 24,31! 14,30 7,23!", _SILVER, 1.4)
    pen.strands("14,21 17,26 22,30", "9,23 13,28 20,30", 5, width=0.3)
    flask = pen.at(37, 24, 1.05, 8)
    flask.shape("-2.4,-16! 2.4,-16! 2.4,-6! 9.4,4 6,12 -6,12 -9.4,4 -2.4,-6!", "#D4ECDC", 2)
    flask.shape("-8,1! 0,2 8,0.4! 6,11 -6,11", "#74D048", 3, edge=0.4, angle=0)
    flask.shape(box(-3.4, -17.6, 3.4, -15.6), "#D4ECDC", 0)
    flask.line("4,-2 6.6,3 5,8", 1, PAPER)
    faces.draw_fist(flask.at(-1, 15.4, 0.95, -14), skin)
    for x, y, size in ((0, -22, 1.8), (-3, -28, 2.8), (-1.6, -37, 4), (-9, -46, 5.4)):
        flask.shape(oval(x, y, size), "#C4EC88", size / 2, edge=0.6)


def secret_agent(pen: Pen) -> None:
    """He is watching you, and not what he faces."""
    skin, cloak = faces.OLIVE, "#586480"
    pen.shape("10,10! 27,5! 22,30! 0,34!", cloak, 2, tone=0.6)
    pen.shape("-16,20! -36,34 -46,56! 42,56! 34,38 16,26!", cloak, 9, tone=0.2)
    face = "-14,-18 3,-22 15,-16 16.8,-8 15.8,-2.6 17.6,3 14.4,12 13,21 9,28! 0,23 -10,14 -14,2"
    pen.shape(face, skin, 4.6)
    pen.shadow("-8,4 1,7 1,17 -6,13", 0.45)
    pen.line("-5,4.6 -0.4,8 0.4,14", 0.45)
    pen.shape("-16,-14! -7,-14! -8,-4 -7.4,6! -11,4 -17,4!", "#2C2428", 0)
    faces.draw_ear(pen.at(-14.4, 1.6), skin)
    faces.draw_eyes(pen, Eye("#88A0A8", 0.5, -1.9, 0.5, bags=True))
    pen.lines("9,-5 13,-6.4 16.6,-7; 4.6,-6.4 -1,-10.4 -6,-8.4", 1.3)
    faces.draw_nose(pen, "7.6,-4.4 11,0 16.6,6.4 17.4,10.6! 10,10.6", skin, 7 + 9.4j)
    pen.lines("3,15.4 7,17.2 12,17; 6.4,19.6 8.6,20.2 11,19.6", 0.65)
    pen.lines("9.6,12.4 4,14 -1.6,13 -3.6,9.4; 10.4,12.4 15,14 20,13 21.6,9.6", 1.6)
    faces.draw_lens(pen.at(-0.6, -1.8), 5.3, 5.3)
    pen.line("-5,1.6 -8,12 -6,24", 0.5, GOLD)
    pen.shape("-27,3! -10,15 7,25! 3,40 8,56! -12,56! -22,30", cloak, 5, angle=30, cast=1.6)
    pen.shape("7,29! 24,17! 22,36 14,56! 8,56! 4,40", cloak, 2.6, angle=110)
    pen.lines("-23,9 -9,18.6 3.6,26.4; 9,30.6 21.6,21.6", 0.35, PAPER)
    pen.shape(oval(0, 35, 1.9), GOLD, 1)
    hat = pen.at(0, -14, 1, 7)
    hat.shape("-18,0! -17,-15 -1,-25 15,-16 17,0! 0,2", _BLACK, 8, angle=70)
    hat.strands("4,-22 10,-16 12,-7", "8,-21 13,-15 14.6,-7", 4, _SHEEN, 0.5)
    hat.band("-18,-3.6 0,-2.4 17,-3.6", 4, "#902C30")
    hat.shape("-27,-5! -19,-1.4 0,-0.4 18,-1.6 27,-4! 22,1.6 0,3.4 -22,1.6", _BLACK, 1, cast=2.6)


def saboteur(pen: Pen) -> None:
    """He loves his work."""
    pen, skin, tweed = pen.at(-5, 0), faces.RUDDY, "#98845C"
    faces.draw_coat(pen, "#74543C", _BLACK, 0.25)
    pen.shape("-17,14! 0,24 15,20! 15,31 0,36 -18,26", "#DC8428", 3, cast=1.6)
    pen.lines("-15,22 -6,29 4,31; -14,26 -7,32", 0.5)
    face = "-15,-16 3,-20 14,-15 17.4,-7 16.4,-2.6 19.4,4 19,12 20,21 15,27.6 3,28 -10,21 -16,6"
    pen.shape(face, skin, 5, cast=2.4)
    pen.wash("-12,9! -5,13 6,11.4 18.6,11! 19,22 14,27 3,27.4 -9,20", "#504858", 0.3, 0.8)
    faces.draw_stipple(pen, 7 + 24j, 10 + 3j, 60, INK)
    faces.draw_stipple(pen, -7 + 16j, 4 + 5j, 32, INK)
    pen.shape("-17,-14! -8,-14! -9,-4 -8,7! -13,4 -18,2!", "#6C3418", 1)
    faces.draw_ear(pen.at(-16, 2.4, 1.2, -14), skin)
    faces.draw_eye(pen.at(-0.6, -2, 1.1), Eye("#90A048", 1.05, 1.7, 1.2, bags=True), 3.8)
    pen.shape("6,-3.6! 1,-8.6 -7,-11.4! -5,-8 0,-5.8", "#4C2414", 0, edge=0.5)
    pen.line("-12,-13 2,-9 18,-3", 1.2)
    pen.shape("9,-5.6! 17.4,-3.6! 16.4,1.6 13,3.2 9.6,0.6", _BLACK, 1)
    faces.draw_nose(pen, "7.4,-4 10.4,0 10.6,2.4 15.4,5.6 14.6,9.6 10,10.4", skin, 5.6 + 9j, 1.4)
    faces.draw_grin(pen, "-4,10.6 2,14.2 10,15.2 17,13.4", "-4,10.6 1,18.4 10,20.4 17,13.4", 7)
    pen.wash("5.4,15.2! 8,15.4! 7.8,18.4! 5,18!", GOLD)
    pen.lines("3,6.4 -3,7.6 -6.4,12; 6,22.4 10,22.8 13.6,21.4; 12,24.6 12.4,27", 0.55)
    pen.shape("-20,-5! -26,-15 -16,-28 4,-31 21,-23 20,-14! 0,-13.6", tweed, 6, tone=0.3, cast=2)
    pen.lines("-2,-30 -14,-23 -19,-10; -2,-30 -3,-22 -3,-15; -2,-30 10,-25 15,-17", 0.55)
    pen.shape("-6,-13.6! 8,-18.4 21,-17 29,-10.4! 13,-11.6", tweed, 1.4, tone=0.25, cast=2)
    pen.shape(oval(-2, -30.6, 2.2, 1.3), tweed, 0.6)
    bomb = pen.at(35, 28, 1, 8)
    bomb.shape(box(-3.2, -15, 3.2, -9), GOLD, 2)
    bomb.shape(oval(0, 0, 12), "#505460", 8)
    bomb.line("2,-8.6 6.6,-6 8.6,-1.4", 1.6, PAPER)
    bomb.band("0,-15 -2.4,-20 0,-25", 1, PAPER)
    for radius, colour in ((9, "#F08828"), (5, "#FFF0A0")):
        spark = [polar(k * 20, radius * (0.4 if k % 2 else 1 - k % 3 / 7)) for k in range(18)]
        bomb.at(0, -28).shape(spark, colour, 0, edge=0.6 * (radius > 5))


def femme_fatale(pen: Pen) -> None:
    """She knows what is in your hand."""
    skin, hair, plum = faces.FAIR, "#30202C", "#6C2448"
    pen.shape("-8,-24 14,-22 23,-10 19,2! 0,6 -12,13 -24,9 -28,-4 -22,-18", hair, 3)
    pen.strands("-14,-16 -25,-6 -20,9", "-10,-10 -16,-2 -12,10", 8, _SHEEN, 0.3)
    pen.shape(
        "-8,6! 6,14! 5.6,26 12,32 28,38 32,56! -42,56! -35,37 -16,31 -8.6,24",
        skin,
        3.6,
        smooth=True,
    )
    pen.lines("-16,35 -8,35.4 -1,37.4; 5,37.4 10,35.6 15,36", 0.4)
    pen.shape("-44,56! -42,38 -30,32! -20,42 0,48 26,38! 38,56!", "#A01C40", 4, tone=0.15)
    pen.band("-8.4,24.6 -1,27.2 5.6,26.4", 2.4, _BLACK)
    pen.shape(oval(1, 29.6, 1.7, 2.3), RED, 0.8)
    face = (
        "-12,-16 3,-21 14,-16 16.6,-8 15.8,-2.6 17,3.4 14.6,11.6 10.6,19.4 6.6,21.6 -1,18 "
        "-9,10.6 -12.6,2"
    )
    pen.shape(face, skin, 3.6, cast=3, smooth=True)
    faces.draw_cheek(pen, -2.6, 5.6, 0.34)
    for x, half in ((-1, 4.2), (12.6, 2.9)):
        pen.wash(oval(x, -4, half, 1.9), "#784078", 0.55, 0.5)
    faces.draw_eyes(pen, Eye("#48A070", 0.58, -1.5, 1.2, lashes=True))
    pen.lines("3.8,-7 -2,-10.2 -7,-7.6; 9.4,-6.6 13,-8.2 16.2,-7.4", 0.85)
    faces.draw_nose(pen, "8,-3.4 9,1.6 11.8,6! 10.6,7.4 9.2,7.9", skin, 6.6 + 7.2j, 0.75)
    faces.draw_lips(pen.at(7.4, 13, 1.02), "#C4142C", 1.3)
    pen.wash(oval(-1.4, 10, 0.55), INK)
    pen.shape("10,-20! 3,-14 -6,-10.6 -9.6,-3 -10.6,5! -17,3 -20,-10 -10,-22", hair, 1)
    pen.strands("7,-19 -6,-12 -10.6,2", "-6,-21 -17,-12 -16,1", 8, _SHEEN, 0.3)
    pen.line("-10,3 -9.4,9 -12,13 -10,17 -8.4,15", 0.9)
    pen.line("-13.6,5 -13.6,10", 0.6, GOLD)
    pen.shape("-13.6,9! -11.8,13 -13.6,15 -15.4,13", PAPER, 0.8, edge=0.6)
    hat = pen.at(0, -20, 1, 13)
    for angle, colour in ((52, "#D0507C"), (20, "#E88CA4"), (-10, "#D0507C")):
        plume = hat.at(-4, -5).mirrored().at(0, 0, 1, -angle)
        plume.shape("0,0! 7,-8 20,-11 32,-4 35,7! 30,3! 28,5! 24,0! 21,3! 17,-1! 9,1", colour, 2)
        plume.strands("3,-3 6,-6 10,-8", "26,-5 31,-2 34,5", 9, width=0.3)
        plume.line("1,-1 12,-5.4 24,-5 33,3", 0.5)
    hat.shape("-12,0! -11,-13! 4,-15 17,-12! 18,0!", plum, 5, angle=85)
    hat.shape("-34,3! -18,-3.6 4,-4.4 24,-2.6 38,3! 22,5 2,4 -18,5.6", plum, 2, cast=2.4)
    hat.line("-28,1.4 0,-2.4 32,1.4", 0.5, "#E88CA4")
    hat.shape(oval(-5, -6, 4), RED, 1.6)
    hat.line("-5,-6 -3.6,-7 -5,-8.4 -7.4,-6.4 -5,-3.6 -2.4,-5", 0.5)
    for angle in range(-48, 49, 12):
        rib = pen.at(27, 45, 1, angle)
        rib.shape(
            "0,0! -3,-26! 0,-28.4 3,-26!", "#F0D8A0" if angle % 24 else "#E0B068", 1, edge=0.6
        )
        rib.wash("-2.4,-21! -2.7,-24.4! 2.7,-24.4! 2.4,-21!", plum)


def travel_agent(pen: Pen) -> None:
    """He has just the trip for you."""
    pen, skin, hair = pen.at(-3, 0), faces.OLIVE, "#38241C"
    faces.draw_coat(pen, "#3C948C", PAPER, 0)
    face = "-16,-16 2,-21 14,-16 17,-8 17,-2 21.4,6 20.4,16 14,25 3,28 -9,24 -17,13 -18,0"
    pen.shape(face, skin, 5, cast=2.4)
    faces.draw_bow(pen.at(4, 32.6, 1.1, -4), GOLD)
    faces.draw_cheek(pen, -5, 6.6, 0.5)
    pen.wash(oval(18, 6, 2, 3), BLUSH, 0.4, 0.9)
    pen.shape("-19,-16! -6,-16! -10,-9 -10.6,2! -14,-1 -19,4!", hair, 1)
    faces.draw_ear(pen.at(-17.4, 3), skin)
    faces.draw_eyes(pen.at(0, -0.6), Eye("#7C4C24", 0.95, -0.9, -0.7))
    pen.lines("3.6,-9 -1,-11 -6,-8; 9.4,-9.4 13,-11 16.4,-8.4", 1.3)
    pen.lines("-5.6,1.6 -1,0.4 3,1.4; 11,1 14,0.4 17,1.6; -5.4,-1.6 -8.4,-2.4; -5.4,-0.6 -8.4,0.4")
    faces.draw_grin(pen, "-4,10.4 2,12.6 10,13 17,10.4", "-4,10.4 1.4,18.6 10.6,19.4 17,10.4", 6)
    pen.lines("-3,7.6 -6,10 -6,14; 3,22 7.4,22.8 11.6,21.6; -7,20 -2,24.4 3,25.6", 0.5)
    faces.draw_nose(pen, "7.6,-4 8.8,0.6 13,3.6 13,7.2 9.4,8.4", skin, 5.6 + 7.2j, 1.15)
    for side in (pen.at(8.6, 9.4).mirrored(), pen.at(8.6, 9.4, 0.85)):
        side.shape(
            "0,-0.6! 5,-0.8 10,0.4 14,-1.6 14,-5! 15.6,-1 11,2.6 5,2.4 0,1!", hair, 0, edge=0.4
        )
    hat, straw = pen.at(-1, -19, 1, -10), "#F0D484"
    hat.shape(oval(0, 0, 30, 4.8), straw, 1.6, angle=5, cast=2.4)
    hat.shape("-17,-1! -17,-15! 0,-17.4 17,-15! 17,-1! 0,0.6", straw, 6, angle=0, tone=0.2)
    hat.band("-17,-4.4 0,-2.8 17,-4.4", 5.6, RED)
    hat.line("-17,-4.4 0,-2.8 17,-4.4", 1.2, PAPER)
    for angle, colour in ((22, "#F0B870"), (3, "#B8D8C8"), (-17, PAPER)):
        ticket = pen.at(35, 44, 1, angle)
        ticket.shape(box(-5.4, -29, 5.4, 0), colour, 1, cast=1)
        ticket.shape(oval(0, -22.6, 3.2), "#D8502C", 1.6, edge=0.5)
        ticket.lines("-3.6,-16 3.6,-16; -3.6,-13.6 3.6,-13.6; -3.6,-11 1,-11", 0.7)
    faces.draw_fist(pen.at(34, 39, 1, 8).mirrored(), skin)


def soldier(pen: Pen) -> None:
    """Nothing has moved him in twenty years."""
    pen, skin, beard = pen.at(-3, 0), faces.DARK, "#302830"
    pen.shape("34,-6! 34,-26 36.6,-41! 38.6,-26 38,-6!", "#D8E0E4", 1.6, angle=90)
    pen.shape(box(30.4, -9, 34, 50), "#707480", 1.6, angle=90)
    pen.shape("29.4,10! 36,10! 37.4,50! 28.6,50!", "#8C542C", 3, angle=90)
    for y in (-5, 12, 30):
        pen.band(f"29,{y} 33,{y + 0.4} 38,{y}", 2, GOLD)
    _draw_tunic(pen.at(0, 2), "#38589C", RED)
    face = (
        "-17,-14! 13,-16! 16.6,-7 15,-3.4! 18,1.6 22,6.4 20.6,9 17.4,9.6! 19.4,13.6 18,15.6! "
        "19.2,17.6 16.8,20! 19,24.6 15,28.6 4,27.6 -8,24 -18,19! -17,8"
    )
    pen.shape(face, skin, 4.6, cast=1.6)
    pen.wash("4,1 11,2 9,6 3,5", "#E0A878", 0.4, 1)
    pen.line("16,-1 18,3 20,6", 0.9, "#E0A878", 0.7)
    pen.line("-7,9 -4,19 5,25", 0.6)
    faces.draw_nostril(pen.at(15.6, 7.6, 1.35))
    faces.draw_eye(pen.at(9.4, -2.4, 1.1), Eye("#583018", 0.7, 1.7, 0.4, bags=True), 3.1)
    pen.line("16,-4.6 10,-6.6 3.6,-7", 2.2)
    pen.lines("4,2 2,7 2.6,13; 1.4,4.4 4.6,5.4; 0.6,8 4,8.4", 0.5, "#E8BC98")
    pen.line("18.4,15.8 14,16 10.6,17.6", 0.8)
    pen.shape("17.4,9.8! 20,13.4! 14,14.6 10,19 7,23! 7,16 11,11", beard, 0, edge=0.6)
    pen.strands("16,10.6 10,13 7.6,20", "18.6,12.6 12,14.6 8.6,20", 4, _SHEEN, 0.3)
    pen.shape("-18,-10! -1,-10! -2,4! -6,3 -12,8 -17.6,11!", beard, 0)
    faces.draw_ear(pen.at(-8, 2.6), skin)
    for link in range(11):
        pen.shape(
            oval(-3.6 + link * 0.3 + link**2 * 0.11, -6 + link * 3.3, 1.5, 2), GOLD, 0.7, edge=0.6
        )
    pen.shape("-6,-32! -3.6,-36! -2,-46! -0.4,-36! 2,-32!", GOLD, 1.4)
    helmet = "-28,4! -21,-9 -17,-25 -2,-33 12,-26 17,-14 25,-7.6! 10,-10 -5,-8.6 -16,-3"
    pen.shape(helmet, "#F0E8D4", 8, angle=70, cast=2.2)
    pen.band("-20.6,-9.6 -4,-14.6 16.6,-15", 2.4, GOLD)
    pen.shape([9 - 22j + polar(k * 22.5, 2.8 if k % 2 else 4.8) for k in range(16)], GOLD, 1)
    pen.shape(oval(-4, -10, 2.6), GOLD, 1)


def pilot(pen: Pen) -> None:
    """She has never yet landed where she meant to."""
    pen, skin, ginger, leather = pen.at(4, 0, 1.08), faces.FAIR, "#DC6C28", "#8C5430"
    pen.shape("-8,24! -22,19 -34,22 -50,15! -51,25! -35,31 -22,28 -8,33!", PAPER, 2.4, angle=5)
    pen.lines("-14,26 -24,23 -35,26 -44,22; -24,26 -34,29 -44,28")
    locks = (
        "-12,-8 -24,-13 -33,-10 -41,-15; -12,-4 -25,-5 -34,-1 -43,-4; -12,0 -22,5 -32,5 -40,10;"
        "-10,4 -18,12 -27,12 -32,17; 12,-12 20,-2 20,8 24,13; 10,-2 17,9 15,18"
    )
    pen.locks(locks, 9, ginger)
    faces.draw_coat(pen.at(0, 3), leather, leather)
    pen.shape("-9,8! 7,14! 7,28! -10,26!", skin, 3)
    pen.shape("-13,20! -2,25 10,23! 12,31 0,36 -14,30", PAPER, 2.6, cast=1.6)
    pen.lines("-11,24 -2,29 9,27; -10,29 -2,32.6 6,32")
    face = (
        "-13,-17 3,-21 14,-16 16.8,-8 16.2,-2.6 18.2,4.4 15.8,13 11.4,20.4 6,22.6 -2,19.6 "
        "-10,12 -13.6,2"
    )
    pen.shape(face, skin, 3.8, cast=2.6, smooth=True)
    faces.draw_cheek(pen, -2.6, 5.6, 0.4)
    faces.draw_eye(pen.at(-0.6, -2, 1.05), Eye("#4C94C8", 1.1, -0.6, 0.6, lashes=True), 4)
    pen.line("9.4,-1 12.4,-2.8 15.4,-1.6 17,-2.6", 1.2)
    pen.line("10.4,1 13,0.2 15.6,1", 0.4)
    pen.lines("3.6,-8 -1.4,-10.2 -6.4,-7.6; 9.2,-5.2 13,-6.6 16.2,-5.8", 1.2, "#7C3010")
    faces.draw_nose(pen, "7.8,-2.6 8.8,1.8 12,4.6 11.4,6.8 9.2,7.6", skin, 6.2 + 6.8j, 0.85)
    faces.draw_stipple(pen, -0.6 + 4.2j, 4.6 + 2j, 15, "#A04820")
    faces.draw_stipple(pen, 14.8 + 4j, 1.6 + 1.6j, 5, "#A04820")
    pen.wash("0,10.6! 7,11.2 13.8,10.6! 11,16 7,17.6 2.6,15.6", "#D05848")
    faces.draw_grin(pen, "-0.4,10.4 4,12 9,12.2 14,10.6", "-0.4,10.4 3.6,15 9.6,15.6 14,10.6", 0)
    pen.line("0,8.8 -1.6,10.2 -1.4,12", 0.45)
    pen.shape("-12,-16! 16,-17! 18,-9! 12,-13! 8,-9.6! 5,-13.4! -3,-11.6 -10,-4!", ginger, 1.4)
    cap = "-12,17! -17,10 -20,-6 -16,-22 0,-29 14,-24 18.6,-13! 4,-16 -7,-12 -10,-2 -9,9"
    pen.shape(cap, leather, 5, cast=1.4)
    pen.lines("-2,-28 -12,-20 -16,-6; -11.6,12 -12,-2 -9,-13", 0.4, "#E8C890")
    pen.shape(oval(-14.6, 2, 3, 3.8), GOLD, 1.6)
    pen.band("-12,16 -15,22 -21,25", 1.8, leather)
    faces.draw_goggles(pen.at(1.6, -20.6, 1, -3))
