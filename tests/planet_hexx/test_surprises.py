"""Surprises, and the windows that ask for them."""

from dataclasses import replace

from rules.core.contract import OVER
from rules.planet_hexx.effects import Gain
from rules.planet_hexx.pack import Ability, Card, HexType, Icon, Surprise, Trigger
from rules.planet_hexx.surprises import surprise_refusal
from tests.planet_hexx.kit import (
    BLUE,
    FIVE_UPLOADS,
    GREEN,
    PLENTY,
    RED,
    SHIPPED,
    seat,
    turn,
    with_cards,
)

ROAD = "D @ a b c d e f"


def watched(diagram=ROAD, **details):
    return turn(diagram, windows=True, **details)


def test_a_surprise_is_free_in_a_rivals_turn_and_resolves_right_after_its_trigger():
    game = watched(green=seat(hand="Traffic Cop")).move(6)
    assert (game.actor, game.prompt(GREEN)) == (GREEN, "Red rolled 6. Surprise?")
    game.do("surprise Traffic Cop")
    assert (game.actor, game.movement, game.actions_left) == (RED, 1, 2)
    assert game.discards() == ["Traffic Cop"]
    assert game.do("pass").end_turn().actions_left == 3


def test_on_your_own_turn_a_surprise_costs_an_action():
    game = watched(red=seat(hand="Dubious Shortcut")).move(1)
    assert game.prompt(RED) == "You rolled 1. Surprise? It costs an action"
    assert game.do("surprise Dubious Shortcut").actions_left == 1


def test_a_surprise_on_your_own_turn_sets_off_no_start_text():
    well = Card("Well", HexType.SPACE, "", "", abilities=(Ability(Icon.START, (Gain(1),)),))
    red = seat("W", hand="Dubious Shortcut")
    game = watched("D @ W", W="Well", pack=with_cards(well), red=red).move(1)
    assert game.data() == 1
    assert game.do("surprise Dubious Shortcut").data() == 2  # the surprise's own 1, and no more


def test_with_no_action_left_you_are_not_asked():
    game = watched(red=seat(hand="Dubious Shortcut"))
    game.move(2).do("pass").move(2).do("pass").move(1)
    assert game.prompt(RED) == "Fly up to 1 hex"
    shortcut = game.state.pack.number("Dubious Shortcut")
    assert "you have none left" in surprise_refusal(game.state, RED, shortcut, None)


def test_on_your_own_turn_you_may_play_as_many_as_you_have_actions_for():
    game = watched("D @ S", S="All-Night Diner", red=seat(hand="Dubious Shortcut, " * 2))
    game.move(1).do("surprise Dubious Shortcut").fly("S").move(1).do("surprise Dubious Shortcut")
    assert game.data() == 2


def test_a_surprise_cannot_be_played_unless_its_text_applies():
    game = watched(red=seat(hand="Traffic Cop"), green=seat(hand="Stowaway, Moon Cow"))
    assert game.refusal("event Traffic Cop").endswith("waits until a rival rolls 6 to move.")
    game.move(6)
    assert "It waits until" in game.refusal("surprise Stowaway")
    assert "is not a surprise" in game.refusal("surprise Moon Cow")


def test_mistake_only_one_surprise_in_each_rivals_turn():
    game = watched(seats=3, green=seat(hand="Traffic Cop, Traffic Cop"))
    game.move(6).do("surprise Traffic Cop", "pass", "pass").move(6)
    assert game.actor == BLUE
    cop = game.state.pack.number("Traffic Cop")
    assert "only one surprise" in surprise_refusal(game.state, GREEN, cop, None)
    game.do("pass", "pass").end_turn().end_turn().move(6).do("pass")
    assert (game.state.active, game.actor) == (BLUE, GREEN)
    assert "surprise Traffic Cop" in game.offers()


def test_every_rival_is_asked_in_turn_order_and_each_may_play_one():
    cop = seat(hand="Traffic Cop")
    game = watched(seats=3, red=seat(data=5), green=cop, blue=cop).move(6)
    for rival in (GREEN, BLUE):
        assert game.actor == rival
        game.do("surprise Traffic Cop")
    stayed = "Red stayed at Space Base: nothing was left of the roll of 6."
    assert (game.data(), game.log()[-1]) == (3, stayed)


def test_a_surprise_pays_its_printed_cost():
    def after_a_dilemma(data):
        green = seat(data=data, hand="Pocket Photocopier")
        return watched(red=seat(data=2, hand="Time Loop"), green=green).do("event Time Loop")

    assert after_a_dilemma(0).actor == RED
    assert after_a_dilemma(1).do("surprise Pocket Photocopier").data(GREEN) == 0


def test_a_surprise_cannot_answer_a_surprise():
    heckler = Card(
        "Heckler", HexType.ALIEN, "", "", effects=(Gain(1),), surprise=Surprise(Trigger.PLAYS)
    )
    red, blue = seat(data=2, hand="Insurance Policy"), seat(hand="Heckler")
    game = watched(
        seats=3, pack=with_cards(heckler), red=red, green=seat(hand="Traffic Cop"), blue=blue
    )
    game.move(6).do("surprise Traffic Cop")
    assert (game.data(), game.actor, game.offers()) == (1, BLUE, ["pass"])
    assert not game.do("pass").view(RED).reacting


def test_a_surprise_cannot_answer_the_sixth_upload():
    red = seat(data=3, hand="Space Pirate", uploads=FIVE_UPLOADS)
    assert (
        watched(red=red, green=seat(hand="Missing Paperwork")).do("upload Space Pirate").actor
        == OVER
    )


def test_a_window_looks_the_same_to_rivals_whether_or_not_a_surprise_is_held():
    armed, unarmed = (watched(green=seat(hand=h)).move(6) for h in ("Traffic Cop", "Moon Cow"))
    assert armed.actor == unarmed.actor == GREEN
    assert armed.view(RED) == unarmed.view(RED)
    assert armed.prompt(RED) == "Green is deciding whether to spring a surprise"
    assert armed.do("pass").log(RED) == unarmed.do("pass").log(RED) == ["You rolled 6 to move."]


def test_no_window_opens_when_everyone_can_see_that_no_surprise_could_answer():
    assert watched().move(5).actor == RED
    cards = zip(PLENTY.cards, SHIPPED.cards, strict=True)
    pack = replace(PLENTY, cards=tuple(few if few.surprise else many for many, few in cards))
    assert watched(pack=pack, discards="Traffic Cop").move(6).actor == GREEN
    assert watched(pack=pack, discards="Traffic Cop, Traffic Cop").move(6).actor == RED
