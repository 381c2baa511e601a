"""What a Mission: Red Planet bot values, and how it rates each kind of decision."""

from pathlib import Path
from random import Random

from rules.core.evaluation import Evaluation
from rules.core.strategy import MonteCarloStrategy
from rules.red_planet.actions import SKIP, Action
from rules.red_planet.characters import Character
from rules.red_planet.contract import RedPlanetState, RedPlanetView
from rules.red_planet.effects import ActionWindow, Keep, Researching
from rules.red_planet.launchpad import Recruiting
from rules.red_planet.pack import ActionCard, Mission
from rules.red_planet.parts import Part
from rules.red_planet.rounds import Choose
from rules.red_planet.state import ROUNDS, GameState, Phase
from rules.red_planet.strategy import casting, rivals, standing
from rules.red_planet.strategy.deeds import Planner, Ratings
from rules.red_planet.strategy.hunches import Hunches
from rules.red_planet.strategy.judge import Judge

_FOLLOWED_UP = 6
"""So many of a part's best steps are followed to the end of the turn."""
_AT_HAND = 0.01
"""Between turns that end alike, a bot prefers the one that gains sooner."""
_NOTHING = 1e-9
_CLOSE = 1.4
"""The search tries an action that is rated no further than this behind the best."""
_ACTION_CARD = 0.6
"""What an action card brings at its best moment, against a Travel Agent."""


class RedPlanetStrategy(MonteCarloStrategy[RedPlanetState, Action]):
    evaluation = Evaluation(
        standing.FEATURES,
        standing.measure,
        standing.progress,
        temperature=(9, 3),
        weights_file=Path(__file__).with_name("weights.json"),
        # Fewer players share the same ten zones, so scores swing more and a point means less.
        logit_scale={3: 0.73, 4: 1.04, 5: 1.18, 6: 1.18},
    )

    def __init__(self) -> None:
        self._hunches: Hunches | None = None

    def rate(self, state: RedPlanetState, depth: int = 1) -> Ratings:
        step, careful = state.pending[-1], depth > 1
        if isinstance(step, Choose) and not careful:
            return casting.glance_at_characters(state, step.seat)
        if isinstance(step, ActionWindow) and len(state.actions()) == 1:
            return [(0, SKIP)]
        planner = Planner(Judge(state, step.seat, careful=careful))
        if isinstance(step, Choose):
            return _contested(casting.rate_characters(planner))
        if isinstance(step, Keep):
            worths = [(_card_worth(planner, a.target), a) for a in state.actions()]
            return _contested(worths) if careful else worths
        if isinstance(step, Part):
            return _rate_part(planner, step)
        return _rate_action_cards(planner)

    def obvious(self, state: RedPlanetState) -> Action | None:
        """To draw events, and to put a recruit on every ship."""
        return (
            state.actions()[0] if isinstance(state.pending[-1], Researching | Recruiting) else None
        )

    def turn(self, state: RedPlanetState) -> tuple[int, Phase]:
        return state.round, state.phase

    def horizon(self, state: RedPlanetState) -> int:
        """The ships' departure; or, in the last round, the end of the game."""
        if state.phase is Phase.SETUP:
            return 0
        return 2 * state.round + (state.phase is Phase.LANDING and state.round < ROUNDS)

    def guess(self, view: RedPlanetView, rng: Random) -> RedPlanetState:
        if self._hunches is None or self._hunches.view is not view:
            self._hunches = Hunches(view)
        return self._hunches.guess(rng)


def _rate_part(planner: Planner, part: Part) -> Ratings:
    """Only the steps that beat skipping, so that not even the easy bot does harm on purpose."""
    state = planner.judge.state
    gains = sorted(planner.gains(state, part), reverse=True)
    if isinstance(part, Recruiting):  # the order of boarding is not worth a thought
        del gains[1:]
    elif planner.judge.careful:
        idle = planner.after(state, SKIP)
        gains = [
            (gain + planner.after(state, action) - idle + _AT_HAND * gain, action)
            for hoped, action in gains[:_FOLLOWED_UP]
            for gain in [hoped - planner.opening(state, action)]
        ]
    return [pair for pair in gains if pair[0] > _NOTHING] or [(0, SKIP)]


def _card_worth(planner: Planner, card: int) -> float:
    state = planner.judge.state
    face = state.board.cards[card]
    if hope := planner.judge.hope(face):
        return hope.worth
    assert not isinstance(face, Mission)
    now, later = planner.rehearse(state, face.effects), _unplayed(state)
    if isinstance(face, ActionCard):  # it cannot be played before the next round
        return max(now, later) if state.round < ROUNDS else 0
    return now


def _rate_action_cards(planner: Planner) -> Ratings:
    state = planner.judge.state
    idle = planner.after(state, SKIP)
    gains = [(planner.after(state, a) - idle, a) for a in state.actions() if a != SKIP]
    return [*(pair for pair in gains if pair[0] > _NOTHING), (_unplayed(state), SKIP)]


def _unplayed(state: GameState) -> float:
    """What an action card is worth if it is kept for a later round."""
    if not (left := ROUNDS - state.round):
        return 0
    usual = rivals.usual(Character.TRAVEL_AGENT, state.round + 1, len(state.players))
    return _ACTION_CARD * usual * left / (left + 1)


def _contested(ratings: Ratings) -> Ratings:
    """Keep the runner-up in the race, so that a quick answer never betrays an obvious choice."""
    (top, best), *others = sorted(ratings, reverse=True)
    if not others:
        return ratings
    return [(top, best), (max(others[0][0], top - _CLOSE), others[0][1]), *others[1:]]
