"""Challenge files: those that ship, and the player's own. See docs/formats/challenges.md."""

from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from engine.challenges.start import begin
from engine.content import files, limits, shipped, toml_text, typed
from engine.content.kinds import Kind
from engine.content.library import examine
from engine.content.setups import set_up
from engine.match.challenge import Challenge, Terms, read_terms
from engine.match.match import Match
from rules import GAMES
from rules.core.errors import BadInputError, require
from rules.core.game import Game, Setup
from rules.core.language import _

FORMAT = 1


@dataclass(frozen=True, kw_only=True)
class _Header:
    """The fields that set the game up. A save keeps these in fields of its own."""

    format: int
    game: str
    options: dict[str, str | int | bool] = field(default_factory=dict)
    map: str = ""
    cards: str = ""


class Loaded(NamedTuple):
    game: Game
    setup: Setup
    challenge: Challenge

    def begin(self, seed: int) -> Match:
        return begin(*self, seed)


def load(path: Path) -> Loaded:
    """Read and validate a player's file. Its id changes with anything that affects play."""
    game, setup, terms = _read(path, ours=False)
    conditions = [[(c.stat, c.at_least, c.at_most) for c in g] for g in (terms.goals, terms.stars)]
    parts = setup.options, setup.map, typed.plain(setup.cards)
    digest = files.digest([game.key, parts, terms.rivals, terms.allied, conditions, terms.start])
    return Loaded(game, setup, Challenge(f"own/{digest[:16]}", terms))


def sources(path: Path) -> list[Path]:
    """Return the files and folders on which a challenge depends, even if it has an error."""
    found = [path, path.parent]
    with suppress(BadInputError, OSError):
        header = _take_header(_table(path))
        if header.map or header.cards:  # A missing file may be added to a subfolder.
            found += sorted(each for each in path.parent.iterdir() if each.is_dir())
        for name, kind in ((header.map, Kind.MAP), (header.cards, Kind.CARDS)):
            if part := _part(path, name):
                found += examine(part, kind).watched
    return found


def shipped_paths(game: Game) -> dict[str, Path]:
    """Return the game's challenges by id, in order. An id leaves out the file's number."""
    folder = Path(__file__).parents[2] / "rules" / game.key.replace("-", "_") / "challenges"
    return {f"{game.key}/{p.stem.partition('-')[2]}": p for p in sorted(folder.glob("*.toml"))}


@cache
def shipped_challenges(key: str) -> tuple[Loaded, ...]:
    read = ((name, *_read(path, ours=True)) for name, path in shipped_paths(GAMES[key]).items())
    return tuple(Loaded(game, setup, Challenge(name, terms)) for name, game, setup, terms in read)


def _read(path: Path, *, ours: bool) -> tuple[Game, Setup, Terms]:
    with files.naming(path):
        table = _table(path)
        header = _take_header(table)
        game = GAMES[typed.one_of(GAMES, header.game, ("game",))]
        try:
            terms = read_terms(game, shipped.mark(table) if ours else table)
            parts = (_part(path, name) for name in (header.map, header.cards))
            setup = set_up(game, 1 + len(terms.rivals), header.options, *parts)
            if not ours:
                begin(game, setup, Challenge("", terms), seed=0)
        except RecursionError as error:
            raise BadInputError(_("It is nested too deeply.")) from error
        return game, setup, terms


def _table(path: Path) -> dict[str, Any]:
    return toml_text.parse(files.as_text(files.read_bytes(path, limits.PACK_BYTES)))


def _part(path: Path, name: str) -> Path | None:
    if not name.strip():
        return None
    with files.naming(Path(name)):
        return files.inside(path.parent, name)


def _take_header(table: dict[str, Any]) -> _Header:
    number, first = table.get("format"), _("it should be the first line, as `format = 1`")
    require(type(number) is int and number >= 1, "format", first)
    if table["format"] > FORMAT:
        raise files.NewerFormatError.of("challenge", min(table["format"], 2**63), FORMAT)
    own = [each.name for each in fields(_Header)]
    for name in table:
        typed.one_of([*own, *(each.name for each in fields(Terms))], name, noun="field")
    header: _Header = typed.read(_Header, {name: table.pop(name) for name in own if name in table})
    return header
