"""Play a package by mouse in a real window, and judge it by its screen and what it leaves behind.

    .venv/bin/python build/click_through.py [FOLDER]

FOLDER is dist/Starboard unless given. It needs Linux, Xvfb and xdotool, and for a Windows package
Wine. Run by root, the package runs as "nobody", who must then own WINEPREFIX. The screens that it
waited for are left in .work/screens.
"""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Hashable
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
SCREENS = ROOT / ".work" / "screens"
PATIENCE = 60
MOVES = 2
LESSON_STEPS = 3
ALIKE, ALIKE_ON_WINDOWS = 12, 64
"""Windows has another build of FreeType, which breaks some lines at other words."""

assert sys.platform == "linux", "The click-through runs on Linux only."
sys.path.append(str(ROOT))

import pygame  # noqa: E402
from desktop import Desktop, desktop, difference  # noqa: E402
from installed import Installed  # noqa: E402
from understudy import Understudy, still_settings  # noqa: E402

from engine import settings  # noqa: E402
from scenes.games import LOOKS  # noqa: E402
from scenes.teach.lesson import LessonScene  # noqa: E402


class Visit:
    """The running app, as seen from outside."""

    def __init__(self, package: Installed, process: subprocess.Popen[bytes], desk: Desktop) -> None:
        self.package, self.process, self.desk = package, process, desk
        self.until("its window", lambda: desk.find("Starboard"))

    def until(self, what: str, done: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not done():
            require(self.process.poll() is None or done(), f"The app ended before {what}.")
            if time.monotonic() > deadline:
                self.photograph("stuck")
                require(False, f"Gave up waiting for {what}. See {SCREENS}")
            time.sleep(0.1)

    def photograph(self, name: str) -> None:
        if self.desk.window:
            number = len(list(SCREENS.iterdir()))
            pygame.image.save(self.desk.picture(), SCREENS / f"{number:02} {name}.jpg")


class Player:
    """Does everything twice: to the understudy, and then to the app."""

    def __init__(self, visit: Visit, folder: Path) -> None:
        self._visit, self._desk = visit, visit.desk
        self.understudy = Understudy(folder, visit.desk.rect.size)
        self._expect("the home screen")

    def play(self, game: str) -> None:
        self._click(("game", game), ("play", game))
        self._expect(f"the offer of a tutorial in {game}")
        self._click("just play")
        autosaves = self._visit.package.data / "autosaves"
        self._visit.until("an autosave", lambda: any(autosaves.glob(f"{game}-*.json")))
        save = next(autosaves.glob(f"{game}-*.json"))
        self._visit.until(f"moves by all in {game}", lambda: self._move_on(save))
        require(not any("! stand-in" in step for step in history(save)), f"A bot failed in {game}.")
        self._visit.photograph(f"the table in {game}")
        self._click("Menu", "Home")
        check = self._visit.package.command("check", str(save), "--json")
        require(check.returncode == 0, "The packaged `check` refused the autosave.")
        require(json.loads(check.stdout)["steps"] == len(history(save)), "`check` misread it.")
        print(f"{game}: {len(history(save))} steps played, and checked.", flush=True)

    def learn(self, game: str) -> None:
        self._click(("game", game), "tutorial")
        lesson = self.understudy.app.stage.top
        assert isinstance(lesson, LessonScene)
        for step in range(LESSON_STEPS):
            self._expect(f"step {step} of the tutorial in {game}")
            if lesson.pointed:
                self._click(lesson.pointed)
        for screen in ("the rules", "the tutorial again"):
            self.understudy.send(pygame.Event(pygame.KEYDOWN, key=pygame.K_F1, mod=0))
            self._desk.press("F1")
            self._expect(f"{screen} in {game}")
        self._click("leave")
        print(f"{game}: the tutorial and the rules look as they do from source.", flush=True)

    def _move_on(self, save: Path) -> bool:
        """Make a move if one is due. Returns whether everyone has played enough."""
        steps = history(save)
        movers = [step.partition(":")[0] for step in steps]
        seats = range(len(json.loads(save.read_bytes())["seats"]))
        if movers.count("0") >= MOVES and all(str(seat) in movers for seat in seats):
            return True
        if clicks := self.understudy.find_a_move(save):
            self._desk.click(*clicks)
            deadline = time.monotonic() + 10
            while history(save) == steps:
                if time.monotonic() > deadline:
                    print(f"The clicks {clicks} made no move. Trying others.", flush=True)
                    # A camera that has followed a game may differ from one that has just opened.
                    self._click("Menu", "Home", "continue")
                    break
                time.sleep(0.05)
        return False

    def _click(self, *names: Hashable) -> None:
        self._desk.click(*map(self.understudy.click, names))

    def _expect(self, screen: str) -> None:
        wanted = self.understudy.picture
        most = ALIKE_ON_WINDOWS if self._visit.package.windows else ALIKE
        self._visit.until(screen, lambda: difference(self._desk.picture(), wanted) <= most)
        self._visit.photograph(screen)


def history(save: Path) -> list[str]:
    steps: list[str] = json.loads(save.read_bytes())["history"]
    return steps


def quit_cleanly(visit: Visit) -> None:
    require(len(visit.package.processes()) > 1, "The bots have no process of their own.")
    visit.desk.press("ctrl+q")
    visit.until("its exit", lambda: visit.process.poll() is not None)
    require(visit.process.returncode == 0, "The app ended with an error.")
    deadline = time.monotonic() + 5
    while left := visit.package.processes():
        require(time.monotonic() < deadline, f"The app left processes behind: {left}.")
        time.sleep(0.1)


def watch_the_kiosk(visit: Visit) -> None:
    visit.until("a supervisor, a booth and bots", lambda: len(visit.package.processes()) >= 3)
    window = visit.desk.window
    for _ in range(3):
        last = visit.desk.picture()
        visit.until("bots at play", lambda: difference(visit.desk.picture(), last) > ALIKE)  # noqa: B023
    require(visit.desk.find("Starboard") == window, "The kiosk had to start again.")
    visit.photograph("the kiosk")
    print("The kiosk's launcher opened the attract loop.")


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"Click-through failed. {complaint}")


def main(built: Path) -> None:
    require(built.is_dir(), "There is no package. Run: python3 build/run.py package")
    shutil.rmtree(SCREENS, ignore_errors=True)
    SCREENS.mkdir(parents=True)
    with TemporaryDirectory() as name, desktop(scratch := Path(name)) as desk:
        package = Installed(built, scratch)
        settings.store(still_settings(), package.data)
        with package.running("Starboard") as process:
            visit = Visit(package, process, desk)
            player = Player(visit, scratch / "understudy")
            for game in LOOKS:
                player.play(game)
                player.learn(game)
            player.understudy.app.close()
            quit_cleanly(visit)
        with package.running("Starboard-Kiosk") as process:
            watch_the_kiosk(Visit(package, process, desk))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else ROOT / "dist" / "Starboard")
