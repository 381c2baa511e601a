"""Choosing a board or a card pack: the standard one, or one of the player's own."""

from functools import partial
from pathlib import Path

from pygame import FRect

from engine.content.kinds import Kind
from engine.content.library import Library, UserFile
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.scroll import BAR, Scroll
from engine.ui.widgets import GAP, Button
from scenes.app import App
from scenes.common.dialog import Dialog, Sheet, rows
from scenes.common.folders import show_folder
from scenes.menus.game_config import NOUNS, GameConfig
from scenes.menus.previews import preview_of

_LOOK_AGAIN = 1.0
_ADVICE = {
    Kind.MAP: "To make your own, start from a copy and paint it in Tiled, a free map editor.",
    Kind.CARDS: "To make your own, start from a copy and change it in any text editor.",
}


class FilePicker(Dialog):
    """It follows the files as they are edited."""

    def __init__(self, app: App, box: GameConfig, kind: Kind) -> None:
        super().__init__(app)
        self._box, self._kind = box, kind
        self._library, self._scroll = Library(app.folder, kind), Scroll("own files", keys=False)
        self._dropped = [box.own[kind]] if kind in box.own else []
        self._files = self._library.files_for(box.game, *self._dropped)
        self._waited, self._seeking = 0.0, False
        self._choose(box.own.get(kind))

    def update(self, dt: float) -> None:
        self._waited += dt
        if self._waited >= _LOOK_AGAIN and self._look_again():
            chosen = self._box.own.get(self._kind)
            self._choose(chosen if chosen in [own.path for own in self._files] else None)
            self.app.scenes.wake()

    def draw(self, ui: Frame) -> None:
        tall, line = 740 - ui.grown(60, 2), ui.line_height(theme.SMALL)
        title = f"{NOUNS[self._kind].title()} for {self._box.game.title}"
        width = 1720 if self._kind is Kind.CARDS else ui.grown(1480, 0.3)
        icon = "cards" if self._kind is Kind.CARDS else "flag"
        sheet = Sheet(ui, title, width, tall + 2 * line + 2 * GAP + rows(ui, 1), icon)
        body, foot = sheet.row(tall), sheet.row(2 * line)
        side = FRect(body.topleft, (ui.grown(400, 0.4), body.h))
        self._draw_list(ui, side)
        where = f"Files are found in {self._library.folder}, or can be dropped on this window."
        for text, y in ((_ADVICE[self._kind], foot.y), (where, foot.y + line)):
            ui.text(text, theme.SMALL, (foot.x, y + line / 2), theme.MUTED, room=foot.w)
        copy, show, _, done = widgets.columns(sheet.row(), 4)
        widgets.button(ui, copy, Button("Start from a copy", self._copy, name="copy"))
        widgets.button(ui, show, Button("Show folder", self._show_folder))
        widgets.button(ui, done, self.back("Done", main=True))
        self._preview.draw(ui, FRect(side.right + 24, body.y, body.w - side.w - 24, body.h))

    def _draw_list(self, ui: Frame, rect: FRect) -> None:
        step, entries = ui.grown(80, 0.6) + 8, [None, *self._files]
        if len(entries) * step > rect.h:
            rect = FRect(rect.topleft, (rect.w - BAR - 4, rect.h))
        top = self._scroll.attach(ui, rect, len(entries) * step)
        with ui.clipped(rect):
            for index, own in enumerate(entries):
                row = FRect(rect.x, rect.y + index * step - top, rect.w, step - 8)
                path = own.path if own else None
                press = partial(self._choose, path)
                name = "own", path.name if path else None, index
                pointed = ui.add(Hotspot(name, row, press, shape=rect.collidepoint))
                chosen = path == self._box.own.get(self._kind)
                if (pointed and ui.by_keys) or (chosen and self._seeking):
                    self._scroll.reveal(index * step, (index + 1) * step, rect.h)
                if row.colliderect(rect):
                    _draw_entry(ui, row, own, chosen=chosen, pointed=pointed)
        self._seeking = False

    def _choose(self, path: Path | None) -> None:
        box = self._box
        if path:
            box.own[self._kind] = path
        else:
            box.own.pop(self._kind, None)
        counts = box.seat_counts()
        box.seats = min(counts, key=lambda seats: abs(seats - box.seats), default=box.seats)
        self._preview, self._seeking = preview_of(box, self._kind, counts), True

    def _look_again(self) -> bool:
        """Whether any file has changed."""
        before, self._waited = self._files, 0.0
        self._files = self._library.files_for(self._box.game, *self._dropped)
        return self._files != before

    def _copy(self) -> None:
        try:
            path = self._library.copy_in(self._box.standard(self._kind), f"my-{self._box.game.key}")
        except OSError as error:
            self.app.scenes.refuse(f"The copy could not be made ({error.strerror}).")
            return
        self._look_again()
        self._choose(path)
        self.app.scenes.say(f"Made {path}. Edit it, and the preview here will follow.")

    def _show_folder(self) -> None:
        chosen = self._box.own.get(self._kind)
        show_folder(self.app, chosen.parent if chosen else self._library.folder)


def _draw_entry(
    ui: Frame, row: FRect, own: UserFile | None, *, chosen: bool, pointed: bool
) -> None:
    edge = theme.WHITE if pointed else theme.GOLD if chosen else ui.skin.edge
    ui.panel(
        row, ui.skin.raised if chosen else ui.skin.well, edge, 12, 2 if chosen or pointed else 1
    )
    title, note = "Standard", "As Starboard comes"
    if own:
        title, note = own.path.name if own.advice else own.path.stem, "Your own"
    faulty = bool(own and own.message)
    x, room = row.x + 18, row.w - 72
    ink = theme.GOLD if chosen else theme.TEXT
    ui.text(title, theme.STRONG, (x, row.y + row.h * 0.33), ink, room=room)
    note, ink = ("Has an error", theme.WARNING) if faulty else (note, theme.MUTED)
    note = own.advice if own and own.advice else note
    ui.text(note, theme.SMALL, (x, row.y + row.h * 0.68), ink, room=room)
    if faulty or chosen:
        sign, ink = ("warning", theme.WARNING) if faulty else ("tick", theme.GOLD)
        ui.icon(sign, (row.right - 30, row.centery), 24, ink)
