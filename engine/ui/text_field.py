"""A one-line text field."""

from collections.abc import Callable, Hashable

from pygame import FRect
from pygame.math import clamp

from engine.ui import theme, typeset
from engine.ui.editing import Editor
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import focus_ring
from rules.core.language import ngettext, shown
from sprites.shapes import CLEAR

_STYLE = theme.STRONG
_SELECTED = (52, 84, 150)


def text_field(
    ui: Frame,
    rect: FRect,
    name: Hashable,
    text: str,
    change: Callable[[str], object],
    limit: int,
    done: Callable[[], object] = lambda: None,
) -> None:
    """The first press selects all of the text, and a later one places the caret.

    `change` is called for each key, and `done` when the field is left.
    """
    controls, inner = ui.controls, rect.inflate(-32, 0)
    editor = controls.editor if controls.editor and controls.editor.name == name else None

    def press() -> None:
        if editor:
            editor.end_composition()
            x = controls.point.x - inner.x + editor.scroll
            places = range(len(editor.text) + 1)
            editor.place(min(places, key=lambda i: abs(_caret_x(ui, editor.text, i) - x)))
        else:
            controls.start_editing(Editor(name, shown(text), change, limit, not ui.by_keys, done))

    pointed = ui.add(Hotspot(name, rect, press, keeps_editing=editor is not None))
    edge = theme.GOLD if editor else theme.MUTED if pointed else ui.skin.edge
    ui.panel(rect, ui.skin.well, ui.skin.ink(edge), 12)
    if editor:
        with ui.clipped(inner.inflate(8, 0)):
            _draw_editing(ui, inner, editor)
        if editor.overflowed:
            _draw_limit(ui, rect, limit)
        return
    if pointed:
        focus_ring(ui, rect)
    ui.text(text, _STYLE, inner.midleft, room=inner.w)


def _draw_limit(ui: Frame, field: FRect, limit: int) -> None:
    """Say that text was left out. It goes above the field, where nothing is drawn later."""
    text = ngettext(
        "Only {count} character fits, so the rest was left out.",
        "Only {count} characters fit, so the rest was left out.",
        limit,
    ).format(count=limit)
    box = FRect(0, 0, ui.measure(text, theme.SMALL) + 28, ui.line_height(theme.SMALL) + 14)
    box = box.move_to(bottomleft=(field.x, field.y - 4)).clamp(ui.rect)
    ui.panel(box, ui.skin.well, theme.WARNING, 10, 2)
    ui.text(text, theme.SMALL, box.center, theme.WARNING, 0.5)


def _draw_editing(ui: Frame, inner: FRect, editor: Editor) -> None:
    text, caret, (start, end) = editor.text, editor.caret, editor.selection
    if editor.composition:  # It is shown in place of the selection.
        text = text[:start] + editor.composition + text[end:]
        caret = end = start + len(editor.composition)
    x, height = _caret_x(ui, text, caret), ui.line_height(_STYLE)
    hidden = max(ui.measure(text, _STYLE) - inner.w, 0)
    editor.scroll = clamp(clamp(editor.scroll, x - inner.w, x), 0, hidden)
    left, top = inner.x - editor.scroll, inner.centery - height / 2
    editor.caret_box = FRect(left + x - 1, top, 2, height)
    edges = [left + _caret_x(ui, text, index) for index in range(start, end + 1)]
    span = FRect(min(edges), top, max(edges) - min(edges), height)
    if editor.composition:
        ui.panel(FRect(span.x, span.bottom - 2, span.w, 2), ui.skin.ink(theme.TEXT), CLEAR, 1)
    elif start < end:
        ui.panel(span.inflate(4, 0), theme.GOLD if ui.skin.paper else _SELECTED, CLEAR, 4)
    ui.text(text, _STYLE, (left, inner.centery))
    if editor.composition or start == end:
        ui.panel(editor.caret_box, ui.skin.ink(theme.GOLD), CLEAR, 1)


def _caret_x(ui: Frame, text: str, index: int) -> float:
    return typeset.caret_x(text, index, _STYLE.font, ui.font_px(_STYLE)) / ui.scale
