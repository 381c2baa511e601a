"""A player's time with one puzzle, over all their tries, and what it adds to their progress."""

from collections.abc import Callable
from concurrent.futures import Future

from engine.ai.hint import Hint
from engine.match.match import Match
from engine.match.seats import HUMAN, Seat
from engine.puzzles.attempt import Attempt
from engine.puzzles.task import Task
from scenes.app import App
from scenes.profiles.avatar import portrait_of


class Visit:
    def __init__(
        self,
        app: App,
        start: Match,
        task: Task,
        title: Callable[[], str],
        record: Callable[[bool, bool], object],
        go_on: Callable[[], object],
    ) -> None:
        """`record` is told whether a try solved it, and whether help or a retry came first."""
        self._app, self._start, self._record = app, start, record
        self.task, self.title, self.go_on = task, title, go_on
        self.hints = 0
        """How many hints have been asked for."""
        self._helped = False
        self._explaining: Future[Hint] | None = None

    def new_attempt(self) -> Attempt:
        profile = self._app.profiles.current
        solver = Seat(profile.name, HUMAN, portrait=portrait_of(profile), colour=profile.colour)
        attempt = Attempt(self._start, self.task, solver, self._app)
        if self._explaining is None:
            self.explain(attempt)
        return attempt

    def explain(self, attempt: Attempt) -> None:
        self._explaining = attempt.explain()

    @property
    def explaining(self) -> bool:
        return self._explaining is not None and not self._explaining.done()

    @property
    def solution(self) -> Hint | None:
        """It is None while the coach is working it out, or if the coach failed."""
        job = self._explaining
        return (
            job.result()
            if job and job.done() and not (job.cancelled() or job.exception())
            else None
        )

    def take_hint(self) -> None:
        self.hints, self._helped = self.hints + 1, True

    def finish(self, *, solved: bool) -> None:
        """Record the end of a try. Asking for the solution ends one too."""
        self._record(solved, self._helped)
        self._helped = True
