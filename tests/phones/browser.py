"""Plays games from headless Chromium at a phone's size, over loopback.

python -m tests.phones.browser [GAME...]   plays whole games, with screenshots in .work/phones
"""

import os
import shutil
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from engine.phones import addresses
from tests.phones.room import Room, new_match
from tests.scenes.driver import scratch_driver

CHROMIUM = shutil.which("chromium")
"""If it is None, Playwright looks for a copy of its own."""
SCREENS = Path(__file__).parents[2] / ".work" / "phones"
TABLES = {
    "helios": ("phone,easy,phone", {"factions": "dealt"}),
    "planet-hexx": ("phone,phone", {}),
    "red-planet": ("phone,human,easy,phone", {"edition": "boxed"}),
}
_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        yield browser
        browser.close()


class BrowserPhone:
    """Each has its own browser context, as each phone has its own storage."""

    def __init__(self, browser, url, **options):
        assert url.startswith("http://127.0.0.1:")
        phone = {"viewport": {"width": 390, "height": 760}, "is_mobile": True, "has_touch": True}
        self.context = browser.new_context(reduced_motion="reduce", **phone | options)
        self.page, self.errors = self.context.new_page(), []
        self.page.on("pageerror", self.errors.append)
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.before_tap = lambda: None
        self.page.goto(url)

    def choose(self, question, option):
        """Open the card that has the button, tap the button, and confirm any warning."""
        page, button = self.page, f'button[data-option="{option}"]'
        page.wait_for_selector(f'body[data-question="{question}"] {button}', state="attached")
        if (card := page.locator(f"details:has({button}) summary").first).count():
            card.tap()
        self.before_tap()
        confirms = page.locator(f"{button}.asks").count()
        for _ in range(1 + confirms):
            page.locator(f"{button}:visible").tap()
        assert not self.errors, self.errors


def play_whole_game(browser, key):
    def scan(url):
        driver.send().save_picture(SCREENS / f"{key} codes.png")
        return BrowserPhone(browser, url)

    def take_pictures():
        """Once for each kind of decision."""
        seat = room.asked[0]
        if (step := type(room.host.seats[seat].decision.step).__name__) not in seen:
            seen.add(step)
            room.phones[seat].page.screenshot(path=SCREENS / f"{key} {step}.png")
            driver.send(dt=0).save_picture(SCREENS / f"{key} {step} table.png")

    with scratch_driver(tips=False) as driver:
        room, seen = Room(driver, new_match(key, *TABLES[key]), scan), set()
        for phone in room.phones.values():
            phone.before_tap = take_pictures
        room.play().tick()
        for seat, phone in room.phones.items():
            phone.page.get_by_text("The game is over").wait_for()
            phone.page.screenshot(path=SCREENS / f"{key} end {seat}.png")
            phone.context.close()
        steps, scores = len(room.match.history), room.match.scores()
        print(f"{key}: {steps} steps, {room.taps} chosen on phones. Scores: {scores}", flush=True)


if __name__ == "__main__":
    os.environ |= {addresses.VARIABLE: "127.0.0.1", "SDL_VIDEODRIVER": "dummy"}
    SCREENS.mkdir(parents=True, exist_ok=True)
    with chromium() as opened:
        for game in sys.argv[1:] or TABLES:
            play_whole_game(opened, game)
