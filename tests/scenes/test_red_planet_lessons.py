"""What is particular to Mission: Red Planet's course."""

from dataclasses import replace
from random import Random

import pytest

from engine.ai.levels import Budget
from engine.arena.games import play_to_end
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.script import LEARNER, Do
from engine.match.scripted_match import ScriptedMatch
from engine.match.seats import seat_players
from rules.core.contract import OVER
from rules.red_planet import queries
from rules.red_planet.actions import SKIP
from rules.red_planet.characters import CHARACTERS
from scenes.red_planet.lessons import topics
from scenes.red_planet.lessons.course import COURSE, DEMO, TIPS, TUTORIAL
from scenes.red_planet.lessons.positions import ZONES
from tests.red_planet.kit import BOARD, PAD, RED, RED_PLANET, SETUP, Game, seat, table, turn, zone
from tests.scenes import learner
from tests.scenes.driver import Driver
from tests.scenes.rehearsal import followed, moments

LANDED = "Hellas RG, Ausonia B"


def at_step(script, words):
    """The table as the learner sees it when these words come up."""
    script = script.until(words)
    match = ScriptedMatch(RED_PLANET, script)
    return match.journal.transition(
        LEARNER, match.events_before(len(script.before)) - 1
    ).after.state


def raised(game):
    seen = [*filter(None, (event.seen_by(RED) for event in game.events)), None]
    view = game.state.view(RED)
    return {tip.title for tip in TIPS if any(tip.when(event, view) for event in seen)}


def dealt():
    return Game(RED_PLANET.start(SETUP)).idle_until(lambda state: state.actor == RED)


def holding_dynamite():
    return turn("Soldier", red=seat("Dynamite"))


def keeping(name):
    draws = f"draw {name}", "draw Red Weed"
    return turn("Scientist").do("board 0", "research", *draws, f"keep {name}")


SKIPPED = {
    "Your mission": dealt,
    "Your zones": lambda: table(red=seat("Heart of Mars")),
    "Hidden resources": lambda: turn("Recruiter"),
    "Equal numbers": lambda: turn("Pilot"),
    "The Femme Fatale": lambda: turn("Femme Fatale", "Hellas 4 G, Ausonia 4, Phobos 4").do(
        "replace 0, 1"
    ),
    "The Soldier": lambda: turn("Soldier", PAD, LANDED).do("board 0", "shoot Hellas, 1"),
    "A swap": lambda: turn("Secret Agent", PAD, LANDED).do(
        "board 0", "pick Hellas, 1", "swap Ausonia, 2"
    ),
    "Event cards": lambda: keeping("Fossil Beds"),
    "A discovery": lambda: keeping("Fallen Star"),
    "An action card": holding_dynamite,
    "No effect": lambda: turn("Femme Fatale"),
    "Characters return": lambda: table(round=5).finish_round(),
    "Few astronauts left": lambda: table(red=seat(lost=18)),
}


def test_the_lessons_know_each_zone_by_its_right_number():
    assert tuple(BOARD.zones) == ZONES


@pytest.mark.parametrize("title", SKIPPED)
def test_a_tip_comes_up_with_its_mechanism_and_not_without(title):
    assert title in raised(SKIPPED[title]())
    assert title not in raised(table(red=seat("Company Town")))


def tips_in_games(seats, edition):
    setup, titles = set_up(RED_PLANET, seats, {"edition": edition}), set()
    for seed in range(4):
        match = Match(RED_PLANET, setup, seat_players(["random"] * seats), seed)
        seen = moments(play_to_end(match, Budget(work=1)))
        titles |= {tip.title for tip in TIPS if any(tip.when(*moment) for moment in seen)}
    return titles


def test_every_other_tip_comes_up_in_the_boxed_game_for_two_and_never_in_the_standard_one():
    others = {tip.title for tip in TIPS if not tip.taught} - SKIPPED.keys()
    boxed = tips_in_games(2, "boxed")
    assert others <= boxed
    assert not others & tips_in_games(3, "standard")
    assert not boxed & {
        "Hidden resources",
        "The Soldier",
        "A full ship",
        "Parts unknown",
        "Exploring",
    }


def test_all_that_the_tutorial_is_said_to_teach_happens_in_it():
    seen = moments(followed(RED_PLANET, TUTORIAL))
    missing = {t.title for t in TIPS if t.taught and not any(t.when(*moment) for moment in seen)}
    # This one waits for round 1, so as not to repeat what the demo has just said.
    assert missing == {"The countdown"} == raised(table(red=seat("Company Town")))


def test_the_tutorial_is_won_by_the_pilot_as_it_says():
    assert followed(RED_PLANET, TUTORIAL).winners() == [LEARNER]
    before = TUTORIAL.until("two passengers")
    assert queries.after_landing(at_step(TUTORIAL, "two passengers"), zone("Hellas")) == (3, 0, 4)
    idle = replace(before, steps=[Do("", "0: skip", "chance: destination Tritonis Sinus")])
    assert LEARNER not in followed(RED_PLANET, idle).winners()


def test_the_demos_parting_tip_is_true():
    state, hellas = followed(RED_PLANET, DEMO).view(LEARNER).state, zone("Hellas")
    due = queries.payout(state, hellas)
    assert (due.tokens * state.board.edition.prices[due.resource], LEARNER in due.leaders) == (
        6,
        True,
    )
    assert len(due.leaders) > 1
    assert hellas in [ship.zone for ship in state.docks]


def test_the_demo_can_be_won_or_lost():
    won = set()
    for seed in range(12):
        match, rng = followed(RED_PLANET, DEMO, seed), Random(seed)
        while (actor := match.actor) != OVER:
            actions = match.view(actor).actions()
            match.play(actor, rng.choice([a for a in actions if a != SKIP] or actions))
        won.add(LEARNER in match.winners())
    assert won == {True, False}


def test_all_that_the_demo_speaks_of_is_on_screen(home):
    driver = learner.sit_down(Driver(home, (1024, 640), reduced_motion=True), "red-planet", DEMO)
    for name in learner.pointed(driver):
        assert all(map(driver.has, driver.scenes.top.guide.step.about))
        driver.click(name)


@pytest.mark.parametrize(
    ("game", "topic"),
    [
        (table, topics.CHARACTERS),
        (dealt, topics.EVENTS),
        (holding_dynamite, topics.EVENTS),
        (lambda: turn("Recruiter"), topics.SHIPS),
        (lambda: turn("Saboteur"), topics.FOUL_PLAY),
        (lambda: turn("Explorer", PAD, LANDED).do("board 0"), topics.ZONES),
    ],
)
def test_the_rules_open_at_the_decision_in_hand(game, topic):
    assert COURSE.topic(None, game().state.view(RED)) == topic


def test_the_galleries_hold_every_character_card_and_zone():
    characters, cards, zones, _ = ([e.title for e in g.entries] for g in COURSE.galleries(SETUP))
    assert characters == [character.title for character in CHARACTERS]
    assert cards == [*(card.name for card in BOARD.cards), "Ice Monopoly"]
    assert zones == list(BOARD.zones)
