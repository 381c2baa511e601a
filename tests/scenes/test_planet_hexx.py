"""The Planet Hexx table: what its clicks play, what it refuses, and what it shows."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from engine.content.setups import set_up
from engine.match.match import Match
from engine.match.seats import seat_players
from engine.ui.frame import Frame, FrameCache
from rules.core.events import Event
from rules.planet_hexx import events
from rules.planet_hexx.actions import COLLECT, MOVE, PASS, Action, Verb
from rules.planet_hexx.effects import Draw
from rules.planet_hexx.pack import Ability, Card, HexType, Icon, Surprise, Trigger
from rules.planet_hexx.queries import rolls_needed
from rules.planet_hexx.turns import Act
from scenes.core.choices import CANCEL
from scenes.planet_hexx import animations, faces, mission_file
from sprites.pictures import FOLDER
from tests.planet_hexx.kit import FIVE_UPLOADS, HEXX, SHIPPED, crowded, seat, turn, with_cards
from tests.scenes.driver import Driver


def sit(home, state, **settings):
    seats = len(state.players)
    game = replace(HEXX, start=lambda setup: state.copy())
    players = seat_players(["human", *["normal"] * (seats - 1)])
    match = Match(game, set_up(HEXX, seats, {}), players, seed=1)
    return Driver(home, (1024, 640), **{"reduced_motion": True, "tips": False, **settings}).sit(
        match
    )


def at(home, game, **settings):
    return sit(home, game.state, **settings).until_asked()


def card(name):
    return "card", name, 0


def do(verb, name):
    return Action(verb, SHIPPED.number(name))


def cell(q, r=0):
    return "hex", (q, r)


def moves(driver):
    """The person's own."""
    return [entry.text for entry in driver.match.history if entry.actor == 0]


def advice(driver):
    table = driver.scenes.top
    ui = Frame(driver.surface, driver.app.settings, driver.controls, FrameCache(), 0)
    line = table._game_table.advice(ui, table.controller.render())
    return line.text if line else ""


def glowing(driver):
    hexes = (
        s for s in driver.controls.hotspots if isinstance(s.name, tuple) and s.name[0] == "hex"
    )
    return {spot.name[1] for spot in hexes if spot.tab_stop}


def pixels(driver, name=None):
    surface = driver.surface
    if name is not None:
        surface = surface.subsurface(pygame.Rect(0, 0, 40, 40).move_to(center=driver.pixel(name)))
    return pygame.image.tobytes(surface, "RGB")


def test_every_design_has_a_picture_of_its_own():
    files = [FOLDER / "planet_hexx" / f"hex-{design.picture}.jpg" for design in SHIPPED.cards]
    assert len({file.read_bytes() for file in files}) == len(SHIPPED.cards)


@pytest.mark.parametrize("picture", ["no-such-thing", "../helios/cover", ""])
def test_a_card_that_names_no_shipped_picture_gets_a_stand_in_of_its_own(picture):
    def drawn(**changes):
        card = replace(SHIPPED.cards[0], **changes)
        return pygame.image.tobytes(faces.thumbnail(card, 40), "RGBA")

    assert drawn(picture=picture) == drawn(picture="mine")
    assert len({drawn(), drawn(picture=picture), drawn(picture=picture, name="Other")}) == 3


def test_every_event_has_an_animation_with_a_sound_that_exists():
    kinds = {kind for kind in vars(events).values() if isinstance(kind, type)}
    bases = {Event, events.CardEvent, events.TileEvent}
    assert {kind for kind in kinds if issubclass(kind, Event)} - bases == set(animations.ANIMATIONS)
    for sound in {animation.sound for animation in animations.ANIMATIONS.values()} - {""}:
        assert (FOLDER / "sounds" / f"{sound}.ogg").exists()


def test_a_hex_is_picked_up_turned_and_put_down_and_undone_as_one(home):
    driver = at(home, turn(red=seat(hand="Asteroid Alley")))
    driver.click(card("Asteroid Alley")).click("Turn")
    assert moves(driver) == []
    driver.click(cell(0, 1))
    assert moves(driver) == ["place Asteroid Alley", "site 0,1 1"]
    driver.until_asked().click("Undo")
    assert moves(driver) == []


