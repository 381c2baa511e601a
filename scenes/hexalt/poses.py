"""Where every piece is in this frame: at rest, or part of the way through an event."""

from dataclasses import dataclass, field
from math import pi, sin

from pygame import Vector2

from engine.ui.tween import ease_out, overshoot, smooth, span, there_and_back
from rules.hexalt import events as ev
from rules.hexalt.board import NOWHERE
from rules.hexalt.contract import HexaltView
from rules.hexalt.state import GameState, Marble
from scenes.core.render_state import RenderState
from scenes.hexalt.island import Island

Render = RenderState[HexaltView]

STRIKE = 0.42
"""The point in a push's animation at which the marbles meet."""
TOUCHDOWN = 0.55
"""The point in an animation at which a dropped piece lands."""
LIFT_OFF = 0.25
_ON_A_MARBLE = 0.72
_APEX, _REBOUND = 2.5, 1.5


@dataclass(slots=True)
class MarblePose:
    marble: Marble
    foot: Vector2
    lift: float = 0
    """Its height in the air, in hex radii."""
    roll: float = 0
    """How far through one turn it has rolled."""
    way: Vector2 = field(default_factory=lambda: Vector2(1, 0))
    size: float = 1
    alpha: float = 1
    aboard: int | None = None
    """The seat of the boat that it bobs with."""


@dataclass(slots=True)
class BoatPose:
    at: Vector2
    sunk: float
    alpha: float = 1
    under_way: bool = False


def flight(start: Vector2, end: Vector2, t: float) -> tuple[Vector2, float]:
    """The ground under a launched marble, and its height above it in hex radii."""
    return start.lerp(end, t), _APEX * 4 * t * (1 - t)


