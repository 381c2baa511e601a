"""Facts about the rules that only the screen asks for."""

from random import Random

from rules.core.events import Event
from rules.core.hexes import Hex, neighbours
from rules.planet_hexx import effects as fx
from rules.planet_hexx import routes
from rules.planet_hexx.abilities import ability_steps
from rules.planet_hexx.actions import COLLECT, PASS, Action, Verb
from rules.planet_hexx.board import Tile
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.data import OfferCubes
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.hand import DiscardHexes
from rules.planet_hexx.pack import ActionType, Card, Icon
from rules.planet_hexx.placing import PlaceFree
from rules.planet_hexx.reach import BEST_ROLL, start_boost
from rules.planet_hexx.routes import Route
from rules.planet_hexx.state import Flight, GameState
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.turns import Act

_HARMLESS = fx.Gain | fx.Steal | fx.Salvage | fx.Shift | fx.Discount | fx.Forget


def main_use(state: GameState, card: int) -> Action:
    """What the actor would do with a hex now, other than upload or refresh it."""
    if isinstance(state.step, DiscardHexes | Window):
        return Action(Verb.SURPRISE if isinstance(state.step, Window) else Verb.DISCARD, card)
    is_map = state.card(card).is_map or isinstance(state.step, PlaceFree)
    return Action(Verb.PLACE if is_map else Verb.EVENT, card)


def intended(state: GameState, tile: int) -> Action:
    """The action that a player most likely means by a tile, so that its refusal can be shown."""
    design = state.design(tile)
    if isinstance(state.step, Act) and tile == state.players[state.actor].ship:
        if design.on(Icon.ENTRY) and (state.stocks[tile].data or not design.is_planet):
            return Action(Verb.PICK, tile)
        if design.is_planet:
            return COLLECT
    return Action(Verb.FLY if isinstance(state.step, Act | Steer | OfferCubes) else Verb.PICK, tile)


def placing_waits(state: GameState) -> bool:
    """Whether Start text, which may roll or ask, comes between placing a hex and its spot."""
    seat, ship = state.actor, state.players[state.actor].ship
    start = ability_steps(state, seat, ship, Icon.START, ActionType.PLACE)
    return isinstance(state.step, Act) and bool(start)


def rolls_needed(state: GameState, seat: int) -> dict[Hex, tuple[int, Route]]:
    """The lowest roll with which a new Move reaches each cell, and the best route on that roll."""
    found: dict[Hex, tuple[int, Route]] = {}
    for roll in range(BEST_ROLL, 0, -1):
        ways = _routes_on(state, seat, roll)[1:]
        for route in sorted(ways, key=lambda way: (way.data + way.discount, -len(way.path))):
            found[state.galaxy.cell(route.path[-1])] = roll, route
    return found


def roll_to_reach(state: GameState, seat: int, tile: Tile) -> int:
    """The lowest roll that would fly a ship to a hex if it were placed, or 0 if none would."""
    new, state = len(state.galaxy.tiles), state.copy()
    state.galaxy = state.galaxy.with_tile(new, tile)
    for roll in range(1, BEST_ROLL + 1):
        if any(route.path[-1] == new for route in _routes_on(state, seat, roll)):
            return roll
    return 0


def _routes_on(state: GameState, seat: int, roll: int) -> list[Route]:
    """The routes of a new Move with this roll, allowing for the Start text under the ship."""
    ship, boost = state.players[seat].ship, start_boost(state, seat)
    return routes.search(state, seat, Flight((ship,), roll + boost, roll))


def upload_after(state: GameState, seat: int, route: Route) -> tuple[bool, bool]:
    """Whether the seat could afford an upload at the end of a route, and has an action for it."""
    player, turn, tile = state.players[seat], state.turn, route.path[-1]
    stop = () if tile in turn.granted else state.design(tile).on(Icon.STOP)
    now = turn.actions + sum(effect.change for effect in stop if isinstance(effect, fx.Actions)) > 0
    funds = player.data + route.data + now * max(turn.discount, route.discount)
    designs = map(state.card, player.hand)
    return any(card.type in player.needs and card.upload_cost <= funds for card in designs), now


def best_turn(view: HexxView, design: Card, cell: Hex) -> int:
    """The rotation that leaves a new hex open to its owner's ship, and to the most neighbours."""
    if not design.barriers:
        return 0
    galaxy = view.state.galaxy
    ship = galaxy.cell(view.state.players[view.seat].ship)

    def openness(turn: int) -> tuple[bool, int]:
        walls = design.walls(turn)
        ways = [near for side, near in enumerate(neighbours(cell)) if side not in walls]
        return ship in ways, sum(near in galaxy.at for near in ways)

    return max(design.turns(), key=openness)


def collects_after(view: HexxView, flight: tuple[Action, ...]) -> bool:
    """Whether to collect without asking: the flight lands on one harmless cube, and undo works."""
    state = view.sample(Random(0))

    def can_be_undone(action: Action) -> bool:
        seen = list[Event]()
        state.apply(action, seen)
        final = any(event.reveals or event.opens_turn for event in seen)
        return state.actor == view.seat and not final and not isinstance(state.step, Window)

    if not all(map(can_be_undone, flight)) or not isinstance(offer := state.step, OfferCubes):
        return False
    effects = state.design(offer.tile).on(Icon.COLLECT)
    harmless = all(isinstance(effect, _HARMLESS) or fx.grants_actions(effect) for effect in effects)
    return harmless and state.actions() == [COLLECT, PASS] and can_be_undone(COLLECT)
