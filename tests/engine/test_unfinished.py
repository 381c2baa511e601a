"""Which autosave the home screen offers to continue."""

import os
import shutil
from pathlib import Path

import pytest

from engine.coach.branch import branch
from engine.match import saves
from engine.match.store import KEPT_AUTOSAVES, SaveStore
from engine.match.unfinished import find_unfinished
from rules import GAMES
from tests.conformance.toy import TOY
from tests.engine.matches import new_match, played

pytestmark = pytest.mark.usefixtures("toy_installed")


@pytest.fixture
def store(home):
    return SaveStore(home)


def autosaved(store, match, opened_from=None):
    store.autosave(match, path := store.autosave_path(match, opened_from)).result()
    return path


def offered(store, game=TOY):
    offers, error = find_unfinished(store)
    assert error is None
    return offers[game.key].path if game.key in offers else None


def test_a_game_is_offered_however_many_autosaves_follow_it(store):
    helios = autosaved(store, played(new_match(GAMES["helios"]), 5))
    for seed in range(KEPT_AUTOSAVES + 2):
        last = autosaved(store, played(new_match(TOY, seed=seed), 3))
    assert (offered(store, GAMES["helios"]), offered(store)) == (helios, last)


@pytest.mark.parametrize(
    "other",
    [
        lambda: new_match(TOY, seed=2),
        lambda: played(new_match(TOY, seed=2, players=["easy"] * 2), 5),
        lambda: played(branch(played(new_match(TOY, seed=2)), 8, 0), 3),
    ],
    ids=["new game", "bots only", "try again"],
)
def test_a_side_game_is_offered_only_when_there_is_no_real_one(store, other):
    assert autosaved(store, other()) == offered(store)
    real = autosaved(store, played(new_match(TOY), 3))
    path = autosaved(store, other())
    autosaved(store, store.open(path).opened.match, path)
    assert offered(store) == real
    autosaved(store, played(store.open(real).opened.match), real)
    assert offered(store) is None


def test_a_move_with_no_alternative_does_not_make_a_new_game_real(store, monkeypatch):
    real, match = autosaved(store, played(new_match(TOY), 3)), played(new_match(TOY, seed=2), 1)
    state = type(match.history[-1].before)
    actions = state.actions
    monkeypatch.setattr(state, "actions", lambda self: actions(self)[:1])
    autosaved(store, match)
    assert offered(store) == real


def test_the_game_opened_last_is_offered_even_if_the_clock_was_set_back(store):
    first = autosaved(store, played(new_match(TOY), 3))
    second = autosaved(store, played(new_match(TOY, seed=2, practice=True), 3))
    os.utime(second, (0, 0))
    assert offered(store) == second
    autosaved(store, store.open(first).opened.match, first)
    os.utime(second, (0, 2**31 - 1))
    assert offered(store) == first


def test_a_deal_that_was_finished_in_a_copy_gives_way_to_an_older_game(store):
    older = autosaved(store, played(new_match(TOY, seed=2), 3))
    autosaved(store, match := played(new_match(TOY), 3))
    autosaved(store, played(match))
    assert offered(store) == older


def test_a_format_1_game_is_not_displaced_by_a_format_1_practice_game(store):
    store.autosaves.mkdir(parents=True)
    real = Path(shutil.copy(Path(__file__).parents[1] / "fixtures/late-copy.json", store.autosaves))
    os.utime(real, (0, 0))
    (store.autosaves / "show-me.json").write_bytes(saves.amended(real.read_bytes(), practice=True))
    assert offered(store, GAMES["red-planet"]) == real
