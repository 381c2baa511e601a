"""The surfaces of the board's twelve planets, and of the planet in the backdrop."""

from dataclasses import replace
from functools import partial

import numpy as np

from sprites.bake.fields import Field, bell, mix, ramp, rgb, smoothstep, tint, vector
from sprites.bake.globe import Ground, World
from sprites.bake.noise import craters, fractal, warp


def _clouds(p: Field, seed: int, clear: float) -> Field:
    vapour = fractal(warp(p * vector(2, 4, 2), seed, 1.1), seed + 5, 7, 0.6)
    return smoothstep(clear, clear + 0.42, vapour) * 0.95


def _habitable(
    p: Field, seed: int, level: float, sea: str, land: str, scale: float = 1.9
) -> Ground:
    height = fractal(warp(p * scale, seed, 0.5), seed, 8, 0.55) - level
    dry = smoothstep(-0.006, 0.006, height)
    grain = fractal(p * 11, seed + 9, 6, 0.6, ridged=True)
    water = ramp(np.exp(height.clip(None, 0) * 7), sea)
    colour = mix(water, ramp(height * 1.5 + grain * 0.2 + 0.1, land), dry)
    towns = smoothstep(0.3, 0.65, fractal(p * 75, 2, 3, 0.8)) * smoothstep(0.1, 0.6, grain)
    return Ground(
        colour,
        height=height.clip(0, 0.3) * (0.04 + 0.04 * grain),
        water=1 - dry,
        cloud=_clouds(p, seed + 20, 0.12),
        lamps=tint(towns * dry, rgb("#FFB65C", 2.2)),
    )


def _haven(p: Field) -> Ground:
    """This planet fills the screen, so it has finer noise and gentler relief than the others."""
    sea, land = "#061C54 #0A3C88 #1C94B8", "#8C9458 #34702C #24542C #6C6C3C #A89468"
    ground = _habitable(p * 1.9, seed=7, level=0.1, sea=sea, land=land)
    assert ground.height is not None and ground.water is not None
    roads = bell(fractal(p * 22, 5, 4), 0.05) + smoothstep(0.2, 0.6, fractal(p * 16, 6, 3))
    towns = smoothstep(0.2, 0.9, fractal(p * 330, 2, 2)) * roads * (1 - ground.water)
    puffs = fractal(warp(p * vector(3, 5, 3), 15, 0.9), 16, 9, 0.64)
    return replace(
        ground,
        height=ground.height * 0.2,
        cloud=smoothstep(0.02, 0.6, puffs) * 0.95,
        lamps=tint(towns + 0.03 * roads * (1 - ground.water), rgb("#FFA848", 2.5)),
    )


def _lava(p: Field) -> Ground:
    warped = warp(p * 2.2, 31, 0.5)
    crust = fractal(p * 6, 33, 5, ridged=True)
    rivers = bell(fractal(warped, 32), 0.06) + 0.55 * bell(fractal(warped * 2.2, 35, 4), 0.04)
    heat = rivers * 0.7 + smoothstep(0.2, 0.6, fractal(warped * 0.9, 34)) * (0.8 - crust * 0.3)
    fire = ramp(heat, "#1A0200 #8A1404 #F04A0A #FF9A20 #FFE08A")
    return Ground(ramp(crust + 0.4, "#24141A #5C3A36"), crust * 0.016, glow=fire * 1.3)


def _ice(p: Field) -> Ground:
    sheet = fractal(warp(p * 2, 41, 0.5), 42, 6, 0.58)
    cracks = bell(fractal(p * 2.4, 43, 4), 0.025) + 0.6 * bell(fractal(p * 5, 44, 3), 0.025)
    colour = ramp(sheet + 0.6, "#3F8FC4 #9CD0EA #DDEEF8 #F4FAFF")
    return Ground(mix(colour, rgb("#2A7DBA"), cracks.clip(0, 1) * 0.7), sheet * 0.03 - cracks / 400)


def _desert(p: Field) -> Ground:
    land = fractal(warp(p * vector(1.6, 3, 1.6), 51, 0.8), 52, 6)
    dunes = np.sin(p[..., 1] * 60 + land * 22 + p[..., 0] * 20) * smoothstep(-0.1, 0.2, land)
    mesas = smoothstep(-0.16, -0.24, land)
    colour = ramp(land + 0.55, "#70401F #B87838 #E4B35E #F6DC9C")
    return Ground(colour, mesas * 0.011 + dunes * 0.0022 + land * 0.03)


