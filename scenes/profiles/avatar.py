"""A profile's picture, and a button that shows it."""

from zlib import crc32

from pygame import FRect

from engine.match.seats import HUMAN, Seat, colours_of
from engine.profiles.store import FIRST, Profile
from engine.rivals.cast import PORTRAITS
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import GAP, Button
from scenes.common.portraits import draw_portrait
from sprites.shapes import Point


def portrait_of(profile: Profile) -> str:
    """Until a profile chooses a portrait, it has one that follows from its id."""
    usual = PORTRAITS[0 if profile.id == FIRST else crc32(profile.id.encode()) % len(PORTRAITS)]
    return profile.portrait if profile.portrait in PORTRAITS else usual


def draw_avatar(ui: Frame, profile: Profile, centre: Point, radius: float) -> None:
    seats = [Seat(profile.name, HUMAN, colour=profile.colour)]
    ring = theme.PALETTE[colours_of(seats)[0]]
    draw_portrait(ui, portrait_of(profile), centre, radius, ring=ring)


def profile_button(ui: Frame, rect: FRect, profile: Profile, spec: Button) -> None:
    """Draw a button with the profile's picture at the left of its label."""
    pointed = ui.add(Hotspot(spec.name, rect, spec.press, lambda: spec.tooltip))
    fill = ui.skin.raised if pointed or spec.lit else theme.faded(ui.skin.well, 222)
    edge = theme.GOLD if spec.lit else theme.WHITE if pointed else ui.skin.edge
    ui.panel(rect, fill, edge, 18, 2 if spec.lit else 1)
    draw_avatar(ui, profile, (rect.x + rect.h / 2 + 2, rect.centery), rect.h / 2 - 5)
    x, ink = rect.x + rect.h + 4, theme.GOLD if spec.lit else theme.TEXT
    ui.text(spec.label, theme.BUTTON, (x, rect.centery), ink, room=rect.right - x - GAP)
    if pointed:
        widgets.focus_ring(ui, rect, 18)
