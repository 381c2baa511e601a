"""The boxed edition's ships, resources, production and discoveries."""

from collections import Counter

import pytest

from engine.content.setups import new_game
from rules.core.contract import CHANCE, OVER
from rules.red_planet import events as ev
from rules.red_planet.board import PHOBOS, UNKNOWN
from rules.red_planet.state import HIDDEN
from tests.red_planet.kit import (
    BLUE,
    BOARD,
    BOXED_BOARD,
    GREEN,
    PAD,
    RED,
    Game,
    card,
    seat,
    table,
    titles,
    turn,
    zone,
)

OUTER = BOXED_BOARD.zones[2:9]


def boxed(*texts, **details):
    return table(*texts, boxed=True, **details)


def to_the_end(game):
    return game.idle_until(lambda state: False)


def drawing(name, zones=""):
    return turn("Scientist", PAD, zones, boxed=True).do("skip", "research", f"draw {name}")


def test_characters_do_not_come_back_after_round_five():
    game = boxed(round=5, red=seat(spent=["Explorer"])).choose("Pilot", "Pilot", "Pilot")
    game.finish_round()
    assert (titles(game.player(RED).spent), game.told(ev.Recovered)) == (["Explorer", "Pilot"], [])
    assert game.refusal("choose", 1) == "Your Pilot is spent until you play your Recruiter."


def test_the_ships_hold_three_four_and_five_and_six_are_unknown():
    expected = Counter((to, n) for to in (UNKNOWN, UNKNOWN, *range(10)) for n in (3, 4, 5))
    assert Counter(ship[:2] for ship in BOXED_BOARD.ships) == expected


def test_only_a_full_ship_leaves_and_only_its_dock_is_refilled():
    game = turn("Scientist", "Hellas 3 GB, Ausonia 4 G, Phobos 4", boxed=True)
    game.do("board 0", "board 1").finish_round()
    assert (game.at("Hellas"), game.at("Ausonia"), game.crew(1)) == ("RGB", "", "GR")
    assert [event.dock for event in game.told(ev.Docked)] == [0]


def test_a_ship_that_is_still_waiting_at_the_end_never_arrives():
    game = to_the_end(boxed("Hellas 4 RRR, Ausonia 4, Phobos 4", "Hellas G ice", round=10))
    assert (game.actor, game.at("Hellas"), game.player(GREEN).tokens) == (OVER, "G", (3, 0, 0))


def test_the_first_to_board_an_unknown_ship_must_choose_its_destination():
    game = turn("Scientist", "unknown 4, Ausonia 4, Phobos 4", boxed=True).do("board 0")
    assert game.actor == RED
    assert game.options == [f"destination {name}" for name in BOXED_BOARD.zones]
    assert game.do("destination Hellas", "board 0").options == ["research", "skip"]
    assert game.finish_round().state.docks[0].zone == zone("Hellas")


def test_a_party_that_fills_an_unknown_ship_chooses_before_it_lifts_off():
    game = turn("Travel Agent", "unknown 3, Ausonia 4, Phobos 4", boxed=True)
    assert game.do("board 0", "destination Hellas").finish_round().at("Hellas") == "RRR"


@pytest.mark.parametrize(
    ("first", "zones"),
    [("Ausonia", ["Ausonia", "Hellas", "Phobos"]), ("Phobos", ["Phobos", "Hellas", "Hellas"])],
)
def test_the_last_starting_ship_is_sent_to_phobos_if_none_goes_there(first, zones):
    game = Game(new_game("red-planet", 3, edition="boxed"))
    game.do(f"ship 3, {first}", "ship 4, Hellas", "ship 5, Hellas")
    assert [ship.zone for ship in game.state.docks] == [zone(name) for name in zones]


def test_ice_is_worth_one_sylvanite_two_and_celerium_three():
    game = boxed(red=seat(ice=1), green=seat(sylvanite=1), blue=seat(celerium=1))
    assert game.state.view(RED).scores() == [1, 2, 3]


def test_a_resource_turns_up_when_the_first_astronaut_lands_or_walks_in():
    game = turn("Explorer", "Phobos 3 GG, Ausonia 4 G, Phobos 4", "Hellas R ice", boxed=True)
    assert game.do("board 0", "move Hellas, Tritonis Sinus").actor == CHANCE
    game.do("resource sylvanite").finish_round()
    assert [e.zone for e in game.told(ev.ResourceRevealed)] == [zone("Tritonis Sinus"), PHOBOS]


def test_only_zones_that_have_been_reached_produce_even_if_they_are_empty_now():
    game = boxed(zones="Hellas R ice, Ausonia celerium", round=5).finish_round()
    assert [(e.zone, e.left) for e in game.told(ev.Produced)] == [
        (zone("Ausonia"), 1),
        (zone("Hellas"), 0),
    ]
    assert (sum(game.state.stock), game.state.resources.count(None)) == (1, 8)


