"""Maneuver, Deploy and Aggression as ways to move, and jettisoning."""

import pytest

from rules.helios.cards import Card
from tests.helios.kit import GREEN, RED, running, seat

LANE = "@ . . . . . . A ."
MOVERS = ["Maneuver", "Deploy", "Aggression"]


def lane(last):
    return {f"{q},0" for q in range(1, last + 1)}


@pytest.mark.parametrize("card", MOVERS)
def test_technology_sets_how_far_a_ship_flies_from_the_wormhole(card):
    for technology, reach in enumerate([2, 3, 3, 4, 4, 4, 5, 5, 5, 5], start=1):
        game = running(LANE, f"red {card}", red=seat(technology=technology))
        assert game.targets("fly") == lane(reach)


@pytest.mark.parametrize("card", MOVERS)
def test_a_ship_may_stay_where_it_is(card):
    game = running(LANE, f"red {card}").do("pass")
    assert (game.ship(RED), game.log()[0]) == ("0,0", "Red stayed put.")


def test_one_flight_ends_the_card():
    game = running(LANE, "red Maneuver").do("fly 1,0")
    assert (game.ship(RED), game.stack_done) == ("1,0", True)
    assert game.log()[0] == "Red flew 1 hex."


@pytest.mark.parametrize("card", MOVERS)
def test_a_rival_ship_can_be_neither_entered_nor_passed(card):
    game = running(LANE, f"red {card}", red=seat(technology=7), green=seat("2,0"))
    assert game.offers() == ["fly 1,0", "pass"]
    assert game.refusal("fly 2,0") == "A ship is there, and two cannot share a hex."
    assert game.refusal("fly 3,0") == "Ships block every way there."


def test_going_round_a_ship_costs_the_longer_way():
    board = """
         . .
        @ . . A
    """
    game = running(board, "red Maneuver", green=seat("1,0"))
    assert game.refusal("fly 2,0") == "That takes 3 movement, and you have 2."


def test_colonies_do_not_block():
    game = running("@ A .", "red Maneuver", green=seat(colonies="1,0"))
    assert game.targets("fly") == lane(2)


def test_the_wormhole_is_closed_while_held_and_plain_space_once_empty():
    board, red = "A . @ . . .", seat("-1,0")
    assert running(board, "red Maneuver", red=red).targets("fly") == {"-2,0"}
    game = running(board, "red Maneuver", red=red, green=seat("2,0"), blue=seat("3,0"))
    assert game.targets("fly") == {"-2,0", "0,0", "1,0"}


def test_asteroids_cost_one_to_enter():
    assert running("@ . * A", "red Maneuver").targets("fly") == lane(2)


def test_asteroids_cost_two_to_leave():
    game = running("@ * . A", "red Maneuver")
    assert game.targets("fly") == lane(1)
    assert game.refusal("fly 2,0") == (
        "That takes 3 movement, and you have 2. Leaving asteroids costs 2."
    )
    assert running("@ * . A", "red Maneuver", red=seat("1,0")).targets("fly") == {"2,0"}


def test_a_flight_takes_the_cheapest_way():
    board = """
         . . .
        @ * * A
    """
    game = running(board, "red Maneuver", red=seat(technology=7)).do("fly 3,0")
    flew = next(event for event in game.events if hasattr(event, "path"))
    assert [game.state.board.name(cell) for cell in flew.path[1:-1]] == ["1,-1", "2,-1", "3,-1"]
    assert flew.cost == 4


def test_a_very_long_way_is_called_far_and_not_blocked():
    game = running("@" + " *" * 60 + " A", "red Maneuver")
    assert game.refusal("fly 61,0").startswith("That takes 121 movement")


def test_flying_to_where_the_ship_is_is_refused():
    assert running(LANE, "red Deploy").refusal("fly 0,0") == "Your ship is there already."


def test_each_of_up_to_three_jettisoned_cards_adds_one_movement():
    game = running(LANE, "red Maneuver", red=seat(hand="Blast Damage Invasion Invasion"))
    for reach, card in enumerate(["Invasion", "Damage", "Blast"], start=3):
        assert game.do(f"jettison {card}").targets("fly") == lane(reach)
    assert game.refusal("jettison Invasion") == "One Maneuver jettisons 3 cards at most."


def test_a_second_maneuver_may_jettison_three_more():
    red = seat(hand="Damage Damage Damage Damage")
    game = running(LANE, "red Maneuver, red Maneuver", red=red)
    game.do(*["jettison Damage"] * 3, "pass")
    assert (game.targets("jettison"), game.targets("fly")) == ({"Damage"}, lane(2))


@pytest.mark.parametrize("card", ["Deploy", "Aggression"])
def test_only_maneuver_jettisons(card):
    game = running(LANE, f"red {card}", red=seat(hand="Blast"))
    assert game.refusal("jettison Blast") == "Only Maneuver lets you jettison cards."


def test_a_jettisoned_card_never_comes_back_and_damage_stops_counting():
    game = running(LANE, "red Maneuver", red=seat(hand="Blast Damage"))
    assert game.state.scores()[RED] == -1
    game.do("jettison Blast", "jettison Damage", "pass")
    assert len(game.player(RED).deck) == 10 and Card.BLAST not in game.player(RED).deck
    assert (game.state.scores()[RED], game.state.damage_left) == (0, 24)


def test_damage_taken_this_round_cannot_be_jettisoned():
    game = running(LANE, "red Blast, green Maneuver").do("blast 1", "pass")
    assert game.actor == GREEN
    assert game.refusal("jettison Damage") == "Only a card in your hand can be jettisoned."


def test_figure_6_three_cards_take_technology_seven_to_eight_movement():
    green = seat(technology=7, hand="Blast Deploy Invasion")
    game = running(LANE + " .", "green Maneuver", green=green)
    assert game.targets("fly") == lane(5)
    game.do("jettison Blast", "jettison Deploy", "jettison Invasion")
    assert game.targets("fly") == lane(8)
    assert game.do("fly 8,0").ship(GREEN) == "8,0"
