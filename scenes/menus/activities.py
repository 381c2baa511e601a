"""The home screen's cards, which lead to the other ways of playing the selected game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from engine.challenges.files import shipped_paths
from engine.challenges.progress import PROGRESS as CHALLENGES
from engine.match.challenge import MOST_STARS
from engine.profiles import daily
from engine.puzzles.progress import PROGRESS as PUZZLES
from engine.puzzles.shipped import shipped_puzzles
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot
from engine.ui.widgets import GAP
from rules.core.game import Game
from rules.core.language import _, ngettext
from scenes.app import App
from scenes.menus import screens


class Activity(NamedTuple):
    name: str
    label: str
    status: str
    icon: str
    open: Callable[[], object]


def activities(app: App, game: Game) -> list[Activity]:
    """Return the cards for the current profile. This may read files."""
    today = partial(screens.daily, app, game)
    cards = [Activity("daily", _("Daily game"), _daily_status(app, game), "clock", today)]
    if stars := _star_count(app, game):
        challenges = partial(screens.challenges, app, game)
        cards.append(Activity("challenges", _("Challenges"), stars, "star", challenges))
    if status := _puzzles_status(app, game):
        puzzles = partial(screens.puzzles, app, game)
        cards.append(Activity("puzzles", _("Puzzles"), status, "bolt", puzzles))
    return cards


def _daily_status(app: App, game: Game) -> str:
    if not daily.ever_started(app.profiles):
        return _("New today")
    from scenes.menus.daily import DailyDialog  # It reads the records.

    return DailyDialog(app, game).status


def _star_count(app: App, game: Game) -> str:
    """Return the card's line, or "" if the game has no challenges."""
    if not (names := shipped_paths(game)):
        return ""
    won, most = app.profiles.read(CHALLENGES).total(names), len(names) * (1 + MOST_STARS)
    return ngettext("{won} of {most} star", "{won} of {most} stars", most).format(
        won=won, most=most
    )


def _puzzles_status(app: App, game: Game) -> str:
    """Return the card's line, or "" if the game has no puzzle to offer."""
    stored, puzzles = app.profiles.read(PUZZLES), shipped_puzzles(game.key)
    if due := len(stored.due(game.key, daily.today())):
        return ngettext("{n} from your games", "{n} from your games", due).format(n=due)
    solved = sum(puzzle.id in stored.solved for puzzle in puzzles)
    text = _("{solved} of {count} solved").format(solved=solved, count=len(puzzles))
    return text if puzzles else ""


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
