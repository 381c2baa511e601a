"""The boxed edition and the two-player game of Mission: Red Planet, on screen."""

import pygame
import pytest

from engine import settings
from engine.content.setups import set_up
from engine.match.match import Checkpoint, Match
from engine.match.seats import seat_players
from rules.core.events import NOBODY, Voice
from rules.red_planet import events, queries
from rules.red_planet.actions import RESEARCH, SKIP, Action, Verb
from rules.red_planet.board import MARS
from rules.red_planet.characters import Character
from rules.red_planet.pack import Resource
from rules.red_planet.setup import board_for
from scenes.menus import setup as setup_dialog
from scenes.red_planet import risks, words
from scenes.red_planet.log import RedPlanetLog
from scenes.red_planet.score_items import score_items
from tests.red_planet.kit import BLUE, GREEN, NAMES, RED, RED_PLANET, arrange, seat, zone
from tests.scenes.audit import faults
from tests.scenes.driver import Driver
from tests.scenes.test_red_planet import at, glowing, last_moves, party, pixels
from tests.scenes.test_whole_games import play_out, start

BOXED = {"edition": "boxed"}
SHIPS = "Hellas 5, Ausonia 3 G, unknown 4"
LANDED = "Hellas RRG ice, Syrtis Major RGB celerium, Ausonia GB sylvanite, Phobos RR ice"
HELLAS = zone("Hellas")


def begun(players, ships=SHIPS, zones=LANDED, *, round=6, spent=()):
    two, red = len(players) == 2, seat(spent=spent)
    setup, position = arrange(ships, zones, round=round, boxed=True, two=two, red=red)
    return Match(RED_PLANET, setup, seat_players(players), 1, start=Checkpoint(position, {}, {}))


def acting(home, character, *texts, people=1, **details):
    """Red's character is about to act, and each rival holds back a Pilot."""
    match = begun(["human"] * people + ["normal"] * (3 - people), *texts, **details)
    for index in range(3):
        match.play(index, Action(Verb.CHOOSE, Character.PILOT if index else character))
    return Driver(home, reduced_motion=True, tips=False).sit(match)


def dock(number):
    return "dock", number


@pytest.mark.parametrize(
    ("seats", "way"), [(2, "click"), (2, "touch"), (2, "tab_to"), (6, "click")]
)
def test_a_whole_boxed_game(home, monkeypatch, seats, way):
    monkeypatch.setattr(setup_dialog, "fresh_seed", lambda: 7)
    driver = Driver(home, (1024, 640), reduced_motion=True)
    press = getattr(driver, way)
    start(driver, press, "red-planet", seats, BOXED)
    match = driver.match
    assert (len(match.seats), match.setup.options["edition"]) == (seats, "boxed")
    assert set(play_out(driver, press, watching=way == "click")) == {RED}
    driver.until(lambda: driver.scene == "Results")
    items = (score_items(match.view(NOBODY), index, []) for index in range(seats))
    assert [sum(item.points for item in each) for each in items] == match.scores()


def test_the_edition_is_chosen_on_the_home_screen_or_in_setup_and_is_remembered(home):
    driver = Driver(home).home().click(("game", "red-planet")).click(("edition", "boxed"))
    stored, _ = settings.load(home)
    assert stored.editions == {"red-planet": "boxed"}

    driver = Driver(home, editions=stored.editions).home().click(("game", "red-planet"))
    match = driver.click(("play", "red-planet")).match
    assert (len(match.seats), match.setup.options["edition"]) == (3, "boxed")
    driver.home().click(("setup", "red-planet"))
    assert driver.scenes.top.config.options["edition"] == "boxed"
    driver.click(("edition", "standard"))
    assert settings.load(home)[0].editions == {"red-planet": "standard"}


def test_a_stored_edition_that_does_not_exist_gives_the_standard_one(home):
    driver = Driver(home, editions={"red-planet": "deluxe", "helios": "boxed"}).home()
    assert not driver.click(("game", "helios")).has(("edition", "boxed"))
    driver.click(("game", "red-planet")).click(("play", "red-planet"))
    assert driver.match.setup.options == {"edition": "standard", "board": "standard"}


