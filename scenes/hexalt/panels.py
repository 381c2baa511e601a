"""A seat's marbles, uranium and glory; and the way from bare ground to a launch."""

from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from rules.hexalt import glory, outlook
from rules.hexalt.outlook import Milestone
from rules.hexalt.state import DOME_COST, EXALT_COST, GameState, Marble
from scenes.hexalt import art
from sprites.shapes import CLEAR

SEAT_HEIGHT = 66
_PAD = 18


def seat_key(state: GameState, seat: int) -> object:
    return state.players[seat], glory.height_glory(state, seat), state.house


def draw_seat(ui: Frame, rect: FRect, state: GameState, seat: int) -> None:
    player, y = state.players[seat], rect.y + 20
    left = state.marbles_left(seat)
    marbles = FRect(rect.x, rect.y - 4, rect.w - 126, 48)
    step = min(marbles.w / state.house.marbles, 38)
    for slot in range(state.house.marbles):
        at = marbles.x + (slot + 0.5) * step, y
        if slot < player.reserve:
            ui.stamp(art.marble(Marble(seat), ui.px(step * 1.02)), at)
        elif slot < left:
            ui.stamp(art.tile(1, 0, ui.px(step * 0.48)), (at[0], y + step * 0.14))
            ui.stamp(art.marble(Marble(seat), ui.px(step * 0.74)), (at[0], y - step * 0.1))
        else:
            ui.icon("close", at, step * 0.45, theme.FAINT)
    counts = f"{player.reserve} in reserve, {left - player.reserve} in play, {player.lost} lost."
    ui.add(
        Hotspot(
            ("marbles", seat), marbles, tooltip=partial(tooltip, "Marbles", counts), tab_stop=False
        )
    )

    uranium = FRect(rect.right - 112, marbles.y, 112, marbles.h)
    for slot in range(EXALT_COST):
        at = uranium.x + 24 + slot * 35, y
        ui.disc(at, 12, ui.skin.well, theme.mix(ui.skin.well, art.RADIANCE, 0.4), 1.5)
        if slot < player.uranium:
            ui.stamp(art.uranium(ui.px(14)), at)
    if player.uranium > EXALT_COST:
        ui.text(str(player.uranium), theme.LABEL, (uranium.x + 94, y), theme.INK, 0.5)
    uses = f"{EXALT_COST} exalt a marble, and {DOME_COST} raises a dome."
    about = partial(tooltip, f"Uranium: {player.uranium}", uses)
    ui.add(Hotspot(("uranium", seat), uranium, tooltip=about, tab_stop=False))
    if state.house.goal:
        _draw_glory(
            ui, FRect(rect.x + 2, rect.y + 48, rect.w - 4, 10), state, seat, state.house.goal
        )


def _draw_glory(ui: Frame, bar: FRect, state: GameState, seat: int, goal: int) -> None:
    """A notch for each glory to the goal. Those that the heights will bring are half lit."""
    won, due = state.players[seat].glory, glory.height_glory(state, seat)
    step = bar.w / goal
    coming = [f"The heights will bring {due} more, if they are held."] * bool(due)
    about = partial(tooltip, f"Glory: {won} of {goal}", *coming)
    ui.add(Hotspot(("glory", seat), bar.inflate(0, 8), tooltip=about, tab_stop=False))
    for notch in range(goal):
        lit = 1 if notch < won else 0.42 if notch < won + due else 0
        box = FRect(bar.x + notch * step, bar.y, step * 0.84, bar.h)
        ui.panel(box, theme.mix(ui.skin.raised, theme.GOLD, lit), CLEAR, 3)


def draw_checklist(ui: Frame, room: FRect, state: GameState, seat: int, title: str) -> float:
    """Returns its height. The next step is explained, if that leaves room for the log."""
    steps = outlook.checklist(state, seat)
    coming = next((step for step in steps if not step.done), None)
    head, row = ui.grown(42, 0.5), ui.line_height(theme.BODY) + 8
    width = room.w - 48 - _PAD
    note = ui.paragraph_height(coming.advice, theme.SMALL, width) + 6 if coming else 0
    if head + row * len(steps) + note > room.h * 0.42:
        note = 0
    rect = FRect(room.topleft, (room.w, head + row * len(steps) + note + 10))

    def draw() -> None:
        ui.panel(rect)
        ui.add(Hotspot("checklist", rect, focusable=False))
        at = rect.x + _PAD, rect.y + head / 2 + 2
        ui.text(title, theme.LABEL, at, theme.MUTED, room=rect.w - 2 * _PAD)
        y = rect.y + head
        for step in steps:
            box = FRect(rect.x, y, rect.w, row)
            _draw_step(ui, box, step, width, next_up=step is coming)
            y += row
            if step is coming and note:
                ui.paragraph(step.advice, theme.SMALL, (rect.x + 48, y - 2), width, theme.MUTED)
                y += note

    ui.layer("checklist", rect, (steps, title), draw)
    return rect.h


def _draw_step(ui: Frame, box: FRect, step: Milestone, width: float, *, next_up: bool) -> None:
    def about() -> Tooltip:
        return tooltip(step.label, step.advice)

    mark = Vector2(box.x + 27, box.centery)
    if step.done:
        ui.disc(mark, 11, theme.GOOD)
        ui.icon("tick", mark, 13, theme.INK)
    else:
        ui.disc(mark, 10, CLEAR, theme.GOLD if next_up else ui.skin.edge, 2)
    style, ink = (theme.STRONG, theme.GOLD) if next_up else (theme.BODY, theme.MUTED)
    ui.text(step.label, style, (box.x + 48, box.centery), ink, room=width)
    ui.add(Hotspot(("milestone", step.label), box, tooltip=about, tab_stop=False))