@pytest.mark.parametrize(
    ("planet", "presses", "played"),
    [
        ("Clingy Moon", [], ["fly 1,0", "collect"]),
        ("Clingy Moon", ["Hex by hex"], ["fly 1,0"]),
        ("Buffet Prime", [], ["fly 1,0"]),
        ("Planet Hexx", [], ["fly 1,0"]),
        ("Las Vega", [], ["fly 1,0"]),
        ("Beta Colony", [], ["fly 1,0"]),
        ("Miser’s Rock", [], ["fly 1,0"]),
    ],
)
def test_a_landing_collects_unless_there_is_a_choice_or_no_undo(home, planet, presses, played):
    driver = at(home, turn("D @ P", P=planet).move(6))
    for name in (*presses, cell(1)):
        driver.click(name)
    assert moves(driver) == played
    assert driver.until_asked().has(COLLECT) == ("collect" not in played)


def test_a_landing_beside_a_rival_waits_for_a_surprise_before_it_collects(home):
    ambush = Card(
        "Ambush", HexType.ALIEN, "", "", surprise=Surprise(Trigger.MEETS), effects=(Draw(1),)
    )
    game = turn("D @ P", P="Buffet Prime", pack=with_cards(ambush), green=seat("P")).move(1)
    assert moves(at(home, game).click(cell(1))) == ["fly 1,0"]


def test_a_hex_can_be_placed_from_one_whose_start_text_draws(home):
    library = Card(
        "Library", HexType.SPACE, "", "", 1, abilities=(Ability(Icon.START, (Draw(1),)),)
    )
    game = turn("D @ L", L="Library", pack=with_cards(library), red=seat("L"))
    driver = at(home, game).click(card("Big Empty")).click(cell(0, 1))
    assert moves(driver.until_asked().click(cell(0, 1))) == ["place Big Empty", "site 0,1 0"]


def test_a_hex_that_is_picked_up_can_be_put_back(home):
    driver = at(home, turn()).click(card("Big Empty"))
    assert len(glowing(driver)) == 10
    assert glowing(driver.click(CANCEL)) == set()
    driver.click(card("Big Empty")).key(pygame.K_ESCAPE)
    assert (driver.scene, glowing(driver)) == ("TableScene", set())


def test_a_finger_sees_the_rolls_needed_before_it_throws_the_die(home):
    driver = at(home, turn())
    assert moves(driver.tap(MOVE)) == []
    assert moves(driver.tap(MOVE)) == ["move"]


def test_a_finger_sees_the_hex_in_place_before_it_commits(home):
    driver = at(home, turn()).tap(card("Big Empty"))
    empty = pixels(driver, cell(0, 1))
    assert pixels(driver.tap(cell(0, 1)), cell(0, 1)) != empty
    assert moves(driver) == []
    assert moves(driver.tap(cell(0, 1)))[0] == "place Big Empty"


def test_one_click_flies_a_whole_route_and_stops(home):
    driver = at(home, turn("D @ a b c").move(4))
    assert moves(driver.click(cell(2)))[:3] == ["fly 1,0", "fly 2,0", "pass"]


def test_a_bots_ship_flies_its_path_without_pausing(home):
    game = turn("D @ a b c P", P="Buffet Prime", green=seat(landed="D")).end_turn().move(4)
    driver = sit(home, game.state, speed="normal", reduced_motion=False)
    shown = [type(driver.send().controller.render().event) for _ in range(30)]
    flying = [frame for frame, kind in enumerate(shown) if kind is events.Flew]
    assert len(flying) >= 12
    assert max(b - a for a, b in pairwise(flying)) <= 2


def test_hex_by_hex_flies_any_path(home):
    driver = at(home, turn("D @ a\n   b").move(4)).click("Hex by hex")
    driver.click(cell(0, 1)).until_asked().click(cell(1))
    assert moves(driver) == ["fly 0,1", "fly 1,0"]


def test_pointing_at_a_planet_previews_the_forced_landing(home):
    game = turn("D @ T P", T="Toll Booth", P="Buffet Prime", red=seat(data=2)).move(5)
    assert at(home, game).point(cell(2)).tooltip == (
        "Fly 2 hexes to Buffet Prime / Through Toll Booth. / Pay 1 data on the way. / "
        "You must land, with 3 to spare. / Collect up to 2 data."
    )


@pytest.mark.parametrize(("data", "promised"), [(2, False), (3, True)])
def test_a_route_promises_an_upload_only_if_one_can_be_paid_for(home, data, promised):
    driver = at(home, turn(red=seat(data=data)).move(2))
    assert ("You can upload" in driver.point(cell(1)).tooltip) is promised


