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
from engine.ui.hotspots import Hotspot, shortcut, tooltip
from engine.ui.scene_stack import Scene
from engine.ui.widgets import GAP, Button
from rules.core.contract import OVER, AnyView
from rules.core.events import NOBODY
from scenes.app import App
from scenes.common.dialog import Confirm
from scenes.core.game_table import Advice, RenderState
from scenes.core.layout import Layout
from scenes.games import PRESENTATIONS
from scenes.rulebook.reader import Reader
from scenes.table import heading, players
from scenes.table.controller import TableController
from scenes.table.cover import Cover
from scenes.table.ending import Ceremony
from scenes.table.hints import Hints
from scenes.table.log_panel import LogPanel
from scenes.table.pause import Pause
from scenes.table.tips import Tips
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
    app.scenes.show(scene)
    scene.controller.begin(from_the_start=not resumed)
    return scene


class TableScene(Scene):
    heavy = True

    def __init__(self, app: App, match: Match, autosave: Path | None) -> None:
        self._app, self._match = app, match
        self._presentation = PRESENTATIONS[match.game.key]
        self.skin = self._presentation.skin
        cache.make_room_for(match.game.key)
        self._table = self._presentation.table(self._attempt)
        self._table.undo = self._undo
        self.controller = TableController(app, match, autosave, self._table.animation)
        self._log = LogPanel(
            lambda lines: self._table.retell(lines, match.voice(self.controller.viewer))
        )
        self._tips = Tips(app, self.controller, self._presentation, self._open_rules)
        self.hints = Hints(app, self.controller)
        self._ceremony = Ceremony(app, self.controller, self._presentation)
        self.to_record = autosave is not None
        self._skipped = -_DOUBLE_CLICK
        self._celebrated = False

    @property
    def busy(self) -> bool:
        playback = self.controller.playback
        if not playback.at_rest:
            return not playback.paused
        return playback.held is None and self._match.actor not in (OVER, *self._match.people)

    def update(self, dt: float) -> None:
        controller = self.controller
        controller.update(dt)
        self._table.update(controller.render(), dt)
        self._tips.update(dt)
        self.hints.update()
        if self.to_record and self._match.actor == OVER:
            self.to_record = False
            self._ceremony.record()
        if (person := controller.awaited) is not None:
            if self._presentation.secrets:
                self._app.scenes.push(Cover(self._app, controller, person))
            else:
                controller.take_screen(person)
        elif controller.finished and not self._celebrated:
            self._celebrate()
        self._celebrated = controller.finished

    def draw(self, ui: Frame) -> None:
        table, render = self._table, self.controller.render()
        layout = self._lay_out(ui)
        detail = players.measure(ui, layout, table, render)
        table.draw_board(ui, layout, render)
        table.draw_hand(ui, layout, render)
        players.draw(ui, layout, table, render, detail, self._presentation.unit(self._match.setup))
        room = layout.right.copy()
        taken = table.draw_coming(ui, room, render) + GAP
        room.top += taken
        room.h -= taken
        room.h -= self._draw_choices(ui, room, render)
        self._log.draw(ui, self._tips.room_left(ui, room), self.controller.log())
        table.draw_effects(ui, layout, render)
        # The second half of a double click that skipped ahead must not make a move.
        if (
            not self.controller.playback.at_rest
            or self._app.scenes.now - self._skipped < _DOUBLE_CLICK
        ):
            keys = ENTER if render.live else ()
            ui.add(
                Hotspot("skip", ui.rect, self._skip, keys=keys, focusable=False, see_through=True)
            )
        self._tips.draw(ui, room)
        self._draw_frame(ui, layout, render)

    # What other kinds of table do differently.

    def _draw_frame(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        self._draw_heading(ui, layout, render)
        self.hints.draw(ui, self._table, render)
        self._draw_guidance(ui, layout, render)
        self._draw_corners(ui, layout)

    def _lay_out(self, ui: Frame) -> Layout:
        return Layout(ui, self._table.hand_height)

    def _advice(self, ui: Frame, render: RenderState[AnyView]) -> Advice | None:
        return self.hints.advice(render) or self._table.advice(ui, render)

    def _draw_guidance(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        """Over the table, and under the buttons in its corners."""

    def _helps(self) -> list[Button]:
        """The buttons beside Undo."""
        again = tooltip(
            "Replay since my turn", "Watch again all that has happened since your move."
        )
        return [
            self._hint_button(),
            Button("Replay", self.controller.replay, pygame.K_r, tooltip=again),
        ]

    def _hint_button(self) -> Button:
        about = tooltip("Hint", "What Hard would do, and why. The game is marked in your records.")
        idle = not self.controller.render().live
        return Button(
            "Hint", self.hints.toggle, pygame.K_h, dimmed=idle, lit=self.hints.on, tooltip=about
        )

    def _onward(self) -> Button | None:
        """The main button of the results, if it is not a rematch."""
        return None

    def _open_rules(self, topic: str = "") -> None:
        render, match = self.controller.render(), self._match
        topic = topic or self._presentation.course.topic(render.event, render.view)
        self._app.scenes.push(Reader(self._app, match.game, self._presentation, match.setup, topic))

    def _attempt(self, *plan: Hashable, warning: str | None = None, refusal: str = "") -> None:
        render = self.controller.render()
        if not plan and (refusal or render.live):
            self._app.scenes.refuse(refusal)
        elif not render.live:
            self._app.scenes.refuse(f"Not yet. {self._prompt(render)[1]}.")
        elif warning and self._app.settings.confirm_waste and plan[0] in render.view.actions():
            go_on = partial(self._attempt, *plan)
            self._app.scenes.push(Confirm(self._app, "Are you sure?", warning, "Go ahead", go_on))
        else:
            try:
                self.controller.play(*plan)
            except RefusedError as error:
                self._app.scenes.refuse(str(error))
            else:
                self._app.scenes.controls.let_go()

    def _skip(self) -> None:
        if not self.controller.playback.at_rest:
            self.controller.playback.skip()
            self._skipped = self._app.scenes.now

    def _undo(self) -> None:
        try:
            self.controller.undo(self._undoer())
        except RefusedError as refusal:
            self._app.scenes.refuse(str(refusal))

    def _undoer(self) -> int:
        """In hot-seat the screen turns public as a move is made; its maker may still undo it."""
        controller = self.controller
        return controller.last_person if controller.last_person is not None else controller.viewer

    def _celebrate(self) -> None:
        self._ceremony.begin(self._onward())

    def _prompt(self, render: RenderState[AnyView]) -> tuple[int, str]:
        if render.current:
            actor, text = render.view.actor, render.view.prompt(render.voice)
            # With no cover to call the next person by name, the prompt does.
            unannounced = (
                render.live and len(self._match.people) > 1 and not self._presentation.secrets
            )
            return actor, f"{self._match.names[actor]}  ·  {text}" if unannounced else text
        if self.controller.finished:
            winners = render.voice.all_of(self._match.winners())
            return NOBODY, f"The game is over. Victory went to {winners}"
        if render.event and (suspense := self.controller.playback.suspense):
            return render.event.seat, suspense
        seat, text = next(reversed(self.controller.log()), (NOBODY, self._presentation.goal))
        return seat, text.removesuffix(".")

    def _draw_heading(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        table, zoomed = self._table, not self._table.camera.fitted
        progress = "Final position" if render.view.actor == OVER else table.progress(render.view)
        heading.draw_title(ui, layout.title, self._match.game.title, progress, backed=zoomed)
        heading.draw_prompt(ui, layout.prompt, *self._prompt(render), live=render.live)
        ui.notice_top = layout.advice.bottom + GAP
        if advice := self._advice(ui, render):
            backed = zoomed or table.bright or self.hints.on
            heading.draw_advice(ui, layout.advice, advice, backed=backed)

    def _draw_choices(self, ui: Frame, room: FRect, render: RenderState[AnyView]) -> float:
        """The buttons at the bottom right. Returns the height that they take."""
        playback = self.controller.playback
        if render.live:
            buttons = self._table.buttons(render)
        elif self.controller.finished:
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
        controller = self.controller
        self._draw_fit(ui, layout)
        # A half-made choice has first claim on Esc.
        escape = (
            None if any(pygame.K_ESCAPE in spot.keys for spot in ui.hotspots) else pygame.K_ESCAPE
        )
        stuck = self._match.undo_refusal(self._undoer()) is not None
        undo = Button("Undo", self._undo, pygame.K_z, dimmed=stuck)
        widgets.button_row(ui, layout.corner, undo, *self._helps())
        widgets.button_row(
            ui,
            layout.menu,
            Button("Rules", self._open_rules, pygame.K_F1),
            Button("Menu", lambda: self._app.scenes.push(Pause(self._app, controller)), escape),
        )
