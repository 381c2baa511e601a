"""A pack: the designs of the hexes, and the mission files. It is read from TOML."""

import pickle
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache

from rules.core.language import N_, Marked, _, inflect, suffixed
from rules.core.memo import Memo
from rules.core.record import Record
from rules.planet_hexx.effects import Destination, Effect, Forget, Jump, Swap, Who

UPLOAD_COST = 3
ORANGE = 5
"""The data in an orange cube."""
EDGES = 6
BLANK = re.compile(r"\{([^{}]*)\}")

Pile = tuple[int, ...]
"""A pile of hexes, each given by the index of its design in `Pack.cards`."""
HIDDEN = -1
"""In a view, a hex that the seat cannot see."""


class HexType(StrEnum):
    PLANET = "planet"
    SPACE = "space"
    ALIEN = "alien"
    DILEMMA = "dilemma"
    OBJECT = "object"

    @property
    def label(self) -> str:
        return _TYPE_NAMES[self][0]

    @property
    def one(self) -> str:
        """The label with its article, as in "an Alien"."""
        return _TYPE_NAMES[self][1]

    @property
    def one_hex(self) -> str:
        return _TYPE_NAMES[self][2]


_TYPE_NAMES = {
    HexType.PLANET: (N_("Planet"), N_("a Planet"), N_("a Planet hex")),
    HexType.SPACE: (N_("Space"), N_("a Space"), N_("a Space hex")),
    HexType.ALIEN: (N_("Alien"), N_("an Alien"), N_("an Alien hex")),
    HexType.DILEMMA: (N_("Dilemma"), N_("a Dilemma"), N_("a Dilemma hex")),
    HexType.OBJECT: (N_("Object"), N_("an Object"), N_("an Object hex")),
}


class Icon(StrEnum):
    """When a part of a hex's text applies."""

    ENTRY = "entry"
    COLLECT = "collect"
    THROUGH = "through"
    STOP = "stop"
    START = "start"
    UPLOAD = "upload"


class ActionType(StrEnum):
    """The five actions of a turn."""

    PLACE = "place"
    MOVE = "move"
    UPLOAD = "upload"
    REFRESH = "refresh"
    EVENT = "event"


class Trigger(StrEnum):
    """What a player must do to set off a surprise."""

    ROLLS = "rolls"
    PLACES = "places"
    COLLECTS = "collects"
    UPLOADS = "uploads"
    PLAYS = "plays"
    MEETS = "meets"
    ROBS = "robs"


class By(StrEnum):
    RIVAL = "rival"
    YOU = "you"
    ANYONE = "anyone"


class Ability(Record):
    on: Icon
    effects: tuple[Effect, ...]
    action: ActionType | None = None
    """For a Start ability, the only action that sets it off."""


class Surprise(Record):
    when: Trigger
    by: By = By.RIVAL
    least: int = 0
    """The smallest roll, or number of clear cubes, data or uploads, that sets it off."""
    most: int | None = None
    type: HexType | None = None
    """The type of hex that must be placed, played, uploaded or met on."""


class Card(Record):
    name: str
    type: HexType
    picture: str = ""
    wit: str = ""
    copies: int = 1
    """How many are shuffled into the deck."""
    upload_cost: int = UPLOAD_COST
    abilities: tuple[Ability, ...] = ()

    # Map hexes.
    barriers: tuple[int, ...] = ()
    """Sides, as `rules.core.hexes.DIRECTIONS` numbers them, before the hex is turned."""

    # Planets.
    cubes: int = 0
    orange: int = 0
    collect: int = 1
    """How many cubes a landing takes."""
    collect_roll: int = 0
    """The roll that it takes to collect, if any."""
    touches_planets: bool = False
    lands_after: tuple[str, ...] = ()
    toll: int = 0
    """The data that a ship pays to enter through its barriers."""
    run_up: int = 0
    """The lowest Move roll with which a ship may enter through its barriers."""

    # Events.
    cost: int = 0
    effects: tuple[Effect, ...] = ()
    surprise: Surprise | None = None

    @cached_property
    def is_planet(self) -> bool:
        return self.type is HexType.PLANET

    @cached_property
    def is_map(self) -> bool:
        return self.type is HexType.PLANET or self.type is HexType.SPACE

    @cached_property
    def avoids_planets(self) -> bool:
        """Whether it is a planet that may not be placed next to another."""
        return self.type is HexType.PLANET and not self.touches_planets

    @cached_property
    def has_gate(self) -> bool:
        """Whether a toll or a roll opens its barriers. Ships may always leave such a planet."""
        return bool(self.toll or self.run_up)

    @cached_property
    def only_swaps(self) -> bool:
        """Whether it is an event that does nothing but swap two ships."""
        return self.effects == (Swap(),)

    @property
    def data(self) -> int:
        return self.cubes + ORANGE * self.orange

    def numbered(self, copy: int) -> str:
        """The name of one copy in the galaxy, such as "Wormhole #2". The first has no number."""
        return suffixed(self.name, f" #{copy}") if copy > 1 else self.name

    def walls(self, turn: int) -> frozenset[int]:
        """The sides with a barrier, once the hex is turned clockwise by so many sides."""
        return _turned(self.barriers, turn)

    def turns(self) -> range:
        """The rotations that give different barriers."""
        return _turns(self.barriers)

    def on(self, icon: Icon, action: ActionType | None = None) -> list[Effect]:
        if icon not in self.icons:
            return []
        return [
            effect
            for ability in self.abilities
            if ability.on is icon and ability.action in (None, action)
            for effect in ability.effects
        ]

    @cached_property
    def icons(self) -> frozenset[Icon]:
        return frozenset(ability.on for ability in self.abilities)

    @cached_property
    def stop_jumps(self) -> list[tuple[Icon, Destination | None]]:
        """Where ending a Move here sends the ship. None stands for reopening its planets."""
        return [
            (icon, None if isinstance(effect, Forget) else effect.to)
            for icon in (Icon.STOP, Icon.COLLECT)
            for effect in self.on(icon)
            if isinstance(effect, Forget) or (isinstance(effect, Jump) and effect.who is Who.YOU)
        ]


