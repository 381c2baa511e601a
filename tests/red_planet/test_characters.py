"""The nine characters."""

import pytest

from engine.match.match import Checkpoint, Match
from engine.match.seats import seat_players
from rules.red_planet import queries
from rules.red_planet.actions import Action, Verb
from tests.red_planet.kit import (
    BLUE,
    GREEN,
    RED,
    RED_PLANET,
    arrange,
    card,
    seat,
    table,
    titles,
    turn,
    zone,
)

HELLAS, AUSONIA, PHOBOS = zone("Hellas"), zone("Ausonia"), zone("Phobos")
BUSY = "Hellas 4 G, Ausonia 4 B, Phobos 4"


@pytest.mark.parametrize("character", titles())
def test_every_part_of_every_effect_may_be_skipped(character):
    game = turn(character, BUSY, "Hellas R, Ausonia G")
    before = game.state.copy()
    while game.actor == RED:
        game.do("skip")
    after = game.state
    assert (after.docks, after.astronauts) == (before.docks, before.astronauts)
    assert game.log()[-2].startswith("Red skipped “")


@pytest.mark.parametrize(
    ("character", "verb"),
    [
        ("Explorer", "move"),
        ("Scientist", "research"),
        ("Secret Agent", "pick"),
        ("Soldier", "shoot"),
        ("Pilot", "redirect"),
    ],
)
def test_one_astronaut_boards_and_then_comes_the_second_part(character, verb):
    game = turn(character, BUSY, "Hellas R, Ausonia G")
    assert game.options == ["board 0", "board 1", "board 2", "skip"]
    assert game.refusal(verb) == "For now you may only board a ship, or skip that."
    game.do("board 1")
    assert (game.crew(1), game.player(RED).supply) == ("BR", 20)
    assert {option.split()[0] for option in game.options} == {verb, "skip"}


def test_with_an_empty_supply_only_the_second_part_happens():
    game = turn("Soldier", BUSY, "Ausonia G", red=seat(lost=22))
    assert game.options == ["shoot Ausonia, 1", "skip"]
    assert (RED, "There was no astronaut left in the supply.") in game.lines()


def test_with_every_ship_gone_only_the_second_part_happens():
    game = table("Hellas 2 R, Ausonia 2 R, Phobos 2 R", "Hellas R")
    game.choose("Recruiter", "Soldier", "Pilot").do("board 0", "board 1", "board 2")
    assert (game.actor, game.options) == (GREEN, ["shoot Hellas, 0", "skip"])
    no_room = "There was no room to board: every ship had lifted off or been blown up."
    assert (GREEN, no_room) in game.lines()


def test_the_recruiter_boards_each_ship_once():
    game = turn("Recruiter", BUSY).do("board 2")
    assert game.refusal("board", 2) == "Each ship takes only one of your recruits."
    game.do("board 0", "board 1")
    assert ([game.crew(dock) for dock in range(3)], game.actor) == (["GR", "BR", "R"], GREEN)


def test_the_recruiter_may_stop_short_and_must_when_the_supply_runs_out():
    assert turn("Recruiter").do("board 1", "skip").player(RED).supply == 21
    assert turn("Recruiter", red=seat(lost=20)).do("board 1", "board 2").actor == GREEN


def test_one_plan_boards_every_ship_even_if_one_must_draw_its_destination():
    setup, position = arrange("unknown 2 G, Hellas 2 B, Phobos 4")
    start = Checkpoint(position, {}, {})
    match = Match(RED_PLANET, setup, seat_players(["human"] * 3), 1, start=start)
    assert queries.recruit_all(match.view(RED).state) == ()
    for index, number in enumerate((9, 1, 1)):
        match.play(index, Action(Verb.CHOOSE, number))
    match.play(RED, *queries.recruit_all(match.view(RED).state))
    assert [ship.crew for ship in match.view(RED).state.docks] == [(1, 0), (2, 0), (0,)]


def test_the_explorer_moves_up_to_three_of_its_own_astronauts():
    game = turn("Explorer", zones="Hellas RRRRG").do("skip")
    game.do("move Hellas, Ausonia", "move Hellas, Ausonia", "move Hellas, Tritonis Sinus")
    assert [game.at(name) for name in ("Hellas", "Ausonia", "Tritonis Sinus")] == ["RG", "RR", "R"]
    assert game.actor == GREEN


def test_the_explorer_moves_only_its_own_between_adjacent_zones_of_mars():
    game = turn("Explorer", zones="Hellas R, Ausonia G, Phobos R").do("skip")
    assert game.refusal("move", AUSONIA, HELLAS) == "You have no astronaut there."
    assert "touches its own" in game.refusal("move", HELLAS, zone("Mare Serpentis"))
    assert "Phobos touches no zone" in game.refusal("move", PHOBOS, HELLAS)
    assert "Phobos touches no zone" in game.refusal("move", HELLAS, PHOBOS)


def test_each_explorer_takes_one_step_but_one_who_was_there_before_may_go():
    game = turn("Explorer", zones="Hellas RR, Ausonia R").do("skip", "move Hellas, Ausonia")
    game.do("move Ausonia, Vastitas Borealis")
    assert game.refusal("move", AUSONIA, HELLAS) == "Each astronaut takes only one step."


def test_the_scientist_draws_two_events_keeps_one_and_discards_the_other():
    game = turn("Scientist").do("skip", "research")
    assert sum(game.odds.values()) == 27
    game.do("draw Dynamite", "draw Red Weed")
    assert game.options == ["keep Dynamite", "keep Red Weed"]
    game.do("keep Red Weed")
    assert (game.held(RED)[1:], game.player(RED).discarded) == (["Red Weed"], (card("Dynamite"),))
    assert card("Dynamite") not in game.state.event_deck


