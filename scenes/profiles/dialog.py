"""The profiles screen: who is playing, their ratings, and adding, renaming and deleting."""

from collections.abc import Callable

from msgspec import structs
from pygame import FRect

from engine.match.seats import HUMAN, LONGEST_NAME
from engine.profiles import rating
from engine.profiles.store import MOST_PROFILES, Profile
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import GAP, Button
from rules.core.errors import BadInputError
from rules.core.language import _
from scenes.app import App
from scenes.coach.rating import rating_status
from scenes.coach.records import RecordsDialog
from scenes.common import art
from scenes.common.dialog import Confirm, Dialog, Sheet, rows
from scenes.common.portrait_picker import PortraitPicker
from scenes.common.save_name import NameDialog
from scenes.games import PRESENTATIONS
from scenes.profiles.avatar import portrait_of
from scenes.profiles.picker import ProfilePicker, draw_grid, grid_height

_TILE = 104


def ask_name(app: App, title: str, name: str, save: Callable[[str], object]) -> None:
    NameDialog(app, title, name, save, "person", LONGEST_NAME).open()


class ProfilesDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games, warning = app.records.read()
        self._refresh()
        if warning:
            app.scenes.refuse(warning)

    def draw(self, ui: Frame) -> None:
        current, label = self.app.profiles.current, ui.line_height(theme.LABEL)
        add = Button(_("Add a profile"), self._ask_to_add, name="add", icon="cross")
        extras = [add] * (len(self._profiles) < MOST_PROFILES)
        card = _TILE + ui.line_height(theme.NUMBER) + ui.line_height(theme.SMALL) + 30
        height = grid_height(len(self._profiles) + len(extras)) + label + card + 3 * GAP + 14
        sheet = Sheet(ui, _("Who is playing?"), ui.grown(1360, 0.5), height + rows(ui, 1), "people")
        draw_grid(ui, sheet, self._profiles, self._switch, current.id, extras)
        row = sheet.row(label + 14)
        heading = _("Ratings of {name}").format(name=current.name)
        ui.text(heading, theme.LABEL, (row.x, row.bottom - label / 2), theme.MUTED, room=row.w)
        cards = widgets.columns(sheet.row(card), len(PRESENTATIONS))
        for rect, game in zip(cards, PRESENTATIONS, strict=True):
            self._draw_rating(ui, rect, game)
        sheet.row(0.1)
        widgets.button_row(ui, sheet.row(), *self._actions(), self.back(_("Done"), main=True))

    def _actions(self) -> list[Button]:
        actions = [
            Button(_("Portrait"), self._pick_portrait, name="portrait"),
            Button(_("Rename"), self._ask_to_rename, name="rename"),
        ]
        if len(self._profiles) > 1:
            actions.append(Button(_("Delete"), self._ask_to_delete, name="delete"))
        if self._deleted and len(self._profiles) < MOST_PROFILES:
            actions.append(Button(_("Restore"), self._ask_to_restore, name="restore"))
        return actions

    def _draw_rating(self, ui: Frame, rect: FRect, game: str) -> None:
        app, ratings = self.app, self._ratings[game]

        def show() -> None:
            app.scenes.push(RecordsDialog(app, game, "rating"))

        pointed = ui.add(Hotspot(("rating", game), rect, show))
        ui.panel(rect, ui.skin.raised if pointed else ui.skin.well)
        tile = FRect(rect.topleft, (rect.w, _TILE))
        art.draw_tile(ui, game, tile, lit=False, pointed=pointed)
        y, ink = tile.bottom + 12, theme.GOLD if ratings[1:] else theme.FAINT
        tall, small = ui.line_height(theme.NUMBER), ui.line_height(theme.SMALL)
        ui.text(str(ratings[-1].points), theme.NUMBER, (rect.centerx, y + tall / 2), ink, 0.5)
        at = rect.centerx, y + tall + small / 2
        ui.text(rating_status(ratings), theme.SMALL, at, theme.MUTED, 0.5, rect.w - GAP)

    def _refresh(self) -> None:
        profiles = self.app.profiles
        self._profiles, self._deleted = profiles.all(), profiles.all(deleted=True)
        self._ratings = {
            game: rating.history(self._games, game, profiles.current.id) for game in PRESENTATIONS
        }

    def _switch(self, profile: Profile) -> None:
        self.app.profiles.switch(profile.id)
        self._refresh()

    def _ask_to_add(self) -> None:
        def add(name: str) -> None:
            if added := self.app.profiles.add(name):
                self.app.profiles.switch(added)
            self._refresh()

        ask_name(self.app, _("Name the new profile"), "", add)

    def _pick_portrait(self) -> None:
        app, profile = self.app, self.app.profiles.current

        def change(portrait: str, colour: int | None) -> None:
            app.profiles.edit(profile.id, portrait=portrait, colour=colour)
            self._refresh()

        app.scenes.push(PortraitPicker(app, portrait_of(profile), profile.colour, change))

    def _ask_to_rename(self) -> None:
        app, old = self.app, self.app.profiles.current

        def rename(name: str) -> None:
            app.profiles.edit(old.id, name=name)
            # The setup dialog remembers people by name.
            lineup = [
                structs.replace(seat, name=app.profiles.current.name)
                if seat.player == HUMAN and seat.name.casefold() == old.name.casefold()
                else seat
                for seat in app.settings.lineup
            ]
            if lineup != app.settings.lineup:
                app.change_setting("lineup", lineup)
            self._refresh()

        ask_name(app, _("Rename this profile"), old.name, rename)

    def _ask_to_delete(self) -> None:
        app, profile = self.app, self.app.profiles.current

        def delete() -> None:
            try:
                app.profiles.delete(profile.id)
            except BadInputError as error:  # Another copy of the app has deleted the others.
                app.scenes.refuse(str(error))
            self._refresh()

        title = _("Delete {name}?").format(name=profile.name)
        text = _(
            "The profile is hidden, with its ratings, records and progress. "
            "They stay on this computer, and Restore brings them back."
        )
        app.scenes.push(Confirm(app, title, text, _("Delete"), delete))

    def _ask_to_restore(self) -> None:
        def restore(profile: Profile) -> None:
            self.app.profiles.restore(profile)
            self._switch(profile)

        newest = self._deleted[-2 * MOST_PROFILES :]
        self.app.scenes.push(ProfilePicker(self.app, _("Restore a profile"), newest, restore))
