"""The position that a save stores: the game at the start of a turn, with cards by name."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.errors import possible
from rules.core.hexes import connected
from rules.core.language import _
from rules.planet_hexx.board import BASE, COLONY, Galaxy, Tile
from rules.planet_hexx.pack import EDGES, Pack, Pile
from rules.planet_hexx.state import LAST_ROUND, GameState, Player, Stock


@dataclass(frozen=True, kw_only=True)
class LaidHex:
    card: str
    q: int
    r: int
    turn: int
    cubes: int
    orange: int


@dataclass(frozen=True, kw_only=True)
class Seat:
    mission: str
    uploads: list[str | None]
    ship: int
    landed: list[int]
    data: int
    hand: list[str]
    shown: list[str]


@dataclass(frozen=True, kw_only=True)
class Position:
    round: int
    first: int
    active: int
    over: bool
    galaxy: list[LaidHex]
    players: list[Seat]
    discards: list[str]
    """The deck is every hex that is nowhere else."""


def write(state: GameState) -> Position:
    assert state.first is not None

    def names(pile: Pile) -> list[str]:
        return [state.card(card).name for card in pile]

    def seat(player: Player) -> Seat:
        assert player.mission is not None
        return Seat(
            mission=player.mission.name,
            uploads=[None if card is None else state.card(card).name for card in player.uploads],
            ship=player.ship,
            landed=list(player.landed),
            data=player.data,
            hand=names(player.hand),
            shown=names(player.shown),
        )

    laid = zip(state.galaxy.tiles, state.stocks, strict=True)
    return Position(
        round=state.round,
        first=state.first,
        active=state.active,
        over=not state.pending,
        galaxy=[
            LaidHex(card=state.card(card).name, q=q, r=r, turn=turn, cubes=cubes, orange=orange)
            for (card, (q, r), turn), (cubes, orange) in laid
        ],
        players=list(map(seat, state.players)),
        discards=names(state.discards),
    )


def read(position: Position, state: GameState) -> None:
    """Put a position's pieces into a new state, and check that it could arise in a game."""
    pack, seats = state.pack, range(len(state.players))
    possible(len(position.players) == len(seats), _("it has the wrong number of players"))
    possible(
        1 <= position.round <= LAST_ROUND,
        _("there is no round {round}").format(round=position.round),
    )
    possible(
        position.first in seats and position.active in seats,
        _("the first or active player is not a seat"),
    )
    state.round, state.first, state.active = position.round, position.first, position.active
    tiles = [Tile(_number(pack, h.card), (h.q, h.r), h.turn) for h in position.galaxy]
    state.galaxy = Galaxy.of(pack, tiles)
    state.stocks = [Stock(laid.cubes, laid.orange) for laid in position.galaxy]
    state.players = [_player(pack, seat) for seat in position.players]
    state.discards = tuple(_number(pack, name) for name in position.discards)
    _check_galaxy(state)
    for seat in seats:
        _check_player(state, seat)
    possible(len({p.file for p in state.players}) == len(seats), _("two players share a file"))
    winners = sum(player.uploaded == EDGES for player in state.players)
    possible(winners <= position.over, _("play has gone on after a file was filled"))
    possible(
        not position.over or winners > 0 or state.round == LAST_ROUND,
        _("the game is over too soon"),
    )
    state.deck = _rest_of_deck(state)


def _player(pack: Pack, seat: Seat) -> Player:
    player = Player(
        uploads=tuple(None if name is None else _number(pack, name) for name in seat.uploads),
        ship=seat.ship,
        landed=tuple(seat.landed),
        data=seat.data,
        hand=_pile(pack, seat.hand),
        shown=_pile(pack, seat.shown),
    )
    for number, file in enumerate(pack.files):
        for mission in file.sides:
            if mission.name == seat.mission:
                player.file = number
                player.set_mission(mission)
    possible(
        player.mission is not None,
        _("the pack has no mission called {mission}").format(mission=repr(seat.mission)),
    )
    return player


def _check_galaxy(state: GameState) -> None:
    galaxy, pack = state.galaxy, state.pack
    starters = [design.name for design in galaxy.designs[BASE : COLONY + 1]]
    possible(starters == [pack.base, pack.colony], _("it does not begin with the starting hexes"))
    possible(len(galaxy.at) == len(galaxy.tiles), _("two hexes share a spot"))
    possible(connected(galaxy.at), _("the galaxy is in pieces"))
    apart = {planet for planet in galaxy.planets if state.design(planet).avoids_planets}
    possible(all(apart.isdisjoint(galaxy.exits[p]) for p in apart), _("two planets are neighbours"))
    for design, tile, stock in zip(galaxy.designs, galaxy.tiles, state.stocks, strict=True):
        possible(design.is_map, _("{design} is not a map hex").format(design=design.name))
        possible(
            tile.turn in design.turns(),
            _("{design} does not turn that way").format(design=design.name),
        )
        stocked = min(stock) >= 0 and (design.is_planet or not stock.data)
        possible(stocked, _("{design} cannot hold those cubes").format(design=design.name))


def _check_player(state: GameState, seat: int) -> None:
    player = state.players[seat]
    possible(
        0 <= player.ship < len(state.stocks),
        _("seat {seat} has its ship off the galaxy").format(seat=seat),
    )
    landings = len(player.landed) <= 2 and set(player.landed) <= set(state.galaxy.planets)
    possible(landings, _("seat {seat} cannot have landed there").format(seat=seat))
    possible(player.data >= 0, _("seat {seat} has a negative amount of data").format(seat=seat))
    possible(
        Counter(player.shown) <= Counter(player.hand),
        _("seat {seat} shows a hex it lacks").format(seat=seat),
    )
    possible(
        len(player.uploads) == EDGES,
        _("seat {seat} does not have {edges} edges").format(seat=seat, edges=EDGES),
    )
    edges = zip(player.uploads, player.edges, strict=True)
    matched = all(card is None or state.card(card).type is edge for card, edge in edges)
    possible(matched, _("seat {seat} has a hex on an edge of another type").format(seat=seat))


def _rest_of_deck(state: GameState) -> Pile:
    deck = Counter(state.pack.deck())
    deck.subtract(tile.card for tile in state.galaxy.tiles[COLONY + 1 :])
    deck.subtract(state.discards)
    for player in state.players:
        deck.subtract(card for card in player.hand + player.uploads if card is not None)
    for card, count in deck.items():
        possible(
            count >= 0, _("it has more of {card} than the pack").format(card=state.card(card).name)
        )
    return tuple(sorted(deck.elements()))


def _pile(pack: Pack, names: Iterable[str]) -> Pile:
    return tuple(sorted(_number(pack, name) for name in names))


def _number(pack: Pack, name: str) -> int:
    possible(
        any(card.name == name for card in pack.cards),
        _("the pack has no hex called {name}").format(name=repr(name)),
    )
    return pack.number(name)
