"""A booth kit: a TOML file, and the logo, boards and card packs in its folder.

docs/exhibiting.md describes the format.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from engine.content import files, limits, maps, packs, pictures, toml_text, typed
from engine.content.setups import set_up
from engine.match.seats import tidy_name
from rules import GAMES
from rules.core.errors import BadInputError
from rules.core.game import Game, OptionValue, Setup
from rules.core.language import _

FORMAT = 1
KIT_FILE = "booth.toml"
LONGEST = {"headline": 80, "offer": 160, "link": 200}
"""The most characters of each text. This much fits on the screen, and makes a readable code."""
GOLD = "#ffce5f"
_BOOTH_FIELDS = ("format", "logo", "accent", "show", *LONGEST, "games")
_GAME_FIELDS = (*LONGEST, "board", "cards", "options")


@dataclass(frozen=True, slots=True)
class Exhibit:
    """One game, as the booth shows it."""

    game: Game
    headline: str
    offer: str
    link: str
    options: Mapping[str, OptionValue]
    board: Path | None
    cards: Path | None
    seats: int
    """The number of players nearest to the usual one that its board and cards allow."""

    @property
    def url(self) -> str:
        """The link in ASCII, because phones disagree on how to read other letters in a code."""
        return _url(self.link) if self.link else ""

    def setup(self) -> Setup:
        return set_up(self.game, self.seats, self.options, self.board, self.cards)


@dataclass(frozen=True, slots=True, eq=False)
class Kit:
    path: Path
    text: str
    logo: str
    """The logo's key as an own picture, or an empty string."""
    accent: tuple[int, int, int]
    shown: tuple[str, ...]
    exhibits: Mapping[str, Exhibit]
    """One for every game, whether or not it is shown."""
    sources: tuple[Path, ...]
    """The other files that it needs."""
    table: Mapping[str, Any]

    def written(self, *keys: str) -> str:
        """Return a field as the file has it, or an empty string if it is left out."""
        value: Any = self.table
        for key in keys:
            value = value.get(key, {})
        return value if isinstance(value, str) else ""


def file_of(path: Path) -> Path:
    """Return a kit's TOML file, given either that or its folder."""
    if not path.is_dir():
        return path
    for name in (KIT_FILE, f"{KIT_FILE}.txt"):  # Notepad adds .txt to a name.
        with suppress(BadInputError):
            return files.inside(path, name)
    return path / KIT_FILE


def read_text(path: Path) -> str:
    with files.naming(path):
        try:
            return toml_text.tidied(files.as_text(files.read_bytes(path, limits.PACK_BYTES)))
        except files.MissingFileError as error:
            message = _("There is no such file. Put the kit back there, or open another.")
            raise files.MissingFileError(message) from error


def load(path: Path) -> Kit:
    """Read a kit and all that it names. An error gives the file, the place and the fix."""
    check_path(path)
    return parse(read_text(path), path)


def check_path(path: Path) -> None:
    """Refuse a path that a kit or the settings could not hold. Linux allows any bytes in a name."""
    try:
        str(path).encode()
    except UnicodeEncodeError as error:
        message = _("A letter in {path} is in an unknown encoding. Rename that file or folder.")
        raise BadInputError(message.format(path=path)) from error


def parse(text: str, path: Path) -> Kit:
    """Read a kit's text as if it were the file at `path`."""
    with files.naming(path):
        table, sources = toml_text.parse(text), list[Path]()
        with _place("format"):
            if (number := typed.read(int, table.get("format", FORMAT))) < 1:
                raise BadInputError(_("Write `format = {number}`.").format(number=FORMAT))
        if number > FORMAT:
            raise files.NewerFormatError.of("kit", number, FORMAT)
        _check_fields(table, _BOOTH_FIELDS)
        with _place("games"):
            games = _check_fields(table.get("games", {}), GAMES)
        with _place("logo"):
            logo = _file(table, "logo", path.parent, sources)
            key = pictures.register(logo, limits.LOGO_SIDE) if logo else ""
        with _place("accent"):
            accent = colour(_text(table, "accent") or GOLD)
        with _place("show"):
            shown = _shown(table.get("show", [*(games or GAMES)]))
        pitch = _pitch(table)
        exhibits = {
            game.key: _exhibit(game, games.get(game.key, {}), pitch, path.parent, sources)
            for game in GAMES.values()
        }
    return Kit(path, text, key, accent, shown, exhibits, tuple(dict.fromkeys(sources)), table)


def colour(text: str) -> tuple[int, int, int]:
    if not (found := re.fullmatch("#?([0-9a-f]{3}|[0-9a-f]{6})", text, re.IGNORECASE)):
        message = _("“{text}” is not a colour. Write its hex code, such as {example}.")
        raise BadInputError(message.format(text=text, example=GOLD))
    red, green, blue = bytes.fromhex(found[1] if found[1][3:] else re.sub("(.)", r"\1\1", found[1]))
    return red, green, blue


