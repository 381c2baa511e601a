"""What a Helios bot values, and how it rates each kind of decision."""

from collections.abc import Callable, Hashable, Sequence
from pathlib import Path
from random import Random
from typing import Any

from rules.core.evaluation import Evaluation, PolicyInputs
from rules.core.habits import Style
from rules.core.strategy import MonteCarloStrategy
from rules.helios.actions import Action
from rules.helios.blast import Barrage, Blast
from rules.helios.cards import Card
from rules.helios.colonies import Settle
from rules.helios.contract import HeliosState, HeliosView
from rules.helios.flight import Fly
from rules.helios.invasion import Brace, Invade, Retreat
from rules.helios.operations import SecretOp, SixthAction
from rules.helios.planning import Learn, Plan
from rules.helios.pushing import Push
from rules.helios.setup import ChooseFaction
from rules.helios.state import TURNS
from rules.helios.strategy import (
    beliefs,
    features,
    flying,
    policy_inputs,
    settling,
    shooting,
    stacking,
)
from rules.helios.strategy.distances import distances_of
from rules.helios.strategy.effects import CardBonuses
from rules.helios.strategy.habits import HABITS, card_bonuses
from rules.helios.strategy.network_inputs import network_inputs
from rules.helios.strategy.planner import Planner, Ratings

_RATERS: dict[type, Callable[[Planner, Any], Ratings]] = {
    ChooseFaction: stacking.rate_factions,
    Plan: stacking.rate_plan,
    Learn: stacking.rate_tracks,
    SecretOp: stacking.rate_named_cards,
    SixthAction: stacking.rate_named_cards,
    Fly: flying.rate_flights,
    Blast: shooting.rate_shots,
    Barrage: shooting.rate_shots,
    Push: shooting.rate_pushes,
    Settle: settling.rate_sites,
    Invade: settling.rate_invasions,
    Brace: settling.rate_brace,
    Retreat: settling.rate_refuges,
}
_TARGETED = (Settle, Invade, Retreat, Blast)
_THREATS, _DAMAGE = (Card.TRAINING, Card.INVASION), Card.DAMAGE


class HeliosStrategy(MonteCarloStrategy[HeliosState, Action]):
    def __init__(self) -> None:
        self.habits = HABITS._replace(planned=self._planned)
        self.evaluation = Evaluation(
            features.FEATURES,
            lambda state: features.measure(distances_of(state.board), state, self._greedy),
            features.progress,
            temperature=(2.9, 0.8),
            weights_file=Path(__file__).with_name("weights.json"),
            network_file=Path(__file__).with_name("network.npz"),
            network_inputs=self._network_inputs,
            policy=PolicyInputs(
                lambda state: policy_inputs.context(distances_of(state.board), state),
                policy_inputs.kind,
                policy_inputs.KINDS,
            ),
        )

    def rate(self, state: HeliosState, depth: int = 1, bonuses: CardBonuses = ()) -> Ratings:
        step = state.pending[-1]
        planner = Planner(distances_of(state.board), state, step.seat, depth, bonuses=bonuses)
        return _RATERS[type(step)](planner, step)

    def obvious(self, state: HeliosState) -> Action | None:
        """A bot always settles, invades, retreats or fires when there is only one target."""
        if isinstance(state.pending[-1], _TARGETED):
            first, *others = state.actions()
            return first if len(others) <= 1 else None
        return None

    def situation(self, state: HeliosState) -> Hashable:
        """Of the rivals' waiting cards, only the threats count, and only while planning."""
        step = state.pending[-1]
        if step.reaction:
            return None
        seat, player, stack = step.seat, state.players[step.seat], state.stack[state.turned :]
        board = [(p.ship, p.colonies, p.military, p.technology, p.faction) for p in state.players]
        own = tuple([card for owner, card, _, _ in stack if owner == seat])
        if state.turned:
            return step, own, _DAMAGE in player.hand, *board
        threats = {(s, down or card) for s, card, down, _ in stack if down or card in _THREATS}
        spare = player.has_ruse, player.has_recon
        return step, own, player.hand, state.turns_taken, spare, frozenset(threats), *board

    def guess(self, view: HeliosView, rng: Random) -> HeliosState:
        return beliefs.guess(view, rng)

    def turn(self, state: HeliosState) -> tuple[int, int, int]:
        """Each planning turn counts as a turn, and so does each card as it runs."""
        return state.round, state.turns_taken, state.turned

    def horizon(self, state: HeliosState) -> int:
        return state.round

    def _planned(self, state: HeliosState, bonuses: Style) -> dict[Action, float]:
        if not (cards := card_bonuses(bonuses)):
            return {}
        plain = {action: rating for rating, action in self.rate(state, TURNS)}
        gains = {a: rating - plain[a] for rating, a in self.rate(state, TURNS, cards) if a in plain}
        # An action that only one of the two ratings offers is left at 0, level with the worst.
        return {action: gain - min(gains.values()) for action, gain in gains.items()}

    def _network_inputs(self, state: HeliosState) -> list[Sequence[float]]:
        end = features.run_stack(state, self._greedy)
        return network_inputs(distances_of(state.board), end, features.rounds_left(state))

    def _greedy(self, state: HeliosState) -> Action:
        return self.obvious(state) or max(self.rate(state))[1]
