"""Finds a seat's mistakes by screening every decision and then analysing the worst few."""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from engine.ai.levels import Budget
from engine.coach.verdict import Decision, Verdict, decisions, judge, screen_decision
from engine.match.match import Match
from engine.stopwatch import Stopwatch
from engine.workers import Worker

SECONDS = 24.0
MOST_MISTAKES = 3
_SUSPECTS = 7
_SCREENING_SHARE = 0.45
"""The share of the time that is spent on screening."""
_LONGEST_SCREENING, _LONGEST_ANALYSIS = 0.3, 2.5
_SCREENING_WORK = 0.1


class Mistake(NamedTuple):
    decision: Decision
    verdict: Verdict


class Review:
    """Runs one job at a time in the coach's process, for as long as `update` is called."""

    def __init__(self, match: Match, seat: int, adviser: Worker, work: int | None = None) -> None:
        """If given, `work` is the number of playouts for each analysis, in place of a time."""
        self.decisions = decisions(match, seat)
        self.mistakes: list[Mistake] = []
        """The costliest first."""
        self.progress = 0.0
        self.done = self.failed = False
        self._game, self._work = match.game.key, work
        self._adviser, self._jobs = adviser, self._plan()
        self._spent = 0.0
        self._job: Future[tuple[Any, float]] | None = None

    def update(self) -> None:
        while not self.done and (self._job is None or self._job.done()):
            answer = None
            if self._job and (self._job.cancelled() or self._job.exception()):
                self.done = self.failed = True
                return
            if self._job:
                answer, seconds = self._job.result()
                self._spent += seconds
            try:
                self._job = self._adviser.submit(partial(_timed, self._jobs.send(answer)))
            except StopIteration:
                self.done, self.progress = True, 1.0

    def _plan(self) -> Generator[Callable[[], object], Any, None]:
        costs: list[float] = []
        for number, decision in enumerate(self.decisions):
            budget = self._budget(_SCREENING_SHARE, len(self.decisions) - number, quick=True)
            costs.append((yield partial(screen_decision, self._game, decision, budget)))
            self.progress = _SCREENING_SHARE * (number + 1) / len(self.decisions)
        ranked = sorted(zip(costs, self.decisions, strict=True), key=lambda pair: -pair[0])
        suspects = [decision for cost, decision in ranked[:_SUSPECTS] if cost > 0]
        found = []
        for number, decision in enumerate(suspects):
            budget = self._budget(1, len(suspects) - number, quick=False)
            verdict = yield partial(judge, self._game, decision, budget)
            if verdict.mistake:
                found.append(Mistake(decision, verdict))
            self.progress = _SCREENING_SHARE + (1 - _SCREENING_SHARE) * (number + 1) / len(suspects)
        self.mistakes = sorted(found, key=lambda m: -m.verdict.loss.mean)[:MOST_MISTAKES]

    def _budget(self, until: float, jobs: int, *, quick: bool) -> Budget:
        """An even share of the time that is left, so that a slow job shortens the others."""
        if self._work is not None:
            return Budget(work=max(round(self._work * (_SCREENING_WORK if quick else 1)), 1))
        longest = _LONGEST_SCREENING if quick else _LONGEST_ANALYSIS
        return Budget(think=min(max((until * SECONDS - self._spent) / jobs, 0.001), longest))


def _timed(job: Callable[[], object]) -> tuple[object, float]:
    stopwatch = Stopwatch()
    return job(), stopwatch.elapsed()
