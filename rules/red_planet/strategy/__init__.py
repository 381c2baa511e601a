"""What a Mission: Red Planet bot values, and how it rates each kind of decision."""

from pathlib import Path
from random import Random

from rules.core.evaluation import Evaluation
from rules.core.strategy import THOROUGH, MonteCarloStrategy
from rules.red_planet.actions import SKIP, Action
from rules.red_planet.contract import RedPlanetState, RedPlanetView
from rules.red_planet.discoveries import Placing
from rules.red_planet.effects import ActionWindow, Keep, Researching
from rules.red_planet.flights import Aiming
from rules.red_planet.launchpad import Boarding, Recruiting
from rules.red_planet.pack import ActionCard, Discovery, Effect, Embark, Mission, ZoneDiscovery
from rules.red_planet.parts import Part
from rules.red_planet.rounds import Choose
from rules.red_planet.state import ROUNDS, GameState, Phase
from rules.red_planet.strategy import character_choice, features
from rules.red_planet.strategy.beliefs import Beliefs
from rules.red_planet.strategy.character_values import values_for
from rules.red_planet.strategy.habits import HABITS
from rules.red_planet.strategy.heuristics import Heuristic
from rules.red_planet.strategy.network_inputs import network_inputs
from rules.red_planet.strategy.planner import Planner, Ratings
from rules.red_planet.surface import Dropping, Moving, Picking, Swapping

_LOOKAHEAD_WIDTH = 6
"""This many of a part's best actions are followed to the end of the turn."""
_MISJUDGED = (Moving, Dropping, Picking, Swapping)
_IMMEDIATE_BONUS = 0.01
"""Between turns that end alike, a bot prefers the one that gains sooner."""
_EPSILON = 1e-9
_CLOSE = 1.4
"""The search tries an action that is rated no further than this behind the best."""
_ACTION_CARD = 0.6
"""An action card's value at its best moment, as a share of boarding two astronauts."""


class RedPlanetStrategy(MonteCarloStrategy[RedPlanetState, Action]):
    habits = HABITS
    evaluation = Evaluation(
        features.FEATURES,
        features.measure,
        features.progress,
        temperature=(9, 3),
        weights_file=Path(__file__).with_name("weights.json"),
        network_file=Path(__file__).with_name("network.npz"),
        network_inputs=network_inputs,
        # The network learned from quick games, in which a lead is safer than it really is.
        logit_scale=0.75,
    )

    def __init__(self) -> None:
        self._beliefs: Beliefs | None = None

    def rate(self, state: RedPlanetState, depth: int = 1) -> Ratings:
        step, careful = state.pending[-1], depth > 1
        if isinstance(step, Choose) and not careful:
            return character_choice.rate_characters_quickly(state, step.seat)
        if isinstance(step, ActionWindow) and len(state.actions()) == 1:
            return [(0, SKIP)]
        planner = Planner(Heuristic(state, step.seat, careful=careful))
        if isinstance(step, Part):
            return _rate_part(planner, step, thorough=depth >= THOROUGH)
        if isinstance(step, Choose):
            return _keep_runner_up(character_choice.rate_characters(planner))
        if isinstance(step, Keep):
            worths = [(_card_worth(planner, a.target), a) for a in state.actions()]
            return _keep_runner_up(worths) if careful else worths
        if isinstance(step, Aiming):
            return planner.destinations(state, step)
        if isinstance(step, Placing):
            places = _rate_places(planner, state.players[step.seat].offered[0])
            return _keep_runner_up(places) if careful else places
        return _rate_action_cards(planner)

    def obvious(self, state: RedPlanetState) -> Action | None:
        """A playout draws events, boards when there is no choice of ship, and saves its actions."""
        step = state.pending[-1]
        if isinstance(step, (Researching, Recruiting)):
            return step.options(state)[0]
        if isinstance(step, Boarding) and len(options := step.options(state)) == 1:
            return options[0]
        return SKIP if type(step) is ActionWindow and state.round < ROUNDS else None

    def turn(self, state: RedPlanetState) -> tuple[int, Phase]:
        return state.round, state.phase

    def horizon(self, state: RedPlanetState) -> int:
        """A playout stops when the ships leave, or in the last round at the end of the game."""
        if state.phase is Phase.SETUP:
            return 0
        return 2 * state.round + (state.phase is Phase.LANDING and state.round < ROUNDS)

    def guess(self, view: RedPlanetView, rng: Random) -> RedPlanetState:
        if self._beliefs is None or self._beliefs.view is not view:
            self._beliefs = Beliefs(view)
        return self._beliefs.guess(rng)


