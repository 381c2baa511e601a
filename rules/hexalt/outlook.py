"""Facts for the screen: what blocks a build, who is in danger, and the way to a launch."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.hexalt import building, glory, launch, moves, plans, reactors, turns, walking
from rules.hexalt.actions import PLACE, ROLLS, Action, Verb
from rules.hexalt.board import NOWHERE
from rules.hexalt.events import Ground
from rules.hexalt.routes import Routes
from rules.hexalt.table import EXALT_COST, REACTOR_HEIGHT, Phase, Table

_MOST_MOVES = max(sum(roll.dice) for roll in ROLLS)


class Obstacle(NamedTuple):
    """Why a tile cannot be built on a hex, and what to point at."""

    reason: str
    too_low: tuple[int, ...] = ()
    """The neighbours that must be built up first."""
    ways_out: tuple[tuple[int, ...], ...] = ()
    """For each boat that it would trap, the path from that boat through the hex to the rim."""


class Milestone(NamedTuple):
    label: str
    done: bool
    advice: str
    """How to get there, in a sentence."""


class Exposure(NamedTuple):
    odds: float
    """The share of rolls that are enough."""
    rival: int


def obstacle(table: Table, cell: int) -> Obstacle | None:
    """What keeps the player whose turn it is from building on a hex, if anything does."""
    reason = moves.refusal(table, Action(Verb.BUILD, cell))
    if reason == building.UNSUPPORTED:
        return Obstacle(reason, too_low=tuple(building.too_low(table, cell)))
    if reason == building.TRAPS_A_BOAT:
        boats = (table.players[seat].boat for seat in building.trapped_by(table, cell))
        return Obstacle(reason, ways_out=tuple(building.way_out(table, boat) for boat in boats))
    return Obstacle(reason) if reason else None


def reach_odds(distance: int) -> float:
    """The chance that at least one of two dice shows this much."""
    return sum(max(roll.dice) >= distance for roll in ROLLS) / len(ROLLS)


def launch_range(table: Table, seat: int) -> dict[int, float]:
    """Where the seat's launch could land, each hex with the chance that the dice reach it.

    Empty unless its exalted marble stands on its reactor, and it has a turn to come.
    """
    if not table.is_primed(seat) or table.phase is Phase.OVER:
        return {}
    if table.phase is Phase.LAUNCH and table.turn == seat:
        return {action.cell: 1.0 for action in launch.launches(table)}
    if not _will_roll(table, seat):
        return {}
    distances = table.board.distance[table.players[seat].reactor]
    odds = {distance: reach_odds(distance) for distance in set(distances)}
    return {
        cell: odds[distance]
        for cell, distance in enumerate(distances)
        if odds[distance] and not launch.landing_refusal(table, seat, cell)
    }


def exposure(table: Table, cell: int) -> Exposure | None:
    """The rival who is likeliest to be able to push a marble into the ocean next turn.

    It counts one marble's shortest way there. Bridges, and pushes by two, can make it worse.
    """
    if table.phase is Phase.OVER or walking.anchored_refusal(table, cell):
        return None
    board, owner = table.board, table.marbles[cell].seat
    sides = [
        side
        for side in board.neighbours[cell]
        if walking.ground(table, board.beyond(side, cell)) is Ground.OCEAN
    ]
    found = []
    for rival in _rivals_to_come(table, owner) if sides else ():
        if costs := [*_approaches(table, rival, sides)]:
            found.append(Exposure(_odds_of_moves(table, rival, min(costs) + 1), rival))
    return max((exposed for exposed in found if exposed.odds), default=None)


def about_to_win(table: Table, seat: int) -> bool:
    """Whether the seat's height, if it is held, reaches the goal as its next turn starts."""
    due, goal = glory.height_glory(table, seat), table.house.goal
    return goal is not None and _will_roll(table, seat) and table.players[seat].glory + due >= goal


def checklist(table: Table, seat: int) -> list[Milestone]:
    """The five steps from bare ground to a launch. The first that is not done is the next."""
    player = table.players[seat]
    built, exalted = player.reactor != NOWHERE, table.exalted_of(seat) is not None
    site = any(
        height == REACTOR_HEIGHT and table.reactor_at(cell) is None and cell not in table.marbles
        for cell, height in enumerate(table.heights)
    )
    held = EXALT_COST if exalted else min(player.uranium, EXALT_COST)
    gather = (
        f"Walk over your reactor to collect the {player.waiting} on it. Do not stop there."
        if player.waiting
        else "Each roll with a 1 puts uranium on your reactor. Walk over it to collect."
    )
    return [
        Milestone(
            "Raise a spare 2-stack", built or site, "Build on a tile that has land all round it."
        ),
        Milestone("Build your reactor", built, "Put it on an empty 2-stack next to your marble."),
        Milestone(f"Collect uranium: {held} of {EXALT_COST}", held == EXALT_COST, gather),
        Milestone("Exalt a marble", exalted, f"Pay {EXALT_COST} uranium. It cannot be pushed."),
        Milestone(
            "Step onto your reactor",
            table.is_primed(seat),
            "Walk the exalted marble onto it. It launches on your next turn.",
        ),
    ]


def _will_roll(table: Table, seat: int) -> bool:
    rolled = seat < table.turn or (seat == table.turn and table.phase is not Phase.ROLL)
    return not (table.players[seat].out or (rolled and table.round == table.house.last_round))


def _rivals_to_come(table: Table, seat: int) -> list[int]:
    return [s for s in range(len(table.players)) if s != seat and _will_roll(table, s)]


def _approaches(table: Table, seat: int, sides: list[int]) -> Iterator[int]:
    """The moves that each of the seat's marbles, or a new one, would need to reach each side."""
    table = table.copy()
    table.turn, table.phase, table.moves = seat, Phase.MOVE, _MOST_MOVES
    reactors.lift_dome(table, None)
    starts = [(table, cell) for cell in table.marbles_of(seat)]
    if table.mover.boat not in table.marbles and not moves.refusal(table, PLACE):
        starts.append((plans.after(table, (PLACE,)), table.mover.boat))
    for start, origin in starts:
        if not walking.stuck_refusal(start, origin):
            cost = Routes(start, origin, start.moves, exalted=start.marbles[origin].exalted).cost
            yield from (_MOST_MOVES - start.moves + cost[side] for side in sides if side in cost)


def _odds_of_moves(table: Table, seat: int, needed: int) -> float:
    """A launch takes one of the dice."""
    reactor, primed = table.players[seat].reactor != NOWHERE, table.is_primed(seat)
    rolled = (max(r.dice) if primed else turns.moves_from(r.dice, reactor=reactor) for r in ROLLS)
    return sum(count >= needed for count in rolled) / len(ROLLS)
