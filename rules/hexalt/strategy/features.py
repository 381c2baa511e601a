"""The features that predict who will win. The weights written here are in glory."""

from math import log
from pathlib import Path

from rules.core.evaluation import Evaluation, Feature
from rules.hexalt.board import NOWHERE
from rules.hexalt.state import EXALT_COST, GameState, Phase
from rules.hexalt.strategy.network_inputs import network_inputs
from rules.hexalt.strategy.opponents import Threats

MARBLE_WITHOUT_GLORY = 3
"""In a game without glory, each marble left counts as this much glory."""
_PATIENCE = 10
"""Waiting offshore costs more as these rounds pass. Otherwise no bot would risk landing first."""
_PAYBACK = 8
"""With fewer rounds than this to play, what has been built or saved is worth less."""

FEATURES = (
    Feature("glory", 1),
    Feature("match point", 0.5),
    Feature("stock of marbles", 1),
    Feature("reliance on one last marble", -1),
    Feature("lack of a reserve", -0.2),
    Feature("foothold", 0.4),
    Feature("long wait offshore", -0.2, fixed=True),
    Feature("teamwork", 0.25),
    Feature("crowd", -0.1),
    Feature("boat’s distance", -0.05, fixed=True),
    Feature("time spent sunk", -0.3, fixed=True),
    Feature("reactor", 1.5),
    Feature("uranium", 1.1),
    Feature("means to dome", 0.2),
    Feature("means to exalt", 0.7),
    Feature("uncollected uranium", 0.9),
    Feature("exalted marble", 3),
    Feature("prospect of a fortress", 2),
    Feature("launch", 2.5),
    Feature("aim", 2.5),
    Feature("high ground", 0.1),
    Feature("safe high ground", 1),
    Feature("spare high ground", 0.4),
    Feature("fortress", 2.5),
    Feature("work on a 3-stack", 2, fixed=True),
    Feature("winning height", 2),
    Feature("risk of drowning", -1.6),
    Feature("risk of a double push", -1.1),
    Feature("risk of a triple push", -0.5),
    Feature("time on the shore", -0.3),
    Feature("risk of being crushed", -1),
    Feature("risk to the exalted marble", -2),
    Feature("risk on a rival’s boat", -2, fixed=True),
    Feature("risk of overheating", -1, fixed=True),
    Feature("risk of being knocked out", -3),
    Feature("chance to push", 1.6),
    Feature("later chance to push", 0.6),
    Feature("chance of a winning push", 2),
    Feature("push in hand", 2),
    Feature("moves in hand", 0.05),
    Feature("turn to roll", 0.2),
    Feature("turn after next", 0.1),
    Feature("scoring marbles", 1.5),
)


def measure(state: GameState) -> list[tuple[float, ...]]:
    threats = Threats(state)
    return [_amounts(state, seat, threats) for seat in range(len(state.players))]


def progress(state: GameState) -> float:
    house, played = state.house, state.round / state.house.last_round
    if house.goal is None:
        return max(played, max([player.lost for player in state.players]) / house.marbles)
    return min(max(played, max([player.glory for player in state.players]) / house.goal), 1)


_OUT = tuple(-60.0 * (feature is FEATURES[0]) for feature in FEATURES)


def _amounts(state: GameState, seat: int, threats: Threats) -> tuple[float, ...]:
    player, house, board = state.players[seat], state.house, state.board
    if player.boat == NOWHERE:
        return _OUT
    left, cells, risks = house.marbles - player.lost, threats.cells[seat], threats.risks[seat]
    glory = MARBLE_WITHOUT_GLORY * left if house.goal is None else player.glory
    short = 99 if house.goal is None else house.goal - glory
    wait, can_drown, aim = threats.wait[seat], threats.can_drown[seat], threats.aim[seat]
    moving = seat == state.turn and state.phase is Phase.MOVE
    future = min((house.last_round - state.round + 1) / _PAYBACK, 1)
    roaming = risks.exalted and not risks.primed
    in_hand = threats.in_hand * moving
    return (
        glory,
        short <= house.bounty,
        left,
        left == 1,
        not player.reserve,
        risks.ashore > 0,
        0 if risks.ashore else state.round / _PATIENCE,
        len(cells) > 1,
        max(len(cells) - 2, 0),
        board.distance[board.middle][player.boat] if player.reserve or not risks.ashore else 0,
        player.sunk,
        future * (player.reactor != NOWHERE),
        future * player.uranium,
        player.uranium > 0,
        future * (player.uranium + player.waiting >= EXALT_COST),
        future * player.waiting,
        future * roaming,
        future * roaming * house.height_glory[2],
        future * risks.primed,
        aim,
        risks.height,
        risks.height * risks.held,
        risks.fallback * (1 - risks.held),
        future * risks.fortress,
        future * risks.summit,
        _decisive(risks.held) if risks.height >= short else 0,
        risks.single,
        risks.double,
        risks.triple,
        risks.shore,
        risks.crush,
        risks.exalted_crush,
        risks.on_rival_boat,
        risks.overheats,
        _decisive(risks.worst) if left == 1 else 0,
        can_drown * (wait == 0),
        can_drown * (wait > 0),
        _decisive(max(can_drown / (1 + wait), aim / 2, in_hand)) if short <= house.bounty else 0,
        in_hand,
        state.moves * moving,
        wait == 0,
        wait == 1,
        risks.income - risks.height if house.scorers > 1 else 0,
    )


def _decisive(chance: float) -> float:
    """How much a chance of winning outright adds to a seat's log-odds."""
    return -log(1 - 0.9 * chance)


EVALUATION = Evaluation(
    FEATURES,
    measure,
    progress,
    temperature=(5, 2.5),
    weights_file=Path(__file__).with_name("weights.json"),
    network_file=Path(__file__).with_name("network.npz"),
    network_inputs=network_inputs,
    # The network learned from strong play. Weaker players throw away a lead more often.
    logit_scale=0.8,
)
