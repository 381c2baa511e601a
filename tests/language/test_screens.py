"""Every screen in another language. `python -m tests.language.tour` is the long form."""

from unittest.mock import patch

import pygame
import pytest
from pygame import FRect

from engine import languages, settings
from engine.ui import theme
from engine.ui.repaint import Repainter
from engine.ui.scene_stack import Scene
from rules import GAMES
from rules.core.language import _
from tests.engine.matches import decisions, new_match, played
from tests.kiosk.stand import Stand
from tests.language import pseudo
from tests.language.screens import VISITS
from tests.language.tour import tour
from tests.scenes import learner
from tests.scenes.driver import Driver


def test_the_short_tour_finds_no_fault(pseudo_locale):
    languages.use(pseudo_locale)
    assert tour(VISITS, 150, short=True) == []


def draw_cramped(ui):
    ui.text(_("Settings"), theme.BODY, (100, 100), room=30)


def draw_twice(ui):
    ui.text(_("Settings"), theme.BODY, (100, 100))
    ui.text(_("Language"), theme.BODY, (200, 100))


def draw_too_wide(ui):
    ui.panel(FRect(90, 80, 120, 40))
    ui.text(_("Settings"), theme.BODY, (100, 100))


def draw_too_tall(ui):
    ui.panel(FRect(90, 80, 240, 50))
    ui.paragraph(_("That is not one of your choices now."), theme.BODY, (100, 85), 220)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda ui: ui.text("Settings", theme.BODY, (100, 100)), "untranslated"),
        (lambda ui: ui.text(_("Settings"), theme.BODY, (ui.rect.right - 50, 100)), "clipped"),
        (draw_cramped, "cut short"),
        (draw_twice, "overlap"),
        (draw_too_wide, "outside its panel"),
        (draw_too_tall, "below its panel"),
    ],
)
def test_the_tour_finds_each_kind_of_fault(pseudo_locale, draw, fault):
    def visit(driver, short):
        driver.scenes.show(type("Faulty", (Scene,), {"draw": lambda self, ui: draw(ui)})())
        yield "the only stop"

    languages.use(pseudo_locale)
    found = tour({"example": visit}, 150, short=True)
    assert {line.partition(" at ")[0] for line in found} == {fault}


@pytest.mark.parametrize("key", GAMES)
def test_a_change_in_mid_game_redraws_every_word(pseudo_locale, home, key):
    match = played(new_match(GAMES[key], players=["human", "easy", "easy"]), 30)

    next(seat for seat in decisions(match) if seat == 0)

    def screens_before_and_after_the_change():
        driver = Driver(home, (880, 540), reduced_motion=True, tips=False)
        before = pygame.image.tobytes(driver.sit(match).until_asked().frames(2).surface, "RGB")
        driver.click("Menu").click("Settings").click("language").click(("language", pseudo_locale))
        driver.key(*[pygame.K_ESCAPE] * 3).frames(2).app.close()
        return before, pygame.image.tobytes(driver.surface, "RGB")

    english, changed = screens_before_and_after_the_change()
    assert settings.load(home)[0].language == pseudo_locale
    _before, never_english = screens_before_and_after_the_change()
    assert (changed == never_english, changed == english) == (True, False)


@pytest.mark.parametrize("code", languages.codes()[1:] or [pseudo.CODE])
@pytest.mark.parametrize("key", GAMES)
def test_each_tutorial_is_completed_in_each_language(request, home, key, code):
    if code == pseudo.CODE:
        request.getfixturevalue("pseudo_locale")
    languages.use(code)
    driver = Driver(home, (880, 540), reduced_motion=True)
    with patch.object(Repainter, "show"):
        driver.home().click(("game", key)).click("tutorial").frames(2)
        for name in learner.pointed(driver):
            assert driver.click(name).notice is None
        driver.until(lambda: driver.app.settings.learned == [key])
    assert driver.match.winners() == [0]


def test_a_visitors_language_ends_with_the_visit(pseudo_locale, home):
    stand = Stand(home)
    stand.tap("language").wait(1).tap(("language", pseudo_locale)).tap("Done")
    assert (stand.scene, languages.in_use()) == ("Lobby", pseudo_locale)
    stand.booth.end_visit()
    assert (stand.scene, languages.in_use()) == ("AttractScene", "en")
    assert settings.load(home)[0].language == ""
