"""The groups of pictures that can be baked one at a time."""

from sprites.bake.red_planet.board import background, blast, globes, launchpad, pieces, plaque
from sprites.bake.red_planet.cards import cards
from sprites.bake.red_planet.character_cards import characters, company

PICTURES = background, globes, launchpad, pieces, plaque, blast, characters, company, cards
