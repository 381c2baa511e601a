"""Information-set Monte Carlo tree search: a yardstick that knows only the rules and the score.

It is the single-observer search of Cowling, Powley and Whitehouse (2012). Each pass guesses the
secrets afresh, and all the guesses share one tree of decisions.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random

from rules.core.contract import CHANCE, OVER, AnyState, AnyView

_PLAYOUT_LENGTH = 40
"""How many random decisions are played beyond the tree before the score is read."""
_EXPLORATION = 0.7
"""In standard deviations of the results, so that the scale of a game's points does not matter."""
_WIN_BONUS = 3
"""The points for having won, since the highest score does not win every game."""


@dataclass(slots=True)
class _Node:
    visits: int = 0
    availability: int = 1
    total: float = 0.0
    """The sum of the results, for the seat whose decision leads here."""
    children: dict[tuple[int, Hashable], "_Node"] = field(default_factory=dict)


def ismcts(view: AnyView, rng: Random, spent: Callable[[int], float]) -> Hashable:
    root, passes = _Node(), 0
    total = squares = deviation = 0.0
    while passes == 0 or spent(passes) < 1:
        state = view.sample(rng)
        path = _descend(root, state, 2 * _EXPLORATION * deviation, rng)
        _play_out(state, rng)
        leads = _leads(state)
        for seat, node in path:
            node.visits += 1
            node.total += leads[seat]
        passes += 1
        total, squares = total + leads[view.seat], squares + leads[view.seat] ** 2
        deviation = sqrt(max(squares / passes - (total / passes) ** 2, 0)) or 1
    (_, action), _ = max(root.children.items(), key=lambda pair: (pair[1].visits, pair[1].total))
    return action


def _descend(
    node: _Node, state: AnyState, exploration: float, rng: Random
) -> list[tuple[int, _Node]]:
    """Select down the tree and expand one node. Return each node passed, with its seat."""
    path: list[tuple[int, _Node]] = []
    while (seat := _resolve_chance(state, rng)) != OVER:
        actions, children = state.actions(), node.children
        if len(actions) == 1:
            state.apply(actions[0])
            continue
        known = [(children[seat, a], a) for a in actions if (seat, a) in children]
        for child, _ in known:
            child.availability += 1
        if len(known) < len(actions):
            action = rng.choice([a for a in actions if (seat, a) not in children])
            state.apply(action)
            return [*path, (seat, children.setdefault((seat, action), _Node()))]
        node, action = max(known, key=lambda pair: _ucb(pair[0], exploration))
        state.apply(action)
        path.append((seat, node))
    return path


def _ucb(node: _Node, exploration: float) -> float:
    return node.total / node.visits + exploration * sqrt(log(node.availability) / node.visits)


def _resolve_chance(state: AnyState, rng: Random) -> int:
    """Play any chance steps, and return who acts next."""
    while state.actor == CHANCE:
        state.apply(rng.choices(state.actions(), state.weights())[0])
    return state.actor


def _play_out(state: AnyState, rng: Random) -> None:
    decisions = 0
    while decisions < _PLAYOUT_LENGTH and _resolve_chance(state, rng) != OVER:
        actions = state.actions()
        decisions += len(actions) > 1
        state.apply(rng.choice(actions))


def _leads(state: AnyState) -> list[float]:
    """Return each seat's score less the mean of its rivals' scores."""
    scores = list(state.scores())
    for seat in state.winners() if state.actor == OVER else ():
        scores[seat] += _WIN_BONUS
    return [score - (sum(scores) - score) / (len(scores) - 1) for score in scores]
