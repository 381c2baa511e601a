"""All that the engine knows about a game, and the choices that set one up."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rules.core.consequences import AnyLine, Consequence, by_score
from rules.core.contract import AnyState
from rules.core.errors import BadInputError, listed
from rules.core.hexmap import HexMap
from rules.core.language import _
from rules.core.stats import Stat
from rules.core.strategy import AnyStrategy

OptionValue = str | int | bool


@dataclass(frozen=True, slots=True)
class Option:
    """A variant, offered on the setup screen. The first choice is the default."""

    key: str
    label: str
    choices: Mapping[OptionValue, str]
    """Each value, with a line that explains it."""
    added: bool = False
    """It came after the first release, so at its default it is left out of a game's digest."""

    names: Mapping[OptionValue, str] = field(default_factory=dict)
    """What each value is called on the screen. An option that is only on or off needs none."""

    def name(self, value: OptionValue) -> str:
        return self.names.get(value) or str(value).title()

    @property
    def default(self) -> OptionValue:
        return next(iter(self.choices))

    def read(self, value: object) -> OptionValue:
        """The choice that a value names, whether it is typed or comes as text."""
        for choice in self.choices:
            if str(choice).casefold() == str(value).strip().casefold():
                return choice
        raise BadInputError(
            _("The option {key} is {choices}, not {value}.").format(
                key=self.key, choices=listed(map(str, self.choices)), value=repr(value)
            )
        )


@dataclass(frozen=True, slots=True)
class Number:
    """A house number. It is set and saved like an option, but is kept off the setup screen."""

    key: str
    default: int
    allowed: range

    def read(self, value: object) -> int:
        """The number that a value names, whether it is typed or comes as text."""
        if (text := str(value).strip()) in map(str, self.allowed):
            return int(text)
        span = _("{allowed} to {other_allowed}").format(
            allowed=self.allowed[0], other_allowed=self.allowed[-1]
        )
        raise BadInputError(
            _("The option {key} is a whole number from {span}, not {value}.").format(
                key=self.key, span=span, value=repr(value)
            )
        )


@dataclass(frozen=True, slots=True)
class OldRule:
    """The option value that keeps a changed rule as it was, for saves from before the change.

    The key is either an option whose default has changed, or one that only such saves have.
    """

    key: str
    value: OptionValue
    until: int
    """The last revision that played this way."""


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
    """The tile properties that the game reads. A tile's class is read as the first of them."""
    check: Callable[[HexMap], object]
    """Raises BadInputError if the game cannot be played on a map."""
    picked: Callable[[int, Mapping[str, OptionValue]], Path] | None = None
    """If options choose among the shipped maps, the file to use for these seats and options."""


@dataclass(frozen=True, slots=True)
class Packs:
    """How a game uses card packs."""

    shipped: Path
    type: type
    """A frozen dataclass. Those in a union are told apart by a class variable, `kind`."""
    check: Callable[[Any], object]
    """Raises BadInputError if the game cannot be played with a pack."""
    picked: Callable[[Mapping[str, OptionValue]], Path] | None = None
    """If options choose among the shipped packs, the file to use for these options."""
    inherited: tuple[str, ...] = ()
    """The fields that a pack may leave empty, to take them from the shipped pack."""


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
    view: type
    """The class of its views, by which a library bot tells which game it is playing."""
    position: type
    """The dataclass that `State.position` returns."""
    restore: Callable[[Setup, Any], AnyState]
    """Builds the state at a position. Raises BadInputError if the position is impossible."""
    strategy: AnyStrategy
    consequences: Callable[[AnyLine], Iterable[Consequence]] = by_score
    """Reads from a line of play what the coach may say of its first move."""
    packs: Packs | None = None
    stats: tuple[Stat, ...] = ()
    """What a challenge can count in this game, besides the score."""
    numbers: tuple[Number, ...] = ()
    old_rules: tuple[OldRule, ...] = ()
    usual_seats: int | None = None
    """The fewest seats that need no special rules, if `seats` begins below that."""

    @property
    def default_seats(self) -> int:
        return self.usual_seats or self.seats[0]

    def check_seats(self, seats: object) -> int:
        if type(seats) is not int or seats not in self.seats:
            raise BadInputError(
                _("{title} is for {seat} to {other_seat} players, not {seats}.").format(
                    title=self.title,
                    seat=self.seats[0],
                    other_seat=self.seats[-1],
                    seats=repr(seats),
                )
            )
        return seats

    def read_options(self, given: Mapping[str, object]) -> dict[str, OptionValue]:
        """Every option's value: the one given, or its default."""
        options: tuple[Option | Number, ...] = (*self.options, *self.numbers)
        known = [option.key for option in options]
        for key in given:
            if key not in known:
                offer = (
                    _("It has {choices}.").format(choices=listed(known, "and"))
                    if known
                    else _("It has none.")
                )
                raise BadInputError(
                    _("{title} has no option {key}. {offer}").format(
                        title=self.title, key=repr(key), offer=offer
                    )
                )
        return {o.key: o.read(given.get(o.key, o.default)) for o in options}

    def read_saved_options(
        self, given: Mapping[str, object], revision: int
    ) -> dict[str, OptionValue]:
        """A save's options, with the old rules that keep its game as it was played."""
        old = {rule.key: rule.value for rule in self.old_rules if revision <= rule.until}
        values = {**old, **given}
        kept = {r.key: r.value for r in self._retired if values.get(r.key) == r.value}
        return self.read_options({k: v for k, v in values.items() if k not in kept}) | kept

    def chosen_options(self, options: Mapping[str, OptionValue]) -> dict[str, OptionValue]:
        """The options without those that only old saves have."""
        retired = {rule.key for rule in self._retired}
        return {key: value for key, value in options.items() if key not in retired}

    def with_current_rules(self, setup: Setup) -> Setup:
        """The setup for a new game like this one, which may have come from an old save."""
        if self.chosen_options(setup.options) == setup.options:
            return setup
        changed = {rule.key for rule in self.old_rules}
        options = {key: value for key, value in setup.options.items() if key not in changed}
        return replace(setup, options=self.read_options(options))

    @property
    def _retired(self) -> list[OldRule]:
        """The old rules that a new game cannot choose."""
        current = self.read_options({})
        return [rule for rule in self.old_rules if rule.key not in current]
