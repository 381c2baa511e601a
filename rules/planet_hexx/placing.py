"""Building the galaxy: placing map hexes, and moving or turning those already placed."""

from rules.core.events import Events, Voice
from rules.core.hexes import Hex
from rules.core.language import N_, _
from rules.core.piles import without
from rules.planet_hexx.abilities import Cause, PickHex, ability_steps, apply_effect, fizzle
from rules.planet_hexx.actions import PASS, PLACES, SITES, Action, Verb, site
from rules.planet_hexx.board import Galaxy, Tile
from rules.planet_hexx.effects import Build, Rotate, Shift, Where
from rules.planet_hexx.events import Obstacle, Placed, Rotated, Shifted
from rules.planet_hexx.hand import NOT_IN_HAND
from rules.planet_hexx.pack import EDGES, Card, Icon, Trigger
from rules.planet_hexx.state import GameState, HexxStep, Stock
from rules.planet_hexx.surprises import surprise_steps


def place_refusal(state: GameState, card: int) -> str | None:
    design = state.card(card)
    if not design.is_map:
        return _("{design} is an event. Only Planet and Space hexes are placed.").format(
            design=design.name
        )
    if design.avoids_planets and not state.galaxy.has_room(design):
        return _("Every empty spot touches a planet, and planets may not be neighbours.")
    return None


def spot_refusal(galaxy: Galaxy, design: Card, cell: Hex, lifted: int | None = None) -> str | None:
    if cell in galaxy.at:
        return _("There is a hex there already.")
    if cell not in galaxy.frontier(lifted):
        return _("A hex must touch the galaxy.")
    if cell not in galaxy.spots(design, lifted):
        return _("A planet may not be placed next to another planet, unless its card says so.")
    return None


def pick_up(state: GameState, seat: int, card: int) -> "ChooseSpot":
    """Take a map hex from the hand, and return the step that puts it down."""
    state.players[seat].remove_card(card)
    state.in_play += (card,)
    return ChooseSpot(seat, card)


class ChooseSpot(HexxStep):
    card: int

    def actions(self, state: GameState) -> list[Action]:
        design = state.card(self.card)
        sites = SITES[len(design.turns())]
        actions: list[Action] = []
        for cell in state.galaxy.spots(design):
            actions += sites[cell]
        return actions

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        design, tile = state.card(self.card), len(state.stocks)
        state.in_play = without(state.in_play, self.card)
        state.galaxy = state.galaxy.with_tile(tile, Tile(self.card, action.cell, action.target))
        state.stocks.append(Stock(design.cubes, design.orange))
        if events is not None:
            events.append(Placed(self.seat, design, tile, copy=state.galaxy.copy_number(tile)))
        state.then(
            *surprise_steps(state, self.seat, Trigger.PLACES, design.cubes, tile, self.card),
            *ability_steps(state, self.seat, tile, Icon.ENTRY),
        )

    def prompt(self, state: GameState, voice: Voice) -> str:
        card = state.card(self.card).name
        return voice.ask(
            self.seat,
            _("Choose a spot for {card}").format(card=card),
            _("{name} is placing {card}"),
            card=card,
        )

    def refusal(self, state: GameState, action: Action) -> str:
        design = state.card(self.card)
        if action.verb is not Verb.SITE:
            return _("First choose a spot for {design}.").format(design=design.name)
        return spot_refusal(state.galaxy, design, action.cell) or _("It does not turn that way.")


