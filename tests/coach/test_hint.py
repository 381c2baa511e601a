"""A hint is `hard`'s move from the player's own view, with a true reason."""

from pathlib import Path
from random import Random

import pytest

from engine.ai.hint import SEED, hint
from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from rules.core.contract import CHANCE
from rules.core.events import Voice
from rules.hexalt.actions import END
from scenes.common.reasons import hint_text
from tests.bots.test_coaching import last_move, wander
from tests.conformance import toy
from tests.conformance.cases import SECRETIVE, twins
from tests.hexalt.test_bots import field

BUDGET = Budget(work=12)
ONE_OF_EACH = list({variant.game.key: variant for variant in reversed(SECRETIVE)}.values())

pytestmark = pytest.mark.usefixtures("toy_installed")


def hint_at(game, state, budget=BUDGET):
    return worded(game.key, state.view(state.actor), budget)


def worded(key, view, budget):
    found = hint(key, view, budget)
    return found.plan, hint_text(found, Voice("ABCDEF", view.seat))


def hints_differ(variant):
    cases = [case for case in twins(variant) if len(case.state.view(case.seat).actions()) > 1]
    assert cases
    return any(
        hint_at(variant.game, state) != hint_at(variant.game, twin)
        for state, twin, _ in cases[:: len(cases) // 4 + 1]
    )


@pytest.mark.parametrize("variant", ONE_OF_EACH, ids=str)
def test_a_hint_never_changes_when_only_a_rivals_secrets_do(variant):
    assert not hints_differ(variant)


def test_a_hint_that_peeked_would_be_caught(monkeypatch):
    def swayed_by_secrets(strategy, state, depth):
        return [(0.0, Random(repr(state)).choice(state.actions()))]

    (variant,) = (variant for variant in ONE_OF_EACH if variant.game is toy.TOY)
    next(twins(variant))
    monkeypatch.setattr(toy.Caravan, "view", lambda s, seat: toy.CaravanView(seat, s.copy(), ()))
    monkeypatch.setattr(toy.CaravanView, "sample", lambda view, rng: view.state.copy())
    monkeypatch.setattr(toy.Greed, "rate", swayed_by_secrets)
    assert hints_differ(variant)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_it_is_the_move_that_hard_would_make(game):
    state = wander(game, 3, lambda s, n: n > 40 and s.actor >= 0 and len(s.actions()) > 2)
    move = choose(game.strategy, "hard", state.view(state.actor), SEED, BUDGET)
    plan, _ = hint_at(game, state)
    assert plan[0] == move
    for action in plan:
        assert action in state.actions()
        state.apply(action)


def test_its_reason_is_what_sets_the_move_apart():
    plan, text = hint_at(toy.TOY, last_move(), Budget(work=200))
    assert (plan[0][0], text) == ("lay", "This earns you a coin.")


def test_a_hint_can_be_had_for_the_last_move_of_a_turn():
    game = GAMES["hexalt"]
    state = wander(game, 2, lambda s, _: s.actor >= 0 and s.moves == 1 and len(s.actions()) > 3)
    assert hint_at(game, state)[0][0] in state.actions()


def test_a_flight_is_hinted_whole():
    match = saves.load(Path(__file__).with_name("blunders") / "planet-hexx.json").match
    flights = (
        first.before
        for roll, first, second in zip(*(match.history[n:] for n in range(3)), strict=False)
        if roll.actor == CHANCE and first.text.startswith("fly") and second.text.startswith("fly")
    )
    assert any(len(hint_at(match.game, state)[0]) > 1 for state in flights)


def hints_through(key, seed, rounds, work):
    """What seat 0 is told at each choice, while `normal` plays every seat."""
    game = GAMES[key]
    match = Match(game, set_up(game, 3, {}), seat_players(["human"] * 3), seed=seed)
    while (view := match.view(seat := match.actor)).round <= rounds:
        if seat == 0:
            plan, text = worded(key, view, Budget(work=work))
            yield view.state.notation(plan[0]), text
        match.play(seat, choose(game.strategy, "normal", view, 1, Budget(work=1)))


def test_a_gain_that_the_card_itself_does_not_make_is_said_to_come_later():
    told = set(hints_through("helios", seed=4, rounds=1, work=24))
    assert ("play Research", "This raises your Military, a few moves on.") in told
    assert ("play Training", "This raises your Military.") in told


def test_a_hint_to_take_no_step_says_what_waiting_is_good_for():
    game = field("1 2*R 3r! 1 1g", dice=(1, 1), red={"reserve": 0, "uranium": 1})
    plan, text = worded("hexalt", game.state.view(0), Budget(work=100))
    assert (plan, text) == ((END,), "Stopping here keeps you scoring where you cannot be pushed.")
