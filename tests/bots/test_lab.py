"""Self-play, fitting, calibration and the checkpoint, on a game that is quick to play."""

from dataclasses import replace

import pytest

from engine.ai.levels import Budget
from engine.ai.linear import LinearEvaluator
from engine.arena.checkpoint import Checkpoint
from engine.arena.games import Series
from engine.content.setups import set_up
from engine.content.weights import Weights, load_weights
from engine.lab import fit, regression, selfplay
from engine.lab.calibration import Calibration
from rules.core.errors import BadInputError
from tests.conformance.toy import TOY

pytestmark = pytest.mark.usefixtures("toy_installed")

EVALUATION = TOY.strategy.evaluation


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("self-play")


@pytest.fixture
def games(cache):
    return selfplay.gather(TOY, 100, cache)


def test_a_cache_that_was_cut_short_costs_only_the_lost_game(tmp_path, monkeypatch):
    whole = selfplay.gather(TOY, 4, tmp_path)
    (path,) = tmp_path.iterdir()
    path.write_text(path.read_text()[:-9])
    played, play = [], selfplay.play
    monkeypatch.setattr(selfplay, "play", lambda key, n: played.append(n) or play(key, n))
    assert selfplay.gather(TOY, 4, tmp_path) == selfplay.gather(TOY, 4, tmp_path) == whole
    assert played == [3]


def test_the_fit_overrules_a_hand_weight_with_the_wrong_sign(games, monkeypatch):
    purse, gem = EVALUATION.features
    mistaken = replace(EVALUATION, features=(purse._replace(weight=-1), gem))
    monkeypatch.setattr(TOY.strategy, "evaluation", mistaken)
    assert regression.fit(TOY, games, regression.Method(prior=1)).features["purse"][1] > 0
    assert regression.fit(TOY, games, regression.Method(prior=1e6)).features["purse"][1] < 0


def test_calibration_catches_weights_that_are_too_sure(games):
    fitted = regression.fit(TOY, games, regression.Method())
    cocky = Weights({name: (20 * a, 20 * b) for name, (a, b) in fitted.features.items()})
    fair, unfair = (
        Calibration(TOY, LinearEvaluator(EVALUATION, w), games) for w in (fitted, cocky)
    )
    assert fair.skill > max(unfair.skill, 0)
    assert unfair.error > 2 * fair.error
    assert not unfair.calibrated


def test_the_command_writes_weights_that_load_and_claims_nothing_from_few_games(
    cache, tmp_path, monkeypatch, capsys
):
    evaluation = replace(EVALUATION, weights_file=tmp_path / "weights.json")
    monkeypatch.setattr(TOY.strategy, "evaluation", evaluation)
    command = [TOY.key, "--games", "20", "--cache", str(cache)]
    fit.main([*command, "--test"])
    assert "skill" in capsys.readouterr().out.lower() and not evaluation.weights_file.exists()
    fit.main(command)
    assert "fitted to 16 games, and tested on 4 others" in capsys.readouterr().out
    weights = load_weights(evaluation)
    assert weights.features != load_weights(EVALUATION).features
    assert not weights.calibrated


def test_a_checkpoint_resumes_its_own_series_and_no_other(tmp_path):
    series = Series(TOY.key, set_up(TOY, 2, {}), ("easy", "random"), 3, 1, Budget(work=1))
    checkpoint = Checkpoint(series, path := tmp_path / "checkpoint.jsonl")
    for result in series.results():
        checkpoint.add(result)
    path.write_text(path.read_text()[:-9])
    assert Checkpoint(series, path).results == {n: checkpoint.results[n] for n in (0, 1)}
    with pytest.raises(BadInputError, match="other settings"):
        Checkpoint(replace(series, seed=2), path)
