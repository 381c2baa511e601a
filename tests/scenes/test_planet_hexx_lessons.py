"""Planet Hexx's own lessons: each tip has its moment, F1 knows the topic, and packs show."""

from dataclasses import replace

import pytest

from engine.content.setups import set_up
from rules.planet_hexx.pack import Card, HexType
from scenes.planet_hexx.lessons.course import COURSE
from tests.planet_hexx.kit import FIVE_UPLOADS, HEXX, RED, beginning, seat, turn, with_cards


def placing(name):
    return turn(red=seat(hand=name)).place(name, "2,0")


def playing(name, **details):
    return turn(red=seat(hand=name, data=3), **details).do(f"event {name}")


def uploading(name, uploads=""):
    return turn(red=seat(hand=name, data=3, uploads=uploads)).do(f"upload {name}")


def passing(name, path):
    return turn("D @ X a", X=name).move(2, path)


def mission_choice():
    game = beginning()
    for _ in range(2):
        game.state.apply(game.state.actions()[0])
    return game


def surprised():
    game = turn(green=seat(hand="Traffic Cop"), windows=True)
    return game.move(6).do("surprise Traffic Cop")


MOMENTS = {
    "Three actions": turn,
    "Landing": lambda: turn().move(2),
    "Closed planets": lambda: turn(red=seat(landed="D")).move(2),
    "Barriers": lambda: placing("Asteroid Alley"),
    "You can upload": lambda: turn(red=seat(data=3)),
    "Events": lambda: playing("Time Loop"),
    "Surprise!": surprised,
    "Stop text": lambda: passing("All-Night Diner", "X").do("pass"),
    "One to go": lambda: uploading("Time Loop", FIVE_UPLOADS.rpartition(",")[0]),
    "Two missions": mission_choice,
    "Entry text": lambda: placing("Toll Booth"),
    "Through text": lambda: passing("Solar Tailwind", "X a"),
    "Start text": lambda: turn("D @ X", X="Orbital Catapult", red=seat("X")).do("move"),
    "Collect text": lambda: passing("Beta Colony", "X").do("collect"),
    "Upload text": lambda: uploading("Moon Cow"),
    "An empty planet": lambda: turn(cubes={"D": 0}).move(2, "D"),
    "Orange cubes": lambda: placing("Miser’s Rock"),
    "A walled planet": lambda: placing("Fort Knocks"),
    "A fussy planet": lambda: placing("Alpha Colony"),
    "A sociable planet": lambda: placing("Clingy Moon"),
    "Hexes can move": lambda: playing("Removals Blob").do("pick a", "site 0,1"),
    "Whisked away": lambda: playing("Budget Teleporter").do("pick a"),
    "Extra actions": lambda: playing("Time Loop"),
    "Your own surprise": lambda: turn(red=seat(hand="Dubious Shortcut"), windows=True).move(1),
    "One or the other": lambda: playing("Awkward Standoff"),
    "Too many hexes": lambda: turn(red=seat(hand="Big Empty," * 7)).do("pass"),
    "The discards": lambda: playing("Floppy Disk", discards="Moon Cow").do("salvage Moon Cow"),
    "Cut off": lambda: turn("@ D a", red=seat("a", landed="D")),
    "Relief supplies": lambda: turn(cubes={"D": 0}).end_turn(),
    "Emergency rations": lambda: turn(green=seat(landed="D")).end_turn(),
    "Time is short": lambda: turn(round=35).end_turn().end_turn(),
}


def raised(game):
    view = game.view(RED)
    moments = [*game.events, *[None] * (game.actor == RED)]
    return {tip.title for tip in COURSE.tips for event in moments if tip.when(event, view)}


@pytest.mark.parametrize("title", [tip.title for tip in COURSE.tips])
def test_each_tip_has_its_moment(title):
    assert title in raised(MOMENTS[title]())


def test_a_plain_turn_raises_only_the_basic_tips():
    assert raised(placing("Big Empty").move(2, "D").do("collect")) == {"Three actions"}


@pytest.mark.parametrize(
    ("game", "topic"),
    [
        (mission_choice, "How to win"),
        (turn, "Your turn"),
        (lambda: turn().do("place Big Empty"), "Placing hexes"),
        (lambda: turn().move(2), "Flying"),
        (lambda: turn().move(2, "D"), "Collecting data"),
        (lambda: playing("Awkward Standoff"), "Events"),
        (MOMENTS["Your own surprise"], "Surprises"),
    ],
)
def test_the_rules_open_at_the_decision_in_hand(game, topic):
    assert COURSE.topic(None, game().view(RED)) == topic


def test_the_galleries_hold_every_design_and_mission_of_the_pack_in_use():
    pack = with_cards(Card("Home Brew", HexType.ALIEN, "", ""))
    galleries = COURSE.galleries(replace(set_up(HEXX, 2, {}), cards=pack))
    titles = {entry.title for gallery in galleries for entry in gallery.entries}
    assert {card.name for card in pack.cards} <= titles
    assert {side.name for file in pack.files for side in file.sides} <= titles
