"""Shades flat shapes as bevelled metal and enamel, for badges and the logo."""

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, blur, height_normals, ramp, rgb, smoothstep, unit, vector
from sprites.bake.noise import fractal
from sprites.bake.render import UPPER_LEFT

# Each metal is a colour ramp from its darkest shade to its brightest highlight.
GOLD = "#4A2808 #A86C1C #FFCE5F #FFF8DC"
SILVER = "#202840 #68789C #CCD8EC #FFFFFF"
COPPER = "#40180C #A4502C #F4A878 #FFF0E0"


def cast_shadow(canvas: Canvas, shape: Field, softness: float) -> None:
    shade = blur(canvas.coverage(shape - softness / 2), softness * canvas.samples)
    canvas.paint(shade * 0.75, rgb("#020308"))


def emboss(canvas: Canvas, shape: Field, metal: str, bevel: float) -> None:
    """Draw a shape as raised metal. A bevel wider than the shape gives it a sharp ridge."""
    normal = height_normals(0.75 * (-shape).clip(None, bevel), 1 / canvas.samples)
    z = canvas.z - canvas.z.mean()
    sheen = -(z.real * 0.5 + z.imag) / canvas.size.imag
    brushing = fractal(z.real / 40 + 0.9j * z.imag, 2, 2) * 0.03
    shine = 0.2 + 0.74 * (normal @ unit(vector(*UPPER_LEFT))) + 0.4 * sheen + brushing
    canvas.fill(shape, ramp(shine, metal))


def enamel(canvas: Canvas, shape: Field, colours: str, source: complex, extent: float) -> None:
    """Draw a shape as sunken, glossy enamel that is brightest at `source`."""
    lustre = smoothstep(extent, 0, abs(canvas.z - source))
    canvas.fill(shape, ramp(lustre * (0.4 + 0.6 * smoothstep(0, extent / 9, -shape)), colours))
