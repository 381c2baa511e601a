"""One visit after another: waking, counting, warning, and putting everything back."""

from itertools import count
from pathlib import Path

import msgspec
import pygame
from pygame import Event, Vector2

from engine.ai.worker import Bots
from engine.kiosk.store import KioskStore
from engine.match.client import LessonClient
from engine.settings import Settings
from engine.ui import keys
from rules import GAMES
from scenes.app import App
from scenes.kiosk.attract import AttractScene
from scenes.kiosk.idle_warning import IdleWarning
from scenes.kiosk.lobby import Lobby
from scenes.kiosk.locked import LockedDialog
from scenes.kiosk.pin import PinPad
from scenes.kiosk.staff import StaffPanel
from scenes.table.scene import TableScene

WARNING_SECONDS = 15
HOLD_SECONDS = 3
IGNORE_INPUT_SECONDS = 0.5
"""After a touch that only wakes, so that its echo, or a double tap, presses nothing."""
_CORNER = 110

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.MOUSEWHEEL)
_RELEASES = (pygame.MOUSEBUTTONUP, pygame.FINGERUP)
_TEXT = (pygame.TEXTINPUT, pygame.TEXTEDITING)
_INPUT = (*_PRESSES, *_RELEASES, *_TEXT, pygame.MOUSEMOTION, pygame.FINGERMOTION)


class KioskController:
    def __init__(self, folder: Path, bots: Bots) -> None:
        self.store = KioskStore(folder)
        self.app = App(folder, Settings(), bots, lambda app: Lobby(app, self.store))
        self.app.visitors = True
        self._stage = self.app.scenes
        self._turns = count()
        self._active = self._deaf_until = 0.0
        self._corner_since: float | None = None
        self._woken: float | None = None
        self._table: TableScene | None = None
        self._finished = False
        self.reset()

    @property
    def in_attract_mode(self) -> bool:
        return isinstance(self._stage.top, AttractScene)

    def reset(self) -> None:
        """Forget the visitor, and go on to the next game of the attract loop."""
        self._restore_settings(effects=False)
        self._stage.notice = self._table = None
        games = self.store.offered
        game = GAMES[games[next(self._turns) % len(games)]]
        self._stage.show(AttractScene(self.app, game, self.store.settings.text, self.reset))

    def filter_event(self, event: Event) -> bool:
        """Returns whether the event is kept from the scenes. Nothing here quits or opens a file."""
        if event.type not in _INPUT:
            return False
        stage = self._stage
        self._active = stage.now
        self._watch_corner(event)
        if event.type in _RELEASES:  # alone it presses nothing, and a finger must be seen to lift
            return False
        if keys.is_command(event, pygame.K_s) and event.mod & pygame.KMOD_SHIFT:
            self._call_staff()
            return True
        if keys.is_paste(event) and not isinstance(stage.top, StaffPanel):
            return True  # the clipboard is the owner's, and may hold a password
        if not isinstance(stage.top, AttractScene | IdleWarning):
            return stage.now < self._deaf_until
        if event.type in _PRESSES:
            self._deaf_until = stage.now + IGNORE_INPUT_SECONDS
            if self.in_attract_mode:
                self._wake()
            else:
                stage.pop()
        return True

    def update(self) -> None:
        stage = self._stage
        held = 0 if self._corner_since is None else stage.now - self._corner_since
        if held >= HOLD_SECONDS:
            self._corner_since = stage.notice = None
            self._call_staff()
        elif held >= HOLD_SECONDS / 2 and not stage.notice:
            stage.say("Keep holding for the staff panel.")
        self._count()
        # While bots move or events play out, it is the visitor who is waiting.
        if stage.top.busy and not isinstance(stage.top, IdleWarning):
            self._active = stage.now
        idle = stage.now - self._active >= self.store.settings.idle_seconds
        if idle and not isinstance(stage.top, IdleWarning):
            stage.push(IdleWarning(self.app, WARNING_SECONDS, self.reset))

    def _wake(self) -> None:
        self._restore_settings(effects=True)
        self._woken = self._stage.now
        self.store.count_visit()
        self.app.go_home()

    def _restore_settings(self, *, effects: bool) -> None:
        """Between visits only the music plays: three days of effects would wear the staff out."""
        settings = self.store.settings
        fresh = Settings(
            full_screen=True,
            effects_volume=settings.effects_volume * effects,
            music_volume=settings.music_volume,
            introduced=list(GAMES),
        )
        for name, value in msgspec.structs.asdict(fresh).items():
            setattr(self.app.settings, name, value)
        self.app.sound.apply_settings()

    def _count(self) -> None:
        table = self._stage.stack[0]  # a move tried again lies above the game that it is from
        if not isinstance(table, TableScene) or isinstance(table, AttractScene):
            return
        client = table.controller.table
        guided = isinstance(client, LessonClient)
        if table is not self._table:
            self._table, self._finished = table, False
            self.store.count(client.game.key, "demos_started" if guided else "games_started")
        if table.controller.finished and not (self._finished or client.result().abandoned):
            self._finished = True
            self.store.count(client.game.key, "demos_finished" if guided else "games_finished")

    def _watch_corner(self, event: Event) -> None:
        controls = self._stage.controls
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION):
            share = Vector2(event.x, event.y)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            share = Vector2(event.pos).elementwise() / controls.window
        elif event.type in _RELEASES:
            share = Vector2(1, 1)
        else:
            return
        if max(share.elementwise() * controls.units) > _CORNER:
            self._corner_since = None
        elif event.type in _PRESSES:
            self._corner_since = self._stage.now

    def _call_staff(self) -> None:
        stage = self._stage
        if isinstance(stage.top, IdleWarning):
            stage.pop()
        if any(isinstance(scene, PinPad | StaffPanel | LockedDialog) for scene in stage.stack):
            return
        # On the way here, the staff's own finger or Ctrl key has woken the booth.
        if self._woken is not None and stage.now - self._woken <= HOLD_SECONDS + 1:
            self._woken = None
            self.store.count_visit(-1)
        if self.store.lock_message:
            self.store.load_settings()  # The file may have been corrected, or be readable again.
        if self.store.lock_message:
            stage.push(LockedDialog(self.app, self.store.lock_message))
            return
        staff = StaffPanel(self.app, self.store, self.reset)

        def check(pin: str) -> None:
            if pin == self.store.settings.pin:
                stage.push(staff)
            else:
                stage.refuse("That is not the PIN.")

        stage.push(PinPad(self.app, "Staff PIN", check) if self.store.settings.pin else staff)
