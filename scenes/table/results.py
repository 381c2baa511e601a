"""The end of a game: its ending plays on the board while the scores are counted beside it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from engine.match.client import TableClient
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.keys import ENTER
from engine.ui.tween import ease_out, span
from engine.ui.widgets import GAP, Button
from rules.core.contract import AnyView
from rules.core.errors import listed
from rules.core.events import NOBODY
from rules.core.language import N_, _, ngettext
from scenes.app import App
from scenes.common import art
from scenes.common.dialog import Dialog
from scenes.common.wording import ordinal
from scenes.core.ending import REVEAL, SECONDS, Ending
from scenes.core.layout import SPACING, Layout, above, below, choice_height
from scenes.core.presentation import Presentation
from scenes.core.table_skin import TableSkin, draw_ornament, draw_surround
from scenes.table import breakdown, cast, score_items
from scenes.table.banter import draw_remark, reactions_at, remark_height

_ENTER_DELAY = 0.7
"""Enter may still be held from the last move or from a skip, so it does nothing for this long."""
_REHEARSED = 0, 1.3, REVEAL, SECONDS
"""These moments are drawn unseen, so that no one frame has to make every picture."""
_SKIP_KEYS = (*ENTER, pygame.K_SPACE, pygame.K_ESCAPE)
_VERDICT = theme.Style("Exo2-Bold", 44, 0.2)
_LONGEST_LIST = 30
"""Winners whose names take more letters than this are counted instead. Each wears a crown."""
_LOGO, _PAD = 170, 18


class Footer(NamedTuple):
    """What the results screen offers next."""

    buttons: Sequence[Button] = ()
    """The last is the main one."""
    remark: str = ""


class Finish(NamedTuple):
    """What the results take over from the table, so that the board stays where it was."""

    table: TableClient
    presentation: Presentation
    skin: TableSkin
    lay_out: Callable[[Frame], Layout]
    ending: Ending[AnyView]
    footer: Footer


class Results(Dialog):
    overlay = False

    def __init__(self, app: App, finish: Finish, *, skipped: bool = False) -> None:
        super().__init__(app)
        self._finish, self._table = finish, finish.table
        self.skin, self.panels = finish.presentation.skin, finish.skin.panels
        onlooker = self._table.client(NOBODY)
        view, log = onlooker.view(), onlooker.log()
        self._points = view.breakdown()
        self._places, self._winners, self._abandoned = self._table.result()
        seats = range(len(self._places))
        self._items = [finish.presentation.score_items(view, seat, log) for seat in seats]
        self._last_word = reactions_at(self._table).last_word(self._winners)
        self._opened: int | None = None
        """The seat whose items are shown over the board."""
        self._clock, self._frames = SECONDS * skipped, (len(_REHEARSED) + 1) * skipped
        if app.settings.reduced_motion or app.settings.speed == "instant":
            self._skip()

    @property
    def t(self) -> float:
        """The moment of the ending that is shown, in seconds."""
        return min(self._clock, SECONDS)

    @property
    def busy(self) -> bool:
        return self._clock < SECONDS

    def update(self, dt: float) -> None:
        before, self._clock = self._clock, self._clock + dt
        for due, name in (*self._finish.ending.sounds, (REVEAL, self._fanfare())):
            if before < due <= self._clock:
                self.app.sound.play(name)
        if breakdown.totals(self._points, before) != breakdown.totals(self._points, self._clock):
            self.app.sound.play("tick")

    def draw(self, ui: Frame) -> None:
        finish = self._finish
        layout = finish.lay_out(ui)
        self._draw_stage(ui, layout)
        draw_surround(ui, finish.skin, layout.board)
        ui.middle, ui.notice_top = layout.board.centerx, layout.board.top + 2 * GAP
        with ui.styled(finish.skin.panels):
            self._draw_verdict(ui, _from_the_top(layout.title.union(layout.prompt), 6))
            self._draw_cast(ui, layout)
            self._draw_column(ui, _from_the_top(layout.right, 10))
            if (seat := self._opened) is not None:
                self._draw_items(ui, layout.board.inflate(-2 * GAP, -2 * GAP), seat)
        if self.busy:
            ui.add(Hotspot("hurry", ui.rect, self._skip, keys=_SKIP_KEYS, focusable=False))

    def _skip(self) -> None:
        if self._clock < REVEAL:
            self.app.sound.play(self._fanfare())
        self._clock = max(self._clock, SECONDS)

    # A challenge's results override these.

    def _fanfare(self) -> str:
        people = self._table.people or self._table.resigned
        return "lose" if people and not {*people} & {*self._winners} else "win"

    def _verdict(self) -> tuple[str, str]:
        """The headline, and a line to go beside it."""
        if self._table.people == self._winners and len(self._winners) == 1:
            return _("You win!"), self._margin()
        names = listed((self._table.names[seat] for seat in self._winners), "and")
        verdict = ngettext("{names} wins", "{names} share the win", len(self._winners))
        if len(self._winners) > 1 and len(names) > _LONGEST_LIST:
            verdict = ngettext("{n} player wins", "{n} players share the win", len(self._winners))
        return verdict.format(names=names, n=len(self._winners)), self._margin()

    def _draw_scores(self, ui: Frame, room: FRect) -> float:
        """Draw the column's first panel, and return its height."""
        share = 0.3 if self.app.booth else 0.42
        box = room.move_to(h=breakdown.height(self._points, room.h * share))
        unit = self._finish.presentation.unit(self._table.setup)
        tip = _("Choose a player for the details.") if any(self._items) and not self.busy else ""
        breakdown.draw(ui, box, self._points, unit, self._places, self.t, tip)
        return box.h

    def _note(self) -> str:
        return self._finish.footer.remark

    def _buttons(self) -> list[Button]:
        """The last is the main one."""
        label = self.app.booth.home_label() if self.app.booth else _("Home")
        home = Button(label, self.app.go_home, name="Home", icon="home")
        own = self._finish.ending.buttons(self.app)
        return [home, *own, self.back(N_("See the board")), *self._finish.footer.buttons]

    # The parts of the screen.

    def _draw_stage(self, ui: Frame, layout: Layout) -> None:
        """The first frames show the bare board, and each makes some of the ending's pictures."""
        ending = self._finish.ending
        if self._frames > len(_REHEARSED):
            ending.draw(ui, layout, self.t)
        else:
            if self._frames:
                ui.defer()
                with ui.recording():
                    ending.draw(ui, layout, _REHEARSED[self._frames - 1])
            ending.draw_board(ui, layout)
            self._frames += 1
        ui.hotspots = []  # The board is only scenery now.

    def _draw_verdict(self, ui: Frame, bar: FRect) -> None:
        finish = self._finish
        art.draw_title(ui, finish.presentation, self._table.game.title, bar.move_to(w=_LOGO))
        plate = bar.move_to(w=bar.w - _LOGO - GAP).move_to(right=bar.right)
        ui.plate(plate, painter=finish.skin.prompt)
        inner, shown = plate.inflate(-80, -8), ease_out(span(self.t, REVEAL, REVEAL + 0.4))
        if not shown:
            ui.text(_("Final score"), theme.HEADING, inner.center, align=0.5)
            return
        verdict, margin = self._verdict()
        aside = min(ui.measure(margin, theme.STRONG) + 2, inner.w * 0.48) if margin else 0
        room = inner.w - aside - 24 * bool(aside)
        size = _VERDICT.size * min(room / (ui.measure(verdict, _VERDICT) + 8), 1)
        style = _VERDICT._replace(size=max(int(size), 16))
        x = inner.x + max(room - ui.measure(verdict, style), 0) / 2
        x += 24 + ui.text(verdict, style, (x, inner.centery - 2), theme.GOLD, 0, room, shown)
        ui.text(margin, theme.STRONG, (x, inner.centery), room=aside, alpha=shown)

    def _draw_cast(self, ui: Frame, layout: Layout) -> None:
        board = layout.board
        if layout.hand.y > board.bottom and layout.hand.h:
            ui.plate(layout.hand.union(layout.corner).inflate(4, 0), ui.skin.raised)
        strip = FRect(board.x, ui.rect.bottom - cast.HEIGHT - 16, board.w, cast.HEIGHT)
        boxes, totals = cast.boxes(strip, self._places, self.t), self._totals()
        for seat in sorted(range(len(boxes)), key=self._places.__getitem__, reverse=True):
            lit = seat == self._opened
            if self._items[seat] and not self.busy:
                press = partial(setattr, self, "_opened", None if lit else seat)
                lit |= ui.add(Hotspot(("details", seat), boxes[seat], press))
            cast.draw(ui, boxes[seat], self._table, seat, totals[seat], self.t, lit=lit)

    def _draw_items(self, ui: Frame, board: FRect, seat: int) -> None:
        title = _("Behind {name}’s score").format(name=self._table.names[seat])
        title = _("Behind your score") if self._table.people == [seat] else title
        area = above(board, ui.rect.h - cast.HEIGHT - 70)
        score_items.draw(ui, area, seat, title, self._items[seat])

    def _draw_column(self, ui: Frame, room: FRect) -> None:
        room = below(room, room.y + self._draw_scores(ui, room))
        if not self.busy:
            room = self._draw_buttons(ui, room)
            if note := self._note():
                room = below(room, room.y + _draw_note(ui, room, note))
            if self.app.booth:
                room = self.app.booth.draw_results(ui, self._table, room)
        if self.t >= REVEAL + 0.9 and (remark := self._last_word) and ui.settings.remarks:
            box = room.move_to(h=remark_height(ui, self._table, remark, room.w)).move(0, GAP)
            if box.bottom <= room.bottom and not (self.app.booth and self.busy):
                with ui.styled(self.skin):
                    draw_remark(ui, self._table, remark, box)
                room = below(room, box.bottom)
        if not self.busy:
            draw_ornament(ui, self._finish.skin, room)

    def _draw_buttons(self, ui: Frame, room: FRect) -> FRect:
        """Draw them in pairs at the foot of `room`, and return what is left of it."""
        *others, last = self._buttons()
        buttons = [*others, replace(last, main=self._clock > SECONDS + _ENTER_DELAY)]
        rows = [buttons[start : start + 2] for start in range(0, len(buttons), 2)]
        step = choice_height(ui) + SPACING
        top = room.bottom + SPACING - step * len(rows)
        for index, row in enumerate(rows):
            widgets.button_row(ui, FRect(room.x, top + index * step, room.w, step - SPACING), *row)
        return above(room, top)

    def _totals(self) -> list[int]:
        return breakdown.totals(self._points, self.t)

    def _margin(self) -> str:
        """A line about the winning margin."""
        table, totals = self._table, self._totals()
        best, others = totals[self._winners[0]], [s for s, p in enumerate(self._places) if p > 1]
        if self._abandoned:
            return _("By resignation")
        if not others or table.resigned:
            return ""
        if any(totals[seat] == best for seat in others):
            return self._finish.presentation.tie_break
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


def _draw_note(ui: Frame, room: FRect, note: str) -> float:
    """Draw its first line large, and any others smaller under it. Return the height."""
    width, left, parts = room.w - 2 * _PAD - 8, min(room.h - 2 * _PAD, 190), []
    for index, text in enumerate(texts := note.splitlines()):
        size = width, left / (len(texts) - index)
        parts.append((text, style := ui.shrunk(text, theme.BODY if index else theme.PROMPT, size)))
        left -= ui.paragraph_height(text, style, width)
    height = sum(ui.paragraph_height(text, style, width) for text, style in parts) + 2 * _PAD
    ui.plate(room.move_to(h=height))
    y = room.y + _PAD
    for text, style in parts:
        even = ui.balanced(text, style, width)
        y += ui.paragraph(text, style, (room.centerx - even / 2, y), even, align=0.5)
    return height


def _from_the_top(rect: FRect, margin: float) -> FRect:
    """Extend a rectangle upwards, over the room that a lesson or a challenge had at the table."""
    return FRect(rect.x, margin, rect.w, rect.bottom - margin)
