"""3D models of the ship and the colony cube, for both the board and the illustrations."""

from sprites.bake.fields import rgb, rotation
from sprites.bake.mesh import Model, chamfered, loft, paired, slab, tube
from sprites.bake.render import Material

ENGINES = (-0.15, 0.15)
TAIL = -0.99
CUBE_HALF = 0.6
PALE_HULL = "#DCE0EA"


def livery(paint: str, lamps: str = "#9CE4FF") -> dict[str, Material]:
    return {
        "paint": Material(rgb(paint, 0.95), 0.3),
        "hull": Material(rgb(paint, 0.95), 0.3),
        "trim": Material(rgb(paint, 0.5), 0.3),
        "white": Material(rgb("#EEF1F8")),
        "steel": Material(rgb("#7C859C"), 0.8),
        "dark": Material(rgb("#2A3044")),
        "glass": Material(rgb("#123462"), 2.2),
        "lamp": Material(rgb(lamps, 2.2), emissive=True),
    }


def close_up_livery(paint: str, lamps: str, hull: str = PALE_HULL) -> dict[str, Material]:
    """Return materials with a pale hull, which stands out against a sky of the paint's colour."""
    return livery(paint, lamps) | {
        "paint": Material(rgb(paint, 0.95), 0.5, plating=0.9),
        "hull": Material(rgb(hull), 0.5, plating=1),
    }


def _fuselage() -> Model:
    # The deck behind the canopy is wide and bare, to leave room for the seat's emblem.
    deck = chamfered(0.76, 0.25)
    body = [(0.7, 0.105, 0.06), (0.35, 0.2, 0.115), (0.0, 0.32, 0.16), (-0.55, 0.33, 0.16)]
    canopy = [
        (0.6, 0.01, 0.01),
        (0.52, 0.055, 0.06),
        (0.38, 0.09, 0.11),
        (0.22, 0.1, 0.13),
        (0.1, 0.075, 0.115),
        (0.04, 0.02, 0.06),
    ]
    collar = [(0.65, 0.03, 0.075), (0.38, 0.125, 0.13), (0.14, 0.14, 0.165), (0.02, 0.08, 0.168)]
    return [
        loft(body, "hull", deck),
        loft([(1, 0.012, 0.008), (0.86, 0.06, 0.036), (0.71, 0.102, 0.058)], "white", deck),
        loft([(0.75, 0.07, 0.04), (-0.6, 0.29, 0.13)], "dark", deck),
        loft([(-0.57, 0.33, 0.16), (-0.74, 0.28, 0.125)], "trim", deck),
        loft(collar, "white", chamfered(0.8, 0.5)),
        loft(canopy, "glass").moved(z=0.1),
    ]


def _wing() -> Model:
    plan = [0.2 + 0.26j, 0.47 - 0.06j, 0.84 - 0.36j, 0.84 - 0.76j, 0.52 - 0.6j, 0.2 - 0.68j]
    stripe = [0.5 - 0.16j, 0.79 - 0.39j, 0.79 - 0.49j, 0.5 - 0.27j]
    flap = [0.52 - 0.52j, 0.79 - 0.64j, 0.79 - 0.79j, 0.52 - 0.66j]
    canard = [0.1 + 0.62j, 0.35 + 0.35j, 0.35 + 0.25j, 0.1 + 0.31j]
    pod = [(-0.02, 0.012), (-0.2, 0.042), (-0.32, 0.058), (-0.74, 0.058), (-0.86, 0.03)]
    return [
        slab(plan, 0.045, 0.055, "paint"),
        slab(stripe, 0.01, 0.005, "white").moved(z=0.042),
        slab(flap, 0.02, 0.015, "trim").moved(z=0.032),
        slab(canard, 0.022, 0.025, "paint"),
        tube(pod, "paint").moved(0.85),
        tube([(-0.3, 0.062), (-0.31, 0.064), (-0.41, 0.064), (-0.42, 0.062)], "white").moved(0.85),
        tube([(0.14, 0.017), (0.13, 0.02), (-0.15, 0.024)], "steel").moved(0.85),
    ]


