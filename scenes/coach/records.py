"""The records screen: the current profile's totals, past games to review, and rating."""

from functools import partial

from pygame import FRect

from engine.coach.records import HOT_SEAT, Record, totals
from engine.match.seats import LEVELS
from engine.profiles.results import games_of
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.scroll import BAR, Scroll
from engine.ui.widgets import GAP
from rules import GAMES
from rules.core.contract import OVER
from rules.core.errors import BadInputError
from rules.core.language import N_, _, ngettext, upper_first
from scenes.app import App
from scenes.coach.rating import RatingPage, draw_share
from scenes.coach.review import ReviewScene
from scenes.common import art
from scenes.common.dialog import Dialog, Sheet, draw_empty_state, rows
from scenes.common.wording import format_time, level_name, ordinal
from scenes.games import PRESENTATIONS
from sprites.shapes import CLEAR

_OPPONENTS = (*LEVELS, HOT_SEAT)
_SIDE, _LIST = 340, 420
_CUSTOM = {"board": N_("own board"), "cards": N_("own cards"), "numbers": N_("house numbers")}


class RecordsDialog(Dialog):
    def __init__(self, app: App, game: str, page: str = "games") -> None:
        super().__init__(app)
        self._everyones, warning = app.records.read()
        self._games, self._page = games_of(self._everyones, app.profiles.current.id), page
        self._show(game)
        if warning:
            app.scenes.refuse(warning)

    def draw(self, ui: Frame) -> None:
        tiles, listing = ui.grown(190, 0.5), _LIST / ui.grown(1, 0.2)
        height = tiles + listing + 2 * GAP + rows(ui, 1)
        title = _("{name}’s records of {game}")
        title = title.format(name=self.app.profiles.current.name, game=GAMES[self._game].title)
        sheet = Sheet(ui, title, ui.grown(1400, 0.05), height, "cup", aside=_SIDE)
        self._draw_games(ui, sheet.aside)
        if self._page == "rating":
            self._rating.draw(ui, sheet.row(tiles + GAP + listing))
            note = _("Practice, challenges, wins with hints and your own files are not rated.")
        else:
            boxes = widgets.columns(sheet.row(tiles), len(_OPPONENTS))
            for box, against in zip(boxes, _OPPONENTS, strict=True):
                self._draw_totals(ui, box, against)
            self._draw_list(ui, sheet.row(listing))
            note = _("Practice games are not counted. A marked game sets no best score.")
        row = sheet.row()
        tabs, done = FRect(row.topleft, (row.w / 4, row.h)), widgets.columns(row, 6)[-1]
        pages = {"games": _("Games"), "rating": _("Rating")}
        widgets.chooser(ui, tabs, "page", pages, self._page, partial(setattr, self, "_page"))
        room = done.x - tabs.right - 4 * GAP
        top = row.centery - ui.paragraph_height(note, theme.SMALL, room) / 2
        ui.paragraph(note, theme.SMALL, (tabs.right + 2 * GAP, top), room, theme.MUTED)
        widgets.button(ui, done, self.back(N_("Done"), main=True))

    def _show(self, game: str) -> None:
        self._game, self._scroll = game, Scroll("past games")
        self._rating = RatingPage(self._everyones, game, self.app.profiles.current.id)

    def _draw_games(self, ui: Frame, rect: FRect) -> None:
        ui.panel(rect, ui.skin.well, CLEAR)
        room = rect.inflate(-2 * GAP, -2 * GAP)
        for index, key in enumerate(PRESENTATIONS):
            box = FRect(
                room.x,
                room.y + index * room.h / len(PRESENTATIONS),
                room.w,
                room.h / len(PRESENTATIONS),
            )
            pointed = ui.add(Hotspot(("records of", key), box, partial(self._show, key)))
            lit, line = key == self._game, ui.line_height(theme.SMALL)
            tile = FRect(box.topleft, (box.w, min(box.h - line - 24, 124)))
            art.draw_tile(ui, key, tile, lit=lit, pointed=pointed)
            counts = [totals(self._games, key, against) for against in _OPPONENTS]
            played, won = sum(c.played for c in counts), sum(c.won for c in counts)
            words = (
                _("{won} won of {played}").format(won=won, played=played)
                if played
                else _("Not played yet")
            )
            at = box.centerx, tile.bottom + 8 + line / 2
            ui.text(words, theme.SMALL, at, theme.GOLD if lit else theme.MUTED, 0.5)

    def _draw_totals(self, ui: Frame, rect: FRect, against: str) -> None:
        played, won, unmarked, best = totals(self._games, self._game, against)
        ui.panel(rect, ui.skin.well)
        x, room, step = rect.x + 20, rect.w - 40, ui.line_height(theme.BODY)
        title = (
            _opponent(against)
            if against == HOT_SEAT
            else _("against {level}").format(level=level_name(against))
        )
        ui.text(title.upper(), theme.LABEL, (x, rect.y + 28), theme.MUTED, room=room)
        ui.icon("cup", (rect.right - 40, rect.y + 78), 44, theme.GOLD if won else ui.skin.raised)
        if not played:
            ui.text(_("Not played yet"), theme.BODY, (x, rect.y + 80), theme.MUTED, room=room - 56)
            return
        y = rect.y + 78
        taken = ui.text(str(won), theme.TITLE, (x, y), theme.GOLD)
        ui.text(
            _("won of {played}").format(played=played),
            theme.PROMPT,
            (x + taken + 12, y + 6),
            room=room - taken - 64,
        )
        bar = FRect(x, y + 36, room, 8)
        draw_share(ui, bar, won / played)
        lines = (
            [_("Best score: {score} {unit}").format(score=best.score, unit=_(best.unit))]
            if best
            else []
        )
        lines += [
            ngettext("{count} marked win", "{count} marked wins", won - unmarked).format(
                count=won - unmarked
            )
        ] * (won > unmarked)
        for index, line in enumerate(lines):
            ui.text(line, theme.SMALL, (x, bar.bottom + 6 + (index + 0.5) * step), room=room)

    def _draw_list(self, ui: Frame, rect: FRect) -> None:
        games = [record for record in reversed(self._games) if record.game == self._game]
        if not games:
            text = _("Finished games are kept here, to replay and review.")
            draw_empty_state(ui, rect, "chart", _("No games finished yet"), text)
            return
        step = widgets.row_height(ui) + 6
        if len(games) * step > rect.h:
            rect = FRect(rect.topleft, (rect.w - BAR - 4, rect.h))
        top = self._scroll.attach(ui, rect, len(games) * step)
        first = max(int(top / step) - 1, 0)
        with ui.clipped(rect):
            for index in range(first, min(first + int(rect.h / step) + 4, len(games))):
                box = FRect(rect.x, rect.y + index * step - top, rect.w, step - 6)
                reopen = partial(self._reopen, games[index])
                pointed = ui.add(
                    Hotspot(("past game", index), box, reopen, shape=rect.collidepoint)
                )
                if pointed and ui.by_keys:
                    self._scroll.reveal(index * step, (index + 1) * step, rect.h)
                _draw_line(ui, box, games[index], pointed)

    def _reopen(self, record: Record) -> None:
        path = self.app.records.save_of(record)
        try:
            if not path.exists():
                raise BadInputError(_("Only the result of that game is still kept."))
            match = self.app.saves.open(path).opened.match
            if match.actor != OVER:
                raise BadInputError(_("The rules have changed since, so it cannot be replayed."))
        except (BadInputError, OSError) as error:
            self.app.scenes.refuse(str(error))
        else:
            self.app.scenes.push(ReviewScene(self.app, match))


