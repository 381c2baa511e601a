"""The `bench` command, which measures the figures in docs/performance.md."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from engine.cli import benchmarks
from rules import GAMES
from scenes.commands import bench_app, bench_start, usage
from scenes.commands.frames import SIZE

_EFFORT = benchmarks.Effort()
_PLAN = bench_app.Plan()
_APP_LINES = {
    "package_mb": "the package: {package_mb} MB unpacked",
    "first_frame_seconds": "first frame: {first_frame_seconds} s, or {start_ratio} times a bare "
    "window's {bare_window_seconds} s ({german_start_ratio} times in German)",
    "video_driver": "video driver: {video_driver}",
    "memory_mb": "memory at 1080p, after every game: {memory_mb} MB in {processes} processes",
    "motion_memory_mb": "memory after zooming and resizing too: {motion_memory_mb} MB",
    "idle_cpu_percent": "an idle table: {idle_cpu_percent}% of a core",
    "taps": "a phone's tap shows in: median {tap_median_ms} ms, slowest {tap_max_ms} ms, of {taps}",
    "idle_tap_max_ms": "the same at an idle table: slowest {idle_tap_max_ms} ms",
    "idle_frames": "frames drawn when idle: {idle_frames}; when minimised: {minimised_frames}",
}
"""Each line, keyed by a figure that it needs. Some exist only in a packaged app, or on Linux."""
_MOTIONS = {
    "change_game": "changing game on the home screen",
    "open": "opening the table",
    "camera": "the camera's own moves",
    "zoom": "zooming",
    "drag": "dragging the board",
    "resize": "resizing the window",
}


def run(arguments: Namespace) -> None:
    print("Measuring. This takes a few minutes; leave the machine alone.", file=sys.stderr)
    plan = _PLAN._replace(only=arguments.only or ())
    app: bench_app.Figures = {}
    if plan.includes("start"):
        app |= bench_start.measure(plan.start_rounds)
    if plan.includes("frames") or plan.includes("motion"):
        app |= bench_app.measure(plan)
    if getattr(sys, "frozen", False):
        app["package_mb"] = round(usage.folder_megabytes(_package_folder()), 1)
    figures = app.pop("games", {})
    for key, game in figures.items():
        game["seats"] = GAMES[key].seats[-1]
        game |= {} if plan.only else benchmarks.figures(GAMES[key], _EFFORT)
    if arguments.json:
        print(json.dumps({"size": "{}x{}".format(*SIZE), "app": app, "games": figures}))
        return
    lines = (line.format_map(app) for needed, line in _APP_LINES.items() if needed in app)
    print("The app", *lines, *_motion_lines(app), sep="\n  ")
    for key, game in figures.items():
        print(f"{GAMES[key].title}, {game['seats']} seats", *_game_lines(game), sep="\n  ")


def _game_lines(game: bench_app.Figures) -> Iterator[str]:
    if "frames" in game:
        yield f"a frame at 1080p: {_frame_line(game)}"
    yield from _motion_lines(game)
    if "4k" in game:
        yield f"a frame at 4K: {_frame_line(game['4k'])}"
        yield from benchmarks.lines(game)


def _motion_lines(figures: bench_app.Figures) -> Iterator[str]:
    for name, label in _MOTIONS.items():
        if slowest := figures.get(f"{name}_max_ms"):
            waited = figures[f"{name}_stand_ins"]
            yield f"{label}: slowest frame {slowest} ms, with up to {waited} stand-ins in a row"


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
