"""Opening a file that is dropped on the window or named on the command line."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.content import files
from engine.content.kinds import Kind, kind_of
from engine.content.library import examine
from engine.match.store import SaveStore
from rules.core.errors import BadInputError
from rules.core.game import Game
from scenes.app import App
from scenes.menus.file_picker import FilePicker
from scenes.menus.load import resume
from scenes.menus.setup import SetupDialog


def opener(path: Path, shelf: SaveStore) -> Callable[[App], None]:
    """Read a file, and return what resumes the save or sets up the board or pack.

    Raises BadInputError if the file is none of these.
    """
    # An autosave may be too damaged to recognise, and still open from its previous copy.
    kind = Kind.SAVE if shelf.is_autosave(path) else kind_of(path)
    if kind is Kind.SAVE:
        return partial(resume, found=shelf.open(path), path=path)
    own = examine(path, kind)
    if own.game is None:
        raise files.about(path, BadInputError(own.message))
    return partial(_set_up, game=own.game, kind=kind, path=path.absolute())


def open_dropped(app: App, path: Path) -> None:
    try:
        opener(path, app.saves)(app)
    except BadInputError as error:
        app.scenes.refuse(f"{path.name}: {files.cause(path, error)}")


def _set_up(app: App, game: Game, kind: Kind, path: Path) -> None:
    stage = app.scenes
    if not stage.stack:
        app.current_game = game.key
        app.go_home()
    if isinstance(stage.top, FilePicker):
        stage.pop()
    setup = stage.top
    if not (isinstance(setup, SetupDialog) and setup.box.game is game):
        stage.push(setup := SetupDialog(app, game))
    setup.box.own[kind] = path
    stage.push(FilePicker(app, setup.box, kind))
