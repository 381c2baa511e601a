"""The bots' process, run for real."""

import multiprocessing
from contextlib import closing
from functools import partial
from random import Random
from types import SimpleNamespace

import pytest

from engine import stopwatch
from engine.ai import worker
from engine.ai.levels import Budget
from engine.ai.worker import Answer, BotProcess, Question, think
from engine.content.setups import new_game
from engine.workers import Child
from tests.bots import minds
from tests.bots.processes import last_words, program, until
from tests.helios.kit import RED, SHIPPED, planning, seat

VIEW = planning(SHIPPED, red=seat(hand="Maneuver Terraform Training Research")).view(RED)


def question(level):
    return Question("helios", level, VIEW, 7, Budget(work=16))


def wait(bots):
    return until(bots.answer)


def asked(bots, level):
    bots.ask(question(level))
    return wait(bots)


@pytest.fixture
def clock(monkeypatch):
    """The clock behind timeouts, which stands still until a test moves it."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now, process_time=lambda: 0.0)
    monkeypatch.setattr(stopwatch, "time", clock)
    return clock


def time_out(bots, clock):
    """Let the time for one try pass, frame by frame, and return any answer."""
    for _ in range(int(2 * (worker.TIMEOUT + Budget().think))):
        clock.now += 0.5
        assert bots.answer() is None
    clock.now += 0.5
    return bots.answer()


@pytest.fixture
def bots(clock):
    with closing(BotProcess(minds.wayward)) as process:
        yield process


def test_the_process_answers_as_the_bot_would_here(clock):
    with closing(BotProcess()) as bots:
        assert bots.answer() is None
        for level in ("random", "easy", "normal", "hard"):
            assert asked(bots, level) == Answer(think(question(level)))
        assert bots.answer() is None


@pytest.mark.parametrize("fault", ["exits", "raises", "cheats"])
def test_a_bot_that_fails_once_is_asked_again(clock, tmp_path, fault):
    with closing(BotProcess(partial(minds.fails_once, tmp_path / "failed", fault))) as bots:
        assert asked(bots, "hard") == Answer(think(question("hard")))
    assert (tmp_path / "failed").exists()


def test_a_bot_that_hangs_once_is_asked_again(clock, tmp_path):
    with closing(BotProcess(partial(minds.fails_once, tmp_path / "failed", "hangs"))) as bots:
        bots.ask(question("hard"))
        until((tmp_path / "failed").exists)
        assert time_out(bots, clock) is None
        assert wait(bots) == Answer(think(question("hard")))


def test_normal_stands_in_for_a_bot_that_fails_twice(bots):
    assert asked(bots, "raises") == Answer(think(question("normal")), "died")
    assert asked(bots, "last") == Answer(VIEW.actions()[-1])


def test_normal_stands_in_for_a_bot_that_hangs_twice(bots, clock):
    bots.ask(question("hangs"))
    assert time_out(bots, clock) is time_out(bots, clock) is None
    assert wait(bots) == Answer(think(question("normal")), "hung")


def test_normal_stands_in_when_no_process_can_be_started(bots, monkeypatch):
    def refuse(_):
        raise OSError("Too many processes")

    monkeypatch.setattr(Child, "start", refuse)
    assert asked(bots, "hard") == Answer(think(question("normal")), "died")


def test_when_every_bot_hangs_the_rules_alone_choose_the_best_score(clock):
    rng = Random(3)
    state = new_game("red-planet")
    while not (leads := leads_after_each_action(state)) or leads[0] == max(leads):
        state.apply(rng.choice(state.actions()))
    view = state.view(state.actor)
    with closing(BotProcess(partial(minds.always, "hangs"))) as bots:
        bots.ask(Question("red-planet", "hard", view, 7, Budget()))
        action, failure = [time_out(bots, clock) for _ in range(3)][-1]
    assert (leads[view.actions().index(action)], failure) == (max(leads), "hung")


def leads_after_each_action(state):
    leads = []
    for action in state.actions() if state.actor >= 0 else ():
        after = state.view(state.actor).sample(Random(0))
        after.apply(action)
        scores = list(after.scores())
        leads.append(scores.pop(state.actor) - max(scores))
    return leads


def test_time_asleep_counts_towards_neither_a_timeout_nor_a_budget(bots, clock):
    spent = Budget(think=1).meter()
    bots.ask(question("hangs"))
    for _ in range(5):
        clock.now += 9
        assert bots.answer() is None
    assert spent(0) == 0
    clock.now += 0.25
    assert spent(0) == 0.25


def test_the_answer_to_a_stale_question_is_dropped(bots):
    bots.ask(question("first"))
    assert asked(bots, "last") == Answer(VIEW.actions()[-1])
    assert bots.answer() is None


def test_closing_ends_even_a_hung_process(bots):
    before = set(multiprocessing.active_children())
    bots.ask(question("hangs"))
    (child,) = until(lambda: set(multiprocessing.active_children()) - before)
    bots.close()
    assert not child.is_alive()
    assert bots.answer() is None


def test_a_hung_process_ends_when_its_parent_is_killed():
    source = """
import threading
from tests.bots.processes import GIVE_UP
from tests.bots.test_worker import BotProcess, asked, minds, question
bots = BotProcess(minds.wayward, GIVE_UP)
failure = asked(bots, "first").failure
bots.ask(question("hangs"))
print(failure, flush=True)
threading.Event().wait()
"""
    with program(source) as parent:
        assert parent.stdout.readline() == "None\n"
        parent.kill()
        assert last_words(parent) == ""


def test_the_process_loads_no_graphics_though_it_runs_main_again():
    source = """
import sys
import main, pygame, pytmx
sys.modules["__main__"] = main
from tests.bots.processes import GIVE_UP
from tests.bots.test_worker import BotProcess, asked, minds
print("failure:", asked(BotProcess(minds.headless, GIVE_UP), "hard").failure)
"""
    with program(source) as parent:
        assert last_words(parent).endswith("failure: None\n")
