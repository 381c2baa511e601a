"""Runs the kiosk: starts and counts visits, warns an idle visitor, and resets for the next."""

from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path

import msgspec
import pygame
from pygame import Event, Vector2

from engine import languages
from engine.ai.worker import Bots
from engine.kiosk.store import KioskStore
from engine.settings import Settings
from engine.ui import keys
from engine.ui.widgets import Button
from rules import GAMES
from rules.core.language import _
from scenes.app import App
from scenes.common.language import LanguageDialog
from scenes.kiosk.attract import LANGUAGE, AttractScene
from scenes.kiosk.farewell import Farewell
from scenes.kiosk.idle_warning import IdleWarning
from scenes.kiosk.lobby import Lobby
from scenes.kiosk.staff.locked import LockedDialog
from scenes.kiosk.staff.panel import StaffPanel, kit_warning
from scenes.kiosk.staff.pin import PinPad
from scenes.kiosk.tracker import Tracker
from scenes.table.scene import TableScene
from scenes.teach.lesson import LessonScene
from scenes.teach.offer import Introduction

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
    """It is the app's `Booth`."""

    def __init__(self, folder: Path, bots: Bots, kit: Path | None = None) -> None:
        self.store = store = KioskStore(folder, kit)
        lobby = partial(Lobby, store=store, next_visitor=self.next_visitor)
        self.app = App(folder, Settings(), bots, lobby, in_kiosk=True)
        self.app.booth, self._scenes = self, self.app.scenes
        self._tracker = Tracker(store)
        self.draw_results = Farewell(self.app, store, self._tracker, self.next_visitor).draw
        self._rotation, self._language = count(), languages.in_use()
        self._last_activity = self._tracked_until = self._ignore_until = 0.0
        self._corner_since: float | None = None
        self._visit_start: tuple[float, datetime] | None = None
        self.end_visit()
        if warning := kit_warning(store):
            self._scenes.refuse(warning)

    @property
    def in_attract_mode(self) -> bool:
        return isinstance(self._scenes.top, AttractScene)

    @property
    def _staff_present(self) -> bool:
        staff = PinPad | StaffPanel | LockedDialog
        return any(isinstance(scene, staff) for scene in self._scenes.stack)

    def next_visitor(self) -> Button:
        return Button(_("Next visitor"), self.end_visit, name="next visitor", icon="person")

    def home_label(self) -> str:
        return _("Other games") if len(self.store.kits.kit.shown) > 1 else _("Ways to play")

    def end_visit(self) -> None:
        """Forget all that a visitor has chosen or typed. Every visit ends here."""
        self._tracker.change_table(None)
        self._restore_settings(effects=False)
        languages.use(self._language)
        self._scenes.notice = None
        self._show_next_game()

    def close(self) -> None:
        self._tracker.change_table(None)
        self.app.close()

    def _show_next_game(self) -> None:
        self.store.kits.refresh()
        games = self.store.kits.kit.shown
        signed, self._tracker.last_signed = self._tracker.last_signed, ""
        game = signed if signed in games else games[next(self._rotation) % len(games)]
        self._scenes.show(AttractScene(self.app, self.store, game, self._show_next_game))

    def filter_event(self, event: Event) -> bool:
        """Return True to keep an event from the scenes. A request to quit does nothing."""
        if event.type == pygame.DROPFILE and isinstance(self._scenes.top, StaffPanel):
            self._scenes.top.drop(Path(event.file))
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
                choosing = self._is_on_language_button(event)
                self._start_visit()
                if choosing:
                    scenes.push(LanguageDialog(self.app))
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
            scenes.say(_("Keep holding for the staff panel."))
        self.app.offers_phones = self.store.settings.phones
        if scenes.last_remote_input > self._last_activity:  # A visitor has tapped a phone.
            self._last_activity = scenes.last_remote_input
            if isinstance(scenes.top, IdleWarning):
                scenes.pop()
        self._follow_table()
        # Time spent watching bots or animations does not count as idle.
        if scenes.top.busy and not isinstance(scenes.top, IdleWarning):
            self._last_activity = scenes.now
        idle = scenes.now - self._last_activity >= self.store.settings.idle_seconds
        if idle and not isinstance(scenes.top, IdleWarning):
            scenes.push(IdleWarning(self.app, WARNING_SECONDS, self.end_visit))

    def _start_visit(self) -> None:
        self._restore_settings(effects=True)
        self._visit_start = self._scenes.now, self.store.clock()
        self._scenes.notice = None
        self.store.count_visit(self._visit_start[1])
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

    def _follow_table(self) -> None:
        # A move that is retried from a review is stacked above its game.
        first = self._scenes.stack[0]
        table = (
            first if isinstance(first, TableScene) and not isinstance(first, AttractScene) else None
        )
        if table is not self._tracker.table:
            self._tracker.change_table(table)
            if table and not isinstance(table, LessonScene) and table.controller.table.people:
                self._scenes.push(Introduction(self.app, table.controller.table.game))
        # The wait after a visitor's last touch counts only if they turn out to be still there.
        seconds, self._tracked_until = (
            self._last_activity - self._tracked_until,
            self._last_activity,
        )
        self._tracker.update(0 if self._staff_present else seconds)

    def _place_of(self, event: Event) -> Vector2 | None:
        """Return where a touch or the mouse is, in layout units."""
        controls = self._scenes.controls
        if event.type in (pygame.FINGERDOWN, pygame.FINGERMOTION):
            return Vector2(event.x, event.y).elementwise() * controls.units
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            return Vector2(event.pos) * controls.units.x / controls.window.x
        return None

    def _is_on_language_button(self, event: Event) -> bool:
        place, hotspots = self._place_of(event), self._scenes.controls.hotspots
        buttons = (spot.rect for spot in hotspots if spot.name == LANGUAGE)
        return place is not None and any(rect.collidepoint(place) for rect in buttons)

    def _watch_corner(self, event: Event) -> None:
        place = self._place_of(event)
        if event.type in _RELEASES or (place is not None and max(place) > _CORNER_SIZE):
            self._corner_since = None
        elif place is not None and event.type in _PRESSES:
            self._corner_since = self._scenes.now

    def _open_staff_panel(self) -> None:
        scenes = self._scenes
        if isinstance(scenes.top, IdleWarning):
            scenes.pop()
        if self._staff_present:
            return
        # The staff's own touch or Ctrl key started a visit, which should not be counted.
        if self._visit_start and scenes.now - self._visit_start[0] <= HOLD_SECONDS + 1:
            self.store.count_visit(self._visit_start[1], -1)
            self._visit_start = None
        if self.store.lock_message:
            self.store.load_settings()  # The file may have been corrected, or be readable again.
        if self.store.lock_message:
            scenes.push(LockedDialog(self.app, self.store.lock_message))
            return
        self.store.kits.refresh()
        staff = StaffPanel(self.app, self.store, self.end_visit)

        def check(pin: str) -> None:
            if pin == self.store.settings.pin:
                scenes.push(staff)
            else:
                scenes.refuse(_("That PIN is wrong."))

        scenes.push(PinPad(self.app, _("Staff PIN"), check) if self.store.settings.pin else staff)
