"""What a player is told about their own waiting cards."""

import pytest

from rules.helios.cards import Card
from rules.helios.queries import forecast, future_player, reach, settles_next
from tests.helios.kit import GREEN, RED, planning, running, seat

BOARD = "@ . A A A . . . . . B B B B B B B B B B"
TEN = " ".join(f"{q},0" for q in range(10, 20))
NEIGHBOUR = seat("7,0", colonies="4,0")
NEWCOMER = seat()


def last(cards, red=NEWCOMER, green=NEIGHBOUR):
    """The outlook for the last of Red's cards."""
    stack = ", ".join(f"red {card}" for card in cards.split())
    game = planning(BOARD, stack, turn=5, red=red, green=green, blue=seat("8,0"))
    return forecast(game.view(RED))[len(cards.split()) - 1]


@pytest.mark.parametrize(
    ("cards", "red", "found"),
    [
        ("Terraform", seat(), "no planet under the ship"),
        ("Terraform Terraform", seat("2,0"), "the planet under the ship already settled"),
        ("Terraform Terraform", seat("1,0", technology=5), "no free planet under or next to"),
        ("Maneuver Terraform Terraform", seat(), "the planet already settled, unless you fly"),
        ("Maneuver Terraform", seat(colonies=TEN), "no cube left"),
        ("Training", seat(military=7), "Military capped"),
        ("Blast", seat(), "no ship in range"),
        ("Invasion", seat(colonies="3,0"), "no colony weak enough"),
        ("Maneuver Invasion", seat(military=2), "no rival colony within reach"),
    ],
)
def test_a_card_that_looks_set_to_fizzle_is_a_warning(cards, red, found):
    outlook = last(cards, red)
    assert outlook.warning
    assert outlook.text.startswith(f"{cards.split()[-1]} will find {found}")


@pytest.mark.parametrize(
    ("cards", "red", "text"),
    [
        ("Terraform", seat("2,0"), "settle under your ship"),
        ("Terraform", seat("1,0", technology=5), "settle next to your ship"),
        ("Maneuver Terraform", seat(), "settle where you fly"),
        ("Maneuver Terraform Deploy Terraform", seat(), "settle where you fly"),
        ("Training Research", seat(military=2), "raise Technology to 3"),
        ("Research Maneuver", seat(), "fly up to 3, enough to reach a free planet"),
        ("Maneuver", seat("6,0"), "fly up to 2, short of any free planet"),
        ("Maneuver", seat("2,0", colonies="3,0"), "enough to reach a free planet"),
        ("Training Deploy", seat(military=4), "can settle there"),
        ("Maneuver", seat(military=5, faction="Mars"), "can settle there"),
        ("Deploy", seat(military=5, colonies=TEN), "enough to reach a free planet"),
        ("Blast", seat("5,0"), "has a target"),
        ("Maneuver Blast", seat(), "need a ship in range"),
        ("Training Invasion", seat(colonies="3,0"), "has a target"),
        ("Terraform Invasion", seat("3,0", military=2), "has a target"),
        ("Maneuver Invasion", seat(military=6), "next to where you land"),
        ("Ruse", seat(faction="Ganymede"), "any card left in your hand"),
        ("Ruse Terraform", seat(faction="Ganymede"), "settle where you fly"),
    ],
)
def test_a_card_is_judged_after_the_cards_before_it(cards, red, text):
    outlook = last(cards, red)
    assert text in outlook.text and not outlook.warning


@pytest.mark.parametrize(
    ("cards", "red"),
    [
        ("Deploy Invasion", seat("1,0", military=5)),
        ("Maneuver Invasion", seat("1,0", military=5, faction="Mars")),
        ("Maneuver Terraform Maneuver Invasion", seat("1,0", military=2)),
        ("Terraform Invasion", seat("2,0", military=2, technology=5)),
        ("Ruse Invasion", seat("3,0", military=2, faction="Ganymede")),
    ],
)
def test_an_invasion_from_a_colony_yet_to_be_placed_is_no_warning(cards, red):
    assert not last(cards, red).warning


