"""The sentence for each consequence of a move. A harmful one is told as avoided."""

from rules.core.consequences import Consequence
from rules.core.language import _, ngettext
from rules.planet_hexx import consequences as cq


def reason(consequence: Consequence) -> str:
    match consequence:
        case cq.Hinders(count=n, actions=True):
            return ngettext("Costs {rival} {count} action.", "Costs {rival} {count} actions.", n)
        case cq.Hinders(count=n):
            return ngettext(
                "Takes {count} hex off {rival}’s Move.",
                "Takes {count} hexes off {rival}’s Move.",
                n,
            )
        case cq.Boosts(count=n, actions=True):
            return ngettext("Gains you {count} more action.", "Gains you {count} more actions.", n)
        case cq.Boosts(count=n):
            return ngettext("Adds {count} hex to your Move.", "Adds {count} hexes to your Move.", n)
        case cq.Places(hexes=n, data=0):
            return ngettext(
                "Puts {card} {hexes} hex from your ship.",
                "Puts {card} {hexes} hexes from your ship.",
                n,
            )
        case cq.Places(hexes=n):
            return ngettext(
                "Puts {card}, with {data} data, {hexes} hex from your ship.",
                "Puts {card}, with {data} data, {hexes} hexes from your ship.",
                n,
            )
        case cq.Restocks(count=n):
            return ngettext("Adds {count} cube to {planet}.", "Adds {count} cubes to {planet}.", n)
    return {
        cq.Uploads: _("You upload {card} this turn: {count} of {edges}."),
        cq.Collects: _("You collect {data} data from {planet}."),
        cq.Gains: _("You gain at least {data} data this turn."),
        cq.Steals: _("Takes {data} data from {rival}."),
        cq.Costs: _("Costs {rival} {data} data."),
        cq.Discounts: _("Your next upload costs {data} less."),
        cq.Salvages: _("You take {card} from the discards."),
        cq.Discards: _("Parts with {card}, which fits no empty edge of your file."),
        cq.Finds: _("You draw a type of hex that your file needs and your hand lacks."),
        cq.Readies: _("Leaves you ready to upload {card} next turn."),
        cq.Pays: _("Guards against losing data this turn."),
    }[type(consequence)]