class Mission(Record):
    """One side of a mission file."""

    name: str
    story: str
    """Its six blanks, such as `{alien}`, are the edges of the file."""

    @property
    def edges(self) -> tuple[HexType, ...]:
        return tuple(map(HexType, BLANK.findall(self.story)))

    def pieces(self, names: Sequence[str]) -> Iterator[tuple[str, int | None]]:
        """The story in the reader's language, cut at its blanks. Each name comes with its edge."""
        story = numbered_blanks(self.story)
        blanks = BLANK.findall(story)
        parts = BLANK.split(_(story) if isinstance(self.story, Marked) else story)
        for passage, field in zip(parts[::2], parts[1::2], strict=False):
            blank, _colon, spec = field.partition(":")
            edge = blanks.index(blank)
            yield passage, None
            # A spec with a question mark chooses a word that agrees with the name.
            yield inflect(names[edge], spec), None if "?" in spec else edge
        yield parts[-1], None

    def told(self, names: Sequence[str]) -> str:
        """The story with a name in each blank."""
        return "".join(text for text, _edge in self.pieces(names))


def numbered_blanks(story: str) -> str:
    """Write a story's second {alien} as {alien2}, so that a translation can reorder its blanks."""
    seen: Counter[str] = Counter()

    def number(blank: re.Match[str]) -> str:
        seen[kind := blank[1]] += 1
        return blank[0] if seen[kind] == 1 else f"{{{kind}{seen[kind]}}}"

    return BLANK.sub(number, story)


class File(Record):
    front: Mission
    back: Mission

    @property
    def sides(self) -> tuple[Mission, Mission]:
        return self.front, self.back


@dataclass(frozen=True)
class Pack:
    base: str
    """The Space hex where ships start."""
    colony: str
    """The planet that starts beside it."""
    cards: tuple[Card, ...]
    files: tuple[File, ...]

    def number(self, name: str) -> int:
        return [card.name for card in self.cards].index(name)

    def deck(self) -> Pile:
        return tuple(n for n, card in enumerate(self.cards) for _ in range(card.copies))

    @cached_property
    def fitting(self) -> Memo[tuple[Trigger, int, int | None], tuple[Pile, Pile]]:
        """By trigger, amount and hex: the surprises for the active player, and those for rivals."""
        return Memo(lambda key: self._fitting(*key))

    def _fitting(self, trigger: Trigger, amount: int, card: int | None) -> tuple[Pile, Pile]:
        kind = None if card is None else self.cards[card].type
        fitting = [
            (number, surprise.by)
            for number, design in enumerate(self.cards)
            if (surprise := design.surprise)
            and surprise.when is trigger
            and surprise.least <= amount
            and (surprise.most is None or amount <= surprise.most)
            and surprise.type in (None, kind)
        ]
        own = tuple(number for number, by in fitting if by is not By.RIVAL)
        return own, tuple(number for number, by in fitting if by is not By.YOU)

    def __hash__(self) -> int:
        return hash((self.base, self.colony, len(self.cards)))  # Bots hash it very often.

    # Every view carries the pack to the bots' process, so it is pickled, and unpickled, only once.

    @cached_property
    def _pickled(self) -> bytes:
        return pickle.dumps((self.base, self.colony, self.cards, self.files))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickled, (self._pickled,)


@lru_cache(maxsize=4)
def _unpickled(data: bytes) -> Pack:
    return Pack(*pickle.loads(data))


@lru_cache(maxsize=512)
def _turned(sides: tuple[int, ...], turn: int) -> frozenset[int]:
    return frozenset((side + turn) % EDGES for side in sides)


@lru_cache(maxsize=128)
def _turns(sides: tuple[int, ...]) -> range:
    upright = _turned(sides, 0)
    return range(next(turn for turn in (1, 2, 3, EDGES) if _turned(sides, turn) == upright))
