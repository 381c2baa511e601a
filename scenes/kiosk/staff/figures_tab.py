"""The staff panel's figures for one day, and their export."""

import locale
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from pygame import FRect

from engine import storage
from engine.kiosk.figures import AFTER_GUIDE, MILESTONES, Day, GameDay, as_csv
from engine.kiosk.store import KioskStore
from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from engine.ui.widgets import GAP, Button
from rules import GAMES
from rules.core.errors import BadInputError
from rules.core.language import _, ngettext
from scenes.app import App
from scenes.common.dialog import Confirm
from scenes.common.wording import format_date
from scenes.games import PRESENTATIONS
from scenes.kiosk.staff.browser import Browser
from sprites.shapes import CLEAR, Colour

_OPENING_HOURS = 9, 18
_PAD = 20
_AXIS = theme.SMALL._replace(growth=0.2)
_CELL = theme.BODY._replace(growth=0.5)
Bar = tuple[str, int, Callable[[], Tooltip] | None]


class FiguresTab:
    def __init__(self, app: App, store: KioskStore) -> None:
        self._app, self._store = app, store
        self._day, self._game, self._for_two = store.clock().date(), store.kits.kit.shown[0], False
        self._separator = _local_separator()

    def draw(self, ui: Frame, rect: FRect) -> None:
        row = rect.move_to(h=widgets.row_height(ui))
        self._draw_controls(ui, row)
        day = self._store.counts.days.get(self._day, Day())
        table = FRect(rect.x, 0, rect.w, (len(GAMES) + 1) * 50 + GAP).move_to(bottom=rect.bottom)
        charts = FRect(rect.x, row.bottom + GAP, rect.w, table.y - row.bottom - 2 * GAP)
        visits, demos = widgets.columns(charts, 2)
        hours = [*day.visits, *_OPENING_HOURS]
        bars: list[Bar] = [
            (f"{h:02}", day.visits.get(h, 0), None) for h in range(min(hours), max(hours) + 1)
        ]
        total = sum(day.visits.values())
        title = ngettext("{count} visit, by hour", "{count} visits, by hour", total)
        _draw_chart(ui, visits, title.format(count=total), bars, theme.GOLD)
        self._draw_abandoned(ui, demos, day.games.get(self._game, GameDay()))
        self._draw_table(ui, table, day)

    def _draw_controls(self, ui: Frame, row: FRect) -> None:
        cells = widgets.columns(row, 20)
        days = sorted({*self._store.counts.days, self._store.clock().date(), self._day})
        here = days.index(self._day)
        for cell, way, icon in ((cells[0], -1, "back"), (cells[5], 1, "next")):
            other = days[min(max(here + way, 0), len(days) - 1)]
            turn = partial(setattr, self, "_day", other)
            spec = Button("", turn, dimmed=other == self._day, name=("day", way), icon=icon)
            widgets.button(ui, cell, spec)
        date = cells[1].union(cells[4])
        ui.text(format_date(self._day), theme.HEADING, date.center, align=0.5, room=date.w)
        clear = Button(_("Clear the figures"), self._ask_to_clear, name="clear")
        widgets.button(ui, cells[7].union(cells[10]), clear)
        separators = {",": _("Commas"), ";": _("Semicolons")}
        note = _("Choose semicolons if your spreadsheet writes a half as 0,5.")
        choose, box = partial(setattr, self, "_separator"), cells[11].union(cells[15])
        notes = dict.fromkeys(separators, note)
        widgets.chooser(ui, box, "separator", separators, self._separator, choose, notes)
        export = Button(_("Export as CSV"), self._browse, name="export", icon="folder")
        widgets.button(ui, cells[16].union(cells[19]), export)

    def _draw_abandoned(self, ui: Frame, rect: FRect, figures: GameDay) -> None:
        course = PRESENTATIONS[self._game].course
        script = (self._for_two and course.demo_for_two) or course.demo
        left = figures.left_demo_for_two if self._for_two else figures.left_demo
        bars: list[Bar] = []
        for number, step in enumerate((step for step in script.steps if step.text), 1):
            text = _(step.text).replace(prose.BOLD, "")
            about = partial(tooltip, _("Step {number}").format(number=number), text)
            bars.append((str(number), left.get(number, 0), about))
        bars.append(("…", left.get(AFTER_GUIDE, 0), partial(tooltip, _("After the guide"))))
        switch = FRect(0, 0, ui.grown(250, 0.4), 48).move_to(topright=(rect.right - 8, rect.y + 8))
        title = _("{game}: demos abandoned, by step").format(game=GAMES[self._game].title)
        _draw_chart(ui, rect, title, bars, theme.WARNING, switch.w)
        kinds = {False: _("For one"), True: _("For two")}
        widgets.chooser(
            ui, switch, "demo", kinds, self._for_two, partial(setattr, self, "_for_two")
        )

    def _draw_table(self, ui: Frame, rect: FRect, day: Day) -> None:
        """Choosing a game's row charts its demos."""
        ui.panel(rect, ui.skin.well)
        undated = self._store.counts.undated().visits
        note = ngettext(
            "{count} earlier visit has no date", "{count} earlier visits have no date", undated
        )
        heads = [*map(_, MILESTONES.values()), _("Minutes played")]
        for index, key in enumerate(["", *GAMES]):
            row = FRect(rect.x + 6, rect.y + 6 + index * 50, rect.w - 12, 50)
            texts, ink = [note.format(count=undated) * bool(undated), *heads], theme.MUTED
            if key:
                figures = day.games.get(key, GameDay())
                numbers = [*msgspec.structs.astuple(figures)[: len(MILESTONES)], figures.minutes]
                texts, ink = [GAMES[key].title, *map(str, numbers)], theme.TEXT
                pointed = ui.add(
                    Hotspot(("figures", key), row, partial(setattr, self, "_game", key))
                )
                if pointed or key == self._game:
                    ui.panel(row, ui.skin.raised, theme.WHITE if pointed else theme.WARNING, 12)
            cells = widgets.columns(row, len(heads) + 2, 8)
            ui.text(texts[0], _CELL, (row.x + _PAD, row.centery), ink, room=2 * cells[0].w - _PAD)
            for cell, text in zip(cells[2:], texts[1:], strict=True):
                ui.text(text, _CELL, cell.center, ink, 0.5, cell.w)

    def _browse(self) -> None:
        self._app.scenes.push(
            Browser(self._app, _("Export the figures of every day"), (), self._export)
        )

    def _export(self, folder: Path) -> None:
        names = storage.numbered(f"booth-figures-{self._store.clock().date()}")
        try:
            path = next(p for name in names if not (p := folder / f"{name}.csv").exists())
            storage.write_atomically(path, as_csv(self._store.counts, self._separator))
        except OSError as error:
            message = _("Nothing can be saved here ({reason}). Choose another folder.")
            raise BadInputError(message.format(reason=error.strerror)) from error
        self._app.scenes.say(_("The figures were saved as {path}").format(path=path))

    def _ask_to_clear(self) -> None:
        title, text = _("Clear the figures?"), _("The figures of every day will be deleted.")
        self._app.scenes.push(Confirm(self._app, title, text, _("Clear"), self._store.clear_counts))