def _opponent(against: str) -> str:
    return _("Hot-seat") if against == HOT_SEAT else level_name(against)


def _marks(record: Record) -> str:
    marks = [_("daily game")] * bool(record.daily) + [_("practice")] * record.practice
    marks += [_("a bot played")] if record.bot_played else [_("with help")] * record.hinted
    return upper_first(", ".join([*marks, *(_(_CUSTOM[part]) for part in record.custom)]))


def _draw_line(ui: Frame, rect: FRect, record: Record, pointed: bool) -> None:
    edge = theme.WHITE if pointed else theme.faded(theme.GOLD, 150) if record.won else None
    ui.panel(rect, ui.skin.raised, edge, 12)
    result = (
        _("Won")
        if record.won
        else _("{ordinal} of {seats}").format(ordinal=ordinal(record.place), seats=record.seats)
    )
    result = _("Resigned") if record.resigned else result
    cells = (
        (0.0, 0.12, result, theme.GOLD if record.won else theme.TEXT),
        (0.12, 0.24, f"{record.score} {_(record.unit)}", theme.TEXT),
        (0.24, 0.35, _opponent(record.against), theme.TEXT),
        (0.35, 0.58, format_time(record.ended), theme.MUTED),
        (0.58, 0.9, _marks(record), theme.WARNING),
        (0.9, 1.0, _("Review"), theme.GOLD),
    )
    inner = rect.inflate(-40, 0)
    for start, end, text, colour in cells:
        at = inner.x + inner.w * start, inner.centery
        ui.text(text, theme.STRONG, at, colour, room=inner.w * (end - start) - 8)
