"""Modified keys, held keys and keyboard layouts."""

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, Event

from engine.content.setups import set_up
from engine.ui import keys
from rules import GAMES
from tests.scenes.driver import Driver

MODIFIERS = (KMOD_LALT, KMOD_LGUI, KMOD_LCTRL, KMOD_LCTRL | KMOD_LGUI, pygame.KMOD_MODE)
LETTERS = "abcdefghijklmnopqrstuvwxyz"
LAYOUTS = {
    "Russian": "0123456789-=.",
    "Greek": "0123456789-=[],.;",
    "German": f"{LETTERS}0123456789+-,.",
    "French": f"{LETTERS}&-=,;:",
    "Dvorak": f"{LETTERS}0123456789-=[],.",
    "Turkish F": f"{LETTERS}0123456789-,.",
}
"""The ASCII characters that each layout has without Shift, as far as shortcuts care."""


def down(key, scancode=0, mod=0):
    return Event(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)


def table(home, key):
    game = GAMES[key]
    players = ",".join(["human"] + ["easy"] * (game.default_seats - 1))
    return Driver(home).begin(game, set_up(game, game.default_seats, {}), players).until_asked()


@pytest.mark.parametrize("game", GAMES)
def test_a_modified_key_presses_nothing_but_undo_and_zoom(home, game):
    controls = table(home, game).key(pygame.K_TAB).controls
    used = {key for spot in controls.hotspots for key in spot.keys} | {*keys.ENTER, pygame.K_SPACE}
    assert all(controls.handle(down(key, mod=pygame.KMOD_CAPS), 0) for key in used)
    focus = controls.focus
    events = [down(key, mod=mod) for key in (*used, pygame.K_TAB) for mod in MODIFIERS]
    pressed = {spot.name for event in events if (spot := controls.handle(event, 0))}
    assert {"Undo"} <= pressed <= {"Undo", "zoom in", "zoom out"}
    assert controls.focus == focus


def test_altgr_is_not_ctrl():
    assert keys.is_command(down(pygame.K_q, mod=KMOD_LCTRL), pygame.K_q)
    assert not keys.is_command(down(pygame.K_q, mod=KMOD_LCTRL | pygame.KMOD_RALT), pygame.K_q)


def presses_in_a_second(reader, *events):
    frames = [list(events), *[[]] * 59]
    return sum(e.type == pygame.KEYDOWN for frame in frames for e in reader.read(frame, 1 / 60))


@pytest.mark.parametrize("key", [pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_TAB])
def test_an_editing_or_navigation_key_repeats_until_it_is_released(key):
    reader = keys.KeyReader()
    assert 8 < presses_in_a_second(reader, down(key, 80)) < 14
    assert presses_in_a_second(reader, Event(pygame.KEYUP, key=key, scancode=80)) == 0


@pytest.mark.parametrize("key", [*keys.ENTER, pygame.K_SPACE, pygame.K_m, pygame.K_z, pygame.K_1])
def test_a_key_that_can_play_a_move_never_repeats(key):
    assert presses_in_a_second(keys.KeyReader(), down(key)) == 1


@pytest.mark.parametrize(
    ("layout", "position", "label", "mod", "meaning"),
    [
        ("Russian", "Q", "й", 0, "q"),
        ("Russian", "LEFTBRACKET", "х", 0, "["),
        ("Russian", "PERIOD", "ю", 0, "."),
        ("Greek", "Q", ";", 0, "q"),
        ("German", "Y", "z", 0, "z"),
        ("German", "LEFTBRACKET", "ü", 0, "["),
        ("German", "RIGHTBRACKET", "+", 0, "+"),
        ("German", "RIGHTBRACKET", "+", KMOD_LSHIFT, "]"),
        ("French", "1", "&", 0, "1"),
        ("French", "M", ",", 0, ","),
        ("French", "RIGHTBRACKET", "$", 0, "]"),
        ("Dvorak", "E", ".", 0, "."),
        ("Turkish F", "E", "ğ", 0, "ğ"),
    ],
)
def test_a_key_that_the_layout_lacks_is_found_by_position(
    monkeypatch, layout, position, label, mod, meaning
):
    monkeypatch.setattr(keys, "_layout_has", lambda key: chr(key) in LAYOUTS[layout])
    event = down(ord(label), getattr(pygame, f"KSCAN_{position}"), mod)
    assert chr(keys.KeyReader().read([event], 0)[0].key) == meaning


def test_sdl_is_asked_which_keys_the_layout_has():
    pygame.display.init()
    assert keys._layout_has(pygame.K_q)
    assert not keys._layout_has(ord("й"))
