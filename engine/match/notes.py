"""History entries for what happens outside the rules, such as a resignation."""

from engine.match.seats import check_player
from rules.core.errors import BadInputError
from rules.core.events import Event
from rules.core.language import _

RESIGN = "resign"
HAND_OVER = "hand"
STAND_IN = "stand-in"
_FAILURES = ("hung", "died")


class Note(Event):
    kind: str
    detail: str = ""

    @classmethod
    def read(cls, seat: int, text: str) -> "Note":
        kind, _unused, detail = text.partition(" ")
        if kind == HAND_OVER:
            check_player(detail)
        elif text != RESIGN and not (kind == STAND_IN and detail in _FAILURES):
            raise BadInputError(_("There is no such note as {text}.").format(text=repr(text)))
        return cls(seat, kind, detail)

    @property
    def text(self) -> str:
        return f"{self.kind} {self.detail}".strip()

    @property
    def changes_seat(self) -> bool:
        """Whether the seat has a different player after this note."""
        return self.kind in (RESIGN, HAND_OVER)


class StoredLine(Event):
    """A log line that a format 1 save kept from before its history begins."""

    text: str
