"""Choosing a character: imagine a few countdowns, and see what each would find when called."""

from math import log
from random import Random

from rules.red_planet.actions import Action, Verb
from rules.red_planet.characters import CHARACTERS, EFFECTS, Character
from rules.red_planet.pack import Effect, Embark, Move, Recruit, Research, Shoot, Swap
from rules.red_planet.ships import UNKNOWN
from rules.red_planet.state import GameState
from rules.red_planet.strategy import rivals
from rules.red_planet.strategy.deeds import Planner, Ratings

COUNTDOWNS = 3
_CAPRICE = 0.7
"""A character that is this many points better is chosen e times as often."""
_TOSS_UP = 1.0
"""At a glance, characters this few points apart look alike."""


def rate_characters(planner: Planner) -> Ratings:
    """The ratings are shaken, so that rivals cannot foretell the choice."""
    state, seat = planner.judge.state, planner.seat
    # A sample's deck is itself a random guess, and the only dice that a strategy has.
    rng = Random(hash((state.round, seat, state.event_deck)))
    ratings = []
    for character, worth in _on_the_pad(planner, rng).items():
        worth += planner.rehearse(state, filter(_off_the_pad, EFFECTS[character]))
        worth += rivals.saved(state, seat, character) - _CAPRICE * log(rng.expovariate(1))
        ratings.append((worth, Action(Verb.CHOOSE, character)))
    return ratings


def glance_at_characters(state: GameState, seat: int) -> Ratings:
    worths = rivals.appeal(state, seat)
    top = max(worths.values()) - _TOSS_UP
    return [(min(worth, top), Action(Verb.CHOOSE, c)) for c, worth in worths.items()]


def _off_the_pad(effect: Effect) -> bool:
    """Whether an effect finds much the same to do whoever has gone before."""
    return isinstance(effect, Move | Swap | Shoot | Research)


def _on_the_pad(planner: Planner, rng: Random) -> dict[Character, float]:
    state, seat = planner.judge.state, planner.seat
    odds = {rival: rivals.likelihoods(state, rival) for rival in state.clockwise() if rival != seat}
    earlier = state.clockwise()[: state.clockwise().index(seat)]
    worths = dict.fromkeys(state.players[seat].hand, 0.0)
    # Each rival's guesses are spread evenly over its odds, since so few are made.
    guesses = {rival: _spread(chances, rng) for rival, chances in odds.items()}
    for countdown in range(COUNTDOWNS):
        pad = state.copy()
        for character in CHARACTERS:
            called = [rival for rival in odds if guesses[rival][countdown] is character]
            for rival in (rival for rival in called if rival in earlier):
                _imagine_boarding(planner, pad, rival, character, rng)
            if character in worths:
                effects = (effect for effect in EFFECTS[character] if not _off_the_pad(effect))
                worths[character] += planner.rehearse(pad, effects) / COUNTDOWNS
            for rival in (rival for rival in called if rival not in earlier):
                _imagine_boarding(planner, pad, rival, character, rng)
    return worths


def _spread(chances: dict[Character, float], rng: Random) -> list[Character]:
    guesses: list[Character] = []
    due = rng.random()
    for character, chance in chances.items():
        due += chance * COUNTDOWNS
        guesses += [character] * (int(due) - len(guesses))
    guesses += [max(chances, key=chances.__getitem__)]  # in case rounding left one short
    return rng.sample(guesses[:COUNTDOWNS], COUNTDOWNS)


def _imagine_boarding(
    planner: Planner, pad: GameState, rival: int, character: Character, rng: Random
) -> None:
    """Seat a rival's astronauts, more often on ships for the richer zones."""
    boarding = EFFECTS[character][0]
    times = boarding.times if isinstance(boarding, Embark) else 0
    prizes = planner.judge.prizes
    for dock, _ in pad.docked() if isinstance(boarding, Recruit) else ():
        _seat(pad, dock, rival)
    for _ in range(times):
        if docked := pad.docked():
            weights = [1 if s.zone == UNKNOWN else prizes[s.zone] ** 2 for _, s in docked]
            _seat(pad, rng.choices(docked, weights)[0][0], rival)


def _seat(pad: GameState, dock: int, rival: int) -> None:
    ship = pad.ship(dock)
    pad.docks[dock] = ship._replace(crew=(*ship.crew, rival), launched=ship.room == 1)
