"""Each game's ending, and the results that appear around it."""

from dataclasses import replace
from pathlib import Path

import pygame
import pytest
from pygame import Vector2

from engine import languages
from engine.match import saves
from engine.match.seats import with_rivals
from engine.rivals.cast import Mood
from rules import GAMES
from scenes.core.ending import REVEAL, SECONDS
from scenes.helios.ending import links
from scenes.hexalt.ending import flag_sites
from scenes.play import open_table
from scenes.table import breakdown, cast
from tests.engine.matches import new_match, played
from tests.scenes.audit import NAMES, faults
from tests.scenes.driver import Driver

SAVES = Path(__file__).parents[1] / "fixtures" / "released" / "saves"
FINISHED = {
    "helios": "helios-finished",
    "hexalt": "hexalt-finished",
    "planet-hexx": "planet-hexx-refill-1",
    "red-planet": "red-planet-finished",
}
SMALL = 440, 270


def finished(key):
    return saves.load(SAVES / f"{FINISHED[key]}.json").match


def crowded(key, winners):
    """A person resigns early from a full table of long names, and the first `winners` tie."""
    count = GAMES[key].seats[-1]
    match = played(new_match(GAMES[key], players=["easy"] * (count - 1) + ["human"]), 20 * count)
    seats = zip(with_rivals(match.seats), NAMES, strict=False)
    match.seats[:] = [replace(seat, name=name) for seat, name in seats]
    match.resign(count - 1)
    match.places = lambda: [1 if seat < winners else seat + 1 for seat in range(count)]
    return match


def watching(home, match, size=SMALL, **settings):
    driver = Driver(home, size, **settings)
    open_table(driver.app, match, resumed=True)
    return driver.until(lambda: driver.scene == "Results").frames(6)


def stage(driver, t):
    """The board's pixels at one moment of the ending, with no ambient motion."""
    results, surface = driver.scenes.top, driver.surface.copy()
    results._clock = t
    results.draw_still(surface, driver.app.settings)
    return pygame.image.tobytes(surface.subsurface(8, 30, 290, 160), "RGB")


@pytest.mark.parametrize("key", GAMES)
def test_an_ending_moves_and_depends_only_on_its_time(home, key):
    driver = watching(home, finished(key), speed="normal")
    moments = 0.5, 1.7, 2.8, SECONDS
    first = [stage(driver, t) for t in moments]
    assert len(set(first)) == len(moments)
    driver.scenes.top._clock = 0
    driver.until(lambda: not driver.scenes.top.busy)
    assert [stage(driver, t) for t in reversed(moments)] == first[::-1]


@pytest.mark.parametrize("way", ["click", pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE])
def test_a_click_or_a_key_skips_to_the_results_and_no_further(home, way):
    driver = watching(home, finished("hexalt"), speed="normal")
    assert driver.scenes.top.t < REVEAL and not driver.has("Rematch")
    driver.click("hurry") if way == "click" else driver.key(way)
    assert driver.scenes.top.t == SECONDS and driver.has("Rematch")
    assert driver.key(pygame.K_RETURN).scene == "Results"
    assert driver.frames(20).key(pygame.K_RETURN).scene == "TableScene"


@pytest.mark.parametrize(
    "settings", [{"speed": "instant"}, {"speed": "normal", "reduced_motion": True}], ids=str
)
def test_there_is_no_sequence_at_instant_speed_or_with_reduced_motion(home, settings):
    driver = watching(home, finished("hexalt"), **settings)
    assert driver.scenes.top.t == SECONDS and not driver.has("board")
    before = pygame.image.tobytes(driver.surface, "RGB")
    still = before == pygame.image.tobytes(driver.frames(5).surface, "RGB")
    assert still == driver.app.settings.reduced_motion


@pytest.mark.parametrize("key", GAMES)
def test_a_tie_at_a_full_table_can_be_read_in_german_with_large_text(home, key):
    languages.use("de")
    driver = watching(home, crowded(key, 2), (1280, 720), text_percent=150, language="de")
    assert faults(driver) == []


@pytest.mark.parametrize("key", GAMES)
def test_resigning_before_the_first_move_has_an_ending(home, key):
    match = new_match(GAMES[key], players=["human", "easy", "easy"])
    match.resign(0)
    driver = watching(home, match)
    assert driver.scenes.top._verdict()[1] == "By resignation"
    assert not driver.has("story")


def test_the_count_is_complete_before_the_portraits_react():
    points, places = {"Colonies": [5, 9, 2], "Damage": [-1, 0, 0]}, [2, 1, 3]
    assert breakdown.totals(points, 0) == [0, 0, 0]
    assert breakdown.totals(points, REVEAL - 0.1) == [4, 9, 2]
    moods = [[cast.mood(seat, places, t) for seat in range(3)] for t in (REVEAL - 0.1, SECONDS)]
    assert moods == [[Mood.THINKING] * 3, [Mood.CALM, Mood.WINNING, Mood.LOSING]]


def test_a_constellation_joins_each_star_by_the_shortest_link():
    near, middle, far = stars = [Vector2(1, 0), Vector2(4, 0), Vector2(4, 2)]
    assert [*links(stars[::-1], Vector2())] == [(near, near), (near, middle), (middle, far)]


def test_flags_rise_on_the_highest_stacks():
    state = finished("hexalt").view(0).state
    sites = flag_sites(state, 2)
    assert len({*sites}) == 2
    assert [state.heights[cell] for cell in sites] == sorted(state.heights)[:-3:-1]
