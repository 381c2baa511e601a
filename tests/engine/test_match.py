"""The match: checked actions, plans, undo, seats changing hands, logs and previews."""

from contextlib import contextmanager
from itertools import islice

import pytest

from engine.content.setups import set_up
from engine.match import saves
from engine.match.history import RefusedError
from engine.match.match import Match
from engine.match.preview import preview
from engine.match.seats import HUMAN, seat_players
from rules import GAMES
from rules.core.contract import OVER
from rules.core.errors import BadInputError
from rules.core.events import NOBODY
from tests.conformance.cases import EVERY_GAME
from tests.conformance.toy import PASS, SPRING, STOP, TOY
from tests.engine.matches import assert_same, decisions, new_match, played, snapshot
from tests.logs import log_texts

pytestmark = pytest.mark.usefixtures("toy_installed")
every_game = pytest.mark.parametrize("game", EVERY_GAME, ids=lambda game: game.key)

DEAL = ["chance: deal gem", "chance: deal ambush", "chance: deal gem", "chance: deal gem"]
FIRST_TURN = [*DEAL, "0: bid high", "1: bid low", "2: bid low", "chance: roll 2 3"]
LAY, ONTO_IT, TO_CAMP, TO_CHEST = ("lay", 0, 1), ("walk", 0, 1), ("walk", 0, 0), ("walk", 1, 0)


def caravan(recorded=FIRST_TURN, players=(HUMAN,) * 3, **more):
    """By default seat 0 has five moves, and only seat 1 holds an ambush."""
    return Match(TOY, set_up(TOY, 3, {}), seat_players(players), 1, recorded=recorded, **more)


@contextmanager
def refused(match, reason):
    before = snapshot(match)
    with pytest.raises(RefusedError, match=reason):
        yield
    assert snapshot(match) == before


def assert_undo_stops(match, seat, reason):
    assert reason in match.undo_refusal(seat)
    with refused(match, reason):
        match.undo(seat)


# Actions and plans


@every_game
def test_chance_never_waits_and_the_game_ends(game):
    match = new_match(game)
    assert set(decisions(match)) == {0, 1, 2}
    with refused(match, "The game is over"):
        match.play(0, STOP)


def test_a_refusal_names_the_rule_and_changes_nothing():
    match = caravan()
    with refused(match, "Walk to a hex beside you"):
        match.play(0, ("walk", 5, 5))
    with refused(match, "not your turn"):
        match.play(1, STOP)


@pytest.mark.parametrize("nonsense", [None, "pass", 3, (1, 2, 3)])
def test_something_that_is_no_action_at_all_is_refused(nonsense):
    match = new_match(GAMES["helios"])
    with refused(match, "not one of your choices"):
        match.play(match.actor, nonsense)


def test_a_value_equal_to_a_legal_action_is_played_as_that_action():
    one, other = new_match(GAMES["helios"]), new_match(GAMES["helios"])
    action = one.view(one.actor).actions()[0]
    one.play(one.actor, action)
    other.play(other.actor, tuple(action))
    assert_same(one, other)


def test_a_plan_is_played_and_undone_as_one_even_after_a_reload():
    match = caravan()
    match.play(0, ("lay", -1, 0))
    before = snapshot(match)
    match.play(0, LAY, ONTO_IT, TO_CAMP)
    assert list(map(str, match.history[-3:])) == ["0: lay 0 1", "0+ walk 0 1", "0+ walk 0 0"]
    for game in (saves.decode(saves.encode(match)).match, match):
        game.undo(0)
        assert snapshot(game) == before


def test_a_plan_with_one_bad_step_is_refused_whole():
    match = caravan()
    with refused(match, "Walk to a hex beside you"):
        match.play(0, LAY, ONTO_IT, ("walk", 5, 5))


@pytest.mark.parametrize(
    "plan",
    [(TO_CHEST, TO_CAMP), (TO_CHEST, ("walk", 5, 5)), (STOP, PASS)],
    ids=["a reveal, then a legal step", "a reveal, then an illegal step", "a reaction"],
)
def test_a_plan_cannot_run_past_what_its_player_could_not_foresee(plan):
    match = caravan()
    with refused(match, "one step at a time"):
        match.play(0, *plan)


