"""Helios Expanse at the shared table: its parts, put together."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from pygame import FRect

from engine.ui.frame import Frame
from engine.ui.widgets import Button
from rules.core.events import Event
from rules.helios import scoring
from rules.helios.actions import PASS, Action
from rules.helios.planning import Plan
from rules.helios.state import HeliosView
from rules.helios.table import ROUNDS, Phase
from scenes.helios import cards, cues, factions, hand, words
from scenes.helios import seat as seat_panel
from scenes.helios.advice import advise
from scenes.helios.choices import Choices
from scenes.helios.effects import Effects
from scenes.helios.pieces import Pieces
from scenes.helios.stack import StackPanel
from scenes.helios.starmap import BACKDROP, Starmap
from scenes.helios.targets import Targets
from scenes.table.layout import Layout
from scenes.table.parts import Advice, Aside, Attempt, Cue, GameTable, Showing
from sprites import pictures

Shown = Showing[HeliosView]


class HeliosTable(GameTable[HeliosView]):
    hand_height = cards.HEIGHT
    seat_details = len(seat_panel.DETAILS)

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        pictures.preload("helios/burst-*.png", "helios/card-*.jpg", "helios/flame.png")
        self._starmap = Starmap()
        self.camera = self._starmap.camera
        self._pieces = Pieces(self._starmap)
        self._targets = Targets(self._starmap, self._pieces)
        self._stack = StackPanel()
        self._decision: Choices | None = None

    def cue(self, event: Event, viewer: int) -> Cue:
        return cues.cue(event, viewer)

    def progress(self, view: HeliosView) -> str:
        return f"Round {view.round} of {ROUNDS}  ·  Most VP wins"

    def draw_board(self, ui: Frame, layout: Layout, showing: Shown) -> None:
        table, choices = showing.view.table, self._choices(showing)
        self._starmap.take(table.board)
        # A lesson speaks in place of the advice, and leaves its line to the board.
        under_advice = layout.board.inflate(0, -8).move(0, 4)
        self.camera.attach(ui, layout.board.union(layout.advice) if self.guided else under_advice)
        self._starmap.draw(ui, table.board)
        if self._drafting(showing):
            ui.sky(BACKDROP)
            factions.draw(ui, layout.board.union(layout.hand), table, choices)
            return
        self._pieces.draw_claims(ui, showing.counted.table)
        self._targets.draw_under(ui, showing, None if self.reading else choices)
        self._pieces.draw_cubes(ui, showing)
        self._pieces.draw_ships(ui, showing)
        self._targets.draw_over(ui)
        if showing.live and (self.reading or isinstance(showing.view.step, Plan)):
            self._pieces.point_out(ui, table, showing.view.seat)

    def seat_height(self, ui: Frame, showing: Shown, seat: int, detail: int) -> float:
        return seat_panel.height(ui, showing, seat, detail)

    def draw_seat(self, ui: Frame, rect: FRect, showing: Shown, seat: int, detail: int) -> None:
        seat_panel.draw(ui, rect, showing, seat, detail)

    def seat_key(self, showing: Shown, seat: int) -> object:
        table = showing.counted.table
        return table.players[seat], scoring.supreme(table) == (seat,)

    def seat_title(self, view: HeliosView, seat: int) -> tuple[str, str] | None:
        faction = view.table.players[seat].faction
        return None if faction is None else (faction.title, words.FACTION_RULES[faction])

    def aside(self, showing: Shown) -> Aside:
        return words.SCORING

    def draw_coming(self, ui: Frame, room: FRect, showing: Shown) -> float:
        return self._stack.draw(ui, room, showing)

    def draw_hand(self, ui: Frame, layout: Layout, showing: Shown) -> None:
        hand.draw(ui, layout.hand, showing, self._choices(showing))

    def draw_effects(self, ui: Frame, layout: Layout, showing: Shown) -> None:
        Effects(ui, layout, showing, self._starmap, self._pieces, self._stack).draw()

    def buttons(self, showing: Shown) -> list[Button]:
        choices = self._choices(showing)
        if choices is None or self.reading:
            return []
        # In a lesson, gold belongs to the pointer and not to a button that declines.
        return [
            replace(button, main=False) if self.guided and button.name == PASS else button
            for button in choices.buttons()
        ]

    def advice(self, ui: Frame, showing: Shown) -> Advice | None:
        choices = self._choices(showing)
        if choices is None or self.guided:
            return None
        return advise(choices, list(self._stack.outlooks(showing.view).values()))

    def next_press(self, ui: Frame, showing: Shown, plan: Sequence[Hashable]) -> Hashable:
        choices, action = self._choices(showing), plan[0]
        assert choices and isinstance(action, Action)
        match name := choices.next_press(action):
            case ("hex", int(cell)):
                self.camera.keep_in_sight(self._starmap.place(cell))
        return name

    def _choices(self, showing: Shown) -> Choices | None:
        if not showing.live:
            return None
        if self._decision is None or self._decision.view is not showing.view:
            self._decision = Choices(showing.view, self.attempt)
        return self._decision

    def _drafting(self, showing: Shown) -> bool:
        table = showing.view.table
        dealt = any(player.faction is not None for player in table.players)
        return table.phase is Phase.SETUP and (dealt or showing.current)
