"""Choosing a character, by simulating a few countdowns and rating what each could do."""

from math import log
from random import Random

from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import UNKNOWN
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.pack import Effect, Embark, Move, Recruit, Research, Shoot, Swap
from rules.red_planet.state import GameState
from rules.red_planet.strategy import opponents
from rules.red_planet.strategy.planner import Planner, Ratings

COUNTDOWNS = 3
_NOISE = 0.7
"""The scale, in points, of the Gumbel noise that is added to each character's rating."""
_TIE_MARGIN = 1.0
"""A quick rating treats all characters within this many points of the best as equal."""


def rate_characters(planner: Planner) -> Ratings:
    """The ratings include noise, so that rivals cannot predict the choice."""
    state, seat = planner.heuristic.state, planner.seat
    # A strategy is given no random generator, so the sampled deck serves as the seed.
    rng = Random(hash((state.round, seat, state.event_deck)))
    ratings = []
    for character, worth in _ship_values(planner, rng).items():
        worth += planner.simulate(
            state, filter(_ignores_ships, state.board.characters[character].effects)
        )
        worth += opponents.saved(state, seat, character) - _NOISE * log(rng.expovariate(1))
        ratings.append((worth, Action(Verb.CHOOSE, character)))
    return ratings


def rate_characters_quickly(state: GameState, seat: int) -> Ratings:
    worths = opponents.quick_ratings(state, seat)
    top = max(worths.values()) - _TIE_MARGIN
    return [(min(worth, top), Action(Verb.CHOOSE, c)) for c, worth in worths.items()]


def _ignores_ships(effect: Effect) -> bool:
    """Whether an effect's value hardly depends on who has acted before it."""
    return isinstance(effect, Move | Swap | Shoot | Research)


def _ship_values(planner: Planner, rng: Random) -> dict[Character, float]:
    state, seat = planner.heuristic.state, planner.seat
    odds = {
        rival: opponents.likelihoods(state, rival) for rival in state.clockwise() if rival != seat
    }
    earlier = state.clockwise()[: state.clockwise().index(seat)]
    worths = dict.fromkeys(state.players[seat].hand, 0.0)
    # With so few countdowns, each rival's characters are sampled systematically.
    guesses = {rival: _spread(chances, rng) for rival, chances in odds.items()}
    for countdown in range(COUNTDOWNS):
        pad = state.copy()
        for character in CHARACTERS:
            called = [rival for rival in odds if guesses[rival][countdown] is character]
            for rival in (rival for rival in called if rival in earlier):
                _simulate_boarding(planner, pad, rival, character, rng)
            if character in worths:
                effects = (
                    effect
                    for effect in state.board.characters[character].effects
                    if not _ignores_ships(effect)
                )
                worths[character] += planner.simulate(pad, effects) / COUNTDOWNS
            for rival in (rival for rival in called if rival not in earlier):
                _simulate_boarding(planner, pad, rival, character, rng)
    return worths


def _spread(chances: dict[Character, float], rng: Random) -> list[Character]:
    guesses: list[Character] = []
    due = rng.random()
    for character, chance in chances.items():
        due += chance * COUNTDOWNS
        guesses += [character] * (int(due) - len(guesses))
    guesses += [max(chances, key=chances.__getitem__)]  # Rounding may leave the list one short.
    return rng.sample(guesses[:COUNTDOWNS], COUNTDOWNS)


def _simulate_boarding(
    planner: Planner, pad: GameState, rival: int, character: Character, rng: Random
) -> None:
    """Seat a rival's astronauts, more often on ships for the richer zones."""
    boarding = pad.board.characters[character].effects[0]
    times = boarding.times if isinstance(boarding, Embark) else 0
    prizes = planner.heuristic.prizes
    for dock, _ in pad.docked() if isinstance(boarding, Recruit) else ():
        _seat(pad, dock, rival)
    for _ in range(times):
        if docked := pad.docked():
            weights = [1 if s.zone == UNKNOWN else prizes[s.zone] ** 2 for _, s in docked]
            _seat(pad, rng.choices(docked, weights)[0][0], rival)


def _seat(pad: GameState, dock: int, rival: int) -> None:
    ship = pad.ship(dock)
    pad.docks[dock] = ship._replace(crew=(*ship.crew, rival), launched=ship.room == 1)
