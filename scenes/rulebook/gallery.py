"""Looking through a game's cards, factions or characters."""

from functools import partial

from pygame import FRect

from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.scroll import BAR, Scroll
from scenes.core.course import Entry, Gallery
from sprites.shapes import CLEAR

_GAP = 16
_TILE = 200


class GalleryView:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery, self._scroll = gallery, Scroll("gallery")
        self._chosen = 0

    def draw(self, ui: Frame, rect: FRect) -> None:
        detail = FRect(0, rect.y, ui.grown(400, 0.5), rect.h).move_to(right=rect.right)
        self._draw_grid(ui, FRect(rect.topleft, (detail.x - rect.x - BAR - 20, rect.h)))
        if entries := self._gallery.entries:
            self._draw_entry(ui, detail, entries[self._chosen])

    def _draw_grid(self, ui: Frame, rect: FRect) -> None:
        entries, aspect = self._gallery.entries, self._gallery.aspect
        across = max(round(rect.w / (_TILE * aspect**0.5 + _GAP)), 2)
        width = (rect.w - _GAP * across) / across
        step = width / aspect + ui.line_height(theme.SMALL) + _GAP + 6
        top = self._scroll.attach(ui, rect, -(-len(entries) // across) * step + _GAP / 2)
        with ui.clipped(rect):
            for index, entry in enumerate(entries):
                row, column = divmod(index, across)
                corner = _GAP / 2 + column * (width + _GAP), _GAP / 2 + row * step - top
                tile = FRect(corner, (width, width / aspect)).move(rect.topleft)
                choose = partial(setattr, self, "_chosen", index)
                # One that is out of sight keeps its place, so that the arrows can reach it.
                pointed = ui.add(Hotspot(("entry", index), tile, choose, shape=rect.collidepoint))
                if pointed and ui.by_keys:
                    self._chosen = index
                    self._scroll.reveal(row * step, (row + 1) * step, rect.h)
                if tile.inflate(0, 80).colliderect(rect):
                    self._draw_tile(ui, tile, entry, index == self._chosen, pointed)

    def _draw_tile(self, ui: Frame, tile: FRect, entry: Entry, chosen: bool, pointed: bool) -> None:
        entry.draw(ui, tile)
        if chosen or pointed:
            ui.panel(tile.inflate(10, 10), CLEAR, theme.GOLD if chosen else theme.WHITE, 16, 3)
        at = tile.centerx, tile.bottom + 8 + ui.line_height(theme.SMALL) / 2
        ui.text(
            entry.title, theme.SMALL, at, theme.GOLD if chosen else theme.TEXT, 0.5, tile.w + 10
        )

    def _draw_entry(self, ui: Frame, rect: FRect, entry: Entry) -> None:
        ui.panel(rect, ui.skin.well)
        inner, aspect = rect.inflate(-44, -44), self._gallery.aspect
        title = ui.paragraph_height(entry.title, theme.HEADING, inner.w)
        kind = ui.paragraph_height(entry.kind, theme.STRONG, inner.w)
        words = sum(prose.height(ui, text, theme.BODY, inner.w) + 10 for text in entry.text)
        tall = min(inner.w / aspect, inner.h - title - kind - words - 3 * widgets.GAP)
        y = inner.y
        if tall > 60:
            entry.draw(ui, FRect(inner.centerx - tall * aspect / 2, y, tall * aspect, tall))
            y += tall + widgets.GAP
        y += ui.paragraph(entry.title, theme.HEADING, (inner.x, y), inner.w)
        y += (
            ui.paragraph(entry.kind, theme.STRONG, (inner.x, y), inner.w, theme.MUTED) + widgets.GAP
        )
        for text in entry.text:
            y += prose.draw(ui, text, theme.BODY, (inner.x, y), inner.w) + 10
