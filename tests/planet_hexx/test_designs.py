"""Each design of the shipped pack does what its text says. A test is named after its design."""

import re

import pytest

from rules.planet_hexx import reach
from rules.planet_hexx.effects import Destination, Jump, Who
from rules.planet_hexx.pack import Ability, Card, HexType, Icon
from tests.planet_hexx.kit import BLUE, GREEN, RED, SHIPPED, seat, turn, with_cards


def collect_from(planet, **details):
    return turn("D @ P", P=planet, **details).move(1, "P").do("collect")


def play(event, diagram="D @ a", *, data=0, also="", landed="", **details):
    red = seat(data=data, hand=f"{event}, {also}", landed=landed)
    return turn(diagram, red=red, **details).do(f"event {event}")


def upload(name, data):
    return turn(red=seat(data=data, hand=name)).do(f"upload {name}")


@pytest.mark.parametrize("card", SHIPPED.cards, ids=lambda card: card.picture)
def test_every_design_has_a_test(card):
    assert f"test_{re.sub('[ -]', '_', card.name.lower().replace('’', ''))}" in globals()


def test_space_base():
    assert upload("Big Empty", 3).state.scores() == [1, 0]


def test_delta_colony():
    assert turn().move(1, "D").do("collect").cubes("D") == 4


@pytest.mark.parametrize("last", ["Beta Colony", "Gamma Colony"])
def test_alpha_colony(last):
    def after(landed, **details):
        colonies = {"diagram": "D a B b @ A", "A": "Alpha Colony", "B": last}
        return turn(**colonies, red=seat(landed=landed), **details).move(1)

    for landed in ("", "D", "D B"):
        assert "only straight after Beta Colony or Gamma Colony" in after(landed).refusal("fly A")
    assert after("B").fly("A").do("collect").actions_left == 4
    assert after("B", cubes={"A": 0}).fly("A").actions_left == 2


def test_beta_colony():
    assert collect_from("Beta Colony").do("draw Wormhole").hand() == ["Big Empty", "Wormhole"]


def test_gamma_colony():
    game = turn("D @ P a", P="Junkworld", cubes={"P": 0}, red=seat(hand="Gamma Colony"))
    game.place("Gamma Colony", "3,0")
    assert [game.cubes(planet) for planet in "DPN"] == [5, 1, 3]


def test_planet_hexx():
    hexx = {"diagram": "D @ a H", "H": "Planet Hexx"}
    assert "takes a roll of 6" in turn(**hexx).move(5).refusal("fly H")
    game = turn(**hexx).move(6, "a H").do("collect")
    assert (game.data(), game.cubes("H"), game.ship()) == (5, 5, "@")
    assert turn(**hexx, red=seat("H")).move(1, "a").ship() == "a"


def test_buffet_prime():
    assert collect_from("Buffet Prime").data() == 2


def test_misers_rock():
    assert [collect_from("Miser’s Rock").do(f"roll {face}").data() for face in (4, 5)] == [0, 5]


def test_clingy_moon():
    assert turn(red=seat(hand="Clingy Moon")).place("Clingy Moon", "-2,0").cubes("N") == 2


def test_fort_knocks():
    assert "costs 1 data" in turn("D @ P", P="Fort Knocks").move(6).refusal("fly P")
    game = collect_from("Fort Knocks", red=seat(data=1))
    assert (game.data(), game.cubes("P")) == (3, 3)
    assert game.move(1, "@").data() == 3


def test_wandering_wanda():
    game = collect_from("Wandering Wanda").do("site 0,1")
    assert (game.cell("P"), game.ship(), game.cubes("P")) == ("0,1", "P", 2)
    assert collect_from("Wandering Wanda").do("pass").cell("P") == "1,0"


def test_las_vega():
    assert [collect_from("Las Vega").do(f"roll {face}").data() for face in (4, 5)] == [0, 3]


def test_bureaucron():
    assert "only straight after Delta" in turn("D @ P", P="Bureaucron").move(1).refusal("fly P")
    game = collect_from("Bureaucron", red=seat(landed="D"))
    assert (game.data(), game.actions_left) == (2, 1)


def test_compost_minor():
    game = turn("D @ P", P="Compost Minor", red=seat("P")).do("refresh Big Empty").deal()
    assert game.cubes("P") == 3
    assert game.move(1, "@").cubes("P") == 3


def test_junkworld():
    game = collect_from("Junkworld", discards="Moon Cow, Wormhole").do("salvage Moon Cow")
    assert (game.hand(), game.discards()) == (["Big Empty", "Moon Cow"], ["Wormhole"])
    assert game.view(GREEN).state.players[RED].hand == (-1, SHIPPED.number("Moon Cow"))


