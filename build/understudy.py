"""The app's own scenes, run from source with no window, to learn where to click."""

from collections.abc import Hashable
from pathlib import Path

from pygame import Surface

from engine.ai.worker import Question
from engine.match import saves
from engine.settings import Settings
from engine.ui.spots import Spot
from scenes.app import App
from scenes.menus.home import Home
from scenes.table.scene import open_table

Pixel = tuple[int, int]


class _NoBots:
    def ask(self, question: Question) -> None: ...
    def answer(self) -> None: ...
    def close(self) -> None: ...


class Understudy:
    def __init__(self, folder: Path, size: Pixel) -> None:
        self.app = App(folder, Settings(speed="instant", reduced_motion=True), _NoBots(), Home)
        self._surface = Surface(size, depth=32)

    def click(self, name: Hashable) -> Pixel:
        """Press a spot here, and return where it is in a window of the same size."""
        spot = self._spots()[name]
        scale = self._surface.width / self.app.stage.controls.units.x
        assert spot.press
        spot.press()
        return round(spot.rect.centerx * scale), round(spot.rect.centery * scale)

    def stack_a_card(self, save: Path) -> list[Pixel]:
        """The clicks that stack the person's first playable card. None on a bot's move."""
        match = saves.load(save).match
        if match.actor not in match.people:
            return []
        open_table(self.app, match, opened_from=save)
        playable = (name for name, spot in self._spots().items() if spot.tab_stop)
        card = next(name for name in playable if isinstance(name, tuple) and name[0] == "card")
        clicks = [self.click(card)]
        if "confirm" in self._spots():  # the card would be wasted, and the table asks first
            clicks.append(self.click("confirm"))
        return clicks

    def _spots(self) -> dict[Hashable, Spot]:
        self.app.stage.frame(self._surface, [], dt=0.05)
        return {spot.name: spot for spot in self.app.stage.controls.spots}
