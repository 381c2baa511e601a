"""Mars and its moon."""

import numpy as np

from sprites.bake.fields import Field, bell, mix, ramp, rgb, smoothstep, vector
from sprites.bake.globe import Ground, World
from sprites.bake.noise import craters, fractal, warp


def _mars(p: Field) -> Ground:
    plains = fractal(warp(p * vector(1.7, 2.6, 1.7), 12, 0.6), 14, 7, 0.6)
    crags = fractal(p * 9, 15, 5, 0.55, ridged=True)
    canyons = bell(fractal(p * 2.3, 21, 5), 0.035) * smoothstep(-0.1, 0.25, fractal(p * 1.5, 4, 2))
    pits = craters(p, 8, 150, 0.11)
    shade = 0.56 + 0.6 * plains + 0.07 * crags - 0.25 * canyons + 1.5 * pits
    rust = ramp(shade, "#48201C #84341E #B8502A #D8783C #ECAC6C")
    frost = smoothstep(0.95, 0.99, -p[..., 1] + 0.1 * plains + 0.03 * crags)
    rough = crags * 0.006 * smoothstep(0.3, -0.3, plains)
    return Ground(mix(rust, rgb("#F8ECE4"), frost), rough + pits * 0.16 - canyons * 0.006)


def _phobos(p: Field) -> Ground:
    dust, pits = fractal(p * 4, 3, 5), craters(p, 5, 70, 0.42)
    grooves = np.sin(p[..., 1] * 46 + dust * 5) * 0.002
    colour = ramp(0.55 + dust * 0.5 + pits, "#443838 #948074 #CCB8A0")
    return Ground(colour, pits * 0.3 + dust * 0.02 + grooves)


MARS = World(_mars, "#FF9860", 0.55, lean=-8)
PHOBOS = World(_phobos, "#C89878", 0.12)
