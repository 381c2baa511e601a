"""Adding a finished game to the records, and telling the player if that fails."""

from engine.coach.records import Outcome
from engine.content.files import NewerFormatError
from engine.match.match import Match
from rules.core.language import _
from scenes.app import App
from scenes.games import PRESENTATIONS


def add_to_records(app: App, match: Match) -> Outcome | None:
    try:
        unit = PRESENTATIONS[match.game.key].unit(match.setup)
        outcome = app.records.add(match, unit, app.profiles.current.id)
    except OSError as error:
        app.scenes.refuse(
            _(
                "This game could not be added to the records ({strerror}). Opening it from "
                "Saved games will try again."
            ).format(strerror=error.strerror)
        )
    except NewerFormatError:
        app.scenes.refuse(_("The records are from a newer Starboard, so this game is not added."))
    else:
        if outcome.warning:
            app.scenes.refuse(outcome.warning)
        return outcome
    return None
