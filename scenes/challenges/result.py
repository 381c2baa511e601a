"""The end of a challenge, where its stars light up one by one beside the game's ending."""

from collections.abc import Sequence

from pygame import FRect

from engine.challenges import judging
from engine.match.challenge import Terms
from engine.match.match import Match
from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.tween import overshoot, span
from engine.ui.widgets import Button
from rules.core.language import _, shown
from scenes.app import App
from scenes.challenges import conditions
from scenes.core.ending import REVEAL
from scenes.table.results import Finish, Results
from sprites import shapes

_SECONDS_A_STAR = 0.45
_STAR, _STARS_HEIGHT, _PAD = 104, 190, 22
_ROWS = theme.STRONG


class ChallengeResult(Results):
    def __init__(
        self, app: App, finish: Finish, match: Match, terms: Terms, buttons: Sequence[Button]
    ) -> None:
        """The last of the `buttons` is the main one."""
        self._match, self._terms, self._offered = match, terms, buttons
        self._checks, self._won = judging.final_checks(match), judging.stars_won(match)
        super().__init__(app, finish)

    def _fanfare(self) -> str:
        return "win" if self._won else "lose"

    def _verdict(self) -> tuple[str, str]:
        verdict = _("Challenge complete!") if self._won else _("Not this time")
        return verdict, shown(self._terms.title)

    def _buttons(self) -> list[Button]:
        scores = Button(_("Scores"), self._show_scores, name="scores", icon="cup")
        return [self.back(_("See the board")), scores, *self._offered]

    def _show_scores(self) -> None:
        self.close()
        self.app.scenes.push(Results(self.app, self._finish, skipped=True))

    def _draw_scores(self, ui: Frame, room: FRect) -> float:
        game, width = self._match.game, room.w - 2 * _PAD
        height = conditions.list_height(ui, game, self._checks, width, _ROWS)
        box = room.move_to(h=_STARS_HEIGHT + height + _PAD)
        ui.plate(box)
        with ui.styled(theme.DEFAULT_SKIN):  # A paper skin would darken the gold.
            self._draw_stars(ui, box.centerx, box.y + _STARS_HEIGHT / 2 - 8)
        rows = FRect(box.x + _PAD, box.y + _STARS_HEIGHT, width, height)
        conditions.draw_list(ui, game, self._checks, rows, _ROWS, self._won * (self.t >= REVEAL))
        return box.h

    def _draw_stars(self, ui: Frame, x: float, y: float) -> None:
        count = 1 + len(self._terms.stars)
        for index in range(count):
            offset = index - (count - 1) / 2
            at = x + offset * _STAR * 1.3, y + 22 * abs(offset)
            conditions.draw_star(ui, at, _STAR, lit=False)
            due = REVEAL + index * _SECONDS_A_STAR
            if index < len(self._won) and (grown := span(self.t, due, due + _SECONDS_A_STAR)):
                ui.glow(at, _STAR, theme.GOLD, 0.5 * grown)
                ui.stamp(shapes.icon("star", ui.px(_STAR), theme.GOLD), at, zoom=overshoot(grown))

    def _note(self) -> str:
        """Why fewer stars were won than the conditions suggest."""
        if self._match.resigned:
            return _("You resigned, so this game wins no stars.")
        if judging.changed_hands(self._match):
            return _("A seat changed hands, so this game wins no stars.")
        if self._match.hinted and self._won and self._terms.stars:
            return _("You took a hint, so this game wins only the first star.")
        return ""
