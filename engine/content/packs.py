"""Card packs: TOML files that are read into a game's dataclasses. See docs/formats.md."""

import re
from itertools import product
from pathlib import Path
from typing import Any

from engine.content import files, limits, pictures, shipped, toml_text, typed
from rules import GAMES
from rules.core.errors import BadInputError, listed
from rules.core.game import Game, Packs
from rules.core.language import _

FORMAT = 1

_GAME = re.compile(r"""\bgame[ \t]*=[ \t]*["'“”„‘’]([a-z-]+)""")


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
        table = _table(path)
        _check_format(table.pop("format", None))
        game, packs = _game(table.pop("game", None), wanted)
        if not ours:
            pictures.attach(table, path.parent)
        return game, read_pack(packs, shipped.mark(table) if ours else table)


def own_pictures(path: Path) -> list[pictures.Use]:
    """Return the picture files that a pack names, and the problem with any that is unusable."""
    with files.naming(path):
        return pictures.attach(_table(path), path.parent)


def with_pictures_of(packs: Packs, pack: Any, other: Any) -> Any:
    """Return a pack whose cards have the own pictures of their namesakes in another."""
    data = typed.plain(pack)
    namesakes = {card["name"]: card for card in pictures.cards_in(typed.plain(other))}
    for card, field in product(pictures.cards_in(data), pictures.FIELDS):
        key = namesakes.get(card["name"], {}).get(field, "")
        if field in card and key.startswith(pictures.PREFIX):
            card[field] = key
    return read_pack(packs, shipped.mark(data))


def read_pack(packs: Packs, data: object) -> Any:
    """Build and validate a pack from the plain data in a file or a save."""
    try:
        pack = typed.read(packs.type, data)
    except RecursionError as error:
        raise BadInputError(_("It is nested too deeply.")) from error
    packs.check(pack)
    return pack


def _table(path: Path) -> dict[str, Any]:
    return toml_text.parse(files.as_text(files.read_bytes(path, limits.PACK_BYTES)))


def _check_format(number: object) -> None:
    if type(number) is not int or not 1 <= number < 2**63:
        raise files.WrongKindError(
            _("A card pack begins with the line `format = {format}`.").format(format=FORMAT)
        )
    if number > FORMAT:
        raise files.NewerFormatError.of("pack", number, FORMAT)


def _game(key: object, wanted: Game | None) -> tuple[Game, Packs]:
    games = {game.key: (game, game.packs) for game in GAMES.values() if game.packs}
    if not isinstance(key, str):
        lines = [
            _('`game = "{key}"`').format(key=key)
            for key in ([wanted.key] if wanted else games or ["KEY"])
        ]
        raise BadInputError(
            _("A card pack names its game at the top, with {choices}.").format(
                choices=listed(lines)
            )
        )
    if key not in games:
        raise BadInputError(
            _("No game called {key} takes cards. {suggestion}").format(
                key=repr(key), suggestion=typed.suggest(key, games)
            )
        )
    game, packs = games[key]
    if wanted and wanted.key != key:
        raise BadInputError(
            _("It is a pack for {game}, not for {wanted}.").format(
                game=game.title, wanted=wanted.title
            )
        )
    return game, packs
