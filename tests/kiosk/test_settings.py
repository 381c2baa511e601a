"""No error in the kiosk's settings opens the staff panel without its PIN."""

import json
from pathlib import Path

import pygame
import pytest

from engine import settings, storage
from engine.kiosk.store import KioskStore
from tests.kiosk.stand import Stand
from tests.scenes import audit
from tests.scenes.driver import Driver


@pytest.fixture
def file(home):
    home.mkdir()
    return home / "settings.json"


@pytest.fixture
def busy(monkeypatch):
    """A set of the files that cannot be opened."""
    paths, real_open = set(), Path.open

    def open_unless_busy(path, *args, **options):
        if path in paths:
            raise PermissionError(13, "Permission denied")
        return real_open(path, *args, **options)

    monkeypatch.setattr(storage, "_RETRY_DELAYS", ())
    monkeypatch.setattr(Path, "open", open_unless_busy)
    return paths


def call_staff(stand):
    chord = pygame.KMOD_CTRL | pygame.KMOD_SHIFT
    return stand.send(
        pygame.Event(pygame.KEYDOWN, key=pygame.K_s, mod=chord, unicode="", scancode=22)
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"format":1,"pin":"4711",}', "line 1 has a comma after the last entry"),
        (b'{"format":1,"pin":"4711","text":"Caf\xe9 stand 4"}', "Save it again with UTF-8"),
        ('{"pin": “4711”}'.encode(), "curly quotes"),
        (b'{"pin": 04711}', "at line 1"),
        (b"", "It is empty"),
        (b'{"pin": "47111"}', "4 digits in quotes"),
        (b'{"pin": 471}', "4 digits in quotes"),
        (b'{"pin": null}', "4 digits in quotes"),
        (b'{"pni": "4711"}', 'one "pin"'),
        (b'{"pin: 4711": ""}', 'one "pin"'),
        (b'{"pin": "4711", "pin": ""}', 'one "pin"'),
        (b'{"format": 3, "staff": {"pin": "4711"}}', 'one "pin"'),
    ],
)
def test_a_pin_that_cannot_be_read_locks_the_panel_and_is_not_shown(file, data, cause):
    file.write_bytes(data)
    store = KioskStore(file.parent)
    message = store.lock_message.replace(str(file), "FILE")
    assert ("FILE" in message, cause in message, "471" in message) == (True, True, False)
    store.change("level", "hard")
    store.count_visit()
    assert file.read_bytes() == data


@pytest.mark.parametrize(
    ("text", "pin", "warning"),
    [
        ('{"format":1,"pin":4711}', "4711", None),
        ('{"PIN": "0420"}', "0420", None),
        ('{"pin": "4711", "levl": "hard"}', "4711", "Did you mean 'level'?"),
        ('{"pin": "4711", "idle_seconds": 1}', "4711", "idle_seconds"),
        ('{"left_out": ["helio"]}', "", "Did you mean 'helios'?"),
    ],
)
def test_other_errors_leave_the_pin_as_it_was_typed(file, text, pin, warning):
    file.write_text(text)
    store = KioskStore(file.parent)
    assert (store.settings.pin, store.lock_message) == (pin, None)
    assert warning in store.warning if warning else store.warning is None


def test_settings_saved_with_a_txt_extension_lock_the_panel(file):
    file.with_suffix(".json.txt").write_text('{"pin": "4711"}')
    assert "Remove .txt" in KioskStore(file.parent).lock_message


@pytest.mark.parametrize("percent", [100, 150])
def test_a_locked_kiosk_plays_on_and_asks_for_the_pin_once_the_file_is_corrected(file, percent):
    file.write_text('{"pin": "4711",}')
    stand = Stand(file.parent).wake()
    stand.app.settings.text_percent = percent
    assert call_staff(call_staff(stand)).scene == "LockedDialog"
    assert audit.faults(stand) == []
    assert stand.tap("Back").has(("demo", "hexalt"))
    file.write_text('{"pin": "4711"}')
    assert call_staff(stand).scene == "PinPad"
    assert stand.key(*map(ord, "4711")).scene == "StaffPanel"


def test_files_that_were_busy_at_the_start_lose_nothing(file, busy):
    file.write_text('{"pin": "4711"}')
    (counts := file.with_name("counts.json")).write_text('{"visits": 40}')
    busy |= {file, counts}
    stand = Stand(file.parent).wake().wait(10)
    assert call_staff(stand).scene == "LockedDialog"
    busy.clear()
    assert call_staff(stand.tap("Back")).scene == "PinPad"
    stand.store.count_visit()
    assert stand.store.counts.visits == json.loads(counts.read_text())["visits"] == 42


def test_a_players_settings_that_were_busy_at_the_start_lose_nothing(file, busy):
    file.write_text('{"speed": "slow", "learned": ["helios"]}')
    busy.add(file)
    app = Driver(file.parent).app
    app.add_to_setting("learned", "hexalt")
    assert "could not be saved" in app.scenes.notice.text
    busy.clear()
    app.change_setting("tips", False)
    kept = settings.Settings(speed="slow", learned=["helios", "hexalt"], tips=False)
    assert settings.load(file.parent) == (kept, None)


def test_settings_from_a_newer_version_keep_their_pin_and_are_never_replaced(file):
    file.write_text(text := '{"format": 3, "pin": "1234", "language": "fr"}')
    store = KioskStore(file.parent)
    store.change("level", "hard")
    assert (store.settings.pin, store.settings.level) == ("1234", "hard")
    assert "only until the kiosk restarts" in store.warning
    assert file.read_text() == text
