"""The main loop stops drawing while the app is idle, but time keeps passing."""

import pygame
import pytest
from pygame import Event

from engine.ai.worker import BotProcess
from engine.settings import Settings
from engine.ui.scene_stack import Scene
from engine.ui.window import Window
from scenes.app import App
from scenes.loop import Loop

STEP = 0.04


class Stopwatch(Scene):
    busy = False
    elapsed = 0.0

    def update(self, dt):
        self.elapsed += dt

    def draw(self, ui):
        self.ambient_time, self.pulse = ui.ambient_time, ui.pulse()


class LoopHarness:
    """The real loop and window, with a clock and an event queue that never wait."""

    def __init__(self, folder, monkeypatch):
        self.queue, self.scene, self.step = [], Stopwatch(), STEP
        monkeypatch.setattr(pygame.time, "Clock", lambda: self)
        monkeypatch.setattr(pygame.event, "get", self.get)
        monkeypatch.setattr(pygame.time, "wait", lambda ms: None)
        self.app = App(folder, Settings(), BotProcess(), lambda app: self.scene)
        self.app.go_home()
        self.loop = Loop(self.app, Window("test"), lambda event: False)

    def tick(self, rate=0):
        return self.step * 1000

    def get(self):
        events, self.queue = self.queue, []
        return events

    def frames_in(self, seconds, *events):
        self.queue += map(Event, events)
        before = self.loop.frames
        for _ in range(round(seconds / self.step)):
            self.loop.tick()
        return self.loop.frames - before


@pytest.fixture
def harness(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    return LoopHarness(tmp_path, monkeypatch)


def test_ambient_motion_slows_and_drawing_stops_within_ten_seconds(harness):
    harness.frames_in(8)
    before = harness.scene.ambient_time
    assert harness.frames_in(STEP) == 1
    assert 0 < harness.scene.ambient_time - before < STEP * 0.6
    harness.frames_in(2)
    assert harness.frames_in(5) == 0
    assert harness.scene.pulse > 0.5


def test_time_passes_in_full_while_idle(harness):
    harness.frames_in(10)
    harness.step = 0.5
    harness.frames_in(90)
    assert harness.scene.elapsed == pytest.approx(100)


@pytest.mark.parametrize(
    "happen",
    [
        lambda harness: harness.queue.append(
            Event(pygame.KEYDOWN, key=pygame.K_a, scancode=4, mod=0)
        ),
        lambda harness: harness.app.scenes.say("Saved."),
        lambda harness: harness.app.scenes.push(Stopwatch()),
        lambda harness: setattr(harness.scene, "busy", True),
    ],
)
def test_any_activity_ends_idling(harness, happen):
    harness.frames_in(10)
    happen(harness)
    assert harness.frames_in(1) >= 24


def test_a_busy_scene_never_idles_but_is_not_drawn_when_minimised(harness):
    harness.scene.busy = True
    assert harness.frames_in(12) == 300
    harness.frames_in(STEP, pygame.WINDOWMINIMIZED)
    assert harness.frames_in(4) == 0
    assert harness.scene.elapsed == pytest.approx(16 + STEP)
    assert harness.frames_in(1, pygame.WINDOWRESTORED) == 25