class Poses:
    def __init__(self, island: Island, render: Render) -> None:
        self._island, self._before = island, render.before.state
        self.state = state = render.view.state
        self.heights = state.heights
        self.marbles = {
            cell: MarblePose(marble, island.footing(state, cell), aboard=state.boat_at(cell))
            for cell, marble in state.marbles.items()
        }
        self.boats = {
            seat: BoatPose(island.at(player.boat), player.sunk)
            for seat, player in enumerate(state.players)
            if not player.out
        }
        self.domes = {cell: 1.0 for cell, marble in state.marbles.items() if marble.domed}
        """How far each dome has closed, by hex."""
        self.reactors = {
            seat: 1.0 for seat, player in enumerate(state.players) if player.reactor != NOWHERE
        }
        """How far each reactor has risen, by seat."""
        self._follow_marbles(render)
        self._follow_launch(render)
        self._follow_things(render)

    def _roll(self, origin: int, cell: int, t: float, hop: float = 0.55) -> None:
        """Pose a marble `t` of the way from `origin` to `cell`. It hops up and down steps."""
        pose, start = self.marbles[cell], self._island.footing(self._before, origin)
        step = self._before.heights[origin] != self.state.heights[cell]
        pose.way, pose.roll = pose.foot - start, t % 1
        pose.foot = start + pose.way * t
        pose.lift = hop * step * there_and_back(max(t, 0))

    def _follow_marbles(self, render: Render) -> None:
        t, island = render.t, self._island
        match render.event:
            case ev.Walked(_, origin, cell):
                self._roll(origin, cell, (t + smooth(t)) / 2)
            case ev.Pushed(_, origin, cell, beyond):
                wind_up = -0.24 * ease_out(span(t, 0, 0.3))
                charge = 0.78 * span(t, 0.32, STRIKE) + 0.46 * smooth(span(t, STRIKE + 0.08, 1))
                self._roll(origin, cell, wind_up + charge, 0.2)
                knocked = span(t, STRIKE, 1)
                self._roll(cell, beyond, 1 - (1 - knocked) ** 1.7, 0.8)
            case ev.Placed(_, cell) if t < 1:
                self.marbles[cell].alpha = t >= TOUCHDOWN  # Until then it flies over the panels.
                self.marbles[cell].lift = 0.3 * there_and_back(span(t, TOUCHDOWN, 1))
            case ev.Exalted(_, cell):
                pose = self.marbles[cell]
                pose.lift, pose.roll = 0.9 * there_and_back(smooth(t)), 3 * smooth(t) % 1
                pose.marble = pose.marble._replace(exalted=t >= TOUCHDOWN)
            case ev.Drowned(_, cell, marble):
                sinking = span(t, 0, 0.45)
                foot = island.at(cell, -2 * sinking)
                self.marbles[cell] = MarblePose(
                    marble, foot, size=1 - sinking / 3, alpha=1 - sinking
                )
            case ev.Overboard(_, cell, marble):
                thrown = span(t, 0, 0.4)
                foot = island.footing(self.state, cell).lerp(overboard(island, cell), thrown)
                self.marbles[cell] = MarblePose(
                    marble, foot, there_and_back(thrown), thrown, alpha=t < 0.4
                )
            case ev.GameEnded(seat):
                for cell in self.state.marbles_of(seat):
                    self.marbles[cell].lift = 0.5 * abs(sin(5 * pi * t))
            case ev.Overheated(_, cell, marble) if t < TOUCHDOWN:
                foot = island.footing(self.state, cell) + Vector2(sin(t * 150) * 9 * t, 0)
                self.marbles[cell] = MarblePose(marble, foot, size=1 + t / 3)

    def _follow_launch(self, render: Render) -> None:
        """Pose a launched marble, which the state leaves off the board until it has landed."""
        t, island, state, event = render.t, self._island, self.state, render.event
        striker = Marble(state.turn, exalted=True)
        match event:
            case ev.Launched(_, origin, cell):
                flown = span(t, LIFT_OFF, 1)
                ends = island.footing(state, origin), island.footing(state, cell)
                foot, lift = flight(*ends, flown)
                foot.x += sin(t * 170) * 14 * t * (t < LIFT_OFF)
                lift += _ON_A_MARBLE * flown * (cell in state.marbles)
                size = 1 + 0.5 * there_and_back(flown)
                pose = MarblePose(striker, foot, lift, 3 * flown % 1, ends[1] - ends[0], size)
            case ev.DomeBroken(_, cell):
                pose = MarblePose(
                    striker, island.footing(state, cell), _ON_A_MARBLE + there_and_back(t)
                )
            case ev.Crushed(_, cell):
                # It rebounds, hangs while the glory is counted, and comes down on what was below.
                rebound = ease_out if state.house.bounty else there_and_back
                lift = _ON_A_MARBLE * (1 - span(t, 0, 0.08)) + _REBOUND * rebound(span(t, 0.12, 1))
                pose = MarblePose(striker, island.footing(state, cell), lift)
            case ev.BountyScored(_, cell) if _in_the_air(state):
                pose = MarblePose(striker, island.footing(state, cell), _REBOUND * (1 - t**4))
            case ev.TileShattered(_, cell, height):
                foot = island.at(cell, height + 1 - span(t, 0, 0.7) ** 2)
                pose = MarblePose(striker, foot, 0.7 * there_and_back(span(t, 0, 0.7)))
            case ev.BoatSunk(_, cell):
                pose = MarblePose(striker, island.footing(state, cell), 1.6 * there_and_back(t))
            case ev.Landed(_, cell):
                self.marbles[cell].marble = striker._replace(exalted=t < 0.3)
                return
            case _:
                return
        self.marbles[NOWHERE] = pose

    def _follow_things(self, render: Render) -> None:
        t, island = render.t, self._island
        match render.event:
            case ev.Sailed(seat, origin, cell):
                behind = (island.at(origin) - island.at(cell)) * (1 - (t + smooth(t)) / 2)
                self.boats[seat].at += behind
                self.boats[seat].under_way = True
                if cell in self.marbles:
                    self.marbles[cell].foot += behind
            case ev.BoatSunk(seat):
                self.boats[seat].sunk = smooth(t)
            case ev.Unsunk(seat):
                self.boats[seat].sunk = 1 - smooth(t)
            case ev.KnockedOut(seat, cell):
                was_sunk = self._before.players[seat].sunk
                sunk = max(smooth(span(t, 0, 0.6)), was_sunk)
                self.boats[seat] = BoatPose(island.at(cell), sunk, 1 - span(t, 0.6, 1))
            case ev.Built() if t < TOUCHDOWN:
                self.heights = self._before.heights
            case ev.ReactorBuilt(seat):
                self.reactors[seat] = overshoot(span(t, 0, 0.6))
            case ev.Domed(_, cell):
                self.domes[cell] = smooth(t)
            case ev.DomeLifted(_, cell):
                self.domes[cell] = 1 - smooth(t)


def overboard(island: Island, cell: int) -> Vector2:
    """Where a marble that is knocked off a boat meets the water."""
    return island.at(cell) + Vector2(0.55, 0.6) * island.radius


def shake(render: Render) -> Vector2:
    """How far an impact shakes each marble, in hex radii."""
    match render.event:
        case ev.Crushed() | ev.TileShattered() | ev.DomeBroken() | ev.BoatSunk():
            force, t = 0.14, render.t
        case ev.Pushed() if render.t > STRIKE:
            force, t = 0.05, span(render.t, STRIKE, 1)
        case _:
            return Vector2()
    return Vector2(sin(t * 47), sin(t * 61)) * force * (1 - t) ** 3


def _in_the_air(state: GameState) -> bool:
    counted = state.mover.reserve + len(state.marbles_of(state.turn))
    return counted < state.marbles_left(state.turn)
