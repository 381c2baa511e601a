"""The games: what is legal and what happens. Standard library only; no I/O, clock or dice."""

from pathlib import Path

from rules.core.errors import BadInputError, listed
from rules.core.game import Game, Maps, Packs
from rules.helios import board, position, setup
from rules.helios.strategy import HeliosStrategy
from rules.hexalt import board as hexalt_board
from rules.hexalt import house as hexalt_house
from rules.hexalt import position as hexalt_position
from rules.hexalt import setup as hexalt_setup
from rules.hexalt.strategy import HexaltStrategy
from rules.planet_hexx import position as hexx_position
from rules.planet_hexx import setup as hexx_setup
from rules.planet_hexx.cards import Pack as HexxPack
from rules.planet_hexx.checking import check_pack as check_hexx_pack
from rules.planet_hexx.strategy import HexxStrategy
from rules.planet_hexx.table import SEATS as HEXX_SEATS
from rules.red_planet import board as red_board
from rules.red_planet import setup as red_setup
from rules.red_planet.pack import Pack as RedPlanetPack
from rules.red_planet.position import Position as RedPlanetPosition
from rules.red_planet.strategy import RedPlanetStrategy
from rules.red_planet.vetting import check_pack as check_red_pack

_HERE = Path(__file__).parent

_HELIOS = Game(
    key="helios",
    title="Helios Expanse",
    seats=board.SEATS,
    revision=1,
    options=(setup.FACTIONS,),
    maps=Maps(
        shipped=lambda seats: _HERE / "helios" / "maps" / f"{board.side(seats)}.tmx",
        properties=board.TILE_PROPERTIES,
        check=board.check_map,
    ),
    start=setup.start,
    position=position.Position,
    restore=setup.restore,
    strategy=HeliosStrategy(),
)

_HEXALT = Game(
    key="hexalt",
    title="HEXALT",
    seats=hexalt_board.SEATS,
    revision=1,
    options=hexalt_house.OPTIONS,
    numbers=hexalt_house.NUMBERS,
    maps=Maps(
        shipped=hexalt_setup.map_file,
        picked=hexalt_setup.map_file,
        properties=hexalt_board.TILE_PROPERTIES,
        check=hexalt_board.check_map,
    ),
    start=hexalt_setup.start,
    position=hexalt_position.Position,
    restore=hexalt_setup.restore,
    strategy=HexaltStrategy(),
)

_RED_PLANET = Game(
    key="red-planet",
    title="Mission: Red Planet",
    seats=red_board.SEATS,
    revision=1,
    options=(),
    maps=Maps(
        shipped=lambda seats: _HERE / "red_planet" / "maps" / "mars.tmx",
        properties=red_board.TILE_PROPERTIES,
        check=red_board.read_zones,
    ),
    packs=Packs(_HERE / "red_planet" / "cards.toml", RedPlanetPack, check_red_pack),
    start=red_setup.start,
    position=RedPlanetPosition,
    restore=red_setup.restore,
    strategy=RedPlanetStrategy(),
)

_PLANET_HEXX = Game(
    key="planet-hexx",
    title="Mission to Planet Hexx",
    seats=HEXX_SEATS,
    revision=1,
    options=(hexx_setup.NO_BOUNCING,),
    maps=None,
    start=hexx_setup.start,
    position=hexx_position.Position,
    restore=hexx_setup.restore,
    strategy=HexxStrategy(),
    packs=Packs(_HERE / "planet_hexx" / "pack.toml", HexxPack, check_hexx_pack),
)


GAMES: dict[str, Game] = {g.key: g for g in (_HELIOS, _HEXALT, _PLANET_HEXX, _RED_PLANET)}


def find_game(key: str) -> Game:
    if key not in GAMES:
        raise BadInputError(f"There is no game called {key!r}. Choose {listed(GAMES)}.")
    return GAMES[key]
