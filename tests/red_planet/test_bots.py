"""The bots, on positions where good play is plain."""

from random import Random

import pytest

from engine.ai.evaluators import evaluator_for
from engine.ai.levels import Budget, choose
from engine.match.seats import LEVELS
from rules.red_planet.characters import Character
from rules.red_planet.strategy import opponents
from rules.red_planet.strategy.yields import Clock, yields
from tests.red_planet.kit import BLUE, GREEN, PAD, RED, RED_PLANET, card, seat, table, turn

STRATEGY = RED_PLANET.strategy
every_level = pytest.mark.parametrize("level", LEVELS)
thoughtful = pytest.mark.parametrize("level", ["normal", "hard", "expert"])


def picks(game, level, tries=3):
    view = game.state.view(game.actor)
    chosen = (choose(STRATEGY, level, view, seed, Budget(work=16)) for seed in range(tries))
    return {game.state.notation(action) for action in chosen}


def last(character, ships=PAD, zones="", **details):
    """Red acts after both rivals have let their Scientists idle."""
    game = table(ships, zones, **details).choose(character, "Scientist", "Scientist")
    return game.idle_until(lambda state: state.actor == RED)


def test_a_zone_is_valued_by_the_productions_still_to_come():
    safe = [yields((9, 0, 0), Clock(round_, 0))[RED] for round_ in (5, 8, 10)]
    assert safe == pytest.approx([1 + 2 + 3, 2 + 3, 3], abs=0.1)
    assert yields((2, 2, 1), Clock(10, 0)) == (1, 1, 0)
    assert yields((2, 1, 0), Clock(9, 0))[RED] < yields((2, 1, 0), Clock(10, 0))[RED]


@every_level
def test_a_bot_boards_for_the_zone_that_it_can_win(level):
    zones = "Hellas GGGG sylvanite, Ausonia RB sylvanite, Phobos RRR sylvanite"
    assert picks(last("Soldier", PAD, zones, round=10), level) == {"board 1"}


@every_level
def test_a_bot_pursues_its_mission(level):
    def boards(mission):
        zones = "Hellas RG ice, Phobos RRRR ice, Ausonia GGG ice"
        return picks(
            last(
                "Scientist", PAD, zones, round=10, first=GREEN, red=seat(mission), blue=seat(ice=20)
            ),
            level,
        )

    assert (boards("Company Town"), boards("Grand Tour")) == ({"board 2"}, {"board 0"})


@every_level
def test_a_saboteur_spares_its_own(level):
    game = turn("Saboteur", "Hellas 4 RR, Ausonia 4 GGB, Phobos 4 R")
    assert picks(game, level) == {"sabotage 1"}
    assert picks(turn("Saboteur", "Hellas 4 RRR, Ausonia 4 RR, Phobos 4 RR"), level) == {"skip"}


@thoughtful
def test_a_travel_agent_sees_that_two_together_take_a_zone(level):
    zones = "Hellas RGG sylvanite, Ausonia ice, Phobos GGGG ice"
    game = last("Travel Agent", PAD, zones, round=10, green=seat(ice=20))
    assert picks(game, level) == {"board 0"}
    assert picks(game.do("board 0"), level) == {"board 0"}


@thoughtful
def test_a_pilot_boards_a_ship_that_it_can_still_redirect(level):
    zones = "Hellas GGGGG ice, Ausonia GGGGG ice, Phobos BBBBB ice, Syrtis Major G sylvanite"
    game = last("Pilot", "Hellas 2 R, Ausonia 4 R, Phobos 4", zones, round=10)
    assert picks(game, level) <= {"board 1", "board 2"}


@every_level
def test_an_action_card_is_not_carried_past_the_last_round(level):
    assert picks(last("Soldier", round=10, red=seat("Stowaways")), level) == {"play Stowaways"}


@every_level
def test_an_action_card_is_kept_while_it_can_do_nothing(level):
    assert picks(last("Soldier", red=seat("Masquerade")), level) == {"skip"}


@thoughtful
def test_forged_orders_steer_an_empty_ship_to_where_the_bot_would_board(level):
    zones = "Hellas GGGG ice, Ausonia BBBB ice, Phobos GGGG ice, Syrtis Major sylvanite"
    game = table(PAD, zones, round=10, red=seat("Forged Orders"))
    game.choose("Scientist", "Pilot", "Pilot")
    assert picks(game, level) == {"play Forged Orders"}
    courses = picks(game.do("play Forged Orders"), level)
    assert {course.split(", ")[-1] for course in courses} == {"Syrtis Major"}


@every_level
def test_a_bot_keeps_a_mission_that_it_has_met_over_one_out_of_reach(level):
    game = turn("Scientist", zones="Phobos RRRRR", round=10).do("skip", "research")
    game.do("draw Lord of Phobos", "draw Full Assay")
    assert picks(game, level) == {"keep Lord of Phobos"}


def test_a_rival_is_guessed_from_what_it_has_spent_and_what_would_pay():
    state = table(
        zones="Hellas GGGG, Ausonia GGGG", round=8, blue=seat(spent=["Pilot", "Explorer"])
    )
    red, green, blue = (opponents.likelihoods(state.state, index) for index in (RED, GREEN, BLUE))
    assert Character.EXPLORER not in blue
    assert green[Character.EXPLORER] > red[Character.EXPLORER] > 0
    assert green[Character.EXPLORER] > green[Character.FEMME_FATALE]
    assert sum(green.values()) == pytest.approx(1)


