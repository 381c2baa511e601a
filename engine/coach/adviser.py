"""The coach thinks in a process of its own, which starts when it is first needed."""

import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import TypeVar

from engine.ai.worker import leave_with_parent

T = TypeVar("T")


class Adviser:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    def ask(self, job: Callable[[], T]) -> Future[T]:
        """A process that dies, or cannot start, fails the future. The next job gets a new one."""
        try:
            return self._submit(job)
        except (BrokenExecutor, OSError):
            self.close()
        try:
            return self._submit(job)
        except (BrokenExecutor, OSError) as error:
            failed: Future[T] = Future()
            failed.set_exception(error)
            return failed

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _submit(self, job: Callable[[], T]) -> Future[T]:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(1, context, leave_with_parent)
        return self._pool.submit(job)
