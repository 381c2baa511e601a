"""The sentences that explain a hint or a better move."""

from collections.abc import Sequence

from engine.ai.hint import Hint, Margin
from engine.ai.reasons import Reason
from rules.core.consequences import Consequence, Loses, Scores, Wins
from rules.core.events import Voice
from rules.core.language import Translation, _, ngettext
from scenes.core.presentation import Presentation

_VERY_LIKELY = 0.95


def hint_text(hint: Hint, presentation: Presentation, voice: Voice) -> str:
    """Each reason has a line of its own."""
    sentences = reason_sentences(hint.reasons, presentation, voice)
    decisive = any(r.otherwise is not None or isinstance(r.consequence, Wins) for r in hint.reasons)
    if hint.margin is Margin.ONLY_MOVE:
        sentences.append(_("This is the only move."))
    elif hint.margin is Margin.CLOSE and not sentences:
        sentences.append(_("The best moves are close, and this is as good as any."))
    elif hint.margin is Margin.CLOSE and not decisive:
        sentences.append(_("Other moves are close."))
    elif not sentences:
        sentences.append(_("This leaves you best placed, though for no single reason."))
    return "\n".join(sentences)


def reason_sentences(
    reasons: Sequence[Reason], presentation: Presentation, voice: Voice
) -> list[str]:
    """For each reason, its sentence and then one for its odds, unless it is certain."""
    sentences = []
    for reason in reasons:
        values = dict(vars(reason.consequence))
        if "rival" in values:
            values["rival"] = voice.names[values["rival"]]
        message = _shared(reason.consequence) or presentation.reason(reason.consequence)
        # A game may nest one message in another, which leaves a plain string that cannot inflect.
        text = Translation(message).format(**values)
        sentences.append(text if reason.certain else f"{text} {_odds(reason)}")
    return sentences


def _shared(consequence: Consequence) -> str:
    match consequence:
        case Wins(shared=True):
            return _("Ties for first place.")
        case Wins():
            return _("Wins this turn.") if consequence.this_turn else _("Wins the game.")
        case Loses():
            return _("Stands in the way of a win for {rival}.")
        case Scores(points=points):
            return ngettext("Scores {points} point.", "Scores {points} points.", points)
    return ""


def _odds(reason: Reason) -> str:
    if reason.consequence.worth > 0:
        likely = reason.chance >= _VERY_LIKELY
        message = _("Very likely.") if likely else _("About {chance}% likely.")
    elif reason.chance > 1 - _VERY_LIKELY:
        message = _("The risk falls from about {otherwise}% to {chance}%.")
    else:
        message = _("The risk falls from about {otherwise}% to almost none.")
    return message.format(chance=_percent(reason.chance), otherwise=_percent(reason.otherwise or 0))


def _percent(share: float) -> int:
    """The nearest ten, since a few dozen lines can tell no more."""
    return 10 * round(10 * share)
