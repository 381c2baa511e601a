"""The game state: the players' pieces and cards, and the Compiler Stack."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Self

from rules.core.contract import CHANCE
from rules.core.events import Events
from rules.core.steps import Step, SteppedState
from rules.helios import levels
from rules.helios.actions import Action
from rules.helios.board import Board
from rules.helios.cards import ACTION_DECK, DAMAGE_CARDS, Card, Pile
from rules.helios.events import Fizzled, Obstacle
from rules.helios.factions import Faction
from rules.helios.levels import Track

ROUNDS = 5
TURNS = 5
CUBES = 10


class Phase(StrEnum):
    SETUP = "setup"
    PLANNING = "planning"
    OPERATIONS = "operations"
    OVER = "over"


class StackEntry(NamedTuple):
    """A card on the Compiler Stack."""

    seat: int
    card: Card
    face_down: bool = False
    fizzled: bool = False


@dataclass(slots=True)
class Player:
    ship: int
    military: int = 1
    technology: int = 1
    faction: Faction | None = None
    colonies: tuple[int, ...] = ()
    """The planet under each cube, sorted. A planet with two cubes is listed twice."""
    hand: Pile = ()
    deck: Pile = ACTION_DECK
    spent: Pile = ()
    """Invasion cards used in defence. They return next round."""
    jettisoned: Pile = ()
    hits: int = 0
    """Damage cards ever taken. Rivals cannot tell how many were jettisoned since."""
    new_damage: int = 0
    """Damage taken this round, which joins the deck at the next shuffle."""
    has_ruse: bool = True
    has_recon: bool = True

    def copy(self) -> "Player":
        return Player(
            self.ship,
            self.military,
            self.technology,
            self.faction,
            self.colonies,
            self.hand,
            self.deck,
            self.spent,
            self.jettisoned,
            self.hits,
            self.new_damage,
            self.has_ruse,
            self.has_recon,
        )

    def level(self, track: Track) -> int:
        return self.technology if track is Track.TECHNOLOGY else self.military

    def ceiling(self, track: Track) -> int:
        capped = track is Track.MILITARY and self.technology < levels.WEAPONS_ENGINEERING
        return levels.MILITARY_CAP if capped else levels.TOP_LEVEL

    def advanced(self, card: Card) -> bool:
        need = levels.ADVANCED.get(card)
        return need is not None and self.level(need[0]) >= need[1]

    @property
    def movement(self) -> int:
        return levels.MOVEMENT[self.technology]

    @property
    def hand_size(self) -> int:
        larger = levels.LARGER_HAND
        return levels.STARTING_HAND + (self.military >= larger) + (self.technology >= larger)

    @property
    def shielded(self) -> bool:
        return self.technology >= levels.SHIELDS

    @property
    def has_battlestations(self) -> bool:
        """Whether Mars's ability is active, so that a flight settles or invades where it ends."""
        return self.faction is Faction.MARS and self.military >= levels.FACTION_LEVEL

    @property
    def supply(self) -> int:
        return CUBES - len(self.colonies)

    @property
    def damage(self) -> int:
        return self.hits - self.jettisoned.count(Card.DAMAGE)


@dataclass(slots=True)
class GameState(SteppedState[Action]):
    """The data that the rules work on. `HeliosState` adds the rest of the engine's contract."""

    board: Board
    players: list[Player]
    phase: Phase = Phase.SETUP
    round: int = 1
    turns_taken: int = 0
    """Planning turns finished this round, by all seats together."""
    initiative: tuple[int, ...] = ()
    first_initiative: tuple[int, ...] = ()
    arrivals: tuple[int, ...] = ()
    """The seats by when their Military last rose, latest first. This breaks initiative ties."""
    stack: tuple[StackEntry, ...] = ()
    turned: int = 0
    """How many cards of the stack have been turned over. The last of them is resolving."""
    at_boundary: bool = False
    """Whether the pending decision is the first of a planning turn or of a card."""
    pending: list[Step[Any, Action]] = field(default_factory=list)
    actor: int = CHANCE
    empty_turns: tuple[int, ...] = field(default=(), compare=False)
    """This round's turns that stacked no card. No rule reads it, so a position leaves it out."""

    def copy(self) -> Self:
        return type(self)(
            self.board,
            [player.copy() for player in self.players],
            self.phase,
            self.round,
            self.turns_taken,
            self.initiative,
            self.first_initiative,
            self.arrivals,
            self.stack,
            self.turned,
            self.at_boundary,
            self.pending.copy(),
            self.actor,
            self.empty_turns,
        )

    @property
    def turn(self) -> int:
        return min(self.turns_taken // len(self.players) + 1, TURNS)

    @property
    def damage_left(self) -> int:
        return DAMAGE_CARDS - sum(player.hits for player in self.players)

    def rivals(self, seat: int) -> list[int]:
        return [other for other in range(len(self.players)) if other != seat]

    def rival_ships(self, seat: int) -> set[int]:
        return {player.ship for other, player in enumerate(self.players) if other != seat}

    def owner(self, cell: int) -> int | None:
        for seat, player in enumerate(self.players):
            if cell in player.colonies:
                return seat
        return None

    def unoccupied(self, cell: int, seat: int) -> bool:
        """Whether a hex is a planet with no colony and no ship of the seat's rivals."""
        if cell not in self.board.sectors:
            return False
        for other, player in enumerate(self.players):
            if cell in player.colonies or (cell == player.ship and other != seat):
                return False
        return True

    def restack(self, entry: StackEntry) -> None:
        """Replace the card that is resolving."""
        self.stack = (*self.stack[: self.turned - 1], entry, *self.stack[self.turned :])

    def fizzle(self, obstacle: Obstacle, events: Events, had: int = 0, faced: int = 0) -> None:
        """Mark the card that is resolving as unable to do anything."""
        entry = self.stack[self.turned - 1]
        self.restack(entry._replace(fizzled=True))
        if events is not None:
            events.append(Fizzled(entry.seat, entry.card, obstacle, had, faced))


HeliosStep = Step[GameState, Action]
