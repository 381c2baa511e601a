"""Each faction's ability. What Ceres sees is tested with the other secrets."""

import pytest

from rules.helios.cards import ACTION_DECK
from tests.helios.kit import BLUE, GREEN, RED, planning, running, seat

BOARD = "@ . A A A B . . . . ."


class TestAlmericians:
    @pytest.mark.parametrize(("ship", "attack"), [("1,0", 2), ("2,0", 3), ("3,0", 3), ("4,0", 3)])
    def test_their_ship_adds_one_from_next_door_as_well(self, ship, attack):
        red = seat(ship, faction="Almericians", military=2, colonies="2,0")
        game = running(BOARD, "red Invasion", red=red, green=seat(colonies="3,0"))
        assert game.do("invade 3,0").log()[0].endswith(f"{attack} against 1.")

    def test_it_does_not_help_them_defend(self):
        green = seat("4,0", faction="Almericians", colonies="3,0")
        game = running(BOARD, "red Invasion", red=seat(military=2, colonies="2,0"), green=green)
        assert game.do("invade 3,0").log()[0].endswith("2 against 1.")


def asia(ship="0,0", technology=5, **details):
    return seat(ship, faction="Asia Pacifica", technology=technology, **details)


class TestAsiaPacifica:
    def test_terraform_brings_the_planet_under_the_ship_to_two_cubes_that_both_score(self):
        game = running(BOARD, "red Terraform", red=asia("2,0")).do("settle 2,0", "settle 2,0")
        assert "none may hold three" in game.refusal("settle 2,0")
        assert game.do("settle 3,0").colonies(RED) == "2,0 2,0 3,0"
        assert game.state.scores()[RED] == 4

    def test_advanced_deploy_does_too(self):
        game = running(BOARD, "red Deploy", red=asia(military=5))
        assert game.do("fly 2,0", "settle 2,0", "settle 2,0").colonies(RED) == "2,0 2,0"

    @pytest.mark.parametrize(("technology", "sites"), [(4, set()), (5, {"2,0", "3,0"})])
    def test_an_old_colony_may_be_doubled_from_technology_five(self, technology, sites):
        game = running(BOARD, "red Terraform", red=asia("2,0", technology, colonies="2,0"))
        assert game.targets("settle") == sites

    def test_the_neighbouring_planet_is_never_doubled(self):
        game = running(BOARD, "red Terraform", red=asia("2,0", colonies="3,0"))
        assert game.targets("settle") == {"2,0"}

    @pytest.mark.parametrize(("ship", "doubles"), [("4,0", False), ("5,0", True)])
    def test_each_sector_holds_one_doubled_planet(self, ship, doubles):
        game = running(BOARD, "red Terraform", red=asia(ship, colonies=f"2,0 2,0 {ship}"))
        assert (ship in game.targets("settle")) == doubles

    def test_no_cube_joins_a_rivals(self):
        game = running(BOARD, "red Terraform", red=asia("2,0"), green=seat(colonies="2,0"))
        assert game.refusal("settle 2,0") == "That planet has a colony already."

    def test_two_cubes_take_two_invasions(self):
        red, green = seat(military=2, colonies="2,0"), asia(colonies="3,0 3,0")
        game = running(BOARD, "red Invasion, red Invasion", red=red, green=green)
        game.do("invade 3,0", "pass")
        assert (game.colonies(RED), game.colonies(GREEN)) == ("2,0", "3,0")
        game.do("invade 3,0", "pass")
        assert (game.colonies(RED), game.colonies(GREEN)) == ("2,0 3,0", "")

    def test_one_cube_of_two_retreats(self):
        red, green = seat(military=2, colonies="2,0"), asia(colonies="3,0 3,0", hand="Invasion")
        game = running(BOARD, "red Invasion", red=red, green=green).do("invade 3,0", "retreat 4,0")
        assert (game.colonies(RED), game.colonies(GREEN)) == ("2,0", "3,0 4,0")


class TestEquatorialEmirates:
    def emirates(self, stack="", hand="", **details):
        red = seat(faction="Equatorial Emirates", hand=hand, technology=3)
        return running(BOARD, stack, red=red, **details)

    def test_one_undrawn_study_runs_after_the_stack_and_before_initiative(self):
        game = self.emirates("green Training")
        assert game.levels(GREEN) == (2, 1)
        assert game.offers() == ["play Training", "play Research", "pass"]
        game.do("play Training")
        assert (game.levels(RED), game.stack_done) == ((3, 3), True)
        assert game.state.initiative == (BLUE, GREEN, RED)
        assert game.player(RED).deck == ACTION_DECK

    def test_a_card_in_hand_or_on_the_stack_is_not_in_the_deck(self):
        game = self.emirates("red Training", hand="Research")
        assert game.offers() == ["pass"]
        assert "still in your deck" in game.refusal("play Research")

    def test_it_comes_in_the_last_round_too(self):
        game = self.emirates(round=5, green=seat(technology=3, military=2)).do("play Research")
        assert game.state.winners() == [RED]


