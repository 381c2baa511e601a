"""Watches the text that is drawn, and notes any that is untranslated, clipped or overlapping."""

import re
import sys
from contextlib import ExitStack, contextmanager
from itertools import combinations
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from pygame import FRect

from engine.rivals.cast import rivals
from engine.ui import canvas as canvas_module
from engine.ui import popups, prose, theme, typeset
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.scroll import Scroll
from rules import GAMES
from rules.core.language import shown

PEOPLE = "Ann", "Bea", "Cyd", "Dov", "Eve", "Fay"
_NAMES = [
    *(game.title for game in GAMES.values()),
    *(rival.name for rival in rivals().values()),
    *PEOPLE,
    "Starboard",
    "English",
    Path.home().name,
]
_AS_WRITTEN = re.compile(
    rf"\S*[/\\]\S*|\S+\.\w{{3,4}}\b|\b({'|'.join(map(re.escape, _NAMES))})\b", re.I
)
"""Paths, file names and proper names, which no language translates."""
_ENGLISH = re.compile(r"\w[aeiouy]|[aeiouy]\w", re.IGNORECASE)
"""The pseudo-locale has no plain vowel. A letter on its own is the name of a key."""
_SLACK = 3


class _Written(NamedTuple):
    text: str
    box: FRect
    source: str


