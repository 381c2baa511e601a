"""The table: the frame around whichever game is being played."""

from collections.abc import Hashable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from engine.match.match import Match, RefusedError
from engine.ui import widgets
from engine.ui.controls import ENTER
from engine.ui.frame import Frame
from engine.ui.spots import Spot, shortcut, tip
from engine.ui.stage import Scene
from engine.ui.widgets import GAP, Button
from rules.core.contract import OVER, AnyView
from rules.core.events import NOBODY
from scenes.app import App
from scenes.coach.hints import Hints
from scenes.games import LOOKS
from scenes.menus.dialog import Confirm
from scenes.table import heading, players
from scenes.table.cover import Cover
from scenes.table.ending import Ceremony
from scenes.table.host import Host
from scenes.table.layout import Layout
from scenes.table.log import LogPanel
from scenes.table.parts import Advice, Showing
from scenes.table.pause import Pause
from scenes.teach.reader import Reader
from scenes.teach.tips import Tips
from sprites import cache

_DOUBLE_CLICK = 0.3


def open_table(
    app: App, match: Match, *, resumed: bool = False, opened_from: Path | None = None
) -> "TableScene":
    """Sit down to a match. A new one is shown being set up."""
    unsaved = app.visitors or (match.actor == OVER and not match.practice)
    scene = TableScene(app, match, None if unsaved else app.saves.autosave_path(match, opened_from))
    if opened_from and app.saves.is_autosave(opened_from):
        scene.to_record = True  # a kill or a full disk may have kept its end out of the records
    app.featured = match.game.key
    app.stage.show(scene)
    scene.host.begin(from_the_start=not resumed)
    return scene


