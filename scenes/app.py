"""The services and state that all scenes share."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from pygame import FRect

from engine import languages, storage
from engine import settings as settings_file
from engine.ai.worker import Bots
from engine.coach.records import Records
from engine.match.client import TableClient
from engine.match.store import SaveStore
from engine.profiles.store import ProfileStore
from engine.settings import Settings
from engine.ui.frame import Frame
from engine.ui.scene_stack import Scene, SceneStack
from engine.ui.sound import Sound
from engine.ui.widgets import Button
from engine.ui.window import system_languages
from engine.workers import Worker
from rules.core.language import _


def use_language(*wanted: str) -> None:
    """Use the first of these languages that the app has, or else the system's, or else English."""
    languages.use(languages.best_match([*wanted, *system_languages()]) or languages.SOURCE)


class Booth(Protocol):
    """What the kiosk adds to the screens that it shares with the rest of the app."""

    def next_visitor(self) -> Button: ...

    def home_label(self) -> str: ...

    def draw_results(self, ui: Frame, table: TableClient, room: FRect) -> FRect:
        """Draw the booth's offer in the results' spare room, and return what is left of it."""


class App:
    def __init__(
        self,
        folder: Path,
        settings: Settings,
        bots: Bots,
        home: Callable[["App"], Scene],
        in_kiosk: bool = False,
    ) -> None:
        self.folder, self.settings, self.bots = folder, settings, bots
        self.sound = Sound(settings)
        self.scenes = SceneStack(settings, self.sound)
        self.profiles = ProfileStore(None if in_kiosk else folder, self.scenes.refuse)
        self.records = Records(folder)
        self.saves = SaveStore(folder, self.records.ids)
        self.adviser = Worker()
        self.running = True
        self.in_kiosk = in_kiosk
        """Whether this is a kiosk, where nothing is stored and nobody can quit or open files."""
        self.offers_phones = not in_kiosk
        """Whether a seat may be put on a phone. In a kiosk, the staff decide."""
        self.booth: Booth | None = None
        self.start_kiosk = False
        """Whether the kiosk should start once this window has closed."""
        self.kit: Path | None = None
        """The booth kit that it should start with."""
        self.current_game = ""
        """The key of the game last shown or played. The home screen opens on it."""
        self.follows_system_language = not languages.best_match([settings.language])
        self._home = home
        self._settings_updater = settings_file.updater(folder)

    def go_home(self) -> None:
        self.saves.release()
        self.scenes.show(self._home(self))

    def quit(self, *, start_kiosk: bool = False) -> None:
        self.running, self.start_kiosk = False, start_kiosk

    def show_folder(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            storage.reveal(folder)
        except OSError as error:
            self.scenes.refuse(
                _("The folder cannot be shown ({strerror}): {folder}").format(
                    strerror=error.strerror, folder=folder
                )
            )

    def change_setting(self, setting: str, value: object) -> None:
        self._change_settings(lambda settings: setattr(settings, setting, value))

    def change_language(self, code: str) -> None:
        """An empty code stands for the system's language."""
        use_language(code)
        self.follows_system_language = not code
        self.change_setting("language", code)

    def add_to_setting(self, setting: str, entry: str) -> None:
        """Add an entry to a list setting, unless it is already there."""

        def add(settings: Settings) -> None:
            if entry not in (entries := getattr(settings, setting)):
                setattr(settings, setting, [*entries, entry])

        if entry not in getattr(self.settings, setting):
            self._change_settings(add)

    def _change_settings(self, change: Callable[[Settings], object]) -> None:
        """Only the change is stored, since the file may have been unreadable at the start."""
        change(self.settings)
        self.sound.apply_settings()
        if not self.in_kiosk and (reason := self._settings_updater.apply(change)):
            self.scenes.refuse(
                _("The settings could not be saved ({reason}).").format(reason=reason)
            )

    def close(self) -> None:
        for scene in self.scenes.stack:
            scene.release()
        self.bots.close()
        self.adviser.close()
        self.saves.release()
        self.sound.close()
