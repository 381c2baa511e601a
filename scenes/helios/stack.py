"""The Compiler Stack's panel, with a column for each seat and a row for each turn."""

from functools import partial

from pygame import FRect, Surface, Vector2

from engine.ui import theme, widgets
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from engine.ui.tween import smooth
from rules.core.events import NOBODY
from rules.core.language import N_, _
from rules.helios import events
from rules.helios.cards import ACTION_CARDS, Card
from rules.helios.contract import HeliosView
from rules.helios.operations import SixthAction
from rules.helios.planning import Plan
from rules.helios.queries import Outlook, forecast, stacking_turns
from rules.helios.state import TURNS, GameState, Phase, StackEntry
from scenes.core.render_state import RenderState
from scenes.helios import cards, words
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import CLEAR

LEAST_HEIGHT = 284
_PAD = 12
_GAP = 4
_LOWEST_ROW, _TALLEST_ROW = 28, 66
_FITS_PICTURE = 48
_CORNER = 8
_NAME = theme.Style("Exo2-Bold", 18, 0.15)
_NOTE = theme.Style("Inter-Medium", 18, 0.3)
_FITS_TITLES = 96
_SPENT = (10, 13, 32, 140)
_ABOUT = tooltip(
    N_("The Compiler Stack"),
    N_("Everyone’s cards wait here. After five turns each they run, row by row from the left."),
)


