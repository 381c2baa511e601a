"""The sentence for each consequence of a turn. A harmful one is told as avoided."""

from rules.core.consequences import Consequence
from rules.core.language import _, ngettext
from rules.hexalt import consequences as cq


def reason(consequence: Consequence) -> str:
    match consequence:
        case cq.Eliminates(count=n, glory=0):
            return ngettext(
                "Eliminates one of {rival}’s marbles.",
                "Eliminates {count} of {rival}’s marbles.",
                n,
            )
        case cq.Eliminates(count=n):
            return ngettext(
                "Eliminates one of {rival}’s marbles: +{glory} glory.",
                "Eliminates {count} of {rival}’s marbles: +{glory} glory.",
                n,
            )
        case cq.Lands(count=n):
            return ngettext("Brings a marble ashore.", "Brings {count} marbles ashore.", n)
        case cq.Collects(count=n):
            return ngettext("Collects {count} uranium.", "Collects {count} uranium.", n)
    return {
        cq.Earns: _("You score at least {glory} glory from land next turn."),
        cq.KnocksOut: _("Puts {rival} out of the game."),
        cq.Sinks: _("Sinks {rival}’s boat."),
        cq.Lowers: _("Cuts {rival}’s glory from land from {old} to {new}."),
        cq.Stacks: _("Raises a {height}-stack."),
        cq.BuildsReactor: _("Builds your reactor, which makes uranium when you roll a 1."),
        cq.Exalts: _("Exalts a marble, so that it cannot be pushed."),
        cq.Primes: _("Readies a launch for your next turn."),
        cq.Domes: _("Puts a dome over a marble, so that it cannot be pushed this round."),
        cq.LosesMarble: _("Guards against losing a marble to {rival}."),
    }[type(consequence)]