def test_a_cards_caption_comes_from_its_effects():
    cards = board_for(set_up(RED_PLANET, 3, BOXED)).characters
    captions = {c: " ".join(words.brief(card.effects)) for c, card in cards.items()}
    assert captions[Character.RECRUITER] == "Board 1, recall all"
    assert captions[Character.TRAVEL_AGENT] == "Board 3 together"
    assert captions[Character.SOLDIER] == "Board 2, shoot, drop"
    assert len(set(captions.values())) == 9


def test_a_group_is_offered_only_ships_that_fit_it_and_is_told_when_it_would_leave(home):
    driver = acting(home, Character.TRAVEL_AGENT, round=8)
    assert glowing(driver, "dock") == {(0,), (2,)}
    assert driver.point(dock(0)).tooltip.startswith(
        "Board Ship 1 for Hellas with 3 / Hellas: you lead 5 to 1. / "
        "It would still need 2 to leave. / If it stays, it misses production."
    )
    assert "no room for all 3" in driver.click(dock(1)).notice


def test_the_first_aboard_picks_a_zone_and_can_step_back(home):
    driver = acting(home, Character.SABOTEUR).click(dock(2))
    assert last_moves(driver.key(pygame.K_ESCAPE)) == ["0: choose Saboteur"]
    driver.frames(2).click(dock(2)).frames(2)
    assert driver.point(at("Ausonia")).tooltip.startswith(
        "Send it to Ausonia / Ausonia: no lead, 1 to 2"
    )
    assert last_moves(driver.click(at("Ausonia"))) == ["0: destination Ausonia"]


def test_only_a_ship_in_flight_counts_in_the_forecast(home):
    driver = acting(home, Character.SECRET_AGENT, SHIPS, "Hellas G celerium, Ausonia G ice")
    driver.click(dock(0)).frames(2).click(dock(1)).frames(2)
    assert "0 points for you" in driver.point("forecast").tooltip
    assert driver.point(dock(0)).tooltip.startswith("Launch Ship 1 for Hellas")
    driver.spot(dock(0)).press()
    state = driver.match.view(RED).state
    assert last_moves(driver) == ["0: launch 0"]
    assert queries.forecast(state).amounts[RED] == 3


def test_the_soldier_spares_the_centre_and_drops_from_phobos_to_any_zone(home):
    driver = acting(home, Character.SOLDIER).click(dock(0)).frames(2)
    assert "out of reach" in driver.click(party("Syrtis Major", GREEN)).notice
    driver.click(party("Hellas", GREEN)).frames(2)
    assert glowing(driver, "zone") == {(each,) for each in MARS}
    both = "Drop to Syrtis Major / Syrtis Major: you lead 2 to 1. / Phobos: you lead 1 to 0."
    assert driver.point(at("Syrtis Major")).tooltip.startswith(both)
    assert last_moves(driver.click(at("Syrtis Major"))) == ["0: drop Syrtis Major"]


def test_the_femme_fatale_is_offered_rivals_beside_her_own_on_ships_and_in_zones(home):
    driver = acting(home, Character.FEMME_FATALE).click(dock(1)).frames(2)
    assert glowing(driver, "berth") == {(1, 0)}
    centre = zone("Syrtis Major")
    assert glowing(driver, "party") == {(HELLAS, GREEN), (centre, GREEN), (centre, BLUE)}
    assert last_moves(driver.click(party("Syrtis Major", BLUE))) == ["0: supplant Syrtis Major, 2"]


@pytest.mark.parametrize(
    ("character", "ships", "spent", "said"),
    [
        (9, SHIPS, ["Soldier", "Pilot"], "It brings back Soldier and Pilot."),
        (9, SHIPS, [], "You have no spent character to take back."),
        (3, "Hellas 3 G, Ausonia 3 G, Phobos 4 BB", [], "No ship has room for 3."),
        (3, SHIPS, [], "Green and Blue could act first, and leave no ship with room for 3."),
    ],
)
def test_a_character_says_what_it_would_come_to(character, ships, spent, said):
    state = begun(["human"] * 3, ships, spent=spent).view(RED).state
    assert said in dict(risks.of_choosing(state, Voice(NAMES, RED), Character(character)))


