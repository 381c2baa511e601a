"""Playing a challenge: its stars, its save, the order of opening, and allied bots."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from engine.ai.levels import Budget
from engine.ai.worker import think
from engine.challenges import judging
from engine.challenges.progress import Progress
from engine.match import saves
from engine.match.challenge import PLAYER, Twist
from engine.match.session import question_for
from rules.core.errors import BadInputError
from rules.core.events import NOBODY
from tests.challenges.kit import action, attempt, edited, finished, shipped
from tests.challenges.measure import every_challenge


def test_each_extra_star_needs_its_own_condition():
    assert judging.stars_won(finished(attempt())) == [0, 2]
    assert judging.stars_won(finished(attempt(), "build")) == [0, 1, 2]


def test_winning_the_game_wins_nothing_without_the_goal(tmp_path):
    match = finished(attempt(edited(tmp_path, '"place", at_most', '"launches", at_least')), "build")
    assert (match.winners(), judging.stars_won(match)) == ([0], [])


def test_a_hint_leaves_one_star_and_a_change_of_players_or_a_resignation_none():
    hinted, handed, resigned = attempt(), attempt(), attempt()
    hinted.hinted = True
    handed.hand_over(1, "random")
    resigned.resign(0)
    assert judging.stars_won(finished(hinted, "build")) == [0]
    assert judging.stars_won(finished(handed)) == judging.stars_won(resigned) == []


def test_a_limit_on_events_fails_at_once_and_a_target_only_at_the_end(tmp_path):
    match = attempt(edited(tmp_path, '"marbles_lost"', '"tiles"', "at_least = 1", "at_least = 3"))
    match.play(0, action(match, "build"))
    during = judging.checks(match.game, match.challenge.terms, match.view(0), match.journal.log(0))
    assert [(c.value, c.met, c.failed) for c in during[1:]] == [(1, False, False), (1, False, True)]
    assert [check.failed for check in judging.final_checks(finished(match))] == [False, True, True]


def test_a_save_resumes_without_the_file_and_keeps_its_counts(tmp_path):
    match = attempt(path := edited(tmp_path))
    match.play(0, action(match, "build"))
    path.unlink()
    resumed = saves.decode(saves.encode(match)).match
    assert resumed.challenge == match.challenge
    assert judging.stars_won(finished(resumed)) == [0, 1, 2]


def test_a_save_with_damaged_terms_is_refused():
    save = json.loads(saves.encode(attempt()))
    save["challenge"]["terms"]["goals"][0]["stat"] = "nothing"
    with pytest.raises(BadInputError, match="goals 1, stat"):
        saves.decode(json.dumps(save).encode())


def test_stars_add_up_over_attempts_and_each_completion_opens_one_more():
    progress, order = Progress(), [*"abcdef"]
    assert [progress.still_needed(order, n) for n in range(6)] == [0, 0, 0, 1, 2, 3]
    progress.add("c", [0, 2])
    progress.add("c", [0, 1])
    assert progress.total(order) == 3
    assert [progress.still_needed(order, n) for n in range(6)] == [0, 0, 0, 0, 1, 2]


def attacks(loaded, seeds):
    """Count the rivals' attacks, by whether they hit the player or each other."""
    victim, counts = loaded.game.strategy.habits.victim, Counter()
    for seed in seeds:
        match = loaded.begin(seed)
        match.seats[PLAYER] = replace(match.seats[PLAYER], player="easy")
        while match.actor >= 0:
            match.play(match.actor, think(question_for(match)._replace(budget=Budget(work=1))))
        for event in match.journal.log(NOBODY):
            if event.seat != PLAYER and victim(event) not in (None, event.seat):
                counts["player" if victim(event) == PLAYER else "ally"] += 1
    return counts


@pytest.mark.parametrize("name", ["helios/the-pact", "red-planet/the-cartel"])
def test_allies_attack_only_the_player(name):
    loaded = shipped(name)
    apart = replace(loaded.challenge, terms=replace(loaded.challenge.terms, allied=False))
    allied = attacks(loaded, range(2))
    assert allied["player"] > 0 == allied["ally"]
    assert attacks(loaded._replace(challenge=apart), range(2))["ally"] > 0


def test_only_allies_are_told_of_an_enemy():
    for loaded in every_challenge():
        if loaded.challenge.terms.start and (match := loaded.begin(seed=0)).actor != PLAYER:
            allied = loaded.challenge.terms.twist is Twist.ALLIANCE
            assert question_for(match).enemy == (PLAYER if allied else None)
