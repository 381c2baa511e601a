import pytest
from msgspec import Struct

from engine.profiles.store import FIRST, ProfileFile, ProfileStore
from engine.rivals.cast import PORTRAITS
from rules.core.errors import BadInputError


class Stars(Struct):
    won: dict[str, int] = {}


STARS = ProfileFile("stars", Stars)


def award(store, key, profile=None):
    return store.update(STARS, lambda stars: stars.won.update({key: 3}), profile)


def names(store, **which):
    return [profile.name for profile in store.all(**which)]


@pytest.fixture
def store(tmp_path):
    return ProfileStore(tmp_path, pytest.fail)


def test_the_first_profile_needs_no_file(store, tmp_path):
    assert (store.current.id, store.current.name) == (FIRST, "Player 1")
    assert store.read(STARS) == Stars()
    assert not list(tmp_path.iterdir())


def test_each_profile_keeps_its_own_progress_and_the_last_one_is_remembered(store, tmp_path):
    award(store, "a")
    store.switch(store.add("  Zoë "))
    award(store, "b")
    store.edit(store.current.id, portrait="owl", colour=2)
    later = ProfileStore(tmp_path, pytest.fail)
    assert (later.current.name, later.current.portrait, later.current.colour) == (
        "Zoë",
        "owl",
        2,
    )
    assert (later.read(STARS).won, later.read(STARS, FIRST).won) == ({"b": 3}, {"a": 3})


@pytest.mark.parametrize("name", ["", " \t", "ADA", "player 1"])
def test_a_name_must_be_new_and_not_blank(store, name):
    store.add("Ada")
    with pytest.raises(BadInputError):
        store.add(name)
    assert names(store) == ["Player 1", "Ada"]


def test_two_copies_keep_each_others_changes(store, tmp_path):
    other = ProfileStore(tmp_path, pytest.fail)
    assert store.current == other.current
    other.switch(other.add("Ada"))
    store.edit(FIRST, name="Bo")
    other.edit(FIRST, portrait="owl")
    award(store, "a")
    award(other, "b", FIRST)
    assert store.read(STARS).won == {"a": 3, "b": 3}
    assert [(p.name, p.portrait) for p in store.all()] == [("Bo", "owl"), ("Ada", PORTRAITS[1])]


def test_a_deleted_profile_comes_back_whole(store):
    store.switch(ada := store.add("Ada"))
    award(store, "a")
    store.delete(ada)
    assert store.current.id == FIRST
    with pytest.raises(BadInputError, match="only profile"):
        store.delete(FIRST)
    store.add("Ada")
    store.restore(*store.all(deleted=True))
    assert sorted(names(store)) == ["Ada", "Ada 2", "Player 1"]
    assert store.read(STARS, ada).won == {"a": 3}


@pytest.mark.parametrize("file", ["profile", "stars"])
@pytest.mark.parametrize("damage", [b"", b'{"format": 1, "na', b"\xff\x00\x81", b"[]"])
def test_a_damaged_file_gets_a_message_and_loses_nothing(store, tmp_path, file, damage):
    store.switch(ada := store.add("Ada"))
    award(store, "a")
    (path := tmp_path / "profiles" / ada / f"{file}.json").write_bytes(damage)
    later = ProfileStore(tmp_path, (messages := []).append)
    award(later, "b")
    later.edit(ada, colour=1)
    assert (later.current.name, later.read(STARS).won) == ("Ada", {"a": 3, "b": 3})
    (message,) = messages
    assert f"{file}.json" in message
    assert "Its backup is in use" in message
    assert path.with_suffix(".kept.json").read_bytes() == damage


def test_an_invalid_field_comes_back_from_the_backup(store, tmp_path):
    store.edit(FIRST, name="Ada")
    (tmp_path / "profiles" / FIRST / "profile.json").write_text('{"name": [], "colour": 3}')
    later = ProfileStore(tmp_path, (messages := []).append)
    assert (later.current.name, later.current.colour) == ("Ada", 3)
    assert "In name" in messages[0]


def test_a_file_from_a_newer_version_is_left_alone(store, tmp_path):
    award(store, "a")
    (path := tmp_path / "profiles" / FIRST / "stars.json").write_text(newer := '{"format": 2}')
    later = ProfileStore(tmp_path, (messages := []).append)
    assert not award(later, "b")
    assert path.read_text() == newer
    assert "newer version" in messages[-1]
