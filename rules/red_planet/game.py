"""The description of Mission: Red Planet that the engine loads."""

from pathlib import Path

from rules.core.game import Game, Maps, Packs
from rules.red_planet import board, editions, position, setup
from rules.red_planet.consequences import consequences
from rules.red_planet.contract import RedPlanetView
from rules.red_planet.pack import Pack
from rules.red_planet.stats import STATS
from rules.red_planet.strategy import RedPlanetStrategy
from rules.red_planet.validation import check_pack

_HERE = Path(__file__).parent

RED_PLANET = Game(
    key="red-planet",
    title="Mission: Red Planet",
    seats=board.SEATS,
    usual_seats=board.COLOURS[0],
    revision=1,
    options=(editions.OPTION, setup.BOARD),
    maps=Maps(
        shipped=setup.map_file,
        picked=setup.map_file,
        properties=board.TILE_PROPERTIES,
        check=board.read_zones,
    ),
    packs=Packs(
        _HERE / editions.STANDARD.pack,
        Pack,
        check_pack,
        picked=lambda options: _HERE / editions.chosen(options).pack,
        inherited=("characters",),
    ),
    start=setup.start,
    view=RedPlanetView,
    position=position.Position,
    restore=setup.restore,
    strategy=RedPlanetStrategy(),
    consequences=consequences,
    stats=STATS,
)
