"""A file dropped on the window: a save is opened, and a board or a pack is set up."""

from pathlib import Path

from engine.content import files
from engine.content.kinds import Kind, kind_of
from engine.content.library import examine
from rules.core.errors import BadInputError
from scenes.app import App
from scenes.menus.load import open_save
from scenes.menus.picker import Picker
from scenes.menus.setup import SetupDialog


def open_dropped(app: App, path: Path) -> None:
    stage = app.stage
    try:
        kind = kind_of(path)
    except BadInputError as error:
        stage.refuse(f"{path.name}: {files.cause(path, error)}")
        return
    if kind is Kind.SAVE:
        open_save(app, path)
        return
    own = examine(path, kind)
    if own.game is None:
        stage.refuse(f"{path.name}: {own.complaint}")
        return
    if isinstance(stage.top, Picker):
        stage.pop()
    setup = stage.top
    if not (isinstance(setup, SetupDialog) and setup.box.game is own.game):
        stage.push(setup := SetupDialog(app, own.game))
    setup.box.own[kind] = path
    stage.push(Picker(app, setup.box, kind))
