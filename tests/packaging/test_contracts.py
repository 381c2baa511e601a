"""Each import contract catches a wrong import planted in a copy of the source."""

import re
import shutil

import pytest

from tests.packaging.checkout import PYPROJECT, ROOT, python, write

SETTINGS = PYPROJECT["tool"]["importlinter"]
PLANTED = {
    "Imports run one way": [
        ("engine.ui.planted", "scenes"),
        ("rules.core.planted", "engine.storage"),
        ("sprites.planted", "engine.ui.theme"),
        ("sprites.planted", "rules.core.hexes"),
    ],
    "Scenes are in layers": [("scenes.common.planted", "scenes.table.pause")],
    "No package or module is in an import cycle": [("engine.ai.planted", "engine.match.dice")],
    "The table, replays and lessons get a client, and never the match": [
        ("scenes.table.planted", "engine.match.match"),
        ("scenes.teach.planted", "engine.match.scripted_match"),
        ("scenes.coach.planted", "engine.match.session"),
    ],
    "Nothing imports what starts or tests the game": [
        ("scenes.planted", "main"),
        ("engine.planted", "starboard"),
    ],
    "Only scenes and engine.ui draw": [
        ("engine.match.planted", "engine.ui.theme"),
        ("engine.ai.planted", "pygame"),
        ("engine.planted", "sprites.cache"),
    ],
    "One adapter imports pytmx": [("engine.content.planted", "pytmx")],
    "The app needs nothing that bakes art or fits weights": [
        ("engine.cli.planted", "engine.lab"),
        ("scenes.planted", "sprites.bake"),
        ("engine.ai.planted", "numpy"),
    ],
    "Rules use only the standard library": [("rules.helios.planted", "msgspec")],
    "Games never import each other": [
        ("rules.rival.planted", "rules.helios.board"),
        ("scenes.rival.planted", "rules.helios.board"),
    ],
    "A game's rules never import its strategy": [
        ("rules.helios.planted", "rules.helios.strategy"),
        ("rules.rival.planted", "rules.rival.strategy.worth"),
    ],
    "The engine names no game": [
        ("engine.cli.planted", "rules.helios.board"),
        ("engine.planted", "rules.rival"),
    ],
}
CASES = [(contract, *planted) for contract, imports in PLANTED.items() for planted in imports]
RIVAL_GAME = (
    "rules/rival/__init__.py",
    "rules/rival/strategy/__init__.py",
    "rules/rival/strategy/worth.py",
    "scenes/rival/__init__.py",
)


@pytest.fixture(scope="module")
def complaints(tmp_path_factory):
    """What import-linter says under each broken contract's heading."""
    copy = tmp_path_factory.mktemp("planted")
    unneeded = shutil.ignore_patterns("__pycache__", "*.png", "*.jpg", "*.ogg")
    for folder in (*SETTINGS["root_packages"], "tests/packaging"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=unneeded)
    shutil.copy(ROOT / "pyproject.toml", copy)
    files = dict.fromkeys(RIVAL_GAME, "")
    for _, importer, imported in CASES:
        name = importer.replace(".", "/") + ".py"
        files[name] = files.get(name, "") + f"import {imported}\n"
    write(copy, files)

    lint = "from importlinter.cli import lint_imports_command as run; run()"
    report = python("-c", lint, cwd=copy, COLUMNS="200").stdout
    assert "Broken contracts" in report, report
    parts = re.split(r"^(.+)\n-+$", report, flags=re.MULTILINE)
    return dict(zip(parts[1::2], parts[2::2], strict=True))


def test_every_contract_is_put_to_the_test():
    assert list(PLANTED) == [contract["name"] for contract in SETTINGS["contracts"]]


@pytest.mark.parametrize(("contract", "importer", "imported"), CASES)
def test_a_wrong_import_breaks_its_contract(complaints, contract, importer, imported):
    # A cycle is reported by its packages, and not by the modules that close it.
    cycle = contract.endswith("import cycle")
    assert (".ai -> .match" if cycle else f"{importer} -> {imported}") in complaints[contract]
