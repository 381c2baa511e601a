"""The features that predict a win. The default weights here are measured in data."""

from collections.abc import Iterator
from pathlib import Path

from rules.core.evaluation import Evaluation, Feature, PolicyInputs
from rules.planet_hexx.board import COLONY
from rules.planet_hexx.data import OfferCubes
from rules.planet_hexx.pack import EDGES, UPLOAD_COST
from rules.planet_hexx.reach import Relief, relief
from rules.planet_hexx.state import ACTIONS, COLONY_CUBES, HAND, GameState, Player, Stock
from rules.planet_hexx.strategy import heuristics, policy_inputs
from rules.planet_hexx.strategy.heuristics import Hand, hand_of
from rules.planet_hexx.strategy.network_inputs import network_inputs
from rules.planet_hexx.strategy.planner import node_of, planner_for
from rules.planet_hexx.strategy.prospects import Prospects, prospects_of

FEATURES = (
    Feature("mission file", 4.1),
    Feature("data", 1),
    Feature("spare data", 0.2),
    Feature("home straight", 2),
    Feature("chance to finish", 1.5),
    Feature("reach to data", 0.3),
    Feature("run of landings", 0.2),
    Feature("first pick of the cubes", 0.3),
    Feature("supply of cubes", 0.05),
    Feature("place in space", 0.1),
    Feature("next upload", 0.4),
    Feature("second upload", 0.1),
    Feature("search for hexes", -0.2),
    Feature("wait for hexes", -1),
    Feature("hand", 0.1),
    Feature("stock of events", 0.3),
    Feature("stock of surprises", 0.15),
    Feature("actions in hand", heuristics.ACTION),
    Feature("plan for this turn", 1),
    Feature("turn to play", 1.8),
    Feature("turn after next", 0.9),
)

_WHOLE_FILE = EDGES * (UPLOAD_COST + 1)
"""The actions that a file takes, at one for each data and one for each upload."""


def measure(state: GameState) -> list[tuple[float, ...]]:
    begun = _has_begun(state)
    order = state.in_order((state.active + begun) % len(state.players))
    prospects, amounts = _prospects(state, order[0]), []
    for seat, player in enumerate(state.players):
        hand, playing = hand_of(state, player), begun and seat == state.active
        wait = -1 if state.first is None else order.index(seat)
        amounts.append(
            (
                *_race(player, hand, prospects, first=wait == 0),
                HAND if playing else min(len(player.hand), HAND),
                *_stock(player, hand),
                *(_rest_of_turn(state, hand) if playing else (0, 0)),
                wait == 0,
                wait == 1,
            )
        )
    return amounts


def progress(state: GameState) -> float:
    """A lead counts for little until the end is near."""
    return (1 - min(map(_to_go, state.players)) / _WHOLE_FILE) ** 2


def _to_go(player: Player) -> int:
    edges = EDGES - player.uploaded
    return edges + max(UPLOAD_COST * edges - player.data, 0)


def _has_begun(state: GameState) -> bool:
    return state.turn.taken > 0 or state.turn.actions < ACTIONS


def _prospects(state: GameState, following: int) -> Prospects:
    """Once a turn's actions are spent, count a refill that the next player is about to get."""
    due = not state.turn.actions and not state.stocks[COLONY].data
    if due and relief(state, following) is Relief.REFILL:
        state = state.copy()
        state.stocks[COLONY] = Stock(COLONY_CUBES)
    return prospects_of(state)


def _race(player: Player, hand: Hand, prospects: Prospects, *, first: bool) -> tuple[float, ...]:
    """How far the file is from finished, and what the ship can do about it."""
    ship, landed, edges = player.ship, player.landed, EDGES - player.uploaded
    needed = hand.data_needed if player.edges else EDGES * UPLOAD_COST
    short, in_space = max(needed - player.data, 0), not prospects.distances.traits[ship].planet
    gaps = sum([(1 - hand.known.share[kind]) ** _draws(player) for kind in hand.missing])
    to_go = edges + short + (short > 0 or not in_space) + gaps
    round_trip = prospects.round_trip(ship, landed) * min(short, 3) / 3 if short else 0
    ready = [
        in_space and sum(hand.costs[:n]) <= player.data and n <= len(hand.costs) for n in (1, 2)
    ]
    return (
        player.uploaded,
        UPLOAD_COST * edges - short,
        min(max(player.data - needed, 0), 3),
        max(1 - to_go / 12, 0) ** 2,
        min(max(ACTIONS + 2 - to_go, 0), 3) / 3,
        prospects.income(ship, landed) * (short > 0),
        round_trip,
        round_trip * first,
        prospects.supply(ship) * min(short, 8) / 8,
        in_space,
        *ready,
        gaps,
        gaps / (1 + to_go / 3),
    )


def _stock(player: Player, hand: Hand) -> Iterator[float]:
    """The events and surprises in hand. Hexes yet to be drawn count as average ones."""
    held = [hand.known.hold_values[card] for card in player.hand]
    return map(sum, zip(*held, *[hand.known.average_hold] * _draws(player), strict=True))


def _draws(player: Player) -> int:
    return max(HAND - len(player.hand), 0)


def _rest_of_turn(state: GameState, hand: Hand) -> tuple[float, float]:
    """The actions that are left, and how much better than usual they are likely to be."""
    node, planner = node_of(state, state.active), planner_for(state, hand)
    under_way = bool(state.flight or state.in_play or isinstance(state.step, OfferCubes))
    if not node.actions:
        return under_way, 0
    gain = planner.value(node, ACTIONS) - planner.value(node, 0)
    return node.actions + under_way, min(gain, heuristics.VICTORY)


EVALUATION = Evaluation(
    FEATURES,
    measure,
    progress,
    temperature=(6, 2),
    weights_file=Path(__file__).with_name("weights.json"),
    network_file=Path(__file__).with_name("network.npz"),
    network_inputs=network_inputs,
    policy=PolicyInputs(policy_inputs.context, policy_inputs.kind, policy_inputs.KINDS),
)
