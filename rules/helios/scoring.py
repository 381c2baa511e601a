"""Counting victory points."""

from rules.core.language import N_
from rules.helios.state import GameState, Phase


def territory(state: GameState, seat: int) -> int:
    """A point for each cube, and one for each sector that holds any of them."""
    return len(state.players[seat].colonies) + sectors_held(state, seat)


def sectors_held(state: GameState, seat: int) -> int:
    sectors = state.board.sectors
    return len({sectors[planet] for planet in state.players[seat].colonies})


def holders(state: GameState, sector: str) -> list[int]:
    """The seats that score a sector."""
    sectors = state.board.sectors
    return [
        seat
        for seat, player in enumerate(state.players)
        if any(sectors[planet] == sector for planet in player.colonies)
    ]


def worth(state: GameState, seat: int, planet: int) -> int:
    """What a new colony there would score."""
    return 1 + (seat not in holders(state, state.board.sectors[planet]))


def supreme(state: GameState) -> tuple[int, ...]:
    """Who would take Technological Supremacy if the game ended now."""
    ranks = [(player.technology, player.military) for player in state.players]
    best = max(ranks)
    return tuple(seat for seat, rank in enumerate(ranks) if rank == best)


def breakdown(state: GameState) -> dict[str, list[int]]:
    seats = range(len(state.players))
    awarded = supreme(state) if state.phase is Phase.OVER else ()
    return {
        N_("Colonies"): [len(player.colonies) for player in state.players],
        N_("Sectors"): [sectors_held(state, seat) for seat in seats],
        N_("Supremacy"): [int(seat in awarded) for seat in seats],
        N_("Damage"): [-player.damage for player in state.players],
    }


def scores(state: GameState) -> list[int]:
    awarded = supreme(state) if state.phase is Phase.OVER else ()
    return [
        territory(state, seat) + (seat in awarded) - player.damage
        for seat, player in enumerate(state.players)
    ]
