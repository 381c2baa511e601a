"""A lifebelt floats for a round where a marble drowned, for players who missed the push."""

from typing import NamedTuple

from pygame import Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from rules.hexalt import events as ev
from rules.hexalt.state import GameState
from scenes.hexalt import art
from scenes.hexalt.island import Island
from scenes.hexalt.poses import Render

_OFFSET = Vector2(0.5, 0.12)
"""This offset keeps it clear of any marker in the middle of its hex."""


class _Loss(NamedTuple):
    seat: int
    lost: int
    """The seat's losses, with this one. If the state shows fewer, the push has been undone."""
    until: tuple[int, int]
    """The round and the turn at which the lifebelt disappears."""

    def shows(self, state: GameState) -> bool:
        return state.players[self.seat].lost >= self.lost and (state.round, state.turn) < self.until


class Lifebelts:
    def __init__(self, island: Island) -> None:
        self._island = island
        self._losses: dict[int, _Loss] = {}

    def draw(self, ui: Frame, render: Render) -> None:
        state, event, radius = render.view.state, render.event, self._island.radius
        if isinstance(event, ev.Drowned) and render.t > 0.5:
            lost = state.players[event.seat].lost
            self._losses[event.cell] = _Loss(event.seat, lost, (state.round + 1, state.turn))
        self._losses = {cell: loss for cell, loss in self._losses.items() if loss.shows(state)}
        for cell, loss in self._losses.items():
            if not state.heights[cell] and state.boat_at(cell) is None:
                belt = art.lifebelt(ui.px(radius), theme.SEATS[loss.seat])
                ui.stamp(belt, self._island.at(cell) + _OFFSET * radius)
