"""Moving, landing, collecting and the four icons."""

from random import Random

import pytest

from rules.core.contract import CHANCE
from rules.planet_hexx import reach, routes
from rules.planet_hexx.actions import Verb
from rules.planet_hexx.effects import Lose
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.pack import Ability, Card, HexType, Icon
from rules.planet_hexx.state import Flight
from tests.planet_hexx.kit import GREEN, RED, crowded, seat, turn, with_cards

FORK = """
       T c
    D @ a b"""


def test_a_move_is_a_roll_of_a_fair_six_sided_die():
    game = turn().do("move")
    assert game.actor == CHANCE
    assert game.offers() == [f"roll {face}" for face in range(1, 7)]
    assert game.state.weights() == [1] * 6


def test_a_ship_flies_freely_through_space_as_far_as_the_roll():
    game = turn("D @ a b c d").move(3, "a b c")
    assert (game.ship(), game.actions_left, game.state.flight) == ("c", 2, None)


def test_a_ship_may_stop_short_of_the_roll():
    game = turn("D @ a b c").move(3, "a").do("pass")
    assert (game.ship(), game.log()[-1]) == ("a", "Red flew 1 hex to Big Empty.")


def test_a_ship_flies_only_to_a_hex_next_to_it():
    assert "out of reach" in turn("D @ a b").move(1).refusal("fly b")


def test_ships_share_hexes():
    assert turn(green=seat("a")).move(1, "a").ship() == "a"


def test_a_ship_enters_no_hex_twice_in_one_move():
    game = turn("D @ a b c").move(6, "a b")
    assert game.refusal("fly a") == "A ship may not enter a hex twice in one Move."


def test_mistake_entering_a_planet_ends_the_move_and_the_rest_is_lost():
    game = turn("@ D a").move(6, "D")
    assert game.offers() == ["collect", "pass"]
    assert "the rest of the roll is lost" in game.refusal("fly a")
    assert "the rest of the roll is lost" in game.do("collect").refusal("fly a")


def test_a_landing_in_an_earlier_action_is_not_blamed_for_a_ship_that_has_not_rolled():
    game = turn("@ D a").move(6, "D").do("collect", "refresh Big Empty").deal()
    assert game.refusal("fly a") == "Take a Move action first, and roll the die."


def test_start_comes_before_the_action_and_can_spoil_it():
    fee = Card("Meter", HexType.SPACE, "", "", abilities=(Ability(Icon.START, (Lose(1),)),))
    for data, uploads in ((4, 1), (3, 0)):
        game = turn("D @ M", M="Meter", pack=with_cards(fee), red=seat("M", data=data))
        assert game.do("upload Big Empty").state.scores()[RED] == uploads
        assert (game.log()[0], game.actions_left) == ("Red set off Meter (Start).", 2)


def test_mistake_by_default_a_ship_cannot_bounce_between_two_planets():
    game = turn("D @ P", P="Junkworld", red=seat("D", landed="D")).move(1, "@").move(1)
    assert game.refusal("fly D").endswith("visit two other planets before you return.")
    game.fly("P").do("pass")
    assert "visit a third planet" in game.move(2).refusal("fly D")


def test_with_bouncing_the_planet_just_left_is_closed_until_you_land_on_another():
    game = turn("D @ P", P="Junkworld", red=seat("D", landed="D"), no_bouncing=False)
    game.move(1, "@").move(1)
    assert game.refusal("fly D").endswith("Delta Colony: visit another planet before you return.")
    game.fly("P").do("pass")
    assert game.move(2, "@ D").ship() == "D"


def test_a_closed_planet_stays_closed_from_turn_to_turn_and_only_for_that_ship():
    game = turn(red=seat(landed="D")).end_turn()
    assert reach.closed_planets(game.state, GREEN) == {}
    assert game.end_turn().move(1).hexes() == "a"


@pytest.mark.parametrize(("no_bouncing", "open_planets"), [(False, "D Q"), (True, "Q")])
def test_mistake_no_bouncing_closes_the_last_two_planets(no_bouncing, open_planets):
    three = """
           Q
        D @
           P"""
    planets = {"P": "Junkworld", "Q": "Beta Colony"}
    game = turn(three, **planets, red=seat(landed="P D"), no_bouncing=no_bouncing).move(1)
    assert game.hexes() == open_planets
    assert not no_bouncing or "visit a third planet" in game.refusal("fly D")


def test_a_barrier_on_either_hex_closes_the_edge_both_ways():
    walled = {"diagram": "D @ C a", "C": "Cosmic Cul-de-Sac"}
    assert "barrier is in the way" in turn(**walled).move(6).refusal("fly C")
    assert "barrier is in the way" in turn(**walled, red=seat("C")).move(6).refusal("fly @")


def test_a_planets_own_way_in_does_not_open_a_neighbours_barrier():
    game = turn("D @ a C F", C="Cosmic Cul-de-Sac/3", F="Fort Knocks", red=seat("C", data=5))
    assert game.move(6).hexes() == "a"


