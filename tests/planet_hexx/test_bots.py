"""What the bots do in small positions with one right answer."""

from random import Random

import pytest

from engine.ai.evaluators import evaluator_for
from engine.ai.levels import BotMemory, Budget, choose
from rules.core.contract import CHANCE, OVER
from rules.planet_hexx.actions import Action, Verb
from tests.planet_hexx.kit import BLUE, FIVE_UPLOADS, GREEN, HEXX, RED, beginning, seat, turn

NO_MAPS = "Stowaway"


def choice(game, level="normal", seed=0):
    action = choose(HEXX.strategy, level, game.view(game.actor), seed, Budget(work=16))
    return game.state.notation(action)


def played_on(game):
    """Red's choices as far as the next roll, draw or rival."""
    while game.actor == RED:
        game.state.apply(choose(HEXX.strategy, "normal", game.view(RED), 0, Budget(work=16)))
    return game


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_every_level_takes_a_win(level):
    game = turn(red=seat(data=3, hand="Space Pirate, Junkworld", uploads=FIVE_UPLOADS))
    assert {choice(game, level, seed) for seed in range(5)} == {"upload Space Pirate"}


def test_a_bot_plans_three_actions_to_win():
    red = seat(
        "D", data=2, hand="Space Pirate, Very Long Straw, Skeleton Key", uploads=FIVE_UPLOADS
    )
    assert played_on(turn(red=red)).state.winners() == [RED]


def test_with_the_data_in_hand_a_bot_stops_in_space_rather_than_land():
    red = seat("D", landed="D", data=3, hand=NO_MAPS, uploads=FIVE_UPLOADS)
    assert played_on(turn("D @ P", P="Buffet Prime", red=red).move(4)).state.winners() == [RED]


def test_a_bot_flies_round_a_toll_booth_to_the_richer_planet():
    diagram = """
           T c P
        D @ a"""
    game = turn(diagram, T="Toll Booth", P="Buffet Prime", red=seat(data=1, hand=NO_MAPS)).move(3)
    assert choice(game) == "fly 1,0"
    assert choice(game.fly("a")) == "fly 2,-1"


def test_a_bot_with_nowhere_to_land_places_a_planet_one_hex_from_its_ship():
    game = turn("D @ a b c", red=seat("c", landed="D", hand="Buffet Prime"))
    assert choice(game) == "place Buffet Prime"
    game.do("place Buffet Prime")
    game.marks.append("N")
    assert "N" in game.do(choice(game)).move(1).hexes()


def test_expert_considers_a_move_only_if_some_roll_would_gain_something():
    def considered(game):
        return [game.state.notation(plan[0]) for _, plan in HEXX.strategy.options(game.state, 6)]

    assert "move" in considered(turn("D @ a b c", red=seat("a")))
    assert "move" not in considered(turn("D @ a b c", red=seat("@", landed="D")))


def test_a_thorough_search_is_given_a_choice_of_discards_and_any_other_only_the_best():
    hand = "Stowaway, Moon Cow, Time Loop, Tax Audit, Wormhole, Junkworld, Skeleton Key"
    state = turn(red=seat(hand=hand)).do("pass").state
    best, several = (HEXX.strategy.options(state, 10, thorough=flag) for flag in (False, True))
    assert (len(best), len(several)) == (1, 4) and several[0] == best[0]


def test_expert_chooses_the_mission_with_commoner_hexes_and_other_levels_choose_either():
    game = beginning()
    for file in (2, 0):  # The Prophecy needs a second Dilemma, and its back a second Planet.
        game.state.apply(Action(Verb.FILE, file))
    assert {choice(game, "expert", seed) for seed in range(8)} == {"side 1"}
    assert {choice(game, "hard", seed) for seed in range(8)} == {"side 0", "side 1"}


def test_a_bot_turns_a_hex_so_that_its_own_ship_can_enter():
    game = turn(red=seat("a", hand="Port Plunder")).do("place Port Plunder")
    game.marks.append("N")
    assert "N" in game.do(choice(game)).move(1).hexes()


