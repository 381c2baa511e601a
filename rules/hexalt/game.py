"""The `Game` that gives the engine HEXALT's options, maps, setup and strategy."""

from rules.core.game import Game, Maps
from rules.hexalt import board, house, position, setup
from rules.hexalt.consequences import consequences
from rules.hexalt.contract import HexaltView
from rules.hexalt.stats import STATS
from rules.hexalt.strategy import HexaltStrategy

HEXALT = Game(
    key="hexalt",
    title="HEXALT",
    seats=board.SEATS,
    revision=2,
    options=house.OPTIONS,
    numbers=house.NUMBERS,
    old_rules=house.OLD_RULES,
    maps=Maps(
        shipped=setup.map_file,
        picked=setup.map_file,
        properties=board.TILE_PROPERTIES,
        check=board.check_map,
    ),
    start=setup.start,
    view=HexaltView,
    position=position.Position,
    restore=setup.restore,
    strategy=HexaltStrategy(),
    consequences=consequences,
    stats=STATS,
)
