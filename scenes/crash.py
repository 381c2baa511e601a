"""Crash handling: save the game, write a report, and tell the player where both are."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import msgspec
import pygame

from engine.content.files import plain_text
from engine.match.report import Filed, file_report
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.scene_stack import Scene
from engine.ui.widgets import GAP, Button
from rules.core.language import N_, _
from scenes.app import App
from scenes.common import art
from scenes.common.dialog import PAD, Sheet, rows
from scenes.games import PRESENTATIONS
from scenes.menus import screens


def report(app: App, error: Exception) -> Filed:
    """Write the save and the report. Raises OSError if they cannot be written anywhere."""
    from scenes.table.scene import TableScene  # The home screen appears sooner without it.

    scenes = app.scenes.stack
    controller = next((s.controller for s in scenes[::-1] if isinstance(s, TableScene)), None)
    facts = {
        "pygame": pygame.version.ver,
        "scenes": [type(scene).__name__ for scene in scenes],
        "window": list(map(round, app.scenes.controls.window)),
        "viewer": controller.viewer if controller else None,
        "settings": msgspec.to_builtins(app.settings, enc_hook=plain_text),
    }
    if controller:
        return controller.table.file_report(app.folder, error, facts)
    return file_report(app.folder, error, None, facts)


@contextmanager
def catch_crashes(app: App) -> Iterator[None]:
    """On an unexpected error, write a report and show the crash screen."""
    try:
        yield
    except Exception as error:
        if app.scenes.stack and isinstance(app.scenes.top, CrashScene):
            raise  # The crash screen itself has failed.
        try:
            scene = CrashScene(app, report(app, error))
        except OSError as failure:
            scene = CrashScene(app, failure)
        if sys.stderr:
            traceback.print_exception(error)
            for label, text in scene.messages:
                print(f"starboard: {label} {text}", file=sys.stderr)
        app.scenes.notice = None
        app.scenes.show(scene)


class CrashScene(Scene):
    def __init__(self, app: App, filed: Filed | OSError) -> None:
        self._buttons = [Button(N_("Quit"), app.quit)]
        if isinstance(filed, OSError):
            save, self.messages = None, [(N_("No report could be written:"), f"{filed.strerror}.")]
        else:
            save = filed.save
            self.messages = [(N_("A report that reproduces the error is in"), str(filed.report))]
            show = partial(app.show_folder, filed.report.parent)
            self._buttons.append(Button(N_("Show report"), show))
        self._buttons.append(Button(N_("Home"), app.go_home, pygame.K_ESCAPE, main=not save))
        if save:
            self.messages.insert(0, (N_("Your game is saved in"), str(save)))
            self._buttons.append(
                Button(N_("Continue"), partial(screens.save, app, save), main=True)
            )

    def draw(self, ui: Frame) -> None:
        art.draw_dimmed_cover(ui, next(iter(PRESENTATIONS.values())))
        width, line = ui.grown(1100, 0.9), ui.line_height(theme.STRONG)
        inner = width - 2 * PAD
        heights = [line + ui.paragraph_height(text, theme.BODY, inner) for _, text in self.messages]
        height = sum(heights) + GAP * len(heights) + rows(ui, 2)
        sheet = Sheet(ui, _("Something went wrong"), width, height)
        sorry = _("Starboard had an internal error. You did nothing wrong.")
        ui.text(sorry, theme.BODY, sheet.row(widgets.row_height(ui) - 16).topleft, room=inner)
        for (label, text), row in zip(self.messages, map(sheet.row, heights), strict=True):
            ui.paragraph(label, theme.STRONG, row.topleft, inner)
            ui.paragraph(text, theme.BODY, (row.x, row.y + line), inner, theme.GOLD)
        sheet.row(4)
        widgets.button_row(ui, sheet.row(), *self._buttons)
