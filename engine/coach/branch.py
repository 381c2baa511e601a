"""Who played a finished game, and playing on from the middle of it."""

from dataclasses import replace

from engine.match.match import Match
from engine.match.notes import RESIGN
from engine.match.seats import HUMAN
from rules.core.consequences import AnyLine


def players(match: Match) -> list[int]:
    """Return the seats that people have, or resigned from."""
    return sorted({*match.people, *match.resigned})


def person_steps(match: Match, seat: int) -> set[int]:
    """Return the steps of the history at which a person had the seat."""
    notes = [entry.note.kind for entry in match.history if entry.note and entry.actor == seat]
    if seat in match.resigned and RESIGN not in notes:  # It resigned before the history starts.
        return set()
    seated, steps = match.first_players[seat] == HUMAN, set()
    for step, entry in enumerate(match.history):
        if entry.note and entry.note.changes_seat and entry.actor == seat:
            seated = entry.note.detail == HUMAN
        elif seated:
            steps.add(step)
    return steps


def branch(match: Match, step: int, seat: int) -> Match:
    """Start a practice game from that step of the history, with a person in this seat."""
    people = {seat, *players(match)}
    seats = [replace(s, player=HUMAN) if n in people else s for n, s in enumerate(match.seats)]
    seats = [replace(s, phone=False) for s in seats]  # Their codes expired with the game.
    moves = _moves_before(match, step)
    practice = Match(
        match.game, match.setup, seats, match.seed, practice=True, start=match.start, recorded=moves
    )
    practice.from_review, practice.standard_parts = True, match.standard_parts
    return practice


class LineMatch(Match):
    """A finished game up to a step, and then a line of the coach's. It is only to be watched."""

    def __init__(self, match: Match, step: int, line: AnyLine) -> None:
        moves = _moves_before(match, step)
        super().__init__(
            match.game, match.setup, match.seats, match.seed, start=match.start, recorded=moves
        )
        self._state = line.before.copy()  # It differs only in what the line's seat cannot see.
        for action, _ in line.plies:
            self._apply(action)


def _moves_before(match: Match, step: int) -> list[str]:
    return [str(e) for e in match.history[:step] if not (e.note and e.note.changes_seat)]