def test_play_outs_start_from_likely_characters_whatever_was_really_chosen():
    def guesses(truth):
        view, rng = table(round=6).choose(truth).state.view(GREEN), Random(0)
        return [STRATEGY.guess(view, rng).players[RED].chosen for _ in range(100)]

    assert guesses("Saboteur") == guesses("Recruiter")
    assert guesses("Saboteur").count(Character.SABOTEUR) < 4
    assert len(set(guesses("Saboteur"))) > 2


def test_a_rival_is_suspected_of_the_mission_that_it_has_met():
    view, rng = table(zones="Phobos GGG, Hellas BBB", round=9).state.view(RED), Random(0)
    guesses = [STRATEGY.guess(view, rng) for _ in range(200)]
    held = [[guess.players[s].cards[0] for guess in guesses] for s in (GREEN, BLUE)]
    green, blue = (cards.count(card("Lord of Phobos")) for cards in held)
    assert green > 3 * blue
    assert all(guess.view(RED) == view for guess in guesses)


@every_level
def test_a_bot_varies_its_character_in_one_position(level):
    assert len(picks(table(zones="Hellas RG, Ausonia RB", round=3), level, tries=8)) > 1


def test_hard_takes_its_whole_time_over_a_secret_however_obvious_the_choice(monkeypatch):
    searched = []
    monkeypatch.setattr(
        "engine.ai.levels.monte_carlo", lambda *given: searched.append(len(given[3]))
    )
    game = turn("Scientist", zones="Phobos RRRRR", round=10).do("skip", "research")
    for obvious in (game.do("draw Lord of Phobos", "draw Full Assay"), table(round=10)):
        choose(STRATEGY, "expert", obvious.state.view(RED), 0, Budget(work=16))
    assert len(searched) == 2
    assert min(searched) > 1


def test_a_lead_multiplies_the_odds_less_among_three_than_among_six():
    def gain(ships):
        ahead, level = (table(ships, red=seat(sylvanite=n)).state for n in (4, 0))
        return evaluator.log_odds(ahead, RED) - evaluator.log_odds(level, RED)

    evaluator = evaluator_for(STRATEGY)
    assert 0 < gain(PAD) < gain(f"{PAD}, {PAD.replace('4', '3')}")


@every_level
def test_a_bot_does_not_recruit_when_rivals_ahead_could_fill_every_ship(level):
    game = table("Hellas 2 R, Ausonia 2 G, Phobos 2 B", first=GREEN)
    assert "choose Recruiter" not in picks(game, level, tries=8)


@every_level
def test_in_the_last_round_a_bot_boards_the_ship_that_will_leave(level):
    zones = "Hellas R ice, Ausonia G celerium, Phobos B ice"
    game = table("Hellas 5, Ausonia 3 RR, Phobos 5", zones, round=10, boxed=True)
    assert picks(game.choose("Saboteur", "Pilot", "Pilot"), level) == {"board 1"}


@thoughtful
def test_a_bot_does_not_choose_a_travel_agent_whose_party_fits_no_ship(level):
    game = table("Hellas 3 G, Ausonia 4 GB, Phobos 3 B", round=2, boxed=True)
    assert "choose Travel Agent" not in picks(game, level, tries=6)


@thoughtful
def test_a_bot_with_a_poor_hand_recalls_but_not_in_the_last_round(level):
    spent = ["Explorer", "Scientist", "Femme Fatale", "Travel Agent", "Soldier", "Pilot"]

    def choices(round_):
        zones = "Hellas RG celerium, Ausonia RB celerium"
        ships = "Hellas 3 R, Ausonia 3 R, Phobos 4 G"
        return picks(table(ships, zones, round=round_, boxed=True, red=seat(spent=spent)), level)

    assert (choices(7), "choose Recruiter" in choices(10)) == ({"choose Recruiter"}, False)


@every_level
@pytest.mark.parametrize(
    ("name", "to"), [("Mother Lode", "Hellas"), ("Creeping Glacier", "Ausonia")]
)
def test_a_bot_puts_good_news_on_its_own_zone_and_bad_news_on_a_rivals(level, name, to):
    zones = "Hellas RRRRR celerium, Ausonia GGGGG celerium"
    game = table(PAD, zones, round=10, boxed=True, green=seat(celerium=3))
    game.choose("Scientist", "Pilot", "Pilot").do("skip", "research", f"draw {name}")
    chosen = picks(game, level)
    assert f"place {to}" in chosen if level == "easy" else chosen == {f"place {to}"}


def test_a_rating_uses_no_discovery_that_the_seat_has_not_seen():
    def ratings(name, seen_by):
        zones = f"Hellas G ice ({name}: {seen_by}), Ausonia G ice"
        return STRATEGY.rate(turn("Travel Agent", PAD, zones, boxed=True, round=9).state, 5)

    assert ratings("Lost City", "G") == ratings("Worm Nest", "G")
    assert ratings("Lost City", "GR") != ratings("Worm Nest", "GR")


@every_level
def test_a_bot_sends_its_neutral_colour_against_its_rival_and_not_against_itself(level):
    ships = "Hellas 4, Ausonia 4, Phobos 4, Syrtis Major 4"
    zones = "Hellas R sylvanite, Ausonia G sylvanite, Phobos RRRR ice, Syrtis Major RRRR ice"

    def neutral(character):
        return table(ships, zones, round=10, two=True).choose("Pilot", "Pilot", character, "Pilot")

    assert "board 0" not in picks(neutral("Scientist"), level)
    assert picks(neutral("Soldier").do("board 3"), level) == {"shoot Ausonia, 1"}
