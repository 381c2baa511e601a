"""The hexes as hotspots. Legal ones are highlighted, and the one pointed at is previewed."""

from collections.abc import Iterable
from functools import partial

from pygame import Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import Hotspot, Tooltip
from rules.hexalt import queries
from rules.hexalt.actions import END, PLACE, Plan, Verb
from rules.hexalt.board import NOWHERE
from rules.hexalt.contract import HexaltView
from rules.hexalt.state import Marble
from scenes.core.hex_targets import HexTargets
from scenes.hexalt import art, highlights, markers, tooltips
from scenes.hexalt.choices import HexaltChoices
from scenes.hexalt.island import Island
from scenes.hexalt.poses import Render
from scenes.hexalt.previews import Previews


class Targets(HexTargets[HexaltView, HexaltChoices, int]):
    def __init__(self, island: Island) -> None:
        super().__init__(island.camera)
        self._island = island
        self._threats: dict[int, float] = {}
        self._threats_key: object = None

    def cells(self) -> Iterable[int]:
        """Tab begins at the selected piece, and works outward."""
        away = self.render.view.state.board.distance[self.choices.origin if self.choices else 0]
        return sorted(sorted(self._island.camera.in_sight), key=away.__getitem__)

    def centre(self, cell: int) -> Vector2:
        return self._island.top(self.render.view.state, cell)

    def hotspot(self, cell: int) -> Hotspot:
        spot = super().hotspot(cell)
        spot.rect.inflate_ip(0, self._island.radius * 0.5)
        spot.shape, spot.point_from_side = (
            partial(self._island.holds, self.render.view.state, cell),
            True,
        )
        return spot

    def tooltip(self, cell: int) -> Tooltip | None:
        choices, island, state = self.choices, self._island, self.render.view.state
        if choices and (plan := choices.plans.get(cell)):
            about = tooltips.for_plan(self.render, choices, plan, self._threats)
            path, spreads = [choices.origin, *(a.cell for a in plan)], plan[-1].verb is Verb.PUSH
        elif (contents := tooltips.for_hex(self.render, cell, choices, self._threats)) and choices:
            about, path, spreads = contents, [], choices.lays_tile(cell)
        else:
            return contents
        # The tooltip avoids the path, and the neighbours that a push or a refused build draws on.
        box = self.camera.box(self.centre(cell)).inflate(2.8 * island.radius * spreads, 0)
        beside = box.unionall([self.camera.box(island.at(c)) for c in path if c != NOWHERE])
        beside.centery = box.centery
        pieces = {*state.marbles, *(player.boat for player in state.players)} - {NOWHERE}
        avoid = [self.camera.box(island.marble_at(state, c)).scale_by(0.6) for c in pieces]
        side = island.at(cell).x - island.at(choices.origin).x
        return about._replace(side=side, beside=beside, avoid=avoid)

    def draw_under(self, ui: Frame, render: Render, choices: HexaltChoices | None) -> None:
        """Declare the hotspots, and highlight the legal hexes and those that a launch threatens."""
        island, state = self._island, render.view.state
        if choices or not island.gliding:
            self.declare(ui, render, choices, (state.heights, island.placement))
        if island.gliding:
            return
        if self._threats_key != (key := (render.view, choices)):
            self._threats_key, self._threats = key, queries.launch_threats(state, render.view.seat)
        threats = partial(highlights.draw_threats, ui, island, state, self._threats)
        ui.layer("threats", ui.rect, (self._threats, state.heights, island.placement), threats)
        if choices and _age(ui, choices) > 0.5:
            draw = partial(highlights.draw_under, ui, island, choices)
            ui.layer("targets", ui.rect, (choices, choices.selection, island.placement), draw)
        if (cell := self.pointed(ui)) is not None:
            bold = ui.by_keys or (choices and (cell in choices.plans or choices.lays_tile(cell)))
            ring = art.outline(ui.px(island.radius), (255, 255, 255, 50), theme.WHITE, 0.06, 0.92)
            ui.stamp(ring, self.centre(cell), 1 if bold else 0.4)

    def draw_over(self, ui: Frame, render: Render) -> None:
        """Draw the preview and the labels, which go above the pieces."""
        island, choices, state = self._island, self.choices, render.view.state
        if choices is None or island.gliding:
            return
        cell, plan = self.pointed(ui), pointed_plan(ui, choices)
        previews = Previews(ui, island, state)
        if plan:
            previews.draw_plan(choices.preview(plan))
        elif cell is not None and state.moves and choices.lays_tile(cell):
            previews.draw_obstacle(queries.obstacle(state, cell))
        if _age(ui, choices) > 0.7:
            draw = partial(highlights.draw_over, ui, island, choices, self._threats, cell)
            ui.layer("signs", ui.rect, (choices, choices.selection, cell, island.placement), draw)
        if choices.steering and not plan and len(choices.mine) != 1:
            origin = choices.origin
            if choices.plans.get(origin) == (PLACE,) and origin not in state.marbles:
                previews.draw_ghost(Marble(state.turn), origin, 0.5)
            lift = island.radius * (0.6 + 0.08 * ui.pulse(4.5))
            ui.stamp(
                markers.pointer(ui.px(island.radius)), island.marble_at(state, origin) - (0, lift)
            )


def _age(ui: Frame, choices: HexaltChoices) -> float:
    """Rises from 0 to 1 over a decision's first few frames, to spread its work among them."""
    return ui.tween(("age", id(choices.view)), 1, 30, start=0)


def pointed_plan(ui: Frame, choices: HexaltChoices) -> Plan:
    """The steps that pressing the hex or tool under the pointer would play."""
    return () if ui.controls.focus == END else choices.plan(ui.controls.focus)
