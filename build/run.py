"""Play, test, lint or package Starboard, with nothing installed but Python.

python3 build/run.py [ARGS]         play; ARGS go to the app
python3 build/run.py test [ARGS]    run the tests; ARGS go to pytest
python3 build/run.py lint           check style, types and imports
python3 build/run.py package        build dist/Starboard
python3 build/run.py archive        build it, and pack it for download

The syntax here stays within Python 3.6, so that an old Python can print the version message.
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Starboard needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Get a newer one from https://www.python.org/downloads/ and run this with it."
    )

import hashlib
import os
import subprocess
import tomllib
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
WINDOWS = sys.platform == "win32"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
RUNTIME = ROOT / "requirements.txt"
DEVELOPMENT = ROOT / "build" / "requirements-dev.txt"

_CHECK_VENV = "import sys; sys.exit(sys.prefix == sys.base_prefix or sys.version_info < (3, 11))"
_LINTERS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
}


def play(arguments: list[str]) -> int:
    install(RUNTIME)
    command = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if not WINDOWS:
        os.execv(PYTHON, command)  # The app replaces this process, so that signals reach it.
    return subprocess.call(command)


def test(arguments: list[str]) -> int:
    install(DEVELOPMENT)
    # Parallel workers slow down a short run, and a debugger cannot use the terminal with them.
    whole_suite = all(word.startswith("-") and word not in ("-s", "--pdb") for word in arguments)
    workers = ["-n", "2"] if whole_suite and (os.cpu_count() or 1) > 1 else []
    return python("-m", "pytest", *workers, *arguments)


def lint(arguments: list[str]) -> int:
    if arguments:
        sys.exit("lint takes no arguments.")
    install(DEVELOPMENT)
    failed = [name for name, command in _LINTERS.items() if python(*command)]
    if failed:
        log(f"Failed: {', '.join(failed)}.")
    return 1 if failed else 0


def package(arguments: list[str]) -> int:
    if arguments:
        sys.exit("package takes no arguments.")
    install(DEVELOPMENT)
    log("Building the package...")
    options = ["--noconfirm", "--log-level=WARN", "--workpath=.work", "--distpath=dist"]
    if python("-m", "PyInstaller", *options, "build/starboard.spec"):
        sys.exit("The package could not be built. PyInstaller's messages above say why.")
    log(f"Built {ROOT / 'dist' / 'Starboard' / ('Starboard.exe' if WINDOWS else 'Starboard')}")
    return 0


def archive(arguments: list[str]) -> int:
    if arguments:
        sys.exit("archive takes no arguments.")
    return package([]) or python("build/archive.py")


def install(requirements: Path) -> None:
    """Install the project and these requirements in .venv, unless a stamp file shows it is done."""
    usable = succeeds("-c", _CHECK_VENV)
    if usable and stamp(requirements).exists():
        return
    if not (usable and succeeds("-m", "pip", "--version")):
        make_venv()
    log(f"Installing the packages in {requirements.name}...")
    # Going back to older requirements must install them again, so remove their stamps.
    for outdated in set(VENV.glob("*.stamp")) - {stamp(RUNTIME)}:
        outdated.unlink()
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if python(*pip, "--requirement", str(requirements), "--editable", "."):
        sys.exit(
            "The packages could not be installed. pip's messages above say why; most often there "
            "is no internet connection. Run this again to retry."
        )
    stamp(requirements).touch()
    stamp(RUNTIME).touch()  # The development requirements include the runtime ones.


def stamp(requirements: Path) -> Path:
    """Return the stamp file's path. Its name is a hash of everything that an install depends on."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    inputs = ROOT, project, RUNTIME.read_bytes(), requirements.read_bytes()
    return VENV / f"{hashlib.sha256(ascii(inputs).encode()).hexdigest()[:16]}.stamp"


def make_venv() -> None:
    if not (find_spec("venv") and find_spec("ensurepip")):
        sys.exit(
            "This Python cannot make a virtual environment: it lacks venv or ensurepip. On Debian "
            f"or Ubuntu, run: sudo apt install python3.{sys.version_info.minor}-venv"
        )
    import venv

    log(f"Making {VENV}...")
    try:
        venv.create(VENV, clear=True, symlinks=not WINDOWS, with_pip=True)
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"{VENV} could not be made: {error}")


def python(*arguments: str) -> int:
    return subprocess.call([PYTHON, *arguments], cwd=ROOT)


def succeeds(*arguments: str) -> bool:
    try:
        return subprocess.run([PYTHON, *arguments], cwd=ROOT, capture_output=True).returncode == 0
    except OSError:
        return False


def log(text: str) -> None:
    print(text, file=sys.stderr, flush=True)  # The app may be printing JSON to stdout.


def main(arguments: list[str]) -> int:
    tasks = {"test": test, "lint": lint, "package": package, "archive": archive}
    try:
        if arguments and arguments[0] in tasks:
            return tasks[arguments[0]](arguments[1:])
        return play(arguments)
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
