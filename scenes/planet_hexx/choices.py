"""What each hex, card and button does at one decision."""

from collections.abc import Callable, Hashable
from functools import cached_property
from typing import NamedTuple

from rules.core.hexes import Hex
from rules.core.language import N_, _, ngettext
from rules.planet_hexx import events, queries, routes
from rules.planet_hexx.actions import COLLECT, MOVE, PASS, Action, Verb, site
from rules.planet_hexx.board import Tile
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.data import LANDED, OfferCubes
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.pack import Card, Pile
from rules.planet_hexx.placing import ChooseSpot, MoveTile, PlaceFree, TurnTile, spot_refusal
from rules.planet_hexx.reach import closed_planets
from rules.planet_hexx.routes import Route
from rules.planet_hexx.turns import Act
from scenes.core.choices import Choices, Commands, Offer, Plan, Play, Select

TURN, KEEP_TURN, HEX_BY_HEX = N_("Turn", "rotate a hex"), N_("Leave it this way"), N_("Hex by hex")
EVERY_SPOT = "every spot"
_SETTLE = 0.6
"""Seconds before a shortcut may spend an action. An earlier press was meant to skip ahead."""
_BUTTON_VERBS = Verb.PASS, Verb.RESCUE, Verb.COLLECT, Verb.SIDE, Verb.RIVAL, Verb.OPTION


class Held(NamedTuple):
    """A hex in the hand."""

    card: int
    copy: int


class Selection(NamedTuple):
    held: Held | None = None
    turn: int | None = None
    """How the player has turned the hex being placed. With None, it turns to suit each spot."""
    stepwise: bool = False
    """A press flies the ship without stopping it, so that any path can be flown."""
    wide: bool = False
    """Whether the player has asked to see every empty spot."""


class Errand(NamedTuple):
    """A hex that was chosen before the roll, and the roll that it needed."""

    cell: Hex
    roll: int


