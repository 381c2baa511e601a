"""The event cards. Each shows a subject in a Martian landscape or on engraved paper."""

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import ramp, rgb
from sprites.bake.files import Pictures
from sprites.bake.globe import draw_globe
from sprites.bake.noise import fractal
from sprites.bake.painting.brush import Brush
from sprites.bake.painting.paths import oval
from sprites.bake.red_planet import human_subjects, martian_subjects
from sprites.bake.red_planet.scenery import draw_sunburst
from sprites.bake.red_planet.worlds import MARS, PHOBOS
from sprites.bake.space import draw_stars
from sprites.bake.terrain import Land, draw_land

WIDTH, HEIGHT = 480, 270
_RUST = "#50201C #A04828 #D88048"
# Outdoors, the colours run from the zenith to the horizon.
_DAY, _DUSK = "#28545C #88988C #F0C088", "#1C1434 #783850 #F89050"
_NIGHT, _VOID = "#060818 #142848 #487088", "#020208 #080814 #181828"
_GREEN, _RED, _BLUE = (
    "#081410 #1C5040 #78B088",
    "#180606 #70201C #E08050",
    "#080C1C #243C6C #80A0C8",
)

_OUTDOORS = {
    "polar-expedition": (human_subjects.ice_wagon, _NIGHT),
    "southern-railway": (human_subjects.railway, _DAY),
    "equatorial-canal": (martian_subjects.canal, _DAY),
    "grand-tour": (human_subjects.airship, _DUSK),
    "lord-of-phobos": (human_subjects.crown, _VOID),
    "glorious-sacrifice": (human_subjects.memorial, _NIGHT),
    "company-town": (human_subjects.domes, _DUSK),
    "splendid-isolation": (human_subjects.flag, _DAY),
    "celerium-cartel": (human_subjects.mine, _NIGHT),
    "buried-glacier": (martian_subjects.glacier, _DAY),
    "fallen-star": (martian_subjects.meteor, _NIGHT),
    "cavorite-lode": (martian_subjects.cavorite, _DUSK),
    "core-sample": (human_subjects.drill, _DAY),
    "ancient-canals": (martian_subjects.pyramids, _DUSK),
    "friendly-martians": (martian_subjects.martian, _DUSK),
    "sandworm": (martian_subjects.sandworm, _DUSK),
    "martian-ruins": (martian_subjects.obelisk, _DUSK),
    "phobos-observatory": (human_subjects.observatory, _VOID),
    "fossil-beds": (martian_subjects.fossil, _NIGHT),
    "red-weed": (martian_subjects.red_weed, _DAY),
}
_ENGRAVED = {
    "heart-of-mars": (human_subjects.heart, _GREEN),
    "empire-builder": (human_subjects.chart, _GREEN),
    "sylvanite-baron": (human_subjects.strongbox, _BLUE),
    "full-assay": (human_subjects.scales, _RED),
    "heroes-memoirs": (human_subjects.memoirs, _BLUE),
    "frozen-microbes": (martian_subjects.microbes, _BLUE),
    "stowaways": (human_subjects.stowaway, _BLUE),
    "forged-orders": (human_subjects.telegram, _GREEN),
    "dynamite": (human_subjects.dynamite, _GREEN),
    "masquerade": (human_subjects.mask, _RED),
    "ice-monopoly": (human_subjects.ice_hoard, _BLUE),
    # These three are the fallbacks for a custom card that names no known picture.
    "mission": (human_subjects.sealed_orders, _BLUE),
    "discovery": (human_subjects.magnifier, _GREEN),
    "action": (human_subjects.clockwork, _RED),
}


def _draw_landscape(canvas: Canvas, sky: str, seed: int) -> None:
    height = canvas.z.imag / HEIGHT / 0.6
    wisps = 0.12 * fractal(canvas.z.real / 170 + 1j * canvas.z.imag / 30, seed, 4)
    canvas.paint(np.ones_like(height), ramp(height + wisps, sky))
    if sky != _DAY:
        draw_stars(canvas, seed, 70)
    if sky == _VOID:
        draw_globe(canvas, MARS, 90 + 90j, 120)
        draw_land(canvas, Land("#302828 #786860 #B0A090", "#403838", 0.5, horizon=0.58), seed)
        return
    canvas.glow(60 + 130j, 90, rgb(sky.split()[-1], 0.5))
    draw_globe(canvas, PHOBOS, complex(50 + seed % 2 * 380, 42), 13)
    draw_land(canvas, Land(_RUST, sky.split()[-1], horizon=0.56), seed)
    canvas.dim(np.full_like(height, 0.6 if sky == _NIGHT else 1))


def cards() -> Pictures:
    for seed, (name, (subject, colours)) in enumerate((_OUTDOORS | _ENGRAVED).items()):
        canvas = Canvas(WIDTH, HEIGHT, 1)
        brush = Brush(canvas, canvas.centre, HEIGHT / 80)
        if name in _OUTDOORS:
            _draw_landscape(canvas, colours, seed)
            brush.flat(oval(4, 33, 38, 4), "#180806", 0.55, 2)
        else:
            draw_sunburst(canvas, colours, canvas.centre)
        subject(brush)
        yield f"event-{name}.jpg", canvas
