"""Opening a table on a match, and what follows the game: its record, review and rematch."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.coach.branch import players
from engine.coach.records import RUN_OF_WINS, milestone, next_level
from engine.match.client import TableClient
from engine.match.dice import fresh_seed
from engine.match.match import Match
from engine.match.seats import HUMAN
from engine.match.session import Session
from engine.ui.widgets import Button
from rules.core.contract import OVER
from scenes.app import App
from scenes.coach.recording import add_to_records
from scenes.coach.review import ReviewScene
from scenes.table.controller import TableController
from scenes.table.results import Footer
from scenes.table.scene import TableScene


def open_table(
    app: App, match: Match, *, resumed: bool = False, opened_from: Path | None = None
) -> TableScene:
    """Start hosting a match, and show its table. A new match is shown being set up."""
    saved = not (app.in_kiosk or (match.actor == OVER and not match.practice))
    autosave = app.saves.autosave_path(match, opened_from) if saved else None
    # A kill or a full disk may have kept a finished autosave out of the records.
    recorded = saved or bool(opened_from and app.saves.is_autosave(opened_from))
    controller = TableController(app, TableClient(Session(match, app, autosave)))
    if not resumed:
        controller.playback.seek(0)
    scene = TableScene(app, controller, partial(_finish, app, match, recorded=recorded))
    app.current_game = match.game.key
    app.scenes.show(scene)
    return scene


def _finish(app: App, match: Match, *, recorded: bool) -> Footer:
    """Record the game, and return what its results screen offers."""
    buttons = [
        Button("Review", lambda: app.scenes.push(ReviewScene(app, match)), icon="chart"),
        Button("Rematch", partial(_rematch, app, match), icon="again"),
    ]
    outcome = add_to_records(app, match) if recorded else None
    if outcome and outcome.repeat:
        return Footer(buttons, "You have finished this deal before, and only that result counts.")
    if not (outcome and outcome.added) or match.practice:
        return Footer(buttons)
    if level := next_level(outcome.games, match.game.key):
        step_up = Button(
            f"Try {level.title()}", partial(_rematch, app, match, level), name="step up"
        )
        remark = f"That is {RUN_OF_WINS} wins in a row. You are ready for {level.title()}."
        return Footer([*buttons, step_up], remark)
    return Footer(buttons, milestone(outcome.games))


def _rematch(app: App, old: Match, level: str | None = None) -> None:
    people = players(old)
    seats = [
        replace(seat, player=HUMAN if index in people else level or seat.player)
        for index, seat in enumerate(old.seats)
    ]
    setup = old.game.with_current_rules(old.setup)
    open_table(app, Match(old.game, setup, seats, fresh_seed(), practice=old.practice))
