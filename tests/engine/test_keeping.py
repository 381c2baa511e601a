"""Nobody loses a game: damage, a full disk, a second copy of the app, pruning, and errors."""

import errno
import json
import os
import tempfile
import threading

import pytest
from msgspec import Struct

from engine import settings, storage, stored
from engine.coach.records import Records
from engine.content.files import NewerFormatError
from engine.kiosk.store import KioskStore
from engine.match import report, saves
from engine.match import store as store_module
from engine.match.snapshot import Snapshot
from engine.match.store import SaveStore
from rules import GAMES
from rules.core.contract import CHANCE
from rules.core.errors import BadInputError
from tests.conformance.toy import TOY
from tests.engine.matches import assert_same, new_match, played

pytestmark = pytest.mark.usefixtures("toy_installed")


@pytest.fixture(autouse=True)
def temporary_files(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def begun(store, match, opened_from=None):
    path = store.autosave_path(match, opened_from)
    store.autosave(match, path).result()
    return path


def fill_the_disk(monkeypatch, folder):
    write = storage.write_atomically

    def refuse(path, data, **how):
        if path.is_relative_to(folder):
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data, **how)

    monkeypatch.setattr(storage, "write_atomically", refuse)


@pytest.mark.parametrize("damage", [b"", b"\0" * 900, b'{"kind": "starboard-save", "fo'])
def test_a_damaged_autosave_gives_way_to_the_one_before_and_is_kept(home, damage):
    store, match = SaveStore(home), played(new_match(TOY), 3)
    path, before = begun(store, match), saves.encode(match)
    store.autosave(played(match, 1), path)
    store.release()
    path.write_bytes(damage)
    opened, rescued = (again := SaveStore(home)).open(path)
    assert (saves.encode(opened.match), rescued) == (before, True)
    assert begun(again, opened.match, path) == path
    assert not again.open(path).rescued
    assert (home / "damaged" / path.name).read_bytes() == damage


def test_an_autosave_from_a_newer_version_is_refused_and_never_touched(home, monkeypatch):
    monkeypatch.setattr(store_module, "KEPT_AUTOSAVES", 0)
    store, match = SaveStore(home), new_match(TOY)
    path = begun(store, match)
    store.autosave(played(match), path).result()
    path.write_bytes(newer := saves.amended(path.read_bytes(), format=3))
    with pytest.raises(NewerFormatError, match="save format 3"):
        store.open(path)
    begun(store, new_match(TOY))
    assert path.read_bytes() == newer


def test_a_folder_that_refuses_the_game_does_not_cost_it(home, monkeypatch):
    store, match = SaveStore(home), new_match(TOY)
    path = begun(store, match)
    os.utime(path, (0, 2**31 - 1))  # The clock has been set back since.
    with monkeypatch.context() as patch:
        fill_the_disk(patch, home)
        complaint = str(store.autosave(played(match, 4), path).exception())
    store.release()
    ((_, spare),) = (again := SaveStore(home)).newest_first()
    assert "No space left" in complaint
    assert str(spare.parent) in complaint
    assert_same(again.open(spare).opened.match, match)
    assert begun(again, match, spare) == path
    assert not spare.exists()


@pytest.mark.skipif(not hasattr(os, "getuid"), reason="each user has their own temporary files")
def test_a_spare_folder_that_somebody_else_made_is_not_used(home, monkeypatch):
    assert storage.spare(home, make=True).stat().st_mode & 0o077 == 0
    monkeypatch.setattr(os, "getuid", lambda: -1)
    assert storage.spare(home, make=True) is None


def test_two_copies_of_the_app_never_share_an_autosave(home):
    one, other, match = SaveStore(home), SaveStore(home), new_match(TOY)
    path = begun(one, match)
    assert begun(other, played(other.open(path).opened.match, 2), path) != path
    assert_same(saves.load(path).match, match)
    for change in (lambda: other.delete(path), lambda: other.rename(path, "Mine")):
        with pytest.raises(BlockingIOError):
            change()
    one.release()
    assert begun(other, match, path) == path


@pytest.mark.parametrize("clock", [1, -1], ids=["clock forward", "clock set back"])
def test_only_old_games_that_are_recorded_or_were_never_played_are_pruned(home, monkeypatch, clock):
    records = Records(home)
    store, named = SaveStore(home, records.ids), played(new_match(TOY, seed=2))
    named.name = "Keep me"
    doomed = [
        played(new_match(TOY, seed=3)),
        new_match(TOY),
        played(new_match(TOY, players=["easy"] * 3), 3),
    ]
    unrecorded = [played(new_match(TOY, seed=4)), played(new_match(TOY, players=["easy"] * 3))]
    kept = [played(new_match(TOY), 3), named, *unrecorded, played(new_match(TOY, seed=5))]
    for match in (doomed[0], named, kept[-1]):
        assert records.add(match, "coins").added
    paths = [begun(store, match) for match in doomed + kept]
    (damaged := store.autosaves / "damaged.json").write_text("{")
    (old_draft := store.autosaves / ".a.json.1.part").touch()
    (live_draft := store.autosaves / ".b.json.2.part").touch()
    for age, path in enumerate([damaged, old_draft, *paths]):
        os.utime(path, (0, (100 + clock * age) * 86_400))
    monkeypatch.setattr(store_module, "KEPT_AUTOSAVES", 1)
    new = begun(store, new_match(TOY))
    assert set(store.autosaves.iterdir()) == {*paths[len(doomed) :], damaged, live_draft, new}


