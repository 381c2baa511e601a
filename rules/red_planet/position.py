"""The position that a save stores, at the start of a round or the end of the game."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rules.core.errors import possible
from rules.core.language import _
from rules.red_planet.board import UNKNOWN, Board, Ship
from rules.red_planet.characters import CHARACTERS
from rules.red_planet.pack import Mission, Resource, ZoneDiscovery, is_held
from rules.red_planet.state import (
    ASTRONAUTS,
    DESTINATION_TOKENS,
    PRODUCTIONS,
    RESOURCE_TOKENS,
    ROUNDS,
    GameState,
    Phase,
    Pile,
    Placed,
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
    stock: int = 0
    discovery: str | None = None
    seen_by: list[int] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class ShipCard:
    zone: str | None
    seats: int
    crew: list[int]
    token: str | None = None


@dataclass(frozen=True, kw_only=True)
class Position:
    round: int
    over: bool
    first_player: int
    starting_docks: list[int]
    players: list[Seat]
    zones: dict[str, Zone]
    docks: list[ShipCard | None]
    used_ships: list[ShipCard]


def write(state: GameState) -> Position:
    board = state.board

    def names(pile: Iterable[int]) -> list[str]:
        return [board.cards[card].name for card in pile]

    def card(ship: Ship) -> ShipCard:
        zone = None if ship.printed == UNKNOWN else board.zones[ship.printed]
        token = None if ship.token is None else board.zones[ship.token]
        return ShipCard(zone=zone, seats=ship.seats, crew=list(ship.crew), token=token)

    def zone(number: int) -> Zone:
        found, placed = state.resources[number], state.discoveries[number]
        return Zone(
            resource=None if found is None else found.title,
            astronauts=list(state.astronauts[number]),
            stock=state.stock[number],
            discovery=board.cards[placed.card].name if placed else None,
            seen_by=list(placed.seen_by) if placed else [],
        )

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
        zones={name: zone(number) for number, name in enumerate(board.zones)},
        docks=[card(ship) if ship else None for ship in state.docks] if any(state.docks) else [],
        used_ships=list(map(card, state.used_ships)),
    )


def read(position: Position, state: GameState) -> None:
    """Fill an empty state from a position, and check that the position is possible."""
    seats = list(state.colours)
    possible(len(position.players) == len(seats), _("it has the wrong number of players"))
    possible(
        1 <= position.round <= ROUNDS, _("the round is not 1 to {rounds}").format(rounds=ROUNDS)
    )
    possible(not position.over or position.round == ROUNDS, _("it is over before the last round"))
    possible(position.first_player in seats, _("the first player has no seat"))
    possible(sorted(position.starting_docks) == seats, _("not every seat has a starting dock"))
    state.round, state.first = position.round, position.first_player
    state.starting_docks = tuple(position.starting_docks)
    state.players = [_player(seat, state.board) for seat in position.players]
    _read_zones(position, state)
    _read_ships(position, state)
    _read_events(state)
    for seat, player in enumerate(state.players):
        fits = _spent_fits(position, state.board, player)
        possible(fits, _("a player's spent characters do not fit the round"))
        aboard = sum(ship.crew.count(seat) for _, ship in state.docked())
        landed = sum(counts[seat] for counts in state.astronauts)
        player.supply = ASTRONAUTS - player.lost - aboard - landed
        possible(
            player.supply >= 0,
            _("a player has more than {astronauts} astronauts").format(astronauts=ASTRONAUTS),
        )


def _spent_fits(position: Position, board: Board, player: Player) -> bool:
    if (recovery := board.edition.recovery_round) is not None:
        return len(player.spent) == (position.round - 1) % recovery + position.over
    has_recallers = set(board.recallers) <= set(player.hand)
    return has_recallers and len(player.spent) < position.round + position.over


def _player(seat: Seat, board: Board) -> Player:
    def pile(names: list[str]) -> Pile:
        return tuple(_find(name, [card.name for card in board.cards], "event") for name in names)

    spent = {CHARACTERS[_find(name, _CHARACTERS, "character")] for name in seat.spent}
    possible(sorted(seat.tokens) == sorted(_RESOURCES), _("a player's tokens are not of each kind"))
    possible(min(seat.lost, *seat.tokens.values()) >= 0, _("a player has a negative count"))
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
    possible(sorted(position.zones) == sorted(state.board.zones), _("its zones are not the map's"))
    zones = [position.zones[name] for name in state.board.zones]
    state.astronauts = [tuple(zone.astronauts) for zone in zones]
    for counts in state.astronauts:
        possible(len(counts) == len(state.players) and min(counts) >= 0, _("a zone is miscounted"))
    state.resources = [
        None if zone.resource is None else Resource(_find(zone.resource, _RESOURCES, "resource"))
        for zone in zones
    ]
    for resource, count in RESOURCE_TOKENS.items():
        possible(
            state.resources.count(resource) <= count,
            _("too many zones hold {resource}").format(resource=resource.title),
        )
    edition, names = state.board.edition, [card.name for card in state.board.cards]
    produced = sum(tokens for due, tokens in PRODUCTIONS.items() if due < position.round)
    for number, zone in enumerate(zones):
        unmined = zone.resource is None or position.over or not edition.tokens_carry_over
        possible(
            0 <= zone.stock <= (0 if unmined else produced), _("a zone's tokens are miscounted")
        )
        state.stock[number] = zone.stock
        unexplored = edition.arrival_reveals and zone.resource is None
        possible(not (unexplored and any(zone.astronauts)), _("an occupied zone is face down"))
        if zone.discovery is not None:
            card = _find(zone.discovery, names, "event")
            fits = number in state.board.outer and isinstance(
                state.board.cards[card], ZoneDiscovery
            )
            possible(
                fits,
                _("{discovery} cannot lie on {zone}").format(
                    discovery=zone.discovery, zone=state.board.zones[number]
                ),
            )
            seen = bool(zone.seen_by) and set(zone.seen_by) <= set(state.seats)
            possible(seen, _("a discovery was seen by no seat"))
            state.discoveries[number] = Placed(card, tuple(zone.seen_by), position.over)


def _read_ships(position: Position, state: GameState) -> None:
    def ship(card: ShipCard) -> Ship:
        zone = UNKNOWN if card.zone is None else _find(card.zone, state.board.zones, "zone")
        possible(len(card.crew) < card.seats, _("a full ship has not left"))
        possible(
            set(card.crew) <= set(state.colours), _("an astronaut on a ship belongs to no seat")
        )
        token = None if card.token is None else _find(card.token, state.board.zones, "zone")
        return Ship(zone, card.seats, tuple(card.crew), token)

    edition = state.board.edition
    possible(len(position.docks) in (0, len(state.docks)), _("the docks are miscounted"))
    state.docks[: len(position.docks)] = [ship(card) if card else None for card in position.docks]
    docked = [ship for _, ship in state.docked()]
    filled = (edition.ships_wait or not docked) if position.over else all(state.docks)
    possible(filled, _("the docks are miscounted"))
    too_many = _("over {destination_tokens} destination tokens name one zone").format(
        destination_tokens=DESTINATION_TOKENS
    )
    possible(min(state.all_free_tokens()) >= 0, too_many)
    adrift = any(ship.crew and ship.zone == UNKNOWN for ship in docked)
    possible(not (adrift and edition.boarder_sets_destination), _("a crew has no destination"))
    state.used_ships = tuple(sorted(ship(card).card for card in position.used_ships))
    out = Counter(ship.card for ship in (*docked, *state.used_ships))
    possible(out <= Counter(state.board.ships), _("it has a ship that the pack does not"))
    state.ship_deck = tuple(sorted((Counter(state.board.ships) - out).elements()))


def _read_events(state: GameState) -> None:
    faces = state.board.cards
    out = [card for p in state.players for card in p.cards + p.played + p.discarded]
    out += [placed.card for placed in state.discoveries if placed]
    possible(len(out) == len(set(out)), _("an event card is in two places"))
    state.event_deck = tuple(card for card in range(len(faces)) if card not in out)
    seated, neutrals = state.players[: len(state.seats)], state.players[len(state.seats) :]
    possible(not any(player.cards for player in neutrals), _("a neutral colour holds an event"))
    for player in seated:
        held = [faces[card] for card in player.cards]
        possible(bool(held) and isinstance(held[0], Mission), _("a player has no starting mission"))
        possible(all(map(is_held, held)), _("a discovery is held that resolves at once"))
    returned = {player.returned for player in state.players}
    possible(all(p.cards[0] not in returned for p in seated), _("a mission was dealt twice"))


def _find(name: str, names: Sequence[str], noun: str) -> int:
    possible(
        name in names, _("there is no {noun} called {name}").format(noun=noun, name=repr(name))
    )
    return names.index(name)
