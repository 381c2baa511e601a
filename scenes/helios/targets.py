"""The hexes as things to point at: legal ones glow, and the one pointed at is previewed."""

from functools import partial

from pygame import FRect, Surface, Vector2

from engine.match.preview import preview
from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.spots import FINGERTIP, Spot, Tip, tip
from rules.core.events import Event
from rules.helios import events, routes
from rules.helios.actions import PASS, Action, Verb
from rules.helios.blast import Barrage, Blast
from rules.helios.board import Board
from rules.helios.flight import Fly, invades_on_landing
from rules.helios.invasion import Brace, Invade, Retreat
from rules.helios.pushing import Push
from rules.helios.state import HeliosView
from scenes.helios import tips, words
from scenes.helios.choices import Choices
from scenes.helios.pieces import Pieces, crowded
from scenes.helios.starmap import Starmap
from scenes.table.parts import Showing
from sprites import shapes
from sprites.cache import cached
from sprites.shapes import Colour

_COST = theme.Style("Exo2-Bold", 18, 0.3)
_REACH: Colour = (110, 200, 255)
_DANGER: Colour = (255, 104, 96)
_ATTACKS = (Verb.BLAST, Verb.BARRAGE, Verb.BROADSIDE, Verb.INVADE)


class Targets:
    def __init__(self, starmap: Starmap, pieces: Pieces) -> None:
        self._starmap, self._pieces = starmap, pieces
        self._choices: Choices | None = None
        self._previews: dict[Action, list[Event]] = {}
        self._costs: dict[int, int] = {}
        self._colours: dict[int, Colour] = {}
        self._pointed: Action | None = None
        self._spots: list[Spot] = []
        self._spots_for: object = None
        self._showing: Showing[HeliosView]

    def draw_under(self, ui: Frame, showing: Showing[HeliosView], choices: Choices | None) -> None:
        """Declare each hex's spot, and light the legal ones."""
        camera, view = self._starmap.camera, showing.view
        self._showing = showing
        if choices is not self._choices:
            self._begin(choices)
        if self._spots_for != (key := (choices, camera.placement)):
            self._spots_for = key
            cells = [self._spot(cell) for cell in range(len(view.table.board.hexes))]
            self._spots = _sector_spots(view.table.board, cells) + cells
        ui.spots += self._spots

        size, targets = ui.px(camera.radius * 0.97), choices.targets if choices else {}
        shine = ui.glide(("targets", id(choices)), 1, 12, start=0)
        for cell, colour in self._colours.items():
            # Only the few prizes pulse: each hex that does is painted again on every frame.
            strength = 0.75 if colour == _REACH else 0.8 + 0.2 * ui.pulse()
            light = _light(size, colour, planet=cell in view.table.board.sectors)
            ui.stamp(light, self._starmap.place(cell), shine * strength)
        self._pointed = None
        match ui.controls.focus:
            case ("hex", int(cell)):
                place, self._pointed = self._starmap.place(cell), targets.get(cell)
                line = ui.px(3 if self._pointed else 1.5)
                ring = shapes.hexagon(size, (255, 255, 255, 22), theme.WHITE, line)
                ui.stamp(ring, place, 1 if self._pointed or ui.by_keys else 0.45)
                if ui.by_keys:
                    camera.keep_in_sight(place)
        if isinstance(push := view.step, Push) and showing.current:
            at = self._pieces.berth(view.table, push.target)
            ui.glow(at, camera.radius * 1.6, _DANGER, 0.5 + ui.pulse() / 2)
        if isinstance(step := view.step, Retreat | Brace) and showing.current:
            ui.glow(
                self._starmap.place(step.planet), camera.radius * 2, _DANGER, 0.5 + ui.pulse() / 2
            )

    def draw_over(self, ui: Frame) -> None:
        """Costs, sights and the preview, above the pieces."""
        if (choices := self._choices) is None:
            return
        ui.layer("costs", ui.rect, self._spots_for, partial(self._draw_costs, ui, choices))
        if isinstance(choices.step, Blast | Barrage):
            self._draw_sights(ui, choices)
        focus = ui.controls.focus
        action = focus if isinstance(focus, Action) and focus in choices.legal else self._pointed
        if action is not None:
            if action.verb is Verb.BARRAGE and isinstance(choices.step, Blast):
                for ship in choices.step.barrage(choices.view.table, action.target):
                    shot = events.Blasted(choices.view.seat, ship, action.target, damaged=True)
                    self._draw_preview(ui, choices.view, shot)
            for event in self._preview(choices.view, action):
                self._draw_preview(ui, choices.view, event)
        if isinstance(choices.step, Invade):
            self._draw_odds(ui, choices.view, choices.step)

    def _begin(self, choices: Choices | None) -> None:
        self._choices, self._previews, self._costs = choices, {}, {}
        targets = choices.targets.items() if choices else ()
        self._colours = {cell: _colour(self._showing.view, cell, a) for cell, a in targets}
        if choices and isinstance(step := choices.step, Fly):
            self._costs = routes.flights(choices.view.table, step.seat, step.points).cost

    def _spot(self, cell: int) -> Spot:
        camera, choices, place = self._starmap.camera, self._choices, self._starmap.place(cell)
        action = choices.targets.get(cell) if choices else None
        return Spot(
            ("hex", cell),
            camera.box(place),
            partial(_press, choices, cell) if choices else None,
            partial(self._tip, cell, action),
            shape=partial(camera.inside, place),
            previews=True,
            tab_stop=action is not None,
        )

    def _draw_costs(self, ui: Frame, choices: Choices) -> None:
        board = choices.view.table.board
        for cell in choices.targets.keys() & self._costs.keys():
            at = self._starmap.place(cell) + Vector2(-0.4, -0.55) * self._starmap.camera.radius
            if cell in board.sectors or cell in board.asteroids or cell == board.wormhole:
                ui.disc(at, 12, theme.faded(theme.INK, 225))
            ui.text(str(self._costs[cell]), _COST, at, theme.TEXT, 0.5)

    def _draw_odds(self, ui: Frame, view: HeliosView, step: Invade) -> None:
        """Both totals stand over each colony within reach, even one that is too strong."""
        for planet, defender in step.fronts(view.table):
            attack, defence = (side.total for side in step.sums(view.table, planet, defender))
            text, colour = f"{attack} v {defence}", theme.GOOD if attack > defence else theme.MUTED
            pill = FRect(0, 0, ui.measure(text, _COST) + 16, ui.line_height(_COST) + 2)
            pill.center = self._starmap.place(planet) - (0, self._pieces.radius * 0.36)
            ui.panel(pill, theme.INK, colour, pill.h / 2, 1.5)
            ui.text(text, _COST, pill.center, colour, 0.5)

    def _draw_sights(self, ui: Frame, choices: Choices) -> None:
        """Ships in the wormhole share a hex, so each that can be hit is a spot of its own."""
        table = choices.view.table
        for action in choices.legal:
            if action.verb is not Verb.BLAST:
                continue
            at = self._pieces.berth(table, action.target)
            shared = crowded(table, action.target)
            radius = self._pieces.radius * (0.5 if shared else 0.72)
            ui.disc(at, radius, shapes.CLEAR, _DANGER, 2.5)
            for turn in range(4):
                way = Vector2(radius, 0).rotate(turn * 90 + ui.drift * 40)
                ui.line([at + way * 0.78, at + way * 1.22], _DANGER, 3)
            box = FRect(0, 0, *[max(2 * radius, FINGERTIP)] * 2).move_to(center=at)
            about = partial(self._tip, table.players[action.target].ship, action)
            if shared and ui.add(
                Spot(
                    ("ship", action.target),
                    box,
                    partial(choices.take, action),
                    about,
                    previews=True,
                )
            ):
                self._pointed = action

    def _draw_preview(self, ui: Frame, view: HeliosView, event: Event) -> None:
        place, pieces = self._starmap.place, self._pieces
        match event:
            case events.Flew(seat, path) | events.Pushed(_, seat, path):
                points = [pieces.berth(view.table, seat), *map(place, path[1:])]
                if path[-1] not in view.table.rival_ships(seat):
                    pieces.draw_ghost(ui, seat, points)
                self._draw_arrow(ui, points, theme.GOLD)
            case events.Blasted(_, target, source):
                self._draw_arrow(ui, [place(source), pieces.berth(view.table, target)], _DANGER)
            case events.Invaded(source=source, planet=planet):
                self._draw_arrow(ui, [place(source), place(planet)], _DANGER)
            case events.Retreated(_, planet, refuge):
                self._draw_arrow(ui, [place(planet), place(refuge)], theme.GOLD)
            case events.Settled(seat, planet) if seat == view.seat:
                pieces.draw_cube(ui, seat, place(planet) + Vector2(0, -4 * ui.pulse()), 1.1)

    def _draw_arrow(self, ui: Frame, points: list[Vector2], colour: Colour) -> None:
        """From the edge of one piece to the edge of the other."""
        radius = self._pieces.radius
        if points[0].distance_to(points[-1]) > radius * 1.2:
            start = points[0].move_towards(points[1], radius * 0.4)
            end = points[-1].move_towards(points[-2], radius * 0.5)
            ui.arrow([start, *points[1:-1], end], colour, 5)

    def _preview(self, view: HeliosView, action: Action) -> list[Event]:
        if action not in self._previews:
            self._previews[action] = preview(view, action)
        return self._previews[action]

    def _tip(self, cell: int, action: Action | None) -> Tip | None:
        view, voice, choices = self._showing.view, self._showing.voice, self._choices
        if action is not None and action.verb is Verb.BARRAGE:
            return words.BARRAGE
        if action is not None:
            foreseen = self._preview(view, action)
            return tips.foretell(view, voice, cell, foreseen)._replace(
                beside=self._span(cell, foreseen)
            )
        if choices and choices.for_hex(cell) == PASS and PASS in choices.legal:
            return tip("Leave the ship where it is", edge=theme.GOLD)
        return tips.describe(view, voice, cell)

    def _span(self, cell: int, foreseen: list[Event]) -> FRect:
        """As wide as all that a preview draws, and level with the hex that is pointed at."""
        camera, place = self._starmap.camera, self._starmap.place
        box = camera.box(place(cell))
        others = [camera.box(place(other)) for event in foreseen for other in _cells(event)]
        return box.unionall(others).move_to(centery=box.centery)


