"""Phones at a real table, without a browser."""

import json
import threading
from functools import partial
from random import Random

import pygame
import pytest
import zxingcpp
from PIL import Image

from engine.match import saves
from engine.match.preview import secret_decision
from engine.phones import server, words
from rules.core.contract import OVER
from rules.core.events import NOBODY
from scenes import crash
from scenes.play import open_table
from scenes.table.phones import status
from scenes.table.sharing_panel import CARRY_ON
from tests.phones.phone import TIMEOUT, wait_for
from tests.phones.room import Room, SocketPhone, new_match


def codes(driver):
    driver.resize((1280, 720))
    surface = driver.frames(12).surface
    picture = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
    return {code.text for code in zxingcpp.read_barcodes(picture)}


def buttons(feed):
    cards = [card for group in feed["groups"] for card in group["cards"]]
    return [button for each in (*cards, feed) for button in each["buttons"]]


def press(room, seat, label):
    feed = room.feed(seat)
    option = next(button["option"] for button in buttons(feed) if button["label"] == label)
    room.phones[seat].choose(feed["question"], option)
    room.tick()


def is_listening():
    return any(thread.name == "phones" for thread in threading.enumerate())


@pytest.mark.parametrize(
    ("key", "players", "options"),
    [
        ("helios", "phone,phone,easy,phone", {"factions": "dealt"}),
        ("planet-hexx", "phone,phone", {}),
        ("red-planet", "phone,phone", {"edition": "boxed"}),
        ("red-planet", "easy,phone,easy", {}),
    ],
)
def test_a_whole_game_on_phones_has_no_cover_and_a_public_screen(
    driver, key, players, options, monkeypatch
):
    monkeypatch.setattr("engine.phones.limits.Allowance.spend", lambda *_: True)
    room = Room(driver, new_match(key, players, options))

    def check():
        assert driver.scene == "TableScene" and room.controller.viewer == NOBODY

    room.play(check)
    assert room.match.actor == OVER and room.taps > 10
    for seat in room.phones:
        assert room.feed(seat)["prompt"].startswith("The game is over")
        assert f"with a score of {room.match.scores()[seat]}." in room.feed(seat)["advice"]


def test_phones_people_at_the_screen_and_bots_share_a_game(driver):
    room, covered = Room(driver, new_match("red-planet", "phone,human,easy,phone")), set()

    def note_covers():
        covered.add(getattr(driver.scenes.top, "seat", None))
        assert room.controller.viewer in (NOBODY, 1)
        return room.match.view(NOBODY).round == 3

    room.play(note_covers)
    assert covered == {None, 1} and room.taps >= 6


def test_in_red_planet_everyone_chooses_at_once_and_may_think_again(driver):
    room = Room(driver, new_match("red-planet", "phone,phone,phone"))
    for _ in range(3):
        room.step()
    assert room.asked == [2, 1, 0]
    table = driver.scenes.top
    assert table._prompt(table._render())[1] == "Everyone chooses at the same time, in secret"
    steps, (first, second, *_) = len(room.match.history), room.match.view(0).actions()
    room.tap(2, first)
    room.tap(1, first)
    assert room.feed(2)["prompt"] == "Your choice is made" and len(room.match.history) == steps
    press(room, 2, "Change my choice")
    room.tap(2, second)
    room.tap(0, first)
    chosen = [(entry.actor, entry.action) for entry in room.match.history[steps : steps + 3]]
    assert chosen == [(0, first), (1, first), (2, second)]


def test_a_late_repeated_or_invented_tap_plays_nothing(driver):
    room = Room(driver, new_match("helios", "phone,phone,phone", {"factions": "off"}))
    room.until(lambda: room.asked)
    actor, steps = room.match.actor, len(room.match.history)
    feed, rival = room.feed(actor), room.feed((actor + 1) % 3)
    question, option = feed["question"], buttons(feed)[0]["option"]
    for wrong in [(question - 1, option), (question, 99), (question, -3), (question, -2)]:
        room.phones[actor].choose(*wrong)
    room.phones[(actor + 1) % 3].choose(rival["question"], option)
    room.tick()
    assert len(room.match.history) == steps
    for _ in range(2):
        room.phones[actor].choose(question, option)
        room.tick()
    assert len(room.match.history) == steps + 1
    press(room, actor, "Undo")
    assert len(room.match.history) == steps and room.feed(actor)["asked"]
    driver.send()


def test_a_tap_waits_while_the_game_is_paused(driver):
    room = Room(driver, new_match("helios", "phone,phone,phone", {"factions": "off"}))
    steps = len(room.match.history)
    driver.click("Menu")
    room.step()
    assert room.taps == 1 and len(room.match.history) == steps
    driver.key(pygame.K_ESCAPE)
    assert len(room.match.history) == steps + 1


@pytest.fixture
def reaction(driver):
    """Three phones, of which the first that is asked holds no surprise and the second does."""

    def found(match):
        seats = match.view(NOBODY).reactors
        holds = [len(secret_decision(match.view(seat)).actions()) > 1 for seat in seats]
        return holds == [False, True]

    rng = Random(2)
    match = new_match("planet-hexx", "phone,phone,phone")
    while not found(match):
        match.play(match.actor, rng.choice(match.view(match.actor).actions()))
    room = Room(driver, match)
    room.until(lambda: len(room.asked) == 2)
    return room, *match.view(NOBODY).reactors


