"""A fast generator of the legal steps.

`moves.refusal` states the same rules with their reasons. A test checks that the two agree.
"""

from functools import lru_cache
from typing import NamedTuple

from rules.hexalt import building, walking
from rules.hexalt.actions import END, PLACE, UNSINK, Action, Verb
from rules.hexalt.board import NOWHERE, TALLEST, Board
from rules.hexalt.state import DOME_COST, EXALT_COST, REACTOR_HEIGHT, GameState, Player


class ActionTable(NamedTuple):
    """A board's actions, made in advance: making one costs more than checking that it is legal."""

    sails: list[Action]
    builds: list[Action]
    walks: list[dict[int, Action]]
    """The walk from each hex to each of its neighbours."""
    inland: list[frozenset[int]]
    """Each hex's neighbours that are off the rim."""


@lru_cache(maxsize=16)
def action_table(board: Board) -> ActionTable:
    cells = range(len(board.hexes))
    return ActionTable(
        [Action(Verb.SAIL, cell) for cell in cells],
        [Action(Verb.BUILD, cell) for cell in cells],
        [{n: Action(Verb.WALK, n, cell) for n in board.neighbours[cell]} for cell in cells],
        [frozenset(board.neighbours[cell]) - board.rim for cell in cells],
    )


def steps(state: GameState) -> list[Action]:
    """The legal steps, in order: boat, marbles, tiles, purchases and the end of the turn."""
    if not state.moves:
        return [END]
    board, heights, marbles, seat = state.board, state.heights, state.marbles, state.turn
    player, (sails, builds, walks, inland) = state.players[seat], action_table(board)
    taken = [*marbles]
    for other in state.players:
        taken += other.boat, other.reactor

    found, aboard = [], marbles.get(player.boat)
    if player.sunk:
        found.append(UNSINK)
    elif not (aboard and aboard.domed):
        if player.reserve and not (aboard and aboard.exalted):
            found.append(PLACE)
        for near in board.neighbours[player.boat]:
            if not heights[near] and near not in taken:
                found.append(sails[near])

    mine = state.marbles_of(seat)
    around: set[int] = set()
    own_boat = NOWHERE if player.sunk else player.boat
    for cell in mine:
        _, exalted, domed = marbles[cell]
        around |= inland[cell]
        if domed or (exalted and cell == player.reactor):
            continue
        for near, walk in walks[cell].items():
            if near in marbles:
                if heights[near] and near not in mine:
                    push = Action(Verb.PUSH, near, cell)
                    found += [] if walking.push_refusal(state, push) else [push]
            elif near == own_boat or (
                heights[near] and not (exalted and near in taken and near != player.reactor)
            ):
                found.append(walk)

    sites = sorted(around.difference(taken))
    for cell in sites if state.supply else ():
        height = heights[cell]
        if not height:
            if not building.trapped_by(state, cell):
                found.append(builds[cell])
        elif height < TALLEST and min(board.ring[cell](heights)) >= height:
            found.append(builds[cell])
    if player.reactor == NOWHERE:
        found += [Action(Verb.REACTOR, cell) for cell in sites if heights[cell] == REACTOR_HEIGHT]
    if player.uranium:
        found += _purchases(state, player, mine)
    found.append(END)
    return found


def _purchases(state: GameState, player: Player, mine: list[int]) -> list[Action]:
    found, seat = [], state.turn
    if player.uranium >= EXALT_COST and state.exalted_of(seat) is None:
        found += [Action(Verb.EXALT, c) for c in mine if state.reactor_at(c) in (None, seat)]
    if player.uranium >= DOME_COST and state.dome_of(seat) is None:
        found += [Action(Verb.DOME, cell) for cell in mine]
    return found
