"""The definition of Mission to Planet Hexx that the engine loads."""

from pathlib import Path

from rules.core.game import Game, OldRule, Packs
from rules.planet_hexx import position, setup
from rules.planet_hexx.consequences import consequences
from rules.planet_hexx.contract import HexxView
from rules.planet_hexx.pack import Pack
from rules.planet_hexx.state import SEATS
from rules.planet_hexx.stats import STATS
from rules.planet_hexx.strategy import HexxStrategy
from rules.planet_hexx.validation import check_pack

_HERE = Path(__file__).parent

PLANET_HEXX = Game(
    key="planet-hexx",
    title="Mission to Planet Hexx",
    seats=SEATS,
    revision=2,
    options=(setup.NO_BOUNCING,),
    maps=None,
    start=setup.start,
    view=HexxView,
    position=position.Position,
    restore=setup.restore,
    strategy=HexxStrategy(),
    consequences=consequences,
    stats=STATS,
    packs=Packs(_HERE / "pack.toml", Pack, check_pack),
    old_rules=(
        OldRule(setup.NO_BOUNCING.key, False, until=1),
        OldRule(setup.LEGACY, True, until=1),
    ),
)
