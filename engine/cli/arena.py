"""`arena`: play bots against each other, and report how they did."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from tqdm import tqdm

from engine import storage
from engine.ai.levels import Budget
from engine.arena.checkpoint import Checkpoint
from engine.arena.games import Result, Series
from engine.arena.summary import Record, Summary, summarise
from engine.cli.choices import read_choices
from engine.match.seats import HUMAN, LEVELS, YARDSTICKS
from rules.core.errors import BadInputError, listed

_LABEL = 28


def run(arguments: Namespace, checkpoint: Path | None = None) -> None:
    game, setup, players, seed = read_choices(arguments)
    if HUMAN in players:
        bots = listed((*LEVELS, *YARDSTICKS))
        raise BadInputError(f"The arena is for bots only: a seat is {bots}, not {HUMAN!r}.")
    folder: Path | None = arguments.save
    budget = Budget(arguments.think or Budget().think, arguments.work)
    series = Series(game.key, setup, tuple(players), arguments.games, seed, budget, bool(folder))
    saver = _Saver(folder, series) if folder else None
    figures = summarise(
        series, _play(series, arguments.jobs, saver, Checkpoint(series, checkpoint))
    )
    print(json.dumps(figures) if arguments.json else "\n".join(_report(game.title, figures)))


def _play(
    series: Series, jobs: int, saver: "_Saver | None", checkpoint: Checkpoint
) -> list[Result]:
    done, silent = set(checkpoint.results), sys.stderr is None  # a windowed build has no stderr
    progress = tqdm(
        total=series.games, initial=len(done), unit="game", file=sys.stderr, disable=silent
    )
    with progress, closing(series.results(jobs, done)) as played:
        for result in played:
            if saver and result.save:
                saver.write(result.number, result.save)
            checkpoint.add(result)
            progress.update()
    return [checkpoint.results[number] for number in range(series.games)]


class _Saver:
    """Writes one run's saves, under names that no other run in the folder has used.

    They are `GAME-SEED-0001.json` and so on, or `GAME-SEED-run2-0001.json` for a second run.
    """

    def __init__(self, folder: Path, series: Series) -> None:
        self._folder = folder
        with self._reporting_errors():
            folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=folder).close()
        prefixes = storage.numbered(f"{series.game}-{series.seed}", "-run")
        self._unused = (p for p in prefixes if not any(folder.glob(f"{p}-[0-9]*.json")))
        self._prefix = next(self._unused)

    def write(self, number: int, save: bytes) -> None:
        with self._reporting_errors():
            path = self._reserve(number)
            try:
                storage.write_atomically(path, save)
            except BaseException:
                path.unlink()
                raise

    def _reserve(self, number: int) -> Path:
        """Create the empty file, since a run that began at the same time may want its name."""
        while True:
            path = self._folder / f"{self._prefix}-{number + 1:04}.json"
            with suppress(FileExistsError):
                path.touch(exist_ok=False)
                return path
            self._prefix = next(self._unused)

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
            message = f"{self._folder}: Games cannot be saved there ({cause})."
            raise BadInputError(message) from error


def _report(title: str, figures: Summary) -> Iterator[str]:
    budget = f"work {figures['work']}" if figures["work"] else f"think {figures['think']:g} s"
    options = (f"{key} {value}" for key, value in figures["options"].items())
    games = "1 game" if figures["games"] == 1 else f"{figures['games']} games"
    facts = (games, f"seed {figures['seed']}", budget, *options)
    rounds = figures["rounds"]
    yield f"{title}: {', '.join(facts)}"
    spread = f"{rounds['least']} to {rounds['most']}, median {rounds['median']:g}"
    yield f"Rounds a game: {rounds['mean']:.1f} ({spread})"
    yield from _records("Player", zip(figures["seats"], figures["by_player"], strict=True))
    yield from _records("Seat", enumerate(figures["by_seat"]))
    for trait, records in figures["by_trait"].items():
        yield from _records(trait.capitalize(), records.items())
    yield f"\n{'Event':{_LABEL}}{'Per game':>16}{'Seen in':>9}{'95% interval':>17}"
    for kind, seen in figures["events"].items():
        yield f"{kind:{_LABEL}}{seen['mean']:16.2f}{_rate(seen['share'], seen['interval'])}"


def _records(heading: str, rows: Iterable[tuple[object, Record]]) -> Iterator[str]:
    yield f"\n{heading:{_LABEL}}{'Games':>7}{'Wins':>9}{'Rate':>9}{'95% interval':>17}{'Score':>8}"
    for label, record in rows:
        counts = f"{record['games']:7}{record['wins']:9.1f}"
        rate = _rate(record["rate"], record["interval"])
        yield f"{label!s:{_LABEL}}{counts}{rate}{record['mean_score']:8.1f}"


def _rate(rate: float, interval: tuple[float, float]) -> str:
    low, high = interval
    return f"{rate:9.1%}{f'{low:.1%} to {high:.1%}':>17}"
