"""The six moods, and the eyes, brows and mouths that show them on any face."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from sprites.bake.fields import Field, mix, rgb, saturate, smoothstep
from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import INK, Paint, matte
from sprites.bake.painting.paths import oval, ribbon
from sprites.bake.sdf import star


@dataclass(frozen=True, kw_only=True)
class Expression:
    lid: float = 0.12
    """How much of the eye the upper lid covers."""
    habit: float = 1
    """How much of the character's own resting look remains."""
    laughing: bool = False
    """The eyes are shut in arches."""
    starry: bool = False
    gaze: complex = 0
    pupil: float = 1
    frown: float = 0
    """The degrees by which the brows and lids dip towards the nose."""
    raised: tuple[float, float] = (0, 0)
    smile: float = 0.3
    gape: float = 0
    smirk: float = 0
    width: float = 1
    blush: float = 0.25
    tilt: float = 0
    droop: float = 0
    """From -1 to 1, how far ears and feelers sag."""
    jump: float = 0
    """How far a hat leaves the head."""


EXPRESSIONS = {
    "calm": Expression(),
    "thinking": Expression(
        lid=0.2, habit=0.3, gaze=0.75 - 0.55j, frown=4, raised=(-1.5, 3.5), smile=-0.1,
        smirk=-0.3, width=0.55, tilt=-7,
    ),
    "pleased": Expression(
        laughing=True, habit=0, frown=-6, raised=(2, 2), smile=0.16, gape=0.62, blush=0.6, tilt=7,
        droop=-0.3,
    ),
    "dismayed": Expression(
        lid=-0.1, habit=0, pupil=0.55, frown=-24, raised=(4, 4), smile=-0.5, gape=1, width=0.72,
        blush=0, tilt=-4, droop=-0.7, jump=4,
    ),
    "winning": Expression(
        lid=0.1, habit=0.3, starry=True, pupil=1.12, frown=10, raised=(1, 3), smile=0.2, gape=0.72,
        smirk=0.14, width=1.15, blush=0.5, tilt=-5, droop=-0.5,
    ),
    "losing": Expression(
        lid=0.42, habit=0, gaze=-0.15 + 0.5j, pupil=1.1, frown=-24, raised=(0.5, 0.5), smile=-0.42,
        width=0.75, blush=0.1, tilt=8, droop=1,
    ),
}  # fmt: skip


def smooth(code: str, gloss: float = 0.14) -> Paint:
    return Paint(matte(code).colours, gloss, rough=0.012)


@dataclass(frozen=True)
class Features:
    """One character's eyes, brows and mouth."""

    skin: str
    iris: str
    brow: str
    white: str = "#FFFFFF"
    lid: float = 0
    frown: float = 0
    smile: float = 0
    smirk: float = 0
    """These four are added to the expression, as the character's resting look."""
    iris_size: float = 0.8
    slit: float = 1
    """The pupil's width as a share of its height."""
    lashes: bool = False
    teeth: Literal["row", "fangs", "none"] = "row"
    bushy: float = 2.6
    lips: str = INK
    shut: str = INK
    """The colour of a closed eye."""


def draw_eyes(
    brush: Brush, face: Features, mood: Expression, apart: float, size: float, lift: float = 0
) -> None:
    """Draw a pair of eyes, `apart` either side of the origin, with their brows `lift` higher."""
    for side in brush.both_sides():
        draw_eye(side.at(apart, 0, size), face, mood)
        draw_brow(side.at(apart, -1.3 * size - 2 - lift), face, mood, size)


def draw_brow(brush: Brush, face: Features, mood: Expression, size: float) -> None:
    frown = mood.frown + mood.habit * face.frown
    brow = brush.at(0, -mood.raised[not brush.flipped], size / 7, -frown)
    arch = ribbon("-7,1 -2,-1 3,-1.1 8,1.4", face.bushy * 7 / size, taper=True)
    brow.solid(arch, smooth(face.brow, 0.05), 1, shadow=0.2, ink=0.6)


