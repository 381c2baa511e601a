"""The final count."""

import pytest

from rules.core.contract import OVER
from tests.helios.kit import BLUE, GREEN, RED, running, seat

BOARD = "@ A A B B C"


def ended(**players):
    game = running(BOARD, "", round=5, **players)
    assert (game.actor, game.offers()) == (OVER, [])
    return game


def test_colonies_sectors_and_supremacy_add_and_damage_subtracts():
    game = ended(
        red=seat(colonies="1,0 2,0 3,0", damage=1, hand="Damage", new_damage=1),
        green=seat(colonies="4,0", technology=2, jettisoned="Damage"),
    )
    assert game.view(BLUE).breakdown() == {
        "Colonies": [3, 1, 0],
        "Sectors": [2, 1, 0],
        "Supremacy": [0, 1, 0],
        "Damage": [-3, 0, 0],
    }
    assert game.state.scores() == game.view(BLUE).scores() == [2, 3, 0]
    assert game.state.winners() == [GREEN]


@pytest.mark.parametrize(
    ("red", "green", "scores", "named"),
    [
        (seat(technology=5), seat(technology=4, military=7), [1, 0, 0], "Red"),
        (seat(technology=5), seat(technology=5, military=2), [0, 1, 0], "Green"),
        (seat(technology=5), seat(technology=5), [1, 1, 0], "Red and Green"),
    ],
)
def test_supremacy_goes_by_technology_then_military_then_to_all_tied(red, green, scores, named):
    game = ended(red=red, green=green)
    assert game.state.scores() == scores
    assert game.log() == [f"The game ended. Technological Supremacy went to {named}."]


def test_supremacy_is_not_counted_before_the_end():
    game = running(BOARD, "red Maneuver", round=5, red=seat(technology=5))
    assert game.state.scores() == [0, 0, 0]


@pytest.mark.parametrize(("military", "winners"), [(3, [GREEN]), (2, [RED, GREEN])])
def test_a_tied_game_goes_to_the_higher_military_or_is_shared(military, winners):
    game = ended(
        red=seat(colonies="1,0", military=2),
        green=seat(colonies="3,0", military=military),
        blue=seat(military=7),
    )
    assert game.state.winners() == winners


@pytest.mark.parametrize(("viewer", "counted"), [(RED, 0), (GREEN, -1)])
def test_only_its_owner_counts_jettisoned_damage_off_the_running_score(viewer, counted):
    red = seat(colonies="1,0", damage=2, jettisoned="Damage")
    view = running(BOARD, "red Maneuver", red=red).view(viewer)
    assert view.scores() == [-1, 0, 0]
    assert sum(source[RED] for source in view.breakdown().values()) == counted
