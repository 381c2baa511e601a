"""The exalted marble's jump from the reactor, and what it does where it comes down."""

from rules.core.events import Events
from rules.core.language import _
from rules.hexalt import events as ev
from rules.hexalt import scoring
from rules.hexalt.actions import Action, Verb
from rules.hexalt.state import GameState, Marble, Phase


def landing_refusal(state: GameState, seat: int, cell: int) -> str | None:
    """Why the seat may not come down on a hex, whatever the range."""
    if state.reactor_at(cell) is not None:
        return _("A launch cannot land on a reactor.")
    if cell in state.marbles and state.marbles[cell].seat == seat:
        return _("You cannot land on your own marble.")
    if cell == state.players[seat].boat:
        return _("You cannot land on your own boat.")
    return None


def launch_refusal(state: GameState, action: Action) -> str | None:
    if len(action.dice) != 1 or action.dice[0] not in state.dice:
        return _("Choose one of your two dice as the range.")
    distance = state.board.distance[state.mover.reactor][action.cell]
    if distance > action.dice[0]:
        return _("That is {distance} hexes from your reactor, and the range is {reach}.").format(
            distance=distance, reach=action.dice[0]
        )
    return landing_refusal(state, state.turn, action.cell)


def launches(state: GameState) -> list[Action]:
    """Every legal launch, those of the lower die first."""
    distances = state.board.distance[state.mover.reactor]
    return [
        Action(Verb.LAUNCH, cell, dice=(die,))
        for die in sorted(set(state.dice))
        for cell, distance in enumerate(distances)
        if distance <= die and not landing_refusal(state, state.turn, cell)
    ]


def moves_after(state: GameState, die: int) -> int:
    """The moves left if this die is the range. A 1 makes uranium, so it never gives the moves."""
    return max(state.dice) if 1 in state.dice else sum(state.dice) - die


def launch(state: GameState, action: Action, events: Events) -> None:
    seat, cell = state.turn, action.cell
    state.take(state.mover.reactor)
    state.phase, state.moves = Phase.MOVE, moves_after(state, action.dice[0])
    if events is not None:
        events.append(ev.Launched(seat, state.mover.reactor, cell, state.moves))
    _strike(state, cell, events)
    if state.heights[cell] and cell not in state.marbles:
        state.marbles[cell] = Marble(seat)
        if events is not None:
            events.append(ev.Landed(seat, cell))
    else:
        scoring.return_to_reserve(state, seat, cell, ev.Returned, events)
    scoring.settle(state, events)


def _strike(state: GameState, cell: int, events: Events) -> None:
    if victim := state.marbles.get(cell):
        if victim.domed:
            state.marbles[cell] = victim._replace(domed=False)
            if events is not None:
                events.append(ev.DomeBroken(victim.seat, cell))
            return
        scoring.eliminate(state, cell, ev.Crushed, events)
    if state.heights[cell]:
        state.restack(cell, -1)
        if events is not None:
            events.append(ev.TileShattered(state.turn, cell, state.heights[cell]))
    elif (owner := state.boat_at(cell)) is not None and not state.players[owner].sunk:
        state.players[owner].sunk = True
        if events is not None:
            events.append(ev.BoatSunk(owner, cell))
