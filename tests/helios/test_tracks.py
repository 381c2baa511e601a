"""Training, Research, and what the screen says of each level."""

import pytest

from rules.helios.levels import Track, next_unlock, unlocks
from scenes.helios.words import unlocked
from tests.helios.kit import RED, running, seat


def study(card, military, technology):
    return running("@ A", f"red {card}", red=seat(military=military, technology=technology))


@pytest.mark.parametrize(
    ("military", "technology", "after"),
    [(1, 1, 2), (1, 2, 2), (1, 3, 3), (6, 7, 7), (6, 8, 8), (7, 8, 9), (9, 8, 10)],
)
def test_training_gives_one_or_two_from_technology_three_within_the_caps(
    military, technology, after
):
    game = study("Training", military, technology)
    assert game.stack_done, "it cannot be declined"
    assert game.levels(RED) == (after, technology)


@pytest.mark.parametrize(
    ("military", "technology", "after"), [(1, 1, 2), (2, 1, 2), (3, 1, 3), (3, 7, 9), (3, 9, 10)]
)
def test_research_gives_one_or_two_from_military_three_up_to_ten(military, technology, after):
    game = study("Research", military, technology)
    assert game.stack_done, "it cannot be declined"
    assert game.levels(RED) == (military, after)


@pytest.mark.parametrize(
    ("card", "levels", "found"),
    [
        ("Training", (7, 7), "Military is capped until Technology 8"),
        ("Training", (10, 8), "the track was at its top level"),
        ("Research", (1, 10), "the track was at its top level"),
    ],
)
def test_a_study_that_cannot_rise_says_why(card, levels, found):
    game = study(card, *levels)
    assert (game.levels(RED), game.log()[0]) == (levels, f"Red’s {card} fizzled: {found}.")


def test_a_level_counts_for_the_very_next_card():
    game = running("@ A", "red Training, red Research", red=seat(military=2))
    assert game.levels(RED) == (3, 3)


def test_each_level_lists_what_it_brings():
    listed = {
        track: {
            level: unlocked(gains, level).split(", ")
            for level in range(1, 11)
            if (gains := unlocks(track, level))
        }
        for track in Track
    }
    assert listed[Track.MILITARY] == {
        2: ["Advanced Aggression"],
        3: ["Advanced Research"],
        4: ["+1 card"],
        5: ["Advanced Deploy"],
        6: ["Advanced Invasion"],
    }
    assert listed[Track.TECHNOLOGY] == {
        2: ["Move 3"],
        3: ["Advanced Training"],
        4: ["Move 4", "+1 card"],
        5: ["Advanced Terraform"],
        6: ["Advanced Blast"],
        7: ["Move 5"],
        8: ["Military past 7"],
        9: ["Shields"],
    }


def test_the_next_unlock_is_the_nearest_one_above():
    assert next_unlock(Track.MILITARY, 4) == 5
    assert next_unlock(Track.MILITARY, 6) is None
