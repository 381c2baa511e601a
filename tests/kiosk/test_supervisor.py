"""The supervisor, with real child processes."""

import os
import re
import signal
import sys
import time
from functools import partial
from importlib.util import find_spec
from types import SimpleNamespace

import pytest

from engine.kiosk import supervisor
from engine.kiosk.supervisor import Timeouts, supervise
from rules.core.errors import BadInputError
from tests.bots.processes import last_words, program
from tests.kiosk.booths import flaky

QUICK = Timeouts(loading=60, next_frame=1.5, backoff=(0, 0.01, 0.02))


def test_a_booth_is_started_again_however_it_fails_until_the_staff_close_it(tmp_path):
    runs = tmp_path / "runs"
    supervise(partial(flaky, runs, ["raise", "kill", "hang", "refuse"]), tmp_path, QUICK)
    log = (tmp_path / "kiosk.log").read_text()
    assert runs.read_text() == "xxxxx"
    assert re.findall(r"The app (\w+)\. It starts again in (\S+) s", log) == [
        ("crashed", "0"),
        ("died", "0.01"),
        ("hung", "0"),
        ("refused", "0.02"),
    ]


def test_imports_count_as_signs_of_life_only_until_the_first_frame(monkeypatch):
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path])
    monkeypatch.setattr(supervisor, "_HEARTBEAT_SECONDS", 0)
    sent = []
    heartbeat = supervisor._Heartbeat(SimpleNamespace(send=sent.append))
    find_spec("a_module_on_a_slow_disk")
    heartbeat()
    find_spec("a_module_on_a_slow_disk")
    assert sent == [("loading", ""), ("alive", "")]


def test_a_start_that_stalled_gets_more_time_on_the_next_try(tmp_path, monkeypatch):
    endings, patience = iter([supervisor._STALLED, "hung", "closed"]), []

    def watch(_app, at_start, _later):
        patience.append(at_start)
        return next(endings), ""

    monkeypatch.setattr(supervisor, "_watch", watch)
    supervise(None, tmp_path)
    assert patience == [10, 60, 10]


def test_a_first_start_that_is_refused_says_why(tmp_path):
    with pytest.raises(BadInputError, match="no display"):
        supervise(partial(flaky, tmp_path / "runs", ["refuse"]), tmp_path, QUICK)


def test_the_log_is_bounded(tmp_path, monkeypatch):
    endings = iter([("crashed", "A long story. " * 2000)] * 200 + [("closed", "")])
    monkeypatch.setattr(supervisor, "_watch", lambda *_: next(endings))
    supervise(None, tmp_path, Timeouts(backoff=(0,)))
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * supervisor.LOG_BYTES


def test_a_folder_that_takes_no_log_does_not_stop_the_booth(tmp_path):
    (tmp_path / "taken").touch()
    supervise(partial(flaky, tmp_path / "runs", ["raise"]), tmp_path / "taken" / "kiosk", QUICK)
    assert (tmp_path / "runs").read_text() == "xx"


@pytest.mark.skipif(os.name != "posix", reason="The pause is a signal to a process group")
def test_pausing_the_whole_kiosk_does_not_restart_it(tmp_path):
    source = """
import sys
from functools import partial
from pathlib import Path
from tests.kiosk.booths import waits_for
from tests.kiosk.test_supervisor import QUICK, supervise
supervise(partial(waits_for, Path(sys.argv[1], "close")), Path(sys.argv[1]), QUICK)
"""
    with program(source, tmp_path) as kiosk:
        assert kiosk.stdout.readline() == "running\n"
        os.killpg(kiosk.pid, signal.SIGSTOP)
        time.sleep(QUICK.next_frame + 0.5)
        # The supervisor wakes first, and finds that no heartbeat has come.
        os.kill(kiosk.pid, signal.SIGCONT)
        time.sleep(0.1)
        os.killpg(kiosk.pid, signal.SIGCONT)
        (tmp_path / "close").touch()
        assert last_words(kiosk) == ""
    assert "starts again" not in (tmp_path / "kiosk.log").read_text()
