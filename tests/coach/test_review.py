"""The review tells a blunder from bad luck and from noise."""

import re
from concurrent.futures import Future
from pathlib import Path

import pytest

from engine.ai.analysis import Estimate
from engine.ai.levels import Budget, choose
from engine.arena.games import play_to_end
from engine.coach.branch import branch
from engine.coach.review import Review
from engine.coach.verdict import Verdict, decisions, mistaken_together
from engine.coach.win_curve import Point, WinCurve, causes, win_curve
from engine.match import saves
from engine.match.match import Match
from rules import GAMES
from rules.core.contract import OVER
from tests.coach.trial import QUICK, reviewed
from tests.conformance.toy import STOP, TOY
from tests.engine.matches import new_match, played, snapshot

BLUNDERS = Path(__file__).with_name("blunders")

pytestmark = pytest.mark.usefixtures("toy_installed")


def caravan(player, seed=1):
    match = new_match(TOY, seed=seed, players=[player, "normal", "normal"])
    return play_to_end(match, Budget(work=40))


def idler():
    """Seat 0 gives up every turn."""
    match = new_match(TOY, players=["human", "human", "human"])
    while (seat := match.actor) != OVER:
        actions = match.view(seat).actions()
        greedy = max(actions, key=lambda action: action[0] == "lay")
        match.play(seat, STOP if seat == 0 and STOP in actions else greedy)
    return match


@pytest.mark.parametrize("key", GAMES)
def test_it_finds_a_planted_blunder(key):
    match = saves.load(BLUNDERS / f"{key}.json").match
    seat, step = map(int, re.findall(r"\d+", match.name))
    found = {m.decision.step: m.verdict for m in reviewed(match, seat, 60).mistakes}
    assert found[step].better[0] in match.history[step].before.actions()


def waster(key, rounds):
    """Seat 0 passes whenever it may in these rounds. Otherwise `normal` plays every seat."""
    match = new_match(GAMES[key], players=["human"] * GAMES[key].seats[0])
    while (seat := match.actor) != OVER and (view := match.view(seat)).round <= rounds[-1]:
        passes = [a for a in view.actions() if a.verb in ("pass", "end", "skip")]
        idle = seat == 0 and passes and view.round in rounds
        match.play(
            seat, passes[0] if idle else choose(match.game.strategy, "normal", view, 1, QUICK)
        )
    return match


@pytest.mark.parametrize("key", GAMES)
def test_a_run_of_wasted_turns_is_one_mistake(key):
    first, *others = reviewed(waster(key, range(2, 6)), 0, 20).mistakes
    assert len(first.run) >= 3
    assert {decision.view.round for decision in first.run} <= {2, 3, 4, 5}
    assert first.decision in first.run
    assert not any(other.run or other.decision in first.run for other in others)


@pytest.mark.parametrize(
    ("loss", "error", "chance", "mistake"),
    [
        (0.02, 0.005, 0.4, True),
        (0.02, 0.03, 0.4, False),
        (0.004, 0, 0.4, False),
        (0.004, 0, 0.03, True),
    ],
    ids=["adding up", "noisy", "trifling", "most of a small chance"],
)
def test_small_losses_may_add_up_to_a_mistake(loss, error, chance, mistake):
    verdict = Verdict((), Estimate(loss, error), 30, chance, None)
    assert not verdict.mistake
    assert mistaken_together([verdict] * 3) == mistake


def test_a_swing_takes_in_the_changes_beside_it_that_go_the_same_way():
    values = [0.5, 0.51, 0.4, 0.2, 0.19, 0.3, 0]
    curve = WinCurve([Point(step, 1, [value]) for step, value in enumerate(values)], chances=True)
    assert [(swing.before.step, swing.after.step) for swing in curve.swings(0)] == [(1, 3)]


def test_it_finds_little_in_hards_own_play():
    assert sum(len(reviewed(caravan("expert", seed), 0, 200).mistakes) for seed in range(4)) <= 1


