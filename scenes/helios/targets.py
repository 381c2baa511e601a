"""The hexes as things to point at: legal ones glow, and the one pointed at is previewed."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect, Vector2

from engine.match.preview import preview
from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, Hotspot, Tooltip, tooltip
from rules.core.events import Event
from rules.helios import events, forecast, scoring
from rules.helios.actions import PASS, Action, Verb
from rules.helios.blast import Barrage, Blast
from rules.helios.board import Board
from rules.helios.cards import Card
from rules.helios.colonies import Settle
from rules.helios.contract import HeliosView
from rules.helios.flight import Fly, invades_on_landing
from rules.helios.forecast import Reach
from rules.helios.invasion import Brace, Invade, Retreat
from rules.helios.planning import Plan
from rules.helios.pushing import Push
from scenes.core.render_state import RenderState
from scenes.helios import lights, tooltips, words
from scenes.helios.choices import Choices
from scenes.helios.lights import DANGER
from scenes.helios.pieces import Pieces, crowded
from scenes.helios.starmap import Starmap
from scenes.helios.tags import tag
from sprites import shapes
from sprites.shapes import Colour

_ATTACKS = (Verb.BLAST, Verb.BROADSIDE, Verb.INVADE)


class Targets:
    def __init__(self, starmap: Starmap, pieces: Pieces) -> None:
        self._starmap, self._pieces = starmap, pieces
        self._choices: Choices | None = None
        self._previews: dict[Action, list[Event]] = {}
        self._reach = Reach()
        self._prospects: dict[Card, Reach] = {}
        self._pointed: Action | None = None
        self._hotspots: list[Hotspot] = []
        self._spots_for: object = None
        self._render: RenderState[HeliosView]

    def draw_under(
        self, ui: Frame, render: RenderState[HeliosView], choices: Choices | None
    ) -> None:
        """Declare each hex's spot, and light the legal ones."""
        camera, view = self._starmap.camera, render.view
        self._render = render
        if choices is not self._choices:
            self._begin(choices)
        if self._spots_for != (key := (choices, camera.placement)):
            self._spots_for = key
            cells = [self._spot(cell) for cell in range(len(view.state.board.hexes))]
            self._hotspots = _sector_spots(view.state.board, cells) + cells
        ui.hotspots += self._hotspots

        size, targets = ui.px(camera.radius * 0.97), choices.targets if choices else {}
        lights.draw(ui, self._starmap, view.state.board, self._lit(ui.controls.focus))
        self._pointed = None
        match ui.controls.focus:
            case ("hex", int(cell)):
                place, self._pointed = self._starmap.place(cell), targets.get(cell)
                line = ui.px(3 if self._pointed else 1.5)
                ring = shapes.hexagon(size, (255, 255, 255, 22), theme.WHITE, line)
                ui.stamp(ring, place, 1 if self._pointed or ui.by_keys else 0.45)
                if ui.by_keys:
                    camera.keep_in_sight(place)
        if isinstance(push := view.step, Push) and render.current:
            at = self._pieces.berth(view.state, push.target)
            ui.glow(at, camera.radius * 1.6, DANGER, 0.5 + ui.pulse() / 2)

    def draw_over(self, ui: Frame) -> None:
        """Points, sights and the preview, above the pieces."""
        view, radius = self._render.view, self._pieces.radius
        if isinstance(step := view.step, Retreat | Brace) and self._render.current:
            lights.draw_sight(ui, self._starmap.place(step.planet), radius * 0.8)
        if (choices := self._choices) is None:
            return
        if isinstance(choices.step, Blast | Barrage):
            self._draw_sights(ui, choices)
        else:
            for cell in sorted(self._lit(ui.controls.focus).victims):
                lights.draw_sight(ui, self._starmap.place(cell), radius * 0.8)
        focus = ui.controls.focus
        action = focus if isinstance(focus, Action) and focus in choices.legal else self._pointed
        if action is not None:
            if action.verb is Verb.BARRAGE and isinstance(choices.step, Blast):
                for ship in choices.step.barrage(choices.view.state, action.target):
                    shot = events.Blasted(choices.view.seat, ship, action.target, damaged=True)
                    self._draw_preview(ui, choices.view, shot)
            for event in self._preview(choices.view, action):
                self._draw_preview(ui, choices.view, event)
        if isinstance(choices.step, Invade):
            self._draw_odds(ui, choices.view, choices.step)
        ui.layer("worth", ui.rect, self._spots_for, partial(self._draw_worth, ui, choices))

    def _begin(self, choices: Choices | None) -> None:
        self._choices, self._previews, self._prospects = choices, {}, {}
        self._reach = _offered(choices) if choices else Reach()

    def _lit(self, focus: Hashable) -> Reach:
        """The legal hexes, or while planning, where the card that is pointed at could act."""
        match focus, self._choices:
            case ("card", Card() as card), Choices(step=Plan()) as choices:
                if card not in self._prospects:
                    idle = card not in choices.outlooks or choices.outlooks[card].warning
                    self._prospects[card] = Reach() if idle else forecast.reach(choices.view, card)
                return self._prospects[card]
        return self._reach

    def _spot(self, cell: int) -> Hotspot:
        camera, choices, place = self._starmap.camera, self._choices, self._starmap.place(cell)
        action = choices.targets.get(cell) if choices else None
        return Hotspot(
            ("hex", cell),
            camera.box(place),
            partial(_press, choices, cell) if choices else None,
            partial(self._tooltip, cell, action),
            shape=partial(camera.inside, place),
            previews=True,
            tab_stop=action is not None,
        )

    def _draw_worth(self, ui: Frame, choices: Choices) -> None:
        """What each planet would score, when choosing it leads to a colony."""
        if choices.settles or isinstance(choices.step, Settle):
            for planet in sorted(self._reach.planets):
                points = scoring.worth(choices.view.state, choices.view.seat, planet)
                at = self._starmap.place(planet) + Vector2(0, self._pieces.radius * 0.6)
                fill, ink = (theme.GOLD, theme.INK) if points > 1 else (theme.INK, theme.GOLD)
                tag(ui, at, f"+{points}", ink, fill, theme.GOLD)

    def _draw_odds(self, ui: Frame, view: HeliosView, step: Invade) -> None:
        """Both totals stand over each colony within reach, even one that is too strong."""
        for planet, defender in step.fronts(view.state):
            attack, defence = (side.total for side in step.sums(view.state, planet, defender))
            text, colour = f"{attack} v {defence}", theme.GOOD if attack > defence else theme.MUTED
            tag(ui, self._starmap.place(planet) - (0, self._pieces.radius * 0.62), text, colour)

    def _draw_sights(self, ui: Frame, choices: Choices) -> None:
        """Ships in the wormhole share a hex, so each that can be hit is a spot of its own."""
        state = choices.view.state
        for action in choices.legal:
            if action.verb is not Verb.BLAST:
                continue
            at = self._pieces.berth(state, action.target)
            shared = crowded(state, action.target)
            radius = self._pieces.radius * (0.55 if shared else 0.8)
            lights.draw_sight(ui, at, radius)
            box = FRect(0, 0, *[max(2 * radius, FINGERTIP)] * 2).move_to(center=at)
            about = partial(self._tooltip, state.players[action.target].ship, action)
            if shared and ui.add(
                Hotspot(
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
                points = [pieces.berth(view.state, seat), *map(place, path[1:])]
                if path[-1] not in view.state.rival_ships(seat):
                    pieces.draw_ghost(ui, seat, points)
                self._draw_arrow(ui, points, theme.GOLD)
            case events.Blasted(_, target, source):
                self._draw_arrow(ui, [place(source), pieces.berth(view.state, target)], DANGER)
            case events.Invaded(source=source, planet=planet):
                self._draw_arrow(ui, [place(source), place(planet)], DANGER)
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

    def _tooltip(self, cell: int, action: Action | None) -> Tooltip | None:
        view, voice, choices = self._render.view, self._render.voice, self._choices
        if action is not None and action.verb is Verb.BARRAGE:
            return words.BARRAGE
        if action is not None:
            foreseen = self._preview(view, action)
            about = tooltips.foretell(view, voice, cell, foreseen)
            if choices and choices.settles and cell in self._reach.planets:
                promise = f"You can settle it: +{scoring.worth(view.state, view.seat, cell)} VP"
                about = about._replace(lines=[*about.lines, (promise, theme.GOLD)])
            return about._replace(beside=self._span(cell, foreseen), spares=self._piece_boxes())
        if choices and choices.for_hex(cell) == PASS and PASS in choices.legal:
            return tooltip("Leave the ship where it is", edge=theme.GOLD)
        return tooltips.describe(view, voice, cell)

    def _piece_boxes(self) -> list[FRect]:
        players, starmap = self._render.view.state.players, self._starmap
        cells = {cell for player in players for cell in (player.ship, *player.colonies)}
        return [starmap.camera.box(starmap.place(cell)).scale_by(0.6) for cell in cells]

    def _span(self, cell: int, foreseen: list[Event]) -> FRect:
        """As wide as all that a preview draws, and level with the hex that is pointed at."""
        camera, place = self._starmap.camera, self._starmap.place
        box = camera.box(place(cell))
        others = [camera.box(place(other)) for event in foreseen for other in _cells(event)]
        return box.unionall(others).move_to(centery=box.centery)


def _sector_spots(board: Board, cells: list[Hotspot]) -> list[Hotspot]:
    """They lie under the hexes, for a lesson to frame."""
    bounds: dict[str, FRect] = {}
    for planet, name in board.sectors.items():
        bounds[name] = cells[planet].rect.union(bounds.get(name, cells[planet].rect))
    return [Hotspot(("sector", name), box, focusable=False) for name, box in bounds.items()]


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


def _offered(choices: Choices) -> Reach:
    state, seat, step = choices.view.state, choices.view.seat, choices.step
    guns, planets, victims = set(), set(), set()
    for cell, (verb, _) in choices.targets.items():
        if verb is Verb.BARRAGE:
            guns.add(cell)
        elif verb in _ATTACKS or (verb is Verb.FLY and invades_on_landing(state, seat, cell)):
            victims.add(cell)
        elif state.unoccupied(cell, seat) if verb is Verb.FLY else verb is not Verb.PUSH:
            planets.add(cell)
    if not isinstance(step, Fly | Push) or not choices.targets:
        return Reach(guns, planets, victims)
    start = state.players[step.target if isinstance(step, Push) else seat].ship
    return Reach({start, *choices.targets}, planets, victims)
