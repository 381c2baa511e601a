"""What the scenes share, handed to each one that needs it."""

from collections.abc import Callable
from pathlib import Path

from engine import settings as settings_file
from engine.ai.worker import Bots
from engine.coach.records import Records
from engine.match.store import SaveStore
from engine.settings import Settings
from engine.ui.scene_stack import Scene, SceneStack
from engine.ui.sound import Sound
from engine.workers import Worker


class App:
    def __init__(
        self, folder: Path, settings: Settings, bots: Bots, home: Callable[["App"], Scene]
    ) -> None:
        self.folder, self.settings, self.bots = folder, settings, bots
        self.sound = Sound(settings)
        self.scenes = SceneStack(settings, self.sound)
        self.records = Records(folder)
        self.saves = SaveStore(folder, self.records.ids)
        self.adviser = Worker()
        self.running = True
        self.visitors = False
        """Strangers are at the controls: nothing is stored, and nothing quits or opens a file."""
        self.start_kiosk = False
        """The window is closing to make way for the kiosk."""
        self.current_game = ""
        """The game last shown or played, which the home screen comes back to."""
        self._home = home
        self._settings_updater = settings_file.updater(folder)

    def go_home(self) -> None:
        self.saves.release()
        self.scenes.show(self._home(self))

    def quit(self) -> None:
        self.running = False

    def change_setting(self, setting: str, value: object) -> None:
        self._change_settings(lambda settings: setattr(settings, setting, value))

    def add_to_setting(self, setting: str, entry: str) -> None:
        """Add to a setting that is a list."""

        def add(settings: Settings) -> None:
            if entry not in (entries := getattr(settings, setting)):
                setattr(settings, setting, [*entries, entry])

        if entry not in getattr(self.settings, setting):
            self._change_settings(add)

    def _change_settings(self, change: Callable[[Settings], object]) -> None:
        """Only the change is stored, since the file may have been unreadable at the start."""
        change(self.settings)
        self.sound.apply_settings()
        if not self.visitors and (reason := self._settings_updater.apply(change)):
            self.scenes.refuse(f"The settings could not be saved ({reason}).")

    def close(self) -> None:
        self.bots.close()
        self.adviser.close()
        self.saves.release()
        self.sound.close()
