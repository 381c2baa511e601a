"""Self-play, fitting, calibration and the ledger, on a game that is quick to play."""

from dataclasses import replace

import pytest

from engine.ai.arena import Series
from engine.ai.ledger import Ledger
from engine.ai.levels import Budget
from engine.ai.odds import Odds
from engine.content.setups import set_up
from engine.content.weights import Weights, load_weights
from engine.lab import fit, regression, selfplay
from engine.lab.calibration import Calibration
from rules.core.errors import BadInputError
from tests.conformance.toy import TOY

pytestmark = pytest.mark.usefixtures("toy_installed")

VALUATION = TOY.strategy.valuation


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
    purse, gem = VALUATION.features
    mistaken = replace(VALUATION, features=(purse._replace(weight=-1), gem))
    monkeypatch.setattr(TOY.strategy, "valuation", mistaken)
    assert regression.fit(TOY, games, regression.Method(caution=1)).features["purse"][1] > 0
    assert regression.fit(TOY, games, regression.Method(caution=1e6)).features["purse"][1] < 0


def test_calibration_catches_weights_that_are_too_sure(games):
    fitted = regression.fit(TOY, games, regression.Method())
    cocky = Weights({name: (20 * a, 20 * b) for name, (a, b) in fitted.features.items()})
    fair, unfair = (Calibration(TOY, Odds(VALUATION, w), games) for w in (fitted, cocky))
    assert fair.skill > max(unfair.skill, 0)
    assert unfair.error > 2 * fair.error
    assert not unfair.holds


def test_the_command_writes_weights_that_load_and_claims_nothing_from_few_games(
    cache, tmp_path, monkeypatch, capsys
):
    valuation = replace(VALUATION, fitted=tmp_path / "weights.json")
    monkeypatch.setattr(TOY.strategy, "valuation", valuation)
    command = [TOY.key, "--games", "20", "--cache", str(cache)]
    fit.main([*command, "--dry-run"])
    assert "fitted to 16 games, and tested on 4 others" in capsys.readouterr().out
    assert not valuation.fitted.exists()
    fit.main(command)
    weights = load_weights(valuation)
    assert weights.features != load_weights(VALUATION).features
    assert not weights.calibrated


def test_a_ledger_resumes_its_own_series_and_no_other(tmp_path):
    series = Series(TOY.key, set_up(TOY, 2, {}), ("easy", "random"), 3, 1, Budget(work=1))
    ledger = Ledger(series, path := tmp_path / "ledger.jsonl")
    for result in series.results():
        ledger.add(result)
    path.write_text(path.read_text()[:-9])
    assert Ledger(series, path).results == {n: ledger.results[n] for n in (0, 1)}
    with pytest.raises(BadInputError, match="other settings"):
        Ledger(replace(series, seed=2), path)
