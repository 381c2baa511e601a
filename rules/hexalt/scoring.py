"""Losing marbles, winning glory, and the end of the game."""

from rules.core.contract import OVER
from rules.core.events import Events
from rules.core.language import N_
from rules.hexalt import events as ev
from rules.hexalt.board import NOWHERE
from rules.hexalt.state import GameState, Phase


def eliminate(state: GameState, cell: int, how: type[ev.Eliminated], events: Events) -> None:
    """Remove a marble from the game. If it is a rival's, the current player wins glory."""
    marble = state.take(cell)
    state.players[marble.seat].lost += 1
    if events is not None:
        events.append(how(marble.seat, cell, marble))
    if marble.seat != state.turn and (bounty := state.house.bounty):
        state.mover.bounty_glory += bounty
        if events is not None:
            events.append(ev.BountyScored(state.turn, cell, bounty))


def return_to_reserve(
    state: GameState, seat: int, cell: int, how: type[ev.Returned], events: Events
) -> None:
    """Return a marble that has left the board unharmed to its owner's reserve."""
    state.players[seat].reserve += 1
    if events is not None:
        events.append(how(seat, cell))


def earners(state: GameState, seat: int) -> dict[int, int]:
    """The glory that each of the seat's scoring marbles is due, by hex and highest first."""
    heights, house = state.heights, state.house
    standing = [cell for cell in state.marbles_of(seat) if state.reactor_at(cell) is None]
    highest = sorted(standing, key=heights.__getitem__, reverse=True)[: house.scorers]
    return {cell: glory for cell in highest if (glory := house.height_glory[heights[cell]])}


def height_glory(state: GameState, seat: int) -> int:
    """The sum of `earners`, worked out directly because bots ask for it at every position."""
    heights, house = state.heights, state.house
    own = [heights[cell] for cell in state.marbles_of(seat) if state.reactor_at(cell) is None]
    return sum([house.height_glory[height] for height in sorted(own)[-house.scorers :]])


def score_height(state: GameState, events: Events) -> None:
    if glory := height_glory(state, state.turn):
        state.mover.height_glory += glory
        if events is not None:
            events.append(ev.HeightScored(state.turn, tuple(earners(state, state.turn).items())))
        settle(state, events)


def settle(state: GameState, events: Events) -> None:
    """Knock out any player who has no marble left, and end the game if someone has won."""
    survivors = []
    for seat, player in enumerate(state.players):
        if player.lost < state.house.marbles and not player.out:
            survivors.append(seat)
        elif not player.out:
            _knock_out(state, seat, events)
    if len(survivors) == 1:
        finish(state, ev.WonBySurvival(survivors[0]), events)
    elif state.house.goal is not None and state.mover.glory >= state.house.goal:
        finish(state, ev.WonByGlory(state.turn), events)


def finish(state: GameState, ending: ev.GameEnded, events: Events) -> None:
    state.phase, state.actor = Phase.OVER, OVER
    state.dice, state.moves, state.pushes = (), 0, ()
    if events is not None:
        events.append(ending)


def breakdown(state: GameState) -> dict[str, list[int]]:
    if state.house.goal is None:
        return {
            N_("Marbles left"): [state.marbles_left(seat) for seat in range(len(state.players))]
        }
    starts = list(state.house.head_starts)
    return {
        **({N_("Head start"): starts} if any(starts) else {}),
        N_("From land"): [p.height_glory - n for p, n in zip(state.players, starts, strict=True)],
        N_("From eliminations"): [player.bounty_glory for player in state.players],
    }


def _knock_out(state: GameState, seat: int, events: Events) -> None:
    player = state.players[seat]
    cell = player.boat
    if cell in state.marbles:
        return_to_reserve(state, state.take(cell).seat, cell, ev.Stranded, events)
    player.boat, player.sunk = NOWHERE, False
    if events is not None:
        events.append(ev.KnockedOut(seat, cell))
