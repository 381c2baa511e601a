"""Logs in words, as a seat would read them."""

from rules.core.events import NOBODY, Voice
from scenes.games import PRESENTATIONS
from tests.conformance import toy_table


def wording(key, view, names):
    """The game's `GameLog` for whoever has the view."""
    presentation = PRESENTATIONS.get(key, toy_table.PRESENTATION)
    return presentation.log(view, Voice(names, view.seat))


def log_lines(match, seat=NOBODY):
    """Each line of the seat's log, as its seat and its text."""
    log = wording(match.game.key, match.view(seat), match.names)
    return [line[:2] for line in log.lines(match.journal.log(seat))]


def log_texts(match, seat=NOBODY):
    return [text for _, text in log_lines(match, seat)]


def readers(match):
    return [*range(len(match.seats)), NOBODY]
