"""A private Xvfb display: send it mouse and keyboard input, and take screenshots of it."""

import os
import struct
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Rect, Surface

Pixel = tuple[int, int]
_SIZE = (1440, 900)


class VirtualDisplay:
    def __init__(self, folder: Path) -> None:
        self._frame_buffer = folder / "Xvfb_screen0"
        self.window = ""

    def find(self, title: str) -> str:
        """Select the window with this title. Return its ID, or an empty string if there is none."""
        search = ["xdotool", "search", "--onlyvisible", "--limit", "1", "--name", f"^{title}$"]
        self.window = subprocess.run(search, capture_output=True, text=True).stdout.strip()
        return self.window

    @property
    def rect(self) -> Rect:
        lines = _xdotool("getwindowgeometry", "--shell", self.window).split()
        found = dict(line.split("=") for line in lines)
        return Rect([int(found[key]) for key in ("X", "Y", "WIDTH", "HEIGHT")])

    def click(self, *pixels: Pixel) -> None:
        for x, y in pixels:
            move = "mousemove", "--window", self.window, str(x), str(y)
            _xdotool(*move, "sleep", "0.1", "click", "1")

    def press(self, keys: str) -> None:
        # With no window manager, nothing else gives the window the keyboard.
        _xdotool("windowfocus", "--sync", self.window, "sleep", "0.3", "key", keys)

    def screenshot(self) -> Surface:
        """Return the window's pixels, read from the XWD file in which Xvfb keeps the screen."""
        dump = memoryview(self._frame_buffer.read_bytes())
        header = struct.unpack_from(">20I", dump)
        pixels = dump[header[0] + 12 * header[19] :][: _SIZE[0] * _SIZE[1] * 4]
        screen = pygame.image.frombuffer(pixels, _SIZE, "BGRA")
        part = screen.subsurface(self.rect.clip(screen.get_rect()))
        return part.convert(Surface((1, 1), depth=32))  # The fourth byte is padding, not alpha.


def difference(one: Surface, other: Surface) -> int:
    """Return the largest colour difference, from 0 to 255, between thumbnails of two images."""
    small = (pygame.transform.smoothscale(picture, (32, 18)) for picture in (one, other))
    first, second = (pygame.image.tobytes(picture, "RGB") for picture in small)
    return max(abs(a - b) for a, b in zip(first, second, strict=True))


@contextmanager
def virtual_display(folder: Path) -> Iterator[VirtualDisplay]:
    """Run Xvfb on a free display number, and point DISPLAY at it."""
    screen = ["-screen", "0", "{}x{}x24".format(*_SIZE), "-fbdir", str(folder)]
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nocursor", *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (number := server.stdout.readline().strip()):
                raise SystemExit("Xvfb did not start.")
            os.environ["DISPLAY"] = f":{number}"
            yield VirtualDisplay(folder)
        finally:
            server.terminate()


def _xdotool(*arguments: str) -> str:
    return subprocess.check_output(["xdotool", *arguments], text=True, timeout=60).strip()