class PlaceFree(HexxStep):
    cause: Cause
    count: int

    secret = True

    def begin(self, state: GameState, events: Events) -> bool:
        # It asks whatever the hand holds: skipping would tell rivals that it has no map hex.
        return self.count > 0

    def actions(self, state: GameState) -> list[Action]:
        held = PLACES.each(dict.fromkeys(state.players[self.seat].hand))
        return [*(action for action in held if not place_refusal(state, action.target)), PASS]

    def open_actions(self, state: GameState) -> list[Action]:
        return [PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action != PASS:
            again = PlaceFree(self.seat, self.cause, self.count - 1)
            state.then(pick_up(state, self.seat, action.target), again)

    def prompt(self, state: GameState, voice: Voice) -> str:
        question = _("{card}: place a map hex ({count} left)").format(
            card=state.card(self.cause.card).name, count=self.count
        )
        return voice.ask(self.seat, question, _("{name} is choosing a hex to place"))

    def refusal(self, state: GameState, action: Action) -> str | None:
        if action.verb is not Verb.PLACE:
            return _("Place a map hex from your hand, or decline.")
        held = action.target in state.players[self.seat].hand
        return place_refusal(state, action.target) if held else NOT_IN_HAND


class PickShift(PickHex):
    question = N_("{card}: choose a hex to move")
    rule = N_("That hex has nowhere to go that leaves the galaxy in one piece.")
    optional = True

    def tiles(self, state: GameState) -> list[int]:
        return state.galaxy.movable()

    def possible(self, state: GameState) -> bool:
        return any(map(state.galaxy.can_move, reversed(range(len(state.stocks)))))

    def use(self, state: GameState, tile: int, events: Events) -> None:
        state.then(MoveTile(self.seat, tile))


class MoveTile(HexxStep):
    """Move a tile without turning it, or leave it."""

    tile: int

    def actions(self, state: GameState) -> list[Action]:
        sites, turn = SITES[EDGES], state.galaxy.tiles[self.tile].turn
        return [*[sites[cell][turn] for cell in state.galaxy.move_spots(self.tile)], PASS]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        if action == PASS:
            return
        was = state.galaxy.tiles[self.tile]
        state.galaxy = state.galaxy.with_tile(self.tile, was._replace(cell=action.cell))
        if events is not None:
            copy = state.galaxy.copy_number(self.tile)
            events.append(Shifted(self.seat, state.design(self.tile), self.tile, copy=copy))

    def prompt(self, state: GameState, voice: Voice) -> str:
        card = state.galaxy.name(self.tile)
        return voice.ask(
            self.seat,
            _("Move {card}, or leave it").format(card=card),
            _("{name} is moving {card}"),
            card=card,
        )

    def refusal(self, state: GameState, action: Action) -> str:
        galaxy, design = state.galaxy, state.design(self.tile)
        if action.verb is not Verb.SITE:
            return _("First choose a spot for {design}, or leave it.").format(design=design.name)
        if action.cell in galaxy.move_spots(self.tile):
            return _("A hex that moves stays the same way up.")
        reason = spot_refusal(galaxy, design, action.cell, self.tile)
        return reason or _("The galaxy must stay in one piece.")


class PickRotate(PickHex):
    question = N_("{card}: choose a hex to turn")
    rule = N_("Turning that hex would change nothing.")
    optional = True

    def tiles(self, state: GameState) -> list[int]:
        return [tile for tile, design in enumerate(state.galaxy.designs) if design.turns()[1:]]

    def use(self, state: GameState, tile: int, events: Events) -> None:
        state.then(TurnTile(self.seat, tile))


class TurnTile(HexxStep):
    """Turn a tile where it lies."""

    tile: int

    def actions(self, state: GameState) -> list[Action]:
        _, cell, now = state.galaxy.tiles[self.tile]
        return [site(cell, turn) for turn in state.design(self.tile).turns() if turn != now]

    def resolve(self, state: GameState, action: Action, events: Events) -> None:
        turned = state.galaxy.tiles[self.tile]._replace(turn=action.target)
        state.galaxy = state.galaxy.with_tile(self.tile, turned)
        if events is not None:
            copy = state.galaxy.copy_number(self.tile)
            events.append(Rotated(self.seat, state.design(self.tile), self.tile, copy=copy))

    def prompt(self, state: GameState, voice: Voice) -> str:
        card = state.galaxy.name(self.tile)
        return voice.ask(
            self.seat, _("Turn {card}").format(card=card), _("{name} is turning {card}"), card=card
        )

    def refusal(self, state: GameState, action: Action) -> str:
        return _("Turn {galaxy} to face a new way, where it lies.").format(
            galaxy=state.galaxy.name(self.tile)
        )


@apply_effect.register
def _build(effect: Build, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    state.then(PlaceFree(seat, cause, effect.hexes))


@apply_effect.register
def _shift(effect: Shift, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    if effect.where is Where.CHOSEN:
        state.then(PickShift(seat, cause))
    elif cause.here is not None and state.galaxy.can_move(cause.here):
        state.then(MoveTile(seat, cause.here))
    else:
        fizzle(state, cause, seat, Obstacle.NO_SPOT, events)


@apply_effect.register
def _rotate(effect: Rotate, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    state.then(PickRotate(seat, cause))
