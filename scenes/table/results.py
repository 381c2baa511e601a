"""The ceremony: each source of points is counted in turn, and then the winner is named."""

from dataclasses import replace
from functools import partial
from math import sin
from random import Random

import pygame
from pygame import FRect

from engine.match.match import Match
from engine.ui import prose, theme, widgets
from engine.ui.controls import ENTER
from engine.ui.frame import Frame
from engine.ui.spots import Spot
from engine.ui.tween import ease_out, span
from engine.ui.widgets import GAP, Button
from rules.core.errors import listed
from rules.core.events import NOBODY
from scenes.app import App
from scenes.menus.dialog import Dialog
from scenes.table.look import Look
from sprites.shapes import EMBLEMS

_SECONDS_A_COLUMN = 0.7
_CONFETTI = 70
_CONFETTI_SECONDS = 7


class Results(Dialog):
    def __init__(
        self, app: App, match: Match, look: Look, onward: list[Button], remark: str
    ) -> None:
        """The last of the `onward` buttons is the main one. `remark` goes under them."""
        super().__init__(app)
        self._match, self._look, self._onward = match, look, onward
        self._remark = remark
        self._breakdown = match.view(NOBODY).breakdown()
        self._places, self._winners = match.places(), match.winners()
        self._hurry = app.settings.reduced_motion or app.settings.speed == "instant"
        self._counted = -0.5
        """How many columns have been counted; it runs on past the last, to time the confetti."""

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
            people = self._match.people or sorted(self._match.resigned)
            self.app.sound.play("lose" if people and not {*people} & {*self._winners} else "win")
        elif self._totals() != before:
            self.app.sound.play("tick")

    def draw(self, ui: Frame) -> None:
        seats, row = len(self._places), ui.grown(74, 0.2)
        table = FRect(
            0,
            0,
            min(ui.grown(580 + 150 * max(len(self._breakdown), 4), 0.7), ui.rect.w - 60),
            48 + seats * (row + 8),
        )
        table.center = ui.rect.centerx, ui.rect.centery + 80
        hurry = partial(setattr, self, "_hurry", True)
        ui.add(Spot("hurry", ui.rect, hurry, keys=(*ENTER, pygame.K_SPACE), focusable=False))
        if self._done and not ui.settings.reduced_motion:
            self._draw_confetti(ui)
        self._draw_verdict(ui, table.y - 215)

        numbers = FRect(table.x + ui.grown(450, 0.4), table.y, 0, 48)
        numbers.w = table.right - 16 - numbers.x
        boxes = widgets.columns(numbers, len(self._breakdown) + 1, 0)
        unit = self._look.unit(self._match.setup)
        for box, name in zip(boxes, [*self._breakdown, unit], strict=True):
            ui.text(name.upper(), theme.LABEL, box.center, theme.MUTED, 0.5, box.w)
        totals = self._totals()
        order = sorted(range(seats), key=lambda s: self._places[s] if self._done else -totals[s])
        for rank, seat in reversed(list(enumerate(order))):
            y = table.y + 48 + ui.glide(("place", seat), rank, 9) * (row + 8)
            self._draw_row(ui, FRect(table.x, y, table.w, row), seat, boxes)

        *others, last = self._onward
        bar = FRect(
            0,
            0,
            min(ui.grown(270, 0.4) * (len(others) + 3), ui.rect.w - 60),
            widgets.row_height(ui),
        )
        bar.midtop = table.centerx, table.bottom + 2 * GAP
        widgets.button_row(
            ui,
            bar,
            Button("Home", self.app.go_home),
            self.back("See the board"),
            *others,
            replace(last, main=self._counted > len(self._breakdown) + 1),
        )
        at = table.centerx, bar.bottom + 30
        ui.text(self._remark * self._done, theme.STRONG, at, theme.GOOD, 0.5, table.w)

    def _points(self, seat: int) -> list[int]:
        """Each column as far as it has been counted."""
        return [
            round(points[seat] * span(self._counted, column, column + 0.7))
            for column, points in enumerate(self._breakdown.values())
        ]

    def _totals(self) -> list[int]:
        return [sum(self._points(seat)) for seat in range(len(self._places))]

    def _draw_verdict(self, ui: Frame, y: float) -> None:
        x, match = ui.rect.centerx, self._match
        if not self._done:
            ui.text("Final score", theme.HERO, (x, y + 110), align=0.5)
            return
        rise = ui.glide("verdict", 1, 6, start=0)
        for index, seat in enumerate(self._winners):
            centre = x + (index - (len(self._winners) - 1) / 2) * 120, y + 30 * (1 - rise)
            ui.glow(centre, 190, theme.SEATS[seat], rise * (0.6 + 0.3 * ui.pulse()))
            ui.badge(seat, centre, 48)
            ui.icon("crown", (centre[0], centre[1] - 74), 62, theme.GOLD, rise)
        names = listed((match.names[seat] for seat in self._winners), "and")
        verdict = f"{names} {'wins' if len(self._winners) == 1 else 'share the win'}"
        if match.people == self._winners and len(self._winners) == 1:
            verdict = "You win"
        ui.text(verdict, theme.HERO, (x, y + 110), theme.GOLD, 0.5, ui.rect.w - 100, rise)
        totals = self._totals()
        tied = sum(totals[s] == totals[self._winners[0]] for s in range(len(totals)))
        if match.abandoned:
            ui.text("By resignation", theme.PROMPT, (x, y + 182), theme.MUTED, 0.5)
        elif tied > len(self._winners) and not match.resigned:
            ui.text(self._look.tie_break, theme.PROMPT, (x, y + 182), theme.MUTED, 0.5)

    def _draw_row(self, ui: Frame, rect: FRect, seat: int, boxes: list[FRect]) -> None:
        won, y = self._done and seat in self._winners, rect.centery
        fill = theme.mix(ui.skin.solid, theme.GOLD, 0.13) if won else ui.skin.solid
        ui.panel(rect, fill, theme.GOLD if won else ui.skin.edge, line=2 if won else 1)
        if self._done:
            ui.text(str(self._places[seat]), theme.HEADING, (rect.x + 34, y), theme.MUTED, 0.5)
        ui.badge(seat, (rect.x + 90, y), 24)
        sitter, room = self._match.seats[seat], boxes[0].x - rect.x - 134
        role = "" if sitter.is_person else sitter.player.title()
        role = "Resigned" if seat in self._match.resigned else role
        ui.text(
            sitter.name, theme.BUTTON, (rect.x + 128, y - rect.h * 0.18 * bool(role)), room=room
        )
        ui.text(role, theme.SMALL, (rect.x + 128, y + rect.h * 0.19), theme.MUTED)
        points = self._points(seat)
        for column, (box, number) in enumerate(zip(boxes, points, strict=False)):
            colour = theme.WARNING if number < 0 else theme.TEXT if number else theme.FAINT
            shown = span(self._counted, column - 0.2, column)
            ui.text(prose.signed(number), theme.HEADING, (box.centerx, y), colour, 0.5, alpha=shown)
        ui.text(prose.signed(sum(points)), theme.NUMBER, (boxes[-1].centerx, y), theme.GOLD, 0.5)

    def _draw_confetti(self, ui: Frame) -> None:
        age = (self._counted - len(self._breakdown)) * _SECONDS_A_COLUMN
        alpha = 1 - span(age, _CONFETTI_SECONDS - 2, _CONFETTI_SECONDS)
        scatter = Random(1)
        for index in range(_CONFETTI if alpha else 0):
            seat = self._winners[index % len(self._winners)]
            x, reach, fall = scatter.random(), scatter.random(), 50 + 70 * scatter.random()
            burst = ease_out(span(age, 0, 1.4))
            at = (
                ui.rect.w * (0.5 + (x - 0.5) * burst) + 24 * sin(age * 2 + index),
                ui.rect.h * (0.25 + (reach * 0.7 - 0.4) * burst) + fall * age,
            )
            shape, colour = (
                ("star", theme.GOLD) if index % 3 else (EMBLEMS[seat], theme.SEATS[seat])
            )
            ui.icon(shape, at, 12 + 4 * (index % 4), colour, alpha)
