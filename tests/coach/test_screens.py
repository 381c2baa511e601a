"""The hint, the replay, the review and the records, by input events alone."""

import re
from concurrent.futures import Future
from pathlib import Path
from unittest.mock import Mock

import pygame
import pytest

from engine.ai.levels import Budget
from engine.arena.games import play_to_end
from engine.coach import records
from engine.coach.branch import branch
from engine.coach.review import Mistake
from engine.coach.verdict import decisions, judge
from engine.coach.win_curve import win_curve
from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import seat_players
from engine.ui.hotspots import Hotspot
from rules import GAMES
from rules.core.events import NOBODY
from scenes import crash
from scenes.coach import cards
from scenes.coach.graph import Graph
from scenes.coach.review import ReviewScene
from scenes.core import ghosts
from scenes.still import still_table
from tests.engine.matches import new_match, played, snapshot
from tests.scenes import audit
from tests.scenes.driver import Driver

BLUNDERS = Path(__file__).with_name("blunders")


@pytest.fixture
def driver(home):
    return Driver(home, (1024, 640), reduced_motion=True, tips=False)


def solo(key, **more):
    return new_match(GAMES[key], players=["human", "easy", "easy"], **more)


def review(driver, key):
    match = saves.load(BLUNDERS / f"{key}.json").match
    driver.home().scenes.push(ReviewScene(driver.app, match))
    driver.frames(6)
    return match


@pytest.fixture
def replayer(driver):
    """Its coach never answers, since a replay need not wait for one."""
    driver.app.adviser.submit = lambda job: Future()
    return driver


@pytest.mark.parametrize("key", GAMES)
def test_pressing_what_a_hint_points_at_makes_its_move_and_marks_the_game(driver, key):
    match = driver.sit(played(solo(key), 20)).until_asked().match
    hints = driver.key(pygame.K_h).frames(2).scenes.top.hints
    step, expected = len(match.history), hints.shown.plan[0]
    for _ in range(4):
        if len(match.history) == step:
            driver.click("confirm" if driver.scene == "ConfirmMove" else hints.pointed).send()
    assert match.history[step].action == expected
    driver.app.saves.flush()
    assert saves.load(driver.app.saves.newest_first()[0][1]).match.hinted


@pytest.mark.parametrize("key", GAMES)
def test_the_planned_turn_is_on_the_board_until_the_hint_is_put_away(driver, key, monkeypatch):
    drawn = []
    monkeypatch.setattr(ghosts, "draw", lambda ui, shown, board: drawn.append(len(shown)))
    match = played(solo(key), 20)
    for _ in range(12):
        driver.sit(match).until_asked().key(pygame.K_h).frames(2)
        if drawn[-1] > 1:
            break
        played(match, 3)
    assert drawn[-1] > 1
    driver.key(pygame.K_h)
    drawn.clear()
    driver.frames(2)
    assert not drawn


def test_a_short_curve_of_many_points_keeps_its_arrow():
    ui, path = Mock(labels=[]), [pygame.Vector2(x, 0) for x in range(0, 121, 15)]
    ghosts.draw(ui, [ghosts.Ghost(path)], pygame.FRect())
    assert [at.x for at in ui.arrow.call_args.args[0]] == [20, 30, 45, 60, 75, 90, 100]


def test_an_arrow_breaks_off_where_it_would_cross_a_name():
    ui = Mock(labels=[pygame.FRect(85, -10, 30, 20), pygame.FRect(105, -10, 30, 20)])
    ghosts.draw(ui, [ghosts.Ghost([pygame.Vector2(), pygame.Vector2(220, 0)])], pygame.FRect())
    assert [at.x for at in ui.line.call_args.args[0]] == [20, 80]
    assert [at.x for at in ui.arrow.call_args.args[0]] == [pytest.approx(140, abs=1), 200]


