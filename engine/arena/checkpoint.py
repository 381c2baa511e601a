"""Stores an arena series' results, one line a game, so that a long run can be resumed."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

from engine import storage
from engine.arena.games import Result, Series
from engine.content.files import digest
from rules.core.errors import BadInputError


class Checkpoint:
    def __init__(self, series: Series, path: Path | None = None) -> None:
        """Load the results that are in the file. With no path, they are kept only in memory."""
        self.results: dict[int, Result] = {}
        self._path = path
        if path is None:
            return
        header = digest(replace(series, games=0, keep_saves=False))
        first, *lines = path.read_text().splitlines() if path.exists() else [header]
        if first != header:
            raise BadInputError(f"{path}: It holds the games of a series with other settings.")
        whole = [line for line in lines if line.endswith("null]")]  # The last may be truncated.
        storage.write_atomically(path, "".join(f"{line}\n" for line in (header, *whole)).encode())
        for result in (Result(*json.loads(line)) for line in whole):
            if result.number < series.games:
                self.results[result.number] = result._replace(events=Counter(result.events))

    def add(self, result: Result) -> None:
        result = self.results[result.number] = result._replace(save=None)
        if self._path:
            with self._path.open("a") as file:
                file.write(json.dumps(result) + "\n")
