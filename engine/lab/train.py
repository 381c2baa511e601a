"""Train a game's networks by self-play: `python -m engine.lab.train GAME --rounds 8`.

Each round plays quick games, and trains a challenger on the games of the last few rounds.
The challenger then plays a match against the champion, and takes its place only if it wins.
Run it again to resume.
"""

import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import TypeVar

import numpy as np
from platformdirs import user_cache_path
from tqdm import tqdm

from engine import storage
from engine.ai.network import Network, Networks
from engine.lab import learner
from engine.lab.episodes import Episode, SelfPlay
from engine.lab.learner import Positions
from engine.workers import parallel_map
from rules import GAMES

T = TypeVar("T")

_REMEMBERED_ROUNDS = 8
_POLICY_EPOCHS = 30
_ROUND_SEEDS = 1_000_000
"""Each round numbers its games from a multiple of this, so that no game is played twice."""


class _Training:
    """Plays and learns, and keeps what it needs to resume in a folder."""

    def __init__(self, asked: Namespace, champion_file: Path) -> None:
        self._asked, self._champion_file = asked, champion_file
        self._folder = folder = asked.folder / asked.game
        variants = [dict(p.split("=") for p in text.split()) for text in asked.variant or [""]]
        self._play = SelfPlay(asked.game, variants, asked.seats)
        self.done = max((int(path.stem) for path in folder.glob("games/*.npz")), default=0)
        self._champion = Networks.read(champion_file) if champion_file.exists() else None
        first = None if asked.exploit else self._champion
        self._challenger = Networks.read(folder / "challenger.npz") if self.done else first
        size = asked.studies + asked.practice + asked.games
        self.bar = tqdm(total=asked.rounds * size, initial=self.done * size, unit="game")

    def run_round(self) -> None:
        asked, number = self._asked, self.done + 1
        value, policy = self._challenger or (None, None)
        if asked.studies:
            studies = self._played(partial(self._play.study, self._challenger), asked.studies)
            self._remember("studies", choices := learner.positions_of([*chain(*studies)]))
            policy = self._fit(policy, self._recall("studies") + choices, _POLICY_EPOCHS)
        playing = Networks(value, policy) if value else None
        practice = self._played(partial(self._play.practise, playing, asked.depth), asked.practice)
        games = learner.positions_of(practice)
        value = self._fit(value, self._recall("games") + games, asked.epochs)
        self._challenger = Networks(value, policy) if value else None
        games += learner.positions_of(self._match())
        self._challenger = self._challenger or Networks(learner.new_network(games), policy)
        storage.write_atomically(self._folder / "challenger.npz", self._challenger.encode())
        self._remember("games", games)
        self.done = number

    def _fit(self, start: Network | None, data: list[Positions], epochs: int) -> Network | None:
        if not data:
            return start
        return learner.fit(start or learner.new_network(data), data, epochs, self.done)

    def _match(self) -> list[Episode]:
        challenger, asked = self._challenger, self._asked
        contest = partial(self._play.contest, challenger, self._champion, asked.work)
        match = self._played(contest, asked.games)
        if match and challenger:
            share = np.mean([episode.wins[episode.challengers].sum() for episode in match])
            self.bar.write(f"Round {self.done + 1}: the challenger won {share:.1%} of the games.")
            if share > 0.5 and not asked.exploit:
                self._champion = challenger
                storage.write_atomically(self._champion_file, challenger.encode())
        return match

    def _played(self, one_game: Callable[[int], T], count: int) -> list[T]:
        first, results = (self.done + 1) * _ROUND_SEEDS, []
        for result in parallel_map(one_game, range(first, first + count), self._asked.jobs):
            results.append(result)
            self.bar.update()
        return results

    def _remember(self, kind: str, parts: list[Positions]) -> None:
        _write_positions(self._folder / kind / f"{self.done + 1}.npz", parts)
        (self._folder / kind / f"{self.done + 1 - _REMEMBERED_ROUNDS}.npz").unlink(missing_ok=True)

    def _recall(self, kind: str) -> list[Positions]:
        paths = [self._folder / kind / f"{number}.npz" for number in range(1, self.done + 1)]
        kept = filter(Path.exists, paths[1 - _REMEMBERED_ROUNDS :])
        return [part for path in kept for part in _read_positions(path)]


def train(asked: Namespace) -> None:
    game = GAMES[asked.game]
    if (champion_file := asked.out or game.strategy.evaluation.network_file) is None:
        sys.exit(f"{game.title}'s evaluation names no network_file. Add one, or give --out.")
    if asked.studies and game.strategy.evaluation.policy is None:
        sys.exit(f"{game.title}'s evaluation declares no policy, so it has no use for --studies.")
    training = _Training(asked, champion_file)
    with training.bar:
        while training.done < asked.rounds:
            training.run_round()


def _write_positions(path: Path, parts: list[Positions]) -> None:
    data = BytesIO()
    np.savez(data, *(array for part in parts for array in part))
    storage.write_atomically(path, data.getvalue())


def _read_positions(path: Path) -> list[Positions]:
    with np.load(path, allow_pickle=False) as file:
        arrays, size = list(file.values()), len(Positions._fields)
    return [Positions(*arrays[start : start + size]) for start in range(0, len(arrays), size)]


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("game", choices=GAMES)
    add("--rounds", type=int, default=8, help="rounds in all, including any already done")
    add("--studies", type=int, default=0, help="games in each round that teach the policy")
    add("--practice", type=int, default=5000, help="practice games in each round")
    add("--depth", type=int, default=1, help="how many of its own moves a seat plans in practice")
    add("--epochs", type=int, default=4, help="passes over the remembered games in each round")
    add("--games", type=int, default=300, help="games in each round's match; 0 skips the match")
    add("--work", type=int, default=8, help="playouts for each decision of a match")
    add("--exploit", action="store_true", help="train a new network against a frozen champion")
    add("--jobs", type=int, default=1, help="games to play at once")
    add("--seats", type=int, nargs="+", default=(), help="numbers of seats; repeat one for more")
    add("--variant", action="append", help='options for a share of the games: "goal=20 bounty=4"')
    add("--folder", type=Path, default=user_cache_path("Starboard", False) / "training")
    add("--out", type=Path, help="where the champion is kept, in place of the game's own file")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The jobs have one core each.
    train(parser.parse_args(argv))


if __name__ == "__main__":
    main()