def test_the_scientist_draws_what_is_left_of_a_short_deck():
    game = table().choose("Scientist", "Scientist", "Pilot")
    game.state.event_deck = (card("Red Weed"),)
    game.do("skip", "research", "draw Red Weed", "keep Red Weed", "skip")
    assert (GREEN, "There was no event card left to draw.") in game.lines()


def test_the_secret_agent_swaps_any_two_astronauts_even_between_rivals():
    game = turn("Secret Agent", zones="Hellas GG, Mare Serpentis B").do("skip")
    game.do("pick Hellas, 1", "swap Mare Serpentis, 2")
    assert (game.at("Hellas"), game.at("Mare Serpentis")) == ("GB", "G")


def test_a_swap_needs_two_colours_in_two_zones_of_mars():
    game = turn("Secret Agent", zones="Hellas RG, Ausonia R, Phobos B").do("skip")
    assert game.options == ["pick Ausonia, 0", "pick Hellas, 1", "skip"]
    assert game.refusal("pick", PHOBOS, BLUE) == "A swap cannot reach Phobos."
    assert "another colour" in game.refusal("pick", HELLAS, RED)
    game.do("pick Ausonia, 0")
    assert game.options == ["swap Hellas, 1", "skip"]
    assert "different colours" in game.refusal("swap", HELLAS, RED)
    assert "different zones" in game.refusal("swap", AUSONIA, GREEN)
    assert game.refusal("swap", PHOBOS, BLUE) == "A swap cannot reach Phobos."


def test_the_saboteur_sends_all_aboard_to_the_memorial_and_boards_nobody():
    game = turn("Saboteur", "Hellas 4 GGR, Ausonia 4 B, Phobos 4").do("sabotage 0")
    assert [player.lost for player in game.state.players] == [1, 2, 0]
    assert (game.actor, game.player(RED).supply) == (GREEN, 21)
    assert "Red blew up Ship 1 (Hellas), with 3 astronauts aboard." in game.log()


def test_a_sabotaged_dock_stays_empty_until_the_refill():
    game = turn("Saboteur", BUSY).do("sabotage 0")
    assert game.refusal("board", 0) == "That dock is empty until the next round."
    assert all(game.finish_round().state.docks)
    assert game.at("Hellas") == ""


def test_the_femme_fatale_takes_the_seat_of_a_rival_who_goes_to_the_memorial():
    game = turn("Femme Fatale", "Hellas 4 GBG, Ausonia 4 R, Phobos 4")
    assert game.options == ["replace 0, 1", "replace 0, 2", "skip"]
    assert game.refusal("replace", 1, RED) == "You can only replace a rival’s astronaut."
    assert game.refusal("replace", 2, GREEN) == "That rival has nobody on that ship."
    game.do("replace 0, 2")
    assert (game.crew(0), game.player(BLUE).lost, game.player(RED).supply) == ("GRG", 1, 20)


def test_the_femme_fatale_needs_a_rival_aboard_and_an_astronaut_in_supply():
    assert (RED, "There was no rival aboard to replace.") in turn("Femme Fatale").lines()
    game = turn("Femme Fatale", BUSY, red=seat(lost=22))
    assert (game.actor, game.crew(0)) == (GREEN, "G")


@pytest.mark.parametrize(("second", "crews"), [(0, ["RR", ""]), (1, ["R", "R"])])
def test_the_travel_agent_boards_two_on_one_ship_or_two(second, crews):
    game = turn("Travel Agent").do("board 0", f"board {second}")
    assert ([game.crew(0), game.crew(1)], game.actor) == (crews, GREEN)


def test_the_soldier_destroys_one_rival_in_any_zone_even_on_phobos():
    game = turn("Soldier", BUSY, "Hellas RG, Phobos BB").do("skip")
    assert game.options == ["shoot Hellas, 1", "shoot Phobos, 2", "skip"]
    assert game.refusal("shoot", HELLAS, RED) == "You cannot destroy your own."
    game.do("shoot Phobos, 2")
    assert (game.at("Phobos"), game.player(BLUE).lost, game.actor) == ("B", 1, GREEN)


def test_the_pilot_changes_the_destination_of_any_docked_ship():
    game = turn("Pilot", BUSY).do("skip")
    assert game.refusal("redirect", 0, HELLAS) == "That ship is going there already."
    game.do("redirect 0, Phobos").finish_round()
    assert (game.at("Hellas"), game.at("Phobos")) == ("", "G")


def test_the_pilot_cannot_redirect_a_ship_that_it_has_just_filled():
    game = turn("Pilot", "Hellas 2 G, Ausonia 4, Phobos 4").do("board 0")
    assert "lifted off" in game.refusal("redirect", 0, PHOBOS)


def test_a_destination_set_by_the_pilot_is_not_drawn_again():
    game = turn("Pilot", "unknown 2 G, Ausonia 4, Phobos 4")
    game.do("skip", "redirect 0, Hellas", "board 0")
    assert game.actor == GREEN
    assert game.finish_round().at("Hellas") == "GG"


def test_the_pilot_needs_a_free_token_and_tokens_return_when_replaced_or_landed():
    game = turn("Pilot", "Hellas 4, Hellas 3, Ausonia 4, Ausonia 3")
    game.do("skip", "redirect 0, Phobos", "skip", "redirect 1, Phobos", "skip")
    assert "Both destination tokens for Phobos" in game.refusal("redirect", 2, PHOBOS)
    game.do("redirect 0, Hellas", "skip", "redirect 2, Phobos").finish_round()
    assert game.state.all_free_tokens()[PHOBOS] == 2
