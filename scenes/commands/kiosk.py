"""The `kiosk` command. Its process is only the supervisor, so it imports nothing that draws.

The app's process imports this module before its heartbeat starts, so most imports come later.
"""

import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.kiosk.supervisor import supervise

_REFOCUS_SECONDS = 0.5
"""The time between attempts to bring the window back to the front."""


def run(arguments: Namespace) -> None:
    from engine.kiosk import store

    kit = arguments.booth
    if kit:
        booth = store.KioskStore(store.folder(), kit)
        if booth.kits.error:
            print(f"starboard: {booth.kits.error} The last good kit is in use.", file=sys.stderr)
        # Once it is in the settings, a restart keeps any other kit that the staff open later.
        kit = None if store.KioskStore(store.folder()).settings.kit == booth.settings.kit else kit
    supervise(partial(run_kiosk, language=arguments.language, kit=kit), store.folder())


def run_kiosk(heartbeat: Callable[[], None], language: str = "", kit: Path | None = None) -> None:
    from engine.ai.worker import BotProcess
    from engine.kiosk import store
    from engine.ui.window import Window
    from scenes.app import use_language
    from scenes.kiosk.controller import KioskController
    from scenes.loop import Loop

    use_language(language)

    window, kiosk = Window("Starboard"), KioskController(store.folder(), BotProcess(), kit)
    try:
        window.take_over()
        loop = Loop(kiosk.app, window, kiosk.filter_event)
        loop.start()
        next_refocus = 0.0
        while kiosk.app.running:
            heartbeat()
            loop.tick()
            kiosk.update()
            # SDL cannot block Cmd+Tab or Cmd+H on macOS, so the kiosk comes back instead.
            if not window.in_front and kiosk.app.scenes.now >= next_refocus:
                next_refocus = kiosk.app.scenes.now + _REFOCUS_SECONDS
                window.take_over()
    finally:
        window.close()
        kiosk.close()
