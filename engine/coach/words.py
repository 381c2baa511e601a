"""Putting a move, and why it is good, into the game's own words."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from random import Random

from engine.ai.analysis import MoveAnalysis
from engine.ai.plans import Plan
from engine.ai.reasons import reasons
from engine.match.preview import preview
from rules.core.contract import AnyView
from rules.core.events import Voice
from rules.core.strategy import AnyStrategy

_MOST_LINES = 2
_ELSEWHERE = "Much the same, but in another place."
_WEIGHTY = 0.4
"""A reason may be given if it weighs this much of the greatest."""


def why(
    strategy: AnyStrategy,
    view: AnyView,
    voice: Voice,
    move: MoveAnalysis,
    others: Sequence[MoveAnalysis],
) -> str:
    """What sets a move apart from the first of the others that it clearly differs from, or ""."""
    for other in others:
        if found := reasons(strategy, view, move, other):
            weighty = [r for r in found if r.worth.mean >= _WEIGHTY * found[0].worth.mean]
            first, *rest = [reason for reason in weighty if reason.at_once] or weighty
            words = first.words(voice)
            if rest and rest[0].seat == first.seat:
                words = _both(words, rest[0].words(voice))
            return words if first.at_once else f"{words}, a few moves on"
    return ""


def contrasted(
    view: AnyView, voice: Voice, played: Plan, better: Plan, unlogged: Mapping[str, str]
) -> tuple[str, str]:
    """Two moves as the log would tell them, as far as could be foreseen, less what they share."""
    one, two = (_log(view, voice, plan, unlogged) for plan in (played, better))
    if one == two:
        return _shortened(one, played), _ELSEWHERE
    return (
        _shortened([line for line in one if line not in two] or one, played),
        _shortened([line for line in two if line not in one] or two, better),
    )


def written(view: AnyView, plan: Plan) -> list[str]:
    """The moves as a history would hold them."""
    state, texts = view.sample(Random(0)), []
    for action in plan:
        texts.append(state.notation(action))
        state.apply(action)
    return texts


def _both(first: str, second: str) -> str:
    """Words with which both begin are said once: "leaves you more colonies and sectors"."""
    pairs = zip(first.split(), second.split(), strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    rest = " ".join(second.split()[shared if shared > 1 else 0 :])
    return f"{first} and {rest}" if rest else first


def _log(view: AnyView, voice: Voice, plan: Plan, unlogged: Mapping[str, str]) -> list[str]:
    lines = [line for event in preview(view, *plan) if (line := event.line(voice))]
    if not lines:
        verb, _, target = (text := written(view, plan)[0]).partition(" ")
        seat = voice.whom(int(target[-1])) if "{seat}" in unlogged.get(verb, "") else ""
        lines = [unlogged[verb].format(target, seat=seat) if verb in unlogged else f"{text}."]
    deeds = (line.removeprefix(f"{voice.who(view.seat)} ") for line in lines)
    return list(dict.fromkeys(deed[0].upper() + deed[1:] for deed in deeds))


def _shortened(lines: list[str], plan: Plan) -> str:
    """One move is told by how it begins, and a whole turn by what it comes to."""
    return " ".join(lines[:_MOST_LINES] if len(plan) == 1 else lines[-_MOST_LINES:])
