"""Install a package read-only, in a path with spaces and non-Latin letters, for a normal user."""

import os
import pwd
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any


class InstalledPackage:
    def __init__(self, package: Path, scratch: Path) -> None:
        self.folder, self._scratch = scratch / "Мои игры 星" / "Starboard", scratch
        self.windows = (package / "Starboard.exe").exists()
        self.printed_traceback = False
        shutil.copytree(package, self.folder, symlinks=True)
        subprocess.run(["chmod", "-R", "a+rX,a-w", self.folder], check=True)
        scratch.chmod(0o755)
        home = scratch / "Zoë Σοφία"
        self.data = home / ".local" / "share" / "Starboard"
        self.data.mkdir(parents=True)
        kept = {key: value for key, value in os.environ.items() if key.startswith("WINE")}
        environment = kept | {
            "DISPLAY": os.environ["DISPLAY"],
            "HOME": str(home),
            "PATH": "/usr/bin:/bin",
            "SDL_AUDIODRIVER": "none",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "STARBOARD_PHONE_ADDRESS": "127.0.0.1",
        }
        if self.windows:
            environment |= {"STARBOARD_HOME": f"Z:{self.data}", "LANG": "C.UTF-8"}
        self._options: dict[str, Any] = {
            "cwd": "/",
            "env": environment,
            "stdin": subprocess.DEVNULL,
        }
        if os.geteuid() == 0:  # Root would ignore the read-only permissions.
            nobody = pwd.getpwnam("nobody")
            self._options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
            subprocess.run(["chown", "-R", "nobody", home], check=True)

    def command(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        program = self._program("Starboard-Console" if self.windows else "Starboard")
        result = subprocess.run([*program, *arguments], capture_output=True, **self._options)
        self._relay(result.stderr.splitlines(keepends=True))
        return result

    @contextmanager
    def running(self, name: str) -> Iterator[subprocess.Popen[bytes]]:
        """Start a program with no arguments, as a double click does, and kill it afterwards."""
        # Always use a pipe: under Wine, Python cannot start if its output is redirected to a file.
        reader, writer = os.pipe()
        Thread(target=self._relay, args=[os.fdopen(reader, "rb")], daemon=True).start()
        command = self._program(name)
        with subprocess.Popen(command, stdout=writer, stderr=writer, **self._options) as process:
            os.close(writer)
            try:
                yield process
            finally:
                for pid in (process.pid, *self.processes()):
                    with suppress(ProcessLookupError):
                        os.kill(pid, signal.SIGKILL)

    def processes(self) -> list[int]:
        """List this copy's processes by their path, because Wine detaches them from the parent."""
        found = []
        for line in Path("/proc").glob("[0-9]*/cmdline"):
            with suppress(OSError):
                if self._scratch.name.encode() in line.read_bytes().partition(b"\0")[0]:
                    found.append(int(line.parent.name))
        return found

    def _relay(self, lines: Iterable[bytes]) -> None:
        """Print the package's output, and watch it for errors in any of its processes."""
        for line in lines:
            self.printed_traceback |= b"Traceback" in line
            sys.stderr.write(line.decode(errors="replace"))

    def _program(self, name: str) -> list[str]:
        path = self.folder / name
        return ["wine", f"{path}.exe"] if self.windows else [str(path)]
