"""Profiles, ratings and the daily game, through the real screens."""

from datetime import date, timedelta

import pygame
import pytest

from engine.profiles import daily
from engine.profiles.store import FIRST
from engine.settings import SeatConfig
from rules import GAMES
from scenes.coach.rating import RatingPage
from scenes.menus.setup import SetupDialog
from scenes.play import open_table
from tests.kiosk.stand import Stand
from tests.profiles.daily_games import play
from tests.profiles.test_rating import game
from tests.scenes.driver import Driver

DAY = date(2027, 1, 6)


@pytest.fixture
def launch(home, monkeypatch):
    """Start a copy of the app at its home screen, after closing the last."""
    monkeypatch.setattr(daily, "today", lambda: DAY)
    drivers = []

    def launch():
        for old in drivers:
            old.app.close()
        drivers[:] = [Driver(home, (640, 360), reduced_motion=True)]
        return drivers[0].home()

    yield launch
    drivers[0].app.close()


def press(driver, *names, by="click"):
    for name in names:
        getattr(driver, by)(name).frames(2)
    return driver


def name_it(driver, name):
    if not driver.controls.editor:
        driver.tap("save name").frames(1)
    return driver.type(name).key(pygame.K_RETURN).frames(2)


def resign(driver):
    driver.controller.resign()
    return results(driver)


def results(driver):
    return (
        driver.until(lambda: driver.scene == "Results").frames(2).scenes.top._finish.footer.remark
    )


@pytest.mark.parametrize("by", ["click", "touch", "tab_to"])
def test_add_rename_switch_delete_and_restore(launch, by):
    driver = launch()
    profiles = driver.app.profiles
    name_it(press(driver, "profiles", "add", by=by), "Ada")
    name_it(press(driver, "rename", by=by), "Bo")
    bo = profiles.current
    assert bo.name == "Bo"
    press(driver, ("profile", "Player 1"), by=by)
    assert profiles.current.id == FIRST
    press(driver, ("profile", "Bo"), "delete", "confirm", by=by)
    assert [profile.id for profile in profiles.all()] == [FIRST]
    assert not driver.has("delete")
    press(driver, "restore", ("profile", "Bo"), ("rating", "hexalt"), ("page", "games"), by=by)
    assert (driver.scene, profiles.current) == ("RecordsDialog", bo)
    press(driver, "Done", "Done", "daily", "play", by=by)
    assert (driver.match.daily, driver.match.names[0]) == (DAY, "Bo")


def test_setup_still_seats_a_profile_after_it_is_renamed(launch):
    driver = name_it(press(launch(), "profiles", "add"), "Ada")
    people = [SeatConfig("ada", "human", "pilot", 2), SeatConfig("Guest 2", "human")]
    driver.app.change_setting("lineup", people)
    name_it(press(driver, "rename"), "Bo")
    assert driver.app.settings.lineup == [SeatConfig("Bo", "human", "pilot", 2), people[1]]


def test_the_rating_page_lists_every_faction():
    games = [game(FIRST, "easy", entrants=[], faction=f"Faction {n}") for n in range(11)]
    rows = [row for _title, table in RatingPage(games, "helios", FIRST)._tables() for row in table]
    assert sum(row.startswith("Faction") for row in rows) == 11


def test_a_name_that_is_taken_is_refused_and_can_be_retyped(launch):
    driver = name_it(press(launch(), "profiles", "add"), "player 1")
    assert (driver.scene, len(driver.app.profiles.all())) == ("NameDialog", 1)
    assert "already a profile" in driver.notice


def test_a_game_counts_for_whoever_began_it(launch):
    driver = press(launch(), ("play", "helios"))
    assert [seat.player for seat in driver.match.seats] == ["human", "easy", "easy"]
    assert driver.controller.table.is_rated()
    driver = launch()
    assert driver.has("continue")
    press(name_it(press(driver, "profiles", "add"), "Bo"), "Done")
    assert not driver.has("continue")
    (autosave,) = driver.app.saves.read_autosaves()
    open_table(driver.app, driver.app.saves.open(autosave.path).opened.match)
    assert resign(driver.frames(2)) == "Your rating: 902 (−98)."
    assert driver.app.records.read()[0][0].entrants[0].profile == FIRST


