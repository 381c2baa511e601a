"""Planning the Moves, landings and uploads of the rest of a turn, over every roll of the die."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rules.planet_hexx.reach import BEST_ROLL, after_landing
from rules.planet_hexx.state import GameState
from rules.planet_hexx.strategy import heuristics
from rules.planet_hexx.strategy.distances import Hop
from rules.planet_hexx.strategy.heuristics import Benefit, Hand
from rules.planet_hexx.strategy.prospects import Prospects, prospects_of

_OUTLOOK = 0.5
"""The share of the next action's gain that is counted at the end of a plan."""


class Node(NamedTuple):
    """The part of the state that a plan changes."""

    tile: int
    landed: tuple[int, ...]
    data: int
    actions: int
    uploads: int = 0
    discount: int = 0
    granted: tuple[int, ...] = ()

    def spent(self) -> "Node":
        return Node(self[0], self[1], self[2], self[3] - 1, *self[4:])

    def given(self, benefit: Benefit) -> "Node":
        return self._replace(
            data=max(self.data + benefit.data, 0),
            actions=max(self.actions + benefit.actions, 0),
            discount=max(self.discount, benefit.discount),
        )


class Planner:
    """Values a node by expectimax. `depth` is how many more actions are planned."""

    def __init__(
        self, prospects: Prospects, costs: tuple[int, ...], needed: int, to_win: int
    ) -> None:
        self.prospects, self.distances = prospects, prospects.distances
        self._costs, self._needed, self._to_win = costs, needed, to_win
        self._paid = [0, *accumulate(costs)]
        self._values: dict[tuple[Node, int], float] = {}
        self._highest_toll = max([design.toll for design in self.distances.galaxy.designs])
        self._kept: dict[tuple[int, tuple[int, ...], int], list[Hop]] = {}

    def value(self, node: Node, depth: int) -> float:
        if node.uploads == self._to_win:
            return (
                heuristics.VICTORY + self._needed + heuristics.UPLOAD * node.uploads + node.actions
            )
        if not node.actions or depth <= 0:
            return self._leaf(node)
        if (known := self._values.get((node, depth))) is None:
            idle = heuristics.SPARE_ACTION + self.value(node.spent(), depth - 1)
            known = max(idle, self.move(node, depth))
            if (cost := self._upload_cost(node)) is not None:
                known = max(known, self.value(self.uploaded(node, cost), depth - 1))
            self._values[node, depth] = known
        return known

    def uploaded(self, node: Node, cost: int) -> Node:
        tile, landed, data, actions, uploads, _, granted = node
        upload = self.distances.traits[tile].upload
        if upload.actions > 0 and tile not in granted:
            actions, granted = actions + upload.actions, (*granted, tile)
        return Node(
            tile, landed, max(data - cost + upload.data, 0), actions - 1, uploads + 1, 0, granted
        )

    def move(self, node: Node, depth: int) -> float:
        node = node.spent()
        best = [self.value(node, depth - 1)] * BEST_ROLL
        for hop in self._promising(node):
            value = self.arrive(node, hop, depth - 1)
            if value > best[-1]:  # Hops are sorted by roll, so the list never falls.
                best[hop.roll - 1 :] = [value] * (BEST_ROLL + 1 - hop.roll)
        return sum(best) / BEST_ROLL

    def arrive(self, node: Node, hop: Hop, depth: int) -> float:
        """The value of ending a Move there."""
        tile, prize = hop.tile, self.prospects.prizes[hop.tile]
        extra, granted = prize.actions, node.granted
        if extra > 0:
            extra, granted = (0, granted) if tile in granted else (extra, (*granted, tile))
        after = Node(
            tile,
            after_landing(node.landed, tile) if self.distances.traits[tile].planet else node.landed,
            max(node.data + hop.data, 0) + prize.data,
            max(node.actions + extra, 0),
            node.uploads,
            max(node.discount, hop.discount, prize.discount),
            granted,
        )
        need = 1 if self._needs_data(node) else heuristics.SURPLUS
        return need * prize.other + self.value(after, depth)

    def estimate(self, node: Node, hop: Hop) -> float:
        """A quick estimate of a hop's value, to decide whether to plan from it."""
        tile, design = hop.tile, self.distances.galaxy.designs[hop.tile]
        outlook = self.prospects.income(tile, (tile,) if design.is_planet else node.landed)
        savings = hop.discount + self.distances.traits[tile].upload.total
        return self.prospects.gains[tile] + hop.data + _OUTLOOK * (outlook + savings)

    def _promising(self, node: Node) -> list[Hop]:
        """The hops that beat every hop with a lower roll to the same type of hex."""
        landed = node.landed[: self.prospects.closes]
        key = node.tile, landed, min(node.data, self._highest_toll)
        if (kept := self._kept.get(key)) is None:
            kept = self._kept[key] = []
            designs, best = self.distances.galaxy.designs, [-9.0, -9.0]
            for hop in self.distances.open_hops(node.tile, landed, self.prospects.closes):
                design = designs[hop.tile]
                if design.toll > node.data and hop.data < 0:
                    continue
                if (estimate := self.estimate(node, hop)) > best[design.is_planet] + 0.05:
                    best[design.is_planet] = estimate
                    kept.append(hop)
        return kept

    def _needs_data(self, node: Node) -> bool:
        return node.data + self._paid[node.uploads] < self._needed

    def _upload_cost(self, node: Node) -> int | None:
        if node.uploads >= len(self._costs) or self.distances.traits[node.tile].planet:
            return None
        cost = max(self._costs[node.uploads] - node.discount, 0)
        return cost if cost <= node.data else None

    def _leaf(self, node: Node) -> float:
        banked = node.data + self._paid[node.uploads]
        surplus = banked - self._needed
        outlook = self.prospects.income(node.tile, node.landed) if surplus < 0 else 0.0
        if node.discount and not node.actions:  # A discount ends with the turn.
            node = node._replace(discount=0)
        if (cost := self._upload_cost(node)) is not None:
            outlook = max(outlook, heuristics.UPLOAD + self._costs[node.uploads] - cost)
        return (
            banked
            - (1 - heuristics.SURPLUS) * max(surplus, 0)
            + heuristics.UPLOAD * node.uploads
            + heuristics.ACTION * node.actions
            + _OUTLOOK * outlook
        )


_planner = lru_cache(maxsize=32)(Planner)


def planner_for(state: GameState, hand: Hand) -> Planner:
    """Return a cached planner, which is valid until the cubes or the kept hexes change."""
    to_win = len(hand.keepers) + len(hand.missing)
    return _planner(prospects_of(state), hand.costs, hand.data_needed, to_win)


def node_of(state: GameState, seat: int) -> Node:
    player, turn = state.players[seat], state.turn
    if seat != state.active:
        return Node(player.ship, player.landed, player.data, 0)
    return Node(
        player.ship, player.landed, player.data, turn.actions, 0, turn.discount, turn.granted
    )
