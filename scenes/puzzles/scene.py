"""The table with a puzzle on it. Each try gets a scene of its own."""

from collections.abc import Hashable
from dataclasses import replace

import pygame
from pygame import FRect

from engine.ai.hint import Hint
from engine.puzzles.attempt import Attempt, Result, Verdict
from engine.puzzles.task import read_plan
from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, tooltip
from engine.ui.widgets import GAP, Button
from rules.core.contract import OVER, AnyView
from rules.core.events import NOBODY
from rules.core.language import N_, _
from scenes.app import App
from scenes.coach.better_line import BetterLine
from scenes.core.choices import Plan
from scenes.core.game_table import Advice
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState
from scenes.puzzles import words
from scenes.puzzles.visit import Visit
from scenes.table import pointer
from scenes.table.controller import TableController
from scenes.table.scene import TableScene

_WORDS = theme.Style("Inter-Medium", 23, 0.4)
_PAD = 14


class SolutionScene(BetterLine):
    title = N_("The solution, and one way that it could go")
    back = N_("Back to the puzzle")
    obstacle = N_("This only shows the solution. Go back to the puzzle to play it.")

    def __init__(self, app: App, attempt: Attempt, solution: Hint) -> None:
        table = attempt.table_for(solution.line)
        super().__init__(app, table, table.step_count - len(solution.line.plies), solution)
        self._attempt = attempt

    def _advice(self, ui: Frame, render: RenderState[AnyView]) -> Advice:
        return Advice(words.solution_text(self._attempt, self._hint), theme.GOLD)


