"""Keeps the booth up: it runs in a child process, which is started again if it dies or hangs."""

import logging
import multiprocessing
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from engine.ai.worker import leave_with_parent
from rules.core.errors import BadInputError

LOG_BYTES = 200_000
_BEAT_SECONDS = 0.5
_ALIVE, _CLOSED, _REFUSED, _CRASHED = "alive", "closed", "refused", "crashed"

Booth = Callable[[Callable[[], None]], object]
"""Runs until the staff close it, and calls its argument at every frame."""


class Patience(NamedTuple):
    """In seconds."""

    starting: float = 30
    hung: float = 5
    steady: float = 60
    """A booth that lasted this long was not failing over and over."""
    pauses: tuple[float, ...] = (0, 0.5, 1, 2, 3, 10, 30)
    """Before the next start, by how many have failed in a row."""


def supervise(booth: Booth, folder: Path, patience: Patience = Patience()) -> None:  # noqa: B008
    """Until the staff close it. A booth that is refused its very first start is not retried."""
    _show_no_crash_dialogs()
    failures, first = 0, True
    with _log_in(folder) as log:
        log.info("The kiosk opened.")
        while True:
            began = time.monotonic()
            ending, detail = _watch(booth, patience)
            if ending == _CLOSED:
                log.info("The staff closed the kiosk.")
                return
            if ending == _REFUSED and first:
                raise BadInputError(detail)
            failures = 0 if time.monotonic() - began > patience.steady else failures
            pause = patience.pauses[min(failures, len(patience.pauses) - 1)]
            failures, first = failures + 1, False
            log.error("The app %s. It starts again in %g s. %s", ending, pause, detail[-8000:])
            time.sleep(pause)


def _watch(booth: Booth, patience: Patience) -> tuple[str, str]:
    """How one run of the booth ended, and what is known about it."""
    context = multiprocessing.get_context("spawn")
    near, far = context.Pipe(duplex=False)
    # Not a daemon, since a daemon may not start the bots' process.
    process = context.Process(target=_run, args=(booth, far))
    try:
        with far:
            process.start()
        wait = patience.starting
        while near.poll(wait):
            news: tuple[str, str] = near.recv()
            if news[0] != _ALIVE:
                return news
            wait = patience.hung
        return "hung", f"It showed no frame for {wait:g} s."
    except (EOFError, OSError) as error:
        if process.pid is None:
            return "could not be started", str(error)
        process.join(1)
        return "died", f"Its exit code was {process.exitcode}."
    finally:
        if process.pid is not None:
            process.kill()
            process.join()
        near.close()


def _run(booth: Booth, pipe: Connection) -> None:
    leave_with_parent()
    last = -_BEAT_SECONDS

    def beat() -> None:
        nonlocal last
        if (now := time.monotonic()) - last >= _BEAT_SECONDS:
            last = now
            pipe.send((_ALIVE, ""))

    try:
        booth(beat)
        news = _CLOSED, ""
    except BadInputError as error:
        news = _REFUSED, str(error)
    except BaseException:  # left alone, a windowed build would put it in a dialog
        news = _CRASHED, "\n" + traceback.format_exc()
    with suppress(OSError):
        pipe.send(news)
    os._exit(0)


@contextmanager
def _log_in(folder: Path) -> Iterator[logging.Logger]:
    """A disk that refuses the log must not close the booth."""
    handler: logging.Handler = logging.NullHandler()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = RotatingFileHandler(folder / "kiosk.log", "a", LOG_BYTES, 1, "utf-8")
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
    log = logging.Logger("kiosk")
    log.addHandler(handler)
    try:
        yield log
    finally:
        with suppress(OSError):
            handler.close()


def _show_no_crash_dialogs() -> None:
    if sys.platform == "win32":
        import ctypes

        # SEM_FAILCRITICALERRORS and SEM_NOGPFAULTERRORBOX, which child processes inherit.
        ctypes.windll.kernel32.SetErrorMode(0x0003)