@pytest.mark.parametrize(
    ("under", "rolls"), [("Big Empty", (1, 2)), ("Smallish Black Hole", (3, 4))]
)
def test_the_rolls_needed_allow_for_the_hex_that_a_move_starts_on(under, rolls):
    game = turn("D @ S", S=under, red=seat("S"))
    needed = {cell: roll for cell, (roll, _) in rolls_needed(game.state, 0).items()}
    assert needed == {(0, 0): rolls[0], (-1, 0): rolls[1]}


def test_a_closed_planet_is_marked(home):
    closed, free = (at(home, turn(red=seat(landed=landed))) for landed in ("D", ""))
    assert pixels(closed, cell(-1)) != pixels(free, cell(-1))
    assert closed.point(cell(-1)).tooltip.startswith("Closed to you")


def test_a_hex_that_fits_the_file_is_marked(home):
    def hand(uploads):
        driver = at(home, turn(red=seat(hand="Las Vega", uploads=uploads)))
        box = driver.spot(card("Las Vega")).rect
        scale = driver.surface.width / driver.controls.units.x
        return pygame.image.tobytes(driver.surface.subsurface([n * scale for n in box]), "RGB")

    assert hand("") != hand(FIVE_UPLOADS)


@pytest.mark.parametrize(
    ("game", "presses", "reason"),
    [
        (
            lambda: turn(red=seat("D", data=3)),
            [card("Big Empty"), do(Verb.UPLOAD, "Big Empty")],
            "cannot upload from a planet",
        ),
        (lambda: turn().move(5, "D"), [cell(0)], "rest of the roll is lost"),
        (lambda: turn(red=seat(landed="D")).move(3), [cell(-1)], "last landed on Delta Colony"),
        (
            lambda: turn(red=seat(uploads=FIVE_UPLOADS)),
            [("filed", SHIPPED.number("Time Loop"), 4)],
            "its text is ignored",
        ),
        (
            lambda: turn(red=seat(hand="Las Vega")),
            [card("Las Vega"), cell(-2)],
            "next to another planet",
        ),
        (lambda: turn("D @ T", T="Toll Booth", red=seat("T")), [cell(1)], "fires only once"),
        (lambda: turn(cubes={"D": 0}, red=seat("D")), [cell(-1)], "has no cubes"),
    ],
)
def test_a_common_mistake_is_refused_and_explained(home, game, presses, reason):
    driver = at(home, game())
    for name in presses:
        driver.click(name)
    assert reason in driver.notice
    assert moves(driver) == []


def surprisable():
    game = turn(red=seat(hand="Traffic Cop, Tax Audit"), windows=True)
    return game.do("pass").deal().do("move", "roll 6")


def test_a_surprise_is_sprung_with_one_click_and_a_second_is_refused(home):
    driver = at(home, surprisable(), speed="normal").click(card("Traffic Cop"))
    driver.until(lambda: driver.controller.render().view.state.turn.surprised).send()
    assert driver.has("skip")
    assert "only one surprise" in driver.point(card("Tax Audit")).tooltip
    assert "only one surprise" in driver.key(*driver.spot(card("Tax Audit")).keys).notice
    assert moves(driver) == ["surprise Traffic Cop"]


def test_enter_does_not_throw_away_a_surprise(home):
    driver = at(home, surprisable())
    assert moves(driver.key(pygame.K_RETURN)) == []
    assert moves(driver.key(pygame.K_n)) == ["pass"]


@pytest.mark.parametrize(
    ("game", "loss"),
    [
        (turn, "You still have 3 actions."),
        (lambda: turn().move(2), "the Move will be spent"),
        (lambda: turn().move(2, "D"), "this data stays"),
        (
            lambda: turn(red=seat(hand="Flat-Pack Galaxy, Big Empty")).do("event Flat-Pack Galaxy"),
            "would cost no action",
        ),
    ],
)
def test_a_step_that_wastes_something_asks_first(home, game, loss):
    driver = at(home, game()).click(PASS)
    assert driver.scene == "ConfirmMove"
    assert loss in driver.scenes.top.text
    assert moves(driver) == []


def test_collecting_and_rolling_are_the_main_buttons(home):
    driver = at(home, turn().move(2, "D"))
    assert driver.has(COLLECT)
    driver.key(pygame.K_RETURN).until(lambda: driver.has(MOVE)).key(pygame.K_RETURN)
    assert [move for move in moves(driver) if move != "pass"] == ["collect", "move"]


