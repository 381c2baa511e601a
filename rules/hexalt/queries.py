"""Facts that the screen shows, such as what blocks a build and where a launch may land."""

from typing import NamedTuple

from rules.core.language import _
from rules.hexalt import building, launch, moves, scoring
from rules.hexalt.actions import ROLLS, Action, Verb
from rules.hexalt.board import NOWHERE
from rules.hexalt.state import EXALT_COST, REACTOR_HEIGHT, GameState, Phase
from rules.hexalt.turns import moves_from


class Obstacle(NamedTuple):
    """Why a tile cannot be built on a hex, and which hexes are the cause."""

    reason: str
    too_low: tuple[int, ...] = ()
    """The neighbours that must be built up first."""
    ways_out: tuple[tuple[int, ...], ...] = ()
    """For each boat that it would trap, the path from that boat through the hex to the rim."""


class Milestone(NamedTuple):
    label: str
    done: bool
    advice: str
    """A sentence on how to reach the milestone."""


def obstacle(state: GameState, cell: int) -> Obstacle | None:
    """What keeps the player whose turn it is from building on a hex, if anything does."""
    reason = moves.refusal(state, Action(Verb.BUILD, cell))
    if reason == building.UNSUPPORTED:
        return Obstacle(reason, too_low=tuple(building.too_low(state, cell)))
    if reason == building.TRAPS_A_BOAT:
        boats = (state.players[seat].boat for seat in building.trapped_by(state, cell))
        return Obstacle(reason, ways_out=tuple(building.way_out(state, boat) for boat in boats))
    return Obstacle(reason) if reason else None


def verb_refusal(state: GameState, verb: Verb, marble: int | None) -> str:
    """Why a verb is legal nowhere: the rule against it on the hex that was most likely meant."""
    near = state.mover.boat if verb is Verb.SAIL or marble is None else marble

    def unlikeliness(cell: int) -> tuple[bool, bool, int]:
        unfit = verb is Verb.REACTOR and state.heights[cell] != REACTOR_HEIGHT
        taken = verb not in (Verb.DOME, Verb.EXALT) and (cell == near or cell in state.marbles)
        return unfit, taken, state.board.distance[near][cell]

    reason = moves.refusal(state, Action(verb, min(range(len(state.heights)), key=unlikeliness)))
    if reason == building.UNSUPPORTED:
        return _("No tile next to you can be raised yet. Go to the shore to lay new ones.")
    return reason or moves.NOT_A_CHOICE


def move_odds(needed: int, *, reactor: bool) -> float:
    """The chance of rolling at least this many moves."""
    return sum(moves_from(r.dice, reactor=reactor) >= needed for r in ROLLS) / len(ROLLS)


def reach_odds(distance: int) -> float:
    """The chance that at least one of two dice shows this much."""
    return sum(max(roll.dice) >= distance for roll in ROLLS) / len(ROLLS)


def launch_range(state: GameState, seat: int) -> dict[int, float]:
    """Where the seat's launch could land, each hex with the chance that the dice reach it.

    Empty unless its exalted marble stands on its reactor, and it has a turn to come.
    """
    if not state.is_primed(seat) or state.phase is Phase.OVER:
        return {}
    if state.phase is Phase.LAUNCH and state.turn == seat:
        return {action.cell: 1.0 for action in launch.launches(state)}
    if not will_roll(state, seat):
        return {}
    distances = state.board.distance[state.players[seat].reactor]
    odds = {distance: reach_odds(distance) for distance in set(distances)}
    return {
        cell: odds[distance]
        for cell, distance in enumerate(distances)
        if odds[distance] and not launch.landing_refusal(state, seat, cell)
    }


def launch_threats(state: GameState, seat: int) -> dict[int, float]:
    """Each hex's highest chance of being in a rival's range. Empty during the seat's own launch."""
    threats: dict[int, float] = {}
    if state.phase is not Phase.LAUNCH or state.turn != seat:
        for rival in set(range(len(state.players))) - {seat}:
            for cell, odds in launch_range(state, rival).items():
                threats[cell] = max(odds, threats.get(cell, 0))
    return threats


def about_to_win(state: GameState, seat: int) -> bool:
    """Whether the seat's height, if it is held, reaches the goal as its next turn starts."""
    due, goal = scoring.height_glory(state, seat), state.house.goal
    return goal is not None and will_roll(state, seat) and state.players[seat].glory + due >= goal


def checklist(state: GameState, seat: int) -> list[Milestone]:
    """The five steps from bare ground to a launch. The first that is not done is the next."""
    player = state.players[seat]
    built, exalted = player.reactor != NOWHERE, state.exalted_of(seat) is not None
    stacks = [cell for cell, height in enumerate(state.heights) if height == REACTOR_HEIGHT]
    site = any(state.reactor_at(cell) is None and cell not in state.marbles for cell in stacks)
    lacking = 0 if exalted else max(EXALT_COST - player.uranium, 0)
    uranium = _("Collect {count} more uranium") if lacking else _("Collect {count} uranium")
    gather = (
        _("Walk over your reactor to collect the {waiting} on it. Do not stop there.").format(
            waiting=player.waiting
        )
        if player.waiting
        else _("Each roll with a 1 puts uranium on your reactor. Walk over it to collect.")
    )
    return [
        Milestone(
            _("Raise a spare 2-stack"),
            built or site,
            _("Build on a tile that has land all round it."),
        ),
        Milestone(
            _("Build your reactor"), built, _("Put it on an empty 2-stack next to your marble.")
        ),
        Milestone(uranium.format(count=lacking or EXALT_COST), not lacking, gather),
        Milestone(
            _("Exalt a marble"),
            exalted,
            _("Pay {exalt_cost} uranium. It cannot be pushed.").format(exalt_cost=EXALT_COST),
        ),
        Milestone(
            _("Step onto your reactor"),
            state.is_primed(seat),
            _("Walk the exalted marble onto it. It launches on your next turn."),
        ),
    ]


def will_roll(state: GameState, seat: int) -> bool:
    rolled = seat < state.turn or (seat == state.turn and state.phase is not Phase.ROLL)
    return not (state.players[seat].out or (rolled and state.round == state.house.last_round))
