"""Continue and the records, by input events alone."""

import shutil

import pytest

from engine.coach.records import milestone
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from scenes.menus.load import open_save
from tests.coach.test_earned_wins import FIXTURES, RELEASED, finish, late_copy
from tests.engine.matches import new_match, played
from tests.scenes import audit
from tests.scenes.driver import Driver


@pytest.mark.parametrize("key", GAMES)
def test_an_accidental_new_game_does_not_displace_the_real_one(home, key):
    driver = Driver(home, (440, 270), tips=False)
    real = driver.sit(played(new_match(GAMES[key], players=["human", "easy", "easy"]), 20)).match
    driver.home().click(("play", key)).until_asked()
    assert driver.match.seed != real.seed
    assert driver.home().click("continue").match.seed == real.seed


def test_a_second_ending_of_a_deal_says_that_it_does_not_count(home):
    driver = Driver(home, (440, 270), tips=False)
    assert milestone(driver.app.records.add(finish(late_copy()), "pts").games)
    open_save(driver.app, FIXTURES / "late-copy.json")
    driver.frames(2).click("Menu").click("Resign").click("confirm")
    driver.until(lambda: driver.scene == "Results")
    assert driver.scenes.top._finish.footer.remark.startswith("You have finished this deal before")
    assert len(driver.app.records.read()[0]) == 1


def test_reopening_released_autosaves_adds_nothing(home):
    shutil.copytree(RELEASED, home)
    driver = Driver(home, (440, 270), tips=False)
    for path in home.glob("autosaves/*.json"):
        open_save(driver.app, path)
        assert driver.frames(2).notice is None
    assert len(driver.app.records.read()[0]) == 2


@pytest.mark.parametrize("percent", [100, 150])
def test_a_game_with_several_marks_fits_its_line(home, percent):
    driver, game = Driver(home, (1024, 768), text_percent=percent), GAMES["red-planet"]
    setup = set_up(game, 3, {}, cards_file=FIXTURES / "rich-pack.toml")
    match = played(Match(game, setup, seat_players(["human", "easy", "easy"]), 1), 20)
    match.hand_over(0, "hard")
    driver.app.records.add(played(match), "pts")
    driver.home().click("Records").send().click(("records of", game.key))
    assert audit.faults(driver) == []
