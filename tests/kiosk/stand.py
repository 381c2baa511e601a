"""A kiosk with no window, driven as the main loop would drive it."""

import pygame

from scenes.kiosk.controller import IGNORE_INPUT_SECONDS, KioskController
from tests.scenes.driver import Driver, QuickAdviser, QuickBots


class Stand(Driver):
    def __init__(self, folder, size=(1024, 640), bots=None):
        self.booth = KioskController(folder, bots or QuickBots())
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

    def wake(self):
        at = 500, 300
        self.send(self.finger(pygame.FINGERDOWN, at), self.finger(pygame.FINGERUP, at))
        return self.wait(IGNORE_INPUT_SECONDS)
