"""Test a built package end to end: play it by mouse in a real window, and check screens and saves.

This needs Linux, Xvfb and xdotool, and Wine for a Windows package. When root runs this script, the
package runs as "nobody", who must then own WINEPREFIX. Screenshots are saved in .work/screens.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
SCREENS = ROOT / ".work" / "screens"
TIMEOUT = 60
MOVES = 2
LESSON_STEPS = 3
TOLERANCE, WINDOWS_TOLERANCE = 12, 64
"""Windows has a different build of FreeType, which wraps some lines at different words."""

assert sys.platform == "linux", "The click-through runs on Linux only."
sys.path.append(str(ROOT))

import pygame  # noqa: E402
from installed_package import InstalledPackage  # noqa: E402
from loopback_phone import choose_a_card, is_served, joined, read_until, scan  # noqa: E402
from reference_app import ReferenceApp, static_settings  # noqa: E402
from virtual_display import VirtualDisplay, difference, virtual_display  # noqa: E402

from engine import settings  # noqa: E402
from engine.phones import addresses  # noqa: E402
from scenes.common.seat_row import PHONE  # noqa: E402
from scenes.games import PRESENTATIONS  # noqa: E402
from scenes.teach.lesson import LessonScene  # noqa: E402


class RunningApp:
    """The package's process and its window."""

    def __init__(
        self, package: InstalledPackage, process: subprocess.Popen[bytes], display: VirtualDisplay
    ) -> None:
        self.package, self.process, self.display = package, process, display
        self.wait_for("its window", lambda: display.find("Starboard"))

    def wait_for(self, what: str, done: Callable[[], object]) -> None:
        deadline = time.monotonic() + TIMEOUT
        while not done():
            require(self.process.poll() is None or done(), f"The app ended before {what}.")
            if time.monotonic() > deadline:
                self.save_screenshot("stuck")
                require(False, f"Gave up waiting for {what}. See {SCREENS}")
            time.sleep(0.1)

    def save_screenshot(self, name: str) -> None:
        if self.display.window:
            number = len(list(SCREENS.iterdir()))
            pygame.image.save(self.display.screenshot(), SCREENS / f"{number:02} {name}.jpg")


class Player:
    """Sends each input to the reference app and then to the package, and compares the screens."""

    def __init__(self, app: RunningApp, folder: Path) -> None:
        self._app, self._display = app, app.display
        self.reference = ReferenceApp(folder, app.display.rect.size)
        self._expect("the home screen")

    def play_opening(self, game: str) -> None:
        save = self._start(game)
        self._play_until(f"moves by every seat in {game}", save, everyone_has_moved)
        self._app.save_screenshot(f"the table in {game}")
        self._click("Menu", "Home")
        self._check_save(game, save)

    def play_to_the_end(self, game: str) -> None:
        save = self._start(game)
        self._play_until(f"the end of {game}", save, is_over)
        self.reference.show_ending(save)
        self._expect(f"the results of {game}")
        self._click("Home")
        self._check_save(game, save)

    def start_tutorial(self, game: str) -> None:
        self._click(("game", game), "tutorial")
        lesson = self.reference.app.scenes.top
        assert isinstance(lesson, LessonScene)
        for step in range(LESSON_STEPS):
            self._expect(f"step {step} of the tutorial in {game}")
            if lesson.pointed:
                self._click(lesson.pointed)
        for screen in ("the rules", "the tutorial again"):
            self.reference.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_F1, mod=0))
            self._display.press("F1")
            self._expect(f"{screen} in {game}")
        self._click("leave")
        print(f"{game}: the tutorial and the rules look as they do from source.", flush=True)

    def play_on_a_phone(self, game: str) -> None:
        """Scan the code on the package's screen, and make a secret choice over loopback."""
        autosaves = self._app.package.data / "autosaves"
        earlier = set(autosaves.glob("*.json"))
        self._click(("game", game), ("setup", game), (("player", 0), PHONE), "Start")
        if "just play" in self.reference.hotspots:
            self._click("just play")
        self._app.wait_for("a code", lambda: scan(self._display.screenshot()))
        url = scan(self._display.screenshot())
        self._app.save_screenshot("a phone's code")
        (save,) = set(autosaves.glob("*.json")) - earlier
        steps = history(save)
        with joined(url) as phone:
            self._app.wait_for("the code to go", lambda: not scan(self._display.screenshot()))
            self._display.press("Return")
            choose_a_card(phone)
            self._app.wait_for("the phone's move", lambda: history(save) != steps)
            self._app.save_screenshot("a table with a phone")
            self._display.press("Escape")
            self.reference.click("Done")
            self.reference.click("Menu")
            self._click("Home")
            read_until(phone, "goodbye")
        self._app.wait_for("the server to stop", lambda: not is_served(url))
        print(f"{game}: a phone scanned its code, got its cards and chose one.", flush=True)

    def _start(self, game: str) -> Path:
        """Start a game from the home screen, and return the path of its autosave."""
        self._click(("game", game), ("play", game))
        self._expect(f"the offer of a tutorial in {game}")
        self._click("just play")
        autosaves = self._app.package.data / "autosaves"
        self._app.wait_for("an autosave", lambda: any(autosaves.glob(f"{game}-*.json")))
        return next(autosaves.glob(f"{game}-*.json"))

    def _play_until(self, what: str, save: Path, done: Callable[[Path], bool]) -> None:
        """The timeout applies to each step, because a whole game takes minutes."""
        while not done(save):
            self._app.wait_for(what, partial(self._advance, save, history(save), done))

    def _advance(self, save: Path, before: list[str], done: Callable[[Path], bool]) -> bool:
        """Make a move if it is the player's turn. Return whether the game has moved on."""
        if clicks := self.reference.find_a_move(save):
            steps = history(save)
            self._display.click(*clicks)
            deadline = time.monotonic() + 10
            while history(save) == steps:
                if time.monotonic() > deadline:
                    print(f"The clicks {clicks} made no move. Trying others.", flush=True)
                    # A camera that has followed a game may differ from one that has just opened.
                    self._click("Menu", "Home", "continue")
                    break
                time.sleep(0.05)
        return history(save) != before or done(save)

    def _check_save(self, game: str, save: Path) -> None:
        steps = history(save)
        require(not any("! stand-in" in step for step in steps), f"A bot failed in {game}.")
        check = self._app.package.command("check", str(save), "--json")
        require(check.returncode == 0, "The packaged `check` refused the autosave.")
        report = json.loads(check.stdout)
        require(report["steps"] == len(steps), "The packaged `check` misread the autosave.")
        print(f"{game}: {len(steps)} steps played. The scores are {report['scores']}.", flush=True)

    def _click(self, *names: Hashable) -> None:
        self._display.click(*map(self.reference.click, names))

    def _expect(self, screen: str) -> None:
        wanted = self.reference.surface
        most = WINDOWS_TOLERANCE if self._app.package.windows else TOLERANCE
        self._app.wait_for(screen, lambda: difference(self._display.screenshot(), wanted) <= most)
        self._app.save_screenshot(screen)