def test_a_hint_does_not_cancel_a_rated_loss(launch):
    driver = press(launch(), ("play", "helios")).until_asked().key(pygame.K_h).frames(2)
    assert driver.notice == "With a hint, a win is not rated. A loss still is."
    assert resign(driver).startswith("Your rating: 902 (−98). With a hint")


def test_handing_the_seat_to_a_bot_does_not_cancel_a_rated_loss(launch):
    driver = press(launch(), ("play", "helios")).until_asked()
    for player in ("easy", "human"):
        driver.controller.table.hand_over(0, player)
    assert resign(driver.frames(2)).startswith("Your rating: 902 (−98). With a hint")


def test_each_person_at_a_shared_screen_can_be_a_profile_or_a_guest(launch):
    driver = launch()
    press(driver, ("setup", "helios"), (("player", 1), "human"), (("player", 2), "human"))
    name_it(press(driver, ("profile", 1), "add"), "Bo")
    press(driver, "Start")
    bo = driver.app.profiles.all()[1]
    seats = [(seat.name, seat.profile) for seat in driver.match.seats]
    assert seats == [("Player 1", FIRST), ("Bo", bo.id), ("Player 3", "")]


def test_the_first_attempt_at_the_daily_game_counts(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "put_text", (copied := []).append)
    driver = press(launch(), ("game", "red-planet"), "daily", "play").until_asked()
    seed = driver.match.seed
    driver.key(pygame.K_ESCAPE).frames(2)
    assert driver.scene == "Pause"
    assert not (driver.has("Save a copy") or driver.has("Change players"))

    driver = press(launch(), "daily")
    assert not driver.has("play")
    match = press(driver, "continue").match
    open_table(
        driver.app, play(match), opened_from=driver.app.saves.read_autosaves()[0].path, resumed=True
    )
    assert results(driver.frames(2)).startswith("Streak: 1 day\n")
    press(driver, "copy")

    driver = press(launch(), ("game", "red-planet"), "daily", "copy", "practice")
    assert (driver.match.seed, driver.match.practice) == (seed, True)
    resign(driver)
    press(launch(), ("game", "red-planet"), "daily", "copy")
    (line,) = set(copied)
    assert line.startswith("Starboard daily game 2027-01-06 · Mission: Red Planet · ")
    assert line.endswith(f"Score: {match.scores()[0]}")

    monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(1))
    driver = launch()
    assert driver.scenes.top._cards[0].status == "Streak: 1 day"
    assert press(driver, "daily").has("play")


def test_deleting_the_save_gives_no_second_attempt(launch):
    press(launch(), "daily", "play")
    driver = launch()
    driver.app.saves.delete(driver.app.saves.read_autosaves()[0].path)
    press(driver, "daily")
    assert driver.has("practice")
    assert not driver.has("play")


def test_two_profiles_each_have_an_attempt_at_the_same_deal(launch):
    driver = press(launch(), "daily", "play")
    seed = driver.match.seed
    resign(driver)
    driver = name_it(press(launch(), "profiles", "add"), "Bo")
    assert press(driver, "Done", "daily", "play").match.seed == seed
    assert resign(driver).startswith("Your rating")
    assert len(driver.app.records.read()[0]) == 2


def test_the_kiosk_neither_reads_nor_writes_profiles(launch, home):
    driver = launch()
    name_it(press(driver, "profiles", "add"), "Ada")
    driver.app.close()

    def contents():
        files = (path for path in home.rglob("*") if path.is_file())
        return {
            path: path.read_bytes() for path in files if "kiosk" not in path.relative_to(home).parts
        }

    before, kiosk = contents(), Stand(home / "kiosk").wake()
    assert not (kiosk.has("profiles") or kiosk.has("daily"))
    kiosk.scenes.push(SetupDialog(kiosk.app, GAMES["helios"]))
    assert not kiosk.frames(2).has(("profile", 0))
    press(kiosk, "Start")
    assert (kiosk.match.names[0], kiosk.match.seats[0].profile) == ("Player 1", "")
    assert resign(kiosk.send().tap("begin")) == ""
    kiosk.app.close()
    assert contents() == before
    assert not (home / "kiosk" / "profiles").exists()
