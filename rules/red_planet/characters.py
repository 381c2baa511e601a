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


CHARACTERS = tuple(sorted(filter(None, Character), reverse=True))
"""In the order of the countdown."""
