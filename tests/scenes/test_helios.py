"""Helios Expanse at the table."""

import pytest

from engine.content.setups import set_up
from engine.match.match import Checkpoint, Match
from engine.match.seats import seat_players
from rules.helios.actions import Action, Verb
from rules.helios.cards import Card
from tests.helios.kit import HELIOS, SHIPPED, arrange, seat
from tests.scenes.driver import Driver
from tests.scenes.helios import presses

STRONG = {"military": 6, "technology": 6}
INVADER = seat(colonies="2,-1", **STRONG)
DECISIONS = {
    "plan": ("", {"turn": 1, "red": seat(hand="Blast Training Damage", faction="Ganymede")}),
    "no card": ("", {"turn": 1, "red": seat(recon=False)}),
    "learn": (
        "",
        {"turn": 1, "red": seat(hand="Blast", jettisoned="Invasion"), "green": seat(**STRONG)},
        "0: recon",
    ),
    "jettison": ("red Maneuver", {"red": seat("-6,1", hand="Blast Damage")}),
    "ram": ("red Aggression", {"red": seat("-6,1", military=2), "green": seat("-6,2")}),
    "push": ("red Blast", {"red": seat("-6,3"), "green": seat("-6,1")}, "0: blast 1"),
    "settle": ("red Terraform", {"red": seat("3,-1", **STRONG)}),
    "invade": (
        "red Invasion",
        {"red": seat("3,-1", **STRONG), "green": seat(colonies="2,-1 4,-1")},
    ),
    "wormhole": ("red Blast", {"red": seat(faction="Titans")}),
    "barrage": ("red Blast", {"red": seat(faction="Titans")}, "0: barrage 0,0"),
    "three guns": (
        "red Blast",
        {
            "red": seat("2,-1", colonies="3,-1 4,-2 4,-1", faction="Titans", **STRONG),
            "green": seat("3,-1"),
            "blue": seat("4,-2"),
        },
    ),
    "brace": (
        "green Invasion",
        {"red": seat(colonies="3,-1", hand="Invasion", faction="The Sorority"), "green": INVADER},
        "1: invade 3,-1",
    ),
    "retreat": (
        "green Invasion",
        {"red": seat(colonies="3,-1", hand="Invasion"), "green": INVADER},
        "1: invade 3,-1",
    ),
    "secret op": ("red Ruse", {"red": seat(hand="Blast Training", faction="Ganymede")}),
    "sixth": ("", {"red": seat(faction="Equatorial Emirates")}),
}


def decision(name):
    """A practice match, at a decision of the first seat."""
    seats = seat_players(["human", "easy", "easy"])
    if name == "faction":
        order = [f"chance: initiative {n}" for n in (1, 2, 0)]
        setup = set_up(HELIOS, 3, {"factions": "chosen"})
        return Match(HELIOS, setup, seats, 1, practice=True, recorded=order)
    stack, details, *lines = DECISIONS[name]
    setup, position = arrange(SHIPPED, stack, **details)
    start = Checkpoint(position, {}, {})
    return Match(HELIOS, setup, seats, 1, practice=True, start=start, recorded=lines)


def make(driver, action):
    match = driver.match
    view, before = match.view(0), len(match.history)
    for name in presses(driver, view, action):
        driver.click(name)
    assert [entry.text for entry in match.history[before:]][:1] == [view.table.notation(action)]


@pytest.fixture
def driver(home):
    return Driver(home, (1024, 640), reduced_motion=True, confirm_waste=False, tips=False)


@pytest.mark.parametrize("name", [*DECISIONS, "faction"])
def test_the_next_press_leads_to_every_legal_action(driver, name):
    actions = driver.sit(decision(name)).until_asked().match.view(0).actions()
    assert actions
    for action in actions:
        make(driver, action)
        driver.host.undo(0)
        driver.send()


def test_the_next_press_puts_ruse_away_for_a_card_that_goes_face_up(driver):
    driver.sit(decision("plan")).until_asked().click("ruse")
    make(driver, Action(Verb.PLAY, Card.TRAINING))


def test_the_next_press_brings_a_hex_into_sight(driver):
    driver.sit(decision("ram")).until_asked()
    driver.key(*[ord("=")] * 6)
    action = driver.match.view(0).actions()[0]
    name = next(presses(driver, None, action))
    assert driver.send().spot("board").rect.collidepoint(driver.spot(name).rect.center)
