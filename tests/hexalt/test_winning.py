"""The house rules: turns, glory, and the three ways a game ends."""

import pytest

from engine.content.setups import set_up
from rules.core.contract import OVER
from rules.core.events import Voice
from rules.hexalt.events import HeightScored
from tests.hexalt.kit import BLUE, GREEN, HEXALT, NAMES, RED, playing


def test_the_sum_of_the_dice_is_your_moves_and_you_may_stop_early():
    game = playing("R", dice=(1, 1)).do("sail 1,0", "sail 0,0")
    assert game.told(game.state.actions()) == ["end"]
    assert "no move left" in game.refusal("place")
    game.do("end", "roll 6 5")
    assert (game.state.actor, game.state.moves) == (GREEN, 11)
    game.do("end")
    assert (game.state.turn, game.state.round) == (RED, 2)


@pytest.mark.parametrize(
    ("sea", "glory"),
    [
        ("1g", 1),
        ("2g", 2),
        ("3g", 3),
        ("1g 2g 3g 2g 1g", 9),
        ("Gg 1g 3r", 1),
        ("2g*R", 0),
        ("2g!*G 2g", 2),
        ("3g^ 2g!", 5),
    ],
)
def test_each_marble_on_land_wins_its_height_at_the_start_of_your_turn(sea, glory):
    game = playing(sea)
    assert game.do("end").state.scores() == [0, glory]
    assert game.state.view(RED).breakdown()["From land"] == [0, glory]
    assert sum(event.glory for event in game.events if isinstance(event, HeightScored)) == glory


def test_the_event_names_each_marble_that_scored():
    game = playing("Gg 1g 3g 2g*G 1r").do("end")
    assert game.events[-1] == HeightScored(GREEN, ((game.cell("0,0"), 3), (game.cell("-1,0"), 1)))


def test_more_marbles_outscore_an_exalted_one_on_a_stack():
    game = playing("1r 1r 1r . 2g!")
    while game.state.actor != OVER:
        game.do("end" if game.state.actor >= 0 else "roll 2 2")
    assert game.state.winners() == [RED]


def test_the_defaults_are_those_that_the_rules_page_gives():
    state = HEXALT.start(set_up(HEXALT, 2, {}))
    assert (state.house.goal, state.house.bounty) == (40, 6)
    assert state.house.height_glory == (0, 1, 2, 3)
    assert [player.uranium for player in state.players] == [4, 4]


@pytest.mark.parametrize("seats", HEXALT.seats)
def test_later_seats_have_a_head_start_that_the_results_list_apart(seats):
    setup = set_up(HEXALT, seats, {})
    state = HEXALT.start(setup)
    starts = state.scores()
    assert starts == sorted(starts) and starts[0] == 0 < starts[-1]
    assert HEXALT.restore(setup, state.position()).view(RED).breakdown() == {
        "Head start": starts,
        "From land": [0] * seats,
        "From eliminations": [0] * seats,
    }


def test_the_head_start_follows_the_goal():
    def start(**options):
        return HEXALT.start(set_up(HEXALT, 2, options)).players[GREEN].glory

    assert start(goal=80) == 2 * start()
    assert start(goal=1) == start(glory="off") == 0


def test_reaching_the_goal_wins_at_once():
    pushed = playing("1r 1g .", red={"height_glory": 34}).do("push -1,0 0,0")
    assert (pushed.state.actor, pushed.state.winners()) == (OVER, [RED])
    camped = playing("1g 1g", green={"height_glory": 38}).do("end")
    assert (camped.state.winners(), camped.log()[-1]) == ([GREEN], "Green won by glory.")


def test_the_last_with_a_marble_wins_whatever_the_glory():
    game = playing("1r 1g .", green={"reserve": 0, "height_glory": 39}).do("push -1,0 0,0")
    assert (game.state.winners(), game.kinds()[-1]) == ([RED], "WonBySurvival")


def test_overheating_your_last_marble_loses():
    assert playing("2r*R", red={"reserve": 0}).do("end").state.winners() == [GREEN]


def test_a_marble_in_reserve_keeps_you_in():
    assert playing("1r 1g .", green={"reserve": 1}).do("push -1,0 0,0").state.actor == RED


def test_a_player_who_is_out_loses_the_boat_and_turns_but_the_reactor_stays():
    game = playing("Gb 1r 1g . 2*G", seats=3, green={"reserve": 0}).do("push -1,0 0,0")
    assert game.row() == ". 1 1r . 2*G"
    assert game.state.players[BLUE].reserve == 5, "its passenger goes home unharmed"
    assert game.log()[-2].endswith("as the boat under it left the game.")
    assert game.do("end").state.turn == BLUE


def test_a_round_begins_even_if_the_first_player_is_out():
    game = playing("2r*R", seats=3, red={"reserve": 0}).do("end", "roll 2 2").come_round(2, 2)
    assert (game.state.turn, game.state.round) == (GREEN, 2)


@pytest.mark.parametrize(
    ("red", "green", "winners"),
    [
        ({"height_glory": 2, "reserve": 1}, {"height_glory": 1}, [RED]),
        ({"reserve": 4}, {}, [GREEN]),
        ({}, {}, [RED, GREEN]),
    ],
)
def test_after_the_last_round_glory_decides_then_marbles(red, green, winners):
    game = playing(".", red=red, green=green, last_round=2).come_round(2, 2).do("end", "roll 2 2")
    assert "Round 2 began. It is the last." in game.log()
    game.do("end")
    assert (game.state.actor, game.state.winners()) == (OVER, winners)


def test_a_player_who_is_out_cannot_win_on_time():
    game = playing("2r*R", seats=3, red={"reserve": 0, "height_glory": 9}, last_round=1)
    game.do("end", "roll 2 2", "end", "roll 2 2", "end")
    assert game.state.winners() == [GREEN, BLUE]


def test_with_glory_off_only_marbles_count():
    game = playing("3r 3g .", glory="off", goal=1).do("push -1,0 0,0").come_round(2, 2)
    assert (game.state.actor, game.red.glory, game.state.scores()) == (RED, 0, [5, 4])


def test_the_house_numbers_can_be_changed():
    game = playing("3r 3g .", bounty=5, three_stack=4, goal=9, marbles=2).do("push -1,0 0,0", "end")
    assert (game.red.glory, game.green.reserve) == (5, 1)
    assert game.do("roll 2 2", "end").state.winners() == [RED]


@pytest.mark.parametrize(
    ("sea", "asked", "told"),
    [
        ("R", "Place a marble on your boat: 5 moves left", "Red has 5 moves left"),
        ("R_", "Unsink your boat: 5 moves left", "Red has 5 moves left"),
        (
            "Rg^",
            "A rival holds your boat, so you cannot place: 5 moves left",
            "Red has 5 moves left",
        ),
        ("1r", "Your turn: 5 moves left", "Red has 5 moves left"),
        ("2r!*R", "Launch! Choose where your exalted marble lands", "Red is aiming a launch"),
    ],
)
def test_the_prompt_says_what_is_asked(sea, asked, told):
    view = playing(sea, dice=(2, 3)).state.view(RED)
    assert [view.prompt(Voice(NAMES, seat)) for seat in (RED, GREEN)] == [asked, told]
