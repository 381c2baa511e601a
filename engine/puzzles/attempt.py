"""One try at a puzzle: its match, and the client that tells the table how the try has ended."""

from concurrent.futures import Future
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from random import Random
from typing import NamedTuple

from engine.ai.hint import Hint
from engine.ai.plans import Plan
from engine.coach.branch import LineMatch
from engine.match.client import TableClient
from engine.match.dice import fresh_seed
from engine.match.match import Match
from engine.match.seats import HUMAN, Seat
from engine.match.session import Services, Session
from engine.puzzles.shipped import RIVAL
from engine.puzzles.solution import explain_solution, measure_try
from engine.puzzles.task import Task, line_name
from rules.core.consequences import AnyLine
from rules.core.contract import OVER, AnyState
from rules.core.language import _
from rules.core.strategy import BeamStrategy, ExpectimaxStrategy

_TOLERANCE = 1 / 3
"""A line that was never measured passes if it loses at most this share of the mistake's cost."""


class Result(Enum):
    SOLVED = auto()
    FAILED = auto()
    UNJUDGED = auto()
    """The coach's process stopped before it had measured the try."""


class Verdict(NamedTuple):
    result: Result
    loss: float = 0
    """How much less likely to win the try is than the solution, if the task is the best move."""


class _PuzzleMatch(Match):
    def __init__(self, start: Match, solver: Seat) -> None:
        """Each try has new dice, so that an earlier try tells nothing of them."""
        seats = [Seat(seat.name, RIVAL, portrait=seat.portrait) for seat in start.seats]
        seats[start.actor] = replace(solver, player=HUMAN)
        moves = [str(entry) for entry in start.history if not entry.note]
        super().__init__(
            start.game, start.setup, seats, fresh_seed(), start=start.start, recorded=moves
        )
        self.first_step = len(self.history)

    def _undo_point(self, seat: int) -> int | str:
        point = super()._undo_point(seat)
        if len(self.history) == self.first_step or (
            isinstance(point, int) and point < self.first_step
        ):
            return _("You have made no move to take back.")
        return point


class Attempt(TableClient):
    def __init__(self, start: Match, task: Task, solver: Seat, services: Services) -> None:
        """The solver takes the seat that is to move in `start`, which is left unchanged."""
        match = _PuzzleMatch(start, solver)
        super().__init__(Session(match, services))
        self.task, self.seat, self.first_step = task, match.actor, match.first_step
        self.first_view = match.view(self.seat)
        self._adviser = services.adviser
        self._measuring: Future[float] | None = None

    @property
    def tried(self) -> Plan:
        """The solver's actions so far."""
        entries = self._match.history[self.first_step :]
        return tuple(entry.action for entry in entries if entry.actor == self.seat)

    @property
    def followed_solution(self) -> bool:
        """Whether the try was the stored solution, so that its reasons apply.

        The reasons for a whole turn may name moves that follow the stored ones, such as those after
        a roll, and the solver may have chosen others.
        """
        moves, solution = self._moves, self.task.solution
        return (moves[: len(solution)] if self.task.goal == "best" else moves) == solution

    @property
    def _moves(self) -> list[str]:
        return [e.text for e in self._match.history[self.first_step :] if e.actor == self.seat]

    @property
    def ended(self) -> bool:
        """Whether the try is complete. Its verdict may take a moment more."""
        entries, strategy = self._match.history[self.first_step :], self.game.strategy
        if not entries:
            return False
        state = self._seen_state()
        if state.actor == OVER:
            return True
        if self.task.goal != "best" or isinstance(strategy, BeamStrategy):
            turn_over = strategy.horizon(state) != strategy.horizon(entries[0].before)
            return turn_over or (self.task.goal != "best" and self.task.reached(state, self.seat))
        # A move of several steps, such as placing a hex, is judged whole.
        unbroken = all(entry.actor == self.seat for entry in entries) and state.actor == self.seat
        return not (
            unbroken
            and isinstance(strategy, ExpectimaxStrategy)
            and strategy.actions_left(state, self.seat) is None
        )

    def last_event(self) -> int:
        """How far an ended try may be shown. A roll or a secret would only mislead the next."""
        match, best = self._match, self.task.goal == "best"
        others = (e for e in match.history[self.first_step :] if best and e.actor != self.seat)
        end = next((entry.events_before for entry in others), len(match.journal))
        for index in range(match.events_before(self.first_step), end):
            seen = match.journal.transition(self.seat, index)
            if seen and (seen.event.opens_turn or (best and seen.event.reveals)):
                return index
        return end

    def verdict(self) -> Verdict | None:
        """Judge an ended try. Returns None while it is being measured."""
        task, moves = self.task, self._moves
        if task.goal != "best":
            reached = task.reached(self._seen_state(), self.seat)
            return Verdict(Result.SOLVED if reached else Result.FAILED)
        best = task.chances[line_name(task.solution)]
        if moves == task.solution:
            return Verdict(Result.SOLVED)
        for name in line_name(moves), moves[0]:
            if name in task.chances and name != line_name(task.solution):
                return Verdict(Result.FAILED, best - task.chances[name])
        if self._measuring is None:
            job = partial(measure_try, self.game.key, self.first_view, task, self.tried)
            self._measuring = self._adviser.submit(job)
        if not self._measuring.done():
            return None
        if self._measuring.cancelled() or self._measuring.exception():
            return Verdict(Result.UNJUDGED)
        loss = self._measuring.result()
        close = loss <= _TOLERANCE * (best - task.chances[line_name(task.tempting)])
        return Verdict(Result.SOLVED if close else Result.FAILED, loss)

    def explain(self) -> Future[Hint]:
        return self._adviser.submit(
            partial(explain_solution, self.game.key, self.first_view, self.task)
        )

    def table_for(self, line: AnyLine) -> TableClient:
        """Return a table on which the puzzle goes on along this line."""
        return TableClient(Session(LineMatch(self._match, self.first_step, line)))

    def _seen_state(self) -> AnyState:
        return self._match.view(self.seat).sample(Random(0))
