"""The choices in the setup dialog: the number of seats, the options, the board and the cards."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from engine.content.kinds import Kind
from engine.content.setups import set_up, standard_map, standard_pack
from rules.core.errors import BadInputError
from rules.core.game import Game, Option, OptionValue, Setup

NOUNS = {Kind.MAP: "board", Kind.CARDS: "cards"}


@dataclass
class GameConfig:
    game: Game
    seats: int
    options: dict[str, OptionValue]
    user_files: dict[Kind, Path] = field(default_factory=dict)
    """The user's files, which replace the standard ones."""

    @property
    def kinds(self) -> list[Kind]:
        return [Kind.MAP] * bool(self.game.maps) + [Kind.CARDS] * bool(self.game.packs)

    def standard(self, kind: Kind) -> Path:
        maps, packs = self.game.maps, self.game.packs
        if kind is Kind.MAP and maps:
            return standard_map(maps, self.seats, self.options)
        assert packs is not None
        return standard_pack(packs, self.options)

    def selects_map(self, option: Option) -> bool:
        if (maps := self.game.maps) is None:
            return False
        choices = (self.options | {option.key: choice} for choice in option.choices)
        return len({standard_map(maps, self.seats, options) for options in choices}) > 1

    def setup(self, seats: int | None = None) -> Setup:
        """Build the setup. The files are read each time, so that an edit takes effect at once."""
        files = self.user_files.get(Kind.MAP), self.user_files.get(Kind.CARDS)
        return set_up(self.game, seats or self.seats, self.options, *files)

    def seat_counts(self) -> list[int]:
        """Return the numbers of players that the chosen files support."""
        counts = []
        for seats in self.game.seats:
            with suppress(BadInputError):
                counts.append(self.setup(seats).seats)
        return counts

    def short_message(self, error: BadInputError) -> str:
        """Return the error's message, with each path shortened to its file name."""
        text = str(error)
        for path in self.user_files.values():
            text = text.replace(str(path), path.name)
        return text