def test_three_productions_with_carried_tokens_and_discoveries_match_a_count_by_hand():
    """
    Zone                       Round 5 (1)   Round 8 (2)         Round 10 (3)
    Hellas, celerium, R = G    1 stays       3: 1 each, 1 stays  4 + 3 (Mother Lode): 3 each, 1 lost
    Ausonia, ice, R = G = B    1 stays       3: 1 each           3: 1 each
    Phobos, sylvanite, empty   1 stays       3 stay              6 lost
    Tritonis, sylvanite, B > G 1 to Blue     2 to Blue           3 to Green (Claim Jumpers)
    Serpentis, ice, R          1 to Red      2 to Red            3 to Red, who loses 4 (Worm Nest)

    Red has 4 celerium and 8 ice: 12 + 8 - 4 + 9 for the Ice Monopoly = 25.
    Green has 4 celerium, 3 sylvanite and 2 ice: 12 + 6 + 2 = 20.
    Blue has 3 sylvanite and 2 ice: 6 + 2 = 8. Nobody's mission is met.
    """
    game = boxed(
        zones="Hellas RG celerium (Mother Lode: R), Ausonia RGB ice, Phobos sylvanite,"
        "Tritonis Sinus GBB sylvanite (Claim Jumpers: G), Mare Serpentis R ice (Worm Nest: B)",
        round=5,
    )
    names = ["Hellas", "Ausonia", "Phobos"]

    def stock_in(round_):
        game.idle_until(lambda state: state.round == round_)
        return [game.state.stock[zone(name)] for name in names]

    assert (stock_in(6), stock_in(9)) == ([1, 1, 1], [1, 0, 3])
    assert game.told(ev.DiscoveryRevealed) == []
    to_the_end(game)
    assert [p.tokens for p in game.state.players] == [(8, 4, 0), (2, 4, 3), (2, 0, 3)]
    assert (game.state.scores(), sum(game.state.stock)) == ([25, 20, 8], 0)
    assert game.state.view(RED).breakdown()["Discoveries"] == [-4, 0, 0]


def test_a_drawn_discovery_must_go_face_down_on_an_outer_zone_that_has_none():
    game = drawing("Lost City", "Hellas (Worm Nest: G)")
    assert game.options == [f"place {name}" for name in OUTER if name != "Hellas"]
    assert game.refusal("place", zone("Hellas")) == "That zone has a discovery already."
    assert "never in the centre or on Phobos" in game.refusal("place", PHOBOS)
    game.do("place Ausonia")
    seen = [game.state.view(s).state.discoveries[zone("Ausonia")].card for s in (RED, GREEN)]
    assert (seen, len(game.held(RED))) == ([card("Lost City", BOXED_BOARD), HIDDEN], 1)


def test_a_discovery_with_no_zone_left_is_shown_and_discarded():
    *placed, last = [face.name for face in BOXED_BOARD.pack.zone_discoveries[:8]]
    zones = ", ".join(f"{to} ({name}: G)" for to, name in zip(OUTER, placed, strict=True))
    game = drawing(last, zones)
    assert (game.actor, game.told(ev.DiscoveryDiscarded)[0].card.name) == (GREEN, last)


def test_every_discovery_turns_up_before_the_last_production():
    game = to_the_end(boxed(zones="Hellas R ice (Lost City: G), Ausonia (Worm Nest: G)", round=10))
    kinds = [type(e) for e in game.events if isinstance(e, ev.DiscoveryRevealed | ev.Produced)]
    assert kinds == [ev.DiscoveryRevealed, ev.DiscoveryRevealed, ev.Produced]
    assert HIDDEN not in [p.card for p in game.state.view(BLUE).state.discoveries if p]


# Hellas has 6 tokens to share out, three of them carried over.
DISCOVERIES = [
    ("Mother Lode", "RRRGGB", [9, 0, 0], [0, 0, 0]),
    ("Deep Borehole", "RRRGGB", [8, 0, 0], [0, 0, 0]),
    ("Lost City", "RRGGB", [3, 3, 0], [6, 6, 0]),
    ("Lost City", "", [0, 0, 0], [0, 0, 0]),
    ("Clear Skies", "RRRGGB", [6, 0, 0], [4, 0, 0]),
    ("Giant Fossils", "RRRGGB", [6, 0, 0], [3, 2, 1]),
    ("Meteor Shower", "RRRG", [6, 0, 0], [3, 3, 0]),
    ("Choking Weed", "RRRGGB", [4, 0, 0], [0, 0, 0]),
    ("Creeping Glacier", "RRRGGB", [0, 0, 0], [0, 0, 0]),
    ("Worm Nest", "RRRGGB", [6, 0, 0], [-4, 0, 0]),
    ("Martian Fever", "RRRGGB", [6, 0, 0], [-3, -2, -1]),
    ("Claim Jumpers", "RRRGGB", [0, 6, 0], [0, 0, 0]),
    ("Claim Jumpers", "RRGG", [3, 3, 0], [0, 0, 0]),
    ("Shy Martians", "RRRGGB", [0, 0, 6], [0, 0, 0]),
    ("Shy Martians", "RRG", [0, 6, 0], [0, 0, 0]),
    ("Common Waters", "RRRGGB", [2, 2, 2], [0, 0, 0]),
    ("Common Waters", "", [0, 0, 0], [0, 0, 0]),
]


@pytest.mark.parametrize(("name", "crew", "tokens", "points"), DISCOVERIES)
def test_a_discovery_does_what_it_says(name, crew, tokens, points):
    zones = " ".join(filter(None, ["Hellas", crew, f"ice +3 ({name}: R)"]))
    players = to_the_end(boxed(zones=zones, round=10)).state.players
    assert ([p.tokens[0] for p in players], [p.bonus for p in players]) == (tokens, points)


def test_the_pack_has_thirteen_discoveries_for_zones_and_the_standard_missions_and_actions():
    pack, standard = BOXED_BOARD.pack, BOARD.pack
    assert {face.name for face in pack.zone_discoveries} == {row[0] for row in DISCOVERIES}
    assert len({face.effect for face in pack.zone_discoveries}) == 13
    assert (pack.discoveries, pack.missions, pack.actions) == (
        (),
        standard.missions,
        standard.actions,
    )


def test_the_last_to_resolve_becomes_first_player():
    game = boxed(first=GREEN).choose("Soldier", "Explorer", "Soldier").finish_round()
    assert [event.seat for event in game.told(ev.TurnBegan)] == [GREEN, BLUE, RED]
    assert game.state.first == RED
