"""Mission: Red Planet on screen: its targets, previews, secrets, pictures and animations."""

from dataclasses import replace
from itertools import combinations
from random import Random

import pygame
import pytest
from pygame import Vector2

from engine.ai.levels import Budget
from engine.arena.games import play_to_end
from engine.content.setups import set_up
from engine.match.match import Checkpoint, Match
from engine.match.seats import seat_players
from engine.settings import Settings
from engine.ui.camera import HexCamera
from engine.ui.controls import Controls
from engine.ui.frame import Frame, FrameCache
from rules.core.events import NOBODY, Event
from rules.red_planet import events
from rules.red_planet.actions import SKIP, Action, Verb
from rules.red_planet.board import MARS
from rules.red_planet.characters import CHARACTERS, Character
from scenes.core.layout import Layout
from scenes.red_planet import animations, cards, previews, tallies, words
from scenes.red_planet.globe import Globe
from scenes.red_planet.places import FRAME, Places
from scenes.red_planet.scenery import Scenery
from scenes.table.scene import TableScene
from sprites.pictures import FOLDER
from tests.red_planet.kit import (
    BLUE,
    BOARD,
    GREEN,
    PAD,
    RED,
    RED_PLANET,
    arrange,
    card,
    seat,
    zone,
)
from tests.scenes.driver import Driver

LANDED = "Hellas RRG, Ausonia GB, Sinus Sabaeus R, Phobos G"
SIX_SHIPS = ", ".join([PAD.replace("4", "3"), PAD])


def begun(players, *texts, **details):
    setup, written = arrange(*texts, **details)
    logs = {listener: [] for listener in (*range(len(players)), NOBODY)}
    return Match(RED_PLANET, setup, seat_players(players), 1, start=Checkpoint(written, {}, logs))


def acting(home, character, ships=PAD, zones=LANDED, size=(1280, 720), **details):
    """Red's character is about to act, and every rival holds back a Pilot."""
    count = ships.count(",") + 1
    match = begun(["human"] + ["normal"] * (count - 1), ships, zones, **details)
    for index in range(count):
        match.play(index, Action(Verb.CHOOSE, Character.PILOT if index else character))
    return Driver(home, size, reduced_motion=True).sit(match)


def boarded(home, character, *texts, **details):
    """The same, once its astronaut is aboard the first ship."""
    return acting(home, character, *texts, **details).click(("dock", 0)).frames(2)


@pytest.fixture
def small_globe(monkeypatch):
    """With large text, a band such as a lesson's leaves the globe too small for a finger."""

    def lay_out(scene, ui):
        return Layout(ui, cards.HEIGHT, band=140 * (ui.text_scale > 1))

    monkeypatch.setattr(TableScene, "_lay_out", lay_out)


def last_moves(driver, count=1):
    return [str(entry) for entry in driver.match.history if entry.actor == RED][-count:]


def glowing(driver, kind):
    hotspots = (spot for spot in driver.controls.hotspots if spot.tab_stop)
    return {
        spot.name[1:] for spot in hotspots if isinstance(spot.name, tuple) and spot.name[0] == kind
    }


def pixels(driver):
    return pygame.image.tobytes(driver.surface, "RGB")


def at(name):
    return "zone", zone(name)


def party(name, owner):
    return "party", zone(name), owner


def test_pointing_at_a_ship_previews_the_majority_and_the_launch(home):
    driver = acting(home, Character.TRAVEL_AGENT, "Hellas 2 G, Ausonia 4, Phobos 4")
    assert driver.point(("dock", 0)).tooltip.startswith(
        "Board Ship 1 for Hellas / Hellas: you lead 3 to 2. / It fills, and lifts off"
    )
    assert "Ausonia: a tie, 1 to 1." in driver.point(("dock", 1)).tooltip


def test_a_ship_that_has_left_stops_glowing_and_says_why(home):
    driver = boarded(home, Character.TRAVEL_AGENT, "Hellas 2 G, Ausonia 4, Phobos 4")
    assert glowing(driver, "dock") == {(1,), (2,)}
    assert driver.click(("dock", 0)).notice == "That ship has lifted off, and is out of reach."


