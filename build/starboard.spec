"""PyInstaller's recipe for dist/Starboard. Run it with `python3 build/run.py package`."""

import runpy
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

BUILD = Path(SPECPATH)  # noqa: F821 (PyInstaller defines it)
ROOT = BUILD.parent
sys.path += [str(BUILD), str(ROOT)]

import notices  # noqa: E402

from engine import languages  # noqa: E402

NAME = "Starboard"
VERSION = runpy.run_path(str(ROOT / "engine" / "version.py"))["VERSION"]
COPYRIGHT = next(
    line for line in (ROOT / "LICENSE").read_text("utf-8").splitlines() if "Copyright" in line
)
ICONS = BUILD / "icons"
# pygame and tqdm would bring in any of these that happen to be installed.
OPTIONAL_IMPORTS = ["pkg_resources", "rich", "setuptools", "sprites.bake", "tkinter"]
# The app does not use these optional modules, and each would add a native library.
UNUSED = ["_uuid", "bz2", "lzma", "readline", "sqlite3", "ssl"]
# Old copies of the first two would break newer graphics drivers. The rest are part of Windows 10.
SYSTEM_LIBRARIES = ("libstdc++", "libgcc_s", "api-ms-win-", "ucrtbase")
# Babel only compiles the catalogues, which is done here. Its locale data would add 30 MB.
UNUSED += ["babel"]
# Without OpenSSL, hashlib uses Python's own hashes. The rest are developers' tools.
UNUSED += ["_hashlib", "doctest", "numpy.f2py", "numpy.testing", "pydoc_data", "unittest", "xmlrpc"]
NEVER_LOADED = ("freesansbold.ttf", "portmidi.dll")


def assets():
    """Yield every file that is not code, with the folder that it has in the checkout."""
    for folder in ("engine", "fonts", "rules", "scenes", "sprites"):
        for path in sorted((ROOT / folder).rglob("*")):
            is_code = path.suffix in (".py", ".pyc") or path.is_relative_to(ROOT / "sprites/bake")
            if path.is_file() and not is_code:
                yield path, path.parent.relative_to(ROOT)


def compiled_helpers(library):
    """Name the modules that mypyc adds to a library. PyInstaller cannot see imports made in C."""
    return [file.name.split(".")[0] for file in metadata.files(library) if "__mypyc" in file.name]


def needed(entries):
    unwanted = SYSTEM_LIBRARIES + NEVER_LOADED
    return [entry for entry in entries if not Path(entry[0]).name.lower().startswith(unwanted)]


def windows_resources(name, description):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    words = {
        "FileDescription": description,
        "FileVersion": VERSION,
        "InternalName": name,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{name}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    english = info.VarStruct("Translation", [0x409, 1200])
    return {
        "icon": str(ICONS / "starboard.ico"),
        "manifest": str(BUILD / "windows.manifest"),
        "version": info.VSVersionInfo(
            info.FixedFileInfo(numbers, numbers),
            [info.StringFileInfo([table]), info.VarFileInfo([english])],
        ),
    }


def program(name, description, code, console=False):
    modules, scripts = PYZ(code.pure), code.scripts
    details = windows_resources(name, description) if sys.platform == "win32" else {}
    return EXE(
        modules, scripts, exclude_binaries=True, name=name, console=console, upx=False, **details
    )


def finish_for_linux(folder):
    # Python is often built with 20 MB of debugging symbols. The wheels' libraries have none.
    inside = folder / "_internal"
    pythons = [*inside.glob("libpython*"), *inside.rglob("lib-dynload/*.so")]
    subprocess.run(["strip", "--strip-unneeded", *pythons], check=True)
    # The libraries load without their symlinks, which a memory stick often cannot store.
    for link in filter(Path.is_symlink, list(inside.iterdir())):
        link.unlink()
    shutil.copy(ICONS / "starboard.png", folder)
    shutil.copytree(BUILD / "linux", folder, dirs_exist_ok=True)


languages.compile_all()
analysis = Analysis(
    [ROOT / "main.py"],
    pathex=[str(ROOT)],
    datas=list(assets()),
    hiddenimports=compiled_helpers("openskill"),
    excludes=OPTIONAL_IMPORTS + UNUSED,
)
binaries, datas = needed(analysis.binaries), needed(analysis.datas)
licences = Path(CONF["workpath"]) / "licences"
notices.write(licences, [name for name, _, kind in binaries if kind == "BINARY"])

programs = [program(NAME, NAME, analysis)]
if sys.platform == "darwin":
    # Nothing may be added to a bundle once PyInstaller has signed it.
    datas += [(f"licences/{text.name}", str(text), "DATA") for text in licences.iterdir()]
    datas.append(("LICENSE.txt", str(ROOT / "LICENSE"), "DATA"))
else:
    launcher = Analysis([BUILD / "kiosk_launcher.py"], excludes=OPTIONAL_IMPORTS + UNUSED)
    programs.append(program(f"{NAME}-Kiosk", f"{NAME} kiosk", launcher))
if sys.platform == "win32":
    programs.append(program(f"{NAME}-Console", f"{NAME} commands", analysis, console=True))
collected = COLLECT(*programs, binaries, datas, name=NAME, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        collected,
        name=f"{NAME}.app",
        icon=str(ICONS / "starboard.icns"),
        bundle_identifier="games.starboard.Starboard",
        version=VERSION,
        info_plist={
            "CFBundleVersion": VERSION,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
        },
    )
else:
    folder = Path(collected.name)
    shutil.copytree(licences, folder / "licences")
    shutil.copy(ROOT / "LICENSE", folder / "LICENSE.txt")
    if sys.platform == "linux":
        finish_for_linux(folder)
