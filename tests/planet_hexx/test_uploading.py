"""Uploading, and winning."""

from rules.core.contract import OVER
from rules.planet_hexx.uploading import checklist, story
from tests.planet_hexx.kit import FIVE_UPLOADS, GREEN, RED, seat, turn


def test_an_upload_spends_three_data_to_move_a_hex_from_the_hand_to_a_matching_edge():
    game = turn(red=seat(data=4, hand="Skeleton Key")).do("upload Skeleton Key")
    player = game.state.players[RED]
    assert (game.data(), game.hand(), game.actions_left) == (1, [], 2)
    assert player.edges[player.uploads.index(game.state.pack.number("Skeleton Key"))] == "object"
    assert game.state.scores() == [1, 0]


def test_mistake_you_cannot_upload_from_a_planet():
    game = turn(red=seat("D", data=9))
    assert "must be stopped on a Space hex" in game.refusal("upload Big Empty")


def test_you_cannot_upload_in_the_middle_of_a_move():
    game = turn("D @ a b", red=seat(data=9)).move(2, "a")
    assert "Finish your Move first" in game.refusal("upload Big Empty")


def test_an_upload_needs_the_data():
    game = turn(red=seat(data=2))
    assert game.refusal("upload Big Empty") == "That upload costs 3 data, and you have 2."


def test_an_upload_needs_an_empty_edge_of_the_hexs_type():
    game = turn(red=seat(data=9, hand="Big Empty, Wormhole")).do("upload Big Empty")
    assert game.refusal("upload Wormhole") == "Your mission file has no empty Space edge."


def test_the_checklist_gives_each_requirement_apart():
    game = turn(red=seat("D", data=2, hand="Rubber Chicken"))
    needs = checklist(game.state, RED, game.state.pack.number("Rubber Chicken"))
    assert (needs.on_space, needs.cost, needs.affordable, needs.edge) == (False, 2, True, 3)
    assert not needs.ready


def test_mistake_the_text_of_an_uploaded_hex_is_ignored():
    game = turn(red=seat(data=6, hand="Space Pirate, Toll Booth"), green=seat(data=3))
    game.do("upload Space Pirate", "upload Toll Booth")
    assert (game.data(), game.data(GREEN)) == (0, 3)
    assert "its text is ignored" in game.refusal("event Space Pirate")


def test_an_upload_effect_is_the_only_text_that_counts():
    game = turn(red=seat(data=3, hand="Moon Cow")).do("upload Moon Cow")
    assert (game.data(), game.cubes("D")) == (1, 5)


def test_a_discount_lapses_with_the_turn():
    game = turn("D @ G a", G="Gossip Nebula", red=seat(data=2)).move(2, "G a")
    assert "upload Big Empty" in game.offers()
    assert "costs 3 data" in game.end_turn().end_turn().refusal("upload Big Empty")


def test_the_sixth_upload_ends_the_game_at_once_and_wins_it():
    red = seat(data=3, hand="Moon Cow", uploads=FIVE_UPLOADS)
    game = turn(red=red, green=seat(data=50)).do("upload Moon Cow")
    assert (game.actor, game.state.winners()) == (OVER, [RED])
    assert (game.data(), game.hand()) == (0, [])


def test_the_winner_reads_the_story_with_the_names_of_the_uploads_in_its_blanks():
    game = turn(red=seat(data=3, hand="Space Pirate", uploads=FIVE_UPLOADS))
    assert story(game.state, RED).endswith("and the ____ caught the bouquet.")
    game.do("upload Space Pirate")
    assert game.log()[-1] == (
        "Red completed the mission. “We came in peace to Clingy Moon, by way of the Big Empty. "
        "There I greeted the Moon Cow with our most sacred gift, the Skeleton Key. It turns out "
        "that this is how they propose. Apart from the Time Loop it was a lovely wedding, and the "
        "Space Pirate caught the bouquet.”"
    )
