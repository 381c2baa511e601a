"""The components, and setting them up."""

from collections import Counter
from random import Random

import pytest

from engine.content.setups import new_game
from rules.core.contract import CHANCE
from rules.core.errors import BadInputError
from rules.red_planet.pack import is_instant
from rules.red_planet.state import Phase
from tests.red_planet.kit import BLUE, BOARD, GREEN, RED, Game, card, titles, zone

SHIPS = ("ship 2, Hellas", "ship 3, Phobos", "ship 4, Hellas")
ORDER = ("astronaut 2", "astronaut 0", "astronaut 1")
DEAL = (
    *("draw Grand Tour", "draw Full Assay"),
    *("draw Company Town", "draw Heart of Mars"),
    *("draw Lord of Phobos", "draw Empire Builder"),
)
RING = (
    "Ausonia",
    "Hellas",
    "Tritonis Sinus",
    "Mare Tyrrhenum",
    "Sinus Sabaeus",
    "Mare Serpentis",
    "Vastitas Borealis",
)


def fresh(seats=3):
    return Game(new_game("red-planet", seats))


@pytest.mark.parametrize("seats", [1, 7])
def test_the_game_is_for_two_to_six(seats):
    with pytest.raises(BadInputError, match="2 to 6 players"):
        fresh(seats)


def test_two_central_zones_are_ringed_by_seven_and_phobos_touches_nothing():
    centre = {zone("Syrtis Major"), zone("Valles Marineris")}
    for index, name in enumerate(RING):
        near = set(BOARD.neighbours[zone(name)])
        assert near - centre == {zone(RING[index - 1]), zone(RING[(index + 1) % 7])}
        assert near & centre
    assert zone("Valles Marineris") in BOARD.neighbours[zone("Syrtis Major")]
    assert len(BOARD.zones) == 10
    assert BOARD.neighbours[zone("Phobos")] == ()
    assert not any(zone("Phobos") in near for near in BOARD.neighbours)


def test_each_zone_has_three_ships_and_six_more_have_no_destination():
    known = {(to, seats): 1 for to in range(10) for seats in (2, 3, 4)}
    assert Counter(ship[:2] for ship in BOARD.ships) == known | {(-1, n): 2 for n in (2, 3, 4)}


def test_the_thirty_events_all_differ():
    families = Counter(face.family for face in BOARD.cards)
    assert families == {"mission": 13, "discovery": 13, "action": 4}
    workings = {
        (face.family, getattr(face, "count", None), getattr(face, "effects", None))
        for face in BOARD.cards
    }
    assert len(workings) == len({face.picture for face in BOARD.cards}) == 30
    assert sum(map(is_instant, BOARD.cards)) == 7
    assert {mission.points for mission in BOARD.pack.missions} == {5, 6, 7, 8, 9}


@pytest.mark.parametrize("seats", [3, 4, 5, 6])
def test_there_is_a_dock_for_each_player_with_one_astronaut_aboard(seats):
    state = fresh(seats).idle_until(lambda state: state.actor != CHANCE).state
    assert sorted(ship.crew for ship in state.docks) == [(seat,) for seat in range(seats)]
    for player in state.players:
        assert (player.supply, titles(player.hand)) == (21, titles())
        assert list(player.hand) == [9, 8, 7, 6, 5, 4, 3, 2, 1]


def test_no_starting_ship_has_an_unknown_destination():
    game = fresh()
    assert len(game.odds) == 30
    assert all("," in option for option in game.options)
    assert len(game.do(*SHIPS).state.ship_deck) == 33


def test_the_astronauts_board_in_random_order_and_the_leftmost_is_first_player():
    game = fresh().do(*SHIPS)
    assert game.odds == {"astronaut 0": 1, "astronaut 1": 1, "astronaut 2": 1}
    game.do(*ORDER)
    assert [game.crew(dock) for dock in range(3)] == ["B", "R", "G"]
    assert game.state.first == BLUE


def test_each_player_is_dealt_two_missions_and_keeps_one():
    game = fresh().do(*SHIPS, *ORDER)
    assert game.options == [f"draw {mission.name}" for mission in BOARD.pack.missions]
    game.do(*DEAL)
    assert (game.actor, game.options) == (RED, ["keep Grand Tour", "keep Full Assay"])
    assert game.refusal("keep", card("Company Town")) == "Keep one of the cards that you drew."
    game.do("keep Full Assay", "keep Company Town")
    assert (game.held(RED), game.held(GREEN)) == (["Full Assay"], ["Company Town"])


def test_a_player_alone_remembers_that_no_rival_began_with_the_mission_it_returned():
    state = fresh().do(*SHIPS, *ORDER, *DEAL, "keep Full Assay", "keep Company Town").state
    rng = Random(0)

    def guessed(viewer):
        return {state.view(viewer).sample(rng).players[GREEN].cards[0] for _ in range(100)}

    assert card("Grand Tour") in guessed(BLUE) - guessed(RED)
    assert state.view(BLUE).state.players[RED].returned is None


def test_the_missions_not_kept_join_the_discoveries_and_actions_in_the_deck():
    kept = ("Full Assay", "Company Town", "Empire Builder")
    state = fresh().do(*SHIPS, *ORDER, *DEAL, *(f"keep {name}" for name in kept)).state
    assert set(state.event_deck) == set(range(30)) - set(map(card, kept))
    assert (state.phase, state.round, state.resources) == (Phase.CHOOSING, 1, [None] * 10)
