"""The sentences that explain a hint or a coach's verdict."""

from collections.abc import Sequence

from engine.ai.hint import Hint, HintKind
from engine.ai.reasons import EPSILON, Reason
from rules.core.errors import listed
from rules.core.events import Voice

_SUBJECTS = {HintKind.WHOLE_TURN: "This plan", HintKind.STOP: "Stopping here"}


def hint_text(hint: Hint, voice: Voice) -> str:
    if hint.kind is HintKind.ONLY_MOVE:
        return "This is the only move."
    if hint.kind is HintKind.CORRECTION and not hint.reasons:
        return "This was the better move."
    if not hint.reasons:
        return "The Hard bot would do this, though other moves look about as good."
    return explain(_SUBJECTS.get(hint.kind, "This"), hint.reasons, voice)


def explain(subject: str, reasons: Sequence[Reason], voice: Voice) -> str:
    """Return a sentence about the listener's move, grouping features that share a phrase."""
    features: dict[str, list[str]] = {}
    for reason in reasons:
        features.setdefault(_phrase(reason, voice), []).append(reason.feature.name)
    whose = voice.whose(reasons[0].seat)
    phrases = (p.format(whose=whose, what=listed(names, "and")) for p, names in features.items())
    later = "" if reasons[0].at_once else ", a few moves on"
    return f"{subject} {listed(phrases, 'and')}{later}."


def _phrase(reason: Reason, voice: Voice) -> str:
    feature, more = reason.feature, reason.more > 0
    if reason.seat != voice.listener:
        return "adds to {whose} {what}" if more else "holds back {whose} {what}"
    phrase = feature.up if more else feature.down
    if phrase and reason.more * reason.change > EPSILON:
        return phrase
    if feature.comparative and more == (feature.weight > 0):
        return feature.comparative
    return "does more for your {what}" if more else "keeps your {what} down"
