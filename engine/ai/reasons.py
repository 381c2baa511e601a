"""Explains a move by what happens in its lines, and what happens in those of other moves."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from itertools import compress
from typing import NamedTuple

from engine.ai.analysis import MoveAnalysis, estimate
from rules.core.consequences import AnyLine, Consequence, Link, Loses, Wins
from rules.core.contract import OVER
from rules.core.game import Game

_MOST_REASONS = 2
_SIGNIFICANCE = 2
"""A difference within this many standard errors is not given as a reason."""
_LEAST_CHANCE = 0.3
"""A gain that comes in fewer of a move's lines than this is not told, unless it is a win."""
_LEAST_GAP = 0.35
"""What comes later is told only if the move changes its chance by this much."""
_LEAST_SHARE = 0.25
"""A second reason is given if it is worth this share of the first."""

_Samples = Sequence[Sequence[Consequence]]
"""The consequences of each line of one move."""


class Reason(NamedTuple):
    """A good consequence that a move brings, or a harmful one that it makes less likely."""

    consequence: Consequence
    chance: float
    """The share of the move's lines in which it happens."""
    otherwise: float | None = None
    """The same share for the move that it was compared with, if that is clearly worse in this."""

    @property
    def certain(self) -> bool:
        return self.consequence.link is Link.CERTAIN and self.chance == 1

    @property
    def weight(self) -> float:
        """Its expected worth, plus the part of that which the other move lacks."""
        lacking = 0 if self.otherwise is None else self.chance - self.otherwise
        return max(self.consequence.worth, 0) * self.chance + self.consequence.worth * lacking


class Explanation(NamedTuple):
    reasons: tuple[Reason, ...]
    line: AnyLine
    """A typical line of the move, among those that bear out every reason."""


def consequences(game: Game, line: AnyLine) -> list[Consequence]:
    found = list(game.consequences(line))
    if line.after.actor == OVER:
        winners, linked = line.after.winners(), list(line.linked_events())
        if line.seat in winners:
            link, this_turn = linked[-1][0], not any(event.opens_turn for _, event in linked)
            found.append(Wins(link, 1, this_turn, shared=len(winners) > 1))
        else:
            found.append(Loses(Link.LATER, -1, winners[0]))
    return list(dict.fromkeys(found))


def explain(
    game: Game, move: MoveAnalysis, others: Sequence[MoveAnalysis], *, only_differences: bool
) -> Explanation:
    """Give the result if that is at stake, then what the move does, then what it leads to.

    The move is compared with the first of `others` from which it clearly differs.
    """
    ours = _sample(game, move)
    differences = (list(_differences(ours, _sample(game, other))) for other in others)
    found = next(filter(None, differences), [])
    if not only_differences:
        found += (
            Reason(each, chance)
            for each, chance in _chances(ours).items()
            if each.link is not Link.LATER and each.worth > 0 and chance >= _LEAST_CHANCE
        )
    reasons = _select(sorted(found, key=lambda reason: -reason.weight))
    mean = move.chance.mean

    def borne_out(sample: int) -> list[bool]:
        return [(r.consequence in ours[sample]) == (r.consequence.worth > 0) for r in reasons]

    typical = max(
        range(len(ours)), key=lambda n: (borne_out(n), -abs(move.outcomes[n].chance - mean))
    )
    return Explanation(tuple(compress(reasons, borne_out(typical))), move.outcomes[typical].line)


def _sample(game: Game, move: MoveAnalysis) -> _Samples:
    return [consequences(game, outcome.line) for outcome in move.outcomes]


def _chances(samples: _Samples) -> dict[Consequence, float]:
    counts = Counter(each for sample in samples for each in sample)
    return {each: count / len(samples) for each, count in counts.items()}


def _differences(ours: _Samples, theirs: _Samples) -> Iterator[Reason]:
    """The consequences of each topic in which our lines are clearly better."""

    def worth(sample: Sequence[Consequence], topic: Hashable) -> float:
        return max((each.worth for each in sample if each.topic == topic), key=abs, default=0)

    here, there, pairs = _chances(ours), _chances(theirs), list(zip(ours, theirs, strict=True))
    gains = {
        topic: estimate([worth(one, topic) - worth(other, topic) for one, other in pairs])
        for topic in {each.topic for each in here | there}
    }
    for each in here | there:
        gain, chance, otherwise = gains[each.topic], here.get(each, 0), there.get(each, 0)
        gap = (chance - otherwise) * (1 if each.worth > 0 else -1)
        least = _LEAST_GAP if each.link is Link.LATER else 0
        rare = each.worth > 0 and chance < _LEAST_CHANCE and not isinstance(each, Wins)
        if each.worth and not rare and gap > least and gain.mean > _SIGNIFICANCE * gain.error:
            yield Reason(each, chance, otherwise)


def _select(ranked: list[Reason]) -> tuple[Reason, ...]:
    results = [r for r in ranked if isinstance(r.consequence, Wins | Loses)]
    rest = [reason for reason in ranked if reason not in results]
    chosen = sorted(results, key=lambda reason: -reason.consequence.worth)[:1]
    if rest and not (chosen and chosen[0].certain):
        first = next((r for r in rest if r.consequence.link is not Link.LATER), rest[0])
        topic, least = first.consequence.topic, _LEAST_SHARE * first.weight
        more = [first, *(r for r in rest if r.consequence.topic != topic and r.weight >= least)]
        chosen += sorted(more[: _MOST_REASONS - len(chosen)], key=lambda r: not r.certain)
    return tuple(chosen)
