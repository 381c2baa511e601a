"""What the cards and factions say, and their pictures. The wording is our own."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.ui.hotspots import tooltip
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
        "Fly {}. Jettison to go further",
        "Fly up to your movement. First you may jettison up to 3 cards from your hand, "
        "for +1 movement each. They never come back.",
    ),
    Card.DEPLOY: CardText(
        (96, 178, 255),
        "Fly up to {} hexes",
        "Fly up to your movement.",
        "Fly {}, then settle there",
        "Then you may place a colony on the planet under your ship, if it is free.",
    ),
    Card.AGGRESSION: CardText(
        (255, 96, 96),
        "Fly up to {} hexes",
        "Fly up to your movement.",
        "Fly {}, and ram a ship aside",
        "Once on the way, enter a rival’s hex and push that ship one hex.",
    ),
    Card.TERRAFORM: CardText(
        (108, 220, 112),
        "Settle the planet under you",
        "Place a colony on the free planet under your ship.",
        "Settle here and next door",
        "Also place one on a free planet next to your ship.",
    ),
    Card.INVASION: CardText(
        (255, 108, 164),
        "Take a weaker colony next door",
        "Take a colony next to one of yours if your Military is higher. A ship on that planet "
        "adds 1 to its side. Kept in hand, this card lets an invaded colony retreat.",
        "Invade from ship or colony",
        "You may also invade the planet under or next to your ship.",
    ),
    Card.BLAST: CardText(
        (255, 164, 72),
        "Damage and push a ship",
        "Hit a ship up to 2 hexes away. It takes a Damage card, and you may push it 2 hexes.",
        "Fire from ship or colony",
        "You may fire from a colony instead, at range 1.",
    ),
    Card.TRAINING: CardText(
        (255, 140, 110),
        "+1 Military",
        "Raise your Military by 1.",
        "+2 Military",
        "Raise it by 2 instead.",
    ),
    Card.RESEARCH: CardText(
        (128, 156, 255),
        "+1 Tech",
        "Raise your Technology by 1.",
        "+2 Tech",
        "Raise it by 2 instead.",
    ),
    Card.DAMAGE: CardText(
        (150, 154, 172),
        "−1 VP unless jettisoned",
        "It cannot be played, and costs 1 VP at the end. Jettison it during a Maneuver.",
    ),
    Card.RUSE: CardText(
        (186, 132, 255),
        "Stack a card face down",
        "Once a round, stack a card face down, so that rivals see it only when it runs.",
    ),
    Card.RECON: CardText(
        (182, 232, 84),
        "Draw 3 cards",
        "Once a round, draw 3 cards instead of stacking one. If a rival on or next to your hex "
        "is ahead on a track, rise one level on it.",
    ),
    Card.HIDDEN: CardText((128, 140, 178), "Face down", "It stays secret until it runs."),
}

SHORT_TEXTS = {
    Card.MANEUVER: ("Fly {}, or/more",),
    Card.DEPLOY: ("Fly {}", "Fly {},/settle"),
    Card.AGGRESSION: ("Fly {}", "Fly {},/ram"),
    Card.TERRAFORM: ("Settle a/planet", "Settle 2/planets"),
    Card.INVASION: ("Take a/colony", "Take a/colony"),
    Card.BLAST: ("Hit a/ship", "Hit a/ship"),
    Card.TRAINING: ("+1/Military", "+2/Military"),
    Card.RESEARCH: ("+1 Tech", "+2 Tech"),
    Card.DAMAGE: ("−1 VP",),
    Card.RUSE: ("Play face/down",),
    Card.RECON: ("Draw 3",),
}
"""The text of a narrow card, plain and then advanced. A slash ends a line."""

SHORT_NAMES = {
    Card.MANEUVER: "Fly",
    Card.DEPLOY: "Deploy",
    Card.AGGRESSION: "Ram",
    Card.TERRAFORM: "Settle",
    Card.INVASION: "Invade",
    Card.BLAST: "Blast",
    Card.TRAINING: "Train",
    Card.RESEARCH: "Tech",
    Card.DAMAGE: "Damage",
    Card.RUSE: "Ruse",
    Card.RECON: "Recon",
    Card.HIDDEN: "Secret",
}
"""The label for a slot on the stack that is too narrow for a card's name."""

FACTIONS = {
    Faction.ALMERICIANS: "+1 when invading a planet next to your ship.",
    Faction.ASIA_PACIFICA: "From Tech 5, put two cubes on your planet, once a sector.",
    Faction.CERES: "You see every face-down card.",
    Faction.EQUATORIAL_EMIRATES: "After each stack, play an undrawn Training or Research.",
    Faction.EUROPE_NATIONS: "Your ship cannot be broadsided.",
    Faction.GANYMEDE: "Stack Ruse itself, and choose its card from your hand when it runs.",
    Faction.LUNA: "Recon also lets you fly, to a rival’s ship or colony.",
    Faction.MARS: "From Military 5, each flight settles or invades the planet where it ends.",
    Faction.THE_SORORITY: "When invaded, spend an Invasion card for +2 defence.",
    Faction.TITANS: "Blast hits every ship in range, or one at twice the range.",
}

FACTION_RULES = FACTIONS | {
    Faction.ASIA_PACIFICA: "From Technology 5, Terraform and Advanced Deploy may bring the planet "
    "under your ship to two cubes, on one planet a sector.",
    Faction.CERES: "You see every face-down card on the stack.",
    Faction.EQUATORIAL_EMIRATES: "After the stack has run, you may play Training or Research from "
    "your undrawn cards.",
    Faction.GANYMEDE: "You may stack Ruse itself. When it comes up, it becomes any action card in "
    "your hand.",
    Faction.LUNA: "Recon also lets you fly, to a hex on or next to a rival’s colony, or next to a "
    "rival’s ship.",
    Faction.MARS: "From Military 5, a flight that ends on a free planet settles it, and one that "
    "ends on a rival’s colony may invade it.",
    Faction.THE_SORORITY: "When invaded, you may spend an Invasion card from your hand for +2.",
}
"""Each faction's whole rule. `FACTIONS` has the shorter text that fits on its card."""

BARRAGE = tooltip("Barrage", "Each ship in this gun’s range takes Damage and a push.")

SCORING = Aside(
    "HOW TO SCORE",
    (
        ("Each colony", "+1"),
        ("Each sector you are in", "+1"),
        ("Best Tech at the end", "+1"),
        ("Each Damage card", "−1"),
    ),
)


def card_name(card: Card) -> str:
    return "Face down" if card is Card.HIDDEN else card.title


def pile_names(pile: Pile) -> str:
    return tallied(card.title for card in pile)


def card_picture(card: Card) -> str:
    return f"helios/card-{'back' if card is Card.HIDDEN else card.name.lower()}.jpg"


def faction_picture(faction: Faction) -> str:
    return f"helios/faction-{faction.name.lower().replace('_', '-')}.jpg"


def unlocked(gains: Iterable[Card | Unlock], level: int) -> str:
    """List what a track has unlocked on reaching a level."""
    names = {
        Unlock.MOVEMENT: f"Move {MOVEMENT[level]}",
        Unlock.WEAPONS_ENGINEERING: f"Military past {MILITARY_CAP}",
        Unlock.SHIELDS: "Shields",
        Unlock.LARGER_HAND: "+1 card",
    }
    return ", ".join(f"Advanced {g.title}" if isinstance(g, Card) else names[g] for g in gains)


def requirement(card: Card) -> str:
    track, level = ADVANCED[card]
    return f"{track.short} {level}"
