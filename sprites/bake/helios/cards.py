"""Bakes the card pictures. The subterfuge cards, the damage card and the back are drawn here."""

import numpy as np

from sprites.bake.canvas import Canvas
from sprites.bake.fields import bell, blur, ramp, rgb, saturate, smoothstep
from sprites.bake.files import Pictures
from sprites.bake.helios import action_cards, models
from sprites.bake.helios.scenery import (
    draw_colony,
    draw_rocks,
    draw_ship,
    lit_by,
    post_process,
    sky,
)
from sprites.bake.noise import fractal, warp
from sprites.bake.relief import GOLD, cast_shadow, emboss, enamel
from sprites.bake.render import Pose, Rendering
from sprites.bake.sdf import disc, hexagon, honeycomb, outline, polar, radial_repeat
from sprites.bake.space import draw_fireball, draw_flare, draw_sparks


def damage() -> Canvas:
    accent = "#FF7830"
    canvas = sky("#08080C #1A1C22 #34363E #585A62 #8C8C90", 93, 220 + 120j)
    pose = Pose(232 + 158j, 128, -14, 42, -98)
    wound = pose.place(0.42, -0.45)
    plume = (canvas.z - wound) * polar(8)
    billows = fractal(warp(canvas.z / 34, 2, 0.6), 4)
    smoke = bell(plume.imag + 26 * billows, 14 + 0.3 * abs(plume.real)) * smoothstep(
        -20, 20, plume.real
    )
    canvas.paint(
        smoke * 0.92, ramp(bell(abs(plume), 120) * (0.6 + billows * 0.6), "#0C0A0C #30201C #C85018")
    )
    wreck = Rendering(canvas, models.close_up_ship(), pose)
    tear = wreck.point[..., 0] - 0.52 + 0.22 * fractal(wreck.point * 7, 1, 3)
    scars = fractal(wreck.point * 4, 8)
    wreck.mask *= tear < 0
    wreck.draw(models.close_up_livery("#A0A4B0", "#602010"), lit_by(accent))
    burnt = saturate(smoothstep(-0.45, 0, tear) + smoothstep(0.2, 0.6, scars) * 0.6) * wreck.mask
    wreck.view.dim(1 - 0.8 * burnt)
    wreck.view.add((bell(tear, 0.04) + bell(scars, 0.025) * burnt**2) * wreck.mask, rgb(accent, 3))
    draw_fireball(canvas, wound + 12 - 2j, 42, 9, 0.25)
    draw_rocks(canvas, [(352 + 62j, 8), (384 + 128j, 6), (250 + 48j, 5), (410 + 84j, 5)], accent)
    draw_sparks(canvas, wound, 105, 7, rgb("#FF9840", 2.6))
    return canvas


def ruse() -> Canvas:
    accent = "#B478FF"
    canvas = sky("#06031A #1A0A40 #38167C #6830B8 #B070F0", 104)
    eclipse = disc(canvas.z - canvas.centre, 104)
    canvas.add(np.exp(-abs(eclipse) / 9), rgb(accent, 1.1))
    canvas.fill(eclipse, rgb("#0A0420"))
    draw_flare(canvas, canvas.centre + polar(-135, 104), 15, rgb(accent, 1.5))
    ship = Rendering(canvas, models.close_up_ship(), Pose(262 + 146j, 140, 8, 50, -108))
    view = ship.view
    cloak = view.z.real - 270 + 26 * fractal(view.z / 22, 3, 2)
    edges = saturate(abs(ship.normal - blur(ship.normal, 1)).sum(-1) * 3)
    ghost = 0.05 + edges + 0.45 * bell(honeycomb(view.z, 7), 0.7)
    view.add(ghost * ship.mask * (0.3 + bell(cloak, 80)), rgb(accent, 1.1))
    seam = bell(cloak, 2.5) * ship.mask
    ship.mask *= cloak < 0
    ship.draw(models.close_up_livery("#9860F0", accent), lit_by(accent))
    view.add(seam, rgb("#E0C0FF", 3))
    return canvas


def recon() -> Canvas:
    accent = "#B4F43C"
    canvas = sky("#030804 #0A1808 #16300C #2C5010 #587C20", 115)
    offset = canvas.z - (256 + 152j)
    z = (offset.real + 1.75j * offset.imag) / (1 + offset.imag / 900)
    dist, scope = abs(z), canvas.coverage(disc(z, 176))
    canvas.paint(scope * 0.6, rgb("#061404"))
    canvas.glow_line(honeycomb(z, 22), 1, rgb(accent, 0.06), scope)
    for radius, strength in (60, 0.5), (118, 0.5), (176, 1.6):
        canvas.glow_line(dist - radius, 1.8, rgb(accent, strength))
    canvas.glow_line(radial_repeat(z, 48).real, 1.2, rgb(accent, 0.8), bell(dist - 188, 5))
    since = np.angle(z.conj() * polar(-28)) % (2 * np.pi)
    canvas.add(scope * (0.7 * np.exp(-since * 2.4) + 2 * bell(since * dist, 3)), rgb(accent))
    for blip in 338 + 98j, 148 + 122j, 352 + 196j:
        canvas.glow_line(hexagon(canvas.z - blip, 24), 1.2, rgb(accent, 1.4))
        canvas.glow(blip, 16, rgb(accent, 0.8))
        draw_colony(canvas, blip, 14, "#D8F890", accent)
    draw_ship(canvas, Pose(244 + 152j, 62, 0, 44, 50), "#A4DC34", accent, 0.8, accent)
    return canvas


def back() -> Canvas:
    """The design is centred, so that it can be cropped to an upright card."""
    canvas = sky("#060A20 #0A1234 #121E50 #1C2C6C #2C3C88", 126)
    z = canvas.z - canvas.centre
    canvas.glow_line(honeycomb(z, 24), 0.8, rgb("#6488E8", 0.16))
    for radius in 140, 196, 252:
        canvas.glow_line(hexagon(z, radius), 0.9, rgb("#FFCE5F", 40 / radius))
    plate = hexagon(z, 92)
    cast_shadow(canvas, plate, 8)
    enamel(canvas, plate, "#080C28 #243C88", canvas.centre, 120)
    emboss(canvas, outline(plate, 7), GOLD, 3)
    canvas.glow(canvas.centre, 30, rgb("#FFA838", 1.2))
    for radius, bearings in (40, (-50, 130)), (61, (10, 70, 190, 250)):  # Helios's six planets.
        emboss(canvas, outline(disc(z, radius), 2.6), GOLD, 2)
        for degrees in bearings:
            planet = disc(z - polar(degrees, radius), 7)
            cast_shadow(canvas, planet, 2)
            emboss(canvas, planet, GOLD, 3)
    emboss(canvas, disc(z, 22), GOLD, 6)
    return canvas


def cards() -> Pictures:
    for card in (*action_cards.CARDS, damage, ruse, recon, back):
        yield f"card-{card.__name__}.jpg", post_process(card())
