"""The order of a round, the Status Report and initiative."""

import pytest

from rules.core.contract import CHANCE, OVER
from rules.helios.cards import ACTION_DECK, Card
from rules.helios.state import Phase
from tests.helios.kit import BLUE, GREEN, ORANGE, RED, beginning, planning, running, seat

BOARD = "@ . A A . ."


def test_a_game_is_five_rounds_of_five_turns_each_in_initiative_order():
    game = beginning(BOARD).do("initiative 1", "initiative 2", "initiative 0")
    turns, expected = [], []
    while game.deal().actor != OVER:
        state = game.state
        if state.phase is Phase.OPERATIONS:
            game.do("pass")
            continue
        if not state.turns_taken:
            expected += [(state.round, t, who) for t in range(1, 6) for who in state.initiative]
        turns.append((state.round, state.turn, game.actor))
        game.do(game.offers()[0])
    assert turns == expected
    assert (len(turns), turns[0], turns[-1][0]) == (75, (1, 1, GREEN), 5)


def test_the_stack_runs_in_the_order_that_it_was_played():
    stack = "green Research, red (Training), green Training"
    game = planning(BOARD, stack, turn=5, to_play=BLUE, blue=seat(hand="Research"))
    assert game.do("play Research").log()[1:7] == [
        "The stack began to run.",
        "Green researched: Tech 1 to 2.",
        "Red’s face-down card was Training.",
        "Red trained: Military 1 to 2.",
        "Green trained: Military 1 to 2.",
        "Blue researched: Tech 1 to 2.",
    ]


def test_the_report_returns_every_card_to_its_deck_and_refreshes_ruse_and_recon():
    red = seat(hand="Blast Deploy", spent="Invasion", recon=False)
    game = running(BOARD, "red (Training), green Research", red=red)
    assert (game.state.round, game.actor) == (2, CHANCE)
    for player in game.state.players:
        assert (player.deck, player.hand, player.spent) == (ACTION_DECK, (), ())
        assert player.has_ruse and player.has_recon


def test_damage_old_and_new_is_shuffled_in():
    game = running(BOARD, "", red=seat(hand="Damage", damage=1, new_damage=1))
    assert (game.player(RED).deck.count(Card.DAMAGE), game.player(RED).new_damage) == (3, 0)


@pytest.mark.parametrize(
    ("military", "technology", "cards"), [(3, 3, 7), (4, 3, 8), (3, 4, 8), (4, 4, 9), (10, 10, 9)]
)
def test_a_hand_is_seven_and_one_more_for_each_track_at_four(military, technology, cards):
    game = running(BOARD, "", red=seat(military=military, technology=technology)).deal()
    assert len(game.player(RED).hand) == cards


def test_a_thin_deck_is_drawn_whole():
    red = seat(jettisoned="Maneuver Maneuver Invasion Invasion Blast")
    assert len(running(BOARD, "", red=red).deal().player(RED).hand) == 6


def test_the_weakest_military_leads_the_next_round():
    players = {"red": seat(military=3), "green": seat(military=5), "orange": seat(military=2)}
    game = running(BOARD, "", seats=4, blue=seat(technology=9), **players)
    assert game.state.initiative == (BLUE, ORANGE, RED, GREEN)
    assert game.deal().actor == BLUE


def test_on_one_level_the_latest_to_arrive_leads():
    game = running(BOARD, "red Training, blue Training, green Training")
    assert game.state.initiative == (GREEN, BLUE, RED)


def test_discs_that_never_moved_keep_their_first_order():
    game = running(BOARD, "red Research", order=(BLUE, GREEN, RED))
    assert game.state.initiative == (BLUE, GREEN, RED)


def test_a_disc_stopped_by_the_cap_keeps_its_place():
    capped = seat(military=7)
    game = running(BOARD, "blue Training", red=capped, green=capped, blue=capped)
    assert game.state.initiative == (RED, GREEN, BLUE)


def test_a_level_from_recon_counts_as_arriving():
    game = planning(BOARD, turn=5, to_play=BLUE, red=seat(military=2))
    game.do("recon").deal().do("raise Military")
    assert game.state.initiative == (GREEN, BLUE, RED)


def test_initiative_holds_until_the_report():
    game = running(BOARD, "red Training, green Maneuver")
    assert game.state.initiative == (RED, GREEN, BLUE)
    assert game.do("pass").state.initiative == (GREEN, BLUE, RED)
