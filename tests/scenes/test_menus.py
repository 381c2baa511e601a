"""The screens around the tables."""

import pygame
import pytest

from engine import settings
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import Seat
from engine.ui.scene_stack import IDLE_SECONDS
from rules import GAMES
from rules.core.events import NOBODY
from scenes.games import PRESENTATIONS
from scenes.play import open_table
from scenes.table.log_panel import summarised
from sprites import backdrop, pictures
from tests.engine.matches import new_match, played
from tests.scenes import audit
from tests.scenes.driver import Driver

SMALL = 1024, 640


def pixels(driver):
    return pygame.image.tobytes(driver.surface, "RGB")


def crowd(key, people):
    game = GAMES[key]
    names = audit.NAMES[: game.seats[-1]]
    seats = [Seat(name, "human" if n < people else "easy") for n, name in enumerate(names)]
    return Match(game, set_up(game, len(seats), {}), seats, seed=3)


@pytest.mark.parametrize("key", GAMES)
def test_a_backdrop_has_each_picture_that_it_names_and_no_other(key):
    world = PRESENTATIONS[key].backdrop
    names = [m.frames if isinstance(m, backdrop.Sprite) else m.picture for m in world.layers]
    named = {word for name in names if isinstance(name, str) for word in name.split()}
    files = {file.stem for file in (pictures.FOLDER / world.folder).iterdir()}
    assert files == named | {"backdrop", "title"}


def test_the_home_screen_moves_and_then_goes_idle(home):
    driver = Driver(home, SMALL).home()
    driver.scenes.advance(backdrop.ARRIVAL_SECONDS)
    assert pixels(driver.send()) != pixels(driver.frames(3))
    driver.scenes.advance(IDLE_SECONDS)
    driver.until(lambda: driver.scenes.idle, 60)
    assert pixels(driver) == pixels(driver.frames(3))


def test_with_reduced_motion_the_home_screen_stands_still_from_its_first_frame(home):
    driver = Driver(home, SMALL, reduced_motion=True).home()
    assert pixels(driver) == pixels(driver.frames(10))


def test_home_comes_back_to_the_game_that_was_left(home):
    driver = Driver(home, SMALL).home().click(("game", "hexalt")).click("tutorial")
    assert driver.click("leave").has(("play", "hexalt"))


def test_home_offers_to_continue_a_save_of_another_game_than_it_showed(home):
    driver = Driver(home, SMALL).home().click(("game", "helios"))
    match = driver.sit(played(new_match(GAMES["hexalt"]), 5)).match
    assert driver.home().click("continue").match.game is match.game


def test_each_game_has_its_own_to_continue(home):
    driver, left = Driver(home, SMALL), {}
    for key in ("helios", "hexalt"):
        left[key] = driver.sit(played(new_match(GAMES[key], seed=len(left)), 5)).match
    assert not driver.home().click(("game", "red-planet")).has("continue")
    for key, match in left.items():
        assert driver.home().click(("game", key)).click("continue").match.seed == match.seed


def test_a_game_of_bots_alone_starts_with_no_offer_of_a_tutorial(home):
    driver = Driver(home, SMALL, introduced=[]).home().click(("setup", "helios"))
    assert driver.click((("player", 0), "easy")).click("Start").scene == "TableScene"


def test_setting_up_remembers_who_sat_down_last(home):
    driver = Driver(home, SMALL).home().click(("setup", "helios")).click(("add", 4))
    driver.click((("player", 1), "hard")).click(("name", 0)).type("Zed").key(pygame.K_RETURN)
    seats = driver.click("Start").match.seats
    driver.app.close()
    again = Driver(home, SMALL, lineup=settings.load(home)[0].lineup).home()
    again.click(("game", "hexalt")).click(("setup", "hexalt")).click("Start")
    assert (len(seats), seats[0].name, seats[1].player) == (5, "Zed", "hard")
    assert again.match.seats == seats[:4]


