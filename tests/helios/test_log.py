"""The log and the review word events for each reader."""

from random import Random

import pytest

from engine.match.preview import preview
from rules.core.contract import OVER
from rules.core.events import NOBODY, Voice
from scenes.helios.log import HeliosLog
from tests.helios.kit import GREEN, NAMES, RED, SHIPPED, beginning, running, seat


@pytest.mark.parametrize(
    ("reader", "lines"),
    [
        (RED, ["You blasted Green: 1 Damage.", "You pushed Green’s ship 2 hexes."]),
        (GREEN, ["Red blasted you: 1 Damage.", "Red pushed your ship 2 hexes."]),
        (NOBODY, ["Red blasted Green: 1 Damage.", "Red pushed Green’s ship 2 hexes."]),
    ],
)
def test_an_attack_is_worded_for_the_attacker_the_target_and_everyone_else(reader, lines):
    game = running("@ . . . . A", "red Blast", red=seat("1,0"), green=seat("2,0"))
    assert game.do("blast 1", "push 4,0").log(reader)[:2] == lines


@pytest.mark.parametrize(
    ("card", "choice", "sentences"),
    [
        ("Deploy", "fly 2,0", ["Flew to A."]),
        ("Deploy", "pass", ["Stayed put."]),
        (
            "Invasion",
            "invade 2,0",
            [
                "Invaded Green’s colony, 2 against 1.",
                "Green lost a colony, with no free planet to retreat to: −2 VP.",
                "Settled in A: +1 VP.",
            ],
        ),
    ],
)
def test_the_review_leaves_out_the_reader_but_names_a_rival(card, choice, sentences):
    red = seat("1,0", military=2, colonies="3,0")
    game = running("@ . A A", f"red {card}", red=red, green=seat(colonies="2,0"))
    view = game.view(RED)
    plan = (view.actions()[game.offers().index(choice)],)
    assert HeliosLog(view, Voice(NAMES, RED)).move(plan, preview(view, *plan)) == sentences


def test_the_review_has_words_for_a_pass_that_causes_no_event():
    view = running("@ A", "", red=seat(faction="Equatorial Emirates")).view(RED)
    plan = (view.actions()[-1],)
    sentences = HeliosLog(view, Voice(NAMES, RED)).move(plan, preview(view, *plan))
    assert sentences == ["Passed up the chance."]


@pytest.mark.parametrize("name", ["Surprise! Bob", "Round 1", "{name}", "{card}"])
def test_a_players_name_changes_nothing_but_the_name(name):
    game, rng = beginning(SHIPPED, factions="dealt"), Random(1)
    while game.actor != OVER:
        game.state.apply(rng.choice(game.state.actions()), game.events)
    for reader in (RED, GREEN, NOBODY):
        log = HeliosLog(game.view(reader), Voice((name, *NAMES[1:]), reader))
        expected = [text.replace("Red", name) for text in game.log(reader)]
        assert [line.text for line in log.summary(game.seen(reader))] == expected
