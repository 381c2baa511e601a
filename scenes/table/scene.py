"""The table: the shared screen around whichever game is being played."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from engine.match.client import LessonClient
from engine.match.history import RefusedError
from engine.match.preview import Finality
from engine.match.seats import colours_of
from engine.ui import theme, widgets
from engine.ui.camera import HexCamera
from engine.ui.controls import DOUBLE_CLICK
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, shortcut, tooltip
from engine.ui.keys import ENTER
from engine.ui.scene_stack import Scene
from engine.ui.widgets import GAP, Button
from rules.core.contract import OVER, AnyView
from rules.core.events import NOBODY
from rules.core.language import N_, _, shown
from scenes.app import App
from scenes.core.choices import Plan
from scenes.core.ending import Stage
from scenes.core.game_table import Advice
from scenes.core.layout import SPACING, Layout, above, choice_height
from scenes.core.log import Line
from scenes.core.render_state import RenderState
from scenes.core.table_skin import draw_surround
from scenes.rulebook.dialog import RulebookDialog
from scenes.table import choice_buttons, heading, players
from scenes.table.banter import Banter
from scenes.table.column import Column
from scenes.table.confirmation import ConfirmMove, add_undo_note, undo_note
from scenes.table.controller import TableController
from scenes.table.cover import Cover
from scenes.table.hints import Hints, draw_plan
from scenes.table.log_panel import FOLDED
from scenes.table.pause import Pause
from scenes.table.phones import status
from scenes.table.phones.dialog import PhonesDialog
from scenes.table.phones.host import Phones
from scenes.table.results import Finish, Footer, Results
from scenes.table.sharing_panel import SharingPanel
from scenes.table.tips import Tips
from sprites import cache


class TableScene(Scene):
    """It implements `Commands` for the game's own part of the table."""

    slow_to_load = True

    def __init__(
        self, app: App, controller: TableController, finish: Callable[[], Footer] = Footer
    ) -> None:
        """`finish` is called once, as soon as the game is over and before that has been shown."""
        self._app, self.controller, self._finish = app, controller, finish
        self._table, self._presentation = controller.table, controller.presentation
        self.skin = self._presentation.skin
        self._colours = colours_of(self._table.seats)
        theme.colour_seats(self._colours)
        cache.make_room_for(self._table.game.key)
        self._game_table = self._presentation.table(self)
        self.panels = self._game_table.skin.panels
        played = self._table.hosted and not isinstance(self._table, LessonClient)
        if played and self._presentation.phone_hand:
            decide, playback = self._game_table.decide, controller.playback
            controller.phones = Phones(app, self._table, self._presentation, playback, decide)
        self._sharing = SharingPanel(app, controller, self._game_table.reaction)
        self.banter = Banter(app.settings, controller)
        self._column = Column(
            controller, self._game_table, Tips(app, controller, self._open_rules), self.banter
        )
        self.hints = Hints(app, controller)
        self._footer: Footer | None = None
        self._skipped = -DOUBLE_CLICK
        self._ending_shown = False
        self._buttons_area = FRect()

    @property
    def camera(self) -> HexCamera:
        return self._game_table.camera

    @property
    def busy(self) -> bool:
        playback = self.controller.playback
        if not playback.at_rest:
            return not playback.paused
        return not playback.held and self._table.actor not in (OVER, *self._table.people)

    def attempt(self, *plan: Hashable, warning: str | None = None) -> None:
        render = self._render()
        choices = self._game_table.choices(render)
        if self._obstacle() or choices is None:
            self.refuse("")
        elif plan[0] in choices.legal and (question := self._question(render, plan, warning)):
            go_on = partial(self._play, plan)
            self._app.scenes.push(ConfirmMove(self._app, self, choices.pressed, question, go_on))
        else:
            self._play(plan)

    def _play(self, plan: Plan) -> None:
        try:
            self.controller.play(*plan)
        except RefusedError as error:
            self._app.scenes.refuse(str(error))
        else:
            self._app.scenes.controls.clear_focus()

    def _question(self, render: RenderState[AnyView], plan: Plan, warning: str | None) -> str:
        """What the player must confirm before a legal move is made, or "" if nothing."""
        settings, choices = self._app.settings, self._game_table.choices(render)
        final = choices.finality(plan) if choices and not self._table.practice else None
        asks = (warning and settings.confirm_waste) or (final and settings.confirm_moves)
        if render.guided or not asks:
            return ""
        return " ".join(filter(None, (warning and shown(warning), final and undo_note(final))))

    def _finality(self, render: RenderState[AnyView], name: Hashable) -> Finality | None:
        """What would stop Undo after a press on this hotspot. In a practice game nothing does."""
        choices = None if self._table.practice else self._game_table.choices(render)
        return choices.finality(choices.commits(name)) if choices else None

    def refuse(self, reason: str) -> None:
        reason = (
            self._obstacle()
            or reason
            or _("Not yet. {prompt}.").format(prompt=self._prompt(self._render())[1])
        )
        self._app.scenes.refuse(reason)

    def undo(self) -> None:
        try:
            self.controller.undo()
        except RefusedError as error:
            self._app.scenes.refuse(str(error))

    def update(self, dt: float) -> None:
        controller = self.controller
        self._sharing.update()
        controller.update(dt)
        self._sharing.clean_up()
        if not self._app.scenes.controls.held:
            self._game_table.update(self._render(), dt)
            self._column.tips.update(dt)
        self.banter.update(dt)
        self.hints.update()
        if self._table.actor == OVER and self._footer is None:
            self._footer = self._finish()
        self.update_covered()
        if controller.phones and controller.phones.invited:
            self._open_phones()
        elif (sharing := controller.sharing) and (person := sharing.awaited) is not None:
            self._app.scenes.push(Cover(self._app, controller, sharing, person))
        elif controller.finished and not self._ending_shown:
            self._show_ending()
        self._ending_shown = controller.finished

    def update_covered(self) -> None:
        if self.controller.phones:
            self.controller.phones.update()

    def release(self) -> None:
        if self.controller.phones:
            self.controller.phones.close()

    def draw(self, ui: Frame) -> None:
        theme.colour_seats(self._colours)  # Another match may have been drawn since.
        table, render = self._game_table, self._render()
        layout = self._lay_out(ui)
        self._sharing.make_room(ui, layout)
        if table.tools_height:
            layout.hand = layout.take_foot(table.tools_height)
        foot, skin = layout.panels.bottom, table.skin.panels
        fit = players.measure(ui, layout, table, render, FOLDED + SPACING)
        self._draw_in_surround(ui, layout, partial(self._draw_board, ui, layout, render))
        with ui.styled(skin):
            players.draw(ui, layout, table, render, fit, self._presentation.unit(self._table.setup))
            room = above(layout.panels, foot - FOLDED)
            if taken := table.draw_coming(ui, room, render):
                layout.take_head(taken)
        players.draw_faces(ui, layout, table, render, self.banter.moods)
        table.draw_hand(ui, layout, render)
        with ui.styled(skin):
            buttons = self._draw_choices(ui, layout.right, render)
            self._column.draw_folded(ui, layout, render, layout.right.bottom - buttons)
        table.draw_effects(ui, layout, render)
        # The second half of a double click that skipped ahead must not make a move.
        just_skipped = self._app.scenes.now - self._skipped < DOUBLE_CLICK
        if just_skipped or not self.controller.playback.at_rest:
            keys = ENTER if render.current else ()
            ui.add(
                Hotspot("skip", ui.rect, self._skip, keys=keys, focusable=False, see_through=True)
            )
        with ui.styled(skin):
            self._column.draw_unfolded(ui, layout, render)
            _draw_kept(ui, "aid button", layout.aid, self._column.aid_button())
            self._draw_frame(ui, layout, render)
        if final := self._finality(render, ui.controls.focus):
            add_undo_note(ui, final, self._buttons_area)

    def _draw_board(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        self._game_table.draw_board(ui, layout, render)
        self._draw_plan(ui, layout, render)

    # Lessons, replays and the attract loop override these.

    def _render(self) -> RenderState[AnyView]:
        return self.controller.render()

    def _obstacle(self) -> str:
        """Why no move may be made here at all, or "" if one may."""
        return ""

    def _draw_in_surround(self, ui: Frame, layout: Layout, draw_board: Callable[[], None]) -> None:
        ui.confine("board", layout.board, draw_board)
        draw_surround(ui, self._game_table.skin, layout.board)

    def _draw_plan(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        if hint := self.hints.current(render):
            draw_plan(ui, layout.board, self._game_table, hint)

    def _draw_frame(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        self._draw_heading(ui, layout, render)
        self._sharing.draw(ui, layout)
        if phones := self.controller.phones:
            status.draw_marks(ui, layout, phones, self._open_phones)
        self.hints.draw(ui, self._game_table, render)
        self._draw_guidance(ui, layout, render)
        self._draw_corners(ui, layout)

    def _lay_out(self, ui: Frame) -> Layout:
        return Layout(ui, self._game_table.hand_height)

    def _advice(self, ui: Frame, render: RenderState[AnyView]) -> Advice | None:
        phones = self.controller.phones
        advice = self.hints.advice(render) or (phones and status.waiting_for(phones))
        advice = advice or self._sharing.advice()
        return advice or self._game_table.advice(ui, render)

    def _draw_guidance(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        """Draw over the table, and under the buttons in its corners."""

    def _corner_buttons(self) -> list[Button]:
        """The buttons beside Undo."""
        again = tooltip(
            _("Replay since my turn"), _("Watch again all that has happened since your move.")
        )
        replaying = self.controller.replaying
        about = None if replaying else again  # It would hide part of what is being watched.
        return [
            self._hint_button(),
            Button(N_("Replay"), self.controller.replay, pygame.K_r, lit=replaying, tooltip=about),
        ]

    def _hint_button(self) -> Button:
        about = tooltip(
            _("Hint"), _("What Expert would do, and why. After a hint, only a loss is rated.")
        )
        idle = not (self.controller.render().live or self._sharing.asking)
        return Button(
            N_("Hint"), self.hints.toggle, pygame.K_h, dimmed=idle, lit=self.hints.on, tooltip=about
        )

    def _open_rules(self, topic: str = "") -> None:
        render, table = self._render(), self._table
        topic = topic or self._presentation.course.topic(render.event, render.view)
        rules = RulebookDialog(self._app, table.game, self._presentation, table.setup, topic)
        self._app.scenes.push(rules)

    def _pause(self) -> None:
        self._app.scenes.push(Pause(self._app, self.controller))

    def _open_phones(self) -> None:
        if phones := self.controller.phones:
            self._app.scenes.push(PhonesDialog(self._app, phones))

    def _skip(self) -> None:
        if not self.controller.playback.at_rest:
            self.controller.playback.skip()
            self._skipped = self._app.scenes.now

    def _show_ending(self) -> None:
        table, winners = self._game_table, self._table.result().winners
        if not table.camera.fitted:
            table.camera.fit()
        ending = table.ending(Stage(self._render(), winners, table.draw_board))
        footer = self._footer or Footer()
        finish = Finish(self._table, self._presentation, table.skin, self._lay_out, ending, footer)
        self._app.scenes.push(self._results(finish))

    def _results(self, finish: Finish) -> Scene:
        return Results(self._app, finish)

    def _prompt(self, render: RenderState[AnyView]) -> tuple[int, str]:
        if render.current:
            view, phones = render.view, self.controller.phones
            if phones and not render.live and status.choose_together(phones):
                return NOBODY, _("Everyone chooses at the same time, in secret")
            text = view.prompt(replace(render.voice, listener=view.seat))
            if render.live and (view.masked or len(self._table.people) > 1):
                text = f"{shown(self._table.names[view.actor])}  ·  {text}"
            return self._game_table.mover(render.view), text
        if self.controller.finished:
            winners = render.voice.all_of(self._table.result().winners)
            return NOBODY, _("The game is over. Victory went to {winners}").format(winners=winners)
        if self.controller.regrouping:
            return NOBODY, _("Everyone may look again")
        if render.event and (suspense := self.controller.playback.suspense):
            return render.event.seat, suspense
        line = self.controller.last_line() or Line(NOBODY, _(self._presentation.goal))
        return line.seat, line.text.removesuffix(".")

    def _draw_heading(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        table, title = self._game_table, self._table.game.title
        progress = _("Final position") if render.view.actor == OVER else table.progress(render.view)
        paint = partial(heading.draw_title, ui, layout.title, self._presentation, title, progress)
        ui.layer("title", layout.title.inflate(8, 12), progress, paint)
        live, advice = render.live or self._sharing.asking, self._advice(ui, render)
        prompt = self._prompt(render)
        heading.draw_prompt(ui, layout.prompt, prompt, advice, table.skin.prompt, live=live)
        ui.middle, ui.notice_top = layout.board.centerx, layout.board.top + 2 * GAP

    def _draw_choices(self, ui: Frame, room: FRect, render: RenderState[AnyView]) -> float:
        """The buttons at the bottom right. Returns the height that they take."""
        playback = self.controller.playback
        if render.live:
            if height := self._game_table.draw_options(ui, room, render):
                self._buttons_area = room.move_to(h=height).move_to(bottom=room.bottom)
                return height
            buttons = self._game_table.buttons(render)
            if render.reading:  # The lesson's Next must be the only button that stands out.
                buttons = [replace(spec, main=False, dimmed=True, key=None) for spec in buttons]
        elif self.controller.finished:
            buttons = [Button(N_("Results"), self._show_ending, main=True)]
        elif playback.paused:
            buttons = [Button(N_("Next"), self._skip, main=True)]
        elif not (buttons := self._sharing.buttons()):
            ui.add(shortcut("hurry", self._skip, pygame.K_SPACE))
        boxes = choice_buttons.place(ui, room, buttons)
        tall = 2 * choice_height(ui) + SPACING
        area = room.move_to(h=tall).move_to(bottom=room.bottom).unionall(boxes)
        self._buttons_area = area
        if area.h > tall + 1:  # The buttons may lie over a panel.
            ui.plate(area.inflate(GAP, GAP))
        for spec, box in zip(buttons, boxes, strict=True):
            # On a touch screen, the first tap must show that the move cannot be undone.
            final = self._finality(render, spec.name) not in (None, Finality.RIVAL)
            about = spec.tooltip and spec.tooltip._replace(beside=area)
            widgets.button(ui, box, replace(spec, previews=spec.previews or final, tooltip=about))
        return room.bottom - boxes[0].y + SPACING if boxes else 0

    def _draw_fit(self, ui: Frame, layout: Layout) -> None:
        if not (camera := self._game_table.camera).fitted:
            box = FRect(0, 0, ui.grown(190), layout.menu.h)
            box.bottomright = layout.board.inflate(-GAP, -GAP).bottomright
            widgets.button(ui, box, Button(N_("Fit board"), camera.fit, pygame.K_0))

    def _draw_corners(self, ui: Frame, layout: Layout) -> None:
        controller = self.controller
        self._draw_fit(ui, layout)
        # A half-made choice has first claim on Esc.
        taken = any(pygame.K_ESCAPE in spot.keys for spot in ui.hotspots)
        escape = None if taken else pygame.K_ESCAPE
        refusal = controller.undo_refusal
        offer = _("Take back your last move.")
        if not refusal and controller.undoer != controller.viewer:
            offer = _("Take back {name}’s last move.")
            offer = offer.format(name=self._table.names[controller.undoer])
        about = tooltip(_("Undo"), refusal or offer)
        undo = Button(N_("Undo"), self.undo, pygame.K_z, dimmed=bool(refusal), tooltip=about)
        _draw_kept(ui, "corner", layout.corner, undo, *self._corner_buttons())
        _draw_kept(
            ui,
            "menu",
            layout.menu,
            Button(N_("Rules"), self._open_rules, pygame.K_F1),
            Button(N_("Menu"), self._pause, escape),
        )


def _draw_kept(ui: Frame, name: str, rect: FRect, *buttons: Button) -> None:
    """Draw a row of buttons from a cached layer."""
    paint = partial(widgets.button_row, ui, rect, *buttons)
    ui.layer(name, rect.inflate(40, 40), (buttons, ui.controls.holding), paint)
