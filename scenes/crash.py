"""An unexpected error: the game is saved, a report is written, and the player is told where."""

import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

import msgspec
import pygame

from engine.match.report import Filed, file_report
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.scene_stack import Scene
from engine.ui.widgets import GAP, Button
from scenes.app import App
from scenes.common import art
from scenes.common.dialog import PAD, Sheet, rows
from scenes.common.folders import show_folder
from scenes.games import PRESENTATIONS
from scenes.menus.load import open_save
from scenes.table.scene import TableScene


def report(app: App, error: Exception) -> Filed:
    """Write the save and the report, and show nothing. Raises OSError if no folder takes them."""
    scenes = app.scenes.stack
    controller = next(
        (scene.controller for scene in scenes[::-1] if isinstance(scene, TableScene)), None
    )
    facts = {
        "pygame": pygame.version.ver,
        "scenes": [type(scene).__name__ for scene in scenes],
        "window": list(map(round, app.scenes.controls.window)),
        "viewer": controller.viewer if controller else None,
        "settings": msgspec.to_builtins(app.settings),
    }
    if controller:
        return controller.table.file_report(app.folder, error, facts)
    return file_report(app.folder, error, None, facts)


@contextmanager
def catch_crashes(app: App) -> Iterator[None]:
    """Turn an error into a report, and a screen that says so."""
    try:
        yield
    except Exception as error:
        if app.scenes.stack and isinstance(app.scenes.top, CrashScene):
            raise  # not even that screen works
        try:
            mishap = CrashScene(app, report(app, error))
        except OSError as failure:
            mishap = CrashScene(app, failure)
        if sys.stderr:
            traceback.print_exception(error)
            for what, where in mishap.messages:
                print(f"starboard: {what} {where}", file=sys.stderr)
        app.scenes.notice = None
        app.scenes.show(mishap)


class CrashScene(Scene):
    def __init__(self, app: App, filed: Filed | OSError) -> None:
        self._app = app
        self.messages: list[tuple[str, str]] = []
        self._buttons = [Button("Quit", app.quit)]
        if isinstance(filed, OSError):
            self.messages.append(("No report could be written:", f"{filed.strerror}."))
        else:
            self.messages.append(("A report that replays the error is in", str(filed.report)))
            self._buttons.append(
                Button("Show report", partial(show_folder, app, filed.report.parent))
            )
        save = None if isinstance(filed, OSError) else filed.save
        self._buttons.append(Button("Home", app.go_home, pygame.K_ESCAPE, main=not save))
        if save:
            self.messages.insert(0, ("Your game is saved in", str(save)))
            self._buttons.append(Button("Continue", partial(open_save, app, save), main=True))

    def draw(self, ui: Frame) -> None:
        art.draw_dimmed_cover(ui, next(iter(PRESENTATIONS.values())))
        width, line = ui.grown(1100, 0.9), ui.line_height(theme.STRONG)
        inner = width - 2 * PAD
        heights = [
            line + ui.paragraph_height(where, theme.BODY, inner) for _, where in self.messages
        ]
        height = sum(heights) + GAP * len(heights) + rows(ui, 2)
        sheet = Sheet(ui, "Something went wrong", width, height)
        sorry = "Starboard met an error of its own. It is nothing that you did."
        ui.text(sorry, theme.BODY, sheet.row(widgets.row_height(ui) - 16).topleft, room=inner)
        for (what, where), tall in zip(self.messages, heights, strict=True):
            row = sheet.row(tall)
            ui.paragraph(what, theme.STRONG, row.topleft, inner)
            ui.paragraph(where, theme.BODY, (row.x, row.y + line), inner, theme.GOLD)
        sheet.row(4)
        widgets.button_row(ui, sheet.row(), *self._buttons)
