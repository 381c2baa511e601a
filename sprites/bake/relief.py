"""Flat shapes raised into bevelled metal and enamel, for badges and marks."""

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, blur, ramp, rgb, slopes, smoothstep, unit, vector
from sprites.bake.noise import fractal
from sprites.bake.render import UPPER_LEFT

# Each metal runs from its deepest shade to its brightest glint.
GOLD = "#4A2808 #A86C1C #FFCE5F #FFF8DC"
SILVER = "#202840 #68789C #CCD8EC #FFFFFF"
COPPER = "#40180C #A4502C #F4A878 #FFF0E0"


def cast_shadow(canvas: Canvas, shape: Field, softness: float) -> None:
    shade = blur(canvas.inside(shape - softness / 2), softness * canvas.samples)
    canvas.paint(shade * 0.75, rgb("#020308"))


def emboss(canvas: Canvas, shape: Field, metal: str, bevel: float) -> None:
    """A bevel wider than the shape gives it a sharp ridge, like a blade."""
    normal = slopes(0.75 * (-shape).clip(None, bevel), 1 / canvas.samples)
    z = canvas.z - canvas.z.mean()
    sheen = -(z.real * 0.5 + z.imag) / canvas.size.imag
    brushing = fractal(z.real / 40 + 0.9j * z.imag, 2, 2) * 0.03
    shine = 0.2 + 0.74 * (normal @ unit(vector(*UPPER_LEFT))) + 0.4 * sheen + brushing
    canvas.fill(shape, ramp(shine, metal))


def enamel(canvas: Canvas, shape: Field, colours: str, source: complex, reach: float) -> None:
    """A sunken, glossy field that is brightest at `source`."""
    lustre = smoothstep(reach, 0, abs(canvas.z - source))
    canvas.fill(shape, ramp(lustre * (0.4 + 0.6 * smoothstep(0, reach / 9, -shape)), colours))
