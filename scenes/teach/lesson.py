"""The table with a guide at it: a tutorial, or a booth's demo."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from engine.match.client import LessonClient
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import Button
from rules.core.contract import AnyView
from rules.core.language import N_, _, pgettext
from scenes.app import App
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState
from scenes.table import pointer
from scenes.table.controller import TableController
from scenes.table.results import Footer
from scenes.table.scene import TableScene
from scenes.teach import band
from scenes.teach.guide import Guide

NEXT = "next step"
_HESITATION = 20
"""After the script, a hint appears by itself once a decision has taken this many seconds."""
_READ_FIRST = N_("Nothing to do here yet. Press Next when you have read the words at the top.")


class _OpenHandsController(TableController):
    """While a guide tells two people what to play, each one's cards show in turn, with no cover."""

    _open = True

    def set_open(self, wanted: bool) -> None:
        if wanted != self._open:
            self._open, self.sharing = wanted, None
            self._follow()

    def _follow(self) -> None:
        if not self._open:
            super()._follow()


class LessonScene(TableScene):
    def __init__(
        self,
        app: App,
        lesson: LessonClient,
        leave: Button,
        onward: Button,
        done: Callable[[], object] = lambda: None,
    ) -> None:
        """`leave` goes beside Undo, and `onward` on the results. `done` is called at the end."""
        controller = self._hands = _OpenHandsController(app, lesson)
        super().__init__(app, controller, partial(Footer, [onward]))
        self._leave, self._done = leave, done
        self._texts = [step.text for step in lesson.script.steps if step.text]
        self.guide = Guide(lesson, self.controller.playback)
        self.pointed: Hashable = None
        """The hotspot that the pointer is on."""
        self._hesitated = 0.0

    def update(self, dt: float) -> None:
        self.guide.follow()
        self._hands.set_open(self.guide.step is not None)
        super().update(dt)
        self.guide.follow()
        stuck = not self.guide.step and not self.hints.on and self.controller.render().live
        # A hint may tell of a hand, so none comes unasked while a shared screen is public.
        stuck = stuck and self.controller.viewer == self.controller.table.actor
        self._hesitated = (self._hesitated + dt) * stuck
        if self._hesitated > _HESITATION:
            self.hints.ask()

    def draw(self, ui: Frame) -> None:
        """A step's preview is drawn as if it were pointed at, until something else is."""
        step, focus = self.guide.step, ui.controls.focus
        if not (
            step and step.previewing and focus in (None, NEXT) and self.controller.playback.at_rest
        ):
            super().draw(ui)
            return
        ui.controls.focus = step.previewing
        super().draw(ui)
        ui.controls.focus = self.pointed if ui.by_keys else focus

    def _lay_out(self, ui: Frame) -> Layout:
        texts = [*map(_, self._texts), self._parting()]
        tall = band.height(ui, super()._lay_out(ui).band.w, texts)
        return Layout(ui, self._game_table.hand_height, tall)

    def _parting(self) -> str:
        return _("Now it is your game. **{goal}**").format(goal=_(self._presentation.goal))

    def _corner_buttons(self) -> list[Button]:
        return [self._leave] if self.guide.step else [self._hint_button(), self._leave]

    def _show_ending(self) -> None:
        done, self._done = self._done, lambda: None
        done()
        super()._show_ending()

    def _render(self) -> RenderState[AnyView]:
        guide = self.guide
        return replace(super()._render(), guided=guide.step is not None, reading=guide.reading)

    def _obstacle(self) -> str:
        return _(_READ_FIRST) if self.guide.reading else ""

    def _draw_guidance(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        guide, at_rest = self.guide, self.controller.playback.at_rest
        about = guide.step.about if guide.step and at_rest else ()
        subjects = [spot for name in about if (spot := pointer.find(ui, name))]
        if guide.reading and at_rest:
            self._await_reader(ui, subjects)
        for spot in subjects:
            pointer.frame(ui, spot)

        plan, button = guide.plan, Button(_("Next"), guide.go_on, main=True, name=NEXT)
        text = _(guide.said.text) if guide.said else self._parting()
        watch = pgettext("an instruction", "Watch")
        note = "" if guide.step is None else _("Your move") if plan else watch
        if plan and len(self._table.people) > 1:
            note = self._table.names[self._table.actor]
        band.draw(ui, layout.band, text, guide.share, button if guide.reading else None, note)
        if guide.reading:
            self._point(ui, NEXT if at_rest else None)
        else:
            self._point(ui, self._game_table.next_press(render, plan) if plan else None)

    def _await_reader(self, ui: Frame, subjects: list[Hotspot]) -> None:
        """Block moves while the text is read. A press on a framed hotspot acts as Next."""
        stage = self._app.scenes
        over = partial(Hotspot, focusable=False, see_through=True)
        ui.add(over("reading", ui.rect, partial(stage.say, _(_READ_FIRST))))
        for spot in subjects:
            ui.add(over(("read", spot.name), spot.rect, self.guide.go_on))

    def _point(self, ui: Frame, name: Hashable) -> None:
        spot = pointer.reach(ui, self._game_table.camera, name, new=name != self.pointed)
        self.pointed = spot and name
        if spot and name != NEXT:
            pointer.point_at(ui, spot)
        elif spot:
            pointer.outline(ui, spot)
