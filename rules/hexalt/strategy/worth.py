"""What a position is worth to a seat that is about to end its turn, in glory."""

from rules.hexalt.board import NOWHERE
from rules.hexalt.strategy import danger
from rules.hexalt.table import EXALT_COST, Phase, Table

WIN = 100.0
MOVE = 0.22
"""What a move still in hand is likely to bring."""

_MARBLE = 1.0
_MARBLE_WITHOUT_GLORY = 4.0
_LAST_MARBLE = 8.0
_MATCH_POINT = 12.0
"""For letting a rival win, or come within one push of it."""
_FIELDED = (0.0, 1.0, 1.5, 1.75, 1.85)
"""By the number of marbles in play."""
_ASHORE = 0.5
_ADRIFT = 0.25
"""For each hex between the middle of the board and a boat with no marble ashore."""
_SUNK = 0.3
_FOOTING = 0.35
"""The share of a stack's glory that counts even if the marble will be pushed off: it can return."""
_TENURE = 1.3
"""How many turns of height glory to count on."""
_MENDED = 0.3
"""The share of its danger that each move in hand can remove."""
_MOST_MENDED = 0.8

# These are shares of what eliminating a marble is worth.
_FOLLOW_UP = 0.7
_REACTOR = 1.2
_WAITING = 0.28
_URANIUM = 0.48
_EXALTED = 1.7
_PRIMED = 2.2


def marble_worth(table: Table) -> float:
    return _MARBLE_WITHOUT_GLORY if table.house.goal is None else _MARBLE


def kill_worth(table: Table) -> float:
    return table.house.bounty + marble_worth(table)


def weigh(table: Table, seat: int) -> tuple[float, float]:
    """The seat's lead if its turn ended now, and the lead to hope for with its moves spent."""
    players, house = table.players, table.house
    if table.phase is Phase.OVER or players[seat].out:
        final = _final(table, seat)
        return final, final
    fielded: list[list[int]] = [[] for _ in players]
    for cell in sorted(table.marbles):
        fielded[table.marbles[cell].seat].append(cell)
    reactors = [player.reactor for player in players]
    rivals = [rival for rival, player in enumerate(players) if rival != seat and not player.out]
    standings, alarm, stake = [], 0.0, 0.0
    for rival in rivals:
        tops = [table.heights[cell] for cell in fielded[rival] if cell not in reactors]
        income = house.height_glory[max(tops, default=0)]
        standings.append(_holdings(table, rival, fielded[rival]) + _TENURE * income)
        if house.goal is not None:
            short = house.goal - players[rival].glory - income
            alarm += 2 * _MATCH_POINT * (short <= 0)
            stake = _MATCH_POINT if short <= house.bounty else stake
    # The leader matters most, but in a crowd every rival matters a little.
    field = (max(standings) + sum(standings) / len(standings)) / 2 if rivals else 0
    income_hoped, income_due, losses, overheats = _exposure(table, seat, fielded, rivals)
    loss = marble_worth(table) + house.bounty * (1 + 1 / max(len(rivals), 1)) / 2 + stake
    if table.marbles_left(seat) <= 1:
        loss += _LAST_MARBLE
    if house.goal is not None and players[seat].glory + income_hoped >= house.goal:
        income_due *= 1 + _MATCH_POINT / _TENURE / max(income_hoped, 1)
    risk = losses * loss + overheats * (loss + kill_worth(table))
    height = _TENURE * income_due + _FOOTING * income_hoped
    lead = _holdings(table, seat, fielded[seat]) + height - risk - field - alarm
    hope = MOVE * table.moves + risk * min(_MENDED * table.moves, _MOST_MENDED)
    if table.pushes and _can_follow_up(table, fielded[seat]):
        hope += _FOLLOW_UP * kill_worth(table)
    return lead, lead + hope


def _can_follow_up(table: Table, cells: list[int]) -> bool:
    """Whether the marble last pushed is on the shore, with another of the pusher's near enough."""
    cell = table.pushes[-1][1]
    if not table.heights[cell] or all(table.heights[n] for n in table.board.neighbours[cell]):
        return False
    distance = table.board.distance[cell]
    placed = table.mover.reserve > 0 and distance[table.mover.boat] + 1 < table.moves
    return placed or any(distance[c] < table.moves and (c, cell) not in table.pushes for c in cells)


def _final(table: Table, seat: int) -> float:
    """Having won or lost. The glory tells apart two ways of doing so."""
    ranks = [(not p.out, p.glory, -p.lost) for p in table.players]
    won = table.phase is Phase.OVER and ranks[seat] == max(ranks)
    return (WIN if won else -WIN) + table.players[seat].glory / WIN + table.moves / WIN


def _holdings(table: Table, seat: int, cells: list[int]) -> float:
    """All that a seat has, apart from its height and its danger."""
    player, heights = table.players[seat], table.heights
    total = player.glory - marble_worth(table) * player.lost - _SUNK * player.sunk
    total += _FIELDED[min(len(cells), len(_FIELDED) - 1)]
    ashore = exalted = False
    for cell in cells:
        ashore = ashore or heights[cell] > 0
        exalted = exalted or table.marbles[cell].exalted
    if ashore:
        total += _ASHORE
    else:
        total -= _ADRIFT * table.board.distance[table.board.middle][player.boat]
    power = _URANIUM * (player.uranium + min(player.uranium, EXALT_COST)) / 2
    if player.reactor != NOWHERE:
        power += _REACTOR + _WAITING * player.waiting
    if exalted:
        power += _PRIMED if table.is_primed(seat) else _EXALTED
    return total + power * kill_worth(table)


def _exposure(
    table: Table, seat: int, fielded: list[list[int]], rivals: list[int]
) -> tuple[int, float, float, int]:
    """The height glory that it stands on, how much of that it can expect, and its likely losses.

    Last comes the number of marbles that would overheat.
    """
    cells, heights, glories = fielded[seat], table.heights, table.house.height_glory
    threat = danger.menace(table, seat, fielded)
    hoped = overheats = 0
    due = losses = 0.0
    for cell in cells:
        marble = table.marbles[cell]
        if not heights[cell]:
            losses += cell != table.players[seat].boat  # its host can place a marble on it
        elif table.reactor_at(cell) is not None:
            overheats += not marble.exalted
        else:
            fixed = marble.exalted or marble.domed
            drowned, toppled = (
                danger.SAFE if fixed else danger.of_pushes(table, cell, cells, threat)
            )
            losses += drowned
            glory = glories[heights[cell]]
            hoped = max(hoped, glory)
            due += max(glory - due, 0) * (1 - toppled)
    for rival in rivals:
        if table.is_primed(rival):
            losses += danger.of_launch(table, rival, cells) / len(rivals)
    return hoped, due, losses, overheats
