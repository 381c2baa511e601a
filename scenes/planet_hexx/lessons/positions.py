"""Short ways to write a lesson's position, and the lines that its script repeats."""

from collections.abc import Sequence

from rules.core.hexes import Hex
from rules.planet_hexx.position import LaidHex, Position, Seat


def laid(card: str, cell: Hex, cubes: int = 0, *, orange: int = 0, turn: int = 0) -> LaidHex:
    return LaidHex(card=card, q=cell[0], r=cell[1], turn=turn, cubes=cubes, orange=orange)


def player(
    mission: str,
    uploads: Sequence[str | None],
    hand: str,
    *,
    ship: int = 0,
    data: int = 0,
    landed: Sequence[int] = (),
) -> Seat:
    """`ship` and `landed` are indexes into the galaxy. Commas separate the cards of `hand`."""
    return Seat(
        mission=mission,
        uploads=[*uploads],
        ship=ship,
        landed=[*landed],
        data=data,
        hand=hand.split(", "),
        shown=[],
    )


def learners_turn(
    round: int, galaxy: list[LaidHex], players: list[Seat], discards: list[str]
) -> Position:
    return Position(
        round=round,
        first=0,
        active=0,
        over=False,
        galaxy=galaxy,
        players=players,
        discards=discards,
    )


def roll(seat: int, face: int) -> tuple[str, ...]:
    return f"{seat}: move", f"chance: roll {face}"


def fly(seat: int, *path: Hex) -> tuple[str, ...]:
    return tuple(f"{seat}: fly {q},{r}" for q, r in path)


def draw(*cards: str) -> tuple[str, ...]:
    return tuple(f"chance: draw {card}" for card in cards)
