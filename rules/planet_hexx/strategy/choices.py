"""Each kind of decision, rated. Only sensible actions are listed, so that no level is absurd."""

from functools import singledispatch

from rules.planet_hexx import effects as fx
from rules.planet_hexx import routes
from rules.planet_hexx.abilities import Aim
from rules.planet_hexx.actions import COLLECT, MOVE, PASS, RESCUE, Action, Verb
from rules.planet_hexx.cards import Deed, Icon
from rules.planet_hexx.data import OfferCubes, PickRestock, PickSiphon
from rules.planet_hexx.dilemmas import Choose
from rules.planet_hexx.effects import Effect, Who
from rules.planet_hexx.flight import Steer
from rules.planet_hexx.galaxy import BASE
from rules.planet_hexx.hand import DiscardHexes, PickDiscard
from rules.planet_hexx.jumps import PickPort
from rules.planet_hexx.placing import PickShift, PlaceFree, Reface, Resite, Site
from rules.planet_hexx.strategy import worth
from rules.planet_hexx.strategy.captain import Captain
from rules.planet_hexx.surprises import Window
from rules.planet_hexx.turns import Act
from rules.planet_hexx.uploading import checklist

Rated = list[tuple[float, Action]]

_PATIENCE = 0.3
"""The share of an event's usual worth that is lost by not saving it for a better moment."""
_NOTHING = 1e-6
"""Rounding must not make a Move that can go nowhere look worth its roll."""


def only_best(rated: Rated) -> Rated:
    return [max(rated, key=lambda pair: pair[0])]


@singledispatch
def rate(step: object, captain: Captain) -> Rated:
    return [(0.0, action) for action in captain.state.actions()]


def candidates(step: object, captain: Captain) -> Rated:
    """For a search, which can judge more of them than a rule of thumb should be trusted with."""
    match step:
        case Act():
            return _actions(step, captain)[0]
        case Aim():
            return _targets(step, captain)
    return rate(step, captain)


@rate.register
def _act(step: Act, captain: Captain) -> Rated:
    rated, idle = _actions(step, captain)
    return [(value, action) for value, action in rated if value > idle + _NOTHING] or [(idle, PASS)]


def _actions(step: Act, captain: Captain) -> tuple[Rated, float]:
    """Each action that could be of use, and what it is worth to let one go by."""
    state, hand, planner, node = captain.state, captain.hand, captain.planner, captain.node
    spent = node.spent()
    idle, rated, refreshes = captain.value(spent), [], []
    for action in state.actions():
        card = action.target
        if action == MOVE:
            rated.append((planner.move(node, captain.depth + 1), action))
        elif action == RESCUE:
            rated.append((captain.value(spent._replace(tile=BASE)), action))
        elif action.verb is Verb.UPLOAD and card in hand.keepers:
            after = planner.uploaded(node, checklist(state, step.seat, card).cost)
            # The plan uploads the cheapest keeper first.
            dearer = state.card(card).upload_cost - hand.costs[0]
            bonus = worth.boon(state.card(card).on(Icon.UPLOAD))
            value = captain.value(after.given(bonus)) + 0.99 * dearer + hand.new_hex
            rated.append((value - hand.known.usefulness[card] / 20, action))
        elif action.verb is Verb.PLACE:
            rated.append((idle + captain.placing(card), action))
        elif action.verb is Verb.EVENT and card not in state.turn.granted_off_map:
            design = state.card(card)
            value = captain.outcome(design.effects, spent._replace(data=node.data - design.cost))
            saved = _PATIENCE * max(hand.known.usefulness[card] - worth.ACTION, 0)
            rated.append((value + hand.new_hex - hand.loss(card) - saved, action))
        elif action.verb is Verb.REFRESH:
            refreshes.append((hand.new_hex - hand.attachment(card), action))
    if refreshes:
        start = state.design(node.tile).on(Icon.START, Deed.REFRESH)
        gain, action = only_best(refreshes)[0]
        rated.append((captain.outcome(start, spent) + gain, action))
    return [(idle - worth.SPARE_ACTION, PASS), *rated], idle


def flights(captain: Captain) -> list[tuple[float, routes.Route]]:
    """The likeliest routes for the Move that is being made. The first stays put."""
    state, flight = captain.state, captain.state.flight
    assert flight is not None
    under_way = len(flight.path) > 1
    return [
        (captain.flown(captain.node, route, under_way=under_way) - len(route.path) / 1000, route)
        for route in captain.shortlist(routes.search(state, captain.seat, flight))
    ]


@rate.register
def _steer(step: Steer, captain: Captain) -> Rated:
    best: dict[Action, float] = {}
    for value, route in flights(captain):
        action = Action(Verb.FLY, route.path[1]) if route.path[1:] else PASS
        best[action] = max(value, best.get(action, value))
    rated = [(value, action) for action, value in best.items()]
    # Once a course is set it is held, rather than thought over again at every hex.
    if captain.state.flight and captain.state.flight.path[1:]:
        return only_best(rated)
    return [(value, action) for value, action in rated if value >= best[PASS]]


@rate.register
def _collect(step: OfferCubes, captain: Captain) -> Rated:
    return [(0.0, COLLECT)]


