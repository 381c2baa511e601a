"""Precomputed reach: where one Move can go from each tile, and the roll that it takes."""

from functools import lru_cache
from typing import NamedTuple

from rules.planet_hexx.board import Edge, Galaxy
from rules.planet_hexx.effects import total_boost
from rules.planet_hexx.pack import ActionType, Icon, Pack
from rules.planet_hexx.reach import BEST_ROLL
from rules.planet_hexx.strategy.heuristics import Benefit, benefit


class Hop(NamedTuple):
    roll: int
    """The least roll that gets there."""
    tile: int
    data: int = 0
    discount: int = 0


class Traits(NamedTuple):
    """A design's abilities, summed."""

    planet: bool
    start_boost: int
    boost: int
    through: Benefit
    collect: Benefit
    stop: Benefit
    upload: Benefit
    """What starting an Upload there brings."""
    stop_total: float


@lru_cache(maxsize=4)
def traits(pack: Pack) -> list[Traits]:
    return [
        Traits(
            card.is_planet,
            total_boost(card.on(Icon.START, ActionType.MOVE)),
            total_boost(card.on(Icon.THROUGH)),
            benefit(card.on(Icon.THROUGH)),
            benefit(card.on(Icon.COLLECT)),
            benefit(card.on(Icon.STOP)),
            benefit(card.on(Icon.START, ActionType.UPLOAD)),
            benefit(card.on(Icon.STOP)).total,
        )
        for card in pack.cards
    ]


class Distances:
    """One serves every seat, because a closed planet changes only where a Move may end."""

    def __init__(self, galaxy: Galaxy) -> None:
        self.galaxy = galaxy
        by_design = traits(galaxy.pack)
        self.traits = [by_design[tile.card] for tile in galaxy.tiles]
        self._hops: dict[int, list[Hop]] = {}
        self._open: dict[tuple[int, tuple[int, ...], int], list[Hop]] = {}

    def hops(self, origin: int) -> list[Hop]:
        """The hops from a tile, lowest roll first."""
        if origin not in self._hops:
            self._hops[origin] = sorted(self._search(origin))
        return self._hops[origin]

    def open_hops(self, origin: int, landed: tuple[int, ...], closes: int) -> list[Hop]:
        """The hops that do not end on a closed planet."""
        if (hops := self._open.get((origin, landed, closes))) is None:
            hops = self._open[origin, landed, closes] = [
                hop
                for hop in self.hops(origin)
                if not self.traits[hop.tile].planet
                or self.galaxy.may_land(hop.tile, landed, closes)
            ]
        return hops

    def _search(self, origin: int) -> list[Hop]:
        galaxy, seen = self.galaxy, {(origin, 0)}
        found = [(Hop(1, origin), -self.traits[origin].start_boost)]
        for (roll, tile, data, discount), flown in found:
            boost = 0
            if tile != origin:
                planet, _, boost, through, *_ = self.traits[tile]
                if planet:
                    continue
                data, discount = data + through.data, max(discount, through.discount)
            if (roll := max(roll, flown + 1)) > BEST_ROLL:
                continue
            for near, edge in galaxy.exits[tile].items():
                if edge is Edge.BARRIER or (near, discount) in seen or near == origin:
                    continue
                seen.add((near, discount))
                hop = Hop(roll, near, data, discount)
                if edge is Edge.GATE:
                    gate = galaxy.designs[near]
                    hop = Hop(max(roll, gate.run_up), near, data - gate.toll, discount)
                found.append((hop, flown + 1 - boost))
        return [hop for hop, _ in found[1:]]


distances_of = lru_cache(maxsize=64)(Distances)
