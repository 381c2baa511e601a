"""What start-up leaves for later, and that it is the same when it comes."""

import os
import pickle
import subprocess
import sys
from dataclasses import FrozenInstanceError, fields, replace
from pathlib import Path

import pytest

from rules.core.record import Record
from scenes.games import BACKDROPS, PRESENTATIONS

FIRST_FRAME = """
import os, sys, main
from engine.ui.window import Window
def flip(window):
    print(*sys.modules, flush=True)
    os._exit(0)
Window.flip = flip
main.main([])
"""


def test_the_home_screen_loads_one_game_and_no_other_screen():
    command, env = [sys.executable, "-c", FIRST_FRAME], os.environ | {"SDL_VIDEODRIVER": "dummy"}
    root = Path(__file__).parents[2]
    done = subprocess.run(command, cwd=root, env=env, capture_output=True, text=True, check=True)
    loaded = set(done.stdout.split())
    assert {"scenes.menus.home", "rules.helios"} <= loaded
    later = {"rules.hexalt", "rules.planet_hexx", "rules.red_planet", "scenes.table.scene"}
    assert not loaded & {*later, "numpy", "babel", "filelock", "openskill", "websockets"}


@pytest.mark.parametrize("key", BACKDROPS)
def test_a_tile_shows_its_games_own_art(key):
    assert PRESENTATIONS[key].backdrop is BACKDROPS[key]
    assert PRESENTATIONS[key].cover == BACKDROPS[key].cover


class Point(Record):
    x: int


class Place(Point):
    name: str = ""


def test_a_record_is_a_frozen_dataclass_whichever_way_it_is_first_used():
    unpickled = Place.__new__(Place)  # This is how pickle makes one, with no call to __init__.
    vars(unpickled).update(x=1, name="a")
    assert hash(unpickled) == hash(Place(1, "a"))
    assert pickle.loads(pickle.dumps(unpickled)) == replace(Place(1), name="a") != Point(1)
    assert repr(Point(2)) == "Point(x=2)"
    assert tuple(field.name for field in fields(Place)) == Place.__match_args__ == ("x", "name")
    with pytest.raises(FrozenInstanceError):
        unpickled.x = 2
