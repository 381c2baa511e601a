"""The puzzles that ship with a game, in `puzzles.json` beside its rules, from easy to hard."""

import inspect
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from engine.content.setups import set_up
from engine.match.match import Checkpoint, Match
from engine.match.seats import seat_players
from engine.puzzles.task import Task
from rules import find_game
from rules.core.game import Game, OptionValue

RIVAL = "normal"
"""The bot that reacts for a rival during a try."""


class Evidence(Struct, frozen=True):
    """The solution's lead over the next best line, on samples that had no part in choosing it."""

    lead: float
    error: float
    samples: int


class Puzzle(Struct, frozen=True):
    id: str
    """A hash of the position, so that progress survives when the set is mined again."""
    seats: int
    options: dict[str, OptionValue]
    """Every option and house number, as it was mined."""
    position: Any
    history: list[str]
    """The steps from `position` to the solver's decision."""
    task: Task
    evidence: Evidence

    def match(self, game: Game) -> Match:
        setup, seats = set_up(game, self.seats, self.options), seat_players([RIVAL] * self.seats)
        start = Checkpoint(msgspec.convert(self.position, game.position), {})
        return Match(game, setup, seats, 0, start=start, recorded=self.history)


def puzzle_file(game: Game) -> Path:
    return Path(inspect.getfile(game.view)).with_name("puzzles.json")


@cache
def shipped_puzzles(key: str) -> list[Puzzle]:
    path = puzzle_file(find_game(key))
    return msgspec.json.decode(path.read_bytes(), type=list[Puzzle]) if path.exists() else []