def test_later_luck_makes_no_difference():
    match = idler()
    step = reviewed(match, 0, 300).mistakes[0].decision.step
    so_far = [str(entry) for entry in match.history[: step + 1]]
    other = played(Match(TOY, match.setup, match.seats, match.seed + 1, recorded=so_far))
    assert other.history[-1].before != match.history[-1].before
    one, two = (
        [m for m in reviewed(g, 0, 300).mistakes if m[0].step == step] for g in (match, other)
    )
    assert one == two


@pytest.mark.parametrize(
    ("loss", "error", "samples", "mistake"),
    [(0.2, 0.02, 30, True), (0.2, 0.1, 30, False), (0.02, 0.001, 30, False), (0.2, 0, 2, False)],
    ids=["clear", "noisy", "trifling", "barely sampled"],
)
def test_noise_is_not_a_mistake(loss, error, samples, mistake):
    assert Verdict((), Estimate(loss, error), samples, 0.5, None).mistake == mistake


def test_a_turn_of_many_steps_is_one_decision_and_forced_moves_are_none():
    match = played(new_match(GAMES["hexalt"], 2), 60)
    turns = decisions(match, 0)
    assert sum(len(turn.played) for turn in turns) > len(turns)
    assert all(len(d.view.actions()) > 1 for d in decisions(idler(), 1))


def test_what_a_bot_does_after_a_resignation_is_not_judged():
    match = played(new_match(TOY), 12)
    before = decisions(match, 0)
    match.resign(0)
    assert decisions(played(match), 0) == before


@pytest.mark.parametrize("first", ["human", "easy"])
def test_only_a_persons_moves_are_judged_in_a_seat_that_changed_hands(first):
    match, theirs = new_match(GAMES["helios"], players=[first, "human", "hard"]), set()
    for player in (first, "normal", "human", "hard"):
        match.hand_over(0, player)
        begun = len(match.history)
        played(match, 18)
        theirs.update(range(begun, len(match.history)) if player == "human" else ())
    every = decisions(played(new_match(match.game), 18), 0)
    steps = {d.step for d in decisions(saves.decode(saves.encode(match)).match, 0)}
    assert steps
    assert steps <= theirs
    assert (every[0].step in steps) == (first == "human")


def test_a_seat_that_only_bots_played_is_judged_whole():
    match = played(new_match(TOY, players=["human", "easy", "easy"]), 12)
    before = decisions(match, 1)
    match.hand_over(1, "hard")
    after = decisions(played(match), 1)
    assert after[: len(before)] == before != after


def test_the_graph_runs_from_the_start_to_the_result_and_a_swing_has_its_cause():
    match = idler()
    graph = win_curve(match)
    assert not graph.chances  # the toy's estimate is not calibrated
    scores = match.view(0).scores()
    assert graph.points[-1].values[0] == scores[0] - max(scores[1:]) < 0
    worst = min(graph.swings(0), key=lambda swing: swing.change)
    assert worst.change < 0
    start, end = (match.events_before(point.step) for point in (worst.before, worst.after))
    seen = match.journal.log(0, end)[len(match.journal.log(0, start)) :]
    assert [event for cause in causes(match, worst) for event in cause.events] == seen
    assert sum(cause.share for cause in causes(match, worst)) == pytest.approx(1)


def test_hexalts_graph_compares_rounds_so_that_passed_turns_make_no_zigzag():
    match = saves.load(BLUNDERS / "hexalt.json").match
    *points, _last_turn, _result = win_curve(match).points
    assert [point.round for point in points] == list(range(1, len(points) + 1))
    assert len({match.history[point.step].actor for point in points}) == 1


def test_playing_on_is_practice_and_leaves_the_game_as_it_was():
    match = idler()
    before, step = snapshot(match), decisions(match, 0)[2].step
    again = branch(match, step, 0)
    assert again.practice
    assert again.view(0) == match.history[step].before.view(0)
    played(again)
    assert snapshot(match) == before


def test_a_coach_that_dies_ends_the_review():
    class Broken:
        def submit(self, job):
            future = Future()
            future.set_exception(OSError())
            return future

    review = Review(idler(), 0, Broken())
    review.update()
    assert review.done
    assert review.failed
