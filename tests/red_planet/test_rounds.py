"""Choosing, the countdown, the ships' comings and goings, and the round track."""

from rules.core.contract import CHANCE, OVER
from rules.red_planet import events, queries
from tests.red_planet.kit import BLUE, GREEN, RED, seat, table, titles, turn, zone


def order(game):
    return [event.seat for event in game.finish_round().told(events.TurnBegan)]


def test_nothing_resolves_until_everyone_has_chosen():
    game = table().choose("Recruiter", "Pilot")
    assert (game.actor, game.told(events.NumberCalled)) == (BLUE, [])
    assert game.choose("Soldier").actor == RED


def test_characters_resolve_from_nine_down_to_one():
    game = table().choose("Pilot", "Recruiter", "Saboteur")
    assert order(game) == [GREEN, BLUE, RED]
    calls = [(event.character, event.seats) for event in game.told(events.NumberCalled)]
    assert calls == [(n, {9: (GREEN,), 5: (BLUE,), 1: (RED,)}.get(n, ())) for n in range(9, 0, -1)]


def test_equal_numbers_resolve_clockwise_from_the_first_player():
    assert order(table(first=GREEN).choose("Soldier", "Soldier", "Soldier")) == [GREEN, BLUE, RED]


def test_the_lowest_number_becomes_first_player():
    assert table().choose("Explorer", "Soldier", "Scientist").finish_round().state.first == GREEN


def test_among_equal_lowest_numbers_the_last_to_resolve_becomes_first_player():
    game = table(first=BLUE).choose("Soldier", "Explorer", "Soldier").finish_round()
    assert game.state.first == RED
    assert "Red became first player." in game.log()


def test_a_used_character_stays_spent():
    game = turn("Explorer").finish_round()
    assert (game.state.round, titles(game.player(RED).spent)) == (2, ["Explorer"])
    assert game.refusal("choose", 8) == "Your Explorer is spent until after round 5."


def test_all_characters_return_after_round_five_and_only_then():
    game, hands = table(), []
    while game.actor != OVER:
        hands.append(len(game.player(RED).hand))
        game.finish_round()
    assert hands == [9, 8, 7, 6, 5, 9, 8, 7, 6, 5]
    assert table(round=7).refusal("choose", 9).endswith("for the rest of the game.")


def test_a_full_ship_launches_at_once_and_cannot_be_touched():
    game = table("Hellas 2 G, Ausonia 4 R, Phobos 4").choose("Explorer", "Saboteur", "Femme Fatale")
    game.do("board 0")
    assert game.state.docks[0].launched
    assert game.options == ["sabotage 1", "sabotage 2", "skip"]
    assert game.refusal("sabotage", 0) == "That ship has lifted off, and is out of reach."
    assert game.do("skip").options == ["replace 1, 0", "skip"]


def test_a_launched_ship_lands_only_when_every_character_has_acted():
    game = turn("Soldier", "Hellas 2 G, Ausonia 4, Phobos 4").do("board 0")
    assert game.at("Hellas") == ""
    assert (RED, "There was no rival in any zone to destroy.") in game.lines()
    assert queries.on_the_way(game.state, zone("Hellas")) == (1, 1, 0)
    assert game.finish_round().at("Hellas") == "RG"


def test_ships_with_room_leave_at_the_end_of_the_round():
    game = table("Hellas 4 RR, Hellas 3 G, Phobos 4 B", "Hellas B").finish_round()
    assert (game.at("Hellas"), game.at("Phobos")) == ("RRGB", "B")
    assert "Ships reached Hellas and Phobos." in game.log()


def test_every_dock_is_refilled_from_the_deck():
    game = table().lift_off()
    assert game.state.docks == [None] * 3
    assert (sum(game.odds.values()), game.odds["ship 3"]) == (33, 2)
    assert "ship 4, Hellas" not in game.options
    game.do("ship 3", "ship 2, Hellas", "ship 3")
    assert [ship[:3] for ship in game.state.docks] == [
        (-1, 3, ()),
        (zone("Hellas"), 2, ()),
        (-1, 3, ()),
    ]


def test_used_ships_are_reshuffled_only_when_the_deck_runs_out():
    game = table()
    state = game.state
    state.ship_deck, state.used_ships = state.ship_deck[:1], state.ship_deck[1:]
    assert game.lift_off().options == ["ship 2"]
    assert sum(game.do("ship 2").odds.values()) == 35
    assert state.used_ships == ()


def test_an_unknown_destination_is_drawn_from_the_tokens_at_launch():
    game = turn("Travel Agent", "unknown 2 G, unknown 2 B, Phobos 4").do("board 0")
    assert game.actor == CHANCE
    assert list(game.odds.values()) == [2] * 10
    game.do("destination Phobos", "board 1")
    assert game.odds["destination Phobos"] == 1
    game.do("destination Hellas").finish_round()
    assert (game.at("Phobos"), game.at("Hellas")) == ("RG", "RB")


def test_an_unknown_ship_that_never_fills_draws_its_destination_at_the_end():
    game = table("unknown 4 G, Hellas 2, Phobos 4").lift_off().do("destination Ausonia")
    assert game.at("Ausonia") == "G"
    assert "Ship 1 (destination unknown) lifted off for Ausonia." in game.log()


def test_the_lost_never_come_back():
    game = table(red=seat(lost=3)).idle_until(lambda state: False)
    assert (game.player(RED).lost, game.player(RED).supply) == (3, 19)
    assert (game.actor, game.state.round) == (OVER, 10)
