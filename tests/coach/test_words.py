"""The review tells a move in words, never as a save writes it."""

import pytest

from engine.coach.win_curve import Cause
from rules import GAMES
from rules.hexalt import events as ev
from rules.hexalt.state import Marble
from scenes.coach.cards import contrast, tell_swing
from tests.engine.matches import decisions, new_match
from tests.logs import wording


@pytest.mark.parametrize("key", GAMES)
def test_any_two_moves_are_told_apart_in_words(key):
    match, verbs = new_match(GAMES[key]), set()
    for seat in decisions(match):
        view = match.view(seat)
        first, *others = view.actions()
        for other in others[-2:]:
            if (kinds := (first.verb, other.verb)) not in verbs:
                verbs.add(kinds)
                told = contrast(wording(key, view, match.names), (first,), (other,))
                assert all(told)
                assert told[0] != told[1]
                written = {f"{view.state.notation(action)}.".lower() for action in (first, other)}
                assert not written & {text.lower() for text in told}
    assert len(verbs) > 5


def test_a_turning_point_tells_every_loss_however_many_small_steps_there_were():
    match = new_match(GAMES["hexalt"])
    log = wording("hexalt", match.view(0), ["Ann", "Vega", "Rigel"])
    pushed = ev.Pushed(1, 0, 1, 2, 0, ev.Ground.OCEAN, 0)
    push = Cause([pushed, ev.Drowned(0, 2, Marble(0)), ev.BountyScored(1, 2, 6)], 6, 0.3)
    small = [ev.Sailed(1, 0, 1), ev.Placed(1, 0), ev.Built(1, 0, 1), ev.Exalted(1, 0)]
    steps = [Cause([event], 0, 0.1 + n / 100) for n, event in enumerate(small)]
    assert tell_swing(log, [*steps[:2], push, *steps[2:], push]) == [
        "Vega pushed your marble into the ocean. (×2)",
        "Your marble fell into the ocean. (×2)",
        "Vega won 6 glory for a rival’s marble. (×2)",
        "Vega exalted a marble.",
    ]