def test_a_plate_says_how_boarding_would_leave_the_viewer(home):
    driver = acting(home, Character.SOLDIER, "Hellas 4 G, Ausonia 4, Phobos 4 G")
    choices = driver.scenes.top._game_table.last_choices
    notes = [
        previews.after_boarding(choices, zone(name))[0] for name in ("Hellas", "Ausonia", "Phobos")
    ]
    assert notes == ["Lead 3–2", "Tie 1–1", "Trail 1–2"]


def test_a_click_on_a_zone_boards_its_ship_unless_two_are_bound_there(home):
    driver = acting(home, Character.TRAVEL_AGENT, "Hellas 4, Ausonia 4, Hellas 3")
    assert last_moves(driver.click(at("Hellas"))) == ["0: choose Travel Agent"]
    assert driver.point(at("Ausonia")).tooltip.startswith("Board Ship 2 for Ausonia")
    assert last_moves(driver.click(at("Ausonia"))) == ["0: board 1"]


def test_the_only_zone_to_leave_needs_no_click_and_the_move_can_still_be_skipped(home):
    driver = boarded(home, Character.EXPLORER, PAD, "Hellas RR")
    assert last_moves(driver.click(at("Ausonia"))) == ["0: move Hellas, Ausonia"]
    driver = boarded(home, Character.EXPLORER, PAD, "Hellas RR")
    assert last_moves(driver.click(SKIP).click("confirm")) == ["0: skip"]


def test_choosing_a_ship_does_not_pass_over_an_action_card(home):
    driver = acting(home, Character.SOLDIER, red=seat("Dynamite"))
    assert "First play an action card" in driver.click(("dock", 1)).notice
    assert last_moves(driver.click(SKIP).click(("dock", 1)), 2) == ["0: skip", "0: board 1"]


def test_with_no_action_card_undo_does_not_open_the_question(home):
    driver = acting(home, Character.SOLDIER, red=seat("Company Town", "Red Weed"))
    assert last_moves(driver.until_asked().click("Undo"), 1) == ["0+ skip"]
    assert last_moves(driver.click(("dock", 1)), 2) == ["0+ skip", "0: board 1"]


def test_in_hot_seat_declining_an_action_card_and_boarding_need_no_cover(home):
    match = begun(["human", "human", "easy"], red=seat("Company Town", "Red Weed"))
    for index in range(3):
        match.play(index, Action(Verb.CHOOSE, Character.PILOT if index else Character.SOLDIER))
    driver = Driver(home, reduced_motion=True).sit(match).frames(8)
    assert last_moves(driver.click("carry on").click(("dock", 1)), 2) == ["0: skip", "0: board 1"]


def test_repainting_only_the_zones_that_change_gives_the_same_picture(home):
    driver = boarded(home, Character.SOLDIER).click(party("Ausonia", GREEN)).until_asked()
    scenery, now = driver.scenes.top._game_table._scenery, driver.scenes.top._game_table._ctx
    afresh = Scenery()
    afresh.draw(now)
    assert len({pygame.image.tobytes(s._picture, "RGB") for s in (scenery, afresh)}) == 1


def test_a_spent_character_says_when_it_comes_back(home):
    driver = Driver(home).sit(begun(["human", "easy", "easy"], round=2))
    assert (9,) not in glowing(driver, "character")
    assert driver.click(("character", 9)).notice == "Your Recruiter is spent until after round 5."


def test_a_number_key_chooses_that_character(home):
    driver = Driver(home).sit(begun(["human", "easy", "easy"]))
    assert last_moves(driver.key(pygame.K_5)) == ["0: choose Saboteur"]


def test_one_button_boards_every_ship(home):
    driver = acting(home, Character.RECRUITER).click("everyone")
    assert last_moves(driver, 3) == ["0: board 0", "0+ board 1", "0+ board 2"]


