"""Card packs: TOML files that spell a game's own dataclasses. docs/formats.md describes them."""

import re
import tomllib
import unicodedata
from itertools import accumulate
from pathlib import Path
from typing import Any

from engine.content import files, limits, typed
from rules import GAMES
from rules.core.errors import BadInputError, listed
from rules.core.game import Game, Packs

FORMAT = 1

_HEADER = re.compile(rb"^[ \t]*(format|game)[ \t]*=", re.MULTILINE)
_GAME = re.compile(rb"""\bgame[ \t]*=[ \t]*["']([a-z-]+)""")
_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?'
    r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)


def looks_like_pack(path: Path, data: bytes) -> bool:
    letters = data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe")  # UTF-16 pads with zeros
    return path.suffix.casefold() == ".toml" or bool(_HEADER.search(letters))


def named_game(data: bytes) -> Game | None:
    """The game that a pack says it is for, however damaged the rest of it is."""
    named = _GAME.search(data[: limits.PACK_BYTES].replace(b"\0", b""))
    game = GAMES.get(named[1].decode()) if named else None
    return game if game and game.packs else None


def load_pack(path: Path, wanted: Game | None = None) -> tuple[Game, Any]:
    """A checked pack, and the game that it is for."""
    try:
        table = _parse(files.as_text(files.read_bytes(path, limits.PACK_BYTES)))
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
    # Text pasted from a page or a Mac looks the same, so it should mean the same.
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    text = re.sub(r"\r\n?", "\n", text)
    if _depth(text) > limits.NESTING:
        raise BadInputError(
            f"It is nested over {limits.NESTING} deep. Look for an unclosed [ or {{."
        )
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise BadInputError(f"It is not valid TOML: {error}.") from error


def _depth(text: str) -> int:
    """By brackets, or by the dots in a key, whose cost to tomllib is the square of their number."""
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    brackets = accumulate(1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", bare))
    return max(max(brackets, default=0), *(key.count(".") for key in re.split("[=,\n]", bare)))


def _check_format(number: object) -> None:
    if type(number) is not int or not 1 <= number < 2**63:
        raise files.WrongKindError(f"A card pack begins with the line `format = {FORMAT}`.")
    if number > FORMAT:
        raise files.NewerFormatError.of("pack", number, FORMAT)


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
