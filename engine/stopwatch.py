"""Measures timeouts and time budgets without counting the time that a computer spends asleep."""

import time

_LONGEST_GAP = 1.0
"""Seconds between two readings beyond which the process may have been suspended."""


class Stopwatch:
    """Counts the seconds for which this process has been running. Read it several times a second.

    The system's monotonic clock runs on while a process is stopped, and on some systems while
    the computer sleeps. A long gap between readings therefore counts only as the CPU time that
    the process used in it.
    """

    def __init__(self) -> None:
        self._elapsed = 0.0
        self._wall, self._cpu = time.monotonic(), time.process_time()

    def elapsed(self) -> float:
        wall, cpu = time.monotonic(), time.process_time()
        gap = wall - self._wall
        self._elapsed += gap if gap <= _LONGEST_GAP else cpu - self._cpu
        self._wall, self._cpu = wall, cpu
        return self._elapsed
