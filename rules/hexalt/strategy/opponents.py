"""Predicting each seat's attacks on the others, in the order that the seats will roll."""

from dataclasses import dataclass

from rules.hexalt.state import GameState, Phase
from rules.hexalt.strategy import danger, summits
from rules.hexalt.strategy.danger import Pushers

_RISK_LEFT = (1, 0.7, 0.45, 0.3, 0.2, 0.15, 0.1)
"""The share of a player's risk that is likely to remain, by the moves left to escape it."""
_NO_ESCAPE = 0.6
"""The chance that a rival who rolls before a launch fails to escape it."""


@dataclass(slots=True)
class Risks:
    """The safety and height of one seat's marbles until its next roll."""

    ashore: int = 0
    shore: int = 0
    exalted: bool = False
    primed: bool = False
    income: int = 0
    """The glory that its marbles would score if they all counted."""
    height: int = 0
    """The glory that its highest marble would score."""
    held: float = 0
    """The chance that no rival can push that marble lower."""
    fallback: int = 0
    """The glory that it would still score if one did."""
    fortress: int = 0
    """The glory that its exalted marble would score."""
    summit: float = 0
    """The extra glory that a 3-stack would give that marble, scaled by how much of it is built."""
    # How many marbles it can expect to lose in each way, if every rival that can, tries.
    single: float = 0
    double: float = 0
    triple: float = 0
    crush: float = 0
    exalted_crush: float = 0
    """Like `crush`, but only for the exalted marble, which is a launch's first target."""
    on_rival_boat: float = 0
    overheats: float = 0

    @property
    def worst(self) -> float:
        """The chance that the likeliest way of losing a marble is open to a rival."""
        return min(
            max(self.single + self.double, self.crush, self.on_rival_boat, self.overheats), 1
        )


class Threats:
    """The threats in one position. Each list is indexed by seat."""

    def __init__(self, state: GameState) -> None:
        self._state, players = state, state.players
        seats, moving = len(players), state.phase is Phase.MOVE
        self.cells: list[list[int]] = [[] for _ in players]
        for cell, marble in state.marbles.items():
            self.cells[marble.seat].append(cell)
        self._reactors = [player.reactor for player in players]
        self.wait = [0] * seats
        """How many rivals roll before it does."""
        self.can_drown = [0.0] * seats
        """The chance that its next roll is enough to drown a rival."""
        self.aim = [0.0] * seats
        """The chance that its launch reaches a rival."""
        self.in_hand = 0.0
        """1 if the player who is moving can drown a rival with the moves that are left."""
        self.risks = [Risks() for _ in players]

        first = state.turn + moving
        order = [s % seats for s in range(first, first + seats) if players[s % seats].boat >= 0]
        self._earlier: list[tuple[int, Pushers]] = []
        for wait, seat in enumerate(order):
            self.wait[seat] = wait
            self._assess(seat, _RISK_LEFT[min(state.moves, 6)] if seat == state.turn else 1)
            if seat != order[-1]:
                self._earlier.append((seat, danger.pushers_of(state, seat, self.cells[seat])))
        for seat in order:
            if self.risks[seat].primed:
                self._launch(seat, order)
        if moving and state.moves:
            self.in_hand = self._can_drown()

    def _assess(self, seat: int, risk_left: float) -> None:
        state, risks = self._state, self.risks[seat]
        heights, glories = state.heights, state.house.height_glory
        for cell in self.cells[seat]:
            _, exalted, domed = state.marbles[cell]
            risks.exalted |= exalted
            if not heights[cell]:
                risks.on_rival_boat += risk_left * (
                    cell != state.players[seat].boat and not exalted
                )
                continue
            risks.ashore += 1
            if cell in self._reactors:
                risks.primed |= exalted
                risks.overheats += 0 if exalted else risk_left if self._earlier else 0.1
                continue
            glory, held = glories[heights[cell]], 1.0
            risks.income += glory
            if exalted:
                risks.fortress = glory
                risks.summit = summits.expected_gain(state, cell)
            elif not domed:
                risks.shore += 0 in state.board.ring[cell](heights)
                held = self._pushes(cell, risks, risk_left)
            if glory and (glory, held) > (risks.height, risks.held):
                below = glories[min(*state.board.ring[cell](heights), heights[cell])]
                risks.height, risks.held, risks.fallback = glory, held, max(risks.height, below)
            elif glory > risks.fallback:
                risks.fallback = glory

    def _pushes(self, cell: int, risks: Risks, risk_left: float) -> float:
        """Count the ways to drown a marble, and return the chance that it keeps its height."""
        no_single = no_double = no_triple = held = 1.0
        for rival, pushers in self._earlier:
            single, double, triple, topple = danger.push_costs(self._state, cell, rival, pushers)
            odds, double = pushers.odds, min(single, double)
            no_single *= 1 - odds[single]
            no_double *= 1 - odds[double]
            no_triple *= 1 - odds[min(double, triple)]
            held *= 1 - odds[topple]
            self.can_drown[rival] = max(self.can_drown[rival], risk_left * odds[double])
        risks.single += risk_left * (1 - no_single)
        risks.double += risk_left * (no_single - no_double)
        risks.triple += risk_left * (no_double - no_triple)
        return held

    def _launch(self, seat: int, order: list[int]) -> None:
        """Add a launch's threat. A rival that rolls first has time to run or use its dome."""
        for rival in order:
            if rival != seat:
                state, cells, risks = self._state, self.cells[rival], self.risks[rival]
                caught = 1 if self.wait[rival] > self.wait[seat] else _NO_ESCAPE
                chance = caught * danger.of_launch(state, seat, cells)
                self.aim[seat] = max(self.aim[seat], chance)
                risks.crush += chance / (len(order) - 1)
                exalted = [cell for cell in cells if state.marbles[cell].exalted]
                risks.exalted_crush += caught * danger.of_launch(state, seat, exalted)

    def _can_drown(self) -> bool:
        state, mover = self._state, self._state.turn
        for cell, (seat, exalted, domed) in state.marbles.items():
            if seat == mover or exalted or domed or cell in self._reactors:
                continue
            if state.heights[cell]:
                fresh = [mine for mine in self.cells[mover] if (mine, cell) not in state.pushes]
                costs = danger.push_costs(
                    state, cell, mover, danger.pushers_of(state, mover, fresh)
                )
                if min(costs.single, costs.double) <= state.moves:
                    return True
        return False
