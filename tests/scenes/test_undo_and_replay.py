"""Undo and Replay count only the moves that a person made, and a final move says so first."""

from random import Random

import pygame
import pytest

from engine.match import saves
from engine.match.preview import Finality, finality
from rules import GAMES
from rules.core.contract import OVER
from rules.helios.actions import PASS, RECON
from rules.helios.cards import Card
from tests.engine.matches import new_match
from tests.helios.kit import seat
from tests.scenes.test_table import at, hex_at, moves

GANYMEDE = {"faction": "Ganymede", "hand": "Damage", "damage": 1}


def empty_ruse(home, **more):
    """After red's first flight its Ruse finds no card, and then it flies again."""
    return at(home, "red Deploy, red Ruse, red Maneuver", red=seat(**GANYMEDE), **more)


def test_undo_passes_over_a_question_that_was_never_asked(home):
    driver = empty_ruse(home)
    driver.click(hex_at(driver, "0,-1")).until(lambda: len(moves(driver)) == 2).until_asked()
    reloaded = saves.decode(saves.encode(driver.match)).match
    assert moves(driver.click("Undo")) == []
    reloaded.undo(0)
    assert reloaded.history == []


def invaded(home, hand, players="human,normal,normal"):
    """Red flies, and then green blasts it and invades its colony."""
    red, green = seat(colonies="0,-3", hand=hand), seat("1,-1", colonies="0,-2", military=4)
    stack = "red Deploy, green Blast, green Invasion, red Maneuver"
    return at(home, stack, players, red=red, green=green)


def test_replay_shows_a_blast_that_came_before_an_automatic_step(home):
    driver = invaded(home, "Training")
    driver.click(hex_at(driver, "0,-1")).until(lambda: "0+ pass" in moves(driver)).until_asked()
    driver.click("Replay")
    shown = []
    while not (render := driver.controller.render()).live:
        shown.append(type(render.event).__name__)
        driver.scenes.advance(0.1)
    assert shown[0] == "Flew"
    assert {"Blasted", "ColonyLost"} <= {*shown}


def test_replay_starts_in_the_same_place_with_a_reaction_as_without(home):
    def start(hand):
        match = invaded(home, hand, "human,human,human").match
        match.play(0, PASS)
        while match.actor != 0:
            match.play(1, match.view(1).actions()[0])
        assert match.view(0).reacting
        match.play(0, PASS)
        return match.last_decision(0)

    assert start("Invasion") == start("Training") == 0


@pytest.mark.parametrize("hand", ["Invasion", "Training"])
def test_undo_names_a_rivals_chance_to_react_whatever_the_rival_held(home, hand):
    red, green = seat(colonies="0,-2", military=4), seat(colonies="0,-3", hand=hand)
    match = at(home, "red Invasion, red Deploy", "human,human,human", red=red, green=green).match
    invade = match.view(0).actions()[0]
    assert finality(match.view(0), invade) is Finality.REACTION
    match.play(0, invade)
    match.play(1, PASS)
    assert "a rival has had a chance to react" in match.undo_refusal(0)


@pytest.mark.parametrize("key", GAMES)
def test_a_move_is_called_final_exactly_when_undo_would_refuse_it(key):
    match, seen, rng = new_match(GAMES[key]), set(), Random(1)
    while (mover := match.actor) != OVER and len(match.history) < 400:
        view = match.view(mover)
        action = rng.choice(view.actions())
        seen.add(said := finality(view, action))
        match.play(mover, action)
        while (view := match.view(mover)).reacting and len(view.actions()) == 1:
            match.pass_unasked()
        if not match.undo_refusal(mover):
            rival = Finality.REACTION if view.reacting else Finality.RIVAL
            assert said is (None if match.actor == mover else rival)
        else:
            assert said in (Finality.CHANCE, Finality.REVEAL, Finality.GAME_OVER)
    assert Finality.CHANCE in seen


def planning(home, **settings):
    return at(home, turn=1, red=seat(hand="Training Maneuver"), settings=settings)


def test_pointing_at_a_move_says_whether_it_can_be_undone(home):
    driver = planning(home)
    assert driver.point(RECON).tooltip.endswith("This cannot be undone: a roll or a draw follows.")
    assert driver.point(("card", Card.TRAINING)).tooltip.endswith("only until a rival acts.")
    driver = at(home, "red Deploy, red Maneuver")
    assert "undo" not in driver.point(hex_at(driver, "0,-1")).tooltip


def test_confirm_my_moves_asks_only_before_a_move_that_may_be_final(home):
    assert moves(planning(home).click(RECON))[0] == "0: recon"
    driver = planning(home, confirm_moves=True).click(RECON)
    assert "cannot be undone" in driver.scenes.top.text
    assert moves(driver.key(pygame.K_ESCAPE)) == []
    assert moves(driver.click(RECON).key(pygame.K_RETURN))[0] == "0: recon"
    driver = at(home, "red Deploy, red Maneuver", settings={"confirm_moves": True})
    assert moves(driver.click(hex_at(driver, "0,-1"))) == ["0: fly 0,-1"]


def test_the_question_leaves_the_chosen_card_in_sight_and_blocks_other_moves(home):
    driver = planning(home, confirm_moves=True, reduced_motion=True)
    card, other = ("card", Card.TRAINING), driver.pixel(("card", Card.MANEUVER))
    before = driver.point(card).surface.get_at(middle := driver.pixel(card))
    assert driver.click(card).scene == "ConfirmMove"
    assert driver.surface.get_at(middle) == before
    point = pygame.Vector2(other) * driver.controls.units.x / driver.surface.width
    assert not any(spot.covers(point) for spot in driver.controls.hotspots)
