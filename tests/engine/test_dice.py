"""Nothing that a player does can change a roll."""

import hashlib
from collections import Counter

import pytest

from engine.match import dice, saves
from rules.core.contract import OVER
from tests.conformance.toy import TOY
from tests.engine.matches import decisions, new_match, played

pytestmark = pytest.mark.usefixtures("toy_installed")


def rolls(match):
    """Each seat's dice, in the order that it rolled them."""
    return {
        seat: [entry.text for entry in match.history if entry.roll == f"dice {seat}"]
        for seat in range(len(match.seats))
    }


@pytest.fixture
def about_to_roll():
    return next(e.before for e in played(new_match(TOY)).history if e.roll == "dice 0")


def test_a_roll_is_derived_as_the_formats_page_says(about_to_roll):
    tickets = [
        action
        for action, weight in zip(about_to_roll.actions(), about_to_roll.weights(), strict=True)
        for _ in range(weight)
    ]
    for count in range(100):
        digest = hashlib.blake2b(f"-7/dice 0/{count}".encode(), digest_size=16).digest()
        assert dice.roll(about_to_roll, -7, count) == tickets[int.from_bytes(digest, "big") % 36]


def test_outcomes_come_as_often_as_their_weights(about_to_roll):
    seen = Counter(dice.roll(about_to_roll, 1, count) for count in range(7200))
    expected = {("roll", a, b): 200 if a == b else 400 for a in range(1, 7) for b in range(a, 7)}
    assert seen.keys() == expected.keys()
    chi_squared = sum((seen[roll] - count) ** 2 / count for roll, count in expected.items())
    assert chi_squared < 45.3  # the 0.1% point for 20 degrees of freedom


def test_seeds_seats_and_turns_roll_differently():
    games = [rolls(played(new_match(TOY, seed=seed, rounds=3))) for seed in (1, 2)]
    series = [tuple(mine) for game in games for mine in game.values()]
    assert len(set(series)) == 6
    assert all(len(set(mine)) > 1 for mine in series)


def test_other_moves_first_never_change_a_roll():
    games = [new_match(TOY) for _ in range(6)]
    orders = set()
    for style, match in enumerate(games):
        list(decisions(match, style))
        orders.add(tuple(entry.roll for entry in match.history if entry.roll))
    assert len(orders) > 1
    assert all(rolls(match) == rolls(games[0]) for match in games)


def test_reloading_never_changes_a_roll():
    match = new_match(TOY)
    while match.actor != OVER:
        match = saves.decode(saves.encode(played(match, 3))).match
    assert rolls(match) == rolls(played(new_match(TOY)))


def test_undoing_past_a_roll_never_changes_it():
    match = played(new_match(TOY, practice=True))
    first = rolls(match)
    while match.undo_refusal(0) is None:
        match.undo(0)
    assert rolls(match) == {0: [], 1: [], 2: []}
    list(decisions(match, seed=5))
    assert rolls(match) == first


def test_a_bots_seed_is_repeatable_and_new_for_each_decision():
    one, other = new_match(TOY), new_match(TOY)
    seeds = [one.bot_seed() for _ in decisions(one)]
    assert seeds == [other.bot_seed() for _ in decisions(other)]
    assert len({*seeds, one.seed}) == len(seeds) + 1
