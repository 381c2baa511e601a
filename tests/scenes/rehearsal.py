"""A lesson played through with no screen."""

from engine.match.script import LEARNER
from engine.match.scripted_match import ScriptedMatch


def followed(game, script, seed=0):
    match = ScriptedMatch(game, script, seed=seed)
    while match.on_script:
        match.play(match.actor, match.awaited(len(match.history) + 1)[0])
    return match


def moments(match):
    """All that a tip is shown: each event, and the view at each of the learner's decisions."""
    transitions = (match.journal.transition(LEARNER, index) for index in range(len(match.journal)))
    asked = [entry.before.view(LEARNER) for entry in match.history if entry.actor == LEARNER]
    return [(transition.event, transition.after) for transition in transitions if transition] + [
        (None, view) for view in asked
    ]
