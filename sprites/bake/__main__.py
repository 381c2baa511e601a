"""Rebuild the art and sound: `python -m sprites.bake [GROUP...]`."""

import argparse
from collections.abc import Callable
from functools import partial
from importlib import import_module

from sprites.bake.backdrop import save_cover
from sprites.bake.dice import dice
from sprites.bake.files import Pictures, Sounds, save_picture, save_sound
from sprites.bake.logo import logo, save_icons
from sprites.bake.portraits.gallery import portraits
from sprites.bake.sounds import effects, music
from sprites.pictures import FOLDER as SPRITES

Groups = dict[str, Callable[[], None]]


def _bake_pictures(folder: str, pictures: Callable[[], Pictures]) -> None:
    (SPRITES / folder).mkdir(exist_ok=True)
    for name, canvas in pictures():
        save_picture(canvas.tone_map(), SPRITES / folder / name)


def _bake_backdrop(game: str) -> None:
    parts = import_module(f"sprites.bake.{game}.backdrop")
    backdrop = import_module(f"sprites.{game}.backdrop").BACKDROP
    for pictures in (parts.background, parts.foreground, parts.title):
        _bake_pictures(backdrop.folder, pictures)
    save_cover(backdrop, SPRITES / game / "cover.jpg")


def _bake_sounds(sounds: Callable[[], Sounds]) -> None:
    (SPRITES / "sounds").mkdir(exist_ok=True)
    for name, wave in sounds():
        save_sound(wave, SPRITES / "sounds" / name)


def _game_groups(game: str) -> Groups:
    """Return a game's groups. Its sounds.py and tileset.py are optional."""
    package, folder = f"sprites.bake.{game}", SPRITES / "bake" / game
    pictures = import_module(f"{package}.groups").PICTURES
    groups: Groups = {group.__name__: partial(_bake_pictures, game, group) for group in pictures}
    groups["backdrop"] = partial(_bake_backdrop, game)
    if (folder / "sounds.py").exists():
        groups["sounds"] = partial(_bake_sounds, import_module(f"{package}.sounds").effects)
    if (folder / "tileset.py").exists():
        path = SPRITES.parent / "rules" / game / "maps" / "tiles.png"
        groups["tileset"] = partial(import_module(f"{package}.tileset").save_tileset, path)
    return {f"{game}-{name}": bake for name, bake in groups.items()}


def _groups() -> Groups:
    groups: Groups = {
        "logo": partial(_bake_pictures, "common", logo),
        "dice": partial(_bake_pictures, "common", dice),
        "portraits": partial(_bake_pictures, "portraits", portraits),
        "icons": partial(save_icons, SPRITES.parent / "build" / "icons"),
        "sounds": partial(_bake_sounds, effects),
        "music": partial(_bake_sounds, music),
    }
    for file in sorted(SPRITES.glob("bake/*/groups.py")):
        groups |= _game_groups(file.parent.name)
    return groups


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
