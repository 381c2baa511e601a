"""A file browser for the staff. The kiosk fills the screen, so the system's own is out of reach."""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from string import ascii_uppercase

import platformdirs
from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.scroll import BAR, Scroll
from engine.ui.widgets import GAP, Button
from rules.core.errors import BadInputError
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import Dialog, Sheet, rows
from scenes.kiosk import brand

_MOST_READ = 5_000
_ROWS = 9


class Browser(Dialog):
    last: Path | None = None
    """The folder that was last shown, where the next browser opens."""

    def __init__(
        self, app: App, title: str, suffixes: Sequence[str], choose: Callable[[Path], object]
    ) -> None:
        """With no `suffixes`, it chooses a folder. It stays open if `choose` refuses a path."""
        super().__init__(app)
        self._title, self._suffixes, self._choose = title, tuple(suffixes), choose
        self._places = _places()
        self._enter(self.last if self.last and _is_folder(self.last) else self._places[0])

    def draw(self, ui: Frame) -> None:
        step = rows(ui, 1)
        sheet = Sheet(ui, self._title, 1500, (_ROWS + 2) * step, "folder")
        top, body = sheet.row(), sheet.row(_ROWS * step - GAP)
        side = top.move_to(w=ui.grown(280, 0.5))
        up = partial(self._enter, self.folder.parent)
        widgets.button(ui, side, Button(_("Up one folder"), up, name="up"))
        right = FRect(side.right + 24, top.y, top.w - side.w - 24, top.h)
        brand.draw_fitted(ui, str(self.folder), theme.STRONG, right, theme.GOLD, 0)
        for index, place in enumerate(self._places[:_ROWS], 1):
            go, label = partial(self._enter, place), place.name or str(place)
            spec = Button(label, go, lit=place == self.folder, name=("place", place))
            widgets.button(ui, side.move(0, index * step), spec)
        self._draw_list(ui, FRect(right.x, body.y, right.w - BAR - 4, body.h), step)
        cancel, _gap, here = widgets.columns(sheet.row(), 3)
        widgets.button(ui, cancel, self.back(_("Cancel")))
        if not self._suffixes:
            save = partial(self._pick, self.folder)
            widgets.button(ui, here, Button(_("Save here"), save, main=True, name="here"))

    def _draw_list(self, ui: Frame, rect: FRect, step: float) -> None:
        ui.panel(rect, ui.skin.well)
        if not self._entries:
            brand.draw_fitted(ui, self._note, theme.BODY, rect.inflate(-80, 0), theme.MUTED)
        top = self._scroll.attach(ui, rect, len(self._entries) * step)
        with ui.clipped(rect):
            for index, (is_file, path) in enumerate(self._entries):
                row = FRect(rect.x, rect.y + index * step - top, rect.w, step)
                press = partial(self._pick if is_file else self._enter, path)
                pointed = ui.add(Hotspot(("entry", path.name), row, press, shape=rect.collidepoint))
                if pointed and ui.by_keys:
                    self._scroll.reveal(index * step, (index + 1) * step, rect.h)
                if not row.colliderect(rect):
                    continue
                if pointed:
                    ui.panel(row.inflate(-8, -8), ui.skin.raised, theme.WHITE, 12)
                ink = theme.GOLD if is_file else theme.TEXT
                ui.icon("cards" if is_file else "folder", (row.x + 38, row.centery), 30, ink)
                ui.text(path.name, theme.STRONG, (row.x + 74, row.centery), ink, room=row.w - 90)

    def _enter(self, folder: Path) -> None:
        self.folder = Browser.last = folder
        self._scroll, self._entries = Scroll(("files", folder)), []
        self._note = _("This folder has no folders or suitable files in it.")
        try:
            for path in islice(folder.iterdir(), _MOST_READ):
                is_file = not _is_folder(path)
                wanted = not is_file or path.name.casefold().endswith(self._suffixes)
                if wanted and not path.name.startswith("."):
                    self._entries.append((is_file, path))
        except OSError as error:
            self._note = _("This folder cannot be read ({reason}).").format(reason=error.strerror)
        self._entries.sort(key=lambda entry: (not entry[0], entry[1].name.casefold()))

    def _pick(self, path: Path) -> None:
        try:
            self._choose(path)
        except BadInputError as error:
            self.app.scenes.refuse(str(error))
        else:
            self.close()


def _places() -> list[Path]:
    """Return the user's usual folders, and then any drives that are plugged in."""
    places = [
        platformdirs.user_desktop_path(),
        platformdirs.user_documents_path(),
        platformdirs.user_downloads_path(),
        Path.home(),
    ]
    if sys.platform == "win32":
        places += [Path(f"{letter}:\\") for letter in ascii_uppercase[2:]]
    for mounts in ("/Volumes", *(f"{top}/{Path.home().name}" for top in ("/media", "/run/media"))):
        with suppress(OSError):
            places += sorted(Path(mounts).iterdir())
    return [place for place in dict.fromkeys(places) if _is_folder(place)] or [Path.cwd()]


def _is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - Path.is_dir raises if access is denied.
