"""Train a game's value network by self-play: `python -m engine.lab.train GAME --rounds 8`.

Each round plays quick practice games, and trains a challenger on the games of the last few rounds.
The challenger then plays a match against the champion, and takes its place only if it wins.
Run it again to resume.
"""

import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable, Sequence
from functools import partial
from io import BytesIO
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path
from tqdm import tqdm

from engine import storage
from engine.ai.network import Network
from engine.lab import learner
from engine.lab.episodes import Episode, SelfPlay
from engine.lab.learner import Positions
from engine.workers import parallel_map
from rules import GAMES

_REMEMBERED_ROUNDS = 8
_ROUND_SEEDS = 1_000_000
"""Each round numbers its games from a multiple of this, so that no game is played twice."""


def train(asked: Namespace) -> None:
    game = GAMES[asked.game]
    folder = asked.folder / game.key
    if (champion_file := asked.out or game.strategy.evaluation.network_file) is None:
        sys.exit(f"{game.title}'s evaluation names no network_file. Add one, or give --out.")
    variants = [dict(pair.split("=") for pair in text.split()) for text in asked.variant or [""]]
    play = SelfPlay(game.key, variants, asked.seats)
    done = max((int(path.stem) for path in folder.glob("[0-9]*.npz")), default=0)
    kept = range(max(done - _REMEMBERED_ROUNDS + 1, 0) + 1, done + 1)
    rounds = [_read_positions(folder / f"{number}.npz") for number in kept]
    champion = Network.read(champion_file) if champion_file.exists() else None
    challenger = Network.read(folder / "challenger.npz") if done else champion
    size = asked.practice + asked.games
    bar = tqdm(total=asked.rounds * size, initial=done * size, unit="game")

    def played(one_game: Callable[[int], Episode], first: int, count: int) -> list[Episode]:
        episodes = []
        for episode in parallel_map(one_game, range(first, first + count), asked.jobs):
            episodes.append(episode)
            bar.update()
        return episodes

    for number in range(done + 1, asked.rounds + 1):
        first = number * _ROUND_SEEDS
        practice = played(partial(play.practise, asked.depth), first, asked.practice)
        rounds = [*rounds, learner.positions_of(practice)][-_REMEMBERED_ROUNDS:]
        if data := [part for each in rounds for part in each]:
            start = challenger or learner.new_network(data)
            challenger = learner.fit(start, data, asked.epochs, number)
        match = played(partial(play.contest, challenger, champion, asked.work), first, asked.games)
        if match and challenger and challenger is not champion:
            share = np.mean([episode.wins[episode.challengers].sum() for episode in match])
            bar.write(f"Round {number}: the challenger won {share:.1%} of the games.")
            if share > 0.5:
                storage.write_atomically(champion_file, (champion := challenger).encode())
        rounds[-1] += learner.positions_of(match)
        challenger = challenger or learner.new_network(rounds[-1])
        storage.write_atomically(folder / "challenger.npz", challenger.encode())
        _write_positions(folder / f"{number}.npz", rounds[-1])
        (folder / f"{number - _REMEMBERED_ROUNDS}.npz").unlink(missing_ok=True)
    bar.close()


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
    add("--practice", type=int, default=5000, help="practice games in each round")
    add("--depth", type=int, default=1, help="how many of its own moves a seat plans in practice")
    add("--epochs", type=int, default=4, help="passes over the remembered games in each round")
    add("--games", type=int, default=300, help="games in each round's match; 0 skips the match")
    add("--work", type=int, default=8, help="playouts for each decision of a match")
    add("--jobs", type=int, default=1, help="games to play at once")
    add("--seats", type=int, nargs="+", default=(), help="numbers of seats; repeat one for more")
    add("--variant", action="append", help='options for a share of the games: "goal=20 bounty=4"')
    add("--folder", type=Path, default=user_cache_path("Starboard", False) / "training")
    add("--out", type=Path, help="where the champion is kept, in place of the game's own file")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The jobs have one core each.
    train(parser.parse_args(argv))


if __name__ == "__main__":
    main()
