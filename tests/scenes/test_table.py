"""The shared table, played on Helios: refusals, undo, pace, hot-seat, saving and seats."""

import pygame
import pytest

from engine.ai.worker import Answer
from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Checkpoint, Match
from engine.match.seats import seat_players
from engine.ui import theme
from rules import GAMES
from rules.core.contract import OVER
from rules.core.events import NOBODY
from rules.helios.actions import BRACE, PASS
from rules.helios.cards import Card
from tests.helios.kit import SHIPPED, arrange, seat
from tests.scenes.driver import Driver, QuickBots, mouse

HELIOS = GAMES["helios"]


def shown_log(driver):
    return driver.controller.log.lines(driver.controller.events())


def at(home, stack="", players="human,normal,normal", *, settings=None, **position):
    """A table at a written position, with seat 0 as red."""
    setup, written = arrange(SHIPPED, stack, **position)
    seats = seat_players(players.split(","))
    logs = {listener: [] for listener in (*range(len(seats)), NOBODY)}
    match = Match(HELIOS, setup, seats, 1, start=Checkpoint(written, {}, logs))
    return Driver(home, **(settings or {})).sit(match)


def hex_at(driver, name):
    return "hex", driver.match.view(0).state.board.named(name)


def moves(driver):
    return [str(entry) for entry in driver.match.history]


def flying(home, **more):
    return at(home, "red Maneuver, green Deploy", red=seat(hand="Blast"), **more)


def test_pointing_at_a_target_previews_its_cost_and_what_is_there(home):
    driver = flying(home)
    assert driver.point(hex_at(driver, "0,-2")).tooltip == (
        "Fly here: 2 of 2 movement / A free planet in Lyra, a new sector for you"
        " / You can undo this only until a rival acts."
    )
    assert moves(driver) == []


def test_a_refused_hex_says_why_and_changes_nothing(home):
    driver = flying(home)
    driver.click(hex_at(driver, "0,-3"))
    assert driver.notice == "That takes 3 movement, and you have 2."
    assert moves(driver) == []


def test_an_invasion_shows_its_sum_before_it_is_made(home):
    red, green = seat(colonies="0,-2", military=4), seat("0,-3", colonies="0,-3", military=2)
    driver = at(home, "red Invasion", red=red, green=green)
    tip = driver.point(hex_at(driver, "0,-3")).tooltip
    assert tip.startswith("Invade: 4 beats 3 / Your Military: 4 / Vega’s Military: 3 (2 + 1 ship)")


def test_a_card_that_will_fizzle_asks_first_and_can_be_cancelled(home):
    driver = at(home, turn=1, red=seat(hand="Terraform Maneuver"))
    assert "Terraform will find no planet" in driver.point(("card", Card.TERRAFORM)).tooltip
    assert driver.click(("card", Card.TERRAFORM)).scene == "ConfirmMove"
    driver.click("Cancel")
    assert (driver.scene, moves(driver)) == ("TableScene", [])


def test_staying_put_asks_first_when_it_would_waste_a_terraform(home):
    assert at(home, "red Deploy, red Terraform").click(PASS).scene == "ConfirmMove"
    assert moves(at(home, "red Deploy, red Blast").click(PASS))[0] == "0: pass"


def test_a_jettison_is_undone_and_then_undo_says_why_it_stops(home):
    driver = flying(home)
    driver.click(("card", Card.BLAST)).click("confirm").until_asked()
    assert moves(driver) == ["0: jettison Blast"]
    driver.key(pygame.K_z)
    assert moves(driver) == []
    assert driver.has(("card", Card.BLAST))
    assert driver.key(pygame.K_z).notice == "You have made no move to take back."


def test_a_bot_leaves_time_to_undo_and_its_move_then_stands(home):
    driver = at(home, "red Deploy, green Deploy, red Maneuver", settings={"speed": "normal"})
    driver.click(PASS).until(lambda: driver.controller.playback.caught_up).frames(4).click("Undo")
    assert moves(driver) == []
    driver.click(PASS).until_asked().click("Undo")
    assert driver.notice == "Undo stops here: a rival has decided something since your move."


def test_on_touch_the_first_tap_previews_and_the_second_commits(home):
    driver = flying(home)
    target = hex_at(driver, "0,-2")
    assert driver.tap(target).tooltip.startswith("Fly here")
    assert moves(driver) == []
    assert moves(driver.tap(target))[0] == "0: fly 0,-2"


def test_a_click_skips_an_animation_and_replay_shows_it_again(home):
    driver = at(home, "red Deploy, red Maneuver", settings={"speed": "slow"})
    playback = driver.click(hex_at(driver, "0,-2")).controller.playback
    assert not playback.caught_up
    assert driver.click("skip").controller.render().live
    assert type(driver.click("Replay").controller.render().event).__name__ == "Flew"
    assert moves(driver.until_asked()) == ["0: fly 0,-2"]


