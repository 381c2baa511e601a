"""The list of one game's puzzles: those that ship with it, and the player's own mistakes."""

from functools import partial

from pygame import FRect

from engine.profiles import daily
from engine.puzzles import progress
from engine.puzzles.progress import PROGRESS
from engine.puzzles.shipped import shipped_puzzles
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, tooltip
from engine.ui.widgets import GAP, Button
from rules.core.errors import BadInputError
from rules.core.game import Game
from rules.core.language import N_, _, ngettext, pgettext
from scenes.app import App
from scenes.common.dialog import Confirm, Dialog, Sheet, draw_label, rows
from scenes.common.wording import format_date
from scenes.puzzles.scene import PuzzleScene
from scenes.puzzles.visit import Visit

_GOALS = {
    "best": ("eye", N_("Find the best move")),
    "score": ("flag", N_("Reach a score this turn")),
    "win": ("crown", N_("Win this turn")),
}
_MARKS = {
    "alone": ("star", theme.GOLD, N_("Solved with no hint and no retry")),
    "helped": ("tick", theme.GOOD, N_("Solved")),
}
_TILE = 104


class PuzzlesDialog(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game, self._puzzles = game, shipped_puzzles(game.key)
        self._read()

    def draw(self, ui: Frame) -> None:
        grades = (
            pgettext("puzzles", "Easy"),
            pgettext("puzzles", "Medium"),
            pgettext("puzzles", "Hard"),
        )
        label, own = ui.line_height(theme.LABEL), ui.grown(72, 0.8)
        height = len(grades) * (label + _TILE + 2 * GAP) + own + GAP + rows(ui, 1)
        title = _("{game} puzzles").format(game=self._game.title)
        sheet = Sheet(ui, title, ui.grown(1120, 0.5), height, "bolt")
        across = -(-len(self._puzzles) // len(grades))
        for row, grade in enumerate(grades):
            ui.text(grade.upper(), theme.LABEL, sheet.row(label).midleft, theme.MUTED)
            boxes = widgets.columns(sheet.row(_TILE), across or 1)
            for index, box in zip(range(row * across, len(self._puzzles)), boxes, strict=False):
                self._draw_tile(ui, box, index)
        self._draw_own(ui, sheet.row(own))
        buttons = [self.back(_("Back"))]
        if (first := self._unsolved_after(-1)) is not None:
            text = _("Solve puzzle {number}").format(number=first + 1)
            buttons.append(Button(text, partial(self.open, first), main=True, name="next puzzle"))
        widgets.button_row(ui, sheet.row(), *buttons)

    def open(self, index: int) -> None:
        app, puzzle = self.app, self._puzzles[index]

        def record(solved: bool, helped: bool) -> None:
            if solved:
                progress.mark_solved(app.profiles, puzzle.id, helped=helped)
                self._read()

        def go_on() -> None:
            if (following := self._unsolved_after(index)) is not None:
                self.open(following)

        def title() -> str:
            return _("Puzzle {number}").format(number=index + 1)

        visit = Visit(app, puzzle.match(self._game), puzzle.task, title, record, go_on)
        app.scenes.push(PuzzleScene(app, visit))

    def open_own(self) -> None:
        """Open the mistake that has been due for longest, if any is."""
        app, today = self.app, daily.today()
        if not (due := self._stored.due(self._game.key, today)):
            return
        key, own = due[0], self._stored.own[due[0]]

        def record(solved: bool, helped: bool) -> None:
            progress.reschedule(app.profiles, key, today, passed=solved and not helped)
            self._read()

        def forget() -> None:
            progress.forget_mistake(app.profiles, key)
            self._read()

        def title() -> str:
            return _("From one of your games")

        try:
            start = progress.open_mistake(app.profiles, key, own)
        except BadInputError as error:
            # It goes to the back of the queue, so that it cannot block the others.
            progress.postpone(app.profiles, key, today)
            self._read()
            heading = _("This puzzle cannot be opened")
            app.scenes.push(Confirm(app, heading, str(error), _("Stop offering it"), forget))
        else:
            visit = Visit(app, start, own.task, title, record, self.open_own)
            app.scenes.push(PuzzleScene(app, visit))

    def _read(self) -> None:
        self._stored = self.app.profiles.read(PROGRESS)

    def _unsolved_after(self, index: int) -> int | None:
        order = [*range(index + 1, len(self._puzzles)), *range(index)]
        return next((n for n in order if self._puzzles[n].id not in self._stored.solved), None)

    def _draw_tile(self, ui: Frame, rect: FRect, index: int) -> None:
        puzzle = self._puzzles[index]
        icon, task = _GOALS[puzzle.task.goal]
        mark = self._stored.solved.get(puzzle.id)
        icon, colour, state = _MARKS[mark] if mark else (icon, theme.MUTED, N_("Not solved yet"))
        about = partial(tooltip, _(task), _(state))
        pointed = ui.add(Hotspot(("puzzle", index), rect, partial(self.open, index), about))
        edge = theme.WHITE if pointed else colour if mark else ui.skin.edge
        ui.panel(rect, ui.skin.well if mark else ui.skin.raised, edge, 14, 2)
        ui.text(str(index + 1), theme.HEADING, (rect.centerx, rect.y + 34), align=0.5)
        ui.icon(icon, (rect.centerx, rect.bottom - 28), 28, colour)
        if pointed:
            widgets.focus_ring(ui, rect, 14)

    def _draw_own(self, ui: Frame, rect: FRect) -> None:
        key, stored = self._game.key, self._stored
        waiting, due = stored.waiting(key), len(stored.due(key, daily.today()))
        ui.panel(rect, ui.skin.well, theme.GOLD if due else ui.skin.edge, 14)
        inner = rect.inflate(-40, 0)
        if due:
            note = ngettext("{n} mistake is ready.", "{n} mistakes are ready.", due).format(n=due)
            box = FRect(0, 0, inner.w / 4, widgets.row_height(ui))
            box.midright, inner.w = (rect.right - GAP, rect.centery), inner.w - box.w
            widgets.button(ui, box, Button(_("Put it right"), self.open_own, lit=True, name="own"))
        elif waiting:
            day = format_date(stored.own[waiting[0]].due)
            note = _("The next mistake comes back on {date}.").format(date=day)
        else:
            note = _("Clear mistakes from your reviews come back here after a few days.")
        draw_label(ui, inner, _("From your games"), note)
