"""The map, the goals at the table and the stars, driven by mouse, touch and keys."""

import json

import pygame
import pytest

from engine.challenges.files import shipped_challenges
from engine.challenges.progress import PROGRESS
from engine.match import saves
from engine.settings import Settings
from engine.ui import theme
from engine.ui.frame import Frame
from rules import GAMES
from scenes.challenges.conditions import draw_star
from scenes.games import PRESENTATIONS
from scenes.menus.activities import activities
from scenes.menus.open_file import open_dropped
from tests.challenges.kit import FIXTURE, action, edited
from tests.challenges.measure import record_path
from tests.challenges.test_shipped import replayed
from tests.kiosk.stand import Stand
from tests.scenes.audit import faults
from tests.scenes.driver import Driver

WAYS = {"click": Driver.click, "touch": Driver.touch, "keys": Driver.tab_to}


def at_map(home, key="hexalt", **settings):
    driver = Driver(home, tips=False, **settings).home().click(("game", key))
    return driver.click("challenges").frames(2)


def opened(driver, path=FIXTURE):
    open_dropped(driver.app, path)
    return driver.frames(2)


def win(driver, press=Driver.click):
    """End the player's turns until the result is ready."""
    while until_asked(driver).scene == "ChallengeTable":
        for name in driver.presses(action(driver.match, "end")):
            press(driver, name)
    return driver.until(lambda: not driver.scenes.top.busy).frames(2)


def until_asked(driver):
    return driver.until(lambda: driver.scene != "ChallengeTable" or driver.controller.render().live)


def stars(driver):
    return list(driver.app.profiles.read(PROGRESS).stars.values())


@pytest.mark.parametrize("way", WAYS)
def test_a_challenge_is_chosen_won_and_retried(home, way):
    press = WAYS[way]
    edited(home / "challenges")
    driver = Driver(home, tips=False, confirm_waste=False).home()
    for name in (("game", "hexalt"), "challenges", ("challenge", 1), "own", "start", "goals"):
        press(driver, name).frames(2)
    assert driver.scene == "GoalsDialog"
    win(press(driver, "Resume").frames(2), press)
    assert (driver.scene, stars(driver)) == ("ChallengeResult", [[0, 2]])
    assert driver.app.records.ids() == []
    assert press(driver, "scores").frames(2).scene == "Results"
    first = driver.match
    press(driver, "retry").frames(2)
    assert driver.match.challenge == first.challenge and driver.match.seed != first.seed


def test_an_attempt_is_continued_from_the_map_after_a_restart(home):
    driver = until_asked(at_map(home).click("start"))
    driver.controller.play(action(driver.match, "place"))
    digest = saves.digest(driver.match)
    driver.app.close()
    again = at_map(home).click("continue").frames(2)
    assert (again.scene, saves.digest(again.match)) == ("ChallengeTable", digest)


def test_finishing_gives_the_stars_to_who_began_and_leads_to_the_next(home):
    first, second, *_ = shipped_challenges("hexalt")
    line = json.loads(record_path(first).read_bytes())["lines"][0]
    driver = at_map(home).click("start").frames(2)
    owner, match = driver.match.seats[0], replayed(first, line["history"])
    match.seats[0] = owner
    driver.home()
    (path,) = (home / "autosaves").iterdir()
    path.write_bytes(saves.encode(match))
    driver.app.profiles.switch(driver.app.profiles.add("Bea"))
    opened(driver, path).until(lambda: driver.scene == "ChallengeResult").frames(2)
    assert stars(driver) == []
    assert driver.app.profiles.read(PROGRESS, owner.profile).of(first.challenge.id) == {
        *line["stars"]
    }
    assert driver.click("next").frames(2).click("start").match.challenge == second.challenge


def test_a_locked_challenge_can_be_read_but_not_started(home):
    driver = at_map(home).click(("challenge", 3)).click("locked")
    assert not driver.has("start") and "earlier challenge" in driver.notice
    driver.app.profiles.update(
        PROGRESS, lambda p: p.add(shipped_challenges("hexalt")[0][2].id, [0])
    )
    assert "1 of 30 stars" in [card.status for card in activities(driver.app, GAMES["hexalt"])]
    assert at_map(home).key(pygame.K_PAGEDOWN, pygame.K_PAGEDOWN).frames(1).has("start")


