"""A game just before a roll, or at its end, in the words that a player would use to set it up."""

from dataclasses import dataclass

from rules.core.contract import OVER
from rules.core.errors import possible
from rules.hexalt.board import NOWHERE, TALLEST, Board
from rules.hexalt.building import way_out
from rules.hexalt.events import Ground
from rules.hexalt.table import REACTOR_HEIGHT, Marble, Phase, Player, Table
from rules.hexalt.walking import ground


@dataclass(frozen=True, kw_only=True)
class Seat:
    boat: str | None
    sunk: bool
    reserve: int
    marbles: list[str]
    exalted: str | None
    dome: str | None
    reactor: str | None
    uranium_on_reactor: int
    uranium: int
    height_glory: int
    bounty_glory: int


@dataclass(frozen=True, kw_only=True)
class Position:
    round: int
    turn: int
    over: bool
    supply: int
    stacks: dict[str, int]
    players: list[Seat]


def write(table: Table) -> Position:
    board = table.board
    return Position(
        round=table.round,
        turn=table.turn,
        over=table.phase is Phase.OVER,
        supply=table.supply,
        stacks={board.name(cell): height for cell, height in enumerate(table.heights) if height},
        players=[
            Seat(
                boat=_name(board, player.boat),
                sunk=player.sunk,
                reserve=player.reserve,
                marbles=[board.name(cell) for cell in table.marbles_of(seat)],
                exalted=_name(board, table.exalted_of(seat)),
                dome=_name(board, table.dome_of(seat)),
                reactor=_name(board, player.reactor),
                uranium_on_reactor=player.waiting,
                uranium=player.uranium,
                height_glory=player.height_glory,
                bounty_glory=player.bounty_glory,
            )
            for seat, player in enumerate(table.players)
        ],
    )


def read(position: Position, table: Table) -> None:
    """Put a position's pieces on a fresh table, and check that a game could stand so."""
    board = table.board
    possible(len(position.players) == len(table.players), "it has the wrong number of players")
    stacks = {board.named(name): height for name, height in position.stacks.items()}
    table.heights = tuple(stacks.get(cell, 0) for cell in range(len(board.hexes)))
    table.round, table.turn, table.supply = position.round, position.turn, position.supply
    table.players = [_player(table, seat) for seat in position.players]
    for index, seat in enumerate(position.players):
        possible({seat.exalted, seat.dome} <= {None, *seat.marbles}, "a marble is missing")
        for name in seat.marbles:
            possible(board.named(name) not in table.marbles, "two marbles share a hex")
            marble = Marble(index, name == seat.exalted, name == seat.dome)
            table.marbles[board.named(name)] = marble
    if position.over:
        table.phase, table.actor = Phase.OVER, OVER
    _check_board(table)
    for index in range(len(table.players)):
        _check_player(table, index)
    _check_turn(table)


def _player(table: Table, seat: Seat) -> Player:
    return Player(
        boat=NOWHERE if seat.boat is None else table.board.named(seat.boat),
        reserve=seat.reserve,
        lost=table.house.marbles - seat.reserve - len(seat.marbles),
        sunk=seat.sunk,
        reactor=NOWHERE if seat.reactor is None else table.board.named(seat.reactor),
        waiting=seat.uranium_on_reactor,
        uranium=seat.uranium,
        height_glory=seat.height_glory,
        bounty_glory=seat.bounty_glory,
    )


def _check_board(table: Table) -> None:
    heights, board = table.heights, table.board
    pieces = [cell for p in table.players for cell in (p.boat, p.reactor) if cell != NOWHERE]
    box = table.house.supply + sum(board.island)
    possible(all(0 <= height <= TALLEST for height in heights), "a stack is too high or too low")
    possible(not any(heights[cell] for cell in board.rim), "there is land on the rim")
    possible(0 <= table.supply <= box - sum(heights), "its tiles are not those of the box")
    possible(len(pieces) == len(set(pieces)), "two boats or reactors share a hex")
    for cell, marble in table.marbles.items():
        trespassing = marble.exalted and table.reactor_at(cell) not in (None, marble.seat)
        possible(ground(table, cell) is not Ground.OCEAN, "a marble is in the ocean")
        possible(not trespassing, "an exalted marble is on a rival’s reactor")


def _check_player(table: Table, seat: int) -> None:
    player = table.players[seat]
    counts = (player.waiting, player.uranium, player.height_glory, player.bounty_glory)
    possible(min(player.reserve, *counts) >= 0, f"seat {seat} has less than none of something")
    possible(player.lost >= 0, f"seat {seat} has more than {table.house.marbles} marbles")
    possible(player.out != bool(table.marbles_left(seat)), f"seat {seat} is only half out")
    if not player.out:
        possible(not table.heights[player.boat], f"seat {seat} has its boat on land")
        possible(bool(way_out(table, player.boat)), f"seat {seat} has its boat trapped")
    if player.reactor == NOWHERE:
        possible(not player.waiting, f"seat {seat} has uranium on a reactor that is not built")
    else:
        on_stack = table.heights[player.reactor] == REACTOR_HEIGHT
        possible(on_stack, f"seat {seat} has its reactor off a {REACTOR_HEIGHT}-stack")


def _check_turn(table: Table) -> None:
    house, playing = table.house, [player for player in table.players if not player.out]
    possible(1 <= table.round <= house.last_round, f"there is no round {table.round}")
    possible(table.turn in range(len(table.players)), f"there is no seat {table.turn}")
    possible(bool(playing), "every player is out")
    won = len(playing) == 1 or any(house.goal and p.glory >= house.goal for p in playing)
    if table.phase is Phase.OVER:
        possible(won or table.round == house.last_round, "the game is over too soon")
    else:
        possible(not won, "the game goes on after a win")
        possible(not table.mover.out, "it is the turn of a player who is out")
        possible(table.dome_of(table.turn) is None, "a dome has not been lifted")


def _name(board: Board, cell: int | None) -> str | None:
    return None if cell is None or cell == NOWHERE else board.name(cell)
