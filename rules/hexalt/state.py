"""The state of a game. Nothing in HEXALT is hidden."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, Self

from rules.core.contract import CHANCE
from rules.hexalt.board import NOWHERE, Board
from rules.hexalt.house import House

EXALT_COST = 3
DOME_COST = 1
REACTOR_HEIGHT = 2


class Phase(StrEnum):
    ROLL = "roll"
    LAUNCH = "launch"
    MOVE = "move"
    OVER = "over"


class Marble(NamedTuple):
    seat: int
    exalted: bool = False
    domed: bool = False


@dataclass(slots=True)
class Player:
    boat: int
    """The boat's hex, or NOWHERE once the player is out."""
    reserve: int
    lost: int = 0
    """How many of its marbles have been eliminated."""
    sunk: bool = False
    reactor: int = NOWHERE
    waiting: int = 0
    """The uranium on its reactor."""
    uranium: int = 0
    """The uranium that it has collected."""
    height_glory: int = 0
    """This includes the head start."""
    bounty_glory: int = 0

    @property
    def glory(self) -> int:
        return self.height_glory + self.bounty_glory

    @property
    def out(self) -> bool:
        return self.boat == NOWHERE

    def copy(self) -> "Player":
        return Player(
            self.boat,
            self.reserve,
            self.lost,
            self.sunk,
            self.reactor,
            self.waiting,
            self.uranium,
            self.height_glory,
            self.bounty_glory,
        )


@dataclass(slots=True)
class GameState:
    board: Board
    house: House
    players: list[Player]
    heights: tuple[int, ...]
    """How many tiles are stacked on each hex. The ocean is 0."""
    supply: int
    marbles: dict[int, Marble] = field(default_factory=dict)
    """The marbles in play, by the hex that each is on."""
    round: int = 1
    turn: int = 0
    """The seat whose turn it is."""
    phase: Phase = Phase.ROLL
    actor: int = CHANCE
    dice: tuple[int, ...] = ()
    moves: int = 0
    pushes: tuple[tuple[int, int], ...] = ()
    """For each push of this turn, where the pusher and the pushed now stand."""

    def copy(self) -> Self:
        return type(self)(
            self.board,
            self.house,
            [player.copy() for player in self.players],
            self.heights,
            self.supply,
            self.marbles.copy(),
            self.round,
            self.turn,
            self.phase,
            self.actor,
            self.dice,
            self.moves,
            self.pushes,
        )

    @property
    def mover(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.turn]

    def marbles_of(self, seat: int) -> list[int]:
        """The hexes of the seat's marbles in play."""
        cells = []
        for cell, marble in self.marbles.items():
            if marble.seat == seat:
                cells.append(cell)
        cells.sort()
        return cells

    def marbles_left(self, seat: int) -> int:
        """The seat's marbles in play or in reserve. An exalted marble counts as one."""
        return self.house.marbles - self.players[seat].lost

    def exalted_of(self, seat: int) -> int | None:
        """The hex of the seat's exalted marble, if it is in play."""
        for cell, marble in self.marbles.items():
            if marble.exalted and marble.seat == seat:
                return cell
        return None

    def dome_of(self, seat: int) -> int | None:
        """The hex of the seat's dome, if it is in play."""
        for cell, marble in self.marbles.items():
            if marble.domed and marble.seat == seat:
                return cell
        return None

    def boat_at(self, cell: int) -> int | None:
        """The seat whose boat is on a hex, afloat or sunk."""
        for seat, player in enumerate(self.players):
            if player.boat == cell:
                return seat
        return None

    def reactor_at(self, cell: int) -> int | None:
        """The seat whose reactor is on a hex."""
        for seat, player in enumerate(self.players):
            if player.reactor == cell:
                return seat
        return None

    def is_open_water(self, cell: int) -> bool:
        return not self.heights[cell] and self.boat_at(cell) is None

    def is_primed(self, seat: int) -> bool:
        """Whether the seat's exalted marble stands on its reactor, ready to launch."""
        marble = self.marbles.get(self.players[seat].reactor)
        return marble is not None and marble.exalted

    def in_reach(self, cell: int) -> bool:
        """Whether a hex is next to a marble of the player whose turn it is."""
        distance = self.board.distance[cell]
        for at, marble in self.marbles.items():
            if distance[at] == 1 and marble.seat == self.turn:
                return True
        return False

    def restack(self, cell: int, change: int) -> None:
        heights = list(self.heights)
        heights[cell] += change
        self.heights = tuple(heights)

    def shift(self, origin: int, cell: int) -> None:
        """Move a marble, and update the record of this turn's pushes to match."""
        self.marbles[cell] = self.marbles.pop(origin)
        if self.pushes:
            self.pushes = tuple(
                (cell if pusher == origin else pusher, cell if pushed == origin else pushed)
                for pusher, pushed in self.pushes
            )

    def take(self, cell: int) -> Marble:
        """Take a marble off the board."""
        self.pushes = tuple(push for push in self.pushes if cell not in push)
        return self.marbles.pop(cell)
