"""A ship card, with its crew and its destination token."""

from typing import NamedTuple

UNKNOWN = -1
"""The zone of a ship whose destination is not known."""


class Ship(NamedTuple):
    printed: int
    """The zone on the card, or UNKNOWN."""
    seats: int
    crew: tuple[int, ...] = ()
    """The owner of each astronaut, in the order that they sit."""
    token: int | None = None
    """The destination token on it, which overrides the card."""
    launched: bool = False

    @property
    def zone(self) -> int:
        return self.printed if self.token is None else self.token

    @property
    def room(self) -> int:
        return self.seats - len(self.crew)

    @property
    def card(self) -> "Ship":
        return Ship(self.printed, self.seats)
