"""The arena: its series, its figures and its command."""

import json
import os
import signal
import sys
from collections import Counter

import pytest

from engine.ai.levels import Budget
from engine.arena.games import Result, Series
from engine.arena.summary import summarise, wilson
from engine.content.setups import set_up
from engine.match import saves
from main import main
from rules.core.contract import OVER
from tests.bots.processes import last_words, program
from tests.conformance.toy import TOY
from tests.helios.kit import HELIOS

COMMAND = ["arena", "helios", "--seats", "easy,random,random", "--seed", "4", "--games", "3"]


def arena(capsys, *flags):
    assert main([*COMMAND, *flags]) == 0
    return capsys.readouterr()


def refusal(capsys, *flags):
    assert main([*COMMAND, *flags]) == 1
    out, err = capsys.readouterr()
    assert not out
    return err


def test_json_is_alone_on_stdout_and_progress_is_on_stderr(capsys):
    out, err = arena(capsys, "--json", "--set", "factions=dealt")
    figures = json.loads(out)
    assert (figures["games"], figures["seed"], figures["wins"]) == (3, 4, [3, 0, 0])
    assert [seat["wins"] for seat in figures["by_seat"]] == [1, 1, 1]
    assert list(figures["by_trait"]["starting place"]) == ["1", "2", "3"]
    assert sum(faction["games"] for faction in figures["by_trait"]["faction"].values()) == 9
    assert figures["rounds"] == {"mean": 5, "median": 5, "least": 5, "most": 5}
    assert figures["events"]["RoundBegan"]["mean"] == 5
    assert "3/3" in err


def test_the_text_report_needs_no_stderr(capsys, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    lines = [" ".join(line.split()) for line in arena(capsys).out.splitlines()]
    assert lines[0] == "Helios Expanse: 3 games, seed 4, think 1 s, factions off, board standard"
    assert any(line.startswith("easy 3 3.0 100.0% 43.9% to 100.0%") for line in lines)


def test_the_results_are_the_same_for_any_number_of_jobs(capsys):
    flags = "--json", "--work", "8", "--seats", "hard,easy,random", "--games", "2"
    assert arena(capsys, *flags).out == arena(capsys, *flags, "--jobs", "2").out


def test_saves_open_and_show_each_player_in_each_seat(capsys, tmp_path):
    arena(capsys, "--save", str(tmp_path / "new" / "games"))
    matches = [saves.load(path).match for path in sorted((tmp_path / "new" / "games").iterdir())]
    assert [[seat.player for seat in m.seats].index("easy") for m in matches] == [0, 1, 2]
    assert {match.actor for match in matches} == {OVER}
    assert len({match.seed for match in matches}) == 3


def test_a_second_run_keeps_the_saves_of_the_first(capsys, tmp_path):
    arena(capsys, "--save", str(tmp_path), "--games", "1")
    first = (tmp_path / "helios-4-0001.json").read_bytes()
    arena(capsys, "--save", str(tmp_path), "--games", "2", "--seats", "random,random,random")
    names = ["helios-4-0001.json", "helios-4-run2-0001.json", "helios-4-run2-0002.json"]
    assert sorted(path.name for path in tmp_path.iterdir()) == names
    assert (tmp_path / names[0]).read_bytes() == first


def test_a_run_keeps_a_save_that_another_wrote_after_it_began(capsys, tmp_path, monkeypatch):
    other, play = tmp_path / "helios-4-0001.json", Series.play
    monkeypatch.setattr(Series, "play", lambda *given: other.write_text("theirs") and play(*given))
    arena(capsys, "--save", str(tmp_path), "--games", "1")
    assert other.read_text() == "theirs"
    assert saves.load(tmp_path / "helios-4-run2-0001.json").match.actor == OVER


def test_a_person_cannot_sit_in_the_arena(capsys):
    assert "bots only" in refusal(capsys, "--seats", "human,easy,easy")


@pytest.mark.parametrize("folder", ["file", "file/games"])
def test_a_folder_that_cannot_be_written_fails_before_any_game(capsys, tmp_path, folder):
    (tmp_path / "file").touch()
    (line,) = refusal(capsys, "--save", str(tmp_path / folder)).splitlines()
    assert f"{tmp_path / folder}: Games cannot be saved there" in line


def test_a_shared_win_is_split(toy_installed):
    series = Series(TOY.key, set_up(TOY, 3, {}), ("random",) * 3, 20, 1, Budget())
    wins = [sorted(result.wins) for result in series.results()]
    assert [0, 0.5, 0.5] in wins
    assert all(sum(game) == pytest.approx(1) for game in wins)


def test_wins_are_counted_by_player_by_seat_and_by_trait():
    traits = [{"side": "dark"}, {"side": "light"}, {"side": "light"}]
    results = [
        Result(0, [0, 1, 2], [1, 0, 0], [9, 1, 2], traits, 3, Counter(Raid=3), None),
        Result(1, [2, 0, 1], [0.5, 0.5, 0], [5, 5, 2], traits, 5, Counter(), None),
    ]
    series = Series("helios", set_up(HELIOS, 3, {}), ("hard", "easy", "easy"), 2, 1, Budget())
    figures = summarise(series, results)
    assert figures["wins"] == [1.5, 0, 0.5]
    assert figures["by_player"][0]["mean_score"] == 7
    assert [seat["wins"] for seat in figures["by_seat"]] == [1.5, 0.5, 0]
    assert figures["by_trait"]["side"]["light"]["rate"] == 0.5 / 4
    assert figures["rounds"] == {"mean": 4, "median": 4, "least": 3, "most": 5}
    assert figures["events"] == {"Raid": {"mean": 1.5, "share": 0.5, "interval": wilson(1, 2)}}


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1))],
)
def test_wilson_intervals(wins, games, interval):
    assert wilson(wins, games) == interval


@pytest.mark.skipif(os.name != "posix", reason="Ctrl+C is sent as a signal to a process group")
@pytest.mark.parametrize("ending", ["Ctrl+C", "killed"])
def test_no_process_outlives_the_arena(ending):
    source = """
import signal, sys, main
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(main.main())
"""
    with program(source, *COMMAND, "--games", "1000000", "--jobs", "2") as process:
        assert any("/1000000" in line and " 0/" not in line for line in process.stdout)
        if ending == "killed":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)
        assert "Rounds a game" not in last_words(process)
        assert process.returncode == (-signal.SIGKILL if ending == "killed" else 130)
