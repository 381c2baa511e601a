"""The booth kit: its file, its errors, its editor, and what visitors see of it."""

import json
import os
import shutil
import sys

import pygame
import pytest
import zxingcpp

import main
from engine.content.setups import set_up
from engine.kiosk import kit as kits
from engine.kiosk.store import KioskStore
from rules.core.errors import BadInputError
from rules.hexalt.game import HEXALT
from scenes.kiosk.attract import POSTER_SECONDS
from scenes.kiosk.staff.browser import Browser
from scenes.menus.open_file import open_dropped
from scenes.planet_hexx import faces
from tests.engine.test_own_pictures import hexx_pack, is_pink, moon_cow, paint
from tests.kiosk.stand import Stand, sample_kit
from tests.scenes import audit
from tests.scenes.driver import Driver


@pytest.fixture
def kit(tmp_path):
    return sample_kit(tmp_path / "kit")


def codes(stand):
    rgb = pygame.image.tobytes(stand.send().surface, "RGB")
    width, height = stand.surface.size
    image = memoryview(rgb).cast("B", (height, width, 3))
    return [code.text for code in zxingcpp.read_barcodes(image)]


def test_the_link_can_be_scanned_in_the_attract_loop_and_after_a_game(home, kit):
    stand, link = Stand(home, (1280, 720), kit=kit), ["https://example.com/hexalt"]
    assert codes(stand) == codes(stand.wait(POSTER_SECONDS + 2).frames(10)) == link
    stand.wake().full_game("planet-hexx").wait(10).controller.resign()
    assert stand.wait(10).frames(10).scene == "Results"
    assert codes(stand) == ["https://example.com/shop"]


def test_the_longest_texts_are_shown_whole_and_the_longest_link_still_scans(home):
    stand = Stand(home, (1280, 720))
    link = "https://example.com/".ljust(kits.LONGEST["link"], "x")
    stand.store.kits.edit(["link"], link)
    for field in ("headline", "offer"):
        stand.store.kits.edit([field], ("Buy two games today " * 10)[: kits.LONGEST[field]])
    stand.booth.end_visit()
    assert codes(stand.frames(10)) == [link]
    assert audit.faults(stand) == []


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("example.com/a?b=1&c=%20#d", "https://example.com/a?b=1&c=%20#d"),
        (" Http://Example.com ", "http://Example.com"),
        ("bücher.example/café", "https://xn--bcher-kva.example/caf%C3%A9"),
    ],
)
def test_a_link_becomes_an_address_that_any_phone_can_open(kit, typed, url):
    assert kits.parse(f'link = "{typed}"', kit).exhibits["helios"].url == url


@pytest.mark.parametrize(
    ("text", "place", "fix"),
    [
        ("accent = #ff8800", "line 1", "Put quotes"),
        ('accent = "orangey"', "In accent", "hex code"),
        ('logo = "art\\logo.png"', "line 1", "Write /"),
        ('logo = "../logo.png"', "In logo", "Copy it there"),
        ('logo = "two-hills.tmx"', "In logo", "Export it again"),
        ('link = "ask at the desk"', "In link", "such as https://"),
        ('link = "javascript://x.y"', "In link", "such as https://"),
        (f'offer = "{"x" * 161}"', "In offer", "the most is 160"),
        ('hedline = "Hi"', "“hedline”", "Did you mean 'headline'?"),
        ('show = ["hexal"]', "In show", "Did you mean 'hexalt'?"),
        ("show = []", "In show", "at least one game"),
        ("[games.hexal]", "In games", "Did you mean 'hexalt'?"),
        ('[games.hexalt]\nlogo = "logo.png"', "In games.hexalt", "Move it above"),
        ('[games.hexalt]\nboard = "gone.tmx"', "In games.hexalt.board", "correct the name"),
        ('[games.hexalt.options]\nglory = "of"', "In games.hexalt.options", "on or off"),
        ('[games.helios]\nboard = "two-hills.tmx"', "In games.helios.board", "two-hills.tmx"),
        ("format = 2", "format 2", "newer version"),
    ],
)
def test_an_error_names_the_file_the_place_and_the_fix(kit, text, place, fix):
    with pytest.raises(BadInputError) as caught:
        kits.parse(text, kit)
    assert all(part in str(caught.value) for part in (f"{kit}: ", place, fix)), caught.value


