"""The groups of pictures that can be baked one at a time."""

from sprites.bake.hexalt import board
from sprites.bake.hexalt.lessons import lessons

PICTURES = (
    board.water,
    board.background,
    board.shore,
    board.splash,
    board.tiles,
    board.marbles,
    board.boats,
    board.reactors,
    board.palms,
    board.decorations,
    lessons,
)
