"""Blast, its push, shields and the Damage pile."""

import pytest

from rules.helios.cards import Card
from tests.helios.kit import GREEN, RED, running, seat

BOARD = "@ . . . . . A . . . ."
AT_THREE = seat("3,0")


def blast(green, red=AT_THREE, board=BOARD, **others):
    return running(board, "red Blast, blue Maneuver", red=red, green=green, **others)


def test_blast_reaches_two_hexes():
    game = blast(seat("5,0"))
    assert game.offers() == ["blast 1", "pass"]
    assert game.refusal("blast 2") == "That ship is 3 hexes away. Blast reaches 2 from your ship."
    assert game.refusal("blast 0") == "Blast needs a rival’s ship to hit."


def test_range_ignores_asteroids_and_ships_in_between():
    game = blast(seat("5,0"), board="@ . . * * A", blue=seat("4,0"))
    assert game.targets("blast") == {"1", "2"}


def test_with_nobody_in_range_it_fizzles():
    game = blast(seat("6,0"))
    assert game.log() == [
        "Red’s Blast fizzled: the nearest ship was 3 hexes away, and the range is 2."
    ]
    assert game.state.stack[0].fizzled


def test_it_may_be_declined():
    game = blast(seat("5,0")).do("pass")
    assert (game.player(GREEN).damage, game.log()) == (0, ["Red let Blast go unused."])


def test_a_hit_costs_a_point_at_once_and_joins_the_deck_at_the_report():
    game = blast(seat("5,0")).do("blast 1", "pass")
    green = game.player(GREEN)
    assert (game.ship(GREEN), game.state.scores()[GREEN]) == ("5,0", -1)
    assert game.log() == ["Red blasted Green: 1 Damage."]
    assert Card.DAMAGE not in green.hand + green.deck
    assert game.do("pass").player(GREEN).deck.count(Card.DAMAGE) == 1


def test_the_push_is_up_to_two_hexes_and_never_onto_or_through_a_ship():
    game = blast(seat("4,0")).do("blast 1")
    assert game.offers() == ["push 5,0", "push 6,0", "pass"]
    assert game.refusal("push 2,0") == "This push goes 2 hexes at most, and not through ships."
    assert game.do("push 6,0").ship(GREEN) == "6,0"


def test_asteroids_do_not_slow_a_push():
    game = blast(seat("4,0"), board="@ . . . * * A .").do("blast 1")
    assert game.targets("push") == {"5,0", "6,0"}


def test_a_pushed_ship_keeps_all_its_own_movement():
    game = running(BOARD, "red Blast, green Maneuver", red=AT_THREE, green=seat("5,0"))
    assert "9,0" in game.do("blast 1", "push 7,0").targets("fly")


def test_a_boxed_in_ship_takes_the_damage_and_stays():
    game = blast(seat("4,0"), blue=seat("5,0")).do("blast 1")
    assert (game.player(GREEN).damage, game.targets("push"), game.state.turned) == (1, set(), 2)


def test_ships_that_share_the_wormhole_can_be_hit():
    game = blast(seat(), red=seat()).do("blast 1", "push 2,0")
    assert (game.ship(RED), game.ship(GREEN)) == ("0,0", "2,0")


@pytest.mark.parametrize(
    ("technology", "ship", "hit"),
    [(6, "7,0", True), (6, "6,0", True), (6, "8,0", False), (5, "7,0", False)],
)
def test_from_technology_six_a_colony_fires_one_hex(technology, ship, hit):
    game = blast(seat(ship), red=seat("3,0", technology=technology, colonies="6,0"))
    assert ("blast 1" in game.offers()) == hit


def test_a_colony_fires_instead_of_the_ship_and_pushes_as_far():
    game = blast(seat("7,0"), red=seat("2,0", technology=6, colonies="6,0"))
    assert game.targets("blast") == {"1", "2"}
    game.do("blast 1", "push 9,0")
    assert [player.damage for player in game.state.players] == [0, 1, 0]
    assert game.state.turned == 2


def test_a_refusal_names_both_ranges_once_colonies_fire():
    game = blast(seat("8,0"), red=seat("2,0", technology=6, colonies="6,0"))
    assert game.refusal("blast 1").endswith("2 from your ship, or 1 from a colony.")


def test_shields_come_at_technology_nine():
    game = blast(seat("5,0", technology=9), blue=seat("2,0", technology=8))
    assert game.targets("blast") == {"2"}
    assert game.refusal("blast 1") == "Technology 9 gives that ship shields."


def test_shields_alone_in_range_make_it_fizzle():
    game = blast(seat("5,0", technology=10))
    assert game.log() == ["Red’s Blast fizzled: every ship in range had shields."]


@pytest.mark.parametrize(("taken", "damage"), [(24, 1), (25, 0)])
def test_damage_lasts_for_twenty_five_cards_and_the_push_outlasts_it(taken, damage):
    game = blast(seat("5,0"), blue=seat(damage=taken)).do("blast 1", "push 7,0")
    assert (game.player(GREEN).damage, game.ship(GREEN)) == (damage, "7,0")
    assert ("no Damage cards are left" in game.log()[0]) == (not damage)
