"""Helios Expanse at the shared table: its parts, put together."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from pygame import FRect

from engine.ui.frame import Frame
from engine.ui.widgets import Button
from rules.helios import scoring
from rules.helios.actions import PASS, Action
from rules.helios.contract import HeliosView
from rules.helios.planning import Plan
from rules.helios.state import ROUNDS, Phase
from scenes.core.choices import Commands
from scenes.core.game_table import Advice, Aside
from scenes.core.layout import Layout
from scenes.core.legacy import LegacyTable
from scenes.core.render_state import RenderState
from scenes.helios import cards, factions, hand, words
from scenes.helios import seat as seat_panel
from scenes.helios.advice import advise
from scenes.helios.choices import Choices
from scenes.helios.effects import Effects
from scenes.helios.pieces import Pieces
from scenes.helios.stack import StackPanel
from scenes.helios.starmap import BACKDROP, Starmap
from scenes.helios.targets import Targets
from sprites import pictures

Shown = RenderState[HeliosView]


class HeliosTable(LegacyTable[HeliosView]):
    hand_height = cards.HEIGHT
    seat_details = len(seat_panel.DETAILS)

    def __init__(self, commands: Commands) -> None:
        super().__init__(commands)
        pictures.preload("helios/burst-*.png", "helios/card-*.jpg", "helios/flame.png")
        self._starmap = Starmap()
        self.camera = self._starmap.camera
        self._pieces = Pieces(self._starmap)
        self._targets = Targets(self._starmap, self._pieces)
        self._stack = StackPanel()
        self._decision: Choices | None = None

    def progress(self, view: HeliosView) -> str:
        return f"Round {view.round} of {ROUNDS}  ·  Most VP wins"

    def draw_board(self, ui: Frame, layout: Layout, render: Shown) -> None:
        state, choices = render.view.state, self._choices(render)
        self._starmap.take(state.board)
        # A lesson speaks in place of the advice, and leaves its line to the board.
        under_advice = layout.board.inflate(0, -8).move(0, 4)
        self.camera.attach(ui, layout.board.union(layout.advice) if render.guided else under_advice)
        self._starmap.draw(ui, state.board)
        if self._drafting(render):
            ui.sky(BACKDROP)
            factions.draw(ui, layout.board.union(layout.hand), state, choices)
            return
        self._pieces.draw_claims(ui, render.counted.state)
        self._targets.draw_under(ui, render, None if render.reading else choices)
        self._pieces.draw_cubes(ui, render)
        self._pieces.draw_ships(ui, render)
        self._targets.draw_over(ui)
        if render.live and (render.reading or isinstance(render.view.step, Plan)):
            self._pieces.point_out(ui, state, render.view.seat)

    def seat_height(self, ui: Frame, render: Shown, seat: int, detail: int) -> float:
        return seat_panel.height(ui, render, seat, detail)

    def draw_seat(self, ui: Frame, rect: FRect, render: Shown, seat: int, detail: int) -> None:
        seat_panel.draw(ui, rect, render, seat, detail)

    def seat_key(self, render: Shown, seat: int) -> object:
        state = render.counted.state
        return state.players[seat], scoring.supreme(state) == (seat,)

    def seat_title(self, view: HeliosView, seat: int) -> tuple[str, str] | None:
        faction = view.state.players[seat].faction
        return None if faction is None else (faction.title, words.FACTION_RULES[faction])

    def aside(self, render: Shown) -> Aside:
        return words.SCORING

    def draw_coming(self, ui: Frame, room: FRect, render: Shown) -> float:
        return self._stack.draw(ui, room, render)

    def draw_hand(self, ui: Frame, layout: Layout, render: Shown) -> None:
        hand.draw(ui, layout.hand, render, self._choices(render))

    def draw_effects(self, ui: Frame, layout: Layout, render: Shown) -> None:
        Effects(ui, layout, render, self._starmap, self._pieces, self._stack).draw()

    def buttons(self, render: Shown) -> list[Button]:
        choices = self._choices(render)
        if choices is None or render.reading:
            return []
        # In a lesson, gold belongs to the pointer and not to a button that declines.
        return [
            replace(button, main=False) if render.guided and button.name == PASS else button
            for button in choices.buttons()
        ]

    def advice(self, ui: Frame, render: Shown) -> Advice | None:
        choices = self._choices(render)
        if choices is None or render.guided:
            return None
        return advise(choices, list(self._stack.outlooks(render.view).values()))

    def next_press(self, render: Shown, plan: Sequence[Hashable]) -> Hashable:
        choices, action = self._choices(render), plan[0]
        assert choices and isinstance(action, Action)
        return choices.next_press(action)

    def _choices(self, render: Shown) -> Choices | None:
        if not render.live:
            return None
        if self._decision is None or self._decision.view is not render.view:
            self._decision = Choices(render.view, self.attempt)
        return self._decision

    def _drafting(self, render: Shown) -> bool:
        state = render.view.state
        dealt = any(player.faction is not None for player in state.players)
        return state.phase is Phase.SETUP and (dealt or render.current)
