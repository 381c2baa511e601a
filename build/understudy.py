"""The app's own scenes, run from source with no window: where to click, and what should show."""

from collections.abc import Hashable
from pathlib import Path
from random import Random

import pygame
from desktop import Pixel
from pygame import Event, Surface

from engine.ai.worker import Question
from engine.match import saves
from engine.settings import Settings
from engine.ui.spots import Spot
from scenes.app import App
from scenes.menus.home import Home
from scenes.table.scene import open_table

_NOT_MOVES = ("Undo", "Replay", "Rules", "Menu", "Hint", "hint")
_MOST_CLICKS = 60


def still_settings() -> Settings:
    """With nothing in motion, two copies of the app show the same picture."""
    return Settings(speed="instant", reduced_motion=True, confirm_waste=False, tips=False)


class _NoBots:
    def ask(self, question: Question) -> None: ...
    def answer(self) -> None: ...
    def close(self) -> None: ...


class Understudy:
    def __init__(self, folder: Path, size: Pixel) -> None:
        self.app = App(folder, still_settings(), _NoBots(), Home)
        self.picture = Surface(size, depth=32)
        self._rng = Random(1)
        self.app.stage.controls.window.update(size)
        self.app.go_home()
        self.send()

    @property
    def spots(self) -> dict[Hashable, Spot]:
        return {spot.name: spot for spot in self.app.stage.controls.spots}

    def send(self, *events: Event) -> None:
        stage = self.app.stage
        stage.frame(self.picture, events, dt=0.05)
        for _ in range(6):
            stage.pass_unseen(0.05)
        for _ in range(2):
            stage.frame(self.picture, [], dt=0.05)

    def click(self, name: Hashable) -> Pixel:
        """Click a spot here, and return where it is in a window of the same size."""
        scale = self.picture.width / self.app.stage.controls.units.x
        x, y = self.spots[name].rect.center
        at = round(x * scale), round(y * scale)
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.send(*(Event(kind, pos=at, button=pygame.BUTTON_LEFT) for kind in kinds))
        return at

    def find_a_move(self, save: Path) -> list[Pixel]:
        """Clicks that end in a move of the person's, found by trying. None on a bot's move."""
        match = saves.load(save).match
        if match.actor not in match.people:
            return []
        before = len(match.history)
        open_table(self.app, match, resumed=True)
        self.send()
        clicks: list[Pixel] = []
        while len(match.history) == before and len(clicks) < _MOST_CLICKS:
            spots = [s for s in self.spots.values() if s.press and s.tab_stop and s.focusable]
            spots = [spot for spot in spots if spot.name not in _NOT_MOVES]
            onward = [spot for spot in spots if pygame.K_RETURN in spot.keys]
            clicks.append(self.click(self._rng.choice(spots + onward * len(spots)).name))
        return clicks
