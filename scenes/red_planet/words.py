"""Wording and picture names that several parts of the table share."""

from collections.abc import Sequence
from functools import cache
from typing import assert_never

from rules.core.events import plural
from rules.red_planet import pack
from rules.red_planet.characters import Character
from rules.red_planet.editions import Edition
from rules.red_planet.pack import Card, Mission, Resource
from rules.red_planet.scoring import ICE_MONOPOLY
from scenes.core import own_pictures
from scenes.core.game_table import Aside
from sprites import pictures

_BRIEF_WIDTH = 11
MEMORIAL_TEXT = "Destroyed astronauts come here, and never return."
MONOPOLY = "Ice Monopoly"
MONOPOLY_TEXT = (
    f"Open to all: the most ice at the end takes {ICE_MONOPOLY} points. A tie splits them."
)
MONOPOLY_PICTURE = "red_planet/event-ice-monopoly.jpg"


def brief(effects: Sequence[pack.Effect]) -> tuple[str, ...]:
    """A character's effects in at most two short lines, for its card."""
    phrases = list(map(_phrase, effects))
    match effects, phrases:
        case _, []:
            return ()
        case [pack.Embark(ships=ships)], [phrase]:
            how = {"any": (), "different": ("apart",), "same": ("together",)}[ships]
            return " ".join(phrase).capitalize(), *how
        case _, [(verb, what)]:
            return verb.capitalize(), what
    first, *rest = phrases
    second = " ".join(rest[0]).strip()
    if len(rest) > 1 or len(second) > _BRIEF_WIDTH:
        second = ", ".join(verb for verb, _ in rest)
    return f"{' '.join(first).strip().capitalize()},", second


def _phrase(effect: pack.Effect) -> tuple[str, str]:
    """A verb and its object."""
    match effect:
        case pack.Embark(times):
            return "board", str(times)
        case pack.Move(times) | pack.Roam(times):
            return "move", str(times)
        case pack.Drop(times):
            return "drop", str(times)
        case pack.Reinforce(times):
            return "add", str(times)
        case pack.Gain(resource, times):
            return "take", f"{times} {resource.title}"
    return _PHRASES[type(effect)]


_PHRASES: dict[type, tuple[str, str]] = {
    pack.Recruit: ("board", "every ship"),
    pack.Replace: ("steal", "a seat"),
    pack.Infiltrate: ("replace", "1"),
    pack.Force: ("launch", "a ship"),
    pack.Sabotage: ("blow up", "a ship"),
    pack.Redirect: ("reroute", "a ship"),
    pack.Swap: ("swap", "2"),
    pack.Shoot: ("shoot", "1"),
    pack.Prospect: ("take", "a token"),
    pack.Research: ("gain", "a card"),
    pack.Investigate: ("research", ""),
    pack.Recall: ("recall", "all"),
}


def zone_brief(effect: pack.ZoneEffect) -> str:
    """What a discovery does to its zone, short enough for a tag on the board."""
    match effect:
        case pack.Yield(tokens):
            return f"{signed(tokens)} {'token' if abs(tokens) == 1 else 'tokens'}"
        case pack.Barren():
            return "No tokens"
        case pack.Collectors(who):
            return {"second": "2nd takes", "fewest": "Fewest takes", "everyone": "All share"}[who]
        case pack.Bonus(points, each):
            whom = {"leader": "Leader {}", "colour": "All {}", "astronaut": "{} a head"}
            return whom[each].format(signed(points))
        case _:
            assert_never(effect)


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def portrait(character: Character) -> str:
    return f"red_planet/{character.name.lower().replace('_', '-')}.jpg"


def gem(resource: Resource | None) -> str:
    return f"red_planet/{'unknown' if resource is None else resource.title}.png"


def card_picture(card: Card) -> str:
    """A card from a player's own pack may name a picture that the game lacks."""
    if own_pictures.available(card.picture):
        return card.picture
    return f"red_planet/event-{card.picture if card.picture in _painted() else card.family}.jpg"


def card_kind(card: Card) -> str:
    worth = f" · {plural(card.points, 'point')}" if isinstance(card, Mission) else ""
    return card.family.title() + worth


@cache
def _painted() -> frozenset[str]:
    files = (pictures.FOLDER / "red_planet").glob("event-*.jpg")
    return frozenset(file.stem.removeprefix("event-") for file in files)


@cache
def scoring(edition: Edition) -> Aside:
    resources = sorted(Resource, key=edition.prices.__getitem__)
    rows = [(f"Each {resource.title}", str(edition.prices[resource])) for resource in resources]
    rows.append(("Most ice at the end", str(ICE_MONOPOLY)))
    return Aside(
        f"POINTS · {edition.name.upper()} EDITION", rows, [*map(gem, resources), gem(Resource.ICE)]
    )
