"""The on-screen keyboard, shown when a text field is opened by touch or with the mouse."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.editing import Editor
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from rules.core.language import _, pgettext

_PAGES = {
    "abc": ("1234567890-", "qwertyuiop", "asdfghjkl'", "zxcvbnm,."),
    "àé#": ("áàâäãåæçčďð", "éèêëěęíìîïı", "łñňóòôöõøőœ", "řšśßúùûüýžż"),
    "абв": ("ёъіїєґ-'", "йцукенгшщзх", "фывапролджэ", "ячсмитьбю"),
    "αβγ": ("άέήίόύώ", "ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
    "@:!": ("1234567890", "@#&*+=_/", ":;!?\"'()", ".,-%€$£"),
}
_KEY, _GAP, _PAD, _COLUMNS = (88, 60), 8, 18, 11
_LETTER = theme.Style("Inter-SemiBold", 28, 0.2)


def draw(ui: Frame, editor: Editor) -> None:
    """Draw it at the bottom of the screen, or at the top if it would hide the field."""
    step_x, step_y = _KEY[0] + _GAP, _KEY[1] + _GAP
    board = FRect(0, 0, _COLUMNS * step_x - _GAP + 2 * _PAD, 5 * step_y - _GAP + 2 * _PAD)
    board.midbottom = ui.rect.centerx, ui.rect.bottom - 12
    if any(h.name == editor.name and h.rect.colliderect(board) for h in ui.hotspots):
        board.top = 12
    ui.halo(board, theme.BLACK, 26)
    ui.panel(board, ui.skin.solid, theme.GOLD, 20, 1.5)
    ui.add(Hotspot("keyboard", board, focusable=False, keeps_editing=True))

    def key(name: str, label: str, box: FRect, press: Callable[[], object], lit: bool) -> None:
        pointed = ui.add(Hotspot(("key", name), box.inflate(_GAP, _GAP), press, keeps_editing=True))
        fill = theme.mix(ui.skin.raised, theme.WHITE, 0.14 * pointed)
        ui.panel(box, theme.GOLD if lit else fill, radius=10)
        style = _LETTER if len(label) == 1 else theme.STRONG
        ui.text(label, style, box.center, theme.INK if lit else theme.TEXT, 0.5, box.w - 10)

    before = editor.text[: editor.selection[0]]
    capital = editor.shifted ^ (before[-1:] in ("", " "))
    for row, letters in enumerate(_PAGES[editor.page]):
        x, y = board.centerx - (len(letters) * step_x - _GAP) / 2, board.y + _PAD + row * step_y
        for column, letter in enumerate(letters):
            label = letter.upper() if capital and len(letter.upper()) == 1 else letter
            box = FRect((x + column * step_x, y), _KEY)
            key(letter, label, box, partial(editor.write, label), False)

    pages = list(_PAGES)
    next_page = pages[(pages.index(editor.page) + 1) % len(pages)]
    last_row = FRect(board.x + _PAD, board.y + _PAD + 4 * step_y, board.w - 2 * _PAD, _KEY[1])
    cells = widgets.columns(last_row, 14, _GAP)
    for name, label, first, last, press, lit in (
        (
            "shift",
            _("Shift"),
            0,
            1,
            partial(setattr, editor, "shifted", not editor.shifted),
            capital,
        ),
        ("page", next_page, 2, 3, partial(setattr, editor, "page", next_page), False),
        ("space", pgettext("a key", "Space"), 4, 9, partial(editor.write, " "), False),
        ("delete", _("Delete"), 10, 11, editor.erase, False),
        ("done", _("Done"), 12, 13, ui.controls.stop_editing, True),
    ):
        key(name, label, cells[first].union(cells[last]), press, lit)
