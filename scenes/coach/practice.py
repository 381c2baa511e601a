"""A finished game, played on from one of its moves. Its review waits underneath."""

from engine.coach.branch import branch
from engine.match.client import TableClient
from engine.match.match import Match
from engine.match.session import Session
from engine.ui.hotspots import tooltip
from engine.ui.widgets import Button
from rules.core.language import N_, _
from scenes.app import App
from scenes.coach.recording import add_to_records
from scenes.table.controller import TableController
from scenes.table.results import Footer
from scenes.table.scene import TableScene


class Practice(TableScene):
    def leave(self) -> None:
        while self in self._app.scenes.stack:
            self._app.scenes.pop()

    def _corner_buttons(self) -> list[Button]:
        back = tooltip(_("Back to the review"))
        return [self._hint_button(), Button(N_("Review"), self.leave, tooltip=back)]


def practise(app: App, finished: Match, step: int, seat: int) -> Practice:
    match = branch(finished, step, seat)
    autosave = None if app.in_kiosk else app.saves.autosave_path(match, None)

    def finish() -> Footer:
        if autosave:
            add_to_records(app, match)
        return Footer([Button(N_("Back to the review"), scene.leave, name="Review")])

    scene = Practice(app, TableController(app, TableClient(Session(match, app, autosave))), finish)
    app.scenes.push(scene)
    app.scenes.say(_("A practice game from here. The finished game is left as it was."))
    return scene
