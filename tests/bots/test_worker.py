"""The bots' process, run for real."""

import multiprocessing
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from engine.ai import worker
from engine.ai.levels import Budget
from engine.ai.worker import Answer, BotProcess, Question, think
from tests.bots import minds
from tests.bots.processes import GIVE_UP, last_words, program
from tests.helios.kit import RED, SHIPPED, planning, seat

VIEW = planning(SHIPPED, red=seat(hand="Maneuver Terraform Training Research")).view(RED)


def question(level):
    return Question("helios", level, VIEW, 7, Budget(work=16))


def wait(bots):
    deadline = time.monotonic() + GIVE_UP
    while (answer := bots.answer()) is None:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return answer


def asked(bots, level):
    bots.ask(question(level))
    return wait(bots)


@pytest.fixture
def clock(monkeypatch):
    """The worker's clock, which stands still until a test moves it."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(worker, "time", clock)
    return clock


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
def test_a_failed_bot_is_replaced_by_a_legal_move_and_then_recovers(bots, fault):
    action, failure = asked(bots, fault)
    assert failure == "died"
    assert action in VIEW.actions()
    assert asked(bots, "last") == Answer(VIEW.actions()[-1])


def test_a_hung_bot_is_waited_for_and_then_replaced(bots, clock):
    bots.ask(question("hangs"))
    clock.now = worker.PATIENCE
    assert bots.answer() is None
    clock.now += Budget().think + 0.1
    action, failure = bots.answer()
    assert failure == "hung"
    assert action in VIEW.actions()
    assert asked(bots, "last") == Answer(VIEW.actions()[-1])


def test_the_answer_to_a_stale_question_is_dropped(bots):
    bots.ask(question("first"))
    assert asked(bots, "last") == Answer(VIEW.actions()[-1])
    assert bots.answer() is None


def test_closing_ends_even_a_hung_process(bots):
    before = set(multiprocessing.active_children())
    bots.ask(question("hangs"))
    (child,) = set(multiprocessing.active_children()) - before
    bots.close()
    assert not child.is_alive()
    assert bots.answer() is None


def test_a_hung_process_ends_when_its_parent_is_killed():
    source = """
import threading
from tests.bots.test_worker import BotProcess, GIVE_UP, asked, minds, question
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
from tests.bots.test_worker import BotProcess, GIVE_UP, asked, minds
print("failure:", asked(BotProcess(minds.headless, GIVE_UP), "hard").failure)
"""
    with program(source) as parent:
        assert last_words(parent).endswith("failure: None\n")
