"""What the table says of the turns to come: who can be pushed in, and who is about to win."""

from random import Random

import pytest

from engine.content.setups import set_up
from rules.hexalt import moves, plans
from rules.hexalt.actions import END, PLACE, ROLLS
from rules.hexalt.exposure import exposure
from rules.hexalt.queries import about_to_win, checklist
from rules.hexalt.state import Phase
from tests.hexalt.kit import GREEN, HEXALT, RED, playing

RELAY = """
     1  1
   1  1r  1g
     1g  1
"""


def odds(sea, **position):
    """In 36ths, for Red's marble. Green has nothing in reserve unless it is given some."""
    state = playing(sea, **{"green": {"reserve": 0}} | position).state
    exposed = exposure(state, *state.marbles_of(RED))
    return round(exposed.odds * 36) if exposed else 0


@pytest.mark.parametrize(
    ("sea", "rolls"),
    [
        ("1r 1g", 36),
        ("1r 1g^", 36),
        ("1r 1 1 1 1g", 33),
        ("1r 1 1 2*G 1g", 31),
        ("1r 1 . 1 1g", 0),
        ("1 1r 1g", 0),
        ("R 1r 1g", 0),
        ("R_ 1r 1g", 36),
        ("1r^ 1g", 0),
        ("1r! 1g", 0),
    ],
)
def test_a_marble_on_the_shore_is_exposed_to_the_rolls_that_reach_it(sea, rolls):
    assert odds(sea) == rolls


def test_a_rival_may_place_a_marble_and_push_from_the_boat():
    assert odds("1r . G", green={"reserve": 1}) == 35


def test_nothing_threatens_from_a_turn_that_will_never_come():
    game = playing("2r 1 2g", last_round=1, red={"height_glory": 39}).do("end", "roll 2 2")
    assert exposure(game.state, game.cell("1,0")) is None
    assert not about_to_win(game.state, RED)


def test_a_height_that_reaches_the_goal_is_about_to_win():
    state = playing("2r . 3g", red={"height_glory": 37}, green={"height_glory": 37}).state
    assert (about_to_win(state, RED), about_to_win(state, GREEN)) == (False, True)


def test_a_stack_that_is_stood_on_is_no_site_for_a_reactor():
    assert not checklist(playing("1r 2g").state, RED)[0].done


def test_two_marbles_can_push_it_to_the_shore_and_then_in():
    game = playing("1 1r 1g 1g", green={"reserve": 0})
    assert exposure(game.state, game.cell("0,0")) is None  # The first stands in the second's way.
    game = playing(RELAY, green={"reserve": 0})
    assert exposure(game.state, game.cell("0,0")) == (1, GREEN, True)


def test_a_marble_can_be_pushed_aboard_and_knocked_off():
    game = playing("G 1r 1g", green={"reserve": 1})
    assert exposure(game.state, game.cell("0,0")) == (1, GREEN, True)


def can_eliminate(table, cell, again=True):
    """By every push that the table would offer, and every second one after it."""
    placing = not moves.refusal(table, PLACE)
    if cell == table.mover.boat:
        return placing
    starts = [(table, marble) for marble in table.marbles_of(table.turn)]
    if placing and table.mover.boat not in table.marbles:
        starts.append((plans.after(table, (PLACE,)), table.mover.boat))
    for start, marble in starts:
        for push in (p for p in plans.pushes(start, marble) if p[-1].cell == cell):
            pushed, beyond = plans.after(start, push), table.board.beyond(push[-1].origin, cell)
            if beyond not in pushed.marbles:
                return True
            if again and can_eliminate(pushed, beyond, again=False):
                return True
    return False


def test_the_odds_are_those_of_playing_out_every_roll():
    rng, seen = Random(6), []
    while len(seen) < 25:
        state = HEXALT.start(set_up(HEXALT, 2, {}))
        while state.phase is not Phase.OVER and len(seen) < 25:
            action = rng.choice(state.actions())
            ashore = [cell for cell in state.marbles_of(state.turn) if state.heights[cell]]
            if action == END and ashore and not state.is_primed(1 - state.turn):
                cell, ended = rng.choice(ashore), plans.after(state, (END,))
                if ended.phase is Phase.ROLL and ended.marbles.keys() == state.marbles.keys():
                    enough = sum(can_eliminate(plans.after(ended, (r,)), cell) for r in ROLLS)
                    exposed = exposure(state, cell)
                    assert (exposed.odds if exposed else 0) == enough / 36
                    seen.append(enough)
            state.apply(action)
    assert len(set(seen)) >= 4
