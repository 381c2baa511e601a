"""The brush's paints: colour ramps with a gloss and a grain."""

from dataclasses import dataclass, replace

import numpy as np

from sprites.bake.fields import vector

INK = "#1C0E0A"


@dataclass(frozen=True)
class Paint:
    colours: str  # From the deepest shade to the brightest light.
    gloss: float = 0.05
    grain: complex = 0.9 + 0.9j  # How fine the texture is, across and down.
    rough: float = 0.05
    mirror: float = 0  # How strongly it reflects a horizon, as metal does.


def matte(code: str, gloss: float = 0.04) -> Paint:
    """Return a paint of one colour, with cool shadows and warm highlights."""
    colour = vector(*bytes.fromhex(code[1:]))
    tones = colour * vector(0.26, 0.22, 0.3), colour * vector(0.62, 0.57, 0.62), colour
    stops = *tones, colour + (vector(255, 244, 220) - colour) * 0.26
    return Paint(" ".join("#" + stop.astype(np.uint8).tobytes().hex() for stop in stops), gloss)


BRASS = Paint("#2E1806 #7C4E14 #D09C3C #FFF0B8", 0.5, 0.1 + 1.5j, 0.05, 0.2)
COPPER = Paint("#2A0E08 #7A3218 #CC7040 #FFD8B0", 0.4, 0.1 + 1.5j, 0.05, 0.2)
VERDIGRIS = Paint("#04141A #0E444C #2C8C88 #C0F0D8", 0.4, 0.1 + 1.5j, 0.05, 0.14)
IRON = Paint("#0C0A0E #2C2A32 #5C5C68 #B8BCC8", 0.3, 0.5 + 0.5j, 0.08, 0.12)
GLASS = Paint("#06141C #12485C #48A8B8 #E0FCFF", 0.9, rough=0, mirror=0.25)
IVORY = matte("#EEE2C8")
LEATHER = replace(matte("#7C4626", 0.12), rough=0.1)
WOOD = replace(matte("#84502A", 0.1), grain=0.06 + 0.9j, rough=0.2)
