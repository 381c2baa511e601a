"""What could make a character come to nothing, to be said before it is chosen."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, combinations_with_replacement

from engine.ui import theme
from rules.core.errors import listed
from rules.core.events import Voice
from rules.core.language import N_, _, ngettext
from rules.red_planet import pack, queries
from rules.red_planet.actions import Verb
from rules.red_planet.characters import Character
from rules.red_planet.state import GameState
from scenes.red_planet.palette import SEPIA
from sprites.shapes import Colour

Rooms = tuple[int, ...]
"""The free seats of each docked ship, from the fewest to the most."""
Hand = frozenset[tuple[pack.Effect, ...]]
"""What each of a rival's characters can do to the docked ships."""

_ON_SHIPS = pack.Embark, pack.Recruit, pack.Sabotage, pack.Force
_LACKS = {
    Verb.MOVE: N_("For now you have nobody on Mars to move."),
    Verb.PICK: N_("For now you have nobody to swap: it takes two colours, in two zones of Mars."),
    Verb.SHOOT: N_("For now you have no rival within reach to destroy."),
    Verb.DROP: N_("For now you have nobody on Phobos to drop."),
    Verb.RESEARCH: N_("For now you have no event left to draw."),
}


def of_choosing(state: GameState, voice: Voice, character: Character) -> list[tuple[str, Colour]]:
    lacks = queries.parts_without_target(state, voice.listener, character)
    lines = [(_(_LACKS[verb]), theme.WARNING) for verb in lacks]
    if character in state.board.recallers:
        if spent := state.players[voice.listener].spent:
            lines.append(
                (
                    _("It brings back {characters}.").format(
                        characters=listed((c.title for c in spent), "and")
                    ),
                    theme.GOOD,
                )
            )
        else:
            lines.append((_("You have no spent character to take back."), theme.WARNING))
    return [*lines, _room(state, voice, character)]


def _room(state: GameState, voice: Voice, character: Character) -> tuple[str, Colour]:
    effects = state.board.characters[character].effects
    groups = (e.times for e in effects if isinstance(e, pack.Embark) and e.ships == "same")
    need, rooms = max(groups, default=1), tuple(sorted(ship.room for _, ship in state.docked()))

    if need > 1 and state.players[voice.listener].supply < need:
        return _("You have too few astronauts to board {need}.").format(need=need), theme.WARNING
    if not (now := sum(free >= need for free in rooms)):
        return (
            _("No ship has room for {need}.").format(need=need)
            if need > 1
            else _("No ship has room.")
        ), theme.WARNING
    if not (ahead := _ahead(state, voice.listener, character)):
        return _("Nobody can act before you."), theme.GOOD
    left = _fewest_with_room(rooms, tuple(ahead.values()), need)
    text = _race(len(ahead), need, left, now)
    rivals = voice.all_of(list(ahead))
    text = text.format(rivals=rivals, need=need, left=left, ships=len(rooms))
    return text, SEPIA if left else theme.WARNING


def _race(rivals: int, need: int, left: int, now: int) -> str:
    """The number of rivals changes nothing in English, but it does in other languages."""
    if left >= now:
        return ngettext("{rivals} could act first.", "{rivals} could act first.", rivals)
    if left and need > 1:
        return ngettext(
            "{rivals} could act first, and leave only {left} of the {ships} ships "
            "with room for {need}.",
            "{rivals} could act first, and leave only {left} of the {ships} ships "
            "with room for {need}.",
            rivals,
        )
    if left:
        return ngettext(
            "{rivals} could act first, and leave only {left} of the {ships} ships with room.",
            "{rivals} could act first, and leave only {left} of the {ships} ships with room.",
            rivals,
        )
    if need > 1:
        return ngettext(
            "{rivals} could act first, and leave no ship with room for {need}.",
            "{rivals} could act first, and leave no ship with room for {need}.",
            rivals,
        )
    return ngettext(
        "{rivals} could act first, and leave no ship with room.",
        "{rivals} could act first, and leave no ship with room.",
        rivals,
    )


def _ahead(state: GameState, seat: int, character: Character) -> dict[int, Hand]:
    """Each rival who holds characters that would act before this one."""
    order = state.clockwise()
    ahead: dict[int, Hand] = {}
    for rival in order:
        lowest = character + (order.index(rival) > order.index(seat))
        held = [state.board.characters[c] for c in state.players[rival].hand if c >= lowest]
        if rival != seat and held:
            ahead[rival] = frozenset(
                tuple(e for e in card.effects if isinstance(e, _ON_SHIPS)) for card in held
            )
    return ahead


@lru_cache(maxsize=32)
def _fewest_with_room(rooms: Rooms, hands: tuple[Hand, ...], need: int) -> int:
    """How many ships keep enough room if each hand does its worst. Event cards are left out."""
    outcomes = {rooms}
    for hand in hands:
        outcomes = {after for effects in hand for after in _after_all(outcomes, effects)}
    return min(sum(free >= need for free in outcome) for outcome in outcomes)


def _after_all(outcomes: set[Rooms], effects: Iterable[pack.Effect]) -> set[Rooms]:
    for effect in effects:
        outcomes = {after for rooms in outcomes for after in _after(rooms, effect)}
    return outcomes


@lru_cache(maxsize=4096)
def _after(rooms: Rooms, effect: pack.Effect) -> frozenset[Rooms]:
    """Every way that an effect can leave the ships. A choice has a ship for each seat taken."""
    ships = range(len(rooms))
    choices: Iterable[tuple[int, ...]]
    match effect:
        case pack.Recruit():
            choices = [tuple(ships)]
        case pack.Embark(times, "same"):
            choices = [(ship,) * times for ship in ships if rooms[ship] >= times]
        case pack.Embark(times, "different"):
            choices = combinations(ships, min(times, len(rooms)))
        case pack.Embark(times):
            choices = combinations_with_replacement(ships, times)
        case _:
            choices = [(ship,) * rooms[ship] for ship in ships]
    left = ([rooms[ship] - choice.count(ship) for ship in ships] for choice in choices)
    return frozenset({rooms, *(tuple(sorted(n for n in each if n > 0)) for each in left)})
