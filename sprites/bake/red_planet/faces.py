"""Draws a head that is turned slightly to the right. The eyes are at y = 0, the chin near 26."""

from dataclasses import dataclass

import numpy as np

from sprites.bake.fields import Field, bell, smoothstep
from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import IVORY, Paint, hair, matte
from sprites.bake.painting.paths import oval, ribbon, spline

SHIFT = 2.4  # How far the features sit to the right of the skull's middle.
FAIR = Paint("#5C2420 #BC7458 #F0B890 #FFE4C8", 0.05, rough=0.015)
RUDDY = Paint("#561C18 #B05C44 #E8A078 #FFD4B0", 0.07, rough=0.03)
OLIVE = Paint("#48241A #A06C44 #DCAC78 #F8DCB0", 0.05, rough=0.015)
BROWN = Paint("#2C120C #74401F #B07444 #DCA470", 0.07, rough=0.02)
DARK = Paint("#1A0A08 #4C2816 #845030 #B88054", 0.08, rough=0.02)


@dataclass(frozen=True)
class Face:
    skin: Paint
    brows: str
    iris: str = "#5A3418"
    cheek: float = 18
    jaw: float = 14
    chin: float = 26
    nose: float = 1
    lids: tuple[float, float] = (1, 1)  # How wide each eye is open.
    frown: tuple[float, float] = (0, 0)  # Degrees by which each brow dips towards the nose.
    raised: tuple[float, float] = (0, 0)
    bushy: float = 1.6
    glance: float = -0.5
    smile: tuple[float, float] = (1, 1)  # How far each corner of the mouth rises.
    teeth: float = 0
    lipstick: str = ""
    lined: bool = False


def draw_neck(brush: Brush, face: Face) -> None:
    half = face.jaw * 0.62
    neck = f"{-half - 1},10! {half},10! {half},30 {half + 9},38! 0,52 {-half - 10},38! {-half},30"
    brush.solid(neck, face.skin, 5)
    brush.flat(oval(1, face.chin, half - 1, 5), "#30100C", 0.4, 1.2)


def draw_head(brush: Brush, face: Face) -> None:
    cheek, jaw, chin = face.cheek, face.jaw, face.chin
    for x in (-cheek - 0.8, cheek - 0.8):
        brush.solid(oval(x, 4, 3.2, 5.6), face.skin, 2)
        brush.flat(oval(x, 4, 1.5, 3.2), "#58201A", 0.5, 0.4)
    skull = (
        f"0,-25 13,-21 17.5,-10 {cheek - 0.6},0 {cheek},7 {jaw + 1},{chin - 8} "
        f"{SHIFT + jaw * 0.4},{chin - 0.8} {SHIFT - jaw * 0.35},{chin - 0.4} {-jaw},{chin - 8} "
        f"{-cheek},6 -18,-10 -13,-21"
    )
    brush.solid(skull, face.skin, 6.5, sculpt=lambda z: _features(z - SHIFT, face))
    middle = brush.at(SHIFT, 0)
    for index, side in enumerate(middle.both_sides()):
        side.flat(oval(10.5 - index, 9, 4, 2.8), "#E0483C", 0.22, 1.6)
        eye = side.at(8.2 - 0.7 * index, 0, 1.04 - 0.08 * index)
        _draw_eye(eye, face, face.lids[index], face.glance * (1 if index else -1))
        brow = eye.at(0, -5.6 - face.raised[index], 1, -face.frown[index])
        arch = ribbon("-5,0.6 -1,-0.8 3,-0.9 6,1", face.bushy, taper=True)
        brow.solid(arch, hair(face.brows), 0.6, shadow=0.15, ink=0.25)
        if face.lined:
            side.line("5,9 7.5,12.5 8.6,17", 0.5, "#50201A", 0.5)
            eye.line("-2.5,3.6 1,4.4 4.6,3", 0.4, "#50201A", 0.5)
    nose = middle.at(0.7, 9.4, face.nose)
    nose.line("-3,-1.4 -3.7,0.3 -2.4,1.1", 0.5, "#481812", 0.7)
    nose.line("-2.3,0.8 -1,0.9 0.4,1.7 2,0.9 3,0.4", 0.8, "#38120E", 0.85)
    nose.flat(oval(-0.2, -1.6, 0.8), "#FFF0DC", 0.4, 0.4)
    _draw_mouth(middle.at(0.2, 9.4 + (chin - 9.4) * 0.4), face)


