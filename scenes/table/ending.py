"""The end of a game at the table: its record, its ceremony, and where to go from there."""

from dataclasses import replace
from functools import partial

from engine.coach.branch import players
from engine.coach.records import RUN_OF_WINS, milestone, next_level
from engine.content.files import NewerFormatError
from engine.match.dice import fresh_seed
from engine.match.match import Match
from engine.match.seats import HUMAN
from engine.ui.widgets import Button
from scenes.app import App
from scenes.core.presentation import Ending, Presentation
from scenes.table.controller import TableController
from scenes.table.results import Results


class Ceremony:
    def __init__(self, app: App, controller: TableController, presentation: Presentation) -> None:
        self._app, self._controller, self._match, self._presentation = (
            app,
            controller,
            controller.match,
            presentation,
        )
        self._step_up: str | None = None
        self._remark = ""

    def record(self) -> None:
        match, stage = self._match, self._app.scenes
        try:
            outcome = self._app.records.add(match, self._presentation.unit(match.setup))
        except OSError as error:
            stage.refuse(
                f"This game could not be added to the records ({error.strerror}). "
                "Opening it from Saved games will try again."
            )
        except NewerFormatError:
            stage.refuse("The records are from a newer Starboard, so this game is not added.")
        else:
            if outcome.warning:
                stage.refuse(outcome.warning)
            if outcome.repeat:
                self._remark = "You have finished this deal before, and only that result counts."
            elif outcome.added and not match.practice:
                self._step_up = next_level(outcome.games, match.game.key)
                self._remark = milestone(outcome.games)

    def begin(self, onward: Button | None) -> None:
        """Show the finale and the results. `onward` replaces the Review and Rematch buttons."""
        stage = self._app.scenes

        def go_on() -> None:
            stage.pop()
            self._show_results(onward)

        ending = Ending(self._app, self._controller.render(), self._match.winners(), go_on)
        if finale := self._presentation.finale(ending):
            stage.push(finale)
        else:
            self._show_results(onward)

    def _show_results(self, onward: Button | None) -> None:
        review = Button("Review", self._review, icon="chart")
        buttons, remark = [review, Button("Rematch", self._rematch, icon="again")], self._remark
        if onward:
            buttons = [onward]
        elif level := self._step_up:
            step_up = partial(self._rematch, level)
            buttons.append(Button(f"Try {level.title()}", step_up, name="step up"))
            remark = f"That is {RUN_OF_WINS} wins in a row. You are ready for {level.title()}."
        self._app.scenes.push(Results(self._app, self._match, self._presentation, buttons, remark))

    # These two import late, because the table imports this module.

    def _review(self) -> None:
        from scenes.coach.review import ReviewScene

        self._app.scenes.push(ReviewScene(self._app, self._match))

    def _rematch(self, level: str | None = None) -> None:
        from scenes.table.scene import open_table

        old, people = self._match, players(self._match)
        seats = [
            replace(seat, player=HUMAN if index in people else level or seat.player)
            for index, seat in enumerate(old.seats)
        ]
        setup = old.game.with_current_rules(old.setup)
        match = Match(old.game, setup, seats, fresh_seed(), practice=old.practice)
        open_table(self._app, match)
