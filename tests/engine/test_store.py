"""The user's folder: where it is, atomic writes, autosaves and copies."""

import errno
import os
from pathlib import Path

import pytest

from engine import storage
from engine.match import saves
from engine.match.seats import Seat
from engine.match.store import SaveStore
from tests.conformance.toy import TOY
from tests.engine.matches import assert_same, decisions, new_match, played

pytestmark = pytest.mark.usefixtures("toy_installed")


@pytest.fixture
def store(home):
    return SaveStore(home)


@pytest.fixture
def match():
    return new_match(TOY)


def fill_the_disk(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def test_the_variable_overrides_the_data_folder(home, monkeypatch):
    assert storage.home() == home
    monkeypatch.setenv("STARBOARD_HOME", "~/games")
    assert storage.home() == Path.home() / "games"
    monkeypatch.setenv("STARBOARD_HOME", "")
    assert storage.home().name == "Starboard"
    assert storage.home() != home


def test_the_old_bytes_stay_until_the_new_are_all_on_disk(tmp_path, monkeypatch):
    path, at_sync = tmp_path / "new folder" / "file", []
    storage.write_atomically(path, b"old")
    monkeypatch.setattr(
        os, "fsync", lambda fd: at_sync.append((path.read_bytes(), os.fstat(fd).st_size))
    )
    storage.write_atomically(path, b"newer")
    assert at_sync == [(b"old", 5)]
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"newer"]


@pytest.mark.parametrize("failing", [(os, "fsync"), (Path, "replace")], ids=["sync", "rename"])
def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch, failing):
    path = tmp_path / "file"
    storage.write_atomically(path, b"old")
    monkeypatch.setattr(*failing, fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        storage.write_atomically(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_an_empty_store_lists_nothing_and_makes_no_folder(store, home):
    assert store.newest_first() == []
    assert not home.exists()


def test_the_last_of_many_autosaves_is_the_one_kept(store, match):
    path = store.autosave_path(match)
    for _ in decisions(match):
        store.autosave(match, path)
    store.autosave(match, path)
    assert [found for _, found in store.newest_first()] == [path]
    assert_same(saves.load(path).match, match)


def test_an_autosave_holds_the_game_as_it_was_when_asked_for(store, match):
    path, then = store.autosave_path(match), saves.digest(match)
    store.autosave(match, path)
    played(match)
    store.flush()
    assert saves.digest(saves.load(path).match) == then


def test_a_failed_autosave_is_reported_and_the_next_one_works(store, match, monkeypatch):
    path = store.autosave_path(match)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fill_the_disk)
        assert "not being saved (No space left" in str(store.autosave(match, path).exception())
    assert store.autosave(match, path).exception() is None
    assert_same(saves.load(path).match, match)


def test_only_an_autosave_is_carried_on_in_its_own_file(store, match, tmp_path):
    autosave = store.autosave_path(match)
    assert store.autosave_path(match, opened_from=autosave) == autosave
    for other in (store.save_copy(match), tmp_path / "from a friend.json"):
        assert store.autosave_path(match, opened_from=other).parent == store.autosaves


def test_saves_are_listed_newest_first_without_drafts(store, match):
    old, middle, new = store.save_copy(match), store.autosave_path(match), store.save_copy(match)
    store.autosave(match, middle).result()
    (store.copies / f".{old.name}.123.part").touch()
    for days, path in enumerate((old, middle, new), 10):
        os.utime(path, (0, days * 86_400))
    assert [path for _, path in store.newest_first()] == [new, middle, old]
    assert [path for _, path in store.newest_first(store.autosaves)] == [middle]


def test_a_players_name_never_becomes_a_path(store, match, home):
    match.seats[0] = Seat("../Ann", "human")
    path = store.save_copy(match)
    assert path.parent == home / "saves"
    assert "Ann" not in path.name