def test_input_meant_to_skip_never_makes_the_next_move(home):
    def flown():
        driver = at(home, "red Deploy, red Maneuver", settings={"speed": "slow"})
        return driver.click(hex_at(driver, "0,-1")), hex_at(driver, "0,-2")

    driver, target = flown()
    assert moves(driver.click(target).click(target).key(pygame.K_RETURN)) == ["0: fly 0,-1"]
    driver, target = flown()
    driver.send(mouse(pygame.MOUSEBUTTONDOWN, driver.pixel(target))).until_asked()
    assert moves(driver.send(mouse(pygame.MOUSEBUTTONUP, driver.pixel(target)))) == ["0: fly 0,-1"]
    assert len(moves(driver.click(target))) > 1


def test_a_defence_that_cannot_hold_is_not_the_main_button(home):
    red = seat(colonies="0,-3", hand="Invasion", faction="The Sorority")
    driver = at(
        home, "green Invasion, red Deploy", red=red, green=seat(colonies="0,-2", military=4)
    )
    assert driver.until_asked().click(BRACE).scene == "ConfirmMove"
    assert moves(driver.click("Cancel").key(pygame.K_RETURN))[-1] == "0: pass"


def test_a_hand_leaves_the_screen_when_a_second_person_sits_down(home):
    stack, settings = "red Deploy, green Training, green Deploy", {"speed": "step"}
    driver = at(home, stack, red=seat(hand="Blast"), settings=settings).click(PASS).frames(60)
    assert driver.has(("card", Card.BLAST))
    driver.click("Menu").click("Change players").click((("player", 1), "human")).click("Done")
    assert not driver.click("Resume").has(("card", Card.BLAST))


def test_a_roll_is_not_told_until_the_dice_settle(home):
    hexalt = GAMES["hexalt"]
    driver = Driver(home, (440, 270), speed="normal")
    driver.begin(hexalt, set_up(hexalt, 2, {}), "human,normal")
    driver.until(lambda: driver.controller.playback.suspense)
    assert not any("rolled" in line.text for line in shown_log(driver))
    driver.until(lambda: not driver.controller.playback.suspense)
    assert "rolled" in driver.controller.last_line().text


def test_the_board_can_be_inspected_while_a_move_plays(home):
    driver = at(home, "red Deploy, red Maneuver", settings={"speed": "slow"})
    assert driver.click(hex_at(driver, "0,-2")).controls.focus is None
    assert driver.point(hex_at(driver, "0,-3")).tooltip.startswith("Planet in Lyra")
    assert not driver.controller.playback.caught_up


def test_step_by_step_waits_on_each_of_a_rivals_moves(home):
    driver = at(home, "red Deploy, green Training, red Maneuver", settings={"speed": "step"})
    driver.click(PASS).frames(100)
    assert driver.controller.last_line().text == "Vega trained: Military 1 to 2."
    assert driver.click("Next").until_asked().controller.render().live


@pytest.mark.parametrize("players", ["human,normal,normal", "human,human,normal"])
def test_a_reaction_takes_as_long_with_the_card_as_without(home, players):
    def frames_to_answer(hand):
        red, green = seat(colonies="0,-2", military=4), seat(colonies="0,-3", hand=hand)
        driver = at(home, "red Invasion, red Deploy", players, red=red, green=green)
        driver.click(hex_at(driver, "0,-3"))
        start = driver.scenes.now
        driver.until(lambda: driver.has("carry on") or len(driver.match.history) > 1)
        return driver.scene, round(driver.scenes.now - start, 3)

    assert frames_to_answer("Invasion") == frames_to_answer("Blast")


def test_a_lone_person_is_not_asked_for_a_retreat_they_cannot_make(home):
    red, green = seat(colonies="0,-3"), seat(colonies="0,-2", military=4)
    driver = at(home, "green Invasion, red Deploy", red=red, green=green).until_asked()
    assert moves(driver) == ["1: invade 0,-3", "0+ pass"]


def test_hot_seat_shows_no_hand_until_the_next_person_taps(home):
    hands = {"red": seat(hand="Training"), "green": seat(hand="Research")}
    driver = at(home, players="human,human,normal", turn=1, **hands)
    assert (driver.scene, driver.controller.viewer) == ("Cover", NOBODY)
    assert driver.click("ready").scene == "Cover", "a stray second click must not lift it"
    driver.frames(8).click("ready").click(("card", Card.TRAINING))
    assert (driver.scene, driver.controller.viewer) == ("Cover", NOBODY)
    driver.frames(8).click("ready")
    assert driver.has(("card", Card.RESEARCH))
    driver.click("Undo")
    assert moves(driver) == ["0: play Training"], "nobody takes back another's move"


def test_each_decision_is_autosaved_and_continue_picks_it_up(home):
    driver = at(home, "red Deploy, red Maneuver")
    driver.click(hex_at(driver, "0,-2")).key(pygame.K_ESCAPE).click("Home")
    again = Driver(home).home().click("continue")
    assert moves(again) == ["0: fly 0,-2"]
    again.app.saves.flush()
    assert len(list(home.glob("autosaves/*"))) == 1


def test_a_saved_copy_opens_from_the_list_and_is_never_written_to(home):
    driver = at(home, "red Deploy, red Maneuver").key(pygame.K_ESCAPE).click("Save a copy")
    driver.click("Save")
    (copy,) = home.glob("saves/*.json")
    before = copy.read_bytes()
    driver.click("Home").click("load").click(("save", copy.name)).click(PASS)
    driver.app.saves.flush()
    assert moves(driver) == ["0: pass"]
    assert copy.read_bytes() == before


