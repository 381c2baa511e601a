"""The faction cards, which each show a badge in front of the faction's home."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from sprites.bake.canvas import Canvas
from sprites.bake.fields import rgb
from sprites.bake.files import Pictures
from sprites.bake.globe import World, draw_globe
from sprites.bake.helios import badges, worlds
from sprites.bake.helios.scenery import draw_rocks, draw_ship, post_process, sky
from sprites.bake.relief import COPPER, GOLD, SILVER, cast_shadow, emboss, enamel
from sprites.bake.render import Pose
from sprites.bake.sdf import outline
from sprites.bake.terrain import Land, draw_land

BADGE_RADIUS = 88


@dataclass(frozen=True)
class Faction:
    name: str
    badge: badges.Badge
    metal: str
    colour: str
    sky: str
    globes: Sequence[tuple[World, complex, float]] = ()
    land: Land | None = None
    rocks: Sequence[tuple[complex, float]] = ()
    fleet: Sequence[Pose] = ()


FACTIONS = (
    Faction(
        "almericians",
        badges.winged_spear,
        SILVER,
        "#3870E8",
        "#040818 #0C1C48 #1C4088 #4880C8",
        globes=[(worlds.OCEAN, 330 + 720j, 520)],
        fleet=[
            Pose(at, size, 0, 50, 40)
            for at, size in ((84 + 186j, 42), (436 + 170j, 34), (62 + 76j, 22))
        ],
    ),
    Faction(
        "asia-pacifica",
        badges.twin_shoots,
        GOLD,
        "#14A888",
        "#04141C #0A4450 #209890 #A0ECC8",
        globes=[(worlds.ATOLLS, 420 + 76j, 38), (worlds.ICE, 98 + 64j, 20)],
        land=Land("#C8C088 #2C8044 #184C30", "#48A8A0", 1.1, sea=0.32),
    ),
    Faction(
        "ceres",
        badges.watchful_eye,
        SILVER,
        "#78A420",
        "#06080A #1C2418 #44502C #8C9858",
        rocks=[
            (132 + 52j, 14),
            (372 + 240j, 17),
            (486 + 168j, 12),
            (160 + 246j, 11),
            (34 + 84j, 20),
            (352 + 36j, 8),
            (72 + 214j, 62),
            (436 + 74j, 44),
        ],
    ),
    Faction(
        "equatorial-emirates",
        badges.fused_rings,
        GOLD,
        "#0C7C98",
        "#140C14 #4C2C1C #A86C28 #FFD078",
        globes=[
            (replace(worlds.OCEAN, rings=GOLD, lean=-8), 420 + 204j, 92),
            (worlds.DESERT, 90 + 80j, 28),
        ],
    ),
    Faction(
        "europe-nations",
        badges.bastion,
        SILVER,
        "#6048C8",
        "#080C24 #202860 #5060A8 #B0B8E8",
        land=Land("#303858 #8C9CC4 #FFFFFF", "#6874B4", 1.5),
    ),
    Faction(
        "ganymede",
        badges.keyhole,
        SILVER,
        "#106C68",
        "#020608 #08181C #143438 #2C6060",
        globes=[(worlds.AMBER_GIANT, 412 + 112j, 112)],
        land=Land("#142428 #487078 #A8D0D4", "#1C3C40", 0.6, horizon=0.68),
    ),
    Faction(
        "luna",
        badges.knight,
        SILVER,
        "#485878",
        "#020208 #080A18 #141C34 #303C60",
        globes=[(worlds.OCEAN, 102 + 84j, 44)],
        land=Land("#484850 #94949C #D8D8DC", "#383C50", 0.55),
    ),
    Faction(
        "mars",
        badges.crossed_swords,
        SILVER,
        "#C82818",
        "#1C0808 #5C1C10 #B04824 #F09860",
        globes=[(worlds.MOON, 418 + 54j, 18)],
        land=Land("#481410 #A83C1C #E88850", "#B85830", 1.3),
    ),
    Faction(
        "the-sorority",
        badges.bull,
        COPPER,
        "#A82070",
        "#10041C #400C40 #8C2468 #E070A0",
        globes=[(worlds.ROSE_GIANT, 76 + 204j, 70), (worlds.CRYSTAL, 432 + 76j, 32)],
    ),
    Faction(
        "titans",
        badges.thunderbolt,
        GOLD,
        "#3C3490",
        "#141008 #4C3410 #A07420 #F0CC68",
        globes=[
            (replace(worlds.AMBER_GIANT, rings=worlds.ROSE_GIANT.rings, lean=20), 90 + 84j, 52)
        ],
        land=Land("#20140C #5C3C18 #9C7430", "#A07828", 0.9, sea=0.26),
    ),
)


def _draw_badge(canvas: Canvas, faction: Faction) -> None:
    canvas.glow(canvas.centre, BADGE_RADIUS, rgb(faction.colour, 1.6))
    view = canvas.region(canvas.centre, 144)
    z = (view.z - canvas.centre) / BADGE_RADIUS
    plate, *symbols = (layer * BADGE_RADIUS for layer in faction.badge(z))
    cast_shadow(view, plate, 6)
    enamel(view, plate, f"#060814 {faction.colour}", canvas.centre - 20 - 40j, 170)
    view.fill(outline(plate + 9, 1), rgb(faction.metal.split()[2]), 0.3)
    emboss(view, outline(plate, 7), faction.metal, 3)
    for symbol in symbols:
        cast_shadow(view, symbol, 2)
        emboss(view, symbol, faction.metal, 7)


def factions() -> Pictures:
    for seed, faction in enumerate(FACTIONS):
        canvas = sky(faction.sky, 200 + 7 * seed, 256 + 170j)
        accent = faction.sky.split()[-1]
        for world, at, radius in faction.globes:
            draw_globe(canvas, world, at, radius, air_depth=min(0.07, 16 / radius))
        if faction.land:
            draw_land(canvas, faction.land, seed)
        draw_rocks(canvas, faction.rocks, accent)
        for pose in faction.fleet:
            draw_ship(canvas, pose, faction.colour, accent)
        _draw_badge(canvas, faction)
        yield f"faction-{faction.name}.jpg", post_process(canvas)
