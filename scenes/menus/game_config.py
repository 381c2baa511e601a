"""What a game is being set up with: its options, and the board and cards chosen for it."""

from dataclasses import dataclass, field
from pathlib import Path

from engine.content.kinds import Kind
from engine.content.setups import set_up, standard_map
from rules.core.errors import BadInputError
from rules.core.game import Game, Option, OptionValue, Setup

NOUNS = {Kind.MAP: "board", Kind.CARDS: "cards"}


@dataclass
class GameConfig:
    game: Game
    seats: int
    options: dict[str, OptionValue]
    own: dict[Kind, Path] = field(default_factory=dict)
    """The files that take the place of the standard ones."""

    @property
    def kinds(self) -> list[Kind]:
        return [Kind.MAP] * bool(self.game.maps) + [Kind.CARDS] * bool(self.game.packs)

    def standard(self, kind: Kind) -> Path:
        maps, packs = self.game.maps, self.game.packs
        if kind is Kind.MAP and maps:
            return standard_map(maps, self.seats, self.options)
        assert packs is not None
        return packs.shipped

    def picks_the_map(self, option: Option) -> bool:
        if (maps := self.game.maps) is None:
            return False
        choices = (self.options | {option.key: choice} for choice in option.choices)
        return len({standard_map(maps, self.seats, options) for options in choices}) > 1

    def setup(self, seats: int | None = None) -> Setup:
        """The files are read afresh, so that an edit counts at once."""
        files = self.own.get(Kind.MAP), self.own.get(Kind.CARDS)
        return set_up(self.game, seats or self.seats, self.options, *files)

    def seat_counts(self) -> list[int]:
        """The numbers of players that its files suit."""
        return [seats for seats in self.game.seats if not self.complaint(seats)]

    def complaint(self, seats: int | None = None) -> str:
        try:
            self.setup(seats)
        except BadInputError as error:
            return self.brief(error)
        return ""

    def brief(self, error: BadInputError) -> str:
        """The complaint, with each file called by its name alone."""
        text = str(error)
        for path in self.own.values():
            text = text.replace(str(path), path.name)
        return text
