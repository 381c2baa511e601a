"""What a Helios bot values, and how it rates each kind of decision."""

from collections.abc import Callable
from typing import Any

from rules.helios.blast import Barrage, Blast
from rules.helios.colonies import Settle
from rules.helios.flight import Fly
from rules.helios.invasion import Brace, Invade, Retreat
from rules.helios.operations import SecretOp, SixthAction
from rules.helios.planning import Learn, Plan
from rules.helios.pushing import Push
from rules.helios.setup import ChooseFaction
from rules.helios.state import HeliosState
from rules.helios.strategy import flying, gunnery, settling, stacking, standing
from rules.helios.strategy.chart import Chart
from rules.helios.strategy.planner import Planner, Ratings

_RATERS: dict[type, Callable[[Planner, Any], Ratings]] = {
    ChooseFaction: stacking.rate_factions,
    Plan: stacking.rate_plan,
    Learn: stacking.rate_lessons,
    SecretOp: stacking.rate_named_cards,
    SixthAction: stacking.rate_named_cards,
    Fly: flying.rate_flights,
    Blast: gunnery.rate_shots,
    Barrage: gunnery.rate_shots,
    Push: gunnery.rate_pushes,
    Settle: settling.rate_sites,
    Invade: settling.rate_invasions,
    Brace: settling.rate_brace,
    Retreat: settling.rate_refuges,
}


class HeliosStrategy:
    def __init__(self) -> None:
        self._last_chart: Chart | None = None

    def rate(self, state: HeliosState, foresight: int = 1) -> Ratings:
        step = state.pending[-1]
        planner = Planner(self._chart(state), state, step.seat, foresight)
        return _RATERS[type(step)](planner, step)

    def value(self, state: HeliosState, seat: int) -> float:
        return standing.lead(self._chart(state), state, seat)

    def horizon(self, state: HeliosState) -> int:
        return state.round

    def _chart(self, state: HeliosState) -> Chart:
        # Hashing a board to look up its chart would cost more than most decisions do.
        if self._last_chart is None or self._last_chart.board is not state.board:
            self._last_chart = Chart(state.board)
        return self._last_chart
