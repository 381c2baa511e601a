"""The nine characters. A number says when a character acts, not how strong it is."""

from enum import IntEnum

from rules.core.language import N_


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
        return _TITLES[self]


_TITLES = (
    N_("Hidden"),
    N_("Pilot"),
    N_("Soldier"),
    N_("Travel Agent"),
    N_("Femme Fatale"),
    N_("Saboteur"),
    N_("Secret Agent"),
    N_("Scientist"),
    N_("Explorer"),
    N_("Recruiter"),
)
"""These are also the characters' notation, so the English must not change."""


CHARACTERS = tuple(sorted(filter(None, Character), reverse=True))
"""In the order of the countdown."""
