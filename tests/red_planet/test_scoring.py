"""Production and the final score, with figures worked out on paper."""

import pytest

from rules.core.contract import OVER
from rules.red_planet import events, production, queries
from rules.red_planet.pack import Resource
from tests.red_planet.kit import BLUE, BOARD, GREEN, PAD, RED, seat, table, zone

MARS = """
    Syrtis Major RRG sylvanite, Valles Marineris RRGGB sylvanite, Vastitas Borealis RGB celerium,
    Ausonia GGB celerium, Hellas BBB ice, Tritonis Sinus RB ice, Mare Tyrrhenum ice,
    Sinus Sabaeus R ice, Mare Serpentis GG ice, Phobos GBB celerium
"""


def tokens(game):
    return [player.tokens for player in game.state.players]


def test_zones_produce_after_rounds_five_eight_and_ten_one_two_then_three_tokens():
    game, ice = table(zones="Phobos R ice"), []
    while game.actor != OVER:
        ice.append(game.finish_round().player(RED).tokens[Resource.ICE])
    assert ice == [0, 0, 0, 0, 1, 1, 1, 3, 3, 6]


def test_resources_stay_face_down_until_the_first_production():
    game = table(round=4).finish_round()
    assert game.state.resources == [None] * 10
    game.idle_until(lambda state: state.pending[-1].chance == "resource")
    assert game.odds == {"resource ice": 5, "resource celerium": 3, "resource sylvanite": 3}
    game.do(*["resource sylvanite"] * 3)
    assert game.odds == {"resource ice": 5, "resource celerium": 3}
    game.do(*["resource ice"] * 5, "resource celerium")
    assert game.odds == {"resource celerium": 2}, "the last of the eleven is the spare"
    assert None not in game.do("resource celerium").state.resources


@pytest.mark.parametrize(
    ("round_", "expected"),
    [
        # Red leads Syrtis Major and Sinus Sabaeus; Green, Ausonia and Mare Serpentis; Blue, Hellas
        # and Phobos. One token cannot be split, so the three ties pay nothing.
        (5, [(1, 0, 1), (1, 1, 0), (1, 1, 0)]),
        # Two tokens: Valles Marineris and Tritonis Sinus pay 1 each, and Vastitas Borealis none.
        (8, [(2 + 1, 0, 2 + 1), (2, 2, 1), (2 + 1, 2, 0)]),
        # Three tokens: two-way ties pay 1 each and lose 1, and Vastitas Borealis pays 1 each.
        (10, [(3 + 1, 1, 3 + 1), (3, 3 + 1, 1), (3 + 1, 3 + 1, 0)]),
    ],
)
def test_a_production_with_ties_matches_the_sums_on_paper(round_, expected):
    assert tokens(table(PAD, MARS, round=round_).finish_round()) == expected


def test_production_is_told_zone_by_zone():
    game = table(PAD, MARS, round=8).finish_round()
    assert [BOARD.zones[event.zone] for event in game.told(events.Produced)] == list(BOARD.zones)
    assert {
        "Syrtis Major paid Red 2 sylvanite.",
        "Valles Marineris paid Red and Green 1 sylvanite each.",
        "Vastitas Borealis paid nothing, with Red, Green and Blue tied.",
        "Mare Tyrrhenum was empty, and paid nobody.",
    } <= set(game.log())


def test_the_rounds_ships_land_before_production_and_astronauts_stay_after_it():
    game = table("Hellas 4 GG, Ausonia 4, Phobos 4", "Hellas R ice", round=8).finish_round()
    assert (tokens(game)[:2], game.at("Hellas")) == ([(0, 0, 0), (2, 0, 0)], "RGG")


def test_the_screen_is_told_who_leads_who_is_coming_and_what_a_zone_would_pay():
    state = table("Hellas 4 BB, Hellas 2 B, unknown 4 R", "Hellas RG ice", round=6).state
    hellas = zone("Hellas")
    assert production.leaders(state.astronauts[hellas]) == (RED, GREEN)
    assert production.leaders(state.astronauts[zone("Phobos")]) == ()
    assert queries.after_landing(state, hellas) == (1, 1, 3)
    assert queries.payout(state, hellas) == (8, 2, Resource.ICE, (RED, GREEN), 1)


