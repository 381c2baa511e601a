"""The turn that a hint plans, as ghosts on the board."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from pygame import Vector2

from engine.ui.frame import Frame
from rules.core.events import Event
from rules.hexalt import events as ev
from rules.hexalt.state import GameState, Marble
from scenes.core.ghosts import ALPHA, Ghost, Motion
from scenes.hexalt import art
from scenes.hexalt.island import Island
from scenes.hexalt.pieces import draw_marble
from scenes.hexalt.poses import MarblePose


def ghosts(ui: Frame, island: Island, state: GameState, events: Sequence[Event]) -> Iterator[Ghost]:
    size, heights = ui.px(island.radius), list(state.heights)

    def path(*cells: int) -> list[Vector2]:
        return [island.at(cell, heights[cell]) for cell in cells]

    def marble(shown: Marble) -> Callable[[Vector2], None]:
        return lambda at: draw_marble(ui, island.radius, MarblePose(shown, at, alpha=ALPHA))

    def piece(name: str, heading: int = 0) -> Callable[[Vector2], None]:
        return partial(ui.stamp, art.piece(name, size, heading), alpha=ALPHA)

    journey: list[int] = []
    for event, following in pairwise([*events, None]):
        match event:
            case ev.Placed(seat, cell):
                yield Ghost(path(cell), marble(Marble(seat)))
            case ev.Sailed(seat, origin, cell) | ev.Walked(seat, origin, cell):
                journey = [*(journey or [origin]), cell]
                if type(following) is not type(event) or vars(following)["origin"] != cell:
                    sails = isinstance(event, ev.Sailed)
                    yield Ghost(
                        path(*journey), piece(f"boat-{seat}", 3) if sails else marble(Marble(seat))
                    )
                    journey = []
            case ev.Pushed(_, origin, cell, beyond, victim):
                yield Ghost(path(origin, cell, beyond), marble(Marble(victim)), Motion.ATTACK)
            case ev.Launched(seat, origin, cell):
                yield Ghost(path(origin, cell), marble(Marble(seat, exalted=True)), Motion.ATTACK)
            case ev.Built(_, cell, height):
                heights[cell] = height
                yield Ghost(
                    path(cell), partial(ui.stamp, art.tile(height, cell, size), alpha=ALPHA)
                )
            case ev.ReactorBuilt(seat, cell):
                yield Ghost(path(cell), piece(f"reactor-{seat}"))
            case ev.Domed(_, cell):
                yield Ghost(path(cell), piece("dome"))
            case ev.Exalted(seat, cell):
                yield Ghost(path(cell), marble(Marble(seat, exalted=True)))
