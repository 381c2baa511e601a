"""What each seat may see, reaction windows, and how samples guess the rest."""

from collections import Counter
from random import Random

import pytest

from rules.core.events import NOBODY
from rules.helios.cards import Card
from tests.helios.kit import BLUE, GREEN, RED, planning, running, seat

BOARD = "@ . A A A ."


def impression(game, who):
    return game.view(who), game.seen(who), game.log(who), game.prompt(who)


def told_apart_by(one, other):
    """The seats to which two games look different."""
    watchers = (RED, GREEN, BLUE, NOBODY)
    return [who for who in watchers if impression(one, who) != impression(other, who)]


def test_only_its_owner_sees_a_hand():
    games = (planning(BOARD, green=seat(hand=hand)) for hand in ("Blast", "Deploy"))
    assert told_apart_by(*games) == [GREEN]


def test_only_its_owner_sees_a_draw():
    games = (
        planning(BOARD).do("recon").draw(f"{c} Training Research") for c in ("Blast", "Deploy")
    )
    assert told_apart_by(*games) == [RED]


def stacked(move, **others):
    return planning(BOARD, red=seat(hand="Blast Deploy"), **others).do(move)


def test_everyone_sees_a_card_played_face_up():
    assert told_apart_by(stacked("play Blast"), stacked("play Deploy")) == [
        RED,
        GREEN,
        BLUE,
        NOBODY,
    ]


def test_only_its_owner_sees_a_card_played_with_ruse():
    game = stacked("ruse Blast")
    assert told_apart_by(game, stacked("ruse Deploy")) == [RED]
    assert game.log(RED) == ["You stacked Blast face down."]
    assert game.log(GREEN) == ["Red stacked a card face down."]


def test_ceres_sees_every_face_down_card_at_no_cost():
    ceres, green = seat(faction="Ceres"), seat(hand="Training")
    one, other = (
        stacked(f"ruse {card}", green=green, blue=ceres).do("ruse Training")
        for card in ("Blast", "Deploy")
    )
    assert told_apart_by(one, other) == [RED, BLUE]
    assert one.log(BLUE) == ["Red stacked Blast face down.", "Green stacked Training face down."]
    assert [order.card for order in one.view(BLUE).state.stack] == [Card.BLAST, Card.TRAINING]


def test_a_face_down_card_stays_hidden_until_it_comes_up():
    game = running(BOARD, "green Maneuver, red (Deploy)")
    assert game.view(BLUE).state.stack[1].card is Card.HIDDEN
    assert not any(event.reveals for event in game.events)
    game.do("pass")
    assert game.view(BLUE).state.stack[1].card is Card.DEPLOY
    assert game.events[-1].reveals


def test_ganymedes_ruse_tells_nothing_even_to_ceres():
    one, other = (
        planning(BOARD, red=seat(faction="Ganymede", hand=hand), blue=seat(faction="Ceres"))
        for hand in ("Blast", "Deploy")
    )
    assert told_apart_by(one.do("play Ruse"), other.do("play Ruse")) == [RED]
    assert one.log(BLUE) == ["Red stacked Ruse itself, to name a card later."]


def test_only_its_owner_sees_what_was_jettisoned_even_in_the_score():
    one, other = (
        running(BOARD, "red Maneuver", red=seat(hand="Blast Damage")).do(f"jettison {card}")
        for card in ("Blast", "Damage")
    )
    assert told_apart_by(one, other) == [RED]
    assert one.view(GREEN).scores() == other.view(GREEN).scores() == [-1, 0, 0]
    assert one.log(GREEN) == ["Red jettisoned a card for +1 movement."]
    assert told_apart_by(one.do("pass"), other.do("pass")) == [RED]


def test_the_final_count_shows_jettisoned_damage_and_no_other_jettison():
    blast, deploy, damage = (
        running(BOARD, "", round=5, red=seat(jettisoned=card, damage=int(card != "Damage")))
        for card in ("Blast", "Deploy", "Damage")
    )
    assert told_apart_by(blast, deploy) == [RED]
    assert blast.view(GREEN).scores()[RED] == damage.view(GREEN).scores()[RED] - 1


def invaded(hand, faction=None):
    red, green = seat(military=2, colonies="2,0"), seat(colonies="3,0", hand=hand, faction=faction)
    return running(BOARD, "red Invasion, red Deploy", red=red, green=green).do("invade 3,0")


def braced(hand):
    return invaded(hand, "The Sorority")


def secret_op(hand):
    green = seat(faction="Ganymede", hand=hand, damage=int(hand != "Damage"))
    return running(BOARD, "green Ruse, red Deploy", green=green)


def sixth_action(hand):
    return running(BOARD, "green Research", green=seat(faction="Equatorial Emirates", hand=hand))


@pytest.mark.parametrize(
    ("window", "able", "unable"),
    [
        (invaded, "Invasion", "Blast"),
        (braced, "Invasion", "Blast"),
        (secret_op, "Blast", "Damage"),
        (sixth_action, "Blast", "Training"),
    ],
)
def test_a_window_opens_and_closes_alike_with_and_without_the_card(window, able, unable):
    one, other = window(able), window(unable)
    assert len(one.offers()) > 1 and other.offers() == ["pass"]
    for game in (one, other):
        assert game.actor == GREEN and game.view(RED).reacting and not game.view(RED).actions()
    assert told_apart_by(one, other) == [GREEN]
    assert set(told_apart_by(one.do("pass"), other.do("pass"))) <= {GREEN}


def test_an_ordinary_turn_is_no_reaction():
    assert not planning(BOARD).view(GREEN).reacting


SAMPLES = 1500


def shares(game, *piles):
    """For each of Red's piles, each card's share of it over many of Green's samples."""
    view, rng = game.view(GREEN), Random(1)
    states = [view.sample(rng) for _ in range(SAMPLES)]
    assert all(state.view(GREEN) == view for state in states[:50])
    counts = [Counter(card for state in states for card in pile(state)) for pile in piles]
    return [{card: n / count.total() for card, n in count.items()} for count in counts]


def held(name):
    return lambda state: getattr(state.players[RED], name)


def test_samples_spread_unseen_cards_evenly_and_never_stack_damage():
    red = seat(hand="Deploy Damage Invasion", jettisoned="Training", damage=4)
    game = planning(BOARD, "red (Blast)", turn=2, red=red)
    face_down, *piles = shares(
        game, lambda state: [state.stack[0].card], *map(held, ("jettisoned", "hand", "deck"))
    )
    assert Card.DAMAGE not in face_down
    assert face_down[Card.INVASION] == pytest.approx(2 / 11, abs=0.03)
    for pile in piles:
        assert pile[Card.DAMAGE] == pytest.approx(5 / 15, abs=0.035)
        assert pile[Card.INVASION] == pytest.approx(2 / 11 * 10 / 15, abs=0.03)


def test_samples_of_a_finished_game_keep_its_score():
    game = running(BOARD, "", round=5, red=seat(jettisoned="Blast Deploy Damage", damage=4))
    for attempt in range(20):
        assert game.view(GREEN).sample(Random(attempt)).scores() == game.state.scores()
