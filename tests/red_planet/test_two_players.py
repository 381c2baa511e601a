"""Two players, each of whom also runs a neutral colour. Red runs Blue, and Green runs Orange."""

import pytest

from engine.content.setups import new_game
from rules.core.contract import CHANCE
from rules.core.events import NOBODY, Voice
from rules.red_planet import events as ev
from rules.red_planet.characters import Character
from scenes.coach.cards import contrast
from tests.red_planet.kit import BLUE, GREEN, NAMES, ORANGE, PAD, RED, Game, seat, table

both_editions = pytest.mark.parametrize("boxed", [False, True], ids=["standard", "boxed"])


def duel(zones="", **details):
    return table(f"{PAD}, Syrtis Major 4", zones, two=True, **details)


@pytest.mark.parametrize("edition", ["standard", "boxed"])
def test_four_colours_start_on_four_docks_and_only_the_seats_get_missions(edition):
    game = Game(new_game("red-planet", 2, edition=edition))
    game.idle_until(lambda state: state.phase == "choosing")
    assert sorted(game.crew(dock) for dock in range(4)) == ["B", "G", "O", "R"]
    assert [len(player.cards) for player in game.state.players] == [1, 1, 0, 0]


def test_a_game_with_no_number_of_seats_still_has_three():
    assert len(new_game("red-planet").scores()) == 3


@both_editions
def test_a_neutral_character_is_drawn_from_its_own_hand_and_nobody_sees_it_early(boxed):
    game = duel(round=2, boxed=boxed, blue=seat(spent=["Explorer"])).choose("Explorer", "Pilot")
    assert (game.actor, set(game.odds.values()), len(game.odds)) == (CHANCE, {1}, 8)
    assert "choose Explorer" not in game.options
    game.choose("Soldier", "Pilot")
    for viewer in (RED, GREEN, NOBODY):
        assert game.state.view(viewer).state.players[BLUE].chosen is Character.HIDDEN
        assert [e.character for e in game.seen(viewer) if e.seat == BLUE] == [Character.HIDDEN]


@both_editions
def test_a_seat_decides_for_its_neutral_colour_which_must_board(boxed):
    game = duel(boxed=boxed).choose("Pilot", "Pilot", "Pilot", "Explorer")
    assert (game.actor, game.options) == (GREEN, [f"board {dock}" for dock in range(4)])
    assert game.refusal("skip") == "A neutral colour must board if it can."
    assert game.state.view(GREEN).prompt(Voice(NAMES, GREEN)).startswith("For your neutral colour")
    game.do("board 0")
    assert (game.crew(0), [p.supply for p in game.state.players]) == ("O", [22, 22, 22, 21])


@both_editions
def test_a_neutral_scientist_draws_no_event(boxed):
    game = duel(boxed=boxed).choose("Pilot", "Pilot", "Scientist", "Pilot")
    game.do(*["board 0"] * (2 if boxed else 1))
    assert game.state.acting == RED


@both_editions
def test_neutral_colours_contest_majorities_and_cannot_win(boxed):
    zones = "Hellas RBB ice, Ausonia GO ice, Mare Serpentis R ice"
    game = duel(zones, round=10, boxed=boxed, blue=seat(ice=9))
    game.choose("Pilot", "Pilot", "Pilot", "Pilot").idle_until(lambda state: state.phase == "over")
    paid = {game.state.board.zones[e.zone]: (e.leaders, e.each) for e in game.told(ev.Produced)}
    assert (paid["Hellas"], paid["Ausonia"]) == (((BLUE,), 3), ((GREEN, ORANGE), 1))
    assert game.told(ev.MonopolyScored)[0].leaders == (BLUE,)
    assert (game.state.scores(), game.state.winners()) == ([3, 1], [RED])


def test_the_review_says_that_a_move_was_a_neutrals():
    game = table("Hellas 4, Ausonia 4, Phobos 4, Syrtis Major 4", two=True)
    game.choose("Pilot", "Pilot", "Travel Agent", "Pilot")
    plans = [(action,) for action in game.state.actions()[:2]]
    assert contrast(game.wording(RED, NAMES[:2]), *plans) == (
        "For Neutral Green: Boarded Ship 1 (Hellas).",
        "For Neutral Green: Boarded Ship 2 (Ausonia).",
    )


def test_a_neutral_colour_may_become_first_player():
    game = duel().choose("Explorer", "Explorer", "Pilot", "Explorer").finish_round()
    assert (game.state.first, game.state.clockwise()) == (BLUE, [BLUE, ORANGE, RED, GREEN])
