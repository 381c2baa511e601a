"""Setting up a game: who sits where, and the options."""

from dataclasses import replace
from functools import partial

from engine.content.kinds import Kind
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
from rules.core.errors import BadInputError
from rules.core.game import Game, Option, OptionValue, Setup
from scenes.app import App
from scenes.menus.box import NOUNS, Box
from scenes.menus.dialog import Dialog, Sheet, rows
from scenes.menus.lineup import seat_row
from scenes.menus.picker import Picker
from scenes.table.scene import open_table
from scenes.teach.offer import offer_first


def start_game(app: App, game: Game, setup: Setup, seats: list[Seat], *, practice: bool) -> None:
    match = Match(game, setup, seats, fresh_seed(), practice=practice)
    offer_first(app, game, partial(open_table, app, match), arranged=True)


def start_solo(app: App, game: Game) -> None:
    seats = seat_players(solo_players(game))
    match = Match(game, set_up(game, len(seats), {}), seats, fresh_seed())
    offer_first(app, game, partial(open_table, app, match), arranged=False)


class SetupDialog(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.box = Box(game, game.seats[0], game.read_options({}))
        players = solo_players(game)
        self._seats = seat_players(players + players[-1:] * (game.seats[-1] - len(players)))
        self._practice = False

    def draw(self, ui: Frame) -> None:
        box, game, tall = self.box, self.box.game, ui.grown(62, 0.6)
        kinds = [] if self.app.visitors else box.kinds
        height = rows(ui, len(self._seats) + 2) + 2 * GAP
        height += (len(game.options) + 1 + bool(kinds)) * (tall + GAP)
        sheet = Sheet(ui, f"New game of {game.title}", ui.grown(1160, 0.8), height)
        counts = {count: str(count) for count in game.seats}
        rect = sheet.labelled("Players", share=0.54)
        widgets.chooser(ui, rect, "players", counts, box.seats, partial(setattr, box, "seats"))
        for index, seat in enumerate(self._seats):
            row = sheet.row()
            if index < box.seats:
                name = seat_row(ui, row, index, seat.player, partial(self._seat, index))
                widgets.text_field(ui, name, ("name", index), seat.name, partial(self._name, index))
            elif index > box.seats:
                ui.panel(row, ui.skin.well, ui.skin.well, 12)
            else:
                join = partial(setattr, box, "seats", index + 1)
                widgets.button(ui, row, Button("Add a player", join, name=("add", index)))
        sheet.row(1)
        if kinds:
            label = " and ".join(NOUNS[kind] for kind in kinds).capitalize()
            rect = sheet.labelled(label, "Play with the standard, or your own.", 0.44, tall)
            widgets.button_row(ui, rect, *map(self._picker_button, kinds))
        for option in game.options:
            self._draw_option(ui, sheet, option, tall)
        rect = sheet.labelled("Practice game", "Undo goes back without limit.", 0.44, tall)
        widgets.switch(ui, rect, "practice", self._practice, partial(setattr, self, "_practice"))
        sheet.row(1)
        back, middle, start = widgets.columns(sheet.row(), 3)
        widgets.button(ui, back, self.back())
        ui.text(self._summary(), theme.SMALL, middle.center, theme.MUTED, 0.5, middle.w)
        widgets.button(ui, start, Button("Start", self._start, main=True))

    def _draw_option(self, ui: Frame, sheet: Sheet, option: Option, tall: float) -> None:
        box = self.box
        value, replaced = box.options[option.key], Kind.MAP in box.own and box.picks_the_map(option)
        note = "Your own board takes its place." if replaced else option.choices[value]

        def choose(choice: OptionValue) -> None:
            box.options[option.key] = choice
            if replaced:
                del box.own[Kind.MAP]

        rect = sheet.labelled(option.label, note, 0.44, tall)
        labels = {choice: str(choice).title() for choice in option.choices}
        widgets.chooser(ui, rect, option.key, labels, "" if replaced else value, choose)

    def _picker_button(self, kind: Kind) -> Button:
        own = self.box.own.get(kind)
        return Button(
            own.stem if own else f"Standard {NOUNS[kind]}",
            lambda: self.app.stage.push(Picker(self.app, self.box, kind)),
            lit=bool(own),
            name=NOUNS[kind],
        )

    def _summary(self) -> str:
        people = sum(seat.is_person for seat in self._seats[: self.box.seats])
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
            for index, seat in enumerate(self._seats[: self.box.seats])
        ]
        names = [seat.name for seat in seats]
        if twice := next((name for name in names if names.count(name) > 1), None):
            self.app.stage.refuse(f"Two players are called {twice}. Give each a name of their own.")
            return
        try:
            setup = self.box.setup()
        except BadInputError as error:
            self.app.stage.refuse(self.box.brief(error))
        else:
            start_game(self.app, self.box.game, setup, seats, practice=self._practice)
