"""Defines and parses the command line."""

import argparse
import math
import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NoReturn

from engine.match.seats import PLAYERS
from engine.version import VERSION
from rules import GAMES
from rules.core.errors import listed

_LARGEST_SHOT = 8192
_OPEN = "open"


class _Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str | None = None, **more: object) -> None:
        # An abbreviation that works today would break when a later flag shares its start.
        super().__init__(prog, description=description, allow_abbrev=False)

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
    parser.set_defaults(save=None)
    commands = parser.add_subparsers(dest="command", metavar="FILE | COMMAND", prog="starboard")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary.capitalize() + ".")

    play = command("play", "go straight to the table")
    _add_setup(play, seats_required=False)
    command("kiosk", "run unattended at a convention, in full screen with guided demos")
    _add_arena(command("arena", "play bots against each other, with seats rotated"))
    check = command("check", "read a save, a map or a card pack, and say what is wrong with it")
    check.add_argument("file", type=Path, metavar="FILE")
    _add_json(check)
    _add_shot(command("shot", "draw a saved game to a picture, with no window"))
    _add_json(command("bench", "measure the speed of drawing, the rules and the bots"))

    if not argv:
        return argparse.Namespace(command=_OPEN, save=None)
    first = argv[0]
    if first in commands.choices or first.startswith("-"):
        return parser.parse_args(argv)
    # Path.exists raises on a name that is too long for the system.
    if not (Path(first).suffix or os.access(first, os.F_OK)):
        parser.error(f"{first!r} is not a file or a command. Use {listed(commands.choices)}")
    if len(argv) > 1:
        parser.error("only one file can be opened, and it takes no flags")
    return argparse.Namespace(command=_OPEN, save=Path(first))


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
