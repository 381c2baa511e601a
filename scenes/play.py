"""Opening a table on a match, and what follows the game: its record, review and rematch."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from engine.coach.branch import players
from engine.coach.records import RUN_OF_WINS, milestone, next_level
from engine.match.client import TableClient
from engine.match.dice import fresh_seed
from engine.match.match import Match
from engine.match.seats import HUMAN, default_name
from engine.match.session import Session
from engine.profiles.daily import days_played, streak
from engine.profiles.results import games_of
from engine.ui.widgets import Button
from rules.core.contract import OVER
from rules.core.language import N_, _
from scenes.app import App
from scenes.coach.recording import add_to_records
from scenes.coach.review import ReviewScene
from scenes.common.wording import level_name
from scenes.profiles.seating import profile_seat
from scenes.profiles.wording import copy_line, rating_change, result_line, streak_text
from scenes.table.controller import TableController
from scenes.table.results import Footer
from scenes.table.scene import TableScene


def open_table(
    app: App,
    match: Match,
    *,
    resumed: bool = False,
    opened_from: Path | None = None,
    table: Callable[[Match, TableController, bool], TableScene] | None = None,
) -> TableScene:
    """Start hosting a match, and show its table. A new match is shown being set up.

    `table` makes another kind of table. It is told whether the game's result should be kept.
    """
    app.scenes.prepare_to_load()
    _seat_lone_person(app, match)
    saved = not (app.in_kiosk or (match.actor == OVER and not match.practice))
    autosave = app.saves.autosave_path(match, opened_from) if saved else None
    # A kill or a full disk may have kept a finished autosave out of the records.
    recorded = saved or bool(opened_from and app.saves.is_autosave(opened_from))
    controller = TableController(app, TableClient(Session(match, app, autosave)))
    if not resumed:
        controller.playback.seek(0)
    finish = partial(_finish, app, match, recorded=recorded)
    scene = table(match, controller, recorded) if table else TableScene(app, controller, finish)
    app.current_game = match.game.key
    app.scenes.show(scene)
    return scene


def _seat_lone_person(app: App, match: Match) -> None:
    """Give a game to the current profile, if one person plays it and it has no profile yet."""
    people = players(match)
    if len(people) == 1 and not (app.in_kiosk or any(seat.profile for seat in match.seats)):
        profile, seat = app.profiles.current, match.seats[people[0]]
        if seat.name == default_name(people[0], HUMAN) and profile.name != default_name(0, HUMAN):
            seat = replace(seat, name=profile.name) if profile.name not in match.names else seat
        match.seats[people[0]] = profile_seat(profile, seat)


def _finish(app: App, match: Match, *, recorded: bool) -> Footer:
    """Record the game, and return what its results screen offers."""
    buttons = [
        Button(N_("Review"), lambda: app.scenes.push(ReviewScene(app, match)), icon="chart"),
        Button(N_("Rematch"), partial(_rematch, app, match), icon="again"),
    ]
    outcome = add_to_records(app, match) if recorded else None
    if outcome and outcome.repeat:
        return Footer(
            buttons, _("You have finished this deal before, and only that result counts.")
        )
    if not (outcome and outcome.added):
        return Footer(buttons)
    rating = rating_change(outcome.games, app.profiles.all())
    last = outcome.games[-1]
    games = games_of(
        outcome.games, next((e.profile for e in last.entrants if e.profile), last.profile)
    )
    if match.daily and not match.practice:
        days = streak(days_played(games), match.daily)
        copy = partial(copy_line, app, result_line(games[-1], days))
        share = Button(_("Copy result"), copy, name="copy")
        return Footer([buttons[0], share], f"{streak_text(days)}\n{rating}" if days else rating)
    if not match.practice and (level := next_level(games, match.game.key)):
        step_up = Button(
            _("Try {level}").format(level=level_name(level)),
            partial(_rematch, app, match, level),
            name="step up",
        )
        remark = _("That is {run_of_wins} wins in a row. You are ready for {level}.").format(
            run_of_wins=RUN_OF_WINS, level=level_name(level)
        )
        return Footer([*buttons, step_up], f"{rating}\n{remark}")
    return Footer(buttons, f"{rating}\n{milestone(games)}".strip())


def _rematch(app: App, old: Match, level: str | None = None) -> None:
    people = players(old)
    seats = [
        replace(seat, player=HUMAN)
        if index in people
        else replace(seat, player=level or seat.player, profile="")
        for index, seat in enumerate(old.seats)
    ]
    setup = old.game.with_current_rules(old.setup)
    open_table(app, Match(old.game, setup, seats, fresh_seed(), practice=old.practice, rated=True))