def test_a_bot_keeps_the_hex_that_its_file_needs():
    hand = "Stowaway" + ", Very Long Straw" * 6
    game = turn(red=seat(hand=hand, uploads=FIVE_UPLOADS)).do("pass")
    assert choice(game) == "discard Very Long Straw"


def test_a_bot_with_data_to_spare_digs_for_the_type_it_lacks():
    game = turn(red=seat(data=9, hand="Tax Audit", uploads=FIVE_UPLOADS))
    assert choice(game) == "refresh Tax Audit"


def test_a_bot_robs_the_leader():
    blue = seat(data=2, uploads="Junkworld, Wormhole")
    game = turn(seats=3, red=seat(hand="Space Pirate"), green=seat(data=3), blue=blue)
    assert choice(game.do("event Space Pirate")) == f"rival {BLUE}"


def test_a_bot_springs_a_surprise_that_pays_and_keeps_one_that_would_not():
    def met(data):
        green = seat("a", hand="Stowaway", uploads="Junkworld, Wormhole")
        return turn(windows=True, red=seat(data=data), green=green).move(2, "a")

    assert met(2).actor == GREEN
    assert (choice(met(2)), choice(met(0))) == ("surprise Stowaway", "pass")


def test_the_fitted_weights_are_those_of_todays_features():
    assert evaluator_for(HEXX.strategy).calibrated


def test_expert_does_not_spend_its_last_action_on_a_planet_for_its_rivals():
    red = seat("a", landed="D", hand="Buffet Prime, Big Empty")
    game = turn(seats=3, red=red).do("refresh Big Empty", "draw Big Empty")
    game.do("refresh Big Empty", "draw Big Empty")
    assert choice(game, "expert") != "place Buffet Prime"


def test_expert_stops_a_rival_who_is_about_to_win():
    green = seat("a", data=3, uploads="Clingy Moon, Big Empty, Moon Cow, Time Loop, Skeleton Key")
    game = turn(red=seat(hand="Budget Cut"), green=green)
    game.state.turn = game.state.turn._replace(actions=1, taken=2)
    assert choice(game, "expert") == "event Budget Cut"


def test_a_draw_is_searched_as_a_hex_that_the_file_needs_or_one_that_it_does_not():
    game = turn(red=seat(hand="Tax Audit", uploads=FIVE_UPLOADS))
    game.state.apply(next(a for a in game.state.actions() if a.verb == "refresh"))
    (hits, hit), (misses, miss) = HEXX.strategy.outcomes(game.state)
    hold_values = [game.state.card(card).type for card in game.state.deck]
    assert (hits, hits + misses) == (hold_values.count("alien"), len(hold_values))
    drawn = [then.card(then.players[RED].hand[0]).type for then in (hit, miss)]
    assert drawn[0] == "alien" != drawn[1]


def ambushes(hand):
    """What Red's search expects of stopping beside Green, as each weight and Red's data."""
    green = seat("a", hand=hand)
    game = turn(windows=True, red=seat(data=2), green=green).move(2, "a")
    return [(weight, t.players[RED].data) for weight, t in HEXX.strategy.outcomes(game.state)]


def test_a_surprise_is_feared_by_its_chance_whether_or_not_the_guess_holds_it():
    (robbed, left), (spared, kept) = ambushes("Big Empty")
    assert (left, kept) == (0, 2)
    assert 0 < robbed < spared == 1 - robbed
    assert ambushes("Stowaway") == ambushes("Big Empty")


def test_a_bot_ends_its_turn_rather_than_roll_for_nothing():
    red = seat("D", landed="D", hand="Stowaway")
    assert choice(turn("D @", red=red)) == "pass"


def test_expert_opens_legally_and_the_same_way_twice():
    def history():
        state, rng, memory, played = beginning().state, Random(3), BotMemory(), []
        while state.actor != OVER and state.round < 4:
            if state.actor == CHANCE:
                action = rng.choice(state.actions())
            else:
                view = state.view(state.actor)
                action = choose(HEXX.strategy, "expert", view, len(played), Budget(work=24), memory)
            assert action in state.actions()
            state.apply(action)
            played.append(action)
        return played

    assert history() == history()
