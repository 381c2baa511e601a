import json
import shutil
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from random import Random

import pytest

from engine.coach.records import Entrant, Record, Records
from engine.match.seats import HUMAN, LEVELS
from engine.profiles.anchors import SCALE, anchors, gap
from engine.profiles.rating import close_opponents, history
from engine.profiles.results import games_of, tallies
from engine.profiles.store import FIRST
from rules import GAMES
from tests.conformance.toy import TOY
from tests.engine.matches import new_match, played

RELEASED = Path(__file__).parents[1] / "fixtures" / "released" / "data-folder"


def game(*finishers, key="helios", **marks):
    """A record of these players in order of place. One that is no level is a profile's id."""
    entrants = [
        Entrant(player=who, place=place)
        if who in LEVELS
        else Entrant(player=HUMAN, profile=who, place=place)
        for place, who in enumerate(finishers, 1)
    ]
    fixed = {"id": "0" * 16, "ended": datetime(2027, 1, 1), "against": "easy", "unit": "points"}
    fields = {"place": 1, "score": 1, "entrants": entrants, **fixed, **marks}
    return Record(game=key, seats=len(finishers), **fields)


def points(games, profile="ada", key="helios"):
    return history(games, key, profile)[-1].points


def test_a_gap_follows_from_a_share_of_wins():
    assert gap(1 / 3, 2) == pytest.approx(0)
    assert [gap(10 / 11, 1), gap(10 / 12, 2)] == pytest.approx([400, 400])


@pytest.mark.parametrize("key", GAMES)
def test_the_levels_rise_and_play_now_follows_the_rating(key):
    levels = anchors(key)
    assert sorted(levels, key=levels.get) == list(LEVELS)
    assert GAMES[key].strategy.evaluation.weights_file.with_name("ladder.toml").exists()
    assert close_opponents(key, points([], key=key), 2) == ["easy", "easy"]
    for level, rating in levels.items():
        assert close_opponents(key, rating, 2) == [level, level]
    between = (levels["normal"] + levels["hard"]) / 2
    assert close_opponents(key, between, 2) == ["normal", "hard"]
    assert close_opponents(key, 200, 1) + close_opponents(key, 4000, 1) == ["easy", "expert"]


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_a_player_as_strong_as_a_level_settles_near_it_and_gets_close_games(level):
    levels, rng, games = anchors("helios"), Random(1), []
    strength = {**levels, "ada": levels[level]}
    for _ in range(60):
        table = ["ada", *close_opponents("helios", points(games), 2)]
        # The order in which exponential clocks ring is a Plackett-Luce ranking.
        order = sorted(table, key=lambda who: rng.expovariate(2.718 ** (strength[who] / SCALE)))
        games.append(game(*order))
    late = [rating.mu for rating in history(games, "helios", "ada")[30:]]
    assert sum(late) / len(late) == pytest.approx(levels[level], abs=120)


def test_beating_stronger_bots_gains_more_and_other_games_are_apart():
    easy, hard = ([game("ada", bot, bot)] for bot in ("easy", "hard"))
    assert points([game("easy", "easy", "ada")]) < 1000 < points(easy) < points(hard)
    assert points(hard, key="hexalt") == points(hard, "bo") == 1000


@pytest.mark.parametrize(
    "mark",
    [{"practice": True}, {"hinted": True}, {"custom": ["board"]}, {"rated": False}],
    ids=str,
)
def test_what_is_not_rated(mark):
    assert len(history([game("ada", "easy", **mark)], "helios", "ada")) == 1


@pytest.mark.parametrize("help_", ["hinted", "bot_played"])
def test_help_never_cancels_a_loss_and_never_earns_points(help_):
    lost, second = ("easy", "ada"), ("hard", "ada", "hard", "hard")
    assert points([game(*lost, **{help_: True})]) == points([game(*lost)]) < 1000
    assert points([game(*second, **{help_: True})]) == 1000 < points([game(*second)])
    shared = [game("bo", "ada", **{help_: True})]
    assert points(shared) < 1000 == points(shared, "bo")


def test_people_are_rated_against_each_other_but_not_against_guests():
    games = [game("ada", "bo"), game("", "ada")]
    assert points(games, "bo") < 1000 < points(games) == points(games[:1])


def test_each_profile_sees_its_own_seat_of_a_shared_game(home, toy_installed):
    match = played(new_match(TOY, seed=1, players=["human", "human", "easy"]))
    for seat, profile in enumerate(("ada", "bo")):
        match.seats[seat] = replace(match.seats[seat], profile=profile)
    Records(home).add(match, "coins", "cy")
    games, _ = Records(home).read()
    for seat, profile in enumerate(("ada", "bo")):
        (own,) = games_of(games, profile)
        assert (own.place, own.score) == (match.places()[seat], match.scores()[seat])
    assert match.scores()[0] != match.scores()[1]
    assert games_of(games, "cy") == games_of(games, FIRST) == []


def test_results_are_counted_by_faction_seats_and_edition():
    games = [
        game("ada", "easy", faction="Red", edition="boxed"),
        game("easy", "easy", "ada", place=3, faction="Red"),
        game("ada", "easy", faction="Blue", practice=True),
    ]
    assert tallies(games, "faction") == {"Red": (2, 1)}
    assert tallies(games, "seats") == {"2": (1, 1), "3": (1, 0)}
    assert tallies(games, "edition") == {"boxed": (1, 1)}


def test_released_records_pass_whole_to_the_first_profile(home, toy_installed):
    shutil.copytree(RELEASED, home)
    old = json.loads((home / "records.json").read_text())["games"]
    Records(home).add(played(new_match(TOY, players=["human", "easy"])), "coins", "ada")
    now = json.loads((home / "records.json").read_text())["games"]
    assert all(before.items() <= after.items() for before, after in zip(old, now, strict=False))
    games, warning = Records(home).read()
    assert warning is None
    assert [record.id for record in games_of(games, FIRST)] == [record["id"] for record in old]
    assert len(games_of(games, "ada")) == 1


def test_wins_from_before_profiles_give_the_first_profile_its_rating():
    old = [game("ada", "hard", "hard", entrants=[], against="hard")] * 3
    assert points(old, FIRST) == points([game("ada", "hard", "hard")] * 3) > 1300


def test_damaged_records_come_back_from_their_backup(home, toy_installed):
    Records(home).add(played(new_match(TOY, players=["human", "easy"])), "coins", "ada")
    before, _ = Records(home).read()
    (home / "records.json").write_text('{"format": 1, "games": [{"id')
    after, warning = Records(home).read()
    assert after == before != []
    assert "Its backup is in use" in warning