@pytest.mark.parametrize("damage", ["typo", "unplugged"])
def test_a_broken_kit_is_reported_and_the_booth_runs_with_the_last_good_one(home, kit, damage):
    good = KioskStore(home, kit.parent).kits.kit
    if damage == "typo":
        kit.write_text('accent = "oops"')
    else:
        shutil.rmtree(kit.parent)
    stand = Stand(home)
    assert str(kit.parent) in stand.notice
    assert (stand.store.kits.kit.text, stand.store.kits.kit.logo) == (good.text, good.logo)
    assert stand.match.setup.map == good.exhibits["hexalt"].setup().map
    assert audit.faults(stand.call_staff()) == []
    stand.tap("keep").fill(("headline",), "Hello")
    kept = KioskStore(home).kits
    assert (kept.error, kept.kit.written("headline"), kept.kit.logo) == ("", "Hello", good.logo)


def test_a_kit_that_is_edited_in_another_program_is_read_again_between_games(home, kit):
    stand = Stand(home, kit=kit)
    kit.write_text('show = "Helios Expanse"')
    stand.booth.end_visit()
    assert stand.match.game.key == "helios"


def test_the_panel_edits_a_kit_in_place_and_keeps_its_comments(home, kit):
    before, stand = kit.read_text("utf-8"), Stand(home, kit=kit).call_staff()
    stand.fill(("headline",), 'Say "hi" – it’s “new”').tap(("accent", "#3d8bff"))
    stand.tap(("scope", "red-planet")).tap(("edition", "boxed"))
    edited = kits.load(kit)
    assert edited.exhibits["red-planet"].headline == 'Say "hi" – it’s “new”'
    assert (edited.accent, edited.shown) == ((61, 139, 255), kits.parse(before, kit).shown)
    lost = set(before.splitlines()) - set(edited.text.splitlines())
    assert lost == {'accent = "#ff8a3d"', 'options = { edition = "standard" }'}
    stand.tap("back").wake().full_game("red-planet")
    assert stand.match.setup.options["edition"] == "boxed"


def test_text_that_is_too_long_is_neither_cut_nor_dropped_without_a_word(home, kit):
    stand, long = Stand(home, kit=kit).call_staff(), "https://example.com/" + "x" * 200
    stand.tap(("link",)).type(long)
    assert stand.tap("end").scene == "Confirm"
    assert kits.load(kit).written("link") == "https://example.com/shop"
    assert stand.key(pygame.K_ESCAPE).tap(("link",)).controls.editor.text == long


def test_any_field_says_when_typed_text_does_not_fit(home):
    stand = Stand(home).wake().tap(("setup", "helios")).tap(("name", 0))
    assert not stand.type("A" * 20).controls.editor.overflowed
    before = stand.frames(10).surface.get_view().raw
    assert stand.type("A").controls.editor.overflowed
    assert stand.surface.get_view().raw != before


def test_staff_add_a_logo_and_a_pack_and_carry_the_kit_to_another_machine(home, tmp_path):
    art, stick = tmp_path / "art", tmp_path / "stick"
    stick.mkdir()
    atoll = HEXALT.read_options({"island": "atoll"})
    paint(art / "logo.jpg")
    paint(art / "hexes" / "cow.png")
    stand, Browser.last = Stand(home).call_staff(), tmp_path
    stand.tap(("logo",)).tap(("entry", "art")).tap(("entry", "logo.jpg"))
    stand.drop(hexx_pack(art, "hexes/cow.png")).drop(HEXALT.maps.picked(2, atoll))
    stand.tap("save kit").tap("up").tap(("entry", "stick")).tap("here")
    for folder in (art, home):
        shutil.rmtree(folder)
    other = Stand(tmp_path / "other").call_staff().drop(stick / "booth").tap("end")
    assert (other.store.kits.error, bool(other.store.kits.kit.logo)) == ("", True)
    other.wake().tap(("demo", "planet-hexx"))
    assert is_pink(faces.thumbnail(moon_cow(other.match.setup), 60))
    other.booth.end_visit()
    board = set_up(HEXALT, 2, atoll).map
    assert other.wake().tap(("setup", "hexalt")).tap("Start").match.setup.map == board


def test_a_file_that_is_refused_leaves_the_kit_as_it_was(home, kit, tmp_path):
    stand, before = Stand(home, kit=kit).call_staff(), sorted(kit.parent.rglob("*"))
    assert "Scale it down" in stand.drop(paint(tmp_path / "huge.png", (5000, 2))).notice
    assert "Moon Cow" in stand.drop(hexx_pack(tmp_path, "missing.png")).notice
    assert sorted(kit.parent.rglob("*")) == before


