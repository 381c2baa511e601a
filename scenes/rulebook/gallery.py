"""A scrolling grid of a game's cards, factions or characters, beside the chosen one's details."""

from functools import partial
from math import ceil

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
        self._draw_grid(ui, rect.move_to(w=detail.x - rect.x - BAR - 20))
        if entries := self._gallery.entries:
            self._draw_entry(ui, detail, entries[self._chosen])

    def _draw_grid(self, ui: Frame, rect: FRect) -> None:
        entries, aspect = self._gallery.entries, self._gallery.aspect
        columns = max(round(rect.w / (_TILE * aspect**0.5 + _GAP)), 2)
        width = (rect.w - _GAP * columns) / columns
        step = width / aspect + ui.line_height(theme.SMALL) + _GAP + 6
        top = self._scroll.attach(ui, rect, ceil(len(entries) / columns) * step + _GAP / 2)
        with ui.clipped(rect):
            for index, entry in enumerate(entries):
                row, column = divmod(index, columns)
                corner = _GAP / 2 + column * (width + _GAP), _GAP / 2 + row * step - top
                tile = FRect(corner, (width, width / aspect)).move(rect.topleft)
                choose = partial(setattr, self, "_chosen", index)
                # Tiles that are scrolled out of view keep a hotspot, for the arrow keys.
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
        ink = theme.GOLD if chosen else theme.TEXT
        ui.text(entry.title, theme.SMALL, at, ink, 0.5, tile.w + 10)

    def _draw_entry(self, ui: Frame, rect: FRect, entry: Entry) -> None:
        ui.panel(rect, ui.skin.well)
        inner, aspect = rect.inflate(-44, -44), self._gallery.aspect
        title = ui.paragraph_height(entry.title, theme.HEADING, inner.w)
        kind = ui.paragraph_height(entry.kind, theme.STRONG, inner.w)
        body = sum(prose.height(ui, text, theme.BODY, inner.w) + 10 for text in entry.text)
        height = min(inner.w / aspect, inner.h - title - kind - body - 3 * widgets.GAP)
        y = inner.y
        if height > 60:
            entry.draw(ui, FRect(inner.centerx - height * aspect / 2, y, height * aspect, height))
            y += height + widgets.GAP
        y += ui.paragraph(entry.title, theme.HEADING, (inner.x, y), inner.w)
        y += ui.paragraph(entry.kind, theme.STRONG, (inner.x, y), inner.w, theme.MUTED)
        y += widgets.GAP
        for text in entry.text:
            y += prose.draw(ui, text, theme.BODY, (inner.x, y), inner.w) + 10
