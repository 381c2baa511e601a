"""The value network: its arithmetic, its trainer, and the bots that use it."""

import shutil
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from engine.ai.evaluators import evaluator_for
from engine.ai.linear import LinearEvaluator, linear_evaluator
from engine.ai.network import Network, NetworkEvaluator, Networks
from engine.content.weights import hand_written
from engine.lab import episodes, fit, learner, train
from engine.lab.episodes import Episode, SelfPlay
from rules import GAMES
from tests.bots.test_levels import OPENING
from tests.conformance.cases import playthrough, variants
from tests.planet_hexx.kit import HEXX, seat, turn

HELIOS, HEXALT = GAMES["helios"], GAMES["hexalt"]
EVERY_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def made_up_games(count, seed):
    """Two-seat games that go to the seat whose first two inputs have the larger product."""
    rng = np.random.default_rng(seed)
    for _ in range(count):
        inputs = rng.normal(size=(1, 2, 4)).astype(np.float32)
        product = inputs[0, :, 0] * inputs[0, :, 1]
        wins = (product == product.max()).astype(np.float32)
        yield Episode(inputs, np.zeros((1, 2), np.float32), wins, [0])


def test_the_gradients_match_the_slope_of_the_loss():
    rng = np.random.default_rng(0)
    shapes = {"hidden": (4, 5), "bias": (5,), "output": (5,), "skip": (4,)}
    network = Network(0, 1, **{name: rng.normal(size=shape) for name, shape in shapes.items()})
    inputs, linear = rng.normal(size=(6, 3, 4)), rng.normal(size=(6, 3))
    targets = rng.dirichlet([1, 1, 1], 6)

    def loss(network):
        odds = np.exp(linear + network.corrections(inputs))
        return -(targets * np.log(odds / odds.sum(axis=1, keepdims=True))).sum() / len(inputs)

    found = learner.gradients(network, inputs, linear, targets)
    for (name, shape), gradient in zip(shapes.items(), found, strict=True):
        nudge = 1e-7 * rng.normal(size=shape)
        change = loss(replace(network, **{name: getattr(network, name) + nudge})) - loss(network)
        assert change == pytest.approx((gradient * nudge).sum(), rel=1e-3)


def test_it_learns_what_no_weighted_sum_can():
    seen = list(made_up_games(2000, seed=1))
    data = learner.positions_of(seen)
    network = learner.fit(learner.new_network(data), data, epochs=150, seed=0)
    right = [
        network.corrections(network.standardise(game.inputs[0])).argmax() == game.wins.argmax()
        for game in made_up_games(200, seed=2)
    ]
    assert np.mean(right) > 0.85


def test_a_result_is_passed_back_through_its_own_game_and_no_further():
    def game(length, winner):
        nothing = np.zeros((length, 2), np.float32)
        return Episode(nothing[..., None], nothing, np.eye(2, dtype=np.float32)[winner])

    (part,) = learner.positions_of([game(30, 0), game(1, 1), game(29, 1)])
    first_seat = learner._targets(part, np.full((60, 2), 0.5))[:, 0]
    assert list(first_seat[[29, 30, 59]]) == [1, 0, 0]
    assert (np.diff(first_seat[10:30]) > 0).all() and (np.diff(first_seat[40:]) < 0).all()
    assert first_seat[[0, 31]] == pytest.approx(0.5, abs=0.01)


def test_the_two_games_of_a_deal_have_the_networks_in_opposite_seats():
    play = SelfPlay("hexalt", [{"goal": 5}], seats=[3])
    assert [list(play.contest(None, None, 1, n).challengers) for n in (0, 1)] == [[1], [0, 2]]


@EVERY_GAME
def test_a_new_network_can_be_made_for_any_game(game):
    episode = SelfPlay(game.key, seats=[3]).practise(None, 1, 0)
    assert episode.wins.sum() == pytest.approx(1)
    linear = linear_evaluator(game.strategy.evaluation)
    network = learner.new_network(learner.positions_of([episode]))
    untrained = NetworkEvaluator(linear, Networks(network))
    state, _ = playthrough(variants(game)[0])[20]
    by_hand = LinearEvaluator(linear.evaluation, hand_written(linear.evaluation))
    blend = 0.85 * np.array(linear.logits(state)) + 0.15 * np.array(by_hand.logits(state))
    assert untrained.logits(state) == pytest.approx(blend, abs=1e-4)


def test_a_file_that_holds_a_pickle_is_refused(tmp_path):
    np.savez(tmp_path / "network.npz", mean=np.array([{}], object))
    with pytest.raises(ValueError, match="allow_pickle"):
        Networks.read(tmp_path / "network.npz")


def training(folder, rounds, *more):
    out = folder / "champion.npz"
    flags = "--games", "20", "--rounds", str(rounds), "--folder", str(folder), "--out", str(out)
    train.main(["hexalt", "--practice", "10", *flags, *more])
    return out


