"""The app, run from source with no window. It says where to click and what should be on screen."""

import shutil
from collections.abc import Hashable
from pathlib import Path
from random import Random

import pygame
from pygame import Event, Surface
from virtual_display import Pixel

from engine.ai.worker import Question
from engine.match import saves
from engine.settings import Settings
from engine.ui.hotspots import Hotspot
from scenes.app import App
from scenes.menus.home import Home
from scenes.play import open_table

_NOT_MOVES = ("Undo", "Replay", "Rules", "Menu", "Hint", "hint")
_MOST_CLICKS = 60


def static_settings() -> Settings:
    """Turn off animation, so that two copies of the app draw the same image."""
    return Settings(speed="instant", reduced_motion=True, confirm_waste=False, tips=False)


class _NoBots:
    def ask(self, question: Question) -> None: ...
    def answer(self) -> None: ...
    def close(self) -> None: ...


class ReferenceApp:
    def __init__(self, folder: Path, size: Pixel) -> None:
        self.app = App(folder, static_settings(), _NoBots(), Home)
        self.surface = Surface(size, depth=32)
        self._folder, self._rng = folder, Random(1)
        self.app.scenes.controls.window.update(size)
        self.app.go_home()
        self.send()

    @property
    def hotspots(self) -> dict[Hashable, Hotspot]:
        return {spot.name: spot for spot in self.app.scenes.controls.hotspots}

    def send(self, *events: Event) -> None:
        stage = self.app.scenes
        stage.frame(self.surface, events, dt=0.05)
        for _ in range(6):
            stage.advance(0.05)
        for _ in range(2):
            stage.frame(self.surface, [], dt=0.05)

    def click(self, name: Hashable) -> Pixel:
        """Click a spot here, and return where it is in a window of the same size."""
        scale = self.surface.width / self.app.scenes.controls.units.x
        x, y = self.hotspots[name].rect.center
        at = round(x * scale), round(y * scale)
        kinds = pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        self.send(*(Event(kind, pos=at, button=pygame.BUTTON_LEFT) for kind in kinds))
        return at

    def find_a_move(self, save: Path) -> list[Pixel]:
        """Click at random until a move is made. Return the clicks, or none if no move was made."""
        match = saves.load(save).match
        if match.actor not in match.people:
            return []
        before = len(match.history)
        open_table(self.app, match, resumed=True)
        self.send()
        clicks: list[Pixel] = []
        while len(match.history) == before and len(clicks) < _MOST_CLICKS:
            hotspots = [s for s in self.hotspots.values() if s.press and s.tab_stop and s.focusable]
            hotspots = [spot for spot in hotspots if spot.name not in _NOT_MOVES]
            onward = [spot for spot in hotspots if pygame.K_RETURN in spot.keys]
            clicks.append(self.click(self._rng.choice(hotspots + onward * len(hotspots)).name))
        return clicks if len(match.history) > before else []

    def show_ending(self, save: Path) -> None:
        """Open a finished game at its results."""
        open_table(self.app, saves.load(save).match, resumed=True)
        for _ in range(3):  # An ending spends its first frames making its pictures.
            self.send()
        # This app never saw the game end, so its home screen would offer to continue it.
        shutil.rmtree(self._folder / "autosaves")
