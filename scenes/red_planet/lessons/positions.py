"""Helpers for writing a lesson's position and moves, on the standard map and cards."""

from collections.abc import Sequence

from rules.red_planet.position import Position, Seat, ShipCard, Zone

ZONES = (
    "Syrtis Major",
    "Valles Marineris",
    "Vastitas Borealis",
    "Ausonia",
    "Hellas",
    "Tritonis Sinus",
    "Mare Tyrrhenum",
    "Sinus Sabaeus",
    "Mare Serpentis",
    "Phobos",
)


def zone(name: str) -> tuple[str, int]:
    """The name of a zone's hotspot."""
    return "zone", ZONES.index(name)


def company(mission: str, spent: Sequence[str], lost: int = 0, **tokens: int) -> Seat:
    held = {"ice": 0, "celerium": 0, "sylvanite": 0} | tokens
    return Seat(spent=list(spent), lost=lost, tokens=held, cards=[mission], played=[], discarded=[])


def position(
    round_: int,
    players: Sequence[Seat],
    zones: dict[str, tuple[str, *tuple[int, ...]]],
    ships: Sequence[tuple[str, int]],
) -> Position:
    """A zone is its resource and each seat's astronauts; a ship is its zone and its seats."""
    return Position(
        round=round_,
        over=False,
        first_player=0,
        starting_docks=list(range(len(players))),
        players=list(players),
        zones={name: Zone(resource=z[0], astronauts=list(z[1:])) for name, z in zones.items()},
        docks=[ShipCard(zone=name, seats=seats, crew=[]) for name, seats in ships],
        used_ships=[],
    )


def choose(*characters: str) -> list[str]:
    """Each seat's character for a round."""
    return [f"{seat}: choose {character}" for seat, character in enumerate(characters)]


def board(seat: int, *docks: int) -> list[str]:
    return [f"{seat}: board {dock}" for dock in docks]


def refill(*ships: str) -> list[str]:
    return [f"chance: ship {ship}" for ship in ships]
