"""Bots think in a process of their own, so that the window stays live."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from random import Random
from typing import NamedTuple, Protocol

from engine.ai.levels import Budget, choose
from engine.ai.turns import Intent
from rules import find_game
from rules.core.contract import AnyView

PATIENCE = 6.0
"""Seconds beyond its budget before a bot counts as hung. A cold start must fit in them."""

_INTENT = Intent()


class Question(NamedTuple):
    game: str
    level: str
    view: AnyView
    seed: int
    budget: Budget


class Answer(NamedTuple):
    action: Hashable
    failure: str | None = None
    """"hung" or "died" if a stand-in chose the action."""


class Bots(Protocol):
    def ask(self, question: Question) -> None:
        """Start thinking. Any earlier question is forgotten."""

    def answer(self) -> Answer | None:
        """The answer to the last question once it is ready. Never blocks."""

    def close(self) -> None: ...


def think(question: Question) -> Hashable:
    game, level, view, seed, budget = question
    return choose(find_game(game).strategy, level, view, seed, budget, _INTENT)


class BotProcess:
    def __init__(
        self, mind: Callable[[Question], Hashable] = think, patience: float = PATIENCE
    ) -> None:
        self._mind, self._patience = mind, patience
        self._child: tuple[BaseProcess, Connection] | None = None
        self._question: Question | None = None
        self._unanswered = 0
        self._deadline = 0.0

    def start(self) -> None:
        """Have the process ready before its first question. Failing here is not yet a fault."""
        if self._child is None:
            context = multiprocessing.get_context("spawn")
            with suppress(OSError):
                near, far = context.Pipe()
                process = context.Process(target=_serve, args=(far, self._mind), daemon=True)
                process.start()
                far.close()
                self._child = process, near

    def ask(self, question: Question) -> None:
        self.start()
        self._question = question
        self._unanswered += 1
        thinking = question.budget.think * self._unanswered
        self._deadline = time.monotonic() + thinking + self._patience
        if self._child:
            with suppress(OSError):  # `answer` finds that the process has died
                self._child[1].send(question)

    def answer(self) -> Answer | None:
        question = self._question
        if question is None:
            return None
        if self._child is None:
            return self._stand_in(question, "died")
        try:
            while self._child[1].poll():
                action = self._child[1].recv()
                self._unanswered -= 1
                if self._unanswered:
                    continue
                if action not in question.view.actions():
                    return self._stand_in(question, "died")
                self._question = None
                return Answer(action)
        except (EOFError, OSError, pickle.UnpicklingError):
            return self._stand_in(question, "died")
        return self._stand_in(question, "hung") if time.monotonic() > self._deadline else None

    def close(self) -> None:
        if self._child:
            process, pipe = self._child
            process.kill()
            process.join()
            pipe.close()
        self._child, self._question, self._unanswered = None, None, 0

    def _stand_in(self, question: Question, failure: str) -> Answer:
        # The bot's own code may be what failed, so none of it runs here.
        self.close()
        return Answer(Random(question.seed).choice(question.view.actions()), failure)


def leave_with_parent() -> None:
    """End this process when its parent ends, however that happens, and not on Ctrl+C."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()


def _serve(pipe: Connection, mind: Callable[[Question], Hashable]) -> None:
    leave_with_parent()
    if sys.platform != "win32":
        os.nice(5)  # with few cores, the window's frames come first
    with suppress(EOFError, OSError):
        while True:
            pipe.send(mind(pipe.recv()))
