"""What a chosen board or pack will look like, or why it cannot be played."""

from functools import partial
from typing import Protocol

from pygame import FRect, Surface

from engine.content.kinds import Kind
from engine.match.match import Match
from engine.match.seats import HUMAN, seat_players
from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.widgets import GAP
from rules.core.errors import BadInputError, listed
from rules.core.game import Game, Setup
from scenes.games import PRESENTATIONS
from scenes.menus.board_picture import board_picture, draw_framed
from scenes.menus.game_config import GameConfig
from scenes.rulebook.gallery import GalleryView


class Preview(Protocol):
    def draw(self, ui: Frame, rect: FRect) -> None: ...


def preview_of(box: GameConfig, kind: Kind, seat_counts: list[int]) -> Preview:
    try:
        setup = box.setup()
    except BadInputError as error:
        return _Fault(box.brief(error))
    crowd = f"For {listed(map(str, seat_counts or [setup.seats]))} players"
    return _Board(box.game, setup, crowd) if kind is Kind.MAP else _Cards(box.game, setup, crowd)


class _Board:
    """The real table, as a game on this board begins."""

    def __init__(self, game: Game, setup: Setup, crowd: str) -> None:
        assert setup.map is not None
        self._match = Match(game, setup, seat_players([HUMAN] * setup.seats), seed=1)
        self._caption = f"{len(setup.map.cells):,} hexes  ·  {crowd}"
        self._picture = Surface((0, 0))

    def draw(self, ui: Frame, rect: FRect) -> None:
        line = ui.line_height(theme.STRONG) + GAP
        art = FRect(rect.topleft, (rect.w, rect.h - line))
        if self._picture.size != (size := ui.pixels(art).size):
            self._picture = board_picture(self._match, size)
        draw_framed(ui, self._picture, art, 16)
        at = rect.centerx, rect.bottom - line / 2 + 4
        ui.text(self._caption, theme.STRONG, at, theme.GOLD, 0.5, rect.w)


class _Cards:
    """The pack, as the rules will show it."""

    def __init__(self, game: Game, setup: Setup, crowd: str) -> None:
        galleries = PRESENTATIONS[game.key].course.galleries(setup)
        self._browsers = {g.title: GalleryView(g) for g in galleries if g.from_pack and g.entries}
        self._shown, self._crowd = next(iter(self._browsers), ""), crowd

    def draw(self, ui: Frame, rect: FRect) -> None:
        line, top = ui.line_height(theme.STRONG) + GAP, rect.y
        if len(self._browsers) > 1:
            tabs = FRect(rect.topleft, (rect.w, widgets.row_height(ui)))
            titles, show = (
                {title: title for title in self._browsers},
                partial(setattr, self, "_shown"),
            )
            widgets.chooser(ui, tabs, "gallery", titles, self._shown, show)
            top = tabs.bottom + GAP
        if browser := self._browsers.get(self._shown):
            browser.draw(ui, FRect(rect.x, top, rect.w, rect.bottom - line - top))
        at = rect.centerx, rect.bottom - line / 2 + 4
        ui.text(self._crowd, theme.STRONG, at, theme.GOLD, 0.5, rect.w)


class _Fault:
    def __init__(self, complaint: str) -> None:
        self._complaint = complaint

    def draw(self, ui: Frame, rect: FRect) -> None:
        ui.panel(rect, ui.skin.well, theme.WARNING)
        room = min(rect.w - 80, ui.grown(720))
        tall = ui.paragraph_height(self._complaint, theme.BODY, room)
        x, y = rect.centerx, rect.centery - tall / 2 + 30
        ui.icon("warning", (x, y - 112), 56, theme.WARNING)
        ui.text("This cannot be played yet", theme.HEADING, (x, y - 44), align=0.5)
        ui.paragraph(self._complaint, theme.BODY, (x - room / 2, y), room, align=0.5)
        again = "Fix the file and save it, and this page will update."
        ui.text(again, theme.SMALL, (x, y + tall + 36), theme.MUTED, 0.5, rect.w - 40)
