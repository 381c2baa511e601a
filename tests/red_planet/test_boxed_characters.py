"""The boxed edition's characters, from 9 down to 1."""

import pytest

from rules.core.contract import CHANCE
from rules.red_planet import events as ev
from rules.red_planet.board import PHOBOS
from rules.red_planet.characters import CHARACTERS
from rules.red_planet.state import HIDDEN
from tests.red_planet.kit import (
    BOXED_BOARD,
    GREEN,
    PAD,
    RED,
    card,
    seat,
    table,
    titles,
    turn,
    zone,
)


def boxed(character, *texts, **details):
    return turn(character, *texts, boxed=True, **details)


def test_the_recruiter_boards_one_and_brings_back_every_character_with_itself():
    game = boxed("Recruiter", round=3, red=seat(spent=["Explorer", "Pilot"])).do("board 1")
    assert (game.actor, game.crew(1), game.player(RED).hand) == (GREEN, "R", CHARACTERS)
    assert titles(game.told(ev.Recalled)[0].characters) == ["Recruiter", "Explorer", "Pilot"]
    assert game.state.view(GREEN).state.players[RED].chosen.title == "Recruiter"


def test_the_recruiter_recalls_even_if_it_does_not_board():
    game = boxed("Recruiter", round=2, red=seat(spent=["Soldier"])).do("skip")
    assert game.player(RED).hand == CHARACTERS


def test_the_explorer_boards_one_and_may_spend_all_three_moves_on_one_astronaut():
    zones = "Hellas R ice, Ausonia ice, Vastitas Borealis ice, Mare Serpentis ice, Phobos R ice"
    game = boxed("Explorer", zones=zones).do("board 0", "move Hellas, Ausonia")
    assert "Phobos touches no zone" in game.refusal("move", PHOBOS, zone("Hellas"))
    assert "touches its own" in game.refusal("move", zone("Ausonia"), zone("Sinus Sabaeus"))
    game.do("move Ausonia, Vastitas Borealis", "move Vastitas Borealis, Mare Serpentis")
    assert (game.actor, game.at("Hellas"), game.at("Mare Serpentis")) == (GREEN, "", "R")


@pytest.mark.parametrize(("second", "crews"), [(0, ("RR", "")), (1, ("R", "R"))])
@pytest.mark.parametrize("character", ["Scientist", "Pilot"])
def test_the_scientist_and_the_pilot_board_two_on_one_ship_or_two(character, second, crews):
    game = boxed(character).do("board 0", f"board {second}")
    assert (game.crew(0), game.crew(1)) == crews
    assert "board 0" not in game.options


def test_the_scientist_draws_one_event_and_keeps_it():
    game = boxed("Scientist").do("skip")
    assert game.options == ["research", "skip"]
    game.do("research", "draw Dynamite")
    assert (game.actor, game.held(RED)[1:], game.player(RED).discarded) == (GREEN, ["Dynamite"], ())


def test_the_scientist_may_look_at_a_discovery_in_place_of_drawing():
    zones = "Hellas (Lost City: G), Ausonia (Worm Nest: R)"
    game = boxed("Scientist", zones=zones).do("skip")
    assert game.options == ["research", "peek Hellas", "skip"]
    assert game.state.view(RED).state.discoveries[zone("Hellas")].card == HIDDEN
    game.do("peek Hellas")
    seen = [game.state.view(s).state.discoveries[zone("Hellas")].card for s in range(3)]
    assert seen == [card("Lost City", BOXED_BOARD)] * 2 + [HIDDEN]
    assert (game.actor, len(game.held(RED))) == (GREEN, 1)
    assert game.told(ev.Peeked)[0].reveals


def test_the_secret_agent_boards_two_different_ships_and_launches_any():
    game = boxed("Secret Agent", "Hellas 4, Ausonia 4, Phobos 5 G").do("board 0")
    assert game.refusal("board", 0) == "They must board different ships."
    assert game.do("board 1").options == ["launch 0", "launch 1", "launch 2", "skip"]
    assert game.do("launch 2").options == ["board 0", "board 1", "skip"]
    game.finish_round()
    assert (game.at("Phobos"), game.at("Hellas"), game.crew(0)) == ("G", "", "R")


