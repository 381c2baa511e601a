"""The zones and their borders, and the cards and edition that a game is played with."""

from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from rules.core import hexes
from rules.core.errors import BadInputError, listed
from rules.core.hexes import Hex
from rules.core.hexmap import BadHexError, HexMap, require_one_piece
from rules.core.language import _
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.editions import STANDARD, Edition
from rules.red_planet.pack import PHOBOS_NAME, Card, CharacterCard, Pack, Recall

SEATS = range(2, 7)
COLOURS = range(3, 7)
"""With too few seats for this, each also runs a neutral colour."""
TILE_PROPERTIES = ("zone",)
MOST_HEXES = 1000

MARS_ZONES = 9
PHOBOS = MARS_ZONES
MARS = range(MARS_ZONES)
ZONES = range(MARS_ZONES + 1)
UNKNOWN = -1
"""The zone of a ship whose destination is not known."""


class Ship(NamedTuple):
    """A ship card, with its crew and its destination token."""

    printed: int
    """The zone on the card, or UNKNOWN."""
    seats: int
    crew: tuple[int, ...] = ()
    """The owner of each astronaut, in the order that they sit."""
    token: int | None = None
    """The destination token on it, which overrides the card."""
    launched: bool = False

    @property
    def zone(self) -> int:
        return self.printed if self.token is None else self.token

    @property
    def room(self) -> int:
        return self.seats - len(self.crew)

    @property
    def card(self) -> "Ship":
        return Ship(self.printed, self.seats)


@dataclass(frozen=True, slots=True)
class Board:
    source: HexMap = field(repr=False)
    pack: Pack = field(repr=False)
    edition: Edition = field(repr=False)
    zones: tuple[str, ...] = field(compare=False)
    """Each zone's name. Phobos is last."""
    cells: tuple[tuple[Hex, ...], ...] = field(compare=False, repr=False)
    """The hexes of each zone of Mars."""
    neighbours: tuple[tuple[int, ...], ...] = field(compare=False, repr=False)
    outer: tuple[int, ...] = field(compare=False, repr=False)
    """The zones of Mars that touch the edge of the map. The others are central."""
    characters: dict[Character, CharacterCard] = field(compare=False, repr=False)
    recallers: tuple[Character, ...] = field(compare=False, repr=False)
    """The characters that bring the spent ones back."""
    ships: tuple[Ship, ...] = field(compare=False, repr=False)
    cards: tuple[Card, ...] = field(compare=False, repr=False)
    """The state refers to an event card by its index here."""

    def __hash__(self) -> int:
        """The bots' caches are keyed by the board, and hashing its map and pack would be slow."""
        return hash(self.zones)

    def __reduce__(self) -> tuple[Any, ...]:
        return build_board, (self.source, self.pack, self.edition)

    def region(self, names: tuple[str, ...]) -> tuple[int, ...]:
        """The zones that a card names: all ten, if it names none."""
        return tuple(map(self.zones.index, names) if names else ZONES)


def read_zones(source: HexMap) -> dict[str, list[Hex]]:
    """The hexes of each zone, by its name in lower case."""
    if (count := len(source.cells)) > MOST_HEXES:
        raise BadInputError(
            _("Mars has {count} hexes; the most is {most_hexes}. Erase some.").format(
                count=count, most_hexes=MOST_HEXES
            )
        )
    zones: dict[str, list[Hex]] = defaultdict(list)
    for cell, tile in source.cells:
        zones[dict(tile).get("zone", "").casefold()].append(cell)
    if moon := zones.get(PHOBOS_NAME.casefold()):
        raise BadHexError(moon[0], _("Phobos touches nothing, so it is never drawn. Erase it."))
    if len(zones) != MARS_ZONES or "" in zones:
        found = f": {listed((repr(name.title()) for name in zones), 'and')}" if zones else ""
        raise BadInputError(
            _(
                "Mars needs {mars_zones} named zones, and has {count}{found}. Paint each "
                "zone with a tile of its own."
            ).format(mars_zones=MARS_ZONES, count=len(zones), found=found)
        )
    for name, cells in zones.items():
        require_one_piece(
            cells,
            _("The zone {name} is in more than one piece. Join them, or repaint one.").format(
                name=name.title()
            ),
        )
    drawn = [cell for cell, _ in source.cells]
    require_one_piece(drawn, _("Mars is in more than one piece. Fill the gap between them."))
    return zones


@lru_cache(maxsize=16)
def build_board(source: HexMap, pack: Pack, edition: Edition = STANDARD) -> Board:
    drawn = read_zones(source)
    if missing := [name for name in pack.zones if name.casefold() not in drawn]:
        extra = sorted(drawn.keys() - {name.casefold() for name in pack.zones})
        raise BadInputError(
            _(
                "The cards name {choices}, where the map has {other_choices}. Use the same "
                "names in the map and the pack."
            ).format(
                choices=listed(missing, "and"), other_choices=listed(map(str.title, extra), "and")
            )
        )
    cells = tuple(tuple(drawn[name.casefold()]) for name in pack.zones)
    rims = [{near for cell in zone for near in hexes.neighbours(cell)} for zone in cells]
    neighbours = [
        tuple(other for other in MARS if other != zone and rims[zone].intersection(cells[other]))
        for zone in MARS
    ]
    zones = (*pack.zones, PHOBOS_NAME)
    ships = sorted(
        Ship(UNKNOWN if fleet.zone is None else zones.index(fleet.zone), seats)
        for fleet in pack.ships
        for seats in fleet.seats
    )
    mars = {cell for zone in cells for cell in zone}
    named = {card.name.casefold(): card for card in pack.characters}
    characters = {character: named[character.title.casefold()] for character in CHARACTERS}
    return Board(
        source,
        pack,
        edition,
        zones,
        cells,
        neighbours=(*neighbours, ()),
        outer=tuple(zone for zone in MARS if not rims[zone] <= mars),
        characters=characters,
        recallers=tuple(c for c, card in characters.items() if Recall() in card.effects),
        ships=tuple(ships),
        cards=pack.cards,
    )