def test_a_hint_is_put_away_by_asking_again(driver):
    hints = driver.sit(solo("helios")).until_asked().click("Hint").frames(2).scenes.top.hints
    assert hints.pointed
    assert driver.click("Hint").send().scenes.top.hints.pointed is None


@pytest.mark.parametrize("key", GAMES)
def test_a_replay_steps_scrubs_and_plays_to_the_end(replayer, key):
    match = review(replayer, key)
    before, replay = snapshot(match), replayer.click("Replay").send().scenes.top.replay
    replayer.click("step on").click("step on").click("step on").click("step back")
    assert replay.move == 2
    replayer.click("timeline")
    assert abs(replay.step / len(match.history) - 0.5) < 0.15
    replayer.key(pygame.K_END, pygame.K_COMMA, pygame.K_COMMA).click("play")
    replayer.until(lambda: not replay.playing)
    assert replay.render().view == match.view(replay.viewer)
    assert snapshot(match) == before


def test_a_replay_hides_or_shows_secrets(replayer):
    match = review(replayer, "helios")
    replay = replayer.click("Replay").send().scenes.top.replay
    replayer.click("timeline").click(("secrets", "public"))
    assert replay.render().view.seat == NOBODY
    replayer.click(("secrets", "mover"))
    seen = set()
    for _ in range(12):
        mover = match.history[replay.step].actor
        replayer.click("step on")
        assert replay.viewer == mover
        seen.add(mover)
    assert len(seen) > 1
    for seat in range(len(match.seats)):
        assert replayer.click(("eyes", seat)).click("step on").controller.render().view.seat == seat


def test_play_on_from_here_is_a_practice_game(replayer):
    match = review(replayer, "red-planet")
    step = replayer.click("Replay").send().click("timeline").scenes.top.replay.step
    again = replayer.click("Play on from here").match
    assert again.practice
    assert list(map(str, again.history[:step])) == list(map(str, match.history[:step]))


def test_an_error_while_playing_on_saves_that_game_and_not_the_one_reviewed(replayer):
    finished = saves.load(BLUNDERS / "helios.json").match
    replayer.sit(finished).until(lambda: replayer.scene == "Results").click("Review").send()
    replayer.click("Replay").send().click("timeline").click("Play on from here")
    assert saves.load(crash.report(replayer.app, ValueError()).save).match.practice


def watch(driver):
    """Let the better line play to its end with no input, drawing only a few of its frames."""
    scene = driver.scenes.top
    for number in range(1000):
        if driver.scenes.top is scene:
            scene.update(0.7)
            driver.frames(number % 8 == 0)


@pytest.mark.parametrize("key", GAMES)
def test_show_me_plays_the_better_line_and_returns_without_starting_a_game(driver, key):
    finished = saves.load(BLUNDERS / f"{key}.json").match
    seat, step = map(int, re.findall(r"\d+", finished.name))
    decision = next(each for each in decisions(finished, seat) if each.step == step)
    verdict, before = judge(key, decision, Budget(work=1)), snapshot(finished)
    graph = Graph(win_curve(finished))
    card = cards.of_mistake(driver.app, finished, graph, Mistake(decision, verdict))
    driver.home()
    card.actions["Show me"]()
    controller = driver.frames(2).controller
    assert (controller.viewer, controller.playback.shown) == (seat, finished.events_before(step))
    assert [e.action for e in driver.match.history[step:]][: len(verdict.better)] == [
        *verdict.better
    ]
    watch(driver)
    assert (driver.scene, controller.playback.caught_up) == ("Home", True)
    driver.app.saves.flush()
    assert not driver.app.saves.newest_first()
    assert snapshot(finished) == before


