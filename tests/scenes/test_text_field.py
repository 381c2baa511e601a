"""Editing text with the keyboard, the mouse, the clipboard and an input method."""

import pygame
import pytest
from pygame import K_BACKSPACE, K_DELETE, K_END, K_HOME, K_LEFT, K_RETURN, K_RIGHT, Event

from engine.ui import theme, typeset
from tests.kiosk.stand import Stand
from tests.scenes.driver import Driver, mouse

NAME = ("name", 0)
CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


@pytest.fixture
def driver(home):
    pygame.display.init()  # for the clipboard
    driver = Driver(home, (1024, 640)).home().click(("setup", "helios"))
    return driver.click(NAME).type("Ada King")


def shown(driver):
    editor = driver.controls.editor
    return f"{editor.text[: editor.caret]}|{editor.text[editor.caret :]}"


def composing(text):
    return Event(pygame.TEXTEDITING, text=text, start=len(text), length=0)


@pytest.mark.parametrize(
    ("presses", "result"),
    [
        ([(K_LEFT, 0), (K_LEFT, 0), (K_BACKSPACE, 0)], "Ada K|ng"),
        ([(K_HOME, 0), (K_RIGHT, 0), (K_DELETE, 0)], "A|a King"),
        ([(K_HOME, 0), (K_LEFT, 0), (K_BACKSPACE, 0)], "|Ada King"),
        ([(K_HOME, 0), (K_END, 0), (K_RIGHT, 0), (K_DELETE, 0)], "Ada King|"),
        ([(K_LEFT, CTRL)], "Ada |King"),
        ([(K_BACKSPACE, pygame.KMOD_LALT)], "Ada |"),
        ([(K_LEFT, pygame.KMOD_LGUI)], "|Ada King"),
        ([(K_LEFT, SHIFT), (K_LEFT, SHIFT), (K_DELETE, 0)], "Ada Ki|"),
        ([(pygame.K_a, CTRL), (K_LEFT, 0)], "|Ada King"),
        (
            [(K_LEFT, CTRL | SHIFT), (pygame.K_x, CTRL), (K_HOME, 0), (pygame.K_v, CTRL)],
            "King|Ada ",
        ),
        ([(K_RETURN, pygame.KMOD_LALT)], "Ada King|"),
    ],
)
def test_keys_edit_at_the_caret(driver, presses, result):
    for key, mod in presses:
        driver.key(key, mod=mod)
    assert shown(driver) == result


def test_a_second_click_places_the_caret(driver):
    box = driver.key(K_LEFT, mod=CTRL).controls.editor.caret_box
    at = pygame.Vector2(box.center) * driver.surface.width / driver.controls.units.x
    driver.key(K_HOME).send(mouse(pygame.MOUSEBUTTONDOWN, at), mouse(pygame.MOUSEBUTTONUP, at))
    assert shown(driver.type("B. ")) == "Ada B. |King"


def test_typing_into_a_full_field_keeps_its_end_and_the_caret_in_sight(driver):
    driver.key(K_LEFT, mod=CTRL).type("W" * 30)
    assert shown(driver) == "Ada " + "W" * 12 + "|King"
    for key in K_END, K_HOME:
        assert driver.spot(NAME).rect.contains(driver.key(key).controls.editor.caret_box)


@pytest.mark.parametrize(
    ("key", "mod"), [(pygame.K_v, CTRL), (pygame.K_v, pygame.KMOD_LGUI), (pygame.K_INSERT, SHIFT)]
)
def test_pasted_text_becomes_one_clean_line(driver, key, mod):
    pygame.scrap.put_text("Zoe\u0308\r\nLi\x07\n")
    driver.key(pygame.K_a, mod=CTRL).key(key, mod=mod)
    assert driver.click("Start").match.names[0] == "Zoë Li"


def test_keys_belong_to_the_input_method_while_it_composes(driver):
    driver.send(composing("ほし")).key(K_BACKSPACE, K_LEFT, pygame.K_ESCAPE, K_RETURN)
    assert shown(driver.send(composing("")).type("星")) == "Ada King星|"


def test_a_composition_is_shown_and_survives_a_click_elsewhere(driver):
    before = driver.controls.editor.caret_box.x
    assert driver.send(composing("별")).controls.editor.caret_box.x > before
    assert driver.click("Start").match.names[0] == "Ada King별"


def test_the_caret_moves_left_through_a_right_to_left_word():
    places = [typeset.caret_x("A שלום", index, theme.STRONG.font, 30) for index in range(2, 7)]
    assert places == sorted(set(places), reverse=True)


def test_in_the_kiosk_only_the_staff_can_paste(home):
    pygame.display.init()
    pygame.scrap.put_text("secret")
    stand = Stand(home).wake().click(("setup", "helios")).click(NAME)
    assert "secret" not in shown(stand.key(pygame.K_v, mod=CTRL))
    stand.key(pygame.K_s, mod=CTRL | SHIFT).click(("offer",)).key(pygame.K_v, mod=CTRL)
    assert stand.key(pygame.K_RETURN).store.kits.kit.written("offer") == "secret"