class TableScene(Scene):
    heavy = True

    def __init__(self, app: App, match: Match, autosave: Path | None) -> None:
        self._app, self._match = app, match
        self._look = LOOKS[match.game.key]
        self.skin = self._look.skin
        cache.make_room_for(match.game.key)
        self._table = self._look.table(self._attempt)
        self._table.undo = self._undo
        self.host = Host(app, match, autosave, self._table.cue)
        self._log = LogPanel(lambda lines: self._table.retell(lines, match.voice(self.host.viewer)))
        self._tips = Tips(app, self.host, self._look, self._open_rules)
        self.hints = Hints(app, self.host)
        self._ceremony = Ceremony(app, self.host, self._look)
        self.to_record = autosave is not None
        self._skipped = -_DOUBLE_CLICK
        self._celebrated = False

    @property
    def busy(self) -> bool:
        playback = self.host.playback
        if not playback.at_rest:
            return not playback.paused
        return playback.held is None and self._match.actor not in (OVER, *self._match.people)

    def update(self, dt: float) -> None:
        host = self.host
        host.update(dt)
        self._table.update(host.showing(), dt)
        self._tips.update(dt)
        self.hints.update()
        if self.to_record and self._match.actor == OVER:
            self.to_record = False
            self._ceremony.record()
        if (person := host.awaited) is not None:
            if self._look.secrets:
                self._app.stage.push(Cover(self._app, host, person))
            else:
                host.take_screen(person)
        elif host.finished and not self._celebrated:
            self._celebrate()
        self._celebrated = host.finished

    def draw(self, ui: Frame) -> None:
        table, showing = self._table, self.host.showing()
        layout = self._lay_out(ui)
        detail = players.measure(ui, layout, table, showing)
        table.draw_board(ui, layout, showing)
        table.draw_hand(ui, layout, showing)
        players.draw(ui, layout, table, showing, detail, self._look.unit(self._match.setup))
        room = layout.right.copy()
        taken = table.draw_coming(ui, room, showing) + GAP
        room.top += taken
        room.h -= taken
        room.h -= self._draw_choices(ui, room, showing)
        self._log.draw(ui, self._tips.room_left(ui, room), self.host.log())
        table.draw_effects(ui, layout, showing)
        # The second half of a double click that skipped ahead must not make a move.
        if not self.host.playback.at_rest or self._app.stage.now - self._skipped < _DOUBLE_CLICK:
            keys = ENTER if showing.live else ()
            ui.add(Spot("skip", ui.rect, self._skip, keys=keys, focusable=False, see_through=True))
        self._tips.draw(ui, room)
        self._draw_frame(ui, layout, showing)

    # What other kinds of table do differently.

    def _draw_frame(self, ui: Frame, layout: Layout, showing: Showing[AnyView]) -> None:
        self._draw_heading(ui, layout, showing)
        self.hints.draw(ui, self._table, showing)
        self._draw_guidance(ui, layout, showing)
        self._draw_corners(ui, layout)

    def _lay_out(self, ui: Frame) -> Layout:
        return Layout(ui, self._table.hand_height)

    def _advice(self, ui: Frame, showing: Showing[AnyView]) -> Advice | None:
        return self.hints.advice(showing) or self._table.advice(ui, showing)

    def _draw_guidance(self, ui: Frame, layout: Layout, showing: Showing[AnyView]) -> None:
        """Over the table, and under the buttons in its corners."""

    def _helps(self) -> list[Button]:
        """The buttons beside Undo."""
        again = tip("Replay since my turn", "Watch again all that has happened since your move.")
        return [self._hint_button(), Button("Replay", self.host.replay, pygame.K_r, tip=again)]

    def _hint_button(self) -> Button:
        about = tip("Hint", "What Hard would do, and why. The game is marked in your records.")
        idle = not self.host.showing().live
        return Button(
            "Hint", self.hints.toggle, pygame.K_h, dimmed=idle, lit=self.hints.on, tip=about
        )

    def _onward(self) -> Button | None:
        """The main button of the results, if it is not a rematch."""
        return None

    def _open_rules(self, topic: str = "") -> None:
        showing, match = self.host.showing(), self._match
        topic = topic or self._look.course.topic(showing.event, showing.view)
        self._app.stage.push(Reader(self._app, match.game, self._look, match.setup, topic))

    def _attempt(self, *plan: Hashable, warning: str | None = None, refusal: str = "") -> None:
        showing = self.host.showing()
        if not plan and (refusal or showing.live):
            self._app.stage.refuse(refusal)
        elif not showing.live:
            self._app.stage.refuse(f"Not yet. {self._prompt(showing)[1]}.")
        elif warning and self._app.settings.confirm_waste and plan[0] in showing.view.actions():
            go_on = partial(self._attempt, *plan)
            self._app.stage.push(Confirm(self._app, "Are you sure?", warning, "Go ahead", go_on))
        else:
            try:
                self.host.play(*plan)
            except RefusedError as error:
                self._app.stage.refuse(str(error))
            else:
                self._app.stage.controls.let_go()

    def _skip(self) -> None:
        if not self.host.playback.at_rest:
            self.host.playback.skip()
            self._skipped = self._app.stage.now

    def _undo(self) -> None:
        try:
            self.host.undo(self._undoer())
        except RefusedError as refusal:
            self._app.stage.refuse(str(refusal))

    def _undoer(self) -> int:
        """In hot-seat the screen turns public as a move is made; its maker may still undo it."""
        host = self.host
        return host.last_person if host.last_person is not None else host.viewer

    def _celebrate(self) -> None:
        self._ceremony.begin(self._onward())

    def _prompt(self, showing: Showing[AnyView]) -> tuple[int, str]:
        if showing.current:
            actor, text = showing.view.actor, showing.view.prompt(showing.voice)
            # With no cover to call the next person by name, the prompt does.
            unannounced = showing.live and len(self._match.people) > 1 and not self._look.secrets
            return actor, f"{self._match.names[actor]}  ·  {text}" if unannounced else text
        if self.host.finished:
            winners = showing.voice.all_of(self._match.winners())
            return NOBODY, f"The game is over. Victory went to {winners}"
        if showing.event and (suspense := self.host.playback.suspense):
            return showing.event.seat, suspense
        seat, text = next(reversed(self.host.log()), (NOBODY, self._look.goal))
        return seat, text.removesuffix(".")

    def _draw_heading(self, ui: Frame, layout: Layout, showing: Showing[AnyView]) -> None:
        table, zoomed = self._table, not self._table.camera.fitted
        progress = "Final position" if showing.view.actor == OVER else table.progress(showing.view)
        heading.draw_title(ui, layout.title, self._match.game.title, progress, backed=zoomed)
        heading.draw_prompt(ui, layout.prompt, *self._prompt(showing), live=showing.live)
        ui.notice_top = layout.advice.bottom + GAP
        if advice := self._advice(ui, showing):
            backed = zoomed or table.bright or self.hints.on
            heading.draw_advice(ui, layout.advice, advice, backed=backed)

    def _draw_choices(self, ui: Frame, room: FRect, showing: Showing[AnyView]) -> float:
        """The buttons at the bottom right. Returns the height that they take."""
        playback = self.host.playback
        if showing.live:
            buttons = self._table.buttons(showing)
        elif self.host.finished:
            buttons = [Button("Results", self._celebrate, main=True)]
        elif playback.paused:
            buttons = [Button("Next", self._skip, main=True)]
        else:
            buttons = []
            ui.add(shortcut("hurry", self._skip, pygame.K_SPACE))
        row = widgets.row_height(ui)
        for index, spec in enumerate(buttons):
            y = room.bottom + GAP - (len(buttons) - index) * (row + GAP)
            widgets.button(ui, FRect(room.x, y, room.w, row), spec)
        # Room for two is kept, so that the log does not jump with each decision.
        return max(len(buttons), 2) * (row + GAP)

    def _draw_fit(self, ui: Frame, layout: Layout) -> None:
        if not (camera := self._table.camera).fitted:
            box = FRect(0, 0, ui.grown(190), layout.menu.h)
            box.bottomright = layout.board.bottomright
            widgets.button(ui, box, Button("Fit board", camera.fit, pygame.K_0))

    def _draw_corners(self, ui: Frame, layout: Layout) -> None:
        host = self.host
        self._draw_fit(ui, layout)
        # A half-made choice has first claim on Esc.
        escape = None if any(pygame.K_ESCAPE in spot.keys for spot in ui.spots) else pygame.K_ESCAPE
        stuck = self._match.undo_refusal(self._undoer()) is not None
        undo = Button("Undo", self._undo, pygame.K_z, dimmed=stuck)
        widgets.button_row(ui, layout.corner, undo, *self._helps())
        widgets.button_row(
            ui,
            layout.menu,
            Button("Rules", self._open_rules, pygame.K_F1),
            Button("Menu", lambda: self._app.stage.push(Pause(self._app, host)), escape),
        )
