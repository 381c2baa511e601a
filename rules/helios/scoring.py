"""Victory points."""

from rules.helios.table import Phase, Table


def territory(table: Table, seat: int) -> int:
    """A point for each cube, and one for each sector that holds any of them."""
    return len(table.players[seat].colonies) + sectors_held(table, seat)


def sectors_held(table: Table, seat: int) -> int:
    sectors = table.board.sectors
    return len({sectors[planet] for planet in table.players[seat].colonies})


def holders(table: Table, sector: str) -> list[int]:
    """The seats that score a sector."""
    sectors = table.board.sectors
    return [
        seat
        for seat, player in enumerate(table.players)
        if any(sectors[planet] == sector for planet in player.colonies)
    ]


def worth(table: Table, seat: int, planet: int) -> int:
    """What a new colony there would score."""
    return 1 + (seat not in holders(table, table.board.sectors[planet]))


def supreme(table: Table) -> tuple[int, ...]:
    """Who would take Technological Supremacy if the game ended now."""
    ranks = [(player.technology, player.military) for player in table.players]
    best = max(ranks)
    return tuple(seat for seat, rank in enumerate(ranks) if rank == best)


def breakdown(table: Table) -> dict[str, list[int]]:
    seats = range(len(table.players))
    awarded = supreme(table) if table.phase is Phase.OVER else ()
    return {
        "Colonies": [len(player.colonies) for player in table.players],
        "Sectors": [sectors_held(table, seat) for seat in seats],
        "Supremacy": [int(seat in awarded) for seat in seats],
        "Damage": [-player.damage for player in table.players],
    }


def scores(table: Table) -> list[int]:
    awarded = supreme(table) if table.phase is Phase.OVER else ()
    return [
        territory(table, seat) + (seat in awarded) - player.damage
        for seat, player in enumerate(table.players)
    ]
