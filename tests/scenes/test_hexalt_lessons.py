"""HEXALT's own lessons: every tip can come up, and all that is on the table can be looked into."""

import pytest
from pygame import Vector2

from engine.content.setups import set_up
from engine.match.scripted_match import ScriptedMatch
from engine.ui.hotspots import nearest_towards
from rules.hexalt import plans
from rules.hexalt.actions import END, Verb
from rules.hexalt.exposure import at_risk, exposure
from scenes.hexalt.lessons.course import COURSE
from scenes.hexalt.lessons.positions import at
from scenes.hexalt.lessons.topics import Topic
from scenes.rulebook import book
from tests.hexalt.kit import HEXALT, playing
from tests.scenes import audit, learner
from tests.scenes.driver import Driver
from tests.scenes.test_hexalt import LAUNCHER, Seat

TERRACE = """
     2  2
   2r  2  2
     2  2
"""
HEMMED_IN = """
     1r  1r
   1r  2r!*R  R
     2*G  1r
"""


def raised(game, *steps):
    """The tips that these steps bring up for Red."""
    view = game.do(*steps).state.view(0)
    return {tip.title for tip in COURSE.tips for event in game.events if tip.when(event, view)}


def moments(script):
    """Each decision of a script, and then each of its events, as the learner sees them."""
    match = ScriptedMatch(HEXALT, script)
    while match.on_script:
        yield None, match.view(0)
        match.play(0, *match.awaited(len(match.history) + 1))
    for index in range(len(match.journal)):
        transition = match.journal.transition(0, index)
        yield transition.event, transition.after


def test_what_the_tutorial_is_said_to_teach_comes_up_in_it():
    seen = list(moments(COURSE.tutorial))
    for tip in COURSE.tips:
        assert not tip.taught or any(tip.when(*moment) for moment in seen), tip.title


def test_each_other_tip_comes_up_where_it_should():
    last_tile = playing("1r . . . .", small_supply=1)
    hemmed_in = playing(HEMMED_IN, dice=None, marbles=9)
    stories = {
        "One push each": raised(playing("1r 1g 1 . ."), "push -2,0 -1,0"),
        "Pushed aboard": raised(playing("1r 1g R . ."), "push -2,0 -1,0"),
        "Pushed onto a reactor": raised(playing("1r 1g 2*R . ."), "push -2,0 -1,0"),
        "Overboard": raised(playing("Rg . . . ."), "place"),
        "A 3-stack": raised(playing(TERRACE), "build 0,0"),
        "No tiles left": raised(last_tile, "build -1,0"),
        "A broken dome": raised(playing(LAUNCHER), "launch 6 1,0"),
        "A shattered tile": raised(playing(LAUNCHER), "launch 6 0,0"),
        "Back to the reserve": raised(playing(LAUNCHER), "launch 6 3,0"),
        "Nowhere to land": raised(hemmed_in, "roll 1 1"),
        "Out of the game": raised(playing("1r 1g . . .", green={"reserve": 0}), "push -2,0 -1,0"),
        "The last round": raised(playing("1r", last_round=2), "end", "roll 2 2", "end"),
    }
    assert set(stories) == {tip.title for tip in COURSE.tips if not tip.taught}
    for title, titles in stories.items():
        assert title in titles
    assert raised(playing("1r 1 . . ."), "build -2,1", "walk -2,0 -1,0") == set()


@pytest.mark.parametrize("script", [COURSE.tutorial, COURSE.demo], ids=["tutorial", "demo"])
def test_vega_never_passes_up_a_push_into_the_ocean(script):
    turns = [v.state for event, v in moments(script) if event and v.actor == 1 and v.state.moves]
    assert turns
    for table in turns:
        pushes = [push for cell in table.marbles_of(1) for push in plans.pushes(table, cell)]
        assert all(plans.after(table, p).marbles_left(0) == table.marbles_left(0) for p in pushes)


def test_lessons_number_the_hexes_as_the_board_does():
    board = HEXALT.start(set_up(HEXALT, 2, {})).board
    assert [at(board.name(cell)) for cell in range(61)] == [("hex", cell) for cell in range(61)]


def test_the_rules_open_at_what_is_in_play():
    def topic(sea, **position):
        return COURSE.topic(None, playing(sea, **position).state.view(0))

    assert set(Topic) <= set(book.read(COURSE.rules))
    assert topic("R . 1") == Topic.BOATS
    assert topic("1 2r*R 1") == Topic.REACTORS
    assert topic("1r 1 2g!*G") == Topic.LAUNCH
    assert topic("1r", red={"uranium": 3}) == Topic.TURN
    assert topic("1r 2*R", red={"uranium": 3}) == Topic.EXALTING


