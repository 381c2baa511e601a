"""The game state: Mars, the launchpad, the decks and what each colour holds."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, ParamSpec, Self

from rules.core.contract import CHANCE
from rules.core.events import NOBODY, Event, Events, Voice
from rules.core.language import _, shown
from rules.core.steps import Step, SteppedState
from rules.red_planet.actions import Action
from rules.red_planet.board import Board, Ship
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.pack import Resource

ROUNDS = 10
PRODUCTIONS = {5: 1, 8: 2, 10: 3}
"""After each of these rounds, every zone yields this many tokens."""
ASTRONAUTS = 22
DESTINATION_TOKENS = 2
RESOURCE_TOKENS = {Resource.ICE: 5, Resource.CELERIUM: 3, Resource.SYLVANITE: 3}

HIDDEN = -1
"""An event card that the viewer cannot see."""

P = ParamSpec("P")
Pile = tuple[int, ...]


class Phase(StrEnum):
    SETUP = "setup"
    CHOOSING = "choosing"
    COUNTDOWN = "countdown"
    LANDING = "landing"
    PRODUCTION = "production"
    SCORING = "scoring"
    OVER = "over"


class Scored(NamedTuple):
    card: int
    points: int


class Placed(NamedTuple):
    """A discovery that lies on a zone."""

    card: int
    seen_by: tuple[int, ...]
    """The seats that have seen its face, beginning with the one that placed it."""
    face_up: bool = False


@dataclass(slots=True)
class Player:
    """What one colour holds, whether it is a seat's own or a neutral one."""

    hand: tuple[Character, ...] = CHARACTERS
    """The hand is public, so a chosen character stays in it until it is revealed."""
    chosen: Character | None = None
    revealed: Character | None = None
    """This round's character, once it is face up."""
    supply: int = ASTRONAUTS
    lost: int = 0
    """Astronauts in the Memorial."""
    tokens: tuple[int, ...] = (0, 0, 0)
    """The number of tokens of each resource."""
    cards: Pile = ()
    """Secret events, in the order kept. The first is the starting mission."""
    offered: Pile = ()
    """Events just drawn, of which one will be kept."""
    discarded: Pile = ()
    played: Pile = ()
    """Discoveries and actions that have resolved, face up."""
    scored: tuple[Scored, ...] = ()
    """The secret cards that the final scoring has revealed so far."""
    monopoly: int = 0
    bonus: int = 0
    """The points that the final scoring has given for discoveries on zones."""
    returned: int | None = None
    """The mission put back at setup, which no rival can have begun with. Only its player knows."""

    def copy(self) -> "Player":
        return Player(
            self.hand,
            self.chosen,
            self.revealed,
            self.supply,
            self.lost,
            self.tokens,
            self.cards,
            self.offered,
            self.discarded,
            self.played,
            self.scored,
            self.monopoly,
            self.bonus,
            self.returned,
        )

    @property
    def spent(self) -> list[Character]:
        return [character for character in CHARACTERS if character not in self.hand]

    def gain(self, resource: Resource, count: int) -> None:
        self.tokens = _plus(self.tokens, resource, count)


@dataclass(slots=True)
class GameState(SteppedState[Action]):
    """The data that the steps work on. `RedPlanetState` adds the engine's contract to it.

    Pieces belong to colours, and so does the `seat` of a step or an event. Each seat has the colour
    of its own number. Any further colours are neutral, and `decider` names the seat that runs each.
    """

    board: Board
    seats: range
    players: list[Player]
    astronauts: list[tuple[int, ...]]
    """For each zone, how many each colour has there."""
    resources: list[Resource | None]
    """None while face down. A token is drawn only when it is revealed, so it cannot leak."""
    stock: list[int]
    """For each zone, the tokens that earlier productions have left there."""
    discoveries: list[Placed | None]
    docks: list[Ship | None]
    """A launched ship keeps its dock until it lands."""
    ship_deck: tuple[Ship, ...]
    event_deck: Pile
    used_ships: tuple[Ship, ...] = ()
    phase: Phase = Phase.SETUP
    round: int = 1
    first: int = 0
    starting_docks: tuple[int, ...] = ()
    """For each dock, the colour whose astronaut began there."""
    called: Character | None = None
    """The number that the countdown has reached."""
    acting: int | None = None
    """The colour whose character is acting."""
    pending: list[Step[Any, Action]] = field(default_factory=list)
    actor: int = CHANCE

    def copy(self) -> Self:
        return type(self)(
            self.board,
            self.seats,
            [player.copy() for player in self.players],
            self.astronauts.copy(),
            self.resources.copy(),
            self.stock.copy(),
            self.discoveries.copy(),
            self.docks.copy(),
            self.ship_deck,
            self.event_deck,
            self.used_ships,
            self.phase,
            self.round,
            self.first,
            self.starting_docks,
            self.called,
            self.acting,
            self.pending.copy(),
            self.actor,
        )

    def run(self, events: Events = None) -> None:
        SteppedState.run(self, events)
        if self.actor >= len(self.seats):
            self.actor = self.decider(self.actor)

    def chance(self) -> tuple[str, int]:
        kind, colour = SteppedState.chance(self)
        return kind, colour if colour == NOBODY else self.decider(colour)

    @property
    def colours(self) -> range:
        return range(len(self.players))

    def decider(self, colour: int) -> int:
        return colour % len(self.seats)

    def is_neutral(self, colour: int) -> bool:
        return colour >= len(self.seats)

    def asking(self, voice: Voice, colour: int, question: str, doing: str) -> str:
        """A prompt for a decision that is made for a colour."""
        if self.is_neutral(colour):
            question = _("For your neutral colour: {question}").format(question=question)
        name = voice.names[decider := self.decider(colour)]
        activity = doing.format(name=name)
        if self.is_neutral(colour):
            activity = _("{activity} for their neutral colour").format(activity=activity)
        return shown(question) if voice.listener == decider else activity

    def clockwise(self) -> list[int]:
        return [*range(self.first, len(self.players)), *range(self.first)]

    def docked(self) -> list[tuple[int, Ship]]:
        """Each dock whose ship has not lifted off, with that ship."""
        return [(dock, ship) for dock, ship in enumerate(self.docks) if ship and not ship.launched]

    def ship(self, dock: int) -> Ship:
        ship = self.docks[dock]
        assert ship is not None
        return ship

    def all_free_tokens(self) -> list[int]:
        """For each zone, its destination tokens that are on no ship."""
        free = [DESTINATION_TOKENS] * len(self.astronauts)
        for ship in self.docks:
            if ship and ship.token is not None:
                free[ship.token] -= 1
        return free

    def add(self, zone: int, seat: int, count: int = 1) -> None:
        self.astronauts[zone] = _plus(self.astronauts[zone], seat, count)

    def emit(
        self, events: Events, kind: Callable[P, Event], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Record an event. A search records none, and so is spared the cost of making it."""
        if events is not None:
            events.append(kind(*args, **kwargs))


def _plus(counts: tuple[int, ...], index: int, change: int) -> tuple[int, ...]:
    changed = list(counts)
    changed[index] += change
    return tuple(changed)


RedStep = Step[GameState, Action]
