"""Input, the camera, text and settings, through the real screens."""

import json

import pygame
import pytest

from engine import settings as settings_file
from engine.content.setups import set_up
from engine.settings import Settings
from engine.ui.sound import Sound
from rules import GAMES
from tests.scenes.driver import Driver, mouse

HELIOS = GAMES["helios"]
FIXTURE = "tests/fixtures/settings.json"


def table(home, seats=3, **more):
    players = ",".join(["human"] + ["normal"] * (seats - 1))
    return Driver(home, **more).begin(HELIOS, set_up(HELIOS, seats, {}), players).until_asked()


def test_one_tap_acts_once_though_it_also_arrives_as_a_mouse(home):
    driver = Driver(home).home().click("Settings")
    at, under = driver.pixel("Done"), driver.scenes.stack[0]
    driver.tap("Done")
    driver.send(mouse(pygame.MOUSEBUTTONDOWN, at), mouse(pygame.MOUSEBUTTONUP, at))
    assert driver.scenes.stack == [under]


def test_a_press_that_slides_off_its_button_does_nothing(home):
    driver = Driver(home).home()
    down, up = driver.pixel("Settings"), driver.pixel("load")
    driver.send(mouse(pygame.MOUSEBUTTONDOWN, down), mouse(pygame.MOUSEBUTTONUP, up))
    assert driver.scene == "Home"


def test_arrow_keys_move_between_neighbouring_buttons(home):
    driver = Driver(home).home().key(pygame.K_TAB)
    assert driver.controls.focus == "profiles"
    assert driver.key(pygame.K_RIGHT).controls.focus == "load"
    assert driver.key(pygame.K_RIGHT, pygame.K_SPACE).scene == "RecordsDialog"


def test_a_typed_name_stays_text_and_is_cut_at_twenty_letters(home):
    driver = Driver(home).home().click(("setup", "helios")).click(("name", 0))
    driver.type("{0} Жанна/%s").key(pygame.K_BACKSPACE).type("x" * 30).key(pygame.K_RETURN)
    assert driver.click("Start").match.names[0] == "{0} Жанна/%" + "x" * 9


def test_two_seats_may_not_share_a_name(home):
    driver = Driver(home).home().click(("setup", "helios")).click(("name", 0)).type("Vega")
    assert driver.click("Start").notice.startswith("Two players are called Vega")


def test_one_click_starts_a_solo_game_and_the_first_one_offers_the_tutorial(home):
    driver = Driver(home, introduced=[]).home().click(("play", "helios"))
    assert driver.has("learn")
    assert driver.click("just play").scene == "TableScene"
    assert settings_file.load(home)[0].introduced == ["helios"]
    assert driver.home().click(("play", "helios")).scene == "TableScene"


def test_the_board_zooms_about_the_pointer_pans_and_fits_again(home):
    driver = table(home)
    held, other = ("hex", 47), ("hex", 48)
    start, gap = driver.pixel(held), driver.spot(held).rect.w
    driver.point(held).send(pygame.Event(pygame.MOUSEWHEEL, y=4))
    assert driver.spot(held).rect.w > 1.9 * gap
    assert pygame.Vector2(driver.pixel(held)).distance_to(start) < 4
    before, there = driver.pixel(other), (start[0] + 40, start[1])
    drag = zip(
        (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP),
        (start, there, there),
        strict=True,
    )
    driver.send(*(mouse(kind, at) for kind, at in drag))
    assert driver.pixel(other)[0] == pytest.approx(before[0] + 40, abs=1)
    assert driver.notice is None, "a drag is not a click"
    assert driver.click("Fit board").pixel(held) == start


def test_two_fingers_pinch_to_zoom(home):
    driver = table(home)
    (x, y), width = driver.pixel(("hex", 47)), driver.spot(("hex", 47)).rect.w
    driver.send(
        driver.finger(pygame.FINGERDOWN, (x - 40, y), 0),
        driver.finger(pygame.FINGERDOWN, (x + 40, y), 1),
        driver.finger(pygame.FINGERMOTION, (x + 120, y), 1),
    )
    assert driver.spot(("hex", 47)).rect.w == pytest.approx(2 * width, rel=0.05)


