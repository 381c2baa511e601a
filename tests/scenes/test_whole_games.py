"""Every game, from the home screen to the results, by input events alone."""

from collections import Counter
from random import Random

import pytest

from engine.ai.levels import Budget, choose
from rules import GAMES
from rules.core.contract import OVER
from scenes.menus import setup
from tests.scenes.driver import Driver
from tests.scenes.group import press_before

CROWDED_OPTIONS = {"helios": {"factions": "chosen"}, "hexalt": {"island": "volcano"}}


def cases():
    """Mouse, touch and keys each play with the usual seats, and the mouse with the most too."""
    for key, game in GAMES.items():
        plain = [(way, game.default_seats, {}) for way in ("click", "touch", "tab_to")]
        crowded = "click", game.seats[-1], CROWDED_OPTIONS.get(key, {})
        for way, seats, options in [*plain, crowded]:
            yield pytest.param(key, seats, options, way, id=f"{key}-{seats}-{way}")


def start(driver, press, key, seats, options, people=1):
    if driver.home().has(("game", key)):
        press(("game", key))
    press(("setup", key))
    press(("players", seats))
    for seat in range(1, people):
        press((("player", seat), "human"))
    for choice in options.items():
        press(choice)
    press("Start")


def shared_keys(driver):
    """Letters and digits that two things on screen both claim."""
    claims = Counter(key for spot in driver.controls.hotspots for key in spot.keys if key < 128)
    return [chr(key) for key, count in claims.items() if count > 1 and chr(key).isalnum()]


def advance(driver):
    for _ in range(5000):
        if not driver.scenes.top.busy:
            break
        driver.scenes.advance(0.05)
    driver.send()


def play_out(driver, press, *, watching=True):
    """Returns the seats that were asked to decide. Unless `watching`, bots move undrawn."""
    rng, asked, chosen_at = Random(1), [], None
    while driver.until_asked().scene == "Cover" or driver.match.actor != OVER:
        assert shared_keys(driver) == []
        match = driver.match
        view, before = match.view(match.actor), len(match.history)
        if chosen_at != before:
            action = choose(match.game.strategy, "normal", view, rng.random(), Budget(work=1))
            chosen_at = before
        if name := press_before(driver, action):
            press(name)
            continue
        text = view.sample(rng).notation(action)
        for name in driver.presses(action):
            press(name)
        if driver.scene == "ConfirmMove":
            press("confirm")
        assert [str(entry) for entry in match.history[before:]][:1] == [f"{view.seat}: {text}"]
        asked.append(view.seat)
        if not watching and driver.scenes.top.busy:
            advance(driver)
    return asked


@pytest.fixture(autouse=True)
def fixed_dice(monkeypatch):
    monkeypatch.setattr(setup, "fresh_seed", lambda: 7)


@pytest.mark.parametrize(("key", "seats", "options", "way"), list(cases()))
def test_a_whole_game_against_bots(home, key, seats, options, way):
    driver = Driver(home, (1024, 640), reduced_motion=True)
    press = getattr(driver, way)
    start(driver, press, key, seats, options)
    assert len(driver.match.seats) == seats
    # The mouse plays the same game as touch and keys, so only it need watch the bots.
    assert set(play_out(driver, press, watching=way == "click")) == {0}
    driver.until(lambda: driver.scene == "Results")
    press("Home")
    assert driver.scene == "Home"
    assert not driver.has("continue")


@pytest.mark.parametrize("key", GAMES)
def test_a_whole_game_in_hot_seat(home, key):
    driver = Driver(home, (1024, 640), reduced_motion=True)
    start(driver, driver.click, key, GAMES[key].default_seats, {}, people=2)
    assert set(play_out(driver, driver.click)) == {0, 1}
