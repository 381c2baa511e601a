"""Helios Expanse's part of the table: the board, hand, stack and seat panels."""

from collections.abc import Hashable, Iterable, Sequence

from pygame import FRect

from engine.ui.frame import Frame
from engine.ui.widgets import Button
from rules.core.consequences import AnyLine
from rules.core.events import NOBODY, Event
from rules.core.language import _
from rules.helios import scoring
from rules.helios.contract import HeliosView
from rules.helios.planning import Plan
from rules.helios.state import ROUNDS, Phase
from scenes.core.choices import Commands
from scenes.core.ending import Stage
from scenes.core.game_table import Advice, Aside, GameTable
from scenes.core.ghosts import Ghost
from scenes.core.layout import Layout
from scenes.core.render_state import RenderState
from scenes.helios import cards, factions, hand, stack, words
from scenes.helios import seat as seat_panel
from scenes.helios.advice import advise
from scenes.helios.board import BACKDROP, Starmap
from scenes.helios.choices import HeliosChoices
from scenes.helios.effects import Effects
from scenes.helios.ending import HeliosEnding
from scenes.helios.ghosts import ghosts, traceable
from scenes.helios.pieces import Pieces
from scenes.helios.skin import SKIN
from scenes.helios.stack import StackPanel
from scenes.helios.targets import Targets
from sprites import pictures

Render = RenderState[HeliosView]


class HeliosTable(GameTable[HeliosView, HeliosChoices]):
    skin = SKIN
    hand_height = cards.HEIGHT
    coming_height = stack.LEAST_HEIGHT
    seat_details = len(seat_panel.DETAILS)

    def __init__(self, commands: Commands) -> None:
        super().__init__(commands)
        pictures.preload("helios/burst-*.png", "helios/card-*.jpg", "helios/flame.png")
        self._starmap = Starmap()
        self.camera = self._starmap.camera
        self._pieces = Pieces(self._starmap)
        self._targets = Targets(self._starmap, self._pieces)
        self._stack = StackPanel()

    def decide(self, render: Render, previous: HeliosChoices | None) -> HeliosChoices:
        return HeliosChoices(render.view, self.commands)

    def progress(self, view: HeliosView) -> str:
        return _("Round {round} of {rounds}  ·  Most VP wins").format(
            round=view.round, rounds=ROUNDS
        )

    def draw_board(self, ui: Frame, layout: Layout, render: Render) -> None:
        state, choices = render.view.state, self.choices(render)
        self._starmap.set_board(state.board)
        self.camera.attach(ui, layout.board)
        self._starmap.draw(ui, state.board)
        dealt = state.phase is Phase.SETUP and any(p.faction is not None for p in state.players)
        if dealt or (state.phase is Phase.SETUP and render.current):
            ui.sky(BACKDROP)
            factions.draw(ui, layout.board.inflate(-32, -24), state, choices)
            return
        self._pieces.draw_claims(ui, render.counted.state)
        self._targets.draw_under(ui, render, None if render.reading else choices)
        self._pieces.draw_cubes(ui, render)
        self._pieces.draw_ships(ui, render)
        self._targets.draw_over(ui)
        if render.live and (render.reading or isinstance(render.view.step, Plan)):
            self._pieces.label_own_ship(ui, state, render.view.seat)

    def seat_height(self, ui: Frame, render: Render, seat: int, detail: int) -> float:
        return seat_panel.height(ui, render, seat, detail)

    def draw_seat(self, ui: Frame, rect: FRect, render: Render, seat: int, detail: int) -> None:
        seat_panel.draw(ui, rect, render, seat, detail)

    def seat_key(self, render: Render, seat: int) -> object:
        state = render.counted.state
        return state.players[seat], scoring.supreme(state) == (seat,)

    def seat_title(self, view: HeliosView, seat: int) -> tuple[str, str] | None:
        faction = view.state.players[seat].faction
        return None if faction is None else (faction.title, words.FACTION_RULES[faction])

    def aside(self, render: Render) -> Aside:
        return words.SCORING

    def draw_coming(self, ui: Frame, room: FRect, render: Render) -> float:
        return self._stack.draw(ui, room, render)

    def draw_hand(self, ui: Frame, layout: Layout, render: Render) -> None:
        hand.draw(ui, layout.hand, render, self.choices(render))

    def is_empty(self, render: Render, name: Hashable) -> bool:
        match name:
            case ("hex", int(cell)):
                state = render.view.state
                return cell not in state.board.sectors and cell not in state.rival_ships(NOBODY)
        return False

    def ghosts(self, ui: Frame, line: AnyLine, events: Sequence[Event]) -> Iterable[Ghost]:
        ui.labels += self._starmap.labels(ui)
        setting_up = line.before.phase is Phase.SETUP  # The factions cover the board.
        shown = traceable([player.ship for player in line.before.players], events)
        return () if setting_up else ghosts(ui, self._starmap, self._pieces, shown)

    def draw_effects(self, ui: Frame, layout: Layout, render: Render) -> None:
        Effects(ui, layout, render, self._starmap, self._pieces, self._stack).draw()

    def ending(self, stage: Stage[HeliosView]) -> HeliosEnding:
        return HeliosEnding(stage, self._starmap)

    def buttons(self, render: Render) -> list[Button]:
        choices = self.choices(render)
        return choices.buttons(guided=render.guided) if choices and not render.reading else []

    def advice(self, ui: Frame, render: Render) -> Advice | None:
        choices = self.choices(render)
        if choices is None or render.guided:
            return None
        return advise(choices, list(self._stack.outlooks(render.view).values()))
