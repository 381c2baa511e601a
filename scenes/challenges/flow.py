"""The way from the map to the table, on to the stars, and back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.challenges import judging
from engine.challenges.files import Loaded, shipped_challenges, shipped_paths
from engine.challenges.progress import PROGRESS
from engine.match.challenge import PLAYER, Challenge
from engine.match.dice import fresh_seed
from engine.match.match import Match
from engine.ui.scene_stack import Scene
from engine.ui.widgets import Button
from rules.core.errors import BadInputError
from rules.core.game import Game
from rules.core.language import _
from scenes.app import App
from scenes.challenges.map import Actions, ChallengeMap
from scenes.challenges.result import ChallengeResult
from scenes.challenges.table import Attempt, ChallengeTable
from scenes.coach.review import ReviewScene
from scenes.play import open_table
from scenes.table.controller import TableController
from scenes.table.results import Finish, Footer


class ChallengeFlow:
    def __init__(self, app: App, open_save: Callable[[App, Path], object]) -> None:
        self._app, self._actions = app, Actions(self._start, partial(open_save, app))

    def open_map(self, game: Game, at: str = "", file: Path | None = None) -> None:
        app = self._app
        app.current_game = game.key
        app.go_home()
        app.scenes.push(ChallengeMap(app, game, self._actions, at, file))

    def table(self, match: Match, controller: TableController, counts: bool) -> ChallengeTable:
        """Make the table for an attempt. Its stars are kept only if it `counts`."""
        assert match.challenge is not None
        saved = Loaded(match.game, match.game.with_current_rules(match.setup), match.challenge)
        shipped = shipped_challenges(match.game.key)
        again = next((each for each in shipped if each.challenge.id == match.challenge.id), saved)
        if again.challenge == match.challenge:
            match.challenge = again.challenge  # Only the shipped copy's text is translated.
        retry = Button(_("Retry"), partial(self._start, again), name="retry", icon="again")
        result = partial(self._result, match, match.challenge, retry)
        attempt = Attempt(match.challenge.terms, lambda: match.hinted, retry.press, result)
        finish = partial(self._finish, match, match.challenge, retry, counts)
        return ChallengeTable(self._app, controller, finish, attempt)

    def _start(self, loaded: Loaded) -> None:
        try:
            match = loaded.begin(fresh_seed())
        except BadInputError as error:  # The terms may come from a save under other rules.
            self._app.scenes.refuse(str(error))
        else:
            open_table(self._app, match, table=self.table)

    def _finish(self, match: Match, challenge: Challenge, retry: Button, counts: bool) -> Footer:
        profiles, owner = self._app.profiles, match.seats[PLAYER].profile
        known = any(profile.id == owner for profile in profiles.all())
        if counts and known and (won := judging.stars_won(match)):
            profiles.update(PROGRESS, lambda progress: progress.add(challenge.id, won), owner)
        return Footer([retry])

    def _result(self, match: Match, challenge: Challenge, retry: Button, finish: Finish) -> Scene:
        app, order = self._app, [*shipped_paths(match.game)]
        review = Button(
            _("Review"),
            lambda: app.scenes.push(ReviewScene(app, match)),
            name="review",
            icon="chart",
        )
        open_map = partial(self.open_map, match.game)
        exits = [Button(_("Map"), partial(open_map, challenge.id), name="map", icon="deck"), retry]
        if challenge.id in order[:-1]:
            following = partial(open_map, order[order.index(challenge.id) + 1])
            step = Button(_("Next challenge"), following, name="next", icon="next")
            exits.insert(2 if judging.stars_won(match) else 1, step)
        return ChallengeResult(app, finish, match, challenge.terms, [review, *exits])
