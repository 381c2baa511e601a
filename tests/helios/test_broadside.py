"""Advanced Aggression."""

import pytest

from tests.helios.kit import GREEN, RED, running, seat

BOARD = """
     . . .
    @ . . . . A
"""


def charge(board=BOARD, *, technology=1, ship="0,0", **rivals):
    red = seat(ship, military=2, technology=technology)
    return running(board, "red Aggression", red=red, **({"green": seat("2,0")} | rivals))


def test_a_broadside_takes_the_hex_and_sends_its_ship_to_any_free_neighbour():
    game = charge(blue=seat("3,-1")).do("broadside 1")
    assert game.targets("push") == {"1,0", "2,-1", "3,0"}
    game.do("push 3,0")
    assert (game.ship(RED), game.ship(GREEN), game.player(GREEN).damage) == ("2,0", "3,0", 0)
    assert game.log()[:3] == [
        "Red flew 2 hexes.",
        "Red broadsided Green.",
        "Red pushed Green’s ship 1 hex.",
    ]
    assert game.stack_done


def test_a_broadside_needs_military_two():
    game = running(BOARD, "red Aggression", green=seat("2,0"))
    assert game.refusal("broadside 1") == "A broadside needs Military 2."


def test_neither_greater_strength_nor_shields_stop_it():
    assert charge(green=seat("2,0", military=10, technology=9)).targets("broadside") == {"1"}


@pytest.mark.parametrize("card", ["Maneuver", "Deploy"])
def test_no_other_card_broadsides(card):
    game = running(BOARD, f"red {card}", red=seat(military=2), green=seat("2,0"))
    assert "Only Aggression" in game.refusal("broadside 1")


def test_the_target_must_be_within_movement():
    assert charge(green=seat("3,0")).refusal("broadside 1").startswith("That takes 3 movement")
    assert "Leaving asteroids" in charge("@ * . A").refusal("broadside 1")


def test_the_attacker_flies_on_with_what_is_left():
    game = charge(technology=4).do("broadside 1", "push 2,-1")
    assert "4,0" in game.targets("fly") and "5,0" not in game.targets("fly")
    assert game.do("fly 4,0").ship(RED) == "4,0"


def test_one_card_makes_one_broadside():
    game = charge(technology=7, blue=seat("3,0")).do("broadside 1", "push 2,-1")
    assert game.refusal("broadside 2") == "Aggression allows one broadside only."


def test_the_push_is_compulsory_and_of_one_hex():
    game = charge(blue=seat("3,-1")).do("broadside 1")
    assert game.refusal("pass") == "A broadsided ship must leave the hex that you took."
    assert game.refusal("push 4,0").startswith("This push goes 1 hex at most")
    assert game.refusal("push 3,-1") == "A ship is there already."


def test_a_cornered_ship_goes_to_the_hex_that_the_attacker_left():
    assert charge("@ . A", ship="1,0").do("broadside 1").offers() == ["push 1,0"]


def test_a_ship_with_no_free_hex_beside_it_is_spared():
    game = charge("@ A", green=seat("1,0"))
    assert game.refusal("broadside 1") == "That ship has no free hex to be pushed into."


def test_ships_that_share_the_wormhole_are_spared_but_the_last_one_is_not():
    game = charge(ship="1,0", green=seat())
    assert game.refusal("broadside 1") == "Ships that share the wormhole cannot be broadsided."
    assert charge(ship="1,0", green=seat(), blue=seat("5,0")).targets("broadside") == {"1"}
