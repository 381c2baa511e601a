"""One click, one whole path; and a reason for each click that has none."""

from random import Random

import pytest

from engine.match.match import Match
from engine.match.seats import seat_players
from rules.hexalt import moves, plans
from rules.hexalt.state import Phase
from tests.conformance.cases import playthrough, variants
from tests.hexalt.kit import HEXALT, playing


def journey(game, origin, cell):
    return game.told(plans.journeys(game.state, game.cell(origin))[game.cell(cell)])


def test_a_journey_may_board_sail_and_land():
    game = playing("1r R . 1 1", dice=(2, 2))
    assert journey(game, "-2,0", "2,0") == [
        "walk -2,0 -1,0",
        "sail 0,0",
        "walk 0,0 1,0",
        "walk 1,0 2,0",
    ]


@pytest.mark.parametrize("ways", [("2*R", "1"), ("1", "2*R")])
def test_of_two_journeys_as_short_the_one_that_collects_uranium_is_taken(ways):
    game = playing(f"{ways[0]} 1 \n 1r {ways[1]} . \n . .", red={"waiting": 1})
    assert game.do(*journey(game, "-1,0", "1,-1")).red.uranium == 1


def test_an_exalted_marbles_journey_ends_on_its_reactor():
    game = playing("1r! 2*R 1")
    assert game.names(plans.journeys(game.state, game.cell("-1,0"))) == ["0,0"]


def test_an_arrival_places_a_marble_first():
    game = playing("R . 1", dice=(1, 2))
    arrival = plans.arrivals(game.state)[game.cell("1,0")]
    assert game.told(arrival) == ["place", "sail 0,0", "walk 0,0 1,0"]
    assert not plans.arrivals(playing("Rr . 1").state)


def test_the_best_push_goes_round_to_the_side_that_eliminates():
    game = playing("""
          1   1
        1r  1g  1
          1   .
    """)
    best = plans.best_pushes(game.state, game.cell("-1,0"))[game.cell("0,0")]
    assert game.told(best) == ["walk -1,0 0,-1", "push 0,-1 0,0"]
    assert len(plans.pushes(game.state, game.cell("-1,0"))) == 5


@pytest.mark.parametrize(
    ("sea", "reason"),
    [
        ("1r 1 1 1 1", "That takes 4 moves, and you have 3 left."),
        ("1r 1 1 1 1g", "That takes 4 moves, and you have 3 left."),
        ("1r 1 . 1 1", "cut this marble off"),
        ("1r 1 . 1 1g", "cannot get to a side"),
        ("1r 1 1 1 Gg", "on a boat cannot be pushed"),
        ("1r 1 1 1 .", "cannot walk on water"),
        ("1r 1 1 1 1r", "a marble there already"),
        ("1r^ 1 1 1 1", "stays put"),
    ],
)
def test_a_click_with_no_journey_is_explained(sea, reason):
    game = playing(sea, dice=(1, 2))
    assert reason in plans.journey_refusal(game.state, game.cell("-2,0"), game.cell("2,0"))


@pytest.mark.parametrize(
    ("sea", "reason"),
    [
        ("R . . . .", "That takes 4 moves, and you have 3 left."),
        ("R_ . . . .", "Unsink"),
        ("R . . . 1", "over land"),
        ("R . . . G", "a boat there"),
    ],
)
def test_a_click_with_no_voyage_is_explained(sea, reason):
    game = playing(sea, dice=(1, 2))
    assert reason in plans.voyage_refusal(game.state, game.cell("2,0"))


def test_a_second_push_is_refused_by_its_own_rule_from_any_distance():
    game = playing("1 1r 1g 1 1").do("push -1,0 0,0", "walk 0,0 -1,0")
    assert "already pushed" in plans.journey_refusal(
        game.state, game.cell("-1,0"), game.cell("1,0")
    )


def test_you_are_warned_before_an_overheat_and_before_placing_on_your_own_marble():
    def warning(game, *steps):
        return plans.warning(game.state, tuple(map(game.action, steps))) or ""

    game = playing("1r 2*R", dice=(1, 2), red={"uranium": 1})
    assert not warning(game, "walk 0,0 1,0")
    assert "lose 1 marble" in warning(game, "build 0,1", "walk 0,0 1,0")
    assert "lose 1 marble" in warning(game, "walk 0,0 1,0", "end")
    assert "lose 1 marble" in warning(playing("2r*R", red={"uranium": 1}), "dome 0,0")
    assert not warning(playing("1r! 2*R"), "walk 0,0 1,0", "end")
    assert "overboard" in warning(playing("Rr"), "place")
    assert not warning(playing("Rg"), "place")


def test_a_plan_is_played_and_undone_as_one():
    variant = variants(HEXALT)[0]
    match = Match(HEXALT, variant.setup, seat_players(["human"] * 2), seed=1)
    before = match.view(0)
    match.play(0, *max(plans.arrivals(before.state).values(), key=len))
    assert match.view(0).state.moves == 0 < before.state.moves - 1
    match.undo(0)
    assert match.view(0) == before


def test_in_real_games_plans_are_legal_and_every_other_click_has_a_reason():
    rng = Random(0)
    moments = [state for state, _ in playthrough(variants(HEXALT)[-4]) if state.phase is Phase.MOVE]
    for state in rng.sample(moments, 25):
        offered = [*plans.voyages(state).values(), *plans.arrivals(state).values()]
        for origin in state.marbles_of(state.turn):
            reached = plans.journeys(state, origin) | plans.best_pushes(state, origin)
            offered += reached.values()
            for cell in set(rng.sample(range(len(state.heights)), 6)) - reached.keys():
                assert plans.journey_refusal(state, origin, cell).endswith(".")
            steps = {(a,) for a in state.actions() if a.verb == "walk" and a.origin == origin}
            assert steps <= set(reached.values())
        for plan in offered:
            table = state.copy()
            for action in plan:
                assert moves.refusal(table, action) is None
                table.apply(action)
