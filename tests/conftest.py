"""What every test shares: no screen, no sound, a throwaway user folder, repeatable examples."""

import gc
import os
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from rules.core import language

# Set at import, because SDL reads them when a test module first loads pygame.
os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Whatever a test presses, no phone server listens beyond this computer.
os.environ["STARBOARD_PHONE_ADDRESS"] = "127.0.0.1"
os.environ["LANG"] = os.environ["LANGUAGE"] = "C.UTF-8"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")

pytest.register_assert_rewrite(
    "tests.conformance.checks", "tests.conformance.probes", "tests.engine.matches"
)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The user's data folder. It does not exist until something is written to it."""
    folder = tmp_path_factory.mktemp("user") / "Starboard"
    monkeypatch.setenv("STARBOARD_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def seeded_games(monkeypatch):
    """Each new game still gets a seed of its own, but the same one in every run."""
    seeds = SimpleNamespace(randbits=Random(1).getrandbits)
    monkeypatch.setattr("engine.match.dice.secrets", seeds)


@pytest.fixture(autouse=True)
def in_english():
    yield
    language.set_default(language.ENGLISH)


@pytest.fixture(autouse=True)
def thawed():
    """The window's loop freezes the heap. Left so, every later change of scene would sweep it."""
    yield
    gc.unfreeze()


@pytest.fixture(autouse=True, scope="session")
def art_decoded_once():
    """The app drops one game's art for the next, and the tests change games all the time."""
    import pygame

    from sprites.pictures import FOLDER

    load = pygame.image.load
    decoded = cache(load)

    def recall(file, *hint):
        baked = isinstance(file, Path) and file.is_relative_to(FOLDER)
        return decoded(file).copy() if baked else load(file, *hint)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load", recall)
        yield


@pytest.fixture
def toy_installed(monkeypatch):
    """List the toy among the games, so that its saves open."""
    from rules import GAMES
    from tests.conformance.toy import TOY

    monkeypatch.setitem(GAMES, TOY.key, TOY)
