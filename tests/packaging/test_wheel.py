"""The wheel, unpacked and used from a folder whose own modules share the game's names."""

import json
import os
from importlib.metadata import Distribution
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from build.wheel_hook import prefix_imports
from tests.packaging.checkout import PYPROJECT, ROOT, python, write

CLASHING = ("main", "rules", "engine", "scenes", "sprites")
PLAY_A_GAME = """
import random
from starboard import CHANCE, OVER, new_game

rng, state = random.Random(1), new_game("helios", seats=3)
while state.actor != OVER:
    weights = state.weights() if state.actor == CHANCE else None
    state.apply(rng.choices(state.actions(), weights)[0])
assert state.winners()
"""
ASK_A_BOT = """
from starboard import CHANCE, new_game
from starboard._game.engine.ai.levels import Budget
from starboard._game.engine.ai.worker import BotProcess, Question

if __name__ == "__main__":
    state = new_game("helios")
    while state.actor == CHANCE:
        state.apply(state.actions()[0])
    bots = BotProcess(timeout=60)
    bots.ask(Question("helios", "easy", state.view(state.actor), 1, Budget()))
    while (answer := bots.answer()) is None:
        pass
    bots.close()
    print(answer.failure)
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder with the wheel installed in it."""
    folder = tmp_path_factory.mktemp("site packages")
    dist = str(tmp_path_factory.mktemp("dist"))
    [wheel] = WheelBuilder(str(ROOT)).build(directory=dist, versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def distribution(site):
    [found] = Distribution.discover(path=[str(site)])
    return found


@pytest.fixture
def run(site, tmp_path):
    """Run Python in the user's folder, and return all that it prints."""
    write(tmp_path, {f"{name}.py": "OWNER = 'the user'\n" for name in CLASHING})

    def run(*arguments):
        result = python(*arguments, cwd=tmp_path, PYTHONPATH=str(site))
        assert result.returncode == 0, result.stderr
        return result.stdout if "--json" in arguments else result.stdout + result.stderr

    return run


def test_it_installs_one_name(site):
    names = {path.name for path in site.iterdir() if path.suffix != ".dist-info"}
    assert names == {"starboard"}


def test_it_holds_every_file_of_the_game_but_what_bakes_art_and_fits_weights(site):
    def files(root, *folders):
        found = (path.relative_to(root) for name in folders for path in root.glob(f"{name}/**/*.*"))
        return {path for path in found if "__pycache__" not in path.parts}

    game = ("engine", "fonts", "rules", "scenes", "sprites")
    baking, fitting = files(ROOT, "sprites/bake"), files(ROOT, "engine/lab")
    assert baking and fitting
    assert files(site / "starboard" / "_game", *game) == files(ROOT, *game) - baking - fitting


def test_it_carries_its_licences(distribution):
    assert distribution.name == "starboard-games"
    assert distribution.metadata["License-Expression"] == "MIT AND OFL-1.1"
    assert "MIT License" in distribution.read_text("licenses/LICENSE")
    for font in ("Exo2", "Inter"):
        assert "Open Font License" in distribution.read_text(f"licenses/fonts/{font}-OFL.txt")


def test_it_asks_for_the_packages_that_requirements_txt_pins():
    pins = (ROOT / "requirements.txt").read_text().splitlines()
    assert PYPROJECT["project"]["dependencies"] == [pin.replace("==", ">=") for pin in pins]


def test_the_command_prints_the_version_of_the_wheel(run, distribution):
    assert run("-m", "starboard", "--version") == f"starboard {distribution.version}\n"


def test_the_command_loads_no_game_before_it_can_handle_ctrl_c(run):
    program = "import sys, starboard.__main__; print('starboard._game.rules' in sys.modules)"
    assert run("-c", program) == "False\n"


def test_it_has_four_public_names(run):
    names = "sorted(name for name in dir(starboard) if not name.startswith('_'))"
    printed = run("-c", f"import starboard; print(*{names}); print(*starboard.__all__)")
    assert printed.splitlines() == ["CHANCE OVER new_bot new_game"] * 2


def test_importing_it_is_silent_and_leaves_pygame_and_the_import_system_alone(run):
    program = """
import sys
before = [*sys.path, *sys.meta_path, *sys.path_hooks]
import starboard
assert [*sys.path, *sys.meta_path, *sys.path_hooks] == before
assert "pygame" not in sys.modules
"""
    assert run("-c", program) == ""


@pytest.mark.parametrize("own_modules_first", [True, False])
def test_a_program_keeps_its_own_modules_and_plays_a_game(run, own_modules_first):
    own = "".join(f"import {name}; print({name}.OWNER)\n" for name in CLASHING)
    program = own + PLAY_A_GAME if own_modules_first else PLAY_A_GAME + own
    assert run("-c", program).splitlines() == ["the user"] * len(CLASHING)


def test_only_imports_of_the_apps_own_modules_are_rewritten():
    source = """
from engine import settings
from rulesets import x
from .rules import y
NOTE = '''é
from rules import z
'''
def late():
    from rules.core.contract import (
        OVER,
    )
"""
    expected = source.replace("from engine", "from starboard._game.engine")
    expected = expected.replace("from rules.core", "from starboard._game.rules.core")
    assert prefix_imports(source.encode(), "example.py").decode() == expected


def test_an_import_that_cannot_be_rewritten_stops_the_build():
    with pytest.raises(ValueError, match=r"example\.py, line 2: write `import rules\.core` as"):
        prefix_imports(b"import sys\nimport rules.core\n", "example.py")


def test_an_editable_install_runs_the_checkout(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["editable"])
    with ZipFile(wheel) as archive:
        [pth] = (name for name in archive.namelist() if ".dist-info/" not in name)
        path = os.pathsep.join(archive.read(pth).decode().splitlines())
    write(tmp_path, {"main.py": "raise SystemExit('This belongs to the user.')"})
    program = PLAY_A_GAME + "print(new_game.__code__.co_filename)"
    library = python("-c", program, cwd=tmp_path, PYTHONPATH=path)
    assert library.stdout.startswith(str(ROOT / "engine")), library.stderr
    command = python("-m", "starboard", "--help", cwd=tmp_path, PYTHONPATH=path)
    assert command.stdout.startswith("usage: starboard"), command.stderr


def test_a_pickled_view_opens_in_a_program_that_has_imported_nothing(run):
    run("-c", PLAY_A_GAME + "import pickle; open('view', 'wb').write(pickle.dumps(state.view(2)))")
    assert run("-c", "import pickle; print(pickle.load(open('view', 'rb')).seat)").strip() == "2"


def test_a_bot_answers_from_its_own_process(run, tmp_path):
    write(tmp_path, {"program.py": ASK_A_BOT})
    assert run("program.py").strip() == "None"


def test_the_command_plays_in_two_processes_then_checks_and_draws_a_save(
    run, distribution, tmp_path
):
    [entry] = distribution.entry_points.select(group="console_scripts", name="starboard")
    script = f"from {entry.module} import {entry.attr} as main\n"
    write(tmp_path, {"command": script + "if __name__ == '__main__': raise SystemExit(main())"})

    arena = "arena helios --seats random,random,random --games 2 --seed 1 --jobs 2 --save games"
    assert json.loads(run("command", *arena.split(), "--json"))["games"] == 2
    save = min((tmp_path / "games").iterdir())
    assert json.loads(run("-m", "starboard", "check", save, "--json"))["over"]
    run("-m", "starboard", "shot", save, "table.png", "--size", "640x360")
    assert (tmp_path / "table.png").read_bytes().startswith(b"\x89PNG")
