"""Runs the table's bots in a worker process, so that the window stays responsive."""

import logging
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple, Protocol

from engine.ai.alliance import AlliedEvaluator
from engine.ai.caches import make_room_for
from engine.ai.evaluators import evaluator_for
from engine.ai.levels import BotMemory, Budget, choose
from engine.ai.repeatable import choose_repeatably
from engine.stopwatch import Stopwatch
from engine.workers import Worker
from rules import find_game
from rules.core.contract import OVER, AnyView
from rules.core.habits import Style

TIMEOUT = 6.0
"""Seconds beyond its budget after which a bot counts as hung. A cold start must fit in them."""
_TRIES = 2
"""How often a bot is asked before a stand-in is."""
_NO_SEARCH = Budget(work=1)

_MEMORY = BotMemory()


class Question(NamedTuple):
    game: str
    level: str
    view: AnyView
    seed: int
    budget: Budget
    repeatable: bool = False
    """Whether the answer must be the same on every machine. Only for levels with no search."""
    style: Style | None = None
    enemy: int | None = None
    """The seat that all the others are allied against, if there is one."""


class Answer(NamedTuple):
    action: Hashable
    failure: str | None = None
    """How the bot failed, "hung" or "died", if a stand-in chose the action."""


class Bots(Protocol):
    def ask(self, question: Question) -> None:
        """Start thinking about a question, and forget any earlier one."""

    def answer(self) -> Answer | None:
        """Return the answer to the last question if it is ready. Never waits for it."""

    def close(self) -> None: ...


def think(question: Question) -> Hashable:
    game, level, view, seed, budget, repeatable, style, enemy = question
    make_room_for(game)
    strategy = find_game(game).strategy
    if repeatable:
        return choose_repeatably(strategy, level, view, seed, style)
    evaluator = None
    if enemy is not None:
        evaluator = AlliedEvaluator(evaluator_for(strategy, level), view.seat, enemy)
    return choose(strategy, level, view, seed, budget, _MEMORY, evaluator, style)


class BotProcess:
    """Asks a bot, and asks again in a new process if it hangs, dies or answers illegally.

    After a second failure a stand-in chooses the move: the `normal` bot, without search.
    """

    def __init__(
        self, think: Callable[[Question], Hashable] = think, timeout: float = TIMEOUT
    ) -> None:
        self._think, self._timeout = think, timeout
        self._worker = Worker()
        self._pending: tuple[Question, Future[Hashable], Stopwatch] | None = None
        self._failures: list[str] = []

    def start(self) -> None:
        """Start the process and load the bots, so that the first question need not wait."""
        self._worker.submit(_load)

    def ask(self, question: Question) -> None:
        if self._pending:
            self._pending[1].cancel()
        self._failures = []
        self._submit(question)

    def answer(self) -> Answer | None:
        if self._pending is None:
            return None
        question, future, stopwatch = self._pending
        if not future.done():
            hung = stopwatch.elapsed() > question.budget.think + self._timeout
            return self._recover(question, "hung") if hung else None
        if future.exception() or future.result() not in question.view.actions():
            logging.warning("A bot failed: %s", future.exception() or "Its move was illegal.")
            return self._recover(question, "died")
        self._pending = None
        stood_in = len(self._failures) == _TRIES
        return Answer(future.result(), self._failures[0] if stood_in else None)

    def close(self) -> None:
        self._worker.close()
        self._pending = None

    def _submit(self, question: Question) -> None:
        self._pending = question, self._worker.submit(partial(self._think, question)), Stopwatch()

    def _recover(self, question: Question, failure: str) -> Answer | None:
        self.close()
        self._failures.append(failure)
        if len(self._failures) > _TRIES:
            return Answer(_last_resort(question, failure), self._failures[0])
        if len(self._failures) == _TRIES:
            question = question._replace(level="normal", budget=_NO_SEARCH)
        self._submit(question)
        return None


def _load() -> None:
    """Do nothing. A process that is sent this job has to import the bots."""


def _last_resort(question: Question, failure: str) -> Hashable:
    """Choose a move in this process, when not even the stand-in's process has answered."""
    view = question.view
    actions: Sequence[Hashable] = view.actions()
    if failure != "hung":  # Code that hung there would freeze the window here.
        with suppress(Exception):
            if (action := think(question)) in actions:
                return action
    return max(actions, key=partial(_immediate_result, view))


def _immediate_result(view: AnyView, action: Hashable) -> tuple[int, int]:
    """Rank an action by the rules alone: by whether it wins or loses, and then by the lead."""
    state = view.sample(Random(0))
    state.apply(action)
    result = 0 if state.actor != OVER else 1 if view.seat in state.winners() else -1
    scores = list(state.scores())
    return result, scores.pop(view.seat) - max(scores)
