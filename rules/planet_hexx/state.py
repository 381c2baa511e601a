"""The state of a game: the galaxy, the piles, and each player's ship, hand and file."""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from functools import lru_cache
from operator import attrgetter
from typing import Any, NamedTuple, Self

from rules.core.contract import CHANCE
from rules.core.piles import without
from rules.core.steps import Step, SteppedState
from rules.planet_hexx.actions import Action
from rules.planet_hexx.board import BASE, Galaxy
from rules.planet_hexx.pack import EDGES, ORANGE, Card, HexType, Mission, Pack, Pile

SEATS = range(2, 5)
HAND = 6
ACTIONS = 3
LAST_ROUND = 40
COLONY_CUBES = 5
RELIEF_DATA = 1
_TWO_LAPS = {seats: [*range(seats)] * 2 for seats in SEATS}


class Stock(NamedTuple):
    """The cubes on a hex, or in a data store."""

    clear: int = 0
    orange: int = 0

    @classmethod
    def of(cls, data: int) -> "Stock":
        """The fewest cubes that are worth this much data."""
        return cls(data % ORANGE, data // ORANGE)

    @property
    def data(self) -> int:
        return self.clear + ORANGE * self.orange

    def best(self, count: int) -> "Stock":
        """Up to `count` of these cubes, orange ones first."""
        orange = min(self.orange, count)
        return Stock(min(self.clear, count - orange), orange)


class Flight(NamedTuple):
    """The Move that the active player is making."""

    path: tuple[int, ...]
    """The tiles so far, from the one where it began."""
    left: int = 0
    roll: int = 0
    """The face of the die; 0 before the roll, and on a flight that a hex grants."""
    through_barriers: bool = False


class Turn(NamedTuple):
    """The part of the state that lasts for one player's turn."""

    actions: int = ACTIONS
    """How many are left."""
    taken: int = 0
    discount: int = 0
    granted: tuple[int, ...] = ()
    """The tiles that have given their extra actions."""
    granted_off_map: Pile = ()
    """The same for events and uploads, by design, since their copies cannot be told apart."""
    surprised: tuple[int, ...] = ()
    """The rivals who have played their one surprise."""
    just_landed: bool = False

    @lru_cache(maxsize=256)  # noqa: B019 - A turn is a small tuple, and few different ones occur.
    def spent(self) -> "Turn":
        """Return the turn as it is after one more action."""
        actions, taken, discount, granted, granted_off_map, surprised, _ = self
        return Turn(actions - 1, taken + 1, discount, granted, granted_off_map, surprised)

    def with_actions(self, actions: int) -> "Turn":
        return Turn(actions, *self[1:])


@dataclass(slots=True)
class Player:
    file: int | None = None
    mission: Mission | None = None
    edges: tuple[HexType, ...] = ()
    uploads: tuple[int | None, ...] = (None,) * EDGES
    """The hex on each edge of the file."""
    ship: int = BASE
    landed: tuple[int, ...] = ()
    """The last two planets landed on, latest first."""
    data: int = 0
    hand: Pile = ()
    shown: Pile = ()
    """The hexes in the hand that everyone saw go there."""

    def copy(self) -> "Player":
        return Player(*_player_fields(self))

    @property
    def uploaded(self) -> int:
        return EDGES - self.uploads.count(None)

    @property
    def needs(self) -> list[HexType]:
        """The type of each empty edge."""
        return _needs(self.edges, self.uploads).copy()

    def set_mission(self, mission: Mission) -> None:
        self.mission, self.edges = mission, mission.edges

    def remove_card(self, card: int) -> None:
        self.hand = without(self.hand, card)
        if card in self.shown:
            self.shown = without(self.shown, card)


@lru_cache(maxsize=256)
def _needs(edges: tuple[HexType, ...], uploads: tuple[int | None, ...]) -> list[HexType]:
    return [edge for edge, card in zip(edges, uploads, strict=False) if card is None]


@dataclass(slots=True)
class GameState(SteppedState[Action]):
    """The data that the steps work on. `HexxState` adds the rest of the contract."""

    pack: Pack = field(repr=False)
    closes: int
    """How many of the planets last landed on are closed to a ship."""
    galaxy: Galaxy
    stocks: list[Stock]
    """The cubes on each tile."""
    players: list[Player]
    deck: Pile
    discards: Pile = ()
    """Face up, latest last."""
    in_play: Pile = ()
    """The cards being played: a map hex, or an event and a surprise that answers it."""
    round: int = 1
    first: int | None = None
    active: int = 0
    """Whose turn it is."""
    turn: Turn = field(default_factory=Turn)
    flight: Flight | None = None
    pending: list[Step[Any, Action]] = field(default_factory=list)
    actor: int = CHANCE
    legacy: bool = False
    """The game began under revision 1: effects ignore the landing rules, and relief differs."""

    def copy(self) -> Self:
        state = type(self)(*_state_fields(self))
        state.stocks, state.pending = self.stocks.copy(), self.pending.copy()
        state.players = [player.copy() for player in self.players]
        return state

    @property
    def step(self) -> "HexxStep | None":
        return self.pending[-1] if self.pending else None

    def card(self, number: int) -> Card:
        return self.pack.cards[number]

    def design(self, tile: int) -> Card:
        return self.galaxy.designs[tile]

    def in_order(self, first: int) -> list[int]:
        """Every seat in order of play, from this one."""
        seats = len(self.players)
        return _TWO_LAPS[seats][first : first + seats]

    def rivals(self, seat: int) -> list[int]:
        seats = len(self.players)
        return _TWO_LAPS[seats][seat + 1 : seat + seats]


HexxStep = Step[GameState, Action]
_player_fields = attrgetter(*(each.name for each in fields(Player)))
_state_fields = attrgetter(*(each.name for each in fields(GameState)))


@lru_cache(maxsize=512)
def shared(kind: Callable[..., HexxStep], *numbers: int) -> HexxStep:
    """Return a cached step. Steps are immutable, and making one is slow."""
    return kind(*numbers)
