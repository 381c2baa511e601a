"""Card packs: TOML files that are read into a game's dataclasses. See docs/formats.md."""

import re
import tomllib
import unicodedata
from itertools import accumulate
from pathlib import Path
from typing import Any

from engine.content import files, limits, shipped, typed
from rules import GAMES
from rules.core.errors import BadInputError, listed
from rules.core.game import Game, Packs

FORMAT = 1

_GAME = re.compile(r"""\bgame[ \t]*=[ \t]*["'“”„‘’]([a-z-]+)""")
_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\.|[^"\\\n])*+"?'
    r"|'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?|#[^\n]*+",
    re.DOTALL,
)
# Editors turn quotes and minus signs into typographic ones, which TOML allows only inside
# strings and comments. A curly quote closes a string only where a value can end.
_TYPOGRAPHY = re.compile(
    _STRINGS_AND_COMMENTS.pattern
    + r'|[“”„‘’]{3}(?P<lines>.*?)(?:(?P<ended>[“”‘’"]{3})(?![“”‘’"])|\Z)'
    r'|[“”„‘’](?P<text>[^"\n]*?)'
    r'(?:(?P<closed>[“”‘’"])(?=[ \t]*+(?:[]},=#\n]|\Z))|(?=["\n]|\Z))'
    r"|(?P<dash>[‐‑‒–—−])",
    re.DOTALL,
)


def named_game(data: bytes) -> Game | None:
    """Return the game that a pack names, even if the rest of the pack is invalid."""
    named = _GAME.search(files.as_text(data[: limits.PACK_BYTES], errors="replace"))
    game = GAMES.get(named[1]) if named else None
    return game if game and game.packs else None


def load_pack(path: Path, wanted: Game | None = None, *, ours: bool = False) -> tuple[Game, Any]:
    """Read and validate a pack file. Return the game that it is for, and the pack.

    The text of a pack that is `ours` is translated when it is shown.
    """
    with files.naming(path):
        table = _parse(files.as_text(files.read_bytes(path, limits.PACK_BYTES)))
        _check_format(table.pop("format", None))
        game, packs = _game(table.pop("game", None), wanted)
        return game, read_pack(packs, shipped.mark(table) if ours else table)


def read_pack(packs: Packs, data: object) -> Any:
    """Build and validate a pack from the plain data in a file or a save."""
    try:
        pack = typed.read(packs.type, data)
    except RecursionError as error:
        raise BadInputError("It is nested too deeply.") from error
    packs.check(pack)
    return pack


def _parse(text: str) -> dict[str, Any]:
    # Pasted text may have no-break spaces or decomposed accents, which look like the usual ones.
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    text = _TYPOGRAPHY.sub(_as_typed, re.sub(r"\r\n?", "\n", text))
    if _depth(text) > limits.NESTING:
        raise BadInputError(
            f"It is nested over {limits.NESTING} deep. Look for an unclosed [ or {{."
        )
    try:
        return tomllib.loads(text)
    except ValueError as error:
        raise BadInputError(f"It is not valid TOML: {error}.{_advice(text, error)}") from error


def _as_typed(found: re.Match[str]) -> str:
    if found["ended"]:
        return f'"""{found["lines"]}"""'
    if found["closed"]:
        return f'"{found["text"]}"'
    return "-" if found["dash"] else found[0]


def _advice(text: str, error: ValueError) -> str:
    """Name curly quotes as the cause of a syntax error, if its line has any."""
    if triple := re.search("[“”„]{3}", text):  # The parser stops long after an unclosed string.
        number = text.count("\n", 0, triple.start()) + 1
        return f' Line {number} has curly quotes. Use straight ones (""").'
    place = re.search(r"at line (\d+), column \d+\)$", str(error))
    line = text.split("\n")[int(place[1]) - 1 if place else -1]
    if re.search(r"[“”„«»]|[=,[]\s*[‘’]", line):
        return ' That line has curly quotes. Put straight ones (") around the text.'
    return ""


def _depth(text: str) -> int:
    """Measure nesting by brackets and by dotted keys, which take tomllib quadratic time."""
    bare = _STRINGS_AND_COMMENTS.sub("", text)
    brackets = accumulate(1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", bare))
    return max(max(brackets, default=0), *(key.count(".") for key in re.split("[=,\n]", bare)))


def _check_format(number: object) -> None:
    if type(number) is not int or not 1 <= number < 2**63:
        raise files.WrongKindError(f"A card pack begins with the line `format = {FORMAT}`.")
    if number > FORMAT:
        raise files.NewerFormatError.of("pack", number, FORMAT)


def _game(key: object, wanted: Game | None) -> tuple[Game, Packs]:
    games = {game.key: (game, game.packs) for game in GAMES.values() if game.packs}
    if not isinstance(key, str):
        lines = [f'`game = "{key}"`' for key in ([wanted.key] if wanted else games or ["KEY"])]
        raise BadInputError(f"A card pack names its game at the top, with {listed(lines)}.")
    if key not in games:
        raise BadInputError(f"No game called {key!r} takes cards. {typed.suggest(key, games)}")
    game, packs = games[key]
    if wanted and wanted.key != key:
        raise BadInputError(f"It is a pack for {game.title}, not for {wanted.title}.")
    return game, packs