def test_renaming_changes_the_name_and_nothing_else(home):
    store = SaveStore(home)
    path = store.save_copy(played(new_match(TOY), 3), "First")
    path.write_bytes(saves.amended(path.read_bytes(), unknown=[1]))
    os.utime(path, (0, 86_400))
    before = json.loads(path.read_bytes())
    store.rename(path, name := '../山田 "{0}"')
    assert json.loads(path.read_bytes()) == before | {"name": name}
    assert [(p, p.stat().st_mtime) for p in home.rglob("*.json")] == [(path, 86_400)]


def test_the_autosave_is_encoded_off_the_frames_thread(home, monkeypatch):
    threads, save = [], Snapshot.save
    monkeypatch.setattr(
        Snapshot, "save", lambda s: threads.append(threading.get_ident()) or save(s)
    )
    begun(SaveStore(home), new_match(TOY))
    assert len(threads) == 1
    assert threads != [threading.get_ident()]


# Errors


def break_the_rules(monkeypatch, match, when):
    kind = type(match.game.start(match.setup))
    apply = kind.apply

    def faulty(state, action, events=None):
        trips = when(state)
        apply(state, action, events)
        if trips:
            raise ZeroDivisionError("planted")

    monkeypatch.setattr(kind, "apply", faulty)


@pytest.mark.parametrize("by_chance", [False, True], ids=["a move", "a draw"])
def test_an_error_in_the_rules_leaves_a_save_that_opens_and_a_report_that_replays(
    home, monkeypatch, by_chance
):
    match = new_match(GAMES["helios"])
    break_the_rules(monkeypatch, match, lambda s: s.round == 2 and (s.actor == CHANCE) == by_chance)
    with pytest.raises(ZeroDivisionError) as caught:
        played(match)
    filed = report.file_report(home, caught.value, match, {"window": [1, 2]})
    saved = saves.load(filed.save).match
    decided = [sum(entry.actor != CHANCE for entry in m.history) for m in (saved, match)]
    assert decided[0] == decided[1] - by_chance > 10
    assert_same(saves.load(filed.report).match, saved)
    assert json.loads(filed.report.read_bytes())["crash"]["error"][-1].endswith("planted")
    with pytest.raises(ZeroDivisionError, match="planted"):
        report.replay(filed.report)


def test_a_report_goes_to_the_spare_folder_if_it_must(home, monkeypatch):
    fill_the_disk(monkeypatch, home)
    filed = report.file_report(home, KeyError(), new_match(TOY), {})
    assert [path for _, path in SaveStore(home).newest_first()] == [filed.save]
    assert filed.report.exists()


def test_a_save_that_trips_the_rules_is_refused_in_the_app(home, monkeypatch):
    store, match = SaveStore(home), played(new_match(TOY), 3)
    path = store.save_copy(match)
    break_the_rules(monkeypatch, match, lambda state: True)
    with pytest.raises(BadInputError, match="causes an error in the rules"):
        store.open(path)


# Settings and their like


class Tally(Struct):
    best: int = 0
    scores: list[int] = []
    wins: dict[str, int] = {}


def test_a_damaged_list_loses_only_its_damaged_entries_and_each_damaged_file_is_kept(tmp_path):
    path = tmp_path / "records.json"
    path.write_text(first := '{"best": "x", "scores": [1, "two", 3], "wins": {"a": 1, "b": []}}')
    tally, complaint = stored.load(Tally, path, 1)
    assert tally == Tally(0, [1, 3], {"a": 1})
    assert "best, some scores, some wins" in complaint
    path.write_text("{")
    assert stored.load(Tally, path, 1)[0] == stored.load(Tally, path, 1)[0] == Tally()
    assert sorted(kept.read_text() for kept in tmp_path.glob("*.kept*")) == ["{", first]


@pytest.mark.parametrize("typed", ["25.0", '"25"'])
def test_a_number_may_be_typed_loosely(tmp_path, typed):
    (path := tmp_path / "tally.json").write_text(f'{{"format": 1.0, "best": {typed}}}')
    assert stored.load(Tally, path, 1) == (Tally(25), None)


def test_a_file_that_is_not_json_says_where(tmp_path):
    (path := tmp_path / "tally.json").write_text('{"best": 1,}')
    assert "line 1 has a comma after the last entry" in stored.load(Tally, path, 1)[1]


def test_a_kiosk_set_up_in_a_text_editor_is_understood(tmp_path):
    typed = {"left_out": [" Helios"], "text": "Stand\n12\0"}
    (tmp_path / "settings.json").write_text(json.dumps(typed))
    kit = KioskStore(tmp_path).kits.kit
    assert (kit.exhibits["hexalt"].offer, kit.shown) == ("Stand 12", tuple(GAMES)[1:])


def test_a_player_in_the_lineup_may_be_typed_in_any_case_and_a_wrong_one_is_named(tmp_path):
    seats = '[{"name": "Ann", "player": " Hard"}, {"name": "Bo", "player": "herd"}]'
    (tmp_path / "settings.json").write_text(f'{{"lineup": {seats}}}')
    loaded, message = settings.load(tmp_path)
    assert [(seat.name, seat.player) for seat in loaded.lineup] == [("Ann", "hard")]
    assert "a player is human, easy, normal, hard or expert, not 'herd'" in message
