"""`check`, and wrong arguments, through the front door."""

import io
import json
import shutil
import sys
from pathlib import Path

import pytest

import main
from engine.cli.arguments import parse
from engine.cli.choices import read_choices
from engine.content.setups import new_game
from rules import GAMES
from rules.core.errors import BadInputError

SAVE = Path(__file__).parents[1] / "fixtures" / "helios-midgame.json"
MAP = GAMES["helios"].maps.shipped(3)
ARENA = "arena helios --games 1 --seats random,random,random"


@pytest.fixture
def run(capsys):
    def run(*argv):
        try:
            code = main.main(list(map(str, argv)))
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


def assert_one_line(result, code, complaint):
    assert result[:2] == (code, "")
    (line,) = result[2].splitlines()
    assert line.startswith("starboard")
    assert complaint in line


@pytest.mark.parametrize(("path", "kind"), [(SAVE, "save"), (MAP, "map")])
def test_check_knows_a_file_by_its_contents(run, tmp_path, home, path, kind):
    shutil.copy(MAP.with_name("tiles.tsx"), tmp_path)
    code, out, err = run("check", path, "--json")
    facts = json.loads(out)
    assert (code, err, facts["kind"], facts["game"]) == (0, "", kind, "helios")
    assert len(facts["digest"]) == 64
    assert run("check", shutil.copy(path, tmp_path / "renamed.txt"), "--json") == (0, out, "")
    assert run("check", path)[1].startswith(f"{path}: a valid {kind} (")
    assert not home.exists()


def test_different_maps_have_different_digests(run):
    alpha, beta = (run("check", GAMES["helios"].maps.shipped(n), "--json")[1] for n in (3, 4))
    assert json.loads(alpha)["digest"] != json.loads(beta)["digest"]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("pack.toml", b'[[card]]\nname = "Comet"\n'),
        ("notes.txt", b"hello"),
        ("picture.png", b"\x89PNG\r\n\x1a\n\x00\x00"),
        ("pack.json", b'{"cards": []}'),
        ("list.json", b"[]"),
        ("tiles.tsx", b'<?xml version="1.0"?><tileset/>'),
    ],
)
def test_check_says_what_it_reads_when_given_something_else(run, tmp_path, name, data):
    (path := tmp_path / name).write_bytes(data)
    assert_one_line(run("check", path, "--json"), 1, "reads saves (.json), Tiled maps (.tmx) and")


@pytest.mark.parametrize(
    ("name", "data", "complaint"),
    [
        ("cut.json", SAVE.read_bytes()[:500], "The save is damaged"),
        ("cut.tmx", MAP.read_bytes()[:500], "not well-formed XML"),
        ("alone.tmx", MAP.read_bytes(), "tileset tiles.tsx is unusable"),
        ("empty.json", b"", "It is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_check_names_the_file_and_the_fault(run, tmp_path, name, data, complaint):
    (path := tmp_path / name).write_bytes(data)
    result = run("check", path)
    assert_one_line(result, 1, complaint)
    assert str(path) in result[2]


def test_check_needs_a_file(run, tmp_path):
    assert_one_line(run("check", tmp_path / "lost.json"), 1, "cannot be read")
    assert_one_line(run("check", tmp_path), 1, "a folder")


def test_a_file_name_that_the_terminal_cannot_spell_is_still_reported(tmp_path, monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), "cp1252", write_through=True)
    monkeypatch.setattr(sys, "stdout", terminal)
    assert main.main(["check", str(shutil.copy(SAVE, tmp_path / "игра.json"))]) == 0
    assert b"a valid save" in terminal.buffer.getvalue()


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        ("dance", "'dance' is not a file or a command. Use play"),
        pytest.param("x" * 5000, "not a file or a command", id="a long word"),
        ("one.json two.json", "only one file can be opened"),
        ("--colour", "unrecognized arguments: --colour"),
        ("check", "required: FILE"),
        ("check a.json --js", "unrecognized arguments: --js"),
        ("play", "required: GAME"),
        ("play helios --seed soon", "'soon' is not a whole number"),
        ("play helios --set factions", "is not KEY=VALUE"),
        ("arena helios", "required: --seats"),
        (f"{ARENA} --games 0", "'0' is not a whole number of 1 or more"),
        (f"{ARENA} --think nan", "not a number of seconds"),
        ("shot a.json b.png --size big", "not a size such as 1280x720"),
        ("shot a.json b.png --size 10x10", "sides from 200"),
        ("shot a.json b.png --seat -1", "'-1' is not a whole number of 0 or more"),
    ],
)
def test_a_malformed_command_exits_2(run, typed, complaint):
    assert_one_line(run(*typed.split()), 2, complaint)


@pytest.mark.parametrize(
    ("typed", "complaint"),
    [
        (ARENA.replace("helios", "chess"), "no game called 'chess'. Choose helios"),
        (f"{ARENA} --seats easy,easy", "3 to 5 players, not 2"),
        (f"{ARENA} --seats easy,,easy", "not ''"),
        (f"{ARENA} --set speed=2", "no option 'speed'. It has factions and board."),
        (f"{ARENA} --set factions=maybe", "off, dealt or chosen, not 'maybe'"),
        (f"{ARENA} --cards pack.toml", "takes no card pack"),
        (f"{ARENA} --map lost.tmx", "lost.tmx: It cannot be read"),
    ],
)
def test_an_impossible_choice_exits_1(run, typed, complaint):
    assert_one_line(run(*typed.split()), 1, complaint)


def test_help_lists_the_commands(run):
    code, out, _ = run("--help")
    assert code == 0
    assert all(command in out for command in ("play", "arena", "check", "shot", "bench"))


def test_no_command_opens_the_app_and_a_file_name_opens_that_save():
    assert vars(parse([])) == {"command": "open", "save": None, "language": ""}
    opening = {"command": "open", "save": Path("my game.json"), "language": ""}
    assert vars(parse(["my game.json"])) == opening


def test_play_defaults_to_a_solo_game_with_a_fresh_seed():
    one, other = (read_choices(parse(["play", "helios"])) for _ in range(2))
    assert one.players == ["human", "normal", "normal"]
    assert one.setup.options == {"factions": "off", "board": "standard"}
    assert one.seed != other.seed


def test_case_and_spaces_in_choices_do_not_matter():
    typed = ["--seats", "Human, EASY ,hard,hard", "--set", "factions = Dealt", "--seed", "0"]
    _, setup, players, seed = read_choices(parse(["play", "helios", *typed]))
    assert players == ["human", "easy", "hard", "hard"]
    assert (setup.seats, setup.options, seed) == (4, {"factions": "dealt", "board": "standard"}, 0)


@pytest.mark.parametrize("seats", [2, 6, "3", 3.0, True])
def test_new_game_refuses_a_wrong_number_of_seats(seats):
    with pytest.raises(BadInputError, match="3 to 5 players"):
        new_game("helios", seats=seats)
