"""Rebuild the art and sound: `python -m sprites.bake [GROUP...]`."""

import argparse
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from sprites.bake.dice import dice
from sprites.bake.files import Pictures, Sounds, save_picture, save_sound
from sprites.bake.helios import board
from sprites.bake.helios.cards import cards
from sprites.bake.helios.factions import factions
from sprites.bake.helios.tileset import save_tileset
from sprites.bake.hexalt.groups import PICTURES as HEXALT
from sprites.bake.hexalt.sounds import effects as hexalt_sounds
from sprites.bake.hexalt.tileset import save_tileset as hexalt_tileset
from sprites.bake.logo import logo, save_icons
from sprites.bake.planet_hexx import groups as hexx
from sprites.bake.red_planet.board import tiles as mars_tiles
from sprites.bake.red_planet.groups import PICTURES as RED_PLANET
from sprites.bake.red_planet.sounds import sounds as steam
from sprites.bake.sounds import effects, music
from sprites.bake.vista import save_cover

SPRITES = Path(__file__).resolve().parents[1]


def _bake_pictures(folder: str, pictures: Callable[[], Pictures]) -> None:
    (SPRITES / folder).mkdir(exist_ok=True)
    for name, canvas in pictures():
        save_picture(canvas.develop(), SPRITES / folder / name)


def _bake_vista(game: str) -> None:
    parts = import_module(f"sprites.bake.{game}.cover")
    vista = import_module(f"sprites.{game}.vista").VISTA
    for pictures in (parts.scenery, parts.cast, parts.title):
        _bake_pictures(vista.folder, pictures)
    save_cover(vista, SPRITES / game / "cover.jpg")


def _bake_sounds(sounds: Callable[[], Sounds]) -> None:
    (SPRITES / "sounds").mkdir(exist_ok=True)
    for name, wave in sounds():
        save_sound(wave, SPRITES / "sounds" / name)


def _groups() -> dict[str, Callable[[], None]]:
    helios = (
        board.backdrop,
        board.planets,
        board.asteroids,
        board.wormhole,
        board.pieces,
        board.flame,
        board.burst,
        cards,
        factions,
    )
    games = sorted(folder.parent.name for folder in SPRITES.glob("*/vista"))
    return {
        **{group.__name__: partial(_bake_pictures, "helios", group) for group in helios},
        "tileset": partial(save_tileset, SPRITES.parent / "rules/helios/maps/tiles.png"),
        "logo": partial(_bake_pictures, "common", logo),
        "dice": partial(_bake_pictures, "common", dice),
        **{f"hexalt-{g.__name__}": partial(_bake_pictures, "hexalt", g) for g in HEXALT},
        "hexalt-sounds": partial(_bake_sounds, hexalt_sounds),
        "hexalt-tileset": partial(hexalt_tileset, SPRITES.parent),
        "icons": partial(save_icons, SPRITES.parent / "build" / "icons"),
        "sounds": partial(_bake_sounds, effects),
        "music": partial(_bake_sounds, music),
        **{f"red-{g.__name__}": partial(_bake_pictures, "red_planet", g) for g in RED_PLANET},
        "red-tiles": partial(_bake_pictures, "../rules/red_planet/maps", mars_tiles),
        "red-sounds": partial(_bake_sounds, steam),
        "hexx-sounds": partial(_bake_sounds, hexx.noises),
        **{f"hexx-{g.__name__}": partial(_bake_pictures, "planet_hexx", g) for g in hexx.PICTURES},
        **{f"vista-{game}": partial(_bake_vista, game) for game in games},
    }


def main() -> None:
    groups = _groups()
    parser = argparse.ArgumentParser(prog="python -m sprites.bake", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GROUP", help=f"any of: {', '.join(groups)}")
    names = parser.parse_args().names or list(groups)
    if unknown := [name for name in names if name not in groups]:
        parser.error(f"no group {', '.join(unknown)}; choose from {', '.join(groups)}")
    for name in names:
        print(f"Baking {name}", flush=True)
        groups[name]()


if __name__ == "__main__":
    main()
