"""The rest of a turn, planned over the die: Moves, landings and uploads."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from rules.planet_hexx.reach import BEST_ROLL, after_landing
from rules.planet_hexx.state import GameState
from rules.planet_hexx.strategy import worth
from rules.planet_hexx.strategy.chart import Hop
from rules.planet_hexx.strategy.prospects import Prospects, prospects_of
from rules.planet_hexx.strategy.worth import Boon, Hand

_OUTLOOK = 0.5
"""How much of its next action's gain a place is worth, once the plan has run out."""


class Node(NamedTuple):
    """All that a plan changes."""

    tile: int
    landed: tuple[int, ...]
    data: int
    actions: int
    uploads: int = 0
    discount: int = 0
    granted: tuple[int, ...] = ()

    def spent(self) -> "Node":
        return Node(self[0], self[1], self[2], self[3] - 1, *self[4:])

    def given(self, boon: Boon) -> "Node":
        return self._replace(
            data=max(self.data + boon.data, 0),
            actions=max(self.actions + boon.actions, 0),
            discount=max(self.discount, boon.discount),
        )


class Planner:
    """Values a node by expectimax. `depth` is how many more actions are planned."""

    def __init__(
        self, prospects: Prospects, costs: tuple[int, ...], needed: int, to_win: int
    ) -> None:
        self.prospects, self.chart = prospects, prospects.chart
        self._costs, self._needed, self._to_win = costs, needed, to_win
        self._paid = [0, *accumulate(costs)]
        self._values: dict[tuple[Node, int], float] = {}
        self._dearest = max([design.toll for design in self.chart.galaxy.designs])
        self._kept: dict[tuple[int, tuple[int, ...], int], list[Hop]] = {}

    def value(self, node: Node, depth: int) -> float:
        if node.uploads == self._to_win:
            return worth.VICTORY + self._needed + worth.UPLOAD * node.uploads + node.actions
        if not node.actions or depth <= 0:
            return self._leaf(node)
        if (known := self._values.get((node, depth))) is None:
            idle = worth.SPARE_ACTION + self.value(node.spent(), depth - 1)
            known = max(idle, self.move(node, depth))
            if (cost := self._upload_cost(node)) is not None:
                known = max(known, self.value(self.uploaded(node, cost), depth - 1))
            self._values[node, depth] = known
        return known

    def uploaded(self, node: Node, cost: int) -> Node:
        tile, landed, data, actions, uploads, _, granted = node
        uplink = self.chart.traits[tile].uplink
        if uplink.actions > 0 and tile not in granted:
            actions, granted = actions + uplink.actions, (*granted, tile)
        return Node(
            tile, landed, max(data - cost + uplink.data, 0), actions - 1, uploads + 1, 0, granted
        )

    def move(self, node: Node, depth: int) -> float:
        node = node.spent()
        best = [self.value(node, depth - 1)] * BEST_ROLL
        for hop in self._promising(node):
            value = self.arrive(node, hop, depth - 1)
            if value > best[-1]:  # hops come easiest first, so the list only ever rises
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
            after_landing(node.landed, tile) if self.chart.traits[tile].planet else node.landed,
            max(node.data + hop.data, 0) + prize.data,
            max(node.actions + extra, 0),
            node.uploads,
            max(node.discount, hop.discount, prize.discount),
            granted,
        )
        hunger = 1 if self._hungry(node) else worth.SURPLUS
        return hunger * prize.other + self.value(after, depth)

    def looks(self, node: Node, hop: Hop) -> float:
        """A glance at a hop, to say whether it deserves a plan."""
        tile, design = hop.tile, self.chart.galaxy.designs[hop.tile]
        outlook = self.prospects.income(tile, (tile,) if design.is_planet else node.landed)
        savings = hop.discount + self.chart.traits[tile].uplink.total
        return self.prospects.gains[tile] + hop.data + _OUTLOOK * (outlook + savings)

    def _promising(self, node: Node) -> list[Hop]:
        """Only a hop that looks better than each easier one of its sort is planned from."""
        landed = node.landed[: self.prospects.closes]
        key = node.tile, landed, min(node.data, self._dearest)
        if (kept := self._kept.get(key)) is None:
            kept = self._kept[key] = []
            designs, best = self.chart.galaxy.designs, [-9.0, -9.0]
            for hop in self.chart.open_hops(node.tile, landed, self.prospects.closes):
                design = designs[hop.tile]
                if design.toll > node.data and hop.data < 0:
                    continue
                if (looks := self.looks(node, hop)) > best[design.is_planet] + 0.05:
                    best[design.is_planet] = looks
                    kept.append(hop)
        return kept

    def _hungry(self, node: Node) -> bool:
        return node.data + self._paid[node.uploads] < self._needed

    def _upload_cost(self, node: Node) -> int | None:
        if node.uploads >= len(self._costs) or self.chart.traits[node.tile].planet:
            return None
        cost = max(self._costs[node.uploads] - node.discount, 0)
        return cost if cost <= node.data else None

    def _leaf(self, node: Node) -> float:
        banked = node.data + self._paid[node.uploads]
        surplus = banked - self._needed
        outlook = self.prospects.income(node.tile, node.landed) if surplus < 0 else 0.0
        if node.discount and not node.actions:  # it lapses with the turn
            node = node._replace(discount=0)
        if (cost := self._upload_cost(node)) is not None:
            outlook = max(outlook, worth.UPLOAD + self._costs[node.uploads] - cost)
        return (
            banked
            - (1 - worth.SURPLUS) * max(surplus, 0)
            + worth.UPLOAD * node.uploads
            + worth.ACTION * node.actions
            + _OUTLOOK * outlook
        )


_planner = lru_cache(maxsize=32)(Planner)


def planner_for(state: GameState, hand: Hand) -> Planner:
    """The same planner, and all that it has worked out, serves until a cube or a keeper moves."""
    to_win = len(hand.keepers) + len(hand.missing)
    return _planner(prospects_of(state), hand.costs, hand.data_needed, to_win)


def node_of(state: GameState, seat: int) -> Node:
    player, turn = state.players[seat], state.turn
    if seat != state.active:
        return Node(player.ship, player.landed, player.data, 0)
    return Node(
        player.ship, player.landed, player.data, turn.actions, 0, turn.discount, turn.granted
    )
