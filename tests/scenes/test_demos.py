"""The demos' goals, and the demos for two."""

from dataclasses import replace

import pytest

from engine.match.history import RefusedError
from engine.match.script import Do, Say
from engine.match.script_lines import legal_lines
from engine.match.scripted_match import ScriptedMatch
from rules import GAMES
from rules.core.contract import OVER
from rules.hexalt.actions import Verb
from rules.hexalt.exposure import at_risk
from scenes.games import PRESENTATIONS
from scenes.teach.lesson import NEXT
from tests.scenes import learner
from tests.scenes.driver import Driver

DEMOS = {
    f"{key}-{which}": (GAMES[key], script)
    for key, presentation in PRESENTATIONS.items()
    for which in ("demo", "demo_for_two")
    if (script := getattr(presentation.course, which))
}


def ways(state, goal, most, start=None):
    """Every series of the actor's moves that meets a goal, and stops there."""
    seat, start = state.actor, start or state.view(state.actor)
    for action in state.actions():
        (after := state.copy()).apply(action)
        if goal(start, after.view(seat)):
            yield (action,)
        elif most > 1 and after.actor == seat:
            yield from ((action, *rest) for rest in ways(after, goal, most - 1, start))


def follow(match):
    while match.on_script:
        match.play(match.actor, match.awaited(len(match.history) + 1)[0])
    return match


def play(match, *texts):
    for text in texts:
        match.play(match.actor, legal_lines(match._state)[text])


def endings(name):
    """The demo followed to the end of its guide, after each way to each of its goals."""
    game, script = DEMOS[name]
    for step in (step for step in script.steps if isinstance(step, Do) and step.goal):
        later = script.until(step.text)
        found = list(ways(ScriptedMatch(game, later)._state, step.goal, len(step.lines)))
        assert found, step.text
        for way in found:
            match = ScriptedMatch(game, later)
            for action in way:
                match.play(match.actor, action)
            yield follow(match)


@pytest.mark.parametrize("name", DEMOS)
def test_every_way_to_a_goal_is_accepted_and_the_guide_goes_on_to_its_last_step(name):
    for match in endings(name):
        assert len(match.starts) == len(match.script.steps) + 1, [*map(str, match.history)]


def test_no_way_through_hexalts_demo_leaves_a_marble_likely_to_drown():
    for match in endings("hexalt-demo"):
        last_turn = match.history[len(match._lines) - 1].before
        assert not at_risk(last_turn, 0), [*map(str, match.history)]


def test_a_voyage_may_be_made_one_step_at_a_time_and_is_asked_for_only_once():
    game, script = DEMOS["hexalt-demo"]
    match = ScriptedMatch(game, script.until("sails and walks"))
    play(match, "0: sail -3,2")
    assert [action.verb for action in match.awaited(match.starts[1])] == [Verb.WALK]


def test_a_move_that_misses_the_goal_is_refused_and_undo_brings_back_the_suggestion():
    game, script = DEMOS["helios-demo_for_two"]
    match = ScriptedMatch(game, script.until("any free planet"))
    suggested = match.awaited(match.starts[1])
    with pytest.raises(RefusedError, match="gold pointer"):
        play(match, "0: fly 1,0")
    play(match, "0: fly -2,2")
    match.undo(0)
    assert match.awaited(match.starts[1]) == suggested


def test_a_goal_that_spoils_the_rest_of_a_script_is_accepted_and_ends_the_guide(home):
    _, script = DEMOS["helios-demo_for_two"]
    later = script.until("any free planet")
    steps = [later.steps[0], Do("Orange, go there.", "1: fly 3,-1"), Say("Goodbye.")]
    brittle = replace(later, steps=steps)
    driver = learner.sit_down(Driver(home, (1024, 640)), "helios", brittle)
    driver.controller.play(legal_lines(driver.match._state)["0: fly 3,-1"])
    assert driver.frames(2).scenes.top.guide.step is None
    assert not driver.has(NEXT)


@pytest.mark.parametrize("name", [name for name in DEMOS if name.endswith("two")])
def test_a_demo_for_two_guides_both_people_and_hands_over_an_open_game(home, name):
    game, script = DEMOS[name]
    driver = learner.sit_down(Driver(home, (1024, 640), reduced_motion=True), game.key, script)
    lesson, movers = driver.scenes.top, set()
    for pointed in learner.pointed(driver):
        assert all(map(driver.has, lesson.guide.step.about)), lesson.guide.said.text
        movers.add(None if pointed == NEXT else driver.match.actor)
        assert driver.click(pointed).notice is None
    assert movers == {None, 0, 1}
    assert (driver.match.people, driver.match.actor != OVER) == ([0, 1], True)
    assert bool(driver.frames(2).controller.sharing) == PRESENTATIONS[game.key].secrets
