"""What the suite cannot know about a game. A probe is a module that has:

REACTIONS
    Whether the game has reaction windows, which the suite must then reach.
conserved(state)
    Asserts that every piece and card is somewhere, once.
swap_secrets(state, seat, rng)
    Rearranges, in place, all that the seat may not know. It never uses `view` or `sample`.
appearance(state, action, seat)
    As much of the actor's action as the seat may tell.
"""

from tests.conformance.probes import caravan, helios, planet_hexx

PROBES = {"helios": helios, "planet-hexx": planet_hexx, "caravan": caravan}
