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
from rules.core.language import N_, _
from scenes.app import App
from scenes.common.dialog import Dialog, Sheet, rows
from scenes.menus.game_config import GameConfig
from scenes.menus.previews import preview_of

_POLL_SECONDS = 1.0
_ADVICE = {
    Kind.MAP: N_("To make your own, start from a copy and paint it in Tiled, a free map editor."),
    Kind.CARDS: N_("To make your own, start from a copy and change it in any text editor."),
}


class FilePicker(Dialog):
    """The list and the preview are updated when a file changes on disk."""

    def __init__(self, app: App, config: GameConfig, kind: Kind) -> None:
        super().__init__(app)
        self._config, self._kind = config, kind
        self._library, self._scroll = Library(app.folder, kind), Scroll("own files", keys=False)
        self._dropped = [config.user_files[kind]] if kind in config.user_files else []
        self._files = self._library.files_for(config.game, *self._dropped)
        self._since_scan, self._scroll_to_chosen = 0.0, False
        self._choose(config.user_files.get(kind))

    @property
    def _chosen(self) -> Path | None:
        return self._config.user_files.get(self._kind)

    def update(self, dt: float) -> None:
        self._since_scan += dt
        if self._since_scan >= _POLL_SECONDS and self._rescan():
            self._choose(self._chosen if self._chosen in [f.path for f in self._files] else None)
            self.app.scenes.wake()

    def draw(self, ui: Frame) -> None:
        height, line = 740 - ui.grown(60, 2), ui.line_height(theme.SMALL)
        title = (
            _("Board for {game}").format(game=self._config.game.title)
            if self._kind is Kind.MAP
            else _("Cards for {game}").format(game=self._config.game.title)
        )
        width = 1720 if self._kind is Kind.CARDS else ui.grown(1480, 0.3)
        icon = "cards" if self._kind is Kind.CARDS else "flag"
        sheet = Sheet(ui, title, width, height + 2 * line + 2 * GAP + rows(ui, 1), icon)
        body, footer = sheet.row(height), sheet.row(2 * line)
        side = body.move_to(w=ui.grown(400, 0.4))
        self._draw_list(ui, side)
        where = _("Put files in {folder}, or drop them on this window.").format(
            folder=self._library.folder
        )
        for text, y in ((_ADVICE[self._kind], footer.y), (where, footer.y + line)):
            ui.text(text, theme.SMALL, (footer.x, y + line / 2), theme.MUTED, room=footer.w)
        copy, show, _unused, done = widgets.columns(sheet.row(), 4)
        widgets.button(ui, copy, Button(N_("Start from a copy"), self._copy, name="copy"))
        widgets.button(ui, show, Button(N_("Show folder"), self._show_folder))
        widgets.button(ui, done, self.back(N_("Done"), main=True))
        self._preview(ui, FRect(side.right + 24, body.y, body.w - side.w - 24, body.h))

    def _draw_list(self, ui: Frame, rect: FRect) -> None:
        step, entries = ui.grown(80, 0.6) + 8, [None, *self._files]
        if len(entries) * step > rect.h:
            rect = rect.move_to(w=rect.w - BAR - 4)
        top = self._scroll.attach(ui, rect, len(entries) * step)
        with ui.clipped(rect):
            for index, file in enumerate(entries):
                row = FRect(rect.x, rect.y + index * step - top, rect.w, step - 8)
                path = file.path if file else None
                press = partial(self._choose, path)
                name = "own", path.name if path else None, index
                pointed = ui.add(Hotspot(name, row, press, shape=rect.collidepoint))
                chosen = path == self._chosen
                if (pointed and ui.by_keys) or (chosen and self._scroll_to_chosen):
                    self._scroll.reveal(index * step, (index + 1) * step, rect.h)
                if row.colliderect(rect):
                    _draw_entry(ui, row, file, chosen, pointed)
        self._scroll_to_chosen = False

    def _choose(self, path: Path | None) -> None:
        config = self._config
        if path:
            config.user_files[self._kind] = path
        else:
            config.user_files.pop(self._kind, None)
        counts = config.seat_counts()
        config.seats = min(counts, key=lambda n: abs(n - config.seats), default=config.seats)
        self._preview, self._scroll_to_chosen = preview_of(config, self._kind, counts), True

    def _rescan(self) -> bool:
        """List the files again, and return whether any has changed."""
        before, self._since_scan = self._files, 0.0
        self._files = self._library.files_for(self._config.game, *self._dropped)
        return self._files != before

    def _copy(self) -> None:
        standard = self._config.standard(self._kind)
        try:
            path = self._library.copy_in(standard, f"my-{self._config.game.key}")
        except OSError as error:
            self.app.scenes.refuse(
                _("The copy could not be made ({strerror}).").format(strerror=error.strerror)
            )
            return
        self._rescan()
        self._choose(path)
        self.app.scenes.say(
            _("Created {path}. The preview will update when you edit it.").format(path=path)
        )

    def _show_folder(self) -> None:
        self.app.show_folder(self._chosen.parent if self._chosen else self._library.folder)


def _draw_entry(ui: Frame, row: FRect, file: UserFile | None, chosen: bool, pointed: bool) -> None:
    edge = theme.WHITE if pointed else theme.GOLD if chosen else ui.skin.edge
    fill = ui.skin.raised if chosen else ui.skin.well
    ui.panel(row, fill, edge, 12, 2 if chosen or pointed else 1)
    title, note, invalid = _("Standard"), _("Comes with Starboard"), bool(file and file.message)
    if file:
        title = file.path.name if file.advice else file.path.stem
        note = file.advice or (_("Has an error") if invalid else _("Your own"))
    x, room, ink = row.x + 18, row.w - 72, theme.GOLD if chosen else theme.TEXT
    ui.text(title, theme.STRONG, (x, row.y + row.h * 0.33), ink, room=room)
    ink = theme.WARNING if invalid else theme.MUTED
    ui.text(note, theme.SMALL, (x, row.y + row.h * 0.68), ink, room=room)
    if invalid or chosen:
        icon, ink = ("warning", theme.WARNING) if invalid else ("tick", theme.GOLD)
        ui.icon(icon, (row.right - 30, row.centery), 24, ink)