def test_europe_nations_cannot_be_broadsided_but_can_be_blasted():
    red, green = seat(military=2), seat("2,0", faction="Europe Nations")
    game = running(BOARD, "red Aggression, red Blast", red=red, green=green)
    assert game.refusal("broadside 1") == "Europe Nations cannot be broadsided."
    assert game.do("pass", "blast 1", "push 4,0").ship(GREEN) == "4,0"


class TestGanymede:
    def test_ruse_is_used_either_way_but_only_once(self):
        waiting = seat(recon=False)
        red = seat(faction="Ganymede", hand="Blast Deploy")
        for first, second in [("play Ruse", "ruse Blast"), ("ruse Blast", "play Ruse")]:
            game = planning(BOARD, red=red, green=waiting, blue=waiting).do(first, "pass", "pass")
            assert game.refusal(second) == "You have used Ruse this round."

    def test_stacking_ruse_takes_no_card_from_the_hand(self):
        game = planning(BOARD, red=seat(faction="Ganymede", hand="Blast")).do("play Ruse")
        assert (game.hand(RED), game.actor) == ("Blast", GREEN)

    def test_it_becomes_any_action_in_hand_when_it_comes_up(self):
        game = running(BOARD, "red Ruse", red=seat(faction="Ganymede", hand="Deploy Damage"))
        assert game.offers() == ["play Deploy", "pass"]
        assert game.refusal("play Damage") == "Ruse becomes an action card from your hand."
        assert game.do("play Deploy").hand(RED) == "Damage"
        assert game.do("fly 2,0").log()[0] == "Red played Deploy in place of Ruse."
        assert len(game.player(RED).deck) == 12

    def test_it_may_go_unused_and_never_enters_the_deck(self):
        game = running(BOARD, "red Ruse", red=seat(faction="Ganymede", hand="Deploy")).do("pass")
        assert (game.player(RED).deck, game.player(RED).has_ruse) == (ACTION_DECK, True)


class TestLuna:
    def luna(self, green):
        return planning(BOARD, red=seat("2,0", faction="Luna", technology=2), green=green)

    def test_recon_draws_then_flies_then_compares_tracks(self):
        game = self.luna(seat("6,0", military=3)).do("recon").draw("Blast Deploy Training")
        assert game.do("fly 5,0", "raise Military").levels(RED) == (2, 2)
        assert game.actor == GREEN

    def test_the_flight_ends_on_or_next_to_a_rival_within_usual_movement(self):
        game = self.luna(seat("9,0", colonies="5,0")).do("recon").deal()
        assert game.offers() == ["fly 1,0", "fly 4,0", "fly 5,0", "pass"]
        assert game.refusal("fly 3,0").startswith("Luna’s flight must end")
        assert game.refusal("fly 6,0") == "That takes 4 movement, and you have 3."

    def test_with_no_rival_in_reach_there_is_no_flight(self):
        game = planning(BOARD, red=seat("9,0", faction="Luna"))
        assert game.do("recon").deal().actor == GREEN

    def test_flying_too_early_points_to_recon(self):
        assert "Use Recon first" in self.luna(seat()).refusal("fly 1,0")


def mars(ship="0,0", military=5, **details):
    return seat(ship, faction="Mars", military=military, **details)


