"""Make the pictures and the animation in docs/pictures, from the app's own scenes.

.venv/bin/python build/doc_pictures.py [tables] [tour] [reviews] [kiosk] [own_board]
"""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parents[1]
sys.path.append(str(ROOT))

import pygame  # noqa: E402
from PIL import Image  # noqa: E402
from pygame import Surface  # noqa: E402

from engine.ai.levels import BotMemory, Budget, choose  # noqa: E402
from engine.ai.worker import BotProcess  # noqa: E402
from engine.content.kinds import Kind  # noqa: E402
from engine.content.library import Library  # noqa: E402
from engine.content.setups import set_up  # noqa: E402
from engine.kiosk.store import KioskStore  # noqa: E402
from engine.match import saves  # noqa: E402
from engine.match.match import Match  # noqa: E402
from engine.match.script import Then  # noqa: E402
from engine.match.scripted_match import ScriptedMatch  # noqa: E402
from engine.match.seats import seat_players  # noqa: E402
from engine.settings import Settings  # noqa: E402
from rules import GAMES  # noqa: E402
from rules.core.events import NOBODY  # noqa: E402
from scenes.app import App  # noqa: E402
from scenes.coach.review import ReviewScene  # noqa: E402
from scenes.games import PRESENTATIONS  # noqa: E402
from scenes.kiosk.attract import AttractScene  # noqa: E402
from scenes.kiosk.staff.panel import StaffPanel  # noqa: E402
from scenes.menus.home import Home  # noqa: E402
from scenes.menus.open_file import open_dropped  # noqa: E402
from scenes.still import still_table  # noqa: E402

PICTURES = ROOT / "docs" / "pictures"
WINDOW, TOUR_SIZE, FRAMES_A_SECOND = (1600, 900), (800, 450), 15
MOMENTS = {
    "helios": (3, 4, 3),
    "hexalt": (4, 5, 0),
    "planet-hexx": (3, 6, 0),
    "red-planet": (3, 7, 0),
}
"""For each game: the seed, the round, and which of the player's decisions in it to capture."""
CLIPS = {
    "helios": ("Blasted", 3.2),
    "hexalt": ("Crushed", 4.6),
    "planet-hexx": ("Landed", 3.6),
    "red-planet": ("Launched", 4.2),
}
"""For each tutorial: the kind of event at which its clip starts, and the clip's seconds."""


class Recorder:
    def __init__(self, folder: Path) -> None:
        self.app = App(folder, Settings(tips=False), BotProcess(), Home)
        self.surface = Surface(WINDOW, depth=32)

    def record(self, seconds: float) -> Iterator[Image.Image]:
        for _ in range(round(seconds * FRAMES_A_SECOND)):
            self.app.scenes.frame(self.surface, (), 1 / FRAMES_A_SECOND)
            yield Image.frombytes("RGB", WINDOW, pygame.image.tobytes(self.surface, "RGB"))

    def save_screenshot(self, name: str) -> None:
        *_, last = self.record(1)
        last.save(PICTURES / f"{name}.jpg", quality=86, optimize=True)


def tables(recorder: Recorder) -> None:
    """Capture each table in the middle of a game, on the player's turn."""
    for key, game in GAMES.items():
        seats = seat_players(["human", "normal", "normal", "normal"])
        seed, in_round, later = MOMENTS[key]
        match, memory = Match(game, set_up(game, len(seats), {}), seats, seed), BotMemory()
        while True:
            view = match.view(seat := match.actor)
            if seat == 0 and view.round >= in_round and len(view.actions()) > 3:
                if not later:
                    break
                later -= 1
            move = choose(game.strategy, "normal", view, match.bot_seed(), Budget(work=1), memory)
            match.play(seat, move)
        recorder.app.scenes.show(still_table(recorder.app, match, 0))
        recorder.save_screenshot(key)


def tour(recorder: Recorder) -> None:
    recorder.app.go_home()
    frames = list(recorder.record(3))[FRAMES_A_SECOND:]  # Skip the home screen's opening animation.
    for key, (kind, seconds) in CLIPS.items():
        script = PRESENTATIONS[key].course.tutorial
        lines = Then(*(line for step in script.steps for line in step.lines))
        match = ScriptedMatch(GAMES[key], replace(script, steps=[lines]))
        kinds = [type(event).__name__ for event in match.journal.log(NOBODY)]
        table = still_table(recorder.app, match, 0, max(kinds.index(kind) - 2, 0))
        table.controller.playback.hold_at(len(match.journal))  # This keeps the results screen away.
        recorder.app.scenes.show(table)
        frames += recorder.record(seconds)
    first, *rest = (frame.resize(TOUR_SIZE, Image.Resampling.LANCZOS) for frame in frames)
    first.save(
        PICTURES / "tour.webp",
        save_all=True,
        append_images=rest,
        duration=1000 // FRAMES_A_SECOND,
        quality=60,
        minimize_size=True,
    )


def reviews(recorder: Recorder) -> None:
    """Capture the review of each test game that contains a deliberate blunder."""
    for key in GAMES:
        match = saves.load(ROOT / "tests" / "coach" / "blunders" / f"{key}.json").match
        recorder.app.scenes.show(scene := ReviewScene(recorder.app, match))
        start = time.monotonic()
        while scene.busy:
            recorder.app.scenes.advance(1 / 60)
            time.sleep(1 / 60)
        print(f"{key}: reviewed in {time.monotonic() - start:.0f} s")
        recorder.app.scenes.notice = None
        recorder.save_screenshot(f"review-{key}")


def kiosk(recorder: Recorder) -> None:
    folder = recorder.app.folder / "kiosk"
    shutil.copytree(Path(__file__).resolve().parents[1] / "docs" / "sample-booth", folder / "booth")
    store = KioskStore(folder)
    recorder.app.scenes.show(AttractScene(recorder.app, store, "red-planet", lambda: None))
    for _ in range(60):
        recorder.app.scenes.advance(0.25)
    recorder.save_screenshot("kiosk")
    recorder.app.scenes.push(StaffPanel(recorder.app, store, lambda: None))
    recorder.save_screenshot("staff-panel")


def own_board(recorder: Recorder) -> None:
    library = Library(recorder.app.folder, Kind.MAP)
    copy = library.copy_in(ROOT / "rules" / "hexalt" / "maps" / "volcano-small.tmx", "my-hexalt")
    recorder.app.current_game = "hexalt"
    recorder.app.go_home()
    open_dropped(recorder.app, copy)
    recorder.save_screenshot("own-board")


def main(names: list[str]) -> None:
    with TemporaryDirectory() as folder, chdir(folder):
        recorder = Recorder(Path("Starboard"))  # One picture shows this path.
        for make in (tables, tour, reviews, kiosk, own_board):
            if make.__name__ in names or not names:
                make(recorder)
        recorder.app.close()


if __name__ == "__main__":
    main(sys.argv[1:])
