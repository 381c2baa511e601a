"""What a new game gets for nothing. Caravan is listed in two places, and that is all it takes.

The engine has never heard of it: its rules are in toy.py, and its table is in toy_table.py.
"""

import pygame
import pytest

from engine.ai.hint import hint
from engine.ai.levels import Budget
from engine.arena.games import play_to_end
from engine.match import saves
from engine.match.history import RefusedError
from rules import GAMES
from rules.core.consequences import Scores
from rules.core.contract import OVER
from rules.core.events import Voice
from scenes.common.reasons import hint_text
from scenes.games import PRESENTATIONS
from scenes.menus import setup
from tests.coach.trial import reviewed
from tests.conformance.toy import STOP, TOY
from tests.conformance.toy_table import PRESENTATION
from tests.engine.matches import assert_same, new_match, played
from tests.kiosk.stand import Stand
from tests.scenes import learner
from tests.scenes.driver import Driver

LAY = "lay", 0, 1


@pytest.fixture(autouse=True)
def listed(monkeypatch):
    monkeypatch.setitem(GAMES, "caravan", TOY)
    monkeypatch.setitem(PRESENTATIONS, "caravan", PRESENTATION)


def first_turn():
    """Seat 0 has outbid its rival, and rolled."""
    match = new_match(TOY, 2)
    match.play(0, ("bid", "high"))
    match.play(1, ("bid", "low"))
    return match


def idle_or_greedy(view):
    """Seat 0 gives up every turn, while the others lay hexes."""
    actions = view.actions()
    greedy = max(actions, key=lambda action: action[0] == "lay")
    return STOP if view.seat == 0 and STOP in actions else greedy


# From its rules alone.


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_bots_outscore_a_random_player(level):
    lead = 0
    for seed in range(10):
        match = new_match(TOY, seed=seed, players=["random", level])
        theirs, ours = play_to_end(match, Budget(work=16)).view(0).scores()
        lead += ours - theirs
    assert lead > 0


def test_undo_takes_back_a_move_and_stops_at_the_dice():
    match = first_turn()
    before = match.view(0)
    match.play(0, LAY)
    match.undo(0)
    assert match.view(0) == before
    with pytest.raises(RefusedError, match="a roll or a draw"):
        match.undo(0)


def test_a_save_carries_on_as_the_game_would_have(tmp_path):
    match, path = played(new_match(TOY), 20), tmp_path / "caravan.json"
    path.write_bytes(saves.encode(match))
    assert_same(played(saves.load(path).match), played(match))


def test_a_hint_gives_the_points_that_its_move_scores():
    match = first_turn()
    found = hint("caravan", match.view(0), Budget(work=200))
    text = hint_text(found, PRESENTATION, Voice(match.names, 0))
    match.play(0, *found.plan)
    assert text.startswith(f"Scores {match.view(0).scores()[0]} point")


def test_a_review_finds_the_turns_that_were_given_up():
    match = new_match(TOY)
    while (seat := match.actor) != OVER:
        match.play(seat, idle_or_greedy(match.view(seat)))
    (decision, verdict, _), *_ = reviewed(match, 0, 300).mistakes
    assert (decision.played, verdict.better[0][0]) == ((STOP,), "lay")
    assert isinstance(verdict.explanation.reasons[0].consequence, Scores)


# With a table.


@pytest.fixture
def driver(home):
    return Driver(home, (1024, 640), reduced_motion=True)


def test_a_move_is_hinted_undone_and_kept_for_next_time(driver):
    match = driver.sit(first_turn()).match
    hints = driver.key(pygame.K_h).frames(8).click("ready").frames(2).scenes.top.hints
    assert driver.click(hints.pointed).match.history[-1].text.startswith("lay")
    driver.click("Undo").click(("hex", LAY[1:]))
    assert match.view(0).scores() == [1, 0]
    assert_same(driver.home().click("continue").match, match)


def test_a_game_runs_from_the_home_screen_to_its_review_and_replay(driver, monkeypatch):
    monkeypatch.setattr(setup, "fresh_seed", lambda: 1)
    driver.home().click(("game", "caravan")).click(("play", "caravan"))
    while driver.until_asked().scene == "TableScene":
        driver.click(next(driver.presses(idle_or_greedy(driver.match.view(0)))))
    assert driver.frames(2).click("Review").frames(4).scenes.top.study.cards
    replay = driver.click("Replay").send().click("step on").scenes.top.replay
    assert replay.move == 1
    assert [played.game for played in driver.app.records.read()[0]] == ["caravan"]


def test_it_is_taught_and_shown_at_a_booth(home):
    stand = Stand(home).wake().tap(("demo", "caravan"))
    for name in learner.pointed(stand):
        stand.tap(name)
    assert stand.match.view(0).scores() == [1, 0]
    assert stand.key(pygame.K_F1).scenes.top.topic == "A turn"
