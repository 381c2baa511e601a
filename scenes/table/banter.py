"""The players' moods and the rivals' remarks, kept in step with the playback."""

from collections.abc import Sequence
from functools import partial
from random import Random

from pygame import FRect

from engine.match.client import TableClient
from engine.rivals.cast import Mood
from engine.rivals.reactions import Reactions, Remark
from engine.settings import Settings
from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import GAP
from rules.core.events import NOBODY
from rules.core.language import _
from scenes.common.portraits import draw_player
from scenes.core.render_state import LANDS
from scenes.table.controller import TableController
from scenes.table.players import SCORE_WIDTH
from sprites import shapes

_RADIUS, _PAD, _RIM = 44, 12, 7
_SPEECH = theme.SMALL._replace(growth=0.7)
_BUBBLE = (250, 246, 234)
_MOST_EVENTS = 40
"""After a long jump ahead, only this many of the last events are reacted to."""


def reactions_at(table: TableClient) -> Reactions:
    return Reactions([seat.rival for seat in table.seats], table.game.strategy.habits, Random())


class Banter:
    def __init__(self, settings: Settings, controller: TableController) -> None:
        self._settings, self._controller = settings, controller
        self._onlooker = controller.table.client(NOBODY)
        self._reactions = reactions_at(controller.table)
        self._seen = controller.playback.shown
        self._dismissed: Remark | None = None
        if not self._seen:
            self._reactions.greet()

    @property
    def moods(self) -> dict[int, Mood]:
        table = self._controller.table
        if not self._controller.finished:
            return self._reactions.moods
        winners, seats = table.result().winners, range(len(table.seats))
        return {seat: Mood.WINNING if seat in winners else Mood.LOSING for seat in seats}

    @property
    def remark(self) -> Remark | None:
        return self._reactions.remark if self._talkative else None

    def update(self, dt: float) -> None:
        playback, reactions = self._controller.playback, self._reactions
        reactions.wait(dt)
        # A face must not give away how a move or a roll will end.
        seen, self._seen = self._seen, min(playback.told, playback.shown - (playback.t < LANDS))
        if self._seen < seen:
            reactions.calm_down()
        for index in range(max(seen, self._seen - _MOST_EVENTS), self._seen):
            if transition := self._onlooker.transition(index):
                event, before, after = transition
                reactions.cast = [seat.rival for seat in self._controller.table.seats]
                reactions.see(event, before.scores(), after.scores(), talk=self._talkative)

    def draw(self, ui: Frame, room: FRect, seats: Sequence[FRect]) -> bool:
        """Draw any remark in `room`, and return whether it is there.

        If the room is too small, it goes over the speaker's panel, and a press puts it away.
        """
        if (remark := self.remark) is None:
            return False
        table = self._controller.table
        height = remark_height(ui, table, remark, room.w)
        if height <= room.h:
            draw_remark(ui, table, remark, room.move_to(h=height))
        elif remark is not self._dismissed:
            panel = seats[remark.seat]
            box = panel.move_to(w=panel.w - SCORE_WIDTH)
            inner = box.inflate(-2 * _RIM, 0)
            inner.h = remark_height(ui, table, remark, inner.w)
            box.h = max(inner.h + 2 * _RIM, panel.h)
            ui.plate(box, edge=theme.SEATS[remark.seat])
            draw_remark(ui, table, remark, inner.move_to(centery=box.centery))
            away = partial(setattr, self, "_dismissed", remark)
            ui.add(Hotspot("put the remark away", box, away, focusable=False))
        return height <= room.h

    @property
    def _talkative(self) -> bool:
        controller = self._controller
        again = controller.playback.held or controller.replaying
        return self._settings.remarks and not (again or controller.finished)


def remark_height(ui: Frame, table: TableClient, remark: Remark, width: float) -> float:
    words = ui.paragraph_height(_words(table, remark), _SPEECH, _text_width(width))
    return max(words + ui.line_height(theme.LABEL) + 2 * _PAD - 4, 2 * _RADIUS)


def draw_remark(ui: Frame, table: TableClient, remark: Remark, rect: FRect) -> None:
    """Draw a rival's portrait, and a speech bubble beside it."""
    rect = rect.move(24 * (1 - ui.tween(("remark", remark.text), 1, 12, start=0)), 0)
    room, head = _text_width(rect.w), ui.line_height(theme.LABEL)
    bubble = rect.move_to(w=room + 2 * _PAD).move_to(right=rect.right)
    ui.add(Hotspot("remark", rect, focusable=False))
    tail = bubble.x + 1, rect.y + _RADIUS
    ui.icon("diamond", tail, 28, theme.INK)
    ui.panel(bubble, _BUBBLE, theme.INK, line=2)
    ui.stamp(shapes.icon("diamond", ui.px(22), _BUBBLE), tail)
    words = _words(table, remark)
    x, y = bubble.x + _PAD, rect.centery - (head + ui.paragraph_height(words, _SPEECH, room)) / 2
    ink = theme.mix(theme.SEATS[remark.seat], theme.INK, 0.58)
    ui.text(table.names[remark.seat], theme.LABEL, (x, y + head / 2), ink, room=room)
    ui.paragraph(words, _SPEECH, (x, y + head), room, theme.INK)
    centre = rect.x + _RADIUS, rect.y + _RADIUS
    draw_player(ui, table.seats, remark.seat, centre, _RADIUS, remark.mood)


def _text_width(width: float) -> float:
    return width - 2 * _RADIUS - GAP - 2 * _PAD


def _words(table: TableClient, remark: Remark) -> str:
    return _(remark.text).format(name="" if remark.other == NOBODY else table.names[remark.other])
