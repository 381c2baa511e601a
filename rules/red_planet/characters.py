"""The nine characters. A number says when a character acts, not how strong it is."""

from enum import IntEnum


class Character(IntEnum):
    HIDDEN = 0
    """A rival's face-down card, in a view."""
    PILOT = 1
    SOLDIER = 2
    TRAVEL_AGENT = 3
    FEMME_FATALE = 4
    SABOTEUR = 5
    SECRET_AGENT = 6
    SCIENTIST = 7
    EXPLORER = 8
    RECRUITER = 9

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").title()

    @property
    def text(self) -> str:
        return _TEXTS[self]


CHARACTERS = tuple(sorted(filter(None, Character), reverse=True))
"""In the order of the countdown."""

_TEXTS = {
    Character.RECRUITER: "Put 1 astronaut on every docked ship.",
    Character.EXPLORER: "Put 1 astronaut on a ship. Move up to 3 of yours on Mars, one zone each.",
    Character.SCIENTIST: "Put 1 astronaut on a ship. Draw 2 event cards and keep 1.",
    Character.SECRET_AGENT: "Put 1 astronaut on a ship. Swap 2 of different colours on Mars.",
    Character.SABOTEUR: "Blow up a docked ship and all aboard.",
    Character.FEMME_FATALE: "Destroy a rival on a docked ship, and take the seat.",
    Character.TRAVEL_AGENT: "Put 2 astronauts on ships, together or apart.",
    Character.SOLDIER: "Put 1 astronaut on a ship. Destroy a rival’s in any zone.",
    Character.PILOT: "Put 1 astronaut on a ship. Send a docked ship somewhere else.",
}
