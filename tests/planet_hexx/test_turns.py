"""The turn, Refresh, events, the end of the turn, and the house rules against dead ends."""

import pytest

from rules.core.contract import CHANCE, OVER
from tests.planet_hexx.kit import BLUE, GREEN, RED, seat, turn


def test_a_turn_is_three_actions_and_one_may_be_repeated():
    game = turn()
    for left in (3, 2, 1):
        assert (game.actor, game.actions_left) == (RED, left)
        game.do("refresh Big Empty").deal()
    assert (game.actor, game.actions_left) == (GREEN, 3)


def test_a_player_may_take_no_action_at_all():
    game = turn().end_turn()
    assert game.actor == GREEN
    assert game.log() == ["Red left 3 actions unused."]


def test_the_five_actions_are_place_move_upload_refresh_and_event():
    game = turn(red=seat(data=3, hand="Big Empty, Space Pirate"))
    verbs = {offer.split()[0] for offer in game.offers()}
    assert verbs == {"place", "move", "upload", "refresh", "event", "pass"}


def test_turns_go_round_the_table_and_a_round_starts_with_the_first_player():
    game = turn(seats=3, first=BLUE)
    assert [(game.end_turn().actor, game.state.round) for _ in range(3)] == [
        (GREEN, 1),
        (BLUE, 2),
        (RED, 2),
    ]


def test_refresh_discards_one_hex_and_draws_one():
    game = turn(red=seat(hand="Wormhole, Moon Cow")).do("refresh Wormhole", "draw Junkworld")
    assert game.hand() == ["Junkworld", "Moon Cow"]
    assert (game.discards(), game.actions_left) == (["Wormhole"], 2)
    assert game.refusal("refresh Wormhole") == "That hex is not in your hand."


def test_an_event_is_paid_for_then_resolved_then_discarded():
    game = turn(red=seat(data=3, hand="Budget Teleporter")).do("event Budget Teleporter")
    assert (game.data(), game.ship(), game.discards()) == (2, "@", [])
    game.do("pick a")
    assert (game.ship(), game.discards()) == ("a", ["Budget Teleporter"])


def test_an_event_that_cannot_be_paid_for_is_refused():
    game = turn(red=seat(data=1, hand="Time Loop"))
    assert game.refusal("event Time Loop") == "Time Loop costs 2 data, and you have 1."


def test_a_map_hex_is_not_an_event():
    assert "is a map hex" in turn().refusal("event Big Empty")


def test_at_the_end_of_the_turn_you_draw_up_to_six():
    assert len(turn(red=seat(hand="Wormhole, Moon Cow")).end_turn().hand()) == 6


def test_at_the_end_of_the_turn_you_discard_down_to_six():
    game = turn(red=seat(hand="Wormhole, Moon Cow" + ", Big Empty" * 6)).do("pass")
    assert game.prompt(RED) == "Keep 6: discard 2 hexes"
    game.do("discard Wormhole", "discard Moon Cow")
    assert (game.actor, game.hand()) == (GREEN, ["Big Empty"] * 6)


def test_when_the_deck_runs_out_the_discards_become_the_deck():
    game = turn(discards="Wormhole, Moon Cow")
    game.state.deck = (game.state.pack.number("Junkworld"),)
    game.do("pass", "draw Junkworld")
    assert (game.offers(), game.discards()) == (["draw Wormhole", "draw Moon Cow"], [])


def test_with_no_deck_and_no_discards_you_draw_what_there_is():
    game = turn(discards="Wormhole")
    game.state.deck = ()
    game.do("pass", "draw Wormhole")
    assert (game.actor, game.hand()) == (GREEN, ["Big Empty", "Wormhole"])


def test_every_hex_of_the_deck_is_as_likely_as_any_other():
    game = turn()
    game.state.deck = tuple(map(game.state.pack.number, ["Junkworld", "Wormhole", "Wormhole"]))
    game.do("pass")
    assert (game.actor, game.state.weights()) == (CHANCE, [1, 2])


def test_a_hex_grants_its_extra_actions_once_a_turn_and_again_next_turn():
    game = turn("D @ S", S="All-Night Diner").move(1, "S")
    assert game.actions_left == 3
    assert game.move(1, "@").move(1, "S").actions_left == 1
    game.end_turn().end_turn()
    assert game.move(1, "@").move(1, "S").actions_left == 2


def test_two_copies_of_a_hex_each_grant_their_actions():
    game = turn("D @ S T", S="All-Night Diner", T="All-Night Diner")
    assert game.move(1, "S").move(1, "T").actions_left == 3


