"""The sentence for each consequence of a move. A harmful one is told as avoided."""

from rules.core.consequences import Consequence
from rules.core.language import _, ngettext
from rules.red_planet import consequences as cq
from rules.red_planet import events as ev


def reason(consequence: Consequence) -> str:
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
            return _("Widens your lead in {zone}: {own} to {best}.")
        case cq.Contests(own=own, best=best) if own == best:
            return _("Draws level in {zone}: {own} to {best}.")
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
        case cq.Keeps(points=n):
            return ngettext(
                "{card} can score {points} point. You have {have} of the {need} that it needs.",
                "{card} can score {points} points. You have {have} of the {need} that it needs.",
                n,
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
        cq.Leads: _("Takes the lead in {zone}."),
        cq.LeadsBy: _("Takes the lead in {zone}, {own} to {best}."),
        cq.Contests: _("Narrows the gap in {zone}: {own} to {best}."),
        cq.Unseats: _("Costs {rival} the sole lead in {zone}."),
        cq.LosesLead: _("Guards your lead in {zone}."),
        cq.LosesAstronauts: _("Guards against losing astronauts."),
        cq.Advances: _("Brings your card {card} to {have} of the {need} that it needs."),
    }[type(consequence)]


def _deed(acts: cq.Acts) -> str:
    n = acts.count
    if acts.zone:
        return ngettext(
            "Your {character} boards {count} astronaut for {zone}.",
            "Your {character} boards {count} astronauts for {zone}.",
            n,
        )
    return {
        ev.Boarded: ngettext(
            "Your {character} boards {count} astronaut.",
            "Your {character} boards {count} astronauts.",
            n,
        ),
        ev.Moved: ngettext(
            "Your {character} makes {count} move on Mars.",
            "Your {character} makes {count} moves on Mars.",
            n,
        ),
        ev.Dropped: ngettext(
            "Your {character} drops {count} astronaut from Phobos.",
            "Your {character} drops {count} astronauts from Phobos.",
            n,
        ),
        ev.Drew: ngettext(
            "Your {character} draws {count} event card.",
            "Your {character} draws {count} event cards.",
            n,
        ),
        ev.Recalled: _("Your {character} brings back your spent characters."),
        ev.Shot: _("Your {character} destroys an astronaut."),
        ev.Replaced: _("Your {character} takes a rival’s seat on a ship."),
        ev.Supplanted: _("Your {character} takes a rival’s place in a zone."),
        ev.Sabotaged: _("Your {character} blows up a ship."),
        ev.Swapped: _("Your {character} swaps two astronauts on Mars."),
        ev.Redirected: _("Your {character} sends a ship elsewhere."),
        ev.Forced: _("Your {character} forces a ship to launch."),
        ev.Peeked: _("Your {character} looks at a face-down discovery."),
    }[acts.deed]
