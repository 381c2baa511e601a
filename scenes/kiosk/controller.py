"""Runs the kiosk: starts and counts visits, warns an idle visitor, and resets for the next."""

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
"""Input is ignored for this long after a waking touch, so that a double tap presses nothing."""
_CORNER_SIZE = 110

_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN, pygame.MOUSEWHEEL)
_RELEASES = (pygame.MOUSEBUTTONUP, pygame.FINGERUP)
_TEXT = (pygame.TEXTINPUT, pygame.TEXTEDITING)
_INPUT = (*_PRESSES, *_RELEASES, *_TEXT, pygame.MOUSEMOTION, pygame.FINGERMOTION)


class KioskController:
    def __init__(self, folder: Path, bots: Bots) -> None:
        self.store = KioskStore(folder)
        self.app = App(folder, Settings(), bots, lambda app: Lobby(app, self.store), in_kiosk=True)
        self._scenes = self.app.scenes
        self._rotation = count()
        self._last_activity = self._ignore_until = 0.0
        self._corner_since: float | None = None
        self._visit_start: float | None = None
        self._table: TableScene | None = None
        self._finished = False
        self.reset()

    @property
    def in_attract_mode(self) -> bool:
        return isinstance(self._scenes.top, AttractScene)

    def reset(self) -> None:
        """End the visit, and show the next game of the attract loop."""
        self._restore_settings(effects=False)
        self._scenes.notice = self._table = None
        games = self.store.offered
        game = GAMES[games[next(self._rotation) % len(games)]]
        self._scenes.show(AttractScene(self.app, game, self.store.settings.text, self.reset))

    def filter_event(self, event: Event) -> bool:
        """Return True to keep an event from the scenes. Quit and file-drop events do nothing."""
        if event.type not in _INPUT:
            return False
        scenes = self._scenes
        self._last_activity = scenes.now
        self._watch_corner(event)
        if event.type in _RELEASES:  # A release presses nothing, and the controls must see it.
            return False
        if keys.is_command(event, pygame.K_s) and event.mod & pygame.KMOD_SHIFT:
            self._open_staff_panel()
            return True
        if keys.is_paste(event) and not isinstance(scenes.top, StaffPanel):
            return True  # The clipboard is the owner's, and may hold a password.
        if not isinstance(scenes.top, AttractScene | IdleWarning):
            return scenes.now < self._ignore_until
        if event.type in _PRESSES:
            self._ignore_until = scenes.now + IGNORE_INPUT_SECONDS
            if self.in_attract_mode:
                self._start_visit()
            else:
                scenes.pop()
        return True

    def update(self) -> None:
        scenes = self._scenes
        held = 0 if self._corner_since is None else scenes.now - self._corner_since
        if held >= HOLD_SECONDS:
            self._corner_since = scenes.notice = None
            self._open_staff_panel()
        elif held >= HOLD_SECONDS / 2 and not scenes.notice:
            scenes.say("Keep holding for the staff panel.")
        self._count_games()
        # Time spent watching bots or animations does not count as idle.
        if scenes.top.busy and not isinstance(scenes.top, IdleWarning):
            self._last_activity = scenes.now
        idle = scenes.now - self._last_activity >= self.store.settings.idle_seconds
        if idle and not isinstance(scenes.top, IdleWarning):
            scenes.push(IdleWarning(self.app, WARNING_SECONDS, self.reset))

    def _start_visit(self) -> None:
        self._restore_settings(effects=True)
        self._visit_start = self._scenes.now
        self.store.count_visit()
        self.app.go_home()

    def _restore_settings(self, *, effects: bool) -> None:
        """Sound effects are off between visits, so that they do not annoy the staff all day."""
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

    def _count_games(self) -> None:
        # A move that is retried from a review is stacked above its game.
        table = self._scenes.stack[0]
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
        controls = self._scenes.controls
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION):
            share = Vector2(event.x, event.y)
        elif event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            share = Vector2(event.pos).elementwise() / controls.window
        elif event.type in _RELEASES:
            share = Vector2(1, 1)
        else:
            return
        if max(share.elementwise() * controls.units) > _CORNER_SIZE:
            self._corner_since = None
        elif event.type in _PRESSES:
            self._corner_since = self._scenes.now

    def _open_staff_panel(self) -> None:
        scenes = self._scenes
        if isinstance(scenes.top, IdleWarning):
            scenes.pop()
        if any(isinstance(scene, PinPad | StaffPanel | LockedDialog) for scene in scenes.stack):
            return
        # The staff's own touch or Ctrl key started a visit, which should not be counted.
        if self._visit_start is not None and scenes.now - self._visit_start <= HOLD_SECONDS + 1:
            self._visit_start = None
            self.store.count_visit(-1)
        if self.store.lock_message:
            self.store.load_settings()  # The file may have been corrected, or be readable again.
        if self.store.lock_message:
            scenes.push(LockedDialog(self.app, self.store.lock_message))
            return
        staff = StaffPanel(self.app, self.store, self.reset)

        def check(pin: str) -> None:
            if pin == self.store.settings.pin:
                scenes.push(staff)
            else:
                scenes.refuse("That PIN is wrong.")

        scenes.push(PinPad(self.app, "Staff PIN", check) if self.store.settings.pin else staff)
