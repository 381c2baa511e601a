"""Mission Planning: stacking cards, Ruse and Recon."""

import pytest

from rules.helios.cards import Card
from tests.helios.kit import BLUE, GREEN, RED, planning, seat

BOARD = "@ . A A . ."
THREE = "Maneuver Maneuver Deploy"


def test_a_turn_is_a_card_face_up_a_card_face_down_or_recon():
    game = planning(BOARD, red=seat(hand="Blast"))
    assert game.offers() == ["play Blast", "ruse Blast", "recon"]


def test_a_played_card_leaves_the_hand_and_waits_on_the_stack():
    game = planning(BOARD, red=seat(hand="Training Blast")).do("play Training")
    assert (game.hand(RED), game.levels(RED), game.actor) == ("Blast", (1, 1), GREEN)
    assert [(order.seat, order.card) for order in game.state.stack] == [(RED, Card.TRAINING)]


def test_ruse_works_once_a_round():
    waiting = seat(recon=False)
    game = planning(BOARD, red=seat(hand="Blast Deploy"), green=waiting, blue=waiting)
    game.do("ruse Blast", "pass", "pass")
    assert game.state.stack[0].face_down
    assert game.refusal("ruse Deploy") == "You have used Ruse this round."


def test_recon_draws_three_instead_of_a_card_and_works_once_a_round():
    waiting = seat(recon=False)
    game = planning(BOARD, red=seat(hand="Blast"), green=waiting, blue=waiting)
    game.do("recon").draw(THREE)
    assert (game.hand(RED), game.state.stack) == ("Blast Deploy Maneuver Maneuver", ())
    assert game.do("pass", "pass").refusal("recon") == "You have used Recon this round."


@pytest.mark.parametrize(("left", "told"), [("Blast", "1 card"), ("", "0 cards")])
def test_recon_draws_what_a_short_deck_has(left, told):
    hand = f"{THREE} Aggression Terraform Terraform Invasion Invasion Training Research"
    game = planning(BOARD, red=seat(hand=hand, jettisoned="" if left else "Blast"))
    assert game.do("recon").draw(left).actor == GREEN
    assert game.log() == [f"Red spent a turn on Recon: {told}."]


def test_a_draw_is_as_likely_as_its_share_of_the_deck():
    game = planning(BOARD, red=seat(hand="Maneuver Blast", damage=3)).do("recon")
    odds = dict(zip(game.offers(), game.state.weights(), strict=True))
    assert (odds["draw Maneuver"], odds["draw Invasion"], odds["draw Damage"]) == (1, 2, 3)
    assert "draw Blast" not in odds


def recon_beside(green, **red):
    return planning(BOARD, red=seat("2,0", **red), green=green).do("recon").draw(THREE)


@pytest.mark.parametrize(
    "green",
    [
        seat("3,0", technology=4),
        seat("5,0", technology=4, colonies="3,0"),
        seat("5,0", technology=4, colonies="2,0"),
    ],
    ids=["ship beside", "colony beside", "colony underneath"],
)
def test_recon_learns_one_level_from_a_neighbour_who_is_ahead(green):
    game = recon_beside(green)
    assert game.offers() == ["raise Technology", "pass"]
    assert game.do("raise Technology").levels(RED) == (1, 2)
    assert game.log()[-1] == "Red learned from a neighbour: Tech 1 to 2."


def test_recon_raises_only_one_track_of_two():
    game = recon_beside(seat("3,0", military=3, technology=3))
    assert game.targets("raise") == {"Military", "Technology"}
    assert (game.do("raise Military").levels(RED), game.actor) == ((2, 1), GREEN)


def test_the_lesson_may_be_declined():
    assert recon_beside(seat("3,0", military=3)).do("pass").levels(RED) == (1, 1)


@pytest.mark.parametrize("green", [seat("3,0"), seat("4,0", military=5)], ids=["level", "far"])
def test_recon_learns_nothing_from_an_equal_or_from_two_hexes_away(green):
    assert recon_beside(green).actor == GREEN


def test_recon_measures_from_the_ship_and_not_from_colonies():
    game = planning(BOARD, red=seat("1,0", colonies="3,0"), green=seat("4,0", military=5))
    assert game.do("recon").draw(THREE).actor == GREEN


def test_ships_that_share_the_wormhole_are_neighbours():
    game = planning(BOARD, blue=seat(military=2)).do("recon").draw(THREE)
    assert game.targets("raise") == {"Military"}


def test_recon_cannot_break_the_military_cap():
    game = recon_beside(seat("3,0", military=9, technology=8), military=7)
    assert game.refusal("raise Military") == "Military is capped until Technology 8."


def test_a_track_where_nobody_near_is_ahead_is_refused():
    game = recon_beside(seat("3,0", military=2))
    assert "has higher Technology" in game.refusal("raise Technology")


def test_damage_cannot_be_played_either_way_up():
    game = planning(BOARD, red=seat(hand="Damage Blast"))
    assert game.refusal("play Damage").startswith("Damage cannot be played")
    assert game.refusal("ruse Damage").startswith("Damage cannot be played")


def test_a_pass_needs_no_playable_card_and_no_recon():
    assert planning(BOARD, red=seat(hand="Damage")).offers() == ["recon"]
    game = planning(BOARD, red=seat(hand="Damage", recon=False))
    assert game.offers() == ["pass"]
    assert game.do("pass").log() == ["Red had no card to play."]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("pass", "only with no card to play and no Recon"),
        ("play Deploy", "not in your hand"),
        ("ruse Deploy", "not in your hand"),
        ("play Ruse", "Only Ganymede"),
        ("fly 1,0", "Nothing moves while you plan"),
    ],
)
def test_planning_refusals(move, reason):
    assert reason in planning(BOARD, red=seat(hand="Blast", recon=False)).refusal(move)


def test_the_prompt_asks_the_player_and_informs_the_rest():
    game = planning(BOARD, turn=4, to_play=BLUE)
    assert game.prompt(BLUE).startswith("Turn 4 of 5")
    assert game.prompt(RED) == "Blue is choosing a card"
