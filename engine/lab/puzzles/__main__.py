"""Mines a game's puzzles from self-play, and writes rules/GAME/puzzles.json.

python -m engine.lab.puzzles GAME [--games N]

What each source game yields is kept under .work/puzzles, so a run that is stopped goes on from
where it was. Delete the game's folder there after a change to its rules or its bots.
"""

import argparse
from collections import Counter
from pathlib import Path

import msgspec
from tqdm import tqdm

from engine import storage
from engine.content import files
from engine.lab.puzzles.mining import Candidate, mine
from engine.puzzles.shipped import puzzle_file
from engine.puzzles.task import line_name
from rules import GAMES
from rules.core.game import Game

_SET = 24
_WINS = _SET // 3
"""Up to this many winning turns are taken before anything else."""


def gather(game: Game, games: int, folder: Path) -> list[Candidate]:
    """Return the candidates from so many source games, and mine those that are not yet stored."""
    rules = files.digest([game.revision, game.read_options({})])[:8]
    found: list[Candidate] = []
    for number in tqdm(range(games), disable=None):
        path = folder / game.key / f"{rules}-{number}.json"
        if not path.exists():
            data = msgspec.json.encode(mine(game, number, found), enc_hook=files.plain_text)
            storage.write_atomically(path, data, sync=False)
        found += msgspec.json.decode(path.read_bytes(), type=list[Candidate])
    return found


def select(candidates: list[Candidate], count: int = _SET) -> list[Candidate]:
    """Take the clearest puzzle of each theme and answer, then the next. The easiest comes first."""
    seen, ranked = Counter[str](), []
    for each in sorted(candidates, key=lambda c: -c.puzzle.evidence.lead):
        task = each.puzzle.task
        seen.update([each.theme, task.goal, answer := line_name(task.solution)])
        wanted = task.goal == "win" and seen["win"] <= _WINS
        ranked.append((0 if wanted else max(seen[each.theme], seen[answer]), each))
    chosen = [each for _, each in sorted(ranked, key=lambda pair: pair[0])[:count]]
    return sorted(chosen, key=lambda each: each.difficulty)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=90, help="how many source games to search")
    parser.add_argument("--folder", type=Path, default=Path(".work/puzzles"))
    asked = parser.parse_args()
    game = GAMES[asked.game]
    found = gather(game, asked.games, asked.folder)
    if len(found) < _SET:
        raise SystemExit(f"Found {len(found)} of {_SET} puzzles. Run again with more --games.")
    lines = [msgspec.json.encode(each.puzzle) for each in select(found)]
    storage.write_atomically(puzzle_file(game), b"[\n" + b",\n".join(lines) + b"\n]\n")
    print(f"Wrote {len(lines)} of {len(found)} puzzles to {puzzle_file(game)}.")


if __name__ == "__main__":
    main()
