"""Opens the screens that the home screen leads to.

None is imported until it is needed, so that the home screen appears sooner.
"""

from collections.abc import Iterator
from dataclasses import fields
from importlib import import_module
from pathlib import Path
from typing import Any

from engine.content.setups import set_up
from rules import GAMES
from rules.core.game import Game
from rules.core.record import Record
from scenes.app import App
from scenes.common import editions
from scenes.games import PRESENTATIONS


def preload() -> Iterator[object]:
    """Load what a press on the home screen would otherwise wait for, one part at each step."""
    yield import_module(".open_file", __package__)  # It leads to most of the other screens.
    for library in "filelock", "openskill.models":
        yield import_module(library)
    for key in PRESENTATIONS:
        yield PRESENTATIONS[key], set_up(GAMES[key], GAMES[key].default_seats, {})
    # A record's methods are generated on first use, which would otherwise be within a frame.
    yield [fields(kind) for kind in _subclasses(Record)]


def _subclasses(kind: type[Any]) -> Iterator[type[Any]]:
    for each in kind.__subclasses__():
        yield each
        yield from _subclasses(each)


def saved_games(app: App) -> None:
    from scenes.menus.load import LoadDialog

    app.scenes.push(LoadDialog(app))


def save(app: App, path: Path) -> None:
    from scenes.menus.load import open_save

    open_save(app, path)


def records(app: App, game: Game) -> None:
    from scenes.coach.records import RecordsDialog

    app.scenes.push(RecordsDialog(app, game.key))


def settings(app: App) -> None:
    from scenes.common.settings import SettingsDialog

    app.scenes.push(SettingsDialog(app))


def kiosk(app: App) -> None:
    from scenes.menus.kiosk_prompt import KioskPrompt

    app.scenes.push(KioskPrompt(app))


def profiles(app: App) -> None:
    from scenes.profiles.dialog import ProfilesDialog

    app.scenes.push(ProfilesDialog(app))


def solo(app: App, game: Game) -> None:
    from scenes.menus.setup import start_solo

    start_solo(app, game)


def setup(app: App, game: Game) -> None:
    from scenes.menus.setup import SetupDialog

    app.scenes.push(SetupDialog(app, game))


def tutorial(app: App, game: Game) -> None:
    from scenes.teach.tutorial import start_tutorial

    start_tutorial(app, game)


def rules(app: App, game: Game) -> None:
    from scenes.rulebook.dialog import RulebookDialog

    chosen = set_up(game, game.seats[-1], editions.remembered(app, game))
    app.scenes.push(RulebookDialog(app, game, PRESENTATIONS[game.key], chosen))


def daily(app: App, game: Game) -> None:
    from scenes.menus.daily import DailyDialog

    app.scenes.push(DailyDialog(app, game))


def challenges(app: App, game: Game) -> None:
    from scenes.challenges.flow import ChallengeFlow
    from scenes.teach.offer import offer_first

    offer_first(app, game, lambda: ChallengeFlow(app, save).open_map(game), arranged=False)


def puzzles(app: App, game: Game) -> None:
    from scenes.puzzles.menu import PuzzlesDialog
    from scenes.teach.offer import offer_first

    offer_first(app, game, lambda: app.scenes.push(PuzzlesDialog(app, game)), arranged=False)
