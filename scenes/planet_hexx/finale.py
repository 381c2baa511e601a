"""The winner's story, shown word by word as a page of a comic that can be saved."""

import io
import re
from itertools import accumulate, count
from math import inf
from pathlib import Path

import pygame
from pygame import FRect, Surface, Vector2

from engine.storage import write_atomically
from engine.ui import theme, widgets
from engine.ui.canvas import Canvas
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.scene_stack import Scene
from engine.ui.tween import overshoot, span
from engine.ui.widgets import GAP, Button
from rules.core.language import N_, _
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import EDGES, Card
from rules.planet_hexx.state import GameState
from scenes.app import App
from scenes.core.render_state import RenderState
from scenes.planet_hexx import comic, faces, mission_file, palette, pieces, story
from sprites import pictures

PAGE = FRect(0, 0, 1600, 900)
_TEXT = FRect(70, 452, 1460, 390)
_RADIUS = 112
_WORD_SECONDS = 0.17
_BLANK_SECONDS = 0.9
_MISSING = N_("something or other")


def uploads(state: GameState, seat: int) -> tuple[list[Card | None], list[str]]:
    """The hex on each edge of a seat's mission, and the words that it puts in the story."""
    cards = [None if card is None else state.card(card) for card in state.players[seat].uploads]
    return cards, [card.name if card else _MISSING for card in cards]


