"""The portraits for people: the crew of a starship, all drawn on one head."""

from collections.abc import Iterable

from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import BRASS, GLASS, LEATHER, Paint, matte
from sprites.bake.painting.paths import box, oval, symmetric
from sprites.bake.portraits.expressions import (
    Expression,
    Features,
    draw_cheeks,
    draw_eyes,
    draw_mouth,
    smooth,
)
from sprites.bake.portraits.rivals import SHOULDERS, STEEL, WHITE
from sprites.bake.sdf import polar

_NOSE = "#50140C"


def _hair(code: str) -> Paint:
    return Paint(matte(code).colours, 0.16, 0.8 + 0.06j, 0.12)


def _draw_uniform(brush: Brush, cloth: str, collar: str) -> None:
    brush.solid(SHOULDERS, smooth(cloth), 6)
    brush.solid(symmetric("0,30 16,25! 18,35! 0,44!"), smooth(collar), 2.5)
    brush.at(24, 39).solid([polar(k * 60, 3.6) for k in range(6)], BRASS, 1.5)


def _draw_head(brush: Brush, face: Features, mood: Expression, jaw: float = 19) -> None:
    skin = smooth(face.skin, 0.08)
    for side in brush.both_sides():
        side.solid(oval(27.5, 5, 5, 6.5), skin, 3)
        side.flat(oval(28.5, 5, 2, 3.4), _NOSE, 0.3, 0.5)
    brush.solid(symmetric(f"0,-30 19,-25 27,-8 26.5,10 {jaw},26 0,33"), skin, 8)
    draw_cheeks(brush.at(0, 12), mood, 18)
    brush.solid(oval(0, 10, 3.8, 3), skin, 2.5, shadow=0.3, ink=0.15)
    brush.line("-3.4,11.6 0,13.2 3.4,11.6", 0.9, _NOSE, 0.7)


def _draw_face(brush: Brush, face: Features, mood: Expression) -> None:
    draw_eyes(brush.at(0, 1), face, mood, 11.8, 6.2)
    draw_mouth(brush.at(0, 20.5), face, mood, 10.5, 0.92)


def _draw_curls(brush: Brush, angles: Iterable[int], reach: float, size: float, code: str) -> None:
    for angle in angles:
        at = polar(angle, reach)
        brush.solid(
            oval(at.real, at.imag, size), smooth(code, 0.06), size * 0.7, shadow=0.25, ink=0.4
        )


def pilot(brush: Brush, mood: Expression) -> None:
    face = Features("#D89C68", "#68401C", "#301C14")
    _draw_uniform(brush, "#F4F0E8", "#F87828")
    brush.solid(oval(0, -3, 39, 39), smooth("#FFFFFF", 0.6), 8)
    brush.solid(symmetric("0,-42 6,-41.5! 5,-24! 0,-24"), smooth("#F87828"), 1.5)
    _draw_head(brush, face, mood)
    brush.solid(
        "-27,-6! -20,-25 0,-30 20,-25 27,-6! 19,-17 8,-19! 10,-15! -4,-20 -18,-17",
        _hair("#402418"),
        3,
    )
    brush.at(0, 1, 1, 180).ring(0, 0, 31.5, 4, STEEL)
    for side in brush.both_sides():
        side.solid(oval(34.5, 2, 6, 10), smooth("#F87828", 0.4), 3)
    _draw_face(brush, face, mood)


def captain(brush: Brush, mood: Expression) -> None:
    face = Features("#9C5C34", "#58300C", "#180C10", lashes=True, lips="#500C1C", smirk=0.15)
    _draw_curls(brush.at(0, -6), range(140, 401, 26), 29, 13, "#40282C")
    _draw_uniform(brush, "#D83040", "#282440")
    _draw_head(brush, face, mood, 17)
    brush.solid("-28,-5! -21,-26 0,-33 21,-26 28,-5! 18,-19 0,-23 -18,-19", smooth("#FFC030"), 3)
    for side in brush.both_sides():
        side.ring(29, 16, 5, 1.6, BRASS)
    _draw_face(brush, face, mood)


def engineer(brush: Brush, mood: Expression) -> None:
    face = Features("#FCC8A0", "#38A058", "#A83810", lashes=True, smirk=-0.2)
    hair = _hair("#F06420")
    for side in brush.both_sides():
        side.at(27, -8, 1, 25 * mood.droop).solid("0,-6 12,-8 19,6 15,26! 9,14 0,6", hair, 4)
    _draw_uniform(brush, "#3070C8", "#F0E8D8")
    _draw_head(brush, face, mood, 17)
    fringe = (
        "-29,4! -27,-22 0,-37 27,-22 29,4! 22,-12 10,-19! 11,-14! -2,-20! -6,-15! -13,-19! -23,-10"
    )
    brush.solid(fringe, hair, 5)
    brush.tube("-27,-21 0,-30 27,-21", 4.5, LEATHER)
    for side in brush.both_sides():
        side.ball(9.5, -29 - mood.jump, 7, GLASS)
        side.ring(9.5, -29 - mood.jump, 7.2, 2.4, BRASS)
        for x, y in ((14, 11.5), (18, 13), (20.5, 10.5)):
            side.flat(oval(x, y, 0.8), "#B85C28", 0.8)
    _draw_face(brush, face, mood)


