"""What the HEXALT table tells a player to do next, and which marble it leaves in hand."""

from itertools import product

import pygame
import pytest

from rules.core.events import Voice
from rules.hexalt.actions import END, Verb
from scenes.hexalt.advice import advise
from scenes.hexalt.lessons.course import COURSE
from scenes.hexalt.lessons.positions import at
from tests.hexalt.kit import NAMES, choosing, playing
from tests.scenes import learner
from tests.scenes.driver import Driver
from tests.scenes.test_hexalt import LAUNCHER, Seat

SIDE_ON = """
     1  1
   1r 1g  1
     .  .
"""
ISLAND = """
     1  1
   {}  {}  1
     1  1
"""


def advice(sea, *steps, die=None, **position):
    view = playing(sea, dice=(2, 2), **position).do(*steps).state.view(0)
    said = advise(choosing(view, die=die), Voice(NAMES, 0))
    return said.text if said else ""


@pytest.mark.parametrize(
    ("sea", "words"),
    [
        ("R_ . 1 . .", "Choose your boat to raise it."),
        ("Rg . 1r . .", "Place a marble to knock the rival off"),
        ("1r 1 1g . .", "You can push a rival"),
        ("1r 1 . 1r 1g", "You can push a rival"),
        ("1r 1g 1 1 .", "Choose a rival on a red hex"),
        ("1r 1 3 . .", "Climb the stack, and hold it for +3"),
        ("2r 2 1r . .", "Hold your ground for +3"),
        ("R 1 2r . .", "Press Place for another marble"),
        ("1r 1 . Rr .", "Bring the marble on your boat ashore"),
        ("Rr 1 2r . .", "Choose a dot on the island"),
        ("1r 2*G 1 . .", "Choose a plus to lay a tile"),
        (ISLAND.format("1r", "1"), "Press Build to raise a stack"),
        (ISLAND.format("1", "1r"), "Press Build, and raise the tile under your marble"),
        ("Rr^ . 1 . .", "This marble has nowhere to go"),
        ("1 2r*R 1 . .", "Step off the reactor"),
        ("1 2r^*R 1 . .", "Your marble on the reactor is about to overheat."),
    ],
)
def test_the_advice_fits_the_position(sea, words):
    assert advice(sea).startswith(words)


def test_the_starting_uranium_is_not_urged_on_a_player_with_no_reactor():
    assert "uranium" not in advice("1r 1 2 . .", red={"uranium": 3})
    assert "uranium" in advice("1r 1 2*R . .", red={"uranium": 3})


def test_the_advice_says_who_is_about_to_win():
    assert advice("1r . 2g", green={"height_glory": 38}).startswith("Green wins next turn")
    assert advice("2r . 1g", red={"height_glory": 38}).endswith("you win next turn.")


def test_the_advice_warns_of_the_shore_as_the_moves_run_out():
    assert "could push" not in advice("1r 1 1 1 1 1g 1")
    steps = "walk -3,0 -2,0", "walk -2,0 -3,0"
    warning = "Green could push your marked marble into the ocean."
    assert advice("1r 1 1 1 1 1g 1", *steps) == warning


def test_only_a_click_that_eliminates_shows_a_prize():
    def prizes(sea, dice):
        game = playing(sea, dice)
        choices = choosing(game.state.view(0))
        found = {cell: won for cell in choices.plans if (won := choices.prize(cell))}
        return dict(zip(game.names(found), found.values(), strict=True))

    assert prizes("1g 1r 1g 1 .", (1, 1)) == {"-2,0": 6}
    assert prizes(LAUNCHER, (6, 6)) == {"-1,0": 6, "2,0": 6}


def test_a_step_onto_the_shore_is_foretold_with_its_odds(home):
    seat = Seat(home, "1 1r 1 1 1g", dice=(2, 2))
    assert "Player 2 can push your marble into the ocean on 92% of rolls." in seat.over("-2,0")


def test_one_click_steps_off_raises_the_tile_and_climbs_back(home):
    seat = Seat(home, ISLAND.format("1", "1r")).press(Verb.BUILD)
    assert seat.over("0,0").startswith("Step off, build and climb back: 3 moves")
    assert seat.press("0,0").now.at("0,0") == "2r"
    assert seat.has("cancel"), "Build stays on"


def test_with_too_few_moves_for_that_build_says_where_to_go(home):
    seat = Seat(home, ISLAND.format("1", "1r"), dice=(1, 1))
    assert "Go to the shore" in seat.press(Verb.BUILD).notice


def test_from_the_shore_a_click_on_the_water_lays_a_tile_and_from_the_boat_it_sails(home):
    assert Seat(home, "R 1r . . .").press("0,0").played == ["build 0,0"]
    assert Seat(home, "1 Rr . . .").press("0,0").played == ["sail 0,0"]
    assert "cannot walk on water" in Seat(home, "R 1r . . 1").press("1,0").notice


def test_a_tool_with_one_use_needs_no_hex_and_on_touch_a_second_tap(home):
    seat = Seat(home, "1 1r 1 . .", red={"uranium": 1})
    assert seat.tap(("tool", Verb.DOME)).played == []
    assert seat.tap(("tool", Verb.DOME)).played == ["dome -1,0"]