def test_poor_old_pluto():
    assert [collect_from("Poor Old Pluto").do(f"roll {face}").data() for face in (2, 3)] == [0, 1]
    assert upload("Poor Old Pluto", 2).data() == 0


def test_port_plunder():
    game = collect_from("Port Plunder", green=seat(data=2))
    assert (game.data(), game.data(GREEN)) == (2, 1)
    assert turn("D @ P", P="Port Plunder/1").move(1).hexes() == "D"


def test_big_empty():
    game = turn("D @ a b").move(2, "a b")
    assert game.log() == ["Red rolled 2 to move.", "Red flew 2 hexes to Big Empty #2."]


def test_asteroid_alley():
    star = """
           a b
        D @ A c
           d e"""
    assert turn(star, A="Asteroid Alley", red=seat("A")).move(1).hexes() == "@ c"


def test_cosmic_cul_de_sac():
    game = turn("D @ C", C="Cosmic Cul-de-Sac/3", red=seat(landed="D")).move(1, "C")
    assert game.move(2, "@ D").ship() == "D"


def test_solar_tailwind():
    assert turn("D @ T a b c", T="Solar Tailwind").move(2, "T a b c").ship() == "c"


def test_toll_booth():
    game = turn(seats=3, red=seat("a", data=2, hand="Toll Booth"), green=seat(data=2))
    game.place("Toll Booth", "0,1")
    assert [game.data(who) for who in (RED, GREEN, BLUE)] == [2, 1, 0]
    assert game.move(2, "N @").data() == 1


def test_wormhole():
    game = turn("D @ V a W", V="Wormhole", W="Wormhole").move(1, "V")
    assert game.offers() == ["pick 3,0", "pass"]
    assert (game.do("pick W").ship(), game.prompt(RED)) == ("W", "Your turn: 2 actions left")


def test_treacle_nebula():
    assert (
        len(turn(red=seat(hand="Treacle Nebula")).place("Treacle Nebula", "2,0").deal().hand()) == 2
    )
    assert turn("D @ T a b", T="Treacle Nebula").move(5, "T a").movement == 1


def test_gossip_nebula():
    game = turn("D @ G a", G="Gossip Nebula", red=seat(data=5, hand="Big Empty, Junkworld"))
    assert game.move(2, "G a").do("upload Big Empty").data() == 3
    assert game.do("upload Junkworld").data() == 0


def test_relay_satellite():
    game = turn("D @ R", R="Relay Satellite", red=seat("R", data=6, hand="Big Empty, Junkworld"))
    assert game.do("upload Big Empty").actions_left == 3
    assert game.do("upload Junkworld").actions_left == 2


def test_orbital_catapult():
    assert turn("D @ C", C="Orbital Catapult", red=seat("C")).move(6).movement == 9


def test_all_night_diner():
    assert turn("D @ S", S="All-Night Diner").move(1, "S").actions_left == 3


def test_runaway_comet():
    game = turn("D @ C", C="Runaway Comet").move(1, "C").do("site -2,0")
    assert game.move(1).hexes() == "D"


def test_smallish_black_hole():
    game = turn(red=seat(hand="Smallish Black Hole")).place("Smallish Black Hole", "2,0")
    assert game.ship(GREEN) == "N"
    stayed = "Green stayed at Smallish Black Hole: the roll was 2, and 3 was needed."
    assert game.end_turn().move(2).log()[-1] == stayed
    assert game.move(3).movement == 1


def test_tentacled_tourist():
    game = play("Tentacled Tourist").deal()
    assert (game.data(), game.hand()) == (1, ["Big Empty"])


def test_space_pirate():
    game = play("Space Pirate", seats=3, green=seat(data=2), blue=seat(data=2))
    assert game.offers() == ["rival 1", "rival 2"]
    assert [game.do("rival 2").data(), game.data(GREEN), game.data(BLUE)] == [1, 2, 1]
    assert play("Space Pirate").data() == 0


def test_body_snatcher():
    game = play("Body Snatcher", green=seat("a"))
    assert (game.ship(), game.ship(GREEN)) == ("a", "@")


@pytest.mark.parametrize(
    ("red", "green"),
    [
        (seat(), seat("A", landed="A B")),
        (seat("A", landed="A B"), seat()),
        (seat(landed="B D"), seat("D", landed="D")),
        (seat("D", landed="D"), seat(landed="D")),
    ],
)
def test_body_snatcher_lands_neither_ship_against_the_landing_rules(red, green):
    layout = {"A": "Alpha Colony", "B": "Beta Colony", "green": green}
    red = red | {"hand": "Body Snatcher"}
    game = turn("D @ A a B", **layout, red=red)
    assert "closed to it" in game.refusal("event Body Snatcher")