def test_the_pieces_are_described_with_the_games_own_numbers():
    def marble(**options):
        return " ".join(COURSE.galleries(set_up(HEXALT, 2, options))[0].entries[0].text)

    assert "7 glory" in marble(bounty=7)
    assert "glory" not in marble(glory="off")


@pytest.mark.parametrize(
    ("script", "words", "marked"),
    [
        (COURSE.tutorial, "This **warning**", [at("-2,1")]),
        (COURSE.demo, "This **warning**", [at("-2,1"), at("2,-1")]),
        (COURSE.demo, "warnings are gone", []),
    ],
)
def test_warning_signs_are_where_the_lessons_say(script, words, marked):
    view = ScriptedMatch(HEXALT, script.until(words)).view(0)
    assert [("hex", cell) for cell in at_risk(view.state, 0)] == marked


def test_the_demo_hands_over_just_ahead_and_out_of_likely_danger():
    state = ScriptedMatch(HEXALT, COURSE.demo.until("warnings are gone")).view(0).state
    risks = [exposure(state, cell) for cell in state.marbles_of(0)]
    assert len(risks) == 2 and all(risk is None or risk.odds < 0.05 for risk in risks)
    assert 0 < state.players[0].glory - state.players[1].glory <= 6


@pytest.mark.parametrize("script", [COURSE.tutorial, COURSE.demo], ids=["tutorial", "demo"])
def test_each_voyage_in_a_lesson_is_one_press(home, script):
    driver = Driver(home, (1024, 640), reduced_motion=True)
    learner.sit_down(driver, "hexalt", script)
    voyages = 0
    for name in learner.pointed(driver):
        played = len(driver.match.history)
        lines = driver.scenes.top.guide.step.lines
        driver.click(name)
        sailed = len(driver.match.history) > played and "0: sail" in "".join(lines)
        voyages += sailed
    assert voyages == 1


@pytest.mark.parametrize(
    ("words", "scores"), [("join late", [23, 31]), ("One die is your", [34, 38])]
)
def test_the_tutorial_quotes_the_true_scores(words, scores):
    assert ScriptedMatch(HEXALT, COURSE.tutorial.until(words)).view(0).scores() == scores


def test_keys_alone_win_the_tutorial_and_no_step_shuts_anybody_out(home):
    driver = Driver(home, (1024, 640), reduced_motion=True, text_percent=150)
    learner.sit_down(driver, "hexalt", COURSE.tutorial)
    for name in learner.pointed(driver):
        assert audit.faults(driver) == []
        driver.tab_to(name)
    assert driver.match.winners() == [0]


def test_a_step_shows_its_preview_with_nothing_pointed_at(home):
    driver = Driver(home, reduced_motion=True)
    learner.sit_down(driver, "hexalt", COURSE.tutorial.until("its back"))
    x, y = driver.pixel(at("-2,0"))
    ghost = driver.surface.get_at((x + 8, y - 12))
    water = driver.point("Menu").surface.get_at((x + 8, y - 12))
    assert ghost.r > water.r + 40


def test_a_rivals_things_explain_themselves_while_its_turn_plays_out(home):
    seat = Seat(home, "1r 1 2*G 1g G", speed="slow", dice=(1, 1))
    seat.press("-1,0").frames(12).press(END).frames(3)
    assert not seat.controller.render().current
    for name, words in [
        (seat.hex("0,0"), "reactor"),
        (seat.hex("1,0"), "It can be pushed"),
        (seat.hex("2,0"), "boat"),
        (("glory", 1), "Glory: 0 of 40"),
        (("uranium", 1), "Uranium: 0"),
        ("dice", "dice"),
    ]:
        assert words in seat.point(name).tooltip


def test_arrow_keys_reach_all_that_explains_itself(home):
    hotspots = [
        spot for spot in Seat(home, "1r 1 1g . .", seats=4).controls.hotspots if spot.focusable
    ]
    reached = [spot for spot in hotspots if spot.name == "Undo"]
    for spot in reached:
        for way in (1, 0), (-1, 0), (0, 1), (0, -1):
            if (near := nearest_towards(hotspots, spot, Vector2(way))) and near not in reached:
                reached.append(near)
    assert [spot.name for spot in hotspots if spot.tooltip and spot not in reached] == []


def test_on_touch_the_first_tap_on_place_only_explains_it(home):
    seat = Seat(home, "R . 1 . .").tap(("tool", Verb.PLACE))
    assert (seat.played, seat.tooltip[:5]) == ([], "Place")
    assert seat.tap(("tool", Verb.PLACE)).played == ["place"]


@pytest.mark.parametrize(("size", "text"), [((1024, 640), 100), ((1024, 768), 150)])
def test_a_crowded_table_shuts_nobody_out(size, text):
    for driver in audit.crowded_game("hexalt", size, text, every=20):
        assert audit.faults(driver) == []
