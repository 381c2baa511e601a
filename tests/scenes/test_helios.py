"""Helios Expanse at the table."""

import pygame
import pytest

from engine.content.setups import set_up
from engine.match.match import Checkpoint, Match
from engine.match.seats import seat_players
from engine.ui import theme
from engine.ui.canvas import Canvas
from engine.ui.controls import Device
from rules.helios.actions import PASS, Action, Verb
from rules.helios.cards import Card
from rules.helios.levels import ADVANCED
from scenes.helios import cards
from tests.helios.kit import HELIOS, SHIPPED, arrange, seat
from tests.scenes import audit
from tests.scenes.driver import Driver

STRONG = {"military": 6, "technology": 6}
INVADER = seat(colonies="2,-1", damage=1, **STRONG)
DECISIONS = {
    "plan": ("", {"turn": 1, "red": seat(hand="Blast Training Damage", faction="Ganymede")}),
    "no card": ("", {"turn": 1, "red": seat(recon=False)}),
    "learn": (
        "",
        {"turn": 1, "red": seat(hand="Blast", jettisoned="Invasion"), "green": seat(**STRONG)},
        "0: recon",
    ),
    "jettison": ("red Maneuver", {"red": seat("-6,1", hand="Blast Damage")}),
    "ram": ("red Aggression", {"red": seat("-6,1", military=2), "green": seat("-6,2")}),
    "push": ("red Blast", {"red": seat("-6,3"), "green": seat("-6,1")}, "0: blast 1"),
    "settle": ("red Terraform", {"red": seat("3,-1", **STRONG)}),
    "invade": (
        "red Invasion",
        {"red": seat("3,-1", **STRONG), "green": seat(colonies="2,-1 4,-1")},
    ),
    "wormhole": ("red Blast", {"red": seat(faction="Titans")}),
    "barrage": ("red Blast", {"red": seat(faction="Titans")}, "0: barrage 0,0"),
    "three guns": (
        "red Blast",
        {
            "red": seat("2,-1", colonies="3,-1 4,-2 4,-1", faction="Titans", **STRONG),
            "green": seat("3,-1"),
            "blue": seat("4,-2"),
        },
    ),
    "brace": (
        "green Invasion",
        {"red": seat(colonies="3,-1", hand="Invasion", faction="The Sorority"), "green": INVADER},
        "1: invade 3,-1",
    ),
    "retreat": (
        "green Invasion",
        {"red": seat(colonies="3,-1", hand="Invasion"), "green": INVADER},
        "1: invade 3,-1",
    ),
    "secret op": ("red Ruse", {"red": seat(hand="Blast Training", faction="Ganymede")}),
    "sixth": ("", {"red": seat(faction="Equatorial Emirates")}),
}


def decision(name):
    """A practice match, at a decision of the first seat."""
    seats = seat_players(["human", "easy", "easy"])
    if name == "faction":
        order = [f"chance: initiative {n}" for n in (1, 2, 0)]
        setup = set_up(HELIOS, 3, {"factions": "chosen"})
        return Match(HELIOS, setup, seats, 1, practice=True, recorded=order)
    stack, details, *lines = DECISIONS[name]
    setup, position = arrange(SHIPPED, stack, **details)
    start = Checkpoint(position, {}, {})
    return Match(HELIOS, setup, seats, 1, practice=True, start=start, recorded=lines)


def make(driver, action):
    match = driver.match
    view, before = match.view(0), len(match.history)
    for name in driver.presses(action):
        driver.click(name)
    assert [entry.text for entry in match.history[before:]][:1] == [view.state.notation(action)]


@pytest.fixture
def driver(home):
    return Driver(home, (1024, 640), reduced_motion=True, confirm_waste=False, tips=False)


@pytest.mark.parametrize("name", [*DECISIONS, "faction"])
def test_the_next_press_leads_to_every_legal_action(driver, name):
    actions = driver.sit(decision(name)).until_asked().match.view(0).actions()
    assert actions
    for action in actions:
        make(driver, action)
        driver.controller.undo()
        driver.send()


def test_the_next_press_puts_ruse_away_for_a_card_that_goes_face_up(driver):
    driver.sit(decision("plan")).until_asked().click("ruse")
    make(driver, Action(Verb.PLAY, Card.TRAINING))