def test_a_ship_walled_off_from_the_base_may_spend_a_move_to_return():
    game = turn("D @ C a", C="Cosmic Cul-de-Sac", red=seat("a")).do("rescue")
    assert (game.ship(), game.actions_left) == ("@", 2)


def test_a_ship_behind_a_closed_planet_is_stranded_unless_other_planets_reopen_it():
    assert "rescue" in turn("@ D a", red=seat("a", landed="D")).offers()
    assert "rescue" in turn("@ D a P", P="Junkworld", red=seat("a", landed="D")).offers()
    game = turn("@ D a P Q", P="Junkworld", Q="Clingy Moon", red=seat("a", landed="D"))
    assert "rescue" in game.offers(), "P closes behind the ship, and blocks its way back"
    game = turn("@ D a P\n     Q", P="Junkworld", Q="Clingy Moon", red=seat("a", landed="D"))
    assert "no legal path to the base" in game.refusal("rescue")


def test_the_house_rules_count_a_wormhole_and_a_cul_de_sac_as_ways_to_go():
    holes = {"V": "Wormhole", "W": "Wormhole", "C": "Asteroid Alley/1"}
    game = turn("D @ V C W a", **holes, red=seat("a"))
    assert "no legal path to the base" in game.refusal("rescue")
    game = turn("D @ C", C="Cosmic Cul-de-Sac/3", cubes={"D": 2}, green=seat(landed="D"))
    assert game.end_turn().cubes("D") == 2


def test_a_ship_with_nowhere_to_go_cannot_waste_a_move():
    assert "no hex that it may enter" in turn("D @", red=seat(landed="D")).refusal("move")


def test_delta_colony_is_refilled_when_no_data_is_within_reach():
    game = turn("D @ C P", C="Cosmic Cul-de-Sac", P="Junkworld", cubes={"D": 0}).end_turn()
    assert game.cubes("D") == 5
    assert "Delta Colony gained 5 cubes, as no data was within Green’s reach." in game.log()


def test_delta_colony_is_not_refilled_while_data_is_within_reach_however_far():
    game = turn("D @ a b c d e f g P", P="Junkworld", cubes={"D": 0})
    assert game.end_turn().cubes("D") == 0


@pytest.mark.parametrize("no_bouncing", [False, True])
def test_delta_colony_is_not_refilled_under_a_ship_while_it_has_cubes(no_bouncing):
    layout = {"P": "Junkworld", "cubes": {"D": 3, "P": 0}, "no_bouncing": no_bouncing}
    game = turn("D @ P", **layout, green=seat("D", landed="D")).end_turn()
    # Without bouncing, a third planet is needed before the ship may return to Delta Colony.
    assert (game.cubes("D"), game.data(GREEN)) == (3, 1 if no_bouncing else 0)


def test_data_on_the_ships_own_planet_is_in_reach_by_way_of_two_others():
    planets = {"P": "Junkworld", "Q": "Clingy Moon", "cubes": {"D": 0, "P": 2, "Q": 0}}
    game = turn("D @ P\n Q", **planets, green=seat("P", landed="P D")).end_turn()
    assert (game.cubes("D"), game.data(GREEN)) == (0, 0)


def test_data_that_a_stranded_ship_could_reach_from_the_base_is_in_reach():
    game = turn("D @ C a", C="Cosmic Cul-de-Sac", cubes={"D": 2}, green=seat("a")).end_turn()
    assert (game.cubes("D"), game.data(GREEN)) == (2, 0)


@pytest.mark.parametrize("cubes", [0, 3, 5])
def test_a_ship_with_every_planet_closed_to_it_is_given_data_instead_of_a_refill(cubes):
    game = turn("D @ P", P="Junkworld", cubes={"D": cubes}, green=seat(landed="P D")).end_turn()
    assert (game.cubes("D"), game.data(GREEN)) == (cubes, 1)
    assert "Green gained 1 data, as none was within reach." in game.log()


def test_a_ship_walled_in_at_the_base_is_given_data():
    game = turn("D C @", C="Asteroid Alley/1").end_turn()
    assert (game.cubes("D"), game.data(GREEN)) == (5, 1)


def test_after_round_forty_the_most_uploads_win():
    game = turn(round=40, red=seat(data=9), green=seat(uploads="Junkworld")).end_turn()
    assert game.actor == GREEN
    assert (game.end_turn().actor, game.state.winners()) == (OVER, [GREEN])


def test_after_round_forty_a_tie_goes_to_the_most_data_and_may_be_shared():
    game = turn(round=40, seats=3, red=seat(data=2), green=seat(data=1), blue=seat(data=2))
    assert game.end_turn().end_turn().end_turn().state.winners() == [RED, BLUE]
