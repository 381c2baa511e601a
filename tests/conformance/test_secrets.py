"""States that differ only in what a seat may not know are the same to that seat."""

from dataclasses import dataclass, field
from random import Random

import pytest

from rules import GAMES
from rules.core.events import Event
from rules.helios import events as helios_events
from rules.helios import secrets as helios_secrets
from rules.helios.contract import HeliosState
from rules.helios.planning import Plan
from tests.conformance import checks, toy
from tests.conformance.cases import EVERY_GAME, OPEN, SECRETIVE, twins, variants

CHECKS = [
    checks.views_hide_secrets,
    checks.actions_hide_secrets,
    checks.previews_hide_secrets,
    checks.open_actions_need_no_secret,
    checks.bots_ignore_secrets,
]


@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
@pytest.mark.parametrize("variant", SECRETIVE, ids=str)
def test_secrets_make_no_difference(variant, check):
    check(variant)


@pytest.mark.parametrize("variant", SECRETIVE, ids=str)
def test_every_viewer_has_twins(variant):
    assert {seat for _, _, seat in twins(variant)} == set(variant.viewers)


@pytest.mark.parametrize("variant", OPEN, ids=str)
def test_a_game_that_claims_no_secrets_has_none(variant):
    checks.nothing_is_hidden(variant)


def test_a_false_claim_to_have_no_secrets_is_caught():
    assert_caught(toy.TOY, checks.nothing_is_hidden, "is secret|hides something")


@pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.key)
def test_the_twins_reach_reactions_whose_choices_hang_on_a_secret(game):
    windows = [
        state.actions() != twin.actions()
        for variant in variants(game)
        for state, twin, seat in twins(variant)
        if state.view(seat).reacting
    ]
    assert any(windows) == variants(game)[0].probe.REACTIONS


def assert_caught(game, check, complaint):
    with pytest.raises(AssertionError, match=complaint):
        for variant in variants(game):
            check(variant)


@pytest.fixture
def plant(monkeypatch):
    """Break a rule, once the shared games have been played by the sound ones."""
    for variant in SECRETIVE:
        next(twins(variant))
    return monkeypatch.setattr


def test_a_view_that_shows_a_rivals_hand_is_caught(plant):
    hide = helios_secrets.hide

    def hide_all_but_one_hand(table, viewer):
        hand = table.players[1].hand
        pools = hide(table, viewer)
        table.players[1].hand = hand
        return pools

    plant(helios_secrets, "hide", hide_all_but_one_hand)
    assert_caught(GAMES["helios"], checks.views_hide_secrets, "views differ")


def test_a_view_that_shows_face_down_cards_is_caught(plant):
    plant(helios_secrets, "scanners", lambda table: range(len(table.players)))
    assert_caught(GAMES["helios"], checks.views_hide_secrets, "views differ")


@dataclass(frozen=True)
class Smuggler:
    shown: object
    truth: object = field(compare=False)


def test_a_view_that_carries_the_state_past_its_equality_is_caught(plant):
    view = HeliosState.view
    plant(HeliosState, "view", lambda state, seat: Smuggler(view(state, seat), state))
    assert_caught(GAMES["helios"], checks.views_hide_secrets, "hold a secret")


@pytest.mark.parametrize(
    ("game", "event", "complaint"),
    [
        (GAMES["helios"], helios_events.Drew, "log lines differ"),
        (GAMES["helios"], helios_events.Played, "log lines differ"),
        (GAMES["helios"], helios_events.Jettisoned, "log lines differ"),
        (toy.TOY, toy.DidSecretly, "log lines differ"),
    ],
    ids=["draw", "face-down card", "jettison", "sealed bid"],
)
def test_an_event_that_tells_everyone_is_caught(plant, game, event, complaint):
    plant(event, "seen_by", Event.seen_by)
    assert_caught(game, checks.actions_hide_secrets, complaint)


def test_a_window_that_opens_only_for_a_seat_with_the_card_is_caught(plant):
    plant(toy.Ambush, "begin", lambda step, state, events: len(step.actions(state)) > 1)
    assert_caught(toy.TOY, checks.actions_hide_secrets, "reaction windows differ")


def test_a_secret_decision_that_is_not_marked_as_one_is_caught(plant):
    plant(Plan, "secret", False)
    assert_caught(GAMES["helios"], checks.open_actions_need_no_secret, "depend on a secret")


def test_a_reveal_that_is_not_marked_as_one_is_caught(plant):
    plant(toy.Showed, "reveals", False)
    assert_caught(toy.TOY, checks.previews_hide_secrets, "is a guess")


def test_a_bot_whose_samples_are_the_truth_is_caught(plant):
    def swayed_by_secrets(strategy, state, depth):
        favourite = Random(repr(state)).choice(state.actions())
        return [(0.0, favourite)]

    plant(toy.Caravan, "view", lambda state, seat: toy.CaravanView(seat, state.copy(), ()))
    plant(toy.CaravanView, "sample", lambda view, rng: view.state.copy())
    plant(toy.Greed, "rate", swayed_by_secrets)
    assert_caught(toy.TOY, checks.bots_ignore_secrets, "choices differ")
