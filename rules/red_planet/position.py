"""The position that a save stores, at the start of a round or the end of the game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules.core.errors import possible
from rules.red_planet.board import UNKNOWN, Board, Ship
from rules.red_planet.characters import CHARACTERS
from rules.red_planet.pack import Mission, Resource, is_instant
from rules.red_planet.state import (
    ASTRONAUTS,
    RECOVERY_ROUND,
    RESOURCE_TOKENS,
    ROUNDS,
    GameState,
    Phase,
    Pile,
    Player,
)

_RESOURCES = [resource.title for resource in Resource]
_CHARACTERS = [character.title for character in CHARACTERS]


@dataclass(frozen=True, kw_only=True)
class Seat:
    spent: list[str]
    lost: int
    tokens: dict[str, int]
    cards: list[str]
    played: list[str]
    discarded: list[str]
    returned: str | None = None


@dataclass(frozen=True, kw_only=True)
class Zone:
    resource: str | None
    astronauts: list[int]


@dataclass(frozen=True, kw_only=True)
class ShipCard:
    zone: str | None
    seats: int
    crew: list[int]


@dataclass(frozen=True, kw_only=True)
class Position:
    round: int
    over: bool
    first_player: int
    starting_docks: list[int]
    players: list[Seat]
    zones: dict[str, Zone]
    docks: list[ShipCard]
    used_ships: list[ShipCard]


def write(state: GameState) -> Position:
    board = state.board

    def names(pile: Iterable[int]) -> list[str]:
        return [board.cards[card].name for card in pile]

    def card(ship: Ship) -> ShipCard:
        zone = None if ship.printed == UNKNOWN else board.zones[ship.printed]
        return ShipCard(zone=zone, seats=ship.seats, crew=list(ship.crew))

    return Position(
        round=state.round,
        over=state.phase is Phase.OVER,
        first_player=state.first,
        starting_docks=list(state.starting_docks),
        players=[
            Seat(
                spent=[character.title for character in player.spent],
                lost=player.lost,
                tokens=dict(zip(_RESOURCES, player.tokens, strict=True)),
                cards=names(player.cards or (card for card, _ in player.scored)),
                played=names(player.played),
                discarded=names(player.discarded),
                returned=None if player.returned is None else board.cards[player.returned].name,
            )
            for player in state.players
        ],
        zones={
            name: Zone(resource=None if found is None else found.title, astronauts=list(counts))
            for name, found, counts in zip(
                board.zones, state.resources, state.astronauts, strict=True
            )
        },
        docks=[card(ship) for ship in state.docks if ship],
        used_ships=list(map(card, state.used_ships)),
    )


def read(position: Position, state: GameState) -> None:
    """Fill an empty state from a position, and check that the position is possible."""
    seats = list(state.seats)
    possible(len(position.players) == len(seats), "it has the wrong number of players")
    possible(1 <= position.round <= ROUNDS, f"the round is not 1 to {ROUNDS}")
    possible(not position.over or position.round == ROUNDS, "it is over before the last round")
    possible(position.first_player in seats, "the first player has no seat")
    possible(sorted(position.starting_docks) == seats, "not every seat has a starting dock")
    state.round, state.first = position.round, position.first_player
    state.starting_docks = tuple(position.starting_docks)
    state.players = [_player(seat, state.board) for seat in position.players]
    _read_zones(position, state)
    _read_ships(position, state)
    _read_events(state)
    played = (position.round - 1) % RECOVERY_ROUND + position.over
    for seat, player in enumerate(state.players):
        possible(len(player.spent) == played, "a player's spent characters do not fit the round")
        aboard = sum(ship.crew.count(seat) for _, ship in state.docked())
        landed = sum(counts[seat] for counts in state.astronauts)
        player.supply = ASTRONAUTS - player.lost - aboard - landed
        possible(player.supply >= 0, f"a player has more than {ASTRONAUTS} astronauts")


def _player(seat: Seat, board: Board) -> Player:
    def pile(names: list[str]) -> Pile:
        return tuple(_find(name, [card.name for card in board.cards], "event") for name in names)

    spent = {CHARACTERS[_find(name, _CHARACTERS, "character")] for name in seat.spent}
    possible(sorted(seat.tokens) == sorted(_RESOURCES), "a player's tokens are not of each kind")
    possible(min(seat.lost, *seat.tokens.values()) >= 0, "a player has a negative count")
    return Player(
        hand=tuple(character for character in CHARACTERS if character not in spent),
        lost=seat.lost,
        tokens=tuple(seat.tokens[name] for name in _RESOURCES),
        cards=pile(seat.cards),
        played=pile(seat.played),
        discarded=pile(seat.discarded),
        returned=None if seat.returned is None else pile([seat.returned])[0],
    )


def _read_zones(position: Position, state: GameState) -> None:
    possible(sorted(position.zones) == sorted(state.board.zones), "its zones are not the map's")
    zones = [position.zones[name] for name in state.board.zones]
    state.astronauts = [tuple(zone.astronauts) for zone in zones]
    for counts in state.astronauts:
        possible(len(counts) == len(state.players) and min(counts) >= 0, "a zone is miscounted")
    state.resources = [
        None if zone.resource is None else Resource(_find(zone.resource, _RESOURCES, "resource"))
        for zone in zones
    ]
    for resource, count in RESOURCE_TOKENS.items():
        possible(state.resources.count(resource) <= count, f"too many zones hold {resource.title}")


def _read_ships(position: Position, state: GameState) -> None:
    def ship(card: ShipCard) -> Ship:
        zone = UNKNOWN if card.zone is None else _find(card.zone, state.board.zones, "zone")
        possible(len(card.crew) < card.seats, "a full ship has not left")
        possible(set(card.crew) <= set(state.seats), "an astronaut on a ship belongs to no seat")
        return Ship(zone, card.seats, tuple(card.crew))

    docked = list(map(ship, position.docks))
    possible(len(docked) == (0 if position.over else len(state.docks)), "the docks are miscounted")
    state.docks[: len(docked)] = docked
    state.used_ships = tuple(sorted(ship(card).card for card in position.used_ships))
    out = Counter(ship.card for ship in (*docked, *state.used_ships))
    possible(out <= Counter(state.board.ships), "it has a ship that the pack does not")
    state.ship_deck = tuple(sorted((Counter(state.board.ships) - out).elements()))


def _read_events(state: GameState) -> None:
    faces = state.board.cards
    out = [card for p in state.players for card in p.cards + p.played + p.discarded]
    possible(len(out) == len(set(out)), "an event card is in two places")
    state.event_deck = tuple(card for card in range(len(faces)) if card not in out)
    for player in state.players:
        held = [faces[card] for card in player.cards]
        possible(bool(held) and isinstance(held[0], Mission), "a player has no starting mission")
        possible(not any(map(is_instant, held)), "a discovery is held that resolves at once")
    returned = {player.returned for player in state.players}
    possible(all(p.cards[0] not in returned for p in state.players), "a mission was dealt twice")


def _find(name: str, names: Sequence[str], noun: str) -> int:
    possible(name in names, f"there is no {noun} called {name!r}")
    return names.index(name)
