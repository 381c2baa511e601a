"""What a visitor wakes the booth to: a poster for each game, and one tap to its board."""

from functools import partial

import pygame
from pygame import FRect

from engine.kiosk.desk import Desk
from engine.match.dice import fresh_seed
from engine.match.script import ScriptedMatch
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.spots import Spot
from engine.ui.stage import Scene
from engine.ui.widgets import GAP, Button
from rules import GAMES
from rules.core.game import Game
from scenes.app import App
from scenes.games import LOOKS
from scenes.menus.settings import SettingsDialog
from scenes.menus.setup import SetupDialog
from scenes.teach.lesson import LessonScene
from scenes.teach.tutorial import play_against
from sprites.shapes import CLEAR

_MARGIN = 48
_POSTER_GAP = 24
_WIDEST_POSTER = 900


class Lobby(Scene):
    def __init__(self, app: App, desk: Desk) -> None:
        self._app, self._desk, self._choices = app, desk, desk.choices

    @property
    def _games(self) -> list[Game]:
        return [GAMES[key] for key in self._desk.offered]

    def draw(self, ui: Frame) -> None:
        ui.sky(next(iter(LOOKS.values())).backdrop)
        screen = ui.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        bar = FRect(screen.x, screen.y - 12, screen.w, 84)
        ui.sprite("common/logo.png", (bar.x + 40, bar.centery), 84)
        ui.text("CHOOSE A GAME", theme.TITLE, (bar.x + 98, bar.centery - 2))

        row = FRect(
            0, 0, min(screen.w, _WIDEST_POSTER * len(self._games)), min(screen.h - 130, 980)
        )
        row.center = screen.centerx, screen.centery + 31
        boxes = widgets.columns(row, len(self._games), _POSTER_GAP)
        for index, (game, box) in enumerate(zip(self._games, boxes, strict=True)):
            self._draw_game(ui, box, game, pygame.K_1 + index)

        box = FRect(0, 0, ui.grown(200, 0.6), widgets.row_height(ui)).move_to(midright=bar.midright)
        settings = partial(self._app.stage.push, SettingsDialog(self._app))
        widgets.button(ui, box, Button("Settings", settings))
        at = screen.centerx, screen.bottom + 6
        ui.text(self._choices.text, theme.HEADING, at, theme.GOLD, 0.5, screen.w)

    def _draw_game(self, ui: Frame, box: FRect, game: Game, key: int) -> None:
        look, row, app = LOOKS[game.key], widgets.row_height(ui), self._app
        poster = FRect(box.topleft, (box.w, box.h - row - GAP))
        pointed = ui.add(Spot(("demo", game.key), poster, partial(self._demo, game), keys=(key,)))
        ui.halo(poster, theme.GOLD, 22, ui.glide(("lit", key), pointed))
        ui.poster(look.cover, poster, 24)
        with ui.clipped(poster.move(0, poster.h - self._words_height(ui, poster.w))):
            ui.panel(poster, theme.faded(theme.INK, 150), CLEAR, 24)
        if pointed:
            ui.panel(poster, CLEAR, theme.GOLD, 24, 3)
            widgets.focus_ring(ui, poster, 24)

        x, room = poster.x + 24, poster.w - 48
        call = FRect(x, poster.bottom - 24 - 68, room, 68)
        ui.panel(call, theme.GOLD, CLEAR, 16)
        ui.text("Play the demo", theme.HEADING, call.center, theme.INK, 0.5, room - 20)
        y = call.y - 12 - ui.line_height(theme.STRONG) / 2
        ui.text("Guided  ·  5 to 8 minutes", theme.STRONG, (x, y), theme.GOLD, room=room)
        y -= 24 + self._tagline_height(ui, room)
        ui.paragraph(look.tagline, theme.PROMPT, (x, y), room)
        ui.text(game.title.upper(), theme.NUMBER, (x, y - 32), room=room)

        widgets.button_row(
            ui,
            FRect(box.x, box.bottom - row, box.w, row),
            Button("Full game", partial(self._full_game, game), name=("play", game.key)),
            Button(
                "With friends",
                lambda: app.stage.push(SetupDialog(app, game)),
                name=("setup", game.key),
            ),
        )

    def _tagline_height(self, ui: Frame, room: float) -> float:
        taglines = (LOOKS[game.key].tagline for game in self._games)
        return max(ui.paragraph_height(tagline, theme.PROMPT, room) for tagline in taglines)

    def _words_height(self, ui: Frame, width: float) -> float:
        return 196 + ui.line_height(theme.STRONG) / 2 + self._tagline_height(ui, width - 48)

    def _demo(self, game: Game) -> None:
        match = ScriptedMatch(game, LOOKS[game.key].course.demo, self._choices.level, fresh_seed())
        full_game = partial(self._full_game, game)
        leave = Button("Full game", full_game, name="leave")
        onward = Button("Play the full game", full_game, name="onward")
        self._app.stage.show(LessonScene(self._app, match, leave, onward))

    def _full_game(self, game: Game) -> None:
        play_against(self._app, game, self._choices.level)
