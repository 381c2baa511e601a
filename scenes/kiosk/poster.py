"""The large type of the attract loop: the column that sells a game, and today's leaderboard."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from engine.kiosk.kit import Exhibit, Kit
from engine.kiosk.leaderboard import Entry
from engine.ui import prose, theme
from engine.ui.frame import Frame
from engine.ui.tween import span, there_and_back
from rules.core.language import _
from scenes.common import art
from scenes.core import flourish
from scenes.games import PRESENTATIONS
from scenes.kiosk import brand
from sprites import pictures, shapes
from sprites.shapes import CLEAR

_HEADLINE = theme.Style("Inter-SemiBold", 54, 0)
_INVITATION = theme.Style("Exo2-Bold", 60, 0)
_CAPTION = theme.HEADING._replace(growth=0)
_ENTRY = theme.Style("Exo2-Bold", 56, 0)
_TAP_SECONDS = 1.6
_ENTRY_HEIGHT = 92
OFFER_HEIGHT = 304


def column_width(ui: Frame) -> float:
    return min(ui.rect.w - 1130, 740)


def draw_heading(ui: Frame, kit: Kit, exhibit: Exhibit, drop: float = 0) -> FRect:
    """Draw the logo, the title and the headline. Return the area below them."""
    column, presentation = column_width(ui), PRESENTATIONS[exhibit.game.key]
    area = FRect(36, ui.rect.centery - 540, column - 50, 1080)
    art.draw_shadow(ui, column + 40)
    if not brand.draw_logo(ui, kit, FRect(area.x + 50, area.y + 24, area.w - 100, 104)):
        ui.sprite("common/logo.png", (area.centerx - 98, area.y + 62), 62)
        ui.text("STARBOARD", _CAPTION, (area.centerx - 54, area.y + 61))
    title = art.title_box(min(area.w, 620)).move_to(center=(area.centerx, area.y + 256 + drop))
    art.draw_title(ui, presentation, exhibit.game.title, title)
    # The goal may quote a number that the kit's options change.
    usual = exhibit.options == exhibit.game.read_options({})
    text = exhibit.headline or _(presentation.goal if usual else presentation.tagline)
    words = FRect(area.x, title.bottom + 4, area.w, 160 + drop)
    brand.draw_fitted(ui, text, _HEADLINE, words)
    return FRect(area.x, words.bottom + 18, area.w, area.bottom - words.bottom - 18)


def draw_column(ui: Frame, kit: Kit, exhibit: Exhibit) -> None:
    offers = bool(exhibit.offer or exhibit.link)
    area = draw_heading(ui, kit, exhibit, 0 if offers else 66)
    button = FRect(0, 0, 580, 124).move_to(midtop=area.midtop)
    _draw_invitation(ui, kit, button)
    at = area.centerx, button.bottom + 34
    ui.text(_("No need to know the rules"), _CAPTION, at, align=0.5, room=area.w)
    if offers:
        height = OFFER_HEIGHT if exhibit.link else 200
        brand.draw_offer(ui, kit, exhibit, FRect(area.x, button.bottom + 72, area.w, height))


def draw_leaderboard(ui: Frame, kit: Kit, entries: Sequence[Entry], arrived: float = 1) -> None:
    """Draw it at the right of the screen. It slides in as `arrived` goes from 0 to 1."""
    if not (entries and arrived):
        return
    accent, rect = brand.light(kit.accent), FRect(0, 0, 520, 122 + len(entries) * _ENTRY_HEIGHT)
    rect.midright = ui.rect.right - 56 + 600 * (1 - arrived) ** 3, ui.rect.centery
    ui.halo(rect, theme.BLACK, 36)
    ui.panel(rect, ui.skin.solid, accent, 28, 2.5)
    ui.icon("cup", (rect.x + 58, rect.y + 56), 48, accent)
    style = _ENTRY._replace(size=44)
    ui.text(_("Today’s best"), style, (rect.x + 102, rect.y + 54), accent, room=rect.w - 130)
    for index, entry in enumerate(entries):
        row = FRect(rect.x + 18, rect.y + 110 + index * _ENTRY_HEIGHT, rect.w - 36, 84)
        ui.panel(row, ui.skin.well, CLEAR if index else accent, 18, 2)
        y, ink = row.centery - 3, theme.TEXT if index else accent
        ui.text(str(index + 1), _CAPTION, (row.x + 40, row.centery), theme.MUTED, 0.5)
        ui.text(entry.initials, _ENTRY, (row.x + 86, y), ink)
        ui.text(prose.signed(entry.score), _ENTRY, (row.right - 110, y), ink, 1)
        lead = prose.signed(f"{entry.lead:+}")
        ui.text(lead, _CAPTION, (row.right - 24, row.centery + 4), theme.MUTED, 1)


def _draw_invitation(ui: Frame, kit: Kit, rect: FRect) -> None:
    """Draw the "Touch to play" button, with a hand that keeps tapping it."""
    t, fingertip = ui.ambient_time / _TAP_SECONDS % 1, Vector2(rect.x + 62, rect.centery - 22)
    ink = brand.draw_main_face(ui, kit, rect, rect.h / 2)
    at = rect.centerx + 52, rect.centery - 3
    ui.text(_("Touch to play"), _INVITATION, at, ink, 0.5, rect.w - 170)
    flourish.ripple(ui, fingertip, 32, ink, span(t, 0.2, 0.8))
    lifted = 1 - there_and_back(span(t, 0, 0.45))
    hand = pictures.turned(shapes.icon("hand", ui.px(140), ink), -32, 0.5)
    ui.stamp(hand, fingertip + Vector2(22, 22) + Vector2(6, 9) * lifted)
