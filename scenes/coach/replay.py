"""Watching a finished game again, on its own table."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect, Vector2

from engine.ui import theme, widgets
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, shortcut
from engine.ui.widgets import GAP, Button
from rules.core.contract import AnyView
from rules.core.events import NOBODY
from rules.core.language import N_, _, pgettext
from scenes.app import App
from scenes.coach.graph import Graph
from scenes.coach.replay_controller import ReplayController, Secrets
from scenes.core.game_table import Advice
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState
from scenes.table.scene import TableScene
from sprites.shapes import CLEAR

_BAND = 104
_LEAP = 10
_SECRETS: dict[Secrets, str] = {
    "public": N_("Public"),
    "seat": N_("One seat"),
    "mover": N_("Mover"),
}


class Replay(TableScene):
    def __init__(
        self, app: App, replay: ReplayController, graph: Graph, play_on: Callable[[int], object]
    ) -> None:
        """`play_on` starts a practice game from a step of the history."""
        super().__init__(app, replay)
        self.replay, self._graph, self._practise = replay, graph, play_on
        self._seat = replay.viewer

    @property
    def busy(self) -> bool:
        playback = self.replay.playback
        return self.replay.playing or not (playback.at_rest or playback.paused)

    def update(self, dt: float) -> None:
        self.replay.update(dt)

    def _lay_out(self, ui: Frame) -> Layout:
        return Layout(ui, self._game_table.hand_height, _BAND)

    def _obstacle(self) -> str:
        return _("This is a replay. To try a move, press Play on from here.")

    def _prompt(self, render: RenderState[AnyView]) -> tuple[int, str]:
        if render.event and self.replay.playback.suspense:
            return render.event.seat, self.replay.playback.suspense
        line = self.replay.last_line()
        return (line.seat, line.text.removesuffix(".")) if line else (NOBODY, _("The start"))

    def _advice(self, ui: Frame, render: RenderState[AnyView]) -> Advice | None:
        if not self._presentation.secrets:
            return None
        if (viewer := self.replay.viewer) == NOBODY:
            return Advice(_("Only what everyone could see. Press a player to see their secrets"))
        return Advice(
            _("You are in {name}’s seat. Press a player to sit in theirs").format(
                name=self._table.names[viewer]
            )
        )

    def _draw_choices(self, ui: Frame, room: FRect, render: RenderState[AnyView]) -> float:
        """Only reserve the room. The buttons are drawn last, to take presses during a move."""
        return 2 * (widgets.row_height(ui) + GAP)

    def _draw_buttons(self, ui: Frame, room: FRect) -> None:
        replay, step = self.replay, widgets.row_height(ui) + GAP
        upper, lower = (
            FRect(room.x, room.bottom + GAP - n * step, room.w, step - GAP) for n in (2, 1)
        )
        back, play, forward = widgets.columns(upper, 3, 8)
        widgets.button(ui, back, Button(N_("Back"), replay.back, name="step back", icon="back"))
        label = _("Pause") if replay.playing else pgettext("a replay", "Play")
        widgets.button(
            ui,
            play,
            Button(
                label,
                replay.play_or_pause,
                main=True,
                name="play",
                icon="pause" if replay.playing else "play",
            ),
        )
        widgets.button(ui, forward, Button(N_("Next"), replay.forward, name="step on", icon="next"))
        widgets.button(
            ui, lower, Button(N_("Play on from here"), self._play_on, dimmed=replay.at_end)
        )
        for name, press, key in (
            ("comma", replay.back, pygame.K_COMMA),
            ("full stop", replay.forward, pygame.K_PERIOD),
            ("space", replay.play_or_pause, pygame.K_SPACE),
            ("leap back", partial(self._leap, -_LEAP), pygame.K_LEFTBRACKET),
            ("leap on", partial(self._leap, _LEAP), pygame.K_RIGHTBRACKET),
            ("start", partial(replay.wind_to, 0), pygame.K_HOME),
            ("end", partial(replay.wind_to, replay.stops[-1]), pygame.K_END),
        ):
            ui.add(shortcut(name, press, key))

    def _draw_frame(self, ui: Frame, layout: Layout, render: RenderState[AnyView]) -> None:
        self._draw_heading(ui, layout, render)
        with ui.styled(self.skin):  # The graph's colours need a dark panel.
            self._draw_timeline(ui, layout.band)
        self._draw_buttons(ui, layout.right)
        self._draw_fit(ui, layout)
        if self._presentation.secrets:
            replay = self.replay
            widgets.chooser(
                ui, layout.corner, "secrets", _SECRETS, replay.secrets, replay.show_secrets
            )
            for seat, panel in enumerate(layout.seats):
                look = partial(replay.look_as, seat)
                ui.add(Hotspot(("eyes", seat), panel, look, focusable=False, see_through=True))
                ui.add(shortcut(("eyes key", seat), look, pygame.K_F2 + seat))
        leave = Button(N_("Close"), self._app.scenes.pop, pygame.K_ESCAPE)
        widgets.button_row(
            ui, layout.menu, Button(N_("Rules"), self._open_rules, pygame.K_F1), leave
        )

    def _draw_timeline(self, ui: Frame, rect: FRect) -> None:
        replay, graph, controls = self.replay, self._graph, ui.controls
        ui.panel(rect)
        words = ui.grown(150, 0.6)
        plot = FRect(rect.x + words + 20, rect.y + 14, rect.w - words - 48, rect.h - 28)
        x, count = (
            rect.x + 20,
            _("{number} of {total}").format(number=replay.move, total=len(replay.stops) - 1),
        )
        ui.text(_("REPLAY"), theme.LABEL, (x, rect.centery - 18), theme.GOLD)
        ui.text(count, theme.STRONG, (x, rect.centery + 16), room=words - 12)
        ui.panel(plot.inflate(16, 12), ui.skin.well, CLEAR, 10)
        graph.draw(ui, plot, self._seat, 3)

        def scrub(_: Vector2 | None = None) -> None:
            replay.wind_to(graph.step_at(plot, controls.point.x))

        ui.add(Hotspot("timeline", plot.inflate(24, 24), scrub, focusable=False, drag=scrub))
        at = ui.tween("timeline", graph.place(plot, replay.step, 0).x, 24)
        ui.panel(FRect(at - 1.5, plot.y - 6, 3, plot.h + 12), theme.GOLD, CLEAR, 1)
        ui.disc((at, plot.bottom + 4), 11, theme.GOLD, theme.INK, 2)

    def _leap(self, moves: int) -> None:
        replay = self.replay
        replay.wind_to(replay.stops[min(max(replay.move + moves, 0), len(replay.stops) - 1)])

    def _play_on(self) -> None:
        if self.replay.at_end:
            self._app.scenes.refuse(_("The game is over here. Go back to an earlier move first."))
        else:
            self._app.scenes.pop()
            self._practise(self.replay.step)