def test_a_plan_may_end_with_a_reveal():
    match = caravan()
    match.play(0, LAY, ONTO_IT, TO_CHEST)
    assert log_texts(match, 0)[-1] == "You found the gem."


# Undo


@every_game
def test_undo_returns_exactly_to_the_moment_before(game):
    match = new_match(game, practice=True)
    for seat in islice(decisions(match), 60):
        before = snapshot(match)
        match.play(seat, match.view(seat).actions()[0])
        match.undo(seat)
        assert snapshot(match) == before


def test_undo_goes_back_step_by_step_as_far_as_the_roll():
    match = caravan()
    start = snapshot(match)
    match.play(0, LAY)
    match.play(0, ONTO_IT)
    match.undo(0)
    assert log_texts(match, 0)[-1] == "You laid a hex."
    match.undo(0)
    assert snapshot(match) == start
    assert_undo_stops(match, 0, "a roll or a draw")


def test_undo_needs_a_move():
    assert_undo_stops(caravan(DEAL), 0, "no move to take back")


def test_a_sealed_bid_can_be_taken_back_until_a_rival_bids():
    match = caravan([*DEAL, "0: bid high"])
    assert match.undo_refusal(0) is None
    match.play(1, ("bid", "low"))
    assert_undo_stops(match, 0, "a rival has decided")


def test_undo_stops_at_a_reveal():
    match = caravan()
    match.play(0, TO_CHEST)
    match.play(0, TO_CAMP)
    match.undo(0)
    assert_undo_stops(match, 0, "revealed")


def test_undo_stops_when_a_seat_changes_hands():
    match = caravan()
    match.play(0, LAY)
    match.hand_over(2, "easy")
    assert_undo_stops(match, 0, "changed hands")


def test_undo_stops_at_the_end():
    assert_undo_stops(played(caravan()), 0, "The game is over")


def test_a_forced_pass_and_a_chosen_one_are_alike_to_the_others():
    chosen = caravan()
    forced = caravan([*["chance: deal gem"] * 3, "chance: deal ambush", *FIRST_TURN[4:]])
    for match, choices in ((chosen, [SPRING, PASS]), (forced, [PASS])):
        match.play(0, STOP)
        assert match.view(0).reacting
        assert match.view(1).actions() == choices
        match.play(1, PASS)
    for seat in (0, 2):
        assert chosen.view(seat) == forced.view(seat)
        assert chosen.journal.log(seat) == forced.journal.log(seat)
        assert chosen.undo_refusal(seat) == forced.undo_refusal(seat)


@every_game
def test_a_practice_game_rewinds_from_its_end_to_its_start(game):
    match = new_match(game, practice=True)
    first, start = match.actor, snapshot(match)
    played(match)
    while match.undo_refusal(first) is None:
        match.undo(first)
        assert match.actor == first
    assert snapshot(match) == start


def test_a_practice_game_rewinds_past_a_hand_over_and_keeps_it():
    match, expected = caravan(practice=True), caravan(practice=True)
    match.play(0, LAY)
    match.hand_over(2, "easy")
    match.undo(0)
    expected.hand_over(2, "easy")
    assert_same(match, expected)


def test_a_resignation_is_final_even_in_practice():
    match = caravan(practice=True)
    match.play(0, LAY)
    match.resign(2)
    assert_undo_stops(match, 0, "changed hands")


# Seats and places


def test_a_bot_plays_out_a_resigned_seat_which_comes_last():
    match = caravan()
    match.play(0, LAY, ("lay", -1, 0), ("lay", 0, -1), ("lay", 1, -1), ("lay", -1, 1))
    match.resign(0)
    assert (match.people, match.seats[0].player, match.abandoned) == ([1, 2], "normal", False)
    assert log_texts(match, 1)[-1] == "Player 1 resigned."
    scores = played(match).view(0).scores()
    assert scores[0] == max(scores)
    assert match.places()[0] == 3
    assert 0 not in match.winners()