def history(save: Path) -> list[str]:
    steps: list[str] = json.loads(save.read_bytes())["history"]
    return steps


def everyone_has_moved(save: Path) -> bool:
    movers = [step.partition(":")[0] for step in history(save)]
    seats = range(len(json.loads(save.read_bytes())["seats"]))
    return movers.count("0") >= MOVES and all(str(seat) in movers for seat in seats)


def is_over(save: Path) -> bool:
    return bool(json.loads(save.read_bytes())["progress"]["over"])


def quit_cleanly(app: RunningApp) -> None:
    require(len(app.package.processes()) > 1, "The bots have no process of their own.")
    app.display.press("ctrl+q")
    app.wait_for("its exit", lambda: app.process.poll() is not None)
    require(app.process.returncode == 0, "The app ended with an error.")
    deadline = time.monotonic() + 5
    while left := app.package.processes():
        require(time.monotonic() < deadline, f"The app left processes behind: {left}.")
        time.sleep(0.1)


def check_kiosk(app: RunningApp) -> None:
    app.wait_for("the supervisor, the app and the bots", lambda: len(app.package.processes()) >= 3)
    window = app.display.window
    for _ in range(3):
        last = app.display.screenshot()
        app.wait_for("bots at play", lambda: difference(app.display.screenshot(), last) > TOLERANCE)  # noqa: B023
    require(app.display.find("Starboard") == window, "The kiosk had to start again.")
    app.save_screenshot("the kiosk")
    print("The kiosk's launcher opened the attract loop.")


def require(condition: object, message: str) -> None:
    if not condition:
        sys.exit(f"Click-through failed. {message}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist" / "Starboard")
    parser.add_argument(
        "--game", action="append", choices=list(PRESENTATIONS), help="play only this game"
    )
    parser.add_argument("--to-the-end", action="store_true", help="play whole games, not openings")
    arguments = parser.parse_args()
    built = arguments.folder
    os.environ[addresses.VARIABLE] = "127.0.0.1"  # The reference app starts a server too.
    require(built.is_dir(), "There is no package. Run: python3 build/run.py package")
    shutil.rmtree(SCREENS, ignore_errors=True)
    SCREENS.mkdir(parents=True)
    with TemporaryDirectory() as name, virtual_display(scratch := Path(name)) as display:
        package = InstalledPackage(built, scratch)
        settings.store(static_settings(), package.data)
        with package.running("Starboard") as process:
            app = RunningApp(package, process, display)
            player = Player(app, scratch / "reference")
            for game in arguments.game or PRESENTATIONS:
                if arguments.to_the_end:
                    player.play_to_the_end(game)
                else:
                    player.play_opening(game)
                    player.start_tutorial(game)
            player.play_on_a_phone("red-planet")
            player.reference.app.close()
            quit_cleanly(app)
        with package.running("Starboard-Kiosk") as process:
            check_kiosk(RunningApp(package, process, display))
        require(not package.printed_traceback, "The package printed a traceback.")


if __name__ == "__main__":
    main()
