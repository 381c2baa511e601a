"""The home screen: one game large, and the others beside it."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from engine.content import files
from engine.content.setups import set_up
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.spots import Spot, tip
from engine.ui.stage import Scene
from engine.ui.widgets import GAP, Button
from rules import GAMES
from rules.core.contract import OVER
from rules.core.errors import BadInputError
from rules.core.events import plural
from rules.core.game import Game
from scenes.app import App
from scenes.coach.records import RecordsDialog
from scenes.games import LOOKS
from scenes.kiosk.entry import offer_kiosk
from scenes.menus.load import LoadDialog, open_save
from scenes.menus.naming import summary
from scenes.menus.settings import SettingsDialog
from scenes.menus.setup import SetupDialog, start_solo
from scenes.teach.reader import Reader
from scenes.teach.tutorial import start_tutorial
from sprites.shapes import CLEAR

_MARGIN = 56
_TILE_GAP = 18
_RECENT = 3


class _Unfinished(NamedTuple):
    game: Game
    path: Path
    summary: str


class Home(Scene):
    def __init__(self, app: App) -> None:
        self._app = app
        self._games = [GAMES[key] for key in LOOKS]
        self._unfinished = self._latest()
        self._game = self._unfinished.game if self._unfinished else self._games[0]

    def draw(self, ui: Frame) -> None:
        screen = ui.rect.inflate(-2 * _MARGIN, -2 * _MARGIN)
        ui.sky(LOOKS[self._games[0].key].backdrop)
        bar = FRect(screen.x, screen.y - 20, screen.w, 84)
        self._draw_bar(ui, bar)
        box = FRect(screen.x, bar.bottom + 26, screen.w, screen.bottom - bar.bottom - 26)
        if len(self._games) > 1:
            shelf = FRect(0, box.y, ui.grown(430, 0.5), box.h).move_to(right=box.right)
            box.w -= shelf.w + _TILE_GAP + 4
            self._draw_shelf(ui, shelf)
        self._draw_game(ui, box, self._game)
        note = "Unofficial adaptations. Each game’s design belongs to its owners."
        ui.text(note, theme.SMALL, (screen.centerx, screen.bottom + 28), theme.MUTED, 0.5)

    def _draw_bar(self, ui: Frame, bar: FRect) -> None:
        ui.sprite("common/logo.png", (bar.x + 40, bar.centery), 84)
        ui.text("STARBOARD", theme.TITLE, (bar.x + 98, bar.centery - 2))
        stage, app = self._app.stage, self._app
        row = FRect(0, 0, ui.grown(1040, 0.3), widgets.row_height(ui)).move_to(
            midright=bar.midright
        )
        widgets.button_row(
            ui,
            row,
            Button("Saved games", lambda: stage.push(LoadDialog(app)), name="load"),
            Button("Records", lambda: stage.push(RecordsDialog(app, self._game.key))),
            Button("Settings", lambda: stage.push(SettingsDialog(app))),
            Button("Kiosk mode", partial(offer_kiosk, app)),
            Button("Quit", app.quit),
        )

    def _draw_shelf(self, ui: Frame, shelf: FRect) -> None:
        height = (shelf.h + _TILE_GAP) / len(self._games) - _TILE_GAP
        for index, game in enumerate(self._games):
            tile = FRect(shelf.x, shelf.y + index * (height + _TILE_GAP), shelf.w, height)
            pick = partial(setattr, self, "_game", game)
            pointed = ui.add(Spot(("game", game.key), tile, pick, keys=(pygame.K_1 + index,)))
            ui.halo(tile, theme.GOLD, 18, 0.8 * ui.glide(("picked", index), game is self._game))
            ui.poster(LOOKS[game.key].cover, tile, 20)
            with ui.clipped(tile.move(0, tile.h - 2 * ui.line_height(theme.SMALL) - 58)):
                ui.panel(tile, theme.faded(theme.INK, 170), CLEAR, 20)
            if game is self._game or pointed:
                ui.panel(tile, CLEAR, theme.GOLD if game is self._game else theme.WHITE, 20, 3)
            if pointed:
                widgets.focus_ring(ui, tile, 20)
            look, room, step = LOOKS[game.key], tile.w - 36, ui.line_height(theme.SMALL)
            x, y = tile.x + 18, tile.bottom - 12 - step / 2
            ui.text(look.facts(game), theme.SMALL, (x, y), theme.GOLD, room=room)
            ui.text(look.goal, theme.SMALL, (x, y - step), room=room)
            ui.text(game.title, theme.HEADING, (x, y - 1.5 * step - 20), room=room)

    def _draw_game(self, ui: Frame, box: FRect, game: Game) -> None:
        app, look = self._app, LOOKS[game.key]
        unfinished = (
            self._unfinished if self._unfinished and self._unfinished.game is game else None
        )
        arrange = partial(self._set_up, game)
        ui.add(Spot("poster", box, arrange, focusable=False))
        ui.poster(look.cover, box, 28)

        x, row = box.x + 52, ui.grown(68, 0.3)
        buttons = FRect(x, box.bottom - 52 - row, min(ui.grown(980, 0.6), box.w - 104), row)
        solo = tip(f"You against {plural(game.seats[0] - 1, 'bot')}, with no setting up")
        learn = tip("Learn by playing, in about five minutes")
        play = partial(start_solo, app, game)
        widgets.button_row(
            ui,
            buttons,
            Button("Play now", play, main=not unfinished, tip=solo, name=("play", game.key)),
            Button("Set up a game", arrange, name=("setup", game.key)),
            Button("Tutorial", partial(start_tutorial, app, game), tip=learn, name="tutorial"),
            Button("Rules", self._open_rules, pygame.K_F1),
        )
        y = buttons.y
        if unfinished:
            y -= row + GAP
            go_on = partial(open_save, app, unfinished.path)
            spec = Button(f"Continue: {unfinished.summary}", go_on, main=True, name="continue")
            widgets.button(ui, FRect(x, y, buttons.w, row), spec)
        y -= 26 + ui.line_height(theme.BODY) / 2
        facts = f"{look.facts(game)}  ·  Solo or hot-seat"
        ui.text(facts, theme.STRONG, (x, y), theme.GOLD)
        y -= 22 + ui.paragraph_height(look.tagline, theme.PROMPT, buttons.w + 40)
        ui.paragraph(look.tagline, theme.PROMPT, (x, y), buttons.w + 40)
        ui.text(game.title.upper(), theme.HERO, (x - 4, y - 58), room=box.w - 104)

    def _set_up(self, game: Game) -> None:
        self._app.stage.push(SetupDialog(self._app, game))

    def _open_rules(self) -> None:
        game = self._game
        setup = set_up(game, game.seats[-1], {})
        self._app.stage.push(Reader(self._app, game, LOOKS[game.key], setup))

    def _latest(self) -> _Unfinished | None:
        """The last game left unfinished, if it is a recent one."""
        shelf = self._app.shelf
        for _, path in shelf.newest_first(shelf.autosaves)[:_RECENT]:
            try:
                match = shelf.open(path).opened.match
            except BadInputError as error:
                cause = files.cause(path, error)
                self._app.stage.refuse(f"The last game cannot be continued. {cause}")
                break
            else:
                if match.actor != OVER:
                    return _Unfinished(match.game, path, match.name or summary(match))
        return None