def _features(z: Field, face: Face) -> Field:
    """Return the height of the nose, brow, cheeks and chin above a plain oval head."""
    x, y = z.real, z.imag
    ridge = smoothstep(-5, 9, y) * smoothstep(11.4, 8.6, y)
    nose = 3.2 * ridge * bell(x - 0.08 * y, (1.5 + 0.1 * y.clip(0, 10)) * face.nose)
    nostrils = 1.2 * bell(abs(abs(x - 0.7) - 2.4 * face.nose + 1j * (y - 9)), 1.4)
    paired = abs(x) + 1j * y
    sockets = -1.7 * bell(abs(x) - 7, 5) * bell(y + 0.8, 3.4)
    cheeks = 1.3 * bell(abs(paired - (9.5 + 8j)), 5.5)
    chin = 1.3 * bell(abs(z - 1j * (face.chin - 4)), 4)
    height: Field = nose + nostrils + sockets + cheeks + chin - x**2 / 110
    return height


def _draw_eye(eye: Brush, face: Face, opening: float, glance: float) -> None:
    if not opening:
        eye.line("-4,0.8 0,-1 4.8,0.6", 1.2)
        return
    top = -2.7 * opening
    lid = f"-4,0.7! -1.8,{top * 0.85} 1.6,{top * 0.92} 4.4,0!"
    white = f"{lid} 1.8,1.9 -1.6,1.9"
    eye.flat(oval(0.4, -1.8, 4.6, 2.4), "#4A1C24", 0.5 if face.lipstick else 0.22, 0.7)
    eye.flat(white, "#F4EADC")
    for radius, colour in ((2.35, "#180C08"), (1.95, face.iris), (1.05, "#080404")):
        disc = np.array(oval(glance, -0.3, radius))
        eye.flat(list(disc.real + 1j * disc.imag.clip(top * 0.95, 1.9)), colour)
    eye.line(f"-3.4,0.4 0,{top + 1} 3.8,0.2", 1.2, "#28100C", 0.28)
    eye.flat(oval(glance + (0.8 if eye.flipped else -0.8), max(top + 1.3, -1), 0.55), "#FFFFFF")
    lash = spline(lid + (" 6,-1.5" if face.lipstick else ""), closed=False)
    eye.line(lash, 1.25 if face.lipstick else 0.9)
    eye.line("-3,1.4 0,2.15 4.2,0.7", 0.35, "#481C14", 0.7)
    eye.line(f"-3.4,-1.8 0,{min(top - 1.1, -3.2)} 4.2,-2", 0.35, "#481C14", 0.6)


def _draw_mouth(mouth: Brush, face: Face) -> None:
    half, gap = 5.2 + face.teeth * 0.55, face.teeth
    left, right = f"{-half},{-face.smile[0]}!", f"{half - 0.5},{-face.smile[1]}!"
    lips = f"{left} -1.6,-1.5 0,-1 1.5,-1.5 {right} 2.6,{2.4 + gap} -2.4,{2.4 + gap}"
    if face.lipstick:
        mouth.solid(lips, matte(face.lipstick, 0.25), 1.2, shadow=0.15, ink=0.15)
    else:
        mouth.flat(lips, "#98382C", 0.38, 0.3)
        mouth.flat(oval(0, 4 + gap, 3, 0.7), "#40140E", 0.3, 0.5)
    if gap:
        mouth.flat(f"{left} 0,0 {right} 2.6,{gap + 0.4} -2.6,{gap + 0.4}", "#380C0C")
        teeth = f"{left} 0,0.1 {right} 2.8,{gap * 0.62} -2.8,{gap * 0.62}"
        mouth.flat(teeth, IVORY.colours.split()[-1])
    mouth.line(f"{left} -2,0.1 0,0.3 2,0.1 {right}", 0.7, "#38100C")
    for side, rise in zip(mouth.both_sides(), face.smile, strict=True):
        side.line(f"{half - 0.8},{-rise - 1} {half + 0.5},{0.7 - rise}", 0.4, "#50201A", 0.6)
