"""The groups of pictures that can be baked one at a time."""

from sprites.bake.planet_hexx.backdrop import splash
from sprites.bake.planet_hexx.board import background, pieces
from sprites.bake.planet_hexx.cards import cards
from sprites.bake.planet_hexx.lessons import lessons

PICTURES = cards, pieces, background, splash, lessons
