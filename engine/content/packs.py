"""Card packs: TOML files that spell a game's own dataclasses. docs/formats.md describes them."""

import re
import tomllib
from pathlib import Path
from typing import Any

from engine.content import files, typed
from rules import GAMES
from rules.core.errors import BadInputError, listed
from rules.core.game import Game, Packs

FORMAT = 1

_HEADER = re.compile(rb"^[ \t]*(format|game)[ \t]*=", re.MULTILINE)


def looks_like_pack(path: Path, data: bytes) -> bool:
    letters = data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")  # UTF-16 pads with zeros
    return path.suffix.casefold() == ".toml" or bool(_HEADER.search(letters))


def load_pack(path: Path, wanted: Game | None = None) -> tuple[Game, Any]:
    """A checked pack, and the game that it is for."""
    try:
        table = _parse(files.as_text(files.read_bytes(path)))
        _check_format(table.pop("format", None))
        game, packs = _game(table.pop("game", None), wanted)
        return game, read_pack(packs, table)
    except BadInputError as error:
        raise files.about(path, error) from error


def read_pack(packs: Packs, data: object) -> Any:
    """A checked pack from plain data, as a file or a save holds it."""
    try:
        pack = typed.read(packs.type, data)
    except RecursionError as error:
        raise BadInputError("It is nested too deeply.") from error
    packs.check(pack)
    return pack


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(re.sub(r"\r\n?", "\n", text))
    except (ValueError, RecursionError) as error:
        raise BadInputError(f"It is not valid TOML: {error}.") from error


def _check_format(number: object) -> None:
    if type(number) is not int or number < 1:
        raise files.WrongKindError(f"A card pack begins with the line `format = {FORMAT}`.")
    if number > FORMAT:
        raise BadInputError(
            f"It is in pack format {number}, and this version of Starboard reads "
            f"format {FORMAT}. Open it with a newer version."
        )


def _game(key: object, wanted: Game | None) -> tuple[Game, Packs]:
    takers = {game.key: (game, game.packs) for game in GAMES.values() if game.packs}
    if not isinstance(key, str):
        lines = [f'`game = "{key}"`' for key in ([wanted.key] if wanted else takers or ["KEY"])]
        raise BadInputError(f"A card pack names its game at the top, with {listed(lines)}.")
    if key not in takers:
        raise BadInputError(f"No game called {key!r} takes cards. {typed.suggest(key, takers)}")
    game, packs = takers[key]
    if wanted and wanted.key != key:
        raise BadInputError(f"It is a pack for {game.title}, not for {wanted.title}.")
    return game, packs