def navigator(brush: Brush, mood: Expression) -> None:
    face = Features("#C08450", "#50300C", "#201418", bushy=3.2, lips="#581418")
    turban, beard = smooth("#3858D8"), _hair("#382828")
    _draw_uniform(brush, "#F0B830", "#282440")
    _draw_head(brush, face, mood, 21)
    brush.solid(symmetric("0,14 10,14.5 20,15 27,6! 25,25 13,37 0,40"), beard, 4)
    brush.flat(oval(0, 23, 12, 6.5), face.skin, 1, 0.4)
    brush.solid(symmetric("0,-46 20,-41 32,-24 29,0! 19,-15 0,-24!"), turban, 6)
    brush.solid("-29,0! -33,-18 -12,-36 12,-44! 21,-39! -2,-24 -19,-15", turban, 3)
    brush.line("-29,-13 -12,-30 14,-41", 1, "#101860", 0.7)
    brush.line("8,-28 22,-22 30,-11", 1, "#101860", 0.7)
    _draw_face(brush, face, mood)


def botanist(brush: Brush, mood: Expression) -> None:
    face = Features("#F4CCA0", "#58381C", "#201828", lashes=True, bushy=2, lips="#781C28")
    hair = _hair("#383050")
    brush.solid(symmetric("0,-38 25,-30 36,-4 36,22 26,30! 0,28"), hair, 6)
    _draw_uniform(brush, "#38A860", "#F0F8D8")
    _draw_head(brush, face, mood, 16)
    brush.solid(
        "-30,14! -30,-18 0,-37 30,-18 30,14! 24,-4 20,-16! 0,-17.5 -20,-16! -24,-4", hair, 5
    )
    flower = brush.at(23, -24, 1, 30 * mood.droop)
    for angle in range(0, 360, 72):
        flower.at(0, 0, 1, angle).solid(oval(0, -6, 4.2, 5.4), smooth("#FF80B0"), 2, shadow=0.25)
    flower.ball(0, 0, 3, smooth("#FFE040"))
    _draw_face(brush, face, mood)


def cadet(brush: Brush, mood: Expression) -> None:
    face = Features("#FFD0B0", "#3088E0", "#B07820", smile=0.1)
    _draw_uniform(brush, "#8848D0", "#F0E8F8")
    _draw_head(brush, face, mood)
    spikes = (
        "-27,2! -32,-16 -37,-25! -27,-27! -27,-39! -15,-35! -7,-47! 1,-38! 14,-46! 17,-35! 31,-35! "
        "28,-26! 35,-19! 30,-13 27,2! 21,-15! 12,-20! 9,-15! -1,-21! -8,-16! -13,-20! -22,-14!"
    )
    brush.solid(spikes, _hair("#FFCC48"), 4)
    brush.solid(oval(-29, 5, 5.5, 9), STEEL, 3)
    brush.tube("-30,12 -27,23 -19,27", 1.6, STEEL)
    brush.ball(-17.5, 27, 2.6, smooth("#383048"))
    _draw_face(brush, face, mood)


def admiral(brush: Brush, mood: Expression) -> None:
    face = Features("#7C482C", "#48280C", "#F0F0F8", bushy=3.6, lid=0.08)
    navy, grey = smooth("#283878"), _hair("#E8E8F0")
    _draw_uniform(brush, "#283878", "#FFC838")
    _draw_head(brush, face, mood, 21)
    for side in brush.both_sides():
        side.solid("22,-18! 29,-17 28,2! 24,3!", grey, 2)
    cap = brush.at(0, -3 - mood.jump)
    cap.solid(symmetric("0,-44 22,-40 35,-30 27,-20! 0,-20"), WHITE, 5)
    cap.solid(box(-27, -26, 27, -17), navy, 2)
    cap.solid("-28,-17! 0,-21 28,-17! 16,-14 0,-13 -16,-14", smooth("#282434", 0.6), 2)
    cap.at(0, -31).solid([polar(k * 36 - 90, 3.4 if k % 2 else 7.5) for k in range(10)], BRASS, 1.5)
    _draw_face(brush, face, mood)
    for side in brush.both_sides():
        side.at(0, 14, 1, 10 * mood.droop).solid(
            "0,-1! 7,-1.6 13,1 19,-2! 15,4.4 7,4.4 0,2.6!", grey, 2
        )


def medic(brush: Brush, mood: Expression) -> None:
    face = Features("#DCA474", "#687828", "#301C18", lashes=True, bushy=2.2, lips="#701828")
    scarf = smooth("#20B0B0")
    _draw_uniform(brush, "#F4F4F8", "#20B0B0")
    _draw_head(brush, face, mood, 17)
    for side in brush.both_sides():
        side.solid(
            "-1,-40! 22,-33 35,-10 34,18 20,38 -1,45! -1,32! 16,26 25,8 22,-13 -1,-23!", scarf, 4
        )
    brush.solid("-24,-12! -20,-29 0,-40.5 20,-33 28,-20! 24,-10! 14,-20 -2,-23 -16,-19", scarf, 3)
    brush.solid("-30,22! -14,31 6,33 28,22! 20,40 0,47 -20,39", scarf, 3)
    brush.ball(25, -17, 2.6, BRASS)
    _draw_face(brush, face, mood)
    for side in brush.both_sides():
        side.ring(11.8, 1, 9.6, 1.3, smooth("#882858", 0.4))
    brush.tube("-2.6,0 0,-1 2.6,0", 1.2, smooth("#882858", 0.4))
