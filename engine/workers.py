"""Child processes: for the bots, the coach, the arena and the kiosk."""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from typing import TypeVar

T = TypeVar("T")

_TRIES = 3


class WorkerError(Exception):
    """A job raised an exception, or its process died or could not be started."""


class Child:
    """A process that runs `target` with one end of a pipe. `pipe` is the other end.

    It ignores Ctrl+C, which is for the parent to handle, and exits when the parent does.
    Only a process that is not a daemon may start processes of its own.
    """

    def __init__(self, target: Callable[[Connection], object], *, daemon: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, self._far_end = context.Pipe()
        self.process = context.Process(target=_main, args=(target, self._far_end), daemon=daemon)

    def start(self) -> None:
        with self._far_end, _ctrl_c_blocked():
            self.process.start()

    def close(self) -> None:
        if self.process.pid is not None:
            self.process.kill()
            self.process.join()
        self.pipe.close()


class Worker:
    """Runs jobs one at a time in a child process, which is started whenever one is needed.

    A thread does all the talking to the process. A pipe holds only 8 KB on Windows and macOS,
    so sending a job to a busy process would otherwise block the caller.
    """

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1)
        self._child: Child | None = None
        self._lock = threading.Lock()
        self._closing = False

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """Queue a job, which must be picklable. If it fails, the future holds a WorkerError."""
        return self._thread.submit(self._run, job)

    def close(self) -> None:
        """Kill the process and cancel the queued jobs. A later job starts a new process."""
        with self._lock:
            self._closing = True
            if self._child and self._child.process.is_alive():
                self._child.process.kill()
        self._thread.shutdown(cancel_futures=True)
        self._discard_child()
        self._thread, self._closing = ThreadPoolExecutor(1), False

    def _run(self, job: Callable[[], T]) -> T:
        try:
            pipe = self._live_child().pipe
            pipe.send(job)
            result: T = pipe.recv()
        except (EOFError, OSError) as error:
            with self._lock:
                self._discard_child()
            raise WorkerError("The worker process died, or could not be started.") from error
        if isinstance(result, WorkerError):
            raise result
        return result

    def _live_child(self) -> Child:
        with self._lock:
            if self._closing:
                raise WorkerError("The worker was closed.")
            if self._child is None or not self._child.process.is_alive():
                self._discard_child()
                self._child = Child(_serve, daemon=True)
                self._child.start()
            return self._child

    def _discard_child(self) -> None:
        if self._child:
            self._child.close()
            self._child = None


def parallel_map(
    work: Callable[[int], T], numbers: Sequence[int], jobs: int
) -> Generator[T, None, None]:
    """Yield `work(n)` for each number as it finishes, using up to `jobs` processes.

    A job that fails is tried again. Closing the generator ends the processes.
    """
    if min(jobs, len(numbers)) <= 1:
        yield from map(work, numbers)
        return
    workers = [Worker() for _ in numbers[:jobs]]
    waiting, idle, failures = deque(numbers), list(workers), Counter[int]()
    running: dict[Future[T], tuple[Worker, int]] = {}
    try:
        while waiting or running:
            while waiting and idle:
                worker, number = idle.pop(), waiting.popleft()
                running[worker.submit(partial(work, number))] = worker, number
            # On Windows, Ctrl+C cannot interrupt a wait that has no timeout.
            for future in wait(running, 0.5, FIRST_COMPLETED).done:
                worker, number = running.pop(future)
                idle.append(worker)
                failures[number] += future.exception() is not None
                if future.exception() and failures[number] < _TRIES:
                    waiting.appendleft(number)
                else:
                    yield future.result()
    finally:
        for worker in workers:
            worker.close()


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A child inherits the block, so Ctrl+C cannot interrupt it while it is still loading."""
    if sys.platform == "win32":
        yield
    else:
        resource_tracker.ensure_running()  # Starting the tracker later would lift the block.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _main(target: Callable[[Connection], object], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    target(pipe)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _serve(pipe: Connection) -> None:
    if sys.platform != "win32":
        os.nice(5)  # With few cores, the window's frames come first.
    with suppress(EOFError, OSError):
        while True:
            job = pipe.recv()
            try:
                result = job()
            except Exception:
                result = WorkerError(traceback.format_exc())
            pipe.send(result)
