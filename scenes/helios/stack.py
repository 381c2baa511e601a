"""The Compiler Stack: a numbered queue, under a picture of the card that is running."""

from functools import partial
from math import ceil

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.spots import FINGERTIP, Spot, Tip, tip
from engine.ui.tween import smooth
from rules.core.events import NOBODY
from rules.helios import events
from rules.helios.cards import Card
from rules.helios.forecast import Outlook, forecast
from rules.helios.operations import SixthAction
from rules.helios.state import HeliosView
from rules.helios.table import TURNS, Order, Phase, Table
from scenes.helios import cards, words
from scenes.table.parts import Showing
from sprites.shapes import CLEAR

_PAD = 12
_ACROSS = 3
_SHARE = 0.42
_NUMBER = theme.Style("Exo2-Bold", 18, 0.2)
_NAME = theme.Style("Inter-Medium", 18, 0.3)
_NOTE = theme.Style("Inter-Medium", 18, 0.5)
_ABOUT = tip(
    "The Compiler Stack",
    "Everyone’s cards wait here. After five turns each, they run in the order played.",
)


class StackPanel:
    def __init__(self) -> None:
        self.slots: list[FRect] = []
        self._rect = FRect()
        self._showing: Showing[HeliosView]
        self._forecast: tuple[HeliosView, dict[int, Outlook]] | None = None

    def outlooks(self, view: HeliosView) -> dict[int, Outlook]:
        if self._forecast is None or self._forecast[0] is not view:
            self._forecast = view, {} if view.seat == NOBODY else forecast(view)
        return self._forecast[1]

    def draw(self, ui: Frame, room: FRect, showing: Showing[HeliosView]) -> float:
        view = showing.counted if isinstance(showing.event, events.Played) else showing.view
        table, self._showing = view.table, showing
        head, banner, step = ui.grown(42, 0.5), ui.grown(80, 0.6), ui.grown(FINGERTIP + 1, 0.1)
        # Empty slots give way to the log, and come a row at a time as they are needed.
        spare = int((room.h * _SHARE - head - banner) / step) * _ACROSS
        count = min(_capacity(table), max(spare, (len(table.stack) // _ACROSS + 1) * _ACROSS))
        rows = ceil(count / _ACROSS)
        rect = FRect(room.topleft, (room.w, head + banner + 10 + rows * step + _PAD - 3))
        inner = FRect(rect.x + _PAD, rect.y + head, rect.w - 2 * _PAD, banner)
        columns = widgets.columns(FRect(inner.x, inner.bottom + 10, inner.w, step - 3), _ACROSS, 3)
        self.slots = [columns[i % _ACROSS].move(0, i // _ACROSS * step) for i in range(count)]
        self._rect = rect
        ui.add(Spot("stack", rect, tip=self._running_tip, tab_stop=False))
        key = (
            view.seat,
            table.stack,
            table.turned,
            table.phase,
            table.turns_taken,
            self.outlooks(view),
        )
        ui.layer("stack", rect, key, partial(self._draw_queue, ui, rect, head, view))
        _draw_banner(ui, inner, showing)
        return rect.h

    def _draw_queue(self, ui: Frame, rect: FRect, head: float, view: HeliosView) -> None:
        table, y = view.table, rect.y + head / 2 + 2
        ui.panel(rect)
        left = ui.text("COMPILER STACK", theme.LABEL, (rect.x + 18, y), theme.MUTED)
        ui.text(
            _status(table), theme.SMALL, (rect.right - 18, y), theme.GOLD, 1, rect.w - left - 46
        )
        for index, slot in enumerate(self.slots):
            if index < len(table.stack):
                self._draw_order(ui, slot, view, index)
            else:
                ui.panel(slot, theme.faded(theme.WELL, 150), CLEAR, 7)
                ui.text(str(index + 1), _NUMBER, slot.center, theme.FAINT, 0.5)

    def _draw_order(self, ui: Frame, slot: FRect, view: HeliosView, index: int) -> None:
        order, turned = view.table.stack[index], view.table.turned
        colour, outlook = theme.SEATS[order.seat], self.outlooks(view).get(index)
        now, done = index == turned - 1, index < turned - 1
        about = partial(self._tip, order, outlook, slot.centery)
        pointed = ui.add(Spot(("stack", index), slot.inflate(0, 3), tip=about, tab_stop=False))
        fill = theme.mix(theme.SOLID, colour, 0.42 if now else 0.04 if done else 0.2)
        edge = theme.WHITE if now or pointed else CLEAR
        ui.panel(slot, fill, edge, 7, 1.5)
        x, y = slot.x + 6, slot.y + slot.h * 0.28
        ui.text(str(index + 1), _NUMBER, (x + 20, y), theme.TEXT if now else theme.MUTED)
        mark = (
            ("close", theme.WARNING)
            if order.fizzled
            else ("warning", theme.WARNING)
            if outlook and outlook.warning
            else ("eye", words.CARDS[Card.RUSE].colour)
            if order.face_down and order.card is not Card.HIDDEN
            else None
        )
        ui.emblem(order.seat, (x + 8, y), 15)
        ink = theme.MUTED if done or order.card is Card.HIDDEN else theme.TEXT
        ui.text(words.card_name(order.card), _NAME, (x, y + slot.h * 0.44), ink, room=slot.w - 9)
        if mark:
            ui.icon(mark[0], (slot.right - 14, y), 16, mark[1])

    def _running_tip(self) -> Tip:
        table = self._showing.view.table
        if not table.turned:
            return _ABOUT
        return self._tip(table.stack[table.turned - 1], None, self._rect.centery)

    def _tip(self, order: Order, outlook: Outlook | None, level: float) -> Tip:
        view, voice = self._showing.view, self._showing.voice
        about = cards.card_tip(order.card, view.table.players[order.seat], outlook)
        name = "face-down card" if order.card is Card.HIDDEN else order.card.title
        hidden = ", face down" if order.face_down and order.card is not Card.HIDDEN else ""
        title = f"{voice.whose(order.seat, first=True)} {name}{hidden}"
        fizzled = [("It fizzled: there was nothing for it to do.", theme.WARNING)] * order.fizzled
        return Tip(
            title, [*about.lines, *fizzled], about.edge, beside=self._rect.move_to(centery=level)
        )


def _capacity(table: Table) -> int:
    """How many cards the stack can still come to. A Recon or a pass leaves none."""
    turns_left = TURNS * len(table.players) - table.turns_taken
    return 0 if table.phase is Phase.OVER else len(table.stack) + turns_left


def _status(table: Table) -> str:
    if table.phase is Phase.PLANNING:
        return f"Turn {table.turn} of {TURNS}"
    return "Running" if table.phase is Phase.OPERATIONS else ""


def _draw_banner(ui: Frame, rect: FRect, showing: Showing[HeliosView]) -> None:
    table = showing.view.table
    art = FRect(rect.topleft, (120, rect.h))
    x, room = art.right + 12, rect.w - art.w - 12
    sixth = showing.current and isinstance(showing.view.step, SixthAction)
    if not table.turned or sixth:
        ui.picture(words.card_picture(Card.HIDDEN), art, 10)
        text = "Cards wait here, and run in order once planning ends."
        text = "The stack has run." if sixth or table.phase is Phase.OVER else text
        y = rect.centery - ui.paragraph_height(text, _NOTE, room) / 2
        ui.paragraph(text, _NOTE, (x, y), room, theme.MUTED)
        return
    order = table.stack[table.turned - 1]
    flipping = isinstance(showing.event, events.CardTurned | events.CardNamed)
    flip = 2 * smooth(showing.t) - 1 if flipping else 1
    turning = art.inflate(-art.w * (1 - max(round(abs(flip), 1), 0.1)), 0)
    ui.picture(words.card_picture(order.card if flip > 0 else Card.HIDDEN), turning, 10)
    ui.panel(turning, CLEAR, theme.SEATS[order.seat], 10, 2.5)
    if flip <= 0:
        return
    advanced = table.players[order.seat].advanced(order.card)
    status, colour = ("Advanced", theme.GOLD) if advanced else ("", theme.MUTED)
    if order.fizzled:
        status, colour = "Fizzled", theme.WARNING
    step = rect.h * 0.31
    y = rect.centery - step * (1 if status else 0.5)
    owner = showing.voice.whose(order.seat, first=True)
    ui.text(owner, _NOTE, (x, y), theme.SEATS[order.seat], room=room)
    ui.text(order.card.title, theme.BUTTON, (x, y + step), room=room)
    ui.text(status, _NOTE, (x, y + 2 * step), colour)
