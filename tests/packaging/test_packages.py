"""What goes beside the program in a package. build/click_through.py plays the package itself."""

import os
import shlex
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib.metadata import distribution

import pytest

from build import archive, notices
from tests.packaging.checkout import ROOT, write

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Desktop entries are Linux's")


def test_every_requirement_and_library_brings_its_licence(tmp_path):
    notices.write(tmp_path, ["pygame_ce.libs/libsndfile-b31f7dcd.so.1", "libcrypto-3-x64.dll"])
    index = (tmp_path / "README.txt").read_text()
    for pin in (ROOT / "requirements.txt").read_text().splitlines():
        package = distribution(pin.partition("==")[0])
        assert f"\n{package.name} {package.version}\n" in index
    assert "OpenBLAS" in (tmp_path / "numpy-LICENSE.txt").read_text("utf-8")
    assert "Erik de Castro Lopo" in index
    assert "WavPack" not in index
    for name, words in {
        "LGPL-2.1": "LESSER GENERAL PUBLIC LICENSE",
        "Apache-2.0": "Apache License",
        "Python": "PYTHON SOFTWARE FOUNDATION",
        "Inter-OFL": "SIL OPEN FONT LICENSE",
    }.items():
        assert f"    {name}.txt\n" in index
        assert words in (tmp_path / f"{name}.txt").read_text("utf-8")


@pytest.mark.parametrize("file", ["libzstd.so.1", "zstd.dll", "libzstd.1.dylib"])
def test_the_compression_library_of_python_3_14_has_a_licence(file):
    assert "Zstandard" in notices.libraries_in([file])


def test_a_library_with_no_known_licence_stops_the_build(tmp_path):
    with pytest.raises(SystemExit, match=r"No licence is known for libreadline\.so\.8"):
        notices.write(tmp_path, ["libreadline.so.8"])


@on_linux
def test_an_archive_is_one_folder_that_anyone_can_run(tmp_path):
    write(tmp_path, {"Starboard/Starboard": "", "Starboard/LICENSE.txt": ""})
    (tmp_path / "Starboard/Starboard").chmod(0o700)
    with tarfile.open(archive.pack(tmp_path, "linux")) as packed:
        modes = {member.name: member.mode for member in packed}
    assert modes == {
        "Starboard": 0o755,
        "Starboard/Starboard": 0o755,
        "Starboard/LICENSE.txt": 0o644,
    }
    with zipfile.ZipFile(archive.pack(tmp_path, "win32")) as packed:
        assert "Starboard/LICENSE.txt" in packed.namelist()


@on_linux
def test_the_menu_entries_name_the_programs_wherever_they_lie(tmp_path):
    folder, menu = tmp_path / "Мои игры" / "Zoë's", tmp_path / "data" / "applications"
    shutil.copytree(ROOT / "build" / "linux", folder)
    script, environment = folder / "add-to-menu.sh", os.environ | {"XDG_DATA_HOME": menu.parent}
    subprocess.run([script], env=environment, check=True)
    lines = (line for entry in menu.iterdir() for line in entry.read_text("utf-8").splitlines())
    programs = {shlex.split(line)[-1] for line in lines if line.startswith("Exec=")}
    assert programs == {f"{folder}/Starboard", f"{folder}/Starboard-Kiosk"}
    subprocess.run([script, "--remove"], env=environment, check=True)
    assert not any(menu.iterdir())