@pytest.mark.parametrize(("supply", "offered"), [(2, False), (3, True)])
def test_a_recruiter_with_too_few_astronauts_chooses_the_ships(home, supply, offered):
    driver = acting(home, Character.RECRUITER, PAD, "Hellas " + "R" * (22 - supply))
    assert driver.has("everyone") is offered


def test_a_move_lights_its_origins_then_their_neighbours_and_can_be_cancelled(home):
    driver = boarded(home, Character.EXPLORER)
    origins = {(zone("Hellas"),), (zone("Sinus Sabaeus"),)}
    assert glowing(driver, "zone") == origins
    driver.click(at("Hellas"))
    assert glowing(driver, "zone") == {(near,) for near in BOARD.neighbours[zone("Hellas")]}
    assert "touches its own" in driver.click(at("Mare Serpentis")).notice
    assert glowing(driver.key(pygame.K_ESCAPE), "zone") == origins
    assert last_moves(driver) == ["0: board 0"]


def test_a_swap_takes_two_counts_and_the_first_can_be_taken_back(home):
    driver = boarded(home, Character.SECRET_AGENT).click(party("Ausonia", GREEN))
    assert last_moves(driver.key(pygame.K_ESCAPE)) == ["0: board 0"]
    driver.frames(2).click(party("Hellas", GREEN)).frames(2)
    assert driver.click(party("Phobos", GREEN)).notice == "A swap cannot reach Phobos."
    driver.click(party("Sinus Sabaeus", RED))
    assert last_moves(driver, 2) == ["0: pick Hellas, 1", "0: swap Sinus Sabaeus, 0"]


def test_a_click_beside_the_only_victim_in_a_zone_chooses_it(home):
    driver = boarded(home, Character.SOLDIER)
    driver.spot(at("Ausonia")).press()
    assert last_moves(driver) == ["0: board 0"]
    driver.spot(at("Hellas")).press()
    assert last_moves(driver) == ["0: shoot Hellas, 1"]


def test_on_a_small_globe_a_zone_opens_to_show_counts_that_fit_a_finger(home, small_globe):
    driver = boarded(home, Character.SOLDIER, SIX_SHIPS, LANDED, (880, 540))
    driver.app.settings.text_percent = 150
    assert glowing(driver.frames(2), "party") == set()
    assert glowing(driver, "zone") == {(zone(name),) for name in ("Hellas", "Ausonia", "Phobos")}
    assert driver.point(at("Hellas")).tooltip.startswith("Destroy one of Vega’s")
    target = driver.click(at("Ausonia")).spot(party("Ausonia", BLUE))
    assert min(target.rect.size) >= 48
    assert last_moves(driver.click(target.name)) == ["0: shoot Ausonia, 2"]


@pytest.mark.parametrize(
    ("character", "percent"),
    [(Character.EXPLORER, 100), (Character.SECRET_AGENT, 150), (Character.PILOT, 100)],
)
def test_the_next_press_reaches_any_move_whatever_is_half_chosen(
    home, small_globe, character, percent
):
    driver = boarded(home, character, SIX_SHIPS, LANDED, (880, 540))
    driver.app.settings.text_percent = percent
    match, view, rng = driver.match, driver.match.view(RED), Random(1)
    match.practice = True
    for action in [*rng.sample(view.actions()[:-1], 4), SKIP]:
        driver.frames(2).click(("dock", 2) if character is Character.PILOT else at("Hellas"))
        for name in driver.presses(action):
            driver.click(name)
        if driver.scene == "ConfirmMove":
            driver.click("confirm")
        assert last_moves(driver) == [f"0: {view.state.notation(action)}"]
        match.undo(RED)
        driver.sit(match)


