"""The moments that the review picks out: costly decisions, and turning points."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import pygame
from pygame import FRect, Surface

from engine.ai.hint import Hint, Margin
from engine.coach.branch import LineMatch, branch
from engine.coach.review import Mistake
from engine.coach.win_curve import Cause, Swing, causes, score_changes
from engine.match.client import TableClient
from engine.match.match import Match
from engine.match.preview import preview
from engine.match.session import Session
from engine.settings import Settings
from engine.ui import prose, theme, widgets
from engine.ui.canvas import MIN_SIZE
from engine.ui.frame import Frame
from engine.ui.hotspots import tooltip
from engine.ui.widgets import GAP, Button
from rules.core.language import N_, _, ngettext, pgettext, shown
from scenes.app import App
from scenes.coach.better_line import BetterLine
from scenes.coach.graph import Graph
from scenes.coach.practice import practise
from scenes.common.reasons import reason_sentences
from scenes.core.choices import Plan
from scenes.core.log import GameLog
from scenes.games import PRESENTATIONS
from scenes.still import still_table
from scenes.table import pointer
from scenes.table.scene import TableScene
from sprites import shapes
from sprites.shapes import CLEAR, Colour

_PAD = 20
_STILL = 1232, 756
_MIDDLE = pygame.Rect(14, 58, 836, 698)
"""Where the board and the hand lie in a picture of that size."""
_CLOSE = pygame.Rect(0, 0, 400, 400)
_MOST_LINES = 4
_LARGE = 0.15
_ABOUT: dict[str, str] = {
    N_("Watch"): N_("Replay the game from this moment"),
    N_("Show me"): N_("Watch the better move and what could follow, and then come back here"),
    N_("Try again"): N_("Go back to this move, and find a better one yourself"),
    N_("Play from here"): N_("Go back to this moment, and see if it goes another way"),
}


class _Line(NamedTuple):
    label: str
    text: str
    colour: Colour = theme.TEXT


@dataclass(eq=False)
class Card:
    step: int
    kind: str
    round: int
    colour: Colour
    figure: str
    caption: str
    lines: list[_Line]
    still: Surface
    actions: dict[str, Callable[[], object]]
    _fitted: Surface | None = None

    def words_height(self, ui: Frame, width: float, style: theme.Style = theme.BODY) -> float:
        room = width - 2 * _PAD - self._indent(ui)
        return sum(ui.paragraph_height(line.text, style, room) + 6 for line in self.lines)

    def draw(
        self, ui: Frame, rect: FRect, number: int, words: float, watch: Callable[[], object]
    ) -> None:
        """`words` is the height to leave for the text, so that a row of cards lines up."""
        ui.panel(rect, ui.skin.solid, theme.mix(ui.skin.edge, self.colour, 0.4), 20, 1.5)
        inner, row = rect.inflate(-2 * _PAD, -2 * _PAD), widgets.row_height(ui)
        indent = self._indent(ui)
        room = inner.w - indent
        top = FRect(inner.topleft, (inner.w, max(inner.h - row - words - GAP, 52)))
        self._draw_top(ui, top, number)
        y, style = top.bottom, theme.BODY
        height = inner.bottom - row - y
        while style.size > MIN_SIZE and self.words_height(ui, rect.w, style) > height:
            style = style._replace(size=style.size - 1)
        with ui.clipped(FRect(inner.topleft, (inner.w + _PAD, inner.h - row - 4))):
            for label, text, colour in self.lines:
                at = inner.x, y + ui.line_height(style) / 2
                ui.text(label.upper(), theme.LABEL, at, theme.MUTED, room=indent)
                y += ui.paragraph(text, style, (inner.x + indent, y), room, colour) + 6
        actions = {N_("Watch"): watch, **self.actions}
        widgets.button_row(
            ui,
            FRect(inner.x, inner.bottom - row, inner.w, row),
            *(
                Button(_(label), press, name=(label, number), tooltip=tooltip(_ABOUT[label]))
                for label, press in actions.items()
            ),
        )

    def _indent(self, ui: Frame) -> float:
        return ui.grown(88) * any(line.label for line in self.lines)

    def _draw_top(self, ui: Frame, rect: FRect, number: int) -> None:
        """Draw the heading and the picture. The picture is left out if there is little room."""
        heading, y = (
            _("Round {round}").format(round=self.round) if self.round else _("Setting up"),
            rect.y + 22,
        )
        ui.disc((rect.x + 22, y), 22, self.colour)
        ui.text(str(number), theme.HEADING, (rect.x + 22, y - 1), theme.INK, 0.5)
        side = min(rect.h - GAP, rect.w - ui.grown(190, 0.6))
        if side < ui.grown(150, 0.6):
            taken = ui.text(self.figure, theme.HEADING, (rect.right, y), self.colour, 1)
            room = rect.w - taken - 56 - GAP
            title = (
                _("{kind}, round {round}").format(kind=self.kind, round=self.round)
                if self.round
                else _("{kind}, setting up").format(kind=self.kind)
            )
            ui.text(title, theme.BUTTON, (rect.x + 56, y), room=room)
            return
        self._draw_still(ui, FRect(rect.right - side, rect.y, side, side))
        room, step = rect.w - side - GAP, ui.line_height(theme.SMALL)
        ui.text(heading, theme.BUTTON, (rect.x + 56, y), room=room - 56)
        y += 30 + step / 2
        ui.text(self.kind.upper(), theme.LABEL, (rect.x, y), self.colour, room=room)
        y += step / 2 + 26
        ui.text(self.figure, theme.NUMBER, (rect.x, y), self.colour, room=room)
        ui.text(self.caption, theme.SMALL, (rect.x, y + 22 + step / 2), theme.MUTED, room=room)

    def _draw_still(self, ui: Frame, rect: FRect) -> None:
        box = ui.pixels(rect)
        if self._fitted is None or self._fitted.size != box.size:
            self._fitted = shapes.fast(pygame.transform.smoothscale(self.still, box.size))
            mask = shapes.panel(box.size, ui.px(14), theme.WHITE, CLEAR, 0)
            self._fitted.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        ui.put(self._fitted, box.x, box.y)
        ui.panel(rect, CLEAR, ui.skin.edge, 14, 1.5)


def of_mistake(app: App, match: Match, graph: Graph, mistake: Mistake) -> Card:
    """The card for a mistake. Its picture has the pointer on the better move."""
    (step, view, played), verdict, run = mistake
    presentation, (reasons, line) = PRESENTATIONS[match.game.key], verdict.explanation
    table = still_table(app, branch(match, step, view.seat), view.seat)
    log = table.controller.log
    was, better = contrast(log, played, verdict.better)
    lines = [
        _Line(pgettext("the move that was made", "Played"), was),
        _Line(_("Better"), better, theme.GOOD),
    ]
    if reasons:
        lines.append(_Line(_("Why"), " ".join(reason_sentences(reasons, presentation, log.voice))))
    hint = Hint(verdict.better, Margin.CLEAR, reasons, line)
    table.hints.give(hint)
    loss = verdict.loss.mean
    if run:
        figure = ngettext("{n} turn", "{n} turns", len(run)).format(n=len(run))
        first, last = run[0].view.round, run[-1].view.round
        caption = _("in round {first}") if first == last else _("in rounds {first} to {last}")
        caption = caption.format(first=first, last=last)
    elif graph.win_curve.chances:
        figure, caption = graph.change(-loss), _("chance of winning")
    else:
        figure, caption = _("Large") if loss >= _LARGE else _("Small"), _("cost to your chances")

    def show() -> None:
        client = TableClient(Session(LineMatch(match, step, line)))
        app.scenes.push(BetterLine(app, client, client.step_count - len(line.plies), hint))

    return Card(
        step,
        _("Wasted turns") if run else _("Mistake"),
        view.round,
        theme.WARNING,
        figure,
        caption,
        lines,
        _draw_picture(table),
        {N_("Show me"): show, N_("Try again"): partial(practise, app, match, step, view.seat)},
    )


def of_swing(app: App, match: Match, graph: Graph, swing: Swing) -> Card:
    seat, start, end = swing.seat, swing.before.step, swing.after.step
    table = still_table(app, match, seat, match.events_before(end))
    log = table.controller.log
    lines = [_Line("", text) for text in tell_swing(log, causes(match, swing))]
    changes = zip(match.names, score_changes(match, seat, start, end), strict=True)
    if totals := [
        f"{shown(name)} {prose.signed(f'{change:+}')}" for name, change in changes if change
    ]:
        text = _("Scores: {changes}.").format(changes=", ".join(totals))
        lines.append(_Line("", text, theme.GOLD))
    return Card(
        start,
        _("Turning point"),
        swing.before.round,
        theme.GOOD if swing.change > 0 else theme.GOLD,
        graph.change(swing.change),
        _("{before} to {after}").format(
            before=graph.label(swing.before.values[seat]),
            after=graph.label(swing.after.values[seat]),
        ),
        lines,
        _draw_picture(table),
        {N_("Play from here"): partial(practise, app, match, start, seat)},
    )


def tell_swing(log: GameLog[Any], steps: Sequence[Cause]) -> list[str]:
    """The sentences that matter most, in their order. One that recurs is told once, and counted."""
    told = [(step, line.text) for step in steps for line in log.lines(step.events)]
    counts = Counter(text for _step, text in told)
    ranked = sorted(told, key=lambda pair: (pair[0].points, pair[0].share), reverse=True)
    chosen = list(dict.fromkeys(text for _step, text in ranked))[:_MOST_LINES]
    return [
        _("{sentence} (×{count})").format(sentence=text, count=count) if count > 1 else text
        for text, count in counts.items()
        if text in chosen
    ]


def contrast(log: GameLog[Any], played: Plan, better: Plan) -> tuple[str, str]:
    """Describe two moves, leaving out the sentences that they share."""

    def shortened(plan: Plan, own: list[str], other: list[str]) -> str:
        """One action is told by how it begins, and a whole turn by how it ends."""
        kept = list(dict.fromkeys(text for text in own if text not in other)) or own
        return " ".join(kept[:2] if len(plan) == 1 else kept[-2:])

    one, two = (log.move(plan, preview(log.view, *plan)) for plan in (played, better))
    alike = _("Much the same, but in another place.")
    return shortened(played, one, two), alike if one == two else shortened(better, two, one)


def _draw_picture(table: TableScene) -> Surface:
    """The middle of the table, or a close-up of what its hint points at."""
    ui = Frame(Surface(_STILL, depth=32), Settings(reduced_motion=True), skin=table.skin)
    crop = _MIDDLE
    table.draw(ui)
    if table.hints.pointed and (spot := pointer.find(ui, table.hints.pointed)):
        box = ui.pixels(spot.rect)
        if box.left < _MIDDLE.right:  # A button in the right column shows nothing of the position.
            crop = _CLOSE.move_to(center=box.center).clamp(_MIDDLE.union(box.inflate(24, 24)))
    return ui.surface.subsurface(crop.clamp(ui.surface.get_rect())).copy()