@pytest.mark.parametrize("name", [*DECISIONS, "faction"])
def test_pointing_and_asking_for_the_next_press_change_no_press(driver, name):
    choices = driver.sit(decision(name)).until_asked().scenes.top._game_table.last_choices
    before = dict(choices.presses)
    for action in choices.actions:
        driver.point(choices.next_press((action,)))
    assert choices.presses == before


def test_the_invasion_card_asks_for_a_planet_when_a_retreat_has_several(driver, monkeypatch):
    details = {"red": seat(colonies="4,-2", hand="Invasion"), "green": seat("4,-2", **STRONG)}
    monkeypatch.setitem(DECISIONS, "several", ("green Invasion", details, "1: invade 4,-2"))
    driver.sit(decision("several")).until_asked().click(("card", Card.INVASION))
    assert driver.notice == "Choose the planet to retreat to."


def test_a_hint_brings_its_hex_into_view(driver):
    driver.sit(decision("ram")).until_asked().key(*[pygame.K_EQUALS] * 6)
    action = driver.match.view(0).actions()[0]
    name, board = next(driver.presses(action)), driver.spot("board").rect
    assert not board.collidepoint(driver.spot(name).rect.center)
    hints = driver.key(pygame.K_h).scenes.top.hints
    driver.until(lambda: hints.shown)
    hints.give(hints.shown._replace(plan=(action,)))
    assert board.collidepoint(driver.frames(2).spot(name).rect.center)
    assert not driver.scenes.top._game_table.camera.fitted


@pytest.mark.parametrize(("size", "percent"), [((1920, 1080), 100), ((1024, 768), 150)])
def test_a_crowded_table_shuts_nobody_out(size, percent):
    for driver in audit.crowded_game("helios", size, percent, every=18):
        assert audit.faults(driver) == []


@pytest.mark.parametrize("name", ["faction", "wormhole", "three guns", "invade", "brace"])
def test_a_rare_decision_shuts_nobody_out(home, name):
    driver = Driver(home, (1024, 640), reduced_motion=True, text_percent=150, tips=False)
    assert audit.faults(driver.sit(decision(name)).until_asked()) == []


def test_the_widest_hand_keeps_each_cards_words_at_large_text(home, monkeypatch):
    red = seat(hand=" ".join(card.title for card in Card if card <= Card.DAMAGE), **STRONG)
    monkeypatch.setitem(DECISIONS, "wide", ("", {"turn": 1, "red": red}))
    driver = Driver(home, (1024, 640), reduced_motion=True, text_percent=150, tips=False)
    room = driver.sit(decision("wide")).until_asked().spot(("card", Card.BLAST)).rect.w - 12
    canvas = Canvas(driver.surface, 1.5)
    for card in driver.match.view(0).state.players[0].hand:
        for advanced in {False, card in ADVANCED}:
            lines = cards.wording(canvas, card, room, 5, advanced=advanced)
            assert 0 < len(lines) <= 2
            assert max(canvas.measure(line, theme.SMALL) for line in lines) / 1.5 <= room


@pytest.mark.parametrize(
    ("red", "words"),
    [
        (seat(hand="Blast"), "You hold no Terraform. Recon draws"),
        (seat(hand="Terraform"), "stack a flight and then"),
        (seat("3,-1", hand="Terraform"), "with no flight"),
    ],
)
def test_the_first_advice_fits_the_hand_and_the_ship(driver, monkeypatch, red, words):
    monkeypatch.setitem(DECISIONS, "first", ("", {"turn": 1, "red": red}))
    table = driver.sit(decision("first")).until_asked().scenes.top._game_table
    assert words in table.advice(None, driver.controller.render()).text


INSPECTED = {
    ("track", 1, 0): "Military 6",
    ("cubes", 1): "9 colony cubes left",
    ("cards", 1): "in hand",
    ("bolt", 1): "1 Damage",
    (Card.RUSE, 1): "Ruse: ready",
    (Card.RECON, 1): "Recon: ready",
    ("stack", 0): "Vega’s Invasion",
    ("card", Card.INVASION): "retreat",
}


