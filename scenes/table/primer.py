"""A game on one page: enough to start playing."""

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from scenes.app import App
from scenes.menus.dialog import PAD, Dialog, Sheet, rows
from scenes.table.parts import Look

_COLUMN_GAP = 28


class Primer(Dialog):
    def __init__(self, app: App, title: str, look: Look) -> None:
        super().__init__(app)
        self._title, self._lessons = title, look.lessons

    def draw(self, ui: Frame) -> None:
        lessons, width = self._lessons, min(ui.grown(1560, 0.5), ui.rect.w - 40)
        column = widgets.columns(FRect(0, 0, width - 2 * PAD, 0), len(lessons), _COLUMN_GAP)[0].w
        art, head = column * 9 / 16, ui.line_height(theme.BUTTON) + 26
        text = max(ui.paragraph_height(lesson.text, theme.BODY, column) for lesson in lessons)
        height = art + head + text + 16
        sheet = Sheet(ui, f"How to play {self._title}", width, height + GAP + rows(ui, 1))
        boxes = widgets.columns(sheet.row(height), len(lessons), _COLUMN_GAP)
        for number, (box, lesson) in enumerate(zip(boxes, lessons, strict=True), 1):
            ui.picture(lesson.picture, FRect(box.topleft, (column, art)), 14)
            at = box.x, box.y + art + head / 2 + 4
            ui.text(f"{number}  {lesson.title}", theme.BUTTON, at, theme.GOLD, room=column)
            ui.paragraph(lesson.text, theme.BODY, (box.x, box.y + art + head), column)
        row = sheet.row()
        done = widgets.columns(row, 4)[-1]
        hint = "Point at anything to learn what it does. Keys: Tab, arrows, Enter; + and − zoom."
        ui.text(hint, theme.BODY, row.midleft, theme.MUTED, room=done.x - row.x - GAP)
        widgets.button(ui, done, self.back("Got it", main=True))
