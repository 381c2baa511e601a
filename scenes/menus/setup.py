"""Setting up a game: who sits where, and the options."""

from dataclasses import replace
from functools import partial

from engine.content.setups import set_up
from engine.match.dice import fresh_seed
from engine.match.match import Match
from engine.match.seats import (
    LONGEST_NAME,
    Seat,
    default_name,
    seat_players,
    solo_players,
    tidy_name,
)
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.game import Game, OptionValue
from scenes.app import App
from scenes.menus.dialog import Dialog, Sheet, rows
from scenes.menus.lineup import seat_row
from scenes.table.scene import open_table
from scenes.teach.offer import offer_first


def start_game(
    app: App, game: Game, seats: list[Seat], options: dict[str, OptionValue], *, practice: bool
) -> None:
    match = Match(game, set_up(game, len(seats), options), seats, fresh_seed(), practice=practice)
    offer_first(app, game, partial(open_table, app, match))


def start_solo(app: App, game: Game) -> None:
    start_game(app, game, seat_players(solo_players(game)), {}, practice=False)


class SetupDialog(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game, self._count = game, game.seats[0]
        players = solo_players(game)
        self._seats = seat_players(players + players[-1:] * (game.seats[-1] - len(players)))
        self._options = game.read_options({})
        self._practice = False

    def draw(self, ui: Frame) -> None:
        game, tall = self._game, ui.grown(62, 0.6)
        height = rows(ui, len(self._seats) + 2) + (len(game.options) + 1) * (tall + GAP) + 2 * GAP
        sheet = Sheet(ui, f"New game of {game.title}", ui.grown(1160, 0.8), height)
        counts = {count: str(count) for count in game.seats}
        rect = sheet.labelled("Players", share=0.54)
        widgets.chooser(ui, rect, "players", counts, self._count, partial(setattr, self, "_count"))
        for index, seat in enumerate(self._seats):
            row = sheet.row()
            if index < self._count:
                name = seat_row(ui, row, index, seat.player, partial(self._seat, index))
                widgets.text_field(ui, name, ("name", index), seat.name, partial(self._name, index))
            elif index > self._count:
                ui.panel(row, ui.skin.well, ui.skin.well, 12)
            else:
                join = partial(setattr, self, "_count", index + 1)
                widgets.button(ui, row, Button("Add a player", join, name=("add", index)))
        sheet.row(1)
        for option in game.options:
            value = self._options[option.key]
            rect = sheet.labelled(option.label, option.choices[value], 0.44, tall)
            labels = {choice: str(choice).title() for choice in option.choices}
            choose = partial(self._options.__setitem__, option.key)
            widgets.chooser(ui, rect, option.key, labels, value, choose)
        rect = sheet.labelled("Practice game", "Undo goes back without limit.", 0.44, tall)
        widgets.switch(ui, rect, "practice", self._practice, partial(setattr, self, "_practice"))
        sheet.row(1)
        back, middle, start = widgets.columns(sheet.row(), 3)
        widgets.button(ui, back, self.back())
        ui.text(self._summary(), theme.SMALL, middle.center, theme.MUTED, 0.5, middle.w)
        widgets.button(ui, start, Button("Start", self._start, main=True))

    def _summary(self) -> str:
        people = sum(seat.is_person for seat in self._seats[: self._count])
        return {0: "Watch the bots play", 1: "You against bots"}.get(
            people, "Hot-seat: share the screen"
        )

    def _seat(self, index: int, player: str) -> None:
        old = self._seats[index]
        unnamed = old.name == default_name(index, old.player)
        self._seats[index] = Seat(default_name(index, player) if unnamed else old.name, player)

    def _name(self, index: int, name: str) -> None:
        self._seats[index] = replace(self._seats[index], name=name[:LONGEST_NAME])

    def _start(self) -> None:
        seats = [
            replace(seat, name=tidy_name(seat.name) or default_name(index, seat.player))
            for index, seat in enumerate(self._seats[: self._count])
        ]
        names = [seat.name for seat in seats]
        if twice := next((name for name in names if names.count(name) > 1), None):
            self.app.stage.refuse(f"Two players are called {twice}. Give each a name of their own.")
            return
        start_game(self.app, self._game, seats, self._options, practice=self._practice)
