"""One sitting at the real app, measured: it starts, plays each game, and is left alone.

It has a process of its own, so that its start and its memory are those that a player gets.
"""

import os
import statistics
import tempfile
import time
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
from scenes.loop import Loop
from scenes.play import open_table

Figures = dict[str, Any]


class Plan(NamedTuple):
    starts: tuple[float, ...] = (0.0, 0.3, 0.6, 0.85)
    """Each stretch of frames begins this far through one game."""
    stretch: int = frames.STRETCH
    settling: float = 10
    """Seconds for which the table is left alone before it counts as idle."""
    watching: float = 4
    hinting: Budget = Budget()


def measure(plan: Plan) -> Figures:
    with tempfile.TemporaryDirectory() as home:
        sit = partial(_sit, plan, home, time.time())
        with closing(Child(sit, daemon=False)) as child:
            child.start()
            try:
                figures: Figures = child.pipe.recv()
            except EOFError:
                raise BadInputError("The app ended before it had been measured.") from None
            child.process.join()
    return figures


def _sit(plan: Plan, home: str, begun: float, pipe: Connection) -> None:
    os.environ |= {"STARBOARD_HOME": home, "SDL_AUDIODRIVER": "dummy"}
    if not has_display():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
    with launch.opened(App.go_home) as loop:
        loop.start()
        figures: Figures = {"first_frame_seconds": round(time.time() - begun, 2)}
        figures["video_driver"] = pygame.display.get_driver()
        loop.window.resize(frames.SIZE)
        loop.tick()
        table = frames.Table(loop.app)
        played = {key: frames.matches(game, plan.starts) for key, game in GAMES.items()}
        games = {key: _frames(loop, table, played[key], plan, frames.SIZE) for key in GAMES}
        for matches in played.values():
            _ask_a_hint(loop.app, next(matches()), plan.hinting)
        if family := usage.descendants(os.getppid()):
            figures["memory_mb"] = round(sum(map(usage.peak_megabytes, family)))
            figures["processes"] = len(family)
        for key, game in games.items():
            game["4k"] = _frames(loop, table, played[key], plan, frames.SIZE_4K)
        table.close()
        figures |= _idle(loop, plan) | _minimised(loop, plan)
    pipe.send(figures | {"games": games})


def _frames(
    loop: Loop, table: frames.Table, matches: frames.Matches, plan: Plan, size: tuple[int, int]
) -> Figures:
    shown = loop.window.surface.size == size
    surface = loop.window.surface if shown else pygame.Surface(size, depth=32)
    times: list[float] = []
    bots = usage.descendants(os.getpid())
    thought, start = usage.cpu_seconds(bots), time.perf_counter()
    for match in matches():
        for seconds in table.stretch(match, surface, plan.stretch):
            times.append(seconds * 1000)
            if len(times) % 30 == 0:  # or the desktop would take the window for hung
                pygame.event.clear()
                loop.window.flip()
    figures = {
        "frames": len(times),
        "frame_median_ms": round(statistics.median(times), 2),
        "frame_p99_ms": round(statistics.quantiles(times, n=100, method="inclusive")[-1], 2),
        "frame_max_ms": round(max(times), 2),
    }
    if bots:
        share = (usage.cpu_seconds(bots) - thought) / (time.perf_counter() - start)
        figures["bot_cpu_percent"] = round(100 * share)
    return figures


def _ask_a_hint(app: App, match: Match, budget: Budget) -> None:
    """So that the coach's process counts too."""
    view = match.view(match.actor)
    app.adviser.submit(partial(hint, match.game.key, view, budget)).result()


def _idle(loop: Loop, plan: Plan) -> Figures:
    _sit_down(loop, HUMAN)
    _turn_for(loop, plan.settling)
    family = usage.descendants(os.getppid())
    used, start = usage.cpu_seconds(family), time.perf_counter()
    figures: Figures = {"idle_frames": _turn_for(loop, plan.watching)}
    if family:
        share = (usage.cpu_seconds(family) - used) / (time.perf_counter() - start)
        figures["idle_cpu_percent"] = round(100 * share, 1)
    return figures


def _minimised(loop: Loop, plan: Plan) -> Figures:
    """Bots are playing, so there would be plenty to draw."""
    _sit_down(loop, "easy")
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    loop.tick()
    return {"minimised_frames": _turn_for(loop, plan.watching)}


def _sit_down(loop: Loop, player: str) -> None:
    game = GAMES["hexalt"]  # its sea is the most ambient motion of any table
    seats = seat_players([player] * game.seats[-1])
    open_table(loop.app, Match(game, set_up(game, len(seats), {}), seats, seed=1), resumed=True)
    loop.tick()


def _turn_for(loop: Loop, seconds: float) -> int:
    """Returns how many frames were drawn."""
    before, end = loop.frames, time.perf_counter() + seconds
    while time.perf_counter() < end:
        loop.tick()
    return loop.frames - before
