"""The home screen's cards, which lead to the other ways of playing the selected game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import GAP
from rules.core.game import Game
from rules.core.language import _
from scenes.app import App
from scenes.challenges.flow import ChallengeFlow, star_count
from scenes.menus.daily import daily_status, open_daily
from scenes.menus.load import open_save
from scenes.puzzles.menu import open_puzzles, puzzles_status


class Activity(NamedTuple):
    name: str
    label: str
    status: str
    icon: str
    open: Callable[[], object]


def activities(app: App, game: Game) -> list[Activity]:
    """Return the cards for the current profile. This may read files."""
    daily = partial(open_daily, app, game)
    cards = [Activity("daily", _("Daily game"), daily_status(app, game), "clock", daily)]
    if stars := star_count(app, game):
        challenges = partial(ChallengeFlow(app, open_save).open_map, game)
        cards.append(Activity("challenges", _("Challenges"), stars, "star", challenges))
    if status := puzzles_status(app, game):
        puzzles = partial(open_puzzles, app, game)
        cards.append(Activity("puzzles", _("Puzzles"), status, "bolt", puzzles))
    return cards


def draw_activities(ui: Frame, room: FRect, cards: Sequence[Activity]) -> None:
    """Draw the cards in a row, at the bottom right of `room`."""
    if not cards:
        return
    height = ui.line_height(theme.BUTTON) + ui.line_height(theme.SMALL) + 30
    width = min(room.w, len(cards) * (ui.grown(300) + GAP))
    row = FRect(0, 0, width, height).move_to(bottomright=room.bottomright)
    for rect, card in zip(widgets.columns(row, len(cards)), cards, strict=True):
        pointed = ui.add(Hotspot(card.name, rect, card.open))
        fill = ui.skin.raised if pointed else theme.faded(ui.skin.well, 232)
        ui.panel(rect, fill, theme.WHITE if pointed else ui.skin.edge, 16)
        ui.icon(card.icon, (rect.x + 38, rect.centery), 36, theme.GOLD)
        x, step = rect.x + 72, ui.line_height(theme.SMALL) / 2 + 2
        text_room = rect.right - x - GAP
        ui.text(card.label, theme.BUTTON, (x, rect.centery - step), room=text_room)
        ui.text(card.status, theme.SMALL, (x, rect.centery + step + 2), theme.MUTED, room=text_room)
        if pointed:
            widgets.focus_ring(ui, rect, 16)
