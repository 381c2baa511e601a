"""The page in Chromium. `python -m tests.phones.browser` plays whole games on it."""

import os
import re
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from engine import languages
from engine.phones import words
from tests.phones.browser import CHROMIUM, TABLES, BrowserPhone, chromium
from tests.phones.room import Room, new_match

pytestmark = pytest.mark.skipif(
    not (CHROMIUM or os.environ.get("STARBOARD_REQUIRE_CHROMIUM")), reason="Chromium is not on PATH"
)
expect.set_options(timeout=30_000)

GERMAN = """
msgid ""
msgstr "Content-Type: text/plain; charset=utf-8\\n"

msgctxt "the name of this language"
msgid "English"
msgstr "Deutsch"

msgid "You drew"
msgstr "Gezogen"
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def scan(browser):
    yield partial(BrowserPhone, browser)
    for context in browser.contexts:
        context.close()


@pytest.mark.parametrize(("key", "players"), [("helios", "easy,easy"), ("planet-hexx", "easy")])
def test_an_opening_is_played_by_touch_with_the_cards_art(driver, scan, key, players):
    room = Room(driver, new_match(key, f"phone,{players}", TABLES[key][1]), scan)
    room.play(lambda: room.taps == 2)
    assert room.match.last_decision(0)
    page = room.phones[0].page
    expect(page.locator("img:not([src])")).to_have_count(0)
    widths = "all => Promise.all(all.map(image => image.decode().then(() => image.naturalWidth)))"
    assert min(page.locator("img").evaluate_all(widths)) > 200
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_phone_keeps_its_seat_its_language_and_its_name_as_text(
    driver, scan, tmp_path, monkeypatch
):
    (tmp_path / "de").mkdir()
    (tmp_path / "de" / languages.CATALOGUE).write_text(GERMAN, encoding="utf-8")
    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    match, name = new_match("red-planet", "phone,easy"), "<b id=x>Al</b>"
    match.seats[0] = replace(match.seats[0], name=name)
    room = Room(driver, match, partial(scan, locale="de-AT"))
    page, link = room.phones[0].page, room.host.seats[0].link

    def wait_for_heading(text):
        room.until(lambda: page.locator("h2").first.text_content() == text)

    wait_for_heading("Gezogen")
    assert page.locator("#name").text_content() == name and not page.locator("#x").count()
    assert languages.in_use() == "en"
    page.select_option("#language", label="English")
    wait_for_heading("You drew")
    page.reload()
    wait_for_heading("You drew")

    # The network drops, and the page finds its own way back.
    server = room.host.server
    dropped = server._conversations[link]
    server._loop.call_soon_threadsafe(dropped._connection.transport.abort)
    room.until(lambda: server._conversations.get(link, dropped) is not dropped)
    # Waking from sleep replaces a connection that may only look alive.
    asleep = server._conversations[link]
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    room.until(lambda: server._conversations.get(link, asleep) is not asleep)
    room.phones[0].errors.clear()
    room.play(lambda: room.taps == 2)
    assert room.match.view(0).state.players[0].chosen

    expect(scan(room.url(0)).page.locator("h1")).to_have_text(words.TAKEN)
    driver.home()
    expect(page.locator("h1")).to_have_text(words.CLOSED)
    expect(page.locator(".card")).to_have_count(0)


def test_the_page_writes_no_markup_from_a_message():
    script = Path(words.__file__).with_name("page") / "phone.js"
    assert not re.search(r"HTML|eval\(|document\.write", script.read_text(encoding="utf-8"))
