"""Ratings for each kind of decision. They leave out foolish actions, so no level plays one."""

from functools import singledispatch
from heapq import nlargest
from math import log
from operator import itemgetter

from rules.planet_hexx import effects as fx
from rules.planet_hexx import routes
from rules.planet_hexx.abilities import ChooseTarget
from rules.planet_hexx.actions import COLLECT, MOVE, PASS, RESCUE, Action, Verb
from rules.planet_hexx.board import BASE
from rules.planet_hexx.data import OfferCubes, PickRestock, PickSiphon
from rules.planet_hexx.dilemmas import Choose
from rules.planet_hexx.effects import Effect, Who
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.hand import DiscardHexes, PickDiscard
from rules.planet_hexx.jumps import PickDestination
from rules.planet_hexx.pack import ActionType, Icon
from rules.planet_hexx.placing import ChooseSpot, MoveTile, PickShift, PlaceFree, TurnTile
from rules.planet_hexx.setup import ChooseSide
from rules.planet_hexx.state import HAND
from rules.planet_hexx.strategy import heuristics
from rules.planet_hexx.strategy.assessor import Assessor
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.turns import Act
from rules.planet_hexx.uploading import checklist

Rated = list[tuple[float, Action]]

_PATIENCE = 0.3
"""The share of an event's usual worth that is lost by not saving it for a better moment."""
_MORE_ROUTES = 3
_NOTHING = 1e-6
"""Rounding must not make a Move that can go nowhere look worth its roll."""


def only_best(rated: Rated) -> Rated:
    return [max(rated, key=itemgetter(0))]


def _best_few(rated: Rated, assessor: Assessor, most: int) -> Rated:
    """A thorough search is given this many. Any other is given only the best."""
    return nlargest(most if assessor.thorough else 1, rated, key=itemgetter(0))


@singledispatch
def rate(step: object, assessor: Assessor) -> Rated:
    return [(0.0, action) for action in assessor.state.actions()]


def candidates(step: object, assessor: Assessor) -> Rated:
    """The rated actions for a search, which is given more of them than the heuristics are."""
    match step:
        case Act():
            return _actions(step, assessor)[0]
        case ChooseTarget():
            return _targets(step, assessor)
    return rate(step, assessor)


@rate.register
def _act(step: Act, assessor: Assessor) -> Rated:
    rated, idle = _actions(step, assessor)
    return [(value, action) for value, action in rated if value > idle + _NOTHING] or [(idle, PASS)]


def _actions(step: Act, assessor: Assessor) -> tuple[Rated, float]:
    """Rate each useful action. Also return the value of wasting one."""
    state, hand, planner, node = assessor.state, assessor.hand, assessor.planner, assessor.node
    spent = node.spent()
    idle, rated, refreshes = assessor.value(spent), [], []
    for action in state.actions():
        card = action.target
        if action == MOVE:
            if (value := planner.move(node, assessor.depth + 1)) > idle + _NOTHING:
                rated.append((value, action))
        elif action == RESCUE:
            rated.append((assessor.value(spent._replace(tile=BASE)), action))
        elif action.verb is Verb.UPLOAD and card in hand.keepers:
            after = planner.uploaded(node, checklist(state, step.seat, card).cost)
            # The plan uploads the cheapest keeper first.
            extra_cost = state.card(card).upload_cost - hand.costs[0]
            bonus = heuristics.benefit(state.card(card).on(Icon.UPLOAD))
            value = assessor.value(after.given(bonus)) + 0.99 * extra_cost + hand.new_hex
            rated.append((value - hand.known.usefulness[card] / 20, action))
        elif action.verb is Verb.PLACE:
            rated.append((idle + assessor.placing(card), action))
        elif action.verb is Verb.EVENT and card not in state.turn.granted_off_map:
            design = state.card(card)
            value = assessor.outcome(design.effects, spent._replace(data=node.data - design.cost))
            saved = _PATIENCE * max(hand.known.usefulness[card] - heuristics.ACTION, 0)
            rated.append((value + hand.new_hex - hand.loss(card) - saved, action))
        elif action.verb is Verb.REFRESH:
            refreshes.append((hand.new_hex - hand.attachment(card), action))
    if refreshes:
        start = state.design(node.tile).on(Icon.START, ActionType.REFRESH)
        value = assessor.outcome(start, spent)
        rated += [(value + gain, action) for gain, action in _best_few(refreshes, assessor, 2)]
    return [(idle - heuristics.SPARE_ACTION, PASS), *rated], idle


