"""The pointer at the thing to press, and the frame around what a lesson describes."""

from collections.abc import Hashable

from pygame import FRect, Surface, Vector2

from engine.ui import theme
from engine.ui.camera import HexCamera
from engine.ui.canvas import bearing
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import CLEAR

_REACH = 78
_ARROW = "M0-46L40 4H16V44H-16V4H-40Z"


def find(ui: Frame, name: Hashable) -> Hotspot | None:
    """Find a hotspot among those drawn so far in this frame."""
    return next((spot for spot in ui.hotspots if spot.name == name and spot.rect), None)


def reach(ui: Frame, camera: HexCamera, name: Hashable, *, new: bool) -> Hotspot | None:
    """Find the hotspot to be pressed, bring it into view, and give it the keyboard focus."""
    spot = find(ui, name)
    match name:
        case ("hex", _) if spot:
            camera.keep_in_sight(Vector2(spot.rect.center))
    if spot is None and name is not None:
        camera.fit()  # It lies outside the part of the board that is zoomed in on.
    if spot and new and ui.by_keys:
        ui.controls.focus = name
    return spot


def frame(ui: Frame, spot: Hotspot) -> None:
    """Draw white corners around a hotspot. A coloured ring could be mistaken for a seat's."""
    box = FRect(spot.highlight or spot.rect).inflate(12, 12)
    arm = ui.px(min(26, min(box.size) * 0.3))
    corners = box.topleft, box.topright, box.bottomright, box.bottomleft
    for quarter, corner in enumerate(corners):
        ui.stamp(_corner(arm, ui.px(5), 90 * quarter), corner)


def outline(ui: Frame, spot: Hotspot) -> None:
    """Outline a hotspot in gold and white, to stand out among gold legal targets."""
    swell = 10 + 2 * round(3 * ui.pulse(5))
    box, radius = FRect(spot.highlight or spot.rect).inflate(swell, swell), 14.0
    if spot.shape and not spot.highlight and 0.7 < box.w / box.h < 1.4:
        box = FRect(0, 0, *[min(box.size)] * 2).move_to(center=box.center)
        radius = box.w / 2
    for out, colour, line in ((5, theme.INK, 13), (3, theme.GOLD, 9), (0, theme.WHITE, 3)):
        ui.panel(box.inflate(2 * out, 2 * out), CLEAR, colour, radius + out, line)


def point_at(ui: Frame, spot: Hotspot) -> None:
    """Draw the arrow from above, or from the side if it would hide a panel's text or the advice."""
    outline(ui, spot)
    rect = spot.highlight or spot.rect
    in_panel = abs(rect.centerx / ui.rect.w - 0.5) > 0.32 and rect.w > 2 * rect.h
    if spot.point_from_side or in_panel or rect.top < ui.notice_top + 1.5 * _REACH:
        left = rect.centerx > ui.rect.centerx
        edge, way = Vector2(rect.midleft if left else rect.midright), Vector2(1 if left else -1, 0)
    else:
        edge, way = Vector2(rect.midtop), Vector2(0, 1)
    head = edge - way * (_REACH / 2 + 4 + 14 * ui.pulse(5))
    at = Vector2(ui.tween("pointer x", head.x, 14), ui.tween("pointer y", head.y, 14))
    ui.glow(at, 64, theme.GOLD, 0.55)
    ui.stamp(_arrow(ui.px(_REACH * 0.84), round(bearing(way))), at)


@cached
def _arrow(size: int, degrees: int) -> Surface:
    turned = f'd="{_ARROW}" transform="rotate({degrees}) scale({size / 100})"'
    coats = (theme.INK, theme.INK, 20), (theme.GOLD, theme.WHITE, 6)
    paths = (f"<path {turned} {shapes.paint(*coat)}/>" for coat in coats)
    return shapes.svg((size * 5 // 4,) * 2, "".join(paths))


@cached
def _corner(arm: int, line: int, degrees: int) -> Surface:
    turned = f'd="M0 {arm}V0H{arm}" transform="rotate({degrees})"'
    coats = (theme.INK, 2 * line), (theme.WHITE, line)
    paths = (f"<path {turned} {shapes.paint(CLEAR, *coat)}/>" for coat in coats)
    return shapes.svg((2 * (arm + line),) * 2, "".join(paths))
