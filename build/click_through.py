"""Play the packaged app by mouse in a real window, and judge it by what it leaves behind.

Run it with .venv's Python after `build/run.py package`. It needs Linux, Xvfb and xdotool.
"""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
APP = ROOT / "dist" / "Starboard" / "Starboard"
PATIENCE = 60
CARDS = 2
"""Between two cards of ours, every bot must have had a turn."""

assert sys.platform == "linux", "The click-through runs on Linux only."
sys.path.append(str(ROOT))

from understudy import Pixel, Understudy  # noqa: E402


class Game:
    """The running app, as seen from outside."""

    def __init__(self, process: subprocess.Popen[bytes], home: Path) -> None:
        self.process, self._home = process, home
        self._window = ""
        self.until("its window", self._find_window)

    @property
    def size(self) -> Pixel:
        width, height = xdotool("getwindowgeometry", self._window).split()[-1].split("x")
        return int(width), int(height)

    @property
    def save(self) -> Path | None:
        return next((self._home / "autosaves").glob("*.json"), None)

    @property
    def history(self) -> list[str]:
        return json.loads(save.read_bytes())["history"] if (save := self.save) else []

    def click(self, *pixels: Pixel) -> None:
        for x, y in pixels:
            xdotool("mousemove", "--window", self._window, str(x), str(y), "click", "1")
            time.sleep(0.5)

    def press(self, keys: str) -> None:
        # With no window manager, nothing else gives the window the keyboard.
        xdotool("windowfocus", "--sync", self._window, "key", keys)

    def until(
        self, what: str, done: Callable[[], object], attempt: Callable[[], object] = lambda: None
    ) -> None:
        """Keep at it, since a click that lands in an animation only skips the animation."""
        deadline = time.monotonic() + PATIENCE
        while not done():
            require(self.process.poll() is None or done(), f"The app ended before {what}.")
            require(time.monotonic() < deadline, f"Gave up waiting for {what}: {self.history}")
            attempt()
            time.sleep(0.5)

    def _find_window(self) -> str:
        with suppress(subprocess.CalledProcessError):
            self._window = xdotool("search", "--onlyvisible", "--pid", str(self.process.pid))
        return self._window


def play(game: Game, understudy: Understudy) -> None:
    understudy.app.go_home()
    play_now = understudy.click(("play", "helios"))
    game.until("an autosave", lambda: game.save, lambda: game.click(play_now))
    game.click(understudy.click("Got it"))

    def stacked() -> bool:
        return sum(step.startswith("0: play ") for step in game.history) >= CARDS

    def stack_a_card() -> None:
        assert game.save
        game.click(*understudy.stack_a_card(game.save))

    game.until(f"{CARDS} stacked cards", stacked, stack_a_card)


def quit_cleanly(game: Game) -> None:
    group = game.process.pid
    require(len(members(group)) > 1, "The bots have no process of their own.")
    game.press("ctrl+q")
    game.until("its exit", lambda: game.process.poll() is not None)
    require(game.process.returncode == 0, "The app ended with an error.")
    deadline = time.monotonic() + 5
    while left := members(group):
        require(time.monotonic() < deadline, f"The app left processes behind: {left}.")
        time.sleep(0.1)


def judge(game: Game) -> None:
    history = game.history
    for seat in (1, 2):
        require(any(step.startswith(f"{seat}: ") for step in history), f"Bot {seat} never moved.")
    require(not any("! stand-in" in step for step in history), f"A bot failed: {history}")
    check = subprocess.run([APP, "check", str(game.save), "--json"], stdout=subprocess.PIPE)
    require(check.returncode == 0, "The packaged `check` refused the autosave.")
    require(json.loads(check.stdout)["steps"] == len(history), "`check` read another history.")
    moves = ", ".join(step for step in history if not step.startswith("chance"))
    print(f"The packaged app played by mouse and quit cleanly. Its moves: {moves}.")


@contextmanager
def screen() -> Iterator[None]:
    """An X server on a free display, which DISPLAY then names."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1440x900x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            number = server.stdout.readline().strip()
            require(number, "Xvfb did not start.")
            os.environ["DISPLAY"] = f":{number}"
            yield
        finally:
            server.terminate()


@contextmanager
def running(folder: Path) -> Iterator[Game]:
    """The app on its first run, with no audio device, leading a process group of its own."""
    environment = os.environ | {
        "STARBOARD_HOME": str(folder / "home"),
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "none",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
    }
    with subprocess.Popen([APP], cwd=folder, env=environment, process_group=0) as process:
        try:
            yield Game(process, folder / "home")
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def members(group: int) -> list[int]:
    """The processes of a group that are still running."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _parent, its_group, *_ = stat.read_bytes().rpartition(b")")[2].split()
            if int(its_group) == group and state != b"Z":
                found.append(int(stat.parent.name))
    return found


def xdotool(*arguments: str) -> str:
    return subprocess.check_output(["xdotool", *arguments], text=True, timeout=PATIENCE).strip()


def require(condition: object, complaint: str) -> None:
    if not condition:
        sys.exit(f"Click-through failed. {complaint}")


def main() -> None:
    require(APP.exists(), "There is no package. Run: python3 build/run.py package")
    with TemporaryDirectory() as temporary, screen(), running(Path(temporary)) as game:
        understudy = Understudy(Path(temporary) / "understudy", game.size)
        play(game, understudy)
        understudy.app.close()
        quit_cleanly(game)
        judge(game)


if __name__ == "__main__":
    main()
