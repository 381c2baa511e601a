"""The user's boards and cards, saved games and the crash screen, through the real scenes."""

import shutil
from pathlib import Path

import pygame
import pytest

import main
from engine import storage
from engine.match import saves
from engine.ui import theme, typeset
from rules import GAMES
from scenes.board_picture import board_picture
from scenes.crash import catch_crashes
from scenes.menus.open_file import open_dropped
from scenes.table.scene import TableScene
from tests.conformance.cases import Variant, twins
from tests.engine.boards import disc, galaxy, mars, sea, strip
from tests.engine.matches import new_match, played
from tests.engine.tmx import Style, write_map
from tests.scenes.audit import faults
from tests.scenes.driver import Driver

FIXTURES = Path(__file__).parents[1] / "fixtures"
SMALL = (440, 270)
every_way = pytest.mark.parametrize("way", ["click", "touch", "tab_to"])


def setting_up(home, key, size=SMALL, **settings):
    return (
        Driver(home, size, tips=False, **settings).home().click(("game", key)).click(("setup", key))
    )


def listed(driver):
    names = (spot.name for spot in driver.controls.hotspots)
    return [name[1] for name in names if isinstance(name, tuple) and name[0] == "own"]


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@every_way
def test_a_copy_is_made_edited_and_played(home, way):
    driver = setting_up(home, "helios")
    press = getattr(driver, way)
    press("board"), press("copy")
    assert listed(driver) == [None, "my-helios.tmx"]
    edit(home / "maps" / "my-helios" / "tiles.tsx", "Lyra", "Vela")
    press("Done"), press("Start")
    assert "Vela" in driver.match.view(0).state.board.sectors.values()


def test_a_second_copy_leaves_the_first_alone(home):
    driver = setting_up(home, "planet-hexx").click("cards").click("copy")
    edit(first := home / "cards" / "my-planet-hexx.toml", "Moon Cow", "Moon Pig")
    assert listed(driver.click("copy")) == [None, first.name, "my-planet-hexx-2.toml"]
    driver.click(("own", first.name, 1)).click("Done").click("Start")
    assert "Moon Pig" in [card.name for card in driver.match.setup.cards.cards]


def test_the_list_follows_the_folder_and_a_faulty_file_says_why(home):
    driver = setting_up(home, "helios").click("board")
    shutil.copytree(GAMES["hexalt"].maps.shipped(2).parent, home / "maps" / "islands")
    path = write_map(home / "maps", galaxy(disc(19)), Style())
    assert listed(driver.frames(21)) == [None, path.name]
    driver.click(("own", path.name, 1))
    edit(path, "wormhole", "space")
    driver.frames(21).click("Done").click("Start")
    assert driver.notice.startswith("board.tmx: The board needs exactly one wormhole")
    assert driver.scene == "SetupDialog"


def test_a_dropped_map_is_set_up_for_its_game_with_players_that_it_suits(home):
    driver = Driver(home, SMALL).home()
    open_dropped(driver.app, GAMES["hexalt"].maps.shipped(4).with_name("atoll-large.tmx"))
    assert driver.frames(2).scene == "FilePicker"
    match = driver.click("Done").click("Start").match
    assert match.setup.map == new_match(GAMES["hexalt"], 3, island="atoll").setup.map
    assert len(match.seats) == 3


def test_a_map_and_a_pack_that_need_each_other_can_be_dropped_in_turn(home, tmp_path):
    red = GAMES["red-planet"]
    shutil.copytree(red.maps.shipped(3).parent, tmp_path, dirs_exist_ok=True)
    pack = Path(shutil.copy(red.packs.shipped, tmp_path))
    for path in (pack, tmp_path / "tiles.tsx"):
        edit(path, "Hellas", "Elysium")
    driver = Driver(home, SMALL).home()
    for path in (pack, tmp_path / "mars.tmx"):
        open_dropped(driver.app, path)
    match = driver.frames(2).click("Done").click("Start").match
    assert "Elysium" in match.view(0).state.board.zones


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("a.tmx", '<map orientation="orthogonal"/>', "a.tmx: Its orientation is orthogonal. Set"),
        ("a.tmj", '{"tiledversion": "1.8"}', "a.tmj: It is in Tiled's JSON format."),
        ("a.txt", "hello", "a.txt: It is not a Starboard save."),
    ],
)
def test_a_dropped_file_of_no_game_gets_a_message(home, tmp_path, name, text, complaint):
    driver = Driver(home, SMALL).home()
    (tmp_path / name).write_text(text)
    open_dropped(driver.app, tmp_path / name)
    assert driver.notice.startswith(complaint)
    assert driver.scene == "Home"


