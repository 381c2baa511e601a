"""What the mover's cards do in a hint's line, as ghosts on the board."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from engine.ui.canvas import bearing
from engine.ui.frame import Frame
from rules.core.events import Event
from rules.helios import events as ev
from scenes.core.ghosts import ALPHA, Ghost, Motion
from scenes.helios.board import Starmap
from scenes.helios.pieces import CUBE_WIDTH, SHIP_WIDTH, Pieces, cube_image, ship_image

_SHIP_SIZE = 0.7


def traceable(ships: Sequence[int], events: Sequence[Event]) -> Iterator[Event]:
    """Stop where the line needs a ship to be somewhere that only a rival's card would put it.

    Rivals' cards get no ghosts, so an arrow from there would seem to come from nowhere.
    """
    places = list(ships)
    for event in events:
        match event:
            case ev.Flew(seat, path) | ev.Pushed(_, seat, path) if path:
                if path[0] != places[seat]:
                    return
                places[seat] = path[-1]
        yield event


def ghosts(ui: Frame, starmap: Starmap, pieces: Pieces, events: Iterable[Event]) -> Iterator[Ghost]:
    for event in events:
        cube = cube_image(event.seat, ui.px(pieces.radius * CUBE_WIDTH))
        match event:
            case ev.Flew(seat, path) | ev.Pushed(_, seat, path) if len(path) > 1:
                points = list(map(starmap.place, path))
                ship = ship_image(seat, ui.px(pieces.radius * SHIP_WIDTH * _SHIP_SIZE))
                draw = partial(ui.stamp, ship, alpha=ALPHA, angle=bearing(points[-1] - points[-2]))
                yield Ghost(points, draw, Motion.MOVE if seat == event.seat else Motion.ATTACK)
            case ev.Invaded(source=source, planet=planet) if source != planet:
                yield Ghost([starmap.place(source), starmap.place(planet)], motion=Motion.ATTACK)
            case ev.Settled(planet=planet):
                yield Ghost([pieces.cube_place(planet)], partial(ui.stamp, cube, alpha=ALPHA))
            case ev.Retreated(_, planet, refuge):
                points = [pieces.cube_place(planet), pieces.cube_place(refuge)]
                yield Ghost(points, partial(ui.stamp, cube, alpha=ALPHA))
