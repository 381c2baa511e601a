"""One decision: what each hex, card and button would do, and the choice that is half made."""

from collections.abc import Sequence
from functools import cached_property, partial

import pygame

from engine.match.seats import Seat
from engine.ui.hotspots import tooltip
from engine.ui.widgets import Button
from rules.core.events import plural
from rules.core.hexes import Hex
from rules.planet_hexx import routes
from rules.planet_hexx.abilities import triggering
from rules.planet_hexx.actions import COLLECT, FACES, MOVE, PASS, RESCUE, Action, Verb, site
from rules.planet_hexx.cards import Card, Deed, Icon
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.data import LANDED, OfferCubes, haul
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.galaxy import Tile
from rules.planet_hexx.hand import DiscardHexes
from rules.planet_hexx.placing import PlaceFree, Reface, Resite, Site
from rules.planet_hexx.reach import closed_planets
from rules.planet_hexx.routes import Route
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.turns import Act
from rules.planet_hexx.uploading import checklist
from scenes.core.legacy import Attempt
from scenes.planet_hexx import defaults

Held = tuple[int, int]
"""A hex in the hand: its card, and which copy of it."""
TURN, PUT_BACK, HEX_BY_HEX = "Turn", "Put it back", "Hex by hex"
_SETTLE = 0.6
"""Seconds before one press may spend an action. An earlier one was meant to skip ahead."""


