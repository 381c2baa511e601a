"""The screen at the end of a challenge, where its stars light up one by one."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from engine.challenges import judging
from engine.match.challenge import PLAYER, Terms
from engine.match.match import Match
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.tween import ease_out, span
from engine.ui.widgets import GAP, Button
from rules.core.language import _, shown
from scenes.app import App
from scenes.challenges import conditions
from scenes.common import art
from scenes.common.dialog import PAD, Dialog, draw_sheet
from scenes.games import PRESENTATIONS
from scenes.table import podium
from sprites import shapes

_SECONDS_A_STAR = 0.45
_STAR = 170
_ROWS = theme.PROMPT


class ChallengeResult(Dialog):
    overlay = False

    def __init__(
        self,
        app: App,
        match: Match,
        terms: Terms,
        looks: Sequence[Button],
        exits: Sequence[Button],
    ) -> None:
        """`looks` are the buttons that show this game, and the last of `exits` is the main one."""
        super().__init__(app)
        self._match, self._terms, self._looks, self._exits = match, terms, looks, exits
        self._presentation = PRESENTATIONS[match.game.key]
        self.skin = self._presentation.skin
        self._checks, self._won = judging.final_checks(match), judging.stars_won(match)
        self._lit = 0.0
        """How many stars have been lit. It keeps rising, to time the confetti."""
        app.sound.play("win" if self._won else "lose")

    @property
    def busy(self) -> bool:
        return self._lit < len(self._won) + 1

    def update(self, dt: float) -> None:
        before, self._lit = self._lit, self._lit + dt / _SECONDS_A_STAR
        if int(before) < int(self._lit) <= len(self._won):
            self.app.sound.play("tick")

    def draw(self, ui: Frame) -> None:
        game, x, top = self._match.game, ui.rect.centerx, ui.rect.centery - 540
        art.draw_dimmed_cover(ui, self._presentation)
        if self._won:
            art.draw_rays(ui, (x, top + 340), 400, theme.GOLD, 0.3)
            if not ui.settings.reduced_motion:
                podium.draw_confetti(ui, [PLAYER], self._lit * _SECONDS_A_STAR)
        verdict = _("Challenge complete!") if self._won else _("Not this time")
        ink, room = theme.GOLD if self._won else theme.TEXT, ui.rect.w - 100
        ui.text(shown(self._terms.title), theme.HEADING, (x, top + 66), align=0.5, room=room)
        ui.text(verdict, theme.HERO, (x, top + 144), ink, 0.5, room)
        self._draw_stars(ui, x, top + 340)

        width = ui.grown(1100, 0.6)
        height = conditions.list_height(ui, game, self._checks, width - 2 * PAD, _ROWS)
        sheet = FRect(0, 0, width, height + PAD).move_to(center=(x, top + 630))
        draw_sheet(ui, sheet)
        conditions.draw_list(
            ui, game, self._checks, sheet.inflate(-2 * PAD, -PAD), _ROWS, self._won
        )
        ui.text(self._note(), theme.STRONG, (x, top + 830), theme.WARNING, 0.5, room)

        bar = FRect(sheet.x, top + 870, sheet.w, widgets.row_height(ui))
        widgets.button_row(ui, bar, self.back(_("See the board")), *self._looks)
        *others, last = self._exits
        # Enter may still be held or repeated from the last move, so it does nothing at first.
        widgets.button_row(ui, bar.move(0, bar.h + GAP), *others, replace(last, main=not self.busy))

    def _draw_stars(self, ui: Frame, x: float, y: float) -> None:
        count = 1 + len(self._terms.stars)
        for index in range(count):
            offset = index - (count - 1) / 2
            at = x + offset * _STAR * 1.3, y + 26 * abs(offset)
            conditions.draw_star(ui, at, _STAR, lit=False)
            grown = ease_out(span(self._lit, index + 0.4, index + 1))
            grown = 1 if ui.settings.reduced_motion else grown
            if index < len(self._won) and grown:
                ui.glow(at, _STAR, theme.GOLD, 0.5 * grown)
                ui.stamp(shapes.icon("star", ui.px(_STAR), theme.GOLD), at, zoom=grown)

    def _note(self) -> str:
        """Why fewer stars were won than the conditions suggest."""
        if self._match.resigned:
            return _("You resigned, so this game wins no stars.")
        if judging.changed_hands(self._match):
            return _("A seat changed hands, so this game wins no stars.")
        if self._match.hinted and self._won and self._terms.stars:
            return _("You took a hint, so this game wins only the first star.")
        return ""
