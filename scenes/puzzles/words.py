"""What a puzzle's screen says: its task, its hints, a verdict, and why the solution is best."""

from dataclasses import replace
from typing import Any

from engine.ai.hint import Hint
from engine.ai.plans import Plan
from engine.ai.reasons import Reason
from engine.match.preview import preview
from engine.puzzles.attempt import Attempt, Result, Verdict
from engine.puzzles.task import line_name, read_plan
from rules.core.consequences import Link, Wins
from rules.core.language import _
from scenes.common import editions
from scenes.common.reasons import reason_sentences
from scenes.core.log import GameLog
from scenes.games import PRESENTATIONS

_LEAST_LOSS = 0.01


def task_text(attempt: Attempt) -> str:
    task, view = attempt.task, attempt.first_view
    if task.goal == "best":
        sentences = [_("**Find the best move.** Judge by what you can see.")]
    elif task.goal == "win":
        sentences = [_("**Win this turn.**")]
    else:
        text = _("**Raise your score from {score} to {target} this turn.**")
        sentences = [text.format(score=view.scores()[view.seat], target=task.target)]
    if task.goal != "best" and _has_secrets(attempt):
        sentences.append(_("There is a way that needs no luck."))
    if edition := attempt.setup.options.get(editions.KEY):
        sentences.append(_("Edition: {edition}.").format(edition=_(str(edition).title())))
    return " ".join(sentences)


def verdict_text(attempt: Attempt, verdict: Verdict) -> str:
    task = attempt.task
    if verdict.result is Result.UNJUDGED:
        return _("The coach stopped before it had judged that move. Try it again.")
    if task.goal != "best":
        if verdict.result is Result.SOLVED:
            return _("**Solved!**")
        if task.goal == "win":
            return _("**Not yet.** Your turn is over, and you have not won.")
        score = attempt.client(attempt.seat).view().scores()[attempt.seat]
        text = _("**Not yet.** Your turn ended with a score of {score}, and you needed {target}.")
        return text.format(score=score, target=task.target)
    best = task.chances[line_name(task.solution)]
    if verdict.result is Result.FAILED:
        text = _(
            "**There is better.** Your chance of winning is about {tried:.0%} after that move, "
            "and {best:.0%} after the best."
        )
        return text.format(tried=max(best - verdict.loss, 0), best=best)
    if verdict.loss > _LEAST_LOSS:
        return _("**Solved!** Your move is nearly as good as the coach’s.")
    text = _(
        "**Solved!** Your chance of winning is about {best:.0%}, "
        "against {other:.0%} for a tempting move."
    )
    return text.format(best=best, other=task.chances[line_name(task.tempting)])


def first_hint(attempt: Attempt, solution: Hint) -> str:
    """Say what the solution leads to, or else what it is not. Return "" if neither would help."""
    reasons, best = _particular(solution), attempt.task.goal == "best"
    # The first reason for a single move usually names that move.
    if best and len(reasons) == 1 and reasons[0].consequence.link is not Link.LATER:
        reasons = []
    if reasons:
        aim = reason_sentences(
            [_proven(attempt, reasons[-1])], PRESENTATIONS[attempt.game.key], _log(attempt).voice
        )
        return _("Hint: the coach says of the solution, “{reason}”").format(reason=aim[0])
    if not best:
        return ""
    wrong = move_text(attempt, read_plan(attempt.first_view, attempt.task.tempting))
    if wrong == move_text(attempt, solution.plan):  # They differ only in their place.
        return ""
    return _("Hint: the answer is not “{move}”").format(move=wrong)


def reasons_text(attempt: Attempt, solution: Hint) -> str:
    """Why the solution is best. That it wins goes without saying, if there is more to say."""
    reasons = [_proven(attempt, reason) for reason in _particular(solution) or solution.reasons]
    sentences = reason_sentences(reasons, PRESENTATIONS[attempt.game.key], _log(attempt).voice)
    if attempt.task.goal != "best" and _has_secrets(attempt):
        sentences.append(_("No roll and no hidden card can keep you from the goal."))
    return " ".join(sentences)


def solution_text(attempt: Attempt, solution: Hint) -> str:
    """Name the solution if it is one move. The board shows a longer one better than words."""
    reasons = reasons_text(attempt, solution)
    if len(solution.plan) > 1 or attempt.task.goal != "best":
        return reasons
    return f"{move_text(attempt, solution.plan)} {reasons}"


def move_text(attempt: Attempt, plan: Plan) -> str:
    """One action is told by how it begins, and a whole turn by how it ends."""
    sentences = _log(attempt).move(plan, preview(attempt.first_view, *plan))
    return " ".join(sentences[:1] if len(plan) == 1 else sentences[-2:])


def _particular(solution: Hint) -> list[Reason]:
    return [reason for reason in solution.reasons if not isinstance(reason.consequence, Wins)]


def _proven(attempt: Attempt, reason: Reason) -> Reason:
    """The coach only samples the dice, but a puzzle's goal is proven to need no luck."""
    consequence = reason.consequence
    this_turn = getattr(consequence, "this_turn", consequence.link is Link.DIRECT)
    if attempt.task.goal == "best" or reason.chance < 1 or not this_turn:
        return reason
    return reason._replace(consequence=replace(consequence, link=Link.CERTAIN))


def _log(attempt: Attempt) -> GameLog[Any]:
    voice = attempt.client(attempt.seat).voice
    return PRESENTATIONS[attempt.game.key].log(attempt.first_view, voice)


def _has_secrets(attempt: Attempt) -> bool:
    return PRESENTATIONS[attempt.game.key].secrets
