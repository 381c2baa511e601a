"""The challenges that ship: each star can be won, and the order follows the measurements."""

import json
import re
from itertools import combinations
from pathlib import Path

import pytest

from engine.challenges import judging
from engine.challenges.files import load, shipped_challenges, shipped_paths
from engine.match.challenge import Twist
from engine.match.match import Match
from rules import GAMES
from tests.challenges.measure import every_challenge, fingerprint, record_path, table_row

PAGE = Path(__file__).parents[2] / "docs" / "challenges.md"
AGAIN = "Run `python -m tests.challenges.measure`, and copy its rows to docs/challenges.md."
SAMPLING_ERROR = 0.05
each_game = pytest.mark.parametrize("key", GAMES)
each_challenge = pytest.mark.parametrize("loaded", every_challenge(), ids=lambda c: c.challenge.id)


def record(loaded):
    return json.loads(record_path(loaded).read_bytes())


def replayed(loaded, history):
    new = loaded.begin(seed=0)
    match = Match(new.game, new.setup, new.seats, new.seed, start=new.start, recorded=history)
    match.challenge = new.challenge
    return match


@each_challenge
def test_recorded_lines_win_all_three_stars(loaded):
    won = set()
    for line in record(loaded)["lines"]:
        assert judging.stars_won(replayed(loaded, line["history"])) == line["stars"]
        won.update(line["stars"])
    assert won == {0, 1, 2}


@each_game
def test_a_game_has_ten_challenges_with_every_twist(key):
    terms = [loaded.challenge.terms for loaded in shipped_challenges(key)]
    assert len({each.title for each in terms}) == 10
    assert {each.twist for each in terms} == set(Twist)
    assert all(each.story and each.text for each in terms)
    assert all(each.allied == (each.twist is Twist.ALLIANCE) for each in terms)


@each_challenge
def test_a_condition_states_the_number_that_it_tests(loaded):
    terms = loaded.challenge.terms
    for condition in (*terms.goals, *terms.stars):
        target = condition.at_most if condition.at_least is None else condition.at_least
        assert target <= 1 or str(target) in re.findall(r"\d+", condition.text), condition


@each_game
def test_the_measurements_are_of_these_files_and_are_in_the_manual(key):
    page = PAGE.read_text(encoding="utf-8")
    for number, loaded in enumerate(shipped_challenges(key), 1):
        assert record(loaded)["fingerprint"] == fingerprint(loaded), AGAIN
        assert table_row(number, loaded, record(loaded)) in page, AGAIN


@each_game
def test_the_bots_complete_later_challenges_less_often(key):
    records = [record(loaded) for loaded in shipped_challenges(key)]

    def rate(some, *levels):
        results = [each[level] for each in some for level in levels]
        return sum(r["won"] for r in results) / sum(r["games"] for r in results)

    pooled = [rate([each], "normal", "expert") for each in records]
    assert all(late <= early + SAMPLING_ERROR for early, late in combinations(pooled, 2))
    for level in ("normal", "expert"):
        assert rate(records[:3], level) > rate(records[3:7], level) > rate(records[7:], level)


@each_game
def test_a_copy_of_a_shipped_file_is_a_valid_file_of_ones_own(key):
    *_, path = shipped_paths(GAMES[key]).values()
    own, shipped = load(path), shipped_challenges(key)[-1]
    assert (own.setup, own.challenge.terms) == (shipped.setup, shipped.challenge.terms)
    assert own.challenge.id != shipped.challenge.id