@pytest.mark.parametrize(
    ("card", "faction", "warned"),
    [("Training", None, True), ("(Training)", None, False), ("(Training)", "Ceres", True)],
)
def test_a_rivals_training_counts_only_if_it_can_be_seen(card, faction, warned):
    red = seat(military=2, colonies="3,0", faction=faction)
    game = planning(BOARD, f"green {card}", turn=2, red=red, green=NEIGHBOUR)
    assert forecast(game.view(RED), Card.INVASION)[1].warning == warned


def test_it_covers_only_the_seats_own_cards_and_changes_nothing():
    game = planning(BOARD, "red Training, green Research, red Terraform", turn=3, red=seat("2,0"))
    view = game.view(RED)
    assert list(forecast(view, Card.BLAST)) == [0, 2, 3]
    assert list(forecast(game.view(GREEN))) == [1]
    assert view == game.view(RED)


def test_a_flight_that_is_resolving_counts():
    outlooks = forecast(running(BOARD, "red Maneuver, red Terraform").view(RED))
    assert list(outlooks) == [1] and not outlooks[1].warning


@pytest.mark.parametrize("card", ["Terraform", "Deploy"])
def test_a_colony_that_is_being_placed_counts(card):
    red = seat("3,0", military=5)
    game = running(BOARD, f"red {card}, red Invasion", red=red, green=NEIGHBOUR)
    assert not forecast(game.view(RED))[1].warning


def test_damage_has_no_prospects():
    assert forecast(planning(BOARD).view(RED), Card.DAMAGE) == {
        0: ("Damage cannot be played", True)
    }


def reached(stack, card, red=NEWCOMER, green=NEIGHBOUR):
    game = planning(BOARD, stack, turn=5, red=red, green=green, blue=seat("19,0"))
    name = game.state.board.name
    return [" ".join(map(name, sorted(cells))) for cells in reach(game.view(RED), card)]


@pytest.mark.parametrize(
    ("stack", "card", "red", "space_planets_victims"),
    [
        ("", Card.DEPLOY, NEWCOMER, ["0,0 1,0 2,0", "2,0", ""]),
        ("red Research", Card.DEPLOY, NEWCOMER, ["0,0 1,0 2,0 3,0", "2,0 3,0", ""]),
        ("red Maneuver", Card.DEPLOY, NEWCOMER, ["0,0 1,0 2,0 3,0 4,0", "2,0 3,0", ""]),
        ("", Card.TERRAFORM, NEWCOMER, ["", "", ""]),
        ("red Deploy", Card.TERRAFORM, NEWCOMER, ["", "2,0", ""]),
        ("", Card.BLAST, seat("3,0"), ["", "", ""]),
        ("red Deploy", Card.BLAST, seat("3,0"), ["", "", "7,0"]),
        ("red Training", Card.INVASION, seat(colonies="3,0"), ["", "", "4,0"]),
        ("red Training, green Training", Card.INVASION, seat(colonies="3,0"), ["", "", ""]),
    ],
)
def test_a_cards_reach_allows_for_the_cards_before_it(stack, card, red, space_planets_victims):
    assert reached(stack, card, red) == space_planets_victims


def test_a_hand_is_judged_at_the_levels_that_the_stack_will_bring():
    view = planning(BOARD, "red Research, red Training", turn=3, red=seat(technology=2)).view(RED)
    assert (future_player(view).technology, future_player(view).military) == (3, 3)
    assert view.state.players[RED].military == 1


@pytest.mark.parametrize(
    ("stack", "red", "settles"),
    [
        ("red Maneuver, red Training, red Terraform", seat(), True),
        ("red Maneuver, red Deploy, red Terraform", seat(), False),
        ("red Maneuver, green Terraform", seat(), False),
        ("red Maneuver, red Terraform", seat(colonies=TEN), False),
        ("red Deploy", seat(military=4), False),
        ("red Deploy", seat(military=5), True),
    ],
)
def test_whether_a_colony_follows_a_flight(stack, red, settles):
    assert settles_next(running(BOARD, stack, red=red).view(RED)) is settles
