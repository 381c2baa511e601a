"""What every game's course must do."""

import re
from random import Random

import pygame
import pytest

from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.script import LEARNER, Do
from engine.match.scripted_match import ScriptedMatch
from engine.match.seats import seat_players
from rules import GAMES
from rules.core.contract import OVER
from scenes.commands import pages
from scenes.games import PRESENTATIONS
from scenes.rulebook import book
from scenes.teach.lesson import NEXT
from tests.scenes import learner
from tests.scenes.driver import Driver

COURSES = {key: look.course for key, look in PRESENTATIONS.items()}
LEAVES = {"leave", "Menu", "Rules"}


@pytest.fixture(params=COURSES)
def key(request):
    return request.param


def open_tutorial(home, key, **settings):
    driver = Driver(home, (1024, 640), reduced_motion=True, introduced=[], **settings).home()
    return driver.click(("game", key)).click(("play", key)).click("learn")


def finish(driver):
    driver.until(lambda: driver.scene == "Results")
    assert driver.match.winners() == [LEARNER]


@pytest.mark.parametrize("way", ["click", "touch"])
def test_pressing_only_what_is_pointed_at_wins_the_tutorial(home, key, way):
    driver = open_tutorial(home, key)
    for name in learner.pointed(driver):
        for subject in driver.scenes.top.guide.step.about:
            assert driver.has(subject), f"{subject!r} is spoken of, but is not on screen"
        getattr(driver, way)(name)
        assert driver.notice is None
    finish(driver)
    assert driver.app.settings.learned == [key]
    getattr(driver.frames(2), way)("onward")
    assert driver.scene == "TableScene"
    assert {seat.player for seat in driver.match.seats} == {"human", "easy"}


def test_a_tutorial_survives_wrong_clicks_and_undo(home, key):
    driver, rng, undone = open_tutorial(home, key), Random(1), set()
    lesson = driver.scenes.top
    for name in learner.pointed(driver):
        step = lesson.guide.step
        if step not in undone:
            undone.add(step)
            wrong = [s.name for s in driver.controls.hotspots if s.press and s.rect]
            wrong = [n for n in wrong if n not in (*LEAVES, name, "Undo")]
            for other in rng.sample(wrong, min(len(wrong), 3)):
                if driver.has(other) and lesson.guide.step is step:
                    driver.click(other)
            if len(undone) % 4 == 0 and lesson.guide.step:
                driver.key(pygame.K_z)
        else:
            driver.click(name)
    finish(driver)


@pytest.mark.parametrize("which", ["tutorial", "demo"])
def test_each_step_is_short(key, which):
    for step in getattr(COURSES[key], which).steps:
        assert len(step.text.replace("**", "")) <= 170, step.text
        assert len(re.findall(r"[.!?](?:\s|\*|$)", step.text)) <= 3, step.text
        assert not isinstance(step, Do) or any(line.startswith("0:") for line in step.lines)


def test_a_demo_hands_over_a_game_that_is_still_open(home, key):
    driver = Driver(home, (1024, 640), reduced_motion=True)
    learner.sit_down(driver, key, COURSES[key].demo)
    for name in learner.pointed(driver):
        driver.click(name)
    assert not driver.has(NEXT)
    assert driver.match.actor != OVER


def test_every_moment_of_a_game_has_a_topic_and_tips_come_up(key):
    game, course = GAMES[key], COURSES[key]
    topics, raised = set(book.read(course.rules)), set()
    assert {tip.topic for tip in course.tips} <= topics
    assert len({tip.title for tip in course.tips}) == len(course.tips)
    match = Match(game, set_up(game, 3, {}), seat_players(["easy"] * 3), seed=1)
    moments = []
    while (seat := match.actor) != OVER:
        moments.append((None, view := match.view(seat)))
        match.play(seat, choose(game.strategy, "easy", view, match.bot_seed(), Budget(work=1)))
    transitions = (match.journal.transition(0, index) for index in range(len(match.journal)))
    moments += [
        (transition.event, transition.after) for transition in transitions if transition
    ] + [(None, match.view(0))]
    for event, view in moments:
        assert course.topic(event, view) in topics
        raised |= {tip.title for tip in course.tips if tip.when(event, view)}
    assert len(raised) >= 3


def test_every_page_and_gallery_opens(home, key):
    driver = Driver(home, (1024, 640), text_percent=150).home().click(("game", key)).click("Rules")
    contents = [spot for spot in driver.controls.hotspots if spot.name[0] in ("topic", "gallery")]
    assert {spot.name[0] for spot in contents} == {"topic", "gallery"}
    for spot in contents:
        driver.tab_to(spot.name)
        assert driver.scenes.top.topic == spot.name[1]


def test_the_page_in_docs_is_the_one_that_the_rules_give(key):
    written = (pages.DOCS / f"{key}.md").read_text(encoding="utf-8")
    assert written == pages.page(GAMES[key], COURSES[key]), "Run python -m scenes.commands.pages"


def test_each_figure_is_a_position_that_can_arise(key):
    course = COURSES[key]
    for figure in course.figures:
        assert len(ScriptedMatch(GAMES[key], figure.script).history) >= len(figure.script.before)
        assert f"figures/{figure.name}.jpg" in course.rules.read_text(encoding="utf-8")


def test_a_game_that_was_set_up_waits_for_the_tutorial(home):
    driver = Driver(home, (1024, 640), introduced=[]).home().click(("setup", "helios"))
    driver.click(("players", 5)).click("Start").click("learn").click("leave")
    assert (driver.scene, len(driver.match.seats)) == ("TableScene", 5)


def test_a_notice_covers_neither_the_lesson_nor_the_prompt(home):
    driver = Driver(home, (1920, 1080), reduced_motion=True)
    learner.sit_down(driver, "helios", COURSES["helios"].tutorial)
    before = driver.frames(3).surface.copy()
    driver.scenes.refuse("Not that one.")
    after = driver.frames(3).surface

    def alike(rect):
        return len({pygame.image.tobytes(s.subsurface(rect), "RGB") for s in (before, after)}) == 1

    assert alike((0, 0, 1920, 180))
    assert not alike((0, 180, 1920, 200))
