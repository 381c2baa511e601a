import os
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest

from engine.ai import levels
from engine.match import saves
from engine.match.seats import HUMAN, Seat
from engine.profiles.daily import LEVEL, Daily, streak
from engine.profiles.store import ProfileStore
from rules import GAMES
from tests.profiles.daily_games import play

DAY = date(2027, 1, 6)
ADA = Seat("Ada", HUMAN, profile="ada")


def test_the_daily_game_repeats_exactly_in_two_processes():
    """They differ in hash order, time zone and floating point."""
    machines = (
        ({"PYTHONHASHSEED": "1", "TZ": "UTC"}, []),
        (
            {"PYTHONHASHSEED": "2", "TZ": "Pacific/Auckland"},
            ["--other-machine"],
        ),
    )
    command = [sys.executable, "-m", "tests.profiles.daily_games", str(DAY), "1"]
    here, there = (
        subprocess.check_output(
            command + flags, cwd=Path(__file__).parents[2], env=os.environ | env, text=True
        )
        for env, flags in machines
    )
    assert here == there
    assert [line.split()[1] for line in here.splitlines()] == list(GAMES)


@pytest.mark.parametrize("key", GAMES)
def test_its_bots_use_no_clock_or_network_and_play_the_same_after_a_restart(key, monkeypatch):
    assert LEVEL not in GAMES[key].strategy.network_levels
    monkeypatch.setattr(levels, "Stopwatch", pytest.fail)
    daily = Daily(GAMES[key], DAY)
    straight, resumed = play(daily.match(ADA), 60), daily.match(Seat("Vega", HUMAN))
    assert len(set(resumed.names)) == len(resumed.names)
    for steps in range(5, 61, 5):
        resumed = saves.decode(saves.encode(play(resumed, steps))).match
    assert [*map(str, resumed.history)] == [*map(str, straight.history)]


def test_each_day_and_game_has_its_own_deal_and_it_never_changes():
    days = [Daily(game, DAY + timedelta(n)) for game in GAMES.values() for n in range(3)]
    assert len({daily.match(ADA).seed for daily in days}) == len(days)
    assert Daily(GAMES["helios"], DAY).match(ADA).seed == 275268272264588


def test_only_one_of_two_copies_gets_the_attempt(home):
    daily, one, other = Daily(GAMES["helios"], DAY), *(ProfileStore(home, print) for _ in "ab")
    assert not daily.started(other)
    assert (daily.start(one), daily.start(other)) == (True, False)
    other.switch(other.add("Bo"))
    assert daily.start(other)


@pytest.mark.parametrize(
    ("days_ago", "length"),
    [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 2, 4], 3), ([2, 3], 0), ([-1, 0], 1), (range(9), 9)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(days_ago, length):
    assert streak({DAY - timedelta(n) for n in days_ago}, DAY) == length
