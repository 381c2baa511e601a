"""Before a first game: the game on one page, and the offer of its tutorial."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.game import Game
from scenes.app import App
from scenes.games import LOOKS
from scenes.menus.dialog import PAD, Dialog, Sheet, rows
from scenes.teach.tutorial import start_tutorial

_COLUMN_GAP = 28


def offer_first(app: App, game: Game, play: Callable[[], object], *, arranged: bool) -> None:
    """Play, unless this game is new to the player. One that they `arranged` waits for them."""
    if game.key in app.settings.introduced:
        play()
    else:
        app.stage.push(Offer(app, game, play, arranged=arranged))


class Offer(Dialog):
    def __init__(self, app: App, game: Game, play: Callable[[], object], *, arranged: bool) -> None:
        super().__init__(app)
        self._game, self._play, self._arranged = game, play, arranged

    def draw(self, ui: Frame) -> None:
        basics, width = LOOKS[self._game.key].basics, min(ui.grown(1560, 0.5), ui.rect.w - 40)
        column = widgets.columns(FRect(0, 0, width - 2 * PAD, 0), len(basics), _COLUMN_GAP)[0].w
        art, head = column * 9 / 16, ui.line_height(theme.BUTTON) + 26
        text = max(ui.paragraph_height(basic.text, theme.BODY, column) for basic in basics)
        height = art + head + text + 16
        sheet = Sheet(ui, f"New to {self._game.title}?", width, height + GAP + rows(ui, 1))
        boxes = widgets.columns(sheet.row(height), len(basics), _COLUMN_GAP)
        for number, (box, basic) in enumerate(zip(boxes, basics, strict=True), 1):
            ui.picture(basic.picture, FRect(box.topleft, (column, art)), 14)
            at = box.x, box.y + art + head / 2 + 4
            ui.text(f"{number}  {basic.title}", theme.BUTTON, at, theme.GOLD, room=column)
            ui.paragraph(basic.text, theme.BODY, (box.x, box.y + art + head), column)
        cells = widgets.columns(sheet.row(), 8)
        learn = partial(
            start_tutorial, self.app, self._game, self._play if self._arranged else None
        )
        widgets.button(ui, cells[0], self.back())
        just_play = Button("Just play", self._just_play, name="just play")
        widgets.button(ui, cells[3].union(cells[4]), just_play)
        label = "Learn by playing, in 5 minutes"
        widgets.button(ui, cells[5].union(cells[7]), Button(label, learn, main=True, name="learn"))

    def _just_play(self) -> None:
        self.app.note("introduced", self._game.key)
        self._play()
