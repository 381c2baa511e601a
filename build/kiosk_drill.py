"""Kill and freeze a packaged kiosk in a real window, and time how long it takes to come back.

    .venv/bin/python build/kiosk_drill.py [FOLDER]

It needs a Linux package, what click_through.py needs, and Openbox to make the window full screen.
"""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from math import dist
from pathlib import Path
from tempfile import TemporaryDirectory

from click_through import ALIKE, ROOT, SCREENS, Visit, require
from desktop import desktop, difference
from installed import Installed

from engine.ui import theme
from engine.ui.canvas import Canvas

assert sys.platform == "linux"
LIMIT = 10


class Drill:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._desk = visit, visit.desk
        visit.until("the attract loop", self._attracting)

    def strike_the_app(self, how: signal.Signals) -> float:
        """In the middle of a visitor's demo."""
        started = self._demos_started()
        self._desk.click(self._desk.rect.center)
        self._visit.until("the choice of games", lambda: not self._attracting())
        time.sleep(1)
        self._desk.press("1")
        self._visit.until("a demo", lambda: self._demos_started() > started)
        app, _ = self._app_and_bots()
        os.kill(app, how)
        start = time.monotonic()
        self._visit.until("the old app to go", lambda: app not in self._visit.package.processes())
        self._visit.until("the attract loop again", self._attracting)
        return time.monotonic() - start

    def strike_the_bots(self, how: signal.Signals) -> float:
        """In the middle of their game. The app itself must carry on."""
        app, _ = self._app_and_bots()
        # A game opens with scripted moves. A process is replaced only once bots are being asked.
        self._replace_bots(signal.SIGKILL)
        taken, last = self._replace_bots(how), self._desk.picture()
        self._visit.until("more play", lambda: difference(self._desk.picture(), last) > ALIKE)
        require(self._app_and_bots()[0] == app, "The app went down with its bots.")
        return taken

    def _replace_bots(self, how: signal.Signals) -> float:
        app, bots = self._app_and_bots()
        os.kill(bots, how)
        start = time.monotonic()
        self._visit.until("new bots", lambda: set(self._children(app)) - {bots})
        return time.monotonic() - start

    def _attracting(self) -> bool:
        """Its call to play is the only wide band of gold at the left, a little below the middle."""
        with suppress(Exception):  # the window may go at any moment
            if self._desk.find("Starboard"):
                picture = self._desk.picture()
                y = round(picture.height / 2 + 190 * Canvas(picture).scale)
                band = (picture.get_at((picture.width * x // 100, y)) for x in range(12, 27, 2))
                return all(dist(pixel[:3], theme.GOLD[:3]) < 24 for pixel in band)
        return False

    def _demos_started(self) -> int:
        path = self._visit.package.data / "kiosk" / "counts.json"
        games = json.loads(path.read_bytes())["games"] if path.exists() else {}
        return sum(tally["demos_started"] for tally in games.values())

    def _app_and_bots(self) -> tuple[int, int]:
        def pairs() -> list[tuple[int, int]]:
            apps = self._children(self._visit.process.pid)
            return [(app, bots) for app in apps for bots in self._children(app)]

        self._visit.until("an app with bots", pairs)
        return pairs()[0]

    def _children(self, parent: int) -> list[int]:
        found = []
        for pid in self._visit.package.processes():
            with suppress(OSError):
                if f"PPid:\t{parent}\n" in Path(f"/proc/{pid}/status").read_text():
                    found.append(pid)
        return found


def main(built: Path) -> None:
    SCREENS.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as name, desktop(scratch := Path(name)) as desk:
        package = Installed(built, scratch)
        manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
        time.sleep(1)
        with package.running("Starboard-Kiosk") as process:
            drill = Drill(Visit(package, process, desk))
            for what, strike in (("app", drill.strike_the_app), ("bots", drill.strike_the_bots)):
                for verb, how in (("killed", signal.SIGKILL), ("frozen", signal.SIGSTOP)):
                    print(f"The {what}, {verb}: back in {(taken := strike(how)):.1f} s", flush=True)
                    require(taken < LIMIT, f"That is over {LIMIT} s.")
    manager.wait()  # it ends with its display


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist" / "Starboard")