def test_body_snatcher_offers_only_the_rivals_with_whom_both_ships_may_land():
    rivals = {"green": seat("A", landed="A"), "blue": seat("D", landed="D"), "orange": seat("a")}
    game = turn("D @ A a", A="Alpha Colony", seats=4, red=seat(hand="Body Snatcher"), **rivals)
    assert game.do("event Body Snatcher").offers() == ["rival 2", "rival 3"]
    assert "closed to it" in game.refusal("rival 1")


def test_body_snatcher_lands_on_alpha_colony_after_beta_colony():
    red = seat(hand="Body Snatcher", landed="B")
    game = turn("D @ A a B", A="Alpha Colony", B="Beta Colony", red=red, green=seat("A"))
    assert game.do("event Body Snatcher").ship() == "A"


def test_a_jump_to_a_closed_planet_leaves_the_ship_where_it_is():
    pull = Ability(Icon.ENTRY, (Jump(Destination.HERE, Who.RIVAL),))
    magnet = Card("Magnet", HexType.PLANET, lands_after=("Beta Colony",), abilities=(pull,))
    game = turn(pack=with_cards(magnet), red=seat(hand="Magnet")).place("Magnet", "2,0")
    assert game.ship(GREEN) == "@"
    assert "Green’s ship could not land on Magnet, which is closed to it." in game.log()


def test_a_jump_to_a_twin_planet_is_not_offered_while_that_planet_is_closed():
    portal = Card(
        "Portal",
        HexType.PLANET,
        copies=3,
        abilities=(Ability(Icon.STOP, (Jump(Destination.TWIN),)),),
    )
    portals = dict.fromkeys("PQR", "Portal")
    game = turn("D @ P a Q b R", **portals, pack=with_cards(portal), red=seat(landed="Q"))
    assert game.move(1, "P").hexes("pick") == "R"


@pytest.mark.parametrize(("choice", "taken"), [("collect", 3), ("collect 2", 2), ("collect 1", 1)])
def test_up_to_three_cubes_may_be_any_number_up_to_three(choice, taken):
    game = turn("D @ F", F="Fort Knocks", red=seat(data=1)).move(1, "F")
    assert game.offers() == ["collect", "collect 2", "collect 1", "pass"]
    assert (game.do(choice).data(), game.cubes("F")) == (taken, 6 - taken)


def test_no_more_cubes_are_offered_than_the_planet_has():
    game = turn("D @ F", F="Fort Knocks", cubes={"F": 2}, red=seat(data=1)).move(1, "F")
    assert game.offers() == ["collect", "collect 1", "pass"]


def test_removals_blob():
    assert play("Removals Blob").do("pick D", "site 2,0").cell("D") == "2,0"


def test_moon_cow():
    assert play("Moon Cow").do("pick D").cubes("D") == 9
    assert upload("Moon Cow", 3).data() == 1


def test_enormous_brain():
    assert len(play("Enormous Brain").deal().do("discard Big Empty").hand()) == 3


def test_traffic_cop():
    game = turn(windows=True, red=seat(data=2), green=seat(hand="Traffic Cop")).move(6)
    assert (game.do("surprise Traffic Cop").movement, game.data()) == (1, 1)


def test_stowaway():
    game = turn(windows=True, red=seat(data=3), green=seat("a", hand="Stowaway")).move(2, "a")
    assert (game.do("surprise Stowaway").data(), game.data(GREEN)) == (1, 2)
    assert turn(windows=True, green=seat("D", hand="Stowaway")).move(2, "D").actor == RED


def test_claim_jumper():
    red = seat(hand="Buffet Prime, Claim Jumper")
    game = turn(windows=True, red=red, green=seat(hand="Claim Jumper")).place("Buffet Prime", "2,0")
    game.do("surprise Claim Jumper", "surprise Claim Jumper")
    assert (game.data(), game.data(GREEN), game.cubes("N"), game.actions_left) == (2, 2, 2, 1)
    game = turn(windows=True, red=seat(hand="Planet Hexx")).place("Planet Hexx", "2,0")
    assert not game.view(RED).reacting


def test_big_red_button():
    def pressed(face):
        game = turn(red=seat("a", data=1, hand="Big Red Button"))
        return game.do("event Big Red Button", f"roll {face}").data(), game.ship()

    assert (pressed(4), pressed(5)) == ((0, "@"), (5, "a"))


def test_awkward_standoff():
    assert play("Awkward Standoff", green=seat(data=3)).do("option 0").data(GREEN) == 1
    game = play("Awkward Standoff").do("option 1")
    assert game.movement == 5
    assert game.fly("D").do("collect").data() == 1


