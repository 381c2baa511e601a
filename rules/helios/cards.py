"""The cards, and piles of them. A pile is a sorted tuple, so its order reveals nothing."""

from enum import IntEnum

from rules.core.language import N_


class Card(IntEnum):
    MANEUVER = 0
    DEPLOY = 1
    AGGRESSION = 2
    TERRAFORM = 3
    INVASION = 4
    BLAST = 5
    TRAINING = 6
    RESEARCH = 7
    DAMAGE = 8
    RUSE = 9
    RECON = 10
    HIDDEN = 11
    """Stands in for a card that the viewer may not see."""

    @property
    def title(self) -> str:
        return _TITLES[self]


_TITLES = (
    N_("Maneuver"),
    N_("Deploy"),
    N_("Aggression"),
    N_("Terraform"),
    N_("Invasion"),
    N_("Blast"),
    N_("Training"),
    N_("Research"),
    N_("Damage"),
    N_("Ruse"),
    N_("Recon"),
    N_("Hidden"),
)
"""These are also the cards' notation, so the English must not change."""


Pile = tuple[Card, ...]

CARDS: Pile = tuple(Card)
ACTION_CARDS = CARDS[: Card.DAMAGE]
MOVEMENT_CARDS: Pile = (Card.MANEUVER, Card.DEPLOY, Card.AGGRESSION)
ACTION_DECK: Pile = tuple(sorted((*ACTION_CARDS, Card.MANEUVER, Card.TERRAFORM, Card.INVASION)))
DAMAGE_CARDS = 25


def kinds(pile: Pile) -> list[Card]:
    return list(dict.fromkeys(pile))


def playable(pile: Pile) -> list[Card]:
    return [card for card in dict.fromkeys(pile) if card in ACTION_CARDS]