def test_a_reaction_asks_every_phone_alike_and_the_table_cannot_see_who_has_passed(reaction):
    room, empty, holder = reaction
    steps = len(room.match.history)
    for _ in range(30):
        room.tick()
    one, other = room.feed(empty), room.feed(holder)
    assert one["asked"] and other["asked"] and one["prompt"] == other["prompt"]
    assert [b["label"] for b in one["buttons"]] == [b["label"] for b in other["buttons"]]
    advice = status.waiting_for(room.host)
    press(room, empty, "Let it pass")
    assert status.waiting_for(room.host) == advice
    assert len(room.match.history) == steps and room.controller.sharing.reactors == [empty, holder]
    press(room, holder, "Let it pass")
    assert [entry.text for entry in room.match.history[steps : steps + 2]] == ["pass", "pass"]


@pytest.mark.parametrize("at_the_table", [False, True])
def test_a_surprise_on_a_later_phone_waits_for_the_seat_before_it(reaction, at_the_table):
    room, empty, holder = reaction
    steps = len(room.match.history)
    press(room, holder, "Spring the surprise")
    assert len(room.match.history) == steps and room.feed(empty)["asked"]
    if at_the_table:
        room.driver.send().click(CARRY_ON)
    else:
        press(room, empty, "Let it pass")
    first, second = room.match.history[steps : steps + 2]
    assert (first.actor, first.text, second.actor) == (empty, "pass", holder)
    assert second.text.startswith("surprise")


def test_the_table_can_carry_on_past_a_sleeping_phone(reaction):
    room, empty, _ = reaction
    steps = len(room.match.history)
    press(room, empty, "Let it pass")
    room.driver.send().click(CARRY_ON).frames(3)
    assert [entry.text for entry in room.match.history[steps : steps + 2]] == ["pass", "pass"]


def test_a_code_can_be_scanned_and_is_hidden_once_it_is_claimed(driver):
    host = driver.sit(new_match("red-planet", "phone," * 5 + "phone")).controller.phones
    wait_for(lambda: host.origins)
    shown = codes(driver)
    assert driver.scene == "PhonesDialog" and len(shown) == 6
    SocketPhone.scan(url := min(shown)).sync()
    assert codes(driver) == shown - {url}


def test_a_phone_that_drops_out_is_shown_and_gets_its_seat_back(driver):
    room = Room(driver, new_match("red-planet", "phone,phone"))
    before = room.feed(1)
    room.phones[1].close()
    room.until(lambda: not room.host.seats[1].link.connected)
    assert driver.send().point(("phone", 1)).tooltip.startswith("Disconnected")
    room.phones[1] = room.phones[1].again()
    assert room.feed(1) == before
    assert driver.send().tooltip.startswith("Connected")
    room.step()
    assert room.host.seats[1].answer


def test_a_seat_moves_to_a_new_phone_to_the_screen_and_back(driver):
    room = Room(driver, new_match("red-planet", "phone,easy"))
    old, hand = room.phones[0], room.feed(0)["groups"]
    driver.click("Menu").click("Phones").click(("phone", 0))
    assert old.next("goodbye")["text"] == words.MOVED
    assert old.again().next("goodbye")["text"] == words.EXPIRED
    room.phones[0] = SocketPhone.scan(*codes(driver))
    room.phones[0].sync()
    assert room.feed(0)["groups"] == hand
    driver.send().click(("screen", 0)).click("Done")
    wait_for(lambda: not is_listening())
    assert driver.frames(2).scene == "Cover"
    assert driver.frames(9).click("ready").frames(2).controller.viewer == 0
    driver.click("Menu").click("Phones").click(("phone", 0)).click("Done")
    assert driver.controller.viewer == NOBODY and is_listening()


def test_with_no_network_the_game_goes_on_in_hot_seat(driver, monkeypatch):
    monkeypatch.setattr(server, "PhoneServer", partial(server.PhoneServer, list))
    host = driver.sit(new_match("red-planet", "phone,phone")).controller.phones
    wait_for(lambda: host.origins == [])
    assert not codes(driver)
    assert driver.click("no phones").frames(3).scene == "Cover"
    assert not driver.match.on_phones and host.server is None


def test_nothing_listens_until_a_phone_is_chosen_or_after_the_table_closes(driver):
    wait_for(lambda: not is_listening())
    driver.home().click(("game", "red-planet")).click(("setup", "red-planet"))
    driver.click((("player", 0), "phone"))
    assert not is_listening()
    room = Room(driver.click("Start").frames(2))
    assert room.match.on_phones == [0] and is_listening()
    thread = room.host.server.thread
    driver.home()
    assert room.phones[0].next("goodbye")["text"] == words.CLOSED
    thread.join(TIMEOUT)
    driver.sit(new_match("red-planet", "human,human"))
    assert not is_listening()


def test_a_game_without_secrets_offers_no_phones(driver):
    driver.home().click(("game", "hexalt")).click(("setup", "hexalt"))
    assert not driver.has((("player", 0), "phone"))
    assert not driver.click("Start").frames(2).click("Menu").has("Phones")


def test_a_resumed_game_has_new_codes_and_no_file_holds_a_token(driver, home):
    room = Room(driver, new_match("red-planet", "phone,human"))
    room.step()
    phone, old = room.phones[0], room.url(0)
    crash.report(driver.app, RuntimeError("An error, for the sake of its report."))
    driver.home()
    files = [path.read_bytes() for path in home.rglob("*.json")]
    assert len(files) >= 3
    assert not any(s.encode() in file for s in (phone.token, phone.device) for file in files)
    (autosave,) = (home / "autosaves").glob("*.json")
    assert [seat.get("phone") for seat in json.loads(autosave.read_bytes())["seats"]] == [
        True,
        None,
    ]
    open_table(driver.app, saves.load(autosave).match, resumed=True)
    host = driver.frames(2).controller.phones
    (origin,) = wait_for(lambda: host.origins)
    assert driver.scene == "PhonesDialog" and len(codes(driver) - {old}) == 1
    assert SocketPhone(origin, phone.token, phone.device).next("goodbye")["text"] == words.EXPIRED