class Choices:
    def __init__(self, view: HexxView, attempt: Attempt, last: "Choices | None" = None) -> None:
        """What was set in the `last` decision carries over, within one Move or one placing."""
        self.view, self.state, self.step = view, view.state, view.step
        self.actions, self.attempt = view.actions(), attempt
        self.legal = frozenset(self.actions)
        self.free = isinstance(self.step, Act)
        """The seat is choosing one of its turn's actions."""
        self.held: Held | None = None
        self.by_hand: int | None = None
        """How the player has turned the hex that is being put down. Otherwise it turns itself."""
        self.ghost: Hex | None = None
        """Where it is shown: the last spot pointed at, so that a finger can turn it and see."""
        self.bound_for: Hex | None = last.bound_for if last and self.state.flight else None
        """The hex that was chosen before the roll, which the ship flies to if it can."""
        self.fell_short = False
        self.told_of_landing: bool = last is not None and last.told_of_landing
        self._age, self._guided = 0.0, False
        self.stepwise: bool = last is not None and last.stepwise and isinstance(self.step, Steer)
        """A press flies the ship without stopping it, so that any path can be flown."""
        self.collects = True
        """A whole route to a planet takes its cubes too, where that can be undone."""
        self.laying: Card | None = None
        self.targets: dict[Hex, tuple[Action, ...]] = {}
        """The plan that a click on each glowing cell plays."""
        self.routes: dict[Hex, Route] = {}
        self.distances: dict[Hex, int] = {}
        """While a planet is held, the roll that would reach it at each spot that one would."""
        match self.step:
            case Site(card=card):
                self.laying = self.state.card(card)
                self.by_hand = last.by_hand if last and last.laying is self.laying else None
            case Resite(tile=tile) | Reface(tile=tile):
                self.laying = self.state.design(tile)
                self.by_hand = self.state.galaxy.tiles[tile].turn
        if isinstance(self.step, Reface):
            self.rotate()
        self._aim()

    def update(self, dt: float, *, guided: bool) -> None:
        self._age, self._guided = self._age + dt, guided
        if self.bound_for is not None and isinstance(self.step, Steer):
            cell, self.bound_for = self.bound_for, None
            self.fell_short = cell not in self.routes
            if not self.fell_short:
                self.press_cell(cell)

    # The hand.

    def for_card(self, card: int) -> Action:
        """A hex's own use at this moment, as against uploading it or refreshing it."""
        if isinstance(self.step, DiscardHexes):
            return Action(Verb.DISCARD, card)
        if isinstance(self.step, Window):
            return Action(Verb.SURPRISE, card)
        is_map = self.state.card(card).is_map or isinstance(self.step, PlaceFree)
        return Action(Verb.PLACE if is_map else Verb.EVENT, card)

    def press_card(self, held: Held) -> None:
        action = self.for_card(held[0])
        if self.free or (action.verb is Verb.PLACE and action in self.legal):
            self.hold(None if held == self.held else held)
        else:
            self.attempt(action)

    def use_at_once(self, held: Held, action: Action) -> None:
        if self._age >= _SETTLE:
            self.attempt(action)
        else:
            self.hold(held)

    def hold(self, held: Held | None) -> None:
        design = None if held is None else self.state.card(held[0])
        self.held, self.by_hand, self.ghost = held, None, None
        self.laying = design if design and design.is_map else None
        self._aim()

    @property
    def turn(self) -> int:
        """How the hex that is being put down is shown."""
        return self.by_hand or 0 if self.ghost is None else self.turn_at(self.ghost)

    def turn_at(self, cell: Hex) -> int:
        if self.by_hand is None and self.laying and self.laying.turns()[1:]:
            return defaults.best_turn(self.view, self.laying, cell)
        return self.by_hand or 0

    def rotate(self) -> None:
        assert self.laying is not None
        self.by_hand = (self.turn + 1) % len(self.laying.turns())
        if isinstance(step := self.step, Reface) and self._reface(step) not in self.legal:
            self.rotate()
        self._aim()

    def _turner(self) -> list[Button]:
        if not (self.laying and self.laying.turns()[1:]) or isinstance(self.step, Resite):
            return []
        about = tooltip("Turn the hex", "Its striped barriers turn with it.")
        return [Button(TURN, self.rotate, pygame.K_t, tooltip=about)]

    def card_buttons(self) -> list[Button]:
        """What can be done with the hex that is picked up."""
        assert self.held is not None
        card, buttons = self.held[0], self._turner()
        own, filing = self.for_card(card), Action(Verb.UPLOAD, card)
        if self.laying:
            buttons.append(self._button("Place", own, pygame.K_p, "Then choose its spot."))
        else:
            effect = "Do what it says, and discard it."
            likeliest = filing not in self.legal
            buttons.append(self._button("Play", own, pygame.K_p, effect, main=likeliest))
        if not self.free:
            return buttons
        needs = checklist(self.state, self.view.seat, card)
        upload = f"Spend {needs.cost} data to put it in your file. Its other text is ignored."
        swap = "Discard it, and draw a new hex."
        return [
            *buttons,
            self._button("Upload", filing, pygame.K_u, upload, main=True),
            self._button("Refresh", Action(Verb.REFRESH, card), pygame.K_f, swap),
        ]

    # The board.

    def for_cell(self, cell: Hex) -> tuple[Action, ...]:
        """The plan that a click means. If it is not legal, the rules will say why."""
        if plan := self.targets.get(cell):
            return plan
        tile, player = self.state.galaxy.at.get(cell), self.state.players[self.view.seat]
        if self.laying:
            lift = (Action(Verb.PLACE, self.held[0]),) if self.held else ()
            return *lift, site(cell, self.turn_at(cell))
        if tile is None:
            return ()
        if self.free and tile == player.ship:
            design, stock = self.state.design(tile), self.state.stocks[tile]
            if design.is_planet and not (stock.data and design.on(Icon.ENTRY)):
                return (COLLECT,)
            if design.on(Icon.ENTRY):
                return (Action(Verb.PICK, tile),)
        flying = isinstance(self.step, Act | Steer | OfferCubes)
        return (Action(Verb.FLY if flying else Verb.PICK, tile),)

    def press_cell(self, cell: Hex) -> None:
        if self.rolls_for(cell):
            self._set_out(cell)
        elif plan := self.for_cell(cell):
            if self.collects and not self.stepwise and cell in self.routes:
                plan += (COLLECT,) * defaults.collects_after(self.view, plan)
            self.attempt(*plan, warning=self._warning(plan[0]))

    def rolls_for(self, cell: Hex) -> bool:
        """Whether a press on a cell would take a Move, and fly there."""
        ready = self.free and not self.held and not self._guided and MOVE in self.legal
        return ready and cell in self.reach

    def pays(self, cell: Hex) -> bool:
        """Whether the Move that is being steered could land on data there."""
        route = self.routes.get(cell)
        return bool(route and route.path[1:] and self.state.stocks[route.path[-1]].data)

    def route_to(self, cell: Hex) -> Route | None:
        return self.reach[cell][1] if self.rolls_for(cell) else self.routes.get(cell)

    def _set_out(self, cell: Hex) -> None:
        if self.state.turn.just_landed and not self.told_of_landing:
            self.told_of_landing = True  # a newcomer may think that some of the roll is left
            self.attempt(refusal=f"{LANDED} Choose the hex again to take a new Move.")
        elif self._age >= _SETTLE:
            self.bound_for = cell
            self.attempt(MOVE)

    @cached_property
    def closed(self) -> dict[int, str]:
        return closed_planets(self.state, self.view.seat)

    @cached_property
    def reach(self) -> dict[Hex, tuple[int, Route]]:
        """Before a Move, the least roll that would reach each cell, and the route on that roll."""
        state = self.state
        return {
            state.galaxy.cell(route.path[-1]): (roll, route)
            for _, roll, _ in reversed(FACES)
            for route in sorted(
                routes.on_roll(state, self.view.seat, roll),
                key=lambda way: (way.data + way.discount, -len(way.path)),
            )
            if route.path[1:]
        }

    def _aim(self) -> None:
        state, galaxy, step = self.state, self.state.galaxy, self.step
        self.targets, self.distances = {}, {}
        if self.held and self.laying:
            lift = Action(Verb.PLACE, self.held[0])
            # Start text comes first and may roll or ask, so then the spot is chosen after it.
            seat, ship = self.view.seat, state.players[self.view.seat].ship
            waits = self.free and triggering(state, seat, ship, Icon.START, Deed.PLACE)
            self.targets = {
                cell: (lift,) if waits else (lift, site(cell, self.turn_at(cell)))
                for cell in galaxy.spots(self.laying)
            }
            for cell in self.targets if self.laying.is_planet else ():
                laid = Tile(self.held[0], cell, self.turn_at(cell))
                if roll := routes.roll_to_reach(state, seat, laid):
                    self.distances[cell] = roll
        elif isinstance(step, Steer):
            for tile, ways in routes.destinations(state).items():
                route = min(ways, key=lambda way: len(way.path)) if self.stepwise else ways[0]
                plan = routes.plan(state, route)
                onward = self.stepwise and len(plan) > 1 and plan[-1] == PASS
                self.routes[galaxy.cell(tile)] = route
                self.targets[galaxy.cell(tile)] = plan[:-1] if onward else plan
        elif isinstance(step, OfferCubes):
            self.targets = {galaxy.cell(step.tile): (COLLECT,)}
        for action in self.actions:
            if action.verb is Verb.PICK:
                self.targets[galaxy.cell(action.target)] = (action,)
            elif action.verb is Verb.SITE and action.target == self.turn_at(action.cell):
                self.targets[action.cell] = (action,)

    def _reface(self, step: Reface) -> Action:
        return site(self.state.galaxy.cell(step.tile), self.turn)

    # The buttons.

    def buttons(self, seats: Sequence[Seat]) -> list[Button]:
        if self.held:
            return [Button(PUT_BACK, partial(self.hold, None), pygame.K_x)]
        return [*self._turner(), *self._answers(seats)]

    def _answers(self, seats: Sequence[Seat]) -> list[Button]:
        match self.step:
            case Act():
                return self._turn_buttons()
            case Steer():
                about = tooltip(
                    "Choose your own path", "The ship flies on from each hex you choose."
                )
                label = "Whole routes" if self.stepwise else HEX_BY_HEX
                by_hand = Button(label, self._switch, pygame.K_w, lit=self.stepwise, tooltip=about)
                return [by_hand, self._button("Stop here", PASS, pygame.K_s)]
            case OfferCubes(tile=tile):
                return [self._button("Leave it", PASS), *self._collect_buttons(tile)]
            case Reface() as step:
                keep = partial(self.attempt, self._reface(step))
                return [Button("Leave it this way", keep, main=True)]
            case Window():  # a stray Enter must not throw away a chance to spring one
                return [self._button("Let it pass", PASS, pygame.K_n, main=len(self.legal) == 1)]
        if PASS in self.legal:
            return [self._button("No thanks", PASS, pygame.K_n)]
        rivals = sorted(action for action in self.actions if action.verb is Verb.RIVAL)
        return [self._button(seats[action.target].name, action) for action in rivals]

    def _collect_buttons(self, tile: int) -> list[Button]:
        """One for each amount, ending with the largest."""
        takes = [action for action in reversed(self.actions) if action != PASS]

        def label(take: Action) -> str:
            data = haul(self.state, tile, take.target).data
            return f"Collect {data}" if len(takes) > 1 else "Collect"

        return [self._button(label(take), take, main=take == COLLECT) for take in takes]

    def _turn_buttons(self) -> list[Button]:
        rescue = "Your ship is cut off from the base. Spend a Move to return there."
        move = "The numbers show the roll you need. Or choose a hex, to roll and fly in one go."
        return [
            self._button("End turn", PASS, pygame.K_e),
            *[self._button("Return to base", RESCUE, pygame.K_b, rescue)] * (RESCUE in self.legal),
            self._button("Roll to move", MOVE, pygame.K_m, move, main=True),
        ]

    def _switch(self) -> None:
        self.stepwise = not self.stepwise
        self._aim()

    def _button(
        self,
        label: str,
        action: Action,
        key: int | None = None,
        about: str = "",
        *,
        main: bool = False,
    ) -> Button:
        refused = action not in self.legal
        about = self.view.refusal(action) if refused else about
        press = partial(self.attempt, action, warning=self._warning(action))
        hint = tooltip(label, about) if about else None
        previews = hint is not None and not refused
        main &= not (refused and self.held)
        return Button(
            label, press, key, main, refused, tooltip=hint, name=action, previews=previews
        )

    def _warning(self, action: Action) -> str | None:
        flight = self.state.flight
        if action == PASS and self.free:
            return f"You still have {plural(self.state.turn.actions, 'action')}."
        if action == PASS and isinstance(self.step, OfferCubes):
            return "You can collect only as you land, so this data stays where it is."
        if action == PASS and isinstance(self.step, PlaceFree) and len(self.legal) > 1:
            return "Placing a hex now would cost no action."
        if action == PASS and isinstance(self.step, Steer) and flight and not flight.path[1:]:
            return "Your ship has not moved, and the Move will be spent."
        return None
