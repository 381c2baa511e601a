"""The checks on a card pack's values, once its types are known to be right."""

from collections.abc import Iterable
from difflib import get_close_matches

from rules.core.errors import BadInputError, listed, require
from rules.core.language import N_, _
from rules.core.text import is_blank, is_printable
from rules.red_planet.board import MARS_ZONES, SEATS
from rules.red_planet.characters import CHARACTERS
from rules.red_planet.pack import (
    PHOBOS_NAME,
    ActionCard,
    Astronauts,
    Bonus,
    Card,
    CharacterCard,
    Discovery,
    Drop,
    Effect,
    Embark,
    Gain,
    Measure,
    Mission,
    Move,
    Pack,
    Recall,
    Reinforce,
    Roam,
    Yield,
    ZoneDiscovery,
    Zones,
)

SHIP_SEATS = range(2, 6)
LONGEST_NAME = 20
LONGEST_TEXT = 110
_TIMES = range(1, 7)
_AMOUNTS = range(1, 31)
_CHANGES = range(-30, 31)
_MOST_CARDS = 200
_MOST_EFFECTS = 20


def check_pack(pack: Pack) -> None:
    zones = (*pack.zones, PHOBOS_NAME)
    count = len(pack.zones)
    require(
        count == MARS_ZONES,
        "zones",
        _("Mars has {mars_zones} zones, not {count}").format(mars_zones=MARS_ZONES, count=count),
    )
    if PHOBOS_NAME in pack.zones:
        raise BadInputError(_("In zones: Phobos is always there, and is not one of the nine."))
    _check_names("zones", zones)
    for number, fleet in enumerate(pack.ships, 1):
        _check_known(f"ships {number}", "zone", [] if fleet.zone is None else [fleet.zone], zones)
        for seats in fleet.seats:
            _check_range(f"ships {number}, seats", seats, SHIP_SEATS)
    known = sum(len(fleet.seats) for fleet in pack.ships if fleet.zone)
    too_few = _("setup needs {seat} ships with a zone, and there are {known}").format(
        seat=SEATS[-1], known=known
    )
    require(known >= SEATS[-1], "ships", too_few)
    ships = sum(len(fleet.seats) for fleet in pack.ships)
    require(
        ships <= _MOST_CARDS,
        "ships",
        _("there are {ships}; the most is {most_cards}").format(
            ships=ships, most_cards=_MOST_CARDS
        ),
    )
    too_few = _("each player is dealt 2, so {count} are too few. Add more").format(
        count=len(pack.missions)
    )
    require(len(pack.missions) >= 2 * SEATS[0], "missions", too_few)
    if len(pack.cards) > _MOST_CARDS:
        raise BadInputError(
            _("There are {count} events; the most is {most_cards}.").format(
                count=len(pack.cards), most_cards=_MOST_CARDS
            )
        )
    for field in ("missions", "discoveries", "zone_discoveries", "actions"):
        _check_names(field, [card.name for card in getattr(pack, field)])
    _check_names(_("the events"), [card.name for card in pack.cards])
    for card in pack.cards:
        _check_card(_CARD_NAMES[card.family].format(card=card.name), card, zones)
    if pack.characters:
        _check_characters(pack.characters)


def _check_characters(cards: tuple[CharacterCard, ...]) -> None:
    titles = tuple(character.title for character in CHARACTERS)
    _check_names("characters", [card.name for card in cards])
    _check_known("characters", "character", [card.name.title() for card in cards], titles)
    if missing := [t for t in titles if t not in (card.name.title() for card in cards)]:
        raise BadInputError(
            _("In characters: list all nine, or none. Add {choices}.").format(
                choices=listed(missing, "and")
            )
        )
    for card in cards:
        where = _("the character {card}").format(card=card.name)
        _check_text(where, card.text)
        require(bool(card.effects), f"{where}, effects", _("it needs at least one"))
        _check_effects(where, card.effects)


