"""The kiosk, as visitors and staff use it."""

import pygame
import pytest

from engine.kiosk.figures import GameCounts
from engine.kiosk.store import KioskStore
from rules import GAMES
from scenes.kiosk.attract import POSTER_SECONDS, SECONDS_PER_GAME
from tests.kiosk import soak
from tests.kiosk.stand import Stand
from tests.scenes import audit, learner
from tests.scenes.driver import Driver, mouse


@pytest.fixture
def stand(home):
    return Stand(home / "kiosk")


def staff(stand):
    return stand.call_staff()


def test_bots_play_each_game_in_turn(stand):
    shown = []
    for _ in range(2 * SECONDS_PER_GAME * len(GAMES) + 20):
        if stand.match not in shown:
            shown.append(stand.match)
        stand.scenes.advance(0.5)
    assert [match.game.key for match in shown][: len(GAMES) + 1] == [*GAMES, next(iter(GAMES))]
    assert not any(match.people for match in shown)


def test_a_touch_wakes_it_and_does_nothing_else_even_with_its_duplicate_mouse_event(stand):
    at = stand.wake().pixel(("demo", "hexalt"))
    stand.booth.end_visit()
    stand.send().send(stand.finger(pygame.FINGERDOWN, at)).send(mouse(pygame.MOUSEBUTTONDOWN, at))
    stand.send(stand.finger(pygame.FINGERUP, at), mouse(pygame.MOUSEBUTTONUP, at))
    assert stand.tap(("demo", "hexalt")).scene == "Lobby"


@pytest.mark.parametrize("key", GAMES)
def test_two_taps_reach_a_demo_and_one_more_the_full_game(stand, key):
    assert stand.wake().tap(("demo", key)).scene == "LessonScene"
    assert stand.tap("leave").scene == "Introduction"
    assert stand.send().tap("begin").scene == "TableScene"
    assert stand.match.game.key == key
    assert stand.store.counts.games == {key: GameCounts(demos_started=1, games_started=1)}


@pytest.mark.parametrize("key", GAMES)
def test_two_taps_reach_a_demo_for_two_which_leads_to_a_game_for_two(stand, key):
    assert stand.wake().tap(("two", key)).scene == "LessonScene"
    assert stand.match.people == [0, 1]
    assert (stand.tap("leave").scene, stand.match.people) == ("Introduction", [0, 1])


def test_a_demos_bots_are_easy_whatever_the_staff_choose_for_full_games(stand):
    stand.store.change("level", "expert")
    assert stand.wake().tap(("demo", "hexalt")).match.seats[1].player == "easy"
    assert stand.tap("leave").match.seats[1].player == "expert"


def test_a_game_with_friends_and_a_rematch_begin_with_the_introduction(stand):
    assert stand.wake().tap(("setup", "hexalt")).tap("Start").scene == "Introduction"
    stand.send().tap("begin").wait(10).controller.resign()
    assert stand.wait(10).send().tap("Rematch").scene == "Introduction"


def test_next_visitor_ends_a_visit_at_once(stand):
    stand.wake().app.settings.text_percent = 150
    assert stand.send().tap("next visitor").booth.in_attract_mode
    assert stand.app.settings.text_percent == 100
    stand.wake().tap(("demo", "hexalt")).tap("Menu")
    assert stand.tap("next visitor").booth.in_attract_mode


def test_a_finished_demo_is_counted_once(stand):
    stand.wake().tap(("demo", "red-planet"))
    stand.app.settings.speed = "instant"
    for name in learner.pointed(stand):
        stand.click(name)
    stand.controller.hand_over(0, "easy")
    stand.until(lambda: stand.scene == "Results").click("See the board").frames(3)
    assert KioskStore(stand.app.folder).counts.games["red-planet"] == GameCounts(1, 1)


def test_a_move_tried_again_is_not_counted_as_a_game(stand):
    stand.wake().full_game("helios").wait(20)
    stand.controller.play(stand.match.view(0).actions()[0])  # or there may be no move to try again
    stand.wait(20).tap("Menu").tap("Resign").tap("confirm")
    stand.wait(20).send().tap("Review").send().tap("Replay").send().tap("Play on from here")
    assert stand.send().match.practice
    assert stand.tap("Review").send().scene == "ReviewScene"
    assert stand.store.counts.games == {"helios": GameCounts(games_started=1)}