@pytest.mark.parametrize("edition", ["standard", "boxed"])
def test_red_planet_for_two_has_hints_for_a_neutral_colour_and_a_review(driver, edition):
    game = GAMES["red-planet"]
    match = Match(game, set_up(game, 2, {"edition": edition}), seat_players(["normal"] * 2), 1)
    play_to_end(match, Budget(work=1))
    neutral = next(d for d in decisions(match, 0) if d.view.round > 3 and d.view.step.seat == 2)
    driver.sit(branch(match, neutral.step, 0)).key(pygame.K_h).frames(2)
    assert driver.has(driver.scenes.top.hints.pointed)
    graph = Graph(win_curve(match))
    mistake = Mistake(neutral, judge(game.key, neutral, Budget(work=1)))
    made = [
        cards.of_swing(driver.app, match, graph, each) for each in graph.win_curve.swings(0)[:2]
    ]
    made.append(cards.of_mistake(driver.app, match, graph, mistake))
    assert all(card.lines for card in made)
    made[-1].actions["Show me"]()
    assert driver.send().scene == "BetterLine"
    controller = driver.controller
    watch(driver)
    assert controller.playback.caught_up


def test_a_mistake_can_be_shown_and_tried_again(home):
    driver = Driver(home, (1024, 640), reduced_motion=True)
    driver.app.adviser.work = 60
    review(driver, "red-planet")
    decision = driver.scenes.top.study.review.mistakes[0].decision
    assert driver.click(("Show me", 1)).frames(2).scene == "BetterLine"
    driver.click("Review").frames(2).click(("Try again", 1)).frames(2)
    assert (driver.match.practice, len(driver.match.history)) == (True, decision.step)
    assert driver.click("Review").scenes.top.study.review.mistakes[0].decision == decision


def test_a_finished_game_is_recorded_and_reopens_from_the_records(driver):
    driver.sit(solo("red-planet")).controller.resign()
    driver.until(lambda: driver.scene == "Results").click("Home").click("Records").send()
    assert not driver.click(("records of", "hexalt")).has(("past game", 0))
    driver.click(("records of", "red-planet")).send().click(("past game", 0))
    assert driver.scene == "ReviewScene"


def test_a_run_of_wins_offers_the_next_level(driver, monkeypatch):
    monkeypatch.setattr(records, "RUN_OF_WINS", 1)
    whole = next(
        match
        for seed in range(20)
        if (match := played(solo("red-planet", seed=seed))).winners() == [0]
    )
    last = max(n for n, entry in enumerate(whole.history) if entry.actor >= 0)
    so_far, final = map(str, whole.history[:last]), whole.history[last]
    match = Match(whole.game, whole.setup, whole.seats, whole.seed, recorded=list(so_far))
    driver.app.bots.answer = lambda: None
    driver.sit(match)
    actions = {final.before.notation(action): action for action in final.before.actions()}
    match.play(final.actor, actions[final.text])
    driver.until(lambda: driver.scene == "Results").frames(2).click("step up")
    assert [seat.player for seat in driver.match.seats] == ["human", "normal", "normal"]


@pytest.mark.parametrize("percent", [100, 150])
def test_the_coachs_screens_suit_everyone(home, percent):
    driver = Driver(home, (1024, 768), reduced_motion=True, text_percent=percent)
    driver.app.adviser.work = 60
    match = review(driver, "red-planet")
    assert audit.faults(driver) == []
    assert audit.faults(driver.click("Replay").send().click("timeline")) == []
    match.hinted = True
    driver.app.records.add(match, "pts")
    driver.home().click("Records").send().click(("records of", "red-planet"))
    assert audit.faults(driver) == []


@pytest.mark.parametrize(("x", "close_up"), [(1600, False), (600, True)])
def test_a_mistakes_picture_never_closes_in_on_the_right_column(driver, x, close_up):
    table = still_table(driver.app, solo("hexalt"), 0)
    table.hints.pointed = "target"
    table.hints.draw = lambda ui, *_: ui.add(Hotspot("target", pygame.FRect(x, 600, 90, 90)))
    assert (cards._draw_picture(table).size == cards._CLOSE.size) == close_up
