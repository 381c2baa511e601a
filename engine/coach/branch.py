"""Who played a finished game, and playing on from the middle of it."""

from dataclasses import replace

from engine.match.match import Match
from engine.match.notes import HAND_OVER, RESIGN
from engine.match.seats import HUMAN, LEVELS, default_name


def players(match: Match) -> list[int]:
    """The seats that people played, whether or not they stayed."""
    return sorted({*match.people, *match.resigned})


def person_steps(match: Match, seat: int) -> set[int]:
    """The steps of the history at which a person had the seat."""
    notes = (entry.note for entry in match.history if entry.actor == seat)
    changes = [note for note in notes if note and note.kind in (HAND_OVER, RESIGN)]
    if not changes:
        seated = match.seats[seat].is_person
    elif changes[0].kind == HAND_OVER:
        # A save says who took a seat and not who left it, but the seat keeps its first name.
        seated = changes[0].detail != HUMAN and match.names[seat] != default_name(seat, LEVELS[0])
    else:
        seated = True
    steps = set()
    for step, entry in enumerate(match.history):
        if entry.note and entry.note in changes:
            seated = entry.note.detail == HUMAN
        elif seated:
            steps.add(step)
    return steps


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