@rate.register
def _site(step: Site, captain: Captain) -> Rated:
    best: dict[object, tuple[float, Action]] = {}
    actions = captain.state.actions()
    for action in [a for a in actions if captain.builder.is_near(a.cell)] or actions:
        value = captain.builder.site(step.card, action.cell, action.target)
        if action.cell not in best or value > best[action.cell][0]:
            best[action.cell] = value, action
    return list(best.values())


@rate.register
def _place_free(step: PlaceFree, captain: Captain) -> Rated:
    actions = captain.state.actions()
    return only_best([(0.0 if a == PASS else captain.placing(a.target), a) for a in actions])


@rate.register
def _discard(step: DiscardHexes, captain: Captain) -> Rated:
    return only_best([(-captain.hand.attachment(a.target), a) for a in captain.state.actions()])


@rate.register
def _salvage(step: PickDiscard, captain: Captain) -> Rated:
    return [(captain.hand.appeal(action.target), action) for action in captain.state.actions()]


@rate.register
def _aim(step: Aim, captain: Captain) -> Rated:
    return only_best(_targets(step, captain))


def _targets(step: Aim, captain: Captain) -> Rated:
    actions = captain.state.actions()
    return [(captain.against(a.target, step.effect, (), captain.node), a) for a in actions]


@rate.register
def _choose(step: Choose, captain: Captain) -> Rated:
    sides = step.choice.first, step.choice.second
    if step.seat == step.cause.seat:
        values = [captain.outcome(side, captain.node, step.cause.them) for side in sides]
    else:
        values = [-sum(_suffering(captain, effect) for effect in side) for side in sides]
    return list(zip(values, captain.state.actions(), strict=True))


def _suffering(captain: Captain, effect: Effect) -> float:
    match effect:
        case fx.Steal(data, Who.THEM) | fx.Lose(data, Who.THEM):
            return min(data, captain.player.data) * (1 + worth.SPITE)
        case fx.Discard(hexes, Who.THEM):
            return sum(sorted(map(captain.hand.attachment, captain.player.hand))[:hexes])
    return worth.SPITE * worth.boon([effect]).total


@rate.register
def _surprise(step: Window, captain: Captain) -> Rated:
    state, hand, rated = captain.state, captain.hand, [(0.0, PASS)]
    for action in state.actions()[1:]:
        design = state.card(action.target)
        if step.seat == state.active:
            gain = worth.boon(design.effects).total - worth.ACTION
        else:
            gain = sum(_ambush(captain, effect) for effect in design.effects)
        rated.append((gain - design.cost + hand.new_hex - hand.loss(action.target), action))
    return rated


def _ambush(captain: Captain, effect: Effect) -> float:
    """What an effect is worth in a rival's turn, where their loss is the seat's gain."""
    state = captain.state
    spite, victim = captain.spite[state.active], state.players[state.active]
    match effect:
        case fx.Steal(data) | fx.Lose(data, Who.THEM):
            return min(data, victim.data) * (spite + isinstance(effect, fx.Steal))
        case fx.Actions(change):
            return -spite * worth.ACTION * max(change, -state.turn.actions)
        case fx.Boost(change):
            return -spite * worth.HEX_OF_MOVEMENT * change
    return worth.boon([effect]).total


@rate.register
def _port(step: PickPort, captain: Captain) -> Rated:
    rated = []
    for action in captain.state.actions():
        tile = captain.state.players[step.ship].ship if action == PASS else action.target
        if step.ship == step.seat:
            node = captain.node._replace(tile=tile)
            rated.append((captain.planner.value(node, min(captain.depth, 1)), action))
        else:
            rated.append((-captain.footing(step.ship, tile), action))
    return rated


@rate.register
def _restock(step: PickRestock, captain: Captain) -> Rated:
    return [(captain.restocking(a.target, step.cubes), a) for a in captain.state.actions()]


@rate.register
def _siphon(step: PickSiphon, captain: Captain) -> Rated:
    """As many cubes as there are, from a planet that the ship would not have visited."""
    state = captain.state
    near = {hop.tile: hop.roll for hop in reversed(captain.planner.chart.hops(captain.node.tile))}
    near[captain.node.tile] = 1
    takes = [(min(step.cubes, state.stocks[a.target].clear), a) for a in state.actions()]
    return only_best([(cubes + near.get(a.target, 7) / 20, a) for cubes, a in takes])


@rate.register
def _pick_shift(step: PickShift, captain: Captain) -> Rated:
    gains = sorted([(captain.fetching(tile), tile) for tile in captain.planner.prospects.stocked])
    for gain, tile in reversed(gains):
        if gain > 0 and captain.state.galaxy.can_move(tile):
            return [(gain, Action(Verb.PICK, tile))]
    return [(0.0, PASS)]


@rate.register
def _resite(step: Resite, captain: Captain) -> Rated:
    builder, (card, cell, turn) = captain.builder, captain.state.galaxy.tiles[step.tile]
    actions = captain.state.actions()
    if step.tile == captain.player.ship:
        cells = [cell if action == PASS else action.cell for action in actions]
        riches = [builder.riches(there, besides=step.tile) / 4 for there in cells]
        return list(zip(riches, actions, strict=True))
    return [(0.0 if a == PASS else builder.site(card, a.cell, turn), a) for a in actions]


@rate.register
def _reface(step: Reface, captain: Captain) -> Rated:
    card = captain.state.galaxy.tiles[step.tile].card
    return [(captain.builder.site(card, a.cell, a.target), a) for a in captain.state.actions()]
