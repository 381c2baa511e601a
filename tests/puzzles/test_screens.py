"""Solving the shipped puzzles, by input events alone."""

import json
from concurrent.futures import Future

import pygame
import pytest

from engine.puzzles.progress import PROGRESS
from engine.puzzles.shipped import shipped_puzzles
from engine.puzzles.task import read_plan
from rules import GAMES
from rules.planet_hexx.actions import Verb
from scenes.planet_hexx import mission_file
from scenes.profiles.avatar import portrait_of
from scenes.puzzles import words
from tests.puzzles.solver import at_list, play
from tests.scenes.audit import faults
from tests.scenes.driver import Driver


def first(key, wanted=lambda task: True):
    return next((n, p) for n, p in enumerate(shipped_puzzles(key)) if wanted(p.task))


def opened(home, key, wanted=lambda task: True, **settings):
    number, puzzle = first(key, wanted)
    return at_list(home, key, reduced_motion=True, **settings).click(("puzzle", number)).frames(
        2
    ), puzzle


def band(driver):
    return driver.scenes.top._text()


def solved(driver):
    return driver.app.profiles.read(PROGRESS).solved


def whole(task):
    return task.goal == "best" or task.solution[-1].startswith(("upload", "push"))


@pytest.mark.parametrize(
    ("key", "press"),
    [("helios", "tab_to"), ("hexalt", "touch"), ("planet-hexx", "click"), ("red-planet", "touch")],
)
def test_a_puzzle_is_solved_by_mouse_touch_or_keys_and_leads_to_the_next(home, key, press):
    driver, puzzle = opened(home, key, whole, text_percent=150)
    assert not faults(driver)
    play(driver, puzzle.task.solution, press).until(lambda: driver.has("next puzzle"), 50)
    assert band(driver).startswith("**Solved!**") and not faults(driver)
    assert solved(driver) == {puzzle.id: "alone"}
    getattr(driver, press)("next puzzle").frames(2)
    assert driver.scenes.top.table.task != puzzle.task
    getattr(driver, press)("leave").frames(2)
    assert driver.scene == "PuzzlesDialog" and not faults(driver)
    assert not list(home.glob("saves/*")) and not driver.app.records.read()[0]


def test_a_wrong_try_gets_its_odds_shows_no_secret_and_can_be_retried(home):
    driver, puzzle = opened(home, "red-planet", lambda task: task.solution[0].startswith("choose"))
    task = puzzle.task
    play(driver, task.tempting).frames(30)
    assert f"about {task.chances[task.tempting[0]]:.0%} after that move" in band(driver)
    rivals = driver.scenes.top._render().view.state.players
    assert not any(player.revealed for player in rivals) and not solved(driver)
    driver.key(pygame.K_RETURN).frames(2)
    assert "Find the best move" in band(driver)
    play(driver, task.solution)
    assert solved(driver) == {puzzle.id: "helped"}


def test_a_turn_that_misses_the_goal_fails_and_undo_stops_at_the_start(home):
    driver, puzzle = opened(home, "hexalt", lambda task: task.goal == "score")
    play(driver, puzzle.task.solution[:1]).click("Undo").frames(2).click("Undo").frames(2)
    table = driver.scenes.top.table
    assert (table.step_count, driver.notice) == (
        table.first_step,
        "You have made no move to take back.",
    )
    play(driver, ["end"]).frames(30)
    assert f"you needed {puzzle.task.target}" in band(driver)
    assert len(table.tried) == 1 and not any(move.seat != table.seat for move in table.moves()[-1:])


def test_another_line_that_reaches_the_goal_is_accepted(home):
    def reordered(puzzle):
        match, moves = puzzle.match(GAMES["hexalt"]), puzzle.task.solution
        state = match.view(match.actor).state
        for extra in state.actions()[:-1]:
            other = state.copy()
            for move in [state.notation(extra), *moves]:
                legal = {other.notation(action): action for action in other.actions()}
                if move not in legal or other.actor != match.actor:
                    break
                other.apply(legal[move])
            if puzzle.task.reached(other, match.actor) and state.notation(extra) != moves[0]:
                return [state.notation(extra), *moves]
        return None

    puzzle, moves = next((p, m) for p in shipped_puzzles("hexalt") if (m := reordered(p)))
    driver, _ = opened(home, "hexalt", lambda task: task is puzzle.task)
    play(driver, moves)
    assert solved(driver) == {puzzle.id: "alone"}


