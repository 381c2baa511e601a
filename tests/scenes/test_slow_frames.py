"""Slow frames are drawn on another thread, behind stand-ins, and come out the same."""

import gc
import threading
from types import SimpleNamespace

import pygame
import pytest
from pygame import Event, Rect, Surface, Vector2

from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import seat_players
from engine.settings import Settings
from engine.ui import scene_stack
from engine.ui.hotspots import shortcut
from engine.ui.scene_stack import Scene, SceneStack
from engine.ui.slow_frames import Stretch
from engine.ui.sound import Sound
from rules import GAMES
from scenes.app import App
from scenes.menus.home import Home
from scenes.play import open_table
from sprites import pictures, shapes

SIZE = 880, 540


@pytest.fixture(autouse=True)
def no_collection(monkeypatch):
    monkeypatch.setattr(scene_stack, "collect_garbage", lambda thorough: None)


class Plain(Scene):
    def __init__(self, colour, before=lambda: None):
        self.image, self.before = Surface(SIZE, depth=32), before
        self.image.fill(colour)

    def draw(self, ui):
        self.before()
        ui.put(self.image)


def showing_red():
    settings, window = Settings(reduced_motion=True), Surface(SIZE, depth=32)
    scenes = SceneStack(settings, Sound(settings))
    scenes.show(Plain("red"))
    scenes.frame(window, [], 0)
    return scenes, window


def test_the_last_screen_is_shown_until_the_next_has_been_drawn():
    (scenes, window), shown, third = showing_red(), [], threading.Event()

    def present():
        shown.append(tuple(window.get_at((5, 5))))
        if len(shown) == 3:
            third.set()

    scenes.present = present
    scenes.show(Plain("blue", lambda: third.wait(30)))
    scenes.frame(window, [], 0.02)
    assert len(shown) >= 3 and set(shown) == {(255, 0, 0, 255)}
    assert window.get_at((5, 5)) == pygame.Color("blue")


def test_an_error_on_the_other_thread_reaches_the_loop():
    scenes, window = showing_red()
    scenes.present = lambda: None
    scenes.show(Plain("blue", lambda: 1 / 0))
    with pytest.raises(ZeroDivisionError):
        scenes.frame(window, [], 0.02)


class Panel(Scene):
    def __init__(self):
        self.colour, self.pressed = (255, 0, 0), []

    def draw(self, ui):
        def paint(colour=self.colour):
            ui.panel(ui.rect, colour)
            ui.add(shortcut("key", lambda: self.pressed.append(colour), pygame.K_a))

        ui.panel(ui.rect, (0, 0, 0))
        with ui.unhurried():
            if self.colour:
                ui.layer("panel", ui.rect, self.colour, paint)


@pytest.mark.parametrize("in_window", [True, False])
def test_an_unhurried_layer_is_one_frame_late_in_a_window_and_no_press_reaches_it(in_window):
    (scenes, window), panel = showing_red(), Panel()
    scenes.present = (lambda: None) if in_window else None
    scenes.show(panel)
    for _ in range(2):
        scenes.frame(window, [], 0.02)
    panel.colour, press = (0, 0, 255), Event(pygame.KEYDOWN, key=pygame.K_a, scancode=0, mod=0)
    blues = []
    for events in ([], [press], []):
        scenes.frame(window, events, 0.02)
        blues.append(window.get_at((99, 99)).b)
    assert blues == [0 if in_window else 255, 255, 255]
    assert panel.pressed == [(0, 0, 255)]


def test_an_unhurried_layer_misses_only_the_first_frame_of_an_animation():
    (scenes, window), panel, blues = showing_red(), Panel(), []
    scenes.present = lambda: None
    scenes.show(panel)
    for blue in (0, 0, 10, 20, 30, 40):
        panel.colour = 0, 0, blue
        scenes.frame(window, [], 0.02)
        blues.append(window.get_at((99, 99)).b)
    assert blues == [0, 0, 0, 20, 30, 40]


def test_an_unhurried_layer_that_comes_back_does_not_show_what_it_last_held():
    (scenes, window), panel, blues = showing_red(), Panel(), []
    scenes.present = lambda: None
    scenes.show(panel)
    for blue in (90, 90, None, 200, 200):
        panel.colour = blue and (0, 0, blue)
        scenes.frame(window, [], 0.02)
        blues.append(window.get_at((99, 99)).b)
    assert blues == [90, 90, 0, 0, 200]


def test_a_resized_window_keeps_the_originals_and_drops_what_was_made_from_them():
    scenes, _window = showing_red()
    scenes.present = lambda: None
    original, disc = pictures.original("common/die-1.png"), shapes.disc(9, (1, 2, 3))
    scenes.frame(Surface((640, 360), depth=32), [], 0)
    assert pictures.original("common/die-1.png") is original
    assert shapes.disc(9, (1, 2, 3)) is not disc


@pytest.mark.parametrize("table", [False, True])
def test_loading_freezes_the_heap_unless_that_would_keep_a_table_alive(table):
    scenes, _window = showing_red()
    scenes.present, scenes.top.slow_to_load = lambda: None, table
    gc.unfreeze()
    scenes.prepare_to_load()
    assert (gc.get_freeze_count() == 0) == table


@pytest.mark.parametrize(("zoom", "lands_on"), [(2, (70, 70)), (0.5, (55, 55))])
def test_a_stretch_zooms_its_area_about_a_point_and_leaves_the_rest(zoom, lands_on):
    window = Surface((120, 120), depth=32)
    window.fill("white", (58, 58, 4, 4))
    window.fill("red", (100, 0, 20, 120))
    stretch = Stretch(Rect(10, 10, 90, 90), zoom, Vector2(50, 50) * (1 - zoom))
    for frame in range(9):
        stretch(window, frame)
    colours = [window.get_at(at) for at in (lands_on, (60, 60), (100, 60))]
    assert colours == [pygame.Color(name) for name in ("white", "black", "red")]


def zoomed_table(folder, game, present):
    bots = SimpleNamespace(ask=lambda question: None, answer=lambda: None)
    app, window = App(folder, Settings(reduced_motion=True), bots, Home), Surface(SIZE, depth=32)
    app.scenes.controls.window.update(SIZE)
    seats = seat_players(["human", "easy", "easy"])
    match = Match(game, set_up(game, len(seats), {}), seats, seed=1)
    open_table(app, match, resumed=True)
    for _ in range(3):
        app.scenes.frame(window, [], 0)
    app.scenes.present = present
    app.scenes.frame(window, [Event(pygame.KEYDOWN, key=pygame.K_PLUS, scancode=0, mod=0)], 0)
    app.saves.release()
    return pygame.image.tobytes(window, "RGB")


@pytest.mark.parametrize("key", GAMES)
def test_a_zoom_has_stand_ins_and_ends_in_the_same_picture(tmp_path, key):
    waits = []
    deferred = zoomed_table(tmp_path / "a", GAMES[key], lambda: waits.append(pygame.time.wait(5)))
    assert waits
    assert deferred == zoomed_table(tmp_path / "b", GAMES[key], None)
