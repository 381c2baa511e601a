"""The reactor, and what its uranium buys: the exalted marble and the dome."""

from rules.core.events import Events
from rules.core.language import N_, Marked, _
from rules.hexalt import building, scoring
from rules.hexalt import events as ev
from rules.hexalt.actions import Action
from rules.hexalt.board import NOWHERE
from rules.hexalt.state import DOME_COST, EXALT_COST, REACTOR_HEIGHT, GameState, Marble

_EXALT_PRICE = (
    N_("Exalting costs {cost} uranium, and you have none."),
    N_("Exalting costs {cost} uranium, and you have {held}."),
)
_DOME_PRICE = (
    N_("A dome costs {cost} uranium, and you have none."),
    N_("A dome costs {cost} uranium, and you have {held}."),
)
_ALREADY_EXALTED = N_("Your exalted marble is already in play.")
_ON_A_RIVALS_REACTOR = N_("An exalted marble may not stand on a rival’s reactor.")


def reactor_refusal(state: GameState, action: Action) -> str | None:
    if state.mover.reactor != NOWHERE:
        return _("You have built your reactor, and it cannot be moved.")
    if state.heights[action.cell] != REACTOR_HEIGHT:
        return _("A reactor goes on a stack of exactly {reactor_height} tiles.").format(
            reactor_height=REACTOR_HEIGHT
        )
    return building.site_refusal(state, action.cell)


def build_reactor(state: GameState, action: Action, events: Events) -> None:
    state.mover.reactor = action.cell
    if events is not None:
        events.append(ev.ReactorBuilt(state.turn, action.cell))


def step_on(state: GameState, events: Events) -> None:
    """Collect the uranium for a marble that has walked onto its own reactor."""
    player = state.mover
    if count := player.waiting:
        player.uranium, player.waiting = player.uranium + count, 0
        if events is not None:
            events.append(ev.UraniumCollected(state.turn, player.reactor, count))
    if events is not None and state.is_primed(state.turn):
        events.append(ev.Primed(state.turn, player.reactor))


def overheating(state: GameState) -> list[int]:
    """The marbles that would be lost if the turn ended now."""
    return [
        player.reactor
        for player in state.players
        if (marble := state.marbles.get(player.reactor))
        and marble.seat == state.turn
        and not marble.exalted
    ]


def overheat(state: GameState, events: Events) -> None:
    if doomed := overheating(state):
        for cell in doomed:
            scoring.eliminate(state, cell, ev.Overheated, events)
        scoring.settle(state, events)


def exalt_refusal(state: GameState, action: Action) -> str | None:
    if state.exalted_of(state.turn) is not None:
        return _ALREADY_EXALTED
    if reason := _purchase_refusal(state, action.cell, _EXALT_PRICE, EXALT_COST):
        return reason
    if state.reactor_at(action.cell) not in (None, state.turn):
        return _ON_A_RIVALS_REACTOR
    return None


def exalt(state: GameState, action: Action, events: Events) -> None:
    state.mover.uranium -= EXALT_COST
    state.marbles[action.cell] = state.marbles[action.cell]._replace(exalted=True)
    if events is not None:
        events.append(ev.Exalted(state.turn, action.cell))
        if state.is_primed(state.turn):
            events.append(ev.Primed(state.turn, action.cell))


def dome_refusal(state: GameState, action: Action) -> str | None:
    if state.dome_of(state.turn) is not None:
        return _("Your dome is already in place, until your next turn.")
    return _purchase_refusal(state, action.cell, _DOME_PRICE, DOME_COST)


def dome(state: GameState, action: Action, events: Events) -> None:
    state.mover.uranium -= DOME_COST
    state.marbles[action.cell] = Marble(state.turn, state.marbles[action.cell].exalted, domed=True)
    if events is not None:
        events.append(ev.Domed(state.turn, action.cell))


def lift_dome(state: GameState, events: Events) -> None:
    if (cell := state.dome_of(state.turn)) is not None:
        state.marbles[cell] = Marble(state.turn, state.marbles[cell].exalted)
        if events is not None:
            events.append(ev.DomeLifted(state.turn, cell))


def _purchase_refusal(
    state: GameState, cell: int, price: tuple[Marked, Marked], cost: int
) -> str | None:
    if state.mover.uranium < cost:
        return price[bool(state.mover.uranium)].fill(cost=cost, held=state.mover.uranium)
    if cell not in state.marbles or state.marbles[cell].seat != state.turn:
        return _("Choose one of your own marbles.")
    return None
