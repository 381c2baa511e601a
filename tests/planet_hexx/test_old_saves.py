"""A game that began under revision 1 keeps those rules, and a new game cannot choose them."""

import json

import pytest

from engine.content.packs import load_pack
from engine.content.setups import set_up
from engine.match import saves
from rules.core.errors import BadInputError
from tests.engine.test_released import RELEASED
from tests.planet_hexx.kit import HEXX

SAVE = RELEASED / "saves" / "planet-hexx-swap.json"


def test_an_option_left_out_of_an_old_save_takes_the_old_default():
    opened = saves.decode(json.dumps(json.loads(SAVE.read_bytes()) | {"options": {}}).encode())
    assert opened.match.setup.options == {"no_bouncing": False, "legacy_rules": True}
    assert len(opened.match.history) == 432


def test_a_rematch_of_an_old_game_uses_the_current_rules():
    match = saves.load(SAVE).match
    for old in (match, saves.decode(saves.encode(match)).match):
        assert HEXX.with_current_rules(old.setup).options == {"no_bouncing": True}


def test_a_rematch_of_a_new_game_keeps_its_options():
    setup = set_up(HEXX, 2, {"no_bouncing": False})
    assert HEXX.with_current_rules(setup) == setup


def test_a_new_game_cannot_choose_the_old_rules():
    with pytest.raises(BadInputError, match="has no option 'legacy_rules'"):
        set_up(HEXX, 2, {"legacy_rules": True})


def test_a_pack_written_for_revision_1_is_still_accepted():
    game, pack = load_pack(RELEASED / "data-folder" / "cards" / "my-planet-hexx.toml")
    assert game is HEXX
    assert pack.cards[pack.number("Fort Knocks")].collect == 3
