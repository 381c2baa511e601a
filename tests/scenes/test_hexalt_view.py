"""What the HEXALT table keeps in sight, and how its log reads."""

from random import Random

import pygame

from rules.hexalt.actions import END, Verb
from scenes.hexalt.choices import WHOLE_SEA
from tests.hexalt.clicks import clicks
from tests.hexalt.kit import playing
from tests.scenes.test_hexalt import Seat

MOORED = "R 1r 1 G"


def width(seat):
    return seat.frames(12).spot(seat.hex("0,0")).rect.w


def test_the_view_closes_in_on_the_island_and_minus_draws_it_back(home):
    seat = Seat(home, MOORED)
    close = width(seat)
    assert not seat.has(seat.hex("5,0"))
    assert width(seat.key(pygame.K_MINUS)) < close * 0.7
    assert seat.has(seat.hex("5,0"))
    assert width(seat.key(pygame.K_PLUS)) == close


def test_the_view_holds_still_through_a_turn_until_the_whole_sea_is_asked_for(home):
    seat = Seat(home, "1 1 G . Rr")
    middle = seat.spot(seat.hex("0,0")).rect
    seat.press("3,0").frames(12)
    assert seat.spot(seat.hex("0,0")).rect == middle
    assert not seat.has(seat.hex("5,-5"))
    seat.press(WHOLE_SEA).frames(12)
    assert seat.press("5,0", "5,-5").now.at("5,-5") == "Rr"
    assert width(seat) < middle.w
    assert not seat.has(WHOLE_SEA)


def test_no_tool_and_no_step_moves_a_hex(home):
    seat, rng = Seat(home, "R 1r 1 1 G"), Random(2)
    middle = seat.spot(seat.hex("0,0")).rect
    while len(seat.played) < 9:
        spots = (s.name for s in seat.controls.hotspots if s.tab_stop and isinstance(s.name, tuple))
        seat.click(rng.choice([name for name in spots if name[0] in ("hex", "tool")])).frames(3)
        if seat.scene == "ConfirmMove":
            seat.click("Cancel")
        assert seat.spot(seat.hex("0,0")).rect == middle


def test_the_view_closes_in_again_only_between_turns(home):
    seat = Seat(home, ". . G 1 . . . . . . Rr")
    wide = width(seat)
    assert width(seat.press("-1,0")) == wide
    assert width(seat.press(END)) > wide


def test_a_launch_stays_close_unless_the_whole_range_is_asked_for(home):
    seat = Seat(home, "R 2r!*R 1g G", dice=(6, 2))
    assert not seat.has(seat.hex("5,0"))
    for name in seat.presses(seat.game.action("launch 6 5,0")):
        seat.click(name).frames(12)
    assert seat.played == ["launch 6 5,0"]


def test_a_far_voyage_is_pointed_out_only_as_far_as_can_be_seen(home):
    seat = Seat(home, "1 1 G . Rr")
    plan = [seat.game.action(f"sail {name}") for name in ("3,0", "4,0", "5,0", "5,-1")]
    name = next(seat.presses(*plan))
    assert seat.has(name) and name != seat.hex("5,-1")
    assert name != ("tool", Verb.SAIL)


def test_a_lifebelt_marks_a_drowning_until_it_is_undone(home):
    seat = Seat(home, "G R 1r 1g . .", (1280, 720), "fast", dice=(1, 1))
    x, y = seat.frames(12).pixel(seat.hex("2,0"))

    def orange():
        seat.point("Menu").until_asked().frames(3)
        around = (seat.surface.get_at((x + a, y + b)) for a in range(60) for b in range(-10, 25))
        return sum(pixel.r > pixel.b + 100 for pixel in around)

    assert not orange()
    seat.press("1,0")
    assert orange() > 20
    seat.frames(8).press("Undo")
    assert not orange()


def test_a_count_of_clicks_takes_in_tools_and_questions():
    def count(sea, *steps):
        game = playing(sea, dice=(2, 2))
        return clicks(game.state, tuple(map(game.action, (*steps, "end"))))

    assert count("R . 1 1 .", "place", "sail -1,0", "walk -1,0 0,0", "build 0,1") == 3
    assert count("Rr . 1 1 .", "build -1,0") == 3
    assert count("R . 1 1 .") == 2


def test_the_view_comes_back_to_the_middle_once_a_far_boat_has_come_in(home):
    seat = Seat(home, ". . . G 1 1 . Rr .").press("2,0")
    before = seat.frames(12).pixel(seat.hex("0,0"))
    seat.press("1,1", "0,1", "-1,1", END).frames(12)
    assert seat.pixel(seat.hex("0,0"))[0] > before[0] + 30
