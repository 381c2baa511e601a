"""Invasion and Retreat."""

import pytest

from rules.helios.cards import Card
from tests.helios.kit import BLUE, GREEN, RED, running, seat

BOARD = "@ . A B B . C C C C C C C C C"


def invasion(red, green, board=BOARD, **others):
    return running(board, "red Invasion, blue Maneuver", red=red, green=green, **others)


def attacker(ship="0,0", military=2):
    return seat(ship, military=military, colonies="2,0")


def defender(ship="0,0", **details):
    return seat(ship, colonies="3,0", **details)


def test_a_stronger_colony_replaces_its_neighbour_even_across_a_border():
    game = invasion(attacker(), defender()).do("invade 3,0", "pass")
    assert (game.colonies(RED), game.colonies(GREEN)) == ("2,0 3,0", "")
    assert (game.player(RED).supply, game.player(GREEN).supply) == (8, 10)
    assert game.log() == [
        "Red invaded Green’s colony, 2 against 1.",
        "Green lost a colony: −2 VP.",
        "Red settled in B: +2 VP.",
    ]


@pytest.mark.parametrize(
    ("red", "green", "wins"),
    [
        (attacker(military=1), defender(), False),
        (attacker("3,0", military=1), defender(), True),
        (attacker("2,0", military=1), defender(), False),
        (attacker(), defender("3,0"), False),
        (attacker(), defender("4,0"), True),
        (attacker(military=3), defender("3,0"), True),
    ],
)
def test_the_attacker_needs_more_and_a_ship_on_the_battleground_adds_one(red, green, wins):
    game = invasion(red, green)
    assert ("invade 3,0" in game.offers()) == wins
    fizzles = [line for line in game.log() if line.startswith("Red’s Invasion fizzled: an attack")]
    assert game.log() == fizzles
    assert len(fizzles) == (not wins)


def test_a_third_players_ship_helps_neither_side():
    game = invasion(attacker(), defender(), blue=seat("3,0")).do("invade 3,0")
    assert game.log() == ["Red invaded Green’s colony, 2 against 1."]


def test_a_colony_two_hexes_away_is_out_of_reach():
    game = invasion(attacker(), seat(colonies="4,0"))
    assert game.log() == ["Red’s Invasion fizzled: no rival colony was within reach."]


def test_it_may_be_declined():
    game = invasion(attacker(), defender()).do("pass")
    assert (game.colonies(GREEN), game.log()) == ("3,0", ["Red let Invasion go unused."])


@pytest.mark.parametrize(
    ("ship", "military", "reaches"),
    [("3,0", 6, True), ("2,0", 6, True), ("1,0", 6, False), ("3,0", 5, False)],
)
def test_from_military_six_a_ship_invades_on_or_next_to_its_hex(ship, military, reaches):
    game = invasion(seat(ship, military=military, technology=1 if reaches else 6), defender())
    assert ("invade 3,0" in game.offers()) == reaches


def test_with_no_cube_in_supply_the_defender_still_falls():
    ten = " ".join(f"{q},0" for q in (2, *range(6, 15)))
    game = invasion(seat(military=2, colonies=ten), defender()).do("invade 3,0", "pass")
    assert (game.colonies(RED), game.colonies(GREEN)) == (ten, "")


@pytest.mark.parametrize(
    ("military", "planet", "reason"),
    [
        (3, "4,0", "You must be stronger: your 3 does not beat their 7 (6 + 1 ship)."),
        (3, "3,0", "Only a rival’s colony can be invaded."),
        (3, "7,0", "Only a rival’s colony can be invaded."),
        (3, "6,0", "None of your colonies is next to it. Ships invade from Military 6."),
        (6, "6,0", "None of your colonies is next to it, nor is your ship."),
    ],
)
def test_invasion_refusals(military, planet, reason):
    red, green = seat(military=military, colonies="3,0"), seat(colonies="2,0 6,0")
    game = invasion(red, green, blue=seat("4,0", military=6, colonies="4,0"))
    assert game.refusal(f"invade {planet}") == reason


def test_a_retreat_spends_an_invasion_card_for_the_round_and_saves_the_cube():
    game = invasion(attacker(), defender(hand="Invasion Blast")).do("invade 3,0")
    assert (game.actor, game.offers()) == (GREEN, ["retreat 4,0", "pass"])
    game.do("retreat 4,0")
    assert (game.colonies(RED), game.colonies(GREEN)) == ("2,0 3,0", "4,0")
    assert game.hand(GREEN) == "Blast"
    assert game.do("pass").player(GREEN).deck.count(Card.INVASION) == 2


def test_a_defender_may_keep_the_card_and_lose_the_cube():
    game = invasion(attacker(), defender(hand="Invasion")).do("invade 3,0", "pass")
    assert (game.colonies(GREEN), game.hand(GREEN)) == ("", "Invasion")


def test_a_retreat_needs_the_card_in_hand():
    game = running(BOARD, "red Invasion, green Invasion", red=attacker(), green=defender())
    game.do("invade 3,0")
    assert game.refusal("retreat 4,0") == "A retreat needs an Invasion card in your hand."


def test_a_cube_may_retreat_under_its_own_ship_but_only_next_door():
    game = invasion(attacker(), defender("4,0", hand="Invasion")).do("invade 3,0")
    assert game.targets("retreat") == {"4,0"}
    assert "neighbouring planet" in game.refusal("retreat 6,0")


@pytest.mark.parametrize(
    ("own", "blue"), [("", seat("4,0")), ("", seat(colonies="4,0")), ("4,0", seat())]
)
def test_with_no_free_planet_next_door_the_defender_is_not_asked(own, blue):
    green = seat(colonies=f"3,0 {own}", hand="Invasion")
    game = invasion(attacker(), green, blue=blue).do("invade 3,0")
    assert (game.actor, game.colonies(GREEN)) == (BLUE, own)


def test_figure_5_seven_beats_five_and_a_ship_and_the_loser_retreats():
    red = seat("3,0", military=5, colonies="3,0", hand="Invasion")
    game = running(BOARD, "blue Invasion", red=red, blue=attacker(military=7))
    game.do("invade 3,0", "retreat 4,0")
    assert game.log()[:2] == [
        "Blue invaded Red’s colony, 7 against 6.",
        "Red spent Invasion to retreat to the next planet.",
    ]
    assert (game.colonies(BLUE), game.colonies(RED), game.ship(RED)) == ("2,0 3,0", "4,0", "3,0")
