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
from math import inf
from multiprocessing.connection import Connection
from pathlib import Path
from typing import NamedTuple

from engine.stopwatch import Stopwatch
from engine.workers import Child
from rules.core.errors import BadInputError

LOG_BYTES = 200_000
_HEARTBEAT_SECONDS = 0.5
_POLL_SECONDS = 0.25
_LOADING, _ALIVE, _CLOSED, _REFUSED = "loading", "alive", "closed", "refused"
_CRASHED, _HUNG, _STALLED = "crashed", "hung", "stalled while starting"

KioskApp = Callable[[Callable[[], None]], object]
"""Runs until the staff close it. It calls its argument, the heartbeat, on every frame."""


class Timeouts(NamedTuple):
    """All in seconds. Time that the computer spends asleep does not count towards a hang."""

    loading: float = 10
    """Until the first frame, the longest wait for the next import."""
    next_frame: float = 10
    """A slow laptop may stall for several seconds. This leaves it 5 to restart in 15."""
    slow_start: float = 60
    """It replaces `loading` if the last start stalled, so that even a very slow machine starts."""
    stable: float = 60
    """A run that lasts this long resets the backoff."""
    backoff: tuple[float, ...] = (0, 0.5, 1, 2, 3, 10, 30)
    """The wait before a restart, by the number of runs that have failed in a row."""


def supervise(app: KioskApp, folder: Path, timeouts: Timeouts = Timeouts()) -> None:  # noqa: B008
    """Keep the app running until the staff close it, and log each restart in `folder`.

    A BadInputError from the very first start, such as a missing display, is raised here.
    """
    _show_no_crash_dialogs()
    failures, first, ending = 0, True, ""
    with _log_in(folder) as log:
        log.info("The kiosk opened.")
        while True:
            began = time.monotonic()
            patience = timeouts.slow_start if ending == _STALLED else timeouts.loading
            ending, detail = _watch(app, patience, timeouts.next_frame)
            if ending == _CLOSED:
                log.info("The staff closed the kiosk.")
                return
            if ending == _REFUSED and first:
                raise BadInputError(detail)
            failures = 0 if time.monotonic() - began > timeouts.stable else failures
            pause = timeouts.backoff[min(failures, len(timeouts.backoff) - 1)]
            pause *= ending not in (_HUNG, _STALLED)  # The timeout was wait enough.
            failures, first = failures + 1, False
            log.error("The app %s. It starts again in %g s. %s", ending, pause, detail[-8000:])
            time.sleep(pause)


def _watch(app: KioskApp, at_start: float, later: float) -> tuple[str, str]:
    """Run the app once. Return how the run ended, and the details for the log."""
    try:
        with closing(Child(partial(_run, app), daemon=False)) as child:
            child.start()
            return _listen(child, at_start, later)
    except OSError as error:
        return "could not be started", str(error)


def _listen(child: Child, at_start: float, later: float) -> tuple[str, str]:
    timeout, silence, ending = at_start, Stopwatch(), _STALLED
    try:
        while silence.elapsed() < timeout:
            if child.pipe.poll(_POLL_SECONDS):
                message: tuple[str, str] = child.pipe.recv()
                if message[0] == _ALIVE:
                    timeout, ending = later, _HUNG
                elif message[0] != _LOADING:
                    return message
                silence = Stopwatch()
    except (EOFError, OSError):
        child.process.join(1)
        return "died", f"Its exit code was {child.process.exitcode}."
    return ending, f"It showed no frame for {timeout:g} s."


class _Heartbeat:
    """Reports each frame. Until the first, it reports imports, so a slow start is not a hang."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._state, self._last = pipe, _LOADING, -inf
        sys.meta_path.insert(0, self)

    def find_spec(self, *_: object) -> None:
        """Python calls this for every import. It finds nothing, so the usual finders go on."""
        if self._state == _LOADING:
            self._send()

    def __call__(self) -> None:
        if self._state == _LOADING:
            self._state, self._last = _ALIVE, -inf
        self._send()

    def _send(self) -> None:
        if (now := time.monotonic()) - self._last >= _HEARTBEAT_SECONDS:
            self._last = now
            self._pipe.send((self._state, ""))


def _run(app: KioskApp, pipe: Connection) -> None:
    try:
        app(_Heartbeat(pipe))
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
