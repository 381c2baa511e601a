"""The attract loop: a game's poster and leaderboard, and then bots playing it beside its offer."""

from collections.abc import Callable
from functools import cached_property

from pygame import FRect

from engine import languages
from engine.kiosk.leaderboard import Entry
from engine.kiosk.store import KioskStore
from engine.match.client import TableClient
from engine.match.session import Session
from engine.rivals.cast import Mood
from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.tween import span
from engine.ui.widgets import Button
from rules.core.contract import AnyView
from scenes.app import App
from scenes.common import art
from scenes.common.portraits import draw_player
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState
from scenes.kiosk import poster
from scenes.kiosk.games import highlight
from scenes.table.controller import TableController
from scenes.table.scene import TableScene

SECONDS_PER_GAME = 60
POSTER_SECONDS = 9
_RESULT_SECONDS = 4
_STRIP = 92
_LEADERBOARD_DELAY = 3
_LEADERBOARD_SECONDS = 9
"""The poster stays this much longer when there is a leaderboard to read."""


LANGUAGE = "language"
_LANGUAGE_WIDTH = 440


class AttractScene(TableScene):
    slow_to_load = False

    def __init__(self, app: App, store: KioskStore, game: str, on_end: Callable[[], None]) -> None:
        self._kit, self._exhibit = store.kits.kit, store.kits.kit.exhibits[game]
        match = highlight(self._exhibit)
        super().__init__(app, TableController(app, TableClient(Session(match, app))))
        self._store, self._on_end = store, on_end
        app.current_game = game
        self._age = 0.0
        self._remaining: float = SECONDS_PER_GAME
        self._poster_seconds = POSTER_SECONDS + _LEADERBOARD_SECONDS * bool(self._best)
        self.controller.playback.seek(0)

    @property
    def _best(self) -> list[Entry]:
        return self._store.best_today(self._exhibit.game.key)

    @property
    def busy(self) -> bool:
        return True

    @property
    def playing(self) -> bool:
        return self._age >= self._poster_seconds

    def update(self, dt: float) -> None:
        was_playing = self.playing
        self._age += dt
        if was_playing:
            self.controller.update(dt)
        elif self.playing:
            self._app.scenes.cross_fade()
        if self.controller.finished:
            self._remaining = min(self._remaining, _RESULT_SECONDS)
        self._remaining -= dt
        if self._remaining <= 0:
            self._on_end()

    @cached_property
    def _languages(self) -> list[str]:
        return list(languages.names().values())

    def draw(self, ui: Frame) -> None:
        if self.playing:
            super().draw(ui)
        else:
            art.draw_backdrop(ui, self._presentation, self._age)
            arrived = span(self._age, _LEADERBOARD_DELAY, _LEADERBOARD_DELAY + 0.8)
            poster.draw_leaderboard(ui, self._kit, self._best, arrived)
        poster.draw_column(ui, self._kit, self._exhibit)
        if len(self._languages) > 1:
            label = "  ·  ".join(self._languages)
            width = min(ui.measure(label, theme.BUTTON) + 90, _LANGUAGE_WIDTH)
            box = FRect(0, 0, width, 64).move_to(bottomright=ui.rect.move(-20, -18).bottomright)
            # The controller sees every press first, and finds this button by its name.
            widgets.button(ui, box, Button(label, lambda: None, name=LANGUAGE, icon="globe"))

    def _lay_out(self, ui: Frame) -> Layout:
        """Give the board all the space, and hide the panels, which cannot be read from afar."""
        layout, column = Layout(ui, self._game_table.hand_height), poster.column_width(ui)
        layout.board = FRect(column, 0, ui.rect.w - column - 20, ui.rect.h).inflate(0, -2 * _STRIP)
        for hidden in (layout.right, layout.panels, layout.aid):
            hidden.left = ui.rect.right + 200
        layout.hand.midtop = layout.board.centerx, ui.rect.bottom + 200
        return layout

    def _draw_in_surround(self, ui: Frame, layout: Layout, draw_board: Callable[[], None]) -> None:
        """The board's own background fills the screen."""
        draw_board()

    def _draw_frame(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        with ui.styled(self.skin):
            self._draw_scores(ui, layout, render)

    def _draw_scores(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        """Draw the scores and the last move, instead of the title, the prompt and the buttons."""
        board, scores = layout.board, render.view.scores()
        strip = FRect(0, 0, min(270 * len(scores), board.w), 64).move_to(center=(board.centerx, 50))
        for seat, box in enumerate(widgets.columns(strip, len(scores))):
            ui.panel(box, edge=theme.SEATS[seat], radius=box.h / 2, line=2)
            mood = self.banter.moods.get(seat, Mood.CALM)
            draw_player(ui, render.seats, seat, (box.x + 26, box.centery), 34, mood)
            at = box.right - 24, box.centery - 2
            used = ui.text(prose.signed(scores[seat]), theme.NUMBER, at, theme.GOLD, 1)
            room = box.w - 106 - used
            ui.text(self._table.names[seat], theme.HEADING, (box.x + 72, box.centery), room=room)
        if line := self.controller.last_line():
            if len(self._languages) > 1:
                board = board.move_to(w=board.w - _LANGUAGE_WIDTH - 20)
            at = board.centerx, ui.rect.bottom - 50
            width = min(ui.measure(line.text, theme.HEADING), board.w - 60)
            ui.panel(FRect(0, 0, width + 60, 60).move_to(center=at), radius=30)
            ui.text(line.text, theme.HEADING, at, align=0.5, room=width + 2)
