"""A game's poster as the attract loop will show it, in the staff panel or on the whole screen."""

import pygame
from pygame import FRect, Surface

from engine.kiosk.kit import Exhibit
from engine.kiosk.store import KioskStore
from engine.settings import Settings
from engine.ui import widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.scene_stack import Scene
from engine.ui.widgets import Button
from rules.core.language import _
from scenes.app import App
from scenes.board_picture import draw_framed
from scenes.common import art
from scenes.games import PRESENTATIONS
from scenes.kiosk import poster
from sprites.backdrop import ARRIVAL_SECONDS


class Preview(Scene):
    def __init__(self, app: App, store: KioskStore) -> None:
        self._app, self._store = app, store
        self._exhibit: Exhibit | None = None
        self._small: tuple[object, Surface] | None = None

    def show(self, exhibit: Exhibit) -> None:
        self._exhibit = exhibit
        self._app.scenes.push(self)

    def draw(self, ui: Frame) -> None:
        assert self._exhibit is not None
        self._draw_poster(ui, self._exhibit)
        close = self._app.scenes.pop
        ui.add(Hotspot("poster", ui.rect, close, focusable=False))
        box = FRect(0, 0, ui.grown(320, 0.5), widgets.row_height(ui))
        box.topright = ui.rect.right - 30, 30
        widgets.button(
            ui, box, Button(_("Close the preview"), close, pygame.K_ESCAPE, name="close")
        )

    def draw_small(self, ui: Frame, rect: FRect, exhibit: Exhibit) -> None:
        size = ui.pixels(rect).size
        key = self._store.kits.kit, exhibit.game.key, size
        if self._small is None or self._small[0] != key:
            large = Surface((1280, 720), depth=32)
            self._draw_poster(Frame(large, Settings()), exhibit)
            self._small = key, pygame.transform.smoothscale(large, size)
        draw_framed(ui, self._small[1], rect, 16)

    def _draw_poster(self, ui: Frame, exhibit: Exhibit) -> None:
        presentation = PRESENTATIONS[exhibit.game.key]
        ui.skin = presentation.skin
        art.draw_backdrop(ui, presentation, ARRIVAL_SECONDS)
        poster.draw_column(ui, self._store.kits.kit, exhibit)
