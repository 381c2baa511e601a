"""Measures the real app as it plays each game and is left idle.

The app runs in its own process, so that its memory is what a player gets.
"""

import os
import statistics
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

import pygame

from engine.ai.hint import hint
from engine.ai.levels import Budget
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import HUMAN, seat_players
from engine.ui.window import has_display
from engine.workers import Child
from rules import GAMES
from rules.core.errors import BadInputError
from scenes.app import App
from scenes.commands import frames, launch, usage
from scenes.commands.bench_motion import Motion
from scenes.commands.frames import FrameTimer, Matches
from scenes.loop import Loop
from scenes.play import open_table

Figures = dict[str, Any]


class Plan(NamedTuple):
    starts: tuple[float, ...] = (0.0, 0.3, 0.6, 0.85)
    """Each timed run of frames begins at one of these fractions of a game."""
    frame_count: int = frames.FRAME_COUNT
    settle_seconds: float = 10
    """How long the table is left alone before it counts as idle."""
    idle_seconds: float = 4
    hint_budget: Budget = Budget()
    taps: tuple[int, int] = (100, 10)
    """How many taps on a phone are timed at a busy table, and at an idle one."""
    start_rounds: int = 7
    motion_frames: int = 20
    """How many frames are timed after each zoom, resize or change of game."""
    only: Sequence[str] = ()

    def includes(self, part: str) -> bool:
        return part in self.only or not self.only


def measure(plan: Plan) -> Figures:
    with tempfile.TemporaryDirectory() as home:
        run = partial(_run_app, plan, home)
        with closing(Child(run, daemon=False)) as child:
            child.start()
            try:
                figures: Figures = child.pipe.recv()
            except EOFError:
                raise BadInputError("The app ended before it had been measured.") from None
            child.process.join()
    return figures


def _run_app(plan: Plan, home: str, pipe: Connection) -> None:
    os.environ |= {"STARBOARD_HOME": home, "SDL_AUDIODRIVER": "dummy"}
    if not has_display():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    with launch.open_app(App.go_home) as loop:
        loop.start()
        loop.finish_loading()
        figures: Figures = {"video_driver": pygame.display.get_driver()}
        loop.window.resize(frames.SIZE)
        loop.tick()
        timer = FrameTimer(loop.app)
        played = {key: frames.matches(game, plan.starts) for key, game in GAMES.items()}
        games: dict[str, Figures] = {key: {} for key in GAMES}
        if plan.includes("frames"):
            for key, game in games.items():
                game |= _time_frames(loop, timer, played[key], plan, frames.SIZE)
            for matches in played.values():
                _ask_for_hint(loop.app, next(matches()), plan.hint_budget)
            figures |= _memory()
        if plan.includes("motion"):
            motion = Motion(loop.app, timer, plan.motion_frames)
            figures |= motion.home()
            for key, game in games.items():
                game |= motion.table([*played[key]()][-1])
            if memory := _memory():
                figures["motion_memory_mb"] = memory["memory_mb"]
        if not plan.only:
            for key, game in games.items():
                game["4k"] = _time_frames(loop, timer, played[key], plan, frames.SIZE_4K)
            timer.close()
            figures |= _taps(loop, plan) | _idle(loop, plan) | _minimised(loop, plan)
        timer.close()
    pipe.send(figures | {"games": games})


def _memory() -> Figures:
    if not (processes := usage.descendants(os.getppid())):
        return {}
    megabytes = round(sum(map(usage.peak_megabytes, processes)))
    return {"memory_mb": megabytes, "processes": len(processes)}


def _time_frames(
    loop: Loop, timer: FrameTimer, matches: Matches, plan: Plan, size: tuple[int, int]
) -> Figures:
    shown = loop.window.surface.size == size
    surface = loop.window.surface if shown else pygame.Surface(size, depth=32)
    times: list[float] = []
    bots = usage.descendants(os.getpid())
    used, start = usage.cpu_seconds(bots), time.perf_counter()
    for match in matches():
        for seconds in timer.time_frames(match, surface, plan.frame_count):
            times.append(seconds * 1000)
            if len(times) % 30 == 0:  # Otherwise the desktop would report the window as hung.
                pygame.event.clear()
                loop.window.flip()
    figures = {
        "frames": len(times),
        "frame_median_ms": round(statistics.median(times), 2),
        "frame_p99_ms": round(statistics.quantiles(times, n=100, method="inclusive")[-1], 2),
        "frame_max_ms": round(max(times), 2),
    }
    if bots:
        share = (usage.cpu_seconds(bots) - used) / (time.perf_counter() - start)
        figures["bot_cpu_percent"] = round(100 * share)
    return figures


def _ask_for_hint(app: App, match: Match, budget: Budget) -> None:
    """Start the coach's process, so that its memory is counted too."""
    view = match.view(match.actor)
    app.adviser.submit(partial(hint, match.game.key, view, budget)).result()


def _taps(loop: Loop, plan: Plan) -> Figures:
    from scenes.commands import bench_phones  # Its imports must not count towards the memory.

    return bench_phones.measure(loop, *plan.taps)


def _idle(loop: Loop, plan: Plan) -> Figures:
    _open_game(loop, HUMAN)
    _run_for(loop, plan.settle_seconds)
    processes = usage.descendants(os.getppid())
    used, start = usage.cpu_seconds(processes), time.perf_counter()
    figures: Figures = {"idle_frames": _run_for(loop, plan.idle_seconds)}
    if processes:
        share = (usage.cpu_seconds(processes) - used) / (time.perf_counter() - start)
        figures["idle_cpu_percent"] = round(100 * share, 1)
    return figures


def _minimised(loop: Loop, plan: Plan) -> Figures:
    """Count the frames drawn while minimised, with bots playing so that the table changes."""
    _open_game(loop, "easy")
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    loop.tick()
    return {"minimised_frames": _run_for(loop, plan.idle_seconds)}


def _open_game(loop: Loop, player: str) -> None:
    game = GAMES["hexalt"]  # Its sea is the most ambient motion of any table.
    seats = seat_players([player] * game.seats[-1])
    open_table(loop.app, Match(game, set_up(game, len(seats), {}), seats, seed=1), resumed=True)
    loop.tick()


def _run_for(loop: Loop, seconds: float) -> int:
    """Run the loop, and return the number of frames drawn."""
    before, end = loop.frames, time.perf_counter() + seconds
    while time.perf_counter() < end:
        loop.tick()
    return loop.frames - before
