"""Before a first game: the game on one page, and the offer of its tutorial."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.game import Game
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import PAD, Dialog, Sheet, rows
from scenes.core.presentation import IntroPanel
from scenes.games import PRESENTATIONS
from scenes.teach.tutorial import start_tutorial
from sprites.shapes import CLEAR

_COLUMN_GAP = 16
_INSET = 18


def offer_first(app: App, game: Game, play: Callable[[], object], *, arranged: bool) -> None:
    """Call `play`, but first offer the tutorial if the player is new to this game.

    If the player has `arranged` the game on the setup screen, the tutorial leads back to it.
    """
    if game.key in app.settings.introduced:
        play()
    else:
        app.scenes.push(Offer(app, game, play, arranged=arranged))


class Introduction(Dialog):
    """The game's goal, and its basics in pictures."""

    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game = game

    def draw(self, ui: Frame) -> None:
        presentation, width = (
            PRESENTATIONS[self._game.key],
            min(ui.grown(1600, 0.5), ui.rect.w - 40),
        )
        column = widgets.columns(
            FRect(0, 0, width - 2 * PAD, 0), len(presentation.intro), _COLUMN_GAP
        )[0].w
        text = max(
            ui.paragraph_height(_(b.text), theme.BODY, column - 2 * _INSET)
            for b in presentation.intro
        )
        height, goal = column * 9 / 16 + _head(ui) + text + 22, ui.line_height(theme.PROMPT) + 26
        title, words = self._title(), _(presentation.goal)
        sheet = Sheet(ui, title, width, goal + height + 2 * GAP + 13 + rows(ui, 1), "cap")
        row = sheet.row(goal)
        ui.panel(row, ui.skin.well, CLEAR, 14)
        x = row.centerx - min(ui.measure(words, theme.PROMPT), row.w - 100) / 2
        ui.icon("cup", (x - 14, row.centery), 30, theme.GOLD)
        ui.text(words, theme.PROMPT, (x + 16, row.centery), theme.GOLD, room=row.w - 98)
        boxes = widgets.columns(sheet.row(height), len(presentation.intro), _COLUMN_GAP)
        for number, (box, basic) in enumerate(zip(boxes, presentation.intro, strict=True), 1):
            _draw_basic(ui, box, number, basic)
        sheet.row(1)
        self._draw_buttons(ui, widgets.columns(sheet.row(), 8))

    def _title(self) -> str:
        return _("How to play {game}").format(game=self._game.title)

    def _draw_buttons(self, ui: Frame, cells: list[FRect]) -> None:
        start = Button(
            _("Start"), self.close, pygame.K_ESCAPE, main=True, name="begin", icon="play"
        )
        widgets.button(ui, cells[5].union(cells[7]), start)


class Offer(Introduction):
    def __init__(self, app: App, game: Game, play: Callable[[], object], *, arranged: bool) -> None:
        super().__init__(app, game)
        self._play, self._arranged = play, arranged

    def _title(self) -> str:
        return _("New to {game}?").format(game=self._game.title)

    def _draw_buttons(self, ui: Frame, cells: list[FRect]) -> None:
        learn = partial(
            start_tutorial, self.app, self._game, self._play if self._arranged else None
        )
        widgets.button(ui, cells[0], self.back())
        just_play = Button(_("Just play"), self._just_play, name="just play", icon="play")
        widgets.button(ui, cells[3].union(cells[4]), just_play)
        label = _("Learn by playing, in 5 minutes")
        spec = Button(label, learn, main=True, name="learn", icon="cap")
        widgets.button(ui, cells[5].union(cells[7]), spec)

    def _just_play(self) -> None:
        self.app.add_to_setting("introduced", self._game.key)
        self.close()
        self._play()


def _head(ui: Frame) -> float:
    return ui.line_height(theme.BUTTON) + 40


def _draw_basic(ui: Frame, rect: FRect, number: int, basic: IntroPanel) -> None:
    picture, x, room = (
        FRect(rect.topleft, (rect.w, rect.w * 9 / 16)),
        rect.centerx,
        rect.w - 2 * _INSET,
    )
    ui.panel(rect, ui.skin.well, CLEAR, 14)
    ui.picture(basic.picture, picture, 14)
    ui.disc(picture.midbottom, 22, theme.GOLD, ui.skin.well, 5)
    ui.text(str(number), theme.BUTTON, picture.midbottom, theme.INK, 0.5)
    y = picture.bottom + _head(ui)
    ui.text(
        _(basic.title),
        theme.BUTTON,
        (x, y - 8 - ui.line_height(theme.BUTTON) / 2),
        theme.GOLD,
        0.5,
        room,
    )
    ui.centred_text(_(basic.text), theme.BODY, (x, y), room)
