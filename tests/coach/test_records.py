"""What is kept of finished games."""

import errno
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from engine import storage
from engine.coach import records
from engine.coach.records import HOT_SEAT, Record, Records, milestone, next_level, totals
from engine.content.files import NewerFormatError
from engine.match import saves
from tests.conformance.toy import TOY
from tests.engine.matches import new_match, played

pytestmark = pytest.mark.usefixtures("toy_installed")


def line(against="easy", place=1, score=5, game="caravan", **marks):
    ended = datetime(2026, 1, 1)
    fixed = {"id": "0" * 16, "seats": 3, "unit": "coins"}
    return Record(
        game=game, ended=ended, against=against, place=place, score=score, **fixed, **marks
    )


def finished(seed=1, players=("human", "easy", "hard"), **more):
    return played(new_match(TOY, seed=seed, players=list(players), **more))


def test_a_game_is_recorded_once_under_its_strongest_bot_and_can_be_reopened(home):
    match, book = finished(), Records(home)
    book.add(match, "coins")
    book.add(match, "coins")
    (game,), complaint = Records(home).read()
    assert complaint is None
    assert (game.against, game.place) == ("hard", match.places()[0])
    assert game.score == match.view(0).scores()[0]
    assert saves.digest(saves.load(book.save_of(game)).match) == saves.digest(match)


def test_practice_hints_and_hot_seat_are_marked(home):
    book, hinted = Records(home), finished(2)
    hinted.hinted = True
    reloaded = saves.decode(saves.encode(hinted)).match
    for match in (finished(practice=True), reloaded, finished(3, ("human", "human", "easy"))):
        book.add(match, "coins")
    marks = [(game.practice, game.hinted, game.against) for game in book.read()[0]]
    assert marks == [(True, False, "hard"), (False, True, "hard"), (False, False, HOT_SEAT)]


def test_practice_counts_for_nothing_and_a_best_score_is_unaided():
    games = [line(score=9, hinted=True), line(score=8, practice=True), line(score=7), line(place=2)]
    assert totals([*games, line("hard")], "caravan", "easy") == (3, 2, 1, games[2])


@pytest.mark.parametrize(
    ("games", "offered"),
    [
        ([line()] * 3, "normal"),
        ([line(place=2), *[line("normal")] * 3], "hard"),
        ([line(), line(place=3, practice=True), line(), line(game="other"), line()], "normal"),
        ([line()] * 2, None),
        ([line(), line(place=2), line()], None),
        ([line(), line(hinted=True), line()], None),
        ([line(), line(custom=["cards"]), line()], None),
        ([line(), line(), line("normal")], None),
        ([line("hard")] * 3, "expert"),
        ([line("expert")] * 3, None),
    ],
)
def test_a_run_of_wins_offers_the_next_level(games, offered):
    assert next_level(games, "caravan") == offered


def test_the_first_games_lose_their_moves_but_not_their_results_whatever_the_clock(
    home, monkeypatch
):
    monkeypatch.setattr(records, "KEPT_GAMES", 2)
    book = Records(home)
    (home / "finished").mkdir(parents=True)
    (unrecorded := home / "finished" / f"{'a' * 16}.json").write_bytes(saves.encode(finished(9)))
    for seed in range(4):
        for path in home.glob("finished/*"):
            os.utime(path, (0, 2**31 - 1))
        book.add(finished(seed), "coins")
    assert [book.save_of(game).exists() for game in book.read()[0]] == [False, False, True, True]
    assert unrecorded.exists()


def test_a_damaged_line_costs_only_itself_and_an_id_never_becomes_a_path(home):
    book = Records(home)
    for seed in range(2):
        book.add(finished(seed), "coins")
    first, second = book.read()[0]
    file = home / "records.json"
    file.write_text(file.read_text().replace(first.id, "../../settings"))
    games, complaint = book.read()
    assert games == [second]
    assert "records.kept.json" in complaint


def test_two_copies_of_the_app_lose_none_of_each_others_games(home):
    matches = [finished(seed) for seed in range(12)]
    with ThreadPoolExecutor(2) as copies:
        list(copies.map(lambda match: Records(home).add(match, "coins"), matches))
    assert len(Records(home).read()[0]) == len(matches)


def test_records_from_a_newer_version_are_left_untouched(home):
    home.mkdir()
    (file := home / "records.json").write_text(newer := '{"format": 2, "seasons": []}')
    with pytest.raises(NewerFormatError, match="records format 2"):
        Records(home).add(finished(), "coins")
    assert file.read_text() == newer


@pytest.mark.parametrize("refused", ["finished/*", "records.json", "records.kept.json"])
def test_whichever_write_fails_nothing_is_lost_and_the_game_can_be_added_later(
    home, monkeypatch, refused
):
    book, write = Records(home), storage.write_atomically
    book.add(finished(), "coins")
    file = home / "records.json"
    file.write_text(before := file.read_text().replace('"games": [', '"games": ["damaged",'))

    def refuse(path, data):
        if path.match(refused):
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_atomically", refuse)
        with pytest.raises(OSError, match="No space"):
            book.add(finished(2), "coins")
    assert file.read_text() == before
    book.add(finished(2), "coins")
    assert [book.save_of(game).exists() for game in book.read()[0]] == [True, True]


def test_format_1_opens_whole(home, request):
    home.mkdir()
    shutil.copy(request.config.rootpath / "tests/fixtures/records.json", home)
    games, complaint = Records(home).read()
    assert complaint is None
    assert games == [
        line("normal", 1, 41, "helios", hinted=True),
        line(HOT_SEAT, 3, -2, "hexalt", practice=True, resigned=True),
    ]


@pytest.mark.parametrize(
    ("games", "words"),
    [
        ([line(place=2), line()], "Your first win against Easy."),
        ([line(hinted=True), line()], "Your first win against Easy without help."),
        ([line(), line(score=9, place=2)], "Your best score yet against Easy. The last was 5."),
        ([line(), line()], ""),
        ([line(place=2)], ""),
        ([line(), line(score=9, hinted=True)], ""),
        ([line(), line(score=9, custom=["board"])], ""),
        ([line(custom=["board"]), line()], "Your first win against Easy in the standard game."),
        ([line(HOT_SEAT)], ""),
    ],
)
def test_a_first_win_and_a_best_score_are_remarked_on(games, words):
    assert milestone(games) == words
