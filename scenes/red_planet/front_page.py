"""The newspaper that reports who has won Mars."""

from collections.abc import Sequence
from random import Random

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, FRect, Surface
from pygame.transform import grayscale

from engine.match.seats import portraits_of
from engine.rivals.cast import Mood
from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.widgets import columns
from rules.core.errors import listed
from rules.core.language import _, ngettext
from scenes.red_planet.context import Render
from scenes.red_planet.palette import PARCHMENT, SOOT
from sprites import materials, shapes
from sprites.shapes import CLEAR

PAGE = FRect(0, 0, 420, 640)
_MASTHEAD = theme.Style("Exo2-Bold", 42, 0)
_HEADLINE = theme.Style("Bangers-Regular", 68, 0)
_RED = 170, 36, 24
_MARGIN = 22


def paint(width: int, render: Render, winners: Sequence[int]) -> Surface:
    """`width` is in pixels."""
    page = Canvas(shapes.blank((width, round(width * PAGE.h / PAGE.w))), scale=width / PAGE.w)
    sheet = PAGE.inflate(-8, -8)
    page.panel(sheet.move(3, 3), (176, 150, 112), SOOT, 2)
    with page.clipped(sheet):
        materials.cover(page.surface, materials.grained(128, PARCHMENT, (5, 5, 14), (60, 60, 12)))
    page.panel(sheet, CLEAR, SOOT, 2)
    inner = PAGE.inflate(-2 * _MARGIN, -2 * _MARGIN)

    def rule(y: float, thickness: float) -> None:
        page.surface.fill(SOOT, page.pixels(FRect(inner.x, y, inner.w, thickness)))

    _draw_fitted(page, _("The Mars Gazette"), _MASTHEAD, inner.move_to(h=56))
    rule(80, 4)
    page.text(_("Special edition").upper(), theme.LABEL, (inner.centerx, 97), _RED, 0.5, inner.w)
    rule(111, 1.5)
    names = listed((render.seats[seat].name for seat in winners), "and")
    headline = ngettext("Mars goes to {names}!", "{names} share Mars!", len(winners))
    _draw_fitted(page, headline.format(names=names), _HEADLINE, inner.move_to(y=116, h=176))
    _draw_photograph(page, inner.move_to(y=296, h=216), render, winners)
    rule(522, 1.5)
    rng = Random(1)
    for column in columns(inner.move_to(y=532, h=3), 3):  # Small print, too fine to read.
        for line in range(10):
            box = column.move(0, line * 9).move_to(w=column.w * min(rng.uniform(0.6, 2.4), 1))
            page.surface.fill(theme.mix(PARCHMENT, SOOT, 0.42), page.pixels(box))
    return page.surface


def _draw_fitted(page: Canvas, text: str, style: theme.Style, box: FRect) -> None:
    """Draw centred text, at a size at which no name is broken across lines."""
    longest = max(page.measure(word, style) for word in text.split()) + 16
    style = style._replace(size=int(style.size * min(box.w / longest, 1)))
    while page.paragraph_height(text, style, box.w - 12) > box.h:
        style = style._replace(size=int(style.size * 0.85))
    lines, step = page.wrap(text, style, box.w - 12), page.line_height(style) * 0.86
    for row, line in enumerate(lines):
        y = box.centery + (row + 0.5 - len(lines) / 2) * step
        page.text(f" {line} ", style, (box.centerx, y), SOOT, 0.5)


def _draw_photograph(page: Canvas, box: FRect, render: Render, winners: Sequence[int]) -> None:
    """The winners in sepia, in front of Mars."""
    page.picture("red_planet/cover.jpg", box)
    side, portraits = min(box.w / len(winners) - 8, box.h - 16), portraits_of(render.seats)
    for seat, slot in zip(winners, columns(box, len(winners), 0), strict=True):
        frame = FRect(0, 0, side, side).move_to(center=slot.center)
        page.disc(frame.center, side / 2 + 4, PARCHMENT)
        page.picture(f"portraits/{portraits[seat]}-{Mood.WINNING}.jpg", frame, side / 2)
    photograph = page.surface.subsurface(page.pixels(box))
    photograph.blit(grayscale(photograph.copy()))
    photograph.fill((44, 26, 12), special_flags=BLEND_RGB_ADD)
    photograph.fill(PARCHMENT, special_flags=BLEND_RGB_MULT)
    page.panel(box, CLEAR, SOOT, 1, 2)