def _drive() -> Model:
    box = chamfered(0.55, 0.55)
    nozzle = [(-0.6, 0.11), (-0.8, 0.125), (-0.88, 0.125), (-0.97, 0.1), (-0.975, 0.09)]
    fin = [-0.38j, 0.3 - 0.72j, 0.32 - 0.9j, -0.74j]
    vents = [0.36, 0.44, 0.44 - 0.025j, 0.36 - 0.025j]
    return [
        tube(nozzle, "steel").moved(ENGINES[1]),
        tube([(-0.74, 0.13), (-0.75, 0.135), (-0.81, 0.135), (-0.82, 0.13)], "white").moved(
            ENGINES[1]
        ),
        tube([(-0.96, 0.085), (TAIL, 0.075)], "lamp").moved(ENGINES[1]),
        loft([(0.0, 0.05, 0.07), (-0.1, 0.075, 0.1), (-0.72, 0.07, 0.09)], "paint", box).moved(
            0.39
        ),
        loft([(0.04, 0.04, 0.055), (-0.76, 0.05, 0.065)], "dark", box).moved(0.39),
        slab(fin, 0.018, 0.025, "white").turned(rotation(roll=-72)).moved(0.39, z=0.06),
        *(slab(vents, 0.008, 0.003, "dark").moved(y=-0.16 - k / 18, z=0.097) for k in range(3)),
    ]


def ship() -> Model:
    return _fuselage() + paired(*_wing(), *_drive())


def close_up_ship() -> Model:
    """Return the ship with extra details, which would be too small to see on the board."""
    spine = [(0.05, 0.07, 0.04), (-0.12, 0.1, 0.075), (-0.5, 0.085, 0.06), (-0.72, 0.03, 0.01)]
    conduit = [(-0.06, 0.008), (-0.08, 0.02), (-0.52, 0.02), (-0.54, 0.008)]
    rib = loft([(0, 0.04, 0.025), (-0.022, 0.04, 0.025)], "dark", chamfered(0.6, 0.5))
    missile = [(0.08, 0.004), (0.0, 0.026), (-0.4, 0.026)]
    stripe = [0.15 + 0.0j, 0.235 - 0.02j, 0.24 - 0.54j, 0.15 - 0.54j]
    return [
        *ship(),
        loft(spine, "paint", chamfered(0.55, 0.3)).moved(z=0.155),
        tube([(-0.16, 0.01), (-0.17, 0.012), (-0.44, 0.012)], "lamp").moved(z=0.222),
        *paired(
            slab(stripe, 0.005, 0.003, "paint").moved(z=0.16),
            tube(conduit, "steel").moved(0.125, z=0.165),
            *(rib.moved(0.125, -0.14 - k / 10, 0.168) for k in range(4)),
            *(tube(missile, "steel").moved(x, 0.46 - x, -0.06) for x in (0.58, 0.69)),
            tube([(0.046, 0.02), (0.04, 0.028)], "lamp").moved(0.39),
        ),
    ]


def cube() -> Model:
    """Return a colony: a bevelled block with a landing pad on top and lit windows."""
    edge = CUBE_HALF
    face = edge * 0.87
    stations = [(-edge, face, face), (-face, edge, edge), (face, edge, edge), (edge, face, face)]
    square = [1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j]
    window = [complex(corner.real * 0.09, corner.imag * 0.055) for corner in square]
    wall = slab(window, 0.012, 0.008, "lamp").turned(rotation(roll=90))
    return [
        loft(stations, "paint", chamfered(0.87, 0.87)),
        slab([corner * 0.36 for corner in square], 0.012, 0.005, "trim").moved(z=edge),
        slab([corner * 0.3 for corner in square], 0.06, 0.05, "paint").moved(z=edge),
        *(wall.moved(edge, y, 0.2) for y in (-0.26, 0, 0.26)),
    ]