def test_visitors_are_offered_no_files(home):
    driver = setting_up(home, "red-planet")
    assert driver.has("board") and driver.has("cards")
    driver.app.in_kiosk = True
    assert not (driver.send().has("board") or driver.has("cards"))


@pytest.mark.parametrize("key", ["helios", "hexalt", "red-planet"])
def test_the_arena_plays_an_own_board(tmp_path, key):
    zones = new_match(GAMES["red-planet"]).setup.cards.zones
    boards = {
        "helios": galaxy(disc(19)),
        "hexalt": sea(strip(7, 5)),
        "red-planet": mars(disc(19), zones),
    }
    path, games = write_map(tmp_path, boards[key], Style()), tmp_path / "games"
    flags = ["--seats", "easy,easy,easy", "--games", "1", "--seed", "1", "--work", "1"]
    assert main.main(["arena", key, "--map", str(path), "--save", str(games), *flags]) == 0
    (save,) = games.iterdir()
    assert len(saves.load(save).match.setup.map.cells) == len(boards[key])


# Saved games


@every_way
def test_a_save_is_named_and_renamed(home, way):
    driver = Driver(home, SMALL, tips=False).sit(
        new_match(GAMES["helios"], players=["human", "easy", "easy"])
    )
    press = getattr(driver, way)
    press("Menu"), press("Save a copy"), press("Save")
    (path,) = home.glob("saves/*")
    assert saves.load(path).match.name == "Helios Expanse, round 1"
    press("Home"), press("load"), press(("rename", path.name))
    if way == "touch":
        press("save name")
    driver.type('../Ж {0} "x"').key(pygame.K_RETURN).frames(1)
    assert saves.load(path).match.name == '../Ж {0} "x"'
    press(("delete", path.name)), press("confirm")
    assert not path.exists()


def test_a_thumbnail_is_drawn_once_and_never_during_play(home):
    driver = Driver(home, SMALL).sit(new_match(GAMES["hexalt"], players=["human", "easy"]))
    driver.until_asked().home()
    assert not (home / "thumbnails").exists()
    driver.click("load").until(lambda: not driver.scenes.top.busy)
    (picture,) = home.glob("thumbnails/*")
    written = picture.stat().st_mtime_ns
    driver.click("Back").click("load").until(lambda: not driver.scenes.top.busy)
    assert picture.stat().st_mtime_ns == written


@pytest.mark.parametrize("key", ["helios", "planet-hexx", "red-planet"])
def test_a_thumbnail_shows_the_game_and_none_of_its_secrets(key):
    def drawn(state):
        match._state = state
        return pygame.image.tobytes(board_picture(match, (90, 60)), "RGB")

    match, variant = new_match(GAMES[key]), Variant(GAMES[key], 3, {})
    early, *_, late = (case for case in twins(variant, most=4) if case.seat < 0)
    assert drawn(early.state) != drawn(late.state) == drawn(late.twin)


def test_continue_falls_back_to_the_autosave_before_a_damaged_one(home):
    driver = Driver(home, SMALL).sit(match := new_match(GAMES["hexalt"], 2))
    steps = len(match.history)
    driver.controller.play(match.view(match.actor).actions()[0])
    driver.home()
    (path,) = home.glob("autosaves/*")
    path.write_bytes(path.read_bytes()[:500])
    again = Driver(home, SMALL).home().click("continue")
    assert len(again.match.history) == steps
    assert "one decision earlier" in again.notice


