"""Challenge files as people write them, and as they damage them."""

import json
import re
import shutil
from pathlib import Path

import pytest

import main
from engine.challenges.files import load
from engine.challenges.folder import ChallengeFolder
from engine.content.files import NewerFormatError
from engine.match.challenge import stats_of
from rules import GAMES
from tests.challenges.kit import FIXTURE, attempt, edited

PAGE = (Path(__file__).parents[2] / "docs" / "formats" / "challenges.md").read_text("utf-8")


def test_the_start_changes_only_the_fields_that_it_names():
    match = attempt()
    state = match.view(0).state
    assert (state.round, state.house.goal, match.names[1]) == (4, 10, "Vega")
    assert [(p.reserve, p.uranium, p.glory) for p in state.players] == [(3, 4, 9), (5, 4, 1)]


def test_check_reads_a_challenge(capsys):
    assert main.main(["check", str(FIXTURE), "--json"]) == 0
    facts = json.loads(capsys.readouterr().out)
    assert facts.items() >= {"kind": "challenge", "game": "hexalt", "stars": 3}.items()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1\n", "", "In format: it should be the first line, as `format = 1`"),
        ('"hexalt"', '"hexal"', "In game: there is no choice 'hexal'. Did you mean 'hexalt'?"),
        ("title", "titel", "There is no field 'titel'. Did you mean 'title'?"),
        ('step"', "step", "(at line 3, column 23)"),
        ("One more step", "x" * 41, "In title: its length is 41, which will not fit. Shorten"),
        ('"easy"', '"eazy"', "In rivals 1, level: there is no choice 'eazy'. Did you mean 'easy'?"),
        ('"vega"', '"vaga"', "In rivals 1, who: there is no choice 'vaga'. Did you mean 'vega'?"),
        ("rivals", "allied = true\nrivals", "In allied: an alliance needs two rivals. Add one"),
        ('{ level = "easy", who = "vega" }', "", "In rivals: the list’s length is 0. Make it"),
        ('"tiles"', '"tile"', "In stars 1, stat: there is no choice 'tile'. Did you mean 'tiles'?"),
        (", at_most = 1", "", "In goals 1: it has no target. Add at_least or at_most"),
        ("at_least = 1", "at_least = 2, at_most = 1", "In stars 1: at_least is above at_most"),
        ("at_least = 1", 'at_least = "1"', "In stars 1, at_least: it should be a whole number"),
        ("goal = 10", "goal = 0", "The option goal is a whole number from 1 to 99"),
        ("reserve", "reserv", "In start, players 1: there is no field 'reserv'. Did you mean"),
        ("round = 4", "round = 2027-01-01", "In start, round: it should be a whole number"),
        ("reserve = 3", "reserve = 5", "seat 0 has more than 5 marbles. Change those fields"),
        ("rivals", 'map = "gone.tmx"\nrivals', "gone.tmx: There is no such file"),
        ("rivals", 'map = "a\\u0000b"\nrivals', "There is no such file"),
        ("rivals", 'map = "/maps/a.tmx"\nrivals', "It is outside this file’s folder"),
    ],
)
def test_an_error_names_the_file_the_place_and_the_fix(tmp_path, capsys, old, new, message):
    path = edited(tmp_path, old, new)
    before = path.read_bytes()
    assert main.main(["check", str(path)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert str(path) in line and message in line
    assert path.read_bytes() == before


def test_a_newer_format_is_refused_before_its_fields_are_read(tmp_path):
    with pytest.raises(NewerFormatError, match="format 2"):
        load(edited(tmp_path, "format = 1", "format = 2\nweather = 3"))


def test_case_curly_quotes_and_utf_16_change_nothing(tmp_path):
    path = edited(tmp_path, '"easy"', "“Easy”", '"tiles"', '" Tiles"', '"hexalt"', '"HEXALT"')
    path.write_text(path.read_text("utf-8"), encoding="utf-16", newline="\r\n")
    assert load(path) == load(FIXTURE)


def test_stars_survive_new_wording_but_not_a_new_target(tmp_path):
    name = load(FIXTURE).challenge.id
    assert load(edited(tmp_path, "sunset", "dawn", "Build a", "Lay a")).challenge.id == name
    assert load(edited(tmp_path, "at_least = 1", "at_least = 2")).challenge.id != name


@pytest.mark.parametrize("name", ["maps/volcano-small.tmx", "Maps\\Volcano-small.tmx "])
def test_a_map_is_found_beside_the_challenge(tmp_path, name):
    shutil.copytree(GAMES["hexalt"].maps.shipped(2).parent, tmp_path / "maps")
    path = edited(tmp_path, "rivals", f"map = '{name}'\nrivals")
    assert max(attempt(path).view(0).state.heights) == 3


def test_the_folder_follows_edits_to_a_challenges_map(home):
    folder, game = ChallengeFolder(home), GAMES["hexalt"]
    maps = shutil.copytree(game.maps.shipped(2).parent, folder.path / "maps")
    edited(folder.path, "rivals", 'map = "maps/mine.tmx"\nrivals')
    assert "no such file" in folder.files_for(game)[0].error
    for island, height in (("volcano", 3), ("classic", 1)):
        shutil.copy(maps / f"{island}-small.tmx", maps / "mine.tmx")
        (own,) = folder.files_for(game)
        assert max(own.loaded.begin(seed=1).view(0).state.heights) == height


def test_the_folder_lists_a_games_own_and_the_damaged_but_no_card_pack(home):
    folder = ChallengeFolder(home)
    edited(folder.path, name="good.toml.txt")
    edited(folder.path, "title", "titel", name="bad.toml")
    shutil.copy(GAMES["red-planet"].packs.shipped, folder.path)
    listed = {key: [own.path.name for own in folder.files_for(GAMES[key])] for key in GAMES}
    assert (listed["hexalt"], listed["helios"]) == (["bad.toml", "good.toml.txt"], ["bad.toml"])


def test_the_manual_has_a_valid_example_and_every_stat(tmp_path):
    (tmp_path / "example.toml").write_text(re.search(r"```toml\n(.*?)```", PAGE, re.S)[1], "utf-8")
    assert attempt(tmp_path / "example.toml").view(0).round == 3
    assert [k for game in GAMES.values() for k in stats_of(game) if f"`{k}`" not in PAGE] == []
