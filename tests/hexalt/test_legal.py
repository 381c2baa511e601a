"""The quick list of steps, against the rules that refuse them one by one."""

from rules.hexalt import moves
from rules.hexalt.actions import END, PLACE, UNSINK, Action, Verb
from rules.hexalt.state import Phase
from tests.conformance.cases import playthrough, variants
from tests.hexalt.kit import HEXALT


def conceivable(state):
    yield from (PLACE, UNSINK, END)
    for cell in range(len(state.heights)):
        for verb in (Verb.SAIL, Verb.BUILD, Verb.REACTOR, Verb.EXALT, Verb.DOME):
            yield Action(verb, cell)
    for origin in state.marbles:
        for cell in state.board.neighbours[origin]:
            yield from (Action(Verb.WALK, cell, origin), Action(Verb.PUSH, cell, origin))


def test_a_step_is_listed_exactly_if_no_rule_refuses_it():
    verbs = set()
    for variant in variants(HEXALT)[::2]:
        for state, _ in playthrough(variant)[::3]:
            if state.phase is Phase.MOVE:
                allowed = [step for step in conceivable(state) if not moves.refusal(state, step)]
                assert sorted(state.actions()) == sorted(allowed)
                verbs.update(step.verb for step in allowed)
    assert verbs >= {Verb.PUSH, Verb.REACTOR, Verb.DOME, Verb.BUILD}
