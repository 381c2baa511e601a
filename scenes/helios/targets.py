"""The board's hotspots. Legal hexes are highlighted, and the move pointed at is previewed."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect, Vector2

from engine.ui import theme
from engine.ui.frame import Frame
from engine.ui.hotspots import FINGERTIP, Tooltip, tooltip
from rules.core.events import Event
from rules.core.language import _
from rules.helios import events, queries, scoring
from rules.helios.actions import PASS, Action, Verb
from rules.helios.blast import Barrage, Blast
from rules.helios.cards import Card
from rules.helios.colonies import Settle
from rules.helios.contract import HeliosView
from rules.helios.flight import Fly, invades_on_landing
from rules.helios.invasion import Brace, Invade, Retreat
from rules.helios.planning import Plan
from rules.helios.pushing import Push
from rules.helios.queries import Reach
from scenes.core.choices import hotspot
from scenes.core.hex_targets import HexTargets
from scenes.core.render_state import RenderState
from scenes.helios import highlights, tooltips, words
from scenes.helios.board import Starmap, tag
from scenes.helios.choices import HeliosChoices
from scenes.helios.highlights import DANGER
from scenes.helios.pieces import Pieces
from sprites import shapes
from sprites.shapes import Colour

_ATTACKS = (Verb.BLAST, Verb.BROADSIDE, Verb.INVADE)


class Targets(HexTargets[HeliosView, HeliosChoices, int]):
    def __init__(self, starmap: Starmap, pieces: Pieces) -> None:
        super().__init__(starmap.camera)
        self._starmap, self._pieces = starmap, pieces
        self._reach = Reach()
        self._card_reach: dict[Card, Reach] = {}

    def cells(self) -> range:
        return range(len(self.render.view.state.board.hexes))

    def centre(self, cell: int) -> Vector2:
        return self._starmap.place(cell)

    def tooltip(self, cell: int) -> Tooltip | None:
        if self.choices and (plan := self.choices.plan(("hex", cell))):
            return self._describe_move(self.choices, cell, plan[0])
        return tooltips.describe(self.render.view, self.render.voice, cell)

    def draw_under(
        self, ui: Frame, render: RenderState[HeliosView], choices: HeliosChoices | None
    ) -> None:
        """Declare the hotspots, and draw the highlights that lie under the pieces."""
        state, radius = render.view.state, self.camera.radius
        if choices is not self.choices:
            self._reach, self._card_reach = _legal_reach(choices) if choices else Reach(), {}
        self.declare(ui, render, choices)
        highlights.draw(ui, self._starmap, state.board, self._highlighted(ui.controls.focus))
        if (cell := self.pointed(ui)) is not None:
            legal = choices is not None and cell in choices.targets
            line = ui.px(3 if legal else 1.5)
            ring = shapes.hexagon(ui.px(radius * 0.97), (255, 255, 255, 22), theme.WHITE, line)
            ui.stamp(ring, self.centre(cell), 1 if legal or ui.by_keys else 0.45)
        if isinstance(push := render.view.step, Push) and render.current:
            at = self._pieces.ship_place(state, push.target)
            ui.glow(at, radius * 1.6, DANGER, 0.5 + ui.pulse() / 2)

    def draw_over(self, ui: Frame) -> None:
        """Draw the crosshairs, the preview and the points, which lie over the pieces."""
        view, radius, focus = self.render.view, self.camera.radius, ui.controls.focus
        if isinstance(step := view.step, Retreat | Brace) and self.render.current:
            highlights.draw_crosshair(ui, self.centre(step.planet), radius * 0.8)
        if (choices := self.choices) is None:
            return
        if isinstance(step, Blast | Barrage):
            self._draw_crosshairs(ui, choices)
        else:
            for cell in sorted(self._highlighted(focus).victims):
                highlights.draw_crosshair(ui, self.centre(cell), radius * 0.8)
        if plan := choices.plan(focus):
            verb, gun = plan[0]
            if verb is Verb.BARRAGE and isinstance(step, Blast):
                for ship in step.barrage(view.state, gun):
                    self._draw_preview(ui, events.Blasted(view.seat, ship, gun, damaged=True))
            for event in choices.preview(plan):
                self._draw_preview(ui, event)
        if isinstance(step, Invade):
            self._draw_strengths(ui, step)
        if choices.settles or isinstance(step, Settle):
            key = choices, self.camera.placement
            ui.layer("points", ui.rect, key, partial(self._draw_points, ui, view))

    def _highlighted(self, focus: Hashable) -> Reach:
        """The legal hexes or, while planning, where the card that is pointed at could act."""
        match focus, self.choices:
            case ("card", Card() as card), HeliosChoices(step=Plan()) as choices:
                if card not in self._card_reach:
                    idle = card not in choices.outlooks or choices.outlooks[card].warning
                    self._card_reach[card] = Reach() if idle else queries.reach(choices.view, card)
                return self._card_reach[card]
        return self._reach

    def _draw_points(self, ui: Frame, view: HeliosView) -> None:
        """Label each highlighted planet with what a colony there would score."""
        for planet in sorted(self._reach.planets):
            points = scoring.worth(view.state, view.seat, planet)
            at = self.centre(planet) + Vector2(0, self.camera.radius * 0.6)
            tag(ui, at, f"+{points}", theme.GOLD, filled=points > 1)

    def _draw_strengths(self, ui: Frame, step: Invade) -> None:
        """Label each colony within reach with both totals, even if it is too strong."""
        state = self.render.view.state
        for planet, defender in step.in_reach(state):
            attack, defence = (side.total for side in step.strengths(state, planet, defender))
            # Translators: This is a small tag on a planet, and "v" is short for "versus".
            text = _("{attack} v {defence}").format(attack=attack, defence=defence)
            colour = theme.GOOD if attack > defence else theme.MUTED
            tag(ui, self.centre(planet) - (0, self.camera.radius * 0.62), text, colour)

    def _draw_crosshairs(self, ui: Frame, choices: HeliosChoices) -> None:
        """Mark each ship that can be hit. Those that share the wormhole get their own hotspots."""
        state = choices.view.state
        for action in (action for action in choices.actions if action.verb is Verb.BLAST):
            at, name = self._pieces.ship_place(state, action.target), ("ship", action.target)
            shared = choices.lit(name)
            radius = self.camera.radius * (0.55 if shared else 0.8)
            highlights.draw_crosshair(ui, at, radius)
            if shared:
                box = FRect(0, 0, *[max(2 * radius, FINGERTIP)] * 2).move_to(center=at)
                about = partial(self._describe_move, choices, state.board.wormhole, action)
                ui.add(hotspot(choices, name, box, about))

    def _draw_preview(self, ui: Frame, event: Event) -> None:
        view, place, pieces = self.render.view, self.centre, self._pieces
        match event:
            case events.Flew(seat, path) | events.Pushed(_, seat, path):
                points = [pieces.ship_place(view.state, seat), *map(place, path[1:])]
                if path[-1] not in view.state.rival_ships(seat):
                    pieces.draw_ghost(ui, seat, points)
                self._draw_arrow(ui, points, theme.GOLD)
            case events.Blasted(_, target, source):
                self._draw_arrow(ui, [place(source), pieces.ship_place(view.state, target)], DANGER)
            case events.Invaded(source=source, planet=planet):
                self._draw_arrow(ui, [place(source), place(planet)], DANGER)
            case events.Retreated(_, planet, refuge):
                self._draw_arrow(ui, [place(planet), place(refuge)], theme.GOLD)
            case events.Settled(seat, planet) if seat == view.seat:
                pieces.draw_cube(ui, seat, place(planet) + Vector2(0, -4 * ui.pulse()), 1.1)

    def _draw_arrow(self, ui: Frame, points: list[Vector2], colour: Colour) -> None:
        """The arrow runs from the edge of one piece to the edge of the other."""
        radius = self.camera.radius
        if points[0].distance_to(points[-1]) > radius * 1.2:
            start = points[0].move_towards(points[1], radius * 0.4)
            end = points[-1].move_towards(points[-2], radius * 0.5)
            ui.arrow([start, *points[1:-1], end], colour, 5)

    def _describe_move(self, choices: HeliosChoices, cell: int, action: Action) -> Tooltip:
        if action == PASS:
            return tooltip(_("Leave the ship where it is"), edge=theme.GOLD)
        if action.verb is Verb.BARRAGE:
            return words.BARRAGE
        view, foreseen = choices.view, choices.preview((action,))
        about = tooltips.describe_move(view, self.render.voice, cell, foreseen)
        if choices.settles and cell in self._reach.planets:
            promise = _("You can settle it: +{worth} VP").format(
                worth=scoring.worth(view.state, view.seat, cell)
            )
            about = about._replace(lines=[*about.lines, (promise, theme.GOLD)])
        # The tooltip keeps clear of all that the preview draws, and of the pieces if it can.
        box = self._box(cell)
        span = box.unionall([self._box(other) for event in foreseen for other in _cells(event)])
        occupied = {at for player in view.state.players for at in (player.ship, *player.colonies)}
        pieces = [self._box(other).scale_by(0.6) for other in occupied]
        return about._replace(beside=span.move_to(centery=box.centery), avoid=pieces)

    def _box(self, cell: int) -> FRect:
        return self.camera.box(self.centre(cell))


def _cells(event: Event) -> tuple[int, ...]:
    match event:
        case events.Flew(path=path) | events.Pushed(path=path):
            return path
        case events.Blasted(source=at) | events.Invaded(source=at) | events.Retreated(planet=at):
            return (at,)
    return ()


def _legal_reach(choices: HeliosChoices) -> Reach:
    """Sort the legal hexes by the highlight that each gets."""
    state, seat, step = choices.view.state, choices.view.seat, choices.step
    guns, planets, victims = set(), set(), set()
    for cell, (verb, _cost) in choices.targets.items():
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
