"""A series' results so far, a line for each game, so that a long run can stop and go on."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

from engine import storage
from engine.ai.arena import Result, Series
from engine.content.files import digest
from rules.core.errors import BadInputError


class Ledger:
    def __init__(self, series: Series, path: Path | None = None) -> None:
        """With no path, the results are kept in memory alone."""
        self.results: dict[int, Result] = {}
        self._path = path
        if path is None:
            return
        heading = digest(replace(series, games=0, keep_saves=False))
        first, *lines = path.read_text().splitlines() if path.exists() else [heading]
        if first != heading:
            raise BadInputError(f"{path}: It holds the games of a series with other settings.")
        whole = [line for line in lines if line.endswith("null]")]  # the last may be cut short
        storage.write_atomically(path, "".join(f"{line}\n" for line in (heading, *whole)).encode())
        for result in (Result(*json.loads(line)) for line in whole):
            if result.number < series.games:
                self.results[result.number] = result._replace(events=Counter(result.events))

    def add(self, result: Result) -> None:
        result = self.results[result.number] = result._replace(save=None)
        if self._path:
            with self._path.open("a") as file:
                file.write(json.dumps(result) + "\n")
