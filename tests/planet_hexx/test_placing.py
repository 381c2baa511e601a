"""Placing map hexes, and moving them afterwards."""

from tests.planet_hexx.kit import GREEN, seat, turn


def holding(name, diagram="D @ a", **details):
    return turn(diagram, red=seat(hand=name), **details)


def test_a_map_hex_goes_from_the_hand_to_the_galaxy_for_one_action():
    game = holding("Wormhole").place("Wormhole", "2,0")
    assert (game.hand(), game.cell("N"), game.actions_left) == ([], "2,0", 2)


def test_everyone_may_use_a_hex_whoever_placed_it():
    game = holding("Beta Colony").place("Beta Colony", "2,0").end_turn()
    assert game.move(2, "a N").do("collect").data(GREEN) == 1


def test_only_a_map_hex_can_be_placed():
    assert "Only Planet and Space" in holding("Moon Cow").refusal("place Moon Cow")


def test_a_hex_goes_on_an_empty_spot_that_touches_the_galaxy():
    game = holding("Wormhole").do("place Wormhole")
    assert len(game.offers()) == 10
    assert game.refusal("site 1,0") == "There is a hex there already."
    assert game.refusal("site 3,0") == "A hex must touch the galaxy."


def test_mistake_a_planet_may_not_be_placed_next_to_a_planet():
    game = holding("Junkworld").do("place Junkworld")
    assert "may not be placed next to another planet" in game.refusal("site -2,0")
    assert "site 1,-1 0" in game.offers()


def test_a_planet_whose_card_says_so_may_touch_planets_but_others_may_not_touch_it():
    game = holding("Clingy Moon, Junkworld").place("Clingy Moon", "-2,0").do("place Junkworld")
    assert "unless its card says so" in game.refusal("site -3,0")


def test_a_space_hex_may_be_placed_next_to_anything():
    assert "site -2,0 0" in holding("Wormhole").do("place Wormhole").offers()


def test_a_planet_with_no_legal_spot_is_refused():
    ring = """
         P Q
        D @ R
         S T"""
    game = holding("Junkworld", ring, **dict.fromkeys("PQRST", "Clingy Moon"))
    assert "Every empty spot touches a planet" in game.refusal("place Junkworld")


def test_a_hex_arrives_with_its_starting_cubes():
    game = holding("Buffet Prime, Planet Hexx").place("Buffet Prime", "2,0")
    game.place("Planet Hexx", "0,1")
    assert game.state.stocks[-2:] == [(6, 0), (0, 2)]


def test_a_hex_is_turned_as_its_player_likes_and_each_different_way_is_offered_once():
    for name, ways in (("Cosmic Cul-de-Sac", 6), ("Asteroid Alley", 3), ("Wormhole", 1)):
        offers = holding(name).do(f"place {name}").offers()
        assert sum(offer.startswith("site 2,0") for offer in offers) == ways
    for turned, next_tiles in ((0, "@"), (3, "@ N")):
        game = turn(red=seat("a", hand="Cosmic Cul-de-Sac"))
        assert game.place("Cosmic Cul-de-Sac", "2,0", turned).move(1).hexes() == next_tiles


def test_mistake_an_entry_action_fires_when_the_hex_is_first_placed_and_never_again():
    game = turn(red=seat(hand="Toll Booth, Removals Blob"), green=seat(data=5))
    assert game.place("Toll Booth", "2,0").data(GREEN) == 4
    assert "fires only once" in game.refusal("pick N")
    game.do("event Removals Blob", "pick N", "site 0,1")
    assert "does not fire again" in game.log()[-1]
    assert game.move(1, "N").data(GREEN) == 4


def test_a_hex_that_moves_carries_its_ships_and_cubes():
    game = turn("D @ a P", P="Junkworld", red=seat(hand="Removals Blob"), green=seat("P"))
    game.do("event Removals Blob", "pick P", "site 1,-1")
    assert (game.cell("P"), game.ship(GREEN), game.cubes("P")) == ("1,-1", "P", 2)
    assert game.move(1).hexes() == "D P a"


def test_a_planet_stays_closed_when_it_moves():
    game = turn(red=seat(hand="Removals Blob", landed="D"))
    game.do("event Removals Blob", "pick D", "site 0,1")
    assert game.move(1).hexes() == "a"


def test_a_moved_hex_obeys_the_planet_rule():
    game = holding("Removals Blob", "D @ a P", P="Junkworld").do("event Removals Blob", "pick P")
    assert "next to another planet" in game.refusal("site -2,0")


def test_a_moved_hex_must_leave_the_galaxy_in_one_piece():
    game = holding("Removals Blob", "D @ a b").do("event Removals Blob")
    assert game.hexes("pick") == "D b"
    assert "one piece" in game.refusal("pick a")
    bent = """
        D @ a
             b"""
    game = holding("Removals Blob", bent).do("event Removals Blob", "pick a")
    assert game.offers() == ["site 0,1 0", "pass"]
    assert game.refusal("site -2,0") == "The galaxy must stay in one piece."
