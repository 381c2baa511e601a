"""Saved games: the list of them, and opening one."""

from datetime import datetime
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect

from engine.match import saves
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.spots import Spot
from engine.ui.widgets import GAP, Button
from rules.core.contract import OVER
from rules.core.errors import BadInputError
from rules.core.events import NOBODY
from scenes.app import App
from scenes.games import LOOKS
from scenes.menus.dialog import Confirm, Dialog, Sheet, rows
from scenes.table.scene import open_table

_PER_PAGE = 6


def resume(app: App, opened: saves.Opened, path: Path) -> None:
    # A save whose history no longer plays is the only record of that history, so it is kept.
    open_table(app, opened.match, resumed=True, opened_from=None if opened.from_position else path)
    if opened.from_position:
        app.stage.say(
            "The rules have been corrected since this save, so it resumes at its last turn."
        )


def open_save(app: App, path: Path) -> None:
    try:
        resume(app, saves.load(path), path)
    except BadInputError as error:
        app.stage.refuse(str(error).replace(str(path), path.name))


def summary(opened: saves.Opened) -> str:
    match = opened.match
    stage = "finished" if match.actor == OVER else f"round {match.view(NOBODY).round}"
    return f"{match.game.title}, {stage}"


class LoadDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._files = app.shelf.newest_first()
        self._opened: dict[Path, saves.Opened | None] = {}
        self._page = 0

    def draw(self, ui: Frame) -> None:
        tall, pages = ui.grown(84, 0.5), max(ceil(len(self._files) / _PER_PAGE), 1)
        slots = min(max(len(self._files), 1), _PER_PAGE)
        sheet = Sheet(ui, "Saved games", ui.grown(1040, 0.8), slots * (tall + GAP) + rows(ui, 1))
        self._page %= pages
        boxes = [sheet.row(tall) for _ in range(slots)]
        for box, (when, path) in zip(boxes, self._files[self._page * _PER_PAGE :], strict=False):
            self._draw_save(ui, box, when, path)
        if not self._files:
            text = "Nothing yet. Every game is saved here as you play."
            ui.text(text, theme.BODY, boxes[0].center, theme.MUTED, 0.5)
        back, newer, count, older = widgets.columns(sheet.row(), 4)
        widgets.button(ui, back, self.back())
        if pages > 1:
            ui.text(f"Page {self._page + 1} of {pages}", theme.BODY, count.center, theme.MUTED, 0.5)
            widgets.button(ui, newer, Button("Newer", partial(self._turn, -1)))
            widgets.button(ui, older, Button("Older", partial(self._turn, 1)))

    def _draw_save(self, ui: Frame, row: FRect, when: datetime, path: Path) -> None:
        opened = self._peek(path)
        bin_box = FRect(0, 0, ui.grown(120), widgets.row_height(ui)).move_to(midright=row.midright)
        box = FRect(row.topleft, (bin_box.x - GAP - row.x, row.h))
        pointed = ui.add(Spot(("save", path.name), box, partial(open_save, self.app, path)))
        ui.panel(box, ui.skin.raised, theme.GOLD if pointed else ui.skin.edge, 12)
        art = FRect(box.x + 6, box.y + 6, (box.h - 12) * 1.7, box.h - 12)
        title, detail = "This file cannot be opened", path.name
        if opened:
            ui.picture(LOOKS[opened.match.game.key].cover, art, 8)
            title, detail = summary(opened), ", ".join(opened.match.names)
        else:
            ui.icon("warning", art.center, 40, theme.WARNING)
        kind = "Autosave" if path.parent == self.app.shelf.autosaves else "Saved copy"
        x, upper, lower = art.right + 16, box.y + box.h * 0.33, box.y + box.h * 0.68
        ui.text(kind, theme.SMALL, (box.right - 16, upper), theme.MUTED, 1)
        date = ui.text(
            f"{when:%d %b %Y, %H:%M}", theme.SMALL, (box.right - 16, lower), theme.MUTED, 1
        )
        room = box.right - 32 - date - x
        ui.text(title, theme.STRONG, (x, upper), room=room)
        ui.text(detail, theme.SMALL, (x, lower), theme.MUTED, room=room)
        delete = Confirm(
            self.app,
            "Delete this save?",
            f"{title}: {detail}",
            "Delete",
            partial(self._delete, path),
        )
        ask = partial(self.app.stage.push, delete)
        widgets.button(ui, bin_box, Button("Delete", ask, name=("delete", path.name)))

    def _peek(self, path: Path) -> saves.Opened | None:
        if path not in self._opened:
            try:
                self._opened[path] = saves.load(path)
            except BadInputError:
                self._opened[path] = None
        return self._opened[path]

    def _turn(self, pages: int) -> None:
        self._page += pages

    def _delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            self.app.stage.refuse(f"The save could not be deleted ({error.strerror}).")
        self._files = self.app.shelf.newest_first()
