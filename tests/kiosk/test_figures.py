"""The day's figures, their export, the leaderboard, and what format 1 kept."""

import csv
import json
import shutil
from datetime import date, datetime, timedelta

import pytest

from engine.kiosk.figures import AFTER_GUIDE, Counts, GameCounts, as_csv
from engine.kiosk.leaderboard import SHOWN, Entry
from engine.kiosk.store import KioskSettings, KioskStore
from scenes.kiosk.staff.browser import Browser
from scenes.teach.lesson import NEXT
from tests.kiosk.stand import Stand
from tests.scenes import audit, learner

NOW = datetime(2031, 5, 17, 14, 30)


@pytest.fixture
def stand(home):
    stand = Stand(home)
    stand.store.clock = lambda: NOW
    return stand


def rows(data, separator=","):
    return list(csv.reader(data.decode("utf-8-sig").splitlines(), delimiter=separator))


def play_to_the_results(stand):
    """The visitor takes any legal move, and so may well lose."""
    stand.app.settings.speed = "instant"
    for name in learner.pointed(stand):
        stand.click(name)
    while stand.scene != "Results":
        if stand.controller.render().live:
            stand.controller.play(stand.controller.client.view().actions()[-1])
        stand.wait(2)
    return stand.frames(2)


def test_an_abandoned_demo_is_counted_at_its_step_without_the_idle_time(stand):
    stand.wake().tap(("demo", "helios")).wait(70).tap(NEXT).wait(110)
    assert stand.booth.in_attract_mode
    stand.wake().tap(("two", "helios")).booth.end_visit()
    stand.wake().tap(("demo", "helios")).tap("leave").booth.end_visit()
    day = KioskStore(stand.app.folder).counts.days[NOW.date()]
    helios = day.games["helios"]
    assert (day.visits, helios.demos_started, helios.games_started) == ({14: 3}, 3, 1)
    assert (helios.left_demo, helios.left_demo_for_two, helios.minutes) == ({2: 1}, {1: 1}, 1)


@pytest.mark.parametrize("separator", ",;")
@pytest.mark.parametrize("offer", ["=1+1", "@SUM(A1)", "007", "1/2", '-20%; "two", for 5 €'])
def test_the_export_is_a_table_in_which_typed_text_stays_text(separator, offer):
    counts = Counts()
    counts.add_visit(NOW, 1)
    counts.game_day(NOW.date(), "hexalt").offer = offer
    counts.game_day(NOW.date(), "hexalt").left_demo = {AFTER_GUIDE: 2, 3: 1}
    data = as_csv(counts, separator)
    assert data.startswith(b"\xef\xbb\xbfDate")
    table = rows(data, separator)
    assert table[1] == ["2031-05-17", "14", "", "Visits", "", "1", ""]
    assert table[-2] == ["2031-05-17", "", "HEXALT", "Demos abandoned", "3", "1", f"“{offer}”"]
    assert {len(row) for row in table} == {7}


def test_the_staff_export_the_figures_and_overwrite_no_file(stand, tmp_path):
    Browser.last = tmp_path
    stand.wake().wait(10).call_staff().tap(("tab", "figures"))
    for _ in range(2):
        assert audit.faults(stand.tap("export")) == []
        stand.tap("here")
    first, second = tmp_path.glob("booth-figures-2031-05-17*.csv")
    assert first.read_bytes() == second.read_bytes()
    assert b"Visits" in first.read_bytes()