def parts_of(field: str, path: Path) -> list[Path]:
    """Return the other files that a logo, a board or a card pack needs."""
    if field == "board":
        return list(maps.read_tile_map(path).sources)
    uses = packs.own_pictures(path) if field == "cards" else []
    if problem := next((use.problem for use in uses if use.problem), None):
        raise files.about(path, BadInputError(problem))
    return [use.path for use in uses if use.path]


@contextmanager
def _place(*keys: str) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        message = _("In {place}: {problem}").format(place=".".join(keys), problem=error)
        raise BadInputError(message) from error


def _check_fields(table: object, known: Collection[str]) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise BadInputError(_("It should be a table. Put its name in [ ] on a line of its own."))
    for key in (key for key in table if key not in known):
        # TOML puts a line that is added at the end of a file into the last table.
        misplaced = key in _BOOTH_FIELDS and known is not _BOOTH_FIELDS
        fix = _("Move it above the first line in [ ].") if misplaced else typed.suggest(key, known)
        raise BadInputError(_("“{name}” is unknown here. {fix}").format(name=key, fix=fix))
    return table


def _text(table: Mapping[str, Any], field: str) -> str:
    text = tidy_name(typed.read(str, table.get(field, "")), limits.TEXT)
    if len(text) > (most := LONGEST.get(field, limits.TEXT)):
        message = _("It has {length} characters, and the most is {most}. Shorten it.")
        raise BadInputError(message.format(length=len(text), most=most))
    return text


def _pitch(table: Mapping[str, Any], *where: str) -> dict[str, str]:
    """Return the headline, the offer and the link."""
    texts = {}
    for field in LONGEST:
        with _place(*where, field):
            texts[field] = _text(table, field)
            if field == "link" and texts[field]:
                _url(texts[field])
    return texts


def _url(link: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(link if re.match(r"\w+://", link) else f"https://{link}")
        host = parts.netloc.encode("idna").decode()
        valid = re.fullmatch(r"[\w-]+(\.[\w-]+)+(:\d+)?", host) and " " not in link
        if valid and parts.scheme in ("http", "https"):
            return quote(parts._replace(netloc=host).geturl(), safe="%/:?#[]@!$&'()*+,;=")
    message = _("“{link}” is not a web address. Write one with no spaces, such as {example}.")
    raise BadInputError(message.format(link=link, example="https://example.com/shop"))


def _shown(value: object) -> tuple[str, ...]:
    names = {name.casefold(): key for key, game in GAMES.items() for name in (key, game.title)}
    shown = []
    for name in typed.read(tuple[str, ...], [value] if isinstance(value, str) else value):
        if (key := names.get(name.strip().casefold())) is None:
            message = _("“{name}” is unknown here. {fix}")
            raise BadInputError(message.format(name=name, fix=typed.suggest(name, GAMES)))
        shown.append(key)
    if not shown:
        raise BadInputError(_("The booth needs at least one game."))
    return tuple(dict.fromkeys(shown))


def _file(table: Mapping[str, Any], field: str, folder: Path, sources: list[Path]) -> Path | None:
    if not (name := typed.read(str, table.get(field, "")).strip()):
        return None
    with files.naming(Path(name)):
        path = files.inside(folder, name)
    sources.append(path)
    for part in parts_of(field, path):
        if not part.resolve().is_relative_to(folder.resolve()):
            message = _("{name} needs {part}, which is outside the kit. Embed it with Tiled.")
            raise BadInputError(message.format(name=name, part=part))
        sources.append(folder / part.resolve().relative_to(folder.resolve()))
    return path


def _exhibit(
    game: Game, data: object, pitch: Mapping[str, str], folder: Path, sources: list[Path]
) -> Exhibit:
    where = "games", game.key
    with _place(*where):
        table = _check_fields(data, _GAME_FIELDS)
    headline, offer, link = (own or pitch[field] for field, own in _pitch(table, *where).items())
    with _place(*where, "options"):
        given = _check_fields(table.get("options", {}), game.read_options({}))
        options = game.read_options(given)
    exhibit = Exhibit(game, headline, offer, link, options, None, None, game.default_seats)
    with _place(*where, "board"):
        if board := _file(table, "board", folder, sources):
            exhibit = _playable(replace(exhibit, board=board))
    with _place(*where, "cards"):
        if cards := _file(table, "cards", folder, sources):
            exhibit = _playable(replace(exhibit, cards=cards))
    return exhibit


def _playable(exhibit: Exhibit) -> Exhibit:
    """Find a number of players that suits the files, or raise the error for the usual number."""
    errors, usual = [], exhibit.game.default_seats
    for seats in sorted(exhibit.game.seats, key=lambda seats: (seats < usual, seats)):
        try:
            (seated := replace(exhibit, seats=seats)).setup()
        except BadInputError as error:
            errors.append(error)
        else:
            return seated
    raise errors[0]
