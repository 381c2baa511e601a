"""A hint is `expert`'s move from the player's own view. test_reasons.py checks what it says."""

from pathlib import Path
from random import Random

import pytest

from engine.ai.hint import SEED, hint
from engine.ai.levels import Budget, choose
from engine.match import saves
from rules import GAMES
from rules.core.contract import CHANCE
from rules.core.events import Voice
from scenes.common.reasons import hint_text
from scenes.games import PRESENTATIONS
from tests.bots.test_coaching import last_move, wander
from tests.conformance import toy
from tests.conformance.cases import SECRETIVE, twins
from tests.conformance.toy_table import PRESENTATION

BUDGET = Budget(work=12)
ONE_OF_EACH = list({variant.game.key: variant for variant in reversed(SECRETIVE)}.values())

pytestmark = pytest.mark.usefixtures("toy_installed")


def hint_at(game, state, budget=BUDGET):
    return worded(game.key, state.view(state.actor), budget)


def worded(key, view, budget):
    found = hint(key, view, budget)
    text = hint_text(found, PRESENTATIONS.get(key, PRESENTATION), Voice("ABCDEF", view.seat))
    return found.plan, text, found.line.plies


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
def test_it_is_the_move_that_expert_would_make(game):
    state = wander(game, 3, lambda s, n: n > 40 and s.actor >= 0 and len(s.actions()) > 2)
    move = choose(game.strategy, "expert", state.view(state.actor), SEED, BUDGET)
    plan, *_ = hint_at(game, state)
    assert plan[0] == move
    for action in plan:
        assert action in state.actions()
        state.apply(action)


def test_its_reason_is_what_sets_the_move_apart():
    plan, text, _ = hint_at(toy.TOY, last_move(), Budget(work=200))
    assert (plan[0][0], text) == ("lay", "Scores 1 point.")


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
