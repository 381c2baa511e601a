"""The box art: a rocket full of rivals climbs out of its own smoke, bound for Mars."""

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import bell, rgb, smoothstep
from sprites.bake.files import Pictures
from sprites.bake.globe import draw_globe
from sprites.bake.red_planet import characters, props
from sprites.bake.red_planet.board import night
from sprites.bake.red_planet.brush import BRASS, VERDIGRIS, Brush
from sprites.bake.red_planet.ornament import draw_sunburst
from sprites.bake.red_planet.worlds import MARS, PHOBOS
from sprites.bake.shapes import disc, honeycomb, polar
from sprites.bake.space import draw_flare, draw_stars

PLANET, RADIUS = 1290 + 500j, 480
PASSENGERS = characters.pilot, characters.scientist, characters.femme_fatale, characters.recruiter
ESCORTS = ((430 + 170j, 1.4, 82, 3), (1340 + 690j, 1.9, 38, 2), (720 + 60j, 0.7, 92, 2))


def _draw_survey(canvas: Canvas) -> None:
    view = canvas.near(PLANET, RADIUS)
    z = (view.z - PLANET) / RADIUS
    depth = np.sqrt((1 - abs(z) ** 2).clip(0, None))
    lines = honeycomb(z / (1 + depth) * polar(10), 0.055) * RADIUS * (0.4 + depth)
    shown = bell(abs(z - (0.45 + 0.15j)), 0.5) * smoothstep(0, 0.3, depth)
    view.neon(lines, 0.9, rgb("#FFC868", 0.5), shown)


def _draw_passengers(rocket: Brush) -> None:
    papers = {sitter: colours for sitter, colours, _ in characters.CAST}
    for seat, sitter in enumerate(PASSENGERS):
        porthole = rocket.at(0, (seat - 1.5) * props.SEAT_PITCH)
        radius = 8.9 * abs(rocket.step)
        view = rocket.canvas.near(porthole.origin, radius + 2)
        cameo = Canvas(view.alpha.shape[1], view.alpha.shape[0], 1)
        draw_sunburst(cameo, papers[sitter], cameo.centre)
        sitter(Brush(cameo, cameo.centre, radius / 41))
        view.fill(disc(view.z - porthole.origin, radius), cameo.light)
        porthole.ring(0, 0, 8.9, 1.8, BRASS)


def cover() -> Pictures:
    canvas = Canvas(1600, 900, 1)
    night(canvas, 5)
    draw_stars(canvas, 8, 900)
    canvas.glow(PLANET, 420, rgb("#FF6830", 0.8))
    draw_globe(canvas, MARS, PLANET, RADIUS, (-0.75, -0.4, 0.42), 0.04)
    _draw_survey(canvas)
    draw_globe(canvas, PHOBOS, 1500 + 70j, 40, (-0.75, -0.4, 0.42))
    draw_flare(canvas, 130 + 90j, 34, rgb("#FFC880", 1.5))
    for at, size, heading, seats in ESCORTS:
        escort = Brush(canvas, at, polar(heading, size))
        props.draw_exhaust(escort.at(0, seats * 10 + 16), 150)
        props.draw_rocket(escort, seats, BRASS)

    rocket = Brush(canvas, 1090 + 300j, polar(75, 6.7))
    props.draw_smoke(rocket, "0,70 0,95 -3,125 -10,165", 6, 17)
    props.draw_exhaust(rocket.at(0, 56), 62)
    props.draw_rocket(rocket, len(PASSENGERS), VERDIGRIS)
    _draw_passengers(rocket)
    rocket.glow(0, 60, 12, "#FF9030", 1.2)
    canvas.bloom(16, 0.25)
    # The title goes in the lower left.
    canvas.dim(1 - 0.96 * smoothstep(640, 260, abs(canvas.z - (60 + 900j))))
    yield "cover.jpg", canvas
