"""Each of the thirty events."""

import pytest

from rules.red_planet import events, queries
from tests.red_planet.kit import BOARD, GREEN, PAD, RED, card, seat, table, turn, zone

TOUR = [f"{name} R" for name in BOARD.zones]
CANAL = "Sinus Sabaeus R, Syrtis Major R, Valles Marineris RGG"


def scene(zones="", **players):
    return {"zones": zones, **players}


# Points, a table that just meets the mission, and one that just misses it.
MISSIONS = {
    "Heart of Mars": (
        7,
        scene("Syrtis Major RGG, Valles Marineris R"),
        scene("Syrtis Major RGG, Valles Marineris RG, Hellas RR"),
    ),
    "Polar Expedition": (
        7,
        scene("Mare Serpentis R, Vastitas Borealis RBBB, Ausonia R"),
        scene("Hellas R"),
    ),
    "Southern Railway": (
        6,
        scene("Tritonis Sinus RRGGG, Mare Tyrrhenum RR"),
        scene("Tritonis Sinus RRR, Mare Tyrrhenum R"),
    ),
    "Equatorial Canal": (6, scene(f"{CANAL}, Hellas R"), scene(f"{CANAL}, Ausonia R")),
    "Grand Tour": (7, scene(", ".join(TOUR[2:])), scene(", ".join(TOUR[3:]))),
    "Lord of Phobos": (6, scene("Phobos RG"), scene("Phobos RGG")),
    "Glorious Sacrifice": (
        8,
        scene(red=seat(lost=2), blue=seat(lost=2)),
        scene(red=seat(lost=2), blue=seat(lost=3)),
    ),
    "Company Town": (6, scene("Phobos RRRRR"), scene("Phobos RRRR, Hellas RRRR")),
    "Empire Builder": (
        6,
        scene("Hellas RG, Ausonia R, Phobos G"),
        scene("Hellas RGG, Ausonia R, Phobos G"),
    ),
    "Splendid Isolation": (7, scene("Hellas R, Phobos RRRGB"), scene("Hellas R, Phobos RRGB")),
    "Sylvanite Baron": (
        5,
        scene(red=seat(sylvanite=1), green=seat(sylvanite=1, ice=9)),
        scene(red=seat(sylvanite=1), green=seat(sylvanite=2)),
    ),
    "Celerium Cartel": (7, scene(red=seat(celerium=5)), scene(red=seat(celerium=4, ice=5))),
    "Full Assay": (
        9,
        scene(red=seat(ice=2, celerium=2, sylvanite=2)),
        scene(red=seat(ice=9, celerium=1, sylvanite=9)),
    ),
}

# A table and its points, then a table that would pass the limit, and the limit.
COUNTED = {
    "Martian Ruins": (
        scene("Syrtis Major RRG, Valles Marineris R, Hellas R"),
        3,
        scene("Syrtis Major RRRRRR"),
        5,
    ),
    "Phobos Observatory": (scene("Phobos RRG, Hellas R"), 4, scene("Phobos RRRR"), 6),
    "Fossil Beds": (scene("Hellas RG, Ausonia R, Phobos RGG"), 2, scene(", ".join(TOUR)), 5),
    "Red Weed": (
        scene("Hellas RG, Ausonia G, Phobos RGG"),
        1,
        scene(", ".join(f"{party}GG" for party in TOUR)),
        5,
    ),
    "Heroes’ Memoirs": (scene(red=seat(lost=1)), 2, scene(red=seat(lost=4)), 6),
    "Frozen Microbes": (scene(red=seat(ice=3, celerium=1)), 3, scene(red=seat(ice=6)), 5),
}


def test_every_card_that_counts_something_is_listed_here():
    counting = {face.name for face in BOARD.cards if getattr(face, "count", None)}
    assert counting == MISSIONS.keys() | COUNTED.keys()


@pytest.mark.parametrize("name", MISSIONS)
def test_a_mission_pays_in_full_or_not_at_all(name):
    points, meets, misses = MISSIONS[name]
    met, missed = table(**meets).progress(name), table(**misses).progress(name)
    assert (met.met, met.points, met.need - met.have) == (True, points, 0)
    assert (missed.met, missed.points, missed.need - missed.have) == (False, 0, 1)


@pytest.mark.parametrize("name", COUNTED)
def test_a_lasting_discovery_pays_for_each_thing_up_to_its_limit(name):
    some, points, plenty, limit = COUNTED[name]
    assert table(**some).progress(name).points == points
    assert table(**plenty).progress(name).points == limit
    assert f"up to {limit}." in BOARD.cards[card(name)].text
    assert table().progress(name).points == 0


def test_the_screen_can_point_at_the_zones_that_a_card_names():
    state = table().state
    assert queries.card_zones(state, card("Lord of Phobos")) == (zone("Phobos"),)
    assert queries.card_zones(state, card("Grand Tour")) == ()
    assert table().progress("Dynamite") is None


