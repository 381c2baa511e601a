"""Wording and picture names that several parts of the table share."""

from collections.abc import Sequence
from functools import cache
from typing import assert_never

from rules.core.language import N_, _, cached_text, ngettext, upper_first
from rules.red_planet import pack
from rules.red_planet.characters import Character
from rules.red_planet.editions import BOXED, Edition
from rules.red_planet.pack import Card, Mission, Resource
from rules.red_planet.scoring import ICE_MONOPOLY
from scenes.core import own_pictures
from scenes.core.game_table import Aside
from sprites import pictures

_BRIEF_WIDTH = 11
MEMORIAL_TEXT = N_("Destroyed astronauts come here, and never return.")
MONOPOLY = N_("Ice Monopoly")
MONOPOLY_TEXT = N_(
    "Open to all: the most ice at the end takes {ice_monopoly} points. A tie splits them."
).fill(ice_monopoly=ICE_MONOPOLY)
MONOPOLY_PICTURE = "red_planet/event-ice-monopoly.jpg"


def brief(effects: Sequence[pack.Effect]) -> tuple[str, ...]:
    """A character's effects in at most two short lines, for its card."""
    phrases = list(map(_phrase, effects))
    match effects:
        case []:
            return ()
        case [pack.Embark(times, ships)]:
            return tuple(_BOARDING[ships].format(count=times).split("/"))
        case [_effect]:
            return tuple(upper_first(phrases[0]).split("/"))
    first, second, *others = (phrase.replace("/", " ") for phrase in phrases)
    if others or len(second) > _BRIEF_WIDTH:
        second = ", ".join(_(_PHRASES[type(effect)][1]) for effect in effects[1:])
    return f"{upper_first(first)},", second


def _phrase(effect: pack.Effect) -> str:
    resource = effect.resource.title if isinstance(effect, pack.Gain) else ""
    return _PHRASES[type(effect)][0].format(count=getattr(effect, "times", 1), resource=resource)


# Translators: A character's card has two lines of about 11 letters. A slash starts the second.
_BOARDING = {
    "any": N_("Board {count}"),
    "different": N_("Board {count}/apart"),
    "same": N_("Board {count}/together"),
}
_PHRASES: dict[type, tuple[str, str]] = {
    pack.Embark: (N_("board/{count}"), N_("board", "on a character’s card")),
    pack.Move: (N_("move/{count}"), N_("move", "on a character’s card")),
    pack.Roam: (N_("move/{count}"), N_("move", "on a character’s card")),
    pack.Drop: (N_("drop/{count}"), N_("drop", "on a character’s card")),
    pack.Reinforce: (N_("add/{count}"), N_("add", "on a character’s card")),
    pack.Gain: (N_("take/{count} {resource}"), N_("take", "on a character’s card")),
    pack.Recruit: (N_("board/every ship"), N_("board", "on a character’s card")),
    pack.Replace: (N_("steal/a seat"), N_("steal", "on a character’s card")),
    pack.Infiltrate: (N_("replace/1"), N_("replace", "on a character’s card")),
    pack.Force: (N_("launch/a ship"), N_("launch", "on a character’s card")),
    pack.Sabotage: (N_("blow up/a ship"), N_("blow up", "on a character’s card")),
    pack.Redirect: (N_("reroute/a ship"), N_("reroute", "on a character’s card")),
    pack.Swap: (N_("swap/2"), N_("swap", "on a character’s card")),
    pack.Shoot: (N_("shoot/1"), N_("shoot", "on a character’s card")),
    pack.Prospect: (N_("take/a token"), N_("take", "on a character’s card")),
    pack.Research: (N_("gain/a card"), N_("gain", "on a character’s card")),
    pack.Investigate: (
        N_("research", "on a character’s card"),
        N_("research", "on a character’s card"),
    ),
    pack.Recall: (N_("recall/all"), N_("recall", "on a character’s card")),
}
"""Each effect's phrase, with a slash where it may break into two lines, and its shortest form."""


def zone_brief(effect: pack.ZoneEffect) -> str:
    """What a discovery does to its zone, short enough for a tag on the board."""
    match effect:
        case pack.Yield(tokens):
            text = ngettext("{change} token", "{change} tokens", abs(tokens))
            return text.format(change=signed(tokens))
        case pack.Barren():
            return _("No tokens")
        case pack.Collectors(who):
            return {
                "second": _("2nd takes"),
                "fewest": _("Fewest takes"),
                "everyone": _("All share"),
            }[who]
        case pack.Bonus(points, each):
            whom = {
                "leader": _("Leader {points}"),
                "colour": _("All {points}"),
                "astronaut": _("{points} a head"),
            }
            return whom[each].format(points=signed(points))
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
    if isinstance(card, Mission):
        return ngettext("Mission · {count} point", "Mission · {count} points", card.points).format(
            count=card.points
        )
    return _("Action") if isinstance(card, pack.ActionCard) else _("Discovery")


@cache
def _painted() -> frozenset[str]:
    files = (pictures.FOLDER / "red_planet").glob("event-*.jpg")
    return frozenset(file.stem.removeprefix("event-") for file in files)


@cached_text
def amount(resource: Resource, count: int) -> str:
    """Resources have no plural in English, but they may have one in another language."""
    text = ngettext("{count} {resource}", "{count} {resource}", count)
    return text.format(count=count, resource=resource.title)


def scoring(edition: Edition) -> Aside:
    resources = sorted(Resource, key=edition.prices.__getitem__)
    rows = [
        (_("Each {resource}").format(resource=resource.title), str(edition.prices[resource]))
        for resource in resources
    ]
    rows.append((_("Most ice at the end"), str(ICE_MONOPOLY)))
    return Aside(
        _("POINTS · BOXED EDITION") if edition is BOXED else _("POINTS · STANDARD EDITION"),
        rows,
        [*map(gem, resources), gem(Resource.ICE)],
    )
