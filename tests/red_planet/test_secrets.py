"""Nothing tells a character, a mission, a held card or a resource before it is revealed."""

from random import Random

import pytest

from engine.match.match import Checkpoint, Match
from engine.match.preview import preview
from engine.match.seats import seat_players
from rules.red_planet import events, secrets
from rules.red_planet.actions import SKIP, Action, Verb
from rules.red_planet.characters import Character
from rules.red_planet.effects import ActionWindow
from rules.red_planet.pack import is_instant
from rules.red_planet.state import HIDDEN
from tests.conformance import checks
from tests.conformance.cases import twins, variants
from tests.red_planet.kit import (
    BLUE,
    BOARD,
    GREEN,
    RED,
    RED_PLANET,
    arrange,
    card,
    seat,
    table,
    turn,
)


def test_a_chosen_character_is_hidden_until_its_number_is_called():
    game = table().choose("Explorer", "Soldier", "Pilot")
    seen = game.state.view(BLUE).state.players
    assert [player.chosen for player in seen] == [8, Character.HIDDEN, 1]
    assert [len(player.hand) for player in seen] == [8, 9, 9]
    assert game.log(BLUE) == ["You chose the Pilot in secret.", "Red played the Explorer (8)."]


def test_the_last_to_choose_cannot_preview_or_undo_past_the_countdown():
    setup, position = arrange()
    start = Checkpoint(position, {}, {})
    match = Match(RED_PLANET, setup, seat_players(["human"] * 3), 1, start=start)
    pilot = Action(Verb.CHOOSE, Character.PILOT)
    match.play(RED, pilot)
    match.play(GREEN, pilot)
    assert [type(event) for event in preview(match.view(BLUE), pilot)] == [events.Chose]
    match.play(BLUE, pilot)
    assert "something hidden has been revealed" in match.undo_refusal(BLUE)


def test_the_scientists_cards_are_seen_by_nobody_else():
    game = turn("Scientist").do("skip", "research", "draw Dynamite", "draw Red Weed")
    assert game.state.view(GREEN).state.players[RED].offered == (HIDDEN, HIDDEN)
    view = game.do("keep Red Weed").state.view(GREEN)
    red = view.state.players[RED]
    assert (red.cards, red.discarded) == ((HIDDEN, HIDDEN), (HIDDEN,))
    assert {card("Dynamite"), card("Red Weed")} <= set(view.unseen)
    assert "Red kept an event card." in game.log(GREEN)
    assert "You kept Red Weed." in game.log(RED)


def test_a_seat_is_asked_for_an_action_card_whether_or_not_it_holds_one():
    holder, bluffer = (turn("Soldier", red=seat(name)) for name in ("Dynamite", "Red Weed"))
    assert holder.in_window and bluffer.in_window
    assert holder.state.view(GREEN) == bluffer.state.view(GREEN)
    assert holder.state.view(GREEN).reacting
    assert bluffer.state.actions() == [SKIP]
    assert holder.do("skip").events == bluffer.do("skip").events


def test_nobody_is_asked_when_all_can_see_that_there_is_no_action_card_to_play():
    assert not turn("Soldier").in_window
    used = seat(played=["Stowaways", "Forged Orders", "Dynamite", "Masquerade"])
    assert not turn("Soldier", red=seat("Red Weed"), green=used).in_window


def test_a_sample_fits_all_that_is_known():
    game = table(green=seat("Red Weed")).choose("Saboteur", "Soldier", "Pilot")
    view, rng = game.state.view(RED), Random(0)
    guesses = [view.sample(rng).players[GREEN] for _ in range(200)]
    assert {guess.chosen for guess in guesses} == {1, 2, 3, 4}
    assert {BOARD.cards[guess.cards[0]].family for guess in guesses} == {"mission"}
    seconds = [BOARD.cards[guess.cards[1]] for guess in guesses]
    assert {face.family for face in seconds} == {"mission", "discovery", "action"}
    assert not any(map(is_instant, seconds))


def _hide_all_but_characters(table, viewer, hide=secrets.hide):
    chosen = [player.chosen for player in table.players]
    unseen = hide(table, viewer)
    for player, character in zip(table.players, chosen, strict=True):
        player.chosen = character
    return unseen


@pytest.mark.parametrize(
    ("owner", "name", "leak", "check"),
    [
        (secrets, "hide", _hide_all_but_characters, checks.views_hide_secrets),
        (events.Chose, "seen_by", lambda event, seat: event, checks.actions_hide_secrets),
        (events.Kept, "seen_by", lambda event, seat: event, checks.actions_hide_secrets),
        (events.Drew, "seen_by", lambda event, seat: event, checks.actions_hide_secrets),
        (events.NumberCalled, "reveals", False, checks.actions_hide_secrets),
        (
            ActionWindow,
            "begin",
            lambda step, table, events: len(step.actions(table)) > 1,
            checks.actions_hide_secrets,
        ),
    ],
    ids=["view", "choice", "kept card", "drawn card", "countdown", "action window"],
)
def test_a_planted_leak_is_caught(monkeypatch, owner, name, leak, check):
    for variant in variants(RED_PLANET):
        next(twins(variant))  # the shared games are played by the sound rules
    monkeypatch.setattr(owner, name, leak)
    with pytest.raises(AssertionError, match="differ"):
        for variant in variants(RED_PLANET):
            check(variant)
