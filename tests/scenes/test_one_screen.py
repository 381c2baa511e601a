"""Several people at one screen: what is public, and when a cover appears."""

from bisect import bisect_left
from collections import Counter
from dataclasses import replace
from random import Random

import pygame
import pytest

from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import seat_players
from rules import GAMES
from rules.core.contract import CHANCE
from rules.core.events import NOBODY
from rules.planet_hexx import events as hexx_events
from rules.planet_hexx.actions import MOVE, PASS, Action, Verb
from rules.planet_hexx.hand import DiscardHexes
from rules.planet_hexx.surprises import Window
from rules.red_planet import events as red_events
from rules.red_planet.rounds import Choose
from scenes.core.choices import Play
from scenes.table.sharing import Sharing
from scenes.table.sharing_panel import CARRY_ON, HIDE, SHOW
from tests.conformance.cases import Variant, playthrough
from tests.planet_hexx.kit import HEXX, PLENTY, seat, turn
from tests.scenes import audit
from tests.scenes.driver import Driver, mouse
from tests.scenes.group import TABLES, play_unseen

ANN, BOB, CYD = range(3)
COP = "card", "Traffic Cop", 0
COW = "card", "Moon Cow", 0


@pytest.fixture(autouse=True)
def no_server(monkeypatch):
    """These tests look only at the screen's side of a phone seat."""
    monkeypatch.setattr("scenes.table.scene.Phones", lambda *arguments: None)


def sit(home, game, state, setup, size=(850, 540), phones=(), **settings):
    seats = seat_players(["human"] * setup.seats)
    seats = [replace(each, phone=n in phones) for n, each in enumerate(seats)]
    match = Match(replace(game, start=lambda setup: state.copy()), setup, seats, seed=1)
    return Driver(home, size, **{"reduced_motion": True, "tips": False, **settings}).sit(match)


def hexx(home, play, **more):
    return sit(home, HEXX, play.state, set_up(HEXX, len(play.state.players), {}), **more)


def after_a_six(**hands):
    """Red has rolled, and green and blue may each answer with a surprise."""
    return turn(seats=3, windows=True, **{k: seat(hand=v) for k, v in hands.items()}).move(6)


def pixels(driver):
    return pygame.image.tobytes(driver.surface, "RGB")


def moves(driver):
    return [str(entry) for entry in driver.match.history]


def take_screen(driver, name=SHOW):
    assert driver.click(name).send().scene == "Cover"
    return driver.frames(8).click("ready")


# Covers, over whole games.


def periods(driver, covers, kind):
    """The covers and the events between each event of this kind and the next."""
    journal = driver.match.journal
    seen = [journal.transition(NOBODY, n) for n in range(len(journal))]
    starts = [n for n, each in enumerate(seen) if each and isinstance(each.event, kind)]
    for number, (start, end) in enumerate(zip([0, *starts], [*starts, len(seen)], strict=True)):
        own = [cover for cover in covers if bisect_left(starts, cover.events) == number]
        yield own, [each.event for each in seen[start:end] if each]


def tables(key):
    return [table for table in TABLES if table[0] == key]


@pytest.mark.parametrize("table", tables("planet-hexx"), ids=str)
def test_a_planet_hexx_turn_has_one_cover_and_others_only_for_those_who_answer(home, table):
    driver = Driver(home, (440, 270))
    covers = play_unseen(driver, *table, seed=1)
    (opening, _), *turns = periods(driver, covers, hexx_events.TurnBegan)
    assert not opening
    assert sum(len(own) == 1 for own, _ in turns) > 5
    for own, events in turns:
        reactions = [cover for cover in own if isinstance(cover.step, Window)]
        assert len(reactions) == sum(
            isinstance(event, hexx_events.Surprised) and event.seat in driver.match.people
            for event in events
        )
        others = [cover for cover in own if cover not in reactions]
        assert max(Counter(cover.seat for cover in others).values(), default=0) <= 1
        assert all(c.seat == events[0].seat or isinstance(c.step, DiscardHexes) for c in others)


