"""The hexes as things to point at: legal ones are marked, and the one pointed at is previewed."""

from functools import partial

from pygame import FRect

from engine.match.preview import preview
from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip
from rules.core.events import Event
from rules.hexalt import outlook
from rules.hexalt.actions import PLACE, Plan, Verb
from rules.hexalt.board import NOWHERE
from rules.hexalt.state import GameState, Phase
from scenes.hexalt import art, marks, signs, tooltips
from scenes.hexalt.choices import Choices
from scenes.hexalt.island import Island
from scenes.hexalt.pieces import Pieces
from scenes.hexalt.previews import Previews
from scenes.hexalt.staging import Shown


class Targets:
    _render: Shown

    def __init__(self, island: Island, pieces: Pieces) -> None:
        self._island, self._pieces = island, pieces
        self._choices: Choices | None = None
        self._hotspots: list[Hotspot] = []
        self._threats: dict[int, float] = {}
        self._foreseen: dict[Plan, list[Event]] = {}
        self._tips: dict[int, Tooltip | None] = {}
        self._made_for: object = None
        self._spots_for: object = None

    def draw_under(self, ui: Frame, render: Shown, choices: Choices | None) -> None:
        """Declare each hex's spot, and light the legal ones and those that a launch threatens."""
        island, state = self._island, render.view.state
        key = render.view, render.current, choices, island.placement
        unasked = island.gliding and not (choices or self._choices)  # The spots can wait.
        if self._made_for != key and not unasked:
            self._made_for = key
            self._begin(render, choices)
        ui.hotspots += self._hotspots
        if island.gliding:
            return
        threats = partial(marks.draw_threats, ui, island, state, self._threats)
        ui.layer("threats", ui.rect, (self._threats, state.heights, island.placement), threats)
        if choices and _settled(ui, choices) > 0.5:
            ui.layer("targets", ui.rect, key, partial(marks.draw_under, ui, island, choices))
        if (cell := pointed(ui)) is not None:
            place = island.top(state, cell)
            bold = ui.by_keys or (choices and (cell in choices.plans or choices.lays_tile(cell)))
            ring = art.outline(ui.px(island.radius), (255, 255, 255, 50), theme.WHITE, 0.06, 0.92)
            ui.stamp(ring, place, 1 if bold else 0.4)
            if ui.by_keys:
                island.camera.keep_in_sight(place)

    def draw_over(self, ui: Frame, render: Shown) -> None:
        """The signs and the preview, above the pieces."""
        island, choices, state = self._island, self._choices, render.view.state
        if choices is None or island.gliding:
            return
        cell, plan = pointed(ui), pointed_plan(ui, choices)
        previews = Previews(ui, island, self._pieces, state)
        if plan:
            previews.draw_plan(self._foresee(choices, plan))
        elif cell is not None and state.moves and choices.lays_tile(cell):
            previews.draw_obstacle(outlook.obstacle(state, cell))
        if _settled(ui, choices) > 0.7:
            draw = partial(marks.draw_over, ui, island, choices, self._threats, cell)
            ui.layer("signs", ui.rect, (choices, cell, island.placement), draw)
        if choices.steering and not plan and len(choices.mine) != 1:
            if (
                choices.plans.get(choices.origin) == (PLACE,)
                and choices.origin not in state.marbles
            ):
                previews.draw_ghost(choices.origin)
            lift = island.radius * (0.6 + 0.08 * ui.pulse(4.5))
            at = island.heart(state, choices.origin) - (0, lift)
            ui.stamp(signs.pointer(ui.px(island.radius)), at)

    def _begin(self, render: Shown, choices: Choices | None) -> None:
        state = render.view.state
        self._render, self._choices, self._foreseen, self._tips = render, choices, {}, {}
        self._threats = {}
        if not (choices and state.phase is Phase.LAUNCH):
            for seat in set(range(len(state.players))) - {render.view.seat}:
                for cell, odds in outlook.launch_range(state, seat).items():
                    self._threats[cell] = max(odds, self._threats.get(cell, 0))

        if self._spots_for != (key := (state.heights, choices, self._island.placement)):
            self._spots_for, self._hotspots = key, self._hex_spots(state, choices)

    def _hex_spots(self, state: GameState, choices: Choices | None) -> list[Hotspot]:
        island = self._island

        def spot(cell: int) -> Hotspot:
            box = FRect(island.camera.box(island.top(state, cell))).inflate(0, island.radius * 0.5)
            picks_up = choices is not None and choices.picks_up(cell)
            return Hotspot(
                ("hex", cell),
                box,
                partial(choices.click, cell) if choices else None,
                partial(self._tooltip, cell),
                shape=partial(island.holds, state, cell),
                previews=not picks_up or (cell == state.mover.boat and state.mover.sunk),
                sidelong=True,
                tab_stop=picks_up or (choices is not None and cell in choices.plans),
            )

        # Tab begins at the piece in hand, and works outward.
        away = state.board.distance[choices.origin if choices else 0]
        return [spot(cell) for cell in sorted(sorted(island.camera.in_sight), key=away.__getitem__)]

    def _foresee(self, choices: Choices, plan: Plan) -> list[Event]:
        if plan not in self._foreseen:
            self._foreseen[plan] = preview(choices.view, *plan)
        return self._foreseen[plan]

    def _tooltip(self, cell: int) -> Tooltip | None:
        if cell not in self._tips:
            self._tips[cell] = self._write_tip(self._render, cell)
        return self._tips[cell]

    def _write_tip(self, render: Shown, cell: int) -> Tooltip | None:
        choices, island, threats = self._choices, self._island, self._threats
        if choices is None:
            return tooltips.describe(render, cell, None, threats)
        about: Tooltip | None
        if plan := choices.plans.get(cell):
            about = tooltips.foretell(render, choices, plan, self._foresee(choices, plan), threats)
        else:
            about = tooltips.describe(render, cell, choices, threats)
        # A push and a refused build both draw on the hexes next to this one.
        spreads = plan[-1].verb is Verb.PUSH if plan else choices.lays_tile(cell)
        away = island.at(cell).x - island.at(choices.origin).x
        box = island.camera.box(island.top(choices.state, cell))
        cells = [choices.origin, *(step.cell for step in plan)] if plan else []
        way = [island.camera.box(island.at(each)) for each in cells if each != NOWHERE]
        beside = box.inflate(2.8 * island.radius * spreads, 0).unionall(way)
        beside.centery = box.centery
        return about and about._replace(side=away, beside=beside, spares=self._piece_boxes())

    def _piece_boxes(self) -> list[FRect]:
        island, state = self._island, self._render.view.state
        cells = {*state.marbles, *(player.boat for player in state.players)} - {NOWHERE}
        return [island.camera.box(island.heart(state, cell)).scale_by(0.6) for cell in cells]


def _settled(ui: Frame, choices: Choices) -> float:
    """A decision's first frame has enough to do, so the marks wait a frame and the odds two."""
    return ui.tween(("settled", id(choices.view)), 1, 30, start=0)


def pointed(ui: Frame) -> int | None:
    match ui.controls.focus:
        case ("hex", int(cell)):
            return cell
    return None


def pointed_plan(ui: Frame, choices: Choices) -> Plan:
    """What a click would play, on a hex or on a tool."""
    match ui.controls.focus:
        case ("hex", int(cell)):
            return choices.plans.get(cell, ())
        case ("tool", Verb() as tool):
            return choices.at_once(tool)
    return ()
