"""Ships that are moved without flying. They obey the landing rules, and trigger nothing."""

from rules.core.events import Events
from rules.core.language import N_
from rules.planet_hexx.abilities import Cause, PickHex, apply_effect, fizzle
from rules.planet_hexx.board import BASE
from rules.planet_hexx.effects import Destination, Jump, Swap
from rules.planet_hexx.events import Jumped, Obstacle, TurnedAway
from rules.planet_hexx.reach import after_landing, may_carry
from rules.planet_hexx.state import GameState


def _admitted(state: GameState, seat: int, tile: int, events: Events) -> bool:
    """Whether the seat's ship may be put on a tile. If not, an event records that."""
    allowed = may_carry(state, seat, tile)
    if not allowed and events is not None:
        events.append(TurnedAway(seat, state.design(tile), copy=state.galaxy.copy_number(tile)))
    return allowed


def carry(state: GameState, seat: int, tile: int, events: Events, *, rescue: bool = False) -> None:
    if not _admitted(state, seat, tile, events):
        return
    player = state.players[seat]
    origin, player.ship = player.ship, tile
    if origin == tile:
        return
    if state.design(tile).is_planet:  # Otherwise the ship could leave and land again.
        player.landed = after_landing(player.landed, tile)
    if seat == state.active:
        state.flight = None
    if events is not None:
        copy = state.galaxy.copy_number(tile)
        events.append(Jumped(seat, state.design(tile), origin, rescue, copy=copy))


class PickDestination(PickHex):
    ship: int
    """The seat whose ship jumps."""

    question = N_("{card}: choose a Space hex for the ship")
    rule = N_("The ship must go to another Space hex.")

    def tiles(self, state: GameState) -> list[int]:
        now, designs = state.players[self.ship].ship, enumerate(state.galaxy.designs)
        return [tile for tile, design in designs if tile != now and not design.is_planet]

    def use(self, state: GameState, tile: int, events: Events) -> None:
        carry(state, self.ship, tile, events)


class PickTwin(PickDestination):
    question = N_("{card}: jump to another, or stay")
    rule = N_("You may jump only to another hex of the same name that is open to you.")
    optional = True

    def tiles(self, state: GameState) -> list[int]:
        here, tiles = self.cause.here, state.galaxy.tiles
        assert here is not None
        twins = (n for n, tile in enumerate(tiles) if tile.card == tiles[here].card and n != here)
        return [twin for twin in twins if may_carry(state, self.ship, twin)]


@apply_effect.register
def _jump(effect: Jump, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    match effect.to:
        case Destination.BASE | Destination.HERE:
            tile = BASE if effect.to is Destination.BASE else cause.here
            assert tile is not None
            if tile == state.players[seat].ship:
                fizzle(state, cause, seat, Obstacle.THERE_ALREADY, events)
            else:
                carry(state, seat, tile, events)
        case Destination.SPACE:
            state.then(PickDestination(cause.seat, cause, seat))
        case Destination.TWIN:
            state.then(PickTwin(cause.seat, cause, seat))


@apply_effect.register
def _swap(effect: Swap, state: GameState, cause: Cause, seat: int, events: Events) -> None:
    mine, theirs = state.players[cause.seat].ship, state.players[seat].ship
    if mine == theirs:
        fizzle(state, cause, cause.seat, Obstacle.THERE_ALREADY, events)
    elif _admitted(state, cause.seat, theirs, events) and _admitted(state, seat, mine, events):
        carry(state, cause.seat, theirs, events)
        carry(state, seat, mine, events)
