"""3D models of the boat, the reactor and the palm, for both the board and the illustrations."""

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import Field, bell, blur, ramp, rgb, rotation, smoothstep, tint, vector
from sprites.bake.hexalt.glass import URANIUM
from sprites.bake.hexalt.land import prism
from sprites.bake.hexalt.lighting import SEAT_PAINTS, LitModel
from sprites.bake.mesh import Model, Part, skin, slab, tube
from sprites.bake.noise import fractal
from sprites.bake.render import Pose
from sprites.bake.sdf import polar

_PAINTS = {
    "white": "#FCFAF4",
    "deck": "#D8A060",
    "brass": "#F0C050",
    "steel": "#A8B4C4",
    "dark": "#38445C",
    "core": "#000000",
    "trunk": "#A07848",
    "frond": "#48A430",
    "young frond": "#84C838",
}
_STAND = rotation(0, 90)  # This rotation stands a tube on its end.
_BEAMS = (-0.84, 0.2), (-0.78, 0.33), (-0.5, 0.44), (-0.1, 0.48), (0.25, 0.44), (0.55, 0.32)
_STARBOARD = [complex(beam, y) for y, beam in (*_BEAMS, (0.8, 0.15), (0.93, 0.025))]
_PLAN = [*_STARBOARD, *(-point.conjugate() for point in reversed(_STARBOARD))]


def _shell(material: str, *levels: tuple[float, float]) -> Part:
    """Build a surface over copies of the boat's outline, each at a (scale, height)."""
    rings = [[(p.real * s, p.imag * (1 + s) / 2, z) for p in _PLAN] for s, z in levels]
    return skin(np.array(rings), material, smooth=True)


def boat() -> Model:
    foredeck = [point * 0.96 for point in _PLAN if point.imag > 0.5]
    return [
        _shell("paint", (0.3, -0.2), (0.72, -0.08), (0.9, 0.08), (0.98, 0.24), (0.98, 0.245)),
        _shell("white", (1, 0.24), (1.05, 0.28), (1, 0.33), (0.88, 0.33), (0.84, 0.24)),
        _shell("deck", (0.86, 0.2), (0.86, 0.26), (0.8, 0.26)),
        slab(foredeck, 0.04, 0.03, "paint").moved(z=0.33),
        slab([-0.3 - 0.78j, 0.3 - 0.78j, 0.38 - 0.55j, -0.38 - 0.55j], 0.04, 0.03, "paint").moved(
            z=0.33
        ),
        tube([(0, 0.03), (0.08, 0.025), (0.1, 0.05), (0.14, 0.03)], "brass")
        .turned(_STAND)
        .moved(0, 0.76, 0.35),
    ]


def reactor() -> Model:
    pylon = [(0, 0.1), (0.16, 0.085), (0.3, 0.06)]
    parts = [
        prism("dark", 0.84, 0.1).moved(z=0.1),
        prism("paint", 0.78, 0.1).moved(z=0.19),
        tube([(0.1, 0.56), (0.22, 0.56), (0.24, 0.53), (0.24, 0.47), (0.2, 0.45)], "steel").turned(
            _STAND
        ),
        tube([(0.1, 0.45), (0.225, 0.45), (0.226, 0.4)], "core").turned(_STAND),
    ]
    for corner in range(0, 360, 60):
        at, tall = polar(corner, 0.69), 0.15 if corner < 200 else 0.0
        for part in (tube(pylon, "steel"), tube([(0.3, 0.07), (0.37, 0.07), (0.4, 0.03)], "lamp")):
            parts.append(part.turned(_STAND).moved(at.real, at.imag, tall))
    return parts


