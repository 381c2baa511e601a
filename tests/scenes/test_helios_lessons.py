"""What is particular to Helios Expanse's course."""

import pytest

from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from engine.match.script import LEARNER
from rules.core.contract import OVER
from rules.helios.board import lay_out
from rules.helios.cards import Card
from rules.helios.events import Broadsided, Fizzled, Invaded
from rules.helios.factions import Faction
from scenes.helios.lessons import topics
from scenes.helios.lessons.course import COURSE, DEMO, TIPS, TUTORIAL
from scenes.helios.lessons.positions import CELLS
from tests.helios.kit import HELIOS, RED, SHIPPED, planning, running, seat
from tests.scenes import learner
from tests.scenes.driver import Driver
from tests.scenes.rehearsal import followed, moments
from tests.scenes.test_helios import decision

TEN = "-4,1 -3,0 -2,0 -3,3 -2,2 -2,3 -1,3 0,3 1,1 1,2"


def raised(game):
    events = [*game.seen(RED), None]
    return {tip.title for tip in TIPS if any(tip.when(event, game.view(RED)) for event in events)}


def test_the_lessons_know_each_hex_by_its_right_number():
    board = lay_out(set_up(HELIOS, 3, {}).map, 3)
    assert {name: board.named(name) for name in CELLS} == CELLS


def test_the_tutorial_ends_with_the_score_that_it_announces():
    assert followed(HELIOS, TUTORIAL).view(LEARNER).scores() == [10, 9, 8]
    assert "10 to 9" in TUTORIAL.steps[-1].text


def test_all_that_the_tutorial_is_said_to_teach_happens_in_it():
    seen = moments(followed(HELIOS, TUTORIAL))
    for tip in TIPS:
        assert not tip.taught or any(tip.when(*moment) for moment in seen), tip.title


def test_every_other_tip_can_come_up():
    strong = seat("3,-1", military=6, technology=6)
    weak = seat("2,-1", colonies="2,-1")
    invader = seat(colonies="2,-1", military=2)
    games = [
        running(SHIPPED, "red Terraform", red=strong),
        running(SHIPPED, "red Blast", red=strong, green=weak),
        running(SHIPPED, "red Aggression", red=strong, green=weak),
        running(SHIPPED, "red Invasion", red=strong, green=weak),
        running(SHIPPED, "red Invasion", red=strong, green=weak).do("invade 2,-1"),
        running(SHIPPED, "green Invasion", red=seat(colonies="3,-1"), green=invader).do(
            "invade 3,-1"
        ),
        running(SHIPPED, "red Training", red=strong),
        running(SHIPPED, "red Research", red=seat(technology=8)),
        planning(SHIPPED, red=seat("3,-1"), green=seat("2,-1", military=2)).do("recon").deal(),
        planning(SHIPPED, round=5, red=seat(colonies=TEN, faction="Luna")),
    ]
    assert set().union(*map(raised, games)) >= {tip.title for tip in TIPS if not tip.taught}


def test_a_first_turn_raises_no_tip_but_the_first():
    assert raised(planning(SHIPPED, red=seat(hand="Maneuver"))) == {"Cards wait"}


def test_the_demo_shows_a_raid_and_can_then_be_won_or_lost():
    happened = {type(event) for event, _ in moments(followed(HELIOS, DEMO))}
    assert happened >= {Broadsided, Fizzled, Invaded}
    won = set()
    for seed in range(8):
        match = followed(HELIOS, DEMO, seed)
        while (actor := match.actor) != OVER:
            view = match.view(actor)
            match.play(
                actor, choose(HELIOS.strategy, "easy", view, match.bot_seed(), Budget(work=1))
            )
        won.add(LEARNER in match.winners())
    assert won == {True, False}


def test_all_that_the_demo_speaks_of_is_on_screen(home):
    driver = learner.sit_down(Driver(home, (1024, 640), reduced_motion=True), "helios", DEMO)
    for name in learner.pointed(driver):
        assert all(map(driver.has, driver.scenes.top.guide.step.about))
        driver.click(name)


@pytest.mark.parametrize(
    ("name", "topic"),
    [
        ("plan", topics.ROUND),
        ("learn", topics.RUSE_AND_RECON),
        ("ram", topics.FLYING),
        ("push", topics.BLASTING),
        ("settle", topics.SETTLING),
        ("retreat", topics.INVADING),
        ("faction", topics.FACTIONS),
    ],
)
def test_the_rules_open_at_the_decision_in_hand(name, topic):
    assert COURSE.topic(None, decision(name).view(0)) == topic


def test_the_galleries_hold_every_card_and_faction_and_describe_the_board_in_use():
    cards, factions, pieces = COURSE.galleries(set_up(HELIOS, 4, {}))
    assert {e.title for e in cards.entries} == {c.title for c in Card if c is not Card.HIDDEN}
    assert [e.title for e in factions.entries] == [faction.title for faction in Faction]
    assert any("28 planets" in line for entry in pieces.entries for line in entry.text)
