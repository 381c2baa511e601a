"""What the Planet Hexx table does, and says, in fewer presses and words than the rules."""

from dataclasses import replace
from types import SimpleNamespace

import pygame
import pytest

from engine.ui import theme
from engine.ui.canvas import Canvas
from rules.core.events import Voice
from rules.planet_hexx.actions import MOVE
from rules.planet_hexx.effects import Gain
from scenes.core.render_state import RenderState
from scenes.planet_hexx import cards, tooltips
from scenes.planet_hexx.buttons import for_decision
from scenes.planet_hexx.choices import HexxChoices
from scenes.planet_hexx.words import short_text
from tests.planet_hexx.kit import SHIPPED, seat, turn
from tests.scenes.test_planet_hexx import advice, at, card, cell, moves

VOICE = Voice(["Ann", "Vega", "Rigel"], 0)


def settled(home, game):
    return at(home, game).frames(2, dt=0.1).frames(10)


def rolled(driver):
    return next(int(e.text[-1]) for e in driver.match.history if e.text.startswith("roll"))


def test_one_press_on_a_planet_rolls_flies_and_collects(home):
    driver = settled(home, turn())
    assert "Any roll gets there" in driver.point(cell(-1)).tooltip
    driver.click(cell(-1)).until(lambda: "collect" in moves(driver), 20)
    assert [move for move in moves(driver) if move != "pass"] == ["move", "fly -1,0", "collect"]


def test_a_roll_that_falls_short_leaves_the_player_to_steer(home):
    driver = settled(home, turn("D @ a b c d e f"))
    assert "Needs 6: 1 in 6" in driver.point(cell(6)).tooltip
    driver.click(cell(6)).frames(10)
    assert rolled(driver) < 6
    assert [move for move in moves(driver) if move != "pass"] == ["move"]
    assert advice(driver).startswith(f"You rolled {rolled(driver)}, and Big Empty #6 needs 6.")


def test_a_flight_that_is_undone_is_not_flown_again(home):
    driver = settled(home, turn())
    driver.click(cell(-1)).until(lambda: "collect" in moves(driver), 20).until_asked()
    assert "fly -1,0" not in moves(driver.click("Undo").frames(10))


def test_a_press_that_was_meant_to_skip_ahead_does_not_roll(home):
    assert moves(at(home, turn()).click(cell(-1))) == []


def test_after_a_landing_the_first_press_explains_and_the_second_rolls(home):
    driver = settled(home, turn())
    driver.click(cell(-1)).until(lambda: "collect" in moves(driver), 20).until_asked()
    made = moves(driver.frames(2, dt=0.1).frames(10))
    assert moves(driver.click(cell(0))) == made and "rest of the roll is lost" in driver.notice
    assert moves(driver.click(cell(0)))[len(made)] == "move"


def test_the_roll_button_leaves_the_choice_until_after_the_roll(home):
    assert "fly -1,0" not in moves(settled(home, turn()).click(MOVE).frames(10))


@pytest.mark.parametrize("spot", [(0, 1), (0, -1), (1, -1), (-1, 1)])
def test_a_hex_with_barriers_turns_itself_open_to_the_ship(home, spot):
    driver = at(home, turn(red=seat(hand="Cosmic Cul-de-Sac")))
    driver.click(card("Cosmic Cul-de-Sac")).click(cell(*spot))
    galaxy = driver.match.view(0).state.galaxy
    assert not galaxy.exits[0][galaxy.at[spot]]


@pytest.mark.parametrize(("data", "made"), [(0, "event"), (3, "upload")])
def test_enter_uploads_a_held_hex_if_it_can_and_otherwise_plays_it(home, data, made):
    driver = at(home, turn(red=seat(hand="Tentacled Tourist", data=data)))
    driver.click(card("Tentacled Tourist")).key(pygame.K_RETURN)
    assert moves(driver)[0] == f"{made} Tentacled Tourist"


@pytest.mark.parametrize("made", ["event", "upload"])
def test_a_label_on_a_card_acts_in_one_press_but_not_by_a_stray_one(home, made):
    game = turn(red=seat(hand="Tentacled Tourist", data=3))
    name = *card("Tentacled Tourist"), game.action(f"{made} Tentacled Tourist")
    driver = at(home, game)
    assert moves(driver.click(name)) == []
    assert moves(driver.frames(12).click(name))[0] == f"{made} Tentacled Tourist"


def rolls_shown(home, game, planet):
    return at(home, game).click(card(planet)).scenes.top._game_table.last_choices.spot_rolls


def test_a_held_planet_shows_the_roll_that_would_reach_each_spot(home):
    rolls = rolls_shown(home, turn("D @ a b c d e f", red=seat(hand="Las Vega")), "Las Vega")
    assert (rolls[0, 1], rolls[3, 1], rolls[7, 0]) == (1, 4, 0)