def _cratered(p: Field, seed: int, rock: str, count: int, cap: float = 2) -> Ground:
    plains = fractal(warp(p * 1.8, seed, 0.5), seed, 7, 0.6)
    pits = craters(p, seed, count, 0.24)
    colour = ramp(plains * 0.9 + 0.56 + pits * 0.8, rock)
    frost = smoothstep(cap, cap + 0.04, abs(p[..., 1]) + plains * 0.2)
    return Ground(mix(colour, rgb("#FFEFE6"), frost), pits * 0.17 + plains * 0.025)


def _giant(p: Field, seed: int, bands: str, turbulence: float, storm: str = "") -> Ground:
    spot = (p[..., 0] + 0.12) * 0.6 + 1j * (p[..., 1] - 0.05)
    eye = bell(abs(spot), 0.17) * bool(storm)
    latitude = p[..., 1] + (spot * np.exp(4.5j * eye) - spot).imag
    latitude += turbulence * fractal(warp(p * vector(3, 6, 3), seed, 1.2), seed, 6)
    belts = fractal(latitude * 4.5 + 0j, seed + 1, 5, 0.6) * 0.6 + 0.24 * np.sin(latitude * 12)
    colour = ramp(belts + 0.52, bands)
    return Ground(mix(colour, rgb(storm), smoothstep(0.4, 0.8, eye) * 0.85) if storm else colour)


def _acid(p: Field) -> Ground:
    fumes = fractal(warp(warp(p * 1.5, 71, 1.5), 75, 1.0), 72, 6)
    return Ground(ramp(fumes + 0.52, "#2C4410 #6F8C18 #BCCB34 #F2F2A0"), fumes * 0.02)


def _crystal(p: Field) -> Ground:
    ridges = fractal(p * 3, 81, 5, 0.45, ridged=True)
    veins = bell(fractal(p * 2, 82, 4), 0.022)
    colour = ramp(ridges * 0.6 + 0.5, "#22104E #4E2A9C #8A58DA #D6B8FF")
    return Ground(colour, ridges * 0.04, glow=tint(veins, rgb("#62E4FF", 0.7)))


OCEAN = World(
    partial(
        _habitable,
        seed=4,
        level=0.06,
        sea="#0A2E74 #0F56A8 #2FB4D0",
        land="#B9B574 #3F8C3C #2C6A30 #8C7A4C #EEEAE0",
    ),
    "#5AAEFF",
)
JUNGLE = World(
    partial(
        _habitable,
        seed=12,
        level=-0.2,
        sea="#06404E #0A6A6C #28B49C",
        land="#62B43C #2C8A30 #146030 #3C8C2C #A0C050",
    ),
    "#7CF0A8",
)
ATOLLS = World(
    partial(
        _habitable,
        seed=23,
        level=0.3,
        sea="#067C98 #14C0C0 #9CF4DC",
        land="#FAEEC0 #E8B890 #58A060",
        scale=3.4,
    ),
    "#70F4F0",
)
HAVEN = World(_haven, "#58A8FF", 1.1)
LAVA = World(_lava, "#FF5A24", 0.8)
ICE = World(_ice, "#A8DCFF", 0.8)
DESERT = World(_desert, "#FFC880", 0.7)
RUST = World(
    partial(_cratered, seed=61, rock="#4A1C18 #98341E #CC5A30 #E8946A", count=45, cap=0.9),
    "#FF8A66",
    0.6,
)
MOON = World(
    partial(_cratered, seed=64, rock="#3C3E4C #74747F #ABA9AC #DCD8D2", count=170), "#A8B4D8", 0.3
)
AMBER_GIANT = World(
    partial(
        _giant, seed=91, bands="#5C2C1C #B0622C #E4B484 #FAEEDA", turbulence=0.11, storm="#D0401C"
    ),
    "#FFC090",
    0.6,
)
BLUE_GIANT = World(
    partial(_giant, seed=95, bands="#141C78 #2444C0 #4C80EC #B4D4FF", turbulence=0.07),
    "#6C90FF",
    0.8,
    24,
    "#4C6CA8 #A4C8EC #F0FAFF",
)
ROSE_GIANT = World(
    partial(_giant, seed=98, bands="#74204C #C4507C #F094A4 #FFE0D4", turbulence=0.04),
    "#FF9CC0",
    0.7,
    -26,
    "#8C6048 #E4BC88 #FFF0D0",
)
ACID = World(_acid, "#D0F050", 0.8)
CRYSTAL = World(_crystal, "#B47CFF")

BOARD_WORLDS = (
    OCEAN,
    LAVA,
    ICE,
    JUNGLE,
    ROSE_GIANT,
    DESERT,
    CRYSTAL,
    AMBER_GIANT,
    ATOLLS,
    RUST,
    BLUE_GIANT,
    ACID,
)
