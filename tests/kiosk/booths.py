"""Stand-ins for the booth, each with one way of going wrong. They count their runs in a file."""

import os
import signal
import time

from rules.core.errors import BadInputError


def flaky(runs, faults, transition):
    with runs.open("a") as file:
        file.write("x")
    fault = [*faults, None][runs.stat().st_size - 1]
    if fault == "refuse":
        raise BadInputError("There is no display.")
    transition()
    if fault == "raise":
        raise ValueError("A long story. " * 2000)
    if fault == "kill":
        os.kill(os.getpid(), signal.SIGTERM)
    if fault == "hang":
        time.sleep(600)


def waits_for(signal_file, transition):
    """Runs until a file exists."""
    transition()
    print("running", flush=True)
    while not signal_file.exists():
        time.sleep(0.05)
        transition()
