"""A seat's panel: the six edges of its file, its data, its closed planets and its hand."""

from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip, tooltip
from rules.core.language import _
from rules.planet_hexx.pack import EDGES, HIDDEN, ORANGE
from rules.planet_hexx.reach import closed_planets
from rules.planet_hexx.state import GameState, Stock
from scenes.core.wording import tallied
from scenes.planet_hexx import comic, faces, mission_file, palette
from scenes.planet_hexx.inspector import clauses

RADIUS = 23
DETAILS = (44, 28), (35, 24)
"""The heights of the edges and of the counts, from the fullest to the most compact."""
_COUNT_WIDTH = 62
_MOST_CUBES = 5


def height(ui: Frame, detail: int) -> float:
    return DETAILS[detail][0] + ui.grown(DETAILS[detail][1], 0.3)


def _edges(panel: FRect) -> FRect:
    return panel.move_to(h=DETAILS[panel.h < sum(DETAILS[0])][0])


def socket(panel: FRect, edge: int) -> Vector2:
    return Vector2(panel.x + RADIUS + edge * (2 * RADIUS + 8), _edges(panel).centery)


def store(ui: Frame, panel: FRect) -> Vector2:
    return Vector2(panel.x + ui.grown(116), (_edges(panel).bottom + panel.bottom) / 2 - 2)


def draw(ui: Frame, rect: FRect, state: GameState, seat: int) -> None:
    player, radius = state.players[seat], _edges(rect).h / 2 + 1
    ui.add(Hotspot(("edges", seat), _edges(rect), focusable=False))
    for edge in range(len(player.edges)):
        at = socket(rect, edge)
        ui.add(mission_file.draw_edge(ui, state, seat, edge, at, radius, (seat, edge), rect))
    for edge in range(len(player.edges), EDGES):
        ui.stamp(faces.outline(ui.px(radius), ui.skin.edge), socket(rect, edge))
    y = store(ui, rect).y
    data = round(ui.tween(("data", seat), player.data, 12))
    x = (
        rect.x
        + 4
        + ui.text(_("{data} data").format(data=data), theme.BUTTON, (rect.x + 4, y), palette.CYAN)
    )
    for index, orange in enumerate(comic.oranges(Stock.of(player.data), _MOST_CUBES)):
        comic.cube(ui, (x + 22 + 19 * index, y), 28, orange=orange)
    about = tooltip(
        _("{data} data").format(data=player.data),
        _("A clear cube is 1 data, and an orange cube is {orange}.").format(orange=ORANGE),
    )
    row = FRect(rect.x, y - 16, rect.w - 2 * _COUNT_WIDTH, 32)
    ui.add(Hotspot(("store", seat), row, tooltip=lambda: about, tab_stop=False))

    taken = ui.text(str(len(player.hand)), theme.STRONG, (rect.right - 4, y), theme.MUTED, 1)
    ui.stamp(faces.back(ui.px(15)), (rect.right - taken - 24, y))
    held = partial(_hand_tooltip, state, seat)
    box = FRect(rect.right - _COUNT_WIDTH, row.y, _COUNT_WIDTH, row.h)
    ui.add(Hotspot(("held", seat), box, tooltip=held, tab_stop=False))
    if closed := [state.galaxy.name(tile) for tile in closed_planets(state, seat)]:
        box = box.move(-_COUNT_WIDTH, 0)
        taken = ui.text(str(len(closed)), theme.STRONG, (box.right - 6, y), theme.MUTED, 1)
        ui.icon("lock", (box.right - taken - 20, y), 20, palette.RED)
        locks = tooltip(_("Closed to this ship"), tallied(closed))
        ui.add(Hotspot(("closed", seat), box, tooltip=lambda: locks, tab_stop=False))


def _hand_tooltip(state: GameState, seat: int) -> Tooltip:
    player = state.players[seat]
    known = [state.card(card) for card in player.shown if card != HIDDEN]
    seen = (
        " ".join([_("Everyone saw {card} go in.").format(card=c.name), *map(str, clauses(c))])
        for c in known
    )
    return tooltip(_("{count} in hand").format(count=len(player.hand)), *seen)