def test_landing_offers_one_cube_for_the_data_store():
    game = turn().move(1, "D").do("collect")
    assert (game.data(), game.cubes("D")) == (1, 4)


def test_collecting_is_optional_and_declining_triggers_nothing():
    game = turn("D @ P", P="Beta Colony").move(1, "P").do("pass")
    assert (game.actor, game.data(), game.cubes("P"), len(game.hand())) == (RED, 0, 4, 1)


def test_a_planet_that_gives_more_gives_only_what_it_has():
    assert turn("D @ P", P="Buffet Prime", cubes={"P": 1}).move(1, "P").do("collect").data() == 1


def test_mistake_an_empty_planet_gives_no_cube_and_no_collect_ability():
    game = turn("D @ P", P="Port Plunder", cubes={"P": 0}, green=seat(data=3)).move(1, "P")
    assert (game.data(), game.data(GREEN)) == (0, 3)
    assert "nothing to collect, and no Collect ability" in game.refusal("collect")


def test_a_ship_that_is_already_on_a_planet_cannot_collect_again():
    game = turn(red=seat("D", landed="D"))
    assert game.refusal("collect") == "You collect only as you land on a planet."


def test_through_fires_on_a_hex_that_is_crossed_but_not_where_a_move_starts_or_ends():
    toll = {"diagram": "D @ T a", "T": "Toll Booth", "red": seat(data=3)}
    assert turn(**toll).move(2, "T a").data() == 2
    assert turn(**toll).move(1, "T").move(1, "a").data() == 3


def test_stop_fires_where_a_move_ends_but_not_on_the_way():
    diner = {"diagram": "D @ S a", "S": "All-Night Diner"}
    assert turn(**diner).move(1, "S").actions_left == 3
    assert turn(**diner).move(2, "S a").actions_left == 2


def test_stop_fires_on_a_planet_after_collecting():
    tax = Card("Tax", HexType.PLANET, "", "", cubes=1, abilities=(Ability(Icon.STOP, (Lose(1),)),))
    game = turn("D @ T", T="Tax", pack=with_cards(tax)).move(1, "T").do("collect")
    assert game.data() == 0


def test_stop_fires_on_a_planet_with_no_cubes():
    game = turn("D @ P", P="Bureaucron", cubes={"P": 0}, red=seat(landed="D"))
    assert game.move(1, "P").actions_left == 1


def test_start_fires_on_the_hex_where_the_action_starts_and_not_on_the_way():
    catapult = {"diagram": "D @ C a b", "C": "Orbital Catapult"}
    assert turn(**catapult, red=seat("C")).move(1).movement == 4
    assert turn(**catapult).move(3, "C a").movement == 1


def test_staying_put_triggers_nothing():
    game = turn("D @ S", S="All-Night Diner", red=seat("S")).move(4).do("pass")
    assert (game.actions_left, game.log()[-1]) == (2, "Red chose to stay at All-Night Diner.")
    assert "collect" not in turn(red=seat("D")).move(4).do("pass").offers()


def test_a_ship_moved_by_an_effect_collects_nothing_triggers_nothing_and_cannot_land_there_next():
    game = turn(
        "D @ P\n   a", P="Bureaucron", red=seat(hand="Body Snatcher", landed="D"), green=seat("P")
    )
    game.do("event Body Snatcher")
    assert (game.ship(), game.data(), game.actions_left) == ("P", 0, 2)
    assert "You last landed on Bureaucron" in game.move(1, "@").move(1).refusal("fly P")


def test_the_player_chooses_the_path_and_the_routes_on_offer_put_the_cheaper_first():
    game = turn(FORK, T="Toll Booth", red=seat(data=2)).move(2)
    free, tolled = routes.destinations(game.state)[game.marks.index("c")]
    assert [game.marks[tile] for tile in free.path + tolled.path] == list("@ac@Tc")
    assert (free.data, tolled.data) == (0, -1)


def test_the_routes_on_offer_reach_just_where_single_steps_can_and_fly_as_they_promise():
    def ends(state):
        found = {state.players[state.active].ship}
        for action in state.actions() if isinstance(state.pending[-1], Steer) else ():
            if action.verb is Verb.FLY:
                after = state.copy()
                after.apply(action)
                found |= ends(after)
        return found

    rng = Random(4)
    for _ in range(40):
        state = crowded()
        player = state.players[state.active]
        player.ship, face = rng.randrange(60), rng.randint(1, 4)
        state.flight = Flight((player.ship,), face, face)
        state.then(Steer(state.active))
        state.run()
        if state.flight is None:
            continue
        offered = routes.destinations(state)
        assert set(offered) == ends(state)
        for route in (route for choices in offered.values() for route in choices):
            flown = state.copy()
            for action in routes.plan(state, route):
                assert action in flown.actions()
                flown.apply(action)
            pilot = flown.players[state.active]
            assert (pilot.ship, flown.flight) == (route.path[-1], None)
            assert (pilot.data, flown.turn.discount) == (player.data + route.data, route.discount)
