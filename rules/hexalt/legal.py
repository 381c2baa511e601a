"""A fast generator of the legal steps.

`moves.refusal` states the same rules with their reasons. A test checks that the two agree.
"""

from functools import lru_cache
from typing import NamedTuple

from rules.hexalt import walking
from rules.hexalt.actions import END, PLACE, UNSINK, Action, Verb
from rules.hexalt.board import NOWHERE, TALLEST, Board
from rules.hexalt.building import is_strait, trapped_by
from rules.hexalt.state import DOME_COST, EXALT_COST, REACTOR_HEIGHT, GameState


class ActionTable(NamedTuple):
    """A board's actions, made in advance: making one costs more than checking that it is legal."""

    sails: list[Action]
    builds: list[Action]
    reactors: list[Action]
    exalts: list[Action]
    domes: list[Action]
    walks: list[dict[int, Action]]
    """The walk from each hex to each of its neighbours."""
    pushes: list[dict[int, Action]]
    inland: list[frozenset[int]]
    """Each hex's neighbours that are off the rim."""


@lru_cache(maxsize=16)
def action_table(board: Board) -> ActionTable:
    cells = range(len(board.hexes))

    def on_each(verb: Verb) -> list[Action]:
        return [Action(verb, cell) for cell in cells]

    def from_each(verb: Verb) -> list[dict[int, Action]]:
        return [{n: Action(verb, n, cell) for n in board.neighbours[cell]} for cell in cells]

    return ActionTable(
        sails=on_each(Verb.SAIL),
        builds=on_each(Verb.BUILD),
        reactors=on_each(Verb.REACTOR),
        exalts=on_each(Verb.EXALT),
        domes=on_each(Verb.DOME),
        walks=from_each(Verb.WALK),
        pushes=from_each(Verb.PUSH),
        inland=[frozenset(board.neighbours[cell]) - board.rim for cell in cells],
    )


def steps(state: GameState) -> list[Action]:
    """The legal steps, in order: boat, marbles, tiles, purchases and the end of the turn.

    The player must have a move left.
    """
    board, heights, marbles, seat = state.board, state.heights, state.marbles, state.turn
    player, table = state.players[seat], action_table(board)
    sails, builds, reactors, _, _, walks, pushes, inland = table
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
                if not (
                    near in mine
                    or walking.anchored_refusal(state, near)
                    or walking.blocked_push(state, cell, near)
                ):
                    found.append(pushes[cell][near])
            elif near == own_boat or (
                heights[near] and not (exalted and near in taken and near != player.reactor)
            ):
                found.append(walk)

    around.difference_update(taken)
    sites, ring = sorted(around), board.ring
    for cell in sites if state.supply else ():
        height = heights[cell]
        if not height:
            if not (is_strait(ring[cell](heights)) and trapped_by(state, cell)):
                found.append(builds[cell])
        elif height < TALLEST and min(ring[cell](heights)) >= height:
            found.append(builds[cell])
    if player.reactor == NOWHERE:
        for cell in sites:
            if heights[cell] == REACTOR_HEIGHT:
                found.append(reactors[cell])
    if player.uranium and mine:
        found += _purchases(state, table, mine)
    found.append(END)
    return found


def _purchases(state: GameState, table: ActionTable, mine: list[int]) -> list[Action]:
    found, seat = [], state.turn
    uranium = state.players[seat].uranium
    exalted = domed = False
    for cell in mine:
        _, is_exalted, is_domed = state.marbles[cell]
        exalted, domed = exalted or is_exalted, domed or is_domed
    if uranium >= EXALT_COST and not exalted:
        found += [table.exalts[c] for c in mine if state.reactor_at(c) in (None, seat)]
    if uranium >= DOME_COST and not domed:
        found += map(table.domes.__getitem__, mine)
    return found
