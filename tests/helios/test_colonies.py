"""Terraform and Advanced Deploy."""

import pytest

from tests.helios.kit import RED, running, seat

BOARD = """
         B B
    @ . A A A . C C C C C C C C C C
"""


def cubes(count):
    return " ".join(f"{6 + q},0" for q in range(count))


def terraform(red, **rivals):
    return running(BOARD, "red Terraform", red=red, **rivals)


def test_terraform_settles_the_planet_under_the_ship():
    game = terraform(seat("3,0", technology=4))
    assert game.offers() == ["settle 3,0", "pass"]
    assert game.refusal("settle 4,0").startswith("Until Technology 5")
    game.do("settle 3,0")
    assert (game.colonies(RED), game.player(RED).supply, game.stack_done) == ("3,0", 9, True)
    assert game.log()[0] == "Red settled in A: +2 VP."


def test_it_may_be_declined():
    game = terraform(seat("3,0")).do("pass")
    assert (game.colonies(RED), game.log()[0]) == ("", "Red let Terraform go unused.")


@pytest.mark.parametrize(
    ("red", "green", "found"),
    [
        (seat("1,0"), seat(), "the ship was not on a planet"),
        (seat("3,0", colonies="3,0"), seat(), "the planet was already settled"),
        (seat("3,0"), seat(colonies="3,0"), "the planet was already settled"),
        (seat("3,0", colonies=cubes(10)), seat(), "no cube was left to place"),
        (seat("1,0", technology=5), seat("2,0"), "no free planet was under or next to the ship"),
    ],
)
def test_a_terraform_that_can_place_nothing_says_why(red, green, found):
    game = terraform(red, green=green)
    assert game.log()[0] == f"Red’s Terraform fizzled: {found}."
    assert game.colonies(RED).split() == red.colonies


@pytest.mark.parametrize("order", [("3,0", "4,0"), ("4,0", "3,0")])
def test_from_technology_five_it_also_settles_one_neighbour(order):
    game = terraform(seat("3,0", technology=5)).do(*(f"settle {planet}" for planet in order))
    assert (game.colonies(RED), game.stack_done) == ("3,0 4,0", True)


def test_the_neighbour_may_be_settled_alone():
    assert terraform(seat("1,0", technology=5)).do("settle 2,0").colonies(RED) == "2,0"
    game = terraform(seat("3,0", technology=5)).do("settle 2,0")
    assert game.offers() == ["settle 3,0", "pass"]
    assert game.do("pass").colonies(RED) == "2,0"
    assert not any("unused" in line for line in game.log())


@pytest.mark.parametrize(
    ("planet", "reason"),
    [
        ("2,0", "A rival’s ship occupies that planet."),
        ("4,0", "That planet has a colony already."),
        ("1,0", "Colonies go on planets."),
        ("6,0", "Terraform settles the planet under your ship, and one next to it."),
    ],
)
def test_a_neighbour_must_be_a_planet_with_no_colony_and_no_rival_ship(planet, reason):
    game = terraform(seat("3,0", technology=5), green=seat("2,0", colonies="4,0"))
    assert game.refusal(f"settle {planet}") == reason


def test_the_tenth_cube_is_the_last():
    game = terraform(seat("3,0", technology=5, colonies=cubes(9))).do("settle 3,0")
    assert (len(game.player(RED).colonies), game.stack_done) == (10, True)


def test_from_military_five_deploy_may_settle_where_it_lands():
    assert running(BOARD, "red Deploy", red=seat(military=4)).do("fly 2,0").stack_done
    game = running(BOARD, "red Deploy", red=seat(military=5, technology=5)).do("fly 2,0")
    assert game.offers() == ["settle 2,0", "pass"]
    assert game.refusal("settle 3,0") == "Deploy settles only the planet under your ship."
    assert game.do("settle 2,0").colonies(RED) == "2,0"


def test_deploy_may_settle_without_moving():
    game = running(BOARD, "red Deploy", red=seat("2,0", military=5)).do("pass", "settle 2,0")
    assert game.colonies(RED) == "2,0"


def test_deploy_settles_no_occupied_planet():
    game = running(BOARD, "red Deploy", red=seat(military=5), green=seat(colonies="2,0"))
    assert (game.do("fly 2,0").stack_done, game.colonies(RED)) == (True, "")


@pytest.mark.parametrize("card", ["Maneuver", "Aggression"])
def test_other_flights_settle_nothing(card):
    game = running(BOARD, f"red {card}", red=seat(military=7)).do("fly 2,0")
    assert (game.stack_done, game.colonies(RED)) == (True, "")
