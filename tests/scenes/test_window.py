"""The app in its window: full screen, text input, the screensaver, sound, fonts and files."""

import os
import subprocess
import sys
import threading
from pathlib import Path

import pygame
import pytest
from pygame import Event, sysfont

from engine.settings import Settings
from engine.ui import sound, typeset
from engine.ui.window import Window
from main import main
from rules import GAMES
from scenes.app import App
from scenes.commands import launch
from scenes.loop import Loop
from scenes.menus.setup import SetupDialog

FIXTURES = Path(__file__).parents[1] / "fixtures"


def press(loop, key, mod=0):
    pygame.event.post(Event(pygame.KEYDOWN, key=key, scancode=0, mod=mod))
    loop.tick()
    loop.tick()


def test_alt_enter_toggles_full_screen_and_presses_nothing():
    with launch.open_app(App.go_home) as loop:
        loop.tick()
        scenes = loop.app.scenes.stack
        for wanted in True, False:
            press(loop, pygame.K_RETURN, pygame.KMOD_LALT)
            assert (loop.app.settings.full_screen, loop.app.scenes.stack) == (wanted, scenes)


def test_text_input_is_on_only_while_a_field_is_edited(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    with launch.open_app(App.go_home) as loop:
        controls = loop.app.scenes.controls
        loop.app.scenes.push(SetupDialog(loop.app, GAMES["helios"]))
        loop.tick()
        while controls.focus != ("name", 0):
            press(loop, pygame.K_TAB)
        assert set(calls) == {"off"}
        for wanted in "on", "off":
            press(loop, pygame.K_RETURN)
            assert calls[-1] == wanted


def test_only_the_kiosk_keeps_the_screen_awake_and_it_shows_a_hidden_window():
    window = Window("test")
    assert pygame.display.get_allow_screensaver()
    window._window.hide()
    for event in pygame.event.get():
        window.handle(event)
    assert window.hidden
    window.take_over()
    for event in pygame.event.get():
        window.handle(event)
    assert not window.hidden
    assert not pygame.display.get_allow_screensaver()
    window.close()


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a named pipe")
def test_python_runs_on_while_the_audio_device_opens(tmp_path):
    """SDL's disk driver blocks on a named pipe until the main thread opens its other end."""
    os.mkfifo(device := tmp_path / "device")
    program = (
        "import sys, time; from engine.ui.sound import Settings, Sound\n"
        "Sound(Settings()).open(); time.sleep(0.3)\n"
        "assert open(sys.argv[1], 'rb').read(1)"
    )
    env = os.environ | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(device)}
    command = [sys.executable, "-c", program, device]
    subprocess.run(command, env=env, cwd=FIXTURES.parents[1], timeout=60, check=True)


def test_a_slow_audio_device_is_waited_for_and_closed_by_one_other_thread(monkeypatch):
    ready, threads = threading.Event(), []
    open_device, close_device = sound._open_device, pygame.mixer.quit

    def slowly(call):
        threads.append(threading.current_thread())
        assert ready.wait(30)
        return call()

    monkeypatch.setattr(sound, "_open_device", lambda: slowly(open_device))
    monkeypatch.setattr(pygame.mixer, "quit", lambda: slowly(close_device))
    player = sound.Sound(Settings())
    player.open()
    player.play("win")
    player.close(timeout=0)
    ready.set()
    player.close(timeout=30)
    opener, closer = threads
    assert opener is closer is not threading.current_thread()
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize(
    "file", ["Arial Unicode", "AppleSDGothicNeo", "Hiragino Sans GB", "PingFang", "GeezaPro"]
)
def test_a_macos_font_is_listed_by_the_name_that_pygame_gives_it(file):
    found = {}
    sysfont._parse_font_entry_darwin(file, f"{file}.ttc", found)
    (name,) = found
    assert name in typeset._SYSTEM_FONTS


@pytest.mark.parametrize(
    ("source", "scenes"),
    [
        (FIXTURES / "helios-midgame.json", ["TableScene"]),
        (GAMES["hexalt"].maps.shipped(2), ["Home", "SetupDialog", "FilePicker"]),
        (FIXTURES / "planet-hexx-pack.toml", ["Home", "SetupDialog", "FilePicker"]),
    ],
)
def test_the_command_line_opens_whatever_can_be_dropped(monkeypatch, source, scenes):
    def turn(loop):
        assert [type(scene).__name__ for scene in loop.app.scenes.stack] == scenes
        seen.append(loop.app.scenes.notice)
        loop.app.quit()

    seen = []
    monkeypatch.setattr(Loop, "tick", turn)
    assert main([str(source)]) == 0
    assert seen == [None]
