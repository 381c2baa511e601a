"""The sentence for each consequence of a move. A harmful one is told as avoided."""

from rules.core.consequences import Consequence
from rules.core.language import _, ngettext
from rules.helios import consequences as cq
from rules.helios.cards import Card
from rules.helios.levels import MOVEMENT, Unlock


def reason(consequence: Consequence) -> str:
    match consequence:
        case cq.Rises(card=card, track=track, level=level, unlock=unlock):
            values = {"card": card, "track": track.short, "level": level, "hexes": MOVEMENT[level]}
            advanced = unlock.title if isinstance(unlock, Card) else ""
            return _rise(unlock).format(advanced=advanced, **values)
        case cq.Draws(count=n):
            return ngettext("Recon draws {count} more card.", "Recon draws {count} more cards.", n)
    return {
        cq.Settles: _("Your {card} settles in {sector}: +{points} VP."),
        cq.FliesToSettle: _("This {flight} lets your {card} settle in {sector}: +{points} VP."),
        cq.DeploysAt: _("Military {level} lets your Deploy settle in {sector}."),
        cq.Captures: _("Your {card} takes {rival}’s colony in {sector}: +{points} VP."),
        cq.CapturesAt: _("Military {level} lets you take {rival}’s colony in {sector}."),
        cq.Saves: _("Saves the colony that is invaded in {sector}."),
        cq.Expands: _("Your colonies gain at least {points} VP this round."),
        cq.Repairs: _("You jettison a Damage card: +1 VP."),
        cq.Damages: _("Your Blast gives {rival} 1 Damage."),
        cq.Spoils: _("{rival}’s {card} then fizzles."),
        cq.Parks: _("You end the round on a free planet in {sector}, ready to settle it."),
        cq.Supreme: _("You take Technological Supremacy: +1 VP."),
        cq.Damaged: _("Keeps you clear of {rival}’s Blast."),
        cq.LosesColony: _("Guards your colony in {sector} against invasion."),
    }[type(consequence)]


def _rise(unlock: Card | Unlock | None) -> str:
    if isinstance(unlock, Card):
        return _("{card} takes your {track} to {level}, which unlocks Advanced {advanced}.")
    return {
        None: _("{card} takes your {track} to {level}."),
        Unlock.MOVEMENT: _(
            "{card} takes your {track} to {level}, so your ship flies {hexes} hexes."
        ),
        Unlock.WEAPONS_ENGINEERING: _(
            "{card} takes your {track} to {level}, which uncaps Military."
        ),
        Unlock.SHIELDS: _("{card} takes your {track} to {level}, which shields you from Blasts."),
        Unlock.LARGER_HAND: _("{card} takes your {track} to {level}, for a larger hand."),
    }[unlock]
