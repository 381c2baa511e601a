"""Clothes and eyewear that several characters share."""

from sprites.bake.painting.brush import Brush
from sprites.bake.painting.palette import BRASS, GLASS, LEATHER, hair, matte
from sprites.bake.painting.paths import oval, symmetric
from sprites.bake.red_planet.faces import Face, draw_neck

_SHOULDERS = symmetric("0,30 11,27 22,32 37,37 45,56! 0,56")


def draw_jacket(brush: Brush, face: Face, cloth: str, shirt: str) -> None:
    brush.solid(_SHOULDERS, matte(cloth), 6)
    draw_neck(brush, face)
    brush.solid(symmetric("0,33! 10,27! 15,33! 8,56! 0,56"), matte(shirt), 3)
    for side in brush.both_sides():
        side.solid("0,33! 9.5,25! 12,29! 7,38!", matte(shirt), 1)
        side.solid("12,27! 21,33! 18,38! 22,41! 6,58! 9,42", matte(cloth), 1.5)


def draw_tunic(brush: Brush, face: Face, cloth: str, collar: str) -> None:
    draw_neck(brush, face)
    brush.solid(_SHOULDERS, matte(cloth), 6)
    brush.solid(symmetric("0,27 13,22! 14,31! 0,36"), matte(collar), 2)
    brush.tube("-14,31 0,36 14,31", 1.2, BRASS)
    for side in brush.both_sides():
        side.tube("0,42 8,43.5 17,41", 1.6, BRASS)
        side.solid("27,36! 42,37! 44,47! 28,44!", hair("#E0AC40"), 1.5)
        side.solid("18,31! 36,31 43,37 32,39 18,35!", BRASS, 2)
    brush.ball(0, 42, 2, BRASS)


def draw_bow(brush: Brush, colour: str) -> None:
    for side in brush.both_sides():
        side.solid("0,0! 9,-4.5! 10,0 9,4.5!", matte(colour, 0.15), 2)
    brush.ball(0, 0, 2.2, matte(colour))


def draw_goggles(brush: Brush) -> None:
    brush.tube("-23,4 -12,0 10,0 21,4", 4, LEATHER)
    brush.tube("-3,0 0,-1 3,0", 2, BRASS)
    for side in brush.both_sides():
        side.ball(8.6, 0, 6, GLASS)
        side.ring(8.6, 0, 6.2, 2.2, BRASS)


def draw_lens(brush: Brush, radius: float) -> None:
    brush.flat(oval(0, 0, radius), "#C8ECFF", 0.12)
    brush.at(0, 0, radius).line("-0.7,-0.1 -0.5,-0.5 -0.1,-0.7", 0.12, "#FFFFFF", 0.7)
    brush.ring(0, 0, radius, 0.9, BRASS)
