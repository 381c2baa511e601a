from random import Random

import pygame
import pytest

from engine import settings
from engine.ai.levels import Budget, choose
from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import HUMAN, Seat, portraits_of, rival_seat
from engine.rivals.cast import COLOUR_COUNT, PORTRAITS, Mood, rivals
from engine.ui import theme
from engine.ui.canvas import Canvas
from rules import GAMES
from rules.core.events import NOBODY
from rules.hexalt.state import Marble
from scenes.hexalt import art
from scenes.menus.setup import SetupDialog, start_solo
from scenes.play import open_table
from sprites import pictures
from tests.scenes.audit import faults
from tests.scenes.driver import Driver, QuickBots

HEXALT = GAMES["hexalt"]


def new_match(game=HEXALT, **look):
    seats = [Seat("Ann", HUMAN, **look), rival_seat("rigel", "easy"), rival_seat("polaris", "easy")]
    return Match(game, set_up(game, 3, {}), seats, seed=2)


def setting_up(home, seats=3, **settings):
    driver = Driver(home, (880, 540), reduced_motion=True, **settings).home()
    driver.scenes.push(SetupDialog(driver.app, HEXALT))
    return driver.frames(1).click(("players", seats)).frames(1)


def test_every_portrait_is_baked_in_every_mood():
    baked = {path.stem for path in (pictures.FOLDER / "portraits").iterdir()}
    assert baked == {f"{key}-{mood}" for key in (*rivals(), *PORTRAITS) for mood in Mood}
    assert len(theme.PALETTE) == COLOUR_COUNT


@pytest.mark.parametrize("press", [Driver.click, Driver.touch, Driver.tab_to])
def test_setup_picks_a_rival_a_portrait_and_a_colour_and_remembers_them(home, press):
    driver = setting_up(home)
    presses = ("rival", 1), ("rival", "pollux"), ("face", 0), ("portrait", "medic"), ("colour", 2)
    for name in (*presses, "Done", "Start"):
        press(driver, name).frames(1)
    seats = driver.match.seats
    assert portraits_of(seats) == ["medic", "pollux", "rigel"]
    assert theme.SEATS[:3] == [theme.PALETTE[n] for n in (2, 1, 0)]
    assert driver.app.profiles.current.portrait == "medic"
    again = setting_up(home, lineup=settings.load(home)[0].lineup)
    assert again.click("Start").frames(1).match.seats == seats


def test_picking_a_rival_who_is_seated_swaps_the_two_and_keeps_the_levels(home):
    driver = setting_up(home)
    for name in ((("player", 2), "hard"), ("rival", 1), ("rival", "rigel"), "Start"):
        driver.click(name).frames(1)
    assert driver.match.seats[1:] == [rival_seat("rigel", "normal"), rival_seat("vega", "hard")]


def test_a_guest_keeps_name_and_portrait_when_a_bot_has_had_the_seat_meanwhile(home):
    lineup = [settings.SeatConfig("Ann", HUMAN), settings.SeatConfig("Bo", HUMAN, "cadet", 5)]
    driver = setting_up(home, 2, lineup=lineup).click((("player", 1), "easy")).frames(1)
    assert driver.has(("rival", 1))
    driver.click((("player", 1), HUMAN)).frames(1).click("Start").frames(1)
    assert driver.match.seats[1] == Seat("Bo", HUMAN, portrait="cadet", colour=5)


def test_play_now_seats_rivals_whose_styles_reach_the_bots(home):
    asked = []

    class Listening(QuickBots):
        def ask(self, question):
            asked.append(question)

    driver = Driver(home, (880, 540), Listening())
    start_solo(driver.app, GAMES["red-planet"])
    match = driver.match
    while match.actor == 0:
        driver.controller.play(match.view(0).actions()[0])
    assert all(seat.rival for seat in match.seats[1:])
    assert asked[-1].style == match.seats[match.actor].rival.style


def test_pieces_take_the_chosen_colour_and_the_next_table_gets_its_own(home):
    def tint():
        return pygame.transform.average_color(art.marble(Marble(0), 40), consider_alpha=True)[:3]

    driver = Driver(home, (880, 540))
    driver.sit(new_match(colour=4))
    red, green, blue = tint()
    assert min(red, green) > blue + 40
    driver.sit(new_match())
    red, green, blue = tint()
    assert blue > red + 40


@pytest.mark.parametrize("remarks", [True, False])
def test_a_rival_opens_the_game_with_a_remark_unless_they_are_off(home, remarks):
    driver = Driver(home, (880, 540), remarks=remarks, tips=False).sit(new_match())
    assert driver.has("remark") == remarks


@pytest.mark.parametrize("key", GAMES)
def test_a_remark_covers_neither_the_board_nor_the_prompt(home, key):
    driver = Driver(home, text_percent=150, reduced_motion=True, tips=False)
    driver.sit(new_match(GAMES[key]))
    layout = driver.scenes.top._lay_out(Canvas(driver.surface, 1.5))
    assert layout.right.contains(driver.spot("remark").rect)
    assert layout.right.collidelist([layout.board, layout.prompt, layout.hand]) == -1


@pytest.mark.parametrize("name", [("rival", 1), ("face", 0)])
def test_the_pickers_pass_the_accessibility_audit(home, name):
    driver = setting_up(home, text_percent=150)
    driver.resize((1280, 720))
    assert faults(driver.frames(1).click(name).frames(1)) == []


def reactions_to(driver, match):
    """Play a match's events to its person, and return the faces and the remark after each."""
    scene = open_table(driver.app, match, resumed=True)
    scene.banter._reactions._rng = Random(1)
    seen = []
    for count in range(len(match.journal) + 1):
        scene.controller.playback.seek(count)
        scene.banter.update(3)
        seen.append((scene.banter.moods, scene.banter.remark))
    return seen


@pytest.mark.parametrize("key", ["helios", "planet-hexx", "red-planet"])
def test_faces_and_remarks_do_not_change_when_only_secrets_do(home, key):
    """The twin has the same public record, but every state's secrets are dealt afresh."""
    game, match, rng = GAMES[key], new_match(GAMES[key]), Random(1)
    while len(match.journal) < 150:
        view = match.view(match.actor)
        match.play(view.seat, choose(game.strategy, "easy", view, 1, Budget(work=1)))
    driver = Driver(home, (880, 540))
    real = reactions_to(driver, match)
    moments, changed = match.journal._moments, 0
    for index, moment in enumerate(moments):
        twin = moment._replace(
            event=moment.event.seen_by(NOBODY), state=moment.state.view(NOBODY).sample(rng)
        )
        changed += any(twin.state.view(s) != moment.state.view(s) for s in range(3))
        moments[index] = twin
    assert changed > 50
    assert len({remark for _, remark in real}) > 1
    assert reactions_to(driver, match) == real
