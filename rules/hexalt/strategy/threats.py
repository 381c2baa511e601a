"""Who can do what to whom, taking the seats in the order that they will roll."""

from dataclasses import dataclass

from rules.hexalt.state import GameState, Phase
from rules.hexalt.strategy import danger, summits
from rules.hexalt.strategy.danger import Gang

_UNMENDED = (1, 0.7, 0.45, 0.3, 0.2, 0.15, 0.1)
"""By the moves that a player has in hand, how much of its risk is likely to remain after them."""
_CAUGHT_NAPPING = 0.6


@dataclass(slots=True)
class Risks:
    """How one seat's marbles stand until its next roll."""

    ashore: int = 0
    shore: int = 0
    exalted: bool = False
    primed: bool = False
    height: int = 0
    """The glory that its highest marble would score."""
    held: float = 0
    """The chance that no rival can push that marble lower."""
    fallback: int = 0
    """The glory that it would still score if one did."""
    fortress: int = 0
    """The glory that its exalted marble would score."""
    summit: float = 0
    """How much more a 3-stack would give that marble, by the share of the building that is done."""
    # How many marbles it can expect to lose in each way, if every rival that can, tries.
    shove: float = 0
    relay: float = 0
    chain: float = 0
    crush: float = 0
    regicide: float = 0
    """The same for its exalted marble alone, which a launch would sooner land on."""
    stowaways: float = 0
    overheats: float = 0

    @property
    def worst(self) -> float:
        """The chance that the likeliest way of losing a marble is open to a rival."""
        return min(max(self.shove + self.relay, self.crush, self.stowaways, self.overheats), 1)


class Threats:
    """Each list is by seat."""

    def __init__(self, state: GameState) -> None:
        self._table, players = state, state.players
        seats, moving = len(players), state.phase is Phase.MOVE
        self.cells: list[list[int]] = [[] for _ in players]
        for cell, marble in state.marbles.items():
            self.cells[marble.seat].append(cell)
        self._reactors = [player.reactor for player in players]
        self.wait = [0] * seats
        """How many rivals roll before it does."""
        self.prey = [0.0] * seats
        """The chance that its next roll is enough to drown a rival."""
        self.aim = [0.0] * seats
        """The chance that its launch reaches a rival."""
        self.in_hand = 0.0
        """1 if the player who is moving can drown a rival with the moves that are left."""
        self.risks = [Risks() for _ in players]

        first = state.turn + moving
        order = [s % seats for s in range(first, first + seats) if players[s % seats].boat >= 0]
        self._earlier: list[tuple[int, Gang]] = []
        for wait, seat in enumerate(order):
            self.wait[seat] = wait
            self._survey(seat, _UNMENDED[min(state.moves, 6)] if seat == state.turn else 1)
            if seat != order[-1]:
                self._earlier.append((seat, danger.gang(state, seat, self.cells[seat])))
        for seat in order:
            if self.risks[seat].primed:
                self._launch(seat, order)
        if moving and state.moves:
            self.in_hand = self._can_drown()

    def _survey(self, seat: int, unmended: float) -> None:
        state, risks = self._table, self.risks[seat]
        heights, glories = state.heights, state.house.height_glory
        for cell in self.cells[seat]:
            _, exalted, domed = state.marbles[cell]
            risks.exalted |= exalted
            if not heights[cell]:
                risks.stowaways += unmended * (cell != state.players[seat].boat and not exalted)
                continue
            risks.ashore += 1
            if cell in self._reactors:
                risks.primed |= exalted
                risks.overheats += 0 if exalted else unmended if self._earlier else 0.1
                continue
            glory, held = glories[heights[cell]], 1.0
            if exalted:
                risks.fortress = glory
                risks.summit = summits.promise(state, cell)
            elif not domed:
                risks.shore += 0 in state.board.ring[cell](heights)
                held = self._pushes(cell, risks, unmended)
            if glory and (glory, held) > (risks.height, risks.held):
                below = glories[min(*state.board.ring[cell](heights), heights[cell])]
                risks.height, risks.held, risks.fallback = glory, held, max(risks.height, below)
            elif glory > risks.fallback:
                risks.fallback = glory

    def _pushes(self, cell: int, risks: Risks, unmended: float) -> float:
        """Count the ways to drown a marble, and return the chance that it keeps its height."""
        no_shove = no_relay = no_chain = held = 1.0
        for rival, gang in self._earlier:
            shove, relay, chain, topple = danger.peril(self._table, cell, rival, gang)
            odds, relay = gang.odds, min(shove, relay)
            no_shove *= 1 - odds[shove]
            no_relay *= 1 - odds[relay]
            no_chain *= 1 - odds[min(relay, chain)]
            held *= 1 - odds[topple]
            self.prey[rival] = max(self.prey[rival], unmended * odds[relay])
        risks.shove += unmended * (1 - no_shove)
        risks.relay += unmended * (no_shove - no_relay)
        risks.chain += unmended * (no_relay - no_chain)
        return held

    def _launch(self, seat: int, order: list[int]) -> None:
        """A rival that rolls first has time to run, or to raise its dome."""
        for rival in order:
            if rival != seat:
                state, cells, risks = self._table, self.cells[rival], self.risks[rival]
                caught = 1 if self.wait[rival] > self.wait[seat] else _CAUGHT_NAPPING
                chance = caught * danger.of_launch(state, seat, cells)
                self.aim[seat] = max(self.aim[seat], chance)
                risks.crush += chance / (len(order) - 1)
                exalted = [cell for cell in cells if state.marbles[cell].exalted]
                risks.regicide += caught * danger.of_launch(state, seat, exalted)

    def _can_drown(self) -> bool:
        state, mover = self._table, self._table.turn
        for cell, (seat, exalted, domed) in state.marbles.items():
            if seat == mover or exalted or domed or cell in self._reactors:
                continue
            if state.heights[cell]:
                fresh = [mine for mine in self.cells[mover] if (mine, cell) not in state.pushes]
                peril = danger.peril(state, cell, mover, danger.gang(state, mover, fresh))
                if min(peril.shove, peril.relay) <= state.moves:
                    return True
        return False