class StackPanel:
    def __init__(self) -> None:
        self.slots: list[FRect] = []
        """One for each turn of each seat, in order of play."""
        self._rect = FRect()
        self._render: RenderState[HeliosView]
        self._forecast: tuple[HeliosView, dict[int, Outlook]] | None = None

    def outlooks(self, view: HeliosView) -> dict[int, Outlook]:
        if self._forecast is None or self._forecast[0] is not view:
            self._forecast = view, {} if view.viewer == NOBODY else forecast(view)
        return self._forecast[1]

    def draw(self, ui: Frame, room: FRect, render: RenderState[HeliosView]) -> float:
        arriving = isinstance(render.event, events.Played | events.Reconnoitred) and render.t < 1
        view = render.before if arriving else render.view
        state, self._render = view.state, render
        if state.phase in (Phase.SETUP, Phase.OVER):
            return 0
        turns, across = stacking_turns(state), len(state.players)
        rows = max(TURNS, turns[-1] // across + 1 if turns else 0)
        head, foot = ui.grown(64, 0.4), ui.grown(34, 0.3)
        step = min(max((room.h - head - foot) // rows, _LOWEST_ROW), _TALLEST_ROW)
        rect = self._rect = FRect(room.topleft, (room.w, head + rows * step + foot))
        first = FRect(rect.x + _PAD, rect.y + head, rect.w - 2 * _PAD, step - _GAP)
        columns = widgets.columns(first, across, _GAP)
        self.slots = [slot.move(0, row * step) for row in range(rows) for slot in columns]

        ui.add(Hotspot("stack", rect, tooltip=lambda: _ABOUT, tab_stop=False))
        key = (
            (view.viewer, list(render.seats), self.outlooks(view)),
            (state.stack, state.turned, state.phase, state.turn),
            (state.initiative, state.empty_turns, _running(render)),
        )
        ui.layer("stack", rect, key, partial(self._draw_grid, ui, view, turns))
        if entry := _running(render):
            self._draw_running(ui, entry, self.slots[turns[state.turned - 1]])
        elif render.view.state.turns_taken < TURNS * across:
            self._draw_next(ui, render.view.state)
        text, colour = _caption(render)
        ui.text(text, _NOTE, (rect.centerx, rect.bottom - foot / 2 - 2), colour, 0.5, first.w)
        return rect.h

    def tile(self, ui: Canvas, card: Card, seat: int) -> Surface:
        return _tile(card, seat, ui.pixels(self.slots[0]).size, ui.scale, ui.text_scale)

    def _draw_grid(self, ui: Frame, view: HeliosView, turns: list[int]) -> None:
        state, rect = view.state, self._rect
        y = rect.y + ui.grown(21, 0.4)
        ui.plate(rect)
        left = ui.text(_("COMPILER STACK"), theme.LABEL, (rect.x + 18, y), theme.MUTED)
        status = (
            _("Turn {turn} of {turns}").format(turn=state.turn, turns=TURNS)
            if state.phase is Phase.PLANNING
            else _("Running")
        )
        ui.text(status, _NOTE, (rect.right - 18, y), theme.GOLD, 1, rect.w - left - 46)
        for seat, slot in zip(state.initiative, self.slots, strict=False):
            if seat == view.viewer:
                column = slot.union(self.slots[-1].move_to(x=slot.x)).inflate(_GAP + 2, _GAP + 4)
                ui.panel(column, theme.mix(theme.SOLID, theme.SEATS[seat], 0.3), CLEAR, 11)
            self._draw_owner(ui, slot, view, seat)
        used_recon = {seat for seat, player in enumerate(state.players) if not player.has_recon}
        for turn, slot in enumerate(self.slots):
            seat = state.initiative[turn % len(state.players)]
            if turn in turns:
                self._draw_entry(ui, slot, view, turns.index(turn))
            elif seat in used_recon and (turn < state.turns_taken or turn in state.empty_turns):
                used_recon.remove(seat)  # Any later empty turn of this seat is a pass.
                self._draw_recon(ui, slot, seat)
            elif turn >= state.turns_taken and state.phase is Phase.PLANNING:
                colour = theme.SEATS[seat]
                edge = theme.mix(theme.WELL, colour, 0.2)
                ui.panel(slot, theme.mix(theme.WELL, colour, 0.07), edge, _CORNER)
                ui.icon(shapes.EMBLEMS[seat], slot.center, 20, theme.mix(theme.WELL, colour, 0.24))

    def _draw_owner(self, ui: Frame, slot: FRect, view: HeliosView, seat: int) -> None:
        firsts = [other.name.split(" ")[0] for other in self._render.seats]
        names = [_("You")] if seat == view.viewer else [self._render.seats[seat].name]
        names += [firsts[seat]] * (firsts.count(firsts[seat]) == 1)
        name = next((name for name in names if ui.measure(name, _NAME) + 20 <= slot.w), "")
        width, y = ui.measure(name, _NAME), slot.y - ui.grown(14, 0.3)
        if name:
            ui.emblem(seat, (slot.centerx - width / 2 - 3, y), 15)
            ui.text(name, _NAME, (slot.centerx + 10, y), theme.SEATS[seat], 0.5)
        else:
            ui.emblem(seat, (slot.centerx, y), 18)

    def _draw_recon(self, ui: Frame, slot: FRect, seat: int) -> None:
        ui.stamp(self.tile(ui, Card.RECON, seat), slot.center)
        ui.panel(slot, _SPENT, CLEAR, _CORNER)
        title = self._render.voice.say(seat, _("Your Recon"), _("{name}’s Recon"))
        about = tooltip(title, _("This turn drew cards, and left nothing to run."))
        about = about._replace(beside=self._rect.move_to(centery=slot.centery))
        ui.add(Hotspot(("scouted", seat), slot, tooltip=lambda: about, tab_stop=False))

    def _draw_entry(self, ui: Frame, slot: FRect, view: HeliosView, index: int) -> None:
        entry, outlook = view.state.stack[index], self.outlooks(view).get(index)
        done = index < view.state.turned - bool(_running(self._render))
        about = partial(self._tooltip, entry, outlook, slot.centery)
        area = slot.inflate(_GAP, _GAP)
        pointed = ui.add(Hotspot(("stack", index), area, tooltip=about, tab_stop=False))
        ui.stamp(self.tile(ui, entry.card, entry.seat), slot.center)
        if pointed:
            ui.panel(slot, CLEAR, theme.WHITE, _CORNER, 1.5)
        elif done:
            ui.panel(slot, _SPENT, CLEAR, _CORNER)
        if not done and slot.w >= _FITS_TITLES and slot.h >= _FITS_PICTURE:
            number = FRect(slot.topleft, (ui.measure(str(index + 1), _NAME) + 10, 21))
            ui.panel(number, theme.faded(theme.INK, 215), CLEAR, 7)
            ui.text(str(index + 1), _NAME, number.center, align=0.5)
        if entry.fizzled:
            mark = "close", theme.WARNING
        elif outlook and outlook.warning:
            mark = "warning", theme.WARNING
        elif entry.face_down and entry.card is not Card.HIDDEN:
            mark = "eye", words.CARDS[Card.RUSE].colour
        else:
            return
        ui.disc(corner := (slot.right - 14, slot.y + 14), 13, theme.INK)
        ui.icon(mark[0], corner, 17, mark[1])

    def _draw_running(self, ui: Frame, entry: StackEntry, slot: FRect) -> None:
        render = self._render
        if isinstance(render.event, events.CardTurned) and render.event.was_hidden:
            flip = round(2 * smooth(render.t) - 1, 1)
            if flip < 1:
                ui.panel(slot, theme.WELL, CLEAR, _CORNER)
                face = words.card_picture(entry.card if flip > 0 else Card.HIDDEN)
                ui.picture(face, slot.inflate(-slot.w * (1 - max(abs(flip), 0.1)), 0), _CORNER)
        ui.panel(self._cursor(ui, slot), CLEAR, theme.WHITE, _CORNER + 2, 3)

    def _draw_next(self, ui: Frame, state: GameState) -> None:
        """Outline the next slot, and preview in it the card that is pointed at."""
        seat = state.initiative[state.turns_taken % len(state.players)]
        slot, render = self.slots[state.turns_taken], self._render
        match ui.controls.focus:
            case ("card", Card() as card) if card in ACTION_CARDS:
                if render.live and isinstance(render.view.step, Plan):
                    ui.stamp(self.tile(ui, card, seat), slot.center, 0.7)
        ui.panel(self._cursor(ui, slot), CLEAR, theme.SEATS[seat], _CORNER + 2, 3)

    def _cursor(self, ui: Frame, slot: FRect) -> FRect:
        at = Vector2([ui.tween(("stack cursor", axis), slot.center[axis], 22) for axis in (0, 1)])
        return slot.inflate(_GAP, _GAP).move_to(center=at)

    def _tooltip(self, entry: StackEntry, outlook: Outlook | None, level: float) -> Tooltip:
        view, voice = self._render.view, self._render.voice
        about = cards.card_tooltip(entry.card, view.state.players[entry.seat], outlook)
        if entry.card is Card.HIDDEN:
            title = voice.say(entry.seat, _("Your face-down card"), _("{name}’s face-down card"))
        elif entry.face_down:
            title = voice.say(
                entry.seat,
                _("Your {card}, face down"),
                _("{name}’s {card}, face down"),
                card=entry.card.title,
            )
        else:
            title = voice.say(
                entry.seat, _("Your {card}"), _("{name}’s {card}"), card=entry.card.title
            )
        fizzled = [
            (_("It fizzled: there was nothing for it to do."), theme.WARNING)
        ] * entry.fizzled
        beside = self._rect.move_to(centery=level)
        return Tooltip(title, [*about.lines, *fizzled], about.edge, beside=beside)


def _running(render: RenderState[HeliosView]) -> StackEntry | None:
    state = render.view.state
    ran = render.current and isinstance(render.view.step, SixthAction)
    return state.stack[state.turned - 1] if state.turned and not ran else None


def _caption(render: RenderState[HeliosView]) -> tuple[str, shapes.Colour]:
    if (entry := _running(render)) is None:
        ran = isinstance(render.view.step, SixthAction)
        return _("The stack has run") if ran else _("Runs row by row after turn 5"), theme.MUTED
    if entry.fizzled:
        return _("{card} fizzles").format(card=entry.card.title), theme.WARNING
    if render.view.state.players[entry.seat].advanced(entry.card):
        return _("Now: Advanced {card}").format(card=entry.card.title), theme.GOLD
    return _("Now: {card}").format(card=entry.card.title), theme.TEXT


@cached
def _tile(card: Card, seat: int, size: tuple[int, int], scale: float, text_scale: float) -> Surface:
    """A card's picture over its name, or over a shorter word where many seats share the width."""
    canvas = Canvas(shapes.blank(size), text_scale, scale)
    rect, colour, strip = canvas.rect, theme.SEATS[seat], canvas.line_height(_NAME)
    canvas.panel(rect, theme.mix(theme.SOLID, colour, 0.3), CLEAR, _CORNER)
    if rect.h >= _FITS_PICTURE:
        canvas.picture(words.card_picture(card), FRect(0, 0, rect.w, rect.h - strip), _CORNER)
    else:  # The name lies over the darkened picture.
        canvas.picture(words.card_picture(card), rect, _CORNER)
        canvas.panel(rect, theme.faded(theme.INK, 150), CLEAR, _CORNER)
        strip = rect.h
    canvas.panel(rect, CLEAR, theme.mix(theme.SOLID, colour, 0.7), _CORNER, 1.5)
    name = words.card_name(card) if rect.w >= _FITS_TITLES else words.SHORT_NAMES[card]
    canvas.text(name, _NAME, (rect.centerx, rect.h - strip / 2 - 1), align=0.5, room=rect.w - 6)
    return canvas.surface
