"""The sentence for each consequence of a move. A harmful one is told as avoided."""

from rules.core.consequences import Consequence
from rules.core.language import _, ngettext
from rules.red_planet import consequences as cq
from rules.red_planet import events as ev


def reason(consequence: Consequence) -> str:
    text = _sentence(consequence)
    if isinstance(consequence, cq.InZone) and consequence.waiting:
        return _("{claim}, counting those on ships.").format(claim=text.removesuffix("."))
    return text


def _sentence(consequence: Consequence) -> str:
    match consequence:
        case cq.Acts():
            return _deed(consequence)
        case cq.Mines(points=n, already=True):
            return ngettext(
                "Holds {zone} {own} to {best} at production: +{points} point.",
                "Holds {zone} {own} to {best} at production: +{points} points.",
                n,
            )
        case cq.Mines(points=n):
            return ngettext(
                "Takes {zone} {own} to {best} before production: +{points} point.",
                "Takes {zone} {own} to {best} before production: +{points} points.",
                n,
            )
        case cq.LeadsBy(already=True):
            return _("Widens your lead {zone:phobos?on|in} {zone}: {own} to {best}.")
        case cq.Contests(own=own, best=best) if own == best:
            return _("Draws level {zone:phobos?on|in} {zone}: {own} to {best}.")
        case cq.Destroys(count=n):
            return ngettext(
                "Destroys one of {rival}’s astronauts.",
                "Destroys {count} of {rival}’s astronauts.",
                n,
            )
        case cq.Gains(points=n):
            return ngettext(
                "You take {count} {resource}: +{points} point.",
                "You take {count} {resource}: +{points} points.",
                n,
            )
        case cq.Boards(count=n):
            return ngettext("Boards {count} astronaut.", "Boards {count} astronauts.", n)
        case cq.Draws(count=n):
            return ngettext("You draw {count} event card.", "You draw {count} event cards.", n)
        case cq.Lands(count=n):
            return ngettext(
                "{count} of your astronauts lands {zone:phobos?on|in} {zone} this round.",
                "{count} of your astronauts land {zone:phobos?on|in} {zone} this round.",
                n,
            )
        case cq.Keeps(points=n, met=True):
            return ngettext(
                "{card} scores {points} point as things stand.",
                "{card} scores {points} points as things stand.",
                n,
            )
        case cq.Keeps(points=n):
            return ngettext(
                "{card} can score {points} point.", "{card} can score {points} points.", n
            )
        case cq.Monopolises(points=n):
            return ngettext(
                "The Ice Monopoly scores you {points} point.",
                "The Ice Monopoly scores you {points} points.",
                n,
            )
        case cq.Advances(points=n) if n:
            return ngettext(
                "Makes your card {card} worth {points} point.",
                "Makes your card {card} worth {points} points.",
                n,
            )
    return {
        cq.Plays: _("You play the {character}, with your card {card}."),
        cq.Leads: _("Takes the lead {zone:phobos?on|in} {zone}."),
        cq.LeadsBy: _("Takes the lead {zone:phobos?on|in} {zone}, {own} to {best}."),
        cq.Contests: _("Narrows the gap {zone:phobos?on|in} {zone}: {own} to {best}."),
        cq.Unseats: _("Costs {rival} the sole lead {zone:phobos?on|in} {zone}."),
        cq.Presses: _("Cuts {rival}’s lead {zone:phobos?on|in} {zone}: {theirs} to {best}."),
        cq.Crowds: _(
            "Sets your neutral colour against {rival} "
            "{zone:phobos?on|in} {zone}: {own} to {theirs}."
        ),
        cq.Spares: _("Sends your neutral colour to {zone}, where you have nobody."),
        cq.Places: _(
            "Puts {card} on {zone}, where you have {own} and your strongest rival has {best}."
        ),
        cq.Peeks: _("Shows you the face-down discovery on {zone}."),
        cq.LosesLead: _("Guards your lead {zone:phobos?on|in} {zone}."),
        cq.LosesAstronauts: _("Guards against losing astronauts."),
        cq.Advances: _("Brings your card {card} to {have} of the {need} that it needs."),
    }[type(consequence)]


def _deed(acts: cq.Acts) -> str:
    n = acts.count
    if acts.zone:
        return ngettext(
            "You play the {character} and board {count} astronaut for {zone}.",
            "You play the {character} and board {count} astronauts for {zone}.",
            n,
        )
    return {
        ev.Boarded: ngettext(
            "You play the {character} and board {count} astronaut.",
            "You play the {character} and board {count} astronauts.",
            n,
        ),
        ev.Moved: ngettext(
            "You play the {character} and make {count} move on Mars.",
            "You play the {character} and make {count} moves on Mars.",
            n,
        ),
        ev.Dropped: ngettext(
            "You play the {character} and drop {count} astronaut from Phobos.",
            "You play the {character} and drop {count} astronauts from Phobos.",
            n,
        ),
        ev.Drew: ngettext(
            "You play the {character} and draw {count} event card.",
            "You play the {character} and draw {count} event cards.",
            n,
        ),
        ev.Recalled: _("You play the {character} and bring back your spent characters."),
        ev.Shot: _("You play the {character} and destroy an astronaut."),
        ev.Replaced: _("You play the {character} and take a rival’s seat on a ship."),
        ev.Supplanted: _("You play the {character} and take a rival’s place in a zone."),
        ev.Sabotaged: _("You play the {character} and blow up a ship."),
        ev.Swapped: _("You play the {character} and swap two astronauts on Mars."),
        ev.Redirected: _("You play the {character} and send a ship elsewhere."),
        ev.Forced: _("You play the {character} and force a ship to launch."),
        ev.Peeked: _("You play the {character} and look at a face-down discovery."),
    }[acts.deed]
