"""All that the engine knows about a game, and the choices that set one up."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rules.core.contract import AnyState
from rules.core.errors import BadInputError, listed
from rules.core.hexmap import HexMap
from rules.core.strategy import AnyStrategy

OptionValue = str | int | bool


@dataclass(frozen=True, slots=True)
class Option:
    """A variant or a house number. The first choice is the default."""

    key: str
    label: str
    choices: Mapping[OptionValue, str]
    """Each value, with a line that explains it."""

    @property
    def default(self) -> OptionValue:
        return next(iter(self.choices))

    def read(self, value: object) -> OptionValue:
        """The choice that a value names, whether it is typed or comes as text."""
        for choice in self.choices:
            if str(choice).casefold() == str(value).strip().casefold():
                return choice
        raise BadInputError(
            f"The option {self.key} is {listed(map(str, self.choices))}, not {value!r}."
        )


@dataclass(frozen=True, slots=True)
class Setup:
    """Everything that is fixed before the first action."""

    seats: int
    options: Mapping[str, OptionValue]
    map: HexMap | None
    cards: Any = None
    """The card pack, of the type that the game's `Packs` names."""


@dataclass(frozen=True, slots=True)
class Maps:
    """How a game uses Tiled maps."""

    shipped: Callable[[int], Path]
    """The file to use for a number of seats."""
    properties: tuple[str, ...]
    """The tile properties that mean something. A tile's class stands for the first."""
    check: Callable[[HexMap], object]
    """Raises BadInputError if the game cannot be played on a map."""


@dataclass(frozen=True, slots=True)
class Packs:
    """How a game uses card packs."""

    shipped: Path
    type: type
    """A frozen dataclass. Those in a union are told apart by a class variable, `kind`."""
    check: Callable[[Any], object]
    """Raises BadInputError if the game cannot be played with a pack."""


@dataclass(frozen=True, slots=True)
class Game:
    key: str
    title: str
    seats: range
    revision: int
    """Rises with each change to the rules that could alter a recorded game."""
    options: tuple[Option, ...]
    maps: Maps | None
    start: Callable[[Setup], AnyState]
    position: type
    """The dataclass that `State.position` returns."""
    restore: Callable[[Setup, Any], AnyState]
    """The state at a position. Raises BadInputError if no game could stand so."""
    strategy: AnyStrategy
    packs: Packs | None = None

    def check_seats(self, seats: object) -> int:
        if type(seats) is not int or seats not in self.seats:
            raise BadInputError(
                f"{self.title} is for {self.seats[0]} to {self.seats[-1]} players, not {seats!r}."
            )
        return seats

    def read_options(self, given: Mapping[str, object]) -> dict[str, OptionValue]:
        """Every option's value: the one given, or its default."""
        known = [option.key for option in self.options]
        for key in given:
            if key not in known:
                offer = f"It has {listed(known, 'and')}." if known else "It has none."
                raise BadInputError(f"{self.title} has no option {key!r}. {offer}")
        return {o.key: o.read(given.get(o.key, o.default)) for o in self.options}