def test_the_saboteur_boards_one_and_then_destroys_a_docked_ship():
    game = boxed("Saboteur", "Hellas 3 GG, Ausonia 4 GB, Phobos 4").do("board 0")
    assert game.options == ["sabotage 1", "sabotage 2", "skip"]
    game.do("sabotage 1")
    assert (game.state.docks[1], [p.lost for p in game.state.players]) == (None, [0, 1, 1])


def test_the_femme_fatale_boards_one_and_replaces_only_beside_her_own():
    ships, zones = (
        "Hellas 4 G, Ausonia 4 B, Phobos 4",
        "Hellas RB ice, Ausonia G ice, Phobos RG ice",
    )
    game = boxed("Femme Fatale", ships, zones).do("board 0")
    assert game.options == ["replace 0, 1", "supplant Hellas, 2", "supplant Phobos, 1", "skip"]
    assert "with one of your own" in game.refusal("replace", 1, 2)
    assert (game.do("replace 0, 1").crew(0), game.player(GREEN).lost) == ("RR", 1)


def test_the_femme_fatale_replaces_in_a_zone_from_her_supply():
    game = boxed("Femme Fatale", zones="Hellas RGG ice").do("skip", "supplant Hellas, 1")
    assert (game.at("Hellas"), game.player(RED).supply, game.player(GREEN).lost) == ("RRG", 20, 1)
    spent = boxed("Femme Fatale", zones="Hellas RGG ice", red=seat(lost=21))
    assert spent.actor == GREEN


def test_the_travel_agent_boards_three_on_one_ship_or_none():
    game = boxed("Travel Agent", "Hellas 4 GG, Ausonia 4 G, Phobos 5")
    assert game.options == ["board 1", "board 2", "skip"]
    assert "no room for all 3" in game.refusal("board", 0)
    game.do("board 1")
    assert (game.actor, game.crew(1), game.state.docks[1].launched) == (GREEN, "GRRR", True)


@pytest.mark.parametrize(
    ("ships", "lost", "empty_supply"),
    [("Hellas 3 G, Ausonia 3 G, Phobos 3 G", 0, False), (PAD, 20, True)],
)
def test_a_travel_agent_who_cannot_seat_three_seats_nobody(ships, lost, empty_supply):
    game = boxed("Travel Agent", ships, red=seat(lost=lost))
    assert (game.actor, game.told(ev.Boarded)) == (GREEN, [])
    assert game.told(ev.Fizzled)[0].empty_supply is empty_supply


def test_the_soldier_boards_two_together_and_kills_only_outside_the_centre():
    zones = "Syrtis Major G ice, Valles Marineris G ice, Hellas RB ice, Phobos G ice"
    game = boxed("Soldier", "Hellas 3 GG, Ausonia 4, Phobos 4", zones)
    assert game.options == ["board 1", "board 2", "skip"]
    assert game.do("board 1").options == ["shoot Hellas, 2", "shoot Phobos, 1", "skip"]
    assert "central zones" in game.refusal("shoot", zone("Syrtis Major"), GREEN)
    assert (game.crew(1), game.do("shoot Hellas, 2").at("Hellas")) == ("RR", "R")


def test_the_soldier_drops_up_to_three_from_phobos_to_any_zones():
    game = boxed("Soldier", zones="Phobos RRRR ice, Hellas ice").do("skip")
    assert len(game.options) == 9 + 1
    game.do("drop Hellas", "drop Syrtis Major")
    assert game.actor == CHANCE
    game.do("resource celerium", "drop Hellas")
    assert game.actor == GREEN
    assert [game.at(name) for name in ("Phobos", "Hellas", "Syrtis Major")] == ["R", "RR", "R"]


def test_the_pilot_redirects_a_ship_that_has_launched():
    game = table("Hellas 3, Ausonia 4, Phobos 4", boxed=True)
    game.choose("Pilot", "Travel Agent", "Pilot").do("board 0")
    assert game.options == ["board 1", "board 2", "skip"]
    game.do("skip", "redirect 0, Phobos").finish_round()
    assert (game.at("Hellas"), game.at("Phobos")) == ("", "GGG")
