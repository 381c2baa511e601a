"""The backdrop's pictures: a rocket full of characters climbs towards Mars, trailing smoke."""

from sprites.bake import backdrop
from sprites.bake.canvas import Canvas
from sprites.bake.fields import bell, rgb, smoothstep
from sprites.bake.files import Pictures
from sprites.bake.globe import draw_globe, hex_grid
from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import BRASS, VERDIGRIS
from sprites.bake.red_planet import character_cards, characters, props
from sprites.bake.red_planet.board import draw_nebula
from sprites.bake.red_planet.worlds import MARS, PHOBOS
from sprites.bake.sdf import disc, mirror, polar, segment, star, union
from sprites.bake.space import draw_flare, draw_stars

PLANET, RADIUS = 1560 + 590j, 540
PASSENGERS = (
    characters.pilot,
    characters.scientist,
    characters.femme_fatale,
    characters.recruiter,
)
HEADING, ZOOM = 70, 6.7
ESCORTS = (1.4, 80, 3), (1.9, 38, 2)


def _draw_grid(canvas: Canvas) -> None:
    view = canvas.region(PLANET, RADIUS)
    z = (view.z - PLANET) / RADIUS
    lines, fade = hex_grid(z, RADIUS, 10, 0.055)
    shown = bell(abs(z - (0.45 + 0.15j)), 0.5) * fade
    view.glow_line(lines, 0.9, rgb("#FFC868", 0.5), shown)


def _draw_passengers(rocket: Brush) -> None:
    for seat, draw in enumerate(PASSENGERS):
        porthole = rocket.at(0, (seat - 1.5) * props.SEAT_PITCH)
        radius = 8.9 * abs(rocket.step)
        view = rocket.canvas.region(porthole.origin, radius + 2)
        cameo = Canvas(view.alpha.shape[1], view.alpha.shape[0], 1)
        character_cards.draw_portrait(cameo, draw, radius / 39)
        view.fill(disc(view.z - porthole.origin, radius), cameo.light)
        porthole.ring(0, 0, 8.9, 1.8, BRASS)


def background() -> Pictures:
    canvas = backdrop.new_canvas()
    draw_nebula(canvas, 5)
    draw_stars(canvas, 8, 1300)
    canvas.glow(PLANET, 470, rgb("#FF6830", 0.8))
    draw_globe(canvas, MARS, PLANET, RADIUS, (-0.75, -0.4, 0.42), 0.04)
    _draw_grid(canvas)
    draw_globe(canvas, PHOBOS, 1150 + 160j, 38, (-0.75, -0.4, 0.42))
    wake = Brush(canvas, 1410 + 410j, polar(HEADING, ZOOM))
    props.draw_smoke(wake, "0,78 0,105 3,135 12,175", 7, 21)
    canvas.bloom(16, 0.25)
    canvas.dim(1 - 0.93 * backdrop.text_area(canvas) ** 0.6)
    draw_flare(canvas, 760 + 130j, 30, rgb("#FFC880", 1.5))
    yield "backdrop.jpg", canvas


def foreground() -> Pictures:
    canvas = Canvas(960, 680, 1)
    rocket = Brush(canvas, canvas.centre, polar(HEADING, ZOOM))
    props.draw_rocket(rocket, len(PASSENGERS), VERDIGRIS)
    _draw_passengers(rocket)
    yield "rocket.png", canvas
    for index, length in enumerate((56, 66, 61)):
        canvas = Canvas(900, 460, 1)
        props.draw_exhaust(Brush(canvas, canvas.centre, polar(HEADING + index - 1, ZOOM)), length)
        canvas.dim(smoothstep(225, 120, abs(canvas.z.imag - 230)))
        yield f"flame-{index}.png", canvas
    for index, (size, heading, seats) in enumerate(ESCORTS):
        canvas = Canvas(480, 480, 1)
        escort = Brush(canvas, canvas.centre, polar(heading, size))
        props.draw_exhaust(escort.at(0, seats * 10 + 16), 100)
        props.draw_rocket(escort, seats, BRASS)
        yield f"escort-{index}.png", canvas
    canvas = Canvas(256, 256, 1)
    props.draw_puff(Brush(canvas, canvas.centre, 110), 3)
    yield "puff.png", canvas
    yield "glint.png", backdrop.glint()


def title() -> Pictures:
    canvas = Canvas(*backdrop.TITLE_SIZE)
    z = mirror(canvas.z - 550)
    wings = [segment(z, 290 + y * 1j, 520 - 3 * abs(y - 110) + y * 1j) - 3 for y in (88, 110, 132)]
    foot = segment(z, 50 + 358j, 520 + 358j) - 3, star(z - 358j, 4, 36, 12)
    brass = backdrop.gradient(canvas, 70, 380, "#FFF0B8 #D09C3C #FFE8A0 #D09C3C")
    trim = canvas.coverage(union(*wings, *foot))
    backdrop.extrude(
        canvas, trim + backdrop.text_mask(canvas, "MISSION", 110, 104, 18), brass, "#4A2808", 5, 1.5
    )
    name = backdrop.text_mask(canvas, "RED PLANET", 244, 171, 4)
    backdrop.extrude(canvas, backdrop.dilate(canvas, name, 7), brass, "#4A2808", 10, 2)
    enamel = backdrop.gradient(canvas, 180, 310, "#FF9058 #E8401C #A01C10")
    backdrop.extrude(canvas, name, enamel, "#300A04", 1, 3)
    yield "title.png", canvas
