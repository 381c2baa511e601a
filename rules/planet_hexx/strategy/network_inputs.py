"""What Planet Hexx's network is told besides the features.

Hexes are described by what they do, so that the network can judge a user's own pack.
"""

from collections.abc import Sequence
from functools import lru_cache

from rules.planet_hexx import effects as fx
from rules.planet_hexx.pack import EDGES, UPLOAD_COST, Card, HexType, Pack, Pile
from rules.planet_hexx.state import ACTIONS, GameState, Player
from rules.planet_hexx.strategy import heuristics
from rules.planet_hexx.strategy.heuristics import Hand, hand_of
from rules.planet_hexx.strategy.planner import Node, planner_for
from rules.planet_hexx.strategy.prospects import Prospects, prospects_of

_MOST_CUBES = 15
_NEAR = 5
"""Planning a turn is slow, so it is done only for a seat with this few uploads and data to go."""


def network_inputs(state: GameState) -> list[Sequence[float]]:
    prospects, seats = prospects_of(state), len(state.players)
    cubes = sum([state.stocks[planet].data for planet in prospects.stocked])
    contests = _contests(state, prospects)
    rows: list[Sequence[float]] = []
    for seat, player in enumerate(state.players):
        hand = hand_of(state, player)
        short = max(hand.data_needed - player.data, 0)
        rows.append(
            (
                min(cubes, _MOST_CUBES),
                min(len(prospects.stocked), 5),
                state.closes,
                seat == state.active,
                (seat - state.active - 1) % seats / seats,
                *[player.uploaded > edges for edges in range(1, EDGES - 1)],
                *[min(short, data) for data in (1, UPLOAD_COST, 2 * UPLOAD_COST, 4 * UPLOAD_COST)],
                short,
                min(player.data, UPLOAD_COST),
                len(hand.missing),
                len(set(hand.missing)),
                len(player.hand),
                *prospects.gain_by_roll(player.ship, player.landed[: state.closes])[::2],
                prospects.distances.traits[player.ship].upload.total,
                *_hand_inputs(state.pack, player.hand, hand),
                *contests[seat],
                _last_turn(state, player, hand) if EDGES - player.uploaded + short <= _NEAR else 0,
            )
        )
    return rows


def _contests(state: GameState, prospects: Prospects) -> dict[int, tuple[float, float]]:
    """For each seat, the data that one Move could reach, and what rivals may take from it first."""
    taken, found = dict.fromkeys(prospects.stocked, 0.0), {}
    for seat in state.in_order((state.active + (not state.turn.actions)) % len(state.players)):
        player, reach, lost = state.players[seat], 0.0, 0.0
        hops = prospects.distances.open_hops(player.ship, player.landed, state.closes)
        for planet, roll in {h.tile: h.roll for h in reversed(hops) if h.tile in taken}.items():
            chance = heuristics.odds(roll)
            reach += chance * prospects.gains[planet]
            lost += chance * prospects.gains[planet] * min(taken[planet], 1)
            taken[planet] += chance / max(prospects.landings[planet], 1)
        found[seat] = reach, lost
    return found


def _last_turn(state: GameState, player: Player, hand: Hand) -> float:
    """What a whole turn is planned to bring, which is mostly the chance of finishing in it."""
    planner, node = planner_for(state, hand), Node(player.ship, player.landed, player.data, ACTIONS)
    return planner.value(node, ACTIONS) - planner.value(node, 0)


@lru_cache(maxsize=256)
def _hand_inputs(pack: Pack, held: Pile, hand: Hand) -> tuple[float, ...]:
    """What the hexes that the file does not need can do, and the use of those that it does."""
    uses, spare = _uses(pack), list(held)
    for card in hand.keepers:
        spare.remove(card)
    totals = map(sum, zip(uses[-1], *[uses[card] for card in spare], strict=True))
    keepers = sum([hand.known.usefulness[card] for card in hand.keepers])
    return (*totals, keepers, *map(hand.missing.count, HexType))


@lru_cache(maxsize=4)
def _uses(pack: Pack) -> list[tuple[float, ...]]:
    """What each design is good for. A last row of zeros stands for an empty hand."""
    rows = [_use(card) for card in pack.cards]
    return [*rows, (0,) * len(rows[0])]


def _use(card: Card) -> tuple[float, ...]:
    event = not card.is_map and not card.surprise
    benefit = heuristics.benefit(card.effects if event else ())
    kinds = {type(effect) for effect in card.effects}
    return (
        card.is_planet,
        heuristics.landing(card) if card.is_planet else 0,
        card.data if card.is_planet else 0,
        card.is_map and not card.is_planet,
        benefit.data - card.cost * event,
        benefit.actions,
        benefit.discount,
        benefit.other,
        event and bool(kinds & {fx.Steal, fx.Lose, fx.Discard}),
        event and bool(kinds & {fx.Fly, fx.Jump, fx.Swap}),
        fx.Salvage in kinds,
        bool(card.surprise) and bool(kinds & {fx.Steal, fx.Lose}),
        bool(card.surprise) and fx.Actions in kinds,
    )
