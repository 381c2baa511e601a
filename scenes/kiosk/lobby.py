"""The kiosk's home screen, with a poster for each game that starts its demo in one tap."""

from functools import partial

import pygame
from pygame import FRect

from engine.kiosk.store import KioskStore
from engine.match.client import LessonClient
from engine.match.dice import fresh_seed
from engine.match.scripted_match import ScriptedMatch
from engine.match.seats import HUMAN, seat_players
from engine.match.session import Session
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.scene_stack import Scene
from engine.ui.widgets import GAP, Button
from rules import GAMES
from rules.core.game import Game
from scenes.app import App
from scenes.common import art
from scenes.common.settings import SettingsDialog
from scenes.games import PRESENTATIONS
from scenes.menus.setup import SetupDialog
from scenes.teach.lesson import LessonScene
from scenes.teach.tutorial import play_against
from sprites.shapes import CLEAR

_MARGIN = 48
_INSET = 16
_TAGLINE = theme.PROMPT._replace(size=23)
_POSTER_GAP = 24
_MAX_POSTER_WIDTH = 900


class Lobby(Scene):
    def __init__(self, app: App, store: KioskStore) -> None:
        self._app, self._store = app, store

    @property
    def _games(self) -> list[Game]:
        return [GAMES[key] for key in self._store.offered]

    def draw(self, ui: Frame) -> None:
        art.draw_dimmed_cover(ui, PRESENTATIONS[self._app.current_game])
        screen = ui.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        bar = FRect(screen.x, screen.y - 12, screen.w, 84)
        ui.sprite("common/logo.png", (bar.x + 40, bar.centery), 84)
        ui.text("Choose a game", theme.TITLE, (bar.x + 98, bar.centery - 2))

        size = min(screen.w, _MAX_POSTER_WIDTH * len(self._games)), min(screen.h - 130, 980)
        row = FRect((0, 0), size).move_to(center=(screen.centerx, screen.centery + 31))
        boxes = widgets.columns(row, len(self._games), _POSTER_GAP)
        for index, (game, box) in enumerate(zip(self._games, boxes, strict=True)):
            self._draw_game(ui, box, game, pygame.K_1 + index)

        box = FRect(0, 0, ui.grown(200, 0.6), widgets.row_height(ui)).move_to(midright=bar.midright)
        settings = partial(self._app.scenes.push, SettingsDialog(self._app))
        widgets.button(ui, box, Button("Settings", settings, icon="gear"))
        at = screen.centerx, screen.bottom + 6
        ui.text(self._store.settings.text, theme.HEADING, at, theme.GOLD, 0.5, screen.w)

    def _draw_game(self, ui: Frame, box: FRect, game: Game, key: int) -> None:
        presentation, row, app = PRESENTATIONS[game.key], widgets.row_height(ui), self._app
        others = FRect(box.x + _INSET, box.bottom - _INSET - row, box.w - 2 * _INSET, row)
        play = FRect(others.x, others.y - GAP - 80, others.w, 80)
        poster, demo = box.move_to(h=play.bottom - box.y), partial(self._demo, game)
        pointed = ui.add(Hotspot(("demo", game.key), poster, demo, keys=(key,)))
        lit = pointed or (game.key == app.current_game and ui.controls.focus is None)
        ui.skin = presentation.skin
        ui.halo(box, theme.GOLD if lit else theme.BLACK, 24)
        ui.panel(box, ui.skin.solid, CLEAR, 24)

        x, room, line = box.centerx, others.w, ui.line_height(theme.SMALL)
        at = x, play.y - 10 - line / 2
        ui.text("Guided  ·  5 to 8 minutes", theme.SMALL, at, theme.GOLD, 0.5, room)
        taglines = (PRESENTATIONS[each.key].tagline for each in self._games)
        y = play.y - 26 - line - max(ui.paragraph_height(t, _TAGLINE, room) for t in taglines)
        title = art.title_box(min(box.w - 20, 460)).move_to(midbottom=(x, y - 6))
        art.draw_cover(ui, presentation, box.move_to(h=title.centery - box.y), 24, "bottom")
        art.draw_title(ui, presentation, game.title, title)
        ui.centred_text(presentation.tagline, _TAGLINE, (x, y), room)
        ui.button_face(play, theme.GOLD, theme.GOLD, 16)
        x -= ui.text("Play the demo", theme.HEADING, (x + 20, play.centery), theme.INK, 0.5) / 2
        ui.icon("play", (x - 4, play.centery + 1), 28, theme.INK)
        ui.panel(box, CLEAR, theme.GOLD if lit else None, 24, 3 if lit else 1.5)
        if pointed:
            widgets.focus_ring(ui, box, 24)
        solo = Button("Full game", partial(self._full_game, game), name=("play", game.key))
        friends = Button("With friends", partial(self._set_up, game), name=("setup", game.key))
        widgets.button_row(ui, others, solo, friends)
        ui.skin = self.skin

    def _set_up(self, game: Game) -> None:
        """Open the setup dialog with two people, and bots of the kiosk's level in other seats."""
        players = [HUMAN, HUMAN] + [self._store.settings.level] * (game.default_seats - 2)
        self._app.scenes.push(SetupDialog(self._app, game, seat_players(players)))

    def _demo(self, game: Game) -> None:
        script = PRESENTATIONS[game.key].course.demo
        match = ScriptedMatch(game, script, self._store.settings.level, fresh_seed())
        lesson = LessonClient(Session(match, self._app))
        full_game = partial(self._full_game, game)
        leave = Button("Full game", full_game, name="leave")
        onward = Button("Play the full game", full_game, name="onward")
        self._app.scenes.show(LessonScene(self._app, lesson, leave, onward))

    def _full_game(self, game: Game) -> None:
        play_against(self._app, game, self._store.settings.level)
