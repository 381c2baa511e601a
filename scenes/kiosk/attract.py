"""Between visits: bots play a game's best part, under words that carry across an aisle."""

from collections.abc import Callable
from dataclasses import replace

from pygame import FRect

from engine.match.dice import fresh_seed
from engine.match.script import ScriptedMatch, Then
from engine.ui import theme
from engine.ui.frame import Frame
from rules.core.contract import AnyView
from rules.core.game import Game
from scenes.app import App
from scenes.games import LOOKS
from scenes.table.layout import Layout
from scenes.table.parts import Showing
from scenes.table.scene import TableScene
from sprites.shapes import CLEAR

SECONDS_A_GAME = 50
_LAST_LOOK = 4
_BANNER = 222
_TITLE = theme.HERO._replace(size=112)
_GOAL = theme.Style("Inter-SemiBold", 58, 0)


class Attract(TableScene):
    def __init__(self, app: App, game: Game, text: str, go_on: Callable[[], None]) -> None:
        demo = LOOKS[game.key].course.demo
        lines = Then(*(line for step in demo.steps for line in step.lines))
        script = replace(demo, steps=[lines])
        match = ScriptedMatch(game, script, "normal", fresh_seed(), learner="normal")
        super().__init__(app, match, autosave=None)
        self._text, self._go_on = text, go_on
        self._left: float = SECONDS_A_GAME
        self.host.begin(from_the_start=False)
        self.host.playback.seek(match.events_before(len(script.before)))

    @property
    def busy(self) -> bool:
        return True

    def update(self, dt: float) -> None:
        self.host.update(dt)
        self._left = (min(self._left, _LAST_LOOK) if self.host.finished else self._left) - dt
        if self._left <= 0:
            self._go_on()

    def _lay_out(self, ui: Frame) -> Layout:
        layout = Layout(ui, 110, top=_BANNER - (30 if self._text else 64))
        layout.hand.top = ui.rect.bottom + 200  # out of sight: the call to play has its place
        return layout

    def _draw_frame(self, ui: Frame, layout: Layout, showing: Showing[AnyView]) -> None:
        """In place of the title, the prompt and the buttons."""
        banner = FRect(-20, -20, ui.rect.w + 40, _BANNER + 20)
        ui.panel(banner, theme.faded(ui.skin.well, 235), theme.GOLD, 0, 3)
        x, room = ui.rect.centerx, ui.rect.w - 80
        ui.text(self._match.game.title.upper(), _TITLE, (x, 76), align=0.5, room=room)
        ui.text(self._look.goal, _GOAL, (x, 172), theme.GOLD, 0.5, room)

        call = FRect(0, 0, 620, 96).move_to(midbottom=(x, ui.rect.bottom - 24))
        ui.halo(call, theme.GOLD, 34, 0.35 + 0.65 * ui.pulse(2.4))
        ui.panel(call, theme.GOLD, CLEAR, call.h / 2)
        ui.text("Touch to play", theme.TITLE, call.center, theme.INK, 0.5)
        if self._text:
            width = min(ui.measure(self._text, theme.HEADING), layout.prompt.w - 60)
            pill = FRect(0, 0, width + 60, 54).move_to(midtop=(x, _BANNER + 12))
            ui.panel(pill, radius=pill.h / 2)
            ui.text(self._text, theme.HEADING, pill.center, align=0.5, room=width + 2)
