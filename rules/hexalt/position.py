"""The position that a save stores, either just before a roll or at the end of the game."""

from dataclasses import dataclass

from rules.core.contract import OVER
from rules.core.errors import possible
from rules.core.language import _
from rules.hexalt.board import NOWHERE, TALLEST, Board
from rules.hexalt.building import way_out
from rules.hexalt.events import Ground
from rules.hexalt.state import REACTOR_HEIGHT, GameState, Marble, Phase, Player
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


def write(state: GameState) -> Position:
    board = state.board
    return Position(
        round=state.round,
        turn=state.turn,
        over=state.phase is Phase.OVER,
        supply=state.supply,
        stacks={board.name(cell): height for cell, height in enumerate(state.heights) if height},
        players=[
            Seat(
                boat=_name(board, player.boat),
                sunk=player.sunk,
                reserve=player.reserve,
                marbles=[board.name(cell) for cell in state.marbles_of(seat)],
                exalted=_name(board, state.exalted_of(seat)),
                dome=_name(board, state.dome_of(seat)),
                reactor=_name(board, player.reactor),
                uranium_on_reactor=player.waiting,
                uranium=player.uranium,
                height_glory=player.height_glory,
                bounty_glory=player.bounty_glory,
            )
            for seat, player in enumerate(state.players)
        ],
    )


def read(position: Position, state: GameState) -> None:
    """Put a position's pieces into a new game's state, and check that the result is possible."""
    board = state.board
    possible(len(position.players) == len(state.players), _("it has the wrong number of players"))
    stacks = {board.named(name): height for name, height in position.stacks.items()}
    state.heights = tuple(stacks.get(cell, 0) for cell in range(len(board.hexes)))
    state.round, state.turn, state.supply = position.round, position.turn, position.supply
    state.players = [_player(state, seat) for seat in position.players]
    for index, seat in enumerate(position.players):
        possible({seat.exalted, seat.dome} <= {None, *seat.marbles}, _("a marble is missing"))
        for name in seat.marbles:
            possible(board.named(name) not in state.marbles, _("two marbles share a hex"))
            marble = Marble(index, name == seat.exalted, name == seat.dome)
            state.marbles[board.named(name)] = marble
    if position.over:
        state.phase, state.actor = Phase.OVER, OVER
    _check_board(state)
    for index in range(len(state.players)):
        _check_player(state, index)
    _check_turn(state)


def _player(state: GameState, seat: Seat) -> Player:
    return Player(
        boat=NOWHERE if seat.boat is None else state.board.named(seat.boat),
        reserve=seat.reserve,
        lost=state.house.marbles - seat.reserve - len(seat.marbles),
        sunk=seat.sunk,
        reactor=NOWHERE if seat.reactor is None else state.board.named(seat.reactor),
        waiting=seat.uranium_on_reactor,
        uranium=seat.uranium,
        height_glory=seat.height_glory,
        bounty_glory=seat.bounty_glory,
    )


def _check_board(state: GameState) -> None:
    heights, board = state.heights, state.board
    pieces = [cell for p in state.players for cell in (p.boat, p.reactor) if cell != NOWHERE]
    box = state.house.supply + sum(board.island)
    possible(all(0 <= height <= TALLEST for height in heights), _("a stack is too high or too low"))
    possible(not any(heights[cell] for cell in board.rim), _("there is land on the rim"))
    possible(0 <= state.supply <= box - sum(heights), _("its tiles are not those of the box"))
    possible(len(pieces) == len(set(pieces)), _("two boats or reactors share a hex"))
    for cell, marble in state.marbles.items():
        trespassing = marble.exalted and state.reactor_at(cell) not in (None, marble.seat)
        possible(ground(state, cell) is not Ground.OCEAN, _("a marble is in the ocean"))
        possible(not trespassing, _("an exalted marble is on a rival’s reactor"))


def _check_player(state: GameState, seat: int) -> None:
    player = state.players[seat]
    counts = (player.waiting, player.uranium, player.height_glory, player.bounty_glory)
    possible(
        min(player.reserve, *counts) >= 0,
        _("seat {seat} has less than none of something").format(seat=seat),
    )
    possible(
        player.lost >= 0,
        _("seat {seat} has more than {marbles} marbles").format(
            seat=seat, marbles=state.house.marbles
        ),
    )
    possible(
        player.out != bool(state.marbles_left(seat)),
        _("seat {seat} is only half out").format(seat=seat),
    )
    if not player.out:
        possible(
            not state.heights[player.boat], _("seat {seat} has its boat on land").format(seat=seat)
        )
        possible(
            bool(way_out(state, player.boat)),
            _("seat {seat} has its boat trapped").format(seat=seat),
        )
    if player.reactor == NOWHERE:
        possible(
            not player.waiting,
            _("seat {seat} has uranium on a reactor that is not built").format(seat=seat),
        )
    else:
        on_stack = state.heights[player.reactor] == REACTOR_HEIGHT
        possible(
            on_stack,
            _("seat {seat} has its reactor off a {reactor_height}-stack").format(
                seat=seat, reactor_height=REACTOR_HEIGHT
            ),
        )


def _check_turn(state: GameState) -> None:
    house, playing = state.house, [player for player in state.players if not player.out]
    possible(
        1 <= state.round <= house.last_round,
        _("there is no round {round}").format(round=state.round),
    )
    possible(
        state.turn in range(len(state.players)),
        _("there is no seat {turn}").format(turn=state.turn),
    )
    possible(bool(playing), _("every player is out"))
    won = len(playing) == 1 or any(house.goal and p.glory >= house.goal for p in playing)
    if state.phase is Phase.OVER:
        possible(won or state.round == house.last_round, _("the game is over too soon"))
    else:
        possible(not won, _("the game goes on after a win"))
        possible(not state.mover.out, _("it is the turn of a player who is out"))
        possible(state.dome_of(state.turn) is None, _("a dome has not been lifted"))


def _name(board: Board, cell: int | None) -> str | None:
    return None if cell is None or cell == NOWHERE else board.name(cell)
