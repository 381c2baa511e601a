"""A seat's panel: its marbles, uranium and glory."""

from functools import partial

from pygame import FRect

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, tooltip
from rules.core.language import _
from rules.hexalt import scoring
from rules.hexalt.state import DOME_COST, EXALT_COST, GameState, Marble
from scenes.hexalt import art

SEAT_HEIGHT = 56
_GAP = 3
_GLORY = (226, 120, 20)


def seat_key(state: GameState, seat: int) -> object:
    return state.players[seat], scoring.height_glory(state, seat), _afloat(state, seat), state.house


def _afloat(state: GameState, seat: int) -> int:
    """How many of the seat's marbles are in boats, where they win no glory."""
    return sum(not state.heights[cell] for cell in state.marbles_of(seat))


def draw_seat(ui: Frame, rect: FRect, state: GameState, seat: int) -> None:
    player, y = state.players[seat], rect.y + 18
    left, afloat = state.marbles_left(seat), _afloat(state, seat)
    marbles = FRect(rect.x, rect.y - 2, rect.w - 126, 42)
    step = min(marbles.w / state.house.marbles, 38)
    for slot in range(state.house.marbles):
        at = marbles.x + (slot + 0.5) * step, y
        if slot < player.reserve:
            ui.stamp(art.marble(Marble(seat), ui.px(step * 1.02)), at)
        elif slot < left:
            if slot < player.reserve + afloat:
                ground = art.piece(f"boat-{seat}", ui.px(step * 0.56), 2)
            else:
                ground = art.tile(1, 0, ui.px(step * 0.48))
            ui.stamp(ground, (at[0], y + step * 0.14))
            ui.stamp(art.marble(Marble(seat), ui.px(step * 0.74)), (at[0], y - step * 0.1))
        else:
            ui.icon("close", at, step * 0.45, theme.FAINT)
    counts = _("{reserve} in reserve, {playing} in play, {lost} lost.").format(
        reserve=player.reserve, playing=left - player.reserve, lost=player.lost
    )
    about = partial(tooltip, _("Marbles"), counts)
    ui.add(Hotspot(("marbles", seat), marbles, tooltip=about, tab_stop=False))

    uranium = FRect(rect.right - 112, marbles.y, 112, marbles.h)
    for slot in range(EXALT_COST):
        at = uranium.x + 24 + slot * 35, y
        ui.disc(at, 12, ui.skin.well, theme.mix(ui.skin.well, ui.skin.edge, 0.6), 1.5)
        if slot < player.uranium:
            ui.stamp(art.uranium(ui.px(14)), at)
    if player.uranium > EXALT_COST:
        ui.text(str(player.uranium), theme.LABEL, (uranium.x + 94, y), theme.INK, 0.5)
    uses = _("{exalt_cost} exalt a marble, and {dome_cost} raises a dome.").format(
        exalt_cost=EXALT_COST, dome_cost=DOME_COST
    )
    waiting = _("Waiting on the reactor: {count}.").format(count=player.waiting)
    about = partial(
        tooltip,
        _("Uranium: {uranium}").format(uranium=player.uranium),
        uses,
        *[waiting] * bool(player.waiting),
    )
    ui.add(Hotspot(("uranium", seat), uranium, tooltip=about, tab_stop=False))
    if goal := state.house.goal:
        _draw_glory(ui, FRect(rect.x + 2, rect.y + 42, rect.w - 4, 10), state, seat, goal)


def _draw_glory(ui: Frame, bar: FRect, state: GameState, seat: int, goal: int) -> None:
    """Draw a bar that fills towards the goal. The glory that is due next turn is half lit."""
    won, due = state.players[seat].glory, scoring.height_glory(state, seat)
    notes = [_("It takes {count} more to win.").format(count=goal - won)] * (won < goal)
    notes += [_("As the marbles stand, the next turn brings {due} more.").format(due=due)] * bool(
        due
    )
    if start := state.house.head_starts[seat]:
        notes.append(
            _("It includes a head start of {start}, for moving later.").format(start=start)
        )
    about = partial(tooltip, _("Glory: {won} of {goal}").format(won=won, goal=goal), *notes)
    ui.add(Hotspot(("glory", seat), bar.inflate(0, 8), tooltip=about, tab_stop=False))
    # Each section of the bar holds a round number, so that the score can be read off it.
    section, unit = 10 if goal > 20 else 5, (bar.w + _GAP) / goal
    for first in range(0, goal, section):
        size = min(section, goal - first)
        for reached, lit in (goal, 0), (won + due, 0.42), (won, 1):
            if (filled := min(reached - first, size)) > 0:
                width = (size * unit - _GAP) * filled / size
                box = FRect(bar.x + first * unit, bar.y, max(width, 2), bar.h)
                ui.panel(
                    box, theme.mix(ui.skin.solid, _GLORY, lit), ui.skin.edge, min(3, box.w / 2)
                )
