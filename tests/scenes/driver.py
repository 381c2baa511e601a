"""Drives the real scenes with nothing but input events."""

from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from engine.ai.levels import Budget
from engine.ai.worker import Answer, think
from engine.match.match import Match
from engine.match.seats import seat_players
from engine.settings import Settings
from rules import GAMES
from scenes.app import App
from scenes.menus.home import Home
from scenes.play import open_table
from scenes.table.scene import TableScene

MOST_PRESSES = 8


class QuickBots:
    """The real bots on a small budget, in this process, so that games repeat exactly."""

    def __init__(self):
        self.question = None

    def ask(self, question):
        self.question = question

    def answer(self):
        question, self.question = self.question, None
        return question and Answer(think(question._replace(budget=Budget(work=1))))

    def close(self):
        pass


class QuickAdviser:
    """The real coach on a small budget, in this process."""

    work = 8

    def submit(self, job):
        future = Future()
        future.set_result(self._cheapened(job)())
        return future

    def close(self):
        pass

    def _cheapened(self, value):
        if isinstance(value, partial):
            return partial(value.func, *map(self._cheapened, value.args))
        if isinstance(value, Budget):
            return Budget(work=self.work if value.think > 0.4 else 1)
        return value


class Driver:
    def __init__(self, folder, size=(1280, 720), bots=None, **settings):
        settings = Settings(**{"speed": "instant", "introduced": list(GAMES), **settings})
        self.app = App(folder, settings, bots or QuickBots(), Home)
        self.app.adviser = QuickAdviser()
        self.scenes, self.controls = self.app.scenes, self.app.scenes.controls
        self.resize(size)

    def resize(self, size):
        self.surface = pygame.Surface(size, depth=32)
        self.controls.window.update(size)

    def home(self):
        self.app.go_home()
        return self.frames(2)

    def sit(self, match):
        open_table(self.app, match)
        return self.frames(2)

    def begin(self, game, setup, players, seed=1, **more):
        return self.sit(Match(game, setup, seat_players(players.split(",")), seed, **more))

    # What is on screen.

    @property
    def scene(self):
        return type(self.scenes.top).__name__

    @property
    def controller(self):
        return next(s for s in reversed(self.scenes.stack) if isinstance(s, TableScene)).controller

    @property
    def match(self):
        return self.controller.table._match

    @property
    def notice(self):
        return self.scenes.notice and self.scenes.notice.text

    @property
    def tooltip(self):
        tooltip = self.controls.focused.tooltip()
        return " / ".join([tooltip.title, *(text for text, _ in tooltip.lines)])

    @property
    def asked(self):
        """Whether the screen is waiting for a person."""
        if self.scene != "TableScene" or self.controller.render().live:
            return True
        sharing, playback = self.controller.sharing, self.controller.playback
        reading = playback.held and playback.at_rest
        return bool(sharing and (sharing.reactors or sharing.chooser is not None or reading))

    def has(self, name):
        return any(spot.name == name for spot in self.controls.hotspots)

    def spot(self, name):
        names = [spot.name for spot in self.controls.hotspots]
        assert name in names, f"{name!r} is not on the {self.scene} screen"
        return self.controls.hotspots[names.index(name)]

    def presses(self, *plan):
        """The spots that lead to the first of these moves. Press each before taking the next."""
        scene, version = self.scenes.top, self.controller.table.version
        for _ in range(MOST_PRESSES):
            yield scene._game_table.next_press(scene._render(), plan)
            if self.scenes.top is not scene or self.controller.table.version != version:
                return
        raise AssertionError(f"{MOST_PRESSES} presses have not made the move {plan[0]}.")

    def pixel(self, name):
        scale = self.surface.width / self.controls.units.x
        return tuple(round(units * scale) for units in self.spot(name).rect.center)

    def save_picture(self, path):
        pygame.image.save(self.surface, path)

    # Time.

    def send(self, *events, dt=0.05):
        self.scenes.frame(self.surface, events, dt)
        return self

    def frames(self, count, dt=0.05):
        for _ in range(count):
            self.send(dt=dt)
        return self

    def until(self, condition, most=5000):
        for _ in range(most):
            if condition():
                return self
            self.send()
        raise AssertionError(f"Still waiting on the {self.scene} screen.")

    def until_asked(self):
        return self.until(lambda: self.asked)

    # Input.

    def point(self, name):
        return self.send(mouse(pygame.MOUSEMOTION, self.pixel(name)))

    def click(self, name):
        at = self.pixel(name)
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        return self.send(*(mouse(kind, at) for kind in kinds))

    def finger(self, kind, at, finger=0):
        x, y = at[0] / self.surface.width, at[1] / self.surface.height
        return pygame.Event(kind, x=x, y=y, finger_id=finger)

    def tap(self, name):
        at = self.pixel(name)
        return self.send(self.finger(pygame.FINGERDOWN, at), self.finger(pygame.FINGERUP, at))

    def key(self, *keys, mod=0):
        for key in keys:
            self.send(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
        return self

    def type(self, text):
        return self.send(pygame.Event(pygame.TEXTINPUT, text=text))

    def touch(self, name):
        """Tap once, or twice where the first tap only previews."""
        if self.spot(name).previews and self.controls.focus != name:
            self.tap(name)
        return self.tap(name)

    def tab_to(self, name):
        """Tab to a spot and press Enter."""
        tab = pygame.Event(pygame.KEYDOWN, key=pygame.K_TAB, mod=0)
        stops = [spot.name for spot in self.controls.hotspots if spot.focusable and spot.tab_stop]
        here = stops.index(self.controls.focus) if self.controls.focus in stops else -1
        self.send(*[tab] * ((stops.index(name) - here) % len(stops) or len(stops)))
        return self.key(pygame.K_RETURN)


@contextmanager
def scratch_driver(*args, **settings):
    """For a command: a driver with a throwaway home, which goes once the last autosave is in."""
    with TemporaryDirectory() as home:
        driver = Driver(Path(home), *args, **settings)
        try:
            yield driver
        finally:
            driver.app.close()


def mouse(kind, at):
    return pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT)