def test_the_pointer_follows_a_resize_that_changes_which_parties_can_be_pressed(home, small_globe):
    driver = boarded(home, Character.SOLDIER, SIX_SHIPS, LANDED)
    shot = Action(Verb.SHOOT, zone("Ausonia"), BLUE)
    for percent, first in (
        (100, party("Ausonia", BLUE)),
        (150, at("Ausonia")),
        (100, party("Ausonia", BLUE)),
    ):
        driver.app.settings.text_percent = percent
        driver.resize((1280, 720) if percent == 100 else (880, 540))
        assert next(driver.frames(2).presses(shot)) == first
        assert driver.has(first)


def test_a_half_made_move_survives_a_resize(home):
    driver = boarded(home, Character.EXPLORER, SIX_SHIPS, LANDED).click(at("Hellas"))
    driver.app.settings.text_percent = 150
    driver.resize((880, 540))
    assert last_moves(driver.frames(2).click(at("Ausonia"))) == ["0: move Hellas, Ausonia"]


def test_a_press_on_another_origin_takes_that_one_instead(home):
    driver = boarded(home, Character.EXPLORER).click(at("Hellas")).click(at("Sinus Sabaeus"))
    assert glowing(driver, "zone") == {(near,) for near in BOARD.neighbours[zone("Sinus Sabaeus")]}


def test_the_pilot_picks_a_ship_and_then_a_zone(home):
    driver = boarded(home, Character.PILOT).click(("dock", 1))
    assert driver.point(at("Phobos")).tooltip.startswith("Send it to Phobos")
    assert last_moves(driver.click(at("Phobos"))) == ["0: redirect 1, Phobos"]


def test_a_reroute_previews_both_zones_and_the_ship_in_hand_has_no_tip_to_hide_them(home):
    driver = boarded(home, Character.PILOT, "Ausonia 4, Hellas 4 GG, Phobos 4")
    assert driver.click(("dock", 1)).spot(("dock", 1)).tooltip() is None
    both = "Sinus Sabaeus: no lead, 1 to 2. / Hellas: you lead 2 to 1."
    assert both in driver.point(at("Sinus Sabaeus")).tooltip


@pytest.mark.parametrize(("zones", "warns"), [("", True), (LANDED, False)])
def test_a_character_that_would_find_no_target_warns_before_it_is_chosen(home, zones, warns):
    driver = Driver(home).sit(begun(["human", "easy", "easy"], PAD, zones))
    assert ("no rival within reach" in driver.point(("character", 2)).tooltip) is warns


def test_the_forecast_follows_each_boarding(home):
    driver = acting(home, Character.TRAVEL_AGENT, PAD, "")
    assert "0 tokens for you" in driver.point("forecast").tooltip
    assert "1 token for you" in driver.click(("dock", 0)).frames(2).point("forecast").tooltip


def test_only_the_viewers_own_cards_mark_their_zones(home):
    cards = {"red": seat("Heart of Mars"), "green": seat("Lord of Phobos")}
    driver = Driver(home).sit(begun(["human", "easy", "easy"], **cards))
    marked = [tally.name for tally in driver.scenes.top._game_table._ctx.zones if tally.wanted]
    assert marked == ["Syrtis Major", "Valles Marineris"]
    assert "It counts for your Heart of Mars." in driver.point(at("Syrtis Major")).tooltip


def test_a_lessons_frame_round_a_zone_touches_no_other_zones_counts(home):
    driver = acting(home, Character.SOLDIER)
    hearts = [driver.spot(("zone", z)).highlight for z in MARS]
    assert not any(a.colliderect(b) for a, b in combinations(hearts, 2))


def test_only_rivals_portholes_glow_for_the_femme_fatale(home):
    driver = acting(home, Character.FEMME_FATALE, "Hellas 4 RGB, Ausonia 4, Phobos 4")
    assert glowing(driver, "berth") == {(0, 1), (0, 2)}
    assert last_moves(driver.click(("berth", 0, 2))) == ["0: replace 0, 2"]


