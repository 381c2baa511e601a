"""Times the app from the start of its process to its first frame, beside a bare pygame window."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from engine.ui.window import has_display
from scenes.commands.first_frame import APP, BARE, VARIABLE

_PROGRAMS = {"bare": (BARE, "en"), "english": (APP, "en"), "german": (APP, "de")}


def measure(rounds: int) -> dict[str, float]:
    """The programs take turns, so that all meet the same load. A first round fills the caches."""
    with tempfile.TemporaryDirectory() as home:
        runs = [[_time(home, *each) for each in _PROGRAMS.values()] for _ in range(rounds + 1)]
    bare, english, german = map(statistics.median, zip(*runs[1:], strict=True))
    return {
        "bare_window_seconds": round(bare, 3),
        "first_frame_seconds": round(english, 3),
        "start_ratio": round(english / bare, 2),
        "german_start_ratio": round(german / bare, 2),
    }


def _time(home: str, kind: str, language: str) -> float:
    env = os.environ | {VARIABLE: kind, "STARBOARD_HOME": home}
    if not has_display():
        env["SDL_VIDEODRIVER"] = "dummy"
    script = [] if getattr(sys, "frozen", False) else [str(Path(__file__).parents[2] / "main.py")]
    start = time.perf_counter()
    subprocess.run([sys.executable, *script, "--language", language], env=env, check=True)
    return time.perf_counter() - start
