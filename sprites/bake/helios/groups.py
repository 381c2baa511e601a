"""The groups of pictures that can be baked one at a time."""

from sprites.bake.helios.board import asteroids, background, burst, flame, pieces, planets, wormhole
from sprites.bake.helios.cards import cards
from sprites.bake.helios.faction_cards import factions

PICTURES = background, planets, asteroids, wormhole, pieces, flame, burst, cards, factions
