"""Pack what PyInstaller built into the one file that players download."""

import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def pack(dist: Path, system: str = sys.platform) -> Path:
    version = runpy.run_path(str(ROOT / "engine" / "version.py"))["VERSION"]
    machine = platform.machine().lower().replace("amd64", "x86_64")
    title = {"win32": "windows", "darwin": "macos"}.get(system, system)
    stem = dist / f"Starboard-{version}-{title}-{machine}"
    if system == "win32":
        return Path(shutil.make_archive(str(stem), "zip", dist, "Starboard"))
    if system == "darwin":  # zipfile would lose the bundle's symlinks and break its signature.
        ditto = ["ditto", "-c", "-k", "--keepParent", str(dist / "Starboard.app"), f"{stem}.zip"]
        subprocess.run(ditto, check=True)
        return Path(f"{stem}.zip")
    with tarfile.open(f"{stem}.tar.gz", "w:gz", compresslevel=6) as archive:
        archive.add(dist / "Starboard", "Starboard", filter=_normalise_permissions)
    return Path(f"{stem}.tar.gz")


def _normalise_permissions(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Make a file readable by everyone, whatever the builder's user and umask were."""
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member


if __name__ == "__main__":
    print(pack(ROOT / "dist"))