@pytest.mark.parametrize(
    ("fixture", "shown", "offer", "visits"),
    [
        ("kiosk-1", ("hexalt", "planet-hexx", "red-planet"), "Stand 12", 12),
        (
            "released/data-folder/kiosk",
            ("hexalt",),
            "Halle 3, Stand B12 - jetzt vorbestellen: https://example.com",
            1,
        ),
    ],
)
def test_format_1_migrates_whole(home, request, fixture, shown, offer, visits):
    shutil.copytree(request.config.rootpath / "tests/fixtures" / fixture, home)
    old, old_counts = (
        json.loads((home / f"{n}.json").read_bytes()) for n in ("settings", "counts")
    )
    KioskStore(home).count_visit(NOW)
    store = KioskStore(home)
    kept = {name: old[name] for name in old.keys() - {"format", "left_out", "text"}}
    assert (store.settings, store.warning) == (KioskSettings(**kept), None)
    assert (store.kits.kit.shown, store.kits.kit.exhibits["hexalt"].offer) == (shown, offer)
    games = {key: GameCounts(**counts) for key, counts in old_counts["games"].items()}
    assert (store.counts.visits, store.counts.undated()) == (visits + 1, Counts(visits, games))
    assert ["", "", "", "Visits", "", str(visits), ""] in rows(as_csv(store.counts))


def test_format_1_settings_apply_and_are_kept_even_if_no_kit_can_be_written(home):
    home.mkdir()
    (home / "booth").touch()
    (home / "settings.json").write_text(text := '{"left_out": ["helios"], "text": "Stand 12"}')
    store = KioskStore(home)
    assert ("helios" in store.kits.kit.shown, store.kits.kit.written("offer")) == (
        False,
        "Stand 12",
    )
    assert (home / "settings.json").read_text() == text


def test_format_2_opens_whole(home, request):
    shutil.copytree(request.config.rootpath / "tests/fixtures/kiosk-2", home)
    store = KioskStore(home)
    store.clock = lambda: NOW
    hexalt = store.counts.days[date(2031, 5, 17)].games["hexalt"]
    assert (store.warning, store.settings.leaderboard, store.settings.pin) == (None, False, "0420")
    assert (hexalt.minutes, hexalt.left_demo) == (6, {3: 1})
    assert store.leaderboard.best("hexalt") == [Entry("hexalt", "ABC", 41, 9)]


def test_a_visitor_signs_the_leaderboard_once_and_the_staff_can_remove_it(stand):
    play_to_the_results(stand.wake().tap(("demo", "helios")))
    assert audit.faults(stand) == audit.faults(stand.tap(("initials", 0))) == []
    assert stand.key(*map(ord, "kkk")).tap("done").scene == "InitialsPad"
    stand.tap("delete").tap(("letter", "O")).tap("done").send()
    (entry,) = stand.store.leaderboard.best("helios")
    assert (entry.initials, entry.score) == ("KKO", stand.match.scores()[0])
    assert not stand.has(("initials", 0))
    assert stand.tap("next visitor").scenes.top._best == [entry]
    stand.call_staff().tap(("tab", "leaderboard")).tap(("remove", "helios", 0))
    assert "KKO" not in "".join(file.read_text() for file in stand.app.folder.glob("*.json"))


def test_no_initials_are_asked_if_it_is_off_or_a_bot_played_the_seat(stand):
    play_to_the_results(stand.wake().tap(("demo", "helios")))
    assert stand.has(("initials", 0))
    stand.call_staff().tap(("tab", "leaderboard")).tap("leaderboard").tap("back").send()
    assert not stand.has(("initials", 0))
    stand.store.change("leaderboard", True)
    stand.tap("Home").full_game("helios").controller.hand_over(0, "easy")
    stand.send().controller.hand_over(0, "human")
    assert stand.send().booth._tracker.unsigned == []


def test_the_leaderboard_ranks_each_game_and_forgets_the_day_before(stand):
    board = stand.store.leaderboard
    for score in range(SHOWN + 1):
        board.add(Entry("helios", "ABC", score, 0))
    assert [entry.score for entry in board.best("helios")] == [5, 4, 3, 2, 1]
    assert (board.qualifies("helios", 1, -1), board.qualifies("hexalt", 0, -9)) == (False, True)
    plain = stand.wait(6).frames(10).surface.copy()
    assert audit.faults(stand) == []
    stand.store.clock = lambda: NOW + timedelta(days=1)
    assert stand.send(dt=0).surface.get_view().raw != plain.get_view().raw
    assert "ABC" not in (stand.app.folder / "leaderboard.json").read_text()
