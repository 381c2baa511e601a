"""What could make a character come to nothing, to be said before it is chosen."""

from collections.abc import Iterable

from engine.ui import theme
from rules.core.events import Voice
from rules.red_planet import pack, queries
from rules.red_planet.actions import Verb
from rules.red_planet.characters import Character
from rules.red_planet.state import GameState
from scenes.red_planet.palette import SEPIA
from sprites.shapes import Colour

Rooms = tuple[int, ...]
"""The free seats of each docked ship, from the fewest to the most."""

_LACKS = {
    Verb.MOVE: "nobody on Mars to move",
    Verb.PICK: "nobody to swap: it takes two colours, in two zones of Mars",
    Verb.SHOOT: "no rival in any zone to destroy",
    Verb.RESEARCH: "no event left to draw",
}


def of_choosing(state: GameState, voice: Voice, character: Character) -> list[tuple[str, Colour]]:
    lacks = queries.parts_without_target(state, voice.listener, character)
    lines = [(f"For now you have {_LACKS[verb]}.", theme.WARNING) for verb in lacks]
    ahead = _ahead(state, voice.listener, character)
    if not ahead:
        return [*lines, ("Nobody can act before you.", theme.GOOD)]
    rivals, docked = voice.all_of(list(ahead)), len(state.docked())
    left = _fewest_ships_left(state, ahead.values())
    if not left:
        return [*lines, (f"{rivals} could act first, and leave no ship with room.", theme.WARNING)]
    worst = f", and leave only {left} of the {docked} ships" * (left < docked)
    return [*lines, (f"{rivals} could act first{worst}.", SEPIA)]


def _ahead(state: GameState, seat: int, character: Character) -> dict[int, list[Character]]:
    """Each rival who holds characters that would act before this one, with those characters."""
    order = state.clockwise()
    ahead = {}
    for rival in order:
        lowest = character + (order.index(rival) > order.index(seat))
        if rival != seat and (held := [c for c in state.players[rival].hand if c >= lowest]):
            ahead[rival] = held
    return ahead


def _fewest_ships_left(state: GameState, hands: Iterable[list[Character]]) -> int:
    """How many ships stay docked if each of these hands does its worst. Events are left out."""
    outcomes = {tuple(sorted(ship.room for _, ship in state.docked()))}
    for hand in hands:
        outcomes = {_after(r, state.board.characters[c].effects) for r in outcomes for c in hand}
    return min(map(len, outcomes))


def _after(rooms: Rooms, effects: Iterable[pack.Effect]) -> Rooms:
    for effect in effects:
        match effect:
            case pack.Recruit():
                rooms = tuple(room - 1 for room in rooms if room > 1)
            case pack.Sabotage():
                rooms = rooms[:-1]
            case pack.Embark(times):
                for _ in range(times):
                    rooms = tuple(room - 1 for room in rooms[:1] if room > 1) + rooms[1:]
    return rooms
