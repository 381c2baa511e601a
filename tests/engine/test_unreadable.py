"""A file that another program holds for a while is not damaged, and is never replaced."""

import errno
import os
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from msgspec import Struct

from engine import storage, stored
from engine.content.files import UnreadableError
from engine.match.store import SaveStore
from tests.conformance.toy import TOY
from tests.engine.matches import assert_same, new_match, played

pytestmark = pytest.mark.usefixtures("toy_installed")


class Scores(Struct):
    scores: list[int] = []


@pytest.fixture
def held(monkeypatch):
    """Make some Path methods fail on one file, as they do on Windows during a virus scan."""
    monkeypatch.setattr(storage, "_RETRY_DELAYS", (0, 0, 0))

    @contextmanager
    def hold(path, times=99, methods=("open",), code=errno.EACCES):
        failures = iter(range(times))

        def failing(method):
            def call(self, *args, **options):
                if path in (self, *args) and next(failures, None) is not None:
                    raise OSError(code, os.strerror(code))
                return method(self, *args, **options)

            return call

        with monkeypatch.context() as patch:
            for name in methods:
                patch.setattr(Path, name, failing(getattr(Path, name)))
            yield

    return hold


@pytest.fixture
def file(tmp_path):
    stored.store(Scores([1]), path := tmp_path / "scores.json", 1)
    return path


def add(score):
    return lambda value: value.scores.append(score)


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_brief_failure_is_retried(held, file, method):
    with held(file, 2, [method]):
        assert stored.update(Scores, file, 1, add(2)) == (Scores([1, 2]), None)
    assert stored.load(Scores, file, 1) == (Scores([1, 2]), None)


@pytest.mark.parametrize("code", [errno.EACCES, errno.EIO])
@pytest.mark.parametrize("methods", [["open"], ["open", "stat"]])
def test_an_unreadable_file_is_reported_and_left_alone(held, file, methods, code):
    before = file.read_bytes()
    with held(file, methods=methods, code=code):
        assert "cannot be read" in stored.load(Scores, file, 1)[1]
        with pytest.raises(OSError, match="cannot be read"):
            stored.update(Scores, file, 1, add(2))
    assert file.read_bytes() == before
    assert list(file.parent.glob("*.kept*")) == []


def test_a_change_that_failed_is_stored_with_the_next_one(held, file):
    updater = stored.Updater(Scores, file, 1)
    with held(file):
        assert updater.apply(add(2)) == "scores.json cannot be read"
    assert updater.apply(add(3)) is updater.apply(add(4)) is None
    assert stored.load(Scores, file, 1) == (Scores([1, 2, 3, 4]), None)


def test_an_unreadable_autosave_is_not_replaced_by_the_one_before(held, home):
    store, match = SaveStore(home), played(new_match(TOY), 3)
    path = store.autosave_path(match)
    store.autosave(match, path).result()
    store.autosave(played(match, 1), path).result()
    with held(path), pytest.raises(UnreadableError):
        store.open(path)
    with held(path, 2):
        found = store.open(path)
    assert not found.rescued
    assert_same(found.opened.match, match)
    assert not (home / "damaged").exists()


def test_sleeping_while_waiting_for_a_lock_does_not_use_up_the_wait(tmp_path, monkeypatch):
    other, naps = storage.lock(tmp_path / "lock"), []

    def sleep(seconds):
        """The computer sleeps for an hour, and the other copy finishes soon after it wakes."""
        naps.append(3600 if not naps else seconds)
        if len(naps) == 3:
            other.release()

    monkeypatch.setattr(time, "sleep", sleep)
    monkeypatch.setattr(time, "monotonic", lambda: sum(naps))
    held = storage.lock(tmp_path / "lock", timeout=2)
    assert len(naps) == 3
    with pytest.raises(BlockingIOError):
        storage.lock(tmp_path / "lock", timeout=2)
    held.release()
