"""Train a game's value network by self-play: `python -m engine.lab.train GAME --rounds 40`.

In each round a challenger plays a match against the champion, and takes its place only if it wins.
The next challenger is trained on the games of the last few matches. Run it again to resume.
"""

import os
import sys
from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import numpy as np
from platformdirs import user_cache_path
from tqdm import tqdm

from engine import storage
from engine.ai.network import Network
from engine.lab import learner
from engine.lab.episodes import Episode, SelfPlay
from engine.workers import parallel_map
from rules import GAMES

_REMEMBERED_ROUNDS = 8
_EPOCHS = 2


def train(asked: Namespace) -> None:
    game = GAMES[asked.game]
    folder = asked.folder / game.key
    if (champion_file := asked.out or game.strategy.evaluation.network_file) is None:
        sys.exit(f"{game.title}'s evaluation names no network_file. Add one, or give --out.")
    variants = [dict(pair.split("=") for pair in text.split()) for text in asked.variant or [""]]
    done = max((int(path.stem) for path in folder.glob("[0-9]*.npz")), default=0)
    kept = range(max(done - _REMEMBERED_ROUNDS, 0) + 1, done + 1)
    rounds = [_read_episodes(folder / f"{number}.npz") for number in kept]
    champion = Network.read(champion_file) if champion_file.exists() else None
    challenger = Network.read(folder / "challenger.npz") if done else champion
    bar = tqdm(total=asked.rounds * asked.games, initial=done * asked.games, unit="game")
    for number in range(done + 1, asked.rounds + 1):
        match, episodes = SelfPlay(game.key, challenger, champion, asked.work, variants), []
        games = range(number * asked.games, (number + 1) * asked.games)
        for episode in parallel_map(match.play, games, asked.jobs):
            episodes.append(episode)
            bar.update()
        share = float(np.mean([episode.wins[episode.challengers].sum() for episode in episodes]))
        if challenger is not champion:
            bar.write(f"Round {number}: the challenger won {share:.1%} of the games.")
            if challenger and share > 0.5:
                storage.write_atomically(champion_file, (champion := challenger).encode())
        rounds = [*rounds, episodes][-_REMEMBERED_ROUNDS:]
        start = challenger or learner.new_network(episodes)
        challenger = learner.fit(start, [e for each in rounds for e in each], _EPOCHS, number)
        storage.write_atomically(folder / "challenger.npz", challenger.encode())
        _write_episodes(folder / f"{number}.npz", episodes)
        (folder / f"{number - _REMEMBERED_ROUNDS}.npz").unlink(missing_ok=True)
    bar.close()


def _write_episodes(path: Path, episodes: list[Episode]) -> None:
    data = BytesIO()
    np.savez(data, *(np.asarray(part) for episode in episodes for part in episode))
    storage.write_atomically(path, data.getvalue())


def _read_episodes(path: Path) -> list[Episode]:
    with np.load(path, allow_pickle=False) as file:
        parts, size = list(file.values()), len(Episode._fields)
    return [Episode(*parts[start : start + size]) for start in range(0, len(parts), size)]


def main(argv: Sequence[str] | None = None) -> None:
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    add = parser.add_argument
    add("game", choices=GAMES)
    add("--rounds", type=int, default=40, help="rounds in all, including any already done")
    add("--games", type=int, default=300, help="games in each round's match")
    add("--work", type=int, default=8, help="playouts for each decision; HEXALT needs only 1")
    add("--jobs", type=int, default=1, help="games to play at once")
    add("--variant", action="append", help='options for a share of the games: "goal=20 bounty=4"')
    add("--folder", type=Path, default=user_cache_path("Starboard", False) / "training")
    add("--out", type=Path, help="where the champion is kept, in place of the game's own file")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The jobs have one core each.
    train(parser.parse_args(argv))


if __name__ == "__main__":
    main()
