"""Positions: written at turn boundaries, restored, and refused when no game could stand so."""

from dataclasses import replace
from random import Random

import pytest

from rules.core.contract import OVER
from rules.core.errors import BadInputError
from rules.helios.position import StackedCard
from rules.helios.state import Phase
from tests.helios.kit import HELIOS, SHIPPED, arrange, running, seat, setup_for

BOARD = "@ . A A" + " B" * 9


@pytest.mark.parametrize("seed", range(9))
def test_every_position_of_a_game_restores_to_the_same_table(seed):
    setup, rng = setup_for(SHIPPED, 3 + seed % 3, "dealt"), Random(seed)
    state, restored = HELIOS.start(setup), 0
    while state.actor != OVER:
        state.apply(rng.choice(state.actions()))
        if position := state.position():
            assert HELIOS.restore(setup, position) == state
            restored += 1
    assert restored > 25 * setup.seats


def test_there_is_no_position_in_the_middle_of_a_card():
    game = running(BOARD, "red Blast")
    assert game.state.position() is not None
    assert game.do("blast 1").state.position() is None


def refused(setup, position):
    with pytest.raises(BadInputError) as error:
        HELIOS.restore(setup, position)
    return str(error.value)


ELEVEN = " ".join(f"{q},0" for q in range(2, 13))


@pytest.mark.parametrize(
    ("red", "cause"),
    [
        (seat("9,9"), "no hex '9,9'"),
        (seat("1,0"), "two ships share a hex"),
        (seat(colonies="1,0"), "not on a planet"),
        (seat(colonies=ELEVEN), "more than 10 cubes"),
        (seat(colonies="2,0 2,0"), "too many cubes on a planet"),
        (seat(colonies="2,0 2,0 2,0", faction="Asia Pacifica"), "too many cubes on a planet"),
        (seat(colonies="2,0 2,0 3,0 3,0", faction="Asia Pacifica"), "too many cubes on a planet"),
        (seat(military=0), "off the end of a track"),
        (seat(military=8, technology=7), "off the end of a track"),
        (seat(technology=11), "off the end of a track"),
        (seat(hand="Blast Blast"), "its 11 action cards"),
        (seat(hand="Ruse"), "'Ruse' cannot be where it is"),
        (seat(spent="Damage"), "spent a card other than Invasion"),
        (seat(damage=26), "more Damage cards than the box"),
        (seat(new_damage=-1), "negative Damage"),
        (seat(faction="Pluto"), "'Pluto' cannot be"),
        (seat(faction="Almericians"), "two players lead one faction"),
    ],
)
def test_an_impossible_player_is_refused(red, cause):
    assert cause in refused(*arrange(BOARD, red=red, green=seat("1,0", faction="Almericians")))


def test_a_planet_has_one_owner():
    both = seat(colonies="2,0")
    assert "two players share a planet" in refused(*arrange(BOARD, red=both, green=both))


@pytest.mark.parametrize(
    ("stack", "cause"),
    [
        ("red Damage", "'Damage' cannot be"),
        ("red Ruse", "only Ganymede"),
        ("red (Blast), red (Deploy)", "more than one Ruse"),
        ("green (Ruse)", "more than one Ruse"),
        ("red Blast, red Deploy, red Training", "more cards than it has had turns"),
    ],
)
def test_an_impossible_stack_is_refused(stack, cause):
    assert cause in refused(*arrange(BOARD, stack, turn=3, green=seat(faction="Ganymede")))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"players": []}, "wrong number of players"),
        ({"round": 0}, "no round 0"),
        ({"round": 6}, "no round 6"),
        ({"turns_taken": 16}, "too many or too few turns"),
        ({"turns_taken": 14}, "before planning has ended"),
        ({"cards_resolved": 2}, "more cards have resolved"),
        ({"cards_resolved": 1}, "resolved face down"),
        ({"cards_resolved": 1, "phase": Phase.PLANNING}, "resolved during planning"),
        ({"phase": Phase.SETUP}, "setup has no turn boundary"),
        ({"phase": Phase.OVER}, "over too soon"),
        ({"initiative": [0, 1, 1]}, "misses a seat"),
        ({"first_initiative": [0, 1]}, "misses a seat"),
        ({"military_arrivals": [0, 1, 3]}, "misses a seat"),
        ({"stack": [StackedCard(seat=3, card="Blast")]}, "has no owner"),
        ({"stack": []}, "its 11 action cards"),
    ],
)
def test_an_impossible_moment_is_refused(change, cause):
    setup, position = arrange(BOARD, "red (Blast)")
    assert cause in refused(setup, replace(position, **change))