@cached
def _light(radius: int, colour: Colour, *, planet: bool) -> Surface:
    """A planet gets no wash, which would muddy it and hide whose it is, so a prize is rimmed."""
    if not planet or colour == _REACH:
        return shapes.lit_hexagon(radius, colour, 0 if planet else 44)
    rim = shapes.path(shapes.corners(radius * 0.9))
    coats = (theme.faded(colour, 70), 0.26), (theme.INK, 0.13), (colour, 0.09)
    body = "".join(
        f'<path d="{rim}Z" {shapes.paint(shapes.CLEAR, ink, radius * line)}/>'
        for ink, line in coats
    )
    return shapes.svg((2 * round(radius * 1.1),) * 2, body)


def _sector_spots(board: Board, cells: list[Spot]) -> list[Spot]:
    """They lie under the hexes, for a lesson to frame."""
    bounds: dict[str, FRect] = {}
    for planet, name in board.sectors.items():
        bounds[name] = cells[planet].rect.union(bounds.get(name, cells[planet].rect))
    return [Spot(("sector", name), box, focusable=False) for name, box in bounds.items()]


def _cells(event: Event) -> tuple[int, ...]:
    match event:
        case events.Flew(path=path) | events.Pushed(path=path):
            return path
        case events.Blasted(source=origin) | events.Invaded(source=origin):
            return (origin,)
        case events.Retreated(planet=origin):
            return (origin,)
    return ()


def _press(choices: Choices, cell: int) -> None:
    choices.take(choices.for_hex(cell))


def _colour(view: HeliosView, cell: int, action: Action) -> Colour:
    """Gold marks a planet to be had, red an attack, and blue mere reach."""
    lands = action.verb is Verb.FLY
    if action.verb in _ATTACKS or (lands and invades_on_landing(view.table, view.seat, cell)):
        return _DANGER
    prize = action.verb is not Verb.PUSH and cell in view.table.board.sectors
    taken = lands and not view.table.unoccupied(cell, view.seat)
    return theme.GOLD if prize and not taken else _REACH