def palm(seed: int) -> Model:
    rng = np.random.default_rng(seed)
    lean, up = polar(rng.uniform(-40, 220), 0.3), np.linspace(0, 1, 14)
    trunk = [
        [(p.real, p.imag, t) for p in (lean * t**2 + polar(a, girth) for a in range(0, 360, 45))]
        for t, girth in zip(up, 0.06 - 0.025 * up + 0.006 * (np.arange(14) % 2), strict=True)
    ]
    parts = [skin(np.array(trunk), "trunk", smooth=True)]
    for index in range(13):
        way, lift = polar(index * 137.5 + rng.uniform(0, 20)), 0.15 + 0.05 * index
        blade = []
        for step, t in enumerate(np.linspace(0, 1, 18)):
            spine, z = lean + way * t * (0.72 - 0.018 * index), 1 + lift * t - 0.55 * t**2
            half = 1j * way * (0.004 + 0.1 * np.sin(np.pi * t**0.7)) * (1 - 0.45 * (step % 2))
            edges = (spine - half, z - abs(half) / 2), (spine, z), (spine + half, z - abs(half) / 2)
            blade.append([(p.real, p.imag, height) for p, height in edges])
        parts.append(skin(np.array(blade), "young frond" if index > 7 else "frond"))
    return parts


def _livery(lit: LitModel, seat: int) -> Field:
    return lit.coloured({**_PAINTS, "paint": SEAT_PAINTS[seat], "lamp": "#000000"})


def _draw_outlined(lit: LitModel, canvas: Canvas, pose: Pose, mask: Field, light: Field) -> None:
    """Draw a model with a thin dark outline, so that a blue boat stands out from the sea."""
    view = canvas.region(pose.at, pose.size * 1.595)
    edge = smoothstep(0.02, 0.3, blur(lit.mask, pose.size * canvas.samples / 70))
    view.paint(edge * blur(mask, 3) ** 0.5 * 0.7, rgb("#06202C"))
    view.paint(mask, light)


def draw_boats(canvases: dict[int, Canvas], pose: Pose, sunk: float = 0) -> None:
    """Draw a boat on each seat's canvas. The stern sinks as `sunk` goes from 0 to 1."""
    tip, drop = rotation(0, 58 * sunk, 14 * sunk), vector(0, -0.25 * sunk, 0.2 * sunk)
    model = [part.turned(tip).moved(*drop) for part in boat()]
    lit = LitModel(next(iter(canvases.values())), model, pose, 0.6)
    point, height = (lit.point - drop) @ tip, lit.point[..., 2]
    planks = 1 - 0.5 * bell(point[..., 0] * 7.5 % 1 - 0.5, 0.07)
    grain = np.where(
        lit.material_mask("deck"), planks + 0.3 * fractal(point * vector(30, 3, 1), 2, 2), 1
    )
    afloat = lit.mask * np.where(height > 0, 1, 0.3 * smoothstep(-0.7, 0, height))
    for seat, canvas in canvases.items():
        light = tint(grain, _livery(lit, seat)) + tint(bell(height, 0.025), rgb("#E8FFFF"))
        _draw_outlined(lit, canvas, pose, afloat, light)


def draw_reactors(canvases: dict[int, Canvas], pose: Pose) -> None:
    lit = LitModel(next(iter(canvases.values())), reactor(), pose, 0.7)
    z = lit.point[..., 0] + 1j * lit.point[..., 1]
    blades = smoothstep(-0.08, 0.08, np.sin(3 * np.angle(z))) * smoothstep(0.1, 0.12, abs(z))
    trefoil = np.maximum(blades * smoothstep(0.37, 0.35, abs(z)), smoothstep(0.07, 0.06, abs(z)))
    core = tint(1 - 0.93 * trefoil, ramp(0.85 - 1.5 * abs(z), URANIUM))
    shine = tint(lit.material_mask("core"), core) + tint(
        lit.material_mask("lamp"), rgb("#C0FF40", 1.3)
    )
    for seat, canvas in canvases.items():
        _draw_outlined(lit, canvas, pose, lit.mask, _livery(lit, seat) + shine)


def draw_palm(canvas: Canvas, pose: Pose, seed: int) -> None:
    lit = LitModel(canvas, palm(seed), pose, 0.15)
    lit.view.paint(lit.mask, lit.coloured(_PAINTS) * 1.15)