def flights(assessor: Assessor) -> list[tuple[float, routes.Route]]:
    """The likeliest routes for the Move that is being made. The first stays put."""
    state, flight = assessor.state, assessor.state.flight
    assert flight is not None
    under_way, found = len(flight.path) > 1, routes.search(state, assessor.seat, flight)
    return [
        (assessor.flown(assessor.node, route, under_way=under_way) - len(route.path) / 1000, route)
        for route in assessor.shortlist(found, _MORE_ROUTES if assessor.thorough else 0)
    ]


@rate.register
def _steer(step: Steer, assessor: Assessor) -> Rated:
    best: dict[Action, float] = {}
    for value, route in flights(assessor):
        action = Action(Verb.FLY, route.path[1]) if route.path[1:] else PASS
        best[action] = max(value, best.get(action, value))
    rated = [(value, action) for action, value in best.items()]
    # A ship that is under way keeps to its best route, so that it does not wander.
    if assessor.state.flight and assessor.state.flight.path[1:]:
        return only_best(rated)
    return [(value, action) for value, action in rated if value >= best[PASS]]


@rate.register
def _side(step: ChooseSide, assessor: Assessor) -> Rated:
    """Common types of hex fill a file sooner. Only a thorough bot cares, so that stories vary."""
    state, share = assessor.state, assessor.hand.known.share
    return [
        (assessor.thorough * sum([log(max(share[edge], 0.01)) for edge in side.edges]), action)
        for side, action in zip(step.sides(state), state.actions(), strict=True)
    ]


@rate.register
def _collect(step: OfferCubes, assessor: Assessor) -> Rated:
    return [(0.0, COLLECT)]


@rate.register
def _site(step: ChooseSpot, assessor: Assessor) -> Rated:
    best: dict[object, tuple[float, Action]] = {}
    actions = assessor.state.actions()
    for action in [a for a in actions if assessor.builder.is_near(a.cell)] or actions:
        value = assessor.builder.site(step.card, action.cell, action.target)
        if action.cell not in best or value > best[action.cell][0]:
            best[action.cell] = value, action
    return list(best.values())


@rate.register
def _place_free(step: PlaceFree, assessor: Assessor) -> Rated:
    actions = assessor.state.actions()
    rated = [(0.0 if a == PASS else assessor.placing(a.target), a) for a in actions]
    return _best_few(rated, assessor, HAND)


@rate.register
def _discard(step: DiscardHexes, assessor: Assessor) -> Rated:
    rated = [(-assessor.hand.attachment(a.target), a) for a in assessor.state.actions()]
    return _best_few(rated, assessor, 4)


@rate.register
def _salvage(step: PickDiscard, assessor: Assessor) -> Rated:
    return [(assessor.hand.appeal(action.target), action) for action in assessor.state.actions()]


@rate.register
def _target(step: ChooseTarget, assessor: Assessor) -> Rated:
    return only_best(_targets(step, assessor))


def _targets(step: ChooseTarget, assessor: Assessor) -> Rated:
    actions = assessor.state.actions()
    return [(assessor.against(a.target, step.effect, (), assessor.node), a) for a in actions]


@rate.register
def _choose(step: Choose, assessor: Assessor) -> Rated:
    sides = step.choice.first, step.choice.second
    if step.seat == step.cause.seat:
        values = [assessor.outcome(side, assessor.node, step.cause.them) for side in sides]
    else:
        values = [-sum(_harm(assessor, effect) for effect in side) for side in sides]
    return list(zip(values, assessor.state.actions(), strict=True))


