"""The steps of a match, as text, and how far back a player may take them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from engine.match.notes import HAND_OVER, RESIGN, STAND_IN, Note
from rules.core.contract import CHANCE, AnyState
from rules.core.errors import BadInputError
from rules.core.language import _

_CHANCE = "chance"
STEP, JOINED, NOTE = ":", "+", "!"


class RefusedError(Exception):
    """An action or an undo is not allowed. The message names the rule."""


@dataclass(frozen=True, slots=True)
class Entry:
    actor: int
    text: str
    before: AnyState
    events_before: int
    action: Hashable = None
    joined: bool = False
    """It continues a plan or was taken unasked, and is undone with the entry before."""
    roll: str = ""
    """For chance: the name under which the roll was counted."""
    reveals: bool = False
    note: Note | None = None

    def begins_move(self, seat: int) -> bool:
        return self.actor == seat and not self.joined and self.note is None

    def __str__(self) -> str:
        mark = NOTE if self.note else JOINED if self.joined else STEP
        return f"{_CHANCE if self.actor == CHANCE else self.actor}{mark} {self.text}"


def parse(written: str, seats: int) -> tuple[int, str, str]:
    """The actor, the mark and the text of a written entry."""
    head, _unused, text = written.partition(" ")
    if head == _CHANCE + STEP:
        return CHANCE, STEP, text
    if head[:-1] not in map(str, range(seats)) or head[-1] not in (STEP, JOINED, NOTE):
        raise BadInputError(_("It does not begin with a seat or with chance."))
    return int(head[:-1]), head[-1], text


def handed_over_last(history: Sequence[Entry]) -> bool:
    """Whether a seat was handed over after the last resignation, so that play went on."""
    kinds = (entry.note.kind for entry in reversed(history) if entry.note)
    return next((kind for kind in kinds if kind != STAND_IN), None) == HAND_OVER


def undo_point(history: Sequence[Entry], seat: int, *, practice: bool) -> int | str:
    """How many entries would remain after the seat's undo, or why it must stop."""
    if not any(entry.begins_move(seat) for entry in history):
        return _("You have made no move to take back.")
    final = (RESIGN,) if practice else (RESIGN, HAND_OVER)
    for index in reversed(range(len(history))):
        entry = history[index]
        if entry.note and entry.note.kind in final:
            return _("Undo stops here: a seat has changed hands since your move.")
        if not practice and (reason := _barrier(entry, seat)):
            return reason
        if entry.begins_move(seat):
            return index
    return _("You have made no move to take back.")


def _barrier(entry: Entry, seat: int) -> str | None:
    if entry.actor == CHANCE:
        return _("Undo stops here: there has been a roll or a draw since your move.")
    if entry.actor != seat:
        # A rival who lets a chance to react go by seems to have done nothing.
        reaction = entry.note is None and entry.before.view(seat).reacting
        if reaction:
            return _("Undo stops here: a rival has had a chance to react since your move.")
        return _("Undo stops here: a rival has decided something since your move.")
    if entry.reveals:
        return _("Undo stops here: something hidden has been revealed since your move.")
    return None
