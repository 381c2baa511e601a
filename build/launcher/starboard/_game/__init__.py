"""The game's own modules, kept under this package so that they take no top-level name.

The source says `import rules` and `import engine`, and a program that plays board games may well
have modules of those names. So the game's modules, and no others, run with an `__import__` that
looks here first.
"""

import builtins
import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType

_PACKAGES = ("engine", "rules", "scenes", "sprites")
_PREFIX = f"{__name__}."
_HERE = Path(__file__).parent

# The wheel has the game in this folder. An editable install leaves it at the top of the checkout.
__path__ = [str(_HERE if (_HERE / "main.py").exists() else _HERE.parents[3])]


def _import(
    name: str,
    globals: Mapping[str, object] | None = None,
    locals: Mapping[str, object] | None = None,
    fromlist: Sequence[str] | None = (),
    level: int = 0,
) -> ModuleType:
    package = name.partition(".")[0]
    if level or package not in _PACKAGES:
        return __import__(name, globals, locals, fromlist, level)
    module = __import__(_PREFIX + name, globals, locals, fromlist)
    return module if fromlist else sys.modules[_PREFIX + package]


_BUILTINS = vars(builtins) | {"__import__": _import}


class _Loader(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__builtins__"] = _BUILTINS
        super().exec_module(module)


class _Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(_PREFIX) else None
        if spec and spec.origin:
            spec.loader = _Loader(name, spec.origin)
        return spec


sys.meta_path.insert(0, _Finder())
