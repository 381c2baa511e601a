"""The yardstick: information-set Monte Carlo tree search, which knows only the rules and the score.

It is the single-observer search of Cowling, Powley and Whitehouse (2012). Each pass guesses the
secrets afresh, and all the guesses share one tree of decisions.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from math import log, sqrt
from random import Random

from rules.core.contract import CHANCE, OVER, AnyState, AnyView

_ROLLOUT = 40
"""Random decisions after the tree, before the score is taken."""
_EXPLORATION = 0.7
"""In spreads of the results seen, so that the size of a game's points does not matter."""
_WIN = 3
"""Points for having won, since the highest score does not win every game."""


@dataclass(slots=True)
class _Node:
    visits: int = 0
    offered: int = 1
    total: float = 0.0
    """The sum of the results, for the seat whose decision leads here."""
    children: dict[tuple[int, Hashable], "_Node"] = field(default_factory=dict)


def ismcts(view: AnyView, rng: Random, spent: Callable[[int], float]) -> Hashable:
    root, passes = _Node(), 0
    total = squares = spread = 0.0
    while passes == 0 or spent(passes) < 1:
        state = view.sample(rng)
        path = _descend(root, state, 2 * _EXPLORATION * spread, rng)
        _roll_out(state, rng)
        leads = _leads(state)
        for seat, node in path:
            node.visits += 1
            node.total += leads[seat]
        passes += 1
        total, squares = total + leads[view.seat], squares + leads[view.seat] ** 2
        spread = sqrt(max(squares / passes - (total / passes) ** 2, 0)) or 1
    (_, action), _ = max(root.children.items(), key=lambda pair: (pair[1].visits, pair[1].total))
    return action


def _descend(node: _Node, state: AnyState, daring: float, rng: Random) -> list[tuple[int, _Node]]:
    """Follow the tree as far as one new node."""
    path: list[tuple[int, _Node]] = []
    while (seat := _roll_on(state, rng)) != OVER:
        actions, children = state.actions(), node.children
        if len(actions) == 1:
            state.apply(actions[0])
            continue
        known = [(children[seat, a], a) for a in actions if (seat, a) in children]
        for child, _ in known:
            child.offered += 1
        if len(known) < len(actions):
            action = rng.choice([a for a in actions if (seat, a) not in children])
            state.apply(action)
            return [*path, (seat, children.setdefault((seat, action), _Node()))]
        node, action = max(known, key=lambda pair: _promise(pair[0], daring))
        state.apply(action)
        path.append((seat, node))
    return path


def _promise(node: _Node, daring: float) -> float:
    return node.total / node.visits + daring * sqrt(log(node.offered) / node.visits)


def _roll_on(state: AnyState, rng: Random) -> int:
    """Let chance have its say, and return who is to act."""
    while state.actor == CHANCE:
        state.apply(rng.choices(state.actions(), state.weights())[0])
    return state.actor


def _roll_out(state: AnyState, rng: Random) -> None:
    decisions = 0
    while decisions < _ROLLOUT and _roll_on(state, rng) != OVER:
        actions = state.actions()
        decisions += len(actions) > 1
        state.apply(rng.choice(actions))


def _leads(state: AnyState) -> list[float]:
    """Each seat's score over the average rival's."""
    scores = list(state.scores())
    for seat in state.winners() if state.actor == OVER else ():
        scores[seat] += _WIN
    return [score - (sum(scores) - score) / (len(scores) - 1) for score in scores]