def test_a_click_on_a_rival_takes_whichever_marble_can_eliminate_it(home):
    assert Seat(home, "1r 1 . 1r 1g", dice=(1, 1)).press("2,0").now.row() == "1r 1 . 1 1r"
    assert Seat(home, "1r . R 1g .", dice=(1, 1)).press("1,0").now.row() == "1r . R 1r ."


def test_holding_a_height_is_not_questioned_as_a_wasted_turn(home):
    assert Seat(home, "2r 1 . . .", red={"reserve": 0}).press(END).played[0] == "end"


def test_your_own_launch_range_is_not_shown_as_a_threat(home):
    driver = Driver(home, (1024, 640), reduced_motion=True)
    learner.sit_down(driver, "hexalt", COURSE.demo.until("has to stop")).frames(3)
    assert driver.controller.render().view.state.is_primed(0)
    assert "launch can land" not in driver.point(at("2,-2")).tooltip


def test_a_chosen_die_is_explained_and_escape_lets_it_go(home):
    assert advice(LAUNCHER, die=2) == "Range 2, and then 2 moves."
    seat = Seat(home, LAUNCHER, dice=(3, 5)).press(("die", 1)).key(pygame.K_ESCAPE)
    assert seat.press("-1,0").played == ["launch 3 -1,0"]


def test_with_no_marble_in_play_one_click_places_and_pushes(home):
    seat = Seat(home, "R . 1 1g .", dice=(2, 2))
    assert seat.over("1,0").startswith("Place a marble and push: 4 moves")
    assert seat.press("1,0").now.row() == ". R 1 1r ."


def test_a_click_on_the_boat_places_a_marble_though_a_rival_is_aboard(home):
    seat = Seat(home, "Rg . 1 . .")
    assert "marble is eliminated" in seat.over("-2,0")
    assert seat.press("-2,0").now.row() == "Rr . 1 . ."


def test_beside_a_rival_the_water_that_it_could_fall_into_plays_the_way_round(home):
    seat = Seat(home, SIDE_ON, dice=(1, 1))
    assert "Choose the star instead" in seat.over("0,0")
    assert seat.press("0,1").played == ["walk -1,0 0,-1", "push 0,-1 0,0"]
    assert "instead" not in Seat(home, "1r 1g 1 1 .", dice=(1, 1)).over("-1,0")


def test_a_refusal_says_when_another_marble_could_do_it(home):
    seat = Seat(home, "1r 1 . 1r 1")
    assert "Another of your marbles" in seat.press("2,0").notice
    assert "Another of your marbles" not in seat.press("0,0").notice


def test_undo_leaves_the_same_marble_in_hand(home):
    seat = Seat(home, "1r 1 1 1 1r").press("2,0", "1,0", "Undo", "0,0")
    assert seat.now.row() == "1r 1 1r 1 1"


def test_the_hand_leaves_a_marble_once_it_is_domed(home):
    seat = Seat(home, "1r 1 1 1 1r", red={"uranium": 1}).press(Verb.DOME, "-2,0", "1,0")
    assert seat.now.row() == "1r^ 1 1 1r 1"


def test_on_touch_a_sunk_boat_is_raised_by_the_second_tap(home):
    seat = Seat(home, "R_ . 1 . .")
    assert seat.tap(seat.hex("-2,0")).played == []
    assert seat.tap(seat.hex("-2,0")).played == ["unsink"]


def test_the_question_before_a_missed_push_names_what_yes_does():
    choices = choosing(playing("1r 1g . . .").state.view(0))
    choices.press(END)
    question = "You could still push a rival into the ocean. End your turn anyway?"
    assert choices.commands == [((END,), question)]


@pytest.mark.parametrize(
    ("sea", "dice"),
    [
        ("R . 1 1g .", (2, 2)),
        ("Rg 1r 2 1r 1g", (2, 2)),
        ("Rr 1g 1 1r 2*R", (1, 2)),
        ("R_ 1r! 2*G 1r^ Gr", (2, 2)),
        (LAUNCHER, (2, 3)),
    ],
)
def test_the_next_press_leads_to_every_action_from_whatever_is_in_hand(sea, dice):
    view = playing(sea, dice=dice, red={"uranium": 3}).state.view(0)
    fresh = choosing(view)
    tools = [Verb.WALK, Verb.SAIL, Verb.BUILD, Verb.REACTOR, Verb.DOME, Verb.EXALT]
    hands = [(tool, marble, None) for tool in tools for marble in fresh.mine or [None]]
    if fresh.selection.tool is Verb.LAUNCH:
        hands = [(Verb.WALK, None, die) for die in (None, *dice)]
    for action, hand in product(view.actions(), hands):
        choices = choosing(view, *hand)
        for _ in range(3):
            choices.press(choices.next_press((action,)))
            if choices.commands:
                break
        assert [plan for plan, _ in choices.commands] == [(action,)], hand


def test_the_next_press_walks_as_much_of_a_path_as_it_can_and_no_more():
    game = playing("R . 1 1 1")
    choices = choosing(game.state.view(0))
    plan = tuple(map(game.action, ["place", "sail -1,0", "walk -1,0 0,0", "build 0,1"]))
    assert choices.next_press(plan) == ("hex", game.cell("0,0"))
    assert choices.next_press(plan[:1]) == ("hex", game.cell("-2,0"))