@pytest.mark.parametrize(
    ("name", "presses", "made"),
    [
        ("Space Pirate", [("rival", 2)], ["rival 2"]),
        ("Awkward Standoff", [Action(Verb.OPTION, 1)], ["option 1"]),
        ("Floppy Disk", [("salvage", SHIPPED.number("Moon Cow"))], ["salvage Moon Cow"]),
        ("Removals Blob", [cell(1), cell(0, 1)], ["pick 1,0", "site 0,1 0"]),
        ("Cosmic Spanner", [cell(1), "Turn", "Leave it this way"], ["pick 1,0", "site 1,0 2"]),
        ("Flat-Pack Galaxy", [card("Big Empty"), cell(0, 1)], ["place Big Empty", "site 0,1 0"]),
    ],
)
def test_an_events_choices_are_made_on_the_table(home, name, presses, made):
    red = seat(hand=f"{name}, Big Empty")
    game = turn("D @ A", A="Asteroid Alley", seats=3, discards="Moon Cow, Las Vega", red=red)
    driver = at(home, game).click(card(name)).click(do(Verb.EVENT, name))
    for press in presses:
        driver.until_asked().click(press)
    assert moves(driver)[1:] == made


def test_a_rival_with_five_uploads_is_warned_of(home):
    game = turn()
    assert "to win" not in advice(at(home, game))
    game.state.players[1].uploads = (None, *[SHIPPED.number("Big Empty")] * 5)
    assert "needs only" in advice(at(home, game))


def test_any_of_sixty_hexes_can_be_inspected(home):
    driver = sit(home, replace(crowded(), pending=[Act(0)], active=0, actor=0))
    galaxy, pages = driver.match.view(0).state.galaxy, {}
    for tile in {tile.card: tile for tile in galaxy.tiles}.values():
        driver.point(("hex", tile.cell))
        scale = driver.surface.width / driver.controls.units.x
        page = driver.surface.subsurface([n * scale for n in driver.spot("inspector").rect])
        pages[tile.card] = pygame.image.tobytes(page, "RGB")
    assert len(set(pages.values())) == len(pages) > 20


@pytest.mark.parametrize("name", ["Las Vega", "Planet Hexx"])
def test_an_inspected_hex_leaves_the_mission_file_clear_at_large_text(home, name):
    driver = at(home, turn(red=seat(hand=name)), text_percent=150).frames(9)
    scale = driver.surface.width / driver.controls.units.x
    file = driver.surface.subsurface([n * scale for n in driver.scenes.top._game_table._file])
    before, whole = pygame.image.tobytes(file, "RGB"), pixels(driver)
    assert pixels(driver.point(card(name))) != whole
    assert pygame.image.tobytes(file, "RGB") == before


def test_an_onlooker_is_not_told_that_a_hidden_hand_has_no_fit():
    game = turn()
    fits = [mission_file._checks(game.view(who).state, 0, None)[-1][0] for who in (0, 1)]
    assert fits == [True, None]


def winning(home, **settings):
    driver = at(home, turn(red=seat(data=3, hand="Stowaway", uploads=FIVE_UPLOADS)), **settings)
    driver.click(card("Stowaway")).click("socket")
    return driver.until(lambda: driver.has("Rematch")).click("story")


def test_the_winners_story_is_told_word_by_word(home):
    driver = winning(home, speed="fast", reduced_motion=False)
    finale = driver.scenes.top
    told = [finale.told]
    for _ in range(4):
        told.append(driver.frames(7).scenes.top.told)
    assert told[0] == 0 < told[2] < told[4] < 12
    assert driver.click("hurry").scenes.top.told > 25
    assert driver.click("finale").scene == "Results"


def test_the_story_is_saved_as_a_picture_and_never_over_an_older_one(home):
    for _ in range(2):
        driver = winning(home).click("Save as a picture")
    first, second = sorted((home / "stories").iterdir())
    assert str(second) in driver.notice
    assert pygame.image.load(first).size == (1600, 900)


def test_a_story_that_cannot_be_saved_says_why(home):
    driver = winning(home)
    (home / "stories").write_text("in the way")
    assert "could not be saved" in driver.click("Save as a picture").notice


def test_visitors_cannot_save_the_story(home):
    driver = winning(home)
    driver.app.in_kiosk = True
    assert not driver.send().key(pygame.K_s).has("Save as a picture")
    assert not (home / "stories").exists()
