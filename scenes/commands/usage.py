"""The CPU time, memory and disk space that the app uses. Processes are found only on Linux."""

import os
from contextlib import suppress
from pathlib import Path

_PROC = Path("/proc")


def descendants(parent: int) -> list[int]:
    children = []
    for folder in _PROC.glob("[0-9]*"):
        with suppress(OSError):
            if int((folder / "stat").read_bytes().rpartition(b")")[2].split()[1]) == parent:
                children.append(int(folder.name))
    return [pid for child in children for pid in (child, *descendants(child))]


def cpu_seconds(pids: list[int]) -> float:
    """Return the processes' total CPU time, over all of their threads."""
    threads = (file for pid in pids for file in _PROC.glob(f"{pid}/task/*/schedstat"))
    total = 0
    for file in threads:
        with suppress(OSError):
            total += int(file.read_text().split()[0])
    return total / 1e9


def peak_megabytes(pid: int) -> float:
    """Return the process's peak resident memory, counting shared pages in full."""
    lines = (_PROC / f"{pid}/status").read_bytes().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(b"VmHWM")) * 1024 / 1e6


def folder_megabytes(folder: Path) -> float:
    sizes = (os.lstat(Path(at, name)).st_size for at, _, names in os.walk(folder) for name in names)
    return sum(sizes) / 1e6