def test_a_stored_lineup_loses_only_its_damaged_seats(home):
    home.mkdir(exist_ok=True)
    seats = '[{"name": "Zed", "player": "human"}, {"name": "Hal", "player": "wizard"}]'
    (home / "settings.json").write_text(f'{{"format": 1, "lineup": {seats}}}')
    read, complaint = settings.load(home)
    assert read.lineup == [settings.SeatConfig("Zed", "human")]
    assert complaint


def test_a_switch_turns_its_setting_off_and_on(home):
    driver = Driver(home, SMALL).home().click("Settings")
    assert not driver.click("tips").app.settings.tips
    assert driver.tab_to("tips").app.settings.tips


@pytest.mark.parametrize(
    ("key", "option", "value"), [("planet-hexx", "no_bouncing", False), ("hexalt", "glory", "off")]
)
def test_an_option_with_two_states_is_a_switch(home, key, option, value):
    driver = Driver(home, SMALL).home().click(("game", key)).click(("setup", key))
    assert driver.click(option).scenes.top.config.setup().options[option] == value


def test_next_steps_through_the_rules_and_wraps_around(home):
    driver = Driver(home, SMALL, reduced_motion=True).home().click("Rules")
    first = driver.scenes.top.topic
    count = sum(s.name[0] in ("topic", "gallery") for s in driver.controls.hotspots)
    topics = [driver.click("next topic").scenes.top.topic for _ in range(count)]
    assert topics[-1] == first != topics[0]


def test_the_cover_tells_only_public_news_since_that_persons_move(home):
    match = played(crowd("helios", 5), 7)
    driver = Driver(home, SMALL).sit(match)
    news = driver.until(lambda: driver.scene == "Cover").scenes.top.news.lines
    public = summarised(driver.controller.log, match.journal.log(NOBODY))
    assert (driver.controller.viewer, news) == (NOBODY, public[-len(news) :])
    assert {line.seat for line in news} >= set(range(5)) - {match.actor}


@pytest.mark.parametrize(("size", "percent"), [(SMALL, 100), ((1024, 768), 150)])
def test_the_screens_around_the_table_pass_the_accessibility_audit(home, size, percent):
    driver = Driver(home, size, text_percent=percent, reduced_motion=True, introduced=[]).home()
    for key in GAMES:
        assert audit.faults(driver.click(("game", key))) == []
        assert audit.faults(driver.click(("play", key))) == []
        assert audit.faults(driver.click("Back").click(("setup", key))) == []
        driver.click("Back")
    for name in ("load", "Records", "Settings", "Kiosk mode"):
        assert audit.faults(driver.click(name)) == []
        driver.key(pygame.K_ESCAPE)
    match = played(crowd("red-planet", 6), 90)
    assert audit.faults(driver.sit(match).until_asked().send()) == []
    assert audit.faults(driver.click("Hint").send()) == []
    assert audit.faults(driver.click("Back")) == []
    assert audit.faults(driver.click("Menu")) == []
    assert audit.faults(driver.click("Home")) == []
    driver.sit(played(match)).until(lambda: driver.scene == "Results")
    assert audit.faults(driver.frames(8)) == []  # The ending is prepared over its first frames.


def test_a_save_with_six_long_names_is_listed_by_the_first(home):
    driver = Driver(home, SMALL, reduced_motion=True).sit(played(crowd("red-planet", 6), 20))
    driver.app.saves.flush()
    (row,) = driver.home().click("load").frames(4).scenes.top._rows
    assert row.detail == f"{audit.NAMES[0]} and 5 more"


def test_a_new_table_starts_from_its_own_scores(home):
    driver = Driver(home, SMALL, tips=False).sit(played(crowd("hexalt", 1), 200)).frames(20)
    fresh = crowd("hexalt", 1)
    head_starts = fresh.view(0).scores()
    assert driver.match.view(0).scores() != head_starts
    open_table(driver.app, fresh, resumed=True)
    driver.send()
    shown = driver.scenes._cache.tweens.since(0)
    assert [shown["score", seat] for seat in range(4)] == head_starts
