"""The main loop, which reads events and draws frames. It stops drawing while the app is idle."""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Thread

import pygame
from pygame import Event

from engine.ai.worker import BotProcess
from engine.ui.heap import tune_allocator
from engine.ui.keys import KeyReader
from engine.ui.window import Window
from scenes.app import App
from scenes.menus import screens

_FPS = 60
_IDLE_SLEEP_MS = 30
"""How long the loop sleeps between polls while nothing is drawn."""
_SWITCH_INTERVAL = 0.0005
"""How long the autosave thread may hold the GIL. Python's default, 5 ms, is most of a frame."""
_GC_THRESHOLD = 700
"""This is low, so that each garbage collection fits in a frame."""

EventFilter = Callable[[Event], bool]
"""Sees each event before the scenes do, and returns True to keep it from them."""


class Loop:
    def __init__(self, app: App, window: Window, filter_event: EventFilter) -> None:
        self.app, self.window, self._filter_event = app, window, filter_event
        self.frames = 0
        """The number of frames drawn so far."""
        self._clock = pygame.time.Clock()
        self._keys = KeyReader()
        self._loader = Thread(target=_load_the_rest)

    def start(self) -> None:
        """Show the first frame, and only then start the sound, the bots and other loading."""
        self._draw(self._for_scenes(pygame.event.get(), 0), 0)
        self.app.sound.open()
        if isinstance(self.app.bots, BotProcess):
            self.app.bots.start()
        gc.freeze()  # A full collection of everything loaded so far would drop a frame.
        gc.set_threshold(_GC_THRESHOLD)
        tune_allocator()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        self.app.scenes.present = self._present_stand_in
        self._loader.start()
        self._clock.tick()

    def finish_loading(self) -> None:
        """Wait for what `start` left to load in the background."""
        self._loader.join()

    def tick(self) -> None:
        """Draw one frame or, if the app is idle or minimised, sleep briefly."""
        if self.window.hidden or self.app.scenes.idle:
            self._sleep()
        else:
            dt = self._clock.tick(_FPS) / 1000
            self._draw(self._for_scenes(pygame.event.get(), dt), dt)

    def _sleep(self) -> None:
        pygame.time.wait(_IDLE_SLEEP_MS)  # pygame.event.wait would wake 1,000 times a second.
        events, dt = pygame.event.get(), self._clock.tick() / 1000
        self.app.scenes.advance(dt)
        filtered = self._for_scenes(events, dt)
        if events and not self.window.hidden:
            self.app.scenes.wake()
            self._draw(filtered, 1 / 1000)

    def _for_scenes(self, events: list[Event], dt: float) -> list[Event]:
        for event in events:
            self.window.handle(event)
        return [event for event in self._keys.read(events, dt) if not self._filter_event(event)]

    def _draw(self, events: list[Event], dt: float) -> None:
        window, scenes = self.window, self.app.scenes
        window.set_full_screen(self.app.settings.full_screen)
        scenes.controls.window.update(window.size)
        scenes.frame(window.surface, events, dt)
        window.update_text_input(scenes.controls.editor, window.size[0] / scenes.controls.units.x)
        self._flip()
        self.frames += 1

    def _present_stand_in(self) -> None:
        self._flip()
        self._clock.tick(_FPS)
        pygame.event.pump()

    def _flip(self) -> None:
        with suppress(pygame.error):  # A resize can invalidate the surface before the flip.
            self.window.flip()


def _load_the_rest() -> None:
    for _ in screens.preload():
        gc.freeze()
