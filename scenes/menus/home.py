"""The home screen."""

from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from engine.match import saves
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.spots import Spot, tip
from engine.ui.stage import Scene
from engine.ui.widgets import GAP, Button
from rules import GAMES
from rules.core.contract import OVER
from rules.core.errors import BadInputError
from rules.core.game import Game
from scenes.app import App
from scenes.games import LOOKS
from scenes.menus.load import LoadDialog, open_save, summary
from scenes.menus.settings import SettingsDialog
from scenes.menus.setup import SetupDialog, start_solo
from scenes.table.primer import Primer

_MARGIN = 64


class Home(Scene):
    def __init__(self, app: App) -> None:
        self._app = app
        self._game = next(iter(GAMES.values()))
        self._unfinished: tuple[Path, str] | None = None
        self._looked = False

    def update(self, dt: float) -> None:
        if not self._looked:
            self._looked, self._unfinished = True, self._latest()

    def draw(self, ui: Frame) -> None:
        screen = ui.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        ui.sky(LOOKS[self._game.key].backdrop)
        bar = FRect(screen.x, screen.y - 20, screen.w, 84)
        self._draw_bar(ui, bar)
        box = FRect(screen.x, bar.bottom + 26, screen.w, screen.bottom + 10 - bar.bottom - 26)
        self._draw_game(ui, box, self._game)
        note = "Unofficial adaptations. Each game’s design belongs to its owners."
        ui.text(note, theme.SMALL, (screen.centerx, box.bottom + 27), theme.MUTED, 0.5)

    def _draw_bar(self, ui: Frame, bar: FRect) -> None:
        ui.sprite("common/logo.png", (bar.x + 40, bar.centery), 84)
        ui.text("STARBOARD", theme.TITLE, (bar.x + 98, bar.centery - 2))
        stage, app = self._app.stage, self._app
        row = FRect(0, 0, ui.grown(640, 0.6), widgets.row_height(ui)).move_to(midright=bar.midright)
        widgets.button_row(
            ui,
            row,
            Button("Saved games", lambda: stage.push(LoadDialog(app)), pygame.K_l, name="load"),
            Button("Settings", lambda: stage.push(SettingsDialog(app)), pygame.K_o),
            Button("Quit", app.quit),
        )

    def _draw_game(self, ui: Frame, box: FRect, game: Game) -> None:
        app, look = self._app, LOOKS[game.key]
        set_up = partial(app.stage.push, SetupDialog(app, game))
        ui.add(Spot(("game", game.key), box, set_up, focusable=False))
        ui.poster(look.cover, box, 28)

        x, row = box.x + 56, ui.grown(68, 0.3)
        buttons = FRect(x, box.bottom - 56 - row, ui.grown(900, 0.6), row)
        solo = tip("You against two bots", "One click, and the cards are dealt.")
        learn = partial(app.stage.push, Primer(app, game.title, look))
        widgets.button_row(
            ui,
            buttons,
            Button(
                "Play now",
                partial(start_solo, app, game),
                main=self._unfinished is None,
                tip=solo,
                name=("play", game.key),
            ),
            Button("Set up a game", set_up, pygame.K_n, name=("setup", game.key)),
            Button("How to play", learn, pygame.K_F1),
        )
        y = buttons.y
        if self._unfinished:
            path, text = self._unfinished
            y -= row + GAP
            go_on = Button(
                f"Continue: {text}", partial(open_save, app, path), main=True, name="continue"
            )
            widgets.button(ui, FRect(x, y, buttons.w, row), go_on)
        facts = f"{game.seats[0]} to {game.seats[-1]} players  ·  Solo or hot-seat"
        y -= 26 + ui.line_height(theme.BODY) / 2
        ui.text(facts, theme.STRONG, (x, y), theme.GOLD)
        y -= 22 + ui.paragraph_height(look.tagline, theme.PROMPT, buttons.w)
        ui.paragraph(look.tagline, theme.PROMPT, (x, y), buttons.w)
        ui.text(game.title.upper(), theme.HERO, (x - 4, y - 58))

    def _latest(self) -> tuple[Path, str] | None:
        """The last game played, unless it is over."""
        for _, path in self._app.shelf.newest_first(self._app.shelf.autosaves)[:1]:
            try:
                opened = saves.load(path)
            except BadInputError as error:
                cause = str(error).removeprefix(f"{path}: ")
                self._app.stage.refuse(f"The last game cannot be continued. {cause}")
            else:
                return None if opened.match.actor == OVER else (path, summary(opened))
        return None
