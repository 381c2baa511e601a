"""The `Game` that registers Helios Expanse with the engine."""

from rules.core.game import Game, Maps
from rules.helios import board, position, setup
from rules.helios.consequences import consequences
from rules.helios.contract import HeliosView
from rules.helios.stats import STATS
from rules.helios.strategy import HeliosStrategy

HELIOS = Game(
    key="helios",
    title="Helios Expanse",
    seats=board.SEATS,
    revision=1,
    options=(setup.FACTIONS, setup.BOARD),
    maps=Maps(
        shipped=setup.map_file,
        picked=setup.map_file,
        properties=board.TILE_PROPERTIES,
        check=board.check_map,
    ),
    start=setup.start,
    view=HeliosView,
    position=position.Position,
    restore=setup.restore,
    strategy=HeliosStrategy(),
    consequences=consequences,
    stats=STATS,
)
