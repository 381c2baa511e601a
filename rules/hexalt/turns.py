"""The order of a turn: score, lift the dome, roll, launch, move, overheat."""

from rules.core.contract import CHANCE
from rules.core.events import NOBODY, Events
from rules.hexalt import events as ev
from rules.hexalt import launch, reactors, scoring
from rules.hexalt.actions import Action
from rules.hexalt.board import NOWHERE
from rules.hexalt.state import GameState, Phase


def moves_from(dice: tuple[int, ...], *, reactor: bool) -> int:
    """With a reactor, a 1 makes uranium instead of a move."""
    return max(dice) if reactor and 1 in dice else sum(dice)


def roll(state: GameState, action: Action, events: Events) -> None:
    seat, player = state.turn, state.mover
    has_reactor, primed = player.reactor != NOWHERE, state.is_primed(seat)
    state.actor, state.dice = seat, action.dice
    if primed and launch.launches(state):
        state.phase = Phase.LAUNCH
    else:
        state.phase, state.moves = Phase.MOVE, moves_from(state.dice, reactor=has_reactor)
    if events is not None:
        events.append(ev.Rolled(seat, state.dice, state.moves))
    if has_reactor and 1 in state.dice:
        player.waiting += 1
        if events is not None:
            events.append(ev.UraniumMade(seat, player.reactor))
    if events is not None and primed and state.phase is Phase.MOVE:
        events.append(ev.LaunchHeld(seat, player.reactor))


def idle(state: GameState) -> bool:
    """Whether the player whose turn it is still has every move of the roll."""
    return state.moves == moves_from(state.dice, reactor=state.mover.reactor != NOWHERE)


def end_turn(state: GameState, action: Action, events: Events) -> None:
    if events is not None and idle(state):
        events.append(_waiting(state))
    reactors.overheat(state, events)
    if state.phase is Phase.OVER:
        return
    following = (state.turn + 1) % len(state.players)
    while state.players[following].out:
        following = (following + 1) % len(state.players)
    new_round = following < state.turn
    if new_round and state.round == state.house.last_round:
        scoring.finish(state, ev.TimeRanOut(NOBODY), events)
        return
    state.turn, state.phase, state.actor = following, Phase.ROLL, CHANCE
    state.dice, state.moves, state.pushes = (), 0, ()
    state.round += new_round
    if events is not None:
        if new_round:
            last = state.round == state.house.last_round
            events.append((ev.LastRoundBegan if last else ev.RoundBegan)(NOBODY, state.round))
        events.append(ev.TurnBegan(following))
    reactors.lift_dome(state, events)
    scoring.score_height(state, events)


def _waiting(state: GameState) -> ev.Waited:
    seat, boat = state.turn, state.mover.boat
    mine = state.marbles_of(seat)
    if not mine:
        return ev.Waited(seat, boat, ev.Stance.IN_RESERVE)
    if mine == [boat]:
        return ev.Waited(seat, boat, ev.Stance.ABOARD)
    highest = max(mine, key=lambda cell: (state.reactor_at(cell) is None, state.heights[cell]))
    on_stack = state.heights[highest] > 1 and state.reactor_at(highest) is None
    return ev.Waited(seat, highest, ev.Stance.ON_STACK if on_stack else ev.Stance.ON_LAND)
