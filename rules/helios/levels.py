"""The two tracks, and what each level of them allows."""

from enum import Enum, IntEnum, auto

from rules.core.language import N_
from rules.helios.cards import Card


class Track(IntEnum):
    MILITARY = 0
    TECHNOLOGY = 1

    @property
    def title(self) -> str:
        return N_("Military") if self is Track.MILITARY else N_("Technology")

    @property
    def short(self) -> str:
        return N_("Tech") if self is Track.TECHNOLOGY else self.title


class Unlock(Enum):
    """What a level may bring, other than an advanced card."""

    MOVEMENT = auto()
    WEAPONS_ENGINEERING = auto()
    SHIELDS = auto()
    LARGER_HAND = auto()


TOP_LEVEL = 10
MILITARY_CAP = 7
WEAPONS_ENGINEERING = 8
"""The Technology that lifts the cap on Military."""
SHIELDS = 9
LARGER_HAND = 4
STARTING_HAND = 7
FACTION_LEVEL = 5
"""The Military that Mars needs, and the Technology that Asia Pacifica needs."""

MOVEMENT = {1: 2, 2: 3, 3: 3, 4: 4, 5: 4, 6: 4, 7: 5, 8: 5, 9: 5, 10: 5}

ADVANCED: dict[Card, tuple[Track, int]] = {
    Card.AGGRESSION: (Track.MILITARY, 2),
    Card.RESEARCH: (Track.MILITARY, 3),
    Card.DEPLOY: (Track.MILITARY, 5),
    Card.INVASION: (Track.MILITARY, 6),
    Card.TRAINING: (Track.TECHNOLOGY, 3),
    Card.TERRAFORM: (Track.TECHNOLOGY, 5),
    Card.BLAST: (Track.TECHNOLOGY, 6),
}


def unlocks(track: Track, level: int) -> list[Card | Unlock]:
    """What reaching a level brings. A card stands for its advanced form."""
    gains: list[Card | Unlock] = [card for card, need in ADVANCED.items() if need == (track, level)]
    if track is Track.TECHNOLOGY:
        if level > 1 and MOVEMENT[level] > MOVEMENT[level - 1]:
            gains.append(Unlock.MOVEMENT)
        if level == WEAPONS_ENGINEERING:
            gains.append(Unlock.WEAPONS_ENGINEERING)
        if level == SHIELDS:
            gains.append(Unlock.SHIELDS)
    if level == LARGER_HAND:
        gains.append(Unlock.LARGER_HAND)
    return gains


def next_unlock(track: Track, level: int) -> int | None:
    """The next higher level that brings something."""
    return next((n for n in range(level + 1, TOP_LEVEL + 1) if unlocks(track, n)), None)