def test_the_forecast_is_what_production_then_pays():
    game = table("Hellas 4 GGG, Phobos 4 R, Mare Tyrrhenum 2 R", MARS, round=8)
    due = queries.forecast(game.state)
    assert due == (8, (14, 10, 6), True)
    assert game.finish_round().state.view(RED).scores() == list(due.amounts)


def test_the_forecast_counts_tokens_while_a_resource_is_face_down():
    state = table(PAD, "Hellas RRG sylvanite, Ausonia R, Phobos GB", round=2).state
    assert queries.forecast(state) == (5, (2, 0, 0), False)


def test_ice_is_worth_one_celerium_two_and_sylvanite_three():
    game = table(red=seat(ice=1), green=seat(celerium=1), blue=seat(sylvanite=1))
    assert game.state.view(RED).scores() == [1, 2, 3]


def ended(zones="", **players):
    return table(PAD, zones, round=10, **players).finish_round()


@pytest.mark.parametrize(
    ("ice", "points"),
    [((2, 1, 0), [9, 0, 0]), ((2, 2, 1), [4, 4, 0]), ((1, 1, 1), [3, 3, 3]), ((0, 0, 0), [0] * 3)],
)
def test_the_ice_monopoly_pays_nine_split_and_rounded_down_and_needs_some_ice(ice, points):
    red, green, blue = (seat(ice=count) for count in ice)
    game = ended(red=red, green=green, blue=blue)
    assert game.state.view(RED).breakdown()["Monopoly"] == points


def test_a_final_score_with_ties_matches_the_sums_on_paper():
    game = ended(
        MARS,
        red=seat("Heart of Mars", "Martian Ruins", "Dynamite", ice=2, sylvanite=1),
        green=seat("Celerium Cartel", "Lord of Phobos", ice=1, celerium=1),
        blue=seat("Full Assay", "Heroes’ Memoirs", "Splendid Isolation", ice=2, lost=4),
    )
    assert tokens(game) == [(6, 1, 5), (4, 5, 1), (6, 4, 0)]
    assert game.state.view(GREEN).breakdown() == {
        "Ice": [6, 4, 6],
        "Celerium": [2, 10, 8],
        "Sylvanite": [15, 3, 0],
        # Red has 4 in the centre to Green's 3. Green has 5 celerium, but trails on Phobos.
        # Blue has no sylvanite, but outnumbers the rest in Hellas and on Phobos.
        "Missions": [7, 7, 7],
        "Discoveries": [4, 0, 6],
        "Monopoly": [4, 0, 4],
    }
    assert (game.state.scores(), game.state.winners()) == ([38, 24, 31], [RED])
    assert game.log()[-10:] == [
        "Final scoring began.",
        "Blue missed Full Assay.",
        "Blue scored 6 points for Heroes’ Memoirs.",
        "Blue met Splendid Isolation: 7 points.",
        "Green met Celerium Cartel: 7 points.",
        "Green missed Lord of Phobos.",
        "Red met Heart of Mars: 7 points.",
        "Red scored 4 points for Martian Ruins.",
        "Red never used Dynamite.",
        "Ice Monopoly paid Red and Blue 4 points each.",
    ]


def test_a_mission_counts_only_as_the_game_ends():
    game = table(
        "Hellas 4 G, Ausonia 4, Phobos 4", "Hellas R, Phobos R", red=seat("Splendid Isolation")
    )
    assert (game.state.scores()[RED], game.state.view(RED).scores()[RED]) == (7, 0)
    assert game.idle_until(lambda state: False).player(RED).scored[0].points == 0


def test_a_tie_goes_to_the_most_tokens_and_is_then_shared():
    assert ended(red=seat(sylvanite=2), blue=seat(celerium=3)).state.winners() == [BLUE]
    assert ended(red=seat(celerium=3), blue=seat(celerium=3)).state.winners() == [RED, BLUE]
