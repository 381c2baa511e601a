"""Finds a seat's mistakes by screening every decision and then analysing the worst few."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import Future
from functools import partial
from typing import Any, NamedTuple

from engine.ai.levels import Budget
from engine.coach.verdict import (
    Decision,
    Screening,
    Verdict,
    decisions,
    judge,
    mistaken_together,
    screen_decision,
)
from engine.match.match import Match
from engine.stopwatch import Stopwatch
from engine.workers import Worker

SECONDS = 24.0
MOST_MISTAKES = 3
_SUSPECTS = 7
_SHORTEST_RUN = 3
"""This many wasted turns are a run. The same number of them are analysed, from its start."""
_LONGEST_GAP = 2
"""A wasted turn continues a run if it comes within this many rounds of the last."""
_SCREENING_SHARE = 0.45
"""The share of the time that is spent on screening."""
_LONGEST_SCREENING, _LONGEST_ANALYSIS = 0.3, 2.5
_SCREENING_WORK = 0.1


class Mistake(NamedTuple):
    decision: Decision
    verdict: Verdict
    run: Sequence[Decision] = ()
    """If the mistake is a run of wasted turns, all of them. `decision` is the costliest."""


class Review:
    """Runs one job at a time in the coach's process, for as long as `update` is called."""

    def __init__(self, match: Match, seat: int, adviser: Worker, work: int | None = None) -> None:
        """If given, `work` is the number of playouts for each analysis, in place of a time."""
        self.decisions = decisions(match, seat)
        self.mistakes: list[Mistake] = []
        """A run of wasted turns comes first, and then the costliest."""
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
        screened: list[tuple[Screening, Decision]] = []
        for number, decision in enumerate(self.decisions):
            budget = self._budget(_SCREENING_SHARE, len(self.decisions) - number, quick=True)
            screening = yield partial(screen_decision, self._game, decision, budget)
            screened.append((screening, decision))
            self.progress = _SCREENING_SHARE * (number + 1) / len(self.decisions)
        run = _longest_run([decision for screening, decision in screened if screening.wasted])
        ranked = sorted(screened, key=lambda pair: -pair[0].cost)[:_SUSPECTS]
        suspects = run[:_SHORTEST_RUN]
        suspects += [each for screening, each in ranked if screening.cost and each not in suspects]
        judged = []
        for number, decision in enumerate(suspects):
            budget = self._budget(1, len(suspects) - number, quick=False)
            judged.append(Mistake(decision, (yield partial(judge, self._game, decision, budget))))
            self.progress = _SCREENING_SHARE + (1 - _SCREENING_SHARE) * (number + 1) / len(suspects)
        self.mistakes = _worst(judged, run)[:MOST_MISTAKES]

    def _budget(self, until: float, jobs: int, *, quick: bool) -> Budget:
        """An even share of the time that is left, so that a slow job shortens the others."""
        if self._work is not None:
            return Budget(work=max(round(self._work * (_SCREENING_WORK if quick else 1)), 1))
        longest = _LONGEST_SCREENING if quick else _LONGEST_ANALYSIS
        return Budget(think=min(max((until * SECONDS - self._spent) / jobs, 0.001), longest))


def _longest_run(wasted: Sequence[Decision]) -> list[Decision]:
    runs: list[list[Decision]] = []
    for decision in wasted:
        if not runs or decision.view.round - runs[-1][-1].view.round > _LONGEST_GAP:
            runs.append([])
        runs[-1].append(decision)
    return max((run for run in runs if len(run) >= _SHORTEST_RUN), key=len, default=[])


def _worst(judged: list[Mistake], run: list[Decision]) -> list[Mistake]:
    """`judged` begins with the first turns of the run. If that is a mistake, it is listed once."""
    ranked = sorted(judged, key=lambda each: -each.verdict.loss.mean)
    mistakes = [each for each in ranked if each.verdict.mistake]
    if run and mistaken_together([each.verdict for each in judged[:_SHORTEST_RUN]]):
        costliest = next(each for each in ranked if each.decision in run)
        return [costliest._replace(run=run), *(m for m in mistakes if m.decision not in run)]
    return mistakes


def _timed(job: Callable[[], object]) -> tuple[object, float]:
    stopwatch = Stopwatch()
    return job(), stopwatch.elapsed()