@pytest.mark.parametrize("table", tables("red-planet"), ids=str)
def test_a_red_planet_round_has_one_cover_each_unless_they_use_or_draw_a_card(home, table):
    driver = Driver(home, (440, 270))
    covers, people = play_unseen(driver, *table, seed=1), driver.match.people
    (opening, _), *rounds = periods(driver, covers, red_events.RoundBegan)
    assert [cover.seat for cover in opening] == people
    assert len(rounds) == 10
    secrets = red_events.Drew, red_events.Peeked, red_events.CardPlayed
    for own, events in rounds:
        assert [cover.seat for cover in own if isinstance(cover.step, Choose)] == people
        used = Counter(event.seat for event in events if isinstance(event, secrets))
        assert Counter(c.seat for c in own if not isinstance(c.step, Choose)) <= used


def test_helios_has_covers_only_for_secret_choices(home):
    covers = play_unseen(Driver(home, (440, 270)), *tables("helios")[0], seed=1)
    assert covers
    assert all(cover.step.secret for cover in covers)


# A turn.


def test_moving_needs_no_cover_and_a_card_needs_one(home):
    driver = hexx(home, turn(red=seat(hand="Moon Cow, Traffic Cop")))
    assert (driver.scene, driver.has(MOVE), driver.has(COW)) == ("TableScene", True, False)
    refresh = Action(Verb.REFRESH, PLENTY.number("Moon Cow"))
    take_screen(driver).click(COW).click(refresh)
    assert (driver.controller.viewer, driver.has(COP)) == (NOBODY, False), "everyone watches"
    assert driver.click(SHOW).has(COP), "the same turn needs no second cover"
    assert not driver.click(HIDE).has(COP)


def test_a_move_made_in_private_waits_for_the_others_to_look(home):
    driver = take_screen(hexx(home, turn(red=seat(hand="Moon Cow")), speed="normal"))
    driver.click(COW).click(Action(Verb.REFRESH, PLENTY.number("Moon Cow"))).frames(10)
    assert (driver.controller.viewer, driver.controller.playback.shown) == (NOBODY, 0)
    driver.until(lambda: isinstance(driver.controller.render().event, hexx_events.Discarded))


def test_the_pointer_does_not_stay_on_the_chosen_character(home):
    def resting(character):
        game = GAMES["red-planet"]
        match = Match(game, set_up(game, 3, {}), seat_players(["human"] * 3), seed=1)
        while not isinstance(match.view(NOBODY).step, Choose):
            match.play(match.actor, match.view(match.actor).actions()[0])
        driver = Driver(home, (850, 540), confirm_waste=False).sit(match)
        return driver.frames(8).click("ready").click(("character", character)).controls.point

    assert resting(9) == resting(2)


def test_a_hint_is_given_only_in_private(home):
    driver = hexx(home, turn())
    hints = driver.scenes.top.hints
    assert take_screen(driver, "Hint").frames(2).controller.viewer == ANN
    assert hints.shown
    assert not driver.click(HIDE).scenes.top.hints.on


def test_the_cover_can_be_put_aside_to_look_at_the_board(home):
    game = GAMES["red-planet"]
    driver = Driver(home, (850, 540)).begin(game, set_up(game, 3, {}), "human,human,easy")
    assert driver.click("Back").frames(3).scene == "TableScene"
    assert take_screen(driver).controller.viewer == ANN


# Holding a button to look.


def holding(driver, way):
    """The events that press and release Bob's button, or Ann's key."""
    at = driver.pixel(("look", BOB))
    if way == "mouse":
        return mouse(pygame.MOUSEBUTTONDOWN, at), mouse(pygame.MOUSEBUTTONUP, (5, 5))
    if way == "touch":
        return driver.finger(pygame.FINGERDOWN, at), driver.finger(pygame.FINGERUP, (5, 5))
    if way == "tab":
        while driver.controls.focus != ("look", BOB):
            driver.key(pygame.K_TAB)
    key = {"key": pygame.K_RETURN if way == "tab" else pygame.K_l, "mod": 0, "scancode": 1}
    release = pygame.WINDOWFOCUSLOST if way == "focus lost" else pygame.KEYUP
    return pygame.Event(pygame.KEYDOWN, key), pygame.Event(release, key)


