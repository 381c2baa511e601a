"""Draws what a booth kit adds to the screens: its logo, its colour, and its offer with a code."""

import pygame
from pygame import FRect, Surface, Vector2

from engine.kiosk.kit import Exhibit, Kit
from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.qr_code import draw_qr_code
from engine.ui.theme import Style
from rules.core.language import _
from scenes.core import own_pictures
from sprites import pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

_OFFER = Style("Inter-SemiBold", 36, 0)
_LINK = Style("Inter-Medium", 21, 0)
_PROMPT = Style("Exo2-Bold", 22, 0)
_PAD = 18
_LONGEST_TYPED = 50
_DARK = 0.18
"""Below this luminance, white shows better on a colour than black does."""


def luminance(colour: Colour) -> float:
    red, green, blue = ((part / 255) ** 2.2 for part in colour[:3])
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def ink_on(fill: Colour) -> Colour:
    return theme.WHITE if luminance(fill) < _DARK else theme.BLACK


def light(accent: Colour) -> Colour:
    """Return the accent, lightened if it could not be read as text on a dark panel."""
    tints = (theme.mix(accent, theme.WHITE, step / 10) for step in range(11))
    return next(tint for tint in tints if luminance(tint) >= 0.36)


def fitted(ui: Frame, text: str, style: Style, room: FRect) -> Style:
    """Return the style at the largest size at which all of the text fits, up to its own."""
    while style.size > 8 and ui.paragraph_height(text, style, room.w) > room.h:
        style = style._replace(size=style.size - 1 - style.size // 24)
    return style


def draw_fitted(
    ui: Frame, text: str, style: Style, rect: FRect, colour: Colour = theme.TEXT, align: float = 0.5
) -> None:
    """Draw wrapped text in the middle of `rect`. It is shrunk to fit, and never cut."""
    style = fitted(ui, text, style, rect)
    width = ui.balanced(text, style, rect.w) if " " in text else rect.w
    top = rect.centery - ui.paragraph_height(text, style, width) / 2
    ui.paragraph(text, style, (rect.x + (rect.w - width) * align, top), width, colour, align)


def draw_logo(ui: Frame, kit: Kit, rect: FRect, align: float = 0.5) -> float:
    """Draw the kit's logo as large as fits, and return its width, which is 0 if it has none."""
    if not own_pictures.available(kit.logo):
        return 0
    image = _logo(kit.logo, ui.pixels(rect).size)
    width = image.width / ui.scale
    ui.stamp(image, (rect.x + (rect.w - width) * align + width / 2, rect.centery))
    return width


def draw_main_face(ui: Frame, kit: Kit, rect: FRect, radius: float) -> Colour:
    """Draw a button's face in the accent colour, and return the colour for its label."""
    ui.halo(rect, light(kit.accent), 26, 0.6)
    ui.button_face(rect, kit.accent, light(kit.accent), radius)
    return ink_on(kit.accent)


def draw_offer(ui: Frame, kit: Kit, exhibit: Exhibit, rect: FRect) -> None:
    """Draw the link's code beside the offer or, in an upright `rect`, above it."""
    accent, words = light(kit.accent), rect.inflate(-2 * _PAD, -2 * _PAD)
    ui.halo(rect, theme.BLACK, 24)
    ui.panel(rect, ui.skin.solid, accent, 24, 2.5)
    if not exhibit.link:
        draw_fitted(ui, exhibit.offer, _OFFER, words, accent)
        return
    side, upright = min(words.size), rect.h > rect.w
    code, align = FRect(words.topleft, (side, side)), 0.5 * upright
    ui.panel(code, theme.WHITE, CLEAR, 12)
    draw_qr_code(ui, code.inflate(-6, -6), exhibit.url)
    shift = Vector2(0, side + 12) if upright else Vector2(side + _PAD, 0)
    words = FRect(words.topleft + shift, words.size - shift)
    address = exhibit.link.removeprefix("https://")
    # Nobody types a long address, so it leaves the room to the offer.
    style = _LINK if len(address) <= _LONGEST_TYPED else _LINK._replace(size=15)
    style = fitted(ui, address, style, words.scale_by(1, 0.45))
    bottom = words.bottom - ui.paragraph_height(address, style, words.w)
    ui.paragraph(address, style, (words.x, bottom), words.w, theme.TEXT, align)
    invitation = _("Scan to find out more")
    if exhibit.offer:
        draw_fitted(ui, invitation, _PROMPT, words.move_to(h=30), theme.MUTED, align)
    top = words.y + 34 * bool(exhibit.offer)
    middle = FRect(words.x, top, words.w, bottom - top - 6)
    draw_fitted(ui, exhibit.offer or invitation, _OFFER, middle, accent, align)


@cached
def _logo(key: str, room: tuple[int, int]) -> Surface:
    """A dark logo with a clear background gets a white plate, because every screen is dark."""
    source = pictures.original(key)
    source = source.subsurface(source.get_bounding_rect() or source.get_rect())
    clear = pygame.transform.average_color(source)[3] < 250
    plated = clear and luminance(pygame.transform.average_color(source, consider_alpha=True)) < 0.09
    margin = room[1] // 3 * plated
    box = source.get_rect().fit((0, 0, room[0] - margin, room[1] - margin))
    size = max(box.w, 1) + margin, max(box.h, 1) + margin
    result = shapes.blank(size)
    if plated:
        result.blit(shapes.panel(size, margin // 2, theme.WHITE, CLEAR, 0))
    scaled = pygame.transform.smoothscale(source, (size[0] - margin, size[1] - margin))
    result.blit(scaled, (margin // 2, margin // 2))
    return result
