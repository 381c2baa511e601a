"""The supervisor, with real child processes."""

import re
from functools import partial

import pytest

from engine.kiosk import supervisor
from engine.kiosk.supervisor import Patience, supervise
from rules.core.errors import BadInputError
from tests.kiosk.booths import flaky

QUICK = Patience(hung=1.5, pauses=(0, 0.01, 0.02))


def test_a_booth_is_started_again_however_it_fails_until_the_staff_close_it(tmp_path):
    runs = tmp_path / "runs"
    supervise(partial(flaky, runs, ["raise", "kill", "hang", "refuse"]), tmp_path, QUICK)
    log = (tmp_path / "kiosk.log").read_text()
    assert runs.read_text() == "xxxxx"
    assert re.findall(r"The app (\w+)\. It starts again in (\S+) s", log) == [
        ("crashed", "0"),
        ("died", "0.01"),
        ("hung", "0.02"),
        ("refused", "0.02"),
    ]


def test_a_first_start_that_is_refused_says_why(tmp_path):
    with pytest.raises(BadInputError, match="no display"):
        supervise(partial(flaky, tmp_path / "runs", ["refuse"]), tmp_path, QUICK)


def test_the_log_is_bounded(tmp_path, monkeypatch):
    endings = iter([("crashed", "A long story. " * 2000)] * 200 + [("closed", "")])
    monkeypatch.setattr(supervisor, "_watch", lambda *_: next(endings))
    supervise(None, tmp_path, Patience(pauses=(0,)))
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * supervisor.LOG_BYTES


def test_a_folder_that_takes_no_log_does_not_stop_the_booth(tmp_path):
    (tmp_path / "taken").touch()
    supervise(partial(flaky, tmp_path / "runs", ["raise"]), tmp_path / "taken" / "kiosk", QUICK)
    assert (tmp_path / "runs").read_text() == "xx"
