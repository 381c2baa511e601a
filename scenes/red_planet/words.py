"""Wording and picture names that several parts of the table share."""

from functools import cache

from rules.core.events import plural
from rules.red_planet.characters import Character
from rules.red_planet.pack import Card, Mission, Resource
from rules.red_planet.scoring import ICE_MONOPOLY
from scenes.core.game_table import Aside
from sprites import pictures

BRIEFS = {
    Character.RECRUITER: ("Board", "every ship"),
    Character.EXPLORER: ("Board 1,", "move 3"),
    Character.SCIENTIST: ("Board 1,", "gain a card"),
    Character.SECRET_AGENT: ("Board 1,", "swap 2"),
    Character.SABOTEUR: ("Blow up", "a ship"),
    Character.FEMME_FATALE: ("Steal", "a seat"),
    Character.TRAVEL_AGENT: ("Board 2",),
    Character.SOLDIER: ("Board 1,", "shoot 1"),
    Character.PILOT: ("Board 1,", "reroute"),
}
MEMORIAL_TEXT = "Destroyed astronauts come here, and never return."
MONOPOLY = "Ice Monopoly"
MONOPOLY_TEXT = (
    f"Open to all: the most ice at the end takes {ICE_MONOPOLY} points. A tie splits them."
)
MONOPOLY_PICTURE = "red_planet/event-ice-monopoly.jpg"


def portrait(character: Character) -> str:
    return f"red_planet/{character.name.lower().replace('_', '-')}.jpg"


def gem(resource: Resource | None) -> str:
    return f"red_planet/{'unknown' if resource is None else resource.title}.png"


def card_picture(card: Card) -> str:
    """A card from a player's own pack may name a picture that the game lacks."""
    return f"red_planet/event-{card.picture if card.picture in _painted() else card.family}.jpg"


def card_kind(card: Card) -> str:
    worth = f" · {plural(card.points, 'point')}" if isinstance(card, Mission) else ""
    return card.family.title() + worth


@cache
def _painted() -> frozenset[str]:
    files = (pictures.FOLDER / "red_planet").glob("event-*.jpg")
    return frozenset(file.stem.removeprefix("event-") for file in files)


SCORING = Aside(
    "POINTS",
    [(f"Each {resource.title}", str(resource.points)) for resource in Resource]
    + [("Most ice at the end", str(ICE_MONOPOLY))],
    [*map(gem, Resource), gem(Resource.ICE)],
)
