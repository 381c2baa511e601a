"""How HEXALT's log and review read."""

from dataclasses import fields
from itertools import product

import pytest

from rules.core.events import NOBODY, Event
from rules.hexalt import events
from tests.hexalt.kit import GREEN, RED, playing

ATTACK = "place", "sail -1,0", "walk -1,0 0,0", "build 0,1", "walk 0,0 1,0", "push 1,0 2,0"


@pytest.mark.parametrize("name", ["Red", "Surprise! Bob", "Round 1", "{name}"])
def test_small_steps_share_a_line_and_attacks_have_their_own(name):
    game = playing("R . 1 1 1g .").do(*ATTACK)
    assert [line.text for line in game.wording(GREEN, (name, "Green")).summary(game.events)] == [
        f"{name}’s moves: placed a marble, sailed a hex, took 2 steps, laid a tile.",
        f"{name} pushed your marble into the ocean.",
        f"{name} won 6 glory for a rival’s marble.",
    ]


def test_a_single_small_step_keeps_its_own_sentence():
    game = playing("1r 2 1").do("walk -1,0 0,0")
    assert game.wording(RED).summary(game.events)[0].text == "You walked onto a 2-stack."


@pytest.mark.parametrize(
    ("sea", "words"),
    [
        ("R . 1", "Red kept every marble in reserve."),
        ("Rr . 1", "Red stayed safe on the boat."),
        ("Rr 2r 1", "Red stayed put on a stack."),
        ("R 1r 1", "Red stayed put and waited."),
    ],
)
def test_a_turn_without_a_step_is_explained(sea, words):
    assert playing(sea).do("end").log() == [words]


@pytest.mark.parametrize(
    ("sea", "words"),
    [
        ("3g", "Green won 3 glory for a marble on land."),
        ("Gg 1g 2g 2g*G 1g", "Green won 4 glory for 3 marbles on land."),
    ],
)
def test_all_the_marbles_that_score_share_one_line(sea, words):
    assert playing(sea).do("end").log()[1:] == [words]


def test_a_turn_with_a_step_needs_no_explanation():
    assert playing("R . 1").do("place", "end").log() == ["Red placed a marble on the boat."]


def test_the_review_leaves_out_the_subject():
    game = playing("R . 1 1 1g .").do(*ATTACK)
    assert game.wording(RED).move((), game.events[-4:]) == [
        "Walked onto the next tile.",
        "Pushed Green’s marble into the ocean.",
        "Green’s marble fell into the ocean.",
        "Won 6 glory.",
    ]
    assert game.wording(RED).move((), []) == ["Ended the turn at once."]


def test_every_event_but_the_start_of_a_turn_has_a_sentence_for_each_reader():
    values = {"seat": [RED], "victim": [GREEN], "dice": [(2, 3)], "moves": [0, 1, 2]}
    values |= {"ground": events.Ground, "stance": events.Stance}
    values |= {"earners": [((1, 2),), ((1, 2), (2, 1))]}
    silent = {Event, events._AtHex, events.Eliminated, events.GameEnded}
    kinds = {k for k in vars(events).values() if isinstance(k, type) and issubclass(k, Event)}
    game = playing("R . 1")
    for kind, reader in product(kinds - silent - {events.TurnBegan}, (RED, GREEN, NOBODY)):
        for arguments in product(*(values.get(field.name, [1, 2]) for field in fields(kind))):
            text = game.wording(reader).sentence(kind(*arguments))
            assert text.endswith(".") and "{" not in text, kind
            assert reader != RED or "Red" not in text