def _draw_chart(
    ui: Frame, rect: FRect, title: str, bars: list[Bar], colour: Colour, reserved: float = 0
) -> None:
    """`reserved` is the width to keep free at the right of the title."""
    ui.panel(rect, ui.skin.well)
    ui.text(title, theme.BUTTON, (rect.x + _PAD, rect.y + 32), room=rect.w - 2 * _PAD - reserved)
    plot = FRect(rect.x + _PAD, rect.y + 96, rect.w - 2 * _PAD, rect.h - 140)
    most = max(1, *(count for _label, count, _about in bars))
    ui.panel(FRect(plot.x, plot.bottom, plot.w, 2), ui.skin.edge, CLEAR, 1)
    for box, (label, count, about) in zip(widgets.columns(plot, len(bars), 6), bars, strict=True):
        if about:
            ui.add(Hotspot(("bar", label), box.inflate(6, 70), tooltip=about))
        ui.text(label, _AXIS, (box.centerx, box.bottom + 22), theme.MUTED, 0.5)
        if count:
            bar = box.move_to(h=max(box.h * count / most, 4)).move_to(bottom=box.bottom)
            ui.panel(bar, colour, CLEAR, 4)
            ui.text(str(count), _AXIS, (box.centerx, bar.y - 15), align=0.5)


def _local_separator() -> str:
    """Where the decimal mark is a comma, spreadsheets expect semicolons between the cells."""
    before, mark = locale.setlocale(locale.LC_NUMERIC), "."
    with suppress(locale.Error):
        locale.setlocale(locale.LC_NUMERIC, "")
        mark = locale.localeconv()["decimal_point"]
        locale.setlocale(locale.LC_NUMERIC, before)
    return ";" if mark == "," else ","
