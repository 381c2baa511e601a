"""A move is always told in words, never as a save writes it."""

import pytest

from engine.coach.words import contrasted, written
from rules import GAMES
from scenes.games import PRESENTATIONS
from tests.engine.matches import decisions, new_match


@pytest.mark.parametrize("key", GAMES)
def test_any_two_moves_are_told_apart_in_words(key):
    match, verbs = new_match(GAMES[key]), set()
    for seat in decisions(match):
        view, voice = match.view(seat), match.voice(seat)
        first, *others = [(action,) for action in view.actions()]
        for other in others[-2:]:
            texts = [written(view, plan)[0] for plan in (first, other)]
            if (kinds := tuple(text.split()[0] for text in texts)) not in verbs:
                verbs.add(kinds)
                told = contrasted(view, voice, first, other, PRESENTATIONS[key].unlogged)
                assert told[0] != told[1]
                assert not {f"{text}.".lower() for text in texts} & {t.lower() for t in told}
    assert len(verbs) > 5
