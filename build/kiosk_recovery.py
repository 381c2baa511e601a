"""Kill and freeze the kiosk in a real window, and time how long it takes to recover.

    .venv/bin/python build/kiosk_recovery.py [FOLDER | --checkout]

It runs the sample kit. It needs a Linux package (or --checkout), what click_through.py needs,
and Openbox to make the window full screen.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from math import dist
from pathlib import Path
from tempfile import TemporaryDirectory

from click_through import ROOT, SCREENS, TOLERANCE, RunningApp, require
from installed_package import InstalledPackage
from pygame import Surface
from virtual_display import Pixel, difference, virtual_display

from engine.ai.worker import BotProcess
from engine.kiosk import kit
from engine.kiosk.store import KioskStore
from engine.settings import Settings
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.widgets import Button
from scenes.app import App
from scenes.kiosk.lobby import Lobby
from scenes.menus.home import Home

assert sys.platform == "linux"
LIMIT = 15
SAMPLE = ROOT / "docs" / "sample-booth"


class Checkout(InstalledPackage):
    """Runs the kiosk from this checkout in place of a package."""

    def __init__(self, scratch: Path) -> None:
        self.data, self._session = scratch / "home", 0

    @contextmanager
    def running(self, name: str) -> Iterator[subprocess.Popen[bytes]]:
        command: list[str | Path] = [sys.executable, ROOT / "main.py", "kiosk"]
        sdl = {"SDL_AUDIODRIVER": "dummy", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        environment = (
            os.environ | sdl | {"STARBOARD_HOME": str(self.data), "SDL_VIDEODRIVER": "x11"}
        )
        environment["LC_ALL"] = "C"  # In a UTF-8 locale, xdotool cannot find a window by title.
        with subprocess.Popen(command, env=environment, start_new_session=True) as process:
            self._session = process.pid
            try:
                yield process
            finally:
                os.killpg(process.pid, signal.SIGKILL)

    def processes(self) -> list[int]:
        found = []
        for folder in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                if os.getsid(int(folder.name)) == self._session:
                    found.append(int(folder.name))
        return found


class RecoveryTest:
    def __init__(self, kiosk: RunningApp) -> None:
        self._kiosk, self._display = kiosk, kiosk.display
        self._accent = kit.load(kit.file_of(SAMPLE)).accent
        kiosk.wait_for("the attract loop", self._in_attract_loop)
        self._demo_for_two = _lobby_pixel(self._display.rect.size, ("two", "hexalt"))

    def signal_app(self, signum: signal.Signals) -> float:
        """Signal the app during a demo for two. Return the seconds until it is back."""
        started = self._demos_started()
        self._display.click(self._display.rect.center)
        self._kiosk.wait_for("the choice of games", lambda: not self._in_attract_loop())
        time.sleep(1)
        self._display.click(self._demo_for_two)
        self._kiosk.wait_for("a demo", lambda: self._demos_started() > started)
        app, _ = self._app_and_bots()
        os.kill(app, signum)
        start = time.monotonic()
        self._kiosk.wait_for(
            "the old app to go", lambda: app not in self._kiosk.package.processes()
        )
        print(f"The old app was gone after {time.monotonic() - start:.1f} s.")
        self._kiosk.wait_for("the attract loop again", self._in_attract_loop)
        return time.monotonic() - start

    def signal_bots(self, signum: signal.Signals) -> float:
        """Signal the bots during a game. Return the seconds that the app takes to replace them."""
        app, _ = self._app_and_bots()
        # A game opens with scripted moves. A process is replaced only once bots are being asked.
        self._replace_bots(signal.SIGKILL)
        taken, last = self._replace_bots(signum), self._display.screenshot()
        self._kiosk.wait_for(
            "more play", lambda: difference(self._display.screenshot(), last) > TOLERANCE
        )
        require(self._app_and_bots()[0] == app, "The app went down with its bots.")
        return taken

    def _replace_bots(self, signum: signal.Signals) -> float:
        app, bots = self._app_and_bots()
        os.kill(bots, signum)
        start = time.monotonic()
        self._kiosk.wait_for("new bots", lambda: set(self._children(app)) - {bots})
        return time.monotonic() - start

    def _in_attract_loop(self) -> bool:
        """Recognise the attract loop by its wide button, which has the kit's colour."""
        with suppress(Exception):  # The window may close at any moment.
            if self._display.find("Starboard"):
                picture = self._display.screenshot()
                y = round(picture.height / 2 + 32 * Canvas(picture).scale)
                band = (picture.get_at((picture.width * x // 100, y)) for x in range(12, 27, 2))
                return all(dist(pixel[:3], self._accent) < 24 for pixel in band)
        return False

    def _demos_started(self) -> int:
        path = self._kiosk.package.data / "kiosk" / "counts.json"
        games = json.loads(path.read_bytes())["games"] if path.exists() else {}
        return sum(tally["demos_started"] for tally in games.values())

    def _app_and_bots(self) -> tuple[int, int]:
        def pairs() -> list[tuple[int, int]]:
            apps = self._children(self._kiosk.process.pid)
            return [(app, bots) for app in apps for bots in self._children(app)]

        self._kiosk.wait_for("an app with bots", pairs)
        return pairs()[0]

    def _children(self, parent: int) -> list[int]:
        found = []
        for pid in self._kiosk.package.processes():
            with suppress(OSError):
                if f"PPid:\t{parent}\n" in Path(f"/proc/{pid}/status").read_text():
                    found.append(pid)
        return found


def _lobby_pixel(size: tuple[int, int], name: Hashable) -> Pixel:
    """Draw the kiosk's choice of games without a window, to find where one of its buttons is."""
    with TemporaryDirectory() as folder:
        app = App(Path(folder), Settings(), BotProcess(), Home, in_kiosk=True)
        app.current_game, ui = "hexalt", Frame(Surface(size), app.settings)
        Lobby(app, KioskStore(Path(folder), SAMPLE), lambda: Button("", print)).draw(ui)
    return next(ui.pixels(spot.rect).center for spot in ui.hotspots if spot.name == name)


def main(built: str) -> None:
    SCREENS.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as name, virtual_display(scratch := Path(name)) as display:
        package = (
            Checkout(scratch) if built == "--checkout" else InstalledPackage(Path(built), scratch)
        )
        shutil.copytree(SAMPLE, package.data / "kiosk" / "booth")
        (package.data / "kiosk").chmod(0o777)  # A package may run as another user.
        manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
        time.sleep(1)
        with package.running("Starboard-Kiosk") as process:
            test = RecoveryTest(RunningApp(package, process, display))
            slowest = 0.0
            for what, send in (("app", test.signal_app), ("bots", test.signal_bots)):
                for verb, signum in (("killed", signal.SIGKILL), ("frozen", signal.SIGSTOP)):
                    print(
                        f"The {what}, {verb}: back in {(taken := send(signum)):.1f} s", flush=True
                    )
                    slowest = max(slowest, taken)
            require(slowest < LIMIT, f"A recovery took over {LIMIT} s.")
    manager.wait()  # Openbox exits when its display closes.


if __name__ == "__main__":
    main(sys.argv[1] if sys.argv[1:] else str(ROOT / "dist" / "Starboard"))
