"""Each endurance run, briefly. docs/durability.md has the full ones."""

import multiprocessing
import shutil

import pytest

import main
from rules import GAMES
from tests.endurance import excess, kills, mutants, oracle, random_games
from tests.engine.tmx import Style


@pytest.mark.skipif("fork" not in multiprocessing.get_all_start_methods(), reason="it needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_kill_costs_at_most_the_last_decision(tmp_path):
    assert kills.run(tmp_path, 6)["kills"] == 6


def test_a_mutant_is_read_or_refused_in_plain_words(tmp_path):
    tally, _ = mutants.run(tmp_path, range(150))
    assert len(tally) == 10, "each kind of file should have been both read and refused"


@pytest.mark.parametrize("key", GAMES)
def test_random_games_end(key):
    game = GAMES[key]
    assert min(random_games.run(game, len(random_games.tables(game)))) > 0


@pytest.mark.parametrize("name", excess.CASES)
def test_a_file_past_a_limit_is_refused_in_a_line(tmp_path, capsys, name):
    path = excess.write(tmp_path, name)
    assert main.main(["check", str(path)]) == 1
    path.unlink()
    (line,) = capsys.readouterr().err.splitlines()
    assert excess.CASES[name][1] in line


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
@pytest.mark.parametrize(("axis", "index"), [("x", "even"), ("y", "odd")])
def test_tiled_draws_an_infinite_map_as_it_is_read(tmp_path, axis, index):
    picture = oracle.paint_tiles(tmp_path)
    oracle.check_style(tmp_path, Style(axis, index, "gzip", chunks_from=(-3, -2), picture=picture))
