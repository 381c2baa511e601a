"""The quick search for a way home must agree with the full one."""

from random import Random

import pytest

from engine.content.setups import set_up
from rules import GAMES
from rules.core.contract import OVER
from rules.planet_hexx import reach


@pytest.mark.parametrize("seed", range(3))
def test_a_ship_is_stranded_only_if_the_full_search_cannot_take_it_home(seed):
    game, rng = GAMES["planet-hexx"], Random(seed)
    state = game.start(set_up(game, 4, {}))
    while state.actor != OVER:
        state.apply(rng.choice(state.actions()))
        seat, home = state.active, state.galaxy.home_space
        ship = state.players[seat].ship
        can_fly = next(reach.reachable(state, seat, ship), None) is not None
        stranded = ship not in home and home.isdisjoint(reach.reachable(state, seat, ship))
        assert reach.ways_to_move(state, seat) == (can_fly, stranded)
