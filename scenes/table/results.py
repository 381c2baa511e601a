"""The results screen: each source of points is counted in turn, and then the winner is named."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from engine.match.client import TableClient
from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.keys import ENTER
from engine.ui.tween import span
from engine.ui.widgets import GAP, Button
from rules.core.errors import listed
from rules.core.events import NOBODY
from rules.core.language import N_, _, ngettext, shown
from scenes.app import App
from scenes.common import art
from scenes.common.dialog import Dialog, draw_sheet
from scenes.common.portraits import draw_player
from scenes.common.wording import level_name, ordinal
from scenes.core.presentation import Presentation
from scenes.table import podium, score_items
from scenes.table.banter import reactions_at
from sprites.shapes import CLEAR

_SECONDS_A_COLUMN = 0.7
_ROWS_HEIGHT = 336


class Footer(NamedTuple):
    """What the results screen offers next."""

    buttons: Sequence[Button] = ()
    """The last is the main one."""
    remark: str = ""


class Results(Dialog):
    overlay = False

    def __init__(
        self, app: App, table: TableClient, presentation: Presentation, footer: Footer
    ) -> None:
        super().__init__(app)
        self._table, self._presentation, self._footer = table, presentation, footer
        self.skin = presentation.skin
        onlooker = table.client(NOBODY)
        view, log = onlooker.view(), onlooker.log()
        self._breakdown = view.breakdown()
        self._places, self._winners, self._abandoned = table.result()
        self._items = [presentation.score_items(view, s, log) for s in range(len(self._places))]
        self._last_word = reactions_at(table).last_word(self._winners)
        self._opened: int | None = None
        """The seat whose items are shown in the place of the podium."""
        self._best = max(map(sum, zip(*self._breakdown.values(), strict=True)))
        people = table.people or table.resigned
        self._lost = bool(people) and not {*people} & {*self._winners}
        self._hurry = app.settings.reduced_motion or app.settings.speed == "instant"
        self._counted = -0.5
        """How many columns have been counted. It keeps rising, to time the confetti."""

    @property
    def _done(self) -> bool:
        return self._counted >= len(self._breakdown)

    @property
    def busy(self) -> bool:
        return not self._done

    def update(self, dt: float) -> None:
        before, was_done = self._totals(), self._done
        self._counted += dt / _SECONDS_A_COLUMN
        if self._hurry:
            self._counted = max(self._counted, len(self._breakdown))
        if self._done and not was_done:
            self.app.sound.play("lose" if self._lost else "win")
        elif self._totals() != before:
            self.app.sound.play("tick")

    def draw(self, ui: Frame) -> None:
        if self.app.booth:
            self.app.booth.draw_results(ui, self._table, self._draw_results)
        else:
            self._draw_results(ui)

    def _draw_results(self, ui: Frame) -> None:
        seats, head = len(self._places), ui.line_height(theme.LABEL) + 22
        row = min(ui.grown(68, 0.2), _ROWS_HEIGHT / seats)
        width = ui.grown(600 + 150 * max(len(self._breakdown), 4), 0.7)
        sheet = FRect(0, 0, min(width, ui.rect.w - 60), head + seats * row + GAP)
        top = ui.rect.centery - 540
        sheet.midbottom = ui.rect.centerx, top + 930
        hurry = partial(setattr, self, "_hurry", True)
        ui.add(Hotspot("hurry", ui.rect, hurry, keys=(*ENTER, pygame.K_SPACE), focusable=False))
        art.draw_dimmed_cover(ui, self._presentation)
        totals = self._totals()
        stand = FRect(sheet.x, top + 190, sheet.w, sheet.y - top - 190)
        if self._done and not (self._lost or ui.settings.reduced_motion):
            age = (self._counted - len(self._breakdown)) * _SECONDS_A_COLUMN
            podium.draw_confetti(ui, self._winners, age)
        names = self._table.names
        if (opened := self._opened) is None:
            podium.draw(ui, stand, self._table.seats, totals, self._best, self._places * self._done)
            if self._done and self._last_word and ui.settings.remarks:
                podium.draw_last_word(ui, stand, self._table, self._last_word)
        else:
            title = _("Behind {name}’s score").format(name=names[opened])
            title = _("Behind your score") if self._table.people == [opened] else title
            score_items.draw(ui, stand.move(0, -GAP), opened, title, self._items[opened])
        self._draw_verdict(ui, top + 84)

        draw_sheet(ui, sheet)
        numbers = FRect(sheet.x + ui.grown(470, 0.4), sheet.y + 4, 0, head)
        numbers.w = sheet.right - 24 - numbers.x
        boxes = widgets.columns(numbers, len(self._breakdown) + 1, 0)
        unit = self._presentation.unit(self._table.setup)
        for column, (box, name) in enumerate(zip(boxes, [*self._breakdown, unit], strict=True)):
            ink = (
                theme.GOLD
                if column <= self._counted < column + 1 and not self._done
                else theme.MUTED
            )
            ui.text(shown(name).upper(), theme.LABEL, box.center, ink, 0.5, box.w)
        if self._done and any(self._items):
            at, room = (sheet.x + 26, numbers.centery), numbers.x - sheet.x - 34
            ui.text(_("Choose a player for the details."), theme.SMALL, at, theme.GOLD, room=room)
        order = sorted(range(seats), key=lambda s: self._places[s] if self._done else -totals[s])
        for rank, seat in reversed(list(enumerate(order))):
            y = sheet.y + head + ui.tween(("place", seat), rank, 9) * row
            self._draw_row(ui, FRect(sheet.x + GAP, y, sheet.w - 2 * GAP, row - 4), seat, boxes)

        *others, last = self.back(N_("See the board")), *self._footer.buttons
        home = self.app.booth.home_label() if self.app.booth else _("Home")
        bar = FRect(
            0,
            0,
            min(ui.grown(270, 0.4) * (len(others) + 2), ui.rect.w - 60),
            widgets.row_height(ui),
        )
        bar.midtop = sheet.centerx, sheet.bottom + 2 * GAP
        widgets.button_row(
            ui,
            bar,
            Button(home, self.app.go_home, name="Home", icon="home"),
            *others,
            replace(last, main=self._counted > len(self._breakdown) + 1),
        )
        at = sheet.centerx, bar.bottom + 30
        ui.text(self._footer.remark * self._done, theme.STRONG, at, theme.GOOD, 0.5, sheet.w)

    def _points(self, seat: int) -> list[int]:
        """Each column as far as it has been counted."""
        return [
            round(points[seat] * span(self._counted, column, column + 0.7))
            for column, points in enumerate(self._breakdown.values())
        ]

    def _totals(self) -> list[int]:
        return [sum(self._points(seat)) for seat in range(len(self._places))]

    def _draw_verdict(self, ui: Frame, y: float) -> None:
        x, table = ui.rect.centerx, self._table
        if not self._done:
            ui.text(_("Final score"), theme.HERO, (x, y), align=0.5)
            return
        rise = ui.tween("verdict", 1, 6, start=0)
        names = listed((table.names[seat] for seat in self._winners), "and")
        verdict = ngettext("{names} wins", "{names} share the win", len(self._winners))
        verdict = verdict.format(names=names)
        if table.people == self._winners and len(self._winners) == 1:
            verdict = _("You win!")
        ui.text(
            verdict, theme.HERO, (x, y + 24 * (1 - rise)), theme.GOLD, 0.5, ui.rect.w - 100, rise
        )
        ui.text(self._margin(), theme.PROMPT, (x, y + 72), align=0.5, alpha=rise)

    def _margin(self) -> str:
        """A line about the winning margin."""
        table, totals = self._table, self._totals()
        best, others = totals[self._winners[0]], [s for s, p in enumerate(self._places) if p > 1]
        if self._abandoned:
            return _("By resignation")
        if not others or table.resigned:
            return ""
        if any(totals[seat] == best for seat in others):
            return self._presentation.tie_break
        if len(table.people) == 1 and (you := table.people[0]) in others:
            gap, place = best - totals[you], ordinal(self._places[you])
            return (
                _("You came {place}, {gap} behind").format(place=place, gap=gap)
                if gap > 0
                else _("You came {place}").format(place=place)
            )
        second = min(others, key=self._places.__getitem__)
        return _("{number} ahead of {name}").format(
            number=best - totals[second], name=table.names[second]
        ) * (best > totals[second])

    def _draw_row(self, ui: Frame, rect: FRect, seat: int, boxes: list[FRect]) -> None:
        won, y = self._done and seat in self._winners, rect.centery
        fill = theme.mix(ui.skin.solid, theme.GOLD, 0.15) if won else ui.skin.well
        edge = theme.GOLD if won else CLEAR
        if self._done and self._items[seat]:
            opened = None if seat == self._opened else seat
            press = partial(setattr, self, "_opened", opened)
            if ui.add(Hotspot(("details", seat), rect.inflate(0, 4), press)) or opened is None:
                fill, edge = theme.mix(fill, theme.WHITE, 0.03), theme.WHITE
        ui.panel(rect, fill, edge, 12, 2)
        if self._done:
            ink = theme.GOLD if won else theme.MUTED
            ui.text(str(self._places[seat]), theme.HEADING, (rect.x + 30, y), ink, 0.5)
        mood = podium.final_mood(seat, self._places * self._done)
        draw_player(ui, self._table.seats, seat, (rect.x + 77, y), 23, mood)
        sitter, x = self._table.seats[seat], rect.x + 112
        role = "" if sitter.is_person else level_name(sitter.player)
        role = _("Resigned") if seat in self._table.resigned else role
        room = boxes[0].x - x - ui.measure(role, theme.SMALL) - GAP
        x += GAP + ui.text(sitter.name, theme.BUTTON, (x, y), room=room)
        ui.text(role, theme.SMALL, (x, y + 2), theme.MUTED)
        points = self._points(seat)
        for column, (box, number) in enumerate(zip(boxes, points, strict=False)):
            colour = theme.WARNING if number < 0 else theme.TEXT if number else theme.MUTED
            alpha = span(self._counted, column - 0.2, column)
            ui.text(prose.signed(number), theme.HEADING, (box.centerx, y), colour, 0.5, alpha=alpha)
        ui.text(prose.signed(sum(points)), theme.NUMBER, (boxes[-1].centerx, y), theme.GOLD, 0.5)
