"""Worker processes, run for real."""

import multiprocessing
import os
import signal
import time
from contextlib import closing
from functools import partial

import pytest

from engine.workers import Worker, WorkerError, parallel_map
from tests.bots.processes import GIVE_UP, last_words, program, until


@pytest.fixture
def worker():
    with closing(Worker()) as worker:
        yield worker


def test_a_job_that_raises_or_kills_its_process_fails_alone(worker):
    jobs = partial(int, "x"), partial(os._exit, 1), os.getpid
    raised, died, after = map(worker.submit, jobs)
    assert "ValueError" in str(raised.exception(GIVE_UP))
    assert isinstance(died.exception(GIVE_UP), WorkerError)
    assert after.result(GIVE_UP) != os.getpid()


def test_a_process_that_died_while_idle_is_replaced(worker):
    first = worker.submit(os.getpid).result(GIVE_UP)
    os.kill(first, signal.SIGTERM)
    until(lambda: first not in [child.pid for child in multiprocessing.active_children()])
    assert worker.submit(os.getpid).result(GIVE_UP) != first


def test_a_job_larger_than_any_pipe_does_not_wait_for_a_busy_process(worker):
    busy = worker.submit(partial(time.sleep, GIVE_UP))
    until(busy.running)
    large = worker.submit(partial(len, bytes(4_000_000)))
    assert not busy.done()
    worker.close()
    assert busy.done() and large.done()
    assert worker.submit(partial(len, bytes(4_000_000))).result(GIVE_UP) == 4_000_000


def test_a_parallel_job_that_keeps_failing_is_reported():
    assert sorted(parallel_map(abs, [-1, -2, -3], 2)) == [1, 2, 3]
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        list(parallel_map(partial(divmod, 1), [0, 1], 2))


@pytest.mark.skipif(os.name != "posix", reason="Ctrl+C is sent as a signal")
def test_ctrl_c_does_not_reach_a_process_that_is_still_loading():
    source = """
import os, signal
from engine.workers import Child
signal.signal(signal.SIGINT, signal.default_int_handler)
child = Child(id, daemon=True)
child.start()
while child.process.is_alive():
    os.kill(child.process.pid, signal.SIGINT)
    child.process.join(0.005)
print(child.process.exitcode)
"""
    with program(source) as parent:
        assert last_words(parent) == "0\n"
