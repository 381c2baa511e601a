"""Mistakes from a review come back as puzzles. Their verdicts are given, so no network matters."""

from dataclasses import replace
from datetime import date, timedelta
from unittest.mock import Mock

import pytest

from engine.ai.analysis import Estimate
from engine.ai.reasons import Explanation
from engine.coach.review import Mistake
from engine.coach.verdict import Decision, Verdict
from engine.match.match import Match
from engine.match.seats import HUMAN
from engine.profiles.store import ProfileStore
from engine.puzzles import progress
from engine.puzzles.progress import PROGRESS
from engine.puzzles.shipped import shipped_puzzles
from engine.puzzles.task import read_plan
from rules import GAMES
from scenes.coach import review
from tests.puzzles.solver import at_list, play

DAY = date(2027, 1, 4)


def blunder(key="red-planet", player=HUMAN, profile="first", **changes):
    """A game in which the tempting move of a shipped puzzle was played, and that mistake."""
    puzzle = shipped_puzzles(key)[0]
    start = puzzle.match(GAMES[key])
    seat, step = start.actor, len(start.history)
    seats = [
        replace(s, player=player, profile=profile) if n == seat else s
        for n, s in enumerate(start.seats)
    ]
    match = Match(start.game, start.setup, seats, 5, start=start.start, recorded=puzzle.history)
    view = match.view(seat)
    played = read_plan(view, puzzle.task.tempting)
    match.play(seat, *played)
    better = read_plan(view, puzzle.task.solution)
    verdict = Verdict(better, Estimate(0.3, 0.02), 40, 0.6, Explanation((Mock(),), None))
    return match, Mistake(Decision(step, view, played), verdict._replace(**changes))


@pytest.fixture
def profiles(home):
    return ProfileStore(home, pytest.fail)


@pytest.fixture
def due_today(monkeypatch, profiles):
    def keep(key="red-planet"):
        assert progress.keep_mistake(profiles, *blunder(key), DAY)
        monkeypatch.setattr("engine.profiles.daily.today", lambda: DAY + timedelta(3))
        return shipped_puzzles(key)[0].task

    return keep


def only(profiles):
    ((key, own),) = profiles.read(PROGRESS).own.items()
    return key, own


def test_a_mistake_returns_at_longer_intervals_until_it_is_learned(profiles):
    assert progress.keep_mistake(profiles, *blunder(), DAY)
    key, own = only(profiles)
    waits, day = [], DAY
    for passed in (True, False, True, True, True):
        waits.append((only(profiles)[1].due - day).days)
        day = only(profiles)[1].due
        assert profiles.read(PROGRESS).due(own.game, day - timedelta(1)) == []
        assert profiles.read(PROGRESS).due(own.game, day) == [key]
        progress.reschedule(profiles, key, day, passed=passed)
        progress.reschedule(profiles, key, day, passed=True)  # A retry on the day changes nothing.
    assert waits == [3, 7, 1, 7, 21]
    assert not progress.keep_mistake(profiles, *blunder(), day)
    assert profiles.read(PROGRESS).waiting(own.game) == []


@pytest.mark.parametrize(
    "changes",
    [
        {"loss": Estimate(0.06, 0.001)},
        {"loss": Estimate(0.3, 0.09)},
        {"samples": 8},
        {"explanation": Explanation((), None)},
        {"player": "normal", "profile": ""},
    ],
)
def test_an_unclear_mistake_or_a_bots_is_not_kept(profiles, home, changes):
    assert not progress.keep_mistake(profiles, *blunder(**changes), DAY)
    assert not home.exists()


def test_a_mistake_goes_to_whoever_made_it_and_the_kiosk_keeps_none(profiles, home):
    assert not progress.keep_mistake(ProfileStore(None, pytest.fail), *blunder(), DAY)
    assert not home.exists()
    other = profiles.add("Second")
    assert progress.keep_mistake(profiles, *blunder(profile=other), DAY)
    assert profiles.read(PROGRESS, other).own and not profiles.read(PROGRESS).own


def test_the_review_keeps_the_mistakes_that_it_shows(home, monkeypatch):
    match, mistake = blunder()
    driver = at_list(home, "red-planet")
    monkeypatch.setattr(review, "Review", lambda *_: Mock(mistakes=[mistake]))
    monkeypatch.setattr(review.cards, "of_mistake", Mock())
    graph = Mock(**{"win_curve.swings.return_value": []})
    review._SeatReview(driver.app, match, graph, mistake.decision.view.seat).update()
    assert driver.notice == "A mistake from this game will come back as a puzzle."
    assert only(driver.app.profiles)[1].passes == 0


def test_a_due_mistake_is_played_with_no_save_of_its_game(home, due_today, profiles):
    task = due_today()
    driver = at_list(home, "red-planet").click("own").frames(2)
    play(driver, task.solution).click("next puzzle").frames(2)
    assert driver.scene == "PuzzlesDialog" and not driver.has("own")
    assert only(profiles)[1].due == DAY + timedelta(10)


@pytest.mark.parametrize(("loss", "passes"), [(0.05, 1), (0.2, 0)])
def test_a_new_line_is_measured_against_the_solution(
    home, due_today, profiles, monkeypatch, loss, passes
):
    task = due_today("hexalt")
    monkeypatch.setattr("engine.puzzles.attempt.measure_try", lambda *_: loss)
    driver = at_list(home, "hexalt", reduced_motion=True).click("own").frames(2)
    play(driver, [task.solution[0], "end"])
    assert driver.scenes.top.verdict.loss == loss and only(profiles)[1].passes == passes


def test_a_damaged_position_is_named_and_left_as_it_is(home, due_today, profiles):
    due_today()
    (path,) = home.glob("profiles/first/puzzles/*.json")
    path.write_bytes(damaged := path.read_bytes()[:-200])
    driver = at_list(home, "red-planet").click("own").frames(2)
    assert path.name in driver.scenes.top._text and "damaged" in driver.scenes.top._text
    assert only(profiles)[1].due == DAY + timedelta(4)
    driver.click("confirm")
    assert only(profiles)[1].learned and path.read_bytes() == damaged
