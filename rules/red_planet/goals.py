"""What missions and discoveries count, and what they would score now."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from rules.red_planet import pack
from rules.red_planet.pack import Discovery, Measure, Mission
from rules.red_planet.state import GameState


class Progress(NamedTuple):
    have: int
    need: int
    """The count that meets a mission now, or that earns a discovery's full points."""
    points: int
    """What the card would score if the game ended now."""

    @property
    def met(self) -> bool:
        return self.have >= self.need


def progress(state: GameState, seat: int, card: int) -> Progress | None:
    """Return None for a card that counts nothing. This reads only public facts."""
    face = state.board.cards[card]
    if not isinstance(face, Mission | Discovery) or face.count is None:
        return None
    have = count(state, seat, face.count)
    if not isinstance(face, Mission):
        return Progress(have, -(-face.limit // face.points), min(have * face.points, face.limit))
    if face.need == "most":
        rivals = (rival for rival in state.colours if rival != seat)
        need = max(1, *(count(state, rival, face.count) for rival in rivals))
    else:
        need = face.need
    return Progress(have, need, face.points if have >= need else 0)


def points(state: GameState, seat: int, card: int) -> int:
    made = progress(state, seat, card)
    return made.points if made else 0


def count(state: GameState, seat: int, measure: Measure) -> int:
    player, astronauts = state.players[seat], state.astronauts
    match measure:
        case pack.Astronauts(zones):
            return sum(astronauts[zone][seat] for zone in state.board.region(zones))
        case pack.Zones(zones):
            return sum(holds(measure, astronauts[z], seat) for z in state.board.region(zones))
        case pack.Crowd():
            return max(counts[seat] for counts in astronauts)
        case pack.Tokens(resource):
            return player.tokens[resource]
        case pack.Sets():
            return min(player.tokens)
        case pack.Lost():
            return player.lost
        case _:
            assert_never(measure)


def holds(measure: pack.Zones, counts: Sequence[int], seat: int) -> bool:
    """Whether a zone counts. A tie for the most is a lead."""
    mine = counts[seat]
    if mine < measure.each:
        return False
    match measure.standing:
        case "present":
            return True
        case "leading":
            return mine == max(counts)
        case "trailing":
            return mine < max(counts)
        case "ruling":
            return mine > sum(counts) - mine
