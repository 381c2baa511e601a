"""Many jobs in a few processes. A job whose process is killed is done again by another."""

import multiprocessing
from collections import Counter, deque
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from engine.ai.worker import leave_with_parent

T = TypeVar("T")

_TRIES = 3


def share_out(
    work: Callable[[int], T], numbers: Sequence[int], jobs: int
) -> Generator[T, None, None]:
    """The result for each number, as it comes. Closing the generator ends its processes."""
    if min(jobs, len(numbers)) <= 1:
        yield from map(work, numbers)
        return
    waiting, failures = deque(numbers), Counter[int]()
    crew: dict[Connection, BaseProcess] = {}
    busy: dict[Connection, int] = {}
    try:
        while waiting or busy:
            while waiting and len(busy) < jobs:
                pipe = next((p for p in crew if p not in busy), None) or _hire(crew, work)
                busy[pipe] = waiting.popleft()
                with suppress(OSError):  # reading finds that the process has died
                    pipe.send(busy[pipe])
            for pipe in cast(list[Connection], wait(list(busy))):
                number = busy.pop(pipe)
                try:
                    result = pipe.recv()
                except (EOFError, OSError) as error:
                    _dismiss(pipe, crew.pop(pipe))
                    failures[number] += 1
                    if failures[number] == _TRIES:
                        message = f"Job {number} ended its process {_TRIES} times."
                        raise RuntimeError(message) from error
                    waiting.appendleft(number)
                else:
                    yield result
    finally:
        for pipe, process in crew.items():
            _dismiss(pipe, process)


def _hire(crew: dict[Connection, BaseProcess], work: Callable[[int], object]) -> Connection:
    context = multiprocessing.get_context("spawn")
    near, far = context.Pipe()
    process = context.Process(target=_serve, args=(far, work), daemon=True)
    process.start()
    far.close()
    crew[near] = process
    return near


def _dismiss(pipe: Connection, process: BaseProcess) -> None:
    process.kill()
    process.join()
    pipe.close()


def _serve(pipe: Connection, work: Callable[[int], object]) -> None:
    leave_with_parent()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(work(pipe.recv()))
