"""Typing with no keyboard, and taps that arrive twice or never end."""

import pygame
import pytest

from tests.scenes.driver import Driver, mouse


@pytest.fixture
def driver(home):
    return Driver(home, (1024, 640)).home().click(("setup", "helios")).frames(10)


@pytest.mark.parametrize("way", ["tap", "click"])
def test_a_name_is_entered_on_the_screen(driver, way):
    press = getattr(driver, way)
    press(("name", 0))
    for key in ["z", "o", "x", "delete", "page", "ë", "space", "page", "я", "shift", "н", "done"]:
        press(("key", key))
    assert not driver.has("keyboard")
    assert press("Start").match.names[0] == "Zoë ЯН"


def test_a_field_opened_by_keys_shows_no_on_screen_keyboard(driver):
    assert not driver.tab_to(("name", 0)).has("keyboard")


@pytest.mark.parametrize("order", ["FfMm", "MmFf", "FMfm", "MFmf"])
def test_one_tap_acts_once_whichever_of_its_touch_and_mouse_events_is_first(driver, order):
    at = driver.tap(("name", 0)).frames(10).pixel(("key", "a"))
    events = {
        "F": driver.finger(pygame.FINGERDOWN, at),
        "f": driver.finger(pygame.FINGERUP, at),
        "M": mouse(pygame.MOUSEBUTTONDOWN, at),
        "m": mouse(pygame.MOUSEBUTTONUP, at),
    }
    driver.send(*map(events.get, order)).frames(2)
    assert driver.controls.editor.text == "A"


def test_a_finger_whose_release_is_missed_does_not_block_later_taps(driver):
    driver.send(driver.finger(pygame.FINGERDOWN, (5, 5), finger=9)).scenes.advance(3)
    assert driver.tap("Start").scene == "TableScene"
