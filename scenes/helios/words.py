"""What the cards and factions say, and their pictures. The wording is our own."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.ui.hotspots import tooltip
from rules.core.language import N_, _, shown
from rules.helios.cards import Card, Pile
from rules.helios.factions import Faction
from rules.helios.levels import ADVANCED, MILITARY_CAP, MOVEMENT, Track, Unlock
from scenes.core.game_table import Aside
from scenes.core.wording import tallied
from sprites.shapes import Colour

TRACK_COLOURS: dict[Track, Colour] = {
    Track.MILITARY: (255, 122, 122),
    Track.TECHNOLOGY: (120, 216, 255),
}


class CardText(NamedTuple):
    colour: Colour
    brief: str
    """Braces stand for the owner's movement."""
    full: str
    advanced_brief: str = ""
    advanced_full: str = ""


CARDS = {
    Card.MANEUVER: CardText(
        (62, 208, 200),
        N_("Fly {movement}. Jettison to go further"),
        N_(
            "Fly up to your movement. First you may jettison up to 3 cards from your "
            "hand, for +1 movement each. They never come back."
        ),
    ),
    Card.DEPLOY: CardText(
        (96, 178, 255),
        N_("Fly up to {movement} hexes"),
        N_("Fly up to your movement."),
        N_("Fly {movement}, then settle there"),
        N_("Then you may place a colony on the planet under your ship, if it is free."),
    ),
    Card.AGGRESSION: CardText(
        (255, 96, 96),
        N_("Fly up to {movement} hexes"),
        N_("Fly up to your movement."),
        N_("Fly {movement}, and ram a ship aside"),
        N_("Once on the way, enter a rival’s hex and push that ship one hex."),
    ),
    Card.TERRAFORM: CardText(
        (108, 220, 112),
        N_("Settle the planet under you"),
        N_("Place a colony on the free planet under your ship."),
        N_("Settle here and next door"),
        N_("Also place one on a free planet next to your ship."),
    ),
    Card.INVASION: CardText(
        (255, 108, 164),
        N_("Take a weaker colony next door"),
        N_(
            "Take a colony next to one of yours if your Military is higher. A ship on "
            "that planet adds 1 to its side. Kept in hand, this card lets an invaded "
            "colony retreat."
        ),
        N_("Invade from ship or colony"),
        N_("You may also invade the planet under or next to your ship."),
    ),
    Card.BLAST: CardText(
        (255, 164, 72),
        N_("Damage and push a ship"),
        N_("Hit a ship up to 2 hexes away. It takes a Damage card, and you may push it 2 hexes."),
        N_("Fire from ship or colony"),
        N_("You may fire from a colony instead, at range 1."),
    ),
    Card.TRAINING: CardText(
        (255, 140, 110),
        N_("+1 Military"),
        N_("Raise your Military by 1."),
        N_("+2 Military"),
        N_("Raise it by 2 instead."),
    ),
    Card.RESEARCH: CardText(
        (128, 156, 255),
        N_("+1 Tech"),
        N_("Raise your Technology by 1."),
        N_("+2 Tech"),
        N_("Raise it by 2 instead."),
    ),
    Card.DAMAGE: CardText(
        (150, 154, 172),
        N_("−1 VP unless jettisoned"),
        N_("It cannot be played, and costs 1 VP at the end. Jettison it during a Maneuver."),
    ),
    Card.RUSE: CardText(
        (186, 132, 255),
        N_("Stack a card face down"),
        N_("Once a round, stack a card face down, so that rivals see it only when it runs."),
    ),
    Card.RECON: CardText(
        (182, 232, 84),
        N_("Draw 3 cards"),
        N_(
            "Once a round, draw 3 cards instead of stacking one. If a rival on or next "
            "to your hex is ahead on a track, rise one level on it."
        ),
    ),
    Card.HIDDEN: CardText((128, 140, 178), N_("Face down"), N_("It stays secret until it runs.")),
}

# Translators: In these very short card texts, a slash starts a new line.
SHORT_TEXTS = {
    Card.MANEUVER: (N_("Fly {movement}, or/more"),),
    Card.DEPLOY: (N_("Fly {movement}"), N_("Fly {movement},/settle")),
    Card.AGGRESSION: (N_("Fly {movement}"), N_("Fly {movement},/ram")),
    Card.TERRAFORM: (N_("Settle a/planet"), N_("Settle 2/planets")),
    Card.INVASION: (N_("Take a/colony"), N_("Take a/colony")),
    Card.BLAST: (N_("Hit a/ship"), N_("Hit a/ship")),
    Card.TRAINING: (N_("+1/Military"), N_("+2/Military")),
    Card.RESEARCH: (N_("+1 Tech"), N_("+2 Tech")),
    Card.DAMAGE: (N_("−1 VP"),),
    Card.RUSE: (N_("Play face/down"),),
    Card.RECON: (N_("Draw 3"),),
}
"""The text of a narrow card, plain and then advanced. A slash ends a line."""

