"""The Planet Hexx table shows the way to any legal move, and lets anything be inspected."""

from random import Random

import pygame
import pytest

from rules.core.contract import OVER
from rules.planet_hexx import routes
from rules.planet_hexx.actions import MOVE, Action, Verb, site
from scenes.planet_hexx import discards
from tests.planet_hexx.kit import SHIPPED, beginning, seat, turn
from tests.scenes import audit
from tests.scenes.test_planet_hexx import at, card, cell, do, moves, pixels, sit


def follow(driver, *plan):
    """Returns the names of the spots pressed."""
    pressed = []
    for name in driver.presses(*plan):
        pressed.append(name)
        driver.click(name)
    if driver.scene == "ConfirmMove":
        driver.click("confirm")
    return pressed


def every_kind_of_move():
    """From random games, a state and an action for each verb of each step."""
    rng, found = Random(1), {}
    for _ in range(12):
        state = beginning(3).state
        while state.actor != OVER and state.round < 12:
            actions = state.actions()
            if state.actor == 0 and len(actions) > 1:
                for action in rng.sample(actions, len(actions)):
                    if (kind := (type(state.pending[-1]), action.verb)) not in found:
                        found[kind] = state.copy(), action
            state.apply(rng.choice(actions))
    return found


def test_the_way_is_shown_to_every_kind_of_move_whatever_is_half_chosen(home):
    found = every_kind_of_move()
    assert {verb for _, verb in found} == set(Verb) - {Verb.DRAW, Verb.ROLL, Verb.FILE}
    for state, action in found.values():
        driver = sit(home, state)
        choices = driver.scenes.top._game_table.last_choices
        if choices.free:
            driver.key(pygame.K_1)
        driver.key(pygame.K_t, pygame.K_d)
        follow(driver, action)
        assert moves(driver)[:1] == [state.notation(action)]
        # A surprise window may pass by itself, and a landing may collect, as after any click.
        assert set(moves(driver)[1:]) <= {"pass", *["collect"] * (action.verb is Verb.FLY)}


def test_a_plan_to_place_is_one_press_on_the_spot_once_the_hex_is_turned(home):
    driver = at(home, turn(red=seat(hand="Asteroid Alley")))
    pressed = follow(driver, do(Verb.PLACE, "Asteroid Alley"), site((0, 1), 2))
    assert pressed == [card("Asteroid Alley"), "Turn", "Turn", cell(0, 1)]


def test_a_hex_stays_turned_when_place_is_pressed(home):
    driver = at(home, turn(red=seat(hand="Asteroid Alley"))).click(card("Asteroid Alley"))
    driver.click("Turn").click(do(Verb.PLACE, "Asteroid Alley")).until_asked().click(cell(0, 1))
    assert moves(driver) == ["place Asteroid Alley", "site 0,1 1"]


def test_a_flight_is_one_press_unless_it_strays_from_the_best_route(home):
    game = turn("D @ a b\n   c").move(4)
    direct = routes.plan(game.state, routes.destinations(game.state)[3][0])
    assert follow(at(home, game), *direct) == [cell(2)]
    detour = Action(Verb.FLY, 4), Action(Verb.FLY, 2)
    assert follow(at(home, game), *detour) == ["Hex by hex", cell(0, 1)]


@pytest.mark.parametrize("hinted", [False, True])
def test_a_click_plays_the_same_with_and_without_a_hint(home, hinted):
    game = turn("D @ P", P="Clingy Moon").move(2)
    driver = at(home, game)
    if hinted:
        hint = driver.key(pygame.K_h).send().scenes.top.hints.shown
        driver.scenes.top.hints.give(hint._replace(plan=(game.action("fly P"),)))
        assert driver.send().scenes.top.hints.pointed == cell(1)
    assert moves(driver.click(cell(1))) == ["fly 1,0", "collect"]


@pytest.mark.parametrize("spot", [(0, 1), (0, -1), (1, -1), (-1, 1)])
def test_turn_moves_a_hex_one_step_from_the_way_that_it_is_previewed(home, spot):
    def placed(*keys):
        driver = at(home, turn(red=seat(hand="Cosmic Cul-de-Sac"))).click(card("Cosmic Cul-de-Sac"))
        driver.point(cell(*spot)).key(*keys).click(cell(*spot))
        return int(moves(driver)[1].split()[-1])

    assert placed(pygame.K_t) == (placed() + 1) % 6


@pytest.mark.parametrize("way", ["click", "touch"])
def test_any_discard_can_be_inspected(home, way):
    driver = at(home, turn(discards="Moon Cow, Las Vega"))
    press = getattr(driver, way)
    press(("pile", SHIPPED.number("Las Vega")))
    spread = pixels(driver)
    assert pixels(driver.tap(("discard", SHIPPED.number("Moon Cow")))) != spread
    assert driver.controls.focus == ("discard", SHIPPED.number("Moon Cow"))
    assert not driver.tap(discards.CLOSE).has(discards.CLOSE)
    assert driver.has(MOVE)


def test_ships_cubes_and_a_rivals_known_hex_explain_themselves(home):
    game = turn(green=seat("D", hand="Moon Cow"))
    game.state.players[1].shown = game.state.players[1].hand
    driver = at(home, game)
    assert "Collect 1 data. / Vega’s ship is here." in driver.point(cell(-1)).tooltip
    assert "Moon Cow go in. Put 4 cubes" in driver.point(("held", 1)).tooltip
    driver.key(pygame.K_1)
    assert (
        driver.point(cell(-1)).tooltip
        == "Delta Colony / Vega’s ship is here. / It has 5 data left."
    )


def test_a_crowded_table_at_large_text_has_no_faults():
    for driver in audit.crowded_game("planet-hexx", (1024, 768), 150, 25):
        assert audit.faults(driver) == []
        assert audit.faults(driver.key(pygame.K_1)) == []