@pytest.mark.parametrize("way", ["mouse", "touch", "tab", "key", "focus lost"])
def test_cards_show_while_the_button_is_held_and_leave_no_trace(home, way):
    def look(hand):
        play = turn(red=seat(hand=hand), green=seat(hand=hand))
        driver = hexx(home, play, reduced_motion=False)
        down, up = holding(driver, way)
        assert driver.send(down).controller.viewer == NOBODY, "a stray click shows nothing"
        assert driver.frames(8).controller.viewer == (ANN if way in ("key", "focus lost") else BOB)
        assert driver.has(("card", hand, 0))
        assert moves(driver.key(pygame.K_m)) == [], "looking makes no move"
        return pixels(driver), pixels(driver.send(up))

    pairs = zip(look("Moon Cow"), look("Traffic Cop"), strict=True)
    assert [one == other for one, other in pairs] == [False, True]


def test_a_click_ends_a_look_whose_key_is_stuck(home):
    driver = hexx(home, turn())
    down, _ = holding(driver, "key")
    assert driver.send(down).frames(8).controller.viewer == ANN
    assert driver.click("Menu").frames(2).controller.viewer == NOBODY
    assert driver.click("Menu").scene == "Pause"


def test_a_click_on_the_button_says_to_hold_it(home):
    driver = hexx(home, turn()).click(("look", BOB)).frames(8)
    assert driver.controller.viewer == NOBODY
    assert driver.notice.startswith("Keep the button held down")


# Reactions.


def test_one_press_declines_a_reaction_for_everyone_whatever_they_hold(home):
    def frames(hand):
        driver = hexx(home, after_a_six(green=hand, blue=hand))
        assert all(driver.has(("react", each)) for each in (BOB, CYD))
        shown = [pixels(driver), pixels(driver.click(CARRY_ON))]
        shown += [pixels(driver.send()) for _ in range(3)]
        assert (driver.scene, moves(driver)) == ("TableScene", ["1: pass", "2: pass"])
        return shown

    assert frames("Traffic Cop") == frames("Moon Cow")


def test_a_double_click_does_not_decline_a_reaction(home):
    driver = hexx(home, after_a_six(green="Traffic Cop"))
    take_screen(driver, ("react", BOB)).click(COP).until_asked()
    assert driver.click(CARRY_ON).frames(8).has(("react", CYD))
    assert not driver.click(CARRY_ON).has(("react", CYD))


def test_a_look_shows_whether_a_later_seat_can_react(home):
    driver = hexx(home, after_a_six(blue="Traffic Cop, Moon Cow"))
    driver.send(mouse(pygame.MOUSEBUTTONDOWN, driver.pixel(("look", CYD)))).frames(8)
    assert Action(Verb.SURPRISE, PLENTY.number(COP[1])) in driver.controller.render().view.actions()
    assert moves(driver) == []


def test_whoever_speaks_up_gets_the_cover_and_those_before_them_pass(home):
    driver = hexx(home, after_a_six(green="Moon Cow", blue="Traffic Cop"))
    assert take_screen(driver, ("react", CYD)).controller.viewer == CYD
    assert moves(driver.click(COP)) == ["1: pass", "2: surprise Traffic Cop"]
    assert driver.controller.viewer == NOBODY


def test_after_one_surprise_the_rest_are_asked_again(home):
    driver = hexx(home, after_a_six(green="Traffic Cop", blue="Traffic Cop"))
    take_screen(driver, ("react", BOB)).click(COP).frames(2)
    assert (driver.has(("react", BOB)), driver.has(("react", CYD))) == (False, True)


def test_a_person_who_spoke_up_by_mistake_goes_back_to_the_question(home):
    driver = hexx(home, after_a_six()).click(("react", BOB)).click("Back").frames(2)
    assert (driver.has(("react", BOB)), moves(driver)) == (True, [])


# The summary.


def test_the_summary_has_every_turn_since_that_person_last_looked(home):
    game = GAMES["red-planet"]
    driver = Driver(home, (850, 540), text_percent=150, tips=False)
    match = driver.begin(game, set_up(game, 6, {}), ",".join(["human"] * 6)).match
    controller = driver.controller
    while match.view(NOBODY).round == 1 or driver.scene != "Cover":
        driver.scenes.advance(1)
        if driver.scene == "Cover" and match.view(NOBODY).round == 1:
            driver.scenes.advance(1)
            driver.scenes.top._reveal()
        elif driver.scene != "Cover" and controller.render().live:
            controller.play(controller.render().view.actions()[0])
    news = driver.frames(2).scenes.top.news
    acted = [event for event in match.journal.log(NOBODY) if isinstance(event, red_events.Boarded)]
    assert {line.seat for line in news.lines} >= {event.seat for event in acted} == set(range(6))
    driver.scenes.top.news.show([*news.lines] * 2)  # Too long for one page.
    read = set(driver.send().scenes.top.news.in_sight)
    assert len(read) < len(news.lines)
    for _ in range(5):
        read |= {*driver.click("Earlier").send().scenes.top.news.in_sight}
    assert read == set(range(len(news.lines)))


