"""HEXALT at the shared table: its parts, put together."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import cast

from pygame import K_ESCAPE, FRect

from engine.ui.frame import Frame
from engine.ui.hotspots import tooltip
from engine.ui.widgets import Button
from rules.core.events import plural
from rules.hexalt.actions import END, Plan, Verb
from rules.hexalt.contract import HexaltView
from scenes.core import dice
from scenes.core.choices import Commands
from scenes.core.game_table import Advice, Aside
from scenes.core.layout import Layout
from scenes.core.legacy import LegacyTable
from scenes.hexalt import animations, art, land, panels, toolbar
from scenes.hexalt.advice import advise
from scenes.hexalt.choices import Choices
from scenes.hexalt.effects import Effects
from scenes.hexalt.flotsam import Flotsam
from scenes.hexalt.island import Island
from scenes.hexalt.pieces import Pieces
from scenes.hexalt.presses import CANCEL, WHOLE_RANGE, next_press
from scenes.hexalt.seascape import Seascape
from scenes.hexalt.staging import Shown, Staging, tremor
from scenes.hexalt.targets import Targets


class HexaltTable(LegacyTable[HexaltView]):
    hand_height = toolbar.HEIGHT
    bright = True

    def __init__(self, commands: Commands) -> None:
        super().__init__(commands)
        art.preload()
        dice.preload()
        self._island = Island()
        self.camera = self._island.camera
        self._seascape = Seascape(self._island)
        self._pieces = Pieces(self._island)
        self._targets = Targets(self._island, self._pieces)
        self._flotsam = Flotsam(self._island)
        self._decision: Choices | None = None
        self._advice: Advice | None = None

    def update(self, render: Shown, dt: float) -> None:
        # The cache drops what is long unused, such as a face that has not come up for a while.
        art.preload()
        dice.preload()

    def progress(self, view: HexaltView) -> str:
        house = view.state.house
        goal = f"First to {house.goal} glory" if house.goal else "Last marble wins"
        of = f" of {house.last_round}" if view.round > house.last_round * 2 / 3 else ""
        return f"Round {view.round}{of}  ·  {goal}"

    def draw_board(self, ui: Frame, layout: Layout, render: Shown) -> None:
        island, board, counted = self._island, render.view.state.board, render.counted.state
        choices = self._choices(render)
        island.attach(ui, layout.board, render.view.state, choices.far_aims if choices else ())
        island.tremor = tremor(render, island.radius)
        staging = Staging(island, render)
        # The water waits for a few frames after each change, and through a spectacle.
        fresh = ui.tween(("seen", id(render.event), ui.controls.focus), 1, 30, start=0) < 0.8
        busy = fresh or (isinstance(render.event, animations.SPECTACLES) and render.t < 1)
        self._seascape.draw(ui, board, staging.heights, busy=busy)
        self._targets.draw_under(ui, render, choices)
        self._flotsam.draw(ui, render)
        Effects(ui, layout, render, island).draw_under()
        self._pieces.draw_fixtures(ui, staging, counted)
        self._pieces.draw_marbles(ui, staging, counted)
        land.draw_heights(ui, island, staging.state, staging.heights)
        self._targets.draw_over(ui, render)

    def seat_height(self, ui: Frame, render: Shown, seat: int, detail: int) -> float:
        return panels.SEAT_HEIGHT - (0 if render.view.state.house.goal else 20)

    def seat_key(self, render: Shown, seat: int) -> object:
        return panels.seat_key(render.counted.state, seat)

    def draw_seat(self, ui: Frame, rect: FRect, render: Shown, seat: int, detail: int) -> None:
        panels.draw_seat(ui, rect, render.counted.state, seat)

    def seat_title(self, view: HexaltView, seat: int) -> tuple[str, str] | None:
        if view.state.players[seat].out:
            return "Out", "No marble is left, in play or in reserve."
        if view.state.is_primed(seat):
            return "Launching", "The exalted marble jumps right after the next roll."
        return ("Sunk", "The boat must be raised.") if view.state.players[seat].sunk else None

    def aside(self, render: Shown) -> Aside | None:
        house = render.view.state.house
        rows = [("Eliminate a rival marble", f"+{house.bounty}")]
        heights = enumerate(house.height_glory)
        rows += [(f"Start a turn on a {n}-stack", f"+{glory}") for n, glory in heights if glory]
        return Aside("HOW TO WIN GLORY", rows) if house.goal else None

    def draw_coming(self, ui: Frame, room: FRect, render: Shown) -> float:
        state, viewer = render.counted.state, render.view.seat
        seat = viewer if viewer >= 0 else state.turn
        title = "YOUR WAY TO A LAUNCH" if viewer >= 0 else "THE WAY TO A LAUNCH"
        return panels.draw_checklist(ui, room, state, seat, title)

    def draw_hand(self, ui: Frame, layout: Layout, render: Shown) -> None:
        # While one's own step plays out the last decision stays up, or the buttons would blink.
        last, state = self._choices(render) or self._decision, render.view.state
        stands = last and (last.state.round, last.state.turn) == (state.round, state.actor)
        toolbar.draw(ui, layout.hand, render, last if stands else None)

    def draw_effects(self, ui: Frame, layout: Layout, render: Shown) -> None:
        Effects(ui, layout, render, self._island).draw_over()

    def buttons(self, render: Shown) -> list[Button]:
        choices = self._choices(render)
        if choices and choices.tool is Verb.LAUNCH:
            hidden = any(a.cell not in self._island.camera.in_sight for a in choices.legal)
            wide = Button("Show the whole range", choices.look_wide, name=WHOLE_RANGE)
            either = Button("Either die", partial(choices.aim_with, None), K_ESCAPE, name=CANCEL)
            return [wide] * hidden + [either] * bool(choices.die)
        if choices is None or END not in choices.legal:
            return []
        left = plural(choices.state.moves, "move")
        about = tooltip("End your turn", f"You have {left} left. This cannot be undone.")
        end = Button(
            "End turn", choices.end_turn, main=True, tooltip=about, name=END, previews=True
        )
        if choices.tool is Verb.WALK:
            return [end]
        label = "Stop building" if choices.tool is Verb.BUILD else "Cancel"
        put_down = partial(choices.take_up, Verb.WALK)
        return [Button(label, put_down, K_ESCAPE, name=CANCEL), end]

    def advice(self, ui: Frame, render: Shown) -> Advice | None:
        return self._advice if self._choices(render) and not render.guided else None

    def next_press(self, render: Shown, plan: Sequence[Hashable]) -> Hashable:
        choices = self._choices(render)
        return choices and next_press(
            choices, cast(Plan, tuple(plan)), self._island.camera.in_sight
        )

    def _choices(self, render: Shown) -> Choices | None:
        if not render.live:
            return None
        last, view = self._decision, render.view
        choices = last.successor if last else Choices(view, self.attempt)
        if choices.view is not view:
            choices = choices.following(view)
        if choices is not last:
            self._decision, self._advice = choices, advise(choices, render.voice)
        return choices
