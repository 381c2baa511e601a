"""All that is baked for the game's own folder."""

from sprites.bake.red_planet import board
from sprites.bake.red_planet.characters import characters, company
from sprites.bake.red_planet.events import events

PICTURES = (
    board.backdrop,
    board.globes,
    board.launchpad,
    board.pieces,
    board.plaque,
    board.blast,
    characters,
    company,
    events,
)