class TestMars:
    @pytest.mark.parametrize("card", ["Maneuver", "Deploy", "Aggression"])
    @pytest.mark.parametrize(("military", "colonies"), [(4, ""), (5, "2,0")])
    def test_from_military_five_any_flight_settles_where_it_ends(self, card, military, colonies):
        game = running(BOARD, f"red {card}", red=mars(military=military)).do("fly 2,0")
        assert (game.colonies(RED), game.stack_done) == (colonies, True)

    def test_landing_on_a_rival_may_invade_with_no_card_and_no_colony_near(self):
        green = seat(military=5, colonies="2,0 3,0")
        game = running(BOARD, "red Maneuver", red=mars(), green=green).do("fly 2,0")
        assert game.offers() == ["invade 2,0", "pass"]
        assert game.refusal("invade 3,0") == "Mars invades only the planet that it has flown to."
        assert game.do("invade 2,0").colonies(RED) == "2,0"

    def test_that_invasion_allows_a_retreat(self):
        green = seat(colonies="2,0", hand="Invasion")
        game = running(BOARD, "red Maneuver", red=mars(), green=green)
        assert game.do("fly 2,0", "invade 2,0", "retreat 3,0").colonies(GREEN) == "3,0"

    def test_a_strong_colony_is_left_alone_and_the_card_has_not_fizzled(self):
        green = seat(military=6, colonies="2,0")
        game = running(BOARD, "red Maneuver", red=mars(), green=green).do("fly 2,0")
        assert game.log()[:2] == ["Red flew to A.", "Round 2 began."]

    def test_staying_put_or_being_pushed_settles_nothing(self):
        game = running(BOARD, "red Maneuver, green Blast", red=mars("2,0"))
        assert game.do("pass", "blast 0", "push 3,0").colonies(RED) == ""

    @pytest.mark.parametrize(("last", "colony"), [("pass", "2,0"), ("fly 3,0", "3,0")])
    def test_a_broadside_settles_once_where_the_ship_stops(self, last, colony):
        game = running(BOARD, "red Aggression", red=mars(technology=2), green=seat("2,0"))
        assert game.do("broadside 1", "push 1,0", last).colonies(RED) == colony

    def test_it_needs_a_cube(self):
        ten = " ".join(f"{q},0" for q in range(2, 12))
        game = running("@" + " A" * 11, "red Maneuver", red=mars(colonies=ten))
        assert game.do("fly 1,0").colonies(RED) == ten


class TestTheSorority:
    def invaded(self, military, hand):
        red = seat(military=military, colonies="2,0")
        green = seat(faction="The Sorority", colonies="3,0", hand=hand)
        return running(BOARD, "red Invasion, red Invasion", red=red, green=green).do("invade 3,0")

    def test_an_invasion_card_adds_two_for_one_defence(self):
        game = self.invaded(3, "Invasion").do("brace")
        assert (game.colonies(GREEN), game.hand(GREEN), game.levels(GREEN)) == ("3,0", "", (1, 1))
        assert game.log()[-1] == "Green spent Invasion to defend at 3, and the colony held."
        game.do("invade 3,0")
        assert game.refusal("brace") == "That needs an Invasion card in your hand."

    def test_the_bonus_comes_once_and_a_retreat_after_it_needs_another_card(self):
        game = self.invaded(4, "Invasion Invasion").do("brace")
        assert game.log()[-1].endswith("which was not enough.")
        assert game.offers() == ["retreat 4,0", "pass"]
        assert self.invaded(4, "Invasion").do("brace").offers() == ["pass"]

    def test_the_card_may_be_kept_for_the_retreat(self):
        assert self.invaded(3, "Invasion").do("pass", "retreat 4,0").colonies(GREEN) == "4,0"


class TestTitans:
    def blast(self, green, blue, ship="5,0", **red):
        red = seat(ship, faction="Titans", **red)
        return running(BOARD, "red Blast", red=red, green=green, blue=blue)

    def test_one_ship_may_be_hit_at_double_range(self):
        game = self.blast(seat("9,0"), seat())
        assert game.offers() == ["blast 1", "pass"]
        assert game.refusal("blast 2").endswith("5 hexes away. Blast reaches 4 from your ship.")

    def test_or_every_ship_in_usual_range_is_hit_and_pushed_in_an_order_of_their_choice(self):
        game = self.blast(seat("6,0"), seat("7,0")).do("barrage 5,0")
        assert game.offers() == ["blast 1", "blast 2"]
        assert "each ship" in game.refusal("pass")
        game.do("blast 2", "push 9,0", "push 8,0")
        assert (game.ship(GREEN), game.ship(BLUE), game.stack_done) == ("8,0", "9,0", True)
        assert [player.damage for player in game.state.players] == [0, 1, 1]

    @pytest.mark.parametrize("blue", [seat("8,0"), seat("7,0", technology=9)])
    def test_a_barrage_has_no_double_range_and_does_not_pierce_shields(self, blue):
        assert "two or more ships" in self.blast(seat("6,0"), blue).refusal("barrage 5,0")

    def test_a_colony_hits_one_ship_at_two_hexes_or_all_at_one(self):
        guns = {"ship": "10,0", "technology": 6, "colonies": "2,0"}
        assert self.blast(seat("4,0"), seat("5,0"), **guns).offers() == ["blast 1", "pass"]
        assert self.blast(seat("1,0"), seat("3,0"), **guns).targets("barrage") == {"2,0"}

    def test_nobody_else_fires_a_barrage(self):
        assert running(BOARD, "red Blast").refusal("barrage 0,0").startswith("Only the Titans")
