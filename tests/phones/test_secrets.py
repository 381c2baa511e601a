"""The bytes that a phone is sent do not change when only a rival's secrets do."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from rules.helios import secrets as helios_secrets
from rules.helios.actions import Verb
from scenes.core.phone_hand import Hand
from scenes.games import PRESENTATIONS
from tests.conformance.cases import SECRETIVE, twins
from tests.phones.room import Room, new_match, sent

VARIANTS = [
    v
    for v in SECRETIVE
    if v.game.key in PRESENTATIONS and v.seats == 3 and "board" not in v.options
]


def compare_twins(variant):
    table = PRESENTATIONS[variant.game.key].table(SimpleNamespace())
    cases = [case for case in twins(variant, 8) if case.seat >= 0 and case.state.actor >= 0][:20]
    assert cases
    for state, twin, seat in cases:
        one, other = (sent(variant, s, seat, table.decide) for s in (state, twin))
        assert one == other, "the feed differs"


@pytest.mark.parametrize("variant", VARIANTS, ids=str)
def test_a_feed_is_the_same_with_the_rivals_secrets_dealt_again(driver, variant):
    compare_twins(variant)


def test_a_planted_leak_is_caught(driver, monkeypatch):
    def with_rival(render, choices):
        rival = render.view.state.players[(render.view.seat + 1) % 3]
        return Hand({}, {}, str(rival.hand))

    variant = next(v for v in VARIANTS if v.game.key == "helios")
    monkeypatch.setitem(
        PRESENTATIONS, "helios", replace(PRESENTATIONS["helios"], phone_hand=with_rival)
    )
    compare_twins(variant)  # Even a careless game has only the seat's view to draw on.
    monkeypatch.setattr(helios_secrets, "hide", lambda state, _: ((),) * len(state.players))
    with pytest.raises(AssertionError, match="the feed differs"):
        compare_twins(variant)


def wire(driver, key, options, choose, steps):
    """The messages to seats 0 and 2, while seat 2 plays `choose` and the others their first."""
    room = Room(driver, new_match(key, "phone,phone,phone", options))
    for _ in range(steps):
        seat = room.until(lambda: room.asked)[0]
        actions = room.host.seats[seat].decision.actions()
        for each in room.phones:
            room.feed(each)
            room.phones[each].sync()
        room.tap(seat, choose(actions) if seat == 2 else actions[0])
    room.feed(0), room.feed(2)
    return [[m for m in room.phones[seat].received if "ping" not in m[:15]] for seat in (0, 2)]


def face_down(index):
    return lambda actions: [action for action in actions if action.verb is Verb.RUSE][index]


@pytest.mark.parametrize(
    ("key", "options", "one", "other", "steps"),
    [
        ("red-planet", {}, min, max, 5),
        ("helios", {"factions": "off"}, face_down(0), face_down(-1), 3),
    ],
    ids=["red-planet", "helios"],
)
def test_the_messages_on_the_wire_are_the_same_whatever_a_rival_chooses_in_secret(
    driver, key, options, one, other, steps
):
    (mine, theirs), (mine_again, theirs_again) = (
        wire(driver, key, options, choose, steps) for choose in (one, other)
    )
    assert theirs != theirs_again
    assert mine == mine_again and len(mine) > 5