class Finale(Scene):
    overlay = True

    def __init__(self, app: App, render: RenderState[HexxView], seat: int) -> None:
        self._app, self._seat, state = app, seat, render.view.state
        mission = state.players[seat].mission
        assert mission is not None
        self._hero, self._mission = render.seats[seat].name, mission
        self._cards, self._names = uploads(state, seat)
        words, _ = self._set(Canvas(Surface((1, 1)), scale=1))
        self._blanks = [word.edge for word in words]
        pauses = (_WORD_SECONDS if edge is None else _BLANK_SECONDS for edge in self._blanks)
        self._due = list(accumulate(pauses, initial=0.6))[:-1]
        """When each word appears."""
        settings = self._app.settings
        self._clock = inf if settings.reduced_motion or settings.speed == "instant" else 0.0
        self._page: tuple[Canvas, list[story.Word], theme.Style] | None = None
        self._printed = self._pasted = 0
        """How many words are drawn on the cached page, and how many have their hex there too."""
        self._saved: Path | None = None

    @property
    def told(self) -> int:
        """How many words have been read out."""
        return sum(due <= self._clock for due in self._due)

    @property
    def busy(self) -> bool:
        return self.told < len(self._due)

    def update(self, dt: float) -> None:
        before = self.told
        self._clock += dt
        if (now := self.told) > before:
            self._app.sound.play("tick" if self._blanks[now - 1] is None else "level")

    def draw(self, ui: Frame) -> None:
        row = widgets.row_height(ui)
        room = FRect(20, 20, ui.rect.w - 40, ui.rect.h - row - 40 - 2 * GAP)
        box = PAGE.fit(room)
        ui.add(Hotspot("hurry", ui.rect, self._hurry, keys=(pygame.K_SPACE,), focusable=False))
        size = ui.pixels(box).size
        if self._page is None or self._page[0].surface.size != size:
            self._page, self._printed, self._pasted = self._blank_page(size), 0, 0
        page, words, style = self._page
        done = self._printed, self._pasted
        for word in words[self._printed : self.told]:
            story.draw(page, self._mission, word, style)
        self._printed = self.told
        while self._pasted < len(words) and self._arrived(self._pasted) == 1:
            self._paste(page, PAGE, words[self._pasted])
            self._pasted += 1
        if done != (self._printed, self._pasted):
            ui.mark_dirty(ui.pixels(box))
        ui.put(page.surface, *ui.pixels(box).topleft)
        if self._pasted < self.told:
            self._paste(ui, box, words[self._pasted], self._arrived(self._pasted))
        bar = FRect(0, 0, ui.grown(640), row).move_to(midtop=(box.centerx, box.bottom + 2 * GAP))
        keep = (
            [] if self._app.in_kiosk else [Button(_("Save as a picture"), self._save, pygame.K_s)]
        )
        results = Button(
            _("Results"), self._app.scenes.pop, pygame.K_ESCAPE, main=True, name="finale"
        )
        widgets.button_row(ui, bar, *keep, results)

    def _hurry(self) -> None:
        self._clock = inf

    def _arrived(self, index: int) -> float:
        seconds = 1e-6 if self._blanks[index] is None else 0.35
        return span(self._clock, self._due[index], self._due[index] + seconds)

    def _set(self, page: Canvas) -> tuple[list[story.Word], theme.Style]:
        return story.fitted(page, self._mission, self._names, _TEXT, 48)

    def _blank_page(self, size: tuple[int, int]) -> tuple[Canvas, list[story.Word], theme.Style]:
        page = Canvas(Surface(size, depth=32), scale=size[0] / PAGE.w)
        page.surface.fill(palette.PAPER)
        sky = FRect(24, 24, PAGE.w - 48, 400)
        page.picture("planet_hexx/splash.jpg", sky)
        page.panel(sky, (0, 0, 0, 0), palette.INK, 2, 6)
        page.panel(FRect(24, 436, sky.w, 440), (0, 0, 0, 0), palette.INK, 2, 6)
        title = comic.lettering(self._mission.name, page.px(88), palette.YELLOW)
        page.stamp(title, (PAGE.centerx, 92), zoom=min(page.px(1180) / title.width, 1))
        page.stamp(pictures.turned(pieces.image(self._seat, page.px(300)), 60, 0.5), (130, 108))
        starring = " {} ".format(_("Starring {name}").format(name=self._hero))
        tag = FRect(0, 0, page.measure(starring, palette.HEADLINE) + 24, 54)
        comic.paper(page, tag.move_to(center=(PAGE.centerx, 168)), theme.SEATS[self._seat])
        page.text(starring, palette.HEADLINE, (PAGE.centerx, 168), palette.INK, 0.5)
        for edge, kind in enumerate(self._mission.edges):
            mission_file.draw_socket(page, kind, _panel(edge), _RADIUS * 0.9)
        credit = _("Mission to Planet Hexx") + " "
        page.text(credit, palette.CAPTION, (PAGE.w - 44, 854), palette.FADED_INK, 1)
        return page, *self._set(page)

    def _paste(self, ui: Canvas, page: FRect, word: story.Word, t: float = 1) -> None:
        """The hex that fills a blank, on its way from the word to its panel."""
        if word.edge is not None and (card := self._cards[word.edge]):
            at = Vector2(word.box.center).lerp(_panel(word.edge), min(t * 1.4, 1))
            scale = page.w / PAGE.w
            face = faces.face(card, ui.px(_RADIUS * scale))
            ui.stamp(face, at * scale + page.topleft, zoom=overshoot(t))

    def _save(self) -> None:
        page, words, style = self._blank_page((round(PAGE.w), round(PAGE.h)))
        for word in words:
            story.draw(page, self._mission, word, style)
            self._paste(page, PAGE, word)
        data = io.BytesIO()
        pygame.image.save(page.surface, data, "story.png")
        folder = self._app.folder / "stories"
        stem = re.sub(r"[^a-z0-9]+", "-", self._mission.name.lower()).strip("-")[:60] or "story"
        try:
            names = (folder / f"{stem}-{number}.png" for number in count(1))
            path = self._saved or next(name for name in names if not name.exists())
            write_atomically(path, data.getvalue())
        except OSError as error:
            self._app.scenes.refuse(
                _("The picture could not be saved ({strerror}).").format(strerror=error.strerror)
            )
        else:
            self._saved = path
            self._app.scenes.say(_("Saved as {path}").format(path=path))


def _panel(edge: int) -> Vector2:
    return Vector2(PAGE.centerx + (edge - (EDGES - 1) / 2) * 248, 312)
