"""The `Game` that registers Helios Expanse with the engine."""

from pathlib import Path

from rules.core.game import Game, Maps
from rules.helios import board, position, setup
from rules.helios.consequences import consequences
from rules.helios.contract import HeliosView
from rules.helios.strategy import HeliosStrategy

_HERE = Path(__file__).parent

HELIOS = Game(
    key="helios",
    title="Helios Expanse",
    seats=board.SEATS,
    revision=1,
    options=(setup.FACTIONS,),
    maps=Maps(
        shipped=lambda seats: _HERE / "maps" / f"{board.side(seats)}.tmx",
        properties=board.TILE_PROPERTIES,
        check=board.check_map,
    ),
    start=setup.start,
    view=HeliosView,
    position=position.Position,
    restore=setup.restore,
    strategy=HeliosStrategy(),
    consequences=consequences,
)