@pytest.mark.parametrize("size", [(1024, 640), (1024, 768), (2520, 1080)])
@pytest.mark.parametrize("percent", [100, 150])
def test_every_button_stays_on_screen_and_clear_of_the_others(home, size, percent):
    driver = table(home, 5, size=size, text_percent=percent)
    for step in (None, "Menu", "Settings", "Done", "Home", ("setup", "helios")):
        if step:
            driver.click(step)
        screen = pygame.FRect((0, 0), driver.controls.units)
        hotspots = [spot for spot in driver.controls.hotspots if spot.focusable and not spot.shape]
        assert all(screen.contains(spot.rect) for spot in hotspots)
        boxes = [spot.rect.inflate(-3, -3) for spot in hotspots if spot.press]
        assert all(len(box.collidelistall(boxes)) == 1 for box in boxes)


def test_resizing_loses_nothing(home):
    driver = table(home).click("ruse")
    driver.resize((1024, 768))
    card = next(s.name for s in driver.send().controls.hotspots if s.previews and s.tab_stop)
    before = len(driver.match.history)
    driver.click(card)
    assert str(driver.match.history[before]).startswith("0: ruse")


def test_a_cached_panel_matches_a_fresh_drawing(home):
    driver = table(home, reduced_motion=True)
    driver.click(next(s.name for s in driver.controls.hotspots if s.previews and s.tab_stop))
    driver.until_asked().send(pygame.Event(pygame.WINDOWLEAVE)).frames(2)
    fresh = driver.surface.copy()
    driver.scenes.top.draw_still(fresh, driver.app.settings)
    assert pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(driver.surface, "RGB")


def test_a_changed_setting_is_stored_at_once(home):
    Driver(home).home().click("Settings").click(("text_percent", 150))
    settings, complaint = settings_file.load(home)
    assert (settings.text_percent, complaint) == (150, None)


def test_format_1_settings_open_whole(home, request):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_bytes((request.config.rootpath / FIXTURE).read_bytes())
    assert settings_file.load(home) == (
        Settings(
            speed="fast",
            reduced_motion=True,
            text_percent=125,
            effects_volume=25,
            music_volume=0,
            full_screen=True,
            confirm_waste=False,
            introduced=["helios"],
        ),
        None,
    )


def test_format_1_settings_keep_what_was_learned_and_who_sat_down(home, request):
    home.mkdir(exist_ok=True)
    fixture = request.config.rootpath / "tests/fixtures/settings-lineup.json"
    (home / "settings.json").write_bytes(fixture.read_bytes())
    lineup = [settings_file.SeatConfig("Zoë", "human"), settings_file.SeatConfig("Vega", "hard")]
    assert settings_file.load(home) == (
        Settings(learned=["hexalt"], tips=False, tips_seen=["helios: Cards wait"], lineup=lineup),
        None,
    )


def test_damaged_settings_fall_back_field_by_field_and_are_kept(home):
    home.mkdir(exist_ok=True)
    text = json.dumps({"format": 1, "speed": "warp", "music_volume": 25})
    (home / "settings.json").write_text(text)
    settings, complaint = settings_file.load(home)
    assert (settings.speed, settings.music_volume) == ("normal", 25)
    assert "speed" in complaint
    assert (home / "settings.kept.json").read_text() == text


@pytest.mark.parametrize(("device", "heard"), [("dummy", True), ("no-such-device", False)])
def test_with_no_audio_device_play_is_silent(monkeypatch, device, heard):
    monkeypatch.setenv("SDL_AUDIODRIVER", device)
    sound = Sound(Settings())
    sound.open()
    sound.wait()
    sound.play("win")
    assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) == heard
    sound.close()


@pytest.mark.parametrize(("effects", "music"), [(0, 50), (75, 0), (25, 100)])
def test_effects_and_music_each_follow_their_own_volume(effects, music):
    settings = Settings()
    sound = Sound(settings)
    sound.open()
    sound.wait()
    settings.effects_volume, settings.music_volume = effects, music
    sound.apply_settings()
    sound.play("win")
    effect = pygame.mixer.Channel(0).get_sound()
    assert (effect.get_volume() if effect else 0) == effects / 100
    assert pygame.mixer.music.get_busy() == bool(music)
    sound.close()