def test_when_the_last_person_resigns_the_game_ends_on_public_scores():
    match = caravan(players=[HUMAN, "easy", "easy"])
    match.resign(0)
    assert (match.actor, match.abandoned) == (OVER, True)
    assert match.places() == [3, 1, 1]  # seat 2's gem stays secret


def test_the_last_player_left_wins():
    match = caravan()
    match.resign(0)
    match.resign(2)
    assert (match.actor, match.winners()) == (OVER, [1])


def test_a_seat_resigns_once_and_stays_with_its_bot():
    match = caravan()
    match.resign(0)
    with refused(match, "resigned"):
        match.resign(0)
    with refused(match, "stays with its bot"):
        match.hand_over(0, HUMAN)


def test_a_result_cannot_be_changed_by_resigning_or_taking_a_seat():
    finished, abandoned = played(caravan()), caravan(players=[HUMAN, "easy", "easy"])
    abandoned.resign(0)
    with refused(finished, "The game is over"):
        finished.resign(finished.winners()[0])
    with refused(abandoned, "The game is over"):
        abandoned.hand_over(1, HUMAN)


def test_handing_the_last_persons_seat_to_a_bot_does_not_end_the_game():
    match = caravan(players=[HUMAN, HUMAN, "easy"])
    match.resign(1)
    match.hand_over(0, "hard")
    assert match.actor == saves.decode(saves.encode(match)).match.actor == 0


def test_a_seat_passes_between_a_person_and_a_bot():
    match = caravan()
    view = match.view(1)
    match.hand_over(1, "hard")
    match.hand_over(1, "hard")
    assert match.people == [0, 2]
    match.hand_over(1, HUMAN)
    assert (match.people, match.view(1)) == ([0, 1, 2], view)
    assert log_texts(match, 1)[-2:] == [
        "Your seat went to the Hard bot.",
        "Your seat went to a person.",
    ]
    with pytest.raises(BadInputError, match="not 'wizard'"):
        match.hand_over(1, "wizard")


def test_a_stand_in_is_logged_and_saved():
    match = caravan(players=["hard", HUMAN, HUMAN])
    match.note_stand_in(0, "hung")
    assert log_texts(match, 1)[-1] == "Altair’s bot took too long, so a stand-in made this move."
    assert_same(saves.decode(saves.encode(match)).match, match)


def test_tied_seats_share_a_place():
    match = caravan()
    while match.actor != OVER:
        match.play(match.actor, match.view(match.actor).actions()[-1])
    assert match.view(0).scores() == [1, 0, 1]
    assert (match.places(), match.winners()) == ([1, 3, 1], [0, 2])


# Logs and previews


def test_each_seat_has_its_own_log():
    match = caravan([*DEAL, "0: bid high", "1: bid low"])
    assert log_texts(match, 0) == ["You drew the gem.", "You bid high."]
    assert log_texts(match, 1) == ["You drew the ambush.", "You bid low."]
    assert log_texts(match, NOBODY) == match.journal.log(NOBODY) == []
    match.play(2, ("bid", "low"))
    assert log_texts(match, 1)[2:5] == [
        "Player 1 had bid high.",
        "You had bid low.",
        "Player 3 had bid low.",
    ]


def test_a_transition_shows_the_table_on_each_side_of_an_event_that_the_seat_saw():
    match = caravan()
    match.play(0, LAY, ONTO_IT)
    laid = match.journal.transition(1, match.last_decision(0))
    assert (laid.event.kind, laid.before.scores(), laid.after.scores()) == (
        "lay",
        [0, 0, 0],
        [1, 0, 0],
    )
    assert laid.event == match.journal.log(1)[-2]
    assert match.journal.transition(1, 0) is None


def test_a_preview_follows_a_plan_and_changes_nothing():
    match = caravan()
    before = snapshot(match)
    assert [event.kind for event in preview(match.view(0), LAY, ONTO_IT)] == [
        "lay",
        "walk",
    ]
    assert snapshot(match) == before


def test_a_preview_stops_at_a_reveal_and_at_a_change_of_actor():
    view = caravan().view(0)
    assert [event.kind for event in preview(view, TO_CHEST, TO_CAMP)] == ["walk"]
    assert preview(view, STOP, SPRING) == []
    assert preview(caravan().view(1), LAY) == []
