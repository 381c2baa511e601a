"""Runs the kiosk's app in a child process, and restarts it if it dies or hangs."""

import logging
import os
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from logging.handlers import RotatingFileHandler
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from engine.stopwatch import Stopwatch
from engine.workers import Child
from rules.core.errors import BadInputError

LOG_BYTES = 200_000
_HEARTBEAT_SECONDS = 0.5
_POLL_SECONDS = 0.25
_ALIVE, _CLOSED, _REFUSED, _CRASHED = "alive", "closed", "refused", "crashed"

KioskApp = Callable[[Callable[[], None]], object]
"""Runs until the staff close it. It calls its argument, the heartbeat, on every frame."""


class Timeouts(NamedTuple):
    """All in seconds. Time that the computer spends asleep does not count towards a hang."""

    first_frame: float = 30
    next_frame: float = 5
    stable: float = 60
    """A run that lasts this long resets the backoff."""
    backoff: tuple[float, ...] = (0, 0.5, 1, 2, 3, 10, 30)
    """The wait before a restart, by the number of runs that have failed in a row."""


def supervise(app: KioskApp, folder: Path, timeouts: Timeouts = Timeouts()) -> None:  # noqa: B008
    """Keep the app running until the staff close it, and log each restart in `folder`.

    A BadInputError from the very first start, such as a missing display, is raised here.
    """
    _show_no_crash_dialogs()
    failures, first = 0, True
    with _log_in(folder) as log:
        log.info("The kiosk opened.")
        while True:
            began = time.monotonic()
            ending, detail = _watch(app, timeouts)
            if ending == _CLOSED:
                log.info("The staff closed the kiosk.")
                return
            if ending == _REFUSED and first:
                raise BadInputError(detail)
            failures = 0 if time.monotonic() - began > timeouts.stable else failures
            pause = timeouts.backoff[min(failures, len(timeouts.backoff) - 1)]
            failures, first = failures + 1, False
            log.error("The app %s. It starts again in %g s. %s", ending, pause, detail[-8000:])
            time.sleep(pause)


def _watch(app: KioskApp, timeouts: Timeouts) -> tuple[str, str]:
    """Run the app once. Return how the run ended, and the details for the log."""
    try:
        with closing(Child(partial(_run, app), daemon=False)) as child:
            child.start()
            return _listen(child, timeouts)
    except OSError as error:
        return "could not be started", str(error)


def _listen(child: Child, timeouts: Timeouts) -> tuple[str, str]:
    timeout, silence = timeouts.first_frame, Stopwatch()
    try:
        while silence.elapsed() < timeout:
            if child.pipe.poll(_POLL_SECONDS):
                message: tuple[str, str] = child.pipe.recv()
                if message[0] != _ALIVE:
                    return message
                timeout, silence = timeouts.next_frame, Stopwatch()
    except (EOFError, OSError):
        child.process.join(1)
        return "died", f"Its exit code was {child.process.exitcode}."
    return "hung", f"It showed no frame for {timeout:g} s."


def _run(app: KioskApp, pipe: Connection) -> None:
    last = -_HEARTBEAT_SECONDS

    def heartbeat() -> None:
        nonlocal last
        if (now := time.monotonic()) - last >= _HEARTBEAT_SECONDS:
            last = now
            pipe.send((_ALIVE, ""))

    try:
        app(heartbeat)
        message = _CLOSED, ""
    except BadInputError as error:
        message = _REFUSED, str(error)
    except BaseException:  # A windowed build would show an uncaught exception in a dialog.
        message = _CRASHED, "\n" + traceback.format_exc()
    with suppress(OSError):
        pipe.send(message)
    os._exit(0)


@contextmanager
def _log_in(folder: Path) -> Iterator[logging.Logger]:
    """Open the log. If it cannot be written, the kiosk runs without one."""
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
