"""A table that nobody plays at, from which to draw a picture of a match."""

from engine.match.client import TableClient
from engine.match.match import Match
from engine.match.session import Session
from scenes.app import App
from scenes.table.controller import TableController
from scenes.table.scene import TableScene


def still_table(app: App, match: Match, seat: int, events: int | None = None) -> TableScene:
    """The table as a seat sees it, now or after so many events. It asks no bot to move."""
    controller = TableController(app, TableClient(Session(match)))
    controller.look(seat)
    if events is not None:
        controller.playback.seek(events)
    return TableScene(app, controller)