def draw_eye(brush: Brush, face: Features, mood: Expression) -> None:
    """Draw an eye of radius 1. The nose is to its left."""
    if mood.laughing:
        brush.line("-1.05,0.45 -0.5,-0.3 0.5,-0.3 1.1,0.45", 0.42, face.shut)
        return
    scale = abs(brush.step)
    view = brush.canvas.region(brush.origin, 1.8 * scale)
    z: Field = (view.z - brush.origin) / brush.step
    outward = -z.real if brush.flipped else z.real

    def inside(distance: Field) -> Field:
        return view.coverage(distance * scale)

    edge = abs(z.real + 1j * z.imag / 1.15) - 1
    frown = np.radians(mood.frown + mood.habit * face.frown)
    covered = mood.lid + mood.habit * face.lid
    lid = z.imag + 1.2 - 2.3 * covered + 0.8 * frown * outward - 0.14 * outward**2
    at = (z - 0.42 * mood.gaze + (-0.07 if brush.flipped else 0.07)) / (face.iris_size * mood.pupil)

    light = mix(rgb(face.white), rgb("#8088B8"), 0.55 * smoothstep(-0.45, 0.15, edge))
    iris = rgb(face.iris) * (0.3 + 1.1 * smoothstep(-0.8, 0.9, at.imag))[..., None]
    light = mix(light, rgb(INK), inside((abs(at) - 1) * 0.68))
    light = mix(light, iris, inside((abs(at) - 0.88) * 0.68))
    pupil = abs(at.real / face.slit + 1j * at.imag * face.slit**0.35) - 0.54
    light = mix(light, rgb("#0A0610"), inside(pupil * 0.6))
    light *= (1 - 0.45 * smoothstep(0.4, 0, lid))[..., None]
    glint = star(at + 0.2 + 0.2j, 4, 0.8, 0.24) if mood.starry else abs(at + 0.36 + 0.36j) - 0.27
    light = mix(light, rgb("#FFFFFF", 1.5), inside(glint * 0.68))
    light = mix(light, rgb("#FFFFFF"), 0.7 * inside((abs(at - 0.42 - 0.4j) - 0.12) * 0.68))
    skin = rgb(face.skin) * (0.8 - 0.4 * saturate(edge + 0.7))[..., None]
    light = mix(light, skin, inside(lid))
    light = mix(light, rgb(INK), inside(abs(lid) - (0.12 if face.lashes else 0.075)))
    if face.lashes:
        corner = max(-1.2 + 2.3 * covered - 0.7 * frown, -0.62)
        brush.line(f"0.6,{corner + 0.1} 1.15,{corner} 1.5,{corner - 0.4}", 0.3)
    view.paint(inside(edge - 0.1), rgb(INK))
    view.paint(inside(edge), light)


def draw_mouth(
    brush: Brush, face: Features, mood: Expression, half: float, deep: float = 1
) -> None:
    """Draw a mouth that reaches `half` either side of the origin. `deep` scales its height."""
    t = np.linspace(-1, 1, 61)
    smile, smirk = mood.smile + mood.habit * face.smile, mood.smirk + mood.habit * face.smirk
    bulge, tall = 1 - t**2, half * deep
    x = t * half * mood.width
    top = tall * (smile * (bulge - (0.6 if smile > 0 else 0.9)) - 0.5 * smirk * t * (1 + t / 2))
    bottom = top + tall * mood.gape * bulge**0.55

    def band(upper: Field, lower: Field) -> list[complex]:
        return [*(x + 1j * upper), *(x + 1j * lower)[::-1]]

    if mood.gape:
        brush.flat(band(top, bottom), "#4A0C1C")
        tongue = bottom - 0.36 * tall * saturate(1 - ((t - 0.1) / 0.62) ** 2) ** 0.6
        brush.flat(band(np.maximum(tongue, top), bottom), "#F0607C")
        if face.teeth == "row":
            brush.flat(band(top, np.minimum(top + 0.23 * tall, bottom)), "#FFFCF4")
        brush.line(list(x + 1j * bottom), 1.5, face.lips)
    if face.teeth == "fangs" and (mood.gape or smile > 0):
        for index in (12, 48):
            fang = brush.at(x[index], top[index])
            fang.solid("-1.8,0! 1.8,0! 0,4.2!", smooth("#FFFFFF"), 0.3, shadow=0)
    brush.line(list(x + 1j * top), 1.9, face.lips)
    if abs(smile) > 0.12:
        for index, way in ((0, -1), (-1, 1)):
            dimple = brush.at(x[index], top[index], 1, -way * 38 * np.sign(smile))
            dimple.line(f"{-way * 0.4},-2 {way * 0.5},0 {-way * 0.4},2", 1, face.lips, 0.8)


def draw_cheeks(brush: Brush, mood: Expression, apart: float) -> None:
    for side in brush.both_sides():
        side.flat(oval(apart, 0, 5, 3.2), "#FF4C60", mood.blush, 1.6)
