"""The contract, on every game, seat count and option."""

import pickle
from collections import Counter
from itertools import product
from random import Random

import msgspec
import pytest

from engine.content.files import plain_text
from engine.match import saves
from engine.match.history import RefusedError
from rules.core.contract import CHANCE, OVER
from rules.core.events import Voice
from tests.conformance.cases import (
    MOMENTS,
    VARIANTS,
    highlights,
    play_out,
    playthrough,
    random_action,
    twins,
)
from tests.conformance.checks import NAMES, contents
from tests.engine.matches import assert_same, decisions, new_match

pytestmark = pytest.mark.parametrize("variant", VARIANTS, ids=str)

RANDOM_GAMES = 3


def assert_playable(variant, state):
    actions = state.actions()
    assert state.actor in (CHANCE, *range(variant.seats))
    assert len(set(actions)) == len(actions) > 0
    notations = {state.notation(action) for action in actions}
    assert len(notations) == len(actions)
    assert all(text.isprintable() and text.strip() for text in notations)
    if state.actor == CHANCE:
        assert len(state.weights()) == len(actions)
        assert all(type(weight) is int and weight > 0 for weight in state.weights())
        kind, seat = state.chance()
        assert kind and seat in variant.viewers
    variant.probe.conserved(state)


def assert_finished(variant, state):
    assert state.actor == OVER
    assert not state.actions()
    assert len(state.scores()) == variant.seats
    standings = state.standings()
    assert state.winners() == [s for s in range(variant.seats) if standings[s] == max(standings)]
    variant.probe.conserved(state)


def test_random_games_end_and_are_never_stuck(variant):
    rng = Random(0)
    for _ in range(RANDOM_GAMES):
        state = variant.game.start(variant.setup)
        for _ in play_out(state, lambda state: random_action(state, rng)):
            assert_playable(variant, state)
        assert_finished(variant, state)


def test_a_purposeful_game_ends_and_is_never_stuck(variant):
    *moments, (end, _) = playthrough(variant)
    for state, action in moments:
        assert_playable(variant, state)
        assert action in state.actions()
    assert_finished(variant, end)


def test_old_copies_and_views_never_change(variant):
    state, kept = variant.game.start(variant.setup), []
    for step, (_, action) in enumerate(playthrough(variant)[:-1]):
        if step % 3 == 0:
            old = state.copy(), state.view(step // 3 % variant.seats)
            kept.append((old, contents(old)))
        state.apply(action)
    for (copy, view), _ in kept:
        sample = view.sample(Random(0))
        sample.apply(sample.actions()[0])
        copy.copy().apply(copy.actions()[-1], [])
    assert all(contents(old) == then for old, then in kept)


def test_asking_changes_nothing(variant):
    for state, _ in highlights(variant, MOMENTS):
        before = contents(state)
        state.actions(), state.scores(), state.standings(), state.position(), state.view(0)
        assert contents(state) == before


def test_views_compare_pickle_and_offer_actions_only_to_the_actor(variant):
    for state, _ in highlights(variant, MOMENTS):
        views = [state.view(seat) for seat in variant.viewers]
        for seat, view in zip(variant.viewers, views, strict=True):
            assert view == state.view(seat) == pickle.loads(pickle.dumps(view))
            assert views.count(view) == 1
            assert (view.seat, view.actor) == (seat, state.actor)
            assert list(view.actions()) == (list(state.actions()) if seat == state.actor else [])
            assert list(view.scores()) == list(views[-1].scores())
            assert state.actor == CHANCE or view.prompt(Voice(NAMES, seat))


def test_scores_add_up_and_are_public_at_the_end(variant):
    for (state, _), seat in product(highlights(variant, MOMENTS), variant.viewers):
        view = state.view(seat)
        totals = [sum(points) for points in zip(*view.breakdown().values(), strict=True)]
        for other, (total, public) in enumerate(zip(totals, view.scores(), strict=True)):
            assert total == public or (other == seat and total == state.scores()[seat])
        assert state.actor != OVER or totals == list(state.scores())


def test_a_sample_looks_the_same_to_its_seat_and_is_sound(variant):
    rng = Random(0)
    for state, _ in highlights(variant, MOMENTS):
        for seat in variant.viewers:
            sample = state.view(seat).sample(rng)
            assert sample.view(seat) == state.view(seat)
            (assert_finished if state.actor == OVER else assert_playable)(variant, sample)
            assert seat != state.actor or list(sample.actions()) == list(state.actions())


def test_samples_vary_with_the_secrets_and_play_to_the_end(variant):
    rng, secrets = Random(0), [(state, seat) for state, _, seat in twins(variant)]
    cases = secrets or [(state, 0) for state, _ in highlights(variant, MOMENTS)]
    state, seat = cases[len(cases) // 2]
    samples = [state.view(seat).sample(rng) for _ in range(20)]
    assert (len(set(map(contents, samples))) > 1) == bool(variant.probe.swap_secrets)
    for sample in samples[:2]:
        for _ in play_out(sample, lambda state: random_action(state, rng)):
            variant.probe.conserved(sample)
        assert_finished(variant, sample)


def test_asking_for_events_does_not_change_what_happens(variant):
    for state, _ in highlights(variant, MOMENTS):
        for action in state.actions():
            silent, told = state.copy(), state.copy()
            silent.apply(action)
            told.apply(action, [])
            assert silent == told


def test_a_position_restores_the_same_game(variant):
    game, restored = variant.game, Counter()
    for state, _ in playthrough(variant):
        if (position := state.position()) is not None:
            written = msgspec.json.encode(position, enc_hook=plain_text)
            read = msgspec.json.decode(written, type=game.position)
            again = game.restore(variant.setup, read)
            assert read == position == again.position()
            assert again == state
            restored[state.actor == OVER] += 1
    assert restored[False] > 1
    assert restored[True] == 1


@pytest.mark.usefixtures("toy_installed")
def test_saving_and_loading_changes_nothing(variant):
    match = new_match(variant.game, variant.seats, **variant.options)
    for count, _ in enumerate(decisions(match)):
        if count % 70 == 10:
            assert_same(saves.decode(saves.encode(match)).match, match)
    assert_same(saves.decode(saves.encode(match)).match, match)


def test_an_illegal_action_is_refused_with_a_reason(variant):
    """Whatever is legal at some moment of one game is tried at the moments of another."""
    known = {action for state, _ in playthrough(variant) for action in state.actions()}
    known, rng = sorted(known, key=repr), Random(0)
    match = new_match(variant.game, variant.seats, **variant.options)
    for seat in decisions(match):
        legal, steps = match.view(seat).actions(), len(match.history)
        for action in rng.sample(known, 4):
            if action not in legal:
                with pytest.raises(RefusedError, match=r"^[A-Z].*\.$"):
                    match.play(seat, action)
        assert len(match.history) == steps
