"""The Hatch build hook that puts the app inside the wheel's one package, `starboard`.

The source has top-level names such as `rules` and `engine`, which other projects also use. The
wheel holds those modules in `starboard._game`, and their imports are rewritten to match.
"""

import ast
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PREFIX = "starboard._game"
FOLDERS = ("engine", "fonts", "rules", "scenes", "sprites")
DEVELOPMENT_ONLY = ("engine/lab", "sprites/bake")
_MODULES = {"main", *FOLDERS}


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._staging = TemporaryDirectory()
        if version != "editable":  # An editable install runs the checkout as it is.
            package = Path(self._staging.name) / "starboard"
            copy_package(Path(self.root), package)
            build_data["force_include"][str(package)] = package.name

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._staging.cleanup()


def copy_package(root: Path, package: Path) -> None:
    """Write the `starboard` package as the wheel installs it."""
    game, caches = package / "_game", shutil.ignore_patterns("__pycache__", ".*")
    shutil.copytree(root / "build" / "launcher" / "starboard", package, ignore=caches)
    for folder in FOLDERS:
        shutil.copytree(root / folder, game / folder, ignore=caches)
    for folder in DEVELOPMENT_ONLY:
        shutil.rmtree(game / folder)
    shutil.copy(root / "main.py", game)
    # The catalogues are compiled now, because an installed app may be unable to write them.
    subprocess.run([sys.executable, "-B", "-m", "engine.languages"], cwd=game, check=True)
    (game / "__init__.py").touch()
    for path in package.rglob("*.py"):
        path.write_bytes(prefix_imports(path.read_bytes(), str(path.relative_to(package))))


def prefix_imports(source: bytes, filename: str) -> bytes:
    """Turn each `from rules.core import x` into `from starboard._game.rules.core import x`."""
    lines = source.splitlines(keepends=True)
    for node in ast.walk(ast.parse(source, filename)):
        match node:
            case ast.ImportFrom(module=str(module), level=0) if _is_ours(module):
                old, new = f"from {module}".encode(), f"from {PREFIX}.{module}".encode()
                lines[node.lineno - 1] = lines[node.lineno - 1].replace(old, new, 1)
            case ast.Import(names=names) if any(_is_ours(alias.name) for alias in names):
                # `import rules.core` binds the name `rules`, so a prefix would change its meaning.
                raise ValueError(
                    f"{filename}, line {node.lineno}: write `{ast.unparse(node)}` as "
                    "`from ... import ...`, so that it can be rewritten for the wheel."
                )
    return b"".join(lines)


def _is_ours(module: str) -> bool:
    return module.partition(".")[0] in _MODULES
