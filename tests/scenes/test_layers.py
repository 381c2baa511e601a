"""A cached layer must match a fresh drawing of it, which fails if its key misses something."""

import re
from collections import Counter
from concurrent.futures import Future
from math import floor
from random import Random

import pygame
import pytest

from engine.content.setups import set_up
from engine.ui.frame import Frame
from engine.ui.repaint import Group, Repainter, paint
from rules import GAMES
from scenes.coach.review import ReviewScene
from scenes.games import PRESENTATIONS
from tests.scenes import learner
from tests.scenes.driver import Driver
from tests.scenes.wanderer import until_idle, wander

TABLES = {
    "helios": ("human,human,easy", {"factions": "dealt"}),
    "hexalt": ("human,normal", {}),
    "planet-hexx": ("human,normal", {}),
    "red-planet": ("human,easy,easy", {}),
}
KEYS = pygame.K_z, pygame.K_PAGEUP, pygame.K_TAB, pygame.K_d
"""Undo, scroll the log, change to the keyboard, and open Planet Hexx's discards."""
REPLAY_KEYS = pygame.K_RIGHTBRACKET, pygame.K_COMMA, pygame.K_PERIOD, pygame.K_F3, pygame.K_EQUALS


class StaleLayerError(AssertionError):
    pass


def pixels(ui, rect, commands):
    surface = pygame.Surface(ui.surface.size, depth=32)
    surface.fill("grey50")
    paint(surface, Group(commands), tuple(ui.pixels(rect)), 255)
    return surface.get_buffer().raw


def described(hotspots):
    """Return what a player could notice about each hotspot."""
    return {
        spot.name: (spot.rect, spot.keys, bool(spot.press), spot.tab_stop, spot.previews, tip)
        for spot in hotspots
        for tip in [spot.tooltip and spot.tooltip()]
    }


@pytest.fixture
def hits(monkeypatch):
    """Compare each cached layer with a fresh drawing, and count the layers compared."""
    layer, init, counts = Frame.layer, Frame.__init__, Counter()

    def checked(ui, name, rect, key, draw):
        drawn, first = [], len(ui.hotspots)
        layer(ui, name, rect, key, lambda: drawn.append(draw()))
        if drawn:
            return
        counts[name[0] if isinstance(name, tuple) else name] += 1
        cached, last = ui.commands[-1][0].commands, len(ui.hotspots)
        with ui.recording() as fresh:
            draw()
        if cached != fresh and pixels(ui, rect, cached) != pixels(ui, rect, fresh):
            raise StaleLayerError(f"The picture of layer {name!r} is stale.")
        old, new = described(ui.hotspots[first:last]), described(ui.hotspots[last:])
        if changes := [(old.get(n), new.get(n)) for n in old | new if old.get(n) != new.get(n)]:
            raise StaleLayerError(f"The hotspots of layer {name!r} are stale: {changes}")
        del ui.hotspots[last:]

    def with_coarse_clock(ui, *args, **kwargs):
        # Ambient layers lag the clock by up to one tick on purpose, so it moves in whole ticks.
        init(ui, *args, **kwargs)
        ui.ambient_time = floor(ui.ambient_time * 2) / 2

    monkeypatch.setattr(Frame, "layer", checked)
    monkeypatch.setattr(Frame, "__init__", with_coarse_clock)
    # Painting the window is most of a frame's cost, and test_repaint.py covers it.
    monkeypatch.setattr(Repainter, "show", lambda *_: None)
    return counts


@pytest.fixture
def driver(home):
    return Driver(home, (587, 360), speed="fast", tips=False, confirm_waste=False)


def hover(driver, rng):
    driver.point(rng.choice([spot.name for spot in driver.controls.hotspots if spot.focusable]))


def play(driver, key):
    """A whole game, with hovering, half-made choices, and frames from within the animations."""
    game, rng, (players, options) = GAMES[key], Random(1), TABLES[key]
    driver.begin(game, set_up(game, players.count(",") + 1, options), players)

    def glimpse(driver):
        driver.scenes.advance(rng.uniform(0, 0.5))
        driver.send()

    for name in wander(driver, rng, lambda driver: until_idle(driver, glimpse)):
        hover(driver, rng)
        driver.point(name).click(name)
        if driver.scene == "TableScene" and rng.random() < 0.2:
            driver.key(rng.choice(KEYS))
            until_idle(driver, glimpse)
    return driver.match


@pytest.mark.parametrize("key", GAMES)
def test_no_layer_is_stale_in_a_whole_game_or_its_replay(driver, hits, key):
    match, rng = play(driver, key), Random(1)
    driver.app.adviser.submit = lambda job: Future()  # A replay need not wait for the coach.
    driver.home().scenes.push(ReviewScene(driver.app, match))
    driver.frames(2).click("Replay").send()
    for _ in range(20):
        driver.key(rng.choice(REPLAY_KEYS))
        hover(driver, rng)
    assert hits["log"] > 100


def test_no_layer_is_stale_in_a_boxed_game_with_neutral_colours(driver, hits, monkeypatch):
    monkeypatch.setitem(TABLES, "red-planet", ("human,human", {"edition": "boxed"}))
    play(driver, "red-planet")
    assert hits["plate"] > 100


@pytest.mark.parametrize("key", GAMES)
def test_no_layer_is_stale_in_a_tutorial(driver, hits, key):
    """A tutorial reaches moments that a random game may not, such as a rival's launch."""
    learner.sit_down(driver, key, PRESENTATIONS[key].course.tutorial)
    for name in learner.pointed(driver):
        driver.point(name).click(name)
    assert hits["log"] > 20


@pytest.mark.parametrize("planted", ["log", ("seat", 1)], ids=str)
def test_a_constant_key_would_be_caught(driver, hits, monkeypatch, planted):
    layer = Frame.layer

    def careless(ui, name, rect, key, draw):
        layer(ui, name, rect, 0 if name == planted else key, draw)

    monkeypatch.setattr(Frame, "layer", careless)
    with pytest.raises(StaleLayerError, match=re.escape(repr(planted))):
        play(driver, "helios")
