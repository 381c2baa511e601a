"""The kiosk's home screen, from which one tap starts a demo."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from engine.kiosk.kit import Exhibit
from engine.kiosk.store import KioskStore
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.scene_stack import Scene
from engine.ui.widgets import GAP, Button
from rules.core.language import _
from scenes.app import App
from scenes.common import art
from scenes.common.settings import SettingsDialog
from scenes.games import PRESENTATIONS
from scenes.kiosk import brand, games, poster
from sprites.backdrop import ARRIVAL_SECONDS
from sprites.shapes import CLEAR

_MARGIN = 48
_INSET = 16
_TAGLINE = theme.PROMPT._replace(size=23)
_POSTER_GAP = 24
_MAX_POSTER_WIDTH = 900
_MAIN_HEIGHT = 80


class Lobby(Scene):
    """It has a poster for each game on show. With only one, it is that game's own page."""

    def __init__(self, app: App, store: KioskStore, next_visitor: Callable[[], Button]) -> None:
        self._app, self._store, self._next_visitor = app, store, next_visitor

    def draw(self, ui: Frame) -> None:
        kit = self._store.kits.kit
        exhibits = [kit.exhibits[key] for key in kit.shown]
        screen = ui.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        bar = FRect(screen.x, screen.y - 12, screen.w, 84)
        buttons = FRect(0, 0, ui.grown(500, 0.5), widgets.row_height(ui))
        buttons.midright = bar.midright
        if len(exhibits) == 1:
            self._draw_page(ui, exhibits[0])
        else:
            self._draw_chooser(ui, screen, bar.move_to(w=buttons.x - bar.x - GAP), exhibits)
        settings = partial(self._app.scenes.push, SettingsDialog(self._app))
        gear = Button(_("Settings"), settings, name="Settings", icon="gear")
        widgets.button_row(ui, buttons, self._next_visitor(), gear)

    def _draw_page(self, ui: Frame, exhibit: Exhibit) -> None:
        kit, presentation = self._store.kits.kit, PRESENTATIONS[exhibit.game.key]
        ui.skin = presentation.skin
        art.draw_backdrop(ui, presentation, ARRIVAL_SECONDS)
        area = poster.draw_heading(ui, kit, exhibit, 24).inflate(-40, 0)
        main = area.move_to(h=112)
        press = self._demo(exhibit)
        if ui.add(Hotspot(("demo", exhibit.game.key), main, press, keys=(pygame.K_1,))):
            widgets.focus_ring(ui, main, 20)
        self._draw_demo_face(ui, main, theme.TITLE)
        at = main.centerx, main.bottom + 28
        ui.text(_("Guided  ·  5 to 8 minutes"), theme.STRONG, at, align=0.5, room=area.w)
        self._draw_other_ways(ui, exhibit, FRect(area.x, main.bottom + 68, area.w, 84))
        if exhibit.link or exhibit.offer:
            card = FRect(0, 0, 640, poster.OFFER_HEIGHT if exhibit.link else 160)
            card.bottomright = ui.rect.right - _MARGIN, ui.rect.bottom - _MARGIN
            brand.draw_offer(ui, kit, exhibit, card)

    def _draw_chooser(self, ui: Frame, screen: FRect, bar: FRect, exhibits: list[Exhibit]) -> None:
        kit = self._store.kits.kit
        art.draw_dimmed_cover(ui, PRESENTATIONS[self._app.current_game])
        if not (logo := brand.draw_logo(ui, kit, bar.move_to(w=360), 0)):
            ui.sprite("common/logo.png", (bar.x + 40, bar.centery), 84)
        x = bar.x + (logo + 32 if logo else 98)
        ui.text(_("Choose a game"), theme.TITLE, (x, bar.centery - 2), room=bar.right - x)
        size = min(screen.w, _MAX_POSTER_WIDTH * len(exhibits)), min(screen.h - 130, 980)
        row = FRect((0, 0), size).move_to(center=(screen.centerx, screen.centery + 31))
        boxes = widgets.columns(row, len(exhibits), _POSTER_GAP)
        taglines = [_(PRESENTATIONS[each.game.key].tagline) for each in exhibits]
        tallest = max(ui.paragraph_height(t, _TAGLINE, boxes[0].w - 2 * _INSET) for t in taglines)
        for index, (exhibit, box) in enumerate(zip(exhibits, boxes, strict=True)):
            self._draw_poster(ui, box, exhibit, pygame.K_1 + index, tallest)
        foot = FRect(screen.x, screen.bottom - 26, screen.w, 66)
        brand.draw_fitted(ui, kit.written("offer"), theme.HEADING, foot, brand.light(kit.accent))

    def _draw_poster(
        self, ui: Frame, box: FRect, exhibit: Exhibit, key: int, tagline_height: float
    ) -> None:
        game, row = exhibit.game, widgets.row_height(ui)
        presentation, accent = PRESENTATIONS[game.key], brand.light(self._store.kits.kit.accent)
        others = FRect(box.x + _INSET, box.bottom - _INSET - 2 * row - GAP, box.w - 2 * _INSET, row)
        play = FRect(others.x, others.y - GAP - _MAIN_HEIGHT, others.w, _MAIN_HEIGHT)
        area = box.move_to(h=play.bottom - box.y)
        pointed = ui.add(Hotspot(("demo", game.key), area, self._demo(exhibit), keys=(key,)))
        lit = pointed or (game.key == self._app.current_game and ui.controls.focus is None)
        ui.skin = presentation.skin
        ui.halo(box, accent if lit else theme.BLACK, 24)
        ui.panel(box, ui.skin.solid, CLEAR, 24)

        x, room, line = box.centerx, others.w, ui.line_height(theme.SMALL)
        at = x, play.y - 12 - line / 2
        y = play.y - 28 - line - tagline_height
        title = art.title_box(min(box.w - 20, 460)).move_to(midbottom=(x, y - 6))
        art.draw_cover(ui, presentation, box.move_to(h=title.centery - box.y), 24, "bottom")
        art.draw_title(ui, presentation, game.title, title)
        ui.centred_text(_(presentation.tagline), _TAGLINE, (x, y), room)
        self._draw_demo_face(ui, play, theme.HEADING)
        ui.text(_("Guided  ·  5 to 8 minutes"), theme.SMALL, at, accent, 0.5, room)
        ui.panel(box, CLEAR, accent if lit else None, 24, 3 if lit else 1.5)
        if pointed:
            widgets.focus_ring(ui, box, 24)
        self._draw_other_ways(ui, exhibit, others)
        ui.skin = self.skin

    def _draw_demo_face(self, ui: Frame, rect: FRect, style: theme.Style) -> None:
        ink, size = brand.draw_main_face(ui, self._store.kits.kit, rect, 18), style.size
        at = rect.centerx + size * 0.7, rect.centery
        width = ui.text(_("Play the demo"), style, at, ink, 0.5, rect.w - 2.4 * size)
        ui.icon("play", (rect.centerx - width / 2 - 4, rect.centery + 1), size * 0.9, ink)

    def _draw_other_ways(self, ui: Frame, exhibit: Exhibit, row: FRect) -> None:
        """Draw two rows of buttons, of which `row` is the first."""
        app, key, level = self._app, exhibit.game.key, self._store.settings.level
        if script := PRESENTATIONS[key].course.demo_for_two:
            start = partial(games.start_demo, app, exhibit, script, level)
            two = Button(_("Demo for two"), start, name=("two", key), icon="people")
            widgets.button(ui, row, two, theme.HEADING if row.h >= _MAIN_HEIGHT else theme.BUTTON)
        alone = partial(games.start_game, app, exhibit, level)
        friends = partial(games.set_up_with_friends, app, exhibit, level)
        widgets.button_row(
            ui,
            row.move(0, row.h + GAP),
            Button(_("Full game"), alone, name=("play", key)),
            Button(_("With friends"), friends, name=("setup", key)),
        )

    def _demo(self, exhibit: Exhibit) -> Callable[[], None]:
        script = PRESENTATIONS[exhibit.game.key].course.demo
        return partial(games.start_demo, self._app, exhibit, script, self._store.settings.level)
