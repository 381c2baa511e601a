"""A kiosk with no window, driven as the main loop would drive it."""

import shutil
from pathlib import Path

import pygame

from scenes.kiosk.controller import IGNORE_INPUT_SECONDS, KioskController
from tests.scenes.driver import Driver, QuickAdviser, QuickBots

SAMPLE = Path(__file__).parents[2] / "docs" / "sample-booth"


def sample_kit(folder):
    """A copy of the sample kit, which a test may edit. Returns its TOML file."""
    return shutil.copytree(SAMPLE, folder) / "booth.toml"


class Stand(Driver):
    def __init__(self, folder, size=(1024, 640), bots=None, kit=None):
        self.booth = KioskController(folder, bots or QuickBots(), kit)
        self.app, self.store = self.booth.app, self.booth.store
        self.app.adviser = QuickAdviser()
        self.scenes, self.controls = self.app.scenes, self.app.scenes.controls
        self.resize(size)
        self.send()

    def send(self, *events, dt=0.05):
        super().send(*(event for event in events if not self.booth.filter_event(event)), dt=dt)
        self.booth.update()
        return self

    def wait(self, seconds, step=0.5):
        for _ in range(round(seconds / step)):
            self.scenes.advance(step)
            self.booth.update()
        return self.send(dt=0)

    def call_staff(self):
        return self.key(pygame.K_s, mod=pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT)

    def fill(self, field, text):
        return self.tap(field).type(text).key(pygame.K_RETURN)

    def drop(self, path):
        return self.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    def full_game(self, key):
        return self.tap(("play", key)).send().tap("begin")

    def wake(self):
        at = 500, 300
        self.send(self.finger(pygame.FINGERDOWN, at), self.finger(pygame.FINGERUP, at))
        return self.wait(IGNORE_INPUT_SECONDS)