def test_a_finished_autosave_that_missed_the_records_joins_them_when_opened(home):
    driver = Driver(home, SMALL).home()
    for folder, count in (("saves", 0), ("autosaves", 1), ("autosaves", 1)):
        (home / folder).mkdir(parents=True, exist_ok=True)
        open_dropped(
            driver.app, Path(shutil.copy(FIXTURES / "helios-finished.json", home / folder))
        )
        assert len(driver.frames(2).app.records.read()[0]) == count


@pytest.mark.skipif(not pygame.font.match_font("dejavusans"), reason="no font has Hebrew")
def test_a_right_to_left_name_is_drawn_from_the_right():
    def ink(text):
        line = typeset.render(text, theme.BODY.font, 40, theme.WHITE, 0, 40)
        marks = pygame.mask.from_surface(line).get_bounding_rects()
        return [mark.h for mark in sorted(marks, key=lambda mark: mark.x)]

    tall, small = "\N{HEBREW LETTER LAMED}", "\N{HEBREW LETTER YOD}"
    second, first, dot = ink(f"{tall}{small} .")
    assert first > second > dot


# Errors


@every_way
def test_after_an_error_the_game_can_be_continued(home, capsys, way):
    driver = Driver(home, SMALL).sit(match := played(new_match(GAMES["hexalt"], 2), 5))
    with catch_crashes(driver.app):
        raise KeyError("planted")
    (save,), (report,) = home.glob("saves/*"), home.glob("reports/*")
    said = capsys.readouterr().err
    assert str(save) in said and str(report) in said
    getattr(driver.frames(2), way)("Continue")
    assert saves.digest(driver.match) == saves.digest(match)


def test_the_app_survives_an_error_in_a_frame(home, monkeypatch, capsys):
    polls = iter([[], [], [pygame.Event(pygame.QUIT)]])
    monkeypatch.setattr(pygame.event, "get", lambda: next(polls))
    monkeypatch.setattr(TableScene, "draw", lambda scene, ui: 1 / 0)
    assert main.main(["play", "hexalt", "--seats", "human,human"]) == 0
    (report,) = home.glob("reports/*")
    assert "ZeroDivisionError" in report.read_text(encoding="utf-8")
    assert saves.load(report).match.game.key == "hexalt"


def test_a_folder_that_cannot_be_shown_is_named(home, monkeypatch):
    def no_desktop(folder):
        raise FileNotFoundError(2, "No file manager")

    monkeypatch.setattr(storage, "reveal", no_desktop)
    driver = setting_up(home, "helios").click("board").click("Show folder")
    assert driver.notice.endswith(str(home / "maps"))


@pytest.mark.parametrize("percent", [100, 150])
def test_each_screen_can_be_read_and_touched(home, percent):
    (home / "saves").mkdir(parents=True)
    for number in range(7):
        shutil.copy(FIXTURES / "helios-named.json", home / "saves" / f"{number}.json")
    driver = setting_up(home, "red-planet", (1024, 640), text_percent=percent)
    steps = [("players", 6), "board", "copy", "Done", "cards", "Done", "Back", "load", "Older"]
    for step in [*steps, ("rename", "0.json"), "Cancel"]:
        screen = pygame.FRect((0, 0), driver.click(step).controls.units)
        assert faults(driver.send()) == [], step
        assert step == "Back" or screen.contains(driver.spot("sheet").rect), step
    with catch_crashes(driver.app):
        raise KeyError
    assert faults(driver.send()) == []


def test_a_file_name_in_another_encoding_is_drawn_with_a_question_mark():
    odd, plain = (
        typeset.render(name, theme.BODY.font, 24, theme.TEXT, 0, 24)
        for name in ("caf\udce9.toml", "caf?.toml")
    )
    assert pygame.image.tobytes(odd, "RGBA") == pygame.image.tobytes(plain, "RGBA")
