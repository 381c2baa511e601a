"""The games: what is legal and what happens. Standard library only; no I/O, clock or dice."""

from pathlib import Path

from rules.core.errors import BadInputError, listed
from rules.core.game import Game, Maps, Packs
from rules.helios import board, position, setup
from rules.helios.strategy import HeliosStrategy
from rules.planet_hexx import position as hexx_position
from rules.planet_hexx import setup as hexx_setup
from rules.planet_hexx.cards import Pack as HexxPack
from rules.planet_hexx.checking import check_pack as check_hexx_pack
from rules.planet_hexx.strategy import HexxStrategy
from rules.planet_hexx.table import SEATS as HEXX_SEATS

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

GAMES: dict[str, Game] = {game.key: game for game in (_HELIOS, _PLANET_HEXX)}


def find_game(key: str) -> Game:
    if key not in GAMES:
        raise BadInputError(f"There is no game called {key!r}. Choose {listed(GAMES)}.")
    return GAMES[key]
