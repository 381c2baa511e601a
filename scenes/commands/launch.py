"""Opens the window at the home screen, at a save or other file, or at a new game.

Whatever the home screen does not need is imported late, so that it appears sooner.
"""

import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame

from engine import languages, storage
from engine import settings as settings_file
from engine.ai.worker import BotProcess
from engine.cli.choices import read_choices
from engine.match.match import Match
from engine.match.seats import seat_players, with_rivals
from engine.match.store import SaveStore
from engine.ui import keys
from engine.ui.window import Window
from rules.core.errors import BadInputError
from scenes.app import App, use_language
from scenes.crash import catch_crashes
from scenes.loop import Loop
from scenes.menus.home import Home
from sprites import cache


def run(arguments: Namespace) -> None:
    try:
        start = _startup_action(arguments)  # Bad input must fail before a window opens.
    except BadInputError as error:
        if sys.stderr is None:  # A windowed build has no console.
            pygame.display.message_box("Starboard", str(error), message_type="error")
        raise
    with open_app(start, arguments.language) as loop:
        app = loop.app
        with catch_crashes(app):
            loop.start()
        while app.running:
            with catch_crashes(app):
                loop.tick()
    if app.start_kiosk:
        from scenes.commands import kiosk

        cache.make_room_for("the kiosk")
        arguments.language = languages.in_use()
        arguments.booth = app.kit
        kiosk.run(arguments)


@contextmanager
def open_app(start: Callable[[App], object], language: str = "") -> Iterator[Loop]:
    """Open the window and the app, call `start`, and yield the loop before its first frame."""
    window, folder, bots = Window("Starboard"), storage.home(), BotProcess()
    settings, warning = settings_file.load(folder)
    use_language(language, settings.language)
    if warning:  # It was worded before the language was known.
        warning = settings_file.load(folder)[1]
    app = App(folder, settings, bots, Home)
    app.follows_system_language &= not language
    try:
        with catch_crashes(app):
            start(app)
        if warning:
            app.scenes.refuse(warning)
        yield Loop(app, window, partial(_handle_global_event, app))
    finally:
        window.close()  # This is first because closing an audio device can be slow.
        app.close()


def _startup_action(arguments: Namespace) -> Callable[[App], object]:
    if arguments.command == "play":
        from scenes.play import open_table

        game, setup, players, seed = read_choices(arguments)
        seats = with_rivals(seat_players(players))
        return partial(open_table, match=Match(game, setup, seats, seed))
    if arguments.save is not None:
        from scenes.menus.open_file import opener

        return opener(arguments.save, SaveStore(storage.home()))
    return App.go_home


def _handle_global_event(app: App, event: pygame.Event) -> bool:
    """Handle the events that work on every screen: quit, file drops and full screen."""
    if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or keys.is_command(event, pygame.K_q):
        app.quit()
    elif event.type == pygame.DROPFILE:
        from scenes.menus.open_file import open_dropped

        open_dropped(app, Path(event.file))
    elif keys.toggles_full_screen(event):
        app.change_setting("full_screen", not app.settings.full_screen)
    return False
