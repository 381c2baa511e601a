"""How clearly best a puzzle's solution must be."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.ai.analysis import MoveAnalysis
from engine.puzzles.shipped import Evidence
from engine.puzzles.task import Task

LEAST_LEAD = {"best": 0.06, "score": 0.03, "win": 0.03}
"""How much likelier to win the solution must be. A stated goal leaves less to judgement."""
SIGNIFICANCE = 3
"""The lead must also exceed this many standard errors."""


class Finding(NamedTuple):
    task: Task
    evidence: Evidence


def confirmed(task: Task, best: MoveAnalysis, others: Sequence[MoveAnalysis]) -> Finding | None:
    """Apply the margins to lines that were chosen before these samples were drawn."""
    leads = [best.over(other) for other in others]
    if any(lead.mean < max(LEAST_LEAD[task.goal], SIGNIFICANCE * lead.error) for lead in leads):
        return None
    lead, error = min(leads)
    return Finding(task, Evidence(round(lead, 3), round(error, 4), len(best.outcomes)))
