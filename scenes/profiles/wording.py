"""The words for a game's effect on a rating, and for a daily game's result."""

from collections.abc import Sequence

import pygame

from engine.coach.records import Record
from engine.match.seats import HUMAN
from engine.profiles import rating
from engine.profiles.store import Profile
from rules import GAMES
from rules.core.language import _, ngettext
from scenes.app import App
from scenes.common.wording import ordinal


def rating_change(games: Sequence[Record], profiles: Sequence[Profile]) -> str:
    """Say what the last game did to its players' ratings, or why it did nothing."""
    last, names = games[-1], {profile.id: profile.name for profile in profiles}
    if not (people := [e.profile for e in rating.rated_entrants(last) if e.profile in names]):
        return _unrated(last)
    several = sum(entrant.player == HUMAN for entrant in last.entrants) > 1
    text = _("Your rating: {rating} ({change}).")
    if several:
        text = _("Rating for {name}: {rating} ({change}).")
    changes = []
    for profile in people:
        before, after = (rating.history(each, last.game, profile) for each in (games[:-1], games))
        if len(after) > len(before):
            points = after[-1].points
            change = f"{points - before[-1].points:+}".replace("-", "−")
            changes.append(text.format(name=names[profile], rating=points, change=change))
    if last.marked and not changes:
        return _("You had help, so your rating stays as it was.")
    if last.marked:
        changes.append(_("With a hint or a change of players, a rating can only fall."))
    return " ".join(changes)


def _unrated(record: Record) -> str:
    if record.practice:
        return _("A practice game is not rated.")
    if record.custom:
        return _("A game with your own board, cards or house numbers is not rated.")
    return _("This game is not rated.")


def streak_text(days: int) -> str:
    return ngettext("Streak: {n} day", "Streak: {n} days", days).format(n=days)


def place_text(record: Record) -> str:
    if record.resigned:
        return _("Resigned")
    return _("{place} of {seats}").format(place=ordinal(record.place), seats=record.seats)


def result_line(record: Record, streak: int) -> str:
    """Return a daily game's result as one line to share. It gives nothing of the deal away."""
    parts = [
        _("Starboard daily game {date}").format(date=record.daily),
        GAMES[record.game].title,
        place_text(record),
        _("Score: {score}").format(score=record.score),
        *[_("With help")] * record.marked,
        *[streak_text(streak)] * (streak > 1),
    ]
    return " · ".join(parts)


def copy_line(app: App, line: str) -> None:
    try:
        pygame.scrap.put_text(line)
    except pygame.error:
        app.scenes.refuse(_("The clipboard is not available."))
    else:
        app.scenes.say(_("Copied: {line}").format(line=line))