class Proofreader:
    def __init__(self, *, pseudo):
        self.faults = {}
        """An example of each kind of fault, for each line of code that draws one."""
        self.stop = ""
        self.scenes = set()
        """The classes of the scenes that have been inspected."""
        self._pseudo = pseudo
        self._sheets = {}
        self._inspected = None

    def report(self):
        return [f"{kind} at {source}: {about}" for (kind, source), about in self.faults.items()]

    @contextmanager
    def watching(self):
        """Cached pictures, such as cards, are read whenever they are made."""
        hooks = [
            (Canvas, "text", self._text),
            (Canvas, "paragraph", self._paragraph),
            (prose, "draw", self._paragraph),
            (Canvas, "panel", self._panel),
            (Canvas, "plate", self._panel),
            (Canvas, "button_face", self._panel),
            (Scroll, "attach", self._scrolls),
            (typeset, "render", self._render),
        ]
        with ExitStack() as stack:
            for owner, name, hook in hooks:
                stack.enter_context(patch.object(owner, name, _around(getattr(owner, name), hook)))
            yield self
        self._check_overlaps()

    def inspect(self, driver, stop):
        """Read the top scene and each of its tooltips. Nothing is painted."""
        self.stop, scenes = stop, driver.scenes
        skin = next(scene for scene in reversed(scenes.stack) if not scene.overlay).skin
        ui = Frame(driver.surface, driver.app.settings, driver.controls, skin=skin)
        self._inspected = ui
        self.scenes.update(type(scenes.top).__mro__)
        with ui.recording(), patch.object(Frame, "layer", lambda *arguments: arguments[-1]()):
            scenes.top.draw(ui)
            self._check_overlaps()
            for spot in ui.hotspots:
                if spot.tooltip and (tooltip := spot.tooltip()):
                    self.stop = f"{stop}, the tooltip of {spot.name!r}"
                    popups.draw_tooltip(ui, tooltip, tooltip.beside or spot.rect)
                    self._check_overlaps()
        self._inspected, self.stop = None, stop

    def read(self, text, source=None):
        """Check some text only for being translated."""
        if self._pseudo and _ENGLISH.search(_AS_WRITTEN.sub("", text)):
            self._note("untranslated", source or _source(), text)

    def _note(self, kind, source, text):
        if (
            "popups" in source
        ):  # All tooltips are drawn by one line, so their hotspots tell them apart.
            source += f" ({self.stop.partition('tooltip of ')[2].partition(',')[0]})"
        self.faults.setdefault((kind, source), f"{text!r} in {self.stop}")

    def _sheet(self, canvas):
        """Return what a canvas holds, or None for a passing frame, whose text may be in motion."""
        if isinstance(canvas, Frame) and canvas is not self._inspected:
            return None
        return self._sheets.setdefault(canvas, {"written": [], "panels": [], "scrolls": []})

    def _render(self, real, text, *more):
        self.read(text)
        return real(text, *more)

    def _text(self, real, canvas, text, style, at, colour=theme.TEXT, align=0, room=None, alpha=1):
        if not (words := shown(text)):
            return 0
        scale, source = canvas.scale, _source()
        limits = 0 if room is None else max(canvas.px(room), 1), canvas.px(canvas_module.MIN_SIZE)
        kept, size, pixels = typeset.fitted(words, style.font, canvas.font_px(style), *limits)
        self.read(words, source)
        if kept != words:
            self._note("cut short", source, words)
        width, height = pixels / scale, size / scale * 0.7
        if (sheet := self._sheet(canvas)) and alpha:
            box = FRect(at[0] - width * align, at[1] - height / 2, width, height)
            self._place(canvas, sheet, _Written(words, box, source))
        if canvas is self._inspected:
            return width
        return real(canvas, text, style, at, colour, align, room, alpha)

    def _place(self, canvas, sheet, line):
        box, clip = line.box, FRect([n / canvas.scale for n in canvas.surface.get_clip()])
        # A page is first measured on a surface with no height.
        scrolls = clip.h < 2 or any(area.colliderect(clip) for area in sheet["scrolls"])
        if scrolls:
            box = box.move_to(centery=clip.centery, h=0)
        # A number on a piece may leave the board's area with the camera.
        if (
            clip.h >= 2
            and not line.text.isdigit()
            and not clip.inflate(_SLACK, _SLACK).contains(box)
        ):
            self._note("clipped", line.source, line.text)
        if not line.box.colliderect(clip):
            return
        panel = _panel_at(sheet, line.box.center)
        if panel and not panel.left - _SLACK <= box.left <= box.right <= panel.right + _SLACK:
            self._note("outside its panel", line.source, line.text)
        sheet["written"].append(line._replace(box=line.box.clip(clip).inflate(-_SLACK, -_SLACK)))

    def _paragraph(self, real, canvas, text, style, at, room, *more, **named):
        height = real(canvas, text, style, at, room, *more, **named)
        sheet, line = self._sheet(canvas), canvas.line_height(style)
        panel = sheet and height and _panel_at(sheet, (at[0] + room / 2, at[1] + line / 2))
        if panel and at[1] + height - line / 4 > panel.bottom and not sheet["scrolls"]:
            self._note("below its panel", _source(), shown(text))
        return height

    def _panel(self, real, canvas, rect, fill=None, *more, **named):
        if (sheet := self._sheet(canvas)) and (fill is None or len(fill) == 3 or fill[3] > 200):
            sheet["panels"].append(FRect(rect))
            covered = [w for w in sheet["written"] if rect.collidepoint(w.box.center)]
            sheet["written"][:] = (w for w in sheet["written"] if w not in covered)
        if canvas is not self._inspected:
            real(canvas, rect, fill, *more, **named)

    def _scrolls(self, real, scroll, ui, rect, *more):
        if sheet := self._sheet(ui):
            sheet["scrolls"].append(rect)
        return real(scroll, ui, rect, *more)

    def _check_overlaps(self):
        for sheet in self._sheets.values():
            for a, b in combinations(sheet["written"], 2):
                if a.text != b.text and a.box.colliderect(b.box):  # A shadow repeats its text.
                    self._note("overlap", f"{a.source} and {b.source}", f"{a.text} | {b.text}")
        self._sheets.clear()


def _panel_at(sheet, point):
    panels = (panel for panel in reversed(sheet["panels"]) if panel.h > 12)  # The rest are lines.
    return next((panel for panel in panels if panel.collidepoint(point)), None)


def _around(real, hook):
    return lambda *arguments, **named: hook(real, *arguments, **named)


def _source():
    """Return the nearest line of a scene, or of the popups, that led to this call."""
    frame = sys._getframe(2)
    while frame.f_back and not _is_source(frame.f_code.co_filename):
        frame = frame.f_back
    return f"{'/'.join(Path(frame.f_code.co_filename).parts[-2:])}:{frame.f_lineno}"


def _is_source(file):
    shared = file.endswith(("dialog.py", "flourish.py", "comic.py")) and "rulebook" not in file
    return file.endswith("popups.py") or ("scenes" in file and not shared)
