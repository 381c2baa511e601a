"""The puzzles that ship, checked by the rules alone: no test here reads a network."""

from random import Random

import pytest

from engine.lab.puzzles.margins import LEAST_LEAD, SIGNIFICANCE
from engine.puzzles.proof import prove
from engine.puzzles.shipped import shipped_puzzles
from engine.puzzles.task import after, line_name, read_plan
from rules import GAMES
from rules.core.contract import OVER


def opened(key, *goals):
    for puzzle in shipped_puzzles(key):
        if puzzle.task.goal in goals:
            match = puzzle.match(GAMES[key])
            yield puzzle, match.view(match.actor)


def holds(proof, state, task, seat, horizon):
    """Check a proof on one state by the plain rules, with every action of chance and of rivals."""
    for action in proof.plan:
        assert state.actor == seat and action in state.actions()
        state = after(state, [action])
    if not proof.branches:
        return task.reached(state, seat)
    assert state.actor not in (seat, OVER) and horizon(state)
    return all(
        holds(proof.branches[action], after(state, [action]), task, seat, horizon)
        for action in state.actions()
    )


@pytest.mark.parametrize("key", GAMES)
def test_each_game_has_twenty_different_puzzles_with_clear_leads(key):
    puzzles = shipped_puzzles(key)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 20
    for puzzle in puzzles:
        lead, error = puzzle.evidence.lead, puzzle.evidence.error
        assert lead + 0.001 >= max(LEAST_LEAD[puzzle.task.goal], SIGNIFICANCE * error)
        assert {number.key for number in GAMES[key].numbers} <= puzzle.options.keys()


@pytest.mark.parametrize("key", ["helios", "red-planet"])
def test_a_best_move_was_measured_against_every_legal_action(key):
    for puzzle, view in opened(key, "best"):
        task, state = puzzle.task, view.sample(Random(0))
        others = dict(task.chances)
        assert others.keys() == {state.notation(action) for action in view.actions()}
        best = others.pop(line_name(task.solution))
        assert best - max(others.values()) == pytest.approx(puzzle.evidence.lead, abs=0.002)
        assert line_name(task.tempting) in others


@pytest.mark.parametrize("key", ["hexalt", "planet-hexx"])
def test_every_goal_is_proved_for_all_rolls_and_secrets(key):
    strategy, rng, goals = GAMES[key].strategy, Random(1), set()
    for puzzle, view in opened(key, "win", "score"):
        task, state = puzzle.task, view.sample(rng)
        goals.add(task.goal)
        assert not task.reached(state, view.seat)
        proof = prove(strategy, state, task.reached, read_plan(view, task.solution))
        assert proof, puzzle.id

        def same_turn(later, turn=strategy.horizon(state)):  # noqa: B008
            return strategy.horizon(later) == turn

        # The proof was made on one guess at the secrets, and must serve for any other.
        for _ in range(8 if proof.branches else 1):
            assert holds(proof, view.sample(rng), task, view.seat, same_turn), puzzle.id
        tempting = read_plan(view, task.tempting)
        assert not task.reached(after(state, tempting), view.seat)
    assert goals == {"win", "score"}
