"""Small Helios positions in which a person would know what to do."""

from random import Random

import pytest

from engine.ai.evaluators import evaluator_for
from engine.ai.levels import Budget, choose
from engine.ai.monte_carlo import play_out
from tests.helios.kit import GREEN, HELIOS, planning, running, seat

EVERY_LEVEL = pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
CAREFUL_LEVELS = pytest.mark.parametrize("level", ["normal", "hard", "expert"])
LANE = ". . @ . A A . B"


def choices(game, level, seeds=6):
    view = game.view(game.actor)
    moves = (choose(HELIOS.strategy, level, view, n, Budget(work=16)) for n in range(seeds))
    return set(map(game.state.notation, moves))


@EVERY_LEVEL
def test_a_ship_flies_to_a_planet_when_terraform_follows(level):
    assert choices(running(LANE, "red Deploy, red Terraform"), level) == {"fly 2,0"}


@CAREFUL_LEVELS
def test_a_new_sector_is_preferred(level):
    red = seat("3,0", colonies="3,0")
    game = running(LANE, "red Deploy, red Terraform", red=red, round=5)
    assert choices(game, level) == {"fly 5,0"}


@EVERY_LEVEL
def test_a_flight_is_stacked_before_cards_that_would_fizzle(level):
    red = seat("1,0", hand="Deploy Terraform Invasion Blast", recon=False)
    game = planning(LANE, turn=4, red=red, green=seat("-2,0"), blue=seat("5,0"))
    assert choices(game, level) == {"play Deploy"}


@CAREFUL_LEVELS
def test_training_is_stacked_first_when_it_wins_the_invasion(level):
    red = seat(colonies="2,0", hand="Training Invasion", recon=False)
    game = planning(LANE, turn=4, round=5, red=red, green=seat(colonies="3,0"))
    assert choices(game, level) == {"ruse Training"}


@CAREFUL_LEVELS
def test_recon_looks_for_a_missing_terraform(level):
    game = planning(LANE, turn=4, round=5, red=seat("5,0", hand="Maneuver Deploy Aggression"))
    assert choices(game, level) == {"recon"}


@EVERY_LEVEL
def test_recon_is_not_wasted_on_the_last_turn(level):
    game = planning(LANE, turn=5, red=seat("5,0", hand="Terraform Invasion"))
    assert choices(game, level) == {"play Terraform"}


def test_a_finished_game_is_judged_by_its_score_and_by_who_won():
    def result(rival):
        red, green = seat("2,0", military=2), seat(colonies=rival)
        state = running("@ . A . B B C", "red Terraform", round=5, red=red, green=green).state
        return play_out(
            HELIOS.strategy, evaluator_for(HELIOS.strategy), state, state.actions()[0], Random(0)
        )

    won_by_one, won_on_military, lost_by_one = map(result, ("4,0", "4,0 5,0", "4,0 6,0"))
    assert won_on_military - lost_by_one > 2 * (won_by_one - won_on_military) > 0


def test_an_attack_is_stacked_face_down():
    red = seat(colonies="2,0", military=3, hand="Invasion", recon=False)
    game = planning(LANE, turn=5, red=red, green=seat(colonies="3,0"))
    assert choices(game, "normal") == {"ruse Invasion"}


def test_the_last_invasion_card_is_dearer_when_a_retreat_may_be_needed():
    def plan(threat):
        red = seat(colonies="2,0", military=3, hand="Invasion Training", recon=False)
        green, blue = seat(colonies="1,0", military=7), seat(colonies="3,0")
        board = "@ A A A\n . A . ."
        game = planning(board, threat, turn=5, round=5, red=red, green=green, blue=blue)
        ratings = HELIOS.strategy.rate(game.state, 5)
        return {game.state.notation(action): rating for rating, action in ratings}["ruse Invasion"]

    assert plan("green Invasion") < plan("green Terraform")


@EVERY_LEVEL
def test_damage_is_jettisoned_and_nothing_else(level):
    game = running(LANE, "red Maneuver, red Terraform", red=seat(hand="Damage Blast Research"))
    assert choices(game, level) == {"jettison Damage"}
    assert choices(game.do("jettison Damage"), level) <= {"fly 2,0", "fly 3,0"}


@CAREFUL_LEVELS
def test_a_spare_card_buys_the_last_hex_to_a_planet(level):
    game = running("@ . . A", "red Maneuver, red Terraform", red=seat(hand="Blast Research"))
    assert choices(game, level) == {"jettison Blast"}


@EVERY_LEVEL
def test_a_beaten_colony_retreats(level):
    red, green = seat(colonies="1,0", military=3), seat(colonies="2,0", hand="Invasion")
    game = running("@ A A A", "red Invasion", red=red, green=green)
    assert choices(game, level) == {"invade 2,0"}
    assert choices(game.do("invade 2,0"), level) == {"retreat 3,0"}


@pytest.mark.parametrize(("attack", "answer"), [(3, "brace"), (4, "pass")])
def test_the_sorority_braces_only_if_the_colony_would_hold(attack, answer):
    green = seat(colonies="2,0", hand="Invasion", faction="The Sorority")
    red = seat(colonies="1,0", military=attack)
    game = running("@ A A A", "red Invasion", red=red, green=green).do("invade 2,0")
    assert game.actor == GREEN
    assert choices(game, "normal") == {answer}


@CAREFUL_LEVELS
def test_a_ship_about_to_terraform_is_blasted_off_the_planets(level):
    ships = {"red": seat("1,0"), "green": seat("2,0"), "blue": seat("0,0")}
    game = running(LANE, "red Blast, green Terraform", round=5, **ships)
    assert choices(game, level) == {"blast 1"}
    assert choices(game.do("blast 1"), level) == {"push 4,0"}


@EVERY_LEVEL
def test_equal_rivals_are_each_as_likely_to_be_hit(level):
    game = running(". . @ . .\n . . A . .", "red Blast", round=5)
    assert choices(game, level, seeds=12) == {"blast 1", "blast 2"}


def test_the_leader_is_not_singled_out():
    game = running("A . @ . . . B B", "red Blast", round=5, green=seat(colonies="4,0 5,0"))
    assert choices(game, "normal", seeds=12) == {"blast 1", "blast 2"}


@CAREFUL_LEVELS
def test_the_titans_fire_at_both_ships(level):
    game = running(LANE, "red Blast", round=5, red=seat("1,0", faction="Titans"))
    assert choices(game, level) == {"barrage 1,0"}


@CAREFUL_LEVELS
def test_mars_lands_on_a_colony_to_take_it(level):
    red, green = seat(military=5, faction="Mars"), seat(colonies="2,0")
    game = running("@ . A", "red Aggression", round=5, red=red, green=green)
    assert choices(game, level) == {"fly 2,0"}


def test_asia_pacifica_terraforms_its_own_planet_once():
    def plan(stack):
        asia = {"technology": 5, "faction": "Asia Pacifica", "recon": False}
        red = seat("2,0", colonies="2,0", hand="Terraform Training", **asia)
        return choices(planning("@ . A", stack, turn=5, round=5, red=red), "normal")

    assert plan("") == {"play Terraform"}
    assert plan("red Terraform") == {"play Training"}


def test_a_face_down_card_does_not_sway_a_rating():
    def ratings(hidden):
        red = seat(colonies="2,0", military=2, hand="Invasion Research")
        game = planning(LANE, f"green ({hidden})", turn=2, red=red, green=seat(colonies="3,0"))
        return HELIOS.strategy.rate(game.state, 5)

    assert ratings("Training") == ratings("Blast")
