"""The table during a challenge, with its goals in a strip along the top."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import pygame
from pygame import FRect

from engine.challenges import judging
from engine.challenges.judging import Check
from engine.match.challenge import PLAYER, Terms
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, Hotspot, tooltip
from engine.ui.scene_stack import Scene
from engine.ui.widgets import GAP, Button
from rules.core.contract import AnyView
from rules.core.game import Game
from rules.core.language import _, shown
from scenes.app import App
from scenes.challenges import conditions
from scenes.challenges.briefing import Briefing
from scenes.common.dialog import PAD, Confirm, Dialog, Sheet, rows
from scenes.core.layout import MARGIN, Layout
from scenes.core.render_state import RenderState
from scenes.table.controller import TableController
from scenes.table.results import Finish, Footer
from scenes.table.scene import TableScene

_STRIP = theme.SMALL._replace(growth=0.6)


class Attempt(NamedTuple):
    """What the table needs of a challenge, since it may not see the match."""

    terms: Terms
    hinted: Callable[[], bool]
    retry: Callable[[], object]
    result: Callable[[Finish], Scene]
    """Makes the last screen."""


class ChallengeTable(TableScene):
    def __init__(
        self, app: App, controller: TableController, finish: Callable[[], Footer], attempt: Attempt
    ) -> None:
        super().__init__(app, controller, finish)
        self._attempt, self._game = attempt, controller.table.game
        self._checks = judging.unplayed(attempt.terms)
        self._checked: object = None

    def update(self, dt: float) -> None:
        super().update(dt)
        controller, hinted = self.controller, self._attempt.hinted()
        # The strip follows the playback, so that it never tells of a move before that is shown.
        moment = controller.playback.told, controller.finished, hinted
        if moment != self._checked and controller.viewer == PLAYER:
            self._checked, terms = moment, self._attempt.terms
            place = self._table.result().places[PLAYER] if controller.finished else None
            view, log = controller.render().view, controller.events()
            checks = judging.checks(self._game, terms, view, log, place)
            self._checks = [
                check._replace(met=False, failed=True) if hinted and check.star else check
                for check in checks
            ]

    def _lay_out(self, ui: Frame) -> Layout:
        return Layout(ui, self._game_table.hand_height, top=self._strip(ui).h)

    def _draw_guidance(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        strip = self._strip(ui)
        ui.layer("goals", strip.inflate(12, 12), self._checks, lambda: self._draw_strip(ui, strip))

    def _strip(self, ui: Frame) -> FRect:
        strip = FRect(MARGIN, 8, ui.rect.w - 2 * MARGIN, 0)
        width = self._cells(strip)[0].w
        heights = (
            conditions.row_height(ui, self._game, check._replace(value=0), width, _STRIP)
            for check in self._checks
        )
        return strip.move_to(h=max(FINGERTIP, max(heights) + 8))

    def _cells(self, strip: FRect) -> list[FRect]:
        return widgets.columns(strip.inflate(-2 * GAP, 0), len(self._checks), 3 * GAP)

    def _draw_strip(self, ui: Frame, strip: FRect) -> None:
        about = tooltip(shown(self._attempt.terms.title), _("Read the challenge, or retry it (G)."))
        pointed = ui.add(Hotspot("goals", strip, self._open_goals, lambda: about, (pygame.K_g,)))
        for check, cell in zip(self._checks, self._cells(strip), strict=True):
            ui.plate(cell.inflate(2 * GAP + 6, 0), edge=theme.GOLD if pointed else None)
            conditions.draw_row(ui, self._game, check, cell, _STRIP, lit=check.met)

    def _open_goals(self) -> None:
        self._app.scenes.push(GoalsDialog(self._app, self._game, self._attempt, self._checks))

    def _hint_button(self) -> Button:
        about = _("What Expert would do to win. After a hint, only the first star can be won.")
        button = replace(super()._hint_button(), tooltip=tooltip(_("Hint"), about))
        at_stake = any(check.star and not check.failed for check in self._checks)
        if at_stake and not (button.dimmed or self.hints.on):
            question = Confirm(self._app, _("Hint"), about, _("Go ahead"), button.press)
            return replace(button, press=lambda: self._app.scenes.push(question))
        return button

    def _results(self, finish: Finish) -> Scene:
        return self._attempt.result(finish)


class GoalsDialog(Dialog):
    framed = True

    def __init__(self, app: App, game: Game, attempt: Attempt, checks: list[Check]) -> None:
        super().__init__(app)
        self._game, self._attempt, self._checks = game, attempt, checks

    def draw(self, ui: Frame) -> None:
        terms, width = self._attempt.terms, ui.grown(860, 0.8)
        room = FRect(0, 0, width - 2 * PAD, ui.rect.h - rows(ui, 4))
        briefing = Briefing(ui, self._game, terms, self._checks, room)
        sheet = Sheet(ui, shown(terms.title), width, briefing.height + GAP + rows(ui, 1), "star")
        body = sheet.row(briefing.height)
        briefing.draw(ui, body.x, body.y, {check.star for check in self._checks if check.met})
        retry = Button(_("Start again"), self._attempt.retry, name="retry", icon="again")
        widgets.button_row(ui, sheet.row(), retry, self.back(_("Resume"), main=True))
