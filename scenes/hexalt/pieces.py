"""Drawing the boats, reactors, marbles and domes in their current poses."""

from functools import partial
from math import sin

from pygame import Vector2

from engine.ui import theme
from engine.ui.canvas import bearing
from engine.ui.frame import Frame
from rules.core import hexes
from rules.hexalt.state import GameState
from scenes.hexalt import art
from scenes.hexalt.ambient import ambient
from scenes.hexalt.island import Island
from scenes.hexalt.poses import BoatPose, MarblePose, Poses
from sprites import shapes
from sprites.hexalt.measures import HEADINGS, MARBLE, PIECE_WIDTH, SQUASH, WRECK_HEADING

_TALLEST_FLAG = 70
_COUNT = theme.Style("Exo2-Bold", 19, 0)


class Pieces:
    def __init__(self, island: Island) -> None:
        self._island = island
        self._courses: dict[int, tuple[int, float]] = {}
        """Each boat's last hex and heading. The rules do not track headings."""

    def draw_fixtures(self, ui: Frame, poses: Poses, counted: GameState) -> None:
        """Draw the reactors and boats, which go below the marbles."""
        state, island = poses.state, self._island

        def reactor(seat: int, risen: float) -> None:
            self._draw_reactor(ui, state, seat, risen)
            self._draw_uranium(ui, counted, seat, behind=True)

        for seat, risen in poses.reactors.items():
            players = state.players[seat], counted.players[seat]
            key = players, risen, state.is_primed(seat), island.placement, island.shake
            ambient(ui, "reactor", seat, key, partial(reactor, seat, risen))
        for seat, boat in sorted(poses.boats.items(), key=lambda item: item[1].at.y):
            course = self._heading(state, seat)
            if (
                not boat.under_way and round(course) % 180 == 0
            ):  # End on, a boat is hard to recognise.
                course += 60
            draw = partial(self._draw_boat, ui, seat, boat, course)
            ambient(ui, "boat", seat, (boat, course, island.radius), draw)

    def draw_marbles(self, ui: Frame, poses: Poses, counted: GameState) -> None:
        radius = self._island.radius
        back_to_front = sorted(poses.marbles.items(), key=lambda i: (i[1].lift > 0.6, i[1].foot.y))
        for cell, pose in back_to_front:
            if pose.aboard is not None:
                pose.foot += self._bob(ui, pose.aboard)
            draw_marble(ui, radius, pose)
            if closed := poses.domes.get(cell):
                at = pose.foot - (0, (1 - closed) * 1.2 * radius)
                ui.stamp(art.piece("dome", ui.px(radius)), at, closed)
        for seat, risen in poses.reactors.items():
            self._draw_uranium(ui, counted, seat, behind=False)
            if risen >= 0.9:
                self._draw_plate(ui, poses.state, seat, counted.players[seat].waiting)

    def _bob(self, ui: Frame, seat: int) -> Vector2:
        return Vector2(0, sin(ui.ambient_time * 1.9 + seat * 2) * 0.03 * self._island.radius)

    def _heading(self, state: GameState, seat: int) -> float:
        player = state.players[seat]
        if player.sunk or player.out:
            return WRECK_HEADING
        origin, heading = self._courses.get(seat, (None, 0))
        if origin != player.boat:
            here = Vector2(hexes.centre(state.board.hexes[player.boat]))
            if origin is None:  # A boat starts side on, which shows its shape best.
                heading = 90 if here.x <= 0 else 270
            else:
                heading = bearing(here - hexes.centre(state.board.hexes[origin]))
            self._courses[seat] = player.boat, heading
        return heading

    def _draw_boat(self, ui: Frame, seat: int, boat: BoatPose, course: float) -> None:
        radius, at = self._island.radius, boat.at + self._bob(ui, seat)
        size = ui.px(radius)
        heading = ui.tween(("heading", seat), WRECK_HEADING if boat.sunk else course, 18, wrap=360)
        waterline = boat.at + Vector2(-0.28, 0.2) * radius * boat.sunk
        ui.stamp(art.pool(ui.px(radius * 1.15), art.NAVY), waterline + Vector2(6, 6), boat.alpha)
        if boat.sunk > 0.1:
            self._draw_bubbles(ui, waterline, boat.sunk * boat.alpha)
            ui.stamp(art.moment(f"wreck-{seat}", boat.sunk, size * PIECE_WIDTH), at, boat.alpha)
            stern = Vector2(-0.6, 0.3 + 0.12 * boat.sunk)
        else:
            index = round(heading * HEADINGS / 360) % HEADINGS
            ui.stamp(art.piece(f"boat-{seat}", size, index), at, boat.alpha)
            x, y = Vector2(0, 0.7).rotate(index * 360 / HEADINGS)
            stern = Vector2(x, y * SQUASH - 0.24)
        flutter = int(ui.ambient_time * 8 + seat * 5) % art.FLAG_FRAMES
        flag = art.flag(seat, ui.px(min(radius * 0.9, _TALLEST_FLAG)), flutter)
        ui.stamp(flag, at + stern * radius, boat.alpha)

    def _draw_bubbles(self, ui: Frame, waterline: Vector2, alpha: float) -> None:
        radius = self._island.radius
        ui.stamp(art.moment("splash", 0.62, ui.px(radius * 2)), waterline, alpha)
        for bubble in range(5):
            age = (ui.ambient_time * 0.6 + bubble / 5) % 1
            at = waterline + Vector2(0.4 * sin(bubble * 2.4), 0.3 - 0.4 * age) * radius
            size = ui.px(radius * (0.05 + bubble % 3 / 40))
            ring = shapes.disc(size, theme.faded(theme.WHITE, 70), theme.WHITE, 1)
            ui.stamp(ring, at, alpha * 4 * age * (1 - age))

    def _draw_reactor(self, ui: Frame, state: GameState, seat: int, risen: float) -> None:
        radius, cell = self._island.radius, state.players[seat].reactor
        at, core = self._island.top(state, cell), self._island.footing(state, cell)
        heat = ui.pulse(9 if state.is_primed(seat) else 2.4)
        ui.stamp(art.pool(ui.px(radius * 1.4), art.RADIANCE), at, risen)
        ui.stamp(art.piece(f"reactor-{seat}", ui.px(radius)), at, zoom=round(risen, 2))
        if risen < 0.9:
            return
        ui.stamp(art.pool(ui.px(radius * 0.5), (236, 255, 190)), core, 0.8 * heat)
        for mote in range(3):
            age = (ui.ambient_time * 0.45 + mote / 3) % 1
            rising = core + Vector2(0.3 * sin(mote * 2.4 + age * 2), -0.7 * age) * radius
            ui.glow(rising, radius * 0.13, (226, 255, 170), 4 * age * (1 - age))

    def _draw_plate(self, ui: Frame, state: GameState, seat: int, waiting: int) -> None:
        """Draw a reactor's owner and uranium in its side corners, where no marble hides them."""
        at = self._island.top(state, state.players[seat].reactor)
        corner = Vector2(0.66 * self._island.radius, 0)
        ui.disc(at - corner, 16, art.NAVY)
        ui.badge(seat, at - corner, 13)
        if waiting:
            ui.disc(at + corner, 16, art.NAVY, art.RADIANCE, 2)
            ui.text(str(waiting), _COUNT, at + corner, art.RADIANCE, 0.5)

    def _draw_uranium(self, ui: Frame, state: GameState, seat: int, *, behind: bool) -> None:
        """Waiting uranium circles its reactor, so that a marble there hides none for long."""
        player, radius = state.players[seat], self._island.radius
        for index in range(player.waiting):
            x, y = Vector2(0.56, 0).rotate(30 + ui.ambient_time * 40 + 360 * index / player.waiting)
            if (y < 0) == behind:
                orbit = Vector2(x, y * 0.6 - 0.3) * radius
                at = self._island.footing(state, player.reactor) + orbit
                ui.disc(at, radius * 0.22, theme.faded(art.NAVY, 170))
                ui.stamp(art.uranium(ui.px(radius * 0.2)), at)


def draw_marble(ui: Frame, radius: float, pose: MarblePose) -> None:
    marble = pose.marble._replace(domed=False)
    grounded = pose.alpha / (1 + pose.lift)
    shadow = art.shadow(ui.px(radius), marble.seat)
    ui.stamp(shadow, pose.foot + Vector2(0.17, 0.09) * radius, grounded)
    at = pose.foot - (0, (MARBLE * 0.62 + pose.lift) * radius)
    if marble.exalted:
        ui.glow(at, radius * 1.05, theme.GOLD, pose.alpha)
    roll = int(pose.roll * art.ROLL_FRAMES) % art.ROLL_FRAMES
    way = round(pose.way.as_polar()[1] / 30) * 30
    size = ui.px(radius)
    image = art.rolling(marble, size, roll, way) if roll else art.marble(marble, size)
    ui.stamp(image, at, pose.alpha, zoom=pose.size)
