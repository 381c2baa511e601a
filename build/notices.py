"""Collect a package's third-party licences, and check that every native library has one.

Most texts come from the installed packages. licences/ holds those that the wheels leave out.
"""

import re
import shutil
import sys
import sysconfig
import textwrap
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution, distribution
from pathlib import Path, PurePath

import msgspec
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
_LICENCES = ROOT / "build" / "licences"
_LGPL = "LGPL-2.1"
_PREFACE = """\
Starboard's own licence is LICENSE.txt. It also carries the work below, none of it changed. The
libraries under the LGPL are separate files, which you may replace with your own builds. The source
of each is at its address.
"""


class Library(msgspec.Struct, forbid_unknown_fields=True):
    """One entry in licences/libraries.toml."""

    files: str
    notice: str
    terms: list[str]
    source: str


def libraries_in(files: Iterable[str]) -> dict[str, Library]:
    """Return the entries for these native libraries. An unlisted library stops the build."""
    known = msgspec.toml.decode(
        (_LICENCES / "libraries.toml").read_bytes(), type=dict[str, Library]
    )
    found: set[str] = set()
    for file in ("python", *files):
        stem = PurePath(file).name.lower().removeprefix("lib")
        if not (owners := {name for name in known if re.match(known[name].files, stem)}):
            raise SystemExit(
                f"No licence is known for {file}. List it in {_LICENCES}/libraries.toml."
            )
        found |= owners
    return {name: library for name, library in known.items() if name in found}


def packages() -> list[Distribution]:
    """Return the runtime dependencies, direct and indirect, and PyInstaller for its bootloader."""
    wanted, found = (ROOT / "requirements.txt").read_text().splitlines(), {}
    while wanted:
        need = Requirement(wanted.pop())
        if need.marker is None or need.marker.evaluate({"extra": ""}):
            package = found[need.name.lower()] = distribution(need.name)
            wanted += package.requires or []
    return [*(found[name] for name in sorted(found)), distribution("pyinstaller")]


def write(folder: Path, native_files: Iterable[str]) -> None:
    """Write every licence text to a folder, with an index in README.txt."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    index = [_PREFACE]

    def add(title: str, texts: dict[str, Path], source: str, notice: str = "") -> None:
        if not (texts or notice):
            raise SystemExit(f"{title} has no licence text. Give it one in build/notices.py.")
        for name, text in texts.items():
            shutil.copyfile(text, folder / f"{name}.txt")
        lines = *textwrap.wrap(notice, 96), *(f"{name}.txt" for name in texts), source
        index.append("\n    ".join((title, *lines)) + "\n")

    for text in sorted((ROOT / "fonts").glob("*-OFL.txt")):
        font = text.stem.removesuffix("-OFL")
        add(f"The font {font}", {text.stem: text}, "https://fonts.google.com/")
    for package in packages():
        source = f"https://pypi.org/project/{package.name}/{package.version}/"
        add(f"{package.name} {package.version}", _texts_of(package), source)
    for name, library in libraries_in(native_files).items():
        texts = {terms: _text(terms) for terms in library.terms}
        add(name.replace("-", " "), texts, library.source, library.notice)
    (folder / "README.txt").write_text("\n".join(index), encoding="utf-8")


def _texts_of(package: Distribution) -> dict[str, Path]:
    if package.name == "pygame-ce":
        return {_LGPL: _text(_LGPL)}
    texts = _files_of(package, r"[^/]*\.dist-info/(.*[/_])?(LICEN|COPYING)")
    return {f"{package.name}-{_name_of(text)}": text for text in texts}


def _name_of(text: Path) -> str:
    """numpy has many texts with the same file name, each in the folder of the part it covers."""
    is_part = text.parent.suffix != ".dist-info" and text.parent.name != "licenses"
    return f"{text.parent.name}-" * is_part + text.name.removesuffix(".txt")


def _text(terms: str) -> Path:
    if terms == _LGPL:
        found = _files_of(distribution("pygame-ce"), r".*/LGPL\.txt")
    elif terms == "Apache-2.0":
        found = _files_of(distribution("packaging"), r".*/LICENSE\.APACHE")
    elif terms == "Python":
        homes = sysconfig.get_path("stdlib"), sys.base_prefix
        found = (text for home in homes for text in Path(home).glob("LICENSE*.txt"))
    else:
        found = _LICENCES.glob(f"{terms}.txt")
    if not (text := next(found, None)):
        raise SystemExit(f"The text of the licence {terms} was not found.")
    return text


def _files_of(package: Distribution, pattern: str) -> Iterator[Path]:
    files = (file for file in package.files or () if re.match(pattern, file.as_posix()))
    return (Path(str(file.locate())) for file in files)
