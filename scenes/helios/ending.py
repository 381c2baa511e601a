"""The wormhole flares into a sun, and the winner's colonies light up as a constellation."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import sin

from pygame import BLEND_RGBA_SUB, FRect, Surface, Vector2
from pygame.transform import smoothscale

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.tween import ease_out, overshoot, smooth, span, there_and_back
from rules.core.language import _
from rules.helios.contract import HeliosView
from scenes.core import flourish
from scenes.core.ending import REVEAL, SECONDS, Ending, Stage
from scenes.core.layout import Layout
from scenes.helios.board import Starmap
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import Colour

_FLARE, _FIRST_STAR, _LAST_STAR = 0.8, 1.4, 3.3
_NIGHT: Colour = (3, 3, 18, 196)
_CORONA: tuple[tuple[float, Colour], ...] = (
    (5.2, (255, 96, 40)),
    (3.2, (255, 170, 60)),
    (2.1, (255, 226, 140)),
    (1.6, theme.WHITE),
    (1.2, theme.WHITE),
)
"""The sun's glows from the outside in, each with its radius in hex radii."""
_GLINT = "helios/vista/glint.png"
_CAPTION = theme.Style("Exo2-Bold", 26, 0.3)


class HeliosEnding(Ending[HeliosView]):
    sounds = (_FLARE, "blast"), (_FIRST_STAR, "shield")

    def __init__(self, stage: Stage[HeliosView], starmap: Starmap) -> None:
        super().__init__(stage)
        self._starmap = starmap

    def draw(self, ui: Frame, layout: Layout, t: float) -> None:
        self.draw_board(ui, layout)
        state, place, board = self.render.view.state, self._starmap.place, layout.board
        sun, radius = place(state.board.wormhole), self._starmap.camera.radius
        stars = {}
        for seat in self.winners:
            player = state.players[seat]
            # A winner with no colony, as after an early resignation, has its ship for a star.
            stars[seat] = [place(cell) for cell in sorted({*player.colonies} or {player.ship})]
        box = ui.pixels(board)
        holes = tuple((*(at * ui.scale - box.topleft),) for each in stars.values() for at in each)
        ui.stamp(_night(box.size, holes, ui.px(radius)), board.center, smooth(span(t, 0, 1.6)))
        _draw_sun(ui, sun, radius, t)
        for seat, places in stars.items():
            _draw_constellation(ui, places, sun, radius, theme.SEATS[seat], t)
        self._draw_captions(ui, board, span(t, REVEAL, REVEAL + 0.8))

    def _draw_captions(self, ui: Frame, board: FRect, shown: float) -> None:
        for row, seat in enumerate(self.winners if shown else ()):
            text = _("The constellation of {name}").format(name=self.render.seats[seat].name)
            at = Vector2(board.x + 46, board.y + 42 + 40 * row)
            ui.icon(shapes.EMBLEMS[seat], at, 24, theme.SEATS[seat], shown)
            ink = theme.mix(theme.SEATS[seat], theme.WHITE, 0.6)
            ui.text(text, _CAPTION, at + Vector2(26, 0), ink, alpha=shown)


def links(stars: Sequence[Vector2], start: Vector2) -> Iterator[tuple[Vector2, Vector2]]:
    """Join the stars by a minimum spanning tree, which grows from the one nearest to `start`.

    Each star comes once, after the star that it joins. The first is joined to itself.
    """
    first, *waiting = sorted(stars, key=start.distance_to)
    joined = [first]
    yield first, first
    while waiting:
        old, new = min(product(joined, waiting), key=lambda pair: pair[0].distance_to(pair[1]))
        waiting.remove(new)
        joined.append(new)
        yield old, new


def _draw_sun(ui: Frame, at: Vector2, radius: float, t: float) -> None:
    lit, flash = span(t, _FLARE - 0.2, _FLARE + 0.3), there_and_back(span(t, _FLARE - 0.1, 2.2))
    ui.glow(at, radius, theme.WHITE, span(t, 0.1, _FLARE))
    flourish.rays(ui, at, radius * 5, (255, 200, 110), 0.4 * lit + 0.6 * flash)
    for reach, colour in _CORONA:
        ui.glow(at, radius * reach, colour, lit)
    ui.stamp(shapes.disc(ui.px(radius * 0.62), (255, 252, 236)), at, lit)
    ui.stamp(_streak(ui.px(radius * 18), ui.px(radius * 0.5)), at, 0.5 * lit + 0.5 * flash)
    ui.glow(at, radius * 7.5, (255, 236, 200), flash)
    flourish.ripple(ui, at, radius * 7, (255, 226, 170), span(t, _FLARE, _FLARE + 1.1))


def _draw_constellation(
    ui: Frame, stars: Sequence[Vector2], sun: Vector2, radius: float, colour: Colour, t: float
) -> None:
    pace, pale = (_LAST_STAR - _FIRST_STAR) / len(stars), theme.mix(colour, theme.WHITE, 0.7)
    timed = [(_FIRST_STAR + n * pace, *link) for n, link in enumerate(links(stars, sun))]
    for due, start, end in timed[1:]:
        if drawn := span(t, due - pace, due):
            for ink, width in ((theme.mix(colour, theme.INK, 0.45), 9), (colour, 6), (pale, 3)):
                ui.segment(start, start.lerp(end, drawn), ink, width)
    for index, (due, _start, at) in enumerate(timed):
        if born := span(t, due, min(due + 0.6, SECONDS)):
            ui.glow(at, radius * 1.7, colour, ease_out(born))
            ui.glow(at, radius * 0.75, theme.WHITE, born)
            flourish.ripple(ui, at, radius * 1.8, pale, born)
            twinkle = 1 + 0.14 * sin(ui.ambient_time * 2.2 + index * 2.4)
            ui.sprite(_GLINT, at, radius * 2.4 * round(overshoot(born) * twinkle, 1))


@cached
def _night(size: tuple[int, int], holes: tuple[tuple[float, ...], ...], radius: int) -> Surface:
    """A dark veil for the board, which leaves the planets at `holes` lit."""
    veil, hole = shapes.blank(size), shapes.shadow(round(radius * 1.6))
    veil.fill(_NIGHT)
    for centre in holes:
        veil.blit(hole, hole.get_rect(center=centre), special_flags=BLEND_RGBA_SUB)
    return veil


@cached
def _streak(width: int, height: int) -> Surface:
    return smoothscale(shapes.glow(64, (255, 240, 214)), (width, height))