def test_a_copy_shows_its_error_and_can_be_played_once_it_is_fixed(home):
    driver = at_map(home).click("own").click("copy").frames(2)
    path = home / "challenges" / "my-challenge.toml"
    sound = path.read_text("utf-8")
    path.write_text(sound.replace("rivals =", "rival ="), "utf-8")
    assert not driver.frames(25).has("start") and faults(driver) == []
    assert "Did you mean 'rivals'?" in driver.scenes.top._own[0].error
    path.write_text(sound, "utf-8")
    assert driver.frames(25).has("start")


def test_a_damaged_file_that_is_dropped_gets_a_message(home, tmp_path):
    driver = opened(Driver(home).home(), edited(tmp_path, '"easy"', '"eazy"'))
    assert driver.scene == "Home" and driver.notice.startswith("mine.toml: In rivals 1, level")


def test_a_damaged_entry_in_the_progress_costs_only_itself(home):
    path = home / "profiles" / "first" / "challenges.json"
    path.parent.mkdir(parents=True)
    path.write_text('{"format": 1, "stars": {"a": [0, 1], "b": "lots"}}')
    driver = Driver(home).home()
    assert "challenges.json" in driver.notice and stars(driver) == [[0, 1]]
    assert "lots" in path.with_suffix(".kept.json").read_text()


def test_the_kiosk_ignores_a_challenge(home):
    stand = Stand(home).key(pygame.K_SPACE).drop(FIXTURE).frames(2)
    assert not stand.scene.startswith("Challenge") and not stand.has("challenges")
    assert not (home / "profiles").exists()


@pytest.mark.parametrize("key", GAMES)
def test_the_map_and_the_table_can_be_read_with_large_text(home, key):
    driver = at_map(home, key, text_percent=150)
    for loaded in shipped_challenges(key):
        driver.app.profiles.update(PROGRESS, lambda p, name=loaded.challenge.id: p.add(name, [0]))
    driver = driver.home().click("challenges").frames(1).click(("challenge", 9))
    assert faults(driver.frames(1)) == []
    assert faults(until_asked(driver.click("start")).key(pygame.K_g).frames(1)) == []


def test_the_longest_file_that_is_allowed_can_be_read_with_large_text(home, tmp_path):
    words = ("Many wise words " * 15).strip()
    goal = f'{{ stat = "place", at_most = 1, text = "{words[:70]}" }}'
    path = edited(
        tmp_path,
        *("One more step", words[:40], 'story = "The', f'text = "{words}"\nstory = "{words[:215]}'),
        *('{ stat = "place", at_most = 1 }', f"{goal}, {goal}", "Build a tile", words[:70]),
    )
    driver = opened(Driver(home, text_percent=150, tips=False, confirm_waste=False).home(), path)
    assert faults(driver) == []
    assert faults(until_asked(driver.click("start"))) == []
    assert faults(win(driver)) == []


def test_a_hint_asks_before_it_costs_the_stars(home):
    driver = until_asked(at_map(home).click("start")).key(pygame.K_h).frames(2)
    assert driver.scene == "Confirm"
    assert not driver.key(pygame.K_ESCAPE).frames(3).match.hinted
    assert driver.key(pygame.K_h).frames(2).click("confirm").frames(3).match.hinted
    assert driver.key(pygame.K_h).frames(2).key(pygame.K_h).frames(2).scene == "ChallengeTable"


@pytest.mark.parametrize(
    ("card", "scene"), [("challenges", "ChallengeMap"), ("puzzles", "PuzzlesDialog")]
)
def test_a_newcomer_is_offered_the_tutorial_first(home, card, scene):
    driver = Driver(home, introduced=[]).home().click(card).frames(2)
    assert driver.scene == "Offer"
    assert driver.click("just play").frames(2).scene == scene
    assert driver.key(pygame.K_ESCAPE).frames(2).scene == "Home"


@pytest.mark.parametrize("key", GAMES)
def test_a_star_is_gold_if_won_and_never_dark_on_paper(key):
    skin = PRESENTATIONS[key].table.skin.panels
    ui = Frame(pygame.Surface((1280, 720), depth=32), Settings(), skin=skin)
    draw_star(ui, (100, 100), 60, lit=True)
    draw_star(ui, (400, 100), 60, lit=False)
    won, missed = (ui.surface.get_at((ui.px(x), ui.px(100)))[:3] for x in (100, 400))
    assert won == theme.GOLD[:3] != missed
    assert (theme.luminance(missed) > 0.5) == bool(skin.paper)
