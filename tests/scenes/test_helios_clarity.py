"""The Helios table says what Recon costs, why a card failed, and what is known of the piles."""

import pytest

from rules.helios.actions import RECON
from rules.helios.events import Flew, Pushed
from scenes.helios.ghosts import traceable
from tests.helios.kit import seat
from tests.scenes.test_table import at, hex_at, shown_log


def told(driver):
    return [line.text for line in shown_log(driver.until_asked())]


@pytest.mark.parametrize(("turn", "scene"), [(4, "TableScene"), (5, "ConfirmMove")])
def test_recon_says_that_it_takes_the_turn_and_asks_if_it_comes_too_late(home, turn, scene):
    driver = at(home, turn=turn, red=seat(hand="Training"))
    assert "It takes this turn" in driver.point(RECON).tooltip
    assert driver.click(RECON).scene == scene


def test_a_hint_draws_no_flight_from_where_only_a_rival_would_push_the_ship():
    flight, onward = Flew(0, (1, 2), 1, None), Flew(0, (2, 3), 1, None)
    assert list(traceable([1, 9], [flight, onward])) == [flight, onward]
    assert list(traceable([1, 9], [flight, Flew(0, (5, 6), 1, None), onward])) == [flight]
    assert not list(traceable([1, 9], [Pushed(0, 1, (2, 4)), flight]))


def test_a_fizzle_gives_the_numbers(home):
    red, green = seat(colonies="0,-2", military=3), seat("0,-3", colonies="0,-3", military=3)
    stack = "red Deploy, red Invasion, green Blast, red Maneuver"
    driver = at(home, stack, red=red, green=green)
    assert told(driver.click(hex_at(driver, "0,0")))[-2:] == [
        "Your Invasion fizzled: an attack of 3 does not beat a defence of 4.",
        "Vega’s Blast fizzled: the nearest ship was 3 hexes away, and the range is 2.",
    ]


def test_only_its_owner_is_told_that_a_colony_fell_for_want_of_a_card(home):
    red, green = seat(colonies="0,-3"), seat(colonies="0,-2", military=4)
    driver = at(home, "green Invasion, red Deploy", red=red, green=green)
    assert "You lost a colony, with no Invasion card to retreat: −2 VP." in told(driver)
    (lost,) = (event for event in driver.match.journal.log(1) if event.label == "ColonyLost")
    assert not lost.unarmed


def test_a_panel_lists_ones_own_piles_and_only_counts_a_rivals(home):
    red = seat(hand="Maneuver Deploy Blast Invasion Training Research", jettisoned="Aggression")
    green = seat("0,-3", colonies="0,-3", spent="Invasion Invasion", jettisoned="Blast")
    driver = at(home, turn=1, red=red, green=green).click("put the tip away")
    assert driver.point(("deck", 0)).tooltip == (
        "4 cards in the deck / Not drawn yet: Maneuver, Terraform ×2 and Invasion."
        " / Jettisoned for good: Aggression."
    )
    assert driver.point(("deck", 1)).tooltip == "8 cards in the deck / 1 card was jettisoned."
    assert driver.point(("shield", 1)).tooltip.startswith("2 Invasion cards spent")


@pytest.mark.parametrize(("spent", "words"), [("Invasion", "may"), ("Invasion " * 2, "cannot")])
def test_an_invasion_says_whether_the_rival_has_a_card_left_to_retreat(home, spent, words):
    red, green = seat(colonies="0,-2", military=4), seat(colonies="0,-3", spent=spent)
    driver = at(home, "red Invasion", red=red, green=green)
    assert f"they {words} retreat" in driver.point(hex_at(driver, "0,-3")).tooltip