def _harm(assessor: Assessor, effect: Effect) -> float:
    match effect:
        case fx.Steal(data, Who.THEM) | fx.Lose(data, Who.THEM):
            return min(data, assessor.player.data) * (1 + heuristics.RIVALRY)
        case fx.Discard(hexes, Who.THEM):
            return sum(sorted(map(assessor.hand.attachment, assessor.player.hand))[:hexes])
    return heuristics.RIVALRY * heuristics.benefit([effect]).total


@rate.register
def _surprise(step: Window, assessor: Assessor) -> Rated:
    state, hand, rated = assessor.state, assessor.hand, [(0.0, PASS)]
    for action in state.actions()[1:]:
        design = state.card(action.target)
        if step.seat == state.active:
            gain = heuristics.benefit(design.effects).total - heuristics.ACTION
        else:
            gain = sum(_surprise_value(assessor, effect) for effect in design.effects)
        rated.append((gain - design.cost + hand.new_hex - hand.loss(action.target), action))
    return rated


def _surprise_value(assessor: Assessor, effect: Effect) -> float:
    """What an effect is worth in a rival's turn, where their loss is the seat's gain."""
    state = assessor.state
    rivalry, victim = assessor.rivalry[state.active], state.players[state.active]
    match effect:
        case fx.Steal(data) | fx.Lose(data, Who.THEM):
            return min(data, victim.data) * (rivalry + isinstance(effect, fx.Steal))
        case fx.Actions(change):
            return -rivalry * heuristics.ACTION * max(change, -state.turn.actions)
        case fx.Boost(change):
            return -rivalry * heuristics.HEX_OF_MOVEMENT * change
    return heuristics.benefit([effect]).total


@rate.register
def _jump(step: PickDestination, assessor: Assessor) -> Rated:
    rated = []
    for action in assessor.state.actions():
        tile = assessor.state.players[step.ship].ship if action == PASS else action.target
        if step.ship == step.seat:
            node = assessor.node._replace(tile=tile)
            rated.append((assessor.planner.value(node, min(assessor.depth, 1)), action))
        else:
            rated.append((-assessor.place_value(step.ship, tile), action))
    return rated


@rate.register
def _restock(step: PickRestock, assessor: Assessor) -> Rated:
    return [(assessor.restocking(a.target, step.cubes), a) for a in assessor.state.actions()]


@rate.register
def _siphon(step: PickSiphon, assessor: Assessor) -> Rated:
    """Take as many cubes as possible, from a planet that the ship is unlikely to visit."""
    state = assessor.state
    hops = assessor.planner.distances.hops(assessor.node.tile)
    near = {hop.tile: hop.roll for hop in reversed(hops)}
    near[assessor.node.tile] = 1
    takes = [(min(step.cubes, state.stocks[a.target].clear), a) for a in state.actions()]
    return only_best([(cubes + near.get(a.target, 7) / 20, a) for cubes, a in takes])


@rate.register
def _pick_shift(step: PickShift, assessor: Assessor) -> Rated:
    gains = sorted([(assessor.fetching(tile), tile) for tile in assessor.planner.prospects.stocked])
    for gain, tile in reversed(gains):
        if gain > 0 and assessor.state.galaxy.can_move(tile):
            return [(gain, Action(Verb.PICK, tile))]
    return [(0.0, PASS)]


@rate.register
def _move_tile(step: MoveTile, assessor: Assessor) -> Rated:
    builder, (card, cell, turn) = assessor.builder, assessor.state.galaxy.tiles[step.tile]
    actions = assessor.state.actions()
    if step.tile == assessor.player.ship:
        cells = [cell if action == PASS else action.cell for action in actions]
        data_near = [builder.data_near(there, besides=step.tile) / 4 for there in cells]
        return list(zip(data_near, actions, strict=True))
    return [(0.0 if a == PASS else builder.site(card, a.cell, turn), a) for a in actions]


@rate.register
def _turn_tile(step: TurnTile, assessor: Assessor) -> Rated:
    card = assessor.state.galaxy.tiles[step.tile].card
    return [(assessor.builder.site(card, a.cell, a.target), a) for a in assessor.state.actions()]
