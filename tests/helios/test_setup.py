"""A new game: pieces, initiative and factions."""

from collections import Counter

import pytest

from rules.core.contract import CHANCE
from rules.core.errors import BadInputError
from rules.helios.factions import Faction
from tests.helios.kit import BLUE, GREEN, HELIOS, RED, SHIPPED, beginning

BOARD = "@ . A"
BLUE_RED_GREEN = ("initiative 2", "initiative 0", "initiative 1")


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_everyone_starts_on_the_wormhole_at_level_one_with_ten_cubes(seats):
    game = beginning(SHIPPED, seats).deal()
    assert len(game.state.players) == seats
    for who, player in enumerate(game.state.players):
        assert (game.ship(who), game.levels(who), player.supply) == ("0,0", (1, 1), 10)
        assert player.has_ruse and player.has_recon
    assert (game.state.round, game.state.turn, game.state.damage_left) == (1, 1, 25)


@pytest.mark.parametrize("seats", [2, 6])
def test_the_game_is_for_three_to_five(seats):
    with pytest.raises(BadInputError, match="3 to 5"):
        HELIOS.check_seats(seats)


def test_a_deck_has_eleven_cards_with_three_kinds_doubled():
    deck = Counter(card.title for card in beginning(BOARD).player(RED).deck)
    assert deck == Counter(
        Aggression=1, Blast=1, Deploy=1, Invasion=2, Maneuver=2, Terraform=2, Training=1, Research=1
    )


def test_the_first_initiative_is_drawn_fairly_and_its_first_disc_leads():
    game = beginning(BOARD)
    assert (game.actor, list(game.state.weights())) == (CHANCE, [1, 1, 1])
    assert game.do("initiative 2").offers() == ["initiative 0", "initiative 1"]
    game.do("initiative 0", "initiative 1").deal()
    assert game.actor == BLUE
    assert game.state.traits(GREEN) == {"starting place": "3"}


def test_factions_are_off_unless_asked_for():
    assert HELIOS.read_options({}) == {"factions": "off", "board": "standard"}
    assert [player.faction for player in beginning(BOARD).deal().state.players] == [None] * 3


def test_dealt_factions_come_by_chance_from_those_left():
    game = beginning(BOARD, factions="dealt").do(*BLUE_RED_GREEN)
    assert (game.actor, list(game.state.weights())) == (CHANCE, [1] * 10)
    game.do("faction Mars")
    assert game.player(BLUE).faction is Faction.MARS
    assert len(game.offers()) == 9 and "faction Mars" not in game.offers()


def test_chosen_factions_are_picked_from_the_last_player_to_the_first():
    game = beginning(BOARD, factions="chosen").do(*BLUE_RED_GREEN)
    assert game.actor == GREEN
    assert game.do("faction Almericians").actor == RED
    assert game.refusal("faction Almericians") == "A rival leads that faction."
    assert game.do("faction Ceres").actor == BLUE
    assert game.log(RED) == ["Green took command of Almericians.", "You took command of Ceres."]
