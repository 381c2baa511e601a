"""What the suite cannot know about a game. A probe is a module that has:

REACTIONS
    Whether the game has reaction windows, which the suite must then reach.
conserved(state)
    Asserts that every piece and card is somewhere, once.
swap_secrets(state, seat, rng)
    Rearranges, in place, all that the seat may not know. It never uses `view` or `sample`.
    It is None in a game with no secrets, whose views the suite then requires to hide nothing.
appearance(state, action, seat)
    As much of the actor's action as the seat may tell.
"""

from tests.conformance.probes import caravan, helios, hexalt, planet_hexx, red_planet

PROBES = {
    "helios": helios,
    "hexalt": hexalt,
    "planet-hexx": planet_hexx,
    "red-planet": red_planet,
    "caravan": caravan,
}
