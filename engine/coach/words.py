"""Putting a move, and why it is good, into the game's own words."""

from collections.abc import Sequence
from itertools import zip_longest
from os.path import commonprefix
from random import Random

from engine.ai.appraise import Appraisal
from engine.ai.reasons import reasons
from engine.ai.turns import Turn
from engine.match.preview import preview
from rules.core.contract import AnyView
from rules.core.events import Voice
from rules.core.strategy import AnyStrategy

_MOST_LINES = 2
_WORTH_ADDING = 0.4
"""A second reason is given if it weighs this much of the first."""


def why(
    strategy: AnyStrategy, view: AnyView, voice: Voice, move: Appraisal, others: Sequence[Appraisal]
) -> str:
    """What sets a move apart from the first of the others that it clearly differs from, or ""."""
    for other in others:
        if found := reasons(strategy, view, move, other):
            first, *rest = found
            for second in rest[:1]:
                weighty = second.worth.mean >= _WORTH_ADDING * first.worth.mean
                if weighty and second.seat == first.seat:
                    return _both(first.words(voice), second.words(voice))
            return first.words(voice)
    return ""


def told(view: AnyView, voice: Voice, plan: Turn, other: Turn) -> str:
    """What the log would say of one move and not of the other, as far as could be foreseen."""
    own, shared = (_log(view, voice, turn) for turn in (plan, other))
    lines = [line for line in own if line not in shared] or own[-1:]
    if own == shared or not lines:
        parted = next(n for n, pair in enumerate(zip_longest(plan, other)) if pair[0] != pair[1])
        lines = [written(view, plan)[min(parted, len(plan) - 1)] + "."]
    lines = [line.removeprefix(f"{voice.who(view.seat)} ") for line in lines]
    text = " ".join(line[0].upper() + line[1:] for line in lines[:_MOST_LINES])
    return text if len(lines) <= _MOST_LINES else text.removesuffix(".") + "…"


def written(view: AnyView, plan: Turn) -> list[str]:
    """The moves as a history would hold them."""
    state, texts = view.sample(Random(0)), []
    for action in plan:
        texts.append(state.notation(action))
        state.apply(action)
    return texts


def _both(first: str, second: str) -> str:
    """Words with which both begin are said once: "leaves you more colonies and sectors"."""
    shared = commonprefix([first, second]).rpartition(" ")[0]
    if first == second:
        return first
    return f"{first} and {second.removeprefix(shared + ' ') if ' ' in shared else second}"


def _log(view: AnyView, voice: Voice, plan: Turn) -> list[str]:
    lines = (event.line(voice) for event in preview(view, *plan))
    return list(dict.fromkeys(filter(None, lines)))
