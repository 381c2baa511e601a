"""Defines and parses the command line."""

import argparse
import math
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from engine import languages
from engine.match.seats import PLAYERS
from engine.version import VERSION
from rules import GAMES
from rules.core.errors import listed

_LARGEST_SHOT = 8192
_OPEN = "open"


class _Parser(argparse.ArgumentParser):
    def __init__(
        self, prog: str, description: str | None = None, add_help: bool = True, **more: object
    ) -> None:
        # An abbreviation that works today would break when a later flag shares its start.
        super().__init__(prog, description=description, allow_abbrev=False, add_help=add_help)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    """Parse the arguments. With a file or no arguments at all, `command` is "open"."""
    parser = _Parser(
        "starboard",
        "Tabletop games on hex boards. With no command, opens the app; "
        "given a save, a map or a card pack, opens that.",
    )
    parser.add_argument("--version", action="version", version=f"starboard {VERSION}")
    parser.set_defaults(save=None, language="")
    _add_language(parser)
    commands = parser.add_subparsers(dest="command", metavar="FILE | COMMAND", prog="starboard")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary.capitalize() + ".")

    play = command("play", "go straight to the table")
    _add_setup(play, seats_required=False)
    _add_language(play)
    kiosk = command("kiosk", "run unattended at a convention, in full screen with guided demos")
    about = "show this booth kit (its folder or its TOML file), now and at later starts"
    kiosk.add_argument("--booth", type=Path, metavar="FILE", help=about)
    _add_language(kiosk)
    _add_arena(command("arena", "play bots against each other, with seats rotated"))
    check = command(
        "check", "read a save, a map, a card pack or a booth kit, and say what is wrong with it"
    )
    check.add_argument("file", type=Path, metavar="FILE")
    _add_json(check)
    _add_shot(command("shot", "draw a saved game to a picture, with no window"))
    bench = command("bench", "measure the speed of drawing, the rules and the bots")
    about = "measure only these: start-up; opening, zooming and resizing; frames at 1080p"
    bench.add_argument("--only", nargs="+", choices=("start", "motion", "frames"), help=about)
    _add_json(bench)

    # The app itself has no command, so its one flag may come before or after its file.
    app = _Parser("starboard", add_help=False)
    app.add_argument("--help", "-h", dest="help", action="store_true")
    _add_language(app)
    opening, rest = app.parse_known_args(argv, argparse.Namespace(language=""))
    if opening.help or (rest and (rest[0] in commands.choices or rest[0].startswith("-"))):
        arguments = parser.parse_args(argv)
        if arguments.language and arguments.command not in ("play", "kiosk", "shot"):
            parser.error(f"{arguments.command} takes no --language")
        return arguments
    # Path.exists raises on a name that is too long for the system.
    if rest and not (Path(rest[0]).suffix or os.access(rest[0], os.F_OK)):
        parser.error(f"{rest[0]!r} is not a file or a command. Use {listed(commands.choices)}")
    if len(rest) > 1:
        parser.error("only one file can be opened, and its only flag is --language")
    save = Path(rest[0]) if rest else None
    return argparse.Namespace(command=_OPEN, save=save, language=opening.language)


def _add_language(parser: argparse.ArgumentParser) -> None:
    about = f"show this language: {listed(languages.codes())}"
    parser.add_argument(
        "--language", type=_language, default=argparse.SUPPRESS, metavar="CODE", help=about
    )


def _language(text: str) -> str:
    if code := languages.best_match([text]):
        return code
    raise argparse.ArgumentTypeError(f"{text!r} is not {listed(languages.codes())}")


def _add_setup(parser: argparse.ArgumentParser, *, seats_required: bool) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help=listed(GAMES))
    add("--seats", type=_words, required=seats_required, metavar="A,B,C", help=listed(PLAYERS))
    add("--seed", type=_seed, metavar="N", help="the same seed gives the same dice and draws")
    add("--map", type=Path, metavar="FILE", help="a Tiled map to play on")
    add("--cards", type=Path, metavar="FILE", help="a card pack, for a game that takes one")
    add("--set", type=_pair, action="append", default=[], metavar="KEY=VALUE", help="an option")


def _add_arena(parser: argparse.ArgumentParser) -> None:
    _add_setup(parser, seats_required=True)
    add = parser.add_argument
    add("--games", type=_positive, default=100, metavar="N", help="games to play (default 100)")
    add("--think", type=_seconds, metavar="S", help="seconds for a bot's decision (default 1)")
    add("--work", type=_positive, metavar="N", help="playouts per decision, in place of --think")
    add("--jobs", type=_positive, default=1, metavar="N", help="games to play at once")
    add("--save", type=Path, metavar="DIR", help="write each game's save here")
    _add_json(parser)


def _add_shot(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("save", type=Path, metavar="SAVE")
    add("out", type=Path, metavar="OUT.png")
    _add_language(parser)
    add("--size", type=_size, default=(1920, 1080), metavar="WxH", help="default 1920x1080")
    add("--step", type=_whole, metavar="N", help="after this many log lines (default: all)")
    add("--seat", type=_whole, metavar="N", help="as this seat sees it, counted from 0")


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def _words(text: str) -> list[str]:
    return [word.strip().casefold() for word in text.split(",")]


def _pair(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"{text!r} is not KEY=VALUE")
    return key.strip(), value


def _whole_number(lowest: int, text: str) -> int:
    with suppress(ValueError):
        if lowest <= (number := int(text)) < 2**63:
            return number
    span = f"of {lowest} or more, below 2^63" if lowest >= 0 else "between -2^63 and 2^63"
    raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {span}")


_seed, _whole, _positive = (partial(_whole_number, lowest) for lowest in (-(2**63), 0, 1))


def _seconds(text: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(text)) < math.inf:
            return seconds
    raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds above 0")


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.casefold().partition("x")
    if width.isdecimal() and height.isdecimal():
        size = int(width), int(height)
        if min(size) >= 200 and max(size) <= _LARGEST_SHOT:
            return size
    raise argparse.ArgumentTypeError(
        f"{text!r} is not a size such as 1280x720, with sides from 200 to {_LARGEST_SHOT}"
    )
