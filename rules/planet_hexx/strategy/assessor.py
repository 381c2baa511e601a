"""One seat's assessment of a state, and of what each effect would do for it."""

from collections.abc import Sequence
from functools import cached_property

from rules.core.strategy import THOROUGH
from rules.planet_hexx import effects as fx
from rules.planet_hexx import routes
from rules.planet_hexx.board import BASE
from rules.planet_hexx.effects import Destination, Effect, Where, Who
from rules.planet_hexx.pack import UPLOAD_COST
from rules.planet_hexx.reach import after_landing, may_swap
from rules.planet_hexx.state import ACTIONS, Flight, GameState
from rules.planet_hexx.strategy import heuristics
from rules.planet_hexx.strategy.distances import Hop
from rules.planet_hexx.strategy.heuristics import Benefit, hand_of
from rules.planet_hexx.strategy.placement import Builder
from rules.planet_hexx.strategy.planner import Node, node_of, planner_for

_JUMPS_WEIGHED = 4
_MOST_BRANCHES = 500
"""A pack may nest choices and rivals more deeply than is worth following."""


class Assessor:
    def __init__(self, state: GameState, seat: int, depth: int) -> None:
        self.state, self.seat, self.player = state, seat, state.players[seat]
        self.depth = min(depth, ACTIONS) - 1
        """How many actions are planned after the one being chosen."""
        self.thorough = depth >= THOROUGH
        """Whether a search will test the choices that the ratings can barely tell apart."""
        self.hand = hand_of(state, self.player)
        self.planner = planner_for(state, self.hand)
        self.node = node_of(state, seat)
        self._branches = 0

    @cached_property
    def builder(self) -> Builder:
        needs_data = self.player.data < self.hand.data_needed
        return Builder(self.state, self.seat, self.planner, needs_data=needs_data)

    @cached_property
    def rivalry(self) -> dict[int, float]:
        """The weight of a loss to each rival, which is highest for the leader."""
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

    def shortlist(self, found: list[routes.Route], more: int = 0) -> list[routes.Route]:
        """Keep the route that stays put, and the most promising few to planets and to space."""
        planets, planner = self.state.galaxy.planets, self.planner

        def estimate(route: routes.Route) -> float:
            return planner.estimate(self.node, Hop(0, route.path[-1], route.data, route.discount))

        ranked = sorted(found[1:], key=estimate, reverse=True)
        landings = [route for route in ranked if route.path[-1] in planets]
        spaces = [route for route in ranked if route.path[-1] not in planets]
        return [found[0], *landings[: 3 + more], *spaces[: 2 + more]]

    def outcome(self, effects: Sequence[Effect], node: Node, them: int | None = None) -> float:
        """The value of the turn once these effects of the seat's own have happened."""
        self._branches += 1
        if not effects or self._branches > _MOST_BRANCHES:
            return self.value(node) + heuristics.benefit(effects).total
        effect, rest = effects[0], effects[1:]
        match effect:
            case fx.Choice(first, second, Who.YOU):
                return max(self.outcome((*side, *rest), node, them) for side in (first, second))
            case fx.Gamble(needs, win, lose):
                won, lost = (self.outcome((*side, *rest), node, them) for side in (win, lose))
                return lost + heuristics.odds(needs) * (won - lost)
            case fx.Fly(hexes, through_barriers):
                flight = Flight((self.player.ship,), hexes, 0, through_barriers)
                found = self.shortlist(routes.search(self.state, self.seat, flight))
                return max(self.flown(node, r) for r in found) + heuristics.benefit(rest).total
            case fx.Jump(Destination.BASE, Who.YOU):
                return self.outcome(rest, node._replace(tile=BASE), them)
            case fx.Jump(Destination.SPACE, Who.YOU):
                nodes = (node._replace(tile=tile) for tile in self._jump_targets())
                return max(self.outcome(rest, there, them) for there in nodes)
            case (
                fx.Swap() | fx.Steal() | fx.Lose(who=Who.RIVAL | Who.THEM) | fx.Jump(who=Who.RIVAL)
            ):
                rivals = [them] if effect.who is Who.THEM and them is not None else self.rivalry
                return max(self.against(rival, effect, rest, node) for rival in rivals)
            case fx.Choice(first, second, Who.RIVAL):
                # The rival takes whichever hurts less.
                sides = [(*side, *rest) for side in (first, second)]
                return max(min(self.outcome(s, node, r) for s in sides) for r in self.rivalry)
            case fx.Discard(hexes, Who.THEM) if them is not None:
                harm = heuristics.LOST_HEX * hexes * (1 + self.state.players[them].uploaded / 2)
                return self.rivalry[them] * harm + self.outcome(rest, node, them)
            case fx.Forget():
                return self.outcome(rest, node._replace(landed=()), them)
        benefit = self._benefit(effect)
        return benefit.other + self.outcome(rest, node.given(benefit), them)

    def against(self, rival: int, effect: Effect, rest: Sequence[Effect], node: Node) -> float:
        """The value of the turn if an effect is aimed at this rival."""
        victim, harm = self.state.players[rival], 0.0
        match effect:
            case fx.Steal(data) | fx.Lose(data):
                harm = taken = min(data, victim.data)
                node = node._replace(data=node.data + taken * isinstance(effect, fx.Steal))
            case fx.Swap() if not may_swap(self.state, self.seat, rival):
                pass
            case fx.Swap():
                harm = self.place_value(rival, victim.ship) - self.place_value(rival, node.tile)
                planet = victim.ship in self.state.galaxy.planets
                landed = after_landing(node.landed, victim.ship) if planet else node.landed
                node = node._replace(tile=victim.ship, landed=landed)
            case fx.Jump():
                worst = min(self.place_value(rival, tile) for tile in self._spaces())
                harm = self.place_value(rival, victim.ship) - worst
            case _:
                harm = 1 + victim.data / 10
        return self.rivalry[rival] * harm + self.outcome(rest, node, rival)

    def place_value(self, rival: int, tile: int) -> float:
        """The value to a rival of having its ship on a tile, from public information."""
        player = self.state.players[rival]
        ready = player.data >= UPLOAD_COST and not self.state.design(tile).is_planet
        return self.planner.prospects.income(tile, player.landed) + ready * heuristics.ACTION / 2

    def restocking(self, planet: int, cubes: int) -> float:
        """What more cubes on a planet would add to the seat's future Moves."""
        hops = self.planner.distances.hops(self.player.ship)
        rolls = (hop.roll for hop in hops if hop.tile == planet)
        roll = 2 if planet == self.player.ship else next(rolls, 7)
        card = self.state.galaxy.tiles[planet].card
        landing = heuristics.pack_values(self.state.pack).landing[card]
        if self.state.design(planet).orange:
            landing /= 5
        wanted = min(cubes, 3) / 3 / (1 + self.state.stocks[planet].data)
        return wanted * self.builder.planet(landing, roll)

    def fetching(self, tile: int) -> float:
        """What it is worth to move a stocked planet to a spot near the ship."""
        useless = self.player.ship, *self.player.landed[:1]
        if tile not in self.planner.prospects.stocked or tile in useless:
            return 0.0
        return self.builder.best(self.state.galaxy.tiles[tile].card) * 0.7

    def _benefit(self, effect: Effect) -> Benefit:
        state = self.state
        match effect:
            case fx.Siphon(cubes, Where.CHOSEN):
                return Benefit(data=min(cubes, max(stock.clear for stock in state.stocks)))
            case fx.Restock(cubes, Where.CHOSEN):
                return Benefit(other=max(self.restocking(p, cubes) for p in state.galaxy.planets))
            case fx.Restock(cubes, Where.HERE) if self.player.ship in state.galaxy.planets:
                return Benefit(other=self.restocking(self.player.ship, cubes))
            case fx.Salvage():
                return Benefit(other=max(map(self.hand.appeal, set(state.discards)), default=0.0))
            case fx.Shift(Where.CHOSEN):
                stocked = self.planner.prospects.stocked
                return Benefit(other=max(map(self.fetching, stocked), default=0.0))
            case fx.Draw(hexes):
                return Benefit(other=0.7 * hexes * self.hand.new_hex)
            case fx.Lose(data, Who.RIVALS):
                harms = (min(data, state.players[r].data) * w for r, w in self.rivalry.items())
                return Benefit(other=sum(harms))
            case fx.Build(hexes):
                maps = [card for card in self.player.hand if state.card(card).is_map]
                gains = sorted((max(self.placing(card), 0) for card in maps), reverse=True)
                return Benefit(other=sum(gain / n for n, gain in enumerate(gains[:hexes], 1)))
        return heuristics.benefit([effect])

    def placing(self, card: int) -> float:
        return self.builder.best(card) + self.hand.new_hex - self.hand.loss(card)

    def _spaces(self) -> list[int]:
        planets = self.state.galaxy.planets
        return [tile for tile in range(len(self.state.stocks)) if tile not in planets]

    def _jump_targets(self) -> list[int]:
        """The few Space hexes most worth jumping to."""

        def estimate(tile: int) -> float:
            cell = self.state.galaxy.cell(tile)
            return self.builder.data_near(cell) + self.planner.distances.traits[tile].upload.total

        return sorted(self._spaces(), key=estimate, reverse=True)[:_JUMPS_WEIGHED]
