"""Playing on from the middle of a finished game."""

from dataclasses import replace

from engine.match.match import Match
from engine.match.notes import RESIGN
from engine.match.seats import HUMAN


def players(match: Match) -> list[int]:
    """The seats that people played, whether or not they stayed."""
    return sorted({*match.people, *match.resigned})


def branch(match: Match, step: int, seat: int) -> Match:
    """A practice game from that step of the history, with a person in this seat."""
    played = [e for e in match.history[:step] if not (e.note and e.note.kind == RESIGN)]
    people = {seat, *players(match)}
    seats = [replace(s, player=HUMAN) if n in people else s for n, s in enumerate(match.seats)]
    recorded = [str(entry) for entry in played]
    return Match(
        match.game,
        match.setup,
        seats,
        match.seed,
        practice=True,
        start=match.start,
        recorded=recorded,
    )
