"""The window's loop: events in and frames out, until there is nothing new to see."""

import gc
import sys
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Event

from engine.ai.worker import BotProcess
from engine.ui.heap import tune_allocator
from engine.ui.keys import KeyReader
from engine.ui.window import Window
from scenes.app import App

FRAMES_A_SECOND = 60
_NAP_MS = 30
"""While nothing is drawn, time passes in steps of this."""

_LONGEST_WAIT = 0.0005
"""For a frame behind the autosave's thread. Python's own 5 ms is most of a frame's time."""
_LITTER = 700
"""Objects between collections: so few that one fits in a frame."""

EventFilter = Callable[[Event], bool]
"""Sees each event before the scenes do, and returns True to keep it from them."""


class Loop:
    def __init__(self, app: App, window: Window, filter_event: EventFilter) -> None:
        self.app, self.window, self._heed = app, window, filter_event
        self.frames = 0
        """How many have been drawn."""
        self._clock = pygame.time.Clock()
        self._keys = KeyReader()

    def start(self) -> None:
        """Show the first frame, and only then start what it can do without."""
        self._draw(self._heard(pygame.event.get(), 0), 0)
        self.app.sound.open()
        if isinstance(self.app.bots, BotProcess):
            self.app.bots.start()
        gc.freeze()  # a full collection of all that is loaded by now would drop a frame
        gc.set_threshold(_LITTER)
        tune_allocator()
        sys.setswitchinterval(_LONGEST_WAIT)
        self._clock.tick()

    def run(self) -> None:
        self.start()
        while self.app.running:
            self.tick()

    def tick(self) -> None:
        """One frame; or, at rest or minimised, one short nap."""
        if self.window.hidden or self.app.scenes.idle:
            self._nap()
        else:
            dt = self._clock.tick(FRAMES_A_SECOND) / 1000
            self._draw(self._heard(pygame.event.get(), dt), dt)

    def _nap(self) -> None:
        pygame.time.wait(_NAP_MS)  # pygame's wait for an event wakes a thousand times a second
        events, dt = pygame.event.get(), self._clock.tick() / 1000
        self.app.scenes.advance(dt)
        heard = self._heard(events, dt)
        if events and not self.window.hidden:
            self.app.scenes.wake()
            self._draw(heard, 1 / 1000)

    def _heard(self, events: list[Event], dt: float) -> list[Event]:
        for event in events:
            self.window.follow(event)
        return [event for event in self._keys.read(events, dt) if not self._heed(event)]

    def _draw(self, events: list[Event], dt: float) -> None:
        window, stage = self.window, self.app.scenes
        window.set_full_screen(self.app.settings.full_screen)
        stage.controls.window.update(window.size)
        stage.frame(window.surface, events, dt)
        window.take_text_for(stage.controls.editor, window.size[0] / stage.controls.units.x)
        with suppress(pygame.error):  # a resize can take the surface away between draw and flip
            window.flip()
        self.frames += 1