@pytest.mark.parametrize(
    ("landed", "hand", "words"),
    [
        ("", "Las Vega", "Choose a planet"),
        ("D", "Las Vega", "Place a"),
        ("D", "Moon Cow", "closer"),
    ],
)
def test_the_advice_sends_nobody_for_data_that_is_out_of_reach(home, landed, hand, words):
    assert words in advice(at(home, turn(red=seat(landed=landed, hand=hand))))


def test_a_gist_is_written_from_the_effects():
    tourist = SHIPPED.cards[SHIPPED.number("Tentacled Tourist")]
    assert short_text(tourist) == "+1 data, draw 1."
    assert short_text(replace(tourist, cost=2, effects=(Gain(7),))) == "Pay 2 data: +7 data."


def test_every_shipped_gist_fits_the_narrowest_card_of_six():
    ui, style = Canvas(pygame.Surface((1760, 1080))), theme.STRONG._replace(size=cards.SIZES[-1])
    assert [d.name for d in SHIPPED.cards if len(ui.wrap(short_text(d), style, 144)) > 4] == []


def choices_of(game):
    """The decision at the table, and the plans that presses on it have played."""
    plans = []
    commands = SimpleNamespace(attempt=lambda *plan, **_: plans.append(plan))
    return HexxChoices(game.view(game.actor), commands, None, lambda cell: True), plans


@pytest.mark.parametrize(
    ("planet", "actions", "collects"),
    [
        ("Clingy Moon", 3, True),
        ("Clingy Moon", 1, False),  # the turn would end
        ("Beta Colony", 3, False),  # it draws a hex
        ("Poor Old Pluto", 3, False),  # it rolls the die
        ("Buffet Prime", 3, False),  # one cube or two
    ],
)
def test_a_landing_collects_unasked_only_one_cube_that_undo_can_put_back(planet, actions, collects):
    game = turn("D @ P", P=planet)
    game.state.turn = game.state.turn._replace(actions=actions)
    choices, plans = choices_of(game.move(2))
    choices.press(cell(1))
    assert plans == [(game.action("fly P"), *[game.action("collect")] * collects)]


def test_each_number_of_cubes_has_a_button():
    game = turn("D @ F", F="Fort Knocks", red=seat(data=1)).move(1, "F")
    choices, _ = choices_of(game)
    buttons = for_decision(choices, choices.selection, ())
    assert [b.label for b in buttons] == ["Leave it", "Collect 1", "Collect 2", "Collect 3"]
    assert [b.name for b in buttons[1:]] == [
        *map(game.action, ["collect 1", "collect 2", "collect"])
    ]


@pytest.mark.parametrize(
    ("under", "rolls"),
    [("Big Empty", (1, 3)), ("Smallish Black Hole", (3, 5)), ("Orbital Catapult", (1, 1))],
)
def test_the_roll_shown_on_a_spot_counts_the_start_text_under_the_ship(home, under, rolls):
    game = turn("D @ S a b", S=under, red=seat("S", hand="Junkworld"))
    shown = rolls_shown(home, game, "Junkworld")
    assert (shown[1, 1], shown[4, 0]) == rolls


@pytest.mark.parametrize(
    ("end", "data", "actions", "promise"),
    [
        ("Big Empty", 2, 3, ["You can upload from here."]),
        ("Big Empty", 2, 1, []),  # the discount ends with the turn
        ("Big Empty", 3, 1, ["You can upload from here next turn."]),
        ("All-Night Diner", 2, 1, ["You can upload from here."]),
    ],
)
def test_a_route_promises_an_upload_by_the_discount_and_actions_at_its_end(
    end, data, actions, promise
):
    game = turn("D @ G E", G="Gossip Nebula", E=end, red=seat(data=data))
    game.state.turn = game.state.turn._replace(actions=actions)
    choices, _ = choices_of(game.move(2))
    render = RenderState(choices.view, choices.view, None, 1, True, [], VOICE)
    lines = tooltips.for_cell(render, choices, (2, 0)).lines
    assert [text for text, _ in lines if "upload" in text] == promise


@pytest.mark.parametrize(("data", "word"), [(2, "Fits"), (3, "Upload")])
def test_a_card_says_upload_only_when_it_can_be_uploaded(home, monkeypatch, data, word):
    fits, image = set(), cards.image
    monkeypatch.setattr(cards, "image", lambda *given: fits.add(given[4]) or image(*given))
    settled(home, turn(red=seat(data=data)))
    (fit,), words = fits, []
    ui = Canvas(pygame.Surface((cards.WIDTH, cards.HEIGHT)), scale=1)
    monkeypatch.setattr(Canvas, "text", lambda _, text, *rest, **named: words.append(text.strip()))
    cards._draw_uses(ui, SHIPPED.cards[SHIPPED.number("Big Empty")], fit)
    assert words == ["Place", word]