def test_ransom_note():
    green = seat(data=3, hand="Wormhole, " * 6)
    game = play("Ransom Note", green=green)
    assert (game.actor, game.view(GREEN).step.options()) == (
        GREEN,
        ["Lose 2 data", "Discard 5 hexes"],
    )
    assert game.do("option 0").data(GREEN) == 1
    game = play("Ransom Note", green=green).do("option 1", *["discard Wormhole"] * 5)
    assert (game.actor, game.hand(GREEN)) == (RED, ["Wormhole"])


def test_time_loop():
    game = play("Time Loop", data=2)
    assert (game.data(), game.actions_left) == (0, 5)


def test_total_amnesia():
    game = play("Total Amnesia", also="Wormhole, Moon Cow", landed="D")
    game.do("discard Wormhole", "discard Moon Cow")
    assert (reach.closed_planets(game.state, RED), game.actions_left) == ({}, 3)


def test_budget_cut():
    game = play("Budget Cut", seats=3, data=4, green=seat(data=1), blue=seat(data=3))
    assert [game.data(who) for who in (RED, GREEN, BLUE)] == [4, 0, 1]
    assert upload("Budget Cut", 2).data() == 0


def test_missing_paperwork():
    red = seat(data=9, hand="Skeleton Key, Time Loop", uploads="Junkworld, Wormhole, Moon Cow")
    game = turn(windows=True, red=red, green=seat(hand="Missing Paperwork"))
    game.do("upload Skeleton Key", "upload Time Loop", "surprise Missing Paperwork").deal()
    assert (game.data(), game.state.active) == (1, GREEN)


def test_tax_audit():
    game = turn(
        "D @ P", P="Fort Knocks", windows=True, red=seat(data=1), green=seat(hand="Tax Audit")
    )
    game.move(2, "P").do("collect", "surprise Tax Audit")
    assert (game.data(), game.data(GREEN), game.cubes("P")) == (0, 0, 6)


def test_dubious_shortcut():
    game = turn(windows=True, red=seat(hand="Dubious Shortcut")).move(1)
    assert (game.do("surprise Dubious Shortcut").movement, game.data()) == (6, 1)


def test_tractor_beam():
    game = play("Tractor Beam", "D @ a b")
    assert game.hexes("pick") == "a b"
    assert (game.do("pick b").ship(GREEN), game.ship()) == ("b", "@")


def test_budget_teleporter():
    game = play("Budget Teleporter", "@ D a", data=1).do("pick a")
    assert (game.ship(), game.data(), game.actions_left) == ("a", 0, 3)


def test_very_long_straw():
    game = play("Very Long Straw", "D @ P a H", P="Beta Colony", H="Planet Hexx")
    assert game.hexes("pick") == "D P"
    assert (game.do("pick P").data(), game.cubes("P"), game.actor) == (1, 3, RED)


def test_skeleton_key():
    game = play("Skeleton Key", "D @ C a b H", C="Cosmic Cul-de-Sac", H="Planet Hexx")
    assert game.fly("C a b H").do("collect").data() == 5


def test_flat_pack_galaxy():
    game = play("Flat-Pack Galaxy", also="Wormhole, " * 4)
    for q in (2, 3, 4):
        game.place("Wormhole", f"{q},0")
    assert (game.hand(), game.prompt(RED)) == (["Wormhole"], "Your turn: 2 actions left")


def test_cosmic_spanner():
    game = play("Cosmic Spanner", "D @ C", C="Cosmic Cul-de-Sac").do("pick C", "site 1,0 3").deal()
    assert (game.actions_left, game.hand(), game.move(1).hexes()) == (3, ["Big Empty"], "C D")


def test_rubber_chicken():
    game = play("Rubber Chicken", green=seat(hand="Wormhole, " * 3))
    assert game.do("discard Wormhole", "discard Wormhole").hand(GREEN) == ["Wormhole"]
    assert upload("Rubber Chicken", 2).data() == 0


def test_floppy_disk():
    assert play("Floppy Disk", discards="Wormhole").do("salvage Wormhole").hand() == ["Wormhole"]
    assert upload("Floppy Disk", 3).actions_left == 3


def test_insurance_policy():
    game = play("Space Pirate", windows=True, green=seat(data=1, hand="Insurance Policy"))
    assert game.do("surprise Insurance Policy").data(GREEN) == 2


def test_pocket_photocopier():
    game = play("Time Loop", data=2, windows=True, green=seat(data=1, hand="Pocket Photocopier"))
    game.do("surprise Pocket Photocopier")
    assert (game.hand(GREEN), game.actions_left) == (["Time Loop"], 4)
