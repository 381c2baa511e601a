"""Looking ahead through a seat's stacked cards, and then the best cards that it could add."""

from functools import cached_property

from rules.core.piles import without
from rules.helios.actions import Action
from rules.helios.cards import Card, Pile
from rules.helios.state import ROUNDS, GameState
from rules.helios.strategy import heuristics
from rules.helios.strategy.distances import Distances
from rules.helios.strategy.effects import CardBonuses, cached_play, effects_for
from rules.helios.strategy.opponents import Rivals, read_stack, rivals_now
from rules.helios.strategy.sketch import Outcome, Sketch, sketch_of

Ratings = list[tuple[float, Action]]

# Of two cards that would do the same, the first is tried and the more useful one kept.
_TRIED = (
    Card.AGGRESSION,
    Card.MANEUVER,
    Card.DEPLOY,
    Card.TERRAFORM,
    Card.INVASION,
    Card.BLAST,
    Card.TRAINING,
    Card.RESEARCH,
)
_CONTESTED = frozenset(_TRIED) - {Card.TRAINING, Card.RESEARCH}
# Looking up an enum member is slow enough to matter here.
_TERRAFORM, _RUSE = Card.TERRAFORM, Card.RUSE
_DELAY = 0.04
"""The chance, for each turn that a gain on the board must wait, that a rival spoils it."""
_WILL_TRAIN = 0.5
_READY_TO_TERRAFORM = 0.9


class Planner:
    def __init__(
        self,
        distances: Distances,
        state: GameState,
        seat: int,
        depth: int,
        reader: int | None = None,
        bonuses: CardBonuses = (),
    ) -> None:
        """With a `reader`, the seat's round is judged from what that other seat can see."""
        self.distances, self.state, self.seat, self.depth = distances, state, seat, depth
        self.player = state.players[seat]
        self.hand: Pile = self.player.hand if reader is None else ()
        faction, seats = self.player.faction, len(state.players)
        self.effects = effects = effects_for(
            distances, faction, ROUNDS - state.round, seats, bonuses
        )
        programme, self.rivals = read_stack(state, seat, seat if reader is None else reader)
        self.waiting = [card for card, _ in programme]
        self._programme = [
            (card, rivals if card is _RUSE else effects.relevant(card, rivals))
            for card, rivals in programme
        ]
        self._forces = tuple([(rival.colonies, rival.military) for rival in self.rivals])
        self.now = sketch_of(state, distances, seat)
        if reader is not None:
            self.now = self.now._replace(damage=0)
        self._cache: dict[tuple[Sketch, Pile, int, int], float] = {}

    @cached_property
    def present_rivals(self) -> Rivals:
        return rivals_now(self.state, self.seat)

    @cached_property
    def _later_rivals(self) -> Rivals:
        """The rivals as they are expected to be when a card that is not yet stacked runs."""
        return tuple(
            rival._replace(may_move=True, trained=max(rival.trained, _WILL_TRAIN))
            for rival in self.rivals
        )

    def rival(self, seat: int) -> "Planner":
        return Planner(self.distances, self.state, seat, self.depth, reader=self.seat)

    def run(self, sketch: Sketch) -> Outcome:
        """Play out the cards that are already on the stack."""
        total, effects = 0.0, self.effects
        for card, rivals in self._programme:
            if card is not _RUSE:
                points, sketch = cached_play(effects, card, sketch, rivals)
            else:  # Ganymede's Ruse becomes the best card in the hand.
                named = (effects.play(c, sketch, rivals) for c in _TRIED if c in self.hand)
                points, sketch = max(named, default=(0, sketch))
            total += points
        return total, sketch

    def finish(self, sketch: Sketch) -> float:
        """The value of the rest of the round, once no more cards can be stacked."""
        points, sketch = self.run(sketch)
        return points + self.prospects(sketch)

    def prospects(self, sketch: Sketch) -> float:
        if not self.effects.rounds_left:
            return 0
        return heuristics.prospects(self.distances, sketch, self._forces)

    def best(self, sketch: Sketch, hand: Pile, turns: int, waited: int) -> float:
        """The most that `turns` more cards can add, when `waited` turns have gone before them."""
        if not turns:
            return self.prospects(sketch)
        if waited >= self.depth:
            ready = sketch.ship & sketch.free and sketch.supply and _TERRAFORM in hand
            return self.prospects(sketch) + _READY_TO_TERRAFORM * bool(ready)
        key = sketch, hand, turns, waited
        if key not in self._cache:
            self._cache[key] = self._search(sketch, hand, turns, waited)
        return self._cache[key]

    def _search(self, sketch: Sketch, hand: Pile, turns: int, waited: int) -> float:
        best, rivals = self.prospects(sketch), self._later_rivals
        reached = {(0.0, sketch)}
        for card in _TRIED:
            if card in hand and (outcome := self.effects.play(card, sketch, rivals)) not in reached:
                reached.add(outcome)
                points, after = outcome
                if card in _CONTESTED:
                    points *= 1 - _DELAY * waited
                best = max(
                    best, points + self.best(after, without(hand, card), turns - 1, waited + 1)
                )
        return best
