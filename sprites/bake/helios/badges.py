"""The factions' badges. Each shows a symbol of the faction's ability on a plate of radius one."""

from collections.abc import Callable

from sprites.bake.fields import Field
from sprites.bake.sdf import (
    bezier,
    disc,
    hexagon,
    intersection,
    leaf,
    mirror,
    outline,
    path,
    polar,
    polygon,
    radial_repeat,
    segment,
    star,
    subtract,
    union,
)

# A badge's layers are its plate and then its symbols, from back to front.
Layers = tuple[Field, ...]
Badge = Callable[[Field], Layers]


def _symmetric(z: Field, right: list[complex]) -> Field:
    """Build a polygon from its right half, which starts and ends on the axis."""
    return polygon(z, right + [-corner.conjugate() for corner in right[-2:0:-1]])


def winged_spear(z: Field) -> Layers:
    """The wings stand for support that reaches to either side."""
    plate = _symmetric(z, [-0.95j, 0.78 - 0.6j, 0.62 + 0.5j, 1j])
    feathers = (
        leaf(mirror(z), 0.1 + 0.16j * k - 0.05j, polar(-26 + 17 * k, 1.42 - 0.22 * k), 0.23)
        for k in reversed(range(4))
    )
    return plate, *feathers, _symmetric(z, [-0.8j, 0.27 - 0.12j, 0.11 + 0.02j, 0.8j])


def twin_shoots(z: Field) -> Layers:
    """The shoots stand for two colonies that grow from one root."""
    half = mirror(z)
    stems = path(half, bezier(0.5j, 0.02 + 0.05j, 0.2 - 0.08j, 8)) - 0.05
    shoots = leaf(half, 0.1 + 0.02j, 0.66 - 0.44j, 0.36)
    soil = intersection(disc(z - 1.1j, 0.7), disc(z, 0.76))
    return disc(z, 0.97), stems, shoots, soil, star(z + 0.52j, 4, 0.24, 0.08)


def watchful_eye(z: Field) -> Layers:
    plate = _symmetric(z, [-1.02j, 1.3, 1.02j])
    lids = outline(leaf(z, -0.82, 0.82, 0.76), 0.11)
    rays = polygon(z.real + 1j * abs(z.imag), [-0.1 + 0.52j, 0.1 + 0.52j, 0.8j])
    return plate, lids, rays, subtract(disc(z, 0.28), disc(z, 0.11))


def fused_rings(z: Field) -> Layers:
    plate = -radial_repeat(z, 8).imag - 0.93
    left, right = (outline(disc(z + side, 0.44), 0.13) for side in (0.27, -0.27))
    # The left ring passes over the right one at the top, and under it at the bottom.
    return plate, left, subtract(right, intersection(left - 0.03, z.imag)), star(z, 4, 0.22, 0.08)


def bastion(z: Field) -> Layers:
    plate = _symmetric(z, [-0.98j, 0.8 - 0.82j, *bezier(0.8 + 0.05j, 0.76 + 0.7j, 1.02j, 8)])
    tower = _symmetric(
        z,
        [
            -0.66j,
            0.1 - 0.66j,
            0.1 - 0.48j,
            0.24 - 0.48j,
            0.24 - 0.62j,
            0.44 - 0.62j,
            0.44 - 0.3j,
            0.28 - 0.16j,
            0.33 + 0.36j,
            0.43 + 0.44j,
            0.43 + 0.54j,
            0.54j,
        ],
    )
    return plate, subtract(
        tower, union(segment(z, 0.3j, 0.7j) - 0.13, segment(z, -0.2j, -0.04j) - 0.045)
    )


def keyhole(z: Field) -> Layers:
    plate = _symmetric(z, [-0.86j, 1.05 - 0.86j, 1.02j]) - 0.04
    slot = union(disc(z + 0.33j, 0.14), _symmetric(z, [-0.4j, 0.04 - 0.3j, 0.12 + 0.06j, 0.06j]))
    hood = _symmetric(z, [-0.7j, 0.46 - 0.56j, 0.34 - 0.02j, 0.6j])
    return plate, subtract(hood, slot)


def knight(z: Field) -> Layers:
    horse = polygon(
        z,
        [
            -0.34 + 0.42j,
            -0.26 + 0.2j,
            -0.02 - 0.08j,
            -0.2 - 0.06j,
            -0.38 + 0.06j,
            -0.53 - 0.08j,
            -0.3 - 0.42j,
            -0.14 - 0.53j,
            -0.12 - 0.73j,
            *bezier(0.04 - 0.57j, 0.58 - 0.44j, 0.36 + 0.42j, 8),
        ],
    )
    base = segment(z, -0.38 + 0.55j, 0.4 + 0.55j) - 0.08
    return hexagon(z * 1j, 1.04), subtract(horse, disc(z + 0.17 + 0.33j, 0.04)), base


def crossed_swords(z: Field) -> Layers:
    teeth = polygon(radial_repeat(z, 12), [-0.17 - 0.7j, -0.11 - 1.02j, 0.11 - 1.02j, 0.17 - 0.7j])

    def sword(at: Field) -> Field:
        blade = _symmetric(at, [-1.12j, 0.13 - 0.88j, 0.1 + 0.42j, 0.42j])
        hilt = union(segment(at, -0.24 + 0.44j, 0.24 + 0.44j), segment(at, 0.44j, 0.8j)) - 0.055
        return union(blade, hilt, disc(at - 0.84j, 0.095))

    return union(disc(z, 0.87), teeth), sword(z * polar(42)), sword(z * polar(-42))


def bull(z: Field) -> Layers:
    half = mirror(z)
    plate = union(disc(half - 0.36, 0.7), disc(z.real + 1j * abs(z.imag) - 0.3j, 0.7))
    horns = subtract(
        disc(z.real + 1.35j * (z.imag + 0.52), 0.66), disc(z.real + 1.35j * (z.imag + 0.74), 0.58)
    )
    head = _symmetric(
        z, [-0.34j, 0.27 - 0.3j, 0.36 + 0.02j, 0.17 + 0.42j, 0.21 + 0.58j, 0.12 + 0.7j, 0.7j]
    )
    ears = leaf(half, 0.26 - 0.08j, 0.68 + 0.06j, 0.19)
    return plate, ears, horns, subtract(head, leaf(half, 0.08 + 0.12j, 0.27 - 0.02j, 0.08))


def thunderbolt(z: Field) -> Layers:
    half = [0.32 - 1.08j, 0.1 - 0.2j, 0.48 - 0.2j]
    bolt = polygon(z, half + [-corner for corner in half])
    waves = union(*(outline(disc(z, radius), 0.075) for radius in (0.62, 0.82)))
    return hexagon(z, 1.1), intersection(waves, abs(z.imag) - abs(z.real) * 0.7), bolt
