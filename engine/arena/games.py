"""Series of games between bots, with the seats rotated."""

from collections import Counter
from collections.abc import Container, Generator
from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.ai.levels import BotMemory, Budget, choose
from engine.match import dice, saves
from engine.match.match import Match
from engine.match.seats import seat_players
from engine.workers import parallel_map
from rules import find_game
from rules.core.contract import OVER
from rules.core.events import NOBODY
from rules.core.game import Setup

_SEEDS = 2**48


def play_to_end(match: Match, budget: Budget) -> Match:
    """Finish a match between bots, in this process."""
    strategy, memory = match.game.strategy, BotMemory()
    while (seat := match.actor) != OVER:
        bot, view, seed = match.seats[seat], match.view(seat), match.bot_seed()
        match.play(seat, choose(strategy, bot.player, view, seed, budget, memory, style=bot.style))
    return match


class Result(NamedTuple):
    """One game of a series. The lists are by seat."""

    number: int
    entries: list[int]
    """The index of the player in each seat, among the series' players."""
    wins: list[float]
    """A win counts 1, and is split if it is shared."""
    scores: list[int]
    traits: list[dict[str, str]]
    rounds: int
    events: Counter[str]
    save: bytes | None


@dataclass(frozen=True, slots=True)
class Series:
    """A series' settings. They are plain data, so any process plays the same game for a number."""

    game: str
    setup: Setup
    players: tuple[str, ...]
    games: int
    seed: int
    budget: Budget
    keep_saves: bool = False

    def play(self, number: int) -> Result:
        seats = range(len(self.players))
        entries = [(seat - number) % len(seats) for seat in seats]
        seated = seat_players([self.players[entry] for entry in entries])
        seed = dice.named_number(self.seed, "arena", number) % _SEEDS
        match = Match(find_game(self.game), self.setup, seated, seed)
        play_to_end(match, replace(self.budget, cpu=True))
        winners, end = match.winners(), match.view(0)
        return Result(
            number,
            entries,
            wins=[(seat in winners) / len(winners) for seat in seats],
            scores=list(end.scores()),
            traits=[match.traits(seat) for seat in seats],
            rounds=end.round,
            events=Counter(event.label for event in match.journal.log(NOBODY)),
            save=saves.encode(match) if self.keep_saves else None,
        )

    def results(self, jobs: int = 1, done: Container[int] = ()) -> Generator[Result, None, None]:
        """Yield each game that is not `done` as it ends. Closing the generator stops the games."""
        return parallel_map(self.play, [n for n in range(self.games) if n not in done], jobs)
