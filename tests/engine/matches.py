"""Matches to test with."""

from random import Random

from engine.content.setups import set_up
from engine.match import saves
from engine.match.match import Match
from engine.match.seats import HUMAN, seat_players
from rules.core.contract import OVER
from rules.core.events import NOBODY


def new_match(game, seats=3, *, seed=1, players=None, practice=False, **options):
    seated = seat_players(players or [HUMAN] * seats)
    return Match(game, set_up(game, len(seated), options), seated, seed, practice=practice)


def decisions(match, seed=0):
    """Play at random to the end, yielding each actor just before it decides."""
    rng = Random(seed)
    while (seat := match.actor) != OVER:
        yield seat
        match.play(seat, rng.choice(match.view(seat).actions()))


def played(match, count=None):
    """The match after this many more random decisions, or at its end."""
    for made, _ in enumerate(decisions(match)):
        if made == count:
            break
    return match


def snapshot(match):
    """All that can be learned of a match."""
    return {
        "save": saves.encode(match),
        "actor": match.actor,
        "seats": list(match.seats),
        "views": [match.view(seat) for seat in (*range(len(match.seats)), NOBODY)],
        "events": match.journal.log(NOBODY),
        "undo": [match.undo_refusal(seat) for seat in range(len(match.seats))],
        "bot seed": match.bot_seed(),
    }


def assert_same(one, other):
    assert snapshot(one) == snapshot(other)
