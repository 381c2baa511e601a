"""The list of saved games, and opening one of them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from math import ceil
from pathlib import Path

from pygame import FRect, Surface

from engine.content import files
from engine.match.match import Match
from engine.match.store import Found
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, tooltip
from engine.ui.widgets import GAP, Button
from rules.core.contract import OVER
from rules.core.errors import BadInputError
from rules.core.events import NOBODY
from rules.core.language import N_, _, shown
from scenes.app import App
from scenes.board_picture import THUMBNAIL, draw_framed, thumbnail
from scenes.challenges.flow import ChallengeFlow
from scenes.common.dialog import Confirm, Dialog, Sheet, draw_empty_state, rows
from scenes.common.save_name import NameDialog, summary
from scenes.common.wording import format_time
from scenes.games import PRESENTATIONS
from scenes.play import open_table
from sprites.shapes import CLEAR

_PER_PAGE = 6
_FADE_IN_SECONDS = 0.2
_MAX_NAMES_LENGTH = 50
"""A longer list of names is abbreviated, because its text would shrink too far."""


def resume(app: App, found: Found, path: Path) -> None:
    (match, from_position), rescued = found
    table = ChallengeFlow(app, open_save).table if match.challenge else None
    # A save whose history cannot be replayed is the only copy of it, so it is not overwritten.
    open_table(app, match, resumed=True, opened_from=None if from_position else path, table=table)
    if from_position:
        app.scenes.say(_("The rules have changed since this save, so it resumes at its last turn."))
    elif rescued:
        app.scenes.say(
            _("The newest autosave was damaged, so the game resumes one decision earlier.")
        )


def open_save(app: App, path: Path) -> None:
    try:
        resume(app, app.saves.open(path), path)
    except BadInputError as error:
        app.scenes.refuse(f"{path.name}: {files.cause(path, error)}")


@dataclass
class _Row:
    """A save in the list. Each frame reads one save or draws one thumbnail."""

    when: datetime
    path: Path
    title: str = ""
    detail: str = ""
    cover: str = ""
    valid: bool = False
    in_play: bool = False
    needs_picture: Match | None = None
    picture: Surface | None = None


class LoadDialog(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._rows = [_Row(*entry) for entry in app.saves.newest_first()]
        self._page, self._age = 0, 0.0

    @property
    def busy(self) -> bool:
        return any(not row.title or row.needs_picture for row in self._shown)

    @property
    def _pages(self) -> int:
        return max(ceil(len(self._rows) / _PER_PAGE), 1)

    @property
    def _shown(self) -> list[_Row]:
        return self._rows[self._page * _PER_PAGE :][:_PER_PAGE]

    def update(self, dt: float) -> None:
        self._age += dt
        if row := next((row for row in self._shown if not row.title), None):
            self._read(row)
            return
        row = next((row for row in self._shown if row.needs_picture), None)
        if row and row.needs_picture and self._age > _FADE_IN_SECONDS:
            row.picture, row.needs_picture = thumbnail(row.needs_picture, self.app.folder), None

    def draw(self, ui: Frame) -> None:
        row_height, slots = ui.grown(108, 0.25), min(max(len(self._rows), 1), _PER_PAGE)
        row_height, width = (row_height, 1320) if self._rows else (280, 900)
        height = slots * (row_height + GAP) + rows(ui, 1)
        sheet = Sheet(ui, _("Saved games"), ui.grown(width, 0.6), height, "folder")
        boxes = [sheet.row(row_height) for _ in range(slots)]
        for box, row in zip(boxes, self._shown, strict=False):
            self._draw_row(ui, box, row)
        if not self._rows:
            text = _("Each game is saved here after every move.")
            draw_empty_state(ui, boxes[0], "folder", _("Nothing saved yet"), text)
        back, newer, count, older = widgets.columns(sheet.row(), 4)
        widgets.button(ui, back, self.back())
        if self._pages > 1:
            place = _("Page {number} of {pages}").format(number=self._page + 1, pages=self._pages)
            ui.text(place, theme.BODY, count.center, theme.MUTED, 0.5)
            widgets.button(ui, newer, Button(N_("Newer"), partial(self._turn_page, -1)))
            widgets.button(ui, older, Button(N_("Older"), partial(self._turn_page, 1)))

    def _draw_row(self, ui: Frame, rect: FRect, row: _Row) -> None:
        key = row.path.name
        tools = FRect(0, 0, ui.grown(264, 0.7), widgets.row_height(ui))
        tools.midright = rect.right - GAP, rect.centery
        box = FRect(rect.topleft, (tools.x - GAP - rect.x, rect.h))
        why = tooltip(row.title, row.detail) if row.title and not row.valid else None
        load = partial(open_save, self.app, row.path)
        pointed = ui.add(Hotspot(("save", key), box, load, lambda: why))
        ui.panel(rect, ui.skin.well, CLEAR, 12)
        ui.panel(box, ui.skin.raised, theme.GOLD if pointed else ui.skin.edge, 12)
        if pointed:
            widgets.focus_ring(ui, box)
        art = FRect(box.x + 6, box.y + 6, (box.h - 12) * THUMBNAIL[0] / THUMBNAIL[1], box.h - 12)
        if row.picture:
            draw_framed(ui, row.picture, art, 8)
        elif row.cover:
            ui.picture(row.cover, art, 8)
        elif row.title:
            ui.icon("warning", art.center, 40, theme.WARNING)
        kind = _("Saved copy") if row.path.parent == self.app.saves.copies else _("Autosave")
        x, upper, lower = art.right + 18, box.y + box.h * 0.34, box.y + box.h * 0.67
        ui.text(kind, theme.SMALL, (box.right - 16, upper), theme.MUTED, 1)
        when = format_time(row.when)
        room = box.right - 32 - x
        room -= ui.text(when, theme.SMALL, (box.right - 16, lower), theme.MUTED, 1)
        if row.in_play:
            ui.icon("play", (x + 8, upper), 18, theme.GOLD)
        indent = 28 * row.in_play
        ui.text(row.title, theme.STRONG, (x + indent, upper), room=room - indent)
        # The tooltip has the rest.
        detail = row.detail if row.valid else row.detail.partition(". ")[0]
        ui.text(detail, theme.SMALL, (x, lower), theme.MUTED, room=room)
        tool = partial(Button, quiet=True)
        rename = tool(
            N_("Rename"), partial(self._rename, row), dimmed=bool(why), name=("rename", key)
        )
        delete = tool(N_("Delete"), partial(self._delete, row), name=("delete", key))
        widgets.button_row(ui, tools, rename, delete)

    def _read(self, row: _Row) -> None:
        try:
            match = self.app.saves.open(row.path).opened.match
        except BadInputError as error:
            row.title = _("{path} cannot be opened").format(path=row.path.name)
            row.detail = files.cause(row.path, error)
            return
        about = summary(match.game, match.actor, match.view(NOBODY).round)
        names = _player_names(match.names)
        row.title = match.name or about
        row.detail = names if row.title == about else f"{about}  ·  {names}"
        row.cover, row.valid = PRESENTATIONS[match.game.key].cover, True
        row.in_play = match.actor != OVER
        row.needs_picture = None if row.picture else match

    def _turn_page(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages

    def _rename(self, row: _Row) -> None:
        def rename(name: str) -> None:
            if self._try(
                _("The save could not be renamed"), partial(self.app.saves.rename, row.path, name)
            ):
                self._read(row)

        self._read(row)
        if row.valid:
            NameDialog(self.app, _("Rename this save"), row.title, rename).open()
        else:
            self.app.scenes.refuse(row.detail)

    def _delete(self, row: _Row) -> None:
        def delete() -> None:
            if self._try(
                _("The save could not be deleted"), partial(self.app.saves.delete, row.path)
            ):
                self._rows.remove(row)
                self._page = min(self._page, self._pages - 1)

        self._read(row)
        text = f"{row.title}: {row.detail}"
        self.app.scenes.push(Confirm(self.app, _("Delete this save?"), text, _("Delete"), delete))

    def _try(self, failure: str, change: Callable[[], object]) -> bool:
        try:
            change()
        except BlockingIOError:
            self.app.scenes.refuse(_("That game is open in another copy of Starboard."))
        except OSError as error:
            self.app.scenes.refuse(f"{failure} ({error.strerror}).")
        except BadInputError as error:
            self.app.scenes.refuse(f"{failure}. {error}")
        else:
            return True
        return False


def _player_names(names: list[str]) -> str:
    text = ", ".join(map(shown, names))
    return (
        text
        if len(text) <= _MAX_NAMES_LENGTH
        else _("{name} and {number} more").format(name=names[0], number=len(names) - 1)
    )