def researching(home, discovery, **details):
    zones = LANDED.replace("RRG ice", f"RRG ice +1 ({discovery}: B)")
    driver = acting(home, Character.SCIENTIST, SHIPS, zones, **details)
    return driver.click(dock(0)).frames(2).click(dock(0)).frames(2)


def test_a_discovery_is_read_only_after_a_look(home):
    driver = researching(home, "Lost City")
    assert (glowing(driver, "zone"), driver.has(RESEARCH)) == ({(HELLAS,)}, True)
    before = driver.point(at("Hellas")).tooltip
    assert "pays 3 tokens of ice" in before
    assert "Lost City" not in before
    after = driver.click(at("Hellas")).until_asked().point(at("Hellas")).tooltip
    assert "Lost City" in after
    assert "Placed by Rigel, and seen by you." in after


def test_in_hot_seat_only_the_person_who_looks_sees_a_discovery(home):
    def seen(discovery):
        driver = researching(home, discovery, people=2)
        driver.app.settings.speed = "fast"
        unseen = pixels(driver)
        cover = pixels(driver.click(at("Hellas")).until_asked().frames(8))
        reading = pixels(driver.click("ready").frames(4))
        assert driver.frames(40).controller.render().event, "it stays until it is put away"
        public, following = pixels(driver.click("Done")), pixels(driver.until_asked())
        assert driver.controller.viewer == NOBODY
        return unseen, cover, reading, public, following

    pairs = zip(seen("Lost City"), seen("Worm Nest"), strict=True)
    assert [first == second for first, second in pairs] == [True, True, False, True, True]


def test_the_board_can_be_previewed_for_two(home):
    driver = Driver(home).home().click(("game", "red-planet")).click(("setup", "red-planet"))
    assert driver.click(("players", 2)).click("board").frames(2).scene == "FilePicker"


def neutral_boarding(home):
    """A game for two, at the first boarding of the person's neutral colour."""
    match = begun(["human", "easy"], f"{SHIPS}, Phobos 5", "Hellas RGBO ice")
    match.play(RED, Action(Verb.CHOOSE, Character.PILOT))
    match.play(GREEN, Action(Verb.CHOOSE, Character.PILOT))
    while match.view(match.actor).step.seat != BLUE:
        match.play(match.actor, match.view(match.actor).actions()[-1])
    return Driver(home, reduced_motion=True).sit(match)


def test_a_neutral_has_a_panel_and_a_name_and_boards_with_its_own_astronauts(home):
    driver = neutral_boarding(home)
    assert driver.point(("name", BLUE)).tooltip.startswith("Neutral Green: Run by you")
    assert not driver.has(("score", BLUE))
    assert not driver.has(SKIP)
    assert "Hellas: Neutral Green" in driver.point(dock(0)).tooltip
    assert faults(driver) == []
    driver.click(dock(0))
    said = [line.text for line in driver.controller.log.lines(driver.controller.client.log())]
    assert "Neutral Green boarded Ship 1 (Hellas)." in said


@pytest.mark.parametrize(
    ("leaders", "each", "left", "said"),
    [
        ((), 0, 2, "Hellas was empty, and paid nobody. 2 tokens stay."),
        ((RED, GREEN), 1, 1, "You tied with Green in Hellas, and each took 1 ice. 1 token stays."),
        ((RED, GREEN), 1, 0, "You shared Hellas with Green, and each took 1 ice."),
        ((GREEN,), 0, 0, "Hellas had too few tokens to pay Green."),
    ],
)
def test_the_log_tells_what_a_production_leaves(leaders, each, left, said):
    log = RedPlanetLog(begun(["human"] * 3).view(RED), Voice(NAMES, RED))
    assert log.sentence(events.Produced(NOBODY, HELLAS, Resource.ICE, leaders, each, left)) == said
