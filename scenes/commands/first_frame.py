"""The two programs whose start-up `bench` compares. Each exits once it has shown a frame.

`main.py` calls `probe` if the variable below is set, so that a packaged app can run both.
"""

import os

import pygame

VARIABLE = "STARBOARD_FIRST_FRAME"
APP, BARE = "app", "bare"


def probe(kind: str) -> None:
    """Show a bare pygame window and exit, or else make the app exit after its first frame."""
    if kind == BARE:
        pygame.display.init()
        window = pygame.Window("Starboard", (1280, 720))
        window.get_surface().fill("black")
        window.flip()
        os._exit(0)

    from engine.ui.window import Window

    flip = Window.flip

    def flip_and_exit(self: Window) -> None:
        flip(self)
        os._exit(0)

    Window.flip = flip_and_exit  # type: ignore[method-assign]
