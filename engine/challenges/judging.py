"""How a game stands against a challenge's conditions, and which stars it has won."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.match.challenge import PLAYER, Condition, Terms, stats_of
from engine.match.match import Match
from engine.match.notes import HAND_OVER
from rules.core.contract import OVER, AnyView
from rules.core.events import Event
from rules.core.game import Game
from rules.core.stats import PLACE


class Check(NamedTuple):
    condition: Condition
    star: int
    """The star that it is for. The goals are for star 0."""
    value: int | None = None
    """None before the game has begun."""
    met: bool = False
    """Whether it would be met if the game ended now."""
    failed: bool = False
    """Whether it can no longer be met."""


def unplayed(terms: Terms) -> list[Check]:
    goals = [Check(goal, 0) for goal in terms.goals]
    return goals + [Check(condition, star) for star, condition in enumerate(terms.stars, 1)]


def checks(
    game: Game, terms: Terms, view: AnyView, log: Sequence[Event], place: int | None = None
) -> list[Check]:
    """Check each condition against the player's view. Give the `place` once the game is over."""
    stats, found = stats_of(game), []
    for check in unplayed(terms):
        stat, condition = stats[check.condition.stat], check.condition
        value = place if place and stat is PLACE else stat.count(view, log)
        met = condition.holds(value)
        failed = not met if place else stat.only_rises and condition.exceeded(value)
        found.append(check._replace(value=value, met=met, failed=failed))
    return found


def final_checks(match: Match) -> list[Check]:
    assert match.challenge is not None and match.actor == OVER
    view, log, place = match.view(PLAYER), match.journal.log(PLAYER), match.places()[PLAYER]
    return checks(match.game, match.challenge.terms, view, log, place)


def changed_hands(match: Match) -> bool:
    """Whether any seat has been played by someone other than the challenge names."""
    handed = any(entry.note and entry.note.kind == HAND_OVER for entry in match.history)
    return handed or any(len(dict(stints)) > 1 for stints in match.earlier_stints)


def stars_won(match: Match) -> list[int]:
    """Return the stars that a finished attempt wins. After a hint, only the first is possible."""
    results = final_checks(match)
    missed = {check.star for check in results if not check.met}
    if 0 in missed or match.resigned or changed_hands(match):
        return []
    return [0] if match.hinted else sorted({check.star for check in results} - missed)