def _check_text(where: str, text: str) -> None:
    too_long = _("it is over {longest_text} characters long").format(longest_text=LONGEST_TEXT)
    require(len(text) <= LONGEST_TEXT, f"{where}, text", too_long)


def _check_effects(where: str, effects: tuple[Effect, ...]) -> None:
    too_many = _("it may list {most_effects} at most").format(most_effects=_MOST_EFFECTS)
    require(len(effects) <= _MOST_EFFECTS, f"{where}, effects", too_many)
    for effect in effects:
        if isinstance(effect, Embark | Move | Roam | Drop | Reinforce | Gain):
            _check_range(f"{where}, times", effect.times, _TIMES)


def _check_card(where: str, card: Card, zones: tuple[str, ...]) -> None:
    _check_text(where, card.text)
    if isinstance(card, ZoneDiscovery):
        if isinstance(card.effect, Yield):
            _check_range(f"{where}, tokens", card.effect.tokens, _CHANGES)
        if isinstance(card.effect, Bonus):
            _check_range(f"{where}, points", card.effect.points, _CHANGES)
        return
    if isinstance(card, Discovery):
        if bool(card.effects) == (card.count is not None):
            raise BadInputError(
                _("In {where}: it needs either effects or a count, and not both.").format(
                    where=where
                )
            )
        _check_range(f"{where}, limit", card.limit, _AMOUNTS)
    if not isinstance(card, Mission):
        require(Recall() not in card.effects, f"{where}, effects", _("only a character can recall"))
        _check_effects(where, card.effects)
    if isinstance(card, ActionCard) and not card.effects:
        raise BadInputError(_("In {where}, effects: it needs at least one.").format(where=where))
    if isinstance(card, Mission) and card.need != "most":
        _check_range(f"{where}, need", card.need, _AMOUNTS)
    if not isinstance(card, ActionCard) and card.count is not None:
        _check_range(f"{where}, points", card.points, _AMOUNTS)
        _check_measure(f"{where}, count", card.count, zones)


def _check_measure(where: str, measure: Measure, zones: tuple[str, ...]) -> None:
    if isinstance(measure, Astronauts | Zones):
        _check_known(where, "zone", measure.zones, zones)
        _check_names(where, measure.zones)
    if isinstance(measure, Zones):
        _check_range(f"{where}, each", measure.each, _AMOUNTS)


_CARD_NAMES = {
    "mission": N_("the mission {card}"),
    "discovery": N_("the discovery {card}"),
    "action": N_("the action {card}"),
}


def _check_known(where: str, noun: str, names: Iterable[str], known: tuple[str, ...]) -> None:
    for name in names:
        if name not in known:
            close = get_close_matches(name.title(), known, n=1)
            offer = (
                _("Did you mean {close}?").format(close=repr(close[0]))
                if close
                else _("Use {choices}.").format(choices=listed(known))
            )
            raise BadInputError(
                _("In {where}: there is no {noun} {name}. {offer}").format(
                    where=where, noun=noun, name=repr(name), offer=offer
                )
            )


def _check_names(where: str, names: Iterable[str]) -> None:
    used = set()
    for number, name in enumerate(names, 1):
        require(not is_blank(name), f"{where} {number}", _("the name is empty"))
        fits, clean = len(name) <= LONGEST_NAME, name == name.strip() and is_printable(name)
        require(
            fits,
            where,
            _("{name} is over {longest_name} characters long").format(
                name=repr(name), longest_name=LONGEST_NAME
            ),
        )
        require(
            clean,
            where,
            _("{name} has a stray space or a hidden character").format(name=repr(name)),
        )
        require(
            name.casefold() not in used,
            where,
            _("the name {name} is used twice").format(name=repr(name)),
        )
        used.add(name.casefold())


def _check_range(where: str, number: int, allowed: range) -> None:
    least, most = allowed[0], allowed[-1]
    require(
        number in allowed,
        where,
        _("it should be from {least} to {most}, not {number}").format(
            least=least, most=most, number=number
        ),
    )
