from collections import Counter
from itertools import pairwise
from random import Random
from string import Formatter

import pytest

from engine.rivals.cast import Mood, Occasion, rivals
from engine.rivals.reactions import MOOD_SECONDS, QUIET_SECONDS, REMARK_SECONDS, Reactions
from rules import GAMES
from rules.core.events import Event
from rules.helios import events

LEVEL = [0, 0, 0, 0]
BLAST = events.Blasted(1, target=0, source=0, damaged=True)


def table(seed=1):
    """A person, the raider, the diplomat and the builder."""
    cast = [None, *(rivals()[key] for key in ("vega", "spica", "rigel"))]
    return Reactions(cast, GAMES["helios"].strategy.habits, Random(seed))


def test_every_rival_has_lines_of_its_own_for_every_occasion():
    lines = Counter(line for r in rivals().values() for each in r.remarks.values() for line in each)
    assert max(lines.values()) == 1
    assert max(map(len, lines)) <= 44
    for rival in rivals().values():
        assert all(len(rival.remarks[occasion]) >= 2 for occasion in Occasion)


def test_a_line_names_another_player_only_when_there_is_one():
    for rival in rivals().values():
        for occasion, lines in rival.remarks.items():
            fields = {name for line in lines for _, name, _, _ in Formatter().parse(line) if name}
            disapproves = occasion is Occasion.STYLE and max(rival.style.values()) < 0
            assert fields <= ({"name"} if disapproves or occasion is Occasion.OVERTAKEN else set())


def test_an_attack_pleases_the_raider_and_dismays_its_victim_and_the_diplomat():
    reactions = table()
    reactions.see(BLAST, LEVEL, LEVEL, talk=False)
    assert reactions.moods == {0: Mood.DISMAYED, 1: Mood.PLEASED, 2: Mood.DISMAYED}
    reactions.wait(MOOD_SECONDS)
    assert reactions.moods == {}


@pytest.mark.parametrize(
    ("after", "moods"),
    [
        ([1, 2, 0, 0], {0: Mood.PLEASED}),
        ([2, 2, 0, 0], {0: Mood.PLEASED}),
        ([3, 2, 0, 0], {0: Mood.WINNING, 1: Mood.LOSING}),
    ],
)
def test_faces_follow_the_public_score(after, moods):
    reactions = table()
    reactions.see(Event(0), [0, 2, 0, 0], after, talk=False)
    assert reactions.moods == moods


def test_remarks_are_occasional_and_never_repeat():
    reactions, said = table(), {}
    for second in range(900):
        reactions.see(BLAST, LEVEL, LEVEL, talk=True)
        if remark := reactions.remark:
            said.setdefault(remark.text, []).append(second)
        reactions.wait(1)
    assert set(said) == {*rivals()["vega"].remarks["style"], *rivals()["spica"].remarks["style"]}
    assert all(len(seconds) == REMARK_SECONDS for seconds in said.values())
    assert all(b[0] - a[0] >= QUIET_SECONDS for a, b in pairwise(said.values()))


def test_the_last_word_goes_to_a_winning_rival_if_there_is_one():
    assert table().last_word([3]).text in rivals()["rigel"].remarks["won"]
    assert table().last_word([0]).mood is Mood.LOSING
