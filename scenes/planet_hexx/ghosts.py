"""The turn that a hint plans, as ghosts on the board."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile

from pygame import Surface, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from rules.core.consequences import Line
from rules.core.events import Event
from rules.planet_hexx import events as ev
from rules.planet_hexx.contract import HexxState
from scenes.core.ghosts import ALPHA, Ghost
from scenes.planet_hexx.board import Board
from scenes.planet_hexx.pieces import Ships
from sprites import shapes


def ghosts(
    ui: Frame, board: Board, ships: Ships, line: Line[HexxState], events: Sequence[Event]
) -> Iterator[Ghost]:
    """They stop at the first draw, because the line has only guessed that hex."""
    galaxy = line.after.galaxy
    places = [board.camera.place(tile.cell) for tile in galaxy.tiles]
    # A flight names only the tile that it leaves. It ends where the next begins.
    origins = [event.origin for event in events if isinstance(event, ev.Flew | ev.Jumped)]
    ends = iter([*origins[1:], line.after.players[line.seat].ship])
    rim = shapes.hexagon(ui.px(board.radius), shapes.CLEAR, theme.GOLD, ui.px(4))

    def flight(*path: Vector2) -> Ghost:
        return Ghost(path, partial(ships.draw_ghost, ui, line.seat, way=path[-1] - path[-2]))

    def draw_tile(face: Surface, at: Vector2) -> None:
        ui.stamp(face, at, ALPHA)
        ui.stamp(rim, at)

    path: list[Vector2] = []
    for event in takewhile(lambda event: not isinstance(event, ev.Drew), events):
        match event:
            case ev.Flew(origin=origin) | ev.Jumped(origin=origin):
                path = [*(path or [places[origin]]), places[next(ends)]]
            case ev.Placed() | ev.Shifted() | ev.Rotated():
                face = board.face(ui, event.card, galaxy.tiles[event.tile].turn)
                ui.labels += board.name_boxes(event.card, places[event.tile])
                yield Ghost([places[event.tile]], partial(draw_tile, face))
        if path and isinstance(event, ev.Landed | ev.Stopped | ev.Jumped):
            yield flight(*path)
            path = []
    if path:
        yield flight(*path)
