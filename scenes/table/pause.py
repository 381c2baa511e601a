"""The pause menu, and changing who sits at the table."""

from dataclasses import replace
from functools import partial

from engine.match.client import LessonClient
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import Button
from rules.core.contract import OVER
from rules.core.language import N_, _
from scenes.app import App
from scenes.common import art
from scenes.common.dialog import Confirm, Dialog, Sheet, rows
from scenes.common.save_name import save_a_copy
from scenes.common.seat_row import seat_row
from scenes.common.settings import SettingsDialog
from scenes.table.controller import TableController
from scenes.table.phones.dialog import PhonesDialog


class Pause(Dialog):
    framed = True

    def __init__(self, app: App, controller: TableController) -> None:
        super().__init__(app)
        self._controller = controller

    def draw(self, ui: Frame) -> None:
        app, table, push = self.app, self._controller.table, self.app.scenes.push
        lesson = isinstance(table, LessonClient)
        kept, open_seats = not (lesson or app.in_kiosk), not lesson and table.actor != OVER
        leave = app.booth.home_label() if app.booth else _("Home")
        buttons = [replace(self.back(N_("Resume"), main=True), icon="play")]
        # A copy of the daily game would be a second attempt at it.
        if kept and not table.is_daily_attempt:
            buttons.append(
                Button(N_("Save a copy"), partial(save_a_copy, app, table), icon="folder")
            )
        if open_seats and not (table.is_daily_attempt or table.is_challenge):
            buttons.append(Button(N_("Change players"), self._change_players, icon="people"))
        if open_seats and table.people and app.offers_phones and self._controller.phones:
            buttons.append(Button(_("Phones"), self._open_phones, name="Phones", icon="phone"))
        buttons.append(Button(N_("Settings"), lambda: push(SettingsDialog(app)), icon="gear"))
        if open_seats and self._controller.player in table.people:
            buttons.append(Button(N_("Resign"), self._ask_to_resign, icon="flag"))
        buttons.append(Button(leave, app.go_home, name="Home", icon="home"))
        if app.booth:
            buttons.append(app.booth.next_visitor())
        if not app.in_kiosk:
            buttons.append(Button(N_("Quit"), app.quit, icon="power"))
        title = _("Paused")
        if open_seats and table.is_rated():
            helped = table.had_help()
            title = _("Paused (only a loss is rated)") if helped else _("Paused (rated game)")
        height = rows(ui, max(len(buttons), 4)) + 44
        sheet = Sheet(ui, title, ui.grown(480, 0.8), height, aside=400)
        presentation = self._controller.presentation
        art.draw_aside(ui, presentation, table.game.title, sheet.aside, presentation.tagline)
        for spec in buttons:
            widgets.button(ui, sheet.row(), spec)
        note = _("The game is saved after every move.") if kept else _("This game is not saved.")
        ink = theme.MUTED
        if self._controller.save_failed:
            note, ink = _("The last move could not be saved."), theme.WARNING
        ui.text(note, theme.SMALL, sheet.row(32).center, ink, 0.5, sheet.inner.w)

    def _change_players(self) -> None:
        self.app.scenes.push(Seats(self.app, self._controller))

    def _open_phones(self) -> None:
        if phones := self._controller.phones:
            self.close()
            self.app.scenes.push(PhonesDialog(self.app, phones))

    def _ask_to_resign(self) -> None:
        table, text = self._controller.table, _("You will come last. The game ends now.")
        if len(table.people) > 1:
            text = _("{name} will come last. A bot plays that seat out for the others.")
            text = text.format(name=table.names[self._controller.player])
        self.app.scenes.push(Confirm(self.app, _("Resign?"), text, _("Resign"), self._resign))

    def _resign(self) -> None:
        self.close()
        self._controller.resign()


class Seats(Dialog):
    framed = True

    def __init__(self, app: App, controller: TableController) -> None:
        super().__init__(app)
        self._controller = controller
        self._players = [seat.player for seat in controller.table.seats]

    def draw(self, ui: Frame) -> None:
        table = self._controller.table
        playing = [seat for seat in range(len(table.seats)) if seat not in table.resigned]
        sheet = Sheet(
            ui, _("Change players"), ui.grown(960, 0.8), rows(ui, len(playing) + 1) + 13, "people"
        )
        for seat in playing:
            choose = partial(self._players.__setitem__, seat)
            name = seat_row(ui, sheet.row(), table.seats, seat, self._players[seat], choose)
            ui.text(table.names[seat], theme.STRONG, name.midleft, room=name.w)
        sheet.row(1)
        widgets.button_row(
            ui, sheet.row(), self.back(N_("Cancel")), Button(N_("Done"), self._done, main=True)
        )

    def _done(self) -> None:
        table = self._controller.table
        changes = [(s, p) for s, p in enumerate(self._players) if p != table.seats[s].player]
        # Seat people before bots, or a lone person's secrets would be shown for a moment.
        for seat, player in sorted(changes, key=lambda change: change[0] in table.people):
            self._controller.hand_over(seat, player)
        self.close()