def fake_matches(monkeypatch, challenger_wins):
    played = []

    def contest(self, challenger, champion, work, number):
        played.append(number)
        game = next(made_up_games(1, number))
        return game._replace(challengers=np.flatnonzero(game.wins == challenger_wins))

    monkeypatch.setattr(SelfPlay, "contest", contest)
    monkeypatch.setattr(SelfPlay, "practise", lambda _, __, ___, n: next(made_up_games(1, n)))
    return played


@pytest.mark.parametrize("wins", [True, False])
def test_a_challenger_is_kept_only_if_it_wins_its_match(tmp_path, monkeypatch, wins):
    fake_matches(monkeypatch, wins)
    assert training(tmp_path, rounds=2).exists() == wins


def test_a_resumed_run_repeats_no_game_and_ends_with_the_same_network(tmp_path, monkeypatch):
    played = fake_matches(monkeypatch, True)
    training(tmp_path / "resumed", rounds=2)
    resumed = Networks.read(training(tmp_path / "resumed", rounds=4))
    assert len(played) == len(set(played)) == 80
    unbroken = Networks.read(training(tmp_path / "unbroken", rounds=4))
    assert resumed.value.output.any()
    assert np.array_equal(resumed.value.output, unbroken.value.output)


def test_an_exploiter_starts_afresh_and_never_replaces_the_champion(tmp_path, monkeypatch):
    fake_matches(monkeypatch, True)
    champion = training(tmp_path, rounds=3).read_bytes()
    shutil.rmtree(tmp_path / "hexalt")
    assert training(tmp_path, 1, "--exploit").read_bytes() == champion
    exploiter = (tmp_path / "hexalt" / "challenger.npz").read_bytes()
    unopposed = Networks.read(training(tmp_path / "alone", rounds=1))
    assert exploiter == unopposed.encode()


def test_a_policy_is_trained_kept_with_the_value_network_and_changes_the_ratings(tmp_path):
    flags = "--rounds=1", "--studies=1", "--practice=2", "--games=0", "--seats=3"
    train.main(["helios", *flags, "--folder", str(tmp_path), "--out", str(tmp_path / "out.npz")])
    networks, strategy = Networks.read(tmp_path / "helios" / "challenger.npz"), HELIOS.strategy
    state = OPENING.sample(Random(0))
    learned = NetworkEvaluator(linear_evaluator(strategy.evaluation), networks)
    (old, actions), (new, same) = (
        zip(*rated, strict=True)
        for rated in (strategy.rate(state, 3), learned.rate(strategy, state, 3))
    )
    assert same == actions and new != old


def test_a_study_teaches_the_action_that_expectimax_prefers():
    green = seat("a", data=3, uploads="Clingy Moon, Big Empty, Moon Cow, Time Loop, Skeleton Key")
    game = turn(red=seat(hand="Budget Cut"), green=green)
    game.state.turn = game.state.turn._replace(actions=1, taken=2)
    strategy = HEXX.strategy
    study = episodes._study_choice(strategy, evaluator_for(strategy), game.state, Random(0))
    actions = [game.state.notation(action) for _, action in strategy.rate(game.state, 3)]
    assert len(actions) > 1
    assert study.wins[actions.index("event Budget Cut")] > 0.9


@pytest.mark.parametrize("game", [HELIOS, HEXX], ids=["helios", "planet-hexx"])
def test_the_policy_is_not_told_a_rivals_secrets(game):
    context, views = game.strategy.evaluation.policy.context, 0
    for state, _ in playthrough(variants(game)[0]):
        if state.actor >= 0 and context(state):
            views += 1
            assert context(state.view(state.actor).sample(Random(0))) == context(state)
    assert views > 50


@EVERY_GAME
def test_expert_and_the_coach_use_the_network_and_the_yardstick_does_not(game):
    assert isinstance(evaluator_for(game.strategy, "expert"), NetworkEvaluator)
    assert evaluator_for(game.strategy) is evaluator_for(game.strategy, "expert")
    assert isinstance(evaluator_for(game.strategy, "linear"), LinearEvaluator)


@EVERY_GAME
def test_the_shipped_network_gives_chances_for_every_board_option_and_seat_count(game):
    evaluator = evaluator_for(game.strategy)
    for variant in variants(game):
        for state, _ in Random(0).sample(playthrough(variant), 3):
            assert sum(evaluator.chances(state)) == pytest.approx(1)


def test_the_weights_that_a_network_corrects_are_not_refitted(tmp_path, capsys):
    with pytest.raises(SystemExit):
        fit.main(["hexalt", "--games", "5", "--cache", str(tmp_path)])
    assert "would spoil it" in capsys.readouterr().err
