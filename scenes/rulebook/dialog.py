"""The rulebook dialog, with topics at the left and a page or a gallery beside them."""

from functools import partial

import pygame
from pygame import FRect, Surface

from engine.ui import theme, widgets
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, shortcut
from engine.ui.scroll import BAR, Scroll
from engine.ui.widgets import GAP, Button
from rules.core import language
from rules.core.game import Game, Setup
from rules.core.language import N_
from scenes.app import App
from scenes.common import art
from scenes.common.dialog import PAD, Dialog, draw_sheet
from scenes.core.presentation import Presentation
from scenes.rulebook import book, page
from scenes.rulebook.gallery import GalleryView
from sprites.shapes import CLEAR

_ROW = 48


class RulebookDialog(Dialog):
    def __init__(
        self, app: App, game: Game, presentation: Presentation, setup: Setup, topic: str = ""
    ) -> None:
        super().__init__(app)
        self._title, self._presentation = game.title, presentation
        self._setup = setup
        self._read()
        self.topic = topic or book.OVERVIEW
        self._in_gallery = self.topic not in self._topics
        self._contents, self._scroll = Scroll("contents", keys=False), Scroll("page")
        self._topic_changed = True
        self._page: tuple[object, Surface] | None = None

    def _read(self) -> None:
        course, self._language = self._presentation.course, language.current()
        self._topics = book.topics(course.rules)
        self._galleries = {each.title: GalleryView(each) for each in course.galleries(self._setup)}

    def _heading(self, title: str, is_gallery: bool) -> str:
        return title if is_gallery else self._topics[title].title

    def draw(self, ui: Frame) -> None:
        if self._language is not language.current():
            self._read()
        sheet = FRect(0, 0, min(ui.grown(1640, 0.4), ui.rect.w - 40), min(ui.rect.h - 48, 1200))
        sheet.center = ui.rect.center
        draw_sheet(ui, sheet)
        inner, row = sheet.inflate(-2 * PAD, -56), widgets.row_height(ui)
        left = FRect(inner.x, inner.y + row + GAP, ui.grown(340, 0.5), inner.h - row - GAP)
        body = FRect(left.right + PAD, left.y, inner.right - left.right - PAD, left.h)
        close = FRect(0, inner.y, ui.grown(170, 0.6), row).move_to(right=inner.right)
        sidebar = FRect(sheet.x + GAP, sheet.y + GAP, left.right - sheet.x, sheet.h - 2 * GAP)
        ui.panel(sidebar, ui.skin.well, CLEAR)
        title = FRect(left.x, sheet.y + 16, left.w - GAP, left.y - sheet.y - 20)
        art.draw_title(ui, self._presentation, self._title, title)
        at = body.x, close.centery
        next_box = close.move(-close.w - GAP, 0)
        heading = self._heading(self.topic, self._in_gallery)
        ui.text(heading, theme.NUMBER, at, room=next_box.x - body.x - GAP)
        self._draw_contents(ui, left)
        if self._in_gallery:
            self._galleries[self.topic].draw(ui, body)
        else:
            self._draw_page(ui, body.move_to(w=body.w - BAR - 4))
        pages = self._pages
        following = pages[(pages.index((self.topic, self._in_gallery)) + 1) % len(pages)]
        turn = partial(self._turn_to, *following)
        widgets.button(ui, next_box, Button(N_("Next"), turn, name="next topic", icon="next"))
        widgets.button(ui, close, self.back(N_("Close")))
        ui.add(shortcut("close rules", self.close, pygame.K_F1))

    @property
    def _pages(self) -> list[tuple[str, bool]]:
        """Each page's title, and whether the page is a gallery."""
        return [(t, False) for t in self._topics] + [(t, True) for t in self._galleries]

    def _draw_contents(self, ui: Frame, rect: FRect) -> None:
        pages = self._pages
        if len(pages) * _ROW > rect.h:
            rect = rect.move_to(w=rect.w - BAR)
        step = min(max(rect.h / len(pages), _ROW), ui.grown(56, 0.3))
        top = self._contents.attach(ui, rect, len(pages) * step - 1)
        with ui.clipped(rect):
            for index, (title, is_gallery) in enumerate(pages):
                box = FRect(rect.x, rect.y + index * step - top, rect.w, step)
                name = "gallery" if is_gallery else "topic", title
                turn = partial(self._turn_to, title, is_gallery)
                pointed = ui.add(Hotspot(name, box, turn, shape=rect.collidepoint))
                here = (title, is_gallery) == (self.topic, self._in_gallery)
                if (pointed and ui.by_keys) or (here and self._topic_changed):
                    self._contents.reveal(index * step, (index + 1) * step, rect.h)
                if here or pointed:
                    edge = theme.WHITE if pointed and ui.by_keys else theme.GOLD if here else CLEAR
                    ui.panel(box.inflate(0, -4), ui.skin.raised, edge, 10, 2)
                ink, x = theme.GOLD if here else theme.TEXT, box.x + 16
                if is_gallery:
                    ui.icon("cards", (x + 10, box.centery), 20, theme.GOLD)
                    x += 32
                heading = self._heading(title, is_gallery)
                ui.text(heading, theme.STRONG, (x, box.centery), ink, room=box.right - x - 10)
        self._topic_changed = False

    def _draw_page(self, ui: Frame, rect: FRect) -> None:
        key = self.topic, self._language, rect.w, ui.scale, ui.text_scale
        if self._page is None or self._page[0] != key:
            self._page = key, self._typeset(ui, rect.w)
        picture, box = self._page[1], ui.pixels(rect)
        top = self._scroll.attach(ui, rect, picture.height / ui.scale)
        with ui.clipped(rect):
            ui.put(picture, box.x, box.y - round(top * ui.scale))

    def _typeset(self, ui: Frame, width: float) -> Surface:
        """Draw the page twice: first to measure its height, and then on a surface that tall."""
        height = 0.0
        for _ in range(2):
            surface = Surface((ui.px(width), ui.px(height)), depth=32)
            surface.fill(ui.skin.solid)
            canvas = Canvas(surface, ui.text_scale, ui.scale, ui.skin)
            height = page.draw(canvas, self._topics[self.topic].blocks, FRect(0, 4, width, 0)) + 4
        return surface

    def _turn_to(self, title: str, is_gallery: bool) -> None:
        self.topic, self._in_gallery, self._scroll = title, is_gallery, Scroll("page")
        self._topic_changed = True
