"""Finds what would shut somebody out of a screen: small targets, and text that cannot be read.

python -m tests.scenes.audit GAME [EVERY]   plays a crowded game, and audits every so many decisions
at each window and text size.
"""

import sys
from collections import Counter
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pygame
from pygame import FRect

from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import Seat
from engine.ui import theme, typeset
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP
from rules import GAMES
from rules.core.contract import OVER
from tests.scenes.driver import scratch_driver

SMALLEST_TEXT, CONTRAST, LARGE_TEXT, LARGE_CONTRAST = 15, 4.5, 24, 3
SCREENS = [((1920, 1080), 100), ((1920, 1080), 150), ((1024, 768), 150), ((1720, 720), 100)]
NAMES = [f"{first} Montgomery-Wode"[:20] for first in ("Ann", "Bea", "Cyd", "Dov", "Eve", "Fay")]


class Written(NamedTuple):
    text: str
    box: FRect


def faults(driver):
    """Return one line for each problem on the top scene."""
    scenes, found, written = driver.scenes, [], []
    surface = driver.surface.copy()
    skin = next(s for s in reversed(scenes.stack) if not s.overlay).skin
    ui, real = Frame(surface, driver.app.settings, skin=skin), Canvas.text
    if scenes.top.overlay:
        surface.fill(theme.INK)

    def text(canvas, words, style, at, colour=theme.TEXT, align=0, room=None, alpha=1):
        if words and alpha == 1:
            found.extend(_text_faults(canvas, words, style, at, colour, align, room, written, ui))
        return real(canvas, words, style, at, colour, align, room, alpha)

    def panel(canvas, rect, fill=None, *args, real=Canvas.panel, **more):
        if canvas is ui and fill and len(fill) == 3:  # Text under an opaque panel cannot overlap.
            written[:] = [line for line in written if not rect.contains(line.box)]
        real(canvas, rect, fill, *args, **more)

    def plate(canvas, rect, *args, real=Canvas.plate, **more):
        written[:] = [line for line in written if not rect.contains(line.box)]
        real(canvas, rect, *args, **more)

    with (
        patch.object(Canvas, "plate", plate),
        patch.object(Canvas, "text", text),
        patch.object(Canvas, "panel", panel),
        patch.object(Frame, "layer", lambda ui, name, rect, key, draw: draw()),
    ):
        scenes.top.draw(ui)
    for a, b in combinations(written, 2):
        if a.text != b.text and a.box.colliderect(b.box):
            found.append(f"overlap: {a.text!r} and {b.text!r}")
    for spot in ui.hotspots:
        # A hotspot with only a tooltip may be smaller, since it catches a touch near it.
        if spot.rect and spot.press and min(spot.rect.size) < FINGERTIP - 0.5:
            found.append(f"small target: {spot.name!r} is {spot.rect.w:.0f} by {spot.rect.h:.0f}")
    return found


def _text_faults(canvas, words, style, at, colour, align, room, written, ui):
    size, scale = canvas.font_px(style), canvas.scale
    width = canvas.measure(words, style)
    if room is not None and width > room + 1:
        least = typeset.width(words, style.font, min(round(SMALLEST_TEXT * scale), size)) / scale
        # A long name may be truncated, since its tooltip shows it in full.
        if least > room + 1 and not any(words.startswith(name) for name in NAMES):
            yield f"cut short: {words!r}"
        width = room
    if style.size < SMALLEST_TEXT:
        yield f"small text: {words!r} at {style.size:.0f}"
    tall = size / scale * 0.7
    box = FRect(at[0] - width * align + 1, at[1] - tall / 2, max(width - 2, 1), tall)
    seen = canvas.pixels(box).clip(canvas.surface.get_clip())
    if canvas is ui and not ui.rect.inflate(2, 2).contains(box) and seen:
        yield f"off the screen: {words!r}"
    if not seen:
        return
    outlined = written and written[-1].text == words
    if canvas is ui:
        written.append(Written(words, FRect([n / scale for n in seen])))
    ground = pygame.transform.average_color(canvas.surface, seen)
    needed = LARGE_CONTRAST if style.size >= LARGE_TEXT else CONTRAST
    ratio = contrast(theme.on_paper(colour) if canvas.skin.paper else colour, ground)
    shadow = colour[:3] in (theme.INK, theme.BLACK) and ratio < 2.5
    if canvas is ui and not (outlined or shadow) and ratio < needed:
        yield f"weak contrast: {words!r} has {ratio:.1f}"


def contrast(a, b):
    """As WCAG 2 defines it."""
    dark, light = sorted(map(theme.luminance, (a, b)))
    return (light + 0.05) / (dark + 0.05)


def crowded_game(key, size, text_percent, every):
    """Play a game whose seats all have long names, and yield the driver every few decisions."""
    game, decisions = GAMES[key], 0
    seats = [Seat(NAMES[n], "easy" if n else "human") for n in range(game.seats[-1])]
    match = Match(game, set_up(game, len(seats), {}), seats, seed=3)
    with scratch_driver(size, reduced_motion=True, text_percent=text_percent, tips=False) as driver:
        while (seat := match.actor) != OVER:
            view = match.view(seat)
            if seat == 0 and len(view.actions()) > 1:
                if decisions % every == 0:
                    yield driver.sit(match)
                decisions += 1
            match.play(seat, choose(game.strategy, "easy", view, match.bot_seed(), Budget(work=1)))


def main(key, every="7"):
    for size, percent in SCREENS:
        games = crowded_game(key, size, percent, int(every))
        found = Counter(fault for driver in games for fault in set(faults(driver)))
        print(f"{size[0]}x{size[1]} at {percent}%: {len(found)} faults")
        for fault, times in sorted(found.items()):
            print(f"  {times:3} x {fault}")


if __name__ == "__main__":
    main(*sys.argv[1:])
