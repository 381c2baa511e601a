"""The bots: tactics that every level should find, and the turn that they plan."""

from random import Random

import pytest

from engine.ai import beam
from engine.ai.analysis import analyse
from engine.ai.beam import Beam
from engine.ai.evaluators import evaluator_for
from engine.ai.level_settings import LEVEL_SETTINGS
from engine.ai.levels import BotMemory, Budget, choose
from engine.ai.reasons import explain
from engine.arena.games import play_to_end
from engine.content.weights import load_weights
from engine.match.seats import LEVELS
from rules.core.events import NOBODY
from rules.hexalt import moves, plans
from rules.hexalt.consequences import LosesMarble
from rules.hexalt.state import Phase
from rules.hexalt.strategy.features import FEATURES, measure
from tests.conformance.cases import playthrough, variants
from tests.engine.matches import new_match
from tests.hexalt import one_sided
from tests.hexalt.kit import GREEN, HEXALT, RED, playing

QUICK = Budget(work=16)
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
    memory = BotMemory()
    while game.state.actor == RED:
        action = choose(HEXALT.strategy, level, game.state.view(RED), seed, QUICK, memory)
        game.do(game.state.notation(action))
    return game


@every_level
def test_a_bot_walks_round_a_rival_to_push_it_into_the_ocean(level):
    assert "Drowned" in turn_of(field("1r 1 1 1 1g", dice=(2, 3)), level).kinds()


@pytest.mark.parametrize("level", ["normal", "hard", "expert", "linear"])
def test_a_bot_pushes_with_two_marbles_to_reach_the_water(level):
    game = turn_of(field("2*R 1r 1r 1g 1", dice=(3, 3)), level)
    assert game.kinds().count("Pushed") >= 2 and game.green.lost == 1


@every_level
def test_a_bot_leaves_the_shore_when_a_rival_can_push_it(level):
    game = turn_of(field("1r 1 1 1g! 1", dice=(2, 2), red={"reserve": 0}), level)
    (cell,) = game.state.marbles_of(RED)
    assert all(game.state.heights[near] for near in game.state.board.neighbours[cell])


KNOWN_FAULT = pytest.mark.xfail(
    reason="The network is in no hurry to collect uranium.", strict=True
)


@pytest.mark.parametrize(
    "level", ["easy", "normal", "linear", pytest.param("hard", marks=KNOWN_FAULT)]
)
def test_a_bot_collects_uranium_and_gets_off_the_reactor(level):
    game = turn_of(field("1 1r 2*R 1 1", dice=(1, 3), red={"waiting": 1, "reserve": 0}), level)
    assert game.red.uranium == 2 and "Overheated" not in game.kinds()


@every_level
def test_a_bot_builds_its_reactor(level):
    assert "ReactorBuilt" in turn_of(field("1 1r 1 1 1", dice=(2, 2)), level).kinds()


@every_level
def test_where_height_scores_nothing_a_bot_exalts_and_steps_up_to_launch(level):
    red = {"uranium": 3, "reserve": 0}  # With marbles in reserve, landing them may be better.
    game = field("1 1r 2*R 1g! 1", dice=(2, 2), red=red, two_stack=0, three_stack=0)
    turn_of(game, level)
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
    game = turn_of(field("1r 1 2g 1 1", dice=(2, 2), green={"height_glory": 38}), level)
    assert game.green.glory < 40


def amount(name, game, seat=RED):
    return measure(game.state)[seat][[feature.name for feature in FEATURES].index(name)]


def risks(row):
    """Red's, of one push and of two, as Green is about to roll."""
    game = field(row).do("end")
    return amount("risk of drowning", game), amount("risk of a double push", game)


def test_one_push_drowns_on_the_shore_two_next_to_it_and_neither_in_the_middle():
    assert risks("1r 1 1 1g 1")[0] > 0.5
    shove, relay = risks("1 1r 1 1g 1g")
    assert shove == 0 < relay
    assert risks("1 1 1r 1g 1g") == (0, 0)


def test_a_friend_at_your_back_or_a_dome_lessens_the_risk():
    assert risks("1r 1 1g 1 1")[0] > risks("1r 1r 1g 1 1")[0] > risks("1r^ 1 1g 1 1")[0] == 0


def test_the_seat_that_rolls_next_runs_no_risk_and_has_the_chance_to_push():
    game = field("1r 1 1 1 1g").do("end")
    assert amount("risk of drowning", game, GREEN) == 0 == amount("chance to push", game)
    assert amount("chance to push", game, GREEN) > 0


def test_being_pushed_onto_a_reactor_is_losing_the_height():
    def held(row):
        return amount(
            "safe high ground", playing(f"1 1 1\n1 2 2 1\n{row}\n1 2 2 1\n1 1 1").do("end")
        )

    assert held("1g 2 2r 2 1") == 2 > held("1g 2 2r 2*G 1")


def test_with_moves_to_spare_an_exalted_marble_raises_a_three_stack_and_climbs_it():
    sea = """
            1   1   1
          1   2   1   1
        1   2   2r! 2*R 1
          1   2   1   1
            1   1   1
    """
    game = turn_of(playing(sea, dice=(4, 4), red={"reserve": 0}), "expert")
    assert game.state.heights[game.state.exalted_of(RED)] == 3


