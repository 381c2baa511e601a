"""Pictures of a game's board for previews and thumbnails. They show only what is public."""

import io
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import FRect, Rect, Surface

from engine import storage
from engine.match import saves
from engine.match.match import Match
from engine.settings import Settings
from engine.ui.canvas import MIN_UNITS, Canvas
from engine.ui.frame import Frame
from rules.core.events import NOBODY, Voice
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState
from scenes.games import PRESENTATIONS
from scenes.table import players
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import CLEAR

THUMBNAIL = (360, 240)
_BOARD_HEIGHT = 720
_MIN_SCALE = 0.5
_MAX_THUMBNAILS = 120


class _NoCommands:
    """Commands that do nothing, for a table that is only drawn."""

    def attempt(self, *plan: Hashable, warning: str | None = None) -> None: ...
    def refuse(self, reason: str) -> None: ...
    def undo(self) -> None: ...


def board_picture(match: Match, size: tuple[int, int]) -> Surface:
    presentation, view = PRESENTATIONS[match.game.key], match.view(NOBODY)
    scale = max(size[1] / _BOARD_HEIGHT, _MIN_SCALE)
    surface = Surface([round(side * scale) for side in MIN_UNITS], depth=32)
    ui = Frame(surface, Settings(reduced_motion=True), skin=presentation.skin)
    table = presentation.table(_NoCommands())
    voice = presentation.log(view, Voice(match.names, NOBODY)).voice
    render = RenderState(view, view, None, 1, False, match.seats, voice)
    layout = Layout(ui, table.hand_height)
    players.measure(ui, layout, table, render)
    table.draw_board(ui, layout, render)
    board = ui.pixels(layout.board.inflate(24, 24))
    zoom = max(board.w / size[0], board.h / size[1])
    crop = Rect(0, 0, size[0] * zoom, size[1] * zoom).move_to(center=board.center)
    whole = surface.get_rect()
    return pygame.transform.smoothscale(surface.subsurface(crop.clamp(whole).clip(whole)), size)


def thumbnail(match: Match, home: Path) -> Surface:
    """Return a small board picture. It is cached on disk, since drawing it loads the game's art."""
    path = home / "thumbnails" / f"{saves.digest(match)[:24]}.png"
    with suppress(pygame.error, OSError):
        return shapes.fast(pygame.image.load(path))
    picture, data = board_picture(match, THUMBNAIL), io.BytesIO()
    pygame.image.save(picture, data, path.name)
    with suppress(OSError):
        storage.write_atomically(path, data.getvalue(), sync=False)
        for _, old in storage.newest_first(path.parent, "*.png")[_MAX_THUMBNAILS:]:
            old.unlink()
    return picture


def draw_framed(ui: Canvas, picture: Surface, rect: FRect, radius: float) -> None:
    box = ui.pixels(rect)
    ui.put(_framed(picture, box.size, ui.px(radius)), box.x, box.y)


@cached
def _framed(picture: Surface, size: tuple[int, int], radius: int) -> Surface:
    result = shapes.panel(size, radius, (255, 255, 255), CLEAR, 0).copy()
    result.blit(pygame.transform.smoothscale(picture, size), special_flags=pygame.BLEND_RGB_MULT)
    return result
