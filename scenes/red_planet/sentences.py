"""The log's sentences that vary with a count or a cause. The reader's own form comes first."""

from rules.core.language import _, ngettext
from rules.red_planet import events as ev
from rules.red_planet import pack
from rules.red_planet.actions import Verb
from rules.red_planet.board import Board, Ship
from rules.red_planet.pack import ActionCard, Mission


def effect_name(verb: Verb) -> str:
    return {
        Verb.BOARD: _("Board a ship"),
        Verb.REPLACE: _("Replace a rival"),
        Verb.LAUNCH: _("Launch a ship"),
        Verb.DROP: _("Drop from Phobos"),
        Verb.SABOTAGE: _("Blow up a ship"),
        Verb.REDIRECT: _("Change a destination"),
        Verb.MOVE: _("Move an astronaut"),
        Verb.SHOOT: _("Destroy an astronaut"),
        Verb.REINFORCE: _("Add an astronaut"),
        Verb.PROSPECT: _("Take a sample"),
        Verb.RESEARCH: _("Draw events"),
    }.get(verb, _("Swap two astronauts"))


def no_effect(event: ev.Fizzled, board: Board) -> str:
    """The reason depends on which kinds of power the pack's characters have."""
    effects = {effect for card in board.characters.values() for effect in card.effects}
    groups = any(isinstance(e, pack.Embark) and e.ships == "same" for e in effects)
    if event.empty_supply and groups:
        return _("There were too few astronauts left in the supply.")
    if event.empty_supply:
        return _("There was no astronaut left in the supply.")
    if event.verb is Verb.BOARD and groups:
        return _("No ship that was still docked had enough room.")
    if event.verb is Verb.REPLACE and pack.Infiltrate() in effects:
        return _("There was nobody to replace: it takes a rival in the same ship or zone.")
    if event.verb is Verb.SHOOT and pack.Shoot(outer=True) in effects:
        return _("There was no rival outside the central zones to destroy.")
    return {
        Verb.BOARD: _("There was no room to board: every ship had lifted off or been blown up."),
        Verb.REPLACE: _("There was no rival aboard to replace."),
        Verb.LAUNCH: _("There was no docked ship to launch."),
        Verb.DROP: _("There was nobody on Phobos to drop."),
        Verb.SABOTAGE: _("There was no docked ship to blow up."),
        Verb.REDIRECT: _("There was no ship to redirect."),
        Verb.MOVE: _("There was nobody on Mars to move."),
        Verb.PICK: _("There was nobody to swap: it takes two colours, in two zones of Mars."),
        Verb.SHOOT: _("There was no rival in any zone to destroy."),
        Verb.REINFORCE: _("There was no astronaut in any zone to join."),
        Verb.PROSPECT: _("There was no astronaut in any zone to take a sample."),
        Verb.RESEARCH: _("There was no event card left to draw."),
    }[event.verb]


def sabotage(ship: Ship) -> tuple[str, str, str]:
    if not (count := len(ship.crew)):
        yours = _("You blew up {ship}, with nobody aboard.")
        theirs = _("{name} blew up {ship}, with nobody aboard.")
        return yours, theirs, _("Blew up {ship}, with nobody aboard.")
    return (
        ngettext(
            "You blew up {ship}, with {n} astronaut aboard.",
            "You blew up {ship}, with {n} astronauts aboard.",
            count,
        ),
        ngettext(
            "{name} blew up {ship}, with {n} astronaut aboard.",
            "{name} blew up {ship}, with {n} astronauts aboard.",
            count,
        ),
        ngettext(
            "Blew up {ship}, with {n} astronaut aboard.",
            "Blew up {ship}, with {n} astronauts aboard.",
            count,
        ),
    )


def production(leaders: int, each: int, *, tied: bool) -> tuple[str, str]:
    if not leaders:
        return "", _("{zone} was empty, and paid nobody.")
    if not each and (leaders == 1 or not tied):
        return _("{zone} had too few tokens to pay you."), _(
            "{zone} had too few tokens to pay {names}."
        )
    if leaders == 1:
        return _("{zone} paid you {amount}."), _("{zone} paid {names} {amount}.")
    if not each:
        yours = _("{zone} paid nothing, because you tied with {names}.")
        return yours, _("{zone} paid nothing, with {names} tied.")
    yours = _("You tied with {names} {zone:phobos?on|in} {zone}, and each took {amount}.")
    if not tied:
        yours = _("You shared {zone} with {names}, and each took {amount}.")
    return yours, _("{zone} paid {names} {amount} each.")


def monopoly(leaders: int, n: int) -> tuple[str, str]:
    if not leaders:
        return "", _("Nobody had ice, so Ice Monopoly went unclaimed.")
    if leaders == 1:
        yours = ngettext("Ice Monopoly paid you {n} point.", "Ice Monopoly paid you {n} points.", n)
        return yours, ngettext(
            "Ice Monopoly paid {names} {n} point.", "Ice Monopoly paid {names} {n} points.", n
        )
    yours = ngettext(
        "You shared Ice Monopoly with {names}, for {n} point each.",
        "You shared Ice Monopoly with {names}, for {n} points each.",
        n,
    )
    return yours, ngettext(
        "Ice Monopoly paid {names} {n} point each.", "Ice Monopoly paid {names} {n} points each.", n
    )


def card_score(event: ev.CardScored) -> tuple[str, str]:
    n = event.points
    if isinstance(event.card, ActionCard):
        return _("You never used {card}."), _("{name} never used {card}.")
    if not isinstance(event.card, Mission):
        return (
            ngettext("You scored {n} point for {card}.", "You scored {n} points for {card}.", n),
            ngettext(
                "{name} scored {n} point for {card}.", "{name} scored {n} points for {card}.", n
            ),
        )
    if not n:
        return _("You missed {card}."), _("{name} missed {card}.")
    return (
        ngettext("You met {card}: {n} point.", "You met {card}: {n} points.", n),
        ngettext("{name} met {card}: {n} point.", "{name} met {card}: {n} points.", n),
    )
