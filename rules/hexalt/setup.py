"""Setting up: a new game, or one at a recorded position."""

from collections.abc import Mapping
from pathlib import Path

from rules.core.game import OptionValue, Setup
from rules.hexalt import position
from rules.hexalt.board import lay_out, size
from rules.hexalt.contract import HexaltState
from rules.hexalt.house import ISLAND, House
from rules.hexalt.state import Player


def map_file(seats: int, options: Mapping[str, OptionValue] | None = None) -> Path:
    island = options[ISLAND.key] if options else ISLAND.default
    return Path(__file__).parent / "maps" / f"{island}-{size(seats)}.tmx"


def start(setup: Setup) -> HexaltState:
    assert setup.map is not None
    board, house = lay_out(setup.map, setup.seats), House.of(setup.options, setup.seats)
    players = [
        Player(cell, house.marbles, uranium=house.uranium, height_glory=head_start)
        for cell, head_start in zip(board.starts, house.head_starts, strict=True)
    ]
    return HexaltState(board, house, players, board.island, house.supply)


def restore(setup: Setup, recorded: position.Position) -> HexaltState:
    state = start(setup)
    position.read(recorded, state)
    return state