class PuzzleScene(TableScene):
    def __init__(self, app: App, visit: Visit) -> None:
        self.visit, self.table = visit, visit.new_attempt()
        super().__init__(app, TableController(app, self.table))
        self.controller.phones = None
        self.verdict: Verdict | None = None
        self.pointed: Hashable = None
        self._ended = self._wants_solution = self._revealed = False
        self._version = self.table.version
        self._opening = read_plan(self.table.first_view, visit.task.solution)

    @property
    def busy(self) -> bool:
        judging = self._ended and self.verdict is None
        return judging or self.visit.explaining or super().busy

    def update(self, dt: float) -> None:
        controller = self.controller
        controller.update(dt)
        self._check_end()
        if not self._app.scenes.controls.held:
            self._game_table.update(self._render(), dt)
        if self._ended and self.verdict is None and controller.playback.at_rest:
            self._judge()
        if self._wants_solution and not self.visit.explaining:
            self._show_solution()

    def _play(self, plan: Plan) -> None:
        self._revealed = False
        super()._play(plan)
        self._check_end()

    def _check_end(self) -> None:
        """Holding the playback also stops the rivals from moving."""
        if not self._ended and self._version != self.table.version:
            self._version, self._ended = self.table.version, self.table.ended
            if self._ended:
                self.controller.playback.hold_at(self.table.last_event())

    def _judge(self) -> None:
        self.verdict = self.table.verdict()
        if self.verdict and self.verdict.result is not Result.UNJUDGED:
            self._app.sound.play("win" if self._solved else "refuse")
            self.visit.finish(solved=self._solved)

    @property
    def _solved(self) -> bool:
        return self.verdict is not None and self.verdict.result is Result.SOLVED

    # What the buttons do.

    def retry(self) -> None:
        self._app.scenes.pop()
        self._app.scenes.push(PuzzleScene(self._app, self.visit))

    def undo(self) -> None:
        if self._ended:
            self.retry()
        else:
            super().undo()

    def _hint(self) -> None:
        """The first hint is a sentence, and the second points at the first step."""
        self.visit.take_hint()
        if self._ended or (self._pointing and self.table.tried):
            self.retry()

    def _ask_for_solution(self) -> None:
        if not (self.visit.solution or self.visit.explaining):
            self.visit.explain(self.table)
        self._wants_solution = True

    def _show_solution(self) -> None:
        self._wants_solution = False
        if (solution := self.visit.solution) is None:
            self._app.scenes.refuse(_("The solution could not be worked out. Try again."))
            return
        if not self._solved:
            self.visit.finish(solved=False)
        self._revealed = True
        self._app.scenes.push(SolutionScene(self._app, self.table, solution))

    def _go_on(self) -> None:
        self._app.scenes.pop()
        self.visit.go_on()

    # The table.

    def _render(self) -> RenderState[AnyView]:
        render = super()._render()
        return replace(render, current=render.current and not self._ended)

    def _prompt(self, render: RenderState[AnyView]) -> tuple[int, str]:
        """A game's last log line may be far too long for the prompt."""
        if render.view.actor == OVER and render.event is None:
            return NOBODY, _("The game is over")
        return super()._prompt(render)

    def _obstacle(self) -> str:
        return _("This try is over. Press Retry to start again.") if self._ended else ""

    def _question(self, render: RenderState[AnyView], plan: Plan, warning: str | None) -> str:
        return ""

    def _lay_out(self, ui: Frame) -> Layout:
        """Two lines are always kept, so that the board holds still when the verdict comes."""
        room = super()._lay_out(ui).band.w - 4 * _PAD
        tall = max(prose.height(ui, self._text(), _WORDS, room), 2 * ui.line_height(_WORDS))
        return Layout(ui, self._game_table.hand_height, tall + 2 * _PAD)

    def _text(self) -> str:
        """The band's text: the task, the verdict or the solution."""
        table, solution = self.table, self.visit.solution
        if self.verdict and self._solved and solution and table.followed_solution:
            return (
                f"{words.verdict_text(table, self.verdict)} {words.reasons_text(table, solution)}"
            )
        if self._revealed and solution and not self._solved:
            return _("**The solution:** {text}").format(text=words.solution_text(table, solution))
        if self.verdict:
            return words.verdict_text(table, self.verdict)
        if self._ended and self.controller.playback.at_rest:
            return _("The coach is judging your move…")
        return _("{title}: {task}").format(title=self.visit.title(), task=words.task_text(table))

    def _first_hint(self) -> str:
        solution = self.visit.solution
        return words.first_hint(self.table, solution) if solution else ""

    @property
    def _pointing(self) -> bool:
        visit = self.visit
        return visit.hints > 1 or (
            visit.hints == 1 and not (visit.explaining or self._first_hint())
        )

    def _advice(self, ui: Frame, render: RenderState[AnyView]) -> Advice | None:
        visit = self.visit
        if visit.explaining and (visit.hints == 1 or self._wants_solution):
            return Advice(_("The coach is thinking…"), theme.GOLD)
        if self._ended:
            return None
        if self._pointing and not self.table.tried:
            return Advice(_("Hint: begin where the pointer shows."), theme.GOLD)
        if visit.hints and (hint := self._first_hint()):
            return Advice(hint, theme.GOLD)
        return super()._advice(ui, render)

    def _draw_guidance(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        colour = theme.GOOD if self._solved else theme.WARNING if self.verdict else theme.GOLD
        band, text, room = layout.band, self._text(), layout.band.w - 4 * _PAD
        ui.halo(band, colour, 20, 0.5)
        ui.plate(band, theme.mix(ui.skin.solid, colour, 0.1), colour)
        ui.add(Hotspot("band", band, focusable=False))
        top = band.centery - prose.height(ui, text, _WORDS, room) / 2
        prose.draw(ui, text, _WORDS, (band.x + 2 * _PAD, top), room)
        last, self.pointed = self.pointed, None
        if self._pointing and render.live and not self.table.tried:
            self.pointed = self._game_table.next_press(render, self._opening)
            camera = self._game_table.camera
            if spot := pointer.reach(ui, camera, self.pointed, new=self.pointed != last):
                pointer.point_at(ui, spot)

    def _draw_choices(self, ui: Frame, room: FRect, render: RenderState[AnyView]) -> float:
        if not self._ended:
            return super()._draw_choices(ui, room, render)
        step = widgets.row_height(ui) + GAP
        if self.verdict:
            onward = Button(_("Next puzzle"), self._go_on, pygame.K_n, name="next puzzle")
            retry = Button(_("Retry"), self.retry, name="retry", icon="again")
            other, main = (retry, onward) if self._solved else (onward, retry)
            for n, spec in ((2, other), (1, replace(main, main=True))):
                box = FRect(room.x, room.bottom + GAP - n * step, room.w, step - GAP)
                widgets.button(ui, box, spec)
        return 2 * step

    def _draw_corners(self, ui: Frame, layout: Layout) -> None:
        self._draw_fit(ui, layout)
        # A half-made choice has first claim on Esc.
        taken = any(pygame.K_ESCAPE in spot.keys for spot in ui.hotspots)
        escape, moved = None if taken else pygame.K_ESCAPE, bool(self.table.tried)
        back = Button(_("Undo"), self.undo, pygame.K_z, dimmed=not moved, name="Undo")
        if moved and self.controller.undo_refusal and not self._ended:
            back = replace(back, label=_("Retry"), press=self.retry)
        about = tooltip(_("Hint"), _("Press it again to see the first step."))
        widgets.button_row(
            ui,
            layout.corner,
            back,
            Button(_("Hint"), self._hint, pygame.K_h, tooltip=about, name="Hint"),
            Button(_("Solution"), self._ask_for_solution, name="solution"),
        )
        widgets.button_row(
            ui,
            layout.menu,
            Button(_("Rules"), self._open_rules, pygame.K_F1, name="Rules"),
            Button(_("Puzzles"), self._app.scenes.pop, escape, name="leave"),
        )
