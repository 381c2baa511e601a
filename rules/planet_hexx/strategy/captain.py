"""One seat's reading of the table, and what each hex of its hand would do for it."""

from collections.abc import Sequence
from functools import cached_property

from rules.planet_hexx import effects as fx
from rules.planet_hexx import routes
from rules.planet_hexx.cards import UPLOAD_COST
from rules.planet_hexx.effects import Effect, Port, Where, Who
from rules.planet_hexx.galaxy import BASE
from rules.planet_hexx.reach import after_landing, may_swap
from rules.planet_hexx.state import ACTIONS, Flight, GameState
from rules.planet_hexx.strategy import worth
from rules.planet_hexx.strategy.building import Builder
from rules.planet_hexx.strategy.chart import Hop
from rules.planet_hexx.strategy.planner import Node, node_of, planner_for
from rules.planet_hexx.strategy.worth import Boon, Hand

_PORTS_WEIGHED = 4
_MOST_BRANCHES = 500
"""A pack may nest choices and rivals more deeply than is worth following."""


class Captain:
    def __init__(self, state: GameState, seat: int, depth: int) -> None:
        self.state, self.seat, self.player = state, seat, state.players[seat]
        self.depth = min(depth, ACTIONS) - 1
        """How many actions are planned after the one being chosen."""
        self.hand = Hand(state, self.player)
        self.planner = planner_for(state, self.hand)
        self.node = node_of(state, seat)
        self._branches = 0

    @cached_property
    def builder(self) -> Builder:
        hungry = self.player.data < self.hand.data_needed
        return Builder(self.state, self.seat, self.planner, hungry=hungry)

    @cached_property
    def spite(self) -> dict[int, float]:
        """What each rival's loss is worth: most of all the leader's."""
        players, rivals = self.state.players, self.state.rivals(self.seat)
        pace = {
            r: (2 + (UPLOAD_COST + 1) * players[r].uploaded + players[r].data) ** 3 for r in rivals
        }
        return {rival: pace[rival] / sum(pace.values()) for rival in rivals}

    def value(self, node: Node) -> float:
        return self.planner.value(node, self.depth)

    def flown(self, node: Node, route: routes.Route, *, under_way: bool = False) -> float:
        if len(route.path) == 1 and not under_way:
            return self.value(node)
        hop = Hop(0, route.path[-1], route.data, route.discount)
        return self.planner.arrive(node, hop, self.depth)

    def shortlist(self, found: list[routes.Route]) -> list[routes.Route]:
        """Staying put, and the few routes to planets and to space that look best."""
        planets, planner = self.state.galaxy.planets, self.planner

        def looks(route: routes.Route) -> float:
            return planner.looks(self.node, Hop(0, route.path[-1], route.data, route.discount))

        ranked = sorted(found[1:], key=looks, reverse=True)
        landings = [route for route in ranked if route.path[-1] in planets]
        berths = [route for route in ranked if route.path[-1] not in planets]
        return [found[0], *landings[:3], *berths[:2]]

    def outcome(self, effects: Sequence[Effect], node: Node, them: int | None = None) -> float:
        """The value of the turn once these effects of the seat's own have happened."""
        self._branches += 1
        if not effects or self._branches > _MOST_BRANCHES:
            return self.value(node) + worth.boon(effects).total
        effect, rest = effects[0], effects[1:]
        match effect:
            case fx.Choice(first, second, Who.YOU):
                return max(self.outcome((*side, *rest), node, them) for side in (first, second))
            case fx.Gamble(needs, win, lose):
                won, lost = (self.outcome((*side, *rest), node, them) for side in (win, lose))
                return lost + worth.odds(needs) * (won - lost)
            case fx.Fly(hexes, through_barriers):
                flight = Flight((self.player.ship,), hexes, 0, through_barriers)
                found = self.shortlist(routes.search(self.state, self.seat, flight))
                return max(self.flown(node, r) for r in found) + worth.boon(rest).total
            case fx.Jump(Port.BASE, Who.YOU):
                return self.outcome(rest, node._replace(tile=BASE), them)
            case fx.Jump(Port.SPACE, Who.YOU):
                return max(self.outcome(rest, node._replace(tile=t), them) for t in self._ports())
            case (
                fx.Swap() | fx.Steal() | fx.Lose(who=Who.RIVAL | Who.THEM) | fx.Jump(who=Who.RIVAL)
            ):
                rivals = [them] if effect.who is Who.THEM and them is not None else self.spite
                return max(self.against(rival, effect, rest, node) for rival in rivals)
            case fx.Choice(first, second, Who.RIVAL):
                # The rival takes whichever hurts less.
                sides = [(*side, *rest) for side in (first, second)]
                return max(min(self.outcome(s, node, rival) for s in sides) for rival in self.spite)
            case fx.Discard(hexes, Who.THEM) if them is not None:
                harm = worth.LOST_HEX * hexes * (1 + self.state.players[them].uploaded / 2)
                return self.spite[them] * harm + self.outcome(rest, node, them)
            case fx.Forget():
                return self.outcome(rest, node._replace(landed=()), them)
        boon = self._boon(effect)
        return boon.other + self.outcome(rest, node.given(boon), them)

    def against(self, rival: int, effect: Effect, rest: Sequence[Effect], node: Node) -> float:
        """The value of the turn if an effect falls on this rival."""
        victim, harm = self.state.players[rival], 0.0
        match effect:
            case fx.Steal(data) | fx.Lose(data):
                harm = taken = min(data, victim.data)
                node = node._replace(data=node.data + taken * isinstance(effect, fx.Steal))
            case fx.Swap() if not may_swap(self.state, self.seat, rival):
                pass
            case fx.Swap():
                harm = self.footing(rival, victim.ship) - self.footing(rival, node.tile)
                planet = victim.ship in self.state.galaxy.planets
                landed = after_landing(node.landed, victim.ship) if planet else node.landed
                node = node._replace(tile=victim.ship, landed=landed)
            case fx.Jump():
                harm = self.footing(rival, victim.ship) - min(
                    self.footing(rival, tile) for tile in self._spaces()
                )
            case _:
                harm = 1 + victim.data / 10
        return self.spite[rival] * harm + self.outcome(rest, node, rival)

    def footing(self, rival: int, tile: int) -> float:
        """How well a rival's ship would stand on a tile, by what everyone can see."""
        player = self.state.players[rival]
        ready = player.data >= UPLOAD_COST and not self.state.design(tile).is_planet
        return self.planner.prospects.income(tile, player.landed) + ready * worth.ACTION / 2

    def restocking(self, planet: int, cubes: int) -> float:
        """What cubes on a planet add to the seat's Moves to come."""
        hops = self.planner.chart.hops(self.player.ship)
        roll = (
            2 if planet == self.player.ship else next((h.roll for h in hops if h.tile == planet), 7)
        )
        landing = worth.catalogue(self.state.pack).landing[self.state.galaxy.tiles[planet].card]
        if self.state.design(planet).orange:
            landing /= 5
        wanted = min(cubes, 3) / 3 / (1 + self.state.stocks[planet].data)
        return wanted * self.builder.planet(landing, roll)

    def fetching(self, tile: int) -> float:
        """What it is worth to move a stocked planet to a spot near the ship."""
        if tile not in self.planner.prospects.stocked or tile in (
            self.player.ship,
            *self.player.landed[:1],
        ):
            return 0.0
        return self.builder.best(self.state.galaxy.tiles[tile].card) * 0.7

    def _boon(self, effect: Effect) -> Boon:
        state = self.state
        match effect:
            case fx.Siphon(cubes, Where.CHOSEN):
                return Boon(data=min(cubes, max(stock.clear for stock in state.stocks)))
            case fx.Restock(cubes, Where.CHOSEN):
                return Boon(other=max(self.restocking(p, cubes) for p in state.galaxy.planets))
            case fx.Restock(cubes, Where.HERE) if self.player.ship in state.galaxy.planets:
                return Boon(other=self.restocking(self.player.ship, cubes))
            case fx.Salvage():
                return Boon(other=max(map(self.hand.appeal, set(state.discards)), default=0.0))
            case fx.Shift(Where.CHOSEN):
                return Boon(
                    other=max(map(self.fetching, self.planner.prospects.stocked), default=0.0)
                )
            case fx.Draw(hexes):
                return Boon(other=0.7 * hexes * self.hand.new_hex)
            case fx.Lose(data, Who.RIVALS):
                harms = (min(data, state.players[r].data) * w for r, w in self.spite.items())
                return Boon(other=sum(harms))
            case fx.Build(hexes):
                maps = [card for card in self.player.hand if state.card(card).is_map]
                gains = sorted((max(self.placing(card), 0) for card in maps), reverse=True)
                return Boon(other=sum(gain / n for n, gain in enumerate(gains[:hexes], 1)))
        return worth.boon([effect])

    def placing(self, card: int) -> float:
        return self.builder.best(card) + self.hand.new_hex - self.hand.loss(card)

    def _spaces(self) -> list[int]:
        planets = self.state.galaxy.planets
        return [tile for tile in range(len(self.state.stocks)) if tile not in planets]

    def _ports(self) -> list[int]:
        """The few Space hexes most worth jumping to."""

        def looks(tile: int) -> float:
            cell = self.state.galaxy.cell(tile)
            return self.builder.riches(cell) + self.planner.chart.traits[tile].uplink.total

        return sorted(self._spaces(), key=looks, reverse=True)[:_PORTS_WEIGHED]
