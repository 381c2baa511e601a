"""Who has played each seat of a saved game, and for how many moves."""

from typing import NamedTuple

from msgspec.structs import replace

from engine.match.history import JOINED, NOTE, STEP
from engine.match.notes import HAND_OVER, RESIGN
from engine.match.schema import Save


class Stint(NamedTuple):
    """A stretch of the game during which one player had a seat."""

    player: str
    moves: int


def stints(save: Save, seat: int) -> list[Stint]:
    """Return a seat's stints in order, up to its resignation if it resigned.

    This reads only the history's text, so it works on a history that the rules no longer accept.
    """
    saved = save.seats[seat]
    found = [*map(Stint._make, saved.earlier), Stint(saved.first_player or saved.player, 0)]
    for entry in save.history:
        if entry == f"{seat}{NOTE} {RESIGN}":
            break
        if entry.startswith(hand_over := f"{seat}{NOTE} {HAND_OVER} "):
            found.append(Stint(entry.removeprefix(hand_over), 0))
        elif entry.startswith((f"{seat}{STEP}", f"{seat}{JOINED}")):
            found[-1] = Stint(found[-1].player, found[-1].moves + 1)
    return found


def had_help(save: Save) -> bool:
    """Return whether a hint was shown, or a seat changed hands, which can show its secrets."""
    # This runs at every autosave, and only the history's few notes can change who holds a seat.
    save = replace(save, history=[entry for entry in save.history if NOTE in entry])
    players = ({stint.player for stint in stints(save, seat)} for seat in range(len(save.seats)))
    return save.hinted or any(len(held_by) > 1 for held_by in players)