def test_with_friends_seats_two_people_and_the_staffs_bots(stand):
    seats = stand.wake().tap(("setup", "helios")).tap("Start").match.seats
    assert [seat.player for seat in seats] == ["human", "human", "easy"]


@pytest.mark.parametrize("key", GAMES)
def test_the_attract_loop_can_be_read_before_and_after_the_bots_begin(stand, key):
    stand.store.kits.edit(["show"], [key])
    stand.store.kits.edit(["offer"], "Stand 12, by the café: ask us about tomorrow's tournament")
    stand.booth.end_visit()
    shown = stand.controller.playback.shown
    assert audit.faults(stand.wait(POSTER_SECONDS - 1)) == []
    assert stand.controller.playback.shown == shown
    assert audit.faults(stand.wait(5)) == []
    assert stand.controller.playback.shown > shown


def test_a_visitor_who_hesitates_gets_a_hint_and_still_the_warning(stand):
    stand.wake().tap(("demo", "hexalt"))
    stand.app.settings.speed = "instant"
    for name in learner.pointed(stand):
        stand.click(name)
    hints = stand.until(lambda: stand.controller.render().live).scenes.top.hints
    assert not stand.wait(10).scenes.top.hints.on
    assert stand.wait(15).has(hints.pointed)
    assert stand.wait(66).scene == "IdleWarning"


def test_no_hint_comes_unasked_while_two_visitors_share_a_public_screen(stand):
    stand.wake().tap(("two", "planet-hexx"))
    stand.app.settings.speed = "instant"
    for name in learner.pointed(stand):
        stand.click(name)
    controller = stand.until(lambda: stand.controller.render().live).controller
    assert controller.viewer != controller.table.actor
    assert not stand.wait(25).scenes.top.hints.on


def test_it_warns_after_90_seconds_and_resets_15_later(stand):
    stand.wake().tap("Settings").tap(("text_percent", 150)).tap("Done")
    stand.tap(("setup", "hexalt")).tap(("name", 0)).type("Zed")
    assert stand.wait(89).scene == "SetupDialog"
    assert stand.wait(1.5).scene == "IdleWarning"
    assert stand.wait(14).scene == "IdleWarning"
    assert stand.wait(1.5).booth.in_attract_mode
    assert stand.app.settings.text_percent == 100
    assert stand.wake().tap(("setup", "hexalt")).tap("Start").match.names[0] == "Player 1"


def test_a_touch_puts_the_warning_away_and_presses_nothing(stand):
    at = stand.wake().pixel(("demo", "helios"))
    stand.wait(95).send(*(stand.finger(k, at) for k in (pygame.FINGERDOWN, pygame.FINGERUP)))
    assert stand.wait(85).scene == "Lobby"


def test_time_spent_watching_bots_is_not_idle(stand):
    stand.store.change("idle_seconds", 10)
    stand.wake().tap(("setup", "helios")).tap((("player", 0), "easy"))
    stand.tap((("player", 1), "easy")).tap("Start")
    assert stand.wait(30).scene == "TableScene"


def test_visitors_are_offered_no_way_out_and_no_files(stand, home):
    stand.wake().full_game("helios").wait(20).tap("Menu")
    assert stand.has("Home")
    assert not any(map(stand.has, ("Quit", "Save a copy")))
    stand.key(pygame.K_q, mod=pygame.KMOD_CTRL).send(pygame.Event(pygame.QUIT))
    assert stand.app.running
    assert {path.name for path in home.rglob("*.*")} == {"counts.json", "counts.json.lock"}


def test_a_visitors_finished_game_leaves_nothing_and_a_dropped_file_is_ignored(
    stand, home, request
):
    save = request.config.rootpath / "tests/fixtures/helios-midgame.json"
    assert stand.wake().send(pygame.Event(pygame.DROPFILE, file=str(save))).scene == "Lobby"
    assert not any(map(stand.has, ("load", "Records", "continue")))
    stand.full_game("helios").wait(20).tap("Menu").tap("Resign").tap("confirm")
    assert stand.wait(20).send().tap("Review").wait(5).scene == "ReviewScene"
    assert {path.name for path in home.rglob("*.*")} == {"counts.json", "counts.json.lock"}