@pytest.mark.parametrize("way", ["point", "tap"])
def test_a_rivals_things_can_be_inspected_while_the_rival_decides(home, way):
    driver = a_rival_deciding(home)
    board = driver.match.view(0).state.board
    cells = {"2,-1": "Orion scores 1 VP for", "2,0": "Asteroids", "0,0": "Rigel’s ship"}
    hexes = {("hex", board.named(name)): words for name, words in cells.items()}
    for name, words in (INSPECTED | hexes).items():
        assert words in getattr(driver, way)(name).tooltip


def test_the_arrow_keys_reach_all_that_can_be_inspected(home):
    driver = a_rival_deciding(home).key(pygame.K_TAB)
    controls = driver.controls
    assert controls.device is Device.KEYS
    reached, ahead = set(), [controls.focus]
    while ahead:
        reached.add(here := ahead.pop())
        for arrow in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN):
            controls.focus = here
            controls.handle(pygame.Event(pygame.KEYDOWN, key=arrow, mod=0), 0)
            ahead += {controls.focus} - reached
    assert {
        spot.name for spot in controls.hotspots if spot.tooltip and spot.focusable
    } - reached == set()


def a_rival_deciding(home):
    match = decision("retreat")
    match = Match(HELIOS, match.setup, match.seats, 1, start=match.start)
    driver = Driver(home, (1024, 640), reduced_motion=True, tips=False)
    driver.app.bots.answer = lambda: None
    assert not driver.sit(match).controller.render().live
    return driver


@pytest.mark.parametrize("stack", ["red Deploy", "red Maneuver, red Terraform"])
@pytest.mark.parametrize("settles", [True, False])
def test_a_flight_to_a_free_planet_asks_before_it_settles(driver, monkeypatch, stack, settles):
    monkeypatch.setitem(DECISIONS, "land", (stack, {"red": seat("1,0", military=5)}))
    planet = driver.sit(decision("land")).until_asked().match.view(0).state.board.named("2,-1")
    assert "You can settle it: +2 VP" in driver.point(("hex", planet)).tooltip
    driver.click(("hex", planet)).frames(3)
    assert driver.match.view(0).state.players[0].colonies == ()
    driver.click(("hex", planet) if settles else PASS)
    assert driver.match.view(0).state.players[0].colonies == (planet,) * settles


def test_a_seats_cards_stay_in_its_column_past_a_recon(driver):
    match = decision("plan")
    driver.app.bots.answer = lambda: None
    for text in ["recon"] * 3 + ["play Training"]:
        view = match.view(match.actor)
        match.play(match.actor, next(a for a in view.actions() if view.state.notation(a) == text))
    driver.sit(match)
    recon, card = driver.spot(("scouted", 0)).rect, driver.spot(("stack", 0)).rect
    assert card.centerx == pytest.approx(recon.centerx)
    assert card.centery > recon.bottom


def test_terraform_stacked_on_a_free_planet_still_asks_when_it_runs(driver, monkeypatch):
    idle = seat(recon=False)
    details = {"turn": 5, "red": seat("3,-1", hand="Terraform"), "green": idle, "blue": idle}
    monkeypatch.setitem(DECISIONS, "aboard", ("", details))
    driver.sit(decision("aboard")).until_asked().click(("card", Card.TERRAFORM)).until_asked()
    assert [action.verb for action in driver.match.view(0).actions()] == [Verb.SETTLE, PASS.verb]


@pytest.mark.parametrize(("lost", "count"), [("", 3), ("Maneuver Maneuver Deploy", 1)])
def test_recon_offers_no_more_cards_than_the_deck_holds(driver, lost, count):
    red = seat(
        hand="Blast Training Research Terraform Terraform Invasion Invasion", jettisoned=lost
    )
    setup, position = arrange(SHIPPED, "", turn=1, red=red)
    seats = seat_players(["human", "easy", "easy"])
    driver.sit(Match(HELIOS, setup, seats, 1, start=Checkpoint(position, {}, {}))).until_asked()
    buttons = driver.scenes.top._game_table.buttons(driver.controller.render())
    assert f"Skip a turn: Recon draws {count}" in [button.label for button in buttons]
