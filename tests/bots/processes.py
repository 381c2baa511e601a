"""Running a program, and knowing when it and all that it started have gone."""

import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
GIVE_UP = 120
"""Seconds after which a wait has plainly failed."""


@contextmanager
def program(source, *arguments):
    process = subprocess.Popen(
        [sys.executable, "-c", source, *arguments],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )
    with process:
        try:
            yield process
        finally:
            process.kill()


def until(found):
    """Wait until `found()` gives a true value, and return it."""
    deadline = time.monotonic() + GIVE_UP
    while not (value := found()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return value


def last_words(process):
    """The rest of the output. Children inherit the pipe, so it ends only when all have ended."""
    return process.communicate(timeout=GIVE_UP)[0]
