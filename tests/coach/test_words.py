"""The review tells a move in words, never as a save writes it."""

import pytest

from rules import GAMES
from scenes.coach.cards import contrast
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