def test_a_kit_that_is_dropped_on_the_app_starts_the_kiosk_with_it(home, kit):
    driver = Driver(home).home()
    open_dropped(driver.app, kit.parent)
    app = driver.send().click("confirm").app
    assert (app.start_kiosk, app.kit) == (True, kit)


def test_check_reads_a_kit_by_its_folder_or_under_any_name(kit, capsys):
    assert not main.main(["check", str(kit.parent), "--json"])
    assert not main.main(["check", str(kit.rename(kit.with_name("stand 4.toml"))), "--json"])
    by_folder, by_name = map(json.loads, capsys.readouterr().out.splitlines())
    assert by_folder == by_name
    assert (by_name["kind"], by_name["links"]["hexalt"]) == ("booth", "https://example.com/hexalt")


def test_a_visitor_cannot_drop_a_kit(home, kit):
    assert Stand(home).wake().drop(kit).store.settings.kit == ""


@pytest.mark.parametrize("percent", [100, 150])
def test_with_one_game_on_show_a_touch_opens_that_games_own_page(home, kit, percent):
    kit.write_text(kit.read_text("utf-8").replace(', "planet-hexx", "red-planet"]', "]"), "utf-8")
    stand = Stand(home, (1280, 720), kit=kit).wake()
    stand.app.settings.text_percent = percent
    assert (codes(stand.frames(10)), audit.faults(stand)) == (["https://example.com/hexalt"], [])
    assert stand.tap(("two", "hexalt")).scene == "LessonScene"


def test_the_command_remembers_its_kit_and_starts_even_if_it_is_broken(
    home, kit, monkeypatch, capsys
):
    started = []
    monkeypatch.setattr("scenes.commands.kiosk.supervise", lambda *_: started.append(True))
    assert not main.main(["kiosk", "--booth", str(kit.parent)])
    assert not main.main(["kiosk", "--booth", str(missing := kit.with_name("gone.toml"))])
    assert f"{missing}: There is no such file" in capsys.readouterr().err
    store = KioskStore(home / "kiosk").kits
    assert (len(started), store.source, store.kit.text) == (2, missing, kit.read_text("utf-8"))


@pytest.mark.parametrize("keys", [("helios", "offer"), ("hexalt", "options", "glory")])
def test_an_edit_among_dotted_keys_changes_only_its_own_field(home, kit, keys):
    kit.write_text('show = "hexalt"\ngames.hexalt.offer = "A"  # Ours.\nlink = "a.com"\n', "utf-8")
    KioskStore(home, kit).kits.edit(["games", *keys], "on")
    edited = kits.load(kit)
    assert (edited.written("games", *keys), edited.written("link")) == ("on", "a.com")
    assert edited.written("games", "hexalt", "offer") == "A" and "# Ours." in edited.text


def test_the_last_good_copy_can_be_opened_as_a_kit_and_keeps_its_edits(home, kit, tmp_path):
    store = KioskStore(home, kit)
    shutil.rmtree(kit.parent)
    store.open_kit(store.kits.kit.path)
    store.kits.edit(["offer"], "Recovered")
    recovered = store.kits.source
    store.open_kit(sample_kit(tmp_path / "other"))
    assert kits.load(recovered).written("offer") == "Recovered"


@pytest.mark.skipif(sys.platform != "linux", reason="Other systems have only Unicode names.")
def test_a_name_in_another_encoding_is_refused_and_changes_nothing(home, kit, tmp_path):
    odd = sample_kit(tmp_path / os.fsdecode(b"caf\xe9"))
    logo = shutil.copy(kit.with_name("logo.png"), tmp_path / os.fsdecode(b"caf\xe9.png"))
    store, before = KioskStore(home, kit), (kit.read_bytes(), sorted(kit.parent.iterdir()))
    with pytest.raises(BadInputError, match="unknown encoding"):
        store.open_kit(odd)
    with pytest.raises(BadInputError, match="unknown encoding"):
        store.kits.add_file(["logo"], logo)
    assert "unknown encoding" in KioskStore(home, odd).kits.error
    assert KioskStore(home).kits.source == kit
    assert (kit.read_bytes(), sorted(kit.parent.iterdir())) == before