def test_a_click_beside_the_portholes_takes_the_only_rival_and_waits_if_there_are_two(home):
    driver = acting(home, Character.FEMME_FATALE, "Hellas 4 GB, Ausonia 4 RG, Phobos 4")
    driver.spot(("dock", 0)).press()
    assert (driver.notice, last_moves(driver)) == (None, ["0: choose Femme Fatale"])
    driver.spot(("dock", 1)).press()
    assert last_moves(driver) == ["0: replace 1, 1"]


def test_the_femme_fatales_targets_fit_a_finger_and_keep_to_their_dock(home):
    ships = "Hellas 4 GBO, Ausonia 4 R, Phobos 2 B, Hellas 3 PW, Phobos 4 GRB, Ausonia 3"
    driver = acting(home, Character.FEMME_FATALE, ships)
    boxes = {at: driver.spot(("berth", *at)).rect for at in glowing(driver, "berth")}
    assert len(boxes) == 8
    assert min(min(box.size) for box in boxes.values()) >= 48
    for (dock, _), box in boxes.items():
        assert driver.spot(("dock", dock)).rect.inflate(1, 1).contains(box)
    assert not any(a.inflate(-1, -1).colliderect(b) for a, b in combinations(boxes.values(), 2))


@pytest.mark.parametrize(
    ("name", "asks"), [(("dock", 0), True), (("dock", 1), False), (SKIP, True)]
)
def test_blowing_up_your_own_or_wasting_the_turn_asks_first(home, name, asks):
    driver = acting(home, Character.SABOTEUR, "Hellas 4 R, Ausonia 4 G, Phobos 4").click(name)
    assert (driver.scene == "ConfirmMove") is asks


def test_an_action_card_is_played_from_its_row(home):
    driver = acting(home, Character.SOLDIER, red=seat("Dynamite"))
    assert last_moves(driver.click(("event", card("Dynamite")))) == ["0: play Dynamite"]


@pytest.mark.parametrize(("number", "scene"), [(9, "TableScene"), (10, "ConfirmMove")])
def test_holding_back_an_action_card_asks_first_only_at_the_last_chance(home, number, scene):
    zones = (
        "Hellas R ice, Ausonia ice, Phobos ice, Syrtis Major ice, Valles Marineris ice, "
        "Vastitas Borealis celerium, Tritonis Sinus celerium, Mare Tyrrhenum celerium, "
        "Sinus Sabaeus sylvanite, Mare Serpentis sylvanite"
    )
    driver = acting(home, Character.SOLDIER, PAD, zones, round=number, red=seat("Dynamite"))
    assert driver.key(pygame.K_RETURN).scene == scene


def test_a_mission_shows_its_progress(home):
    driver = acting(home, Character.SOLDIER, red=seat("Company Town"))
    assert "It needs 3 more in Hellas." in driver.point(("event", card("Company Town"))).tooltip


def test_in_hot_seat_the_next_person_sees_the_same_whatever_the_last_one_chose(home):
    def seen(character, mission):
        match = begun(["human", "human", "easy"], red=seat(mission), green=seat("Full Assay"))
        driver = Driver(home, (880, 540), reduced_motion=True).sit(match)
        own = pixels(driver.frames(10).click("ready"))
        driver.key(pygame.K_0 + character).until(lambda: driver.scene == "Cover")
        cover, following = pixels(driver.frames(10)), pixels(driver.click("ready"))
        assert driver.controller.viewer == GREEN
        return own, cover, following

    first, second = seen(9, "Grand Tour"), seen(5, "Lord of Phobos")
    assert [a == b for a, b in zip(first, second, strict=True)] == [False, True, True]


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (2100, 900)])
def test_six_players_counts_in_ten_zones_never_overlap(home, size):
    crowded = ", ".join(f"{name} RGBOPW" for name in BOARD.zones)
    driver = boarded(home, Character.SOLDIER, SIX_SHIPS, crowded, size)
    now = driver.scenes.top._game_table._ctx
    chips = [now.chip(z, owner) for z in range(10) for owner in range(6)]
    assert not any(a.colliderect(b) for a, b in combinations(chips, 2))


