"""`kiosk`: convention mode. This process only supervises, so it loads nothing that draws."""

from argparse import Namespace
from collections.abc import Callable

from engine.kiosk import store
from engine.kiosk.supervisor import supervise

_RETURN_SECONDS = 0.5
"""The time between attempts to bring the window back to the front."""


def run(arguments: Namespace) -> None:
    supervise(open_booth, store.folder())


def open_booth(transition: Callable[[], None]) -> None:
    from engine.ai.worker import BotProcess
    from engine.ui.window import Window
    from scenes.kiosk.controller import KioskController
    from scenes.loop import Loop

    window, booth = Window("Starboard"), KioskController(store.folder(), BotProcess())
    try:
        window.take_over()
        loop = Loop(booth.app, window, booth.filter_event)
        loop.start()
        next_return = 0.0
        while booth.app.running:
            transition()
            loop.tick()
            booth.update()
            # SDL cannot block Cmd+Tab or Cmd+H on macOS, so the kiosk comes back instead.
            if not window.in_front and booth.app.scenes.now >= next_return:
                next_return = booth.app.scenes.now + _RETURN_SECONDS
                window.take_over()
    finally:
        window.close()
        booth.app.close()