def discover(name, zones=""):
    game = turn("Scientist", zones=zones).do("skip", "research")
    return game.do(f"draw {name}", "draw Red Weed", f"keep {name}")


def test_buried_glacier_is_shown_at_once_and_gives_two_ice():
    game = discover("Buried Glacier")
    assert game.player(RED).tokens == (2, 0, 0)
    assert (game.player(RED).played, len(game.held(RED))) == ((card("Buried Glacier"),), 1)
    assert game.log()[-3:-1] == ["Red discovered Buried Glacier.", "Red took 2 ice."]


def test_a_discovery_that_is_not_kept_does_nothing():
    game = turn("Scientist").do("skip", "research", "draw Fallen Star", "draw Red Weed")
    assert game.do("keep Red Weed").player(RED).tokens == (0, 0, 0)


def test_fallen_star_gives_a_sylvanite():
    assert discover("Fallen Star").player(RED).tokens == (0, 0, 1)


def test_cavorite_lode_gives_a_celerium_and_a_seat():
    game = discover("Cavorite Lode").do("board 2")
    assert (game.player(RED).tokens, game.crew(2), game.actor) == ((0, 1, 0), "R", GREEN)


def test_core_sample_turns_up_a_resource_for_good_and_takes_a_token():
    game = discover("Core Sample", "Hellas RGG, Ausonia G")
    assert game.options == ["prospect Hellas", "skip"]
    game.do("prospect Hellas", "resource sylvanite")
    assert game.player(RED).tokens == (0, 0, 1)
    assert game.state.view(GREEN).state.resources[zone("Hellas")].title == "sylvanite"


def test_core_sample_takes_a_resource_that_is_face_up_already():
    game = discover("Core Sample", "Phobos R celerium").do("prospect Phobos")
    assert (game.player(RED).tokens, game.actor) == ((0, 1, 0), GREEN)


def test_ancient_canals_move_three():
    game = discover("Ancient Canals", "Hellas RRRR").do(*["move Hellas, Ausonia"] * 3)
    assert (game.at("Ausonia"), game.actor) == ("RRR", GREEN)


def test_friendly_martians_add_two_where_you_already_stand():
    game = discover("Friendly Martians", "Hellas R, Phobos R, Ausonia G")
    assert game.refusal("reinforce", zone("Ausonia")) == "You have no astronaut there."
    game.do("reinforce Hellas", "reinforce Phobos")
    assert (game.at("Hellas"), game.at("Phobos"), game.player(RED).supply) == ("RR", "RR", 18)
    assert game.actor == GREEN


def test_sandworm_destroys_a_rival():
    game = discover("Sandworm", "Hellas GG").do("shoot Hellas, 1")
    assert (game.at("Hellas"), game.player(GREEN).lost) == ("G", 1)


def act(name, ships=PAD, zones=""):
    return turn("Soldier", ships, zones, red=seat(name)).do(f"play {name}")


def test_stowaways_board_two_before_the_character_boards():
    game = act("Stowaways").do("board 0", "board 0", "board 1")
    assert (game.crew(0), game.crew(1), game.actor) == ("RR", "R", GREEN)


def test_forged_orders_redirect_a_ship():
    assert act("Forged Orders").do("redirect 0, Phobos").state.docks[0].zone == zone("Phobos")


def test_dynamite_blows_up_a_ship():
    game = act("Dynamite", "Hellas 4 GG, Ausonia 4, Phobos 4").do("sabotage 0")
    assert (game.player(GREEN).lost, game.options) == (2, ["board 1", "board 2", "skip"])


def test_masquerade_swaps_two_astronauts():
    game = act("Masquerade", zones="Hellas R, Ausonia G").do("pick Hellas, 0", "swap Ausonia, 1")
    assert (game.at("Hellas"), game.at("Ausonia")) == ("G", "R")


def test_one_action_card_a_round_and_each_only_once():
    game = turn("Soldier", red=seat("Stowaways", "Dynamite", "Red Weed"))
    assert game.options == ["play Stowaways", "play Dynamite", "skip"]
    assert "scores at the end" in game.refusal("play", card("Red Weed"))
    game.do("play Dynamite", "skip")
    assert "play Stowaways" not in game.options
    game.finish_round().choose("Explorer", "Soldier", "Soldier")
    assert game.options == ["play Stowaways", "skip"]
    assert len(game.told(events.CardPlayed)) == 1


def test_an_action_card_waits_for_its_holders_character():
    game = table(green=seat("Dynamite")).choose("Explorer")
    assert "just before your character" in game.refusal("play", card("Dynamite"))
    game.choose("Soldier", "Pilot")
    assert (game.actor, game.in_window) == (RED, False)
    assert game.do("board 0").options == ["play Dynamite", "skip"]
