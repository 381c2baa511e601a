"""The attract loop: a game's poster, and then bots playing its demo beside large captions."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect, Vector2

from engine.match.client import TableClient
from engine.match.dice import fresh_seed
from engine.match.script import Then
from engine.match.scripted_match import ScriptedMatch
from engine.match.session import Session
from engine.ui import prose, theme, widgets
from engine.ui.frame import Frame
from engine.ui.tween import span, there_and_back
from rules.core.contract import AnyView
from rules.core.game import Game
from scenes.app import App
from scenes.common import art
from scenes.core import flourish
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState
from scenes.games import PRESENTATIONS
from scenes.table.controller import TableController
from scenes.table.scene import TableScene
from sprites import pictures, shapes

SECONDS_PER_GAME = 60
POSTER_SECONDS = 9
_RESULT_SECONDS = 4
_STRIP = 92
_GOAL = theme.Style("Inter-SemiBold", 54, 0)
_INVITATION = theme.TITLE._replace(size=60)
_TAP_SECONDS = 1.6


class AttractScene(TableScene):
    slow_to_load = False

    def __init__(self, app: App, game: Game, text: str, on_end: Callable[[], None]) -> None:
        demo = PRESENTATIONS[game.key].course.demo
        lines = Then(*(line for step in demo.steps for line in step.lines))
        script = replace(demo, steps=[lines])
        match = ScriptedMatch(game, script, "normal", fresh_seed(), learner="normal")
        super().__init__(app, TableController(app, TableClient(Session(match, app))))
        self._text, self._on_end = text, on_end
        app.current_game = game.key
        self._age = 0.0
        self._remaining: float = SECONDS_PER_GAME
        self.controller.playback.seek(match.events_before(len(script.before)))

    @property
    def busy(self) -> bool:
        return True

    @property
    def playing(self) -> bool:
        return self._age >= POSTER_SECONDS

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

    def draw(self, ui: Frame) -> None:
        if self.playing:
            super().draw(ui)
        else:
            art.draw_backdrop(ui, self._presentation, self._age)
        self._draw_column(ui)

    def _lay_out(self, ui: Frame) -> Layout:
        """Give the board all the space, and hide the panels, which cannot be read from afar."""
        layout, column = Layout(ui, self._game_table.hand_height), _column_width(ui)
        layout.board = FRect(column, 0, ui.rect.w - column - 20, ui.rect.h).inflate(0, -2 * _STRIP)
        layout.players.right, layout.right.left = -200, ui.rect.right + 200
        layout.hand.midtop = layout.board.centerx, ui.rect.bottom + 200
        return layout

    def _draw_frame(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        """Draw the scores and the last move, instead of the title, the prompt and the buttons."""
        art.draw_shadow(ui, _column_width(ui) + 40)
        board, scores = layout.board, render.view.scores()
        strip = FRect(0, 0, min(270 * len(scores), board.w), 64).move_to(center=(board.centerx, 50))
        for seat, box in enumerate(widgets.columns(strip, len(scores))):
            ui.panel(box, edge=theme.SEATS[seat], radius=box.h / 2, line=2)
            ui.badge(seat, (box.x + 32, box.centery), 22)
            at = box.right - 24, box.centery - 2
            used = ui.text(prose.signed(scores[seat]), theme.NUMBER, at, theme.GOLD, 1)
            room = box.w - 100 - used
            ui.text(self._table.names[seat], theme.HEADING, (box.x + 66, box.centery), room=room)
        if line := self.controller.last_line():
            at = board.centerx, ui.rect.bottom - 50
            width = min(ui.measure(line.text, theme.HEADING), board.w - 60)
            ui.panel(FRect(0, 0, width + 60, 60).move_to(center=at), radius=30)
            ui.text(line.text, theme.HEADING, at, align=0.5, room=width + 2)

    def _draw_column(self, ui: Frame) -> None:
        column = _column_width(ui)
        x, y, presentation = column / 2 + 10, ui.rect.centery, self._presentation
        ui.sprite("common/logo.png", (x - 98, 62), 62)
        ui.text("STARBOARD", theme.HEADING, (x - 54, 61))
        title = art.title_box(column - 40).move_to(center=(x, y - 250))
        art.draw_title(ui, presentation, self._table.game.title, title)
        room = column - 50
        top = y + 10 - ui.paragraph_height(presentation.goal, _GOAL, room) / 2
        ui.centred_text(presentation.goal, _GOAL, (x, top), room)
        _draw_invitation(ui, FRect(0, 0, 580, 132).move_to(center=(x, y + 240)))
        ui.centred_text(self._text, theme.HEADING, (x, y + 400), room, theme.GOLD)
        ui.text("No need to know the rules", theme.HEADING, (x, y + 346), align=0.5)


def _column_width(ui: Frame) -> float:
    """Return the width of the column of text at the left."""
    return min(ui.rect.w - 1130, 740)


def _draw_invitation(ui: Frame, rect: FRect) -> None:
    """Draw the "Touch to play" button, with a hand that keeps tapping it."""
    t, fingertip = ui.ambient_time / _TAP_SECONDS % 1, Vector2(rect.x + 62, rect.centery - 22)
    ui.halo(rect, theme.GOLD, 36, 0.8)
    ui.button_face(rect, theme.GOLD, theme.GOLD, rect.h / 2)
    ui.text("Touch to play", _INVITATION, (rect.centerx + 52, rect.centery - 3), theme.INK, 0.5)
    flourish.ripple(ui, fingertip, 32, theme.INK, span(t, 0.2, 0.8))
    lifted = 1 - there_and_back(span(t, 0, 0.45))
    hand = pictures.turned(shapes.icon("hand", ui.px(140), theme.INK), -32, 0.5)
    ui.stamp(hand, fingertip + Vector2(22, 22) + Vector2(6, 9) * lifted)