def test_holding_the_corner_calls_the_staff_and_a_tap_there_does_not(stand):
    down, up = (stand.finger(kind, (9, 9)) for kind in (pygame.FINGERDOWN, pygame.FINGERUP))
    assert stand.send(down).wait(1).send(up).wait(4).scene == "Lobby"
    assert stand.send(down).wait(2).notice == "Keep holding for the staff panel."
    assert stand.wait(1.5).send(up).scene == "StaffPanel"
    assert stand.tap("quit").app.running
    assert not stand.tap("confirm").app.running


def test_staff_who_wake_the_booth_on_the_way_to_their_panel_are_not_a_visit(stand):
    staff(stand.key(pygame.K_LCTRL)).tap("end")
    down, up = (stand.finger(kind, (9, 9)) for kind in (pygame.FINGERDOWN, pygame.FINGERUP))
    stand.send(down).wait(3.5).send(up).tap("end")
    assert stand.store.counts.visits == 0
    assert staff(stand.wake().wait(10)).store.counts.visits == 1


def test_the_staffs_choices_outlast_a_restart(stand, home):
    staff(stand).tap(("show", "helios"))
    stand.tap(("offer",)).tap(("key", "h")).tap(("key", "i")).tap(("key", "done"))
    stand.tap(("tab", "settings")).tap(("level", "hard")).tap(("music_volume", 0))
    again = Stand(home / "kiosk")
    assert (again.match.game.key, again.store.kits.kit.written("offer")) == ("hexalt", "Hi")
    assert not again.wake().has(("demo", "helios"))
    assert again.tap(("play", "hexalt")).match.seats[1].player == "hard"
    assert again.app.settings.music_volume == 0


def test_a_game_that_the_staff_leave_out_goes_from_the_lobby_at_once(stand):
    staff(stand.wake()).tap(("show", "helios")).tap("back")
    assert (stand.has(("demo", "helios")), stand.has(("demo", "hexalt"))) == (False, True)


def test_the_staffs_keys_put_away_a_warning_over_their_panel(stand):
    assert staff(stand).wait(91).scene == "IdleWarning"
    assert staff(stand).wait(20).scene == "StaffPanel"


def test_the_last_game_cannot_be_left_out(stand):
    staff(stand)
    for key in GAMES:
        stand.tap(("show", key))
    assert stand.store.kits.kit.shown == tuple(GAMES)[-1:]


def test_a_pin_guards_the_panel(stand):
    def enter(digits):
        for digit in digits:
            stand.tap(digit)
        return stand

    staff(stand).tap(("tab", "settings")).tap("pin")
    enter("2580" + "2580").tap("end")
    assert staff(stand).scene == "PinPad"
    assert enter("1111").scene == "AttractScene"
    assert staff(stand).key(*map(ord, "2580")).scene == "StaffPanel"


def test_the_home_screen_leads_to_the_kiosk(home):
    app = Driver(home).home().click("Kiosk mode").click("confirm").app
    assert (app.running, app.start_kiosk) == (False, True)


@pytest.mark.parametrize("percent", [100, 150])
def test_the_kiosk_screens_pass_the_accessibility_audit(stand, percent):
    stand.store.kits.edit(["offer"], "Stand 12, by the café: ask us about tomorrow's tournament")
    stand.resize((1024, 768))
    stand.wake().app.settings.text_percent = percent
    assert audit.faults(stand.send()) == []
    assert audit.faults(staff(stand)) == []
    assert audit.faults(stand.tap(("scope", "red-planet"))) == []
    for tab in ("figures", "leaderboard", "settings"):
        assert audit.faults(stand.tap(("tab", tab))) == []
    assert audit.faults(stand.tap("pin")) == []


def test_a_short_soak(home):
    sent, seen, counts = soak.soak(home, visits=4, events=5000, seed=1)
    assert sent >= 5000
    assert counts.visits >= 4
    assert len(seen) >= 4
