"""The hexes as things to point at: legal ones glow, and the one pointed at is previewed."""

from functools import partial

from pygame import FRect

from engine.match.preview import preview
from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.spots import Spot, Tip
from rules.core.events import Event
from rules.hexalt import outlook
from rules.hexalt.actions import Plan, Verb
from rules.hexalt.table import Phase, Table
from scenes.hexalt import art, marks, tips
from scenes.hexalt.ambient import ambient
from scenes.hexalt.choices import Choices
from scenes.hexalt.island import Island
from scenes.hexalt.pieces import Pieces
from scenes.hexalt.previews import Previews
from scenes.hexalt.staging import Shown
from sprites.shapes import Colour

_GLOWS: dict[Verb, Colour] = {
    Verb.PUSH: art.DANGER,
    Verb.BUILD: theme.GOLD,
    Verb.REACTOR: art.RADIANCE,
    Verb.EXALT: theme.GOLD,
    Verb.DOME: art.GLASS,
    Verb.LAUNCH: theme.GOLD,
}


class Targets:
    _showing: Shown

    def __init__(self, island: Island, pieces: Pieces) -> None:
        self._island, self._pieces = island, pieces
        self._choices: Choices | None = None
        self._spots: list[Spot] = []
        self._threats: dict[int, float] = {}
        self._foreseen: dict[int, list[Event]] = {}
        self._tips: dict[int, Tip | None] = {}
        self._made_for: object = None
        self._spots_for: object = None

    def draw_under(self, ui: Frame, showing: Shown, choices: Choices | None) -> None:
        """Declare each hex's spot, and light the legal ones and those that a launch threatens."""
        island, table = self._island, showing.view.table
        key = showing.view, showing.current, choices, island.camera.placement
        if self._made_for != key:
            self._made_for = key
            self._begin(showing, choices)
        ui.spots += self._spots
        size = ui.px(island.radius)
        ui.layer("threats", ui.rect, key, partial(self._draw_threats, ui, table))
        if choices:
            ambient(ui, "targets", 0, key, partial(self._draw_targets, ui, choices))
        if (cell := pointed(ui)) is not None:
            place = island.top(table, cell)
            bold = ui.by_keys or (choices and (cell in choices.plans or choices.tool is Verb.BUILD))
            ring = art.outline(size, (255, 255, 255, 50), theme.WHITE, 0.08, 0.92)
            ui.stamp(ring, place, 1 if bold else 0.4)
            if ui.by_keys:
                island.camera.keep_in_sight(place)

    def draw_over(self, ui: Frame, showing: Shown) -> None:
        """The signs and the preview, above the pieces."""
        island, choices, table = self._island, self._choices, showing.view.table
        if choices is None:
            return
        cell = pointed(ui)
        marks.draw(ui, island, choices, cell)
        if cell is None:
            return
        previews = Previews(ui, island, self._pieces, table)
        if cell in choices.plans:
            previews.draw_plan(self._foresee(choices, cell))
        elif choices.tool is Verb.BUILD and (obstacle := outlook.obstacle(table, cell)):
            previews.draw_obstacle(obstacle)

    def _draw_threats(self, ui: Frame, table: Table) -> None:
        for cell, odds in self._threats.items():
            bare = not table.heights[cell] and table.boat_at(cell) is None
            stripes = art.hatching(
                ui.px(self._island.radius), round((70 + 185 * odds) / (1 + bare))
            )
            ui.stamp(stripes, self._island.top(table, cell))

    def _draw_targets(self, ui: Frame, choices: Choices) -> None:
        island, table = self._island, choices.table
        if choices.steering:
            ring = art.outline(ui.px(island.radius), theme.faded(theme.GOLD, 80), theme.GOLD, 0.08)
            ui.stamp(ring, island.top(table, choices.origin))
        # The light spreads from the piece in hand, a step at a time.
        spread = ui.glide(("targets", id(choices)), 16, 3, start=1)
        # A marble ashore can board and sail anywhere, which must not outshine the island.
        ashore = choices.tool is Verb.WALK and table.heights[choices.origin] > 0
        for cell, plan in choices.plans.items():
            if len(plan) <= spread:
                self._light(ui, table, cell, plan, faint=ashore)

    def _begin(self, showing: Shown, choices: Choices | None) -> None:
        table = showing.view.table
        self._showing, self._choices, self._foreseen, self._tips = showing, choices, {}, {}
        self._threats = {}
        if not (choices and table.phase is Phase.LAUNCH):
            for seat in set(range(len(table.players))) - {showing.view.seat}:
                for cell, odds in outlook.launch_range(table, seat).items():
                    self._threats[cell] = max(odds, self._threats.get(cell, 0))

        if self._spots_for != (key := (table.heights, choices, self._island.camera.placement)):
            self._spots_for, self._spots = key, self._hex_spots(table, choices)

    def _hex_spots(self, table: Table, choices: Choices | None) -> list[Spot]:
        island = self._island

        def spot(cell: int) -> Spot:
            box = FRect(island.camera.box(island.top(table, cell))).inflate(0, island.radius * 0.5)
            picks_up = choices is not None and choices.picks_up(cell)
            return Spot(
                ("hex", cell),
                box,
                partial(choices.click, cell) if choices else None,
                partial(self._tip, cell),
                shape=partial(island.holds, table, cell),
                previews=not picks_up or (cell == table.mover.boat and table.mover.sunk),
                sidelong=True,
                tab_stop=picks_up or (choices is not None and cell in choices.plans),
            )

        # Tab begins at the piece in hand, and works outward.
        away = table.board.distance[choices.origin if choices else 0]
        return [spot(cell) for cell in sorted(range(len(away)), key=away.__getitem__)]

    def _light(self, ui: Frame, table: Table, cell: int, plan: Plan, *, faint: bool) -> None:
        verb, size = plan[-1].verb, ui.px(self._island.radius)
        colour = _GLOWS.get(verb, theme.WHITE)
        if verb is Verb.LAUNCH and cell in table.marbles and not table.marbles[cell].domed:
            colour = art.DANGER
        if colour == theme.WHITE or (verb is Verb.LAUNCH and colour == theme.GOLD):
            afloat = not table.heights[cell]
            beacon = art.beacon(size, colour, afloat=afloat, faint=faint and afloat)
            ui.stamp(beacon, self._island.top(table, cell))
        else:
            mark = art.outline(size, theme.faded(colour, 60), colour, 0.07)
            ui.stamp(mark, self._island.top(table, cell), 0.75 + 0.25 * ui.pulse())
            if verb in (Verb.BUILD, Verb.REACTOR):
                ui.stamp(art.plus(size, colour), self._island.top(table, cell))

    def _foresee(self, choices: Choices, cell: int) -> list[Event]:
        if cell not in self._foreseen:
            self._foreseen[cell] = preview(choices.view, *choices.plans[cell])
        return self._foreseen[cell]

    def _tip(self, cell: int) -> Tip | None:
        if cell not in self._tips:
            self._tips[cell] = self._write_tip(self._showing, cell)
        return self._tips[cell]

    def _write_tip(self, showing: Shown, cell: int) -> Tip | None:
        choices, island, threats = self._choices, self._island, self._threats
        if choices is None:
            return tips.describe(showing, cell, None, threats)
        about: Tip | None
        if plan := choices.plans.get(cell):
            about = tips.foretell(showing, choices, plan, self._foresee(choices, cell), threats)
        else:
            about = tips.describe(showing, cell, choices, threats)
        # A push and a refused build both draw on the hexes next to this one.
        spreads = plan[-1].verb is Verb.PUSH if plan else choices.tool is Verb.BUILD
        away = island.at(cell).x - island.at(choices.origin).x
        box = island.camera.box(island.top(choices.table, cell))
        way = [island.camera.box(island.at(step.cell)) for step in plan or () if step.cell >= 0]
        beside = box.inflate(2.8 * island.radius * spreads, 0).unionall(way)
        return about and about._replace(side=away, beside=beside.move_to(centery=box.centery))


def pointed(ui: Frame) -> int | None:
    match ui.controls.focus:
        case ("hex", int(cell)):
            return cell
    return None
