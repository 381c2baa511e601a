"""The bots: tactics that every level should find, and the turn that they plan."""

from random import Random

import pytest

from engine.ai import turns
from engine.ai.arena import play_to_end
from engine.ai.levels import Budget, choose
from engine.ai.turns import Intent
from engine.match.seats import LEVELS
from rules.hexalt import moves
from rules.hexalt.strategy import danger
from rules.hexalt.table import Phase
from tests.conformance.cases import playthrough, variants
from tests.engine.matches import new_match
from tests.hexalt import one_sided
from tests.hexalt.kit import GREEN, HEXALT, RED, playing

QUICK = Budget(work=1)
every_level = pytest.mark.parametrize("level", LEVELS)

FIELD = """
        1   1   1
      1   1   1   1
    {}  {}  {}  {}  {}
      1   1   1   1
        1   1   1
"""


def field(row, **more):
    return playing(FIELD.format(*row.split()), **more)


def turn_of(game, level, seed=0):
    intent = Intent()
    while game.state.actor == RED:
        action = choose(HEXALT.strategy, level, game.state.view(RED), seed, QUICK, intent)
        game.do(game.state.notation(action))
    return game


@every_level
def test_a_bot_walks_round_a_rival_to_push_it_into_the_ocean(level):
    assert "Drowned" in turn_of(field("1r 1 1 1 1g", dice=(2, 3)), level).kinds()


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_pushes_with_two_marbles_to_reach_the_water(level):
    game = turn_of(field("2*R 1r 1r 1g 1", dice=(3, 3)), level)
    assert game.kinds().count("Pushed") >= 2 and game.green.lost == 1


@every_level
def test_a_bot_leaves_the_shore_when_a_rival_can_push_it(level):
    game = turn_of(field("1r 1 1 1g! 1", dice=(2, 2), red={"reserve": 0}), level)
    (cell,) = game.state.marbles_of(RED)
    assert all(game.state.heights[near] for near in game.state.board.neighbours[cell])


@every_level
def test_a_bot_collects_uranium_and_gets_off_the_reactor(level):
    game = turn_of(field("1 1r 2*R 1 1", dice=(1, 3), red={"waiting": 1}), level)
    assert (game.red.uranium, game.red.lost) == (2, 0)


@every_level
def test_a_bot_builds_its_reactor(level):
    assert "ReactorBuilt" in turn_of(field("1 1r 1 1 1", dice=(2, 2)), level).kinds()


@every_level
def test_a_bot_exalts_and_steps_up_to_launch(level):
    game = turn_of(field("1 1r 2*R 1 1", dice=(2, 2), red={"uranium": 3}), level)
    assert game.state.is_primed(RED)


@every_level
def test_a_launch_crushes_a_bare_marble_and_not_a_dome(level):
    game = turn_of(field("1 1g^ 2r!*R 1 1g", dice=(3, 2)), level)
    assert game.kinds()[:2] == ["Launched", "Crushed"]


@every_level
def test_a_bot_domes_its_last_marble_against_a_launch(level):
    game = field("1 1r 1 2g!*G 1", dice=(1, 1), red={"uranium": 1, "reserve": 0})
    assert "Domed" in turn_of(game, level).kinds()


@every_level
def test_a_bot_topples_a_rival_who_is_about_to_win(level):
    game = turn_of(field("1r 1 2g 1 1", dice=(2, 2), green={"height_glory": 14}), level)
    assert game.green.glory == 14


def test_danger_is_greatest_on_the_shore_and_a_friend_at_your_back_lessens_it():
    def drowning(row, name):
        game = field(row)
        fielded = [game.state.marbles_of(seat) for seat in (RED, GREEN)]
        threat = danger.menace(game.state, RED, fielded)
        return danger.of_pushes(game.state, game.cell(name), fielded[RED], threat).drowned

    shore, inland = drowning("1r 1 1 1g 1", "-2,0"), drowning("1 1r 1 1g 1", "-1,0")
    assert shore > inland > drowning("1 1 1r 1g 1", "0,0") == 0
    assert shore > drowning("1r 1r 1 1g 1", "-2,0")


def test_every_errand_is_legal():
    for variant in variants(HEXALT)[::5]:
        for state, _ in playthrough(variant)[::4]:
            for plan in HEXALT.strategy.plans(state, 18) if state.actor >= 0 else ():
                table = state.copy()
                for action in plan:
                    assert moves.refusal(table, action) is None
                    table.apply(action)


def test_a_turn_is_searched_once_unless_it_goes_otherwise(monkeypatch):
    searched, plans = [], HEXALT.strategy.plans
    monkeypatch.setattr(HEXALT.strategy, "plans", lambda *a: searched.append(1) or plans(*a))
    game, intent = field("1r 1 1 1 1g", dice=(3, 3)), Intent()

    def searches(level):
        searched.clear()
        action = choose(HEXALT.strategy, level, game.state.view(RED), 0, QUICK, intent)
        game.state.apply(action)
        return bool(searched)

    assert [searches("normal"), searches("normal"), searches("easy")] == [True, False, True]
    game.state.moves += 1
    assert searches("easy")


def test_hard_plays_its_best_turns_out_as_far_as_its_own_next_turn(monkeypatch):
    movers, best_turns = [], turns.best_turns

    def watched(strategy, state, beam, rng):
        movers.append(state.actor)
        return best_turns(strategy, state, beam, rng)

    monkeypatch.setattr(turns, "best_turns", watched)
    view = field("1r 1 1 1g! 1", dice=(3, 3)).state.view(RED)
    assert choose(HEXALT.strategy, "hard", view, 0, Budget(work=8)) in view.actions()
    assert movers == [GREEN, RED] * 8


def test_only_turns_that_really_differ_are_played_out():
    rated = [(4, (*"abcde",)), (3, (*"badce",)), (2, (*"abcdef",)), (1, (*"axy",)), (0, ("z",))]
    assert turns.unlike(rated, 2) == [rated[0], rated[3]]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_beats_random_and_never_throws_a_marble_away(level):
    for seed in range(3):
        match = play_to_end(new_match(HEXALT, seed=seed, players=["random", level]), QUICK)
        events = match.journal.public_events()
        assert match.winners() == [1]
        assert not [e for e in events if type(e).__name__ == "Overheated" and e.seat == 1]


def turn_ends(style):
    strategies = [one_sided.STYLES[style], one_sided.NORMAL]
    steps = one_sided.play(strategies, Random(1), {})
    return [s.copy() for s, action in steps if s.turn == RED and action.verb == "end"]


def test_the_one_sided_bots_are_one_sided():
    hiding, camping, burning = map(turn_ends, ("hide", "camp", "burn"))
    assert sum(bool(one_sided.ashore(state, RED)) for state in hiding) < len(hiding) / 4
    assert not any(state.is_primed(RED) or state.phase is Phase.LAUNCH for state in camping)
    assert burning[5].supply < camping[5].supply - 5


def test_the_one_sided_command_reports_a_rate(capsys):
    one_sided.main(["camp", "--games", "2", "--set", "last_round=2"])
    assert "camp, 2 seats, 2 games: won " in (said := capsys.readouterr().out)
    assert "median 2 rounds" in said
