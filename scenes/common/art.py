"""Draws a game's backdrop, cover and title in the menus."""

from typing import Literal

import pygame
from pygame import FRect, Rect, Surface
from pygame.transform import smoothscale

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from rules import GAMES
from rules.core.language import shown
from scenes.core.presentation import Presentation
from scenes.games import BACKDROPS, PRESENTATIONS
from sprites import backdrop, pictures, shapes
from sprites.cache import cached
from sprites.shapes import CLEAR, Colour

_Edge = Literal["left", "bottom"]
_TITLE_RATIO = 420 / 1100
"""The height of a title picture divided by its width."""


def draw_backdrop(ui: Frame, presentation: Presentation, age: float) -> None:
    """Fill the window with the game's animated backdrop, which has been shown for `age` seconds."""
    if presentation.backdrop is None:
        draw_dimmed_cover(ui, presentation)
        return
    age = backdrop.ARRIVAL_SECONDS if ui.settings.reduced_motion else age
    for placed in backdrop.compose(presentation.backdrop, ui.surface.size, ui.ambient_time, age):
        ui.put(*placed)


def draw_dimmed_cover(ui: Frame, presentation: Presentation) -> None:
    """Fill the window with the cover, blurred and darkened so that text is readable on it."""
    ui.put(_dimmed(presentation.cover, ui.surface.size, presentation.skin.well))


def draw_cover(
    ui: Frame, presentation: Presentation, rect: FRect, radius: float, fade: _Edge
) -> None:
    """Draw the cover, fading into the game's panel colour towards one edge."""
    box, focus_x = ui.pixels(rect), presentation.backdrop.focus_x if presentation.backdrop else 0.5
    shade = presentation.skin.solid
    ui.put(_cover(presentation.cover, box.size, focus_x, ui.px(radius), fade, shade), box.x, box.y)


def draw_title(
    ui: Frame, presentation: Presentation, name: str, rect: FRect, alpha: float = 1
) -> None:
    """Draw the game's title as large as fits in `rect`."""
    if presentation.backdrop:
        width = min(rect.w, rect.h / _TITLE_RATIO)
        ui.sprite(presentation.backdrop.title, rect.center, width, alpha)
    else:
        style = theme.HERO._replace(size=max(rect.w / 7, 24))
        ui.text(shown(name).upper(), style, rect.center, align=0.5, room=rect.w, alpha=alpha)


def draw_tile(ui: Frame, game: str, rect: FRect, *, lit: bool, pointed: bool) -> None:
    """Draw one tile in a row of games to choose from."""
    ui.halo(rect, theme.GOLD if lit else theme.BLACK, 18, 0.8)
    title, box = FRect(rect.x + 10, rect.y + 4, rect.w * 0.5, rect.h - 8), ui.pixels(rect)
    if own := BACKDROPS.get(game):
        ui.put(_cover(own.cover, box.size, own.focus_x, ui.px(16), "left", own.shade), box.x, box.y)
        ui.sprite(own.title, title.center, min(title.w, title.h / _TITLE_RATIO))
    else:
        draw_cover(ui, PRESENTATIONS[game], rect, 16, "left")
        draw_title(ui, PRESENTATIONS[game], GAMES[game].title, title)
    edge = theme.GOLD if lit else theme.WHITE if pointed else theme.faded(theme.WHITE, 70)
    ui.panel(rect, CLEAR, edge, 16, 3 if lit or pointed else 1.5)
    if pointed:
        widgets.focus_ring(ui, rect, 16)


def draw_aside(ui: Frame, presentation: Presentation, name: str, rect: FRect, caption: str) -> None:
    """Draw the picture at the side of a sheet: the cover, the title and a caption."""
    if rect.w <= 0:
        return
    width = rect.w - 48
    top = rect.bottom - 26 - ui.paragraph_height(caption, theme.STRONG, width)
    title = title_box(rect.w - 24).move_to(midbottom=(rect.centerx, top - 4))
    ui.panel(rect, presentation.skin.solid, CLEAR, 16)
    draw_cover(ui, presentation, rect.move_to(h=title.centery - rect.y), 16, "bottom")
    draw_title(ui, presentation, name, title)
    with ui.styled(presentation.skin):
        ui.centred_text(caption, theme.STRONG, (rect.centerx, top), width)
    ui.panel(rect, CLEAR, radius=16)


def draw_shadow(ui: Frame, width: float) -> None:
    """Darken the left of the window, so that text is readable there."""
    ui.put(_shadow((ui.px(width), ui.surface.height), ui.skin.well))


def title_box(width: float) -> FRect:
    return FRect(0, 0, width, width * _TITLE_RATIO)


@cached
def _cover(
    name: str, size: tuple[int, int], focus_x: float, radius: int, fade: _Edge, shade: Colour
) -> Surface:
    (width, height), source = size, pictures.original(name)
    shown = (round(width * 0.6), height) if fade == "left" else size
    crop = Rect((0, 0), shown).fit(source.get_rect())
    crop = crop.move_to(centerx=source.width * focus_x).clamp(source.get_rect())
    result = shapes.blank(size)
    result.fill(shade)
    left = width - shown[0]
    result.blit(smoothscale(source.subsurface(crop.clip(source.get_rect())), shown), (left, 0))
    if fade == "left":
        gradient = pygame.transform.rotate(shapes.shade((height, shown[0] * 3 // 4), shade), -90)
        result.blit(gradient, (left, 0))
    else:
        gradient = shapes.shade((width, min(height, width) * 3 // 5), shade)
        result.blit(gradient, (0, height - gradient.height))
    mask = shapes.panel(size, radius, theme.WHITE, CLEAR, 0)
    result.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return result


@cached
def _dimmed(name: str, size: tuple[int, int], shade: Colour) -> Surface:
    small = Surface((max(size[0] * 200 // size[1], 1), 200), depth=32)
    small.blit(pictures.picture(name, small.size))
    small = pygame.transform.gaussian_blur(small, 3)
    small.blit(shapes.panel(small.size, 0, theme.faded(shade, 200), CLEAR, 0))
    small.blit(shapes.shade(small.size, theme.faded(shade, 170)))
    return smoothscale(small, size)


@cached
def _shadow(size: tuple[int, int], shade: Colour) -> Surface:
    ramp = shapes.blank((16, 1))
    for x in range(ramp.width):
        ramp.set_at((x, 0), theme.faded(shade, round(215 * (1 - (x / 15) ** 4) ** 2)))
    return smoothscale(ramp, size)
