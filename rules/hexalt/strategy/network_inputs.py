"""What HEXALT's network is told besides the features: the race for glory, and the house numbers."""

from rules.hexalt.scoring import height_glory
from rules.hexalt.state import GameState

_LONGEST_RACE = 12
"""In turns. A seat that is further than this from the goal is no worse off for it."""


def network_inputs(state: GameState) -> list[tuple[float, ...]]:
    """Glory is given as a share of the goal, so that any house numbers read alike."""
    house, seats = state.house, len(state.players)
    goal = house.goal or 1
    shared = (
        house.goal is None,
        10 * house.bounty / goal,
        10 * house.height_glory[1] / goal,
        10 * house.height_glory[2] / goal,
        min(house.scorers, house.marbles),
        state.round / house.last_round,
        min(state.supply, 10) / 10,
    )
    rows = []
    for seat, player in enumerate(state.players):
        heights = [state.heights[cell] for cell in state.marbles_of(seat)]
        income, short = height_glory(state, seat), goal - player.glory
        wait = (seat - state.turn - 1) % seats / seats
        turns = min(max(short, 0) / max(income, 0.5) + wait, _LONGEST_RACE)
        racing = house.goal is not None
        rows.append(
            (
                4 * player.glory / goal,
                10 * income / goal,
                racing * turns,
                racing * (income >= short),
                racing * (2 * income >= short),
                racing * (income + house.bounty >= short),
                racing * (income + 2 * house.bounty >= short),
                player.reserve,
                *map(heights.count, range(4)),
                wait,
                *shared,
            )
        )
    return rows