# Phones.


def test_a_phone_seat_moves_on_the_screen_and_never_shows_its_cards_there(home):
    driver = hexx(home, turn(), phones=[ANN])
    assert [driver.has(name) for name in (MOVE, SHOW, ("look", ANN))] == [True, False, False]
    assert (driver.click("Hint").frames(2).scene, driver.controller.viewer) == (
        "TableScene",
        NOBODY,
    )
    driver.controller.table.move_seat(ANN, phone=False)
    assert take_screen(driver.send()).controller.viewer == ANN
    driver.controller.table.move_seat(ANN, phone=True)
    assert driver.send().controller.viewer == NOBODY


def test_the_screen_waits_for_a_phones_secret_choice_even_if_it_is_the_only_person(home):
    game = GAMES["red-planet"]
    setup = set_up(game, 2, {})
    driver = sit(home, game, game.start(setup), setup, phones=[ANN])
    driver.controller.hand_over(BOB, "easy")
    assert (driver.frames(10).scene, driver.controller.viewer) == ("TableScene", NOBODY)
    assert driver.match.actor == ANN


# The public screen tells nothing.

SHARED = [
    Variant(GAMES["helios"], 3, {"factions": "dealt"}),
    Variant(GAMES["planet-hexx"], 3, {}),
    Variant(GAMES["red-planet"], 2, {}),
    Variant(GAMES["red-planet"], 4, {"edition": "boxed"}),
]


def each_kind_of_decision(variant):
    """For each class of step, its last moment in a game, and a twin with other secrets."""
    moments = (state for state, _ in playthrough(variant)[:-1] if state.actor != CHANCE)
    for state in {type(state.pending[-1]): state for state in moments}.values():
        twin = state.view(NOBODY).sample(Random(1))
        assert twin.view(NOBODY) == state.view(NOBODY)
        if twin != state:
            yield state, twin


def noticeable(driver):
    """The picture, and what each hotspot says, before and after Undo and a refused press."""
    if driver.scene == "Cover":
        yield pixels(driver)
        driver.click("Back")
    yield pixels(driver)
    for spot in driver.controls.hotspots:
        yield spot.name, spot.rect, spot.keys, spot.tab_stop, spot.tooltip and spot.tooltip()
    scene = driver.scenes.top
    if choices := scene._game_table.choices(scene._render()):
        for name, press in choices.presses.items():
            yield name, press, choices.finality(choices.commits(name))
            if choices.plan(name):
                yield choices.warning(press.plan), choices.preview(press.plan)
            elif isinstance(press, Play):
                choices.press(name)
                yield driver.notice
    yield pixels(driver.click("Hint").send())


@pytest.mark.parametrize("variant", SHARED, ids=str)
def test_the_public_screen_is_the_same_whatever_anyone_holds(home, variant):
    for state, twin in each_kind_of_decision(variant):
        one, other = (
            [*noticeable(sit(home, variant.game, each, variant.setup, (640, 400), tips=True))]
            for each in (state, twin)
        )
        differences = [pair for pair in zip(one, other, strict=False) if pair[0] != pair[1]]
        assert not differences, f"The screens differ at {state.pending[-1]}."


def test_a_public_screen_that_used_the_actors_view_would_be_caught(home, monkeypatch):
    monkeypatch.setattr(Sharing, "viewer", property(lambda sharing: sharing.view.actor))
    with pytest.raises(AssertionError, match="The screens differ"):
        test_the_public_screen_is_the_same_whatever_anyone_holds(home, SHARED[1])


@pytest.mark.parametrize("percent", [100, 150])
def test_the_shared_controls_pass_the_accessibility_audit(home, percent):
    driver = hexx(home, after_a_six(), size=(1280, 720), text_percent=percent)
    assert audit.faults(driver) == []
    assert audit.faults(driver.click(("react", BOB)).send()) == []
    assert audit.faults(driver.frames(8).click("ready")) == []
    assert audit.faults(driver.click(PASS).frames(8).click(CARRY_ON).frames(3)) == []
