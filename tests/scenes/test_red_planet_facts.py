"""Mission: Red Planet's table says what a choice risks, what a mission needs and what is known."""

import pytest
from pygame import FRect

from engine.ai.reasons import Reason
from engine.ui.popups import place_tooltip
from rules.core.consequences import Link
from rules.core.events import Voice
from rules.red_planet.characters import Character
from rules.red_planet.consequences import Leads
from scenes.common.reasons import reason_sentences
from scenes.games import PRESENTATIONS
from scenes.red_planet import needs, risks
from tests.red_planet.kit import BLUE, GREEN, NAMES, PAD, RED, card, seat, table
from tests.scenes.driver import Driver
from tests.scenes.test_red_planet import at, begun

ZONES = "Hellas RRR, Tritonis Sinus RG, Phobos GGR, Syrtis Major BB"


@pytest.mark.parametrize(
    ("mission", "words"),
    [
        ("Full Assay", "1 celerium, 2 sylvanite"),
        ("Celerium Cartel", "4 more celerium"),
        ("Sylvanite Baron", "3 more sylvanite"),
        ("Company Town", "2 more in Hellas"),
        ("Lord of Phobos", "1 more on Phobos"),
        ("Heart of Mars", "2 more in Syrtis Major or Valles Marineris"),
        ("Southern Railway", "1 in Tritonis Sinus and 2 in Mare Tyrrhenum"),
        ("Grand Tour", "1 astronaut in 5 more zones"),
        ("Splendid Isolation", "over half of the astronauts in 1 more zone"),
        ("Glorious Sacrifice", "1 more in the Memorial"),
        ("Empire Builder", None),
        ("Red Weed", None),
    ],
)
def test_a_mission_says_what_it_still_needs(mission, words):
    game = table(PAD, ZONES, red=seat(ice=2, celerium=1), green=seat(sylvanite=3))
    need = needs.need(game.state, RED, card(mission))
    assert (need and need.full) == words


@pytest.mark.parametrize(
    ("ships", "first", "character", "words"),
    [
        ("Hellas 2, Ausonia 2, Phobos 2", RED, 9, "Nobody can act before you."),
        (
            "Hellas 2, Ausonia 2, Phobos 2",
            GREEN,
            9,
            "Green and Blue could act first, and leave no ship with room.",
        ),
        (
            "Hellas 2 G, Ausonia 2, Phobos 2",
            BLUE,
            9,
            "Blue could act first, and leave only 2 of the 3 ships with room.",
        ),
        (PAD, BLUE, 9, "Blue could act first."),
        (PAD, RED, 3, "Green and Blue could act first, and leave only 1 of the 3 ships with room."),
    ],
)
def test_a_character_says_who_could_act_first_and_take_its_room(ships, first, character, words):
    state = table(ships, first=first).state.view(RED).state
    assert risks.of_choosing(state, Voice(NAMES, RED), Character(character))[-1][0] == words


def test_the_decks_tell_their_sizes_and_only_the_viewers_own_discards(home):
    red, green = seat(discarded=["Dynamite"]), seat(discarded=["Sandworm"], played=["Fallen Star"])
    driver = Driver(home).sit(begun(["human", "easy", "easy"], red=red, green=green))
    events = driver.point(("deck", "Events")).tooltip
    assert events.startswith("24 events in the deck")
    assert events.endswith("Played: Fallen Star. / You discarded: Dynamite.")
    ships = driver.point(("deck", "Ships")).tooltip
    assert ships.startswith("33 ships in the deck")
    assert "Hellas: 2 and 3 seats" in ships


def test_a_face_down_zone_tells_which_resources_are_left(home):
    driver = Driver(home).sit(begun(["human", "easy", "easy"], PAD, "Hellas R sylvanite"))
    assert "5 ice, 3 celerium and 2 sylvanite" in driver.point(at("Ausonia")).tooltip


def test_a_characters_tooltip_covers_no_ship_and_no_card(home):
    driver = Driver(home).sit(begun(["human", "easy", "easy"]))
    about, screen = driver.spot(("character", 9)).tooltip(), FRect((0, 0), driver.controls.units)
    box = place_tooltip(about, FRect(0, 0, 422, 220), about.beside, screen)
    covered = [driver.spot(name).rect for name in (("dock", 2), "characters", at("Hellas"))]
    assert box.collidelist(covered) == -1


@pytest.mark.parametrize(("zone", "place"), [("Phobos", "on Phobos"), ("Hellas", "in Hellas")])
def test_a_hint_puts_astronauts_on_the_moon_and_in_a_zone(zone, place):
    lead = Reason(Leads(Link.CERTAIN, 1, zone), 1)
    told = reason_sentences([lead], PRESENTATIONS["red-planet"], None)
    assert told == [f"Takes the lead {place}."]
