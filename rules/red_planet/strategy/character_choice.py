"""Choosing a character, by simulating a few countdowns and rating what each could do."""

from math import log
from random import Random

from rules.red_planet import pack
from rules.red_planet.actions import Action, Verb
from rules.red_planet.board import UNKNOWN
from rules.red_planet.characters import CHARACTERS, Character
from rules.red_planet.pack import Effect
from rules.red_planet.state import GameState
from rules.red_planet.strategy import opponents
from rules.red_planet.strategy.character_values import values_for
from rules.red_planet.strategy.planner import Planner, Ratings

COUNTDOWNS = 3
_NOISE, _NOISE_WHILE_WAITING = 0.7, 1.0
"""The scale, in points, of the Gumbel noise that is added to each character's rating.

Where ships wait, a rival who guesses the character can do more harm, so the choice varies more.
"""
_TIE_MARGIN = 1.0
"""A quick rating treats all characters within this many points of the best as equal."""
_SURFACE_EFFECTS = (
    pack.Move,
    pack.Roam,
    pack.Drop,
    pack.Swap,
    pack.Shoot,
    pack.Research,
    pack.Investigate,
)


def rate_characters(planner: Planner) -> Ratings:
    """The ratings include noise, so that rivals cannot predict the choice."""
    state, seat = planner.heuristic.state, planner.colour
    hand, values = state.players[seat].hand, values_for(state)
    # A strategy is given no random generator, so the sampled deck serves as the seed.
    rng = Random(hash((state.round, seat, state.event_deck)))
    noise = _NOISE_WHILE_WAITING if state.board.edition.ships_wait else _NOISE
    ratings = []
    for character, worth in _ship_values(planner, rng).items():
        worth += planner.simulate(
            state, filter(_ignores_ships, state.board.characters[character].effects)
        )
        worth += values.saved(hand, character, state.round) - noise * log(rng.expovariate(1))
        ratings.append((worth, Action(Verb.CHOOSE, character)))
    return ratings


def rate_characters_quickly(state: GameState, seat: int) -> Ratings:
    worths = opponents.quick_ratings(state, seat)
    top = max(worths.values()) - _TIE_MARGIN
    return [(min(worth, top), Action(Verb.CHOOSE, c)) for c, worth in worths.items()]


def _ignores_ships(effect: Effect) -> bool:
    """Whether an effect's value hardly depends on who has acted before it."""
    return isinstance(effect, _SURFACE_EFFECTS)


def _ship_values(planner: Planner, rng: Random) -> dict[Character, float]:
    state, seat = planner.heuristic.state, planner.colour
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
    """Seat a rival's astronauts and launch its ship, more often for the richer zones."""
    prizes = planner.heuristic.prizes

    def some_dock(room: int) -> int | None:
        ships = {dock: ship.zone for dock, ship in pad.docked() if ship.room >= room}
        weights = [1 if zone == UNKNOWN else prizes[zone] ** 2 for zone in ships.values()]
        return rng.choices(list(ships), weights)[0] if ships else None

    for effect in pad.board.characters[character].effects:
        match effect:
            case pack.Recruit():
                for dock, _ in pad.docked():
                    _seat(pad, dock, (rival,), rng)
            case pack.Embark(times, "same"):
                _seat(pad, some_dock(times), (rival,) * times, rng)
            case pack.Embark(times):
                for _ in range(times):
                    _seat(pad, some_dock(1), (rival,), rng)
            case pack.Force() if own := [d for d, ship in pad.docked() if rival in ship.crew]:
                dock = rng.choice(own)
                pad.docks[dock] = pad.ship(dock)._replace(launched=True)


def _seat(pad: GameState, dock: int | None, crew: tuple[int, ...], rng: Random) -> None:
    if dock is None:
        return
    ship = pad.ship(dock)
    if ship.zone == UNKNOWN and pad.board.edition.boarder_sets_destination:
        free = [zone for zone, tokens in enumerate(pad.all_free_tokens()) if tokens]
        ship = ship._replace(token=rng.choice(free))
    pad.docks[dock] = ship._replace(crew=ship.crew + crew, launched=ship.room == len(crew))
