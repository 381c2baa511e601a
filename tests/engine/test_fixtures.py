"""A file of each format, as it was first written. They must open for good, so none is remade."""

from pathlib import Path

import pytest

from engine.content.setups import set_up
from engine.match import saves
from rules import GAMES
from tests.engine.matches import played

FIXTURES = Path(__file__).parents[1] / "fixtures"


def test_a_named_save_on_an_own_board_opens_without_the_board():
    path = FIXTURES / "helios-named.json"
    match = saves.load(path).match
    assert (match.name, len(match.setup.map.cells)) == ('Tuesday’s "decider" {1/2}', 19)
    progress = saves.read(path).progress
    assert (progress.round, progress.over, progress.played) == (match.view(0).round, False, True)
    assert played(match).winners()


def test_an_infinite_map_that_tiled_saved_is_the_board_that_was_painted():
    helios = GAMES["helios"]
    painted = set_up(helios, 3, {}, FIXTURES / "helios-infinite.tmx").map
    assert painted == saves.load(FIXTURES / "helios-midgame.json").match.setup.map


@pytest.mark.parametrize("key", ["planet-hexx", "red-planet"])
def test_a_format_1_pack_is_the_one_in_the_format_1_save(key):
    pack = set_up(GAMES[key], 3, {}, cards_file=FIXTURES / f"{key}-pack.toml").cards
    saved = saves.load(FIXTURES / f"{key}-midgame.json").match.setup.cards
    assert [card.name for card in pack.cards] == [card.name for card in saved.cards]