def test_a_zones_name_grows_with_the_text_size():
    empty = tallies.Tally("Vastitas Borealis", None, (0, 0, 0), (), (0, 0, 0))
    usual, large = (tallies.picture(empty, 1, size, 3, 1) for size in (1, 1.5))
    assert large.width > 1.2 * usual.width


@pytest.mark.parametrize("seats", [3, 6])
def test_a_ships_line_ends_inside_its_zone(seats):
    match = Match(RED_PLANET, set_up(RED_PLANET, seats, {}), seat_players(["human"] * seats), 1)
    ui = Frame(pygame.Surface((1280, 720)), Settings(), Controls(), FrameCache(), 0)
    camera = HexCamera()
    camera.cover(FRAME)
    places = Places(ui, Layout(ui, cards.HEIGHT), camera, match.view(0).state)
    for dock in range(seats):
        assert [places.zone_at(places.course(dock, z)[-1]) for z in MARS] == list(MARS)


def test_a_tally_puts_the_strongest_first_and_those_on_the_way_last_and_leaves_out_the_absent():
    shown = tallies.Tally("Hellas", None, (0, 1, 0, 4, 2), (3,), (3, 0, 0, 0, 1))
    assert tallies.present(shown) == [3, 4, 1, 0]


@pytest.mark.parametrize(
    "cells",
    [BOARD.cells, tuple(((q, 0),) for q in range(9))],
    ids=["the shipped map", "a map of one line"],
)
def test_each_zones_tally_stands_on_that_zone(cells):
    globe = Globe(cells)
    assert [globe.zone_at(heart) for heart in globe.hearts] == list(range(9))
    assert globe.zone_at(Vector2(0.8, 0.8)) is None


def test_every_card_and_character_has_a_picture_of_its_own():
    names = [*map(words.card_picture, BOARD.cards), *map(words.portrait, CHARACTERS)]
    assert len({(FOLDER / name).read_bytes() for name in names}) == 39


@pytest.mark.parametrize("art", ["no-such-picture", "../cover"])
def test_an_unknown_picture_shows_the_one_for_its_kind(art):
    for name, kind in (
        ("Grand Tour", "mission"),
        ("Sandworm", "discovery"),
        ("Dynamite", "action"),
    ):
        picture = words.card_picture(replace(BOARD.cards[card(name)], art=art))
        assert picture == f"red_planet/event-{kind}.jpg"
        assert (FOLDER / picture).exists()


def test_every_kind_of_event_has_an_animation_whose_sound_exists():
    classes = {kind for kind in vars(events).values() if isinstance(kind, type)}
    kinds = {kind for kind in classes if issubclass(kind, Event)}
    assert set(animations.ANIMATIONS) == kinds - {Event, events.Reveal}
    assert all(
        (FOLDER / f"sounds/{c.sound}.ogg").exists()
        for c in animations.ANIMATIONS.values()
        if c.sound
    )


@pytest.mark.parametrize(("edition", "kinds"), [("standard", 25), ("boxed", 30)])
def test_every_event_of_a_game_that_has_motion_is_seen_to_move(home, edition, kinds):
    setup, players = set_up(RED_PLANET, 6, {"edition": edition}), seat_players(["random"] * 6)
    match = play_to_end(Match(RED_PLANET, setup, players, seed=3), Budget(work=1))
    driver = Driver(home, (880, 540), speed="normal").sit(match)
    playback, journal = driver.controller.playback, match.journal
    transitions = ((index, journal.transition(NOBODY, index)) for index in range(len(journal)))
    samples = {type(transition.event): index for index, transition in transitions if transition}
    assert len(samples) >= kinds
    for kind, index in samples.items():
        playback.seek(index)
        playback.advance(0, driver.controller.client, driver.controller.log)
        motion, frames = animations.animation(playback.transition.event, NOBODY).motion, set()
        for _ in range(5):
            playback.advance(motion * 0.17, driver.controller.client, driver.controller.log)
            frames.add(pixels(driver.send(dt=0)))
        assert len(frames) > 1 or not motion, kind
