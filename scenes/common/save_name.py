"""The dialog that asks for a name, and saving a named copy."""

from collections.abc import Callable

from pygame import FRect

from engine.match.client import TableClient
from engine.match.saves import LONGEST_NAME
from engine.match.seats import tidy_name
from engine.ui import widgets
from engine.ui.controls import Device
from engine.ui.editing import Editor
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.text_field import text_field
from engine.ui.widgets import Button
from rules.core.contract import OVER
from rules.core.errors import BadInputError
from rules.core.events import NOBODY
from rules.core.game import Game
from rules.core.language import N_, _, shown
from scenes.app import App
from scenes.common.dialog import Dialog, Sheet, rows

_FIELD = "save name"


def summary(game: Game, actor: int, round_number: int) -> str:
    text = _("{game}, finished") if actor == OVER else _("{game}, round {round}")
    return text.format(game=game.title, round=round_number)


def save_a_copy(app: App, table: TableClient) -> None:
    def save(name: str) -> None:
        try:
            path = table.save_copy(name)
        except OSError as error:
            app.scenes.refuse(
                _("The copy could not be saved ({strerror}).").format(strerror=error.strerror)
            )
        else:
            app.scenes.say(_("Saved. Find it under Saved games, or at {path}").format(path=path))

    default = summary(table.game, table.actor, table.client(NOBODY).view().round)
    NameDialog(app, _("Name this save"), table.save_name or default, save).open()


class NameDialog(Dialog):
    framed = True

    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        save: Callable[[str], object],
        icon: str = "folder",
        longest: int = LONGEST_NAME,
    ) -> None:
        """If `save` raises BadInputError, the player is told why and can type another name."""
        super().__init__(app)
        self._title, self._name, self._save = title, name, save
        self._icon, self._longest = icon, longest

    def open(self) -> None:
        """Start editing at once, except by touch, where the on-screen keyboard waits for a tap."""
        scenes = self.app.scenes
        scenes.push(self)
        if scenes.controls.device is not Device.TOUCH:
            scenes.controls.start_editing(
                Editor(_FIELD, shown(self._name), self._change, self._longest)
            )

    def draw(self, ui: Frame) -> None:
        sheet = Sheet(ui, self._title, ui.grown(760, 0.9), rows(ui, 2) + 13, self._icon)
        text_field(ui, sheet.row(), _FIELD, self._name, self._change, self._longest)
        ui.add(Hotspot("submit", FRect(), self._done, focusable=False, submits=True))
        sheet.row(1)
        save = Button(N_("Save"), self._done, main=True)
        widgets.button_row(ui, sheet.row(), self.back(N_("Cancel")), save)

    def _change(self, name: str) -> None:
        self._name = name

    def _done(self) -> None:
        self.close()
        try:
            self._save(tidy_name(self._name, self._longest))
        except BadInputError as error:
            self.open()
            self.app.scenes.refuse(str(error))
