"""The `bench` command, which measures the figures in docs/performance.md."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from engine.cli import benchmarks
from rules import GAMES
from scenes.commands import bench_app, usage
from scenes.commands.frames import SIZE

_EFFORT = benchmarks.Effort()
_PLAN = bench_app.Plan()
_APP_LINES = {
    "package_mb": "the package: {package_mb} MB unpacked",
    "first_frame_seconds": "first frame: {first_frame_seconds} s (video driver {video_driver})",
    "memory_mb": "memory at 1080p, after every game: {memory_mb} MB in {processes} processes",
    "idle_cpu_percent": "an idle table: {idle_cpu_percent}% of a core",
    "taps": "a phone's tap shows in: median {tap_median_ms} ms, slowest {tap_max_ms} ms, of {taps}",
    "idle_tap_max_ms": "the same at an idle table: slowest {idle_tap_max_ms} ms",
    "idle_frames": "frames drawn when idle: {idle_frames}; when minimised: {minimised_frames}",
}
"""Each line, keyed by a figure that it needs. Some exist only in a packaged app, or on Linux."""


def run(arguments: Namespace) -> None:
    print("Measuring. This takes a few minutes; leave the machine alone.", file=sys.stderr)
    app = bench_app.measure(_PLAN)
    if getattr(sys, "frozen", False):
        app["package_mb"] = round(usage.folder_megabytes(_package_folder()), 1)
    frames = app.pop("games")
    figures = {
        key: {"seats": game.seats[-1]} | frames[key] | benchmarks.figures(game, _EFFORT)
        for key, game in GAMES.items()
    }
    if arguments.json:
        print(json.dumps({"size": "{}x{}".format(*SIZE), "app": app, "games": figures}))
        return
    print("The app")
    for needed, line in _APP_LINES.items():
        if needed in app:
            print(" ", line.format_map(app))
    for key, game in figures.items():
        print(f"{GAMES[key].title}, {game['seats']} seats")
        print("  a frame at 1080p:", _frame_line(game))
        print("  a frame at 4K:", _frame_line(game["4k"]))
        for line in benchmarks.lines(game):
            print(" ", line)


def _package_folder() -> Path:
    folder = Path(sys.executable).parent
    return folder.parent if sys.platform == "darwin" else folder


def _frame_line(figures: bench_app.Figures) -> str:
    line = (
        "median {frame_median_ms} ms, 99th percentile {frame_p99_ms} ms, "
        "slowest {frame_max_ms} ms, of {frames}"
    )
    if "bot_cpu_percent" in figures:
        line += ", with a bot using {bot_cpu_percent}% of a core"
    return line.format_map(figures)