def test_a_damaged_autosave_gets_one_message_and_is_left_alone(home):
    damaged = home / "autosaves" / "helios.json"
    damaged.parent.mkdir(parents=True)
    damaged.write_text('{"kind": "starboard-save", "format": 1, "game"')
    driver = Driver(home).home()
    assert driver.notice.startswith("The last game cannot be continued. The save is damaged")
    assert not driver.has("continue")
    assert damaged.read_text().endswith('"game"')


def test_when_saving_fails_the_player_is_told_and_play_goes_on(home):
    home.mkdir(exist_ok=True)
    (home / "autosaves").write_text("a file is in the folder's way")
    driver = at(home, "red Deploy, red Maneuver")
    driver.app.saves.flush()
    assert driver.send().notice.startswith("This game is not being saved")
    assert moves(driver.click(PASS)) == ["0: pass"]


def test_resigning_alone_ends_the_game_in_last_place(home):
    driver = flying(home).key(pygame.K_ESCAPE).click("Resign").click("confirm").frames(2)
    assert driver.scene == "Results"
    assert driver.match.places()[0] == 3
    assert driver.click("Rematch").match.people == [0]


def test_a_seat_goes_to_a_bot_and_another_to_a_person_mid_game(home):
    driver = flying(home).key(pygame.K_ESCAPE).click("Change players")
    driver.click((("player", 0), "easy")).click((("player", 1), "human")).click("Done")
    driver.click("Resume").until_asked()
    assert (driver.match.actor, driver.controller.viewer) == (1, NOBODY)
    driver.app.saves.flush()
    (path,) = home.glob("autosaves/*")
    assert [s.player for s in saves.load(path).match.seats] == ["easy", "human", "normal"]


def test_a_bot_that_fails_is_replaced_and_logged(home):
    class Failing(QuickBots):
        def answer(self):
            return Answer(self.question.view.actions()[0], "hung")

    driver = at(home, "green Deploy, red Deploy", settings={"bots": Failing()}).until_asked()
    assert "Vega’s bot took too long, so a stand-in made this move." in [
        line.text for line in shown_log(driver)
    ]


def test_every_event_of_a_game_can_be_drawn_in_motion(home):
    driver = Driver(home, (440, 270), speed="fast")
    driver.begin(HELIOS, set_up(HELIOS, 3, {"factions": "dealt"}), "normal,normal,normal", seed=4)
    seen = set()
    while driver.scene != "Results":
        seen.add(type(driver.send().controller.render().event).__name__)
    assert driver.match.actor == OVER
    assert {"Flew", "Pushed", "Blasted", "Settled", "Invaded", "Played", "Rose"} <= seen


@pytest.mark.parametrize("seats", [3, 5])
def test_a_tip_covers_no_panel_and_no_legal_target(home, seats):
    setup = set_up(HELIOS, seats, {"factions": "dealt"})
    driver = Driver(home, reduced_motion=True).begin(HELIOS, setup, "human" + ",easy" * (seats - 1))
    tip = driver.until_asked().until(lambda: driver.has("tip"), most=5).spot("tip").rect
    spots = driver.controls.hotspots
    assert driver.spot("board").rect.contains(tip)
    covered = {s.name for s in spots if s.focusable and s.tab_stop and s.rect.colliderect(tip)}
    assert covered == {"Tips off", "more on the tip", "put the tip away"}
    driver.key(pygame.K_PLUS).frames(3)
    assert not driver.spot("tip").rect.colliderect(driver.spot("Fit board").rect)


def test_a_tip_keeps_off_a_board_with_no_empty_corner(home):
    game, players = GAMES["red-planet"], "human" + ",easy" * 5
    driver = Driver(home, text_percent=150).begin(game, set_up(game, 6, {}), players).until_asked()
    tips = driver.scenes.top._column.tips
    tips.shown = max(tips._tips, key=lambda tip: len(tip.text))._replace(text="Long. " * 40)
    tip = driver.frames(2).spot("tip").rect
    assert tip.collidelist([driver.spot(name).rect for name in ("board", ("score", 5))]) < 0


def test_the_pause_menu_is_drawn_in_the_games_own_frame(home):
    game = GAMES["hexalt"]
    driver = Driver(home, reduced_motion=True).begin(game, set_up(game, 2, {}), "human,easy")
    x, y = driver.click("Menu").send().pixel("Resume")
    assert theme.luminance(driver.surface.get_at((x + 100, y - 40))) > 0.6  # The chart's paper.


def test_a_tip_about_ones_secrets_is_not_left_up_for_the_next_person(home):
    game = GAMES["red-planet"]
    driver = Driver(home).begin(game, set_up(game, 3, {}), "human,human,easy")
    driver.until_asked().frames(8).click("ready").until_asked().send()
    assert driver.has("tip")
    driver.controller.play(driver.controller.render().view.actions()[0])
    assert not driver.send().scenes.stack[0]._column.tips.shown
