"""The rating page of the records: a graph, and results by faction, seats and edition."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from engine.coach.records import Record
from engine.profiles import rating
from engine.profiles.anchors import anchors
from engine.profiles.rating import PROVISIONAL_GAMES, Rating
from engine.profiles.results import Tally, games_of, tallies
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from rules.core.language import _, ngettext
from scenes.common.wording import format_date, level_name
from sprites.shapes import CLEAR

_INSET = 20
_MOST_POINTS = 120
_MOST_ROWS = 5


def rating_status(ratings: Sequence[Rating]) -> str:
    if not (games := len(ratings) - 1):
        return _("No rated games yet")
    if games < PROVISIONAL_GAMES:
        return ngettext("Provisional, {n} game", "Provisional, {n} games", games).format(n=games)
    return ngettext("{n} rated game", "{n} rated games", games).format(n=games)


def draw_share(ui: Frame, bar: FRect, share: float) -> None:
    ui.panel(bar, ui.skin.raised, CLEAR, 4)
    if share:
        ui.panel(FRect(bar.topleft, (max(bar.w * share, 8), bar.h)), theme.GOLD, CLEAR, 4)


class RatingPage:
    def __init__(self, records: Sequence[Record], game: str, profile: str) -> None:
        self._ratings, self._levels = rating.history(records, game, profile), anchors(game)
        mine = [record for record in games_of(records, profile) if record.game == game]
        self._factions, self._seats = tallies(mine, "faction"), tallies(mine, "seats")
        self._editions = tallies(mine, "edition")

    def draw(self, ui: Frame, rect: FRect) -> None:
        tables = self._tables()
        lines = max((len(rows) for _title, rows in tables), default=0)
        step = ui.line_height(theme.SMALL) + 2
        below = FRect(rect.x, 0, rect.w, (lines + 1) * step + 26).move_to(bottom=rect.bottom)
        graph = FRect(rect.topleft, (rect.w, below.y - GAP - rect.y)) if tables else rect
        self._draw_rating(ui, graph)
        for box, table in zip(widgets.columns(below, len(tables) or 1), tables, strict=False):
            _draw_table(ui, box, *table, step)

    def _tables(self) -> list[tuple[str, dict[str, Tally]]]:
        """Return each table with its title. A long one continues in a second, which has none."""
        seats = {
            ngettext("{n} player", "{n} players", int(count)).format(n=count): tally
            for count, tally in self._seats.items()
        }
        tables = (
            (_("Wins by number of players"), seats),
            (_("Wins by faction"), {_(name): tally for name, tally in self._factions.items()}),
            (
                _("Wins by edition"),
                {_(key.title()): tally for key, tally in self._editions.items()},
            ),
        )
        return [
            ("" if start else title, dict([*rows.items()][start : start + _MOST_ROWS]))
            for title, rows in tables
            for start in range(0, len(rows), _MOST_ROWS)
        ]

    def _draw_rating(self, ui: Frame, rect: FRect) -> None:
        ui.panel(rect, ui.skin.well)
        inner, small = rect.inflate(-2 * _INSET, -2 * _INSET), ui.line_height(theme.SMALL)
        y = inner.y + 18
        x = inner.x + ui.text(str(self._ratings[-1].points), theme.TITLE, (inner.x, y), theme.GOLD)
        ui.text(rating_status(self._ratings), theme.BODY, (x + 16, y + 6), theme.MUTED)
        labels = {
            points: f"{level_name(level)} {points:.0f}" for level, points in self._levels.items()
        }
        side = max(ui.measure(label, theme.SMALL) for label in labels.values()) + 20
        plot = FRect(inner.x, y + 44, inner.w - side, 0)
        plot.h = inner.bottom - small - plot.y
        values = [*labels, *(each.mu for each in self._ratings)]
        low, high = min(values) - 20, max(values) + 20

        def height(points: float) -> float:
            return plot.bottom - plot.h * (points - low) / (high - low)

        label_y = plot.bottom + small
        for points, label in labels.items():
            ui.panel(FRect(plot.x, height(points) - 1, plot.w, 2), ui.skin.edge, CLEAR, 1)
            label_y = min(height(points), label_y - 0.9 * small)  # Close levels must not overlap.
            ui.text(label, theme.SMALL, (plot.right + 20, label_y), theme.MUTED)
        last = len(self._ratings) - 1
        shown = sorted({*range(0, last, last // _MOST_POINTS + 1), last})
        line = [
            Vector2(plot.x + plot.w * index / max(last, 1), height(self._ratings[index].mu))
            for index in shown
        ]
        ui.line(line, theme.GOLD, 3)
        ui.disc(line[-1], 7, theme.GOLD)
        dates = [each.when for each in self._ratings if each.when]
        for align, when in ((0, dates[0]), (1, dates[-1]))[len(dates) == 1 :] if dates else ():
            at = plot.x + align * plot.w, inner.bottom - small / 2 + 8
            ui.text(format_date(when.date()), theme.SMALL, at, theme.FAINT, align)


def _draw_table(ui: Frame, rect: FRect, title: str, rows: dict[str, Tally], step: float) -> None:
    ui.panel(rect, ui.skin.well)
    inner = rect.inflate(-2 * _INSET, -24)
    ui.text(title, theme.LABEL, (inner.x, inner.y + step / 2), theme.MUTED, room=inner.w)
    for index, (label, (played, won)) in enumerate(rows.items(), 1):
        y = inner.y + (index + 0.5) * step
        ui.text(label, theme.SMALL, (inner.x, y), room=inner.w * 0.52)
        count = _("{won} of {played}").format(won=won, played=played)
        ui.text(count, theme.SMALL, (inner.right, y), theme.GOLD, 1, inner.w * 0.3)
        bar = FRect(inner.x + inner.w * 0.54, y - 4, inner.w * 0.14, 8)
        draw_share(ui, bar, won / played)
