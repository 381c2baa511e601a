"""`kiosk`: convention mode. This process only supervises, so it loads nothing that draws."""

from argparse import Namespace
from collections.abc import Callable

from engine.kiosk import desk
from engine.kiosk.supervisor import supervise


def run(arguments: Namespace) -> None:
    supervise(open_booth, desk.folder())


def open_booth(beat: Callable[[], None]) -> None:
    from engine.ai.worker import BotProcess
    from engine.ui.window import Window
    from scenes.kiosk.booth import Booth
    from scenes.loop import Loop

    window, booth = Window("Starboard"), Booth(desk.folder(), BotProcess())
    try:
        window.take_over()
        loop = Loop(booth.app, window, booth.heed)
        loop.start()
        while booth.app.running:
            beat()
            loop.turn()
            booth.update()
            if window.hidden:
                window.take_over()
    finally:
        booth.app.close()
        window.close()
