"""Repainting only what changed must give the same picture as repainting everything."""

from random import Random

import pygame
import pytest

from engine.content.setups import set_up
from engine.settings import Settings
from engine.ui.repaint import Repainter
from engine.ui.scene_stack import Scene, SceneStack
from engine.ui.sound import Sound
from rules import GAMES
from tests.scenes.driver import Driver


def stray_frames(home, monkeypatch, key):
    """Wanders and clicks through an animated game. Returns the frames that came out wrong."""
    game, rng, show, wrong = GAMES[key], Random(1), Repainter.show, []

    def checked(repainter, surface, marks, touched):
        show(repainter, surface, marks, touched)
        show(Repainter(), whole := surface.copy(), marks, [])
        if pygame.image.tobytes(whole, "RGB") != pygame.image.tobytes(surface, "RGB"):
            wrong.append(driver.scenes.now)

    monkeypatch.setattr(Repainter, "show", checked)
    driver = Driver(home, (587, 360), speed="fast", confirm_waste=False)
    driver.begin(game, set_up(game, 3, {}), "human,normal,normal")
    for _ in range(150):
        hotspots = [s for s in driver.controls.hotspots if s.press and s.tab_stop and s.focusable]
        name = rng.choice([s for s in hotspots if s.name not in ("Menu", "Rules", "Replay")]).name
        driver.point(name).frames(2)
        driver.click(name) if driver.has(
            name
        ) and driver.controller.render().live else driver.send()
        if wrong:
            return wrong
    assert len(driver.match.history) > 10
    return wrong


@pytest.mark.parametrize("key", GAMES)
def test_no_stale_pixel_is_left(home, monkeypatch, key):
    assert stray_frames(home, monkeypatch, key) == []


def test_an_unreported_change_to_an_image_would_be_caught(home, monkeypatch):
    monkeypatch.setattr("engine.ui.canvas.Canvas.mark_dirty", lambda *_: None)
    assert stray_frames(home, monkeypatch, "hexalt")


def test_two_pictures_that_only_swap_depth_are_painted_again():
    surface, repainter = pygame.Surface((4, 4)), Repainter()
    marks = [(pygame.Surface((2, 2)), (0, 0, 2, 2), 255, None) for _ in range(2)]
    marks[0][0].fill("red")
    repainter.show(surface, marks, [])
    repainter.show(surface, marks[::-1], [])
    assert surface.get_at((0, 0)) == pygame.Color("red")


class Plain(Scene):
    def __init__(self, grey):
        self.picture = pygame.Surface((8, 8), depth=32)
        self.picture.fill((grey, grey, grey))

    def draw(self, ui):
        ui.put(self.picture)


def test_a_scene_fades_into_the_next_and_leaves_nothing_of_itself():
    stage, greys = SceneStack(Settings(), Sound(Settings())), []
    surface = pygame.Surface((8, 8), depth=32)
    for scene in (Plain(0), Plain(200)):
        stage.show(scene)
        for _ in range(15):
            stage.frame(surface, [], 1 / 60)
            greys.append(surface.get_at((4, 4)).r)
    assert greys == sorted(greys)
    assert len(set(greys)) > 6
    assert greys[-1] == 200
