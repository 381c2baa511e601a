"""The daily game's screen: today's attempt, the streak, and the result to copy."""

from datetime import timedelta
from functools import partial

from pygame import FRect

from engine.profiles import daily
from engine.profiles.daily import Daily, days_played, streak
from engine.profiles.results import games_of
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP, Button
from rules.core.game import Game
from rules.core.language import _, ngettext, pgettext
from scenes.app import App
from scenes.common import art
from scenes.common.dialog import PAD, Dialog, Sheet, rows
from scenes.common.wording import format_date
from scenes.games import PRESENTATIONS
from scenes.menus.load import open_save
from scenes.play import open_table
from scenes.profiles.seating import profile_seat
from scenes.profiles.wording import copy_line, place_text, result_line, streak_text
from scenes.teach.offer import offer_first

_DAYS_SHOWN = 7


class DailyDialog(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._daily, profile = Daily(game, daily.today()), app.profiles.current.id
        games = games_of(app.records.read()[0], profile)
        self._result, self._days = self._daily.result(games), days_played(games)
        self._streak = streak(self._days, self._daily.day)
        self._started = self._daily.started(app.profiles) or self._result is not None
        in_play = self._started and self._result is None
        self._autosave = self._daily.autosave(app.saves, profile) if in_play else None

    @property
    def status(self) -> str:
        if self._result:
            return place_text(self._result)
        if self._started:
            return _("In play") if self._autosave else _("Not finished")
        return streak_text(self._streak) if self._streak else _("New today")

    def draw(self, ui: Frame) -> None:
        game, width, text = self._daily.game, ui.grown(900, 0.7), self._explanation()
        text_height = ui.paragraph_height(text, theme.BODY, width - 2 * PAD) + GAP
        week = 84 + ui.line_height(theme.HEADING) + ui.line_height(theme.SMALL) + 2 * GAP
        height = text_height + week + 2 * GAP + 13 + rows(ui, 2)
        title = _("Daily game, {date}").format(date=format_date(self._daily.day))
        sheet = Sheet(ui, title, width, height, "clock", aside=400)
        presentation = PRESENTATIONS[game.key]
        art.draw_aside(ui, presentation, game.title, sheet.aside, presentation.goal)
        row = sheet.row()
        ui.text(self._headline(), theme.PROMPT, row.midleft, theme.GOLD, room=row.w)
        row = sheet.row(text_height)
        ui.paragraph(text, theme.BODY, row.topleft, row.w)
        self._draw_week(ui, sheet.row(week))
        sheet.row(1)
        widgets.button_row(ui, sheet.row(), self.back(), *self._actions())

    def _headline(self) -> str:
        if self._result:
            text = _("{place}, with a score of {score}")
            return text.format(place=place_text(self._result), score=self._result.score)
        bots = self._daily.seats - 1
        text = ngettext("You against {n} Normal bot", "You against {n} Normal bots", bots)
        return text.format(n=bots)

    def _explanation(self) -> str:
        if self._result:
            return _("That is today’s result. You can play the deal again as practice.")
        if self._started and not self._autosave:
            return _(
                "You began today’s game, but its save is gone. "
                "Only the first attempt counts, so you can play it again as practice."
            )
        return _(
            "Everyone gets the same deal and the same bots today. Your first attempt counts, "
            "and you can leave it and come back. After a hint, only a loss is rated."
        )

    def _actions(self) -> list[Button]:
        if self._autosave:
            resume = partial(open_save, self.app, self._autosave)
            return [Button(_("Continue"), resume, main=True, name="continue", icon="play")]
        if not self._started:
            start = partial(offer_first, self.app, self._daily.game, self._start, arranged=True)
            return [Button(pgettext("a game", "Play"), start, main=True, name="play", icon="play")]
        practice = Button(_("Practise"), self._practise, name="practice", icon="again")
        if not self._result:
            return [practice]
        copy = partial(copy_line, self.app, result_line(self._result, self._streak))
        return [practice, Button(_("Copy result"), copy, main=True, name="copy")]

    def _draw_week(self, ui: Frame, rect: FRect) -> None:
        ui.panel(rect, ui.skin.well)
        tall, small = ui.line_height(theme.HEADING), ui.line_height(theme.SMALL)
        ink, y = theme.GOLD if self._streak else theme.MUTED, rect.y + GAP + tall / 2
        ui.text(streak_text(self._streak), theme.HEADING, (rect.centerx, y), ink, 0.5, rect.w)
        y += tall / 2 + 38
        for index, cell in enumerate(widgets.columns(rect.inflate(-120, 0), _DAYS_SHOWN)):
            day = self._daily.day - timedelta(_DAYS_SHOWN - 1 - index)
            played, at = day in self._days, (cell.centerx, y)
            edge = theme.WHITE if day == self._daily.day else ui.skin.edge
            ui.disc(at, 28, theme.GOLD if played else ui.skin.solid, edge, 2)
            ui.text(str(day.day), theme.LABEL, at, theme.INK if played else theme.MUTED, 0.5)
        note = _("Finish the daily game of any game to add a day.")
        if self._daily.day in self._days:
            note = _("Today counts. Come back tomorrow to add a day.")
        at = rect.centerx, y + 42 + small / 2
        ui.text(note, theme.SMALL, at, theme.MUTED, 0.5, rect.w - 2 * GAP)

    def _start(self) -> None:
        app = self.app
        if self._daily.start(app.profiles):
            open_table(app, self._daily.match(profile_seat(app.profiles.current)))
        else:  # Another copy of the app began it while this screen was open.
            app.go_home()
            app.scenes.push(DailyDialog(app, self._daily.game))

    def _practise(self) -> None:
        seat = profile_seat(self.app.profiles.current)
        open_table(self.app, self._daily.match(seat, practice=True))
