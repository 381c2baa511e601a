"""The Planet Hexx table holds still, hides nothing that is being chosen, and explains a failure."""

from unittest.mock import Mock

import pygame
import pytest

from rules.planet_hexx.actions import MOVE, Action, Verb
from rules.planet_hexx.effects import Choice
from rules.planet_hexx.hand import DiscardHexes
from scenes.planet_hexx.choices import EVERY_SPOT, HEX_BY_HEX, HexxChoices
from tests.planet_hexx.kit import SHIPPED, crowded, seat, turn
from tests.scenes.test_planet_hexx import at, card, cell, do, glowing, moves, sit
from tests.scenes.test_planet_hexx_log import log


def base(driver):
    return driver.frames(3).spot(cell(0)).rect


def holding_space(home, **settings):
    state = crowded()
    state.players[0].hand = (SHIPPED.number("Big Empty"),) * 3
    state.active, state.pending[-1] = 0, type(state.pending[-1])(0)
    state.actor = 0
    return sit(home, state, **settings).until_asked()


@pytest.mark.parametrize("galaxy", ["two hexes", "sixty hexes"])
def test_the_galaxy_holds_still_while_hexes_are_picked_up_and_placed(home, galaxy):
    small = galaxy == "two hexes"
    driver = (
        at(home, turn("D @", red=seat(hand="Big Empty," * 3))) if small else holding_space(home)
    )
    before = base(driver)
    for _ in range(2):
        assert base(driver.click(card("Big Empty"))) == before
        spot = max(glowing(driver), key=lambda spot: abs(spot[1]))
        assert base(driver.click(("hex", spot)).until_asked()) == before
    assert len([move for move in moves(driver) if move.startswith("site")]) == 2


def test_spots_that_are_out_of_sight_are_shown_on_request_with_a_glide(home):
    driver = holding_space(home, reduced_motion=False).frames(20).click(card("Big Empty"))
    table = driver.scenes.top._game_table
    spots, radii = {*table.last_choices.targets}, [table.camera.radius]
    assert glowing(driver) < spots
    driver.click(EVERY_SPOT)
    while driver.send(dt=1 / 30) and table.camera.moving:
        radii.append(table.camera.radius)
    assert len(set(radii)) > 10
    assert radii == sorted(radii, reverse=True)
    assert glowing(driver) == spots
    assert not driver.has(EVERY_SPOT)


def test_a_dilemmas_options_overlap_neither_the_hand_the_galaxy_nor_a_tip(home):
    dilemma = next(c for c in SHIPPED.cards if c.effects and isinstance(c.effects[0], Choice))
    game = turn(red=seat(data=5, hand=f"{dilemma.name}, Moon Cow")).do(f"event {dilemma.name}")
    driver = at(home, game, tips=True).frames(3)
    options = [driver.spot(Action(Verb.OPTION, n)).rect for n in (0, 1)]
    for name in ("hand", "board", "tip"):
        assert driver.spot(name).rect.collidelist(options) == -1


def test_a_roll_too_low_to_leave_gives_the_roll_and_the_roll_needed():
    game = turn(a="Smallish Black Hole", red=seat("a")).move(2)
    assert log().summary(game.events)[-1].text == (
        "Stayed at Smallish Black Hole (rolled 2, needed 3)"
    )


def test_a_toll_does_not_read_as_the_result_of_the_roll():
    game = turn(a="Fort Knocks", red=seat(data=1)).move(1, "a")
    assert log().summary(game.events)[1].text == "Rolled 1: paid 1 data"


def test_hex_by_hex_stays_on_through_a_question_in_the_middle_of_a_move():
    game = turn().move(3)
    first = HexxChoices(game.view(0), Mock(), None, lambda cell: True)
    first.press(HEX_BY_HEX)
    asked = game.view(0)
    asked.state.then(DiscardHexes(0, 1))
    between = HexxChoices(asked, Mock(), first, lambda cell: True)
    assert HexxChoices(game.view(0), Mock(), between, lambda cell: True).selection.stepwise


def test_an_effect_that_does_nothing_says_why():
    game = turn(red=seat(hand="Toll Booth")).place("Toll Booth", "2,0")
    assert log().summary(game.events)[-1].text == "Vega had no data for Toll Booth to take."


def test_a_hexs_second_grant_of_actions_in_a_turn_says_why_it_gives_none():
    game = turn(a="Relay Satellite", red=seat("a", data=12, hand="Clingy Moon, Big Empty"))
    game.do("upload Clingy Moon", "upload Big Empty")
    assert "Relay Satellite gave no more actions, as it does so only once a turn." in [
        line.text for line in log().summary(game.events)
    ]
    assert game.state.turn.actions == 2


def test_a_swap_with_a_ship_on_the_same_hex_says_why_nothing_moves():
    game = turn(red=seat(data=5, hand="Body Snatcher")).do("event Body Snatcher")
    assert log().summary(game.events)[-1].text == (
        "Your ship was already where Body Snatcher would have put it."
    )


def test_copies_of_a_design_are_numbered_in_the_log_and_in_tooltips(home):
    game = turn("D @ a b").move(2, "a b")
    assert log().summary(game.events)[-1].text == "Rolled 2 and flew to Big Empty #2"
    driver = at(home, turn("D @ a b"))
    assert driver.point(cell(1)).tooltip.startswith("Roll, and fly to Big Empty /")
    assert driver.point(cell(2)).tooltip.startswith("Roll, and fly to Big Empty #2 /")


@pytest.mark.parametrize(("data", "scene"), [(0, "ConfirmMove"), (4, "TableScene")])
def test_an_event_that_would_do_nothing_asks_first(home, data, scene):
    driver = at(home, turn(red=seat(data=3, hand="Space Pirate"), green=seat(data=data)))
    assert driver.click(card("Space Pirate")).click(do(Verb.EVENT, "Space Pirate")).scene == scene


def test_the_planets_closed_to_a_rival_are_named_on_its_panel_and_on_the_planet(home):
    driver = at(home, turn(green=seat(landed="D")))
    assert driver.point(("closed", 1)).tooltip == "Closed to this ship / Delta Colony"
    assert not driver.has(("closed", 0))
    assert "It is closed to Vega." in driver.point(cell(-1)).tooltip


def test_a_file_names_the_types_that_it_still_needs(home):
    driver = at(home, turn(red=seat(uploads="Clingy Moon, Big Empty")))
    assert "The file still needs Alien ×2, Object and Dilemma." in driver.point("story").tooltip


def test_a_hex_is_forgotten_when_the_question_about_its_roll_is_cancelled(home):
    driver = at(home, turn(), confirm_moves=True).frames(14)
    assert driver.click(cell(-1)).scene == "ConfirmMove"
    driver.key(pygame.K_ESCAPE).click(MOVE).click("confirm").until_asked().frames(3)
    assert driver.scene == "TableScene"
    assert not any(move.startswith("fly") for move in moves(driver))
