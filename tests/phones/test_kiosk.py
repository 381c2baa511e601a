import pytest

from engine.kiosk.store import KioskStore
from engine.phones import words
from tests.kiosk.stand import Stand
from tests.phones.phone import TIMEOUT
from tests.phones.room import Room

PHONE_SEAT = ("player", 0), "phone"


@pytest.fixture
def stand(home):
    stand = Stand(home / "kiosk")
    yield stand
    stand.booth.close()


def test_the_kiosk_offers_no_phones_unless_the_staff_choose_to(stand):
    assert not stand.wake().tap(("setup", "red-planet")).has(PHONE_SEAT)
    stand.tap("Start").frames(2).tap("begin")
    stand.until(lambda: stand.has("Menu"))
    assert not stand.tap("Menu").has("Phones")


def test_a_tap_on_a_phone_keeps_the_visit_going_and_its_end_stops_the_server(stand, home):
    stand.call_staff().tap(("tab", "settings")).tap("phones")
    assert KioskStore(home / "kiosk").settings.phones
    stand.booth.end_visit()
    stand.send().wake().tap(("setup", "red-planet")).tap(PHONE_SEAT).tap("Start").frames(2)
    room = Room(stand.tap("begin").frames(2))
    thread, idle = room.host.server.thread, stand.store.settings.idle_seconds
    room.until(lambda: room.asked)
    assert stand.point("Menu").wait(idle + 1).scene == "IdleWarning"
    room.step()
    assert stand.send().scene != "IdleWarning" and stand.send().match.last_decision(0)
    assert stand.wait(idle + 20).booth.in_attract_mode
    assert room.phones[0].next("goodbye")["text"] == words.CLOSED
    thread.join(TIMEOUT)
    assert not thread.is_alive()
