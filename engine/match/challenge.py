"""The terms of a challenge. A match carries them, so that its save needs no other file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from engine.content import typed
from engine.match.seats import LEVELS
from engine.rivals.cast import rivals
from rules.core.errors import require
from rules.core.game import Game
from rules.core.language import _
from rules.core.stats import COMMON, Stat

PLAYER = 0
"""The seat of the person who takes the challenge."""
MOST_GOALS, MOST_STARS = 2, 2
_LONGEST = {"title": 40, "story": 240, "text": 240}
_LONGEST_CONDITION = 70


class Twist(StrEnum):
    """How a challenge differs from a plain game. It chooses only an icon and a caption."""

    BOARD = "board"
    HANDICAP = "handicap"
    ALLIANCE = "alliance"
    GOAL = "goal"
    RESCUE = "rescue"


@dataclass(frozen=True, kw_only=True)
class Condition:
    stat: str
    at_least: int | None = None
    at_most: int | None = None
    text: str = ""

    def holds(self, value: int) -> bool:
        return (self.at_least is None or value >= self.at_least) and not self.exceeded(value)

    def exceeded(self, value: int) -> bool:
        return self.at_most is not None and value > self.at_most


@dataclass(frozen=True, kw_only=True)
class Opponent:
    level: str
    who: str = ""
    """The key of a rival. Without one, a plain bot plays."""


@dataclass(frozen=True, kw_only=True)
class Terms:
    title: str
    story: str = ""
    text: str = ""
    """What is different about this game."""
    twist: Twist = Twist.GOAL
    rivals: tuple[Opponent, ...]
    allied: bool = False
    goals: tuple[Condition, ...]
    """Meeting all of them wins the first star."""
    stars: tuple[Condition, ...] = ()
    """Each wins one more star, in a game that meets the goals."""
    start: dict[str, Any] = field(default_factory=dict)
    """The fields of the opening position that differ from those of a new game."""


@dataclass(frozen=True)
class Challenge:
    id: str
    """The name under which its stars are kept."""
    terms: Terms


def stats_of(game: Game) -> dict[str, Stat]:
    return {stat.key: stat for stat in (*COMMON, *game.stats)}


def read_terms(game: Game, data: object) -> Terms:
    """Build and validate the terms from the plain data in a file or a save."""
    terms: Terms = typed.read(Terms, data)
    require(bool(terms.title.strip()), "title", _("it is empty. Give the challenge a name"))
    for name, longest in _LONGEST.items():
        _check_length(name, getattr(terms, name), longest)
    _check_count("rivals", len(terms.rivals), game.seats[0] - 1, game.seats[-1] - 1)
    _check_count("goals", len(terms.goals), 1, MOST_GOALS)
    _check_count("stars", len(terms.stars), 0, MOST_STARS)
    alone = _("an alliance needs two rivals. Add one, or remove this line")
    require(len(terms.rivals) > 1 or not terms.allied, "allied", alone)
    return replace(
        terms,
        rivals=tuple(_opponents(terms.rivals)),
        goals=tuple(_condition(game, c, f"goals {n}") for n, c in enumerate(terms.goals, 1)),
        stars=tuple(_condition(game, c, f"stars {n}") for n, c in enumerate(terms.stars, 1)),
    )


def _opponents(written: Iterable[Opponent]) -> Iterator[Opponent]:
    seated = set()
    for number, opponent in enumerate(written, 1):
        where = f"rivals {number}"
        who = opponent.who and typed.one_of(rivals(), opponent.who, (where, "who"))
        require(not who or who not in seated, where, _("that rival has a seat. Choose another"))
        seated.add(who)
        yield Opponent(level=typed.one_of(LEVELS, opponent.level, (where, "level")), who=who)


def _condition(game: Game, written: Condition, where: str) -> Condition:
    least, most = written.at_least, written.at_most
    require((least, most) != (None, None), where, _("it has no target. Add at_least or at_most"))
    possible = least is None or most is None or least <= most
    require(possible, where, _("at_least is above at_most. Change one of them"))
    _check_length(f"{where}, text", written.text, _LONGEST_CONDITION)
    return replace(written, stat=typed.one_of(stats_of(game), written.stat, (where, "stat")))


def _check_count(where: str, count: int, least: int, most: int) -> None:
    problem = _("the list’s length is {count}. Make it from {least} to {most}")
    require(least <= count <= most, where, problem.format(count=count, least=least, most=most))


def _check_length(where: str, text: str, most: int) -> None:
    problem = _("its length is {count}, which will not fit. Shorten it to {most}")
    require(len(text) <= most, where, problem.format(count=len(text), most=most))
