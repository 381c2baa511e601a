"""Saying that a move cannot be undone, and asking before one is made."""

from collections.abc import Callable, Hashable
from dataclasses import replace

from pygame import FRect

from engine.match.preview import Finality
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Tooltip
from engine.ui.scene_stack import Scene
from engine.ui.widgets import GAP, Button
from rules.core.language import _
from scenes.app import App
from scenes.common.dialog import Dialog
from scenes.core.layout import Layout
from scenes.table import pointer

_PAD = 20


def undo_note(finality: Finality) -> str:
    return {
        Finality.CHANCE: _("This cannot be undone: a roll or a draw follows."),
        Finality.REVEAL: _("This cannot be undone: it reveals something hidden."),
        Finality.GAME_OVER: _("This ends the game."),
        Finality.REACTION: _("This cannot be undone once a rival has had the chance to react."),
        Finality.RIVAL: _("You can undo this only until a rival acts."),
    }[finality]


def add_undo_note(ui: Frame, finality: Finality, buttons: FRect) -> None:
    """End the tooltip of the hotspot that has the focus with a note on undoing its move.

    The tooltip of one of the `buttons` keeps clear of them all.
    """
    note, ink = undo_note(finality), theme.FAINT if finality is Finality.RIVAL else theme.GOLD
    if (spot := pointer.find(ui, ui.controls.focus)) is None:
        return
    plain, beside = spot.tooltip, buttons if buttons.collidepoint(spot.rect.center) else None

    def noted() -> Tooltip:
        if plain and (about := plain()):
            return about._replace(lines=[*about.lines, (note, ink)])
        return Tooltip(note, beside=beside)

    ui.hotspots[ui.hotspots.index(spot)] = replace(spot, tooltip=noted)


class ConfirmMove(Dialog):
    """A question in the place of the prompt, so that the board and the cards stay in sight."""

    overlay = False

    def __init__(
        self,
        app: App,
        table: Scene,
        pressed: Hashable,
        text: str,
        go_on: Callable[[], object],
    ) -> None:
        super().__init__(app)
        self.skin, self.panels, self.text = table.skin, table.panels, text
        self._table, self._pressed, self._go_on = table, pressed, go_on

    def draw(self, ui: Frame) -> None:
        # The move is previewed as if it were still pointed at.
        focus, ui.controls.focus = ui.controls.focus, self._pressed
        self._table.draw(ui)
        ui.controls.focus = focus
        if spot := pointer.find(ui, self._pressed):
            pointer.outline(ui, spot)
        ui.hotspots = []
        with ui.styled(self.panels):
            self._draw_question(ui)

    def _draw_question(self, ui: Frame) -> None:
        buttons = FRect(0, 0, ui.grown(420, 0.6), widgets.row_height(ui))
        bar = Layout(ui, 0).band
        room, head = bar.w - buttons.w - 3 * _PAD - 44, ui.line_height(theme.PROMPT)
        bar.h = head + ui.paragraph_height(self.text, theme.BODY, room) + 2 * GAP + 8
        ui.halo(bar, theme.GOLD, 26, 0.7)
        ui.plate(bar, theme.mix(ui.skin.solid, theme.GOLD, 0.1), theme.GOLD)
        ui.icon("warning", (bar.x + _PAD + 16, bar.centery), 32, theme.GOLD)
        x, y = bar.x + _PAD + 48, bar.y + GAP + 2
        ui.text(_("Are you sure?"), theme.PROMPT, (x, y + head / 2), theme.GOLD)
        ui.paragraph(self.text, theme.BODY, (x, y + head + 2), room)
        buttons.midright = bar.right - _PAD, bar.centery
        confirm = Button(_("Go ahead"), self._confirm, main=True, name="confirm")
        cancel = replace(self.back(_("Cancel")), name="Cancel")
        widgets.button_row(ui, buttons, cancel, confirm)

    def _confirm(self) -> None:
        self.close()
        self._go_on()
