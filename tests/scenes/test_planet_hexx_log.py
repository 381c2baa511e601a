"""The Planet Hexx log: its sentences, and the summary that the panel shows."""

from functools import cache
from random import Random

import pytest

from engine.match.notes import Note
from engine.match.preview import preview
from rules.core.contract import OVER
from rules.core.events import NOBODY, Voice
from scenes.core.log import Level
from scenes.planet_hexx.log import HexxLog
from tests.planet_hexx.kit import beginning, seat, turn


def log(rival="Vega", reader=0):
    return HexxLog(turn().view(0), Voice(["Ann", rival, "Rigel"], reader))


@cache
def random_game(seed):
    rng, state, events = Random(seed), beginning(3).state, []
    while state.actor != OVER:
        state.apply(rng.choice(state.actions()), events)
    return events


@pytest.mark.parametrize(
    ("game", "lines"),
    [
        (lambda: turn().move(2), ["You", "Rolled 2"]),
        (lambda: turn().move(2, "D").do("collect"), ["You", "Flew to Delta Colony: +1 data"]),
        (
            lambda: turn(red=seat(hand="Toll Booth"), green=seat(data=1)).place(
                "Toll Booth", "2,0"
            ),
            ["You", "Placed Toll Booth: Vega lost 1 data"],
        ),
        (
            lambda: (
                turn(red=seat(data=1), green=seat(hand="Traffic Cop"), windows=True)
                .move(6)
                .do("surprise Traffic Cop")
            ),
            ["You", "Rolled 6", "Vega", "Surprise! Traffic Cop: Move −5, you lost 1 data"],
        ),
    ],
)
def test_the_log_gives_an_action_and_what_came_of_it_one_line(game, lines):
    assert [line.text for line in log().summary(game().events)] == lines


def test_the_summary_is_shorter_and_loses_no_hex_that_was_played():
    events = random_game(2)
    rows = [line.text for line in log().summary(events) if line.level is Level.DETAIL]
    played = [e.card.name for e in events if e.label in ("Placed", "Played", "Uploaded")]
    told = [row for row in rows if row.startswith(("Placed", "Played", "Uploaded"))]
    assert [row for row, name in zip(told, played, strict=True) if name not in row] == []
    assert len(rows) < 0.7 * len(log().lines(events))


@pytest.mark.parametrize("name", ["Surprise! Bob", "Round 1", "{name}", "You", "bob to go first."])
@pytest.mark.parametrize("reader", [0, NOBODY])
def test_a_players_name_changes_nothing_but_the_name(name, reader):
    events = [*random_game(2), *random_game(3)]
    for tell in (HexxLog.lines, HexxLog.summary):
        plain = tell(log("Zyx", reader), events)
        renamed = [line._replace(text=line.text.replace("Zyx", name)) for line in plain]
        assert tell(log(name, reader), events) == renamed != plain


def test_three_discards_in_a_row_are_counted_and_not_named():
    game = turn(red=seat(hand="Big Empty," * 9)).do("pass", *["discard Big Empty"] * 3)
    assert log().summary(game.events)[1].text == "Left 3 actions unused: discarded 3 hexes"


def test_a_resignation_is_not_listed_as_a_result_of_the_last_action():
    events = [*turn().move(2).events, Note(1, "resign")]
    assert [line.text for line in log().summary(events)] == ["You", "Rolled 2", "Vega resigned."]


@pytest.mark.parametrize(
    ("game", "moves", "sentences"),
    [
        (turn, ["move"], ["Rolled to fly."]),
        (turn, ["place Big Empty"], ["Chose to place Big Empty."]),
        (
            lambda: turn().move(2),
            ["fly D", "collect"],
            ["Flew to Delta Colony.", "Took 1 data from Delta Colony."],
        ),
    ],
)
def test_the_review_describes_a_move_with_no_subject(game, moves, sentences):
    game = game()
    plan = tuple(map(game.action, moves))
    assert log().move(plan, preview(game.view(0), *plan)) == sentences
