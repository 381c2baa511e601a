"""PyInstaller's recipe for dist/Starboard. Run it with `python3 build/run.py package`."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import copy_metadata

NAME = "Starboard"
ROOT = Path(SPECPATH).parent  # noqa: F821 (PyInstaller defines it)
ICON = {"win32": "starboard.ico", "darwin": "starboard.icns"}.get(sys.platform)
ICONS = ROOT / "build" / "icons"


def assets():
    """Every file that is not code, at the same place as in the checkout."""
    for folder in ("engine", "fonts", "rules", "scenes", "sprites"):
        for path in sorted((ROOT / folder).rglob("*")):
            is_code = path.suffix in (".py", ".pyc") or path.is_relative_to(ROOT / "sprites/bake")
            if path.is_file() and not is_code:
                yield path, path.parent.relative_to(ROOT)


def licences():
    yield ROOT / "LICENSE", "."
    for pin in (ROOT / "requirements.txt").read_text().split():
        yield from copy_metadata(pin.partition("==")[0])


analysis = Analysis(
    [ROOT / "main.py"],
    # A Linux program holds no icon, so the picture is there for a desktop entry to name.
    datas=[*assets(), *licences(), (ICONS / "starboard.png", ".")],
    # pygame and tqdm would bring in any of these that happen to be installed.
    excludes=["numpy", "pkg_resources", "rich", "setuptools", "sprites.bake", "tkinter"],
)
# Old copies of these in the bundle would break newer graphics drivers. Every Linux has its own.
binaries = [b for b in analysis.binaries if not b[0].startswith(("libstdc++", "libgcc_s"))]

program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name=NAME,
    console=False,
    icon=ICON and str(ICONS / ICON),
    upx=False,
)
folder = COLLECT(program, binaries, analysis.datas, name=NAME, upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{NAME}.app", icon=str(ICONS / ICON))
