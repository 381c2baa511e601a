"""The features that evaluate a position. They are measured after the stack has run."""

from collections.abc import Callable, Sequence

from rules.core.evaluation import Feature
from rules.helios import levels, scoring
from rules.helios.actions import Action
from rules.helios.cards import Card
from rules.helios.contract import HeliosState
from rules.helios.rounds import NextCard
from rules.helios.state import ROUNDS, TURNS, GameState, Phase, Player
from rules.helios.strategy import heuristics
from rules.helios.strategy.distances import Distances, held
from rules.helios.strategy.opponents import gain

FEATURES = (
    Feature("colonies", 1),
    Feature("sectors", 1),
    Feature("lone outposts", -0.4),
    Feature("Damage", -1),
    Feature("time to jettison", 0.5),
    Feature("Military", 1.4),
    Feature("Technology", 1.2),
    Feature("claim to Supremacy", 1),
    Feature("edge in the arms race", 0.1),
    Feature("reach as an invader", 0.1, fixed=True),
    Feature("initiative", 0.3),
    Feature("targets", 0.2, fixed=True),
    Feature("exposed colonies", -0.15),
    Feature("landing site", 0.4),
    Feature("room to grow", 0.07),
    Feature("way into a new sector", 0.2),
    Feature("cubes in supply", 0.05),
    Feature("lost cards", -0.05, fixed=True),
    Feature("turns to plan", 1),
    Feature("faction", 1),
)

_PROGRESS_EXPONENT = 5
_MOST_TARGETS, _MOST_PLANETS = 3, 6
"""A round can make use of at most this many targets, and this many planets."""


def progress(state: GameState) -> float:
    """The curve is steep, because a lead does not become safe until the last round."""
    return (1 - rounds_left(state) / ROUNDS) ** _PROGRESS_EXPONENT


def measure(
    distances: Distances, state: HeliosState, choose: Callable[[HeliosState], Action]
) -> list[Sequence[float]]:
    """`choose` makes the choices of the cards that are stacked and have yet to run."""
    left, seats = rounds_left(state), len(state.players)
    turns = [0] * seats
    if state.phase is Phase.PLANNING:
        for turn in range(state.turns_taken, TURNS * seats):
            turns[state.initiative[turn % seats]] += 1
    end = run_stack(state, choose)
    factions = [heuristics.faction(player.faction) * left / ROUNDS for player in state.players]
    return [(*_measure_seat(distances, end, n, left), turns[n], factions[n]) for n in range(seats)]


def rounds_left(state: GameState) -> float:
    """This includes the fraction of the current round that has yet to be planned."""
    if state.phase in (Phase.OPERATIONS, Phase.OVER):
        return ROUNDS - state.round
    return ROUNDS - state.round + 1 - state.turns_taken / (TURNS * len(state.players))


def run_stack(state: HeliosState, choose: Callable[[HeliosState], Action]) -> HeliosState:
    """Return the state as it will be once the cards that are stacked have run."""
    if not state.stack:
        return state
    end = state.copy()
    if end.phase is Phase.PLANNING:
        end.phase, end.pending = Phase.OPERATIONS, [NextCard()]
        end.run()
    while end.phase is Phase.OPERATIONS:
        end.apply(choose(end))
    return end


def _measure_seat(
    distances: Distances, state: GameState, seat: int, left: float
) -> Sequence[float]:
    player, rivals = state.players[seat], [state.players[rival] for rival in state.rivals(seat)]
    soon, later = min(left, 1), min(left, 2)
    colonies = held(player.colonies)
    free = distances.planets & ~sum([held(each.colonies) for each in state.players])
    ship, new = 1 << player.ship, ~distances.sectors(colonies)
    reach = distances.flight(ship, player.movement)
    settling = soon * bool(player.supply)

    # Nearly everyone trains each round, so compare the levels after one more Training.
    military = _trained(player)
    edges = [military - _trained(rival) for rival in rivals]
    weaker = sum([held(r.colonies) for r, edge in zip(rivals, edges, strict=True) if edge > 0])
    stronger = sum([held(r.colonies) for r, edge in zip(rivals, edges, strict=True) if edge < 0])
    from_ship = military >= levels.ADVANCED[Card.INVASION][1]
    targets = weaker & (distances.within(colonies, 1) | reach * from_ship)
    sectors = [state.board.sectors[planet] for planet in player.colonies]
    if state.phase is Phase.OVER:
        supremacy = float(seat in scoring.supreme(state))
    else:
        supremacy = heuristics.supremacy(
            player.technology - max(r.technology for r in rivals), left
        )
    return (
        len(player.colonies),
        len(set(sectors)),
        soon * sum([sectors.count(sector) == 1 for sector in sectors]),
        player.damage,
        soon * player.damage,
        heuristics.military(player.military, left),
        heuristics.technology(player.technology, left),
        supremacy,
        later * sum((edge > 0) - (edge < 0) for edge in edges) / len(edges),
        later * from_ship,
        soon * (1 - state.initiative.index(seat) / len(rivals)) if seat in state.initiative else 0,
        soon * min(targets.bit_count(), _MOST_TARGETS),
        soon * min((distances.within(stronger, 1) & colonies).bit_count(), _MOST_TARGETS),
        settling * bool(ship & free) * (1.4 if ship & new else 1),
        settling * min((reach & free).bit_count(), _MOST_PLANETS),
        settling * bool(reach & (free | weaker) & new),
        soon * min(player.supply, _MOST_TARGETS),
        later * sum(card is not Card.DAMAGE for card in player.jettisoned),
    )


def _trained(player: Player) -> int:
    return player.military + gain(player.military, player.technology, Card.TRAINING)
