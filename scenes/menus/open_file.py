"""Opening a file that is dropped on the window or named on the command line."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.challenges import files as challenges
from engine.content import files
from engine.content.kinds import Kind, kind_of
from engine.content.library import examine
from engine.kiosk import kit
from engine.match.store import SaveStore
from rules.core.errors import BadInputError
from rules.core.game import Game
from scenes.app import App
from scenes.challenges.flow import ChallengeFlow
from scenes.menus.file_picker import FilePicker
from scenes.menus.kiosk_prompt import KioskPrompt
from scenes.menus.load import open_save, resume
from scenes.menus.setup import SetupDialog


def opener(path: Path, store: SaveStore) -> Callable[[App], None]:
    """Read a file, and return a function that opens the save, board, pack, challenge or kit.

    Raises BadInputError if the file is none of these.
    """
    # An autosave may be too damaged to recognise, and still open from its previous copy.
    kind = Kind.SAVE if store.is_autosave(path) else kind_of(path)
    if kind is Kind.SAVE:
        return partial(resume, found=store.open(path), path=path)
    if kind is Kind.CHALLENGE:
        return partial(_show_challenge, game=challenges.load(path).game, path=path.absolute())
    if kind is Kind.BOOTH:
        return partial(_offer_kiosk, path=kit.load(kit.file_of(path.absolute())).path)
    file = examine(path, kind)
    if file.game is None:
        raise files.about(path, BadInputError(file.message))
    return partial(_set_up, game=file.game, kind=kind, path=path.absolute())


def open_dropped(app: App, path: Path) -> None:
    try:
        opener(path, app.saves)(app)
    except BadInputError as error:
        app.scenes.refuse(f"{path.name}: {files.cause(path, error)}")


def _show_challenge(app: App, game: Game, path: Path) -> None:
    ChallengeFlow(app, open_save).open_map(game, file=path)


def _offer_kiosk(app: App, path: Path) -> None:
    if not app.scenes.stack:
        app.go_home()
    app.scenes.push(KioskPrompt(app, path))


def _set_up(app: App, game: Game, kind: Kind, path: Path) -> None:
    scenes = app.scenes
    if not scenes.stack:
        app.current_game = game.key
        app.go_home()
    if isinstance(scenes.top, FilePicker):
        scenes.pop()
    dialog = scenes.top
    if not (isinstance(dialog, SetupDialog) and dialog.config.game is game):
        scenes.push(dialog := SetupDialog(app, game))
    dialog.config.user_files[kind] = path
    scenes.push(FilePicker(app, dialog.config, kind))
