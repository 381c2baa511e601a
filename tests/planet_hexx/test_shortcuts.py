"""What the rules keep up to date, or test quickly, must agree with working it out in full."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from engine.content.setups import set_up
from rules.core.contract import OVER
from rules.core.hexes import connected, neighbours
from rules.planet_hexx.actions import DRAWS, EVENTS, Verb
from rules.planet_hexx.board import Galaxy
from rules.planet_hexx.hand import DrawHexes
from rules.planet_hexx.surprises import Window, event_refusal, surprise_refusal
from rules.planet_hexx.turns import Act
from tests.planet_hexx.kit import HEXX


def random_game(seed):
    """Yield the one state at each step. It is not copied, so that its caches are really used."""
    state, rng = HEXX.start(set_up(HEXX, 4, {})), Random(seed)
    while state.actor != OVER:
        yield state
        state.apply(rng.choice(state.actions()))


@cache
def galaxies():
    return list(dict.fromkeys(state.galaxy for seed in range(2) for state in random_game(seed)))


def test_a_galaxy_that_was_changed_tile_by_tile_is_the_same_as_one_laid_afresh():
    assert any(len(a.tiles) == len(b.tiles) for a, b in pairwise(galaxies())), "No tile moved."
    for galaxy in galaxies():
        fresh = Galaxy.of(galaxy.pack, galaxy.tiles)
        assert [list(e.items()) for e in galaxy.exits] == [list(e.items()) for e in fresh.exits]
        rim = {near for cell in galaxy.at for near in neighbours(cell)} - galaxy.at.keys()
        assert galaxy.spots(galaxy.designs[0]) == sorted(galaxy.rim) == sorted(rim)
        assert galaxy.planet_spots == sorted(rim - galaxy.planet_neighbours())


def test_a_tile_may_move_to_exactly_the_spots_that_leave_the_galaxy_whole():
    for galaxy in galaxies()[5::20]:
        for tile in range(0, len(galaxy.tiles), 3):
            rest = galaxy.at.keys() - {galaxy.cell(tile)}
            planets = {galaxy.cell(planet) for planet in galaxy.planets} & rest
            avoided = planets if galaxy.designs[tile].avoids_planets else set()
            apart = [cell for cell in sorted(galaxy.rim) if avoided.isdisjoint(neighbours(cell))]
            whole = [cell for cell in apart if connected(rest | {cell})]
            assert (galaxy.move_spots(tile), galaxy.can_move(tile)) == (whole, bool(whole))


def test_the_odds_of_a_draw_follow_the_deck():
    for state in random_game(0):
        if isinstance(state.step, DrawHexes):
            odds = list(zip(state.actions(), state.weights(), strict=True))
            assert odds == [(DRAWS[card], n) for card, n in Counter(state.deck).items()]


@pytest.mark.parametrize("seed", range(2))
def test_an_event_or_a_surprise_is_offered_exactly_when_nothing_refuses_it(seed):
    for state in random_game(seed):
        step, seat = state.step, state.actor
        if isinstance(step, Act):
            hand = sorted(set(state.players[seat].hand))
            allowed = [EVENTS[card] for card in hand if not event_refusal(state, seat, card)]
            assert [action for action in state.actions() if action.verb is Verb.EVENT] == allowed
        elif isinstance(step, Window):
            cards = range(len(state.pack.cards))
            allowed = [c for c in cards if not surprise_refusal(state, seat, c, step.occurrence)]
            assert step.playable(state) == allowed
