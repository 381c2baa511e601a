"""The games: what is legal and what happens. Standard library only; no I/O, clock or dice."""

from pathlib import Path

from rules.core.errors import BadInputError, listed
from rules.core.game import Game, Maps, Packs
from rules.helios import board, position, setup
from rules.helios.strategy import HeliosStrategy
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

GAMES: dict[str, Game] = {game.key: game for game in (_HELIOS, _RED_PLANET)}


def find_game(key: str) -> Game:
    if key not in GAMES:
        raise BadInputError(f"There is no game called {key!r}. Choose {listed(GAMES)}.")
    return GAMES[key]
