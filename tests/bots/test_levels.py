"""Each level's choices: legal, repeatable, within budget, and in order of strength."""

from itertools import count
from random import Random
from types import SimpleNamespace

import pytest

from engine.ai import levels, monte_carlo
from engine.ai.evaluator import Evaluator
from engine.ai.evaluators import evaluator_for
from engine.ai.levels import Budget, choose
from engine.arena.games import Series, play_to_end
from engine.arena.summary import summarise
from engine.content.setups import set_up
from rules import GAMES
from rules.core.contract import CHANCE, OVER
from rules.helios.factions import Faction
from tests.conformance.toy import TOY
from tests.engine.matches import new_match
from tests.helios.kit import HELIOS, RED, SHIPPED, beginning, planning, seat

OPENING = planning(SHIPPED, red=seat(hand="Maneuver Deploy Terraform Training Research")).view(RED)


def history(game, players, seed, **options):
    match = new_match(game, players=players, seed=seed, **options)
    return [str(entry) for entry in play_to_end(match, Budget(work=8)).history]


def share_won(players, games):
    series = Series("helios", set_up(HELIOS, 3, {}), players, games, 1, Budget(work=8))
    return summarise(series, list(series.results()))["by_player"][0]["rate"]


def stopwatch(elapsed):
    return lambda: SimpleNamespace(elapsed=elapsed)


@pytest.fixture
def playouts(monkeypatch):
    """The actions that are played out. Each takes 10 ms on a pretend clock, and proves nothing."""
    tried = []
    monkeypatch.setattr(
        monte_carlo,
        "play_out",
        lambda _, __, ___, a, luck, policy: tried.append(a) or luck.random(),
    )
    monkeypatch.setattr(levels, "Stopwatch", stopwatch(lambda: len(tried) / 100))
    return tried


@pytest.mark.parametrize(("game", "options"), [(HELIOS, {"factions": "chosen"}), (TOY, {})])
def test_every_level_plays_a_whole_game_the_same_way_twice(game, options):
    players = ["easy", "expert", "hard", "random"]
    assert history(game, players, 5, **options) == history(game, players, 5, **options)


@pytest.mark.parametrize("faction", Faction)
def test_ratings_are_legal_and_never_empty_wherever_a_game_wanders(faction):
    rng, state = Random(faction), beginning(SHIPPED, 3 + faction % 3).state
    for player in state.players:
        player.faction, player.military, player.technology = faction, *rng.choices(range(3, 7), k=2)
    while state.actor != OVER:
        actions = state.actions()
        if state.actor != CHANCE:
            rated = [action for _, action in HELIOS.strategy.rate(state, rng.choice([1, 3]))]
            assert rated and set(rated) <= set(actions)
            actions = rng.choice([actions, rated])
        state.apply(rng.choice(actions))


def test_random_picks_every_action_about_as_often():
    actions = OPENING.actions()
    picks = [choose(None, "random", OPENING, n, Budget()) for n in range(100 * len(actions))]
    assert all(70 < picks.count(action) < 130 for action in actions)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_forced_move_needs_no_strategy(level):
    view = planning(SHIPPED, red=seat(recon=False)).view(RED)
    assert [choose(None, level, view, 1, Budget())] == view.actions()


@pytest.mark.parametrize(
    ("level", "budget", "spent"),
    [
        ("expert", Budget(), 100),
        ("expert", Budget(think=0.25), 25),
        ("expert", Budget(think=9, work=30), 30),
        ("linear", Budget(), 100),
        ("hard", Budget(), 12),
        ("hard", Budget(think=0.05), 5),
        ("hard", Budget(work=30), 12),
        ("normal", Budget(), 0),
        ("normal", Budget(work=400), 0),
        ("normal", Budget(think=20), 20),
        ("normal", Budget(work=2000), 20),
        ("easy", Budget(), 0),
        ("easy", Budget(think=100), 10),
    ],
)
def test_a_level_spends_its_share_of_the_budget(playouts, level, budget, spent):
    choose(HELIOS.strategy, level, OPENING, 1, budget)
    assert len(playouts) == spent


def test_with_no_time_left_a_search_plays_its_rule_of_thumb(playouts, monkeypatch):
    normal = choose(HELIOS.strategy, "normal", OPENING, 1, Budget())
    monkeypatch.setattr(levels, "Stopwatch", stopwatch(count(step=60).__next__))
    assert choose(HELIOS.strategy, "linear", OPENING, 1, Budget()) == normal
    assert not playouts


def test_the_search_overrules_a_poor_rating_and_spends_most_on_the_finalists(monkeypatch):
    values, tried = {"a": 0, "b": 2, "c": 1, "d": 5}, []

    def play_out(_, __, ___, action, luck, policy):
        tried.append(action)
        return values[action] + luck.random()

    monkeypatch.setattr(monte_carlo, "play_out", play_out)
    rated = [(0.4, "a"), (0.3, "b"), (0.2, "c"), (0.1, "d")]
    assert (
        monte_carlo.monte_carlo(HELIOS.strategy, None, OPENING, rated, Random(1), lambda n: n / 40)
        == "d"
    )
    assert [tried.count(action) for action in "abcd"] == [5, 15, 5, 15]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_search_judges_positions_by_the_evaluator_that_it_is_given(game):
    class Contrary(Evaluator):
        """Plays to lose."""

        def logits(self, state):
            return [-logit for logit in evaluator_for(game.strategy).logits(state)]

    def choices(view):
        contrary = Contrary(game.strategy.evaluation, calibrated=False)
        both = None, contrary
        return {choose(game.strategy, "expert", view, 1, Budget(work=16), None, e) for e in both}

    history = play_to_end(new_match(game, players=["easy"] * 3, seed=1), Budget(work=1)).history
    views = (entry.before.view(entry.actor) for entry in history if entry.actor != CHANCE)
    assert any(len(choices(view)) == 2 for view in views)


def test_the_search_stops_early_when_luck_has_no_say(monkeypatch):
    tried = []
    monkeypatch.setattr(
        monte_carlo, "play_out", lambda _, __, ___, a, luck, policy: tried.append(a) or a
    )
    assert (
        monte_carlo.monte_carlo(
            HELIOS.strategy, None, OPENING, [(0, 1), (0, 2)], Random(1), lambda n: n / 1000
        )
        == 2
    )
    assert len(tried) < 20


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_beats_two_random_players(level):
    assert share_won((level, "random", "random"), 9) >= 0.8


def test_the_yardstick_outscores_random_play_by_the_rules_alone(toy_installed):
    series = Series(TOY.key, set_up(TOY, 2, {}), ("ismcts", "random"), 8, 1, Budget(work=40))
    yardstick, random = summarise(series, list(series.results()))["by_player"]
    assert yardstick["mean_score"] > random["mean_score"]
    assert yardstick["rate"] >= 0.75


def test_normal_beats_two_easy_bots():
    assert share_won(("normal", "easy", "easy"), 15) >= 0.6
