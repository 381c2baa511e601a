"""The page that describes a challenge: its story, twist, rivals, goals and stars."""

from collections.abc import Container, Sequence

from pygame import FRect

from engine.challenges.judging import Check
from engine.challenges.start import seats_of
from engine.match.challenge import Terms, Twist
from engine.match.seats import portraits_of
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from rules.core.game import Game
from rules.core.language import N_, _, shown
from scenes.challenges import conditions
from scenes.common.portraits import draw_portrait
from scenes.common.wording import level_name

TWISTS = {
    Twist.BOARD: ("deck", N_("A new board")),
    Twist.HANDICAP: ("bolt", N_("A handicap")),
    Twist.ALLIANCE: ("people", N_("An alliance against you")),
    Twist.GOAL: ("flag", N_("A different goal")),
    Twist.RESCUE: ("shield", N_("A rescue")),
}
"""Each twist's icon and caption."""
_RIVALS_IN_A_ROW = 3


class Briefing:
    """Its text is as large as the setting asks, or else as large as fits in `room`."""

    def __init__(
        self, ui: Frame, game: Game, terms: Terms, checks: Sequence[Check], room: FRect
    ) -> None:
        self._game, self._terms, self._checks, self._width = game, terms, checks, room.w
        for growth in (1, 0.7, 0.4, 0):
            self._body = theme.BODY._replace(growth=growth)
            self._strong = theme.STRONG._replace(growth=growth)
            self._heights = self._measure(ui)
            if self.height <= room.h:
                break

    @property
    def height(self) -> float:
        return sum(height + GAP for height in self._heights if height)

    def draw(self, ui: Frame, x: float, y: float, won: Container[int]) -> None:
        terms, boxes = self._terms, []
        for height in self._heights:
            boxes.append(FRect(x, y, self._width, height))
            y += height + GAP * bool(height)
        twist, story, text, rivals, goals = boxes
        icon, caption = TWISTS[terms.twist]
        ui.icon(icon, (x + 12, twist.centery), 22, theme.GOLD)
        ui.text(_(caption).upper(), theme.LABEL, (x + 34, twist.centery), theme.GOLD, room=twist.w)
        ui.paragraph(shown(terms.story), self._body, story.topleft, story.w, theme.MUTED)
        ui.paragraph(shown(terms.text), self._strong, text.topleft, text.w)
        self._draw_rivals(ui, rivals)
        ui.panel(goals, ui.skin.well, radius=12)
        inner = goals.inflate(-2 * GAP, -2 * GAP)
        conditions.draw_list(ui, self._game, self._checks, inner, self._strong, won)

    def _measure(self, ui: Frame) -> list[float]:
        terms, width = self._terms, self._width
        rows = -(-len(terms.rivals) // _RIVALS_IN_A_ROW)
        goals = conditions.list_height(ui, self._game, self._checks, width - 2 * GAP, self._strong)
        return [
            ui.line_height(theme.LABEL),
            ui.paragraph_height(shown(terms.story), self._body, width) * bool(terms.story),
            ui.paragraph_height(shown(terms.text), self._strong, width) * bool(terms.text),
            rows * (2 * ui.line_height(self._body) + 4),
            goals + 2 * GAP,
        ]

    def _draw_rivals(self, ui: Frame, rect: FRect) -> None:
        seats, step = seats_of(self._terms), ui.line_height(self._body)
        columns = widgets.columns(rect.move_to(h=2 * step + 4), _RIVALS_IN_A_ROW)
        for index, (seat, portrait) in enumerate(
            [*zip(seats, portraits_of(seats), strict=True)][1:]
        ):
            row, column = divmod(index, _RIVALS_IN_A_ROW)
            box = columns[column].move(0, row * columns[0].h)
            draw_portrait(ui, portrait, (box.x + step, box.centery), step)
            x, level = box.x + 2 * step + 8, level_name(seat.player)
            ui.text(seat.name, self._strong, (x, box.centery - step / 2), room=box.right - x)
            ui.text(level, self._body, (x, box.centery + step / 2), theme.MUTED, room=box.right - x)