class HexxChoices(Choices[HexxView, Selection]):
    def __init__(
        self,
        view: HexxView,
        commands: Commands,
        last: "HexxChoices | None",
        shown: Callable[[Hex], bool],
    ) -> None:
        """Settings from the `last` decision carry over within one Move or one placement.

        `shown` tells whether the camera has a cell in sight.
        """
        self.state, self.step, self._shown = view.state, view.step, shown
        self._stepwise = bool(last and self.state.flight and last.stepwise)
        super().__init__(view, commands, self._first_selection(last))
        self.free = isinstance(self.step, Act)
        """Whether the seat is choosing one of its turn's actions."""
        self.bound_for: Errand | None = last.bound_for if last and self.state.flight else None
        """Where the ship flies after the roll, if it can."""
        self.fell_short: Errand | None = None
        # A table that opens just after a landing, as a puzzle may, has shown no roll to explain.
        self.told_of_landing: bool = last.told_of_landing if last else self.state.turn.just_landed
        self._age, self._guided = 0.0, False
        self._targets: dict[Selection, dict[Hex, Plan]] = {}
        self._rolls: dict[Selection, dict[Hex, int]] = {}
        self._ghosts: dict[Held | None, Hex | None] = {}

    def _first_selection(self, last: "HexxChoices | None") -> Selection:
        match self.step:
            case Steer():
                return Selection(stepwise=self._stepwise)
            case ChooseSpot(card=card) if last and last.placing is self.state.card(card):
                return Selection(turn=last.selection.turn)
            case MoveTile(tile=tile):
                return Selection(turn=self.state.galaxy.tiles[tile].turn)
            case TurnTile(tile=tile):
                now = self.state.galaxy.tiles[tile].turn
                return Selection(turn=self._next_turn(self.state.design(tile), now))
        return Selection()

    def offer(self, selection: Selection) -> Offer[Selection]:
        held, design = selection.held, self._placing(selection)
        if held:
            for verb in (self.use(held.card).verb, Verb.UPLOAD, Verb.REFRESH):
                yield (action := Action(verb, held.card)), Play((action,))
        for action in () if held else (*self.view.actions(), *[MOVE] * self.free):
            if action.verb in _BUTTON_VERBS or action == MOVE:
                yield action, Play((action,))
            elif action.verb is Verb.SALVAGE:
                yield ("salvage", action.target), Play((action,))
        for cell, plan in self._plans(selection).items():
            lands = self.pays(cell) and not selection.stepwise
            collects = lands and queries.collects_after(self.view, plan)
            yield ("hex", cell), Play(plan, follow_up=(COLLECT,) * collects)
            if isinstance(self.step, TurnTile):
                yield KEEP_TURN, Play(plan)
        if design and design.turns()[1:] and not isinstance(self.step, MoveTile):
            turn = self._next_turn(design, selection.turn or 0)
            yield TURN, Select(selection._replace(turn=turn))
        if design and not selection.wide:
            yield EVERY_SPOT, Select(selection._replace(wide=True))
        if isinstance(self.step, Steer):
            yield HEX_BY_HEX, Select(Selection(stepwise=not selection.stepwise))
        for each in () if self.view.masked else copies(self.state.players[self.view.seat].hand):
            name, use = card_name(self.view, each), self.use(each.card)
            if self.free or (use.verb is Verb.PLACE and use in self.legal):
                yield name, Select(selection if each == held else Selection(each))
            else:
                yield name, Play((use,))

    def cancelled(self, selection: Selection) -> Selection:
        return Selection() if selection.held else selection

    def visible(self, selection: Selection, name: Hashable) -> bool:
        match name:
            case ("hex", (int(q), int(r))):
                return selection.wide or self._shown((q, r))
        return name != EVERY_SPOT or not all(map(self._shown, self._plans(selection)))

    def refusal(self, name: Hashable) -> str:
        match name:
            case ("hex", (int(q), int(r))):
                return self._cell_refusal((q, r))
        return ""

    def warning(self, plan: Plan) -> str | None:
        if self._futile(plan[0]) and not all(map(self._futile, self.legal)):
            return _("As things stand, this would have no effect.")
        match self.step if plan[0] == PASS else None:
            case Act():
                return ngettext(
                    "You still have {count} action.",
                    "You still have {count} actions.",
                    self.state.turn.actions,
                ).format(count=self.state.turn.actions)
            case OfferCubes():
                return _("You can collect only as you land, so this data stays where it is.")
            case PlaceFree() if len(self.legal) > 1:
                return _("Placing a hex now would cost no action.")
            case Steer() if self.state.flight and not self.state.flight.path[1:]:
                return _("Your ship has not moved, and the Move will be spent.")
        return None

    def _futile(self, action: Action) -> bool:
        """Whether playing an event, or choosing its victim, is sure to do nothing."""
        if action.verb not in (Verb.EVENT, Verb.SURPRISE, Verb.RIVAL) or action not in self.legal:
            return False
        seen = self.preview((action,))
        kinds = {type(e) for e in seen if not (isinstance(e, events.Lost) and e.paid)}
        results = kinds - {events.Acted, events.Played, events.Surprised, events.Resolved}
        failed = bool(results) and results <= {events.Fizzled, events.TurnedAway}
        return failed and events.Resolved in kinds

    # Shortcuts, each of which stands for two of the offered presses.

    def commits(self, name: Hashable) -> Plan:
        match name:
            case ("hex", (int(q), int(r))) if self.rolls_for((q, r)):
                return (MOVE,)
            case ("card", str(), int(), Action() as action):
                return (action,)
        return super().commits(name)

    def press(self, name: Hashable) -> None:
        if self.free:  # A hex is forgotten if the question about its roll was cancelled.
            self.bound_for = None
        match name:
            case ("hex", (int(q), int(r))) if self.rolls_for((q, r)):
                self._roll_for((q, r))
                return
            case str() if name == TURN and self.ghost is not None:
                # Turn from the rotation on show, which may be the one that suits that spot.
                turn = self.turn_at(self.ghost, self.selection)
                self.selection = self.selection._replace(turn=turn)
        super().press(name)

    def preview_at(self, cell: Hex | None) -> None:
        self._ghosts[self.held] = cell

    def press_label(self, held: Held, action: Action) -> None:
        """Pick up a card, and then play or upload it."""
        if self.held != held:
            self.press(card_name(self.view, held))
        if self._age >= _SETTLE:
            self.press(action)

    def rolls_for(self, cell: Hex) -> bool:
        """Whether a press on a cell would take a Move action and then fly there."""
        return MOVE in self.legal and not (self.held or self._guided) and cell in self.reach

    def update(self, dt: float, *, guided: bool) -> None:
        self._age, self._guided = self._age + dt, guided
        if self.bound_for is not None and isinstance(self.step, Steer):
            errand, self.bound_for = self.bound_for, None
            if errand.cell in self.routes:
                self.press(("hex", errand.cell))
            else:
                self.fell_short = errand

    def _roll_for(self, cell: Hex) -> None:
        if self.state.turn.just_landed and not self.told_of_landing:
            self.told_of_landing = True  # A newcomer may think that some of the roll is left.
            again = _("Choose the hex again to take a new Move.")
            self.commands.refuse(f"{_(LANDED)} {again}")
        elif self._age >= _SETTLE:
            self.bound_for, self.pressed = Errand(cell, self.reach[cell][0]), ("hex", cell)
            self.commands.attempt(MOVE)

    # What the screen shows of the current selection.

    @property
    def held(self) -> Held | None:
        return self.selection.held

    @property
    def stepwise(self) -> bool:
        """Whether Hex by hex is on. It stays on through any question that interrupts the Move."""
        return self.selection.stepwise if isinstance(self.step, Steer) else self._stepwise

    @property
    def placing(self) -> Card | None:
        """The design of the hex that is being placed, moved or turned."""
        return self._placing(self.selection)

    @property
    def ghost(self) -> Hex | None:
        """The spot last pointed at, where the hex that is being placed is previewed."""
        return self._ghosts.get(self.held)

    @property
    def targets(self) -> dict[Hex, Plan]:
        """The plan for each highlighted cell."""
        return self._plans(self.selection)

    @property
    def routes(self) -> dict[Hex, Route]:
        return self._routes[self.selection.stepwise]

    @property
    def spot_rolls(self) -> dict[Hex, int]:
        """While a planet is held, the roll that would reach it at each spot, or 0."""
        if (selection := self.selection) not in self._rolls:
            rolls = self._rolls[selection] = {}
            if self.held and self.state.card(self.held.card).is_planet:
                for cell in self.targets:
                    tile = Tile(self.held.card, cell, self.turn_at(cell, selection))
                    rolls[cell] = queries.roll_to_reach(self.state, self.view.seat, tile)
        return self._rolls[selection]

    @cached_property
    def closed(self) -> dict[int, str]:
        return closed_planets(self.state, self.view.seat)

    @cached_property
    def reach(self) -> dict[Hex, tuple[int, Route]]:
        return queries.rolls_needed(self.state, self.view.seat)

    def use(self, card: int) -> Action:
        return queries.main_use(self.state, card)

    def pays(self, cell: Hex) -> bool:
        """Whether the current Move could land on data there."""
        route = self.routes.get(cell)
        return bool(route and route.path[1:] and self.state.stocks[route.path[-1]].data)

    def route_to(self, cell: Hex) -> Route | None:
        return self.reach[cell][1] if self.rolls_for(cell) else self.routes.get(cell)

    def turn_at(self, cell: Hex, selection: Selection) -> int:
        if selection.turn is None and (design := self._placing(selection)):
            return queries.best_turn(self.view, design, cell)
        return selection.turn or 0

    def _placing(self, selection: Selection) -> Card | None:
        match self.step:
            case ChooseSpot(card=card):
                return self.state.card(card)
            case MoveTile(tile=tile) | TurnTile(tile=tile):
                return self.state.design(tile)
        design = selection.held and self.state.card(selection.held.card)
        return design if design and design.is_map else None

    def _next_turn(self, design: Card, turn: int) -> int:
        turn, step = (turn + 1) % len(design.turns()), self.step
        unchanged = isinstance(step, TurnTile) and turn == self.state.galaxy.tiles[step.tile].turn
        return self._next_turn(design, turn) if unchanged else turn

    @cached_property
    def _routes(self) -> tuple[dict[Hex, Route], dict[Hex, Route]]:
        """The most profitable route to each cell, and the shortest, for flying hex by hex."""
        found = routes.destinations(self.state) if isinstance(self.step, Steer) else {}
        ways = {self.state.galaxy.cell(tile): each for tile, each in found.items()}
        shortest = {cell: min(each, key=lambda r: len(r.path)) for cell, each in ways.items()}
        return {cell: each[0] for cell, each in ways.items()}, shortest

    def _plans(self, selection: Selection) -> dict[Hex, Plan]:
        if selection in self._targets:
            return self._targets[selection]
        state, plans = self.state, self._targets.setdefault(selection, {})
        if selection.held and (design := self._placing(selection)):
            place, waits = self.use(selection.held.card), queries.placing_waits(state)
            for cell in state.galaxy.spots(design):
                spot = site(cell, self.turn_at(cell, selection))
                plans[cell] = (place,) if waits else (place, spot)
        for cell, route in self._routes[selection.stepwise].items():
            plans[cell] = routes.plan(state, route, stop=not selection.stepwise)
        if isinstance(self.step, OfferCubes):
            plans[state.galaxy.cell(self.step.tile)] = (COLLECT,)
        for action in self.view.actions():
            if action.verb is Verb.PICK:
                plans[state.galaxy.cell(action.target)] = (action,)
            elif action.verb is Verb.SITE and action.target == self.turn_at(action.cell, selection):
                plans[action.cell] = (action,)
        return plans

    def _cell_refusal(self, cell: Hex) -> str:
        if self.held and self.placing:
            if (place := self.use(self.held.card)) not in self.legal:
                return self.view.refusal(place)
            return spot_refusal(self.state.galaxy, self.placing, cell) or ""
        if self.placing:
            return self.view.refusal(site(cell, self.turn_at(cell, self.selection)))
        tile = self.state.galaxy.at.get(cell)
        return "" if tile is None else self.view.refusal(queries.intended(self.state, tile))


def copies(hand: Pile) -> list[Held]:
    return [Held(card, hand[:index].count(card)) for index, card in enumerate(hand)]


def card_name(view: HexxView, held: Held) -> tuple[str, str, int]:
    """The name of a card's hotspot."""
    return "card", view.state.card(held.card).name, held.copy