def test_hints_end_at_the_first_step_and_the_solution_is_played_with_its_reason(home):
    driver, puzzle = opened(home, "helios")
    scene = driver.scenes.top
    driver.key(pygame.K_h).frames(2)
    assert scene._advice(None, scene._render()).text.startswith("Hint") and scene.pointed is None
    driver.key(pygame.K_h).frames(2)
    assert scene.pointed == next(
        driver.presses(*read_plan(scene.table.first_view, puzzle.task.solution))
    )
    driver.click("solution").frames(2)
    assert driver.scene == "SolutionScene"
    assert str(driver.match.history[scene.table.first_step]).endswith(puzzle.task.solution[0])
    driver.key(pygame.K_ESCAPE).frames(2)
    assert band(driver).startswith("**The solution:**") and not solved(driver)
    play(driver, puzzle.task.solution)
    assert solved(driver) == {puzzle.id: "helped"}


def test_a_puzzle_can_be_solved_when_the_coach_fails(home):
    failed = Future()
    failed.set_exception(RuntimeError())
    driver = at_list(home, "red-planet")
    driver.app.adviser.submit = lambda job: failed
    driver.key(pygame.K_RETURN).frames(2).click("solution").frames(2)
    assert driver.notice == "The solution could not be worked out. Try again."
    assert band(play(driver, shipped_puzzles("red-planet")[0].task.solution)).startswith("**Solved")


def test_progress_is_each_profiles_own_and_a_damaged_entry_costs_only_itself(home):
    one, two, *_ = shipped_puzzles("helios")
    path = home / "profiles" / "first" / "puzzles.json"
    path.parent.mkdir(parents=True)
    text = json.dumps({"format": 1, "solved": {one.id: "alone", two.id: 7}})
    path.write_text(text)
    driver = Driver(home).home()
    assert "puzzles.json" in driver.notice and solved(driver) == {one.id: "alone"}
    assert path.with_suffix(".kept.json").read_text() == text
    driver.app.profiles.switch(driver.app.profiles.add("Second"))
    assert not solved(driver)


def test_a_puzzle_that_opens_after_a_landing_is_played_and_praised_truthfully(home):
    driver, _puzzle = opened(home, "planet-hexx")
    scene = driver.scenes.top
    view = scene.table.first_view
    assert view.state.turn.just_landed
    assert scene.table.seats[view.seat].portrait == portrait_of(driver.app.profiles.current)
    assert "likely" not in words.reasons_text(scene.table, scene.visit.solution)
    choices = scene._game_table.choices(scene._render())
    driver.frames(10).click(("hex", next(filter(choices.rolls_for, choices.reach))))
    assert scene.table.tried and not driver.notice


def test_praise_names_no_card_that_the_solver_was_free_to_choose(home):
    driver, _puzzle = opened(home, "planet-hexx")
    scene = driver.scenes.top
    choices = scene._game_table.choices(scene._render())
    design, tiles = choices.state.design, choices.state.galaxy.at
    comet = next(cell for cell in choices.reach if design(tiles[cell]).name == "Runaway Comet")
    driver.frames(10).click(("hex", comet)).frames(5)
    while not scene.table.ended:
        view = driver.until(lambda: scene._render().live, 50).scenes.top._render().view
        actions = view.actions()
        scene._play((next((a for a in actions if a.verb is Verb.UPLOAD), actions[-1]),))
    driver.until(lambda: driver.has("next puzzle"), 50)
    assert band(driver) == "**Solved!**"
    assert not mission_file._checks(scene._render().view.state, scene.table.seat, None)