def test_a_turn_loses_any_steps_that_go_there_and_back():
    game = field("1r 1 1 1 1", dice=(3, 3))
    there, back, on = "walk -2,0 -1,0", "walk -1,0 -2,0", "walk -1,0 0,0"
    turn = tuple(map(game.action, (there, back, there, on, "end")))
    assert game.told(beam._without_loops(HEXALT.strategy, game.state, turn)) == [there, on, "end"]


def test_expert_does_not_overheat_a_marble_to_keep_the_glory_from_a_rival(monkeypatch):
    def overheats(level):
        sea = """
              1   1g
            1r  2*G 1g
              1   1
        """
        game = playing(sea, dice=(1, 1), green={"height_glory": 34})
        return "Overheated" in turn_of(game, level).kinds()

    assert not overheats("expert") and not overheats("linear")
    monkeypatch.setattr(HEXALT.strategy, "wasteful", lambda _: False)
    assert overheats("linear")


def test_the_fitted_weights_are_those_of_todays_features():
    evaluator = evaluator_for(HEXALT.strategy)
    assert evaluator.calibrated
    weights = load_weights(evaluator.evaluation).features.values()
    for feature, (_, late) in zip(FEATURES, weights, strict=True):
        assert not feature.fixed or late == pytest.approx(
            feature.weight / evaluator.evaluation.temperature[1]
        )


def test_expert_builds_a_tile_to_push_from():
    sea = """
        1r  .
      1   1g  .
        1   .
    """
    game = playing(sea, dice=(2, 2), red={"reserve": 0})
    plans = [game.told(plan) for plan in HEXALT.strategy.plans(game.state, 18)]
    assert ["build 1,-1", "walk 0,-1 1,-1", "push 1,-1 0,0"] in plans


def test_a_hint_gives_the_true_reason_for_leaving_the_shore():
    game = field("1r 1 1 1g! 1", dice=(1, 1), red={"reserve": 0})
    view = game.state.view(RED)
    best, *_, idle = analyse(HEXALT.strategy, view, 0, QUICK, [(game.action("end"),)], 2, 12)
    reasons = explain(HEXALT, best, [idle], only_differences=True).reasons
    assert game.told(idle.plan) == ["end"]
    assert any(isinstance(r.consequence, LosesMarble) and r.chance < r.otherwise for r in reasons)


def test_every_errand_is_legal():
    for variant in variants(HEXALT)[::5]:
        for state, _ in playthrough(variant)[::4]:
            for plan in HEXALT.strategy.plans(state, 30) if state.actor >= 0 else ():
                table = state.copy()
                for action in plan:
                    assert moves.refusal(table, action) is None
                    table.apply(action)


def test_a_turn_is_searched_once_unless_it_goes_otherwise(monkeypatch):
    searched, offer = [], HEXALT.strategy.plans
    monkeypatch.setattr(HEXALT.strategy, "plans", lambda *a: searched.append(1) or offer(*a))
    game, memory = field("1r 1 1 1 1g", dice=(3, 3)), BotMemory()

    def searches(level):
        searched.clear()
        action = choose(HEXALT.strategy, level, game.state.view(RED), 0, QUICK, memory)
        game.state.apply(action)
        return bool(searched)

    assert [searches("normal"), searches("normal"), searches("easy")] == [True, False, True]
    game.state.moves += 1
    assert searches("easy")


def ends(game, beams, spent=None):
    evaluator = evaluator_for(HEXALT.strategy)
    found = beam.beam_search(HEXALT.strategy, evaluator, game.state, beams, Random(0), spent)
    return [HEXALT.strategy.key(plans.after(game.state, turn[:-1])) for _, turn in found], found


def test_a_position_that_is_reached_in_two_ways_is_weighed_once():
    game = field("1r 1 1 1r 1", dice=(1, 1), red={"reserve": 0})
    keys, found = ends(game, [Beam(99, 30)])
    lengths = [len(turn) for _, turn in found]
    assert len(set(zip(keys, lengths, strict=True))) == len(found) > 100


def test_expert_widens_its_search_only_while_its_budget_lasts():
    game, hard = field("1r 1 1 1g! 1", dice=(3, 3)), LEVEL_SETTINGS["expert"].beams
    budgets = None, lambda _: 1, Budget(work=10).meter(), Budget(work=40).meter()
    none, gone, some, more = (ends(game, hard, spent)[1] for spent in budgets)
    assert none == gone and len(gone) < len(some) < len(more)
    assert gone[0][0] <= some[0][0] <= more[0][0]


def test_only_turns_that_really_differ_are_compared():
    rated = [(4, (*"abcde",)), (3, (*"badce",)), (2, (*"abcdef",)), (1, (*"axy",)), (0, ("z",))]
    assert beam.distinct_turns(rated, 2) == [rated[0], rated[3]]


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_bot_beats_random_and_never_throws_a_marble_away(level):
    for seed in range(3):
        match = play_to_end(new_match(HEXALT, seed=seed, players=["random", level]), QUICK)
        events = match.journal.log(NOBODY)
        assert match.winners() == [1]
        assert not [e for e in events if type(e).__name__ == "Overheated" and e.seat == 1]


def turn_ends(style):
    strategies = [one_sided.STYLES[style](RED), one_sided.NORMAL]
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
