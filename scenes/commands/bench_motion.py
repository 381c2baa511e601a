"""Times the frames that have the most to draw: a new screen, a moved camera and a new size."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

import pygame
from pygame import Event, Surface, Vector2

from engine.match.match import Match
from engine.match.seats import seat_players
from engine.ui.camera import HexCamera
from rules import GAMES
from scenes.app import App
from scenes.commands.frames import SIZE, FrameTimer
from scenes.menus import screens
from scenes.play import open_table
from scenes.table.scene import TableScene

Frames = Iterator[list[float]]
"""The seconds taken by each frame, in one list for each finished picture."""

_OPENING = 5
"""A new table is timed for this many times as long as a zoom, since it is being set up."""
_HURRIED = 4
_SIZES = (1600, 900), (1280, 720), SIZE


class Motion:
    def __init__(self, app: App, timer: FrameTimer, frames: int) -> None:
        """`frames` is how many frames are timed after each action."""
        self._frames = frames
        self._app, self._timer, self._surface = app, timer, Surface(SIZE, depth=32)

    def home(self) -> dict[str, float]:
        """Choose each game's tile by its key, ending on the first."""
        self._go_home()
        keys = (pygame.K_1 + index % len(GAMES) for index in range(1, len(GAMES) + 1))
        presses = (Event(pygame.KEYDOWN, key=key, scancode=0, mod=0) for key in keys)
        return _summary("change_game", (each for press in presses for each in self._run([press])))

    def table(self, late: Match) -> dict[str, float]:
        return self._handle(late) | _summary("camera", self._follow(late))

    def _handle(self, late: Match) -> dict[str, float]:
        """Open a new game and a late one, and then zoom, drag and resize the late one."""
        app = self._app
        app.add_to_setting("introduced", late.game.key)
        opening: list[list[float]] = []
        for start in (
            partial(screens.solo, app, late.game),
            partial(open_table, app, late, resumed=True),
        ):
            self._go_home()
            opening += self._run(action=start, frames=_OPENING * self._frames)
        table = app.scenes.top
        assert isinstance(table, TableScene)
        zooming = [*self._zoom(table.camera, 1, 1, 2)]
        dragging = [*self._drag(table.camera)]
        zooming += self._zoom(table.camera, -1, -1, -2)
        figures = _summary("open", opening) | _summary("zoom", zooming) | _summary("drag", dragging)
        return figures | _summary("resize", self._resize())

    def _follow(self, like: Match) -> Frames:
        """Hurry through the start of a game between bots, and time each move of the camera."""
        self._go_home()
        seats = seat_players(["normal"] * len(like.seats))
        table = open_table(self._app, Match(like.game, like.setup, seats, seed=1), resumed=True)
        list(self._run())
        for _ in range(_HURRIED * self._frames):
            self._app.scenes.advance(1)
            placement, times = table.camera.placement, self._timer.time_frame(self._surface)
            if table.camera.placement != placement:
                yield times
                yield from self._run(frames=2 * self._frames)

    def _go_home(self) -> None:
        list(self._run(action=self._app.go_home))

    def _zoom(self, camera: HexCamera, *notches: int) -> Frames:
        for turn in notches:
            point = Event(pygame.MOUSEMOTION, pos=camera.area.center)
            yield from self._run([point, Event(pygame.MOUSEWHEEL, y=turn)])

    def _drag(self, camera: HexCamera) -> Frames:
        at = Vector2(camera.area.center)
        button = partial(Event, button=pygame.BUTTON_LEFT)
        yield from self._run([button(pygame.MOUSEBUTTONDOWN, pos=at)], frames=1)
        for step in [Vector2(9, 5)] * self._frames + [Vector2(-9, -5)] * self._frames:
            at = at + step
            yield from self._run([Event(pygame.MOUSEMOTION, pos=at)], frames=1)
        yield from self._run([button(pygame.MOUSEBUTTONUP, pos=at)])

    def _resize(self) -> Frames:
        for size in _SIZES:
            self._surface = Surface(size, depth=32)
            yield from self._run()

    def _run(
        self,
        events: Iterable[Event] = (),
        action: Callable[[], object] | None = None,
        frames: int = 0,
    ) -> Frames:
        yield self._timer.time_frame(self._surface, events, action)
        for _ in range((frames or self._frames) - 1):
            yield self._timer.time_frame(self._surface)


def _summary(name: str, pictures: Iterable[list[float]]) -> dict[str, float]:
    """Return the slowest frame, and the most frames for which a stand-in was shown."""
    timed = list(pictures)
    return {
        f"{name}_max_ms": round(1000 * max(map(max, timed), default=0), 1),
        f"{name}_stand_ins": max(map(len, timed), default=1) - 1,
    }
