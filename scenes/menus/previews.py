"""A preview of the chosen board or card pack, or of the error that prevents playing with it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Surface

from engine.content.kinds import Kind
from engine.content.packs import own_pictures
from engine.match.match import Match
from engine.match.seats import HUMAN, seat_players
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from rules.core.errors import BadInputError, listed
from rules.core.game import Game, Setup
from rules.core.language import _
from scenes.board_picture import board_picture, draw_framed
from scenes.games import PRESENTATIONS
from scenes.menus.game_config import GameConfig
from scenes.rulebook.gallery import GalleryView

Preview = Callable[[Frame, FRect], None]
"""Draws a preview in a rectangle."""


def preview_of(config: GameConfig, kind: Kind, seat_counts: list[int]) -> Preview:
    try:
        setup = config.setup()
    except BadInputError as error:
        return partial(_draw_error, config.short_message(error))
    caption = _("For {numbers} players").format(
        numbers=listed(map(str, seat_counts or [setup.seats]))
    )
    own = config.user_files.get(kind) if kind is Kind.CARDS else None
    caption = (
        next((use.problem for use in own_pictures(own) if use.problem), caption) if own else caption
    )
    return (_BoardPreview if kind is Kind.MAP else _CardsPreview)(config.game, setup, caption).draw


class _BoardPreview:
    """Shows the real table at the start of a game on this board."""

    def __init__(self, game: Game, setup: Setup, caption: str) -> None:
        assert setup.map is not None
        self._match = Match(game, setup, seat_players([HUMAN] * setup.seats), seed=1)
        self._caption = "  ·  ".join(
            [_("{count:,} hexes").format(count=len(setup.map.cells)), caption]
        )
        self._picture = Surface((0, 0))

    def draw(self, ui: Frame, rect: FRect) -> None:
        art = _draw_caption(ui, rect, self._caption)
        if self._picture.size != (size := ui.pixels(art).size):
            self._picture = board_picture(self._match, size)
        draw_framed(ui, self._picture, art, 16)


class _CardsPreview:
    """Shows the pack's cards in the same galleries as the rulebook."""

    def __init__(self, game: Game, setup: Setup, caption: str) -> None:
        galleries = PRESENTATIONS[game.key].course.galleries(setup)
        self._views = {g.title: GalleryView(g) for g in galleries if g.from_pack and g.entries}
        self._shown, self._caption = next(iter(self._views), ""), caption

    def draw(self, ui: Frame, rect: FRect) -> None:
        rect = _draw_caption(ui, rect, self._caption)
        if len(self._views) > 1:
            tabs, titles = rect.move_to(h=widgets.row_height(ui)), {t: t for t in self._views}
            show = partial(setattr, self, "_shown")
            widgets.chooser(ui, tabs, "gallery", titles, self._shown, show)
            rect = FRect(rect.x, tabs.bottom + GAP, rect.w, rect.h - tabs.h - GAP)
        if view := self._views.get(self._shown):
            view.draw(ui, rect)


def _draw_caption(ui: Frame, rect: FRect, caption: str) -> FRect:
    """Draw a caption at the bottom of `rect`, and return the area above it."""
    line = ui.paragraph_height(caption, theme.STRONG, rect.w) + GAP
    ui.paragraph(caption, theme.STRONG, (rect.x, rect.bottom - line + 10), rect.w, theme.GOLD, 0.5)
    return rect.move_to(h=rect.h - line)


def _draw_error(message: str, ui: Frame, rect: FRect) -> None:
    ui.panel(rect, ui.skin.well, theme.WARNING)
    width = min(rect.w - 80, ui.grown(720))
    height = ui.paragraph_height(message, theme.BODY, width)
    x, y = rect.centerx, rect.centery - height / 2 + 30
    ui.icon("warning", (x, y - 112), 56, theme.WARNING)
    ui.text(_("This cannot be played yet"), theme.HEADING, (x, y - 44), align=0.5)
    ui.paragraph(message, theme.BODY, (x - width / 2, y), width, align=0.5)
    advice = _("Fix the file and save it, and this page will update.")
    ui.text(advice, theme.SMALL, (x, y + height + 36), theme.MUTED, 0.5, rect.w - 40)