def _rate_part(planner: Planner, part: Part, *, thorough: bool) -> Ratings:
    """Rate only the actions that beat skipping, so that not even the easy bot harms itself.

    The ratings often misjudge moves and swaps, so a thorough search is given all of those.
    """
    thorough &= isinstance(part, _MISJUDGED)
    state = planner.heuristic.state
    gains = sorted(planner.gains(state, part), reverse=True)
    if isinstance(part, Recruiting):  # The order of boarding does not matter.
        del gains[1:]
    elif planner.heuristic.careful:
        idle = planner.after(state, SKIP)
        gains = [
            (gain + planner.after(state, action) - idle + _IMMEDIATE_BONUS * gain, action)
            for rated, action in gains[: None if thorough else _LOOKAHEAD_WIDTH]
            for gain in [rated - planner.opening(state, action)]
        ]
    if not part.may_skip(state):
        return gains
    if thorough:
        return [*gains, (0, SKIP)]
    return [pair for pair in gains if pair[0] > _EPSILON] or [(0, SKIP)]


def _card_worth(planner: Planner, card: int) -> float:
    state = planner.heuristic.state
    face = state.board.cards[card]
    if isinstance(face, Mission | Discovery) and face.count:
        return planner.heuristic.card_value(card).worth
    if isinstance(face, ZoneDiscovery):
        return max(_rate_places(planner, card), default=(0, SKIP))[0]
    effects, later = _effects(state, card), _unplayed(state)
    if planner.heuristic.careful:
        now = planner.simulate(state, effects)
    else:
        now = sum([values_for(state).of_effect(effect, state.round) for effect in effects])
    if isinstance(face, ActionCard):  # It cannot be played before the next round.
        return max(now, later) if state.round < ROUNDS else 0
    return now


def _rate_places(planner: Planner, card: int) -> Ratings:
    heuristic, state = planner.heuristic, planner.heuristic.state
    face, places = state.board.cards[card], Placing(planner.colour).actions(state)
    assert isinstance(face, ZoneDiscovery)
    return [(heuristic.discovery_value(action.target, face.effect), action) for action in places]


def _rate_action_cards(planner: Planner) -> Ratings:
    state = planner.heuristic.state
    *plays, _ = state.actions()
    if planner.heuristic.careful:
        idle = planner.after(state, SKIP)
        gains = [(planner.after(state, action) - idle, action) for action in plays]
    else:
        gains = [(planner.simulate(state, _effects(state, a.target)), a) for a in plays]
    return [*(pair for pair in gains if pair[0] > _EPSILON), (_unplayed(state), SKIP)]


def _effects(state: GameState, card: int) -> tuple[Effect, ...]:
    face = state.board.cards[card]
    assert isinstance(face, ActionCard | Discovery)
    return face.effects


def _unplayed(state: GameState) -> float:
    """What an action card is worth if it is kept for a later round."""
    if not (left := ROUNDS - state.round):
        return 0
    usual = values_for(state).of_effect(Embark(2), state.round + 1)
    return _ACTION_CARD * usual * left / (left + 1)


def _keep_runner_up(ratings: Ratings) -> Ratings:
    """Keep the second-best action in the search, so that a quick answer gives nothing away."""
    (top, best), *others = sorted(ratings, reverse=True)
    if not others:
        return ratings
    return [(top, best), (max(others[0][0], top - _CLOSE), others[0][1]), *others[1:]]