SHORT_NAMES = {
    Card.MANEUVER: N_("Fly", "a very short name of a card"),
    Card.DEPLOY: N_("Deploy", "a very short name of a card"),
    Card.AGGRESSION: N_("Ram", "a very short name of a card"),
    Card.TERRAFORM: N_("Settle", "a very short name of a card"),
    Card.INVASION: N_("Invade", "a very short name of a card"),
    Card.BLAST: N_("Blast", "a very short name of a card"),
    Card.TRAINING: N_("Train", "a very short name of a card"),
    Card.RESEARCH: N_("Tech", "a very short name of a card"),
    Card.DAMAGE: N_("Damage", "a very short name of a card"),
    Card.RUSE: N_("Ruse", "a very short name of a card"),
    Card.RECON: N_("Recon", "a very short name of a card"),
    Card.HIDDEN: N_("Secret", "a very short name of a card"),
}
"""The label for a slot on the stack that is too narrow for a card's name."""

FACTIONS = {
    Faction.ALMERICIANS: N_("+1 when invading a planet next to your ship."),
    Faction.ASIA_PACIFICA: N_("From Tech 5, put two cubes on your planet, once a sector."),
    Faction.CERES: N_("You see every face-down card."),
    Faction.EQUATORIAL_EMIRATES: N_("After each stack, play an undrawn Training or Research."),
    Faction.EUROPE_NATIONS: N_("Your ship cannot be broadsided."),
    Faction.GANYMEDE: N_("Stack Ruse itself, and choose its card from your hand when it runs."),
    Faction.LUNA: N_("Recon also lets you fly, to a rival’s ship or colony."),
    Faction.MARS: N_("From Military 5, each flight settles or invades the planet where it ends."),
    Faction.THE_SORORITY: N_("When invaded, spend an Invasion card for +2 defence."),
    Faction.TITANS: N_("Blast hits every ship in range, or one at twice the range."),
}

FACTION_RULES = FACTIONS | {
    Faction.ASIA_PACIFICA: N_(
        "From Technology 5, Terraform and Advanced Deploy may bring the planet under "
        "your ship to two cubes, on one planet a sector."
    ),
    Faction.CERES: N_("You see every face-down card on the stack."),
    Faction.EQUATORIAL_EMIRATES: N_(
        "After the stack has run, you may play Training or Research from your undrawn cards."
    ),
    Faction.GANYMEDE: N_(
        "You may stack Ruse itself. When it comes up, it becomes any action card in your hand."
    ),
    Faction.LUNA: N_(
        "Recon also lets you fly, to a hex on or next to a rival’s colony, or next "
        "to a rival’s ship."
    ),
    Faction.MARS: N_(
        "From Military 5, a flight that ends on a free planet settles it, and one "
        "that ends on a rival’s colony may invade it."
    ),
    Faction.THE_SORORITY: N_("When invaded, you may spend an Invasion card from your hand for +2."),
}
"""Each faction's whole rule. `FACTIONS` has the shorter text that fits on its card."""

BARRAGE = tooltip(N_("Barrage"), N_("Each ship in this gun’s range takes Damage and a push."))

SCORING = Aside(
    N_("HOW TO SCORE"),
    (
        (N_("Each colony"), "+1"),
        (N_("Each sector you are in"), "+1"),
        (N_("Best Tech at the end"), "+1"),
        (N_("Each Damage card"), "−1"),
    ),
)


def card_name(card: Card) -> str:
    return _("Face down") if card is Card.HIDDEN else card.title


def pile_names(pile: Pile) -> str:
    return tallied(card.title for card in pile)


def card_picture(card: Card) -> str:
    return f"helios/card-{'back' if card is Card.HIDDEN else card.name.lower()}.jpg"


def faction_picture(faction: Faction) -> str:
    return f"helios/faction-{faction.name.lower().replace('_', '-')}.jpg"


def unlocked(gains: Iterable[Card | Unlock], level: int) -> str:
    """List what a track has unlocked on reaching a level."""
    names = {
        Unlock.MOVEMENT: _("Move {movement}").format(movement=MOVEMENT[level]),
        Unlock.WEAPONS_ENGINEERING: _("Military past {military_cap}").format(
            military_cap=MILITARY_CAP
        ),
        Unlock.SHIELDS: _("Shields"),
        Unlock.LARGER_HAND: _("+1 card"),
    }
    return ", ".join(
        _("Advanced {card}").format(card=g.title) if isinstance(g, Card) else names[g]
        for g in gains
    )


def requirement(card: Card) -> str:
    track, level = ADVANCED[card]
    return f"{shown(track.short)} {level}"
