"""The dialog in which a person chooses a portrait and a colour."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from engine.rivals.cast import PORTRAITS, Mood
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import GAP
from rules.core.language import N_, _
from scenes.app import App
from scenes.common.dialog import Dialog, Sheet, rows
from scenes.common.portraits import draw_portrait
from sprites.shapes import CLEAR

_COLOUR_NAMES = N_("Blue"), N_("Orange"), N_("Green"), N_("Pink"), N_("Yellow"), N_("Silver")
_ACROSS, _TILE = 4, 204


class PortraitPicker(Dialog):
    def __init__(
        self,
        app: App,
        portrait: str,
        colour: int | None,
        on_change: Callable[[str, int | None], object],
    ) -> None:
        """`on_change` gets the portrait and the colour as soon as either is chosen."""
        super().__init__(app)
        self._portrait, self._colour, self._on_change = portrait, colour, on_change

    def draw(self, ui: Frame) -> None:
        swatch, width = 84 + ui.line_height(theme.STRONG), ui.grown(940, 0.5)
        height = 2 * (_TILE + GAP) + swatch + GAP + rows(ui, 1) + GAP
        sheet = Sheet(ui, _("Choose a portrait and a colour"), width, height, "person")
        for start in range(0, len(PORTRAITS), _ACROSS):
            tiles = widgets.columns(sheet.row(_TILE), _ACROSS)
            for tile, key in zip(tiles, PORTRAITS[start:], strict=False):
                self._draw_portrait(ui, tile, key)
        for colour, tile in enumerate(widgets.columns(sheet.row(swatch), len(theme.PALETTE))):
            self._draw_colour(ui, tile, colour)
        sheet.row(0.1)
        widgets.button(ui, widgets.columns(sheet.row(), 3)[-1], self.back(_("Done"), main=True))

    def _draw_portrait(self, ui: Frame, rect: FRect, key: str) -> None:
        chosen, choose = key == self._portrait, partial(self._choose, key, self._colour)
        pointed = draw_tile(ui, rect, ("portrait", key), choose, chosen=chosen)
        ring = dict(enumerate(theme.PALETTE)).get(self._colour or 0, theme.GOLD)
        mood = Mood.PLEASED if chosen or pointed else Mood.CALM
        draw_portrait(ui, key, rect.center, _TILE / 2 - GAP, mood, ring if chosen else ui.skin.edge)

    def _draw_colour(self, ui: Frame, rect: FRect, colour: int) -> None:
        chosen, choose = colour == self._colour, partial(self._choose, self._portrait, colour)
        draw_tile(ui, rect, ("colour", colour), choose, chosen=chosen)
        centre = rect.centerx, rect.y + 42
        ui.disc(centre, 27, theme.PALETTE[colour])
        if chosen:
            ui.icon("tick", centre, 28, theme.INK)
        at = rect.centerx, (rect.y + 70 + rect.bottom) / 2
        ui.text(_(_COLOUR_NAMES[colour]), theme.STRONG, at, align=0.5, room=rect.w - GAP)

    def _choose(self, portrait: str, colour: int | None) -> None:
        self._portrait, self._colour = portrait, colour
        self._on_change(portrait, colour)


def draw_tile(
    ui: Frame, rect: FRect, name: tuple[str, object], press: Callable[[], object], *, chosen: bool
) -> bool:
    """Draw the background of one choice in a grid, and return whether it has the focus."""
    pointed = ui.add(Hotspot(name, rect, press))
    edge = theme.GOLD if chosen else theme.WHITE if pointed else CLEAR
    ui.panel(rect, ui.skin.raised if chosen or pointed else ui.skin.well, edge, 16, 2.5)
    if pointed:
        widgets.focus_ring(ui, rect, 16)
    return pointed
